"""Ember's vents, and the tune that keeps in step with them."""

import pytest
from driving import PAUSE, run_until, shows
from playing import die, put
from stepping import start

import pyxman
from pyxman.console.audio.speaker import MOST_DRIFT, TICK
from pyxman.console.audio.tracks import BASS, SECOND
from pyxman.rules.game import PLAY

# The player runs left to the wall, and the ghost starts far from everything.
LANE = """ghosts: 1,5
###############
#.....x.P....o#
#.###########.#
#.....y.z.....#
#.###########.#
#.............#
###############
"""
X, Y, Z = (6, 1), (6, 3), (8, 3)
FLARES = {X: 80, Y: 160, Z: 240}
BAR_TICKS = 80  # of Ember's tune


def play_to(game, clock):
    events = []
    while game.clock < clock and game.phase in ("ready", "play"):
        events += game.step()
    return events


def bonuses(events):
    return [(event.words, event.points) for event in events if event.kind == "bonus"]


@pytest.mark.parametrize("vent", FLARES)
def test_each_vent_burns_him_for_one_beat_in_six(vent):
    game, deadly = start("twist", LANE, ghosts=0), []
    for clock in range(10, 530, 10):
        play_to(game, clock - 1)
        trial = game.copy()
        trial.move(trial.player, vent)
        trial.step()
        deadly += [clock] * (trial.phase == "dying")
    flare = FLARES[vent]
    assert deadly == [*range(flare, flare + 40, 10), *range(flare + 240, flare + 280, 10)]


def test_he_can_graze_a_flame_and_turn_back():
    game = start("twist", LANE, ghosts=0)
    play_to(game, 80)
    game.move(game.player, (7, 1), "L")
    while game.player.cell != X:
        game.step("L")
    for _ in range(20):
        game.step("R")
    assert game.phase == "play"


@pytest.mark.parametrize(
    ("flare", "fright", "reward"),
    [(80, 0, ("TOAST", 500)), (80, 60, ("100", 100)), (320, 0, ("100", 100))],
)
def test_fire_sends_a_ghost_home_and_pays_more_if_he_led_it_there(flare, fright, reward):
    game = start("twist", LANE, ghosts=1)
    game.stun(game.ghosts[0], flare - 1)
    play_to(game, flare - 1)
    game.frighten(fright)
    game.move(game.ghosts[0], X)
    assert bonuses(play_to(game, flare + 20)) == [reward]
    assert game.ghosts[0].state == "eyes"


def test_the_first_maze_shows_a_ghost_burning_while_he_is_safe():
    game = pyxman.new_game("twist", level=5, seed=0)
    assert bonuses(play_to(game, 300))[0] == ("100", 100)
    assert game.phase == "play"


def test_a_vent_warns_by_shape_and_sound_for_over_half_a_second(rig, speaker):
    def shape():
        x, y = rig.view.layout.of_cell(3, 9)
        return [pixel > 0 for pixel in rig.picture().crop((x - 3, y - 3, x + 4, y + 4)).tobytes()]

    rig.start("twist", level=5, seed=0)
    run_until(rig, lambda: rig.game.life.clock == FLARES[Y] - 41)
    rig.picture()
    cold, claims = shape(), dict(speaker.claims)
    rig.run(1)
    assert speaker.claims.items() - claims.items()
    for _ in range(40):
        assert shape() != cold
        rig.run(1)


@pytest.mark.parametrize("speed", [100, 50])
def test_the_tune_keeps_in_step_with_the_clock(rig, speaker, at_rest, speed):
    def check():
        assert at_rest[BASS] == game.life.clock * TICK
        assert speaker.band.tracks[BASS].seconds == pytest.approx(100 / speed / SECOND)
        assert speaker.band.length % (3 * BAR_TICKS * TICK) == 0

    rig.start("twist", level=5, seed=0)
    game, rig.playing.presenter.speed = rig.game, speed
    run_until(rig, lambda: game.phase is PLAY)
    check()
    run_until(rig, lambda: game.life.clock == 20)  # `at_rest` has let the tune fall behind
    assert MOST_DRIFT < 20 * TICK
    check()
    game.life.frighten(300)
    run_until(rig, lambda: game.life.clock == 21)
    check()
    put(game, game.ghosts[0], game.pac.cell, game.pac.heading)
    run_until(rig, lambda: game.frozen)
    assert speaker.tune is None
    run_until(rig, lambda: speaker.tune is not None)
    check()
    rig.press(PAUSE)
    assert speaker.tune is None
    rig.settle()
    rig.run(1, PAUSE)
    run_until(rig, lambda: speaker.tune is not None)
    check()
    die(game)
    speaker.stop_music()  # as the death would have, had it been played on the screen
    run_until(rig, lambda: game.phase is PLAY)
    check()


def test_ember_says_that_fire_burns_the_player_too(rig):
    rig.start("twist", level=5)
    rig.run(5)
    assert shows(rig, "Fire burns ghosts, and you")
