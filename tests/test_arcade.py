"""The arcade's rules, each played to the frame or the point. The figures are the Dossier's."""

import csv
from itertools import pairwise

import pytest
from playing import (
    DATA,
    ROOT,
    D,
    L,
    R,
    U,
    alone,
    begin,
    die,
    eat,
    eat_all_but,
    harmless,
    put,
    run,
    until,
)

from pyxman.directions import DOWN, DX, DY, LEFT, LETTERS, RIGHT, UP
from pyxman.games import ruleset
from pyxman.rules.game import CLEAR, DYING, PLAY, READY, Event, Game
from pyxman.rules.ghost import ENTERING, EYES, LEAVING, ROAMING, WAITING
from pyxman.rules.match import Match
from pyxman.rules.minds import target
from pyxman.rules.pellets import POWER_DOT
from pyxman.rules.targets import NAMES


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


TABLE = rows_of(ROOT / "resources" / "levels" / "arcade.csv")


def arcade(level=1, **settings):
    return harmless(begin("arcade", level, **settings))


def parked(level=1, **settings):
    """With Pac-Man standing against a wall on a bare cell."""
    game = arcade(level, **settings)
    put(game, game.pac, (9, 11), LEFT)
    return game


# How a ghost chooses


def decide(row, overflow):
    """Walk the ghost over the centre of the cell before the row's, where it makes its plan."""
    game = begin("arcade", overflow=overflow)
    game.modes.scatter = row["mode"] == "scatter"
    cell = {who: (int(row[f"{who}_x"]), int(row[f"{who}_y"])) for who in ("ghost", "pac", "blinky")}
    put(game, game.pac, cell["pac"], LETTERS.index(row["pac_dir"]))
    put(game, game.ghosts[0], cell["blinky"], LEFT)
    way, (x, y) = LETTERS.index(row["ghost_dir"]), cell["ghost"]
    ghost = put(
        game, game.ghosts[NAMES.index(row["ghost"].upper())], (x - DX[way], y - DY[way]), way
    )
    ghost.plan = way
    goal = target(game, ghost, (x, y))
    while ghost.cell == (x - DX[way], y - DY[way]) or ghost.cell == (x, y):
        ghost.move(game)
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
    game.modes.scatter = False
    put(game, game.pac, (6, 1), UP)
    blinky = put(game, game.ghosts[0], (5, 5), RIGHT)
    run(game, 3)
    put(game, game.pac, (6, 26), DOWN)
    until(game, lambda: blinky.cell not in ((5, 5), (6, 5)))
    assert blinky.cell == (6, 4)


@pytest.mark.parametrize("cell", [(12, 11), (15, 11), (12, 23), (15, 23)])
def test_only_blue_ghosts_go_up_from_the_no_up_cells(cell):
    def ways(blue):
        for seed in range(12):
            game = parked(seed=seed)
            game.modes.scatter = False
            put(game, game.pac, (cell[0], 1), UP)
            ghost = put(game, game.ghosts[0], (cell[0] - 1, cell[1]), RIGHT)
            ghost.blue, ghost.plan = blue, RIGHT
            until(game, lambda g=ghost: g.cell == cell)
            until(game, lambda g=ghost: g.cell != cell)
            yield ghost.heading

    assert UP not in ways(blue=False)
    assert UP in ways(blue=True)


# Maze and movement


def test_the_maze_and_the_starts():
    game = arcade()
    assert (game.left, game.pellets.dump().count(POWER_DOT)) == (244, 4)
    assert [(a.x, a.y, a.heading) for a in (game.pac, *game.ghosts)] == [
        (111, 188, LEFT),
        (111, 92, LEFT),
        (111, 116, DOWN),
        (95, 116, UP),
        (127, 116, UP),
    ]


def test_pac_man_cannot_use_the_door():
    game = arcade()
    put(game, game.pac, (15, 11), LEFT)
    run(game, 100, D)
    assert game.pac.cell[0] == 9


def test_a_lap_through_the_tunnel_hides_two_cells_each_side():
    game = alone(arcade())
    put(game, game.pac, (1, 14), LEFT)
    columns = [game.tick(0) or game.pac.cell[0] for _ in range(7 * 8)]
    assert list(dict.fromkeys(columns)) == [1, 0, -1, -2, 29, 28, 27, 26]


