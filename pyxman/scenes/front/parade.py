"""The chase that runs under the logo."""

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import BLACK, NAVY, PEACH
from ...directions import LEFT, RIGHT

LAP_FRAMES = 600
TURN = 210  # when he reaches the power pellet


def draw_parade(y: int, frame: int, shaped: bool, crowned: bool) -> None:
    """The ghosts chase him to a power pellet, and he chases them back."""
    pyxel.rect(0, y - 6, text.SCREEN, 13, NAVY)
    pyxel.rect(0, y - 5, text.SCREEN, 11, BLACK)
    since, beat = (frame + 130) % LAP_FRAMES - TURN, frame // 8
    x = 116 - abs(since) * 2 // 3
    if since < 0:
        for dot in range(108, x, -8):
            pyxel.pset(dot, y, PEACH)
        sprites.item(116, y, sprites.POWER)
    for persona in range(4):
        behind = 20 + 10 * persona
        fleeing = 116 - behind - since * 2 // 5
        if since < 0:
            sprites.ghost(x - behind, y, persona, RIGHT, beat, shaped)
        elif fleeing < x - 2:
            sprites.frightened(fleeing, y, sprites.SCARED_SKIN, beat)
        else:
            sprites.eyes(fleeing + 6 * (fleeing - x + 2), y, RIGHT)
    sprites.pac(x, y, RIGHT if since < 0 else LEFT, frame // 4, crowned)
