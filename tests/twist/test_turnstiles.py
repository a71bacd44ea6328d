from itertools import product

import pytest
from stepping import hold, start, wait, wait_in_peace

import pyxman

# Blinky follows him along the top, and has a long way round by the bottom.
CHASE = """\
###############
#.....|..P...G#
#.### + #####.#
#.###.|.#####.#
#.###########.#
#.............#
###############
"""
POST, LANE, BEFORE, BEYOND = (6, 2), (6, 1), (7, 1), (5, 1)


def begin(maze=CHASE, ghosts=1):
    game = start("twist", maze, seed=1, ghosts=ghosts)
    wait_in_peace(game, lambda: all(ghost.state != "scatter" for ghost in game.ghosts))
    return game


def slams(game, keys, ticks):
    return [event for event in hold(game, keys, ticks) if event.words == "SLAM"]


def walk(game, keys, cell):
    wait(game, lambda: game.player.cell == cell, keys, limit=200)


def cells_of_blinky(game, ticks):
    game.stun(game.player, ticks)
    cells = set()
    for _ in range(ticks):
        game.step()
        cells.add(game.ghosts[0].cell)
    return cells


def test_he_walks_through_as_if_it_were_not_there():
    gated = begin(ghosts=0)
    plain = begin(CHASE.replace("|", " ").replace("+", "#"), ghosts=0)
    for _ in range(150):
        gated.step("L"), plain.step("L")
        assert gated.player.point == plain.player.point
    assert gated.player.cell == (1, 1)


def test_the_post_stops_him():
    game = begin(ghosts=0)
    walk(game, "L", LANE)
    for _ in range(40):
        game.step("D")
        assert game.player.cell != POST


def test_a_ghost_goes_round_a_shut_gate():
    game = begin()
    game.move(game.player, (1, 1))
    cells = cells_of_blinky(game, 1200)
    assert BEFORE in cells and (7, 5) in cells
    assert not cells & {LANE, POST, (6, 3)}


def test_passing_through_an_open_lane_shuts_it_and_opens_the_others():
    game = begin()
    game.stun(game.ghosts[0], 200)
    walk(game, "L", BEFORE)
    walk(game, "D", (7, 3))
    game.move(game.player, (1, 1))
    cells = cells_of_blinky(game, 500)
    assert LANE in cells and (7, 2) not in cells


def test_a_ghost_on_his_heels_is_slammed_and_never_gets_through():
    game = begin()
    assert [(slam.cell, slam.points) for slam in slams(game, "L", 160)] == [(LANE, 200)]
    assert game.ghosts[0].stunned and game.ghosts[0].cell == BEFORE
    assert not cells_of_blinky(game, 300) & {LANE, BEYOND}


def test_a_ghost_in_the_lane_is_knocked_out_of_it_by_the_arm():
    game = begin()
    walk(game, "L", LANE)
    game.move(game.ghosts[0], (6, 3), "L")
    game.stun(game.ghosts[0], 20)
    walk(game, "L", BEYOND)
    assert game.ghosts[0].stunned > 100 and game.ghosts[0].cell == (7, 3)


def test_a_frightened_ghost_earns_nothing():
    game = begin()
    walk(game, "L", LANE)
    game.frighten(300)
    game.move(game.ghosts[0], (6, 3), "L")
    game.stun(game.ghosts[0], 20)
    assert not slams(game, "L", 30) and game.ghosts[0].stunned


def test_a_second_slam_earns_nothing_until_he_has_eaten():
    game = begin()
    walk(game, "L", BEYOND)
    game.move(game.player, (1, 1))
    game.stun(game.player, 600)

    def follow():
        game.stun(game.ghosts[0], 0)
        game.move(game.ghosts[0], BEFORE, "L")
        earned = slams(game, "", 20)
        assert game.ghosts[0].stunned
        return len(earned)

    assert [follow(), follow()] == [1, 0]
    for x in range(1, 6):
        game.eat((x, 5))
    assert follow() == 1


def test_a_copy_has_gates_of_its_own():
    game, untouched = begin(), begin()
    assert slams(game.copy(), "L", 160)
    game.move(game.player, (1, 1)), untouched.move(untouched.player, (1, 1))
    assert cells_of_blinky(game, 300) == cells_of_blinky(untouched, 300)


def test_he_meets_one_at_once_in_the_first_maze():
    game = pyxman.new_game("twist", level=1)
    while game.clock < 60 and game.symbol(game.player.cell) != "|":
        game.step()
    assert game.symbol(game.player.cell) == "|"


@pytest.mark.parametrize("level", [1, 2, 4])
def test_no_setting_of_the_gates_shuts_ghosts_out_of_anywhere(level):
    game = pyxman.new_game("twist", level=level)
    posts = game.cells("+")
    for arms in product(["LR", "UD"], repeat=len(posts)):
        shut = {game.beside(p, way) for p, ways in zip(posts, arms, strict=True) for way in ways}
        reached = [game.ghosts[0].cell]
        for cell in reached:
            near = {game.beside(cell, way) for way in game.ways(cell)}
            if game.symbol(cell) in ("a", "b"):
                near.update(game.cells(game.symbol(cell)))
            reached += near - shut - {*posts, *reached}
        assert posts and game.pellets <= set(reached)
