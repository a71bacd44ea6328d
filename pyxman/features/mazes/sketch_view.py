"""Draws a maze that is being edited, with its cursor and the cells at fault."""

from collections.abc import Sequence

import pyxel

from ...boards.board import DOOR, FLOOR, FRUIT, GHOST, HOUSE, PELLET, PLAYER, POWER, WALL, Draft
from ...console.video import sprites, text
from ...console.video.colours import BLUE, LAVENDER, NAVY, PEACH, PINK, PLUM, RED, SLATE, WHITE
from ...console.video.layout import MARGIN, Layout
from ...console.video.text import BAR
from ...console.video.walls import Walls
from ...directions import DX, DY, LEFT, Cell
from ...games.cart import cart
from ...games.words import reword
from ...rules.maze import USUAL_STARTS
from .importer.legends import WORDS

HAND = "+"  # the brush that scrolls
SCROLL_EDGE = 12  # the view scrolls when the cursor comes within this many pixels of its edge


class SketchView:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.layout = Layout(draft, editing=True)
        self.walls = Walls(draft, self.layout)
        self.layout.look_at(0, 0)

    def show(self, draft: Draft) -> None:
        if draft.rows != self.draft.rows:
            self.walls = Walls(draft, self.layout)
        self.draft = draft

    def drag(self, dx: int, dy: int) -> None:
        """Move the maze by so many pixels, as far as its edges allow."""
        layout = self.layout
        x, y = layout.view_width // 2 - layout.x, layout.view_height // 2 + BAR - layout.y
        layout.look_at(x - dx, y - dy)

    def reveal(self, cell: Cell) -> None:
        left, top, width, height = self.layout.box()
        x, y = self.layout.of_cell(*cell)
        self.drag(
            min(max(x, left + SCROLL_EDGE), left + width - SCROLL_EDGE) - x,
            min(max(y, top + SCROLL_EDGE), top + height - SCROLL_EDGE) - y,
        )

    def cell_at(self, x: int, y: int) -> Cell | None:
        cell = self.layout.cell_at(x, y)
        in_view = BAR <= y < BAR + self.layout.view_height and 0 <= x < self.layout.view_width
        return cell if in_view and self.draft.contains(cell) else None

    def draw(self, cursor: Cell, mirror: bool, faults: Sequence[Cell]) -> None:
        layout, draft = self.layout, self.draft
        self.walls.draw(BLUE, NAVY)
        pyxel.clip(0, BAR, layout.view_width, layout.view_height)
        first_x, first_y = (max(n, 0) for n in layout.cell_at(0, BAR))
        span = (layout.view_width + 2 * MARGIN) // layout.cell
        for y, row in enumerate(draft.rows[first_y : first_y + span], first_y):
            for x, symbol in enumerate(row[first_x : first_x + span], first_x):
                draw_symbol(*layout.of_cell(x, y), symbol)
        size = len(cart().cast)
        for place, cell in reversed(list(enumerate(draft.ghosts))):
            if place >= size and len(draft.ghosts) == USUAL_STARTS:  # nobody will start here
                sprites.eyes(*layout.of_cell(*cell), LEFT)
            else:
                sprites.ghost(*layout.of_cell(*cell), place % size, LEFT, 0)
        for start, symbol in ((draft.fruit, FRUIT), (draft.player, PLAYER)):
            if start:
                draw_symbol(*layout.of_cell(*start), symbol)
        for fault in faults[:400]:
            x, y = layout.of_cell(*fault)
            pyxel.rectb(x - 2, y - 2, 5, 5, RED)
        cursors = [(cursor, WHITE)]
        if mirror:
            cursors.insert(0, ((draft.width - 1 - cursor[0], cursor[1]), LAVENDER))
        for cell, colour in cursors:
            x, y = layout.of_cell(*cell)
            reach = layout.cell // 2 + 1
            pyxel.rectb(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1, colour)
        pyxel.clip()


def symbol_names() -> dict[str, str]:
    """The symbols that the player can choose from, each with a short name in the cart's words."""
    own, fruit = cart().words, cart().fruit
    names = {symbol: reword(word) for symbol, word in WORDS.items()}
    names[POWER] = own.get("power_pellet", names[POWER])
    if not fruit:
        del names[FRUIT]
    elif own:  # its theme is its own, so its fruit may be gems or keys
        names[FRUIT] = text.plain(fruit[0])
    return {symbol: name.rpartition(" ")[2][:7].upper() for symbol, name in names.items()}


def draw_symbol(x: int, y: int, symbol: str, sample: bool = False) -> None:
    """Walls, doors and floor are drawn elsewhere, except as a `sample` of a brush."""
    if symbol == PELLET:
        pyxel.pset(x, y, PEACH)
    elif symbol == POWER:
        sprites.item(x, y, sprites.POWER)
    elif symbol == HOUSE:
        reach = 2 if sample else 1
        pyxel.rect(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1, PLUM)
    elif symbol == PLAYER:
        sprites.pac(x, y, LEFT, 0)
    elif symbol == GHOST:
        sprites.ghost(x, y, 0, LEFT, 0)
    elif symbol == FRUIT:
        sprites.item(x, y, 0)
    elif symbol == HAND:
        for dx, dy in zip(DX, DY, strict=True):
            pyxel.line(x, y, x + 3 * dx, y + 3 * dy, WHITE)
            pyxel.line(x + 2 * dx - dy, y + 2 * dy - dx, x + 2 * dx + dy, y + 2 * dy + dx, WHITE)
    elif sample and symbol == WALL:
        pyxel.rect(x - 2, y - 2, 5, 5, NAVY)
        pyxel.rectb(x - 2, y - 2, 5, 5, BLUE)
    elif sample and symbol == DOOR:
        pyxel.rect(x - 2, y, 5, 1, PINK)
    elif sample and symbol == FLOOR:
        pyxel.rectb(x - 2, y - 2, 5, 5, SLATE)
