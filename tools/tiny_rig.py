"""Plays carts/tiny.py by keys, on the real Pyxel with no window: for its tests and pictures."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

import pyxel

from pyxman.main import init_headless

TINY = Path(__file__).resolve().parent.parent / "carts" / "tiny.py"


class TinyRig:
    """Runs the file as `pyxel run` does, but keeps the loop for itself."""

    def __init__(self, source: str, held: set[int]) -> None:
        self.tiny: Any = ModuleType("__main__")
        with patch("pyxel.init"), patch("pyxel.run") as run:
            exec(compile(source, TINY, "exec"), vars(self.tiny))
        self.update, self.draw = run.call_args.args
        self.game, self.held = self.tiny.game, held

    def hold(self, *keys: int, frames: int = 1) -> None:
        self.held.update(keys)
        for _ in range(frames):
            self.update()
        self.draw()
        self.held.clear()

    def start(self) -> None:
        """Press Enter, and wait for READY to end."""
        self.hold(pyxel.KEY_RETURN)
        while self.game.phase == "ready":
            self.hold()

    def let_bot_play(self) -> int:
        """Play one frame, and return the key that the bot held."""
        is_waiting = self.game.phase in ("title", "game over")
        key: int = pyxel.KEY_RETURN if is_waiting else self.tiny.KEYS[self._bots_way()][0]
        self.hold(key)
        return key

    def _bots_way(self) -> Any:
        """Toward the nearest pellet, by a route that keeps a cell clear of the ghosts."""
        tiny, pac = self.tiny, self.game.pac
        hunters = [g.cell for g in self.game.ghosts if g.fright < 30 and not g.is_eaten]
        danger = {*hunters, *(tiny.ahead(cell, way) for cell in hunters for way in tiny.WAYS)}
        first_ways: dict[Any, Any] = {pac.cell: None}
        for cell in (queue := [pac.cell]):
            if tiny.BOARD_BANK.pget(*tiny.centre(cell)):
                break
            for way in tiny.WAYS:
                there = tiny.ahead(cell, way)
                is_safe = there in tiny.SYMBOLS and there not in danger
                if is_safe and tiny.is_open(cell, way) and there not in first_ways:
                    first_ways[there] = first_ways[cell] or way
                    queue.append(there)
        way = first_ways[cell] or pac.way
        x, y = tiny.centre(pac.cell)
        to_centre = (x > pac.x) - (x < pac.x), (y > pac.y) - (y < pac.y)
        has_missed_the_turn = to_centre == tiny.OPPOSITE[pac.way] and not pac.can_go(way)
        return to_centre if has_missed_the_turn else way


@contextmanager
def tiny_rig(source: str | None = None, seed: int = 0) -> Iterator[TinyRig]:
    """A process has one Pyxel, so Tiny is lent blank banks, and the full game's are put back.

    Pyxel's own keys change only as real time passes, so they are answered here.
    """
    init_headless()
    banks: list[Any] = [pyxel.images, pyxel.sounds, pyxel.colors]
    kept = [list(bank) for bank in banks]
    pyxel.images[:] = [pyxel.Image(256, 256) for _ in pyxel.images]
    pyxel.sounds[:] = [pyxel.Sound() for _ in pyxel.sounds]
    random.seed(seed)
    held: set[int] = set()
    try:
        with patch.multiple(pyxel, btn=held.__contains__, btnp=held.__contains__):
            yield TinyRig(source or TINY.read_text(encoding="utf-8"), held)
    finally:
        pyxel.stop()
        pyxel.camera()
        for bank, contents in zip(banks, kept, strict=True):
            bank[:] = contents
