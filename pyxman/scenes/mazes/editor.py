"""The maze editor. Every stroke is stored as it ends, so quitting loses nothing."""

from collections.abc import Callable, Sequence

import pyxel

from ...boards.board import Board, BoardError
from ...boards.check import settle
from ...boards.legends import MEANINGS
from ...boards.sketch import Sketch
from ...boards.writer import write_board, write_grid
from ...console import host
from ...console.audio import sound
from ...console.controls import Button, Device
from ...console.video import sprites, text
from ...console.video.colours import BLACK, LAVENDER, PINK, SILVER, YELLOW
from ...console.video.hud import PAUSE_BUTTON
from ...console.video.sketch_view import SketchView, draw_symbol
from ...console.video.text import BAR
from ...directions import DX, DY, MEMBERS, Cell
from ...games.run import Run
from ...ui.frames import FOOTER_Y
from ...ui.menu import Dialog, Item, message
from ...ui.scene import Scene
from ...ui.toolbar import Tool, button_at, draw_tools
from ..play.play import Play
from ..play.start import setup_for

BRUSHES = tuple(MEANINGS.items())
UNDO, TEST, NEXT_BRUSH = (
    Button.REWIND,
    Button.SLOW,
    Button.VISION,
)  # the same keys as Practice's tools
TOOLS = (Tool(UNDO, sprites.UNDO), Tool(TEST, sprites.PLAY))
TOOLS_X = 86
BRUSH_WIDTH = 9


