"""A bot that plays only by holding directions. It heads for pellets by routes it has tried."""

from collections.abc import Iterator

from ..directions import OPPOSITE, Cell, Direction
from ..rng import Rng
from ..rules.game import PLAY, GameState
from ..rules.reach import reachable
from .search import TIME_GRAIN, Node, Search

HORIZON = 360  # ticks ahead that it tries to keep safe
BUDGET = 150  # ticks that it may play in its head for each real one
SAVINGS = 40 * BUDGET  # how much unused budget it may keep for a tight spot
BURST = 4 * BUDGET  # the most budget that it spends in one tick
TRY_TICKS = 180  # how long it heads for each of the mods' symbols, when nothing else is left


class Bot(Iterator[int]):
    """Yields the keys for each tick of a game, which must be played with exactly those."""

    def __init__(self, game: GameState) -> None:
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

    def rank(self, game: GameState) -> list[Direction]:
        """Toward the nearest pellet first, turning back last; the seed breaks ties."""
        pac = game.pac
        ways = self.rng.shuffled(game.maze.exits(pac.cell))
        ways.sort(key=lambda way: way is OPPOSITE[pac.heading])
        if self.guide:
            return self.guide(game, ways)
        best = toward_pellet(game, ways)
        ways.sort(key=lambda way: way != best)
        return ways if pac.heading in ways else [*ways, pac.heading]


def toward_pellet(game: GameState, ways: list[Direction]) -> Direction | None:
    """Which of these directions leads soonest to a pellet; the first of equals.

    If the mods have shut off every pellet, he tries their symbols in turn: one may be a key.
    """
    board, pellets = game.maze.board, game.level.pellets
    to_symbols: dict[Cell, Direction] = {}
    for cell, way in reachable(game, ways):
        if board.contains(cell) and pellets.kind(cell):
            return way
        if cell in game.maze.symbols:
            to_symbols.setdefault(cell, way)
    cells = sorted(to_symbols)
    return to_symbols[cells[game.life.clock // TRY_TICKS % len(cells)]] if cells else None
