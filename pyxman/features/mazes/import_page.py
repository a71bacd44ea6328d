"""The import screen: a file's maze as it would play, and a meaning to check for each symbol."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import pyxel

from ...boards.board import FLOOR, Board, BoardError, Draft
from ...boards.text import BLANK
from ...boards.writer import write_board
from ...console.audio import sound
from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import GREEN, LAVENDER, NAVY, PINK, SILVER, WHITE, YELLOW
from ...games.words import reword
from ...ui.grid import Grid
from ...ui.menu import Dialog, Item, Menu, Page, cycled, message
from ...ui.scene import Scene
from ...ui.words import sentence
from .importer.legends import Legend
from .importer.maze import Found, Reading, Unplayable
from .sketch_view import draw_symbol, symbol_names
from .thumbnail import Thumbnail

PICTURE, PICTURE_AT = (58, 63), (35, 44)
FIRST_ROW, ROWS = (66, 13, 56, 9), 7
MEANING_X = 86  # a row has its symbol to the left of this, and its meaning to the right
BUTTONS = (("REMARKS", (6, 78, 56, 11)), ("ACCEPT", (66, 78, 56, 11)))
REMARKS, ACCEPT = -2, -1
REMARK_LINES = 11
MOST_MARKED = 4000  # marking more cells than this would make a frame late


class Accepted(NamedTuple):
    text: str  # the maze in Pyxman's format
    remarks: list[str]
    legend: Legend
    suffix: str = ""  # for its name, if it is one of several


Keep = Callable[[list[Accepted]], Scene]  # shelves the mazes, and gives the next scene


def import_screen(back: Scene, mazes: Sequence[Found], keep: Keep) -> Scene:
    mazes = [maze.by_its_own_rows() for maze in mazes]
    return Import(back, mazes[0], keep) if len(mazes) == 1 else MazeChoice(back, mazes, keep)


def remarks_page(under: Scene, words: str, back: Scene, first: int = 0) -> Scene:
    """Any amount of words, a dialog at a time."""
    lines, end = text.wrap(words, 28, 999), first + REMARK_LINES
    more = Item("MORE", lambda: remarks_page(under, words, back, end))
    items = [more if end < len(lines) else Item("OK", lambda: back)]
    return Dialog(under, "REMARKS", items, lines[first:end], cancel=lambda: back)


class MazeChoice(Page):
    """A file's several mazes, one at a time."""

    def __init__(self, back: Scene, mazes: Sequence[Found], keep: Keep) -> None:
        super().__init__(back, f"{len(mazes)} MAZES")
        self.mazes, self.keep, self.index = mazes, keep, 0
        self._turn(0)
        items = [
            Item("MAZE", None, "This file holds several", lambda: f"{self.index + 1}", self._turn),
            Item("OPEN THIS ONE", self._open, "Check it, and keep it"),
            Item("KEEP ALL", partial(self._keep_all, 0, [], None), "Each goes on the shelf"),
        ]
        self.menu = Menu(self.console, items, top=77, width=96)

    def _turn(self, step: int) -> None:
        self.index = (self.index + step) % len(self.mazes)
        maze = self.mazes[self.index]
        self.picture = Thumbnail(maze.draft(maze.legend), 112, 60) if maze.legend else None

    def _open(self) -> Scene:
        maze = self.mazes[self.index]
        if not maze.legend:
            return message(self, "CANNOT OPEN", sentence(maze.answer))
        return Import(self, maze, self.keep, self.index + 1)

    def _keep_all(self, index: int, chosen: list[Accepted], legend: Legend | None) -> Scene:
        """Those that are in question are shown in turn, in the `legend` that was last accepted."""
        if index == len(self.mazes):
            return self.keep(chosen) if chosen else self._open()
        own, number = self.mazes[index], index + 1
        maze = _in_legend(own, legend) if legend else own
        go_on = partial(self._keep_all, number)
        if not maze.legend:
            words = f"Maze {number} is left out. {sentence(maze.answer)}"
            items = [Item("GO ON", partial(go_on, chosen, legend))]
            return Dialog(
                self, "CANNOT OPEN", items, text.wrap(words, 28, 11), cancel=self._stop(chosen)
            )
        if maze is own and isinstance(answer := maze.answer, Reading):
            one = Accepted(write_board(answer.board), answer.remarks[1:], maze.legend, f" {number}")
            return go_on([*chosen, one], legend)
        page = Import(self, maze, lambda one: go_on(chosen + one, one[0].legend), number)
        page.leave = self._stop(chosen)
        return page

    def _stop(self, chosen: list[Accepted]) -> Callable[[], Scene]:
        """To go back in the middle of KEEP ALL keeps those that have been accepted so far."""
        return lambda: self.keep(chosen) if chosen else self

    def draw(self) -> None:
        super().draw()
        if self.picture:
            self.picture.draw(text.MIDDLE, 43)


def _in_legend(maze: Found, legend: Legend) -> Found:
    """The maze under the meanings that another in its file was given, if any of them differ."""
    own = maze.legend
    if own and all(
        own.meaning(s) == legend.pairs[s] for s in legend.pairs.keys() & maze.grid.counts
    ):
        return maze
    other = replace(maze, given=legend)
    return other if other.legend else maze


