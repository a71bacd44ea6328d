"""What players of other Pac-Man games have reported, and the right outcome of each."""

from itertools import pairwise, permutations, product

import pytest
from playing import (
    D,
    L,
    R,
    U,
    alone,
    begin,
    describe,
    die,
    eat,
    eat_all_but,
    harmful,
    harmless,
    put,
    run,
    tick,
    until,
)
from soak import Auditor, random_keys
from stepping import eat_power, let_out, lose_a_life, start, wait, wait_in_peace

from pyxman import new_game
from pyxman.directions import DOWN, LEFT, RIGHT, UP
from pyxman.rng import Rng
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import DYING
from pyxman.rules.ghost import EYES, WAITING
from pyxman.rules.pellets import POWER_DOT

COMB = """
    ###############
    #.###.###.#.###
    #.###.###.#.###
    #P...........G#
    #####.#########
    #####.....oo..#
    ###############
"""
TUNNELS = """
    ###.###
    #G....#
    #.#.#.#
    ...P...
    #.#.#.#
    #o....#
    ###.###
"""
BACK = dict(zip("ULDR", "DRUL", strict=True))
SPEEDS = (40, 47, 58, 65, 80, 100)


def in_comb(x, speed=40, **switches):
    game = alone(begin(board=COMB, table={"pac_speed": speed}, **switches))
    game.pac.place((x, game.pac.point[1]))
    game.pac.heading = RIGHT
    return game


def cells_visited(game, ticks, keys=0):
    return {tick(game, keys) or game.pac.cell for _ in range(ticks)}


def frightened(board=COMB, **settings):
    game = begin(board=board, **settings)
    eat(game, kind=POWER_DOT)
    return game


# Steering


@pytest.mark.parametrize(("early", "speed"), list(product(range(13), SPEEDS)))
def test_a_tap_up_to_a_cell_and_a_half_early_takes_the_turn(early, speed):
    game = in_comb(8 * 5 + 3 - early, speed)
    game.tick(U)
    assert (5, 1) in cells_visited(game, 90)


@pytest.mark.parametrize(("x", "speed"), list(product(range(48, 56), SPEEDS)))
def test_a_tap_just_after_a_junction_expires(x, speed):
    game = in_comb(x, speed)
    game.tick(U)
    run(game, 200)
    assert game.pac.cell == (13, 3)


def test_a_held_direction_is_taken_at_the_first_opening():
    game = in_comb(8 * 6 + 3)
    run(game, 40, U)
    assert (game.pac.point[0], game.pac.heading) == (8 * 6 + 3 + 20, RIGHT)
    run(game, 100, U)
    assert game.pac.cell == (9, 1)


@pytest.mark.parametrize("x", range(24, 32))
def test_a_reversal_acts_in_the_same_frame(x):
    game = in_comb(x, 80)
    game.tick(L)
    assert (game.pac.point[0], game.pac.heading) == (x - 1, LEFT)


def test_a_cut_corner_saves_time():
    def ticks_to_top(pressed_at):
        game = in_comb(8 * 4 + 3, 80)
        ticks = until(game, lambda: game.pac.point[0] == pressed_at)
        return ticks + until(game, lambda: game.pac.cell == (5, 1), U)

    assert ticks_to_top(8 * 5 + 3) - ticks_to_top(8 * 5) == 3


def test_with_no_key_he_stops_at_the_wall_facing_it():
    game = in_comb(19)
    run(game, 400)
    assert describe(game)["actors"][0] == [13, 3, 1, 0]
    assert game.pac.point[0] == 8 * 13 + 3


@pytest.mark.parametrize(("older", "newer"), list(permutations((U, L, D, R), 2)))
@pytest.mark.parametrize("x", (19, 40, 43, 46))
def test_two_held_directions_never_jitter(older, newer, x):
    game = in_comb(x)
    game.tick(older)
    headings = [tick(game, older | newer) or game.pac.heading for _ in range(600)]
    assert sum(a != b for a, b in pairwise(headings)) <= 3
    assert game.pac.halted


def test_of_two_held_directions_the_newer_wins_when_open():
    for older, newer, end in ((R, U, (5, 1)), (U, R, (13, 3)), (U, D, (5, 5))):
        game = in_comb(19)
        game.tick(older)
        run(game, 400, older | newer)
        assert game.pac.cell == end


def test_a_tap_beats_a_key_that_is_still_held():
    game = in_comb(8 * 4 + 3)
    game.tick(R)
    game.tick(R | U)
    assert (5, 1) in cells_visited(game, 90, R)


def test_keys_that_go_down_together_rank_up_left_down_right():
    game = in_comb(8 * 5 + 3)
    game.tick(U | D | L)
    assert game.pac.heading == UP


def test_buffered_steering_keeps_a_press_however_long():
    game = in_comb(8 * 6 + 1, steering="buffered")
    game.tick(U)
    assert (9, 1) in cells_visited(game, 200)


