"""A bot in the window: the replay's player, with keys that are asked for as they fall due."""

import signal
import sys
from collections.abc import Iterator
from itertools import count
from traceback import walk_stack
from types import FrameType

from ..games.replay import Replay
from ..scenes.watch import Watch
from ..ui.scene import Scene
from .player import BotError, Interrupted, Player, place_in


class Live(Watch):
    label = "BOT"

    def __init__(self, back: Scene, player: Player) -> None:
        """The bot has a game of its own, so that going back in this one never confuses it."""
        super().__init__(back, Replay.of(player.run))
        self.player, self.keys, self.fault = player, player.run.keys, ""

    @property
    def is_whole(self) -> bool:
        return self.player.run.over or bool(self.fault)

    def keys_to_come(self) -> Iterator[int]:
        for tick in count(self.run.ticks):
            if tick == len(self.keys) and not self.is_whole:
                try:
                    self.player.play(self.player.think())
                except BotError as problem:
                    self.fault = str(problem)
                    print("pyxman:", problem, file=sys.stderr)
            if tick == len(self.keys):
                return
            yield self.keys[tick]

    def on_ctrl_c(self, _: int, frame: FrameType | None) -> None:
        """Pyxel heeds Ctrl+C only between frames, which a bot that is stuck never lets it reach."""
        signal.raise_signal(signal.SIGTERM)  # which SDL takes for the closing of the window
        if place_in(self.player.name, walk_stack(frame)) != self.player.name:
            raise Interrupted

    def trouble(self) -> tuple[str, str] | None:
        return ("THE BOT FAILED", self.fault) if self.fault else None
