"""A game that is left, closed or killed can be continued."""

import json
import shutil
from itertools import islice

import pytest
from driving import OK, PAUSE, UP, run_until, scene
from playing import DATA
from rig import Rig
from soak import random_keys

from pyxman.games import recording
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.minds import MINDS
from pyxman.scenes.mazes.entry import look_up
from pyxman.scenes.play.keeper import Keeper
from pyxman.storage import runs


def labels(rig):
    return [item.label for item in rig.menu.items]


def play(rig, frames=700, **choices):
    rig.start(**{"seed": 1} | choices)
    for keys in islice(random_keys(Rng(4)), frames):
        rig.run(1, keys)
    return rig.playing.run


def continued(folder):
    rig = Rig(folder)
    assert labels(rig)[0] == "CONTINUE"
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Dialog")
    return rig


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"game": "arcade", "players": 2, "frames": 2000},
        {"game": "rush"},
        {"game": "1k", "frames": 250},
    ],
    ids=["pocket", "two", "rush", "1k"],
)
@pytest.mark.parametrize("killed", [False, True])
def test_it_returns_to_the_same_game_paused(rig, tmp_path, choices, killed):
    played = play(rig, **choices)
    if not killed:
        rig.app.interrupt()
    state, keys = played.state.copy(), bytes(played.keys)
    rig = continued(tmp_path)
    run = rig.playing.run
    assert (rig.app.scene.title, run.setup) == ("PAUSED", played.setup)
    assert keys.startswith(run.keys)
    assert len(keys) - run.ticks < 300 if killed else run.state.copy() == state


def test_it_stays_one_row_and_is_gone_once_it_is_over(rig, tmp_path):
    play(rig)
    rig.app.interrupt()
    rig = continued(tmp_path)
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Results", UP)
    score, rig = rig.game.score, Rig(tmp_path)
    assert [record["score"] for record in rig.console.save.table("pocket")] == [score]
    assert "CONTINUE" not in labels(rig)


def test_another_game_asks_first_and_the_old_score_stands(rig):
    played = play(rig)
    rig.press(PAUSE)
    rig.choose("TITLE", "ARCADE", "CONTINUE IT")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.playing.run.keys == played.keys
    rig.choose("TITLE", "ARCADE", "END IT, AND PLAY")
    assert (rig.playing.run.setup.game, rig.console.runs.under_way()) == ("arcade", None)
    assert rig.console.runs.best("pocket").score == played.game.score


@pytest.mark.parametrize("way", [("RESTART", "START AGAIN"), ("END GAME", "END IT")])
def test_a_game_that_is_given_up_is_not_offered(rig, tmp_path, way):
    play(rig)
    rig.press(PAUSE)
    rig.choose(*way)
    rig.app.interrupt()
    assert "CONTINUE" not in labels(Rig(tmp_path))


def test_two_windows_each_keep_their_game(tmp_path):
    first, second = Rig(tmp_path), Rig(tmp_path)
    play(first)
    play(second, game="arcade")
    run_until(second, lambda: scene(second) == "Results")
    assert continued(tmp_path).playing.run.setup.game == "pocket"


def test_closing_an_old_window_does_not_undo_what_another_has_played_since(rig, tmp_path):
    play(rig, game="arcade")
    rig.press(PAUSE)
    other = continued(tmp_path)
    other.press(OK)
    other.run(100, UP)
    other.app.interrupt()
    rig.app.interrupt()
    assert continued(tmp_path).playing.run.keys == other.playing.run.keys


def test_with_nowhere_to_save_it_lasts_for_the_sitting():
    rig = Rig(None)
    played = play(rig)
    rig.press(PAUSE)
    rig.choose("TITLE", "CONTINUE")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.playing.run.keys == played.keys


def test_a_long_game_shows_its_progress_and_can_be_cancelled(rig, tmp_path):
    run = Run(Setup.of("arcade", lives=999), islice(random_keys(Rng(0)), 40_000))
    Keeper(rig.console, run).store()
    rig = Rig(tmp_path)
    rig.press(OK)
    loading = rig.app.scene
    assert 0 < loading.done < loading.total
    rig.picture()
    rig.touch((8, 123))
    assert labels(rig)[0] == "CONTINUE"


