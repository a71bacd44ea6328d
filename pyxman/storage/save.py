"""The save: tables of scores, marks and options, as JSON. docs/saves.md describes the format.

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
REFRESH_FRAMES = 60  # how often a screen of results looks for another window's
FIELDS = {"id": str, "initials": str, "score": int, "level": int, "date": str, "easy": bool}

CANNOT_SAVE = "Cannot save here. What you do lasts until you close the game."
NEWER = "This save is from a newer version, so nothing will be saved."
DAMAGED = "The save was damaged. It is set aside, and a new one begun."

Record = dict[str, Any]  # FIELDS, and "frames" for a game that is won on time


class Save:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.data: dict[str, Any] = {"version": VERSION, "scores": {}, "options": {}}
        self.options = Options()
        self.marks: set[str] = set()  # what has been reached or won, such as medals
        self.sitting: list[str] = []  # the ids of the records made since the game was opened
        self.frozen = False  # the save is a newer version's, and must be left alone
        self.notices: list[str] = []  # for the player; whoever shows one removes it
        self._told: set[str] = set()
        self._behind = False  # the store lacks something that we have
        self._new_options: dict[str, Any] = {}  # not yet written
        self._new_records: set[str] = set()  # likewise, by id
        self._known: bytes | None = None  # last read or written, so it holds no news
        self._copy = os.urandom(6).hex()
        self._serials = count(1)
        self.refresh()

    @property
    def kept(self) -> bool:
        """Whether all that we have is stored."""
        return not (self.frozen or self._behind)

    def table(self, name: str, date: str | None = None) -> list[Record]:
        records = self.data["scores"].get(name, [])
        return [record for record in records if date in (None, record["date"])][:TABLE_SIZE]

    def days(self, name: str) -> list[str]:
        """Those on which a table has records, the earliest first."""
        return sorted({record["date"] for record in self.data["scores"].get(name, [])})

    def new_id(self) -> str:
        return f"{self._copy}-{next(self._serials)}"

    def put(self, name: str, record: Record, flush: bool = True) -> None:
        """Add a record, or bring it up to date. One that misses the table costs no write."""
        scores = self.data["scores"]
        scores[name] = _ranked(name, _merged(scores.get(name, []), [dict(record)]))
        if record["id"] not in self.sitting:
            self.sitting.append(record["id"])
        if record in scores[name]:
            self._new_records.add(record["id"])
            self._write(flush)

    def earn(self, mark: str) -> None:
        if mark not in self.marks:
            self.marks.add(mark)
            self._write()

    def set_option(self, name: str, value: Any) -> None:
        self._new_options[name] = value
        self.options = self.options._replace(**{name: value})
        self._write()

    def has_chosen(self, option: str) -> bool:
        return option in self._new_options or option in self.data["options"]

    def refresh(self) -> None:
        """Take in what other copies of the game have stored."""
        try:
            self._merge_stored()
        except OSError:
            self.tell(CANNOT_SAVE)

    def retry(self) -> None:
        if self._behind:
            self._write()

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def _write(self, flush: bool = True) -> None:
        if self.frozen:
            return
        self._behind = True
        try:
            with self.store.locked():
                self._merge_stored()
                if not self.frozen:
                    text = json.dumps(self.data) + "\n"
                    self.store.write(NAME, text, flush)
                    self._known = text.encode()
                    self._new_options, self._new_records, self._behind = {}, set(), False
        except OSError:
            self.tell(CANNOT_SAVE)

    def _merge_stored(self) -> None:
        stored = self._read()
        scores = self.data["scores"]
        for name, records in stored.get("scores", {}).items():
            ours = scores.get(name, [])
            if records != ours:
                unwritten = [record for record in ours if record["id"] in self._new_records]
                scores[name] = _ranked(name, _merged(ours, records, unwritten))
        options = self.data["options"] | stored.get("options", {}) | self._new_options
        self.data = self.data | stored | {"scores": scores, "options": options}
        self.options = options_from(options)
        if isinstance(marks := stored.get("marks"), list):
            self.marks |= {mark for mark in marks if isinstance(mark, str)}
        if self.marks:
            self.data["marks"] = sorted(self.marks)

    def _read(self) -> dict[str, Any]:
        data = self.store.read(NAME)
        if data is None or data == self._known:
            return {}
        try:
            stored: dict[str, Any] = json.loads(data)
            if stored["version"] > VERSION:
                self.frozen = True
                self.tell(NEWER)
                return {}
            if _is_sound(stored):
                self._known = data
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
        and all(is_record(record) for table in tables for record in table)
    )


def is_record(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and type(record.get("frames", 0)) is int
        and all(type(record.get(field)) is kind for field, kind in FIELDS.items())
    )


def _merged(*tables: list[Record]) -> list[Record]:
    """One record for each id, in its first place. A later one wins, unless its score is lower."""
    by_id: dict[str, Record] = {}
    for table in tables:
        for record in table:
            if record["score"] >= by_id.get(record["id"], record)["score"]:
                by_id[record["id"]] = record
    return list(by_id.values())


def _ranked(name: str, records: list[Record]) -> list[Record]:
    """The best first; of equals, the one that was there first. A daily game has a table a day."""
    records.sort(key=lambda record: (-record["score"], record.get("frames", 0)))
    daily = name in cart().games and cart().games[name].daily
    tables: dict[str, list[Record]] = {}
    for record in records:
        tables.setdefault(record["date"] if daily else "", []).append(record)
    return [record for table in tables.values() for record in table[:TABLE_SIZE]]
