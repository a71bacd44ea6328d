"""Play for a long time over every game, mind and many boards, and check the rules all the while.

python tools/soak.py [RANDOM_TICKS [BOT_TICKS]]
"""

import sys
from collections.abc import Iterator
from enum import Enum
from itertools import count

from pyxman.boards.board import CORRIDOR, WALL, Board, BoardError, Grid
from pyxman.boards.check import settle
from pyxman.boards.generate import SIDES, generate
from pyxman.directions import BUTTON, PICK_SHIFT
from pyxman.features.rush.events import RushKind
from pyxman.features.rush.goal import rush_of
from pyxman.features.rush.rules import RushGameType
from pyxman.foresight.bot import Bot
from pyxman.games.catalogue import main_engine_games, type_of
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.events import Kind, TickEvent, kinds
from pyxman.rules.game import CLEAR, OVER, PLAY, GameState
from pyxman.rules.ghost import EYES, ROAMING, WAITING
from pyxman.rules.house import waiting
from pyxman.rules.life import GHOST_POINTS
from pyxman.rules.minds import MINDS
from pyxman.rules.pellets import DOT, POWER_DOT
from pyxman.rules.steering import Style
from pyxman.rules.units import cell_of

GAME_TICKS = 6000
STILL_TICKS = 200  # the longest that a ghost outside the house may stay on one cell
AWAY_TICKS = 3000  # and that one may spend as eyes, or in the house with no pellet being eaten


def rough_board(rng: Rng) -> Board:
    """Random cells: dead ends, open rooms, tunnels anywhere, and perhaps doors and a house."""
    while True:
        width, height = 3 + rng.below(18), 3 + rng.below(14)
        symbols = "#" * (2 + rng.below(9)) + " " * 18 + rng.choice(("", "H", "H-", "G", "HG-"))
        rows = ["".join(rng.choice(symbols) for _ in range(width)) for _ in range(height)]
        grid = Grid(tuple(rows))
        if not (floor := grid.find(" ")):
            continue
        player = rng.choice(floor)
        reach = grid.distances([player])
        for x, y in floor:
            if reach[grid.index((x, y))] > 0:
                rows[y] = rows[y][:x] + rng.choice("......... o") + rows[y][x + 1 :]
        try:
            return settle(Grid(tuple(rows)), [], player)
        except BoardError:
            continue


