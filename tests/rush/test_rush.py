"""Rush's rules and its course."""

from functools import partial
from itertools import islice, pairwise, product

import pytest
from playing import D, R, U
from rush_figures import avoidable, handicapped, play
from soak import RushAuditor, random_keys

from pyxman.boards.board import CORRIDOR, BoardError
from pyxman.cart_files import CartError, resource
from pyxman.directions import DIRECTIONS, OPPOSITE
from pyxman.features.rush import routes
from pyxman.features.rush.events import RushKind
from pyxman.features.rush.goal import new_race
from pyxman.features.rush.halves import EAST, START, WEST, joined, read_half
from pyxman.features.rush.hunters import SAFE_DISTANCE, WARNING_TICKS
from pyxman.features.rush.rules import RushGameType
from pyxman.features.rush.train import LEAD, SPACING, Car
from pyxman.foresight.bot import Bot
from pyxman.games.cart import read_cart
from pyxman.games.catalogue import type_of
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import DYING, PLAY
from pyxman.rules.ghost import LEAVING, ROAMING, WAITING
from pyxman.rules.pellets import POWER_DOT
from pyxman.rules.units import cell_of, centre
from pyxman.trace import trace

PLAN = type_of("rush").plan


def until(game, kind, keys=None, most=3000):
    """Play until that happens, by the bot unless keys are given, and return the event."""
    for held in islice(keys or Bot(game), most):
        for event in game.tick(held):
            if event.kind is kind:
                return event
    raise AssertionError(f"no {kind}")


def race(**plan):
    return new_race(Setup.of("rush").rules(), PLAN._replace(**plan), 1, 0)


def with_train():
    """He is running down the west wall, with three behind him."""
    game = race()
    for _ in range(3):
        until(game, RushKind.WOKEN)
    for _ in range(20):
        game.tick(D)
    return game


def way_between(board, cell, onward):
    return next(way for way in DIRECTIONS if board.step(cell, way) == onward)


@pytest.fixture(scope="module")
def best():
    return play(Bot)


# The course


def test_the_course_has_many_different_halves_with_trails_of_a_like_length():
    assert len({half.rows for half in PLAN.halves}) == len(PLAN.halves) >= 16
    for half in PLAN.halves:
        assert 19 <= "".join(half.rows).count(".") <= 25
        assert 3 <= len(half.sleepers) <= 6


def test_every_half_fits_every_other_on_both_sides():
    for west, east in product(PLAN.halves, repeat=2):
        board = joined(west, east.on(EAST)).board
        reach = board.distances([START])
        assert (board.width, board.height) == (15, 15)
        for index in map(board.index, board.find(CORRIDOR)):
            assert reach[index] >= 0 and board.exits[index].bit_count() >= 2


@pytest.mark.parametrize("side", [WEST, EAST])
@pytest.mark.parametrize("number", range(len(PLAN.halves)))
def test_every_trail_can_be_run_with_a_full_train(number, side):
    """From the end of the trail before it, at top speed, and out again by its own crossing."""
    half, before = PLAN.halves[number], PLAN.halves[number - 1]
    pair = (half, before) if side is WEST else (before, half)
    plan = PLAN._replace(halves=(*(h._replace(powered=False) for h in pair), half), hunters=())
    game = new_race(Setup.of("rush").rules(), plan, 99, 0)
    rush, maze = game.goal, game.maze
    first, second = rush.pair[side.other].trail, rush.pair[side].trail
    outward = way_between(maze.board, first[-1], side.other.mirrored((6, before.trail[-1][1])))
    inside = list(filter(side.holds, maze.board.find(CORRIDOR)))
    between = routes.route(maze, first[-1], [outward], [second[0]], inside)
    cells = [*first[:-1], *(cell for cell, _ in between), *second]
    ways = {a: way_between(maze.board, a, b) for a, b in pairwise(cells)}
    game.pac.place(centre(cells[0]))
    game.pac.heading = ways[cells[0]]
    for _ in range(PLAN.full_train):
        rush.train.join(Car(game.pac.point, -99), 0, game.pac.point)
    while game.pac.cell != cells[-1]:
        game.tick(1 << ways[game.pac.cell])
        assert game.alive
    assert rush.train.full and rush.halves == 1


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("#######\n#######\n#######", "#######", "15 lines"),
        ("F>", "F#", "line 4"),
        ("F", ".", "one F"),
        ("#.....#", "#.. ..#", "one line"),
        ("#.# # #", "#.### #", "dead end"),
        ("z", "?", "line 6"),
    ],
)
def test_a_half_that_would_not_fit_is_refused(old, new, complaint):
    text = resource("halves/warmup.txt").decode()
    read_half(text)
    with pytest.raises(BoardError, match=complaint):
        read_half(text.replace(old, new, 1))


