"""The four directions, numbered in the order that breaks a ghost's ties.

A set of directions, such as the keys held or a cell's exits, is an integer with the bit
`1 << direction` set for each.
"""

from enum import IntEnum

Cell = tuple[int, int]


class Direction(IntEnum):
    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3


UP, LEFT, DOWN, RIGHT = DIRECTIONS = tuple(Direction)
ACROSS = (LEFT, RIGHT)

# Index each of these by a direction.
DX = (0, -1, 0, 1)
DY = (-1, 0, 1, 0)
OPPOSITE = (DOWN, RIGHT, UP, LEFT)
CLOCKWISE = (RIGHT, UP, LEFT, DOWN)
LETTERS = "ULDR"

# A tick's keys are a byte: the four directions, the action button, and the place of any pick.
ARROWS, BUTTON, PICK_SHIFT = 0b1111, 0b10000, 5
KEY_LETTERS = LETTERS + "A"

# The directions in each of the 16 sets, in the order that breaks ties.
MEMBERS = tuple(tuple(way for way in DIRECTIONS if bits & 1 << way) for bits in range(16))


def keys_from_letters(letters: str) -> int:
    return sum(1 << KEY_LETTERS.index(letter) for letter in set(letters))


def letters_from_keys(keys: int) -> str:
    return "".join(letter for letter in "LRUDA" if keys & 1 << KEY_LETTERS.index(letter))
