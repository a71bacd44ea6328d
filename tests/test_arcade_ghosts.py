"""The arcade's ghosts, each rule played to the frame. The figures are the Dossier's."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from playing import (
    ARCADE_TABLE,
    DATA,
    alone,
    arcade,
    begin,
    die,
    distance,
    eat,
    eat_all_but,
    harmless,
    parked,
    put,
    rows_of,
    run,
    target,
    tick,
    until,
)

from pyxman.directions import DOWN, DX, DY, LEFT, LETTERS, RIGHT, UP, Direction
from pyxman.rules.ghost import ENTERING, LEAVING, ROAMING, WAITING
from pyxman.rules.house import waiting
from pyxman.rules.pellets import POWER_DOT

NAMES = ("BLINKY", "PINKY", "INKY", "CLYDE")

# How a ghost chooses


def decide(row, overflow):
    """Walk the ghost over the centre of the cell before the row's, where it makes its plan."""
    game = begin("arcade", quirks=overflow)
    game.life.ghost_clock.scatter = row["mode"] == "scatter"
    cell = {who: (int(row[f"{who}_x"]), int(row[f"{who}_y"])) for who in ("ghost", "pac", "blinky")}
    put(game, game.pac, cell["pac"], Direction(LETTERS.index(row["pac_dir"])))
    put(game, game.ghosts[0], cell["blinky"], LEFT)
    way, (x, y) = Direction(LETTERS.index(row["ghost_dir"])), cell["ghost"]
    ghost = put(
        game, game.ghosts[NAMES.index(row["ghost"].upper())], (x - DX[way], y - DY[way]), way
    )
    ghost.plan = way
    goal = target(game, ghost, (x, y))
    while ghost.cell == (x - DX[way], y - DY[way]) or ghost.cell == (x, y):
        ghost.move(game.life)
        last = ghost.heading
    return str(goal[0]), str(goal[1]), LETTERS[last]


@pytest.mark.parametrize("overflow", [True, False])
def test_ghost_decisions(overflow):
    rows = rows_of(DATA / "ghost_decisions.csv")
    assert rows
    for row in rows:
        assert decide(row, overflow) == (row["target_x"], row["target_y"], row["next_dir"]), row


@pytest.mark.parametrize(("overflow", "prefix"), [(True, ""), (False, "plain_")])
def test_ghost_decisions_facing_up(overflow, prefix):
    rows = rows_of(DATA / "ghost_decisions_facing_up.csv")
    assert rows
    for row in rows:
        expected = tuple(row[prefix + name] for name in ("target_x", "target_y", "next_dir"))
        assert decide(row, overflow) == expected, row


def test_a_ghost_keeps_the_plan_it_made_a_cell_early():
    game = parked()
    game.life.ghost_clock.scatter = False
    put(game, game.pac, (6, 1), UP)
    blinky = put(game, game.ghosts[0], (5, 5), RIGHT)
    run(game, 3)
    put(game, game.pac, (6, 26), DOWN)
    until(game, lambda: blinky.cell not in ((5, 5), (6, 5)))
    assert blinky.cell == (6, 4)


@pytest.mark.parametrize("cell", [(12, 11), (15, 11), (12, 23), (15, 23)])
def test_only_blue_ghosts_go_up_from_the_no_up_cells(cell):
    def ways(frightened):
        for seed in range(12):
            game = parked(seed=seed)
            game.life.ghost_clock.scatter = False
            put(game, game.pac, (cell[0], 1), UP)
            ghost = put(game, game.ghosts[0], (cell[0] - 1, cell[1]), RIGHT)
            ghost.frightened, ghost.plan = frightened, RIGHT
            until(game, lambda g=ghost: g.cell == cell)
            until(game, lambda g=ghost: g.cell != cell)
            yield ghost.heading

    assert UP not in ways(frightened=False)
    assert UP in ways(frightened=True)


# Modes


@pytest.mark.parametrize("level", [1, 2, 5])
def test_the_mode_clock_and_its_reversals(level):
    game, switches = parked(level), []
    alone(game, 1)
    lengths = [
        int(v) for k, v in ARCADE_TABLE[level - 1].items() if k.startswith(("scatter", "chase"))
    ]
    for frame in range(sum(lengths) + 2000):
        scatter = game.life.ghost_clock.scatter
        game.tick(0)
        switches += [frame] * (game.life.ghost_clock.scatter != scatter)
    assert [b - a for a, b in pairwise([0, *switches])] == lengths
    assert not game.life.ghost_clock.scatter


