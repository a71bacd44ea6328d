"""The runs that are kept: games under way, the last game, and the best of each table.

They have a budget. What the store will not take stays in memory, and is tried again.
"""

import base64
import json
import time
from contextlib import suppress
from typing import Any, NamedTuple

from ..games.days import today
from .save import CANNOT_SAVE, Record, Save, is_record
from .stores import RUNS

OPEN, LAST, BEST = "open-", "last", "best-"
BUDGET = 500_000  # bytes in all: a tenth of what a browser allows


class Kept(NamedTuple):
    """The title needs only the first few fields, so the run itself stays packed."""

    id: str  # that of its first record
    title: str
    score: int
    ticks: int
    table: str  # "": it sets no record
    day: str  # of a daily game
    records: list[Record]  # each player's line in that table
    run: str  # packed, as text
    rival: str  # likewise
    rival_name: str
    carried: list[list[int]]  # as in its Setup
    saved: int = 0  # milliseconds by the clock, which only puts runs in order


def as_text(packed: bytes) -> str:
    return base64.b64encode(packed).decode()


def as_packed(text: str) -> bytes:
    """Damaged text gives bytes that will not unpack."""
    with suppress(ValueError):
        return base64.b64decode(text)
    return b""


class RunShelf:
    def __init__(self, save: Save) -> None:
        self.save = save
        self.unsaved: dict[str, Kept | None] = {}  # None: it is still to be removed

    def under_way(self) -> Kept | None:
        """The latest. Each game has a file of its own, so two windows never undo each other."""
        return max(self.all(OPEN), key=lambda kept: kept.saved, default=None)

    def last(self) -> Kept | None:
        return self._read(LAST)

    def best(self, table: str) -> Kept | None:
        return self._read(BEST + table)

    def all(self, prefix: str = "") -> list[Kept]:
        found = (self._read(name) for name in self._names() if name.startswith(prefix))
        return [kept for kept in found if kept]

    def hold(self, kept: Kept, flush: bool = True) -> None:
        """Keep a game that is under way."""
        self._put(OPEN + kept.id, kept, flush)

    def retire(self, kept: Kept) -> None:
        """The game is over, or given up. It is the last one, and perhaps the best."""
        kept = kept._replace(rival="")
        if kept.table and _beats(kept, self.best(kept.table)):
            self._put(BEST + kept.table, kept)
        self._put(LAST, kept)
        self._put(OPEN + kept.id, None)
        self._keep_to_budget()

    def retry(self) -> None:
        for name, kept in list(self.unsaved.items()):
            self._store(name, kept)

    def _put(self, name: str, kept: Kept | None, flush: bool = True) -> None:
        if kept:
            kept = kept._replace(saved=time.time_ns() // 10**6)
        self._store(name, kept, flush)

    def _store(self, name: str, kept: Kept | None, flush: bool = True) -> None:
        self.unsaved[name] = kept
        if self.save.frozen:
            return
        try:
            if kept:
                self.save.store.write(_path(name), json.dumps(kept._asdict()), flush)
            else:
                self.save.store.remove(_path(name))
            del self.unsaved[name]
        except OSError:
            self.save.tell(CANNOT_SAVE)

    def _keep_to_budget(self) -> None:
        """The oldest go first, own mazes' before the games', and never one under way."""
        runs = {name: kept for name in self._names() if (kept := self._read(name))}
        spare = BUDGET - sum(map(_size, runs.values()))
        for name in sorted(runs, key=lambda n: (not n.startswith(BEST + "maze-"), runs[n].saved)):
            if spare < 0 and not name.startswith(OPEN):
                spare += _size(runs[name])
                self._put(name, None)

    def _names(self) -> list[str]:
        stored = []
        with suppress(OSError):
            stored = [name.removesuffix(".run") for name in self.save.store.names(RUNS)]
        return list(dict.fromkeys([*stored, *self.unsaved]))

    def _read(self, name: str) -> Kept | None:
        """A damaged one is passed over."""
        if name in self.unsaved:
            return self.unsaved[name]
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            fields: dict[str, Any] = json.loads(self.save.store.read(_path(name)) or b"")
            kept = Kept(*(fields[field] for field in Kept._fields))
            kinds = (str, str, int, int, str, str, list, str, str, str, list, int)
            sound = tuple(map(type, kept)) == kinds and all(map(is_record, kept.records))
            if sound and (not name.startswith(OPEN) or name == OPEN + kept.id):
                return kept
        return None


def _beats(kept: Kept, best: Kept | None) -> bool:
    """Of equal scores, the quicker wins. A daily game's best gives way once its day is over."""
    if not best:
        return True
    if best.day != kept.day:
        return best.day != today()
    return (kept.score, -kept.ticks) > (best.score, -best.ticks)


def _path(name: str) -> str:
    return f"{RUNS}/{name}.run"


def _size(kept: Kept) -> int:
    return len(kept.run) + len(kept.rival) + 400
