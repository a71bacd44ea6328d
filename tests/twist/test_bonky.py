"""Bonky, his charge and his gongs."""

from stepping import hold, lose_a_life, start, words

from pyxman import new_game

# Bonky starts at the left of the long lane. The other four have a long way to come.
MAZE = """ghosts: 1,5 2,5 3,5 4,5 1,1
###############
#{}#
########### ###
#...........###
#.#############
#.............#
###############
"""


def in_lane(lane):
    return start("twist", MAZE.format(lane), seed=1, level=13)


def test_he_plays_only_in_the_finale():
    assert [ghost.name for ghost in new_game("twist", level=13).ghosts][4:] == ["bonky"]
    assert all(len(new_game("twist", level=level).ghosts) == 4 for level in range(1, 13))


def test_he_stands_for_over_half_a_second_and_then_charges():
    game = in_lane("          P &")
    before = game.ghosts[4].point
    hold(game, "R", 40)
    assert game.ghosts[4].point == before
    hold(game, "R", 30)
    assert game.ghosts[4].cell[0] >= 5  # at a walk, he would have gone two cells
    hold(game, "R", 40)
    assert game.phase == "dying"


def test_stepping_aside_rings_the_gong_and_frightens_everyone():
    game = in_lane("          P &")
    assert words(game, "D", 115) == ["BONG"]
    assert game.ghosts[4].cell == (13, 1) and game.ghosts[4].stunned
    assert {ghost.state for ghost in game.ghosts} == {"frightened"}


def test_a_bare_wall_only_dazes_him():
    game = in_lane("     &    P  ")
    assert words(game, "D", 115) == []
    assert game.ghosts[4].cell == (13, 1) and game.ghosts[4].stunned
    assert not game.fright


def test_another_mods_gate_stops_a_charge():
    game = in_lane("      (   Pk&")
    hold(game, "D", 85)
    assert game.ghosts[4].cell == (6, 1) and game.ghosts[4].stunned


def test_a_power_pellet_calls_off_a_charge():
    game = in_lane("          Po&")
    assert words(game, "R", 100) == []
    assert game.ghosts[4].cell[0] < 7


def test_he_does_not_charge_from_close_by():
    game = in_lane("  P         &")
    before = game.ghosts[4].point
    hold(game, "U", 5)
    assert game.ghosts[4].point != before


def test_a_gong_rings_only_once():
    game = in_lane("          P &")
    said = words(game, "D", 115)
    lose_a_life(game)
    said += words(game, "D", 115)
    assert game.ghosts[4].cell == (13, 1) and game.ghosts[4].stunned
    assert said == ["BONG"]
