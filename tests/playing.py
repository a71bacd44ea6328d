"""Helpers for tests that play the rules."""

import csv
from dataclasses import replace
from pathlib import Path

from pyxman.boards.reader import read_board
from pyxman.directions import LEFT, keys_from_letters
from pyxman.games import ruleset
from pyxman.rules.game import READY, Game
from pyxman.rules.ghost import ROAMING
from pyxman.rules.maze import centre
from pyxman.rules.pellets import DOT, EMPTY

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
U, L, D, R = (keys_from_letters(letter) for letter in "ULDR")


def board_of(text):
    rows = (row.strip().replace("_", " ") for row in text.strip().splitlines())
    return read_board("\n".join(rows).encode()).board


def begin(name="pocket", level=1, board=None, seed=0, table=None, **switches):
    """A game whose next tick is its first of play. `table` changes the level's figures."""
    rules = replace(ruleset(name, board_of(board) if isinstance(board, str) else board), **switches)
    if table:
        rules = replace(rules, levels=(replace(rules.level(level), **table),))
    game = Game(rules, level, seed)
    finish_ready(game)
    return game


def finish_ready(game):
    until(game, lambda: game.phase == READY and game.phase_ticks == game.phase_length)


def alone(game):
    game.ghosts, game.house.waiting = [], ()
    return game


def harmless(game):
    """Let the ghosts roam, but never touch Pac-Man."""
    game._touching = list
    return game


def run(game, ticks, keys=0):
    for _ in range(ticks):
        game.tick(keys)


def until(game, condition, keys=0, limit=20_000):
    """Play until the condition holds, and return how many ticks that took."""
    for ticks in range(limit):
        if condition():
            return ticks
        game.tick(keys)
    raise AssertionError(f"not so after {limit} ticks")


def put(game, actor, cell, heading, offset=(0, 0)):
    x, y = centre(cell)
    actor.x, actor.y, actor.heading = x + offset[0], y + offset[1], heading
    if actor is not game.pac:
        actor.state, actor.plan, actor.must_reverse, actor.route = ROAMING, None, False, ()
        game.house.waiting = tuple(i for i in game.house.waiting if i != actor.index)
    return actor


def eat(game, count=1, kind=DOT):
    """Take Pac-Man to that many pellets, one a tick, and bring him back."""
    pac, width = game.pac, game.maze.board.width
    home = pac.x, pac.y, pac.heading
    for _ in range(count):
        index = game.pellets.dump().index(kind)
        put(game, pac, (index % width, index // width), pac.heading)
        game.tick(0)
        assert game.pellets.dump()[index] == EMPTY
    pac.x, pac.y, pac.heading = home
    pac.stall = 0


def eat_all_but(game, left):
    while game.left > left:
        eat(game, kind=min(set(game.pellets.dump()) - {EMPTY}))


def die(game):
    """Drop Blinky on Pac-Man, and wait for the next life's first tick of play."""
    vars(game).pop("_touching", None)
    ghost = put(game, game.ghosts[0], game.pac.cell, game.pac.heading)
    ghost.x, ghost.y, ghost.blue = game.pac.x, game.pac.y, False
    until(game, lambda: not game.alive, limit=3)
    finish_ready(game)


def state_of(thing):
    """Everything about a game, for comparing two."""
    if isinstance(thing, Game):
        fields = {k: v for k, v in vars(thing).items() if k not in ("rules", "mind", "pellets")}
        return state_of(fields), thing.pellets.dump()
    if isinstance(thing, dict):
        return {key: state_of(value) for key, value in thing.items() if key != "maze"}
    if isinstance(thing, list):
        return [state_of(item) for item in thing]
    return state_of(vars(thing)) if type(thing).__name__ in PARTS else thing


PARTS = ("PacMan", "Steering", "Ghost", "House", "Modes", "Rng")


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
    start = actor.x
    run(game, ticks)
    return abs(actor.x - start)
