"""Lettering: our own bold capitals from the sprite sheet, and Pyxel's small font for the rest."""

import textwrap
from enum import Enum, auto
from functools import cache, lru_cache

import pyxel

from ...encoding import plain as plain
from .colours import BLACK, LAVENDER, ORANGE, SILVER, WHITE, YELLOW
from .sheet_parts import BIG_DIGITS, LETTERS, SHEET

SCREEN = 128
MIDDLE = SCREEN // 2
BAR = 7  # the height of a line of text along the top or the bottom
BOLD_HEIGHT = 6
BIG_WIDTH, BIG_HEIGHT = 8, 11  # the size of a big digit
SPACE = 3
CLEAR = 16  # outside the palette, so that a picture can hold black and be see-through too
# A bold letter's foot is a shade darker than its head.
FEET = {YELLOW: ORANGE, SILVER: LAVENDER}
# The sheet's letters end at the underscore, so each later sign borrows the nearest shape.
STAND_INS = str.maketrans("`{|}~", "'(I)-")


class Size(Enum):
    SMALL = auto()
    BOLD = auto()
    BIG = auto()  # digits only


def bold(x: int, y: int, words: str, colour: int, onto: pyxel.Image | None = None) -> None:
    image = _inked(onto, colour)
    for letter in words:
        u, v, width = _glyph(letter)
        image.blt(x, y, SHEET, u, v, width, BOLD_HEIGHT, BLACK)
        x += width + 1
    image.pal()


def bold_width(words: str) -> int:
    return sum(_glyph(letter)[2] + 1 for letter in words) - 1


def bold_centred(y: int, words: str, colour: int, x: int = MIDDLE) -> None:
    bold(x - bold_width(words) // 2, y, words, colour)


def initials_centred(y: int, words: str, colour: int, x: int = MIDDLE) -> None:
    """In bold, but with a stroke through each zero, since the font's own is just like its O."""
    x -= bold_width(words) // 2
    for letter in words:
        width = bold_width(letter)
        if letter == "0":
            pyxel.ellib(x, y, width, BOLD_HEIGHT, colour)
            pyxel.line(x + width - 1, y, x, y + BOLD_HEIGHT - 1, colour)
        else:
            bold(x, y, letter, colour)
        x += width + 1


def big_number(x: int, y: int, number: int, colour: int, onto: pyxel.Image | None = None) -> None:
    image = _inked(onto, colour)
    for place, digit in enumerate(str(number)):
        u, v = BIG_DIGITS.corner(int(digit))
        image.blt(x + place * (BIG_WIDTH + 1), y, SHEET, u, v, BIG_WIDTH, BIG_HEIGHT, BLACK)
    image.pal()


def big_width(number: int) -> int:
    return len(str(number)) * (BIG_WIDTH + 1) - 1


def big_centred(y: int, number: int, colour: int, x: int = MIDDLE) -> None:
    big_number(x - big_width(number) // 2, y, number, colour)


def small_width(words: str) -> int:
    return 4 * len(words) - 1


def small_centred(y: int, words: str, colour: int, x: int = MIDDLE) -> None:
    pyxel.text(x - small_width(words) // 2, y, words, colour)


def small_right(x: int, y: int, words: str, colour: int) -> None:
    pyxel.text(x - small_width(words), y, words, colour)


def outlined(x: int, y: int, words: str, colour: int, size: Size = Size.SMALL) -> None:
    """Centred on a point, kept on the screen, and readable over anything."""
    picture = _outlined(words, colour, size)
    width, height = picture.width, picture.height
    x = min(max(x - width // 2, 0), SCREEN - width)
    pyxel.blt(x, y - height // 2, picture, 0, 0, width, height, CLEAR)


def wrap(words: str, columns: int, lines: int) -> list[str]:
    return textwrap.wrap(plain(words), columns, max_lines=lines, placeholder="...")


def _inked(onto: pyxel.Image | None, colour: int) -> pyxel.Image:
    """The image, set to draw the sheet's lettering in this colour until its next `pal()`."""
    image = onto or pyxel.screen
    if colour != WHITE:
        image.pal(WHITE, colour)
        image.pal(SILVER, FEET.get(colour, colour))
    return image


@lru_cache(maxsize=64)
def _outlined(words: str, colour: int, size: Size) -> pyxel.Image:
    if size is Size.BIG:
        face = pyxel.Image(big_width(int(words)), BIG_HEIGHT)
        big_number(0, 0, int(words), colour, face)
    elif size is Size.BOLD:
        face = pyxel.Image(bold_width(words), BOLD_HEIGHT)
        bold(0, 0, words, colour, face)
    else:
        face = pyxel.Image(small_width(words), 6)
        face.text(0, 0, words, colour)
    whole = 0, 0, face.width, face.height
    picture = pyxel.Image(face.width + 2, face.height + 2)
    picture.cls(CLEAR)
    for shade in range(16):
        picture.pal(shade, BLACK)
    for place in range(9):
        picture.blt(place % 3, place // 3, face, *whole, BLACK)
    picture.pal()
    picture.blt(1, 1, face, *whole, BLACK)
    return picture


@cache
def _glyph(letter: str) -> tuple[int, int, int]:
    """A letter's place on the sheet. Its width is measured there, so a reskin may change it."""
    number = ord(letter.upper().translate(STAND_INS)) - ord(" ")
    row, column = divmod(number, LETTERS.frames)
    u, v = LETTERS.x + 8 * column, LETTERS.y + 8 * row
    sheet = pyxel.images[SHEET]
    inked = [x for x in range(8) for y in range(BOLD_HEIGHT) if sheet.pget(u + x, v + y)]
    return u, v, max(inked) + 1 if inked else SPACE
