"""Keys, gates and their gems."""

import pytest
from stepping import hold, start, words

# The key is on his left. Its gate is on his right, and another key's gate is beyond that.
HALL = """\
###############
#k P (.....[.l#
###############
"""
# Blinky's only way to him is through the gate.
GUARDED = """\
#########
#kP (  G#
#.#######
#.......#
#########
"""


def begin(maze, ghosts=0):
    return start("twist", maze, seed=1, level=9, ghosts=ghosts)


def test_a_gate_stops_him():
    game = begin(HALL)
    hold(game, "R", 100)
    assert game.player.cell == (4, 1)


def test_a_key_opens_only_its_own_gates():
    game = begin(HALL)
    hold(game, "L", 30)
    hold(game, "R", 200)
    assert game.player.cell == (10, 1)


def test_the_gem_pays_once_if_he_is_quick():
    game = begin(HALL)
    hold(game, "L", 30)
    assert words(game, "R", 70) + words(game, "L", 50) + words(game, "R", 50) == ["LOOT"]


def test_the_gem_is_gone_if_he_is_slow():
    game = begin(HALL)
    assert words(game, "L", 200) + words(game, "R", 200) == []
    assert game.player.cell == (10, 1)


@pytest.mark.parametrize(("keys", "is_open"), [("R", False), ("L", True)])
def test_a_ghost_passes_only_an_open_gate(keys, is_open):
    game, visited = begin(GUARDED, ghosts=1), set()
    for _ in range(100):
        game.step(keys)
        visited.add(game.ghosts[0].cell)
    assert ((4, 1) in visited) == is_open


def test_a_gate_stays_open_after_a_death():
    game = begin(GUARDED, ghosts=1)
    lives = game.lives
    while game.lives == lives or game.phase != "play":
        game.step("L")
    hold(game, "R", 24)
    assert game.player.cell == (4, 1)
