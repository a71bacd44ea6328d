"""A row in a table of scores, and how two copies of a table merge."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

TABLE_SIZE = 10
FIELDS = {"id": str, "initials": str, "score": int, "level": int, "date": str, "easy": bool}


@dataclass(frozen=True)
class ScoreRow:
    id: str  # names one game played, so that storing it again replaces its row
    initials: str
    score: int
    level: int
    date: str
    easy: bool  # it was played with easier settings than usual
    frames: int | None = None  # the time taken, in a game that is won on time
    unknown: dict[str, Any] = field(default_factory=dict)  # a later version's fields, kept as found

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "ScoreRow":
        kinds = FIELDS | ({"frames": int} if "frames" in data else {})
        if any(type(data[name]) is not kind for name, kind in kinds.items()):
            raise ValueError("a field of a score has the wrong type")
        unknown = {name: value for name, value in data.items() if name not in kinds}
        return cls(**{name: data[name] for name in kinds}, unknown=unknown)

    def as_json(self) -> dict[str, Any]:
        timed = {} if self.frames is None else {"frames": self.frames}
        return {name: getattr(self, name) for name in FIELDS} | timed | self.unknown


def merge_tables(
    stored: Sequence[ScoreRow], new: Sequence[ScoreRow], daily: bool
) -> list[ScoreRow]:
    """The best ten, or in a daily game the best ten of each day.

    A new row replaces a stored one of the same game, unless its score is lower. Of two equal
    scores the quicker comes first, and then the one that was there first.
    """
    by_id = {row.id: row for row in stored}
    for row in new:
        if row.score >= by_id.get(row.id, row).score:
            by_id[row.id] = row
    days: dict[str, list[ScoreRow]] = {}
    for row in sorted(by_id.values(), key=lambda row: (-row.score, row.frames or 0)):
        days.setdefault(row.date if daily else "", []).append(row)
    return [row for rows in days.values() for row in rows[:TABLE_SIZE]]
