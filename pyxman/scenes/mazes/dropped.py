"""Files that are dropped on the window, chosen or pasted. Each gets an answer of its own.

Answers are shown over whatever was going on, and lead back to it.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...boards.board import Board, BoardError
from ...boards.reader import Question, Unplayable, read_board, read_draft
from ...boards.tidy import NO_MAZE
from ...boards.writer import write_board
from ...console.console import Console
from ...console.video import text
from ...encoding import as_text
from ...games.cart import cart
from ...games.codes import describe_code, find_codes
from ...games.packing import CodeError
from ...games.replay import Replay
from ...storage.backend import READ_LIMIT
from ...storage.backup import Backup, BackupError, find_backup, restore
from ...ui.menu import Dialog, Item, Page, confirm, message
from ...ui.scene import Scene
from ...ui.words import reason, sentence
from ..front.backup import restored
from ..play.game_scene import RunScene
from ..play.start import start
from ..runs.challenge import open_received
from .entry import export, look_up, shelve, title_of, why_not_saved
from .importing import Import
from .maze_page import MazePage
from .shelf import Mazes

PAGE_ROWS = 7
NAMELESS = ("pasted", "link")  # what the page calls text that came with no file
NO_CODE = "There is no code or maze in that. A code begins with PYXR or PYXM: copy all of it."
HINTS = {
    "KEPT": "It is on the shelf",
    "DRAFT": "Kept, but it needs mending",
    "RUN": "Watch it, or beat it",
    "BACKUP": "It is merged in",
    "CHECK": "Say what its symbols mean",
    "UNSAVED": "Export it, or it will be lost",
    "REFUSED": "Choose it to see why",
}


def open_dropped(scene: Scene, title: Scene, paths: Sequence[str]) -> Scene:
    scene.console.sound.hush()
    arrivals = [arrival for path in paths for arrival in _arrivals(scene.console, path)]
    if scene is title and any(arrival.name and not arrival.run for arrival in arrivals):
        scene = Mazes(title)
    if isinstance(scene, Mazes):
        scene.point_at(next((arrival.name for arrival in arrivals if arrival.name), ""))
        scene.enter()
    if len(arrivals) > 1:
        return Arrivals(scene, title, arrivals)
    return Answer(arrivals[0], scene, title).scene()


def _arrivals(console: Console, path: str) -> "list[Arrival]":
    """One for a file, unless it holds several codes: then the player chooses among them."""
    file = Path(path).name
    try:
        with Path(path).open("rb") as opened:
            data = opened.read(READ_LIMIT)
        if backup := find_backup(as_text(data)):
            return [Arrival(console, file, backup)]
        codes = find_codes(data)
    except OSError as problem:
        return [Arrival(console, file, BoardError(reason(problem)))]
    except (BackupError, CodeError) as problem:
        return [Arrival(console, file, problem)]
    if len(codes) > 1:
        return [Arrival(console, describe_code(code), code, is_code=True) for code in codes]
    return [Arrival(console, file, codes[0] if codes else data)]


class Arrival:
    """One file or code. A maze is put on the shelf at once, unless its meaning is in question."""

    def __init__(
        self,
        console: Console,
        file: str,
        content: bytes | Backup | Replay | Board | ValueError,
        is_code: bool = False,
    ) -> None:
        self.console, self.file, self.is_code = console, file, is_code
        self.name = ""  # on the shelf
        self.remarks: list[str] = []
        self.run: Replay | None = None
        self.backup: Backup | None = None
        self.problem: ValueError | None = None
        try:
            self._take(content)
        except Unplayable as problem:
            self.keep(write_board(problem.draft), [])
            self.problem = problem
        except BoardError as problem:
            self.problem = problem

    def _take(self, content: bytes | Backup | Replay | Board | ValueError) -> None:
        if isinstance(content, ValueError):
            self.problem = content
            return
        if isinstance(content, Backup):
            self.backup = content
            restore(content, self.console.runs)
            return
        if not cart().maze_game and not isinstance(content, Replay):
            raise BoardError("it holds no run, and this game takes no other mazes than its own")
        if isinstance(content, bytes):
            board, remarks = read_board(content, foreign=True)
            self.keep(write_board(board), remarks)
            return
        maze = content.setup.board if isinstance(content, Replay) else content
        self.run = content if isinstance(content, Replay) else None
        if maze:
            self.name = shelve(self.console, maze)

    def keep(self, maze_text: str, remarks: list[str]) -> None:
        title = Path(self.file).stem
        if title in NAMELESS and (draft := read_draft(maze_text.encode())):
            title = draft.name or title
        self.name, self.remarks = self.console.shelf.add(title, maze_text), remarks[1:]

    @property
    def verdict(self) -> str:
        if self.backup:
            return "BACKUP"
        if self.run:
            return "RUN"
        if not self.name:
            return "CHECK" if isinstance(self.problem, Question) else "REFUSED"
        if not self.console.shelf.is_saved(self.name):
            return "UNSAVED"
        return "DRAFT" if self.problem else "KEPT"


class Answer:
    """What is said about one file, and what is offered."""

    def __init__(self, arrival: Arrival, back: Scene, title: Scene) -> None:
        self.arrival, self.back, self.title = arrival, back, title
        self.console, self.under = back.console, back.pile()[0]

    def scene(self) -> Scene:
        arrival = self.arrival
        if arrival.backup:
            return restored(self.under, arrival.backup, self.back)
        if arrival.run:
            return open_received(self.back, self.title, arrival.run)
        if arrival.name:
            return self._kept()
        if isinstance(arrival.problem, Question):
            return Import(self.back, arrival.problem, self._accept)
        words = f"{title_of(arrival.file, 20)}: {arrival.problem}."
        if Path(arrival.file).stem in NAMELESS:
            words = NO_CODE if str(arrival.problem) == NO_MAZE else sentence(arrival.problem)
        return message(self.under, "CANNOT OPEN", words, back=self.back)

    def _accept(self, maze_text: str, remarks: list[str]) -> Scene:
        self.arrival.keep(maze_text, remarks)
        self.arrival.problem = look_up(self.console, self.arrival.name).problem
        if self.back is self.title:
            self.back = self.under = Mazes(self.title)
        if isinstance(self.back, Mazes):
            self.back.point_at(self.arrival.name)
        if isinstance(self.back, Mazes | Arrivals):
            self.back.enter()
        return self._kept()

    def _kept(self) -> Scene:
        arrival = self.arrival
        entry = look_up(self.console, arrival.name)
        heading = "MAZE KEPT" if entry.board else "UNFINISHED"
        said = [*arrival.remarks] if entry.board else [arrival.problem or entry.problem]
        words = " ".join(map(sentence, said))
        items = [Item("PLAY" if entry.board else "EDIT", lambda: self._ask_first(dialog))]
        if not self.console.shelf.is_saved(arrival.name):
            heading, words = "NOT SAVED", why_not_saved(self.console)
            items.append(Item("EXPORT", lambda: self._export(dialog, entry.title, entry.data)))
        ok = Item("OK", lambda: self.back)
        items.insert(0 if _game_behind(self.back) else len(items), ok)
        lines = [title_of(arrival.name), *text.wrap(words, 28, 8)]
        dialog = Dialog(self.under, heading, items, lines, cancel=lambda: self.back)
        return dialog

    def _export(self, dialog: Dialog, title: str, data: bytes) -> Scene:
        return export(self.under, title, data.decode(), back=dialog)

    def _ask_first(self, dialog: Dialog) -> Scene:
        game = _game_behind(self.back)
        if not (game and game.would_be_lost):
            return self._open()
        words = "The game that you are\nplaying will be over."
        return confirm(
            self.under, "END THIS GAME?", words, Item("END IT", self._open), lambda: dialog
        )

    def _open(self) -> Scene:
        name, back = self.arrival.name, self.back
        if not isinstance(back, Arrivals) or _game_behind(back):  # others may be unanswered
            back = Mazes(self.title, name)
        page = MazePage(back, name, back.point_at if isinstance(back, Mazes) else lambda _: None)
        page.enter()
        if page.entry.board:
            return start(back, board=page.entry.named_board)
        return page.edit() if page.maze else page


class Arrivals(Page):
    """Several files, with a word for each. Choosing one gives its whole answer."""

    def __init__(self, back: Scene, title: Scene, arrivals: list[Arrival]) -> None:
        what = "CODES" if all(arrival.is_code for arrival in arrivals) else "FILES"
        super().__init__(back, f"{len(arrivals)} {what}")
        # Those that need the player come first.
        self.arrivals = sorted(arrivals, key=lambda arrival: arrival.verdict == "KEPT")
        self.home, self.first = title, 0
        self.menu.top, self.menu.pitch = 15, 10

    def enter(self) -> None:
        super().enter()
        shown = self.arrivals[self.first : self.first + PAGE_ROWS]
        items = [self._row(arrival) for arrival in shown]
        if len(self.arrivals) > PAGE_ROWS:
            place = f"{self.first + 1} to {self.first + len(shown)} of {len(self.arrivals)}"
            items.append(Item("MORE", self._turn_page, place))
        self.menu.items = [*items, Item("DONE", lambda: self.back)]

    def _row(self, arrival: Arrival) -> Item:
        hint = HINTS[arrival.verdict]
        answer = Answer(arrival, self, self.home)
        return Item(
            arrival.verdict,
            answer.scene,
            hint,
            partial(title_of, arrival.file, 16 if arrival.run else 13),
        )

    def _turn_page(self) -> None:
        self.first += PAGE_ROWS
        if self.first >= len(self.arrivals):
            self.first = 0
        self.enter()
        self.menu.index = len(self.menu.items) - 2


def _game_behind(scene: Scene | None) -> RunScene | None:
    """The game that going back would lead to, which may be a few screens away."""
    while scene:
        base = scene.pile()[0]
        if isinstance(base, RunScene):
            return base
        scene = getattr(base, "then", None) or getattr(base, "back", None)
    return None
