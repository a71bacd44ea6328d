"""A bot that plays only by holding directions. It heads for pellets by routes it has tried."""

from collections.abc import Iterator

from ..directions import DX, DY, OPPOSITE, Cell, Direction
from ..rng import Rng
from ..rules.game import PLAY, Game
from ..rules.modded import ModdedGame
from ..rules.units import CELL, cell_of, centre, moved
from .search import TIME_GRAIN, Node, Search

HORIZON = 360  # ticks ahead that it tries to keep safe
BUDGET = 150  # ticks that it may play in its head for each real one
SAVINGS = 40 * BUDGET  # how much unused budget it may keep for a tight spot
BURST = 4 * BUDGET  # the most budget that it spends in one tick
TRY_TICKS = 180  # how long it heads for each of the mods' symbols, when nothing else is left


class Bot(Iterator[int]):
    """Yields the keys for each tick of a game, which must be played with exactly those."""

    def __init__(self, game: Game) -> None:
        self.game, self.guide = game, game.rules.bot_guide
        self.rng = Rng(game.seed, 1)
        self.search: Search | None = None
        self.move: Node | None = None  # the move that is being played
        self.budget = 0

    def __next__(self) -> int:
        game = self.game
        self.budget = min(self.budget + BUDGET, SAVINGS)
        if game.phase is not PLAY:
            self.search = self.move = None
            return 0
        search = self.search = self.search or Search(game, self.rank)
        spend = min(self.budget, BURST)
        self.budget -= spend - search.run(game.ticks + HORIZON, spend)
        if not self.move or self.move.game.ticks <= game.ticks:
            self.move = self._commit(search)
        return self.move.keys if self.move else 0

    def _commit(self, search: Search) -> Node | None:
        """Take the next move of the safe path or, failing that, of the one that lived longest."""
        if search.stuck or len(search.path) < 2:
            self.search = None
            later = (node for node in search.longest if node.game.ticks > self.game.ticks)
            move = next(later, None)
            if move:
                self.search = Search(move.game, self.rank)
            return move
        del search.path[0]
        if search.path[0] not in search.longest[:2]:
            search.longest = list(search.path)
        else:
            del search.longest[0]
        now = self.game.life.clock
        if len(search.failed) > 2000:
            search.failed = {mark for mark in search.failed if mark[0] * TIME_GRAIN >= now}
        return search.path[0]

    def rank(self, game: Game) -> list[Direction]:
        """Toward the nearest pellet first, turning back last; the seed breaks ties."""
        pac = game.pac
        ways = self.rng.shuffled(game.maze.exits(pac.cell))
        ways.sort(key=lambda way: way is OPPOSITE[pac.heading])
        if self.guide:
            return self.guide(game, ways)
        best = (
            toward_pellet_by_mods(game, ways)
            if isinstance(game, ModdedGame)
            else toward_pellet(game, ways)
        )
        ways.sort(key=lambda way: way != best)
        return ways if pac.heading in ways else [*ways, pac.heading]


def toward_pellet(game: Game, ways: list[Direction]) -> Direction:
    """Which of these directions leads soonest to a pellet; the first of equals."""
    maze, kinds = game.maze, game.stage.pellets.dump()
    width, height = maze.board.width, maze.board.height
    left, span = maze.left // CELL, maze.across // CELL
    seen: set[Cell] = {game.pac.cell}
    queue = [(*game.pac.cell, way, way) for way in ways]
    for x, y, way, first in queue:
        x, y = (x + DX[way] - left) % span + left, (y + DY[way]) % height
        if (x, y) not in seen:
            if 0 <= x < width and kinds[y * width + x]:
                return first
            seen.add((x, y))
            queue += [(x, y, onward, first) for onward in maze.exits((x, y))]
    return ways[0]


def toward_pellet_by_mods(game: ModdedGame, ways: list[Direction]) -> Direction | None:
    """The same, by the ways that the mods leave open and the jumps that they add.

    If they have shut off every pellet, he tries their symbols in turn: one may be a key.
    """
    pac, maze, asker, kinds = game.pac, game.maze, game.asker, game.stage.pellets.dump()
    board, jumps = maze.board, dict(asker.links())
    open_ways = asker.open_ways(pac, pac.cell, pac.heading)
    queue = [(pac.cell, way, way) for way in ways if way in open_ways]
    seen, symbols = set(), []
    for cell, way, first in queue:
        cell = cell_of(maze.wrap(moved(centre(cell), way, CELL)))
        if cell in maze.symbols:
            symbols.append((cell, first))
        cell = jumps.get(cell, cell)
        if (cell, way) not in seen:
            if board.contains(cell) and kinds[board.index(cell)]:
                return first
            seen.add((cell, way))
            queue += [(cell, onward, first) for onward in asker.open_ways(pac, cell, way)]
    nearest_ways = dict(reversed(symbols))
    cells = sorted(nearest_ways)
    return nearest_ways[cells[game.life.clock // TRY_TICKS % len(cells)]] if cells else None
