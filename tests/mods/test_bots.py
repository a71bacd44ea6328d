"""`pyxman.new_game`, and the examples of docs/bots.md."""

import json
import os
import subprocess
import sys

import pytest
from playing import ROOT
from swamp import fences

import pyxman
from pyxman.directions import letters_from_keys
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.codes import find_codes
from pyxman.games.run import Run


def python(folder, *args):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.check_output([sys.executable, *args], cwd=folder, env=env, text=True)


def test_the_greedy_bot_clears_a_maze_with_no_window_and_no_scene(tmp_path):
    loaded = "import sys; print([m for m in sys.modules if 'pyxel' in m or 'scenes' in m])"
    printed = python(tmp_path, "-c", fences("bots.md", "python")[0] + loaded)
    assert printed.startswith("Cleared in") and printed.endswith("[]\n")


def test_the_bot_that_looks_ahead_clears_a_maze_and_its_run_verifies(tmp_path):
    printed = python(tmp_path, "-c", fences("bots.md", "python")[1])
    result = json.loads(python(tmp_path, "-m", "pyxman", "verify", "run.txt"))
    assert printed == f"Scored {result['score']} and reached level 2\n"


@pytest.mark.parametrize("name", sorted(set(cart().games) - {"1k"}))
@pytest.mark.parametrize("ghosts", [None, 0, 2])
def test_a_code_replays_the_game_and_its_copy(name, ghosts):
    game = pyxman.new_game(name, seed=3, ghosts=ghosts)
    for tick in range(700):
        game = game.copy() if tick == 400 else game
        game.step("LURD"[tick // 50 % 4])
    (replay,) = find_codes(game.code().encode())
    assert Run(replay.setup, replay.keys).game.score == game.score > 0


def test_a_game_ends_and_then_stays_as_it_is():
    game, kinds = pyxman.new_game(), []
    while not game.over:
        kinds += [event.kind for event in game.step()]
    ticks = game.ticks
    assert (kinds.count("caught"), game.step("L"), game.ticks) == (3, [], ticks)


def test_what_a_bot_sees_cannot_be_changed():
    game = pyxman.new_game()
    for owner, name in ((game, "score"), (game, "pellets"), (game.player, "cell")):
        with pytest.raises(AttributeError):
            setattr(owner, name, 0)


@pytest.mark.parametrize(
    ("choices", "says"),
    [
        ({"game": "1k"}, "rules of its own"),
        ({"game": "pokcet"}, "there are pocket"),
        ({"level": 0}, "level"),
        ({"seed": "1"}, "seed"),
        ({"ghosts": -1}, "ghosts"),
        ({"game": "rush", "maze": "a.txt"}, "only its own"),
    ],
)
def test_a_bad_argument_is_named(choices, says):
    with pytest.raises(ValueError, match=says):
        pyxman.new_game(**choices)


def test_a_bot_sees_rushs_sleepers_and_train():
    game = pyxman.new_game("rush")
    assert game.extras["sleepers"] and not game.extras["train"]
    guide = Bot(game._game)
    while not game.extras["train"]:
        game.step(letters_from_keys(next(guide)))
    assert pyxman.new_game().extras == {}