def test_step_steering_moves_a_cell_a_press_and_repeats_while_held():
    game = in_comb(8 * 2 + 3, steering="step")
    run(game, 50)
    assert game.pac.cell == (2, 3)
    run(game, 3, R)
    run(game, 50)
    assert (game.pac.point[0], game.pac.cell) == (8 * 3 + 3, (3, 3))
    run(game, 16 * 4 - 2, R)
    run(game, 50)
    assert game.pac.cell == (7, 3)


# Collisions


@pytest.mark.parametrize(("gap", "speed"), list(product(range(20, 36), SPEEDS)))
def test_a_head_on_meeting_is_always_a_hit(gap, speed):
    game = begin(board=COMB, table={"pac_speed": speed, "ghost_speed": speed}, mind="bounce")
    put(game, game.pac, (2, 3), RIGHT)
    put(game, game.ghosts[0], (2, 3), LEFT, (gap, 0))
    until(game, lambda: not game.alive, limit=40)
    assert game.pac.point[0] < game.ghosts[0].point[0]


@pytest.mark.parametrize("along", range(7, 12))
def test_a_ghost_round_a_corner_with_a_gap_is_no_hit(along):
    game = begin(board=COMB, table={"ghost_speed": 1, "elroy1_dots_left": 0})
    put(game, game.pac, (3, 3), RIGHT)
    put(game, game.ghosts[0], (5, 3), DOWN, (0, -along))
    run(game, 70)
    assert game.alive
    assert game.pac.cell == (7, 3)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_blue_and_a_normal_ghost_at_once_is_death(order):
    game = frightened(None)
    score = game.score
    for index in order:
        put(game, game.ghosts[index], game.pac.cell, LEFT)
    game.ghosts[order[1]].frightened = False
    game.tick(0)
    assert (game.phase, game.score) == (DYING, score)


def test_two_blue_ghosts_at_once_are_200_and_400():
    game = start(ghosts=2)
    let_out(game)
    eat_power(game)
    for ghost in game.ghosts:
        game.move(ghost, game.player.cell)
    assert [event.points for event in game.step()] == [200, 400]
    assert [ghost.state for ghost in game.ghosts] == ["eyes", "eyes"]


@pytest.mark.parametrize(("ticks_left", "eaten"), [(2, True), (1, False)])
def test_colour_and_danger_change_together(ticks_left, eaten):
    game = harmless(frightened())
    until(game, lambda: game.life.ghost_clock.fright == ticks_left)
    harmful(game)
    untouched = harmless(game.copy())
    untouched.tick(0)
    put(game, game.ghosts[0], game.pac.cell, LEFT)
    game.tick(0)
    assert untouched.ghosts[0].frightened == eaten == game.alive


@pytest.mark.parametrize("offset", range(-3, 4))
def test_a_blue_ghost_that_is_turning_is_eaten(offset):
    game = frightened()
    put(game, game.pac, (5, 3), RIGHT)
    put(game, game.ghosts[0], (5, 3), DOWN, (0, offset)).must_reverse = True
    assert Kind.GHOST_EATEN in kinds(game.tick(0))


# Fright


def test_a_second_power_pellet_gives_the_full_time_again():
    game = start(maze=COMB)
    eat_power(game)
    wait_in_peace(game, lambda: game.fright == 5)
    game.eat(min(game.power_pellets))
    assert wait_in_peace(game, lambda: game.ghosts[0].state != "frightened") == 9 * 60


def test_ghosts_in_the_house_turn_blue_at_once():
    game = frightened(None)
    assert [(g.state, g.frightened) for g in game.ghosts[1:]] == [(WAITING, True)] * 3


def test_eyes_stay_eyes_when_the_fright_ends():
    game = frightened(None, table={"fright_seconds": 1})
    ghost = put(game, game.ghosts[0], (1, 13), RIGHT)
    put(game, game.pac, (1, 13), LEFT)
    until(game, lambda: not game.life.ghost_clock.fright)
    assert ghost.state == EYES
    until(game, lambda: not ghost.eaten)
    assert (ghost.cell, ghost.state) == ((7, 7), WAITING)


def test_no_fright_outlives_a_death_or_a_level():
    died = frightened(None)
    die(died)
    cleared = harmless(begin())
    eat_all_but(cleared, 0)  # the power pellets go last
    until(cleared, lambda: cleared.level.number == 2)
    for game in (died, cleared):
        assert not game.life.ghost_clock.fright
        assert not any(ghost.frightened for ghost in game.ghosts)


# Ghosts


@pytest.mark.parametrize(
    ("name", "level"),
    [*(("pocket", n + 1) for n in range(6))]
    + [(name, 1) for name in ("arcade", "web99", "lac", "endless")],
)
def test_a_ghost_eaten_on_any_cell_gets_home_and_comes_out(name, level):
    first = start(name, level=level, ghosts=1)
    first.stun(first.player, 1000)
    cells = [first.player.cell]
    for cell in cells:
        for way in first.ways(cell):
            if 0 <= first.beside(cell, way)[0] < first.size[0]:  # Arcade's tunnel runs off the maze
                cells += {first.beside(cell, way)} - {*cells}
            game = first.copy()
            game.move(game.ghosts[0], cell, BACK[way])
            game.catch(game.ghosts[0])
            wait(game, lambda g=game: g.ghosts[0].state == "house", limit=400)
            wait(game, lambda g=game: g.ghosts[0].state != "house", limit=250)
    assert first.pellets <= {*cells}