def distance(game, actor, ticks=16):
    start = actor.x
    run(game, ticks)
    return abs(actor.x - start)


@pytest.mark.parametrize("level", [1, 2, 5, 21])
def test_measured_speeds_match_the_table(level):
    row = {key: int(value) for key, value in TABLE[level - 1].items() if key != "fruit"}

    def ghost_speed(game, cell=(15, 29)):
        ghost = put(game, game.ghosts[0], cell, LEFT, (-1, 0))
        ghost.plan = LEFT
        return 5 * distance(game, ghost)

    def pac_speed(game):
        put(game, game.pac, (17, 17), LEFT)
        return 5 * distance(game, game.pac)

    game = parked(level, table={"mode_frames": ()})
    assert ghost_speed(game) == row["ghost_speed"]
    assert ghost_speed(game, (4, 14)) == ghost_speed(game, (27, 14)) == row["ghost_tunnel_speed"]
    assert pac_speed(game) == row["pac_speed"]
    for stage in ("elroy1", "elroy2"):
        eat_all_but(game, row[f"{stage}_dots_left"] + 1)
        slower = ghost_speed(game)
        eat(game)
        assert slower < ghost_speed(game) == row[f"{stage}_speed"]
    eat(game, kind=POWER_DOT)
    assert ghost_speed(game) == (row["fright_ghost_speed"] or row["elroy2_speed"])
    assert ghost_speed(game, (4, 14)) == row["ghost_tunnel_speed"]
    assert pac_speed(game) == (row["fright_pac_speed"] or row["pac_speed"])

    game = alone(arcade(level))
    put(game, game.pac, (26, 29), LEFT)
    ticks = until(game, lambda: game.pac.x <= 8 * 2 + 3)
    assert 24 * 8 / ticks * 80 == pytest.approx(row["pac_dots_speed"], abs=1.2)


def test_steps_are_spread_evenly():
    game = parked()
    ghost = put(game, game.ghosts[0], (4, 14), LEFT)
    assert [distance(game, ghost, 1) for _ in range(8)] == [0, 1] * 4


@pytest.mark.parametrize(("cell", "stall"), [((3, 23), 1), ((2, 23), 3)])
def test_a_pellet_stalls_him(cell, stall):
    game = alone(arcade(17))
    game.pellets.take(*cell)
    put(game, game.pac, cell, LEFT)
    until(game, lambda: game.events)
    x = game.pac.x
    assert until(game, lambda: game.pac.x != x) == stall + 1


@pytest.mark.parametrize(
    ("heading", "keys", "before", "after"),
    [(RIGHT, U, 3, 4), (LEFT, D, 4, 3), (DOWN, R, 4, 3), (UP, L, 3, 4)],
)
def test_cornering(heading, keys, before, after):
    for offset in range(-6, 7):
        game = alone(arcade())
        pac = put(game, game.pac, (6, 5), heading, (offset * DX[heading], offset * DY[heading]))
        start = pac.x, pac.y
        game.tick(keys)
        assert (1 << pac.heading == keys) == (-before <= offset <= after)
        if pac.heading != heading:
            assert abs(pac.x - start[0]) + abs(pac.y - start[1]) == (2 if offset else 1)


# Modes


@pytest.mark.parametrize("level", [1, 2, 5])
def test_the_mode_clock_and_its_reversals(level):
    game, switches = parked(level), []
    game.ghosts, game.house.waiting = game.ghosts[:1], ()
    lengths = [int(v) for k, v in TABLE[level - 1].items() if k.startswith(("scatter", "chase"))]
    for frame in range(sum(lengths) + 2000):
        scatter = game.modes.scatter
        game.tick(0)
        switches += [frame] * (game.modes.scatter != scatter)
    assert [b - a for a, b in pairwise([0, *switches])] == lengths
    assert not game.modes.scatter


def test_a_ghost_reverses_at_the_next_centre():
    game = parked()
    run(game, 420)
    ghost = put(game, game.ghosts[0], (10, 29), RIGHT, (2, 0))
    ghost.plan = RIGHT
    assert max(game.tick(0) or ghost.x for _ in range(20)) == 8 * 11 + 3
    assert ghost.heading == LEFT


