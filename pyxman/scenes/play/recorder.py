"""A game's line in a table of scores."""

from typing import Any

from ...games.days import day_of, today
from ...games.ranking import easier_settings, table_for
from ...games.setup import Setup
from ...storage.save import Record, Save

SIGNERS = ("initials", "initials2")  # the option that holds each player's
PLACES = ("1ST", "2ND", "3RD", *(f"{n}TH" for n in range(4, 11)))


class Recorder:
    """Keeps one game's line in its table current, since the window may close at any moment."""

    def __init__(self, save: Save, name: str, record: Record, daily: bool, player: int = 0) -> None:
        self.save, self.name, self.record, self.player = save, name, dict(record), player
        self.day: str | None = record["date"] if daily else None

    def store(self, flush: bool = True, **fields: Any) -> None:
        before, self.record = self.record, self.record | fields
        if self.record != before and self.record["score"]:
            self.save.put(self.name, self.record, flush)

    def follow_table(self) -> None:
        """The score may have been signed since this copy of its record was made."""
        for record in self.table():
            if record["id"] == self.record["id"]:
                self.record["initials"] = record["initials"]

    def sign(self, initials: str) -> None:
        """This player's next games go under these initials too."""
        self.store(initials=initials)
        self.save.set_option(SIGNERS[self.player], initials)

    def table(self) -> list[Record]:
        return self.save.table(self.name, self.day)

    def best_other(self) -> Record | None:
        return next((other for other in self.table() if other["id"] != self.record["id"]), None)

    def place(self) -> int | None:
        """From 1; None if it is not in the table."""
        ids = [record["id"] for record in self.table()]
        return ids.index(self.record["id"]) + 1 if self.record["id"] in ids else None

    def wants_signing(self) -> bool:
        """A new best does, and so does a sitting's first score, if its player has never signed."""
        first = self.record["id"] in self.save.sitting[: self.player + 1]
        unsigned = first and not self.save.has_chosen(SIGNERS[self.player])
        return self.place() == 1 or bool(self.place() and unsigned)


def recorders_for(save: Save, setup: Setup) -> list[Recorder]:
    """One for each player, or none if this run sets no record, as another day's mazes do not."""
    name, daily, date = table_for(setup), setup.spec.daily, today()
    if not name or (daily and day_of(setup.seed) != date):
        return []
    save.refresh()
    easy = bool(easier_settings(setup, save.options.speed))
    recorders = []
    for player in range(setup.players):
        record = {"id": save.new_id(), "initials": getattr(save.options, SIGNERS[player])}
        record |= {"score": 0, "level": setup.level, "date": date, "easy": easy}
        recorders.append(Recorder(save, name, record, daily, player))
    return recorders