def test_eyes_take_the_shortest_way_home():
    game = harmless(begin())
    ghost = put(game, game.ghosts[0], (1, 13), RIGHT)
    ghost.be_eaten(game.maze, game.rules.instant_return)
    cells = set()
    until(game, lambda: cells.add(ghost.cell) or ghost.state != EYES)
    assert len(cells) == 1 + game.maze.board.distances([(7, 5)])[game.maze.board.index((1, 13))]


@pytest.mark.parametrize("mind", ["classic", "bounce", "sight", "dice", "wander"])
@pytest.mark.parametrize("board", [COMB, "#######\n" + "#.....#\n" * 3 + "#P.o.G#\n#######"])
def test_no_ghost_stalls_in_dead_ends_or_open_rooms(mind, board):
    game = harmless(begin(board=board, mind=mind))
    for _ in range(10):
        cells = {tick(game, 0) or game.ghosts[0].cell for _ in range(400)}
        assert len(cells) >= 4 or game.pac.cell in cells


# Tunnels


@pytest.mark.parametrize("way", "ULDR")
def test_tunnels_wrap_cleanly_both_ways(way):
    game = start(maze=TUNNELS, ghosts=0)
    game.move(game.player, (3, 3))
    before, cells = game.player.point, set()
    for _ in range(7 * 16):
        game.step(way)
        cells.add(game.player.cell)
    assert (len(cells), game.player.point, game.player.heading) == (7, before, way)


@pytest.mark.parametrize("x", [*range(52, 56), *range(4)])
@pytest.mark.parametrize("keys", [U, D, L, R, U | D])
def test_nothing_pressed_on_the_seam_leaves_the_corridor(x, keys):
    game = alone(begin(board=TUNNELS))
    game.pac.place((x, game.pac.point[1]))
    for _ in range(6):
        game.tick(keys)
        assert game.pac.point[1] == 28
        assert game.pac.cell in ((0, 3), (6, 3))


@pytest.mark.parametrize("state", ["scatter", "frightened", "eyes"])
def test_ghosts_wrap_in_every_state(state):
    game = start(maze="#######\n#o....#\n#.#####\n.P###G.\n#######")
    game.move(game.player, (4, 1), "R")
    if state == "frightened":
        eat_power(game)
        wait(game, lambda: game.ghosts[0].cell != (5, 3))  # by when it has turned round
    game.move(game.ghosts[0], (0, 3), "L")
    if state == "eyes":
        game.catch(game.ghosts[0])
    wait(game, lambda: game.ghosts[0].cell != (0, 3))
    assert (game.ghosts[0].cell, game.ghosts[0].state) == ((6, 3), state)


@pytest.mark.parametrize(
    ("pac", "ghost"),
    [
        (((0, 3), LEFT, (-2, 0)), ((6, 3), RIGHT, (3, 0))),
        (((3, 0), UP, (0, -3)), ((3, 6), DOWN, (0, 2))),
    ],
    ids=["across", "down"],
)
def test_a_ghost_across_the_seam_is_a_hit(pac, ghost):
    game = begin(board=TUNNELS)
    put(game, game.pac, *pac)
    put(game, game.ghosts[0], *ghost)
    game.tick(0)
    assert not game.alive


# Levels


def test_dying_on_the_last_pellet_advances_exactly_one_level():
    game = start(maze="#####\n#.P #\n# # #\n#  G#\n#####")
    game.move(game.player, (1, 1), "L")
    game.move(game.ghosts[0], (1, 1), "U")
    game.step()
    assert game.phase == "clear"
    wait(game, lambda: game.phase == "play")
    assert (game.level, game.lives) == (2, 3)


def test_clearing_after_a_death_advances_exactly_one_level():
    game = start()
    lose_a_life(game)
    for cell in game.pellets:
        game.eat(cell)
    wait(game, lambda: game.phase == "ready")
    assert (game.level, game.lives) == (2, 2)
    assert game.pellets == new_game("pocket", level=2).pellets


def test_eaten_pellets_stay_gone_after_a_death():
    game = begin(board="########\n#o..P .#\n#.####G#\n########", table={"fruit": ""})
    until(harmless(game), lambda: game.score == 70)
    die(game)
    run(harmless(game), 60)
    assert (game.pac.cell, game.score, game.life.ghost_clock.fright) == ((1, 1), 70, 0)


@pytest.mark.parametrize("name", ["pocket", "arcade", "web16", "endless"])
def test_a_second_game_with_the_same_seed_and_keys_is_the_same(name):
    def play():
        game = begin(name, seed=7)
        auditor, frames = Auditor(game), []
        for _, keys in zip(range(3000), random_keys(Rng(1)), strict=False):
            auditor.check(game.tick(keys))
            frames.append(describe(game))
        return frames

    assert play() == play()
