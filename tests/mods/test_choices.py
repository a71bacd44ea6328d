"""A mod's choices, its inventory and its win, played through the screens."""

import re
from pathlib import Path

import pytest
from copying import Copy

SCRIPT = Path(__file__).with_name("in_the_shop.py")
CHECKS = re.findall(r"^def (\w+)\(\):", SCRIPT.read_text(), re.M)
MAZE = """\
#############
#G          #
# ### # ### #
#   ? P   E #
#############
"""
GAME = """
[games.shop]
title = "SHOP"
levels = "pocket.csv"
mazes = ["shop.txt"]
mods = ["shop"]
rules = { clears = "mod" }
"""
MOD = """
from pyxman import Mod

POWERS = [
    ("Dash", "A burst along the corridor, which bowls over any ghost in it", (0, 0)),
    ("Bomb", "Après a fuse, a blast", (8, 8)),
    ("Boo", "Near ghosts are scared", (16, 8)),
]


class Shop(Mod):
    symbols = "?E"

    def __init__(self):
        self.held = []

    def new_level(self, game):
        game.offer("Pick a power", POWERS)

    def press(self, game):
        pass

    def enter(self, game, actor):
        if actor.is_player and game.symbol(actor.cell) == "?" and len(self.held) < 2:
            game.offer("Open it?", ["Yes", "No"])
        if actor.is_player and game.symbol(actor.cell) == "E":
            game.win()

    def spares(self, game, ghost):
        return "No" in self.held

    def chosen(self, game, name):
        self.held.append(name)

    def inventory(self, game):
        icons = {name: icon for name, _, icon in POWERS}
        return [(name, f"What {name} does", icons.get(name)) for name in self.held]
"""


def new_shop(root):
    shop = Copy(root)
    (root / "resources/mods/shop.py").write_text(MOD, encoding="utf-8")
    (root / "resources/boards/shop.txt").write_text(MAZE)
    shop.keep_only("shop")
    with (root / "resources/cart.toml").open("a", encoding="utf-8") as file:
        file.write(GAME + GAME.replace("games.shop", "games.tour") + "pars = [30]")
    return shop


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return new_shop(tmp_path_factory.mktemp("shop"))


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.slow
def test_in_the_shop(shop, check):
    shop.output(SCRIPT, check)