@pytest.mark.parametrize("form", ["{}\n", "\n{}", "{}  \n\n"])
@pytest.mark.parametrize("ending", ["\n", " \n", "\t\r\n"])
def test_blank_space_round_a_half_changes_nothing(form, ending):
    text = resource("halves/warmup.txt").decode()
    assert read_half(form.format(text.replace("\n", ending))) == read_half(text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seconds = 120", "seconds = 0", "race.seconds must be from"),
        ("seconds = 120", "seconds = 120\nminutes = 2", "race.minutes is not a key"),
        ("[225000, 350000", "[350000, 225000", "race.trophies must be three"),
        ("bites = [200, 400, 800, 1600, 3200]", "bites = []", "race.bites must have"),
        ('"well.txt"', '"wall.txt"', "halves/wall.txt"),
    ],
)
def test_a_mistake_in_the_race_table_is_named(old, new, cause):
    edited = read_cart(resource("cart.toml").decode().replace(old, new))
    with pytest.raises(CartError, match=cause):
        _ = RushGameType(edited.games["rush"]).plan


# The loop


def test_a_trail_brings_a_fruit_and_the_fruit_redraws_the_empty_half():
    game = race()
    rush = game.goal
    assert cell_of(until(game, RushKind.TRAIL_EATEN).at) == rush.pair[EAST].trail[0]
    east = [row[7:] for row in game.maze.board.rows]
    until(game, RushKind.REDRAWN)
    assert rush.pair == (PLAN.halves[2], PLAN.halves[1].on(EAST))
    assert [row[7:] for row in game.maze.board.rows] == east
    assert (rush.halves, game.level.number, game.phase) == (1, 2, PLAY)
    assert game.level.left == len(game.maze.board.find(".")) + 1


def test_the_train_keeps_to_his_path_half_a_cell_apart():
    game, path = race(), []
    for keys in islice(Bot(game), 400):
        game.tick(keys)
        path += [game.pac.point] if game.pac.point not in path[-1:] else []
    assert game.goal.train.places == tuple(path[-1 - LEAD - SPACING * n] for n in range(4))


def test_a_hit_costs_the_train_the_bonus_and_speed_but_no_life():
    game = race()
    for _ in range(5):
        until(game, RushKind.REDRAWN)
    rush, back = game.goal, 1 << OPPOSITE[game.pac.heading]
    assert (game.level.number, rush.pellet_worth(game)) == (6, 40)
    until(game, Kind.CAUGHT, iter([back] * 20))
    assert (len(rush.train), rush.pellet_worth(game), game.level.number) == (0, 10, 3)
    left = rush.time_left(game)
    while game.phase is DYING:
        game.tick(0)
    assert (game.phase, game.lives, left - rush.time_left(game)) == (PLAY, 1, 110)
    assert all(ghost.state is WAITING for ghost in game.ghosts)


def test_a_hit_is_noted_by_the_time_played():
    game = with_train()
    until(game, Kind.CAUGHT, iter([U] * 60))
    assert game.goal.hits == (game.ticks - game.rules.opening_ticks - 1,)


def test_each_trophy_is_announced_once_in_the_tick_that_wins_it():
    game, scores = race(trophies=(10, 30, 50)), []
    for keys in islice(Bot(game), 250):
        scores += [game.score for kind in kinds(game.tick(keys)) if kind is RushKind.TROPHY]
    assert scores == [10, 30, 50]


def test_a_hit_does_not_lose_the_fruit():
    game = race()
    until(game, RushKind.TRAIL_EATEN)
    fruit = game.life.fruit
    until(game, Kind.CAUGHT, iter([D] * 20))
    for _ in range(111):
        game.tick(0)
    assert game.life.fruit == fruit


def test_the_second_press_of_a_u_turn_waits_for_the_first():
    game = with_train()
    for keys in [R, 0, U] + [0] * 120:  # both before the corner
        assert Kind.CAUGHT not in kinds(game.tick(keys))
    assert game.pac.cell[0] > 1 and game.pac.heading == 0


