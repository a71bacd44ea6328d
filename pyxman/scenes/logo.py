"""The top of the title screen: the logo, and the chase that runs under it."""

import pyxel

from ..console.video import sprites, text
from ..console.video.colours import BLACK, NAVY, YELLOW
from ..console.video.headline import ROOM, fitted, headline
from ..directions import LEFT, RIGHT
from ..games.cart import cart

PITCH, BOLD_PITCH = 15, 9
LAP_FRAMES = 600
EXTRA_FRAMES = 40  # added to a lap for each ghost after the fourth, so that all get off the screen
TURN = 210  # when he reaches the power pellet


def draw_logo(y: int) -> None:
    """The sheet's logo, or the title in large letters if that logo spells something else."""
    if cart().has_logo:
        sprites.logo(text.MIDDLE + 1, y)
        return
    lines = _lines(cart().title)
    pitch = PITCH if all(map(_can_be_large, lines)) else BOLD_PITCH
    for row, line in enumerate(lines):
        middle = y + pitch * row - pitch * (len(lines) - 1) // 2
        if pitch == PITCH:
            headline(middle, line)
        else:
            text.outlined(text.MIDDLE, middle, fitted(line, ROOM), YELLOW, text.Size.BOLD)


def _can_be_large(line: str) -> bool:
    return 2 * text.bold_width(line) <= ROOM


def _lines(title: str) -> list[str]:
    """The title as one or two lines if they can be large, or else as up to three."""
    words = text.plain(title).split()
    for count in range(len(words), 0, -1):
        lines = " ".join(words[:count]), " ".join(words[count:])
        if all(map(_can_be_large, lines)):
            return list(filter(None, lines))
    return text.wrap(title, 18, 3)


def draw_parade(y: int, frame: int, shaped: bool, crowned: bool) -> None:
    """The ghosts chase him to a power pellet, and he chases them back."""
    pyxel.rect(0, y - 6, text.SCREEN, 13, NAVY)
    pyxel.rect(0, y - 5, text.SCREEN, 11, BLACK)
    size = len(cart().cast)
    lap = LAP_FRAMES + EXTRA_FRAMES * max(size - 4, 0)
    since, beat = (frame + 130) % lap - TURN, frame // 8
    x = 116 - abs(since) * 2 // 3
    if since < 0:
        for dot in range(108, x, -8):
            sprites.pellet(dot, y)
        sprites.item(116, y, sprites.POWER)
    for persona in range(size):
        behind = 20 + 10 * persona
        fleeing = 116 - behind - since * 2 // 5
        if since < 0:
            sprites.ghost(x - behind, y, persona, RIGHT, beat, shaped)
        elif fleeing < x - 2:
            sprites.frightened(fleeing, y, beat)
        else:
            sprites.eyes(fleeing + 6 * (fleeing - x + 2), y, RIGHT)
    sprites.pac(x, y, RIGHT if since < 0 else LEFT, frame // 4, crowned)
