"""Large lettering, made from the bold capitals: twice the size, with the steps smoothed."""

from functools import lru_cache

import pyxel

from . import text
from .colours import BLACK, ORANGE, PLUM, RED, WHITE, YELLOW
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
    small = pyxel.Image(text.bold_width(words) + 2, BOLD_HEIGHT + 2)
    text.bold(1, 1, words, WHITE, small)
    inked = []
    for y in range(HEIGHT):
        for x in range(2 * small.width - 4):
            u, v = x // 2 + 1, y // 2 + 1
            du, dv = (1 if x % 2 else -1), (1 if y % 2 else -1)
            beside, over = bool(small.pget(u + du, v)), bool(small.pget(u, v + dv))
            behind, under = bool(small.pget(u - du, v)), bool(small.pget(u, v - dv))
            on_a_step = beside == over != behind == under  # the Scale2x rule
            if beside if on_a_step else small.pget(u, v):
                inked.append((x + 1, y + 1))
    picture = pyxel.Image(2 * small.width - 2, HEIGHT + 4)
    picture.cls(CLEAR)
    for x, y in inked:
        picture.rect(x - 1, y - 1, 3, 5, BLACK)
    for depth in (2, 1, 0):
        for x, y in inked:
            picture.pset(x, y + depth, GOLD[HEIGHT - 1 + depth] if depth else GOLD[y - 1])
    return picture