def test_fright_stops_the_clock_and_its_end_reverses_nobody():
    game = parked()
    eat(game, kind=POWER_DOT)
    assert all(ghost.must_reverse for ghost in game.ghosts)
    assert until(game, lambda: not game.ghosts[0].blue) == 360
    assert not game.ghosts[0].must_reverse
    until(game, lambda: not game.modes.scatter)
    assert game.clock == 420 + 360 + 1


@pytest.mark.parametrize("level", range(1, 23))
def test_fright_lasts_and_flashes_as_the_table_says(level):
    row, game = TABLE[min(level, 21) - 1], parked(level)
    eat(game, kind=POWER_DOT)
    assert game.ghosts[0].must_reverse or game.ghosts[0].heading == RIGHT
    colours = ""
    while game.ghosts[0].blue:
        colours += "w" if game.modes.flashing(game.level.fright_flashes) else " "
        game.tick(0)
    assert len(colours) == 60 * int(row["fright_seconds"])
    assert len(colours.split()) == int(row["fright_flashes"])
    assert not colours or colours.endswith("w" * 14 + " " * 14 + "w" * 14)


def test_a_blue_ghost_turns_its_draw_clockwise():
    turns = []
    for seed in range(200):
        game = parked(seed=seed)
        ghost = put(game, game.ghosts[0], (2, 5), LEFT)  # next is (1,5): up or down
        ghost.blue, ghost.plan = True, LEFT
        run(game, 2)
        turns.append(ghost.plan)
    assert set(turns) == {UP, DOWN}
    game = parked()
    for draw, way in ((UP, UP), (RIGHT, DOWN), (DOWN, DOWN), (LEFT, UP)):
        game.rng.below = lambda _, draw=draw: draw
        assert game.mind.flee(game, game.ghosts[0], (1, 5), LEFT) == way


def test_every_life_has_the_same_luck():
    def blue_path(game):
        put(harmless(game), game.pac, (9, 11), LEFT)
        game.ghosts, game.house.waiting = game.ghosts[:1], ()
        eat(game, kind=POWER_DOT)
        return [game.tick(0) or game.ghosts[0].cell for _ in range(300)]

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
    until(game, lambda: not game.house.waiting)
    eat(game, 33)
    inky = game.ghosts[2]
    until(game, lambda: inky.state == ROAMING)
    inky.be_eaten(game)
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
    heights = {game.tick(0) or inky.y for _ in range(64)}
    assert heights == set(range(112, 121))
    until(game, lambda: inky.state == LEAVING)
    y = inky.y
    assert until(game, lambda: inky.x == 111) in (31, 32)
    assert inky.y == y
    assert until(game, lambda: inky.y == 92) == 2 * (y - 92)
    until(game, lambda: inky.state == ROAMING, limit=3)
    until(game, lambda: inky.cell != (13, 11))
    assert inky.cell == (12, 11)


def test_a_ghost_reversed_in_the_house_goes_off_to_the_right():
    game = parked(17)
    eat(game, kind=POWER_DOT)
    pinky = game.ghosts[1]
    until(game, lambda: pinky.state == ROAMING)
    assert min(game.tick(0) or pinky.x for _ in range(20)) == 107
    assert (pinky.heading, pinky.cell[0] > 13) == (RIGHT, True)


@pytest.mark.parametrize(("index", "bed"), [(0, 111), (1, 111), (2, 95), (3, 127)])
def test_eyes_race_home_and_revive_in_their_place(index, bed):
    game = parked()
    eat(game, kind=POWER_DOT)
    ghost = put(game, game.ghosts[index], (4, 14), RIGHT)
    ghost.be_eaten(game)
    assert distance(game, ghost, 4) == 8
    eat(game, kind=POWER_DOT)
    until(game, lambda: ghost.state == ENTERING)
    assert ghost.x == 111
    until(game, lambda: ghost.state != ENTERING)
    assert (ghost.x, ghost.blue) == (bed, False)
    run(game, 2)
    assert (ghost.state == LEAVING) == (index < 2)


# Cruise Elroy


def test_elroy_hunts_in_scatter_and_rests_after_a_death_until_clyde_is_out():
    game = parked()
    eat_all_but(game, 20)
    assert game.modes.scatter
    assert target(game, game.ghosts[0], (1, 1)) == game.pac.cell
    die(game)
    put(harmless(game), game.pac, (9, 11), LEFT)
    assert target(game, game.ghosts[0], (1, 1)) == (25, -3)
    until(game, lambda: game.elroy_speed)
    assert (game.clock, game.ghosts[3].state) == (721, LEAVING)


