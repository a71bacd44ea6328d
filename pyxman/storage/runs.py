"""The runs that are kept: games under way, the last game, and each table's best.

A feature may keep runs of its own beside these, under other names. They are backed up with the
rest, and otherwise left alone.
"""

import base64
import json
import time
from dataclasses import dataclass, replace
from typing import Any

from ..games.days import today
from ..games.packing import DAMAGED, CodeError, pack_run, unpack_run
from ..games.replay import Replay
from ..rules.match import Standing
from .save import Save, game_of
from .scores import ScoreRow
from .store import RUNS, UNDER_WAY, Format, file_stem

LAST, BEST = f"{RUNS}last.run", f"{RUNS}best-"
BUDGET = 500_000  # bytes in all: a tenth of what a browser allows
FIELDS = {
    **dict.fromkeys(("id", "title", "table", "day", "run", "rival", "rival_name"), str),
    **dict.fromkeys(("score", "ticks", "saved"), int),
}


@dataclass(frozen=True)
class SavedRun:
    """A menu needs only the first few fields, so the run itself stays packed until it is wanted."""

    id: str
    title: str
    score: int
    ticks: int
    run: str  # packed by `as_stored`
    table: str = ""  # its table of scores, or empty if it sets no record
    day: str = ""  # empty unless it is a daily game
    rows: tuple[ScoreRow, ...] = ()  # each player's row in that table
    rival: str = ""  # the run that it races, packed in the same way
    rival_name: str = ""
    carried: tuple[Standing, ...] = ()  # as in its Setup
    checkpoint: str = ""  # a packed Checkpoint, in a game under way that has one
    lost: int = 0  # as in a ScoreRow
    saved: int = 0  # milliseconds by the clock, which only puts runs in order

    @property
    def progress(self) -> tuple[int, int]:
        """Of two copies of one game, the one with the greater progress has gone further."""
        return self.score + self.lost, self.ticks

    @property
    def merit(self) -> tuple[int, int]:
        """Of two games, the higher score is better, and then the quicker."""
        return self.score, -self.ticks

    @property
    def size(self) -> int:
        """About how many bytes its file has."""
        return len(self.run) + len(self.rival) + len(self.checkpoint) + 400


