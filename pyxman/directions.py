"""The four directions, numbered in the order that breaks a ghost's ties.

`direction ^ 2` is the reverse. A set of directions, such as the keys held or a cell's exits,
is an integer with the bit `1 << direction` set for each.
"""

Cell = tuple[int, int]

UP, LEFT, DOWN, RIGHT = range(4)
DX = (0, -1, 0, 1)
DY = (-1, 0, 1, 0)
LETTERS = "ULDR"

# The members of each of the 16 sets, in tie order.
MEMBERS = tuple(tuple(d for d in range(4) if bits >> d & 1) for bits in range(16))


def keys_from_letters(letters: str) -> int:
    return sum(1 << LETTERS.index(letter) for letter in set(letters))


def letters_from_keys(keys: int) -> str:
    return "".join(LETTERS[d] for d in (LEFT, RIGHT, UP, DOWN) if keys >> d & 1)
