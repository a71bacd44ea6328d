"""A row in a table of scores, and how two copies of a table merge."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

TABLE_SIZE = 10
FIELDS = {"id": str, "initials": str, "score": int, "level": int, "date": str, "easy": bool}
OPTIONAL_FIELDS = {"frames": int, "easier": str, "lost": int}


@dataclass(frozen=True)
class ScoreRow:
    id: str  # names one game played, so that storing it again replaces its row
    initials: str
    score: int
    level: int
    date: str
    easy: bool  # it was played with easier settings than usual
    frames: int | None = None  # the time taken, in a game that is won on time
    easier: str = ""  # which settings those were, in a few words
    lost: int = 0  # points that a mod has taken away, counted so that progress never goes down
    unknown: dict[str, Any] = field(default_factory=dict)  # a later version's fields, kept as found

    @property
    def progress(self) -> tuple[int, int]:
        """Of two copies of one row, the one with the greater progress is the later."""
        return self.score + self.lost, self.lost

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "ScoreRow":
        kinds = FIELDS | {name: kind for name, kind in OPTIONAL_FIELDS.items() if name in data}
        if any(type(data[name]) is not kind for name, kind in kinds.items()):
            raise ValueError("a field of a score has the wrong type")
        unknown = {name: value for name, value in data.items() if name not in kinds}
        return cls(**{name: data[name] for name in kinds}, unknown=unknown)

    def as_json(self) -> dict[str, Any]:
        names = [*FIELDS, *(name for name in OPTIONAL_FIELDS if getattr(self, name))]
        return {name: getattr(self, name) for name in names} | self.unknown


def best_first(rows: Iterable[ScoreRow]) -> list[ScoreRow]:
    """Of two equal scores the quicker comes first, and then the one that was there first."""
    return sorted(rows, key=lambda row: (-row.score, row.frames or 0))


def merge_tables(
    stored: Sequence[ScoreRow], new: Sequence[ScoreRow], size: int, by_day: bool
) -> list[ScoreRow]:
    """The best `size` rows, in all or for each day. A table that is longer already stays as long.

    A new row replaces the stored one of the same game, unless that is the later.
    """
    by_id = {row.id: row for row in stored}
    for row in new:
        if row.progress >= by_id.get(row.id, row).progress:
            by_id[row.id] = row
    lengths = Counter(row.date if by_day else "" for row in stored)
    days: dict[str, list[ScoreRow]] = {}
    for row in best_first(by_id.values()):
        days.setdefault(row.date if by_day else "", []).append(row)
    return [row for day, rows in days.items() for row in rows[: max(size, lengths[day])]]
