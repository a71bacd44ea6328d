"""Remake the pictures of docs/learn.md from carts/tiny.py: python tools/tiny_pictures.py"""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pyxel
from doc_pictures import side_by_side
from PIL import Image
from tiny_rig import TinyRig, tiny_rig

from pyxman.making.rig import picture_of

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images" / "tiny"
Pictures = Iterator[Image.Image]


def screen(scale: int = 2) -> Image.Image:
    return picture_of(pyxel.screen, scale)


def put(rig: TinyRig, actor: Any, cell: tuple[int, int], way: tuple[int, int]) -> None:
    actor.cell, actor.way, (actor.x, actor.y) = cell, way, rig.tiny.centre(cell)


def phases(rig: TinyRig) -> Pictures:
    for phase, timer in ("title", 0), ("playing", 100), ("gulp", 0), ("cleared", 15):
        while (rig.game.phase, rig.game.timer) != (phase, timer):
            rig.let_bot_play()
        rig.draw()
        yield screen()


def cells(rig: TinyRig) -> Pictures:
    pyxel.cls(0)
    for (x, y), symbol in rig.tiny.SYMBOLS.items():
        pyxel.rect(8 * x, 8 * y, 7, 7, rig.tiny.NAVY if symbol == "#" else 5)
        pyxel.text(8 * x + 2, 8 * y + 1, symbol, rig.tiny.BLUE if symbol == "#" else 7)
    for number in range(0, rig.tiny.WIDTH, 2):
        pyxel.text(8 * number + 4 - 2 * len(str(number)), -7, str(number), rig.tiny.YELLOW)
    yield screen(3)
    rig.game.enter("playing")
    rig.draw()
    yield screen(3)


def sprites(rig: TinyRig) -> Pictures:
    yield picture_of(rig.tiny.SPRITE_BANK, 8).crop((0, 0, 89 * 8, 9 * 8))


def tiles(rig: TinyRig) -> Pictures:
    """All sixteen, though the maze does not use them all."""
    tiny = rig.tiny
    for number in range(16):
        tiny.SYMBOLS = {way: "#" for bit, way in enumerate(tiny.WAYS) if number >> bit & 1}
        column, row = tiny.wall_tile((0, 0))
        tile = pyxel.Image(10, 17)
        tile.rect(0, 0, 10, 10, 5)
        tile.blt(1, 1, tiny.WALL_BANK, 8 * column, 8 * row, 8, 8)
        tile.text(6 - 2 * len(str(column)), 11, str(column), tiny.YELLOW)
        yield picture_of(tile, 4)


def board(rig: TinyRig) -> Pictures:
    for frames in 0, 600:
        for _ in range(frames):
            rig.let_bot_play()
        yield picture_of(rig.tiny.BOARD_BANK, 3).crop((0, 0, 360, 360))


def steering(rig: TinyRig) -> Pictures:
    rig.start()
    for keys, frames in (
        ((), 5),
        ((pyxel.KEY_UP,), 19),
        ((pyxel.KEY_UP,), 19),
        ((pyxel.KEY_UP,), 16),
    ):
        rig.hold(*keys, frames=frames)
        yield screen(3).crop((12 * 3, 68 * 3, 76 * 3, 116 * 3))


def chase(rig: TinyRig, number: int, cell: tuple[int, int], leader: tuple[int, int]) -> Any:
    """Draw one ghost, with Space held. Inky has Blinky with him."""
    tiny, game = rig.tiny, rig.game
    game.new_life()
    game.enter("playing")
    first, ghost = game.ghosts[0], game.ghosts[number]
    put(rig, game.pac, (6, 9), tiny.RIGHT)
    put(rig, first, leader, tiny.DOWN)
    put(rig, ghost, cell, tiny.DOWN)
    ghost.target = ghost.aim(game.pac, leader, scatter=False)
    game.ghosts = [ghost]
    rig.held.add(pyxel.KEY_SPACE)
    rig.draw()
    rig.held.clear()
    if ghost.mind is tiny.inky:
        first.draw()
    return ghost


def targets(rig: TinyRig) -> Pictures:
    for number, cell in enumerate(((3, 5), (11, 3), (13, 3), (3, 8))):
        chase(rig, number, cell, leader=(3, 7))
        yield screen()


def inky(rig: TinyRig) -> Pictures:
    tiny = rig.tiny
    for leader in (4, 9), (3, 5):
        ghost, pac = chase(rig, 2, (11, 3), leader), rig.game.pac.cell
        front = tiny.ahead(pac, tiny.RIGHT, 3)
        lines = (leader, pac, tiny.RED), (pac, front, tiny.YELLOW), (front, ghost.target, tiny.RED)
        for start, end, colour in lines:
            (x1, y1), (x2, y2) = tiny.centre(start), tiny.centre(end)
            pyxel.line(x1, y1, x2, y2, colour)
        rig.game.pac.draw()
        yield screen(3)


def choice(rig: TinyRig) -> Pictures:
    tiny = rig.tiny
    ghost = chase(rig, 0, (7, 3), (7, 3))
    ghost.way = tiny.LEFT
    ghost.draw()
    best = ghost.choose_way()
    for way in tiny.LEFT, tiny.DOWN:
        there = tiny.ahead(ghost.cell, way)
        x, y = tiny.centre(there)
        pyxel.rect(x - 9, y - 3, 13, 7, 0)
        distance = math.dist(there, ghost.target)
        pyxel.text(x - 8, y - 2, f"{distance:.1f}", tiny.GREEN if way == best else tiny.WHITE)
    yield screen(3)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    makers: list[Callable[[TinyRig], Pictures]]
    makers = [cells, sprites, tiles, board, steering, targets, inky, choice, phases]
    for maker in makers:
        with tiny_rig() as rig:
            gap = 32 if maker is steering else 8
            side_by_side(list(maker(rig)), gap).save(FOLDER / f"{maker.__name__}.png")


if __name__ == "__main__":
    main()
