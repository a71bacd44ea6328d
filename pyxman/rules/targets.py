"""What a ghost can see when it decides, and the four personalities: each is a cell to aim at."""

from collections.abc import Callable
from typing import NamedTuple

from ..directions import DX, DY, UP, Cell, Direction
from .maze import Maze

BLINKY, PINKY, INKY, CLYDE = range(4)  # the places in the cast


class View(NamedTuple):
    """All that a mind may know. It is a copy, so a mind cannot change the game."""

    maze: Maze
    cell: Cell  # the one whose exit is being chosen
    heading: Direction  # with which the ghost enters it
    corner: Cell  # this ghost's own
    rule: "TargetRule"  # likewise
    pac: Cell
    ahead: Cell  # the offset from Pac-Man to a few cells in front of him
    leader: Cell  # where the first ghost is
    scatter: bool
    elroy: bool  # this ghost has sped up
    clock: int


TargetRule = Callable[[View], Cell]
TARGET_RULES: dict[str, TargetRule] = {}


def personality(rule: TargetRule) -> TargetRule:
    """Lets a ghost in cart.toml name this function as its `target`."""
    TARGET_RULES[rule.__name__] = rule
    return rule


@personality
def chase(view: View) -> Cell:
    """Blinky's: Pac-Man himself."""
    return view.pac


@personality
def ambush(view: View) -> Cell:
    """Pinky's: ahead of him."""
    return view.pac[0] + view.ahead[0], view.pac[1] + view.ahead[1]


@personality
def flank(view: View) -> Cell:
    """Inky's: Blinky, mirrored through the point half-way to Pinky's target."""
    (x, y), (dx, dy), (leader_x, leader_y) = view.pac, view.ahead, view.leader
    return 2 * x + dx - leader_x, 2 * y + dy - leader_y


@personality
def shy(view: View) -> Cell:
    """Clyde's: Pac-Man from afar, but his own corner when he is close."""
    dx, dy = view.pac[0] - view.cell[0], view.pac[1] - view.cell[1]
    return view.corner if dx**2 + dy**2 < view.maze.shy_radius**2 else view.pac


def lead(heading: Direction, cells: int, overflow: bool) -> Cell:
    """The offset to a point ahead of Pac-Man. With the arcade's overflow, up is up and left."""
    if overflow and heading is UP:
        return -cells, -cells
    return DX[heading] * cells, DY[heading] * cells
