"""Lettering: our own bold capitals from the sprite sheet, and Pyxel's small font for the rest."""

import textwrap
import unicodedata
from functools import cache

import pyxel

from .colours import BLACK, LAVENDER, ORANGE, SILVER, WHITE, YELLOW
from .sprites import FONT_V, SHEET

SCREEN = 128
MIDDLE = SCREEN // 2
BAR = 7  # the height of a line of text along the top or the bottom
BOLD_HEIGHT = 6
SPACE = 3
# A bold letter's foot is a shade darker than its head.
FEET = {YELLOW: ORANGE, SILVER: LAVENDER}


def bold(x: int, y: int, words: str, colour: int, onto: pyxel.Image | None = None) -> None:
    image = onto or pyxel.screen
    if colour != WHITE:
        image.pal(WHITE, colour)
        image.pal(SILVER, FEET.get(colour, colour))
    for letter in words:
        u, v, width = _glyph(letter)
        image.blt(x, y, SHEET, u, v, width, BOLD_HEIGHT, BLACK)
        x += width + 1
    image.pal()


def bold_width(words: str) -> int:
    return sum(_glyph(letter)[2] + 1 for letter in words) - 1


def bold_centred(y: int, words: str, colour: int, x: int = MIDDLE) -> None:
    bold(x - bold_width(words) // 2, y, words, colour)


def small_width(words: str) -> int:
    return 4 * len(words) - 1


def small_centred(y: int, words: str, colour: int, x: int = MIDDLE) -> None:
    pyxel.text(x - small_width(words) // 2, y, words, colour)


def small_right(x: int, y: int, words: str, colour: int) -> None:
    pyxel.text(x - small_width(words), y, words, colour)


def outlined(x: int, y: int, words: str, colour: int) -> None:
    """Centred on a point, kept on the screen, and readable over anything."""
    x = min(max(x - small_width(words) // 2, 1), SCREEN - 1 - small_width(words))
    pyxel.rect(x - 1, y - 3, small_width(words) + 2, 7, BLACK)
    pyxel.text(x, y - 2, words, colour)


def plain(words: str) -> str:
    """Someone's own text in the letters that the fonts have: accents go, the rest becomes ?."""
    letters = (c for c in unicodedata.normalize("NFKD", words) if not unicodedata.combining(c))
    return "".join(c if " " <= c <= "~" else "?" for c in letters)


def wrap(words: str, columns: int, lines: int) -> list[str]:
    return textwrap.wrap(plain(words), columns, max_lines=lines, placeholder="...")


@cache
def _glyph(letter: str) -> tuple[int, int, int]:
    """A letter's place on the sheet. Its width is measured there, so a reskin may change it."""
    number = ord(letter.upper()) - ord(" ")
    u, v = number % 32 * 8, FONT_V + number // 32 * 8
    sheet = pyxel.images[SHEET]
    inked = [x for x in range(8) for y in range(BOLD_HEIGHT) if sheet.pget(u + x, v + y)]
    return u, v, max(inked) + 1 if inked else SPACE
