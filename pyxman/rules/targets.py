"""The four ghosts' personalities.

No ghost plans a route. At each junction it takes the exit whose next cell is nearest, in a straight
line, to its target. It never turns back. All that tells the four apart is how they pick that
target. For a few seconds now and then they "scatter", and each aims at its own corner instead.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..directions import DX, DY, OPPOSITE, UP, Cell, Direction

BLINKY, PINKY, INKY, CLYDE = range(4)  # each ghost's place in the cast


class View(NamedTuple):
    """All that a ghost knows as it picks its target. A way is "L", "R", "U" or "D"."""

    cell: Cell  # the cell whose exit it is choosing
    heading: str  # the way that it comes into that cell
    corner: Cell  # its own corner of the maze
    pac: Cell  # where Pac-Man is
    pac_heading: str  # the way that he faces
    ahead: Cell  # add this to `pac` for the cell a few steps in front of him
    leader: Cell  # where the first ghost is
    near: int  # how many cells count as close to him, in a maze of this size
    size: tuple[int, int]  # the maze's width and height
    clock: int  # the ticks that this life has lasted


TargetRule = Callable[[View], Cell]
TARGET_RULES: dict[str, TargetRule] = {}  # every personality, by its name


def onward(ways: tuple[Direction, ...], heading: Direction) -> tuple[Direction, ...]:
    """Every exit but the way back. Only in a dead end may a ghost turn round."""
    return tuple([way for way in ways if way is not OPPOSITE[heading]]) or ways


def nearest(cell: Cell, ways: tuple[Direction, ...], goal: Cell) -> Direction:
    """The way whose next cell is nearest the goal. A tie goes to up, then left, then down."""
    if len(ways) == 1:
        return ways[0]
    x, y = cell[0] - goal[0], cell[1] - goal[1]
    return min(ways, key=lambda way: (x + DX[way]) ** 2 + (y + DY[way]) ** 2)


def personality(rule: TargetRule) -> TargetRule:
    """Lets a ghost in cart.toml name this function as its `target`."""
    TARGET_RULES[rule.__name__] = rule
    return rule


@personality
def chase(view: View) -> Cell:
    """Blinky aims straight at Pac-Man."""
    return view.pac


@personality
def ambush(view: View) -> Cell:
    """Pinky aims in front of him, to cut him off."""
    return view.pac[0] + view.ahead[0], view.pac[1] + view.ahead[1]


@personality
def flank(view: View) -> Cell:
    """Inky aims at the far side of him from Blinky, so that the two close in like pincers."""
    (x, y), (dx, dy), (leader_x, leader_y) = view.pac, view.ahead, view.leader
    return 2 * x + dx - leader_x, 2 * y + dy - leader_y


@personality
def shy(view: View) -> Cell:
    """Clyde aims at Pac-Man from afar, but runs for his own corner when he gets close."""
    dx, dy = view.pac[0] - view.cell[0], view.pac[1] - view.cell[1]
    return view.corner if dx**2 + dy**2 < view.near**2 else view.pac


def lead(heading: Direction, cells: int, overflow: bool) -> Cell:
    """The offset to a cell ahead of Pac-Man. A bug in the arcade made "up" mean up and left."""
    if overflow and heading is UP:
        return -cells, -cells
    return DX[heading] * cells, DY[heading] * cells
