"""Ghost vision, the lessons, taking over a game, and the bot."""

import pytest
from difficulty import clear_rate
from driving import BACK, LEFT, PAUSE, REWIND, RIGHT, run_until, scene
from playing import D, L, R, U, begin, eat, harmless, tick, until
from rig import Rig
from soak import random_keys

from pyxman.console.video.colours import GREEN
from pyxman.features.practice.practice import Practice
from pyxman.features.practice.rules import WinLesson, lesson_rules, lesson_run, lessons
from pyxman.foresight.bot import BURST, Bot
from pyxman.foresight.vision import Forecast, aim, deciding_cell
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules import minds
from pyxman.rules.game import CLEAR, OVER, PLAY, READY, Game
from pyxman.rules.ghost import ROAMING
from pyxman.rules.pellets import POWER_DOT
from pyxman.rules.steering import Style
from pyxman.rules.targets import BLINKY


@pytest.mark.parametrize("mind", minds.MINDS)
def test_a_forecast_path_is_the_path_then_taken(mind):
    game = begin(level=5, mind=mind)
    forecast = Forecast(game, U)
    foreseen = forecast.path(game.ghosts[0])
    taken = [tick(game, U) or game.ghosts[0].point for _ in forecast.points]
    assert len(foreseen) > 30
    assert foreseen == list(dict.fromkeys(taken))


@pytest.mark.parametrize("name", ["pocket", "arcade"])
def test_the_target_shown_is_the_one_then_used(name, monkeypatch):
    game, used, checked = harmless(begin(name, 3)), [], 0
    nearest = minds.nearest
    monkeypatch.setattr(minds, "nearest", lambda *args: used.append(args) or nearest(*args))
    for _, keys in zip(range(2500), random_keys(Rng(2)), strict=False):
        game.tick(keys)
        for ghost in game.ghosts:
            if ghost.state == ROAMING and not ghost.blue and not ghost.must_reverse:
                twin = game.copy()
                used.clear()
                while not used:
                    twin.ghosts[ghost.index].move(twin.life)
                cell, _, goal = used[0]
                assert (deciding_cell(game, ghost), aim(game, ghost)) == (cell, goal)
                checked += 1
    assert checked > 3000


def test_a_scared_ghost_is_shown_no_target():
    game = harmless(begin())
    blinky = game.ghosts[0]
    until(game, lambda: aim(game, blinky))
    eat(game, kind=POWER_DOT)
    assert (blinky.blue, aim(game, blinky)) == (True, None)


# For each lesson: keys to hold, each until a condition on Pac-Man's cell and the ghost's.
TRICKS = [
    [
        (0, lambda p, g: g == (3, 1)),
        (D, lambda p, g: p == (1, 5)),
        (R, lambda p, g: p == (5, 5)),
        (U, lambda p, g: p == (5, 3)),
        (R, None),
    ],
    [(0, lambda p, g: g[0] == 5), (R, None)],
    [
        (U, lambda p, g: g[1] < 5),
        (D, lambda p, g: p == (3, 6)),
        (R, lambda p, g: p[0] == 13),
        (D, None),
    ],
    [
        (D, lambda p, g: g[1] > 5),
        (R, lambda p, g: p[0] == 11),
        (U, lambda p, g: p[1] == 1),
        (L, None),
    ],
]


def attempt(rules, plan):
    game = Game(rules, WinLesson())
    for keys, done in plan:
        while game.phase in (READY, PLAY) and not (
            done and done(game.pac.cell, game.ghosts[-1].cell)
        ):
            game.tick(keys)
            assert game.ticks < 5000
    return game.phase == CLEAR


def can_be_won(rules):
    """Try every way of steering, four ticks at a time."""
    games, seen = [Game(rules, WinLesson())], set()
    while games[0].phase == READY:
        games[0].tick(0)
    for game in games:
        for keys in (U, L, D, R):
            after = game.copy()
            for _ in range(4):
                after.tick(keys)
            if after.phase == CLEAR:
                return True
            mark = tuple((a.point[0], a.point[1], a.heading) for a in (after.pac, after.ghosts[-1]))
            if after.alive and mark not in seen:
                seen.add(mark)
                games.append(after)
    return False


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("number", range(4))
def test_each_lesson_is_won_with_its_trick_and_lost_without(number, style):
    rules = lesson_run(lessons()[number], style).game.rules
    assert attempt(rules, TRICKS[number])
    dash = [
        [(R, lambda p, g: p == (5, 1)), (D, lambda p, g: p == (5, 3)), (R, None)],
        [(R, None)],
        TRICKS[2][2:],
        [(D, lambda p, g: p == (2, 5)), *TRICKS[3][1:]],
    ][number]
    assert not attempt(rules, dash)
    assert not attempt(rules, [(0, None)])


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_lesson_cannot_be_won_if_its_ghost_merely_chases(number):
    rules = lesson_rules(lessons()[number])
    assert can_be_won(rules)
    assert not can_be_won(rules._replace(cast=(BLINKY,)))


