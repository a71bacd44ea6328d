"""Large lettering, made from the bold capitals: twice the size, with the steps smoothed."""

from functools import lru_cache

import pyxel

from . import text
from .colours import BLACK, ORANGE, PLUM, RED, WHITE, YELLOW
from .sprite_frames import scale2x
from .text import BOLD_HEIGHT, CLEAR, MIDDLE, SCREEN, Size

HEIGHT = 2 * BOLD_HEIGHT
ROOM = SCREEN - 4
GOLD = (WHITE, *[YELLOW] * 6, *[ORANGE] * 5, RED, PLUM)  # row by row, and then its thickness


def headline(y: int, words: str) -> None:
    """Centred on a row. Words too wide for the screen are bold, on two lines if need be."""
    words = text.plain(words).strip()
    if 2 * text.bold_width(words) > ROOM:
        lines = [words] if text.bold_width(words) <= ROOM else text.wrap(words, 16, 2)
        for row, line in enumerate(lines):
            middle = y + 8 * row - 4 * (len(lines) - 1)
            text.outlined(MIDDLE, middle, fitted(line, ROOM), YELLOW, Size.BOLD)
    elif words:
        picture = _picture(words)
        width, height = picture.width, picture.height
        pyxel.blt(MIDDLE - width // 2, y - height // 2, picture, 0, 0, width, height, CLEAR)


def fitted(words: str, room: int) -> str:
    """As much of them as fits, in bold capitals."""
    words = text.plain(words)
    while text.bold_width(words) > room:
        words = words[:-1]
    return words


@lru_cache(maxsize=16)
def _picture(words: str) -> pyxel.Image:
    small = pyxel.Image(text.bold_width(words), BOLD_HEIGHT)
    text.bold(0, 0, words, WHITE, small)
    frame = [bytes(small.pget(x, y) for x in range(small.width)) for y in range(small.height)]
    inked = [(x, y) for y, row in enumerate(scale2x(frame), 1) for x, c in enumerate(row, 1) if c]
    picture = pyxel.Image(2 * small.width + 2, HEIGHT + 4)
    picture.cls(CLEAR)
    for x, y in inked:
        picture.rect(x - 1, y - 1, 3, 5, BLACK)
    for depth in (2, 1, 0):
        for x, y in inked:
            picture.pset(x, y + depth, GOLD[HEIGHT - 1 + depth] if depth else GOLD[y - 1])
    return picture
