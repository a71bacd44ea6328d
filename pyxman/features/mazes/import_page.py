"""The import screen: a file's maze as it would play, and a meaning to check for each symbol."""

from collections.abc import Callable

import pyxel

from ...boards.board import Board, BoardError, Draft
from ...boards.writer import write_board
from ...console.audio import sound
from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import GREEN, LAVENDER, NAVY, PINK, SILVER, WHITE, YELLOW
from ...ui.menu import Page, cycled, message
from ...ui.scene import Scene
from ...ui.words import sentence
from .importer.legends import MEANINGS, WORDS
from .importer.reader import Question, Unplayable
from .importer.symbols import BLANK
from .sketch_view import draw_symbol
from .thumbnail import Thumbnail

PICTURE, PICTURE_AT = (58, 74), (35, 50)
LEFT, TOP, WIDTH, PITCH, ROWS = 66, 13, 56, 9, 7
ACCEPT_Y, ACCEPT_HEIGHT = 78, 11
ACCEPT = -1  # a place for the cursor, after the last symbol
MOST_MARKED = 4000  # marking more cells than this would make a frame late


def draw_button(label: str, x: int, y: int, width: int, height: int, lit: bool) -> None:
    pyxel.rect(x, y, width, height, NAVY)
    pyxel.rectb(x, y, width, height, YELLOW if lit else NAVY)
    text.bold_centred(y + (height - 5) // 2, label, YELLOW if lit else WHITE, x + width // 2)


class Import(Page):
    def __init__(
        self, back: Scene, question: Question, keep: Callable[[str, list[str]], Scene]
    ) -> None:
        """`keep` gets the maze in Pyxman's format, with the remarks, and gives the next scene."""
        super().__init__(back, "IMPORT")
        self.found, self.legend, self.keep = question.found, question.legend, keep
        self.symbols = [symbol for symbol, _ in question.grid.counts.most_common()]
        self.index, self.first = ACCEPT, 0
        self._read()

    def _read(self) -> None:
        self.maze: Board | Draft
        self.problem: BoardError | None = None
        try:
            self.maze, self.remarks = self.found.read(self.legend)
        except BoardError as problem:
            self.maze, self.remarks, self.problem = self.found.draft(self.legend), [], problem
        self.picture = Thumbnail(self.maze, *PICTURE)

    def update(self) -> Scene:
        if (scene := super().update()) is not self:
            return scene
        controls = self.controls
        chosen, step = Button.OK in controls.pressed, controls.step(Button.LEFT, Button.RIGHT)
        if (move := controls.step(Button.UP, Button.DOWN)) and not chosen:
            self.index = (self.index + 1 + move) % (len(self.symbols) + 1) - 1
            if self.index != ACCEPT:
                self.first = min(max(self.first, self.index + 1 - ROWS), self.index)
            self.console.sound.play(sound.MOVE)
        if scroll := (Button.UP in controls.swiped) - (Button.DOWN in controls.swiped):
            self.first = max(min(self.first + scroll, len(self.symbols) - ROWS), 0)
        if controls.tapped(LEFT, ACCEPT_Y - 1, WIDTH, ACCEPT_HEIGHT + 4):
            self.index, chosen = ACCEPT, True
        elif controls.tap and controls.tapped(LEFT, TOP, WIDTH, PITCH * len(self._shown)):
            # A first tap only picks a symbol out, so that one can look without changing it.
            row = self.first + (controls.tap[1] - TOP) // PITCH
            on_meaning = controls.tap[0] >= LEFT + 20
            self.index, chosen = row, on_meaning or row == self.index
        if chosen and self.index == ACCEPT:
            # Not even a draft can be made.
            if self.problem and not isinstance(self.problem, Unplayable):
                return message(self, "NOT YET", sentence(self.problem))
            self.console.sound.play(sound.ACCEPT)
            return self.keep(write_board(self.maze), self.remarks)
        if self.index != ACCEPT and (chosen or step):
            self._change(self.symbols[self.index], step or 1)
        return self

    @property
    def _shown(self) -> range:
        return range(self.first, min(self.first + ROWS, len(self.symbols)))

    def _meaning(self, symbol: str) -> str:
        meaning = self.legend.meaning(symbol)
        return meaning if meaning in WORDS else MEANINGS["floor"]  # a tunnel's mouth shows as floor

    def _change(self, symbol: str, step: int) -> None:
        meaning = cycled(list(WORDS), self._meaning(symbol), step)
        self.legend = self.legend.with_pairs({symbol: meaning})
        self._read()
        self.console.sound.play(sound.MOVE)

    def draw(self) -> None:
        super().draw()
        if self.index == ACCEPT:
            self.picture.draw(*PICTURE_AT, self.problem.cells[:MOST_MARKED] if self.problem else ())
        else:
            cells, ring = self.found.grid.places[self.symbols[self.index]], self.legend.ring
            lit = cells[:MOST_MARKED] if self.console.frames // 30 % 2 else []
            self.picture.draw(*PICTURE_AT, ((x + ring, y + ring) for x, y in lit), GREEN)
        for index in self._shown:
            self._draw_row(index)
        if len(self.symbols) > ROWS:
            track = ROWS * PITCH
            top, thumb = (track * n // len(self.symbols) for n in (self.first, ROWS))
            pyxel.rect(LEFT + WIDTH, TOP + top, 1, max(thumb, 2), LAVENDER)
        draw_button("ACCEPT", LEFT, ACCEPT_Y, WIDTH, ACCEPT_HEIGHT, lit=self.index == ACCEPT)
        self._draw_words()

    def _draw_row(self, index: int) -> None:
        symbol, lit = self.symbols[index], index == self.index
        y = TOP + (index - self.first) * PITCH
        if lit:
            pyxel.rect(LEFT, y, WIDTH, PITCH, NAVY)
            pyxel.text(LEFT + WIDTH - 4, y + 2, ">", LAVENDER)
        if symbol == BLANK:
            pyxel.text(LEFT + 1, y + 2, "gap", LAVENDER)
        elif symbol.isascii():
            pyxel.text(LEFT + 1, y + 2, symbol[:4], WHITE)
        else:  # the font lacks this symbol, so show the row and column where it first appears
            x, row = self.found.grid.places[symbol][0]
            pyxel.text(LEFT, y + 2, f"{row + 1},{x + 1}"[:5], LAVENDER)
        meaning = self._meaning(symbol)
        draw_symbol(LEFT + 22, y + 4, meaning, sample=True)
        pyxel.text(LEFT + 28, y + 2, WORDS[meaning].upper(), YELLOW if lit else SILVER)

    def _draw_words(self) -> None:
        if self.index == ACCEPT:
            how = self.controls.wording("Arrows change", "The D-pad changes", "A tap changes")
            about = f"Is this your maze? {how} what a symbol means."
        else:
            symbol = self.symbols[self.index]
            cells = self.found.grid.places[symbol]
            x, y = cells[0]
            count = f"{len(cells)} cells, from" if len(cells) > 1 else "1 cell, at"
            about = f"{count} row {y + 1} column {x + 1}"
            about = f"{symbol}: {about}" if symbol.isascii() and len(symbol) > 4 else about
        lines = [(line, LAVENDER) for line in text.wrap(about, 29, 2)]
        if self.problem:
            gist = self.problem.gist or sentence(self.problem)
            lines += [(line, PINK) for line in text.wrap(gist, 29, 3 - len(lines))]
        for row, (line, colour) in enumerate(lines):
            text.small_centred(93 + 7 * row, line, colour)
