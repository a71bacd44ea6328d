"""Where Pac-Man could get to, by the ways that the mods leave open and the jumps that they add."""

from collections.abc import Iterable, Iterator

from ..directions import Cell, Direction
from .game import GameState


def reachable(
    game: GameState, ways: Iterable[Direction], ignoring_blocks: bool = False
) -> Iterator[tuple[Cell, Direction]]:
    """Each cell that these ways out of his own lead to, with the way to take, the nearest first.

    This is a breadth-first search. A cell may come up more than once.
    """
    pac, maze, mods = game.pac, game.maze, game.mods
    jumps = dict(mods.links()) if mods else {}
    mods = None if ignoring_blocks else mods
    open_ways = mods.open_ways(pac, pac.cell, pac.heading) if mods else maze.exits(pac.cell)
    queue = [(pac.cell, way, way) for way in ways if way in open_ways]
    seen: set[object] = set()
    for cell, way, first in queue:
        cell = maze.beside(cell, way)
        if cell in jumps:
            yield cell, first
            cell = jumps[cell]
        # What a mod lets him do in a cell may depend on the way that he came in.
        visit = (cell, way) if mods else cell
        if visit not in seen:
            seen.add(visit)
            yield cell, first
            exits = mods.open_ways(pac, cell, way) if mods else maze.exits(cell)
            queue += [(cell, onward, first) for onward in exits]
