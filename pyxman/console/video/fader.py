"""The fade between two screens, done by changing the palette."""

import pyxel

from ...cart_files import resource
from ...games.cart import PALETTE
from ...games.palette import parse_palette
from .colours import FADE_STEPS, faded

FADE_FRAMES = 2 * FADE_STEPS  # to fade out, and as many again to fade in


class Fader:
    def __init__(self) -> None:
        self.palette = parse_palette(resource(PALETTE))
        self.left = 0  # frames to go; the old picture darkens, and then the new one brightens
        self.darkness = -1

    @property
    def darkening(self) -> bool:
        return self.hidden_frames > 0

    @property
    def hidden_frames(self) -> int:
        """How much longer the old picture shows."""
        return max(self.left - FADE_FRAMES, 0)

    def fade_over(self) -> None:
        if not self.darkening:
            self.left = 2 * FADE_FRAMES

    def fade_in(self) -> None:
        self.left = FADE_FRAMES

    def advance(self) -> None:
        if self.left:
            self.left -= 1

    def draw(self) -> None:
        darkness = (FADE_FRAMES - abs(self.left - FADE_FRAMES) + 1) // 2
        if darkness != self.darkness:
            self.darkness = darkness
            for index, rgb in enumerate(faded(self.palette, darkness)):
                pyxel.colors[index] = rgb
