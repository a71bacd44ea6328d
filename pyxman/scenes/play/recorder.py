"""A game's line in the table of scores."""

from typing import Any

from ...games.days import seed_of, today
from ...games.setup import Setup
from ...rules.steering import Style
from ...storage.save import Record, Save


def sets_a_record(setup: Setup) -> bool:
    """Only a game's own mazes and ghosts do, and of a daily game's mazes, only today's."""
    usual = Setup.of(setup.game)
    on_the_day = not setup.spec.daily or setup.seed == seed_of(today())
    return not setup.board and setup.mind == usual.mind and on_the_day


def is_easy(setup: Setup, speed: int) -> bool:
    usual = Setup.of(setup.game)
    stepping = setup.steering is Style.STEP and usual.steering is not Style.STEP
    return speed < 100 or setup.lives > usual.lives or stepping or setup.level > 1


class Recorder:
    """Keeps one game's line in the table current, since the window may close at any moment."""

    def __init__(self, save: Save, setup: Setup) -> None:
        self.save, self.spec = save, setup.spec
        self.record: Record = {
            "id": save.new_id(),
            "initials": save.options.initials,
            "score": 0,
            "level": 1,
            "date": today(),
            "easy": is_easy(setup, save.options.speed),
        }
        self.stored = dict(self.record)

    def store(self, flush: bool = True, **fields: Any) -> None:
        self.record |= fields
        if self.record != self.stored and self.record["score"]:
            self.stored = dict(self.record)
            self.save.put(self.spec.name, self.record, flush)

    def table(self) -> list[Record]:
        return self.save.table(self.spec.name, self.record["date"] if self.spec.daily else None)

    def place(self) -> int | None:
        """From 1; None if it is not in the table."""
        ids = [record["id"] for record in self.table()]
        return ids.index(self.record["id"]) + 1 if self.record["id"] in ids else None
