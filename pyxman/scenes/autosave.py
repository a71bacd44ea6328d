"""Keeps a game's keys and scores stored, since the window may close at any moment."""

from contextlib import suppress
from dataclasses import replace

from ..console.console import Console
from ..games.days import today
from ..games.packing import CodeError
from ..games.ranking import easier_settings, table_for
from ..games.replay import Replay
from ..games.run import Run
from ..storage.runs import SavedRun, as_stored
from ..storage.save import SIGNERS, new_id
from ..storage.scores import ScoreRow

STORE_FRAMES = 240  # against a crash, and for an older Pyxel, which quits unannounced


class Autosave:
    def __init__(
        self, console: Console, run: Run, resumed: SavedRun | None = None, enabled: bool = True
    ) -> None:
        """One that is not `enabled`, for a trial of a maze, stores nothing."""
        self.save, self.runs, self.run = console.save, console.runs, run
        self.slowest = console.options.speed
        self.finished = not enabled
        self.overtaken = False  # another window has taken this game further
        self.frames = 0
        self.saved = resumed or self._begin(enabled)  # as it was last brought up to date
        self.carried_ticks = 0  # played before the game was carried over from other rules
        self.checkpoint = ""  # the latest, packed
        if self.slowest < 100:
            rows = tuple(replace(row, easy=True) for row in self.saved.rows)
            self.saved = replace(self.saved, rows=rows)

    def resume(self, replay: Replay) -> None:
        """Call once the keys of a resumed game have been played again."""
        self.carried_ticks = self.saved.ticks - self.run.ticks
        self.slowest = min(self.slowest, replay.speed)

    def race(self, rival: Replay, name: str) -> None:
        with suppress(CodeError):  # one that is too large to store is raced all the same
            self.saved = replace(self.saved, rival=as_stored(rival), rival_name=name)

    def update(self) -> None:
        """Call in each frame of play. One frame packs the game, and the next writes it."""
        self.frames += 1
        if self.finished:
            return
        if self.frames % STORE_FRAMES == STORE_FRAMES - 1:
            self._catch_up()
        elif self.frames % STORE_FRAMES == 0 and self._may_store(quickly=True):
            self.runs.hold(self.saved, durable=False)  # so that it does not wait for the disk

    def store(self) -> None:
        """Store the keys so far. A game that has not scored is not worth keeping."""
        before = self.saved
        if not self._is_worth_storing():
            return
        has_new_checkpoint = self.saved.checkpoint not in ("", before.checkpoint)
        if self.saved.ticks != before.ticks or self.frames or has_new_checkpoint:
            self.runs.hold(self.saved)

    def stop(self) -> None:
        """Play has stopped, perhaps for good, so the score goes into its table too."""
        self.store()
        self.frames = 0
        if self.saved.table and not self.finished:
            self.save.post(self.saved.table, self.saved.rows)

    def finish(self) -> None:
        """The game is over, or the player has given it up."""
        if self._is_worth_storing():
            self.runs.retire(self.saved)
        self.finished = True

    def hand_over(self) -> SavedRun:
        """Store the game for the last time, as another Autosave is to go on with it."""
        self.stop()
        self.finished = True
        return self.saved

    def replay(self) -> Replay:
        """The game so far, under the winner's initials."""
        standings = self.run.state.standings()
        initials, date = self.save.options.initials, today()
        if self.saved.rows:
            row = self.row(standings.index(max(standings)) % len(self.saved.rows))
            initials, date = row.initials, row.date
        return Replay.of(self.run, self.slowest, initials, date)

    # The table of scores

    def table(self) -> list[ScoreRow]:
        return self.save.table(self.saved.table, self.saved.day)

    def row(self, player: int) -> ScoreRow:
        """As the table has it, since it may have been signed there."""
        ours = self.saved.rows[player]
        return self.save.row(self.saved.table, ours.id) or ours

    def place(self, player: int) -> int | None:
        """From 1, or None if that player's score is not in the table."""
        ids, ours = [row.id for row in self.table()], self.saved.rows[player].id
        return ids.index(ours) + 1 if ours in ids else None

    def _begin(self, enabled: bool) -> SavedRun:
        setup, date = self.run.setup, today()
        title = (setup.board.name or "OWN MAZE") if setup.board else setup.spec.title
        saved = SavedRun(new_id(), title, score=0, ticks=0, run="")
        table = table_for(setup, date)
        if not (table and enabled):
            return saved
        self.save.refresh()
        easy = bool(easier_settings(setup, self.slowest))
        rows = tuple(
            ScoreRow(new_id(), getattr(self.save.options, signer), 0, setup.level, date, easy)
            for signer in SIGNERS[: setup.players]
        )
        return replace(saved, table=table, day=date if setup.spec.daily else "", rows=rows)

    def _is_worth_storing(self) -> bool:
        """Bring `saved` up to date, and say whether it should be stored."""
        if self.finished:
            return False
        self._catch_up()
        return self._may_store()

    def _may_store(self, quickly: bool = False) -> bool:
        if self.runs.is_overtaken(self.saved, quickly):
            self.finished = self.overtaken = True
            self.runs.let_go(self.saved)
        return bool(self.saved.score) and not self.overtaken

    def _catch_up(self) -> None:
        """Bring `saved` up to date with the run."""
        replay = self.replay()
        try:
            packed = as_stored(replay)
        except CodeError:  # too long to keep, but its level can be begun again
            packed = as_stored(replay._replace(keys=b"", digest=0))
        rows, mode = self.saved.rows, replay.setup.mode
        win_time = mode.win_time(self.run.state)
        if win_time or not mode.is_timed:
            rows = tuple(
                replace(row, score=standing.score, level=standing.level, frames=win_time)
                for row, standing in zip(rows, replay.standings, strict=False)
            )
        self.saved = replace(
            self.saved,
            score=max(replay.best.score, self.saved.score),  # a mod may take points away
            ticks=self.carried_ticks + self.run.ticks,
            run=packed,
            rows=rows,
            carried=replay.setup.carried,
            checkpoint=self.checkpoint,
        )
        self.save.played += [row.id for row in rows if row.score and row.id not in self.save.played]
