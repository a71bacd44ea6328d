"""The coach's advice, checked by tools/advice.py, and its screen."""

from itertools import pairwise

import pytest
from advice import ask, forgives, gets_away, late_versions, play_to_death
from driving import BACK, DOWN, LEFT, OK, REWIND, SLOW, run_until, scene
from playing import D, L, R, U, board_of
from practising import practise

from pyxman.console.controls import Device
from pyxman.features.practice.advice import OUTLIVE_TICKS, SLICE, AdviceSearch
from pyxman.features.practice.coach import NO_WAY, OFFERING, PLAYING
from pyxman.features.practice.escape import EscapeSearch
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.game import PLAY, READY, GameState
from pyxman.rules.steering import Style

DEAD_END = "#########\n#P    G.#\n#########"


def die(drawing, *holds, game=None, **choices):
    """Hold each of these keys for so many ticks of play, and the last until he is caught."""
    run = Run(Setup.of(game, board=board_of(drawing), **choices))
    while run.game.phase is READY:
        run.tick(0)
    for keys, ticks in [*holds[:-1], (holds[-1], 3000)]:
        for _ in range(ticks):
            if run.game.alive:
                run.tick(keys)
    assert not run.game.alive
    return run


@pytest.mark.parametrize("name", ["pocket", "arcade", "web99", "lac", "js1k"])
@pytest.mark.parametrize("seed", range(3))
def test_advice_works_however_late_its_presses_are(name, seed):
    run = play_to_death(Setup.of(name, level=2, seed=seed))
    advice, _ = ask(run)
    assert forgives(run, advice)
    assert advice.start + len(advice.keys) >= run.ticks + OUTLIVE_TICKS
    presses = [tick for tick, (old, new) in enumerate(pairwise(advice.keys)) if old != new]
    assert all(later - earlier >= 10 for earlier, later in pairwise(presses))


@pytest.mark.parametrize("style", Style)
def test_advice_suits_the_steering_and_the_speed(style):
    run = play_to_death(Setup.of(level=5, seed=1, steering=style))
    assert forgives(run, ask(run, speed=120)[0], late=11)


def test_the_check_fails_a_route_that_was_found_with_no_thought_for_lateness():
    run = play_to_death(Setup.of(seed=1))
    for back in range(1, 60):
        escape = EscapeSearch(run.game_at(run.ticks - back), 120, late=0)
        if sum(escape.search()) and escape.keys:
            break
    versions = late_versions(run.keys[-back - 1], escape.keys)
    assert gets_away(escape.start, escape.keys)
    assert not all(gets_away(escape.start, keys) for keys in versions)


def test_passing_through_a_ghost_is_no_way_out():
    corridor = f"{'#' * 40}\n#P{' ' * 8}G{' ' * 27}.#\n{'#' * 40}"
    start = die(corridor, L, game="arcade").game_at(Setup.of("arcade").rules().opening_ticks + 1)

    def lives(keys):
        game = start.copy()
        return all(game.tick(held) is not None and game.alive for held in keys)

    passes = [keys for wait in range(16) if lives(keys := [L] * wait + [R] * 120)]
    assert passes
    assert not any(gets_away(start, keys) for keys in passes)
    escape = EscapeSearch(start, 120, late=0)
    assert sum(escape.search()) and not escape.keys


RING = """\
###############
#.            #
# ########### #
# ########### #
# ########### #
#G         P  #
###############"""
FORK = """\
###############
#.            #
# ##### #######
# ##### #######
# ##### #######
#             #
####### #######
####### #######
#P        #####
# #############
#G#############
###############"""


@pytest.mark.parametrize(
    ("drawing", "holds", "words", "cell"),
    [
        (RING, [L], "TURN BACK HERE", None),
        (FORK, [R], "UP HERE, NOT RIGHT", (7, 8)),
        (FORK, [(R, 20), U], "GO LEFT, DON'T STOP", (7, 1)),
        (FORK, [(R, 45), L], "RIGHT HERE, NOT BACK", None),
    ],
)
def test_the_mistake_is_named(drawing, holds, words, cell):
    advice, _ = ask(die(drawing, *holds, level=13))
    assert advice.words == words
    assert cell in (None, advice.turn.cell)


def test_the_search_keeps_to_a_count_of_ticks_a_frame(monkeypatch):
    search = AdviceSearch(play_to_death(Setup.of("arcade", level=7, seed=6)))
    counts, tick = [], GameState.tick
    monkeypatch.setattr(
        GameState, "tick", lambda *args: counts.append(counts.pop() + 1) or tick(*args)
    )
    while not search.done:
        counts.append(0)
        search.work()
    assert len(counts) > 20
    assert max(counts) < SLICE + 100


# The screen


def offered(rig):
    practise(rig, seed=0)
    run_until(rig, lambda: scene(rig) == "Coach", LEFT)
    coach = rig.app.scene
    run_until(rig, lambda: coach.state is OFFERING)
    rig.run(30)
    return coach, rig.playing.run


def ticks_in(rig, frames, buttons=0):
    before = rig.playing.run.ticks
    rig.run(frames, buttons)
    return rig.playing.run.ticks - before


@pytest.mark.parametrize("device", Device)
def test_the_coach_shows_a_way_out_plays_it_and_hands_over(rig, device):
    coach, run = offered(rig)
    assert (rig.game.phase, run.ticks) == (PLAY, coach.search.advice.start)
    rig.touch((20, 3)) if device is Device.TOUCH else rig.press(OK, device=device)
    run_until(rig, lambda: scene(rig) == "Practice")
    assert ticks_in(rig, 50) == 0
    assert rig.game.alive and run.ticks > coach.search.death + 60


def test_steering_takes_over_from_the_moment_offered(rig):
    coach, run = offered(rig)
    rig.run(5, DOWN)
    assert (scene(rig), list(run.keys[coach.search.advice.start :])) == ("Practice", [D] * 4)


def test_skipping_the_coach_goes_on_to_the_next_life(rig):
    offered(rig)
    rig.press(BACK)
    run_until(rig, lambda: rig.game.phase is READY)
    rig.run(200, REWIND)
    assert (rig.game.phase, rig.game.lives) == (PLAY, rig.game.rules.lives)


@pytest.mark.parametrize("by_touch", [False, True])
def test_the_coach_obeys_speed_slow_motion_and_rewind(rig, by_touch):
    def use(button, frames=1):
        point = 60 + 16 * (button is SLOW), 3
        rig.touch(*[point] * frames) if by_touch else (rig.run(frames, button), rig.run(1))

    rig.console.set_option("speed", 50)
    coach, run = offered(rig)
    start = run.ticks
    rig.press(OK)
    assert ticks_in(rig, 40) == 20
    use(SLOW)
    assert ticks_in(rig, 100) == 33
    before = run.ticks
    use(REWIND, 5)
    assert (coach.state, before - run.ticks) in ((PLAYING, 14), (PLAYING, 15))
    use(REWIND, 60)
    assert (scene(rig), coach.state, run.ticks) == ("Coach", OFFERING, start)
    use(REWIND, 11)
    assert (scene(rig), run.ticks) == ("Practice", start - 30)


def test_the_coach_admits_it_when_there_is_no_way_out(rig):
    practise(rig, board=board_of(DEAD_END))
    run_until(rig, lambda: scene(rig) == "Coach", LEFT)
    run_until(rig, lambda: rig.app.scene.state is NO_WAY)
    rig.run(50, REWIND)
    assert (scene(rig), rig.game.phase) == ("Practice", PLAY)
