"""The maze editor. Every stroke is stored as it ends, so quitting loses nothing."""

from collections.abc import Callable

import pyxel

from ...boards.board import Draft
from ...boards.writer import write_board
from ...console.audio import sound
from ...console.controls import Button, Device
from ...console.video import sprites, text
from ...console.video.colours import BLACK, PINK, SILVER, SLATE, WHITE, YELLOW
from ...console.video.text import BAR
from ...directions import DX, DY, MEMBERS, Cell
from ...games.run import Run
from ...games.words import reword
from ...scenes.autosave import Autosave
from ...scenes.launch import chosen_setup, new_play
from ...scenes.play import Play
from ...ui.frames import FOOTER_Y
from ...ui.menu import Dialog, Item, message
from ...ui.scene import Scene
from ...ui.toolbar import Tool, Toolbar
from ...ui.words import on_or_off, sentence
from .entry import Entry, export
from .maze_file import MazeFile
from .sketch import Sketch
from .sketch_view import HAND, SketchView, draw_symbol, symbol_names

# The editor's tools use the same buttons as Practice's.
UNDO, REDO, TEST, NEXT_BRUSH = Button.REWIND, Button.STEP, Button.SLOW, Button.VISION
TOOLBAR = Toolbar(left=82, pitch=13, width=12, reach=BAR)  # the maze begins just under it
BRUSH_WIDTH, MENU_BUTTON = 8, (121, -8, 16, 8 + BAR)
HINT_FRAMES = 200
WAY_BACK = (42, -8, 86, 18)  # the words BACK TO EDITOR, and the button beside them