class Import(Page):
    def __init__(self, back: Scene, found: Found, keep: Keep, number: int | None = None) -> None:
        """`number` is the maze's, among several."""
        self.suffix = f" {number}" if number else ""
        super().__init__(back, f"IMPORT{self.suffix}")
        assert found.legend
        self.found, self.legend, self.keep = found, found.legend, keep
        self.symbols = [symbol for symbol, _ in found.grid.counts.most_common()]
        self.places = cache(found.grid.find)
        self.names = symbol_names()
        self.grid = Grid(self.console, FIRST_ROW, ROWS, buttons=BUTTONS)
        self.grid.fill(len(self.symbols), ACCEPT)
        self.leave: Callable[[], Scene] = lambda: back
        self._read()

    def _read(self) -> None:
        self.maze: Board | Draft
        self.problem: BoardError | None = None
        try:
            self.maze, (_, *self.remarks), _ = self.found.read(self.legend)
        except BoardError as problem:
            self.maze, self.problem = self.found.draft(self.legend), problem
            self.remarks = [str(problem), *self.found.grid.remarks, *self.found.remarks]
        self.picture = Thumbnail(self.maze, *PICTURE)

    def update(self) -> Scene:
        if super().update() is not self:
            return self.leave()
        controls, grid = self.controls, self.grid
        tapped, chosen = grid.update(), Button.OK in controls.pressed
        if tapped is not None and controls.tap:
            # A first tap on a symbol only picks it out, so that one can see where it is.
            chosen = tapped < 0 or tapped == grid.index or controls.tap[0] >= MEANING_X
            grid.index = tapped
        if chosen:
            self.console.sound.play(sound.ACCEPT)
            return self._choose()
        if grid.index >= 0 and (step := controls.step(Button.LEFT, Button.RIGHT)):
            symbol = self.symbols[grid.index]
            self._change(symbol, cycled(list(self.names), self._meaning(symbol), step))
            self.console.sound.play(sound.MOVE)
        return self

    def _choose(self) -> Scene:
        if self.grid.index == REMARKS:
            words = " ".join(map(sentence, self.remarks)) or "There is nothing to remark on."
            return remarks_page(self, words, self)
        if self.grid.index != ACCEPT:
            symbol = self.symbols[self.grid.index]
            items = [Item(name, partial(self._change, symbol, m)) for m, name in self.names.items()]
            dialog = Dialog(self, "IT MEANS", items)
            dialog.menu.index = list(self.names).index(self._meaning(symbol))
            return dialog
        if self.problem and not isinstance(self.problem, Unplayable):  # it is not even a draft
            return message(self, "NOT YET", sentence(self.problem))
        return self.keep([Accepted(write_board(self.maze), self.remarks, self.legend, self.suffix)])

    def _meaning(self, symbol: str) -> str:
        meaning = self.legend.meaning(symbol)
        return meaning if meaning in self.names else FLOOR  # as a tunnel's mouth does

    def _change(self, symbol: str, meaning: str) -> Scene:
        if meaning != self._meaning(symbol):
            self.legend = self.legend.with_pairs({symbol: meaning})
            self._read()
        return self

    def draw(self) -> None:
        super().draw()
        if self.grid.index < 0:
            self.picture.draw(*PICTURE_AT, self.problem.cells[:MOST_MARKED] if self.problem else ())
        else:
            cells, ring = self.places(self.symbols[self.grid.index]), self.legend.ring
            lit = cells[:MOST_MARKED] if self.console.frames // 30 % 2 else []
            self.picture.draw(*PICTURE_AT, ((x + ring, y + ring) for x, y in lit), GREEN)
        for index in self.grid.shown:
            self._draw_row(index)
        self.grid.draw()
        self._draw_words()

    def _draw_row(self, index: int) -> None:
        symbol, lit = self.symbols[index], index == self.grid.index
        left, y, width, height = self.grid.box(index)
        if lit:
            pyxel.rect(left, y, width, height, NAVY)
            pyxel.text(left + width - 4, y + 2, ">", LAVENDER)
        if symbol == BLANK:
            pyxel.text(left + 1, y + 2, "gap", LAVENDER)
        elif symbol.isascii():
            # Names such as `Tile.Wall` and `TILE_DOT` differ only in their last word.
            word = symbol.replace("_", ".").rpartition(".")[2] if len(symbol) > 4 else symbol
            pyxel.text(left + 1, y + 2, (word or symbol)[:4], WHITE)
        else:  # the font lacks this symbol, so show the row and column where it first appears
            x, row = self.places(symbol)[0]
            pyxel.text(left, y + 2, f"{row + 1},{x + 1}"[:5], LAVENDER)
        meaning = self._meaning(symbol)
        draw_symbol(MEANING_X + 2, y + 4, meaning, sample=True)
        pyxel.text(MEANING_X + 8, y + 2, self.names[meaning], YELLOW if lit else SILVER)

    def _draw_words(self) -> None:
        if self.grid.index < 0:
            how = self.controls.wording("Arrows change", "The D-pad changes", "A tap changes")
            about = f"Is this your maze? {how} what a symbol means."
        else:
            symbol = self.symbols[self.grid.index]
            cells = self.places(symbol)
            x, y = cells[0]
            count = f"{len(cells)} cells, the first of them at" if len(cells) > 1 else "1 cell, at"
            about = f"{count} row {y + 1}, column {x + 1}"
            about = f"{symbol}: {about}" if symbol.isascii() and len(symbol) > 4 else about
        lines = [(line, LAVENDER) for line in text.wrap(about, 29, 2)]
        if self.problem:
            gist = reword(self.problem.gist) or sentence(self.problem)
            lines += [(line, PINK) for line in text.wrap(gist, 29, 3 - len(lines))]
        for row, (line, colour) in enumerate(lines):
            text.small_centred(93 + 7 * row, line, colour)
