"""The screens that hand the player a backup, and that say what restoring one has brought."""

from collections.abc import Callable
from functools import partial

from ..console import host
from ..console.console import Console
from ..console.video import text
from ..console.video.colours import SILVER
from ..games.cart import cart
from ..games.days import today
from ..storage.backup import Backup, make_backup, restoring
from ..storage.store import FULL, MAZES
from ..ui.menu import Dialog, Item, Page, message
from ..ui.scene import Scene
from ..ui.words import reason, sentence
from .hooks import Arrival
from .loading import loading

AT_ONCE = 32  # files; more than these are restored behind a progress bar
ABOUT = (
    "One file holds your scores, medals, mazes and runs. Restore it on any device: "
    "it adds to what is there, and removes nothing."
)


class BackupPage(Page):
    def __init__(self, back: Scene) -> None:
        items = [Item("MAKE A BACKUP", self._make), Item("RESTORE ONE", self._ask)]
        super().__init__(back, "BACKUP", items, top=20)

    def _make(self) -> Scene:
        try:
            said = host.export(f"{cart().id}-backup-{today()}", make_backup(self.console.runs))
        except OSError as problem:
            return message(self, "NO BACKUP", sentence(reason(problem)))
        return message(self, "BACKUP", said) if said else self

    def _ask(self) -> Scene:
        said = host.ask_for_file("backup")
        return message(self, "RESTORE", said) if said else self

    def draw(self) -> None:
        super().draw()
        for row, line in enumerate(text.wrap(ABOUT, 27, 6)):
            text.small_centred(56 + 8 * row, line, SILVER)


class Restored(Arrival):
    verdict = "BACKUP"

    def __init__(self, console: Console, name: str, backup: Backup) -> None:
        self.console, self.name, self.before = console, name, _holdings(console)
        steps = restoring(backup, console.runs)
        for step in steps[:AT_ONCE]:
            step()
        self.steps = steps[AT_ONCE:]
        self.hint = "Choose it to merge it all" if self.steps else "It is merged in"

    def answer(self, back: Scene) -> Scene:
        return loading(back, "RESTORING", self.steps, self._take, partial(self._report, back))

    def _take(self, step: Callable[[], None]) -> None:
        if self.console.store.problem != FULL:
            step()

    def _report(self, back: Scene) -> Scene:
        under, now = back.stack()[0], _holdings(self.console)
        if problem := self.console.store.problem:
            outcome = "The backup is open only until you close the game."
            if problem == FULL:
                outcome = "Make room, and restore the backup again."
            return message(under, "NOT SAVED", f"{sentence(problem)} {outcome}", back)
        counts = [f"{name}: {len(now[name] - self.before[name])}" for name in now]
        lines = ["The backup is merged in.", "It has brought:", "", *counts]
        if now == self.before:
            lines = ["The backup has nothing new."]
        return Dialog(under, "RESTORED", [Item("OK", lambda: back)], lines, cancel=lambda: back)


def _holdings(console: Console) -> dict[str, set[object]]:
    """What the store has, so that a restore can say what it has really changed."""
    console.save.refresh()
    rows = (row for table in console.save.data.scores.values() for row in table)
    return {
        "Scores": {(row.id, row.score, row.initials) for row in rows},
        "Wins and medals": {mark for mark in console.save.marks if "@" not in mark},  # no copies
        "Mazes": {*console.store.names(MAZES)},
        "Runs": {(run.id, run.progress) for run in console.runs.all()},
    }
