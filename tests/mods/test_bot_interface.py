"""What a searching or learning bot needs: fresh luck, `advance`, walls, pickles and NumPy."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from playing import ROOT
from swamp import Swamp

import pyxman
from pyxman.games.cart import cart

GAMES = sorted(set(cart().games) - {"1k"})
PLAY_ON = """
def play_on(game, ticks=500):
    for tick in range(ticks):
        game.step("LURD"[tick // 25 % 4] + "A" * (tick % 40 == 0))
    return repr((game.score, game.lives, game.player, game.ghosts, sorted(game.pellets)))
"""
exec(PLAY_ON, shared := {})
play_on = shared["play_on"]


def test_a_seeded_copy_has_its_own_luck_and_no_code():
    game = pyxman.new_game("pocket", seed=1, ghosts=2, mind="wander")
    game.advance("L")
    futures = [play_on(game.copy(seed=seed), 200) for seed in (1, 1, 2, 3, 4, 5)]
    with pytest.raises(ValueError, match="no code"):
        game.copy(seed=1).code()
    assert len({game.copy(seed=seed).random(10**9) for seed in range(5)}) == 5
    assert game.copy(seed=1).ghosts == game.ghosts and len(game.ghosts) == 2
    assert futures[0] == futures[1] and len(set(futures)) > 2
    assert play_on(game.copy(), 200) == play_on(game, 200)


def test_fresh_luck_reaches_the_fruit_on_show_and_the_next_maze():
    game = pyxman.new_game("daily", seed=1, ghosts=0)
    game.advance()
    game.put_fruit(min(game.pellets))
    stays, mazes = set(), set()
    for twin in (game.copy(seed=seed) for seed in range(3)):
        while twin.fruit:
            twin.step()
        stays.add(twin.clock)
        twin.clear()
        twin.advance()
        mazes.add(twin.walls)
    assert len(stays) > 1 and len(mazes) == 3


@pytest.mark.parametrize("name", GAMES)
def test_advance_goes_one_cell_and_never_into_a_wall(name):
    game, moves = pyxman.new_game(name, seed=2, ghosts=0), 0
    for _ in range(60):
        here, level = game.player.cell, game.level
        ways = game.ways(here, game.player)
        way = ways[game.random(len(ways))]
        game.advance(way)
        assert game.player.cell not in game.walls
        moves += game.player.cell == game.beside(here, way) or game.level != level
    assert moves == 60 or (game._game.mods and moves > 45)  # a mod may have its own say


def test_advance_returns_at_a_wall_and_at_each_death():
    game, deaths = pyxman.new_game("arcade", lives=2), []
    while not game.over:
        before = game.ticks
        if "caught" in [event.kind for event in game.advance("L")]:
            deaths.append(game.phase)
        assert game.ticks > before
    assert deaths == ["dying", "dying"] and game.advance("L") == []


def test_advance_stops_for_a_choice():
    game = pyxman.new_game("pocket")
    game.offer("PICK", ["One", "Two"])
    game.offer("PICK", ["Three", "Four"])
    game.advance("L")
    assert (game.options, game.ticks) == (("Three", "Four"), 1)


def test_walls_take_in_the_house_and_no_pellet():
    game = pyxman.new_game("arcade")
    housed = {ghost.cell for ghost in game.ghosts if ghost.state == "house"}
    assert housed and housed <= game.walls and not game.walls & game.pellets
    assert 28 * 31 - len(game.walls) == 300


def test_every_game_goes_on_the_same_in_a_fresh_process():
    games = [pyxman.new_game(name, seed=4) for name in GAMES]
    games += [pyxman.new_game("twist", level=level) for level in (4, 8, 12)]
    for game in games:
        play_on(game, 200)
    script = PLAY_ON + (
        "import pickle, sys\n"
        "for game in pickle.load(sys.stdin.buffer): print(play_on(game), game.code())"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], input=pickle.dumps(games), cwd=ROOT
    )
    assert printed.decode().splitlines() == [f"{play_on(game)} {game.code()}" for game in games]


def test_a_mods_lambdas_and_classes_are_pickled_too(tmp_path):
    swamp = Swamp(tmp_path, with_every_mod=False)
    swamp.write(
        "mods/mud.py",
        """
import math, pyxman
class Purse:
    coins = 0
class Mud(pyxman.Mod):
    symbols = "~"
    def __init__(self):
        self.purse, self.math = Purse(), math
        self.worth = lambda extra=1: self.math.isqrt(self.purse.coins) + extra
    def tick(self, game):
        self.purse.coins += 1
        game.add_points(self.worth())
""",
    )
    first = (
        "game = pyxman.new_game('swamp'); play_on(game, 200); pickle.dump(game, open('g', 'wb'))"
    )
    second = "game = pickle.load(open('g', 'rb'))"
    printed = [
        swamp.python("-c", f"import pickle, pyxman{PLAY_ON}{line}\nprint(play_on(game))").stdout
        for line in (first, second)
    ]
    assert printed[0] == printed[1] != ""


def test_a_numpy_integer_is_a_whole_number():
    def played(n):
        game = pyxman.new_game("pocket", seed=n(7), level=n(2), ghosts=n(2), lives=n(5))
        game.advance("L")
        game = game.copy(seed=n(3))
        x, y = map(n, max(game.pellets))
        game.move(game.player, (x, y))
        game.put_fruit((x, y)), game.eat((x, y)), game.put_pellet((x, y))
        game.add_points(n(200), (x, y)), game.lure((x, y), "L", n(200))
        return play_on(game), game.random(n(9)), repr(game.beside((n(0), y), "L"))

    assert played(np.uint8) == played(np.int64) == played(int)


@pytest.mark.parametrize(
    "choices",
    [
        *(
            {"maze": maze}
            for maze in ("missing.txt", ".", 3, "", "###\n#P#\n###", ROOT / "LICENSE")
        ),
        *({"lives": 0}, {"lives": 1.5}, {"game": "rush", "lives": 2}, {"mind": "clever"}),
        {"ghosts": "dice", "mind": "wander"},
    ],
)
def test_a_bad_argument_is_a_value_error(choices):
    with pytest.raises(ValueError):
        pyxman.new_game(**choices)
