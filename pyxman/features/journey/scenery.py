"""The scenery of the journey's screens: sky, clouds, and islands made of a world's walls."""

from collections.abc import Callable
from functools import cache

import pyxel

from ...console.video import sprites, tiles
from ...console.video.colours import (
    BLACK,
    BROWN,
    LAVENDER,
    NAVY,
    ORANGE,
    PEACH,
    PLUM,
    RED,
    SILVER,
    SLATE,
    WHITE,
    YELLOW,
)
from ...console.video.text import CLEAR, MIDDLE, SCREEN
from ...games.cart import World
from ...rng import Rng
from . import sheet
from .medals import JourneyProgress
from .rules import Icon

SLAB = 7  # the thickness of a wall
TWINKLE_TICKS = 16
BAND = 14  # one colour of the sky turns into the next over this many pixels
NIGHT = (BLACK, NAVY, PLUM)
DAWN = (*NIGHT, RED, ORANGE)
# What each colour becomes in a locked world.
MOONLIT = (0, 1, 5, 5, 5, 5, 13, 13, 5, 13, 13, 5, 5, 5, 13, 13)
_rng = Rng(1)
STARS = [(_rng.below(SCREEN), _rng.below(SCREEN)) for _ in range(44)]
# Each cloud's x and radius.
PUFFS = [(x + _rng.below(6), 5 + _rng.below(7)) for x in range(0, SCREEN, 16)]


