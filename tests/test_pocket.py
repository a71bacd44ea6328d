import pytest
from playing import (
    begin,
    eat_all_but,
    harmless,
    put,
    target,
)
from stepping import eat_power, hold, let_out, start, wait_in_peace

from pyxman import new_game
from pyxman.directions import DOWN, LEFT, MEMBERS, RIGHT, UP
from pyxman.games.cart import cart
from pyxman.games.maze_sources import built_in_board


def test_level_one_starts_as_designed():
    game = new_game("pocket")
    assert (game.player.cell, game.player.heading, game.ghosts[0].cell) == ((7, 10), "L", (7, 5))
    assert [ghost.state for ghost in game.ghosts] == ["scatter", "house", "house", "house"]
    assert (game.pellets_left, len(game.power_pellets), game.lives) == (101, 4, 3)


def test_he_runs_at_three_and_three_quarter_cells_a_second_and_ghosts_are_slower():
    game = start(ghosts=0)
    game.move(game.player, (12, 13), "L")
    before = game.player.point[0]
    hold(game, "", 120)
    assert (before - game.player.point[0]) / 8 / 2 == 3.75
    assert all(level.ghost_speed < level.pac_speed for level in begin().rules.level_table)


def test_levels_rotate_through_six_boards_in_six_colours():
    mazes = [begin(level=level).maze for level in range(1, 8)]
    assert len({maze.board.rows for maze in mazes}) == len(set(cart().games["pocket"].worlds)) == 6
    assert mazes[6] is mazes[0]
    assert begin(level=500).level.difficulty == begin(level=13).level.difficulty


@pytest.mark.parametrize("name", cart().games["pocket"].mazes)
def test_pocket_boards_are_symmetric_with_no_dead_ends(name):
    board = built_in_board(name)
    assert all(row == row[::-1] for row in board.rows)
    assert all(len(MEMBERS[exits]) != 1 for exits in board.exits)


def test_ghosts_come_out_one_by_one_through_the_door():
    game, outs = start(), []
    for n in (1, 2, 3):
        wait_in_peace(game, lambda n=n: game.ghosts[n].cell == (7, 6))
        wait_in_peace(game, lambda n=n: game.ghosts[n].state != "house")
        outs.append(game.clock)
        assert game.ghosts[n].cell == (7, 5)
    assert outs[0] + 120 < outs[1] < outs[2] - 120


@pytest.mark.parametrize(
    ("heading", "clyde", "targets"),
    [
        (RIGHT, (9, 10), [(5, 10), (8, 10), (6, 15), (5, 10)]),
        (UP, (8, 10), [(5, 10), (5, 7), (3, 12), (0, 14)]),
        (DOWN, (3, 8), [(5, 10), (5, 13), (3, 18), (0, 14)]),
    ],
)
def test_small_board_targets(heading, clyde, targets):
    game = begin()
    game.life.ghost_clock.scatter = False
    put(game, game.pac, (5, 10), heading)
    assert [target(game, ghost, clyde) for ghost in game.ghosts] == targets


def test_scatter_targets_are_the_corners():
    game = begin()
    assert [target(game, g, g.cell) for g in game.ghosts] == [(14, 0), (0, 0), (14, 14), (0, 14)]


def test_a_chain_scores_200_to_1600_and_the_extra_life_comes_once():
    game, points = start(), []
    for _ in range(4):
        let_out(game)
        eat_power(game)
        for ghost in game.ghosts:
            game.move(ghost, game.player.cell)
            points += [event.points for event in hold(game, "", 31) if event.kind == "ghost_eaten"]
    assert points == [200, 400, 800, 1600] * 4
    assert game.lives == 4


def test_fruit_comes_twice_and_blinky_speeds_up():
    game, appearances = harmless(begin()), []
    put(game, game.pac, (1, 13), LEFT)
    while game.level.left > 5:
        game.life.fruit = None
        eat_all_but(game, game.level.left - 1)
        appearances += [game.level.total - game.level.left] * bool(game.life.fruit)
    assert appearances == [28, 70]
    assert (
        game.level.elroy_speed
        > game.level.difficulty.elroy1_speed
        > game.level.difficulty.ghost_speed
    )


def test_three_deaths_end_the_game():
    game = start()
    deaths = [event.kind for event in hold(game, "", 20_000)].count("caught")
    assert (deaths, game.lives, game.phase) == (3, 0, "over")
