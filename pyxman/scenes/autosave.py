"""Keeps a game stored while it is played, and takes it up again after CONTINUE.

What is stored is the keys. CONTINUE skips those before the latest checkpoint, and they are checked
later, while nothing moves. If they no longer lead there, the rules have changed, and the game is
carried over: its level starts again, with the same score and lives.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import TypeVar

from ..console.console import Console
from ..games.checkpoint import Checkpoint
from ..games.days import today
from ..games.packing import CodeError
from ..games.ranking import easier_settings, table_for
from ..games.replay import Replay
from ..games.run import Run
from ..rules.events import Kind, TickEvent, kinds
from ..storage.runs import SavedRun, as_stored
from ..storage.save import SIGNERS, new_id
from ..storage.scores import ScoreRow
from ..ui.menu import message
from ..ui.scene import Scene
from .listener import Listener
from .loading import loading, work_a_slice
from .run_scene import RunScene

Scored = TypeVar("Scored", ScoreRow, SavedRun)

STORE_FRAMES = 240  # against a crash, and for an older Pyxel, which quits unannounced
CHECK_SECONDS = 0.006  # of a frame in which nothing moves


class Recheck:
    """The keys that CONTINUE skipped, played again to prove that they lead to its checkpoint."""

    def __init__(
        self, replay: Replay, checkpoint: Checkpoint, carry_over: Callable[[], Scene]
    ) -> None:
        self.checkpoint, self.keys = checkpoint, replay.keys[: checkpoint.tick]
        self.run = Run(replay.setup, rewinds=False)
        self.carry_over = carry_over  # gives the game to go on with, if they do not

    @property
    def keys_left(self) -> bytes:
        return self.keys[self.run.ticks :]

    @property
    def has_passed(self) -> bool:
        return not self.keys_left and self.checkpoint.agrees_with(self.run.match)


class Autosave:
    def __init__(self, console: Console, run: Run, enabled: bool = True) -> None:
        """One that is not `enabled`, for a trial of a maze, stores nothing."""
        self.save, self.runs, self.run = console.save, console.runs, run
        self.date = today()  # on which the game began
        self.speeds: set[int] = set()  # at which its ticks have been played
        self.finished = not enabled
        self.overtaken = False  # another window has taken this game further
        self.has_got_on = False  # it has played to a choice, picked or ended a maze, score or none
        self.frames = 0
        self.saved = self._begin(enabled)  # as it was last brought up to date
        self.on_disk = self.saved  # as it was at the last write that waited for the disk
        self.carried_ticks = 0  # played before the game was carried over from other rules
        self.checkpoint = ""  # the latest, packed
        self.recheck: Recheck | None = None

    # Taking up a stored game

    def resume(self, saved: SavedRun, replay: Replay) -> None:
        """The run is that stored game, and is about to be given the replay's keys."""
        self.saved = self.on_disk = saved
        self.has_got_on = True
        self.date, self.speeds = replay.date, {replay.speed}
        self.carried_ticks = saved.ticks - len(replay.keys)

    def skip(self, recheck: Recheck, listeners: Sequence[Listener]) -> None:
        """Go straight to a checkpoint. Raises one of the store's DAMAGE if it does not fit."""
        checkpoint = recheck.checkpoint
        self.run.skip_to(checkpoint.match(self.run.match), recheck.keys)
        for listener, memory in zip(listeners, checkpoint.memories, strict=True):
            listener.recall(memory)
        self.checkpoint, self.recheck = checkpoint.pack(), recheck

    # Following it in play

    def update(self) -> None:
        """Call in each frame of play. Its writes do not wait for the disk."""
        self.frames += 1
        if self.frames % STORE_FRAMES == STORE_FRAMES - 1:  # one frame packs, and the next writes
            self._bring_up_to_date()
        elif self.frames % STORE_FRAMES == 0 and self._may_store():
            self.runs.hold(self.saved, durable=False)

    def check(self, play: RunScene) -> Scene | None:
        """Call in each frame of play. Returns a screen if this game cannot go on as it is."""
        if self.overtaken:
            return _played_on(play)
        if (recheck := self.recheck) and not play.presenter.is_moving:
            work_a_slice(iter(recheck.keys_left), recheck.run.tick, CHECK_SECONDS)
            if not recheck.keys_left:
                self.recheck = None
                if not recheck.has_passed:
                    self.stop()
                    self.finished = True
                    return recheck.carry_over()
        return None

    def hear(self, events: list[TickEvent], listeners: Sequence[Listener]) -> None:
        """Call after every tick. If a life has begun, CONTINUE can start from here."""
        happened = kinds(events)
        if Kind.LIFE_LOST in happened or Kind.NEW_LEVEL in happened:
            memories = [m for listener in listeners if (m := listener.memory()) is not None]
            can_skip = len(memories) == len(listeners)
            if can_skip and (made := Checkpoint.of(self.run, Kind.NEW_LEVEL in happened, memories)):
                self.checkpoint = made.pack()

    def react(self, happened: list[Enum], speed: int) -> None:
        """Call after every tick that the player has played, with the speed that it had."""
        self.speeds.add(speed)
        self.has_got_on |= Kind.CLEARED in happened or Kind.WON in happened
        if Kind.CAUGHT in happened or Kind.CLEARED in happened or Kind.WON in happened:
            self.store()  # nothing moves just now, so there is time to wait for the disk

    def store(self) -> None:
        self._bring_up_to_date()
        if self._may_store() and self.saved != self.on_disk:
            self.runs.hold(self.saved)
            self.on_disk = self.saved

    def stop(self) -> None:
        """Play has stopped, perhaps for good, so the score goes into its table too."""
        self.store()
        if self.saved.table and not self.finished:
            self.save.post(self.saved.table, self.saved.rows)

    def finish(
        self, play: RunScene, then: Callable[[], Scene], paused: Callable[[], Scene]
    ) -> Scene:
        """The game is over, or given up. It is kept only once all of its keys have been checked."""
        if (recheck := self.recheck) and recheck.keys_left:
            # The game is stored and paused meanwhile, in case the player cancels the check.
            back = play.back if self.run.over else paused()
            checked = partial(self.finish, play, then, paused)
            return loading(back, "CHECKING", recheck.keys_left, recheck.run.tick, checked)
        if recheck and not recheck.has_passed:  # its score is kept, but not its keys
            self.carried_ticks += self.run.ticks
            self.run = Run(self.run.setup._replace(carried=self.run.state.standings()))
        self._bring_up_to_date()
        if self._may_store():
            self.runs.retire(self.saved)
        self.finished = True
        return _played_on(play) if self.overtaken else then()

    # What is stored

    def replay(self) -> Replay:
        """The game so far, under the winner's initials."""
        standings, initials = self.run.state.standings(), self.save.options.initials
        if self.saved.rows:
            initials = self.row(standings.index(max(standings)) % len(self.saved.rows)).initials
        return Replay.of(self.run, min(self.speeds, default=100), initials, self.date)

    def table(self) -> list[ScoreRow]:
        return self.save.table(self.saved.table, self.saved.day)

    def row(self, player: int) -> ScoreRow:
        """As the table has it, since it may have been signed there."""
        ours = self.saved.rows[player]
        return self.save.row(self.saved.table, ours.id) or ours

    def _begin(self, enabled: bool) -> SavedRun:
        setup, date = self.run.setup, self.date
        title = (setup.board.name or "OWN MAZE") if setup.board else setup.spec.title
        saved = SavedRun(new_id(), title, score=0, ticks=0, run="")
        table = table_for(setup, date)
        if not (table and enabled):
            return saved
        self.save.refresh()
        rows = tuple(
            ScoreRow(new_id(), getattr(self.save.options, signer), 0, setup.level, date, False)
            for signer in SIGNERS[: setup.players]
        )
        return replace(saved, table=table, day=date if setup.spec.daily else "", rows=rows)

    def _may_store(self) -> bool:
        """A game that has got nowhere is not worth keeping."""
        if not self.finished and self.runs.is_overtaken(self.saved):
            self.finished = self.overtaken = True
            self.runs.let_go(self.saved)
        return bool(self.saved.score or self.saved.lost or self.has_got_on) and not self.finished

    def _bring_up_to_date(self) -> None:
        if self.finished:
            return
        replay = self.replay()
        try:
            packed = as_stored(replay)
        except CodeError:  # too long to keep, but its level can be begun again
            packed = as_stored(replay._replace(keys=b"", digest=0))
        easier = ", ".join(easier_settings(replay.setup, replay.speed))
        rows = [replace(row, easy=bool(easier), easier=easier) for row in self.saved.rows]
        if (win_time := self.run.state.win_time) or not replay.setup.game_type.is_timed:
            rows = [
                replace(_with_score(row, standing.score), level=standing.level, frames=win_time)
                for row, standing in zip(rows, replay.standings, strict=False)
            ]
        self.saved = replace(
            _with_score(self.saved, replay.best.score),
            ticks=self.carried_ticks + self.run.ticks,
            run=packed,
            rows=tuple(rows),
            carried=replay.setup.carried,
            checkpoint=self.checkpoint,
        )
        self.save.played += [row.id for row in rows if row.score and row.id not in self.save.played]


def _with_score(before: Scored, score: int) -> Scored:
    return replace(before, score=score, lost=before.lost + max(before.score - score, 0))


def _played_on(play: RunScene) -> Scene:
    words = "This game has gone further in another window, so it stops here."
    return message(play, "PLAYED ON", words, back=play.back)
