"""The map of the sprite sheet, which is image bank 0. docs/art.md has a picture of it."""

from typing import NamedTuple

from .colours import BLUE, ORANGE, PINK, RED, SLATE
from .sprite_frames import Frame, blank, from_hex

SHEET = 0
SIDE = 256
LABEL_COLOUR = SLATE


class Part(NamedTuple):
    """A row of frames, each in the top left of its slot."""

    x: int
    y: int
    frames: int = 1
    width: int = 7
    height: int = 7
    pitch: int = 8

    def corner(self, frame: int = 0) -> tuple[int, int]:
        return self.x + frame * self.pitch, self.y


def big_part(x: int, y: int, frames: int = 1) -> Part:
    return Part(x, y, frames, 16, 16, 16)


# A short sheet keeps these in its top left corner, where the editor opens, next to HERO.
DRAWN_ENEMY, DRAWN_SCARED = Part(0, 8, 2), Part(0, 16, 2)
DRAWN_PELLET, DRAWN_POWER = Part(32, 16), Part(40, 16)

HERO, HERO_UP, HERO_DOWN = (Part(x, 0, 3) for x in (0, 24, 48))
RIVAL, DEATH, LIFE = Part(72, 0, 9), Part(144, 0, 11), Part(72, 24)
WORN_CROWN = Part(232, 0)
BIG_HEROES = (
    Part(128, 88, 3, 15, 15, 16),
    Part(128, 104, 3, 23, 23, 24),
    Part(160, 224, 3, 31, 31, 32),
)
ICON, EMBLEMS, TROPHIES = big_part(176, 88), big_part(0, 72, 7), big_part(208, 72, 3)
EMBLEM = EMBLEMS._replace(frames=1)  # the first shows the hero
LOGO = Part(0, 88, 1, 120, 32, 120)

# Each of the four enemies has three parts: looking up, down and right.
ENEMIES, SHAPES = (
    [[Part(48 * enemy + 16 * look, y, 2) for look in range(3)] for enemy in range(4)]
    for y in (8, 16)
)
BODY_COLOURS = (RED, PINK, BLUE, ORANGE)  # each is drawn in one, which the game swaps for its own
SCARED, RECOVERING, GREEN_SCARED = (Part(x, 8, 2) for x in (192, 208, 224))
EYES = Part(192, 16, 3)
BIG_ENEMY, BIG_SCARED, BIG_EYES = big_part(128, 56, 2), big_part(160, 56, 2), big_part(192, 56, 3)
EXTRA_ENEMIES = Part(0, 32, 9)  # for a feature, which derives them itself

ITEMS = Part(0, 24, 29)  # the fruit, the power pellet, a life, and then the menus' icons
FRUIT, POWER, PELLET = Part(0, 24, 8), Part(64, 24), Part(216, 16)
SPARK, SWEAT = Part(96, 32, 4), Part(128, 32)
LETTERS, BIG_DIGITS = Part(0, 40, 32, 8, 6), Part(0, 56, 10, 8, 11)  # the letters fill two rows
WALL_TILES = Part(0, 128, 2, 128, 32, 128)  # the first two sets; the rest lie below them

DERIVED = (
    *(HERO_UP, HERO_DOWN, RIVAL, DEATH, LIFE, *BIG_HEROES, ICON, EMBLEM),
    *(part for looks in ENEMIES + SHAPES for part in looks),
    *(SCARED, RECOVERING, GREEN_SCARED, EYES, BIG_ENEMY, BIG_SCARED, BIG_EYES),
    *(EXTRA_ENEMIES, POWER, PELLET),
)
# Labels lie in these parts. A frame there with only LABEL_COLOUR counts as empty.
LABELLED = (HERO_UP, HERO_DOWN, *ENEMIES[0][1:], SHAPES[1][0], LOGO)

STAMP = Part(240, 1, 1, 15, 5, 16)
AUTO = from_hex(
    [".5..5.5.555..5.", "5.5.5.5..5..5.5", "555.5.5..5..5.5", "5.5.5.5..5..5.5", "5.5..55..5...5."]
)


class Sheet:
    def __init__(self, pixels: bytearray | memoryview) -> None:
        self.pixels = pixels  # a byte for each, row by row

    def is_short(self) -> bool:
        """A full sheet is left alone, even where its maker left a frame empty on purpose."""
        if self.read(STAMP) == [AUTO]:
            return True
        # The stamp may have been rubbed out, but no full sheet would lack both of these.
        return not (self.drawn(SCARED) or self.drawn(POWER))

    def read(self, part: Part) -> list[Frame]:
        return [
            [bytes(self.pixels[at : at + part.width]) for at in _row_starts(part, number)]
            for number in range(part.frames)
        ]

    def drawn(self, part: Part) -> list[Frame]:
        """The frames that are not empty."""
        return [frame for frame in self.read(part) if any(map(any, frame))]

    def write(self, part: Part, frames: list[Frame]) -> None:
        """If there are too few frames, they repeat."""
        for number in range(part.frames):
            frame = frames[number % len(frames)]
            for at, row in zip(_row_starts(part, number), frame, strict=True):
                self.pixels[at : at + part.width] = row

    def fill(self, part: Part, derived: list[Frame]) -> list[Frame]:
        """Keep what the maker drew of this part, or else use `derived`. Return what it holds."""
        self.write(part, self.drawn(part) or derived)
        return self.read(part)

    def clear(self, part: Part) -> None:
        self.write(part, [blank(part.width, part.height)])


def _row_starts(part: Part, number: int) -> range:
    first = part.y * SIDE + part.x + number * part.pitch
    return range(first, first + part.height * SIDE, SIDE)
