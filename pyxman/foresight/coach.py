"""After a death, find the latest moment from which Pac-Man could have lived, and how."""

from collections.abc import Iterator
from typing import NamedTuple

from ..directions import DX, DY, OPPOSITE, Direction
from ..games.run import Run
from ..rules.game import PLAY, Game
from ..rules.units import FPS
from .search import Search, keys_along

SURVIVE_TICKS = 5 * FPS
FURTHEST_BACK = 10 * FPS
TRY_BUDGET = 6000  # ticks to spend on one moment before going further back
SLICE = 300  # ticks to play between two frames


class Escape(NamedTuple):
    start: Game
    keys: list[int]


def find_escape(run: Run, death: int, earliest: int = 0) -> Iterator[Escape | None]:
    """Yields None after each slice of work, and ends with the escape if there is one."""
    back = 1
    while back <= FURTHEST_BACK and death - back >= earliest:
        start = run.game_at(death - back)
        if start.phase is not PLAY:
            return
        goal = max(start.ticks + SURVIVE_TICKS, death + FPS)
        search = Search(start, away_from_ghosts)
        for _ in range(TRY_BUDGET // SLICE):
            search.run(goal, SLICE)
            yield None
            if search.reaches(goal):
                yield Escape(start, keys_along(search.path)[: goal - start.ticks])
                return
            if search.stuck:
                break
        back += 1 + back // 12


def away_from_ghosts(game: Game) -> list[Direction]:
    """Straight on unless danger is near, so that the route looks like a player's."""
    pac = game.pac
    x, y = pac.cell
    threats = [g.cell for g in game.ghosts if g.solid and not g.blue]

    def appeal(way: Direction) -> tuple[int, bool, bool]:
        gaps = (abs(x + DX[way] - gx) + abs(y + DY[way] - gy) for gx, gy in threats)
        return min([3, *gaps]), way is not OPPOSITE[pac.heading], way is pac.heading

    ways = sorted(game.maze.exits(pac.cell), key=appeal, reverse=True)
    return ways if pac.heading in ways else [*ways, pac.heading]