def variety(seed: int) -> Iterator[Setup]:
    """Going through every game that has the usual rules, with every mind."""
    rng = Rng(seed)
    games = [game.name for game in main_engine_games()]
    for number in count():
        game = games[number % len(games)]
        mind = [None, *MINDS][number // len(games) % (len(MINDS) + 1)]
        kind = rng.below(3) if type_of(game).allows("board") else 0
        board = None
        if kind == 1:
            board = generate(number, rng.choice(SIDES), rng.choice(SIDES))
        elif kind == 2:
            board = rough_board(rng)
        yield Setup.of(
            game,
            board=board,
            mind=mind,
            steering=rng.choice((None, *Style)),
            quirks=not rng.below(2),
            level=1 + rng.below(22),
            seed=rng.below(1 << 30),
        )


class Auditor:
    """Keeps its own books on a game, tick by tick."""

    def __init__(self, game: GameState) -> None:
        self.game = game
        self.score = self.chain = self.fright = 0
        self.kinds = game.level.pellets.dump()
        self.since: dict[tuple[int, str], tuple[object, int]] = {}

    def check(self, events: list[TickEvent]) -> None:
        game = self.game
        before, self.fright = self.fright, game.life.ghost_clock.fright
        if game.mods and self.fright not in (0, before, before - 1):
            self.chain = 0  # a mod's fright, such as a gong's, begins a chain as a pellet's does
        if events:
            self._check_books(kinds(events))
            self.score += sum(event.points for event in events if event.kind is Kind.BONUS)
        assert game.score == self.score, "the score does not add up"
        board = game.maze.board
        x, y = game.pac.cell
        if board.contains((x, y)):
            assert board.at((x, y)) in CORRIDOR, "Pac-Man has left the corridors"
        else:
            assert game.maze.exits((x, y)), "Pac-Man has left the tunnel"
        self._check_ghosts()

    def _check_ghosts(self) -> None:
        game, board = self.game, self.game.maze.board
        for ghost in game.ghosts:
            cell = ghost.cell
            if ghost.state in (ROAMING, EYES):
                assert game.maze.exits(cell), "a ghost has left the corridors"
                self._limit((ghost.index, "cell"), (cell, ghost.state, ghost.stunned), STILL_TICKS)
            else:
                assert board.at(cell) != WALL, "a ghost is inside a wall"
                self.since.pop((ghost.index, "cell"), None)
            inside = [other.index for other in waiting(game.ghosts)]
            progress = (game.level.left, inside) if ghost.state == WAITING else None
            spell = game.life.clock if ghost.state == ROAMING else (ghost.state, progress)
            self._limit((ghost.index, "state"), spell, AWAY_TICKS)

    def _limit(self, what: tuple[int, str], value: object, ticks: int) -> None:
        old, since = self.since.get(what, (None, 0))
        if old != value or since > self.game.life.clock:
            self.since[what] = value, self.game.life.clock
        else:
            assert self.game.life.clock - since <= ticks, f"ghost {what[0]} is stuck: {value}"

    def _check_books(self, happened: list[Enum]) -> None:
        game, rules = self.game, self.game.rules
        before, self.kinds = self.kinds, game.level.pellets.dump()
        if Kind.NEW_LEVEL in happened:
            assert not any(before), "a level ended with pellets left"
            before = game.maze.pellets
        dots, powers = (before.count(kind) - self.kinds.count(kind) for kind in (DOT, POWER_DOT))
        assert (dots, powers) == (happened.count(Kind.PELLET), happened.count(Kind.POWER))
        assert game.level.left == self.kinds.count(DOT) + self.kinds.count(POWER_DOT)
        assert (game.level.left == 0) == (game.phase == CLEAR), "the last pellet must end the level"
        self.score += dots * rules.pellet_points + powers * rules.power_points
        self.score += happened.count(Kind.FRUIT_EATEN) * game.level.difficulty.fruit_points
        if powers:
            self.chain = 0
        for _ in range(happened.count(Kind.GHOST_EATEN)):
            self.score += GHOST_POINTS[min(self.chain, 3)]
            self.chain += 1


class ModsAuditor(Auditor):
    """Where a mod ends each maze, it may also eat and drop pellets, and set their prices."""

    def check(self, events: list[TickEvent]) -> None:
        self.score += sum(event.points for event in events if event.kind is not Kind.BONUS)
        super().check(events)

    def _check_books(self, happened: list[Enum]) -> None:
        game, kinds = self.game, self.game.level.pellets.dump()
        assert game.level.left == kinds.count(DOT) + kinds.count(POWER_DOT)
        cells = "".join(game.maze.board.rows)
        assert all(cell in CORRIDOR for cell, kind in zip(cells, kinds, strict=True) if kind)


class RushAuditor(Auditor):
    """A race has other prices, and its pellets come and go with its halves."""

    def __init__(self, game: GameState) -> None:
        super().__init__(game)
        self.rush = rush_of(game)
        self.streak = self.halves = self.length = 0
        self.full = False  # the train, at the last power pellet

    def check(self, events: list[TickEvent]) -> None:
        super().check(events)
        game, rush = self.game, self.rush
        self.length = len(rush.train)
        assert self.length == len(rush.train.places) <= rush.plan.full_train
        assert (rush.halves, game.lives) == (self.halves, 1)
        assert (game.phase is OVER) == (rush.time_left(game) == 0), "only the clock ends it"
        assert game.phase is not PLAY or game.life.fruit or DOT in self.kinds, "nothing to go for"
        edible = map(cell_of, rush.train.places if rush.train.frightened else ())
        assert all(game.maze.exits(cell) for cell in (*rush.sleepers, *edible)), "one is in a wall"

    def _check_ghosts(self) -> None:
        """Hunters may stay at home for the whole game."""
        for ghost in self.game.ghosts:
            assert self.game.maze.board.at(ghost.cell) != WALL, "a hunter is inside a wall"
            self._limit((ghost.index, "cell"), ghost.cell if ghost.solid else object(), STILL_TICKS)

    def _check_books(self, happened: list[Enum]) -> None:
        plan = self.rush.plan
        before, self.kinds = self.kinds, self.game.level.pellets.dump()
        if RushKind.REDRAWN not in happened:
            eaten = [before.count(kind) - self.kinds.count(kind) for kind in (DOT, POWER_DOT)]
            assert eaten == [happened.count(Kind.PELLET), happened.count(Kind.POWER)]
        for kind in happened:
            if kind is Kind.PELLET:
                self.score += min(10 + self.streak // 30 * 10, 50)
                self.streak += 1
            elif kind is Kind.POWER:
                self.score += 50
                self.chain, self.full = 0, self.length == plan.full_train
            elif kind is Kind.GHOST_EATEN:
                self.score += min(200 << self.chain, 3200)
                self.chain += 1
            elif kind is RushKind.FULL_FEAST:
                assert self.full and self.chain >= plan.full_train, "the bonus was not earned"
                self.score += plan.full_bonus
            elif kind is Kind.FRUIT_EATEN:
                self.halves += 1
                self.score += 100 * self.halves
            elif kind is Kind.CAUGHT:
                self.streak = 0


def random_keys(rng: Rng) -> Iterator[int]:
    while True:
        keys = rng.below(16) if rng.below(4) == 0 else 1 << rng.below(4)
        yield from [keys] * (1 + rng.below(40))


def careless_keys(game: GameState, rng: Rng) -> Iterator[int]:
    """Random directions, with the button now and then, and any pick."""
    for keys in random_keys(rng):
        if game.offers:
            yield rng.below(len(game.offers[0].options)) << PICK_SHIFT
        else:
            yield keys | BUTTON if game.rules.has_button and not rng.below(30) else keys


def bot_keys(game: GameState) -> Iterator[int]:
    """The bot's keys. Some crowds are too much for anyone, so in the end the ghosts go away."""
    bot = Bot(game)
    while game.phase != PLAY or game.ticks < 3 * GAME_TICKS:
        yield next(bot)
    bot = Bot(game)  # the first one's plans have ghosts in them
    while game.ticks < 9 * GAME_TICKS:
        game.ghosts.clear()
        yield next(bot)
    raise AssertionError("the level cannot be ended")


def soak(ticks: int, bot: bool, seed: int = 0) -> tuple[int, int]:
    """Returns the numbers of games played and of levels cleared or races run."""
    games = levels = 0
    for setup in variety(seed):
        # The bot gets lives to spare, as it must show that the level can end.
        run = Run(setup._replace(lives=999) if bot else setup)
        game = run.game
        auditor = (Auditor if setup.spec.needs_pellets else ModsAuditor)(game)
        if isinstance(setup.game_type, RushGameType):
            auditor = RushAuditor(game)
        for keys in bot_keys(game) if bot else careless_keys(game, Rng(setup.seed)):
            events = run.tick(keys)
            try:
                auditor.check(events)
            except AssertionError as fault:
                fault.add_note(f"game {games} of seed {seed}, tick {game.ticks}")
                fault.add_note("\n".join(game.maze.board.rows))
                raise
            levels += bool({Kind.CLEARED, Kind.WON, RushKind.TIME_UP}.intersection(kinds(events)))
            if run.over or (game.phase is CLEAR if bot else game.ticks >= GAME_TICKS):
                break
        games += 1
        ticks -= game.ticks
        if ticks <= 0:
            break
    return games, levels


if __name__ == "__main__":
    lengths = [*map(int, sys.argv[1:]), *(10_000_000, 200_000)[len(sys.argv) - 1 :]]
    for player, length in zip(("random input", "the bot"), lengths, strict=True):
        played, cleared = soak(length, player == "the bot")
        print(f"{length:,} ticks of {player}: {played:,} games, {cleared:,} levels cleared")