class Runs:
    def __init__(self, save: Save) -> None:
        self.save, self.store = save, save.store
        # A game's score goes into the save only when play stops, which a crash may prevent.
        for run in self.under_way():
            if run.table:
                save.post(run.table, run.rows)

    def all(self, prefix: str = RUNS) -> list[SavedRun]:
        """The latest first."""
        runs = self.by_name(prefix).values()
        return sorted(runs, key=lambda run: run.saved, reverse=True)

    def by_name(self, prefix: str = RUNS) -> dict[str, SavedRun]:
        names = (name for name in self.store.names(RUNS) if name.startswith(prefix))
        return {name: run for name in names if (run := self.get(name))}

    def get(self, name: str) -> SavedRun | None:
        """A file that is damaged, or is a stray copy of a game under way, is passed over."""
        run = self.store.get(name, format_of(name))
        return run if run and _is_named_rightly(name, run) else None

    def put(self, name: str, run: SavedRun, durable: bool = True) -> None:
        """Store a run, as of now."""
        self.store.put(name, format_of(name), replace(run, saved=time.time_ns() // 10**6), durable)

    def under_way(self) -> list[SavedRun]:
        return self.all(UNDER_WAY)

    def last(self) -> SavedRun | None:
        return self.get(LAST)

    def best(self, table: str, day: str = "") -> SavedRun | None:
        runs = (run for run in self.all(BEST + table) if (run.table, run.day) == (table, day))
        return max(runs, key=lambda run: run.merit, default=None)

    def replay(self, run: SavedRun) -> Replay:
        """Under the initials that its score now has. May raise CodeError."""
        replay = from_stored(run.run)
        replay = replay._replace(setup=replay.setup._replace(carried=run.carried))
        winner = max(run.rows, key=lambda row: row.score, default=None)
        if winner and (row := self.save.row(run.table, winner.id)):
            return replay._replace(initials=row.initials[:3])
        return replay

    def is_overtaken(self, run: SavedRun) -> bool:
        """Whether another window has taken this same game further."""
        if copies := self._copies(run, _under_way(run), LAST, _best(run)):
            return max(copies) > run.progress
        self.save.refresh()  # if it ended some time ago, only its score is left to tell
        return _is_behind(run, self.save.data.scores)

    def hold(self, run: SavedRun, durable: bool = True) -> None:
        """Keep a game that is under way."""
        self.put(_under_way(run), run, durable)

    def let_go(self, run: SavedRun) -> None:
        """The game is overtaken. If all that is under way is this copy of it, that is stale."""
        if any(held <= run.progress for held in self._copies(run, _under_way(run))):
            self.store.discard(_under_way(run))

    def retire(self, run: SavedRun) -> None:
        """The game is over, or given up. It is now the last game, and perhaps the best."""
        if self.is_overtaken(run):
            return
        run = replace(run, rival="", checkpoint="")
        if run.table:
            self.save.post(run.table, run.rows)
            self.put(_best(run), run)
        self.put(LAST, run)
        self.store.discard(_under_way(run))
        self._keep_to_budget()

    def retitle(self, table: str, old: str, new: str) -> None:
        """A player's maze has been renamed. Its runs are where its table of scores gets a name."""
        for name, run in self.by_name().items():
            if (run.table, run.title) == (table, old):
                self.store.put(name, format_of(name), replace(run, title=new, saved=run.saved + 1))

    def merge(self, name: str, theirs: SavedRun) -> None:
        """Take in one of another store's runs, unless the one that is here should stay."""
        if name.startswith(UNDER_WAY):
            has_ended = theirs.progress in self._copies(theirs, LAST, _best(theirs))
            is_wanted = _is_named_rightly(name, theirs) and not has_ended
            is_wanted = is_wanted and not self.is_overtaken(theirs)
        else:
            is_wanted = name.startswith(BEST) or not self.get(name)
        if is_wanted:
            self.store.put(name, format_of(name), theirs)

    def drop_ended(self, theirs: dict[str, SavedRun], scores: dict[str, list[ScoreRow]]) -> None:
        """Remove each game under way that another store's runs or scores show to be over."""
        for name, ours in self.by_name(UNDER_WAY).items():
            ended = (run.progress >= ours.progress for run in theirs.values() if run.id == ours.id)
            if name not in theirs and (any(ended) or _is_behind(ours, scores)):
                self.store.discard(name)

    def _copies(self, run: SavedRun, *names: str) -> list[tuple[int, int]]:
        """The progress of each copy of this game among those files."""
        return [copy.progress for copy in map(self.get, names) if copy and copy.id == run.id]

    def _keep_to_budget(self) -> None:
        """A game under way is never removed. Of the rest, the least wanted go first."""
        runs = {name: run for name, run in self.by_name(BEST).items() if game_of(run.table)}
        runs |= self.by_name(LAST)
        room = BUDGET - sum(run.size for run in (*runs.values(), *self.under_way()))
        for name in sorted(runs, key=lambda name: (_is_wanted_most(runs[name]), runs[name].saved)):
            if room < 0:
                room += runs[name].size
                self.store.discard(name)


def as_stored(replay: Replay) -> str:
    """May raise CodeError."""
    return base64.b64encode(pack_run(replay)).decode()


def from_stored(text: str) -> Replay:
    """May raise CodeError."""
    try:
        packed = base64.b64decode(text)
    except ValueError:
        raise CodeError(DAMAGED) from None
    return unpack_run(packed)


def format_of(name: str) -> Format[SavedRun]:
    """Which of two runs a file keeps depends on what the file is for."""
    if name.startswith(UNDER_WAY):
        return _FURTHEST
    return _BEST if name.startswith(BEST) else _LATEST


def _is_named_rightly(name: str, run: SavedRun) -> bool:
    return not name.startswith(UNDER_WAY) or name == _under_way(run)


def _under_way(run: SavedRun) -> str:
    """The name of its file while the game goes on."""
    return f"{UNDER_WAY}{run.id}.run"


def _best(run: SavedRun) -> str:
    """The name of the file with the best run of its table."""
    table = f"{run.table}-{run.day}" if run.day else run.table
    return f"{BEST}{file_stem(table, 60)}.run"


def _is_behind(run: SavedRun, scores: dict[str, list[ScoreRow]]) -> bool:
    """Whether those tables have a later score of this game than the run has."""
    ids = [row.id for row in run.rows]
    reached = max([(run.score + run.lost, run.lost), *(row.progress for row in run.rows)])
    return any(row.progress > reached for row in scores.get(run.table, []) if row.id in ids)


def _is_wanted_most(run: SavedRun) -> bool:
    return not run.table.startswith("maze-") and run.day in ("", today())


def _parse(data: bytes) -> SavedRun:
    fields = json.loads(data)
    if any(type(fields[name]) is not kind for name, kind in FIELDS.items()):
        raise ValueError("a field of a run has the wrong type")
    return SavedRun(
        **{name: fields[name] for name in FIELDS},
        rows=tuple(map(ScoreRow.from_json, fields["records"])),
        carried=tuple(Standing(*map(int, numbers)) for numbers in fields["carried"]),
        checkpoint=str(fields.get("checkpoint", "")),
        lost=int(fields.get("lost", 0)),
    )


def _dump(run: SavedRun) -> bytes:
    fields: dict[str, Any] = {name: getattr(run, name) for name in FIELDS}
    fields |= {"records": [row.as_json() for row in run.rows], "carried": run.carried}
    fields |= {name: value for name in ("checkpoint", "lost") if (value := getattr(run, name))}
    return json.dumps(fields).encode()


def _further(old: SavedRun, new: SavedRun) -> SavedRun:
    return old if old.progress > new.progress else new


def _better(old: SavedRun, new: SavedRun) -> SavedRun:
    if old.id == new.id and old.progress != new.progress:
        return _further(old, new)
    is_retitled = old.id == new.id and new.saved > old.saved
    return new if new.merit > old.merit or is_retitled else old


_FURTHEST = Format(_parse, _dump, _further, title="A game under way")
_BEST = Format(_parse, _dump, _better, title="A best run")
_LATEST = Format(_parse, _dump, lambda old, new: new)
