"""The arcade's maze, movement and score, each played to the frame or the point."""

import pytest
from playing import (
    ARCADE_TABLE,
    D,
    L,
    R,
    U,
    alone,
    arcade,
    await_event,
    begin,
    die,
    distance,
    eat,
    eat_all_but,
    parked,
    put,
    run,
    tick,
    until,
)

from pyxman.directions import DOWN, DX, DY, LEFT, RIGHT, UP
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import CLEAR, DYING, PLAY, READY
from pyxman.rules.ghost import EYES
from pyxman.rules.pellets import POWER_DOT

# Maze and movement


def test_the_maze_and_the_starts():
    game = arcade()
    assert (game.level.left, game.level.pellets.dump().count(POWER_DOT)) == (244, 4)
    assert [(a.point[0], a.point[1], a.heading) for a in (game.pac, *game.ghosts)] == [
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
    columns = [tick(game, 0) or game.pac.cell[0] for _ in range(7 * 8)]
    assert list(dict.fromkeys(columns)) == [1, 0, -1, -2, 29, 28, 27, 26]


@pytest.mark.parametrize("level", [1, 2, 5, 21])
def test_measured_speeds_match_the_table(level):
    row = {key: int(value) for key, value in ARCADE_TABLE[level - 1].items() if key != "fruit"}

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
    ticks = until(game, lambda: game.pac.point[0] <= 8 * 2 + 3)
    assert 24 * 8 / ticks * 80 == pytest.approx(row["pac_dots_speed"], abs=1.2)


def test_the_level_table_is_the_dossiers():
    rules = Setup.of("arcade").rules()
    for number, row in enumerate(ARCADE_TABLE, 1):
        level = rules.difficulty(number)._asdict()
        assert level.pop("mode_frames") == tuple(map(int, list(row.values())[16:23]))
        del level["release_frames"]
        assert {key: str(value) for key, value in level.items()}.items() <= row.items()
    assert len(rules.level_table) == len(ARCADE_TABLE) == 21


def test_steps_are_spread_evenly():
    game = parked()
    ghost = put(game, game.ghosts[0], (4, 14), LEFT)
    assert [distance(game, ghost, 1) for _ in range(8)] == [0, 1] * 4


@pytest.mark.parametrize(("cell", "stall"), [((3, 23), 1), ((2, 23), 3)])
def test_a_pellet_stalls_him(cell, stall):
    game = alone(arcade(17))
    game.level.pellets.take(cell)
    put(game, game.pac, cell, LEFT)
    await_event(game, Kind.PELLET if stall == 1 else Kind.POWER)
    x = game.pac.point[0]
    assert until(game, lambda: game.pac.point[0] != x) == stall + 1


def test_the_stick_is_not_read_while_he_stalls():
    game = alone(arcade(17))
    put(game, game.pac, (2, 23), LEFT)
    await_event(game, Kind.POWER)
    assert [tick(game, R) or game.pac.heading for _ in range(4)] == [LEFT] * 3 + [RIGHT]


@pytest.mark.parametrize(
    ("heading", "keys", "before", "after"),
    [(RIGHT, U, 3, 4), (LEFT, D, 4, 3), (DOWN, R, 4, 3), (UP, L, 3, 4)],
)
def test_cornering(heading, keys, before, after):
    for offset in range(-6, 7):
        game = alone(arcade())
        pac = put(game, game.pac, (6, 5), heading, (offset * DX[heading], offset * DY[heading]))
        start = pac.point[0], pac.point[1]
        game.tick(keys)
        assert (1 << pac.heading == keys) == (-before <= offset <= after)
        if pac.heading != heading:
            assert abs(pac.point[0] - start[0]) + abs(pac.point[1] - start[1]) == (
                2 if offset else 1
            )


# Collisions, fruit and score


@pytest.mark.parametrize("quirk", [True, False])
def test_swapping_cells_passes_through_only_with_the_quirk(quirk):
    game = begin("arcade", 5, quirks=quirk)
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
    assert not game.life.fruit
    eat(game)
    assert 540 <= until(game, lambda: not game.life.fruit) <= 600
    eat(game, 99)
    assert not game.life.fruit
    eat(game)
    put(game, game.pac, (11, 17), RIGHT)
    event = await_event(game, Kind.FRUIT_EATEN)
    assert abs(game.pac.point[0] - 111) <= 1
    assert game.score == 1700 + int(ARCADE_TABLE[level - 1]["fruit_points"])
    assert (event.at, event.points) == ((111, 140), game.score - 1700)


def test_a_death_removes_the_fruit_and_keeps_the_pellets():
    game = parked()
    eat(game, 70)
    die(game)
    assert (game.life.fruit, game.level.left, game.pac.point[0]) == (None, 174, 111)


def test_eating_a_ghost_stops_all_but_earlier_eyes_for_a_second():
    game = begin("arcade")
    eat(game, kind=POWER_DOT)
    eyes = put(game, game.ghosts[1], (1, 29), RIGHT)
    eyes.be_eaten(game.maze, game.rules.instant_return)
    eaten = put(game, game.ghosts[0], game.pac.cell, LEFT)
    game.tick(0)
    frozen = [a.point for a in (game.pac, eaten, game.ghosts[2])], game.life.ghost_clock.fright
    run(game, 60)
    assert (
        [a.point for a in (game.pac, eaten, game.ghosts[2])],
        game.life.ghost_clock.fright,
    ) == frozen
    assert (game.score, game.phase, eyes.state, eyes.cell[1] < 26) == (250, PLAY, EYES, True)
    game.tick(0)
    assert game.life.ghost_clock.fright == frozen[1] - 1


def test_the_pauses():
    game = Run(Setup.of("arcade")).game
    phases = [tick(game, 0) or game.phase for _ in range(1500)]
    assert phases.index(PLAY) == 240
    death = phases.index(DYING)
    assert phases[death : death + 361] == [DYING] * 240 + [READY] * 120 + [PLAY]
    game = parked()
    eat_all_but(game, 0)
    assert (game.score, until(game, lambda: game.phase != CLEAR)) == (2600, 120 + 4 * 28)


def test_the_level_table_adds_up_to_the_perfect_score_for_255_levels():
    rules, score = Setup.of("arcade").rules(), 0
    for number in range(1, 256):
        level = rules.difficulty(number)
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
    played, turns = Run(Setup.of("arcade", players=2)), []
    games = played.match.games
    games[0].lives = 1
    while not played.over:
        turn = played.match.turn
        turns += [turn] * (Kind.LIFE_LOST in kinds(played.tick(R if turn else 0)))
    assert turns == [0, 1, 1, 1]
    assert games[0].level.pellets.dump() != games[1].level.pellets.dump()
    assert [game.score for game in games] == [70, 70]
