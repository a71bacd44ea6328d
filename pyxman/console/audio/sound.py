"""The number of each sound and tune in the resource file."""

from typing import NamedTuple


class Effect(NamedTuple):
    number: int | str  # or the notes of a sound that is not in the file, such as a mod's
    rank: int = 1  # while it plays, an effect of lower rank cannot take its channel


# Rank 0 is for sounds that come many times a second. They never interrupt a tune.
MUNCHES = (Effect(0, 0), Effect(1, 0))
MOVE, ACCEPT, CANCEL = Effect(8, 0), Effect(9, 0), Effect(10, 0)

NEAR_MISS = Effect(15)
POWER = Effect(2, 2)
FRUIT = Effect(4, 2)
HURRY = Effect(14, 2)  # Blinky speeds up
GHOST = Effect(3, 3)
TICK = Effect(19, 3)  # a tally counts up, or a clock counts down
MEDAL = Effect(20, 4)
HIGH_SCORE = Effect(13, 4)
EXTRA_LIFE = Effect(5, 4)
DEATH = Effect(6, 5)
CLEAR = Effect(7, 5)
GAME_OVER = Effect(12, 5)
WIN = Effect(
    "g2c3e3g3g3rg#2c3d#3g#3g#3ra#2d3f3a#3a#3a#3c4c4c4c4c4c4|p|6|" + "n" * 19 + "vvvvf|9", 6
)


class Drone(NamedTuple):
    """A sound that loops, in place of a tune's melody if there is one."""

    number: int
    semitones: int = 0
    tempo: int = 100  # percent


# From a full maze to an empty one.
SIRENS = tuple(Drone(16, 3 * step, tempo) for step, tempo in enumerate((100, 114, 133, 160, 200)))
FRIGHT, EYES = Drone(17), Drone(18)

# The tunes of games are named in cart.toml.
START_TUNE, TITLE_TUNE = 0, 1
