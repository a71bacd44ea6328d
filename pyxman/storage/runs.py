"""The runs that are kept: games under way, the last game, each table's best, and friends' runs."""

import base64
import json
import time
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ..games.days import today
from ..games.packing import DAMAGED, CodeError, pack_run, unpack_run
from ..games.replay import Replay
from ..games.setup import Setup
from ..rules.match import Standing
from .save import Save
from .scores import ScoreRow
from .store import DAMAGE, RUNS, UNDER_WAY, Format, file_stem

# How the names of the files begin.
LAST, BEST, RECEIVED = (RUNS + name for name in ("last", "best-", "received-"))
BUDGET = 500_000  # bytes in all: a tenth of what a browser allows
MOST_RECEIVED = 6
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
    saved: int = 0  # milliseconds by the clock, which only puts runs in order

    @property
    def progress(self) -> tuple[int, int]:
        """Of two copies of one game, the one with the greater progress has gone further."""
        return self.score, self.ticks

    @property
    def merit(self) -> tuple[int, int]:
        """Of two games, the higher score is better, and then the quicker."""
        return self.score, -self.ticks


class Runs:
    def __init__(self, save: Save) -> None:
        self.save, self.store = save, save.store
        # A game's score goes into the save only when play stops, which a crash may prevent.
        for run in self.all(UNDER_WAY):
            if run.table:
                save.post(run.table, run.rows)

    def all(self, prefix: str = RUNS) -> list[SavedRun]:
        """The latest first."""
        runs = self._by_name(prefix).values()
        return sorted(runs, key=lambda run: run.saved, reverse=True)

    def under_way(self, like: Setup | None = None) -> list[SavedRun]:
        """The games that can be continued: all of them, or those of the same game as `like`."""
        return [run for run in self.all(UNDER_WAY) if not like or _is_same_game(run, like)]

    def last(self) -> SavedRun | None:
        return next(iter(self.all(LAST)), None)

    def best(self, table: str, day: str = "") -> SavedRun | None:
        runs = (run for run in self.all(BEST + table) if (run.table, run.day) == (table, day))
        return max(runs, key=lambda run: run.merit, default=None)

    def received(self) -> list[SavedRun]:
        return self.all(RECEIVED)

    def replay(self, run: SavedRun) -> Replay:
        """Under the initials that its score now has. May raise CodeError."""
        replay = from_stored(run.run)
        replay = replay._replace(setup=replay.setup._replace(carried=run.carried))
        winner = max(run.rows, key=lambda row: row.score, default=None)
        if winner and (row := self.save.row(run.table, winner.id)):
            return replay._replace(initials=row.initials[:3])
        return replay

    def is_overtaken(self, run: SavedRun, quickly: bool = False) -> bool:
        """Whether another window has taken this same game further.

        To find out `quickly`, it reads no other run as long as this one's file is under way.
        """
        name = _under_way(run)
        if quickly and self.store.is_saved(name) and (held := self.store.get(name, _FURTHEST)):
            return held.progress > run.progress
        if copies := [copy.progress for copy in self.all() if copy.id == run.id]:
            return max(copies) > run.progress
        self.save.refresh()  # if it ended some time ago, only its score is left to tell
        posted = (self.save.row(run.table, row.id) for row in run.rows)
        return any(row and row.score > run.score for row in posted)

    def hold(self, run: SavedRun, durable: bool = True) -> None:
        """Keep a game that is under way."""
        self.put(_under_way(run), _stamped(run), durable)

    def let_go(self, run: SavedRun) -> None:
        """The game is overtaken. If all that is under way is this copy of it, that is stale."""
        held = self.store.get(_under_way(run), _FURTHEST)
        if held and held.progress <= run.progress:
            self.store.discard(_under_way(run))

    def retire(self, run: SavedRun) -> None:
        """The game is over, or given up. It is now the last game, and perhaps the best."""
        if self.is_overtaken(run):
            return
        run = _stamped(replace(run, rival="", checkpoint=""))
        if run.table:
            self.save.post(run.table, run.rows)
            table = f"{run.table}-{run.day}" if run.day else run.table
            self.put(f"{BEST}{file_stem(table, 60)}.run", run)
        self.put(f"{LAST}.run", run)
        self.store.discard(_under_way(run))
        self.keep_to_budget()

    def receive(self, replay: Replay, is_proven: bool) -> None:
        """Keep a friend's run. It is listed with no score until its keys have proved one."""
        packed = as_stored(replay)
        run_id = f"{zlib.crc32(packed.encode()):08x}"
        score = replay.best.score if is_proven else 0
        run = SavedRun(run_id, replay.title, score, len(replay.keys), packed)
        self.put(f"{RECEIVED}{run_id}.run", _stamped(run))
        self.keep_to_budget()

    def put(self, name: str, run: SavedRun, durable: bool = True) -> None:
        self.store.put(name, format_of(name), run, durable)

    def merge(self, theirs: dict[str, SavedRun], their_scores: dict[str, int]) -> None:
        """Take in another store's runs by name, as far as there is room. Only stale ones go.

        `their_scores` has the score of each row in that store's tables, by the row's id.
        """
        for name, run in theirs.items():
            if name.startswith(UNDER_WAY):
                ended = (ours for n, ours in self._by_name(RUNS).items() if n != name)
                has_ended = any(
                    ours.id == run.id and ours.progress >= run.progress for ours in ended
                )
                is_wanted = is_named_rightly(name, run) and not (
                    has_ended or self.is_overtaken(run)
                )
            else:
                is_taken = name.startswith(LAST) and self.last()
                is_crowded = name.startswith(RECEIVED) and len(self.received()) >= MOST_RECEIVED
                is_wanted = not (is_taken or is_crowded) and _size(run) <= self._room()
            if is_wanted:
                self.put(name, run)
        for name, ours in self._by_name(UNDER_WAY).items():
            endings = [run.progress for run in theirs.values() if run.id == ours.id]
            endings += [(their_scores.get(row.id, 0), 0) for row in ours.rows]
            if name not in theirs and max(endings, default=(0, 0)) >= ours.progress:
                self.store.discard(name)  # it was played to its end there

    def keep_to_budget(self) -> None:
        """A game under way is never removed. Of the rest, the least wanted go first."""
        for run in self.received()[MOST_RECEIVED:]:
            self.store.discard(f"{RECEIVED}{run.id}.run")
        runs = self._by_name(RUNS)
        spare = self._room()
        for name in sorted(runs, key=lambda name: (_is_wanted_most(runs[name]), runs[name].saved)):
            if spare < 0 and not name.startswith(UNDER_WAY):
                spare += _size(runs[name])
                self.store.discard(name)

    def _room(self) -> int:
        return BUDGET - sum(map(_size, self.all()))

    def _by_name(self, prefix: str) -> dict[str, SavedRun]:
        """A file that is damaged, or is a stray copy of a game under way, is passed over."""
        names = (name for name in self.store.names(RUNS) if name.startswith(prefix))
        found = {name: self.store.get(name, format_of(name)) for name in names}
        return {name: run for name, run in found.items() if run and is_named_rightly(name, run)}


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