def test_a_ghost_reverses_at_the_next_centre():
    game = parked()
    run(game, 420)
    ghost = put(game, game.ghosts[0], (10, 29), RIGHT, (2, 0))
    ghost.plan = RIGHT
    assert max(tick(game, 0) or ghost.point[0] for _ in range(20)) == 8 * 11 + 3
    assert ghost.heading == LEFT


def test_fright_stops_the_clock_and_its_end_reverses_nobody():
    game = parked()
    eat(game, kind=POWER_DOT)
    assert all(ghost.must_reverse for ghost in game.ghosts)
    assert until(game, lambda: not game.ghosts[0].frightened) == 360
    assert not game.ghosts[0].must_reverse
    until(game, lambda: not game.life.ghost_clock.scatter)
    assert game.life.clock == 420 + 360 + 1


@pytest.mark.parametrize("level", range(1, 23))
def test_fright_lasts_and_flashes_as_the_table_says(level):
    row, game = ARCADE_TABLE[min(level, 21) - 1], parked(level)
    eat(game, kind=POWER_DOT)
    assert game.ghosts[0].must_reverse or game.ghosts[0].heading == RIGHT
    colours = ""
    while game.ghosts[0].frightened:
        colours += (
            "w" if game.life.ghost_clock.flashing(game.level.difficulty.fright_flashes) else " "
        )
        game.tick(0)
    assert len(colours) == 60 * int(row["fright_seconds"])
    assert len(colours.split()) == int(row["fright_flashes"])
    assert not colours or colours.endswith("w" * 14 + " " * 14 + "w" * 14)


def test_a_blue_ghost_turns_its_draw_clockwise():
    turns = []
    for seed in range(200):
        game = parked(seed=seed)
        ghost = put(game, game.ghosts[0], (2, 5), LEFT)  # next is (1,5): up or down
        ghost.frightened, ghost.plan = True, LEFT
        run(game, 2)
        turns.append(ghost.plan)
    assert set(turns) == {UP, DOWN}
    game = parked()
    for draw, way in ((UP, UP), (RIGHT, DOWN), (DOWN, DOWN), (LEFT, UP)):
        dice = SimpleNamespace(choice=lambda _, draw=draw: draw)
        assert game.rules.mind.flee(game.life.junction(game.ghosts[0], (1, 5)), dice) == way


def test_every_life_has_the_same_luck():
    def blue_path(game):
        put(harmless(game), game.pac, (9, 11), LEFT)
        alone(game, 1)
        eat(game, kind=POWER_DOT)
        return [tick(game, 0) or game.ghosts[0].cell for _ in range(300)]

    game = arcade()
    first = blue_path(game)
    die(game)
    assert blue_path(game) == first


# The ghost house


def pellets_until_out(game, index):
    count = 0
    run(game, 3)
    while game.ghosts[index].state == WAITING:
        eat(game)
        game.tick(0)
        count += 1
    return count


@pytest.mark.parametrize(("level", "counts"), [(1, [0, 30, 60]), (2, [0, 0, 50]), (3, [0, 0, 0])])
def test_own_counts_release_the_ghosts_in_turn(level, counts):
    game = parked(level)
    assert [pellets_until_out(game, index) for index in (1, 2, 3)] == counts


def test_after_a_death_the_shared_count_rules_and_then_own_counts_resume():
    game = parked()
    run(game, 2)
    eat(game, 40)  # 30 for Inky, and 10 of Clyde's 60
    die(game)
    put(harmless(game), game.pac, (9, 11), LEFT)
    assert [pellets_until_out(game, index) for index in (1, 2, 3)] == [7, 10, 15 + 50]


def test_if_clyde_is_out_at_32_only_the_timer_releases_anyone():
    game = parked(3)
    die(game)
    put(harmless(game), game.pac, (9, 11), LEFT)
    until(game, lambda: not waiting(game.ghosts))
    eat(game, 33)
    inky = game.ghosts[2]
    until(game, lambda: inky.state == ROAMING)
    inky.be_eaten(game.maze, game.rules.instant_return)
    while inky.state != WAITING:
        eat(game)
        run(game, 20)
    eat(game, 40)
    assert until(game, lambda: inky.state != WAITING) == 241


