"""Records and options, through the cart's input layer."""

import time

import pytest
import pyxel
from driving import (
    LEFT,
    MAZE,
    MUTE,
    OK,
    RIGHT,
    UP,
    run_until,
    scene,
    shows,
    with_pyxel_keys,
)

from pyxman.boards.reader import read_board
from pyxman.games.cart import cart
from pyxman.games.days import today
from pyxman.making.rig import Rig
from pyxman.rules.game import CLEAR


def test_a_high_score_survives_a_restart_and_one_press_plays_again(rig, tmp_path):
    rig.choose("PLAY POCKET")
    run_until(rig, lambda: scene(rig) == "Results")
    score = rig.game.score
    rig.run(95)
    rig.press(OK, OK)  # the first signs it
    assert (scene(rig), rig.game.score) == ("Play", 0)
    again = Rig(tmp_path)
    again.choose("PLAY POCKET")
    assert again.view.hud.best == score > 0


def test_a_record_is_kept_if_the_game_is_killed(rig, tmp_path):
    rig.start()
    rig.run(330)
    assert Rig(tmp_path).console.save.table("pocket")[0].score == 40


@pytest.mark.parametrize(
    ("option", "presses", "easy"),
    [
        ("SPEED", [LEFT], True),
        ("SPEED", [RIGHT], False),
        ("LIVES", [LEFT], True),
        ("LIVES", [RIGHT], False),
        ("STEERING", [LEFT], True),
    ],
)
def test_easier_settings_mark_a_score(rig, tmp_path, option, presses, easy):
    rig.choose("OPTIONS", *["MORE OPTIONS"] * (option != "SPEED"))
    rig.point_at(option)
    rig.press(*presses)
    rig = Rig(tmp_path)
    rig.choose("PLAY POCKET")
    rig.run(360, LEFT)
    rig.app.interrupt()
    assert rig.console.save.table("pocket")[0].easy == easy


@pytest.mark.parametrize("level", [1, 2])
def test_a_start_from_a_later_level_is_named_on_the_card(rig, level):
    rig.start(level=level, lives=1, seed=0)
    run_until(rig, lambda: scene(rig) == "Results")
    assert shows(rig, "(FROM LEVEL") == (level > 1)


def test_another_maze_or_mind_enters_no_games_table(rig):
    board = read_board(MAZE.encode())
    for choices in ({"board": board}, {"mind": "wander"}, {"game": "daily", "seed": 1}):
        rig.start(**choices)
        rig.run(400)
        assert rig.game.score
    rig.app.interrupt()
    assert not any(rig.console.save.table(game) for game in cart().games)


def test_the_options_take_effect(rig):
    rig.press(MUTE)
    assert pyxel.channels[0].gain == 0
    rig.choose("OPTIONS", "MUTE", "GHOST SHAPES", "SPEED", "SPEED", "MORE OPTIONS", "ARCADE QUIRKS")
    assert pyxel.channels[0].gain > 0
    rig.start("arcade")
    rig.run(100)
    assert (rig.game.ticks, rig.game.rules.overflow) == (50, False)
    assert rig.view.options.shapes


@pytest.mark.parametrize("wait", [0, 1])
def test_at_half_speed_a_press_counts_in_whichever_frame_it_comes(rig, wait):
    rig.choose("OPTIONS", "SPEED", "SPEED")
    rig.start("pocket", seed=0)
    run_until(rig, lambda: rig.game.score)  # he sets off to the left
    rig.run(wait)
    x, _ = rig.game.pac.point
    rig.run(1, RIGHT)
    rig.run(20)
    assert rig.game.pac.point[0] > x


def test_the_volume_stops_at_both_ends(rig):
    def gains(button):
        return [rig.press(button) or pyxel.channels[0].gain for _ in range(12)]

    rig.choose("OPTIONS")
    rig.point_at("VOLUME")
    up, down = gains(RIGHT), gains(LEFT)
    assert (up, down) == (sorted(up), sorted(down, reverse=True))
    assert up[-1] > down[0] > down[-1] == 0


def test_the_arrows_beside_a_value_can_be_tapped(rig):
    rig.choose("OPTIONS")
    for arrow, speed in (((95, 52), "85%"), ((97, 52), "70%"), ((118, 52), "85%")):
        rig.touch(arrow)
        assert shows(rig, speed)


def test_the_calm_screen_does_not_flash(rig):
    rig.choose("OPTIONS", "CALM SCREEN")
    rig.start(seed=0)
    rig.let_bot_play(9999, lambda game: game.phase == CLEAR)
    edges = [rig.run(1) or rig.picture().getpixel((64, 9)) for _ in range(140)]
    assert sum(a != b for a, b in zip(edges, edges[1:], strict=False)) == 1  # noqa: RUF007


def test_a_rebound_key_steers_and_a_clash_swaps(rig, tmp_path):
    rig.choose("OPTIONS", "MORE OPTIONS", "KEYS", "UP")
    with_pyxel_keys(rig, pyxel.KEY_P)
    rig = Rig(tmp_path)
    rig.start()
    with_pyxel_keys(rig, pyxel.KEY_P)
    assert rig.game.pac.steering.keys == UP
    with_pyxel_keys(rig, pyxel.KEY_W)
    assert rig.app.scene.title == "PAUSED"


def test_it_says_once_that_it_cannot_save():
    rig = Rig(None)
    rig.run(1)
    assert shows(rig, "Cannot save")
    rig.run(400)
    rig.choose("OPTIONS", "MUTE")
    assert not shows(rig, "Cannot save")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed here")
def test_daily_is_the_same_game_in_every_time_zone(rig, monkeypatch):
    def seed_in(zone):
        try:
            with monkeypatch.context() as patch:
                patch.setenv("TZ", zone)
                time.tzset()
                rig.start("daily")
        finally:
            time.tzset()
        return rig.game.seed

    # These two never share a date. The third is in case midnight has just passed.
    before, east, after = map(seed_in, ("WEST+12", "EAST-14", "WEST+12"))
    assert east in (before, after)


def test_a_daily_rows_dialog_gives_the_whole_day(rig):
    rig.start("daily")
    run_until(rig, lambda: scene(rig) != "Play")
    rig.app.go(rig.app.title)
    rig.choose("SCORES")
    rig.press(OK)
    assert (rig.app.scene.title, rig.app.scene.lines) == ("DAILY", [today()])
