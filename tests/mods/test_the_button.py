"""The action button, from the devices to a mod's `press`. The checks are in with_a_button.py."""

import pytest
from copying import Copy
from driving import OK
from with_a_button import CHECKS

from pyxman.console.controls import Button
from pyxman.storage.options import LETTERS, options_from

COUNTER = """
from pyxman import Mod


class Counter(Mod):
    def new_level(self, game):
        self.presses = 0

    def press(self, game):
        self.presses += 1
        if "U" in game.keys:
            game.offer("Take one", ["Hat", "Coat"])

    def tick(self, game):
        for ghost in game.ghosts:
            game.stun(ghost, 60)

    def chosen(self, game, name):
        pass
"""
SAFE_MAZE = "###########\n#....P....#\n#.#######.#\n#....G....#\n###########\n"
GAME = """
[games.counter]
title = "Counter"
levels = "pocket.csv"
mazes = ["safe.txt"]
mods = ["counter"]
rules = { clears = "mod" }
"""


@pytest.fixture(scope="module")
def cart(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("button"))
    (copy.root / "resources/mods/counter.py").write_text(COUNTER)
    (copy.root / "resources/boards/safe.txt").write_text(SAFE_MAZE)
    with (copy.root / "resources/cart.toml").open("a") as file:
        file.write(GAME)
    return copy


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.slow
def test_in_a_game_with_a_button(cart, check, tmp_path):
    cart.output("-m", "mods.with_a_button", check, tmp_path)


def test_a_game_without_the_button_records_only_directions(rig):
    rig.start("pocket")
    rig.run(300)
    rig.press(Button.ACTION, OK, Button.LEFT | Button.ACTION)
    rig.touch((60, 60))
    assert set(rig.playing.run.keys) == {0, Button.LEFT}


@pytest.mark.parametrize(
    ("own", "action"), [({}, "Z"), ({"up": "Z"}, "X"), ({"up": "Z", "mute": "X"}, "C")]
)
def test_keys_stored_before_there_was_a_button_keep_their_uses(own, action):
    old = {name: letter for name, letter in LETTERS.items() if name != "action"} | own
    assert options_from({"keys": old}).keys == old | {"action": action}
