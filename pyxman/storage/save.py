"""The save: tables of scores, marks and options. docs/saves.md describes its format."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..games.cart import GameSpec, cart
from ..games.catalogue import maze_game
from .options import Options, options_from
from .scores import TABLE_SIZE, ScoreRow, best_first, merge_tables
from .store import SAVE, VERSION, Format, Store

SIGNERS = ("initials", "initials2")  # the option that holds each player's initials
UNSIGNED = (Options().initials, Options().initials2)  # what each is called until they sign


@dataclass(frozen=True)
class SaveData:
    """A whole save, or only a change to one: merging the two gives the new save."""

    scores: dict[str, list[ScoreRow]] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)
    marks: frozenset[str] = frozenset()  # what has been won for good, such as medals
    unknown: dict[str, Any] = field(default_factory=dict)  # a later version's fields, kept as found


class Save:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.played: list[str] = []  # the ids of the rows made since the game was opened
        self.refresh()
        if self.data != SaveData():
            self.change(SaveData())  # which makes a spare copy, if the save has none yet

    def refresh(self) -> None:
        """Take in what other windows have stored."""
        self.data = self.store.get(SAVE, SAVE_FORMAT) or SaveData()
        self.options: Options = options_from(self.data.options)

    def change(self, change: SaveData) -> None:
        self.store.put(SAVE, SAVE_FORMAT, change)
        self.refresh()

    @property
    def is_saved(self) -> bool:
        return self.store.is_saved(SAVE)

    @property
    def marks(self) -> frozenset[str]:
        return self.data.marks

    def earn(self, marks: Iterable[str]) -> None:
        if new := frozenset(marks) - self.marks:
            self.change(SaveData(marks=new))

    def set_option(self, name: str, value: Any) -> None:
        self.change(SaveData(options={name: value}))

    def table(self, name: str, day: str = "") -> list[ScoreRow]:
        """The best ten, or for a daily game, those of one day."""
        rows = self.data.scores.get(name, [])
        return best_first(row for row in rows if row.score and day in ("", row.date))[:TABLE_SIZE]

    def days(self, name: str) -> list[str]:
        """The days on which a table has rows, the earliest first."""
        return sorted({row.date for row in self.data.scores.get(name, [])})

    def row(self, table: str, row_id: str) -> ScoreRow | None:
        return next((row for row in self.data.scores.get(table, []) if row.id == row_id), None)

    def post(self, table: str, rows: Iterable[ScoreRow]) -> None:
        """Add rows, or update them. A row that is in the table keeps its initials."""
        self.refresh()
        stored = self.data.scores.get(table, [])
        new = [
            replace(row, initials=(self.row(table, row.id) or row).initials)
            for row in rows
            if row.score or row.lost
        ]
        if new and _merge_table(table, stored, new) != stored:
            self.change(SaveData(scores={table: new}))

    def sign(self, table: str, row_id: str, player: int, initials: str) -> None:
        """That player's next games go under these initials too."""
        self.refresh()
        row = self.row(table, row_id)
        scores = {table: [replace(row, initials=initials)]} if row else {}
        self.change(SaveData(scores, {SIGNERS[player]: initials}))

    def has_signed(self, player: int) -> bool:
        return SIGNERS[player] in self.data.options


def new_id() -> str:
    return os.urandom(7).hex()


def game_of(table: str) -> GameSpec | None:
    """None for a table of another cart with the same id, which this one must leave whole."""
    return maze_game() if table.startswith("maze-") else cart().games.get(table)


def _parse(data: bytes) -> SaveData:
    fields = json.loads(data)
    tables, options = fields.pop("scores", {}), fields.pop("options", {})
    if fields.pop("version") != VERSION or not isinstance(options, dict):
        raise ValueError("this is not a save")
    if not all(isinstance(rows, list) for rows in tables.values()):
        raise ValueError("a table of scores is not a list")
    scores = {name: list(map(ScoreRow.from_json, rows)) for name, rows in tables.items()}
    marks = fields.pop("marks", None)
    marks = [mark for mark in marks if isinstance(mark, str)] if isinstance(marks, list) else []
    return SaveData(scores, options, frozenset(marks), fields)


def _dump(save: SaveData) -> bytes:
    scores = {name: [row.as_json() for row in rows] for name, rows in save.scores.items()}
    fields = {"version": VERSION, "scores": scores, "options": save.options}
    marks = {"marks": sorted(save.marks)} if save.marks else {}
    return json.dumps(fields | marks | save.unknown).encode() + b"\n"


def _merge(stored: SaveData, change: SaveData) -> SaveData:
    scores = stored.scores | {
        name: _merge_table(name, stored.scores.get(name, []), rows)
        for name, rows in change.scores.items()
    }
    options, unknown = stored.options | change.options, stored.unknown | change.unknown
    return SaveData(scores, options, stored.marks | change.marks, unknown)


def _merge_table(name: str, stored: Sequence[ScoreRow], new: Sequence[ScoreRow]) -> list[ScoreRow]:
    if not (game := game_of(name)):
        return merge_tables(stored, new, len(stored) + len(new), by_day=False)
    # Under a mod an unfinished game's score may fall, and the row that it pushed out comes back.
    return merge_tables(stored, new, TABLE_SIZE * (2 if game.mods else 1), game.daily)


SAVE_FORMAT = Format(_parse, _dump, _merge, title="The save")
