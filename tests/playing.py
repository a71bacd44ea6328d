"""Helpers for tests that play the rules."""

import csv
from pathlib import Path

from pyxman.boards.reader import read_board
from pyxman.directions import LEFT, keys_from_letters
from pyxman.games.setup import Setup
from pyxman.rules.collisions import Touch
from pyxman.rules.game import READY, GameState
from pyxman.rules.ghost import ROAMING
from pyxman.rules.goals import ClearMazes
from pyxman.rules.match import Match
from pyxman.rules.pellets import DOT, EMPTY
from pyxman.rules.units import centre

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
CART = ROOT / "carts" / "pyxman.pyxapp"
U, L, D, R = (keys_from_letters(letter) for letter in "ULDR")


def board_of(text):
    rows = (row.strip().replace("_", " ") for row in text.strip().splitlines())
    return read_board("\n".join(rows).encode())


def begin(name="pocket", level=1, board=None, table=None, **choices):
    """A game whose next tick is its first of play. `table` changes the level's figures."""
    board = board_of(board) if isinstance(board, str) else board
    setup = Setup.of(name, level=level, board=board, **choices)
    rules = setup.rules()
    if table:
        rules = rules._replace(level_table=(rules.difficulty(level)._replace(**table),))
    game = GameState(rules, ClearMazes(), level, setup.seed)
    finish_ready(game)
    return game


def finish_ready(game):
    until(game, lambda: game.phase == READY and game.ticks + 1 == game.phase_ends)


def alone(game, ghosts=0):
    del game.ghosts[ghosts:]
    return game


class NoContact(Touch):
    def __init__(self, real):
        self.reach = real.reach

    def met(self, *_):
        return []


def harmless(game):
    """Let the ghosts roam, but never touch Pac-Man for the rest of this life."""
    game.life.rules = game.rules._replace(collisions=NoContact(game.rules.collisions))
    return game


def harmful(game):
    game.life.rules = game.rules
    return game


def run(game, ticks, keys=0):
    """Returns the events."""
    return [event for _ in range(ticks) for event in game.tick(keys)]


def tick(game, keys=0):
    """Returns nothing, so that `tick(game) or VALUE` is the value after a tick."""
    game.tick(keys)


def await_event(game, kind, keys=0):
    for _ in range(20_000):
        for event in game.tick(keys):
            if event.kind == kind:
                return event
    raise AssertionError(f"no {kind}")


def target(game, ghost, cell):
    return game.rules.mind.target(game.life.junction(ghost, cell))


def until(game, condition, keys=0, limit=20_000):
    """Play until the condition holds, and return how many ticks that took."""
    for ticks in range(limit):
        if condition():
            return ticks
        game.tick(keys)
    raise AssertionError(f"not so after {limit} ticks")


def put(game, actor, cell, heading, offset=(0, 0)):
    x, y = centre(cell)
    actor.place((x + offset[0], y + offset[1]))
    actor.heading = heading
    if actor is not game.pac:
        actor.state, actor.plan, actor.must_reverse, actor.route = ROAMING, None, False, ()
        actor.planned_cell = cell
    return actor


def eat(game, count=1, kind=DOT):
    """Take Pac-Man to that many pellets, one a tick, and bring him back."""
    pac, width = game.pac, game.maze.board.width
    home = pac.point, pac.heading
    for _ in range(count):
        index = game.level.pellets.dump().index(kind)
        put(game, pac, (index % width, index // width), pac.heading)
        game.tick(0)
        assert game.level.pellets.dump()[index] == EMPTY
    pac.place(home[0])
    pac.heading = home[1]
    pac.stalled_until = 0


def eat_all_but(game, left):
    while game.level.left > left:
        eat(game, kind=min(set(game.level.pellets.dump()) - {EMPTY}))


def die(game):
    """Drop Blinky on Pac-Man, and wait for the next life's first tick of play."""
    harmful(game)
    ghost = put(game, game.ghosts[0], game.pac.cell, game.pac.heading)
    ghost.place(game.pac.point)
    ghost.frightened = False
    until(game, lambda: not game.alive, limit=3)
    finish_ready(game)


def describe(game):
    """The game as a frame of a trace shows it."""
    return Match([game]).describe()


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


ARCADE_TABLE = rows_of(DATA / "dossier_levels.csv")  # not the file that ships


def arcade(level=1, **settings):
    return harmless(begin("arcade", level, **settings))


def parked(level=1, **settings):
    """With Pac-Man standing against a wall on a bare cell."""
    game = arcade(level, **settings)
    put(game, game.pac, (9, 11), LEFT)
    return game


def distance(game, actor, ticks=16):
    start = actor.point[0]
    run(game, ticks)
    return abs(actor.point[0] - start)