def sky(colours: tuple[int, ...], horizon: int, ticks: int, drift: int = 0) -> None:
    """A starry sky, shaded from the first colour overhead to the last at the horizon."""
    pyxel.cls(colours[0])
    for number, colour in enumerate(colours[1:]):
        top = horizon - 2 * BAND * (len(colours) - 1 - number)
        for step in range(4):
            pyxel.dither((step + 1) / 4)
            pyxel.rect(0, top + step * BAND // 3, SCREEN, SCREEN, colour)
    for number, (x, y) in enumerate(STARS):
        x, y = (x - drift * (1 + number % 2) // 2) % SCREEN, y * (horizon - 2 * BAND) // SCREEN
        bright = (ticks // TWINKLE_TICKS + number) % 11 == 0
        pyxel.pset(x, y, WHITE if bright else (LAVENDER, SLATE, SILVER, LAVENDER)[number % 4])


def clouds(y: int, drift: int, colour: int, rim: int) -> None:
    """A bank of clouds, from about `y` to the foot of the screen."""
    for lift, shade in ((1, rim), (0, colour)):
        for x, radius in PUFFS:
            for lap in (-SCREEN, 0, SCREEN):
                pyxel.circ((x - drift) % SCREEN + lap, y + 8 - lift, radius, shade)
    pyxel.rect(0, y + 7, SCREEN, SCREEN, colour)


def rays(x: int, y: int, ticks: int, colour: int) -> None:
    for ray in range(0, 360, 30):
        a, b = ray + ticks / 5, ray + 14 + ticks / 5
        ends = [(x + 200 * pyxel.cos(angle), y + 200 * pyxel.sin(angle)) for angle in (a, b)]
        pyxel.tri(x, y, *ends[0], *ends[1], colour)
    pyxel.circ(x, y, 13, colour)


def slab(x: int, y: int, cells: int, world: World, ticks: int) -> None:
    """A stretch of a world's wall, with its top left corner here."""
    picture = _slab(cells, world, ticks // TWINKLE_TICKS % len(tiles.LOOKS))
    pyxel.blt(x - 4, y - 4, picture, 0, 0, picture.width, picture.height, BLACK)


def island(x: int, y: int, cells: int, world: World, ticks: int, lit: bool = True) -> None:
    """A slab on a floating rock. The point is the middle of its top."""
    rock = _rock(8 * cells - 1, world.tiles, lit)
    pyxel.blt(x - rock.width // 2, y + SLAB - 2, rock, 0, 0, rock.width, rock.height, CLEAR)
    if not lit:
        _use_moonlit_colours()
    slab(x - 4 * cells + 1, y, cells, world, ticks)
    pyxel.pal()


def emblem(x: int, y: int, world: World, lit: bool = True) -> None:
    _outline(x, y, lambda x, y: sprites.emblem(x, y, world.tiles))
    if not lit:
        _use_moonlit_colours()
    sprites.emblem(x, y, world.tiles)
    pyxel.pal()


def crown(x: int, y: int) -> None:
    _outline(x, y, sheet.big_crown)
    sheet.big_crown(x, y)


def medals(x: int, y: int, progress: JourneyProgress, world: int) -> None:
    """The medals that a world has won, small, in a row that is centred here."""
    for task in progress.tasks(world):
        if task.medal in progress.medals(world):
            pyxel.circ(x - 9 + 9 * task.medal, y, 4, BLACK)
            sheet.medal(x - 9 + 9 * task.medal, y, task, True)


def badge(x: int, y: int, icon: Icon | None, lit: bool = True) -> None:
    """A rule's icon on a disc."""
    pyxel.circ(x, y, 5, BLACK)
    pyxel.circb(x, y, 6, LAVENDER if lit else SLATE)
    if not lit:
        _use_moonlit_colours()
    sheet.icon(x, y, icon)
    pyxel.pal()


def moon(x: int, y: int) -> None:
    pyxel.circ(x, y, 4, PEACH)
    pyxel.circ(x + 2, y - 1, 3, BLACK)


def sun(x: int, y: int) -> None:
    pyxel.circ(x, y, 21, ORANGE)
    pyxel.circ(x, y, 19, YELLOW)


def places(count: int, gap: int) -> list[tuple[int, int]]:
    """An x and a row for each of so many big sprites, two a side, with a gap in the middle."""
    xs = (MIDDLE - gap - 26, MIDDLE - gap - 10, MIDDLE + gap + 10, MIDDLE + gap + 26)
    rows = [min(count - first, len(xs)) for first in range(0, count, len(xs))]
    return [(x, row) for row, n in enumerate(rows) for x in xs[int(n < 3) :][:n]]


def hop(ticks: int) -> int:
    """How high someone is who jumps for joy."""
    air = ticks % 48
    return max(air * (24 - air), 0) // 36


def burst(x: int, y: int, age: int, colour: int, reach: int = 16) -> None:
    """A ring of sparks, `age` ticks after it went off."""
    if 0 <= age < 32:
        radius = reach * (1 - (1 - age / 32) ** 3)
        pyxel.pal(WHITE, colour)
        for spoke, angle in enumerate(range(0, 360, 30)):
            far = radius * (1, 0.6)[spoke % 2]
            at = x + far * pyxel.cos(angle), y + far * pyxel.sin(angle) + age * age / 300
            sprites.spark(round(at[0]), round(at[1]), age // 12 + spoke % 2)
        pyxel.pal()


def _outline(x: int, y: int, sprite: Callable[[int, int], None]) -> None:
    """Draw a black outline, to part a sprite from the sky."""
    for colour in range(16):
        pyxel.pal(colour, BLACK)
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 0)):
        sprite(x + dx, y + dy)
    pyxel.pal()


def _use_moonlit_colours() -> None:
    for colour, shade in enumerate(MOONLIT):
        pyxel.pal(colour, shade)


@cache
def _slab(cells: int, world: World, beat: int) -> pyxel.Image:
    tile_image, picture = tiles.new_tile_image(), pyxel.Image(8 * cells + 8, 16)
    tiles.fill_tile_image(tile_image, world.tiles, beat)
    if world.tiles == tiles.PLAIN:
        picture.pal(tiles.EDGE, world.edge)
        picture.pal(tiles.FILL, world.fill)
    for x in range(cells + 1):
        sides = (x > 0) + 2 * (x < cells)
        for y, corners in enumerate((4 * sides, sides)):
            u, v = tiles.varied_tile(corners, x, y)
            picture.blt(8 * x, 8 * y, tile_image, 8 * u, 8 * v, 8, 8)
    return picture


@cache
def _rock(width: int, seed: int, lit: bool) -> pyxel.Image:
    """Boulders in courses that narrow downward, each lit from the top left."""
    rng, courses = Rng(seed, width), 2 + width // 50
    picture = pyxel.Image(width, 4 * courses + 6)
    picture.cls(CLEAR)
    for course in reversed(range(courses + 1)):
        reach = (width // 2 - 4) * (courses + 1 - course) // (courses + 1)
        light, dark = (BROWN, PLUM) if lit else (SLATE, NAVY)
        count = reach // 3 + 1
        for number in range(count + 1):
            x, y = width // 2 - reach + 2 * reach * number // count, 4 * course - rng.below(3) + 1
            picture.circ(x, y + 1, 3, BLACK)
            picture.circ(x, y, 3, dark)
            picture.circ(x - 1, y - 1, 2, light)
    return picture
