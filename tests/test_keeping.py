"""The score that is kept is the score that was played, and a game that is picked is that game."""

import time

import pytest
from driving import BACK, DOWN, OK, PAUSE, UP, run_until, scene, shows

from pyxman.games.days import seed_of, today
from pyxman.making.rig import Rig
from pyxman.rules.events import Kind, kinds
from pyxman.scenes.launch import launch
from pyxman.storage.scores import ScoreRow


def leave(rig, frames=500, **choices):
    rig.start(**choices)
    rig.let_bot_play(frames)
    rig.press(PAUSE)
    rig.choose("TITLE")


def come_back(rig):
    rig.choose("CONTINUE")
    run_until(rig, lambda: scene(rig) == "Dialog")


def days_later(monkeypatch, days):
    then = time.gmtime(time.time() + days * 24 * 3600)
    monkeypatch.setattr(time, "gmtime", lambda: then)


@pytest.mark.parametrize("final", [1250, 0])
def test_points_that_a_mod_takes_after_a_pause_leave_the_row_and_the_run(rig, tmp_path, final):
    others = [ScoreRow(str(n), "ANN", 1300, 1, today(), False) for n in range(10)]
    rig.console.save.post("twist", others)
    rig.start("twist", seed=1)
    for score in (1330, 1290, 1330, final):
        rig.game.score = score
        rig.press(PAUSE)
        assert Rig(tmp_path).console.save.table("twist")[0].score == max(score, 1300)
        rig.choose("RESUME")
    rig.app.go(rig.playing._end())
    console = Rig(tmp_path).console
    assert console.save.row("twist", console.runs.last().rows[0].id).score == final
    assert console.runs.best("twist").score == console.runs.last().score == final
    assert console.save.table("twist") == others and not console.runs.under_way()


def test_a_speed_that_another_window_has_set_is_marked_if_it_is_played(rig, tmp_path):
    Rig(tmp_path).console.set_option("speed", 50)
    rig.start(seed=1)
    is_slow = rig.playing.presenter.speed == 50
    rig.let_bot_play(300)
    rig.press(PAUSE)
    (saved,) = rig.console.runs.under_way()
    assert is_slow and rig.console.runs.replay(saved).speed == 50
    assert [(row.easy, row.easier) for row in rig.console.save.table("pocket")] == [
        (True, "50% speed")
    ]


def test_a_look_at_a_game_at_half_speed_marks_nothing(rig, tmp_path):
    leave(rig, seed=1)
    for speed in (50, 100):
        rig.console.set_option("speed", speed)
        come_back(rig)
        if speed == 100:
            rig.choose("RESUME")
            rig.let_bot_play(100)
            rig.press(PAUSE)
        rig.choose("TITLE")
    (saved,) = rig.console.runs.under_way()
    assert rig.console.runs.replay(saved).speed == 100
    assert not rig.console.save.table("pocket")[0].easy


@pytest.mark.parametrize(("to_beat", "cheers"), [(0, 0), (10, 0), (400, 1)])
def test_new_best_after_continue_is_only_for_passing_another_game(rig, to_beat, cheers):
    rig.console.save.post("pocket", [ScoreRow("old", "ANN", to_beat, 1, today(), False)])
    leave(rig, 400, seed=1)
    come_back(rig)
    assert 10 < rig.game.score < 400
    heard = []
    rig.view.effects.hear = lambda _, events: heard.extend(kinds(events))
    rig.choose("RESUME")
    rig.let_bot_play(900, until=lambda game: game.score > 500)
    assert rig.game.score > 500 and heard.count(Kind.HIGH_SCORE) == cheers


def test_daily_leads_to_todays_mazes_and_keeps_yesterdays_game(rig, monkeypatch):
    leave(rig, game="daily")
    yesterday = today()
    days_later(monkeypatch, 1)
    rig.choose("SCORES")
    rig.press(BACK)
    rig.point_at("CONTINUE")
    assert rig.menu.hint == f"Daily of {yesterday}"
    rig.choose("DAILY")
    assert f"DAILY {yesterday}" in rig.app.scene.lines
    rig.press(OK)
    rig.let_bot_play(400)
    rig.press(PAUSE)
    rig.choose("TITLE", "DAILY")
    assert [saved.day for saved in rig.console.runs.under_way()] == [today(), yesterday]
    rig.choose("WHICH")
    assert f"DAILY {yesterday}" in rig.app.scene.lines
    rig.choose("WHICH", "CONTINUE IT")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.playing.run.setup.seed == seed_of(today())


@pytest.mark.parametrize(
    ("picked", "continues"),
    [({}, True), ({"level": 3}, True), ({"level": 1}, False), ({"players": 2}, False)],
)
def test_enter_gives_the_game_that_was_picked_and_ends_no_other(rig, picked, continues):
    leave(rig, seed=1, level=3)
    (left,) = rig.console.runs.under_way()
    rig.app.go(launch(rig.app.title, "pocket", **picked))
    rig.press(OK)
    run_until(rig, lambda: scene(rig) != "Loading")
    assert (rig.playing.autosave.saved.id == left.id) == continues
    assert rig.console.runs.under_way() == [left]


def test_scores_says_how_the_lit_row_was_easier(rig):
    leave(rig, seed=1, level=3)
    rig.choose("SCORES")
    assert shows(rig, "* from level 3")
    rig.press(BACK)
    rig.console.save.post("pocket", [ScoreRow("old", "ANN", 10, 1, today(), True)])
    rig.choose("SCORES")
    assert shows(rig, "* No. 1: from level 3")
    rig.press(DOWN)
    assert shows(rig, "* No. 2: with easier settings")


def test_tomorrows_daily_keeps_the_day_on_which_it_was_begun(rig, monkeypatch):
    begun = today()
    with monkeypatch.context() as patch:
        days_later(patch, 1)
        seed = seed_of(today())
    leave(rig, game="daily", seed=seed)
    days_later(monkeypatch, 1)
    come_back(rig)
    rig.choose("RESUME")
    run_until(rig, lambda: scene(rig) == "Results", UP)
    assert rig.console.runs.replay(rig.console.runs.last()).date == begun


def test_a_game_in_another_window_leaves_the_titles_cursor_alone(rig, tmp_path):
    leave(rig, 300, seed=1)
    other = Rig(tmp_path)
    other.point_at("OPTIONS")
    come_back(rig)
    rig.choose("RESUME")
    rig.let_bot_play(100)
    rig.press(PAUSE)
    other.run(60)
    assert other.menu.items[0].value() == str(rig.game.score)
    assert other.menu.items[other.menu.index].label == "OPTIONS"


def test_a_win_with_no_points_says_why_it_has_no_place(rig):
    rig.start(seed=1)
    rig.game.won = True
    rig.app.go(rig.playing._end())
    assert shows(rig, "NO POINTS TO RECORD")
