"""The screens that hand the player a backup, and that say what restoring one has brought."""

from ..console import host
from ..console.console import Console
from ..console.video import text
from ..console.video.colours import SILVER
from ..games.cart import cart
from ..games.days import today
from ..storage.backup import Backup, make_backup, restore
from ..ui.menu import Dialog, Item, Page, message
from ..ui.scene import Scene
from ..ui.words import reason, sentence
from .hooks import Arrival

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
        said = host.ask_for_file()
        return message(self, "RESTORE", said) if said else self

    def draw(self) -> None:
        super().draw()
        for row, line in enumerate(text.wrap(ABOUT, 27, 6)):
            text.small_centred(56 + 8 * row, line, SILVER)


class Restored(Arrival):
    verdict, hint = "BACKUP", "It is merged in"

    def __init__(self, console: Console, name: str, backup: Backup) -> None:
        self.name, self.backup = name, backup
        restore(backup, console.runs)

    def answer(self, back: Scene) -> Scene:
        under, backup = back.stack()[0], self.backup
        if problem := back.console.store.problem:
            words = f"{sentence(problem)} The backup is open only until you close the game."
            return message(under, "NOT SAVED", words, back)
        counts = {
            "Scores": sum(map(len, backup.save.scores.values())),
            "Wins and medals": len(backup.save.marks),
            "Mazes": len(backup.mazes),
            "Runs": len(backup.runs),
        }
        lines = ["The backup is merged in.", "", *(f"{name}: {n}" for name, n in counts.items())]
        return Dialog(under, "RESTORED", [Item("OK", lambda: back)], lines, cancel=lambda: back)
