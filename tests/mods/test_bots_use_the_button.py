"""The bots and the coach, in games whose mods they know nothing about."""

import pytest
from copying import Copy

QUARRY = """
from pyxman import Mod


class Quarry(Mod):
    symbols = "%E"

    def new_level(self, game):
        self.rocks, self.bombs, self.bomb = set(game.cells("%")), 3, None
        game.offer("Take one", ["Hat", "Coat", "Boots"])

    def new_life(self, game):
        self.bomb = None

    def chosen(self, game, name):
        self.worn = name

    def press(self, game):
        if self.bombs and not self.bomb:
            self.bombs, self.bomb = self.bombs - 1, (game.player.cell, game.clock + 50)

    def tick(self, game):
        if self.bomb and game.clock >= self.bomb[1]:
            cell, self.bomb = self.bomb[0], None
            blast = {cell, *(game.beside(cell, way) for way in game.ways(cell))}
            self.rocks -= blast
            if game.player.cell in blast:
                game.catch(game.player)

    def blocks(self, game, actor, way):
        return game.beside(actor.cell, way) in self.rocks

    def enter(self, game, actor):
        if actor.is_player and game.symbol(actor.cell) == "E":
            game.clear()

    def goals(self, game):
        return game.cells("E")
"""
QUARRY_MAZE = """\
###############
#P......#   # #
#.#.###.# # %E#
#.......% # ###
#.#.###.# #   #
#......G#   # #
###############
"""
SHOUT = """
from pyxman import Mod


class Shout(Mod):
    def press(self, game):
        for ghost in game.ghosts:
            game.stun(ghost, 400)
"""
DEAD_END = "###########\n#G.......P#\n###########\n"
GAMES = """
[games.quarry]
title = "Quarry"
levels = "pocket.csv"
mazes = ["quarry.txt"]
mods = ["quarry"]
rules = { clears = "mod" }

[games.shout]
title = "Shout"
levels = "pocket.csv"
mazes = ["shout.txt"]
mods = ["shout"]
rules = { clears = "mod" }
"""


@pytest.fixture(scope="module")
def cart(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("buttons"))
    files = {"mods/quarry.py": QUARRY, "mods/shout.py": SHOUT}
    files |= {"boards/quarry.txt": QUARRY_MAZE, "boards/shout.txt": DEAD_END}
    for name, text in files.items():
        (copy.root / "resources" / name).write_text(text)
    with (copy.root / "resources/cart.toml").open("a") as file:
        file.write(GAMES)
    return copy


def test_both_bots_choose_bomb_two_rocks_stand_clear_and_reach_the_exit(cart):
    script = """
from pyxman.making.pars import Bot, handicapped, one_life
for bot, least in ((Bot, 6), (handicapped, 3)):
    ends = [one_life(1, seed, "quarry", bot) for seed in range(6)]
    cleared = [game for game in ends if game.phase == "clear"]
    assert len(cleared) >= least, (bot, [(game.phase, game.ticks) for game in ends])
    assert not any(game.mods.all[0].rocks for game in cleared)
    assert len({game.mods.all[0].worn for game in ends}) > 1
"""
    cart.output("-c", script)


def test_the_coach_names_the_button_where_nothing_else_would_do(cart):
    script = """
from pyxman.features.practice.advice import AdviceSearch, Run
from pyxman.games.setup import Setup
run = Run(Setup.of("shout"))
while run.game.alive:
    run.tick(0)
search = AdviceSearch(run)
while not search.done:
    search.work()
game = run.game_at(search.advice.start)
for keys in search.advice.keys:
    game.tick(keys)
print(search.advice.words, game.alive)
"""
    assert cart.output("-c", script) == "THE BUTTON, HERE True\n"
