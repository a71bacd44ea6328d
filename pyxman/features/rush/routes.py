"""Finding the way in a race: for the bots, for the arrows to the fruit, and for the slow-down."""

from collections.abc import Collection, Iterable

from ...directions import OPPOSITE, Cell, Direction
from ...rules.game import PLAY, GameState
from ...rules.ghost import Ghost
from ...rules.maze import Maze
from ...rules.units import FPS, cell_of
from .goal import Rush, rush_of

LAST_FEAST = 9 * FPS  # with this long left, even a patient bot takes the power pellet
LOOK_AHEAD = 2  # danger is looked for this many cells ahead
NO_ROUTE = 999  # stands for the length of a route that does not exist


def rank_ways(game: GameState, ways: list[Direction], patient: bool = True) -> list[Direction]:
    """Sort the ways for the bot, best first. Waiting is left out: it is safe, but scores nothing.

    A `patient` bot saves each power pellet for a full train.
    """
    pac, rush = game.pac, rush_of(game)
    if rush.train.following:
        ways = [way for way in ways if way is not OPPOSITE[pac.heading]]
    wanted, avoided = targets(game, rush, patient)
    if rush.train.following:
        avoided |= set(map(cell_of, rush.train.places[: len(rush.train) // 2]))

    def steps(way: Direction) -> int:
        return len(route(game.maze, pac.cell, [way], wanted, avoided)) or NO_ROUTE

    return sorted(ways, key=steps) if len(ways) > 1 else ways


def targets(game: GameState, rush: Rush, patient: bool) -> tuple[set[Cell], set[Cell]]:
    """The cells worth making for, and those to keep out of."""
    train = rush.train
    if train.frightened:
        return set(map(cell_of, train.places)), set()
    powers = set(rush.power_pellets(game))
    hungry = not patient or train.full or rush.time_left(game) < LAST_FEAST
    trail = rush.pair[rush.side].trail
    avoided = set() if hungry else powers - set(trail)
    if game.life.fruit:
        wanted = {cell_of(game.life.fruit.at)}
    else:
        wanted = set(rush.trail_left(game, rush.side))
    if hungry and train:
        wanted |= set(filter(rush.side.holds, powers))
    return wanted, avoided


def route(
    maze: Maze,
    start: Cell,
    ways: Iterable[Direction],
    wanted: Collection[Cell],
    avoided: Collection[Cell],
) -> list[tuple[Cell, Direction]]:
    """The shortest way to a wanted cell that sets off in one of these directions, if there is one.

    It gives each cell before the last, with the way out of it.
    """
    seen = {start, *avoided}
    queue = [[(start, way)] for way in ways]
    for steps in queue:
        cell = maze.board.step(*steps[-1])
        if cell in wanted:
            return steps
        if cell not in seen:
            seen.add(cell)
            queue += [[*steps, (cell, way)] for way in maze.exits(cell)]
    return []


def in_danger(game: GameState, rush: Rush) -> bool:
    """Whether Pac-Man will be hit within about two cells, if he goes on as he is steering."""
    if game.phase is not PLAY:
        return False
    pac, train = game.pac, rush.train
    near = [
        g for g in game.ghosts if g.solid and not g.frightened and _distance(g.cell, pac.cell) <= 4
    ]
    ahead = _cells_ahead(game)
    # Two ghosts of the train share each cell, and the last few will have moved on.
    if train.following and any(cell_of(place) in ahead for place in train.places[:-3:2]):
        return True
    return any(_reachable(game.maze, ghost).intersection(ahead or [pac.cell]) for ghost in near)


def _cells_ahead(game: GameState) -> list[Cell]:
    """The next cells that Pac-Man will enter, if the keys stay as they are."""
    pac, maze, cells = game.pac, game.maze, []
    cell, heading = pac.cell, pac.heading
    for _ in range(LOOK_AHEAD):
        exits = maze.exits(cell)
        heading = next((way for way in pac.steering.wishes if way in exits), heading)
        if heading not in exits:
            break
        cell = maze.board.step(cell, heading)
        cells.append(cell)
    return cells


def _reachable(maze: Maze, ghost: Ghost) -> set[Cell]:
    """Every cell that a ghost could reach within LOOK_AHEAD steps."""
    found = [(ghost.cell, ghost.heading, 0)]
    for cell, heading, steps in found:
        if steps < LOOK_AHEAD:
            ways = (way for way in maze.exits(cell) if way is not OPPOSITE[heading])
            found += [(maze.board.step(cell, way), way, steps + 1) for way in ways]
    return {cell for cell, _, _ in found}


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
