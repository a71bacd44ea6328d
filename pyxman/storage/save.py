"""The save: top-ten tables and options, as JSON. docs/saves.md describes the format.

Every write first reads what is stored and merges it in, so copies of the game that are open at
once keep each other's scores.
"""

import json
import os
from itertools import count
from typing import Any

from ..games.cart import cart
from .options import Options, options_from
from .stores import Store

VERSION = 1
NAME = "save.json"
TABLE_SIZE = 10
FIELDS = {"id": str, "initials": str, "score": int, "level": int, "date": str, "easy": bool}

CANNOT_SAVE = "Cannot save here. Scores last until you close the game."
NEWER = "This save is from a newer Pyxman, so nothing will be saved."
DAMAGED = "The save was damaged. It is set aside, and a new one begun."

Record = dict[str, Any]  # FIELDS, and "frames" for a game that is won on time


class Save:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.data: dict[str, Any] = {"version": VERSION, "scores": {}, "options": {}}
        self.options = Options()
        self.frozen = False  # the save is a newer version's, and must be left alone
        self.notices: list[str] = []  # for the player; whoever shows one removes it
        self._told: set[str] = set()
        self._changed: dict[str, Any] = {}  # options not yet written
        self._copy = os.urandom(6).hex()
        self._serials = count(1)
        try:
            self._merge_stored()
        except OSError:
            self.tell(CANNOT_SAVE)

    def table(self, game: str, date: str | None = None) -> list[Record]:
        records = self.data["scores"].get(game, [])
        return [record for record in records if date in (None, record["date"])][:TABLE_SIZE]

    def new_id(self) -> str:
        return f"{self._copy}-{next(self._serials)}"

    def put(self, game: str, record: Record, flush: bool = True) -> None:
        """Add a record, or bring it up to date. One that misses the table costs no write."""
        scores = self.data["scores"]
        others = [other for other in scores.get(game, []) if other["id"] != record["id"]]
        scores[game] = _ranked(game, [*others, dict(record)])
        if record in scores[game]:
            self._write(flush)

    def set_option(self, name: str, value: Any) -> None:
        self._changed[name] = value
        self.options = self.options._replace(**{name: value})
        self._write()

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def _write(self, flush: bool = True) -> None:
        if self.frozen:
            return
        try:
            with self.store.locked():
                self._merge_stored()
                if not self.frozen:
                    self.store.write(NAME, json.dumps(self.data) + "\n", flush)
                    self._changed = {}
        except OSError:
            self.tell(CANNOT_SAVE)

    def _merge_stored(self) -> None:
        stored = self._read()
        scores = self.data["scores"]
        for game, records in stored.get("scores", {}).items():
            # Each copy of the game knows its own records best.
            mine = [r for r in scores.get(game, []) if r["id"].startswith(self._copy)]
            by_id = {r["id"]: r for r in (*scores.get(game, []), *records, *mine)}
            scores[game] = _ranked(game, list(by_id.values()))
        options = self.data["options"] | stored.get("options", {}) | self._changed
        self.data = self.data | stored | {"scores": scores, "options": options}
        self.options = options_from(options)

    def _read(self) -> dict[str, Any]:
        data = self.store.read(NAME)
        if data is None:
            return {}
        try:
            stored: dict[str, Any] = json.loads(data)
            if stored["version"] > VERSION:
                self.frozen = True
                self.tell(NEWER)
                return {}
            if _is_sound(stored):
                return stored
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        spares = (f"save-damaged-{number}.json" for number in count(1))
        self.store.rename(NAME, next(name for name in spares if self.store.read(name) is None))
        self.tell(DAMAGED)
        return {}


def _is_sound(stored: dict[str, Any]) -> bool:
    tables = stored.get("scores", {}).values()
    return (
        stored["version"] == VERSION
        and isinstance(stored.get("options", {}), dict)
        and all(isinstance(table, list) for table in tables)
        and all(
            type(record.get("frames", 0)) is int
            and all(type(record[field]) is kind for field, kind in FIELDS.items())
            for table in tables
            for record in table
        )
    )


def _ranked(game: str, records: list[Record]) -> list[Record]:
    """The best first; of equals, the one that was there first."""
    records.sort(key=lambda record: (-record["score"], record.get("frames", 0)))
    if game not in cart().games or not cart().games[game].daily:
        return records[:TABLE_SIZE]
    # The latest day keeps its table, and each earlier day its best.
    days: dict[str, list[Record]] = {}
    for record in records:
        days.setdefault(record["date"], []).append(record)
    latest = max(days, default="")
    return [r for day, best in days.items() for r in best[: TABLE_SIZE if day == latest else 1]]
