"""Files that are dropped on the window, chosen or pasted. Each gets an answer of its own.

Answers are shown over whatever was going on, and lead back to it.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..boards.board import Board
from ..console.console import Console
from ..console.video import text
from ..encoding import as_text
from ..games.codes import describe_code, find_codes
from ..games.packing import CodeError
from ..games.replay import Replay
from ..storage.backend import READ_LIMIT
from ..storage.backup import BackupError, find_backup
from ..ui.menu import Item, Page, message
from ..ui.scene import Scene
from ..ui.words import file_title, reason, sentence
from .backup import Restored
from .hooks import Arrival, screen_hooks

PAGE_ROWS = 7
NAMELESS = ("pasted", "link")  # what the page calls text that came with no file


def open_dropped(scene: Scene, paths: Sequence[str]) -> Scene:
    console = scene.console
    console.sound.stop_music()
    arrivals = [arrival for path in paths for arrival in _take_file(console, Path(path))]
    for arrival in reversed(arrivals):
        scene = arrival.landing(scene)
    if len(arrivals) == 1:
        return arrivals[0].answer(scene)
    return Arrivals(scene, "CODES" if len(paths) == 1 else "FILES", arrivals)


def take_in(console: Console, name: str, content: bytes | Replay | Board | CodeError) -> Arrival:
    if isinstance(content, CodeError):
        return Refused(name, content)
    arrivals = [hooks.receive(console, name, content) for hooks in screen_hooks()]
    return next(filter(None, arrivals), Refused(name, "this game has no use for what it holds"))


def _take_file(console: Console, path: Path) -> list[Arrival]:
    """One arrival, unless the file holds several codes: then the player chooses among them."""
    try:
        with path.open("rb") as file:
            data = file.read(READ_LIMIT)
        if backup := find_backup(as_text(data)):
            return [Restored(console, path.name, backup)]
        codes = find_codes(data)
    except OSError as problem:
        return [Refused(path.name, reason(problem))]
    except (BackupError, CodeError) as problem:
        return [Refused(path.name, problem)]
    if len(codes) > 1:
        return [take_in(console, describe_code(code), code) for code in codes]
    return [take_in(console, path.name, codes[0] if codes else data)]


class Refused(Arrival):
    verdict, hint = "REFUSED", "Choose it to see why"

    def __init__(self, name: str, problem: object) -> None:
        self.name, self.problem = name, problem

    def answer(self, back: Scene) -> Scene:
        words = f"{file_title(self.name, 20)}: {self.problem}."
        if Path(self.name).stem in NAMELESS:
            words = sentence(self.problem)
        return message(back.stack()[0], "CANNOT OPEN", words, back)


class Arrivals(Page):
    """Several files or codes, with a word for each. Choosing one gives its whole answer."""

    def __init__(self, back: Scene, what: str, arrivals: list[Arrival]) -> None:
        super().__init__(back, f"{len(arrivals)} {what}")
        # Those that need the player come first.
        self.arrivals = sorted(arrivals, key=lambda arrival: arrival.verdict == "KEPT")
        self.first = 0
        self.menu.top, self.menu.spacing = 15, 10

    def list_items(self) -> list[Item]:
        shown = self.arrivals[self.first : self.first + PAGE_ROWS]
        items = [self._row(arrival) for arrival in shown]
        if len(self.arrivals) > PAGE_ROWS:
            place = f"{self.first + 1} to {self.first + len(shown)} of {len(self.arrivals)}"
            items.append(Item("MORE", self._turn_page, place))
        return [*items, Item("DONE", lambda: self.back)]

    def _row(self, arrival: Arrival) -> Item:
        room = (100 - text.bold_width(arrival.verdict)) // 4
        name = partial(file_title, arrival.name, room)
        return Item(arrival.verdict, partial(arrival.answer, self), arrival.hint, name)

    def _turn_page(self) -> None:
        self.first += PAGE_ROWS
        if self.first >= len(self.arrivals):
            self.first = 0
        self.refresh()
        self.menu.index = len(self.menu.items) - 2