@pytest.mark.parametrize(("level", "frames"), [(1, 240), (5, 180)])
def test_the_timer_releases_one_ghost_each_time_it_runs_out(level, frames):
    game = parked(level)
    die(game)
    put(harmless(game), game.pac, (9, 11), LEFT)
    waits = [until(game, lambda g=ghost: g.state != WAITING) for ghost in game.ghosts[1:]]
    assert waits == [frames + 1, frames, frames]


def test_a_ghost_bobs_then_slides_and_rises_at_half_speed():
    game = parked()
    inky = game.ghosts[2]
    heights = {tick(game, 0) or inky.point[1] for _ in range(64)}
    assert heights == set(range(112, 121))
    until(game, lambda: inky.state == LEAVING)
    y = inky.point[1]
    assert until(game, lambda: inky.point[0] == 111) in (31, 32)
    assert inky.point[1] == y
    assert until(game, lambda: inky.point[1] == 92) == 2 * (y - 92)
    assert inky.state == ROAMING
    until(game, lambda: inky.cell != (13, 11))
    assert inky.cell == (12, 11)


def test_a_ghost_reversed_in_the_house_goes_off_to_the_right():
    game = parked(17)
    eat(game, kind=POWER_DOT)
    pinky = game.ghosts[1]
    until(game, lambda: pinky.state == ROAMING)
    assert min(tick(game, 0) or pinky.point[0] for _ in range(20)) == 107
    assert (pinky.heading, pinky.cell[0] > 13) == (RIGHT, True)


@pytest.mark.parametrize(("index", "bed"), [(0, 111), (1, 111), (2, 95), (3, 127)])
def test_eyes_race_home_and_revive_in_their_place(index, bed):
    game = parked()
    eat(game, kind=POWER_DOT)
    ghost = put(game, game.ghosts[index], (4, 14), RIGHT)
    ghost.be_eaten(game.maze, game.rules.instant_return)
    assert distance(game, ghost, 4) == 8
    eat(game, kind=POWER_DOT)
    until(game, lambda: ghost.state == ENTERING)
    assert ghost.point[0] == 111
    until(game, lambda: ghost.state != ENTERING)
    assert (ghost.point[0], ghost.frightened) == (bed, False)
    run(game, 2)
    assert (ghost.state == LEAVING) == (index < 2)


def test_inky_goes_by_the_cell_that_blinky_last_planned_for():
    game = parked()
    game.life.ghost_clock.scatter = False
    blinky = put(game, game.ghosts[0], (10, 29), RIGHT)
    blinky.plan = RIGHT
    run(game, 2)
    assert blinky.cell == (10, 29)
    assert target(game, game.ghosts[2], (1, 1)) == (2 * 7 - 11, 2 * 11 - 29)


def test_a_power_pellet_turns_eyes_round_too():
    game = parked()
    eyes = put(game, game.ghosts[0], (18, 29), RIGHT, (2, 0))
    eyes.be_eaten(game.maze)
    eat(game, kind=POWER_DOT)
    run(game, 5)
    assert (eyes.heading, eyes.frightened) == (LEFT, False)


def test_fright_ends_when_the_last_eaten_ghost_revives():
    game = alone(parked(), 1)
    eat(game, kind=POWER_DOT)
    blinky = game.ghosts[0]
    blinky.be_eaten(game.maze)
    until(game, lambda: not blinky.eaten)
    assert game.life.ghost_clock.fright > 100
    game.tick(0)
    assert not game.life.ghost_clock.fright


def test_the_hidden_cells_of_the_tunnel_do_not_slow_a_ghost():
    game = parked()
    ghost = put(game, game.ghosts[0], (28, 14), RIGHT, (-3, 0))
    assert distance(game, ghost) == 15


# Cruise Elroy


def test_elroy_hunts_in_scatter_and_rests_after_a_death_until_clyde_is_out():
    game = parked()
    eat_all_but(game, 20)
    assert game.life.ghost_clock.scatter
    assert target(game, game.ghosts[0], (1, 1)) == game.pac.cell
    die(game)
    put(harmless(game), game.pac, (9, 11), LEFT)
    assert target(game, game.ghosts[0], (1, 1)) == (25, -3)
    until(game, lambda: game.level.elroy_speed)
    assert (game.life.clock, game.ghosts[3].state) == (721, LEAVING)