def test_where_the_data_has_changed_the_level_restarts_with_its_score_and_lives(
    rig, tmp_path, monkeypatch
):
    played = play(rig, 1500, level=3, players=2)
    rig.app.interrupt()
    monkeypatch.setattr(recording, "digest_of", lambda *_, **__: 1)
    for _ in range(2):  # and that game can be continued in its turn
        rig = continued(tmp_path)
        assert recording.standings_of(rig.playing.run) == recording.standings_of(played)
        assert rig.game.stage.left == rig.game.stage.total
        rig.press(OK)
        rig.app.interrupt()
    assert len(rig.console.save.table("pocket")) == 2


def test_a_game_whose_mind_is_gone_cannot_go_on_and_says_so(rig, tmp_path, monkeypatch):
    mind = list(MINDS)[-1]
    play(rig, 300, mind=mind)
    rig.app.interrupt()
    monkeypatch.delitem(MINDS, mind)
    assert continued(tmp_path).app.scene.title == "CANNOT CONTINUE"


@pytest.mark.parametrize("game", ["pocket", "1k"])
def test_a_game_that_goes_on_more_slowly_is_marked_as_easy(rig, tmp_path, game):
    play(rig, 250, game=game)
    rig.app.interrupt()
    rig.console.set_option("speed", 50)
    (recorder,) = continued(tmp_path).playing.keeper.recorders
    assert recorder.record["easy"]


def test_an_earlier_days_game_does_not_replace_todays_best(rig):
    play(rig, 300, game="daily", seed=None)
    rig.app.interrupt()
    shelf, todays = rig.console.runs, rig.console.runs.under_way()
    earlier = todays._replace(id="earlier", day="2001-01-01", score=10**6)
    for kept in (earlier, todays, earlier):
        shelf.retire(kept)
    assert shelf.best("daily").id == todays.id


def test_a_rival_too_large_to_store_can_still_be_raced(rig):
    busy = recording.Recording.of(Run(Setup.of()))._replace(keys=b"\1\2" * 300_000)
    play(rig, 300, against=busy)
    rig.app.interrupt()
    assert rig.playing.rival.run.ticks == rig.console.runs.under_way().ticks


@pytest.mark.parametrize(
    "damage", [lambda text: text[:50], lambda text: text.replace('"run": "', '"run": "AAAA')]
)
def test_a_damaged_run_harms_nothing(rig, tmp_path, damage):
    play(rig)
    (path,) = (tmp_path / "runs").iterdir()
    path.write_text(damage(path.read_text()))
    rig = Rig(tmp_path)
    rig.press(OK)
    assert scene(rig) == "Play" or rig.app.scene.title == "CANNOT CONTINUE"
    assert rig.console.save.table("pocket")


def test_runs_keep_to_their_budget_and_own_mazes_give_way_first(rig, tmp_path):
    play(rig)
    shelf = rig.console.runs
    kept = shelf.under_way()._replace(id="other", run="A" * 40_000)
    for table in ("pocket", *(f"maze-{number}" for number in range(30))):
        shelf.retire(kept._replace(table=table))
    assert sum(path.stat().st_size for path in (tmp_path / "runs").iterdir()) <= runs.BUDGET
    assert all((shelf.under_way(), shelf.best("pocket"), shelf.last()))


def test_what_the_first_release_stored_opens_whole(tmp_path):
    released = DATA / "released-1.0.0"
    shutil.copytree(released / "folder", tmp_path, dirs_exist_ok=True)
    stored = json.loads((tmp_path / "save.json").read_text())
    rig = Rig(tmp_path)
    assert rig.console.options._asdict().items() >= stored["options"].items()
    rig.console.save.earn("anything")
    assert json.loads((tmp_path / "save.json").read_text()).items() >= stored.items()
    boards = json.loads((released / "boards.json").read_text())
    assert sorted(rig.console.shelf.names()) == sorted(boards)
    for name, expected in boards.items():
        maze = look_up(rig.console, name).maze
        assert json.loads(json.dumps({key: getattr(maze, key) for key in expected})) == expected
