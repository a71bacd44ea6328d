"""Plays the keys that CONTINUE skipped, to prove that they lead to the checkpoint that it used."""

from ..games.checkpoint import Checkpoint
from ..games.replay import Replay
from ..games.run import Run
from .loading import play_a_slice

SPARE_SECONDS = 0.006  # of a frame in which nothing moves


class Recheck:
    def __init__(self, replay: Replay, checkpoint: Checkpoint) -> None:
        self.checkpoint, self.keys = checkpoint, replay.keys[: checkpoint.tick]
        self.run = Run(replay.setup, rewinds=False)

    @property
    def keys_left(self) -> bytes:
        return self.keys[self.run.ticks :]

    @property
    def has_passed(self) -> bool:
        return not self.keys_left and self.checkpoint.agrees_with(self.run.match)

    def work(self) -> bool:
        """Play some more, and say whether that was the last of them."""
        play_a_slice(iter(self.keys_left), self.run.tick, SPARE_SECONDS)
        return not self.keys_left