class Editor(Scene):
    def __init__(
        self,
        back: Scene,
        draft: Draft,
        title: str,
        on_rename: Callable[[str], object],
        entry: Entry | None = None,
    ) -> None:
        """Changes go to `entry`'s file, or to a new one. `on_rename` gets each new name."""
        super().__init__(back.console)
        self.back: Scene = back
        self.file = MazeFile(self.console, title, on_rename, entry)
        self.sketch, self.stored = Sketch(draft), draft
        self.view = SketchView(draft)
        self.brushes = [(name, symbol) for symbol, name in symbol_names().items()]
        if self.view.layout.scrolls:
            self.brushes.append(("SCROLL", HAND))
        self.brush = 0
        self.cursor = (2, 2)
        self.finger: Cell | None = None  # the cell last painted by a touch that is still down
        self.drag_from: tuple[int, int] | None = None  # where a finger that scrolls was last seen
        self.was_touching = False

    @property
    def symbol(self) -> str:
        """What the chosen brush paints."""
        return self.brushes[self.brush][1]

    @property
    def tools(self) -> list[Tool]:
        has_redo_key = self.controls.device is not Device.PAD  # a pad has it only in the menu
        return [
            Tool(UNDO, sprites.UNDO, WHITE if self.sketch.earlier else SLATE),
            Tool(REDO, sprites.REDO, WHITE if self.sketch.later else SLATE, has_redo_key),
            Tool(TEST, sprites.PLAY),
        ]

    def enter(self) -> None:
        self.console.sound.stop_music()

    def update(self) -> Scene:
        controls = self.controls
        self.file.follow_moves()
        if self.file.news:
            news, self.file.news = self.file.news, ""
            return message(self, "BOTH KEPT", news)
        pressed = controls.pressed | TOOLBAR.button_at(controls.tap, self.tools)
        if controls.tapped(*MENU_BUTTON):
            pressed |= Button.PAUSE
        # A pad's A and B paint and pick a brush, so they do not also redo and leave.
        if Button.OK in controls.held:
            pressed &= ~REDO
        if pressed & (Button.PAUSE if NEXT_BRUSH in pressed else Button.PAUSE | Button.BACK):
            return self._menu()
        if TEST in pressed:
            return self._test()
        if (pressed | controls.repeated) & (UNDO | Button.UNDO):
            self.console.sound.play(sound.MOVE if self.sketch.undo() else sound.CANCEL)
        elif REDO in pressed or Button.REDO in controls.repeated:
            self._redo()
        if NEXT_BRUSH in pressed:
            self._pick((self.brush + 1) % len(self.brushes))
        if controls.tap and controls.tapped(0, -8, BRUSH_WIDTH * len(self.brushes), 8 + BAR):
            self._pick(controls.tap[0] // BRUSH_WIDTH)
        self._move_pen()
        self._follow_finger()
        if not (Button.OK in controls.held or self.finger):
            self.store()
        self.view.show(self.sketch.shown)
        return self

    def interrupt(self) -> None:
        self.store()

    def store(self) -> None:
        self.sketch.lift()
        if self.sketch.draft != self.stored:
            self.stored = self.sketch.draft
            self.file.store(self.stored)

    def _pick(self, brush: int) -> None:
        self.store()
        self.brush = brush

    def _redo(self) -> Scene:
        self.console.sound.play(sound.MOVE if self.sketch.redo() else sound.CANCEL)
        return self

    def _move_pen(self) -> None:
        controls = self.controls
        for way in MEMBERS[controls.repeated & Button.ARROWS]:
            moved = self.cursor[0] + DX[way], self.cursor[1] + DY[way]
            self.cursor = moved if self.sketch.draft.contains(moved) else self.cursor
        if controls.repeated & (Button.ARROWS | Button.OK):
            self.view.reveal(self.cursor)
        if Button.OK in controls.held:
            self._paint(self.cursor)

    def _follow_finger(self) -> None:
        """The view never moves under a finger that paints, so a tap is one cell."""
        controls, touch = self.controls, self.controls.last
        landed, self.was_touching = not self.was_touching, touch.touching
        cell = self.view.cell_at(touch.x, touch.y)
        if not controls.anchor:
            self.finger = self.drag_from = None
        elif self.symbol == HAND:
            if self.drag_from:
                self.view.drag(touch.x - self.drag_from[0], touch.y - self.drag_from[1])
            self.drag_from = touch.x, touch.y
        elif cell and (landed or (self.finger and controls.dragged)):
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
        before = self.sketch.draft
        if self.symbol != HAND:
            self.sketch.paint(cell, self.symbol)
        if self.sketch.draft != before:
            self.console.sound.play(sound.MOVE)

    def _test(self) -> Scene:
        self.store()
        if not self.sketch.board:
            return message(self, "CANNOT PLAY", sentence(self.sketch.problem))
        run = Run(chosen_setup(self.console.options, board=self.sketch.board))
        return new_play(
            self, Autosave(self.console, run, enabled=False), self._test, kind=TrialPlay
        )

    def _menu(self) -> Scene:
        def flip(_step: int) -> None:
            self.sketch.mirror = not self.sketch.mirror

        self.store()
        items = [
            Item("DRAW", lambda: self),
            Item("MIRROR", None, "", lambda: on_or_off(self.sketch.mirror), flip),
            *([Item("REDO", self._redo)] if self.sketch.later else []),
            Item("TEST", self._test),
            Item("EXPORT", self._export),
            Item("DONE", self._done),
        ]
        return Dialog(self, "EDITOR", items, text.wrap(self.file.status, 28, 4))

    def _export(self) -> Scene:
        return export(self, self.file.title, write_board(self.sketch.board or self.sketch.draft))

    def _done(self) -> Scene:
        self.console.store.retry()
        if self.file.is_saved:
            return self.back
        items = [Item("EXPORT", self._export), Item("LEAVE", lambda: self.back)]
        return Dialog(self, "NOT SAVED", items, text.wrap(self.file.status, 28, 5), PINK)

    def draw(self) -> None:
        problem, symbol = self.sketch.problem, self.symbol
        self.view.draw(self.cursor, self.sketch.mirrors(symbol), problem.cells if problem else ())
        self._draw_bar()
        pyxel.rect(0, FOOTER_Y + 1, text.SCREEN, BAR, BLACK)
        pyxel.text(1, FOOTER_Y + 2, self.brushes[self.brush][0], YELLOW)
        text.small_right(127, FOOTER_Y + 2, *self._hint())

    def _draw_bar(self) -> None:
        pyxel.rect(0, 0, text.SCREEN, BAR, BLACK)
        for place, (_, symbol) in enumerate(self.brushes):
            draw_symbol(BRUSH_WIDTH * place + 4, 3, symbol, sample=True)
        for side in (0, BRUSH_WIDTH):
            pyxel.rect(BRUSH_WIDTH * self.brush + side, 0, 1, BAR, YELLOW)
        TOOLBAR.draw(self.controls, self.tools, sprites.MENU)

    def _hint(self) -> tuple[str, int]:
        """What is wrong, if anything is, or else how to draw. Several take turns."""
        label, problem = self.controls.label, self.sketch.problem
        faults = [reword(problem.gist)] if problem else []
        if not self.file.is_saved:
            faults.append("Not saved: see the menu")
        if faults:
            hints = faults
        elif self.controls.device is not Device.TOUCH:
            hints = [
                f"{label(Button.OK)}:PAINT {label(NEXT_BRUSH)}:BRUSH",
                f"{label(Button.PAUSE)}:MENU {label(TEST)}:TEST {label(UNDO)}:UNDO",
            ]
        elif self.symbol == HAND:
            hints = ["Drag to look around"]
        else:
            hints = ["Pick a brush, then draw"]
            if self.view.layout.scrolls:
                hints.append("The last brush scrolls")
        return hints[self.console.frames // HINT_FRAMES % len(hints)], PINK if faults else SILVER


class TrialPlay(Play):
    """A test game on the maze being edited. The TEST button goes back to the editor."""

    def update(self) -> Scene:
        controls = self.controls
        wants_out = TEST in controls.pressed or controls.asks_pause or controls.tapped(*WAY_BACK)
        return self.back if wants_out else super().update()

    def draw(self) -> None:
        super().draw()
        pyxel.rect(42, 0, 86, BAR, BLACK)
        text.small_right(103, 1, "BACK TO EDITOR", SILVER)
        Toolbar(left=106).draw(self.controls, [Tool(TEST, sprites.UNDO)], sprites.PAUSE)
