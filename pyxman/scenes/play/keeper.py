"""Keeps a game's scores and keys stored, since the window may close at any moment."""

from contextlib import suppress

from ...console.console import Console
from ...games.days import today
from ...games.packing import CodeError, pack_run
from ...games.recording import Recording, standings_of
from ...games.run import Run
from ...storage.runs import Kept, as_text
from .recorder import Recorder, recorders_for

CHECKPOINT_FRAMES = 240  # against a crash, and for an older Pyxel, which quits unannounced


class Keeper:
    def __init__(
        self, console: Console, run: Run, resumed: Kept | None = None, recorded: bool = True
    ) -> None:
        """One that is not `recorded`, such as a trial in the editor, stores nothing."""
        self.console, self.run = console, run
        save, setup = console.save, run.setup
        if resumed:
            self.recorders = [
                Recorder(save, resumed.table, record, setup.spec.daily, player)
                for player, record in enumerate(resumed.records[: setup.players])
            ]
            for recorder in self.recorders:
                recorder.follow_table()
                recorder.record["easy"] |= console.options.speed < 100
        else:
            self.recorders = recorders_for(save, setup) if recorded else []
        self.id = resumed.id if resumed else save.new_id()
        self.slowest = console.options.speed
        self.rival = self.rival_name = ""  # as they are stored
        self.finished = not recorded
        self.frames = 0
        self.stored_at = resumed.ticks if resumed and not run.setup.carried else 0

    def race(self, rival: Recording, name: str) -> None:
        with suppress(CodeError):  # one that is too large to store is raced all the same
            self.rival, self.rival_name = as_text(pack_run(rival)), name

    def update(self) -> None:
        """Call in each frame of play. The two writes fall in different frames."""
        self.frames += 1
        if self.frames % CHECKPOINT_FRAMES == CHECKPOINT_FRAMES - 1:
            self._store_keys(flush=False)
        elif self.frames % CHECKPOINT_FRAMES == 0:
            self._store_scores(flush=False)

    def store(self, flush: bool = True) -> None:
        self._store_keys(flush)
        self._store_scores(flush)

    def finish(self) -> None:
        """The game is over, or the player has given it up."""
        self._store_scores(flush=True)
        if not self.finished and (kept := self._kept()):
            self.console.runs.retire(kept)
        self.finished = True

    def recording(self) -> Recording:
        """Under the winner's initials."""
        standings = standings_of(self.run)
        initials, date = self.console.options.initials, today()
        if self.recorders:
            record = self.recorders[standings.index(max(standings)) % len(self.recorders)].record
            initials, date = record["initials"], record["date"]
        return Recording.of(self.run, self.slowest, initials, date)

    def _store_scores(self, flush: bool) -> None:
        if self.run.setup.spec.timed:  # it has nothing to record until it is won
            return
        for recorder, standing in zip(self.recorders, standings_of(self.run), strict=False):
            recorder.store(flush, score=standing.score, level=standing.level)

    def _store_keys(self, flush: bool) -> None:
        """Only if there are new ones: another window may have taken this game further."""
        if not self.finished and self.run.ticks != self.stored_at and (kept := self._kept()):
            self.stored_at = self.run.ticks
            self.console.runs.hold(kept, flush)

    def _kept(self) -> Kept | None:
        """None if there is nothing to keep yet."""
        recording, first = self.recording(), next(iter(self.recorders), None)
        if not recording.best.score:
            return None
        try:
            packed = pack_run(recording)
        except CodeError:  # too long to keep, but its level can be begun again
            packed = pack_run(recording._replace(keys=b"", digest=0))
        board = recording.setup.board
        return Kept(
            id=self.id,
            title=(board.name or "OWN MAZE") if board else recording.title,
            score=recording.best.score,
            ticks=self.run.ticks,
            table=first.name if first else "",
            day=(first and first.day) or "",
            records=[recorder.record for recorder in self.recorders],
            run=as_text(packed),
            rival=self.rival,
            rival_name=self.rival_name,
            carried=[list(standing) for standing in recording.setup.carried],
        )
