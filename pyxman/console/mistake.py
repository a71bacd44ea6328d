"""The screen that reports a mistake in resources/. It works without any of those files."""

import sys
from collections.abc import Callable

import pyxel

from ..cart_files import CartError
from . import host
from .video import text

PAPER, INK, ALARM = range(3)
COLOURS = (0x1D2B53, 0xFFF1E8, 0xFF77A8)


class Guard:
    def __init__(self) -> None:
        self.line = ""

    def report(self, mistake: CartError) -> None:
        self.line = str(mistake)
        print(self.line, file=sys.stderr)

    def run(self, update: Callable[[], None], draw: Callable[[], None]) -> None:
        pyxel.run(lambda: self._step(update, self._update), lambda: self._step(draw, self._draw))

    def _step(self, usual: Callable[[], None], instead: Callable[[], None]) -> None:
        if not self.line:
            try:
                return usual()
            except CartError as mistake:
                self.report(mistake)
        return instead()

    def _update(self) -> None:
        pyxel.stop()
        if pyxel.btnp(pyxel.KEY_ESCAPE) and not host.IN_BROWSER:
            pyxel.quit()

    def _draw(self) -> None:
        pyxel.camera()
        pyxel.clip()
        pyxel.pal()
        pyxel.dither(1)
        for index, rgb in enumerate(COLOURS):
            pyxel.colors[index] = rgb
        pyxel.cls(PAPER)
        pyxel.text(4, 6, "A MISTAKE IN resources/", ALARM)
        for row, line in enumerate(text.wrap(self.line, 30, 13)):
            pyxel.text(4, 20 + 7 * row, line, INK)
        pyxel.text(
            4,
            117,
            "Reload the page to go on." if host.IN_BROWSER else "Mend it, and start again.",
            ALARM,
        )