# Collisions, fruit and score


@pytest.mark.parametrize("quirk", [True, False])
def test_swapping_cells_passes_through_only_with_the_quirk(quirk):
    game = begin("arcade", 5, pass_through=quirk)
    put(game, game.pac, (12, 17), RIGHT, (3, 0))
    game.tick(0)
    put(game, game.ghosts[0], (13, 17), LEFT, (-3, 0)).plan = LEFT
    run(game, 10)
    assert game.alive == quirk


def test_only_sharing_a_cell_is_a_hit():
    game = begin("arcade", table={"ghost_speed": 1})
    put(game, game.pac, (12, 17), RIGHT)
    put(game, game.ghosts[0], (13, 17), LEFT, (-3, 0))
    assert until(game, lambda: not game.alive) == 5


@pytest.mark.parametrize("level", [1, 2, 3, 5, 7, 9, 11, 13])
def test_fruit_appears_at_70_and_170_and_scores(level):
    game = parked(level)
    eat(game, 69)
    assert not game.fruit_ticks
    eat(game)
    assert 540 <= until(game, lambda: not game.fruit_ticks) <= 600
    eat(game, 99)
    assert not game.fruit_ticks
    eat(game)
    put(game, game.pac, (11, 17), RIGHT)
    until(game, lambda: Event.FRUIT_EATEN in game.events)
    assert abs(game.pac.x - 111) <= 1
    assert game.score == 1700 + int(TABLE[level - 1]["fruit_points"])
    assert game.popups[-1].until - game.ticks == 120


def test_a_death_removes_the_fruit_and_keeps_the_pellets():
    game = parked()
    eat(game, 70)
    die(game)
    assert (game.fruit_ticks, game.left, game.pac.x) == (0, 174, 111)


def test_eating_a_ghost_stops_all_but_earlier_eyes_for_a_second():
    game = begin("arcade")
    eat(game, kind=POWER_DOT)
    eyes = put(game, game.ghosts[1], (1, 29), RIGHT)
    eyes.be_eaten(game)
    eaten = put(game, game.ghosts[0], game.pac.cell, LEFT)
    game.tick(0)
    frozen = [(a.x, a.y) for a in (game.pac, eaten, game.ghosts[2])], game.modes.fright
    run(game, 60)
    assert ([(a.x, a.y) for a in (game.pac, eaten, game.ghosts[2])], game.modes.fright) == frozen
    assert (game.score, game.phase, eyes.state, eyes.cell[1] < 26) == (250, PLAY, EYES, True)
    game.tick(0)
    assert game.modes.fright == frozen[1] - 1


def test_the_pauses():
    game = Game(ruleset("arcade"))
    phases = [game.tick(0) or game.phase for _ in range(1500)]
    assert phases.index(PLAY) == 240
    death = phases.index(DYING)
    assert phases[death : death + 361] == [DYING] * 240 + [READY] * 120 + [PLAY]
    game = parked()
    eat_all_but(game, 0)
    assert (game.score, until(game, lambda: game.phase != CLEAR)) == (2600, 120 + 4 * 28)


def test_a_perfect_game_of_255_levels_scores_3326600():
    rules, score = ruleset("arcade"), 0
    for number in range(1, 256):
        level = rules.level(number)
        score += 2600 + 2 * level.fruit_points + 12_000 * bool(level.fright_seconds)
    assert score == 3_326_600


def test_one_extra_life_at_10000():
    game = parked()
    game.score = 9980
    assert [eat(game) or game.lives for _ in range(3)] == [3, 4, 4]
    game.score = 19_990
    eat(game)
    assert game.lives == 4


def test_two_players_swap_at_each_death_and_the_survivor_plays_on():
    games = [Game(ruleset("arcade")) for _ in range(2)]
    games[0].lives = 1
    match, turns = Match(games), []
    while not match.over:
        turn = match.turn
        match.tick(R if turn else 0)
        turns += [turn] * (Event.LIFE_LOST in match.events)
    assert turns == [0, 1, 1, 1]
    assert games[0].pellets.dump() != games[1].pellets.dump()
    assert [game.score for game in games] == [70, 70]
