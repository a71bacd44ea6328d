"""When Pac-Man and a ghost have met. Each game uses one of these."""

from .ghost import Ghost
from .maze import Maze
from .pacman import PacMan


class Touch:
    """They overlap, and by enough that it looks like it."""

    reach = 5  # units, across plus down; he takes the fruit from as near

    def met(self, maze: Maze, pac: PacMan, ghosts: list[Ghost]) -> list[Ghost]:
        return [g for g in ghosts if g.solid and maze.gap(pac.point, g.point) < self.reach]

    def swapped(self, ghosts: list[Ghost]) -> list[Ghost]:
        """Of those that have just swapped cells with him, the ones that this makes a meeting."""
        return []


class SameCell(Touch):
    """The arcade's: they share a cell. Two that swap cells pass through each other."""

    reach = 2

    def met(self, maze: Maze, pac: PacMan, ghosts: list[Ghost]) -> list[Ghost]:
        return [ghost for ghost in ghosts if ghost.cell == pac.cell and ghost.solid]


class SameCellOrSwap(SameCell):
    """The arcade's, with that quirk mended."""

    def swapped(self, ghosts: list[Ghost]) -> list[Ghost]:
        return [ghost for ghost in ghosts if ghost.solid]


TOUCH, SAME_CELL, SAME_CELL_OR_SWAP = Touch(), SameCell(), SameCellOrSwap()
COLLISIONS = {"touch": TOUCH, "cell": SAME_CELL}