def test_a_feast_rises_in_worth_and_each_bite_adds_blue_time():
    game = race()
    until(game, Kind.POWER)
    places, began, frightened = game.goal.train.places, game.ticks, game.life.ghost_clock.fright
    bites = [until(game, Kind.GHOST_EATEN) for _ in range(6)]
    assert [bite.points for bite in bites] == [200, 400, 800, 1600, 3200, 3200]
    assert tuple(bite.at for bite in bites) == places[:6]
    assert frightened >= game.life.ghost_clock.fright > frightened - (game.ticks - began)


def test_an_uneaten_train_gets_away_and_never_turns_on_him():
    game = race()
    until(game, Kind.POWER)
    while game.life.ghost_clock.fright:
        assert game.goal.train
        game.tick(0)
    assert (len(game.goal.train), game.phase) == (0, PLAY)


def test_a_power_pellet_that_he_leaves_moves_to_the_next_half_on_its_side():
    game = race(hunters=())
    for _ in range(5):
        until(game, RushKind.REDRAWN)
    west = game.goal.pair[WEST]
    assert PLAN.halves[4].powered and not west.powered
    assert game.level.pellets.dump()[game.maze.board.index(west.socket)] == POWER_DOT


def test_hunters_give_warning_keep_their_distance_and_ride_until_the_feast(best):
    game, warned, seen = Run(best.run.setup).game, 0, set()
    for keys in best.run.keys:
        waiting = [ghost for ghost in game.ghosts if ghost.state is WAITING]
        happened = kinds(game.tick(keys))
        warned = game.ticks if RushKind.HUNTER_COMING in happened else warned
        for ghost in waiting:
            if ghost.state is LEAVING:
                (x, y), (u, v) = ghost.home.gate, game.pac.point
                assert abs(x - u) + abs(y - v) >= SAFE_DISTANCE
                assert game.ticks - warned >= WARNING_TICKS
        for ghost in game.ghosts:
            if game.goal.train.carries(ghost.index):
                assert ghost.state is WAITING
                seen.add((ghost.index, "riding"))
            elif ghost.solid:
                seen.add((ghost.index, "back" if (ghost.index, "riding") in seen else "out"))
    assert {(n, "out") for n in range(4)} | {(0, "back")} <= seen


# Whole games


@pytest.mark.slow
def test_the_score_adds_up_and_nobody_is_ever_inside_a_wall(best):
    clumsy = [play(handicapped, seed).run for seed in range(3)]
    wild = Run(Setup.of("rush", level=24), islice(random_keys(Rng(1)), 7400))
    for played in (best.run, *clumsy, wild):
        game = Run(played.setup).game
        auditor = RushAuditor(game)
        for keys in played.keys:
            auditor.check(game.tick(keys))
        assert played.over and game.score == played.game.score


@pytest.mark.parametrize("lives", [1, 5])
def test_the_clock_runs_for_7200_ticks_through_hits(lives):
    keys = list(islice(random_keys(Rng(3)), 9000))
    frames = list(trace(Run(Setup.of("rush", lives=lives)), keys))
    running = [frame for frame in frames if frame["phase"] != "ready"]
    assert [frame["time"] for frame in running] == list(range(7200, -1, -1))
    assert {frame["phase"] for frame in running[:-1]} == {"play", "dying"}
    assert (running[-1]["phase"], frames[0]["time"]) == ("over", 7200)
    assert {(frame["lives"], len(frame["actors"])) for frame in frames} == {(1, 5)}
    assert frames[0].keys() >= {"train", "chain", "halves"}


def test_time_can_run_out_during_a_hit():
    game = with_train()
    game.goal.ends = game.ticks + 40
    until(game, Kind.CAUGHT, iter([U] * 20))
    until(game, RushKind.TIME_UP, iter([0] * 40))
    assert game.ticks == game.goal.ends


def test_the_bot_reaches_its_figures_and_patience_pays(best):
    assert best.halves >= 16 and best.chain >= 20 and best.drought <= 4

    def impatient(game):
        bot = Bot(game)
        bot.guide = partial(routes.rank_ways, patient=False)
        return bot

    assert best.score > 1.1 * play(impatient).score


def test_the_measure_of_fairness_can_tell_a_trap():
    run = Run(Setup.of("rush"))
    run.state.games[0] = with_train()
    game = run.game
    run.game_at = lambda _: game.copy()
    assert avoidable(run, game.ticks + 30)
    game.pac.place(centre((1, 12)))
    hunter = game.ghosts[0]
    hunter.state, hunter.heading = ROAMING, 1
    hunter.place(centre((4, 13)))
    assert not avoidable(run, game.ticks + 30)