def play_pinkys_lesson(rig, trick):
    rig.choose("MORE", "PRACTICE", "LESSONS", "PINKY", "GET THE PELLET")
    if trick:
        run_until(rig, lambda: rig.game.ghosts[0].cell[0] == 5)
    run_until(rig, lambda: rig.game.phase not in (READY, PLAY), RIGHT)


@pytest.mark.parametrize("style", Style)
def test_a_lesson_obeys_the_steering_option(rig, style):
    rig.console.set_option("steering", style.value)
    play_pinkys_lesson(rig, trick=True)
    assert (rig.game.rules.steering, rig.game.phase) == (style, CLEAR)


def test_a_lesson_stays_marked_from_the_moment_that_it_is_won(tmp_path):
    def marked_rows():
        rig = Rig(tmp_path)
        rig.choose("MORE", "PRACTICE", "LESSONS")
        picture, menu = rig.picture(), rig.menu
        tops = [menu.top + row * menu.pitch for row in range(4)]
        return [GREEN in picture.crop((90, y, 110, y + 7)).tobytes() for y in tops]

    play_pinkys_lesson(Rig(tmp_path), trick=False)
    assert marked_rows() == [False] * 4
    play_pinkys_lesson(Rig(tmp_path), trick=True)
    assert marked_rows() == [False, True, False, False]


def test_the_pause_has_one_way_back_to_the_game_and_another_word_for_leaving(rig):
    rig.choose("MORE", "PRACTICE", "START")
    rig.run(30, LEFT)
    rig.press(PAUSE)
    assert "BACK" not in [item.label for item in rig.menu.items]
    rig.press(BACK)
    assert scene(rig) == "Practice"


@pytest.mark.parametrize("players", [1, 2])
def test_a_game_taken_over_can_run_out_of_lives_and_be_rewound_to_its_start(rig, players):
    run = Run(Setup.of(level=13, lives=1, players=players), [L] * 320)
    rig.app.go(Practice(rig.app.title, run, lambda: rig.app.title))
    rig.run(30)
    assert (run.ticks, run.game.phase) == (320, PLAY)
    for player in range(players):
        run_until(rig, lambda: scene(rig) == "Coach", LEFT)
        run_until(rig, lambda: rig.app.scene.search.done)
        assert (run.match.turn, run.game.phase) == (player, PLAY)
        assert run.game is rig.game and run.ticks == rig.app.scene.search.advice.start
        rig.press(BACK)
    run_until(rig, lambda: run.over)
    ended = run.ticks
    rig.run(100, LEFT)
    rig.picture()
    assert (scene(rig), run.ticks) == ("Practice", ended)
    rig.press(PAUSE, BACK)
    rig.run(ended, REWIND)
    assert (run.match.turn, run.game.phase_ticks, run.game.phase) == (0, 1, PLAY)
    assert (run.game.lives, run.game.score) == (1, 0)
    assert not rig.console.save.data.scores


@pytest.mark.parametrize("name", ["pocket", "arcade"])
def test_the_bot_clears_five_levels_on_nine_seeds_of_ten(name):
    games = [Run(Setup.of(name, seed=seed)).game for seed in range(10)]
    for game in games:
        for keys in Bot(game):
            game.tick(keys)
            if game.phase == OVER or game.stage.number > 5 or game.ticks > 50_000:
                break
    assert sum(game.stage.number > 5 for game in games) >= 9
    assert len({game.ticks for game in games}) > 7


def test_the_bot_works_to_a_count(monkeypatch):
    game = begin("arcade", 21)
    bot, counts, tick = Bot(game), [], Game.tick
    monkeypatch.setattr(Game, "tick", lambda *args: counts.append(counts.pop() + 1) or tick(*args))
    for _ in range(3000):
        counts.append(0)
        game.tick(next(bot))
    assert max(counts) < BURST + 200


def test_pocket_starts_easy_and_gets_hard_for_the_handicapped_bot():
    first, middle, tenth = (clear_rate(level, 100) for level in (1, 5, 10))
    assert first >= 80 > middle > 30 > tenth
