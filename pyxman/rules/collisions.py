"""When Pac-Man and a ghost have met. Each game uses one of these."""

from .ghost import Ghost
from .maze import Maze
from .pacman import PacMan


class Touch:
    """They overlap, and by enough that it looks like it."""

    reach = 5  # in units, across plus down. The same reach takes the fruit.

    def met(self, maze: Maze, pac: PacMan, ghosts: list[Ghost]) -> list[Ghost]:
        return [g for g in ghosts if g.solid and maze.gap(pac.point, g.point) < self.reach]

    def swapped(self, ghosts: list[Ghost]) -> list[Ghost]:
        """These have just swapped cells with him. Returns those for whom that counts as meeting."""
        return []


class SameCell(Touch):
    """As in the arcade: they meet by sharing a cell, so two that swap cells pass each other."""

    reach = 2

    def met(self, maze: Maze, pac: PacMan, ghosts: list[Ghost]) -> list[Ghost]:
        return [ghost for ghost in ghosts if ghost.cell == pac.cell and ghost.solid]


class SameCellOrSwap(SameCell):
    """As in the arcade, but swapping cells counts as meeting too."""

    def swapped(self, ghosts: list[Ghost]) -> list[Ghost]:
        return [ghost for ghost in ghosts if ghost.solid]


TOUCH, SAME_CELL, SAME_CELL_OR_SWAP = Touch(), SameCell(), SameCellOrSwap()
COLLISIONS = {"touch": TOUCH, "cell": SAME_CELL}