class Editor(Scene):
    def __init__(
        self,
        back: Scene,
        rows: Sequence[str],
        named: Callable[[str], None],
        name: str = "",
        title: str = "drawing",
    ) -> None:
        """With no `name`, a file is made from `title` at the first change, and `named` is told."""
        super().__init__(back.console)
        self.back, self.named, self.name, self.title = back, named, name, title
        self.sketch = Sketch(rows)
        self.stored = self.sketch.grid
        self.view = SketchView(self.sketch.grid)
        self.cursor = (2, 2)
        self.brush = 0
        self.pen_down = False  # a press of Button.OK that began here, not in the menu that led here
        self.finger: Cell | None = None  # the cell last painted by a touch that is still down
        self.board: Board | None = None
        self._check()

    def enter(self) -> None:
        self.console.sound.hush()
        self.pen_down = False

    def update(self) -> Scene:
        controls = self.controls
        pressed = controls.pressed | button_at(controls.tap, TOOLS_X, TOOLS)
        on_pad = controls.device is Device.PAD  # where B picks a brush instead
        if pressed & (Button.PAUSE if on_pad else Button.PAUSE | Button.BACK) or controls.tapped(
            118, -8, 18, 8 + BAR
        ):
            self.store()
            return self._menu()
        if pressed & TEST:
            return self._test()
        if (pressed | controls.repeated) & UNDO:
            self.sketch.undo()
            self.console.sound.play(sound.CANCEL)
        if pressed & NEXT_BRUSH:
            self.brush = (self.brush + 1) % len(BRUSHES)
        if controls.tap and controls.tapped(0, -8, BRUSH_WIDTH * len(BRUSHES), 8 + BAR):
            self.brush = controls.tap[0] // BRUSH_WIDTH
        self._move_pen()
        self._follow_finger()
        self.view.show(self.sketch.grid, self.cursor)
        if not (self.pen_down or self.finger):
            self.store()
        return self

    def _move_pen(self) -> None:
        controls, grid = self.controls, self.sketch.grid
        for way in MEMBERS[controls.repeated & Button.ARROWS]:
            moved = self.cursor[0] + DX[way], self.cursor[1] + DY[way]
            self.cursor = moved if grid.contains(moved) else self.cursor
        self.pen_down = bool(
            controls.pressed & Button.OK or (self.pen_down and controls.held & Button.OK)
        )
        if self.pen_down:
            self._paint(self.cursor)

    def _follow_finger(self) -> None:
        controls, touch = self.controls, self.controls.last
        cell = self.view.cell_at(touch.x, touch.y)
        if not (controls.anchor and cell):
            self.finger = None
            return
        # Join this cell to the last, so that a quick stroke leaves no gaps.
        x, y = self.finger or cell
        self._paint((x, y))
        while (x, y) != cell:
            if abs(cell[0] - x) > abs(cell[1] - y):
                x += 1 if cell[0] > x else -1
            else:
                y += 1 if cell[1] > y else -1
            self._paint((x, y))
        self.finger = self.cursor = cell

    def _paint(self, cell: Cell) -> None:
        before = self.sketch.grid
        self.sketch.paint(cell, BRUSHES[self.brush][1])
        if self.sketch.grid is not before:
            self.console.sound.play(sound.MOVE)

    def store(self, even_unchanged: bool = False) -> None:
        self.sketch.lift()
        if even_unchanged or self.sketch.grid is not self.stored:
            self.stored = self.sketch.grid
            drawing = write_grid(self.stored.rows)
            if self.name:
                self.console.shelf.write(self.name, drawing)
            else:
                self.name = self.console.shelf.add(self.title, drawing, reuse=False)
                self.named(self.name)
            self._check()

    def interrupt(self) -> None:
        self.store()

    def _check(self) -> None:
        try:
            self.board, self.problem = settle(self.stored, []), BoardError("")
        except BoardError as problem:
            self.board, self.problem = None, problem

    def _test(self) -> Scene:
        self.store()
        if not self.board:
            return message(self, "CANNOT PLAY", str(self.problem))
        return Trial(
            self, Run(setup_for(self.console.options, board=self.board)), self._test, recorded=False
        )

    def _menu(self) -> Scene:
        def flip(_step: int) -> None:
            self.sketch.mirror = not self.sketch.mirror

        items = [
            Item("DRAW", lambda: self),
            Item("MIRROR", None, "", lambda: "ON" if self.sketch.mirror else "OFF", flip),
            Item("TEST", self._test),
            Item("EXPORT", self._export),
            Item("DONE", lambda: self.back),
        ]
        lines = text.wrap(str(self.problem) or "All your work is kept.", 26, 4)
        return Dialog(self, "EDITOR", items, lines)

    def _export(self) -> Scene:
        maze = write_board(self.board) if self.board else write_grid(self.stored.rows)
        try:
            return message(self, "EXPORTED", host.export(self.name[:-4] or self.title, maze))
        except OSError as problem:
            return message(self, "CANNOT EXPORT", str(problem))

    def draw(self) -> None:
        self.view.draw(self.cursor, self.sketch.mirror, self.problem.cells)
        for place, (_, symbol) in enumerate(BRUSHES):
            x = BRUSH_WIDTH * place + 4
            draw_symbol(x, 3, symbol, sample=True)
            if place == self.brush:
                pyxel.rect(x - 4, 0, 1, BAR, YELLOW)
                pyxel.rect(x + 4, 0, 1, BAR, YELLOW)
        draw_tools(self.controls, TOOLS_X, TOOLS, sprites.MENU)

        label, y = self.controls.label, FOOTER_Y + 2
        pyxel.rect(0, y - 1, text.SCREEN, BAR, BLACK)
        pyxel.text(1, y, BRUSHES[self.brush][0].upper(), YELLOW)
        if not self.board and self.console.frames // 128 % 2:
            text.small_right(127, y, _gist(str(self.problem)), PINK)
        elif self.controls.device is Device.TOUCH:
            text.small_right(127, y, "Pick a brush, then draw", LAVENDER)
        elif self.console.frames // 256 % 2:
            text.small_right(
                127, y, f"{label(Button.PAUSE)}:MENU {label(TEST)}:TEST {label(UNDO)}:UNDO", SILVER
            )
        else:
            text.small_right(127, y, f"{label(Button.OK)}:PAINT {label(NEXT_BRUSH)}:BRUSH", SILVER)


class Trial(Play):
    """A test game, which the key that began it ends."""

    def update(self) -> Scene:
        controls = self.controls
        wants_out = controls.pressed & (TEST | Button.PAUSE) or controls.tapped(*PAUSE_BUTTON)
        return self.back if wants_out else super().update()

    def draw(self) -> None:
        super().draw()
        pyxel.rect(42, 0, 86, BAR, BLACK)
        text.small_right(103, 1, "BACK TO EDITOR", SILVER)
        draw_tools(self.controls, 106, [Tool(TEST, sprites.UNDO)], sprites.PAUSE)


def _gist(problem: str) -> str:
    """A problem in a few words; its cells are marked, and the menu has all of it."""
    for clue, words in (
        ("reached", "Marked cells are cut off"),
        ("no pellets", "It needs a pellet"),
        ("walled in", "The player is walled in"),
    ):
        if clue in problem:
            return words
    return "See the marked cell"
