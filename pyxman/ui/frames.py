"""What menus are drawn with: the drifting maze behind them, panels, headings and footers."""

from functools import cache

import pyxel

from ..console.console import Console
from ..console.controls import Button, Controls
from ..console.video import text
from ..console.video.colours import BLACK, BLUE, DIMMED, LAVENDER, NAVY, SILVER, WHITE, YELLOW
from ..console.video.sheet_parts import SHEET
from ..console.video.text import BAR, SCREEN
from ..console.video.tiles import plain_tile

FOOTER_Y = SCREEN - 8
BACK_BUTTON, OK_BUTTON = (-8, FOOTER_Y - 3, 60, 20), (76, FOOTER_Y - 3, 60, 20)
# This maze repeats without a seam, across and down.
WALLPAPER = (
    "###.#.###.#.",
    "#...#..#..#.",
    "#.####.#.##.",
    "............",
    "##.#.####.#.",
    "...#....#...",
    "#.#####.#.##",
    "#...........",
    "#.###.#####.",
    "....#...#...",
    "###.###.#.#.",
    "..........#.",
)


def backdrop(console: Console) -> None:
    drift = 0 if console.options.calm else console.frames // 4 % (8 * len(WALLPAPER))
    pyxel.pal(NAVY, BLACK)
    pyxel.pal(BLUE, NAVY)
    pyxel.bltm(0, 0, _wallpaper(), drift, drift, SCREEN, SCREEN)
    pyxel.pal()


def dim(keep_scores: bool) -> None:
    """Push what is on the screen into the background, by swapping each pixel for a dark one."""
    top = BAR if keep_scores else 0
    pixels = memoryview(pyxel.screen.data_ptr()).cast("B")[top * SCREEN :]
    pixels[:] = bytes(pixels).translate(DIMMED)


def panel(x: int, y: int, width: int, height: int, colour: int = BLUE) -> None:
    """A black box in a rounded frame, like a piece of the maze."""
    pyxel.rect(x - 1, y - 1, width + 2, height + 2, BLACK)
    pyxel.rectb(x + 1, y + 1, width - 2, height - 2, NAVY)
    pyxel.rectb(x, y, width, height, colour)
    for corner_x, dx in ((x, 1), (x + width - 1, -1)):
        for corner_y, dy in ((y, 1), (y + height - 1, -1)):
            pyxel.pset(corner_x, corner_y, BLACK)
            pyxel.pset(corner_x + dx, corner_y + dy, colour)


def heading(y: int, words: str, colour: int = YELLOW) -> None:
    """A title set into the top edge of a panel whose top is at `y`."""
    width = text.bold_width(words) + 8
    pyxel.rect(text.MIDDLE - width // 2, y - 4, width, 9, BLACK)
    text.bold_centred(y - 2, words, colour)


def page(title: str) -> None:
    """The panel of a full screen, with room under it for a footer."""
    panel(2, 6, 124, 110)
    heading(6, title)


def footer(controls: Controls, back: str = "BACK", ok: str = "") -> None:
    """How to leave, on the left, and how to go on, on the right. Both can be tapped."""
    pyxel.rect(0, FOOTER_Y - 2, SCREEN, 10, BLACK)
    if back:
        button(3, FOOTER_Y, controls.label(Button.BACK) or "<", back)
    if ok:
        key = controls.label(Button.OK) or ">"
        button(SCREEN - 3 - text.small_width(f"{key} {ok}"), FOOTER_Y, key, ok)


def button(x: int, y: int, key: str, words: str) -> None:
    pyxel.rect(x - 1, y - 1, text.small_width(key) + 2, 7, LAVENDER)
    pyxel.text(x, y, key, WHITE)
    pyxel.text(x + 4 * len(key) + 3, y, words, SILVER)


def tag(key: str, words: str) -> None:
    """A key and what it does, on the bottom wall of a maze, where it hides nobody."""
    width = text.small_width(f"{key} {words}")
    x = text.MIDDLE - width // 2
    pyxel.rect(x - 4, FOOTER_Y, width + 7, SCREEN - FOOTER_Y, BLACK)
    button(x, FOOTER_Y + 2, key, words)


def wants_back(controls: Controls) -> bool:
    return bool(controls.pressed & Button.BACK) or controls.tapped(*BACK_BUTTON)


def wants_ok(controls: Controls) -> bool:
    return bool(controls.pressed & Button.OK) or controls.tapped(*OK_BUTTON)


@cache
def _wallpaper() -> pyxel.Tilemap:
    side = len(WALLPAPER)
    tilemap = pyxel.Tilemap(side + 17, side + 17, SHEET)
    for y in range(tilemap.height):
        for x in range(tilemap.width):
            corners = (WALLPAPER[(y + n // 2) % side][(x + n % 2) % side] for n in range(4))
            tile = sum(1 << n for n, symbol in enumerate(corners) if symbol == "#")
            tilemap.pset(x, y, plain_tile(tile))
    return tilemap