def is_named_rightly(name: str, run: SavedRun) -> bool:
    return not name.startswith(UNDER_WAY) or name == _under_way(run)


def _under_way(run: SavedRun) -> str:
    """The name of its file while the game goes on."""
    return f"{UNDER_WAY}{run.id}.run"


def _is_same_game(run: SavedRun, setup: Setup) -> bool:
    """Players' own mazes count as one more game."""
    with suppress(*DAMAGE):
        other = from_stored(run.run).setup
        return (other.game, bool(other.board)) == (setup.game, bool(setup.board))
    return False


def _is_wanted_most(run: SavedRun) -> bool:
    return not run.table.startswith("maze-") and run.day in ("", today())


def _stamped(run: SavedRun) -> SavedRun:
    return replace(run, saved=time.time_ns() // 10**6)


def _size(run: SavedRun) -> int:
    return len(run.run) + len(run.rival) + len(run.checkpoint) + 400


def _parse(data: bytes) -> SavedRun:
    fields = json.loads(data)
    if any(type(fields[name]) is not kind for name, kind in FIELDS.items()):
        raise ValueError("a field of a run has the wrong type")
    return SavedRun(
        **{name: fields[name] for name in FIELDS},
        rows=tuple(map(ScoreRow.from_json, fields["records"])),
        carried=tuple(Standing(*map(int, numbers)) for numbers in fields["carried"]),
        checkpoint=str(fields.get("checkpoint", "")),
    )


def _dump(run: SavedRun) -> bytes:
    fields: dict[str, Any] = {name: getattr(run, name) for name in FIELDS}
    fields |= {"records": [row.as_json() for row in run.rows], "carried": run.carried}
    if run.checkpoint:
        fields["checkpoint"] = run.checkpoint
    return json.dumps(fields).encode()


_FURTHEST = Format(
    _parse,
    _dump,
    lambda old, new: old if old.progress > new.progress else new,
    title="A game under way",
)
_BEST = Format(
    _parse, _dump, lambda old, new: new if new.merit > old.merit else old, title="A best run"
)
_LATEST = Format(_parse, _dump, lambda old, new: new)
