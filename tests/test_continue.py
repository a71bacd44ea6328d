"""A game that is left, closed or killed can be continued."""

import json
import os
import shutil
from dataclasses import replace
from itertools import islice
from unittest.mock import ANY

import pytest
import pyxel
from driving import LEFT, OK, PAUSE, UP, run_until, scene
from PIL import ImageChops
from playing import DATA, board_of
from soak import random_keys

from pyxman.games import replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.rig import Rig
from pyxman.rng import Rng
from pyxman.rules.minds import MINDS
from pyxman.scenes.autosave import STORE_FRAMES, Autosave
from pyxman.storage import runs
from pyxman.storage.backend import Disk


def full(*_, **__):
    raise OSError(28, "No space left on device")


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
    assert [record.score for record in rig.console.save.table("pocket")] == [score]
    assert "CONTINUE" not in labels(rig)


def test_the_same_game_asks_first_and_the_old_score_stands(rig):
    played = play(rig, game="arcade")
    rig.press(PAUSE)
    rig.choose("TITLE", "ARCADE", "CONTINUE IT")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.playing.run.keys == played.keys
    rig.choose("TITLE", "ARCADE", "END IT, AND PLAY")
    assert (rig.playing.run.setup.game, rig.console.runs.under_way()) == ("arcade", [])
    assert rig.console.runs.best("arcade").score == played.game.score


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
    run_until(second, lambda: scene(second) == "Results", UP)
    assert continued(tmp_path).playing.run.setup.game == "pocket"


@pytest.mark.parametrize(
    "touch", [(), ("RESUME",), ("END GAME", "END IT"), ("RESTART", "START AGAIN")]
)
def test_a_stale_window_never_replaces_a_further_game(rig, tmp_path, touch):
    play(rig, game="arcade")
    rig.press(PAUSE)
    other = continued(tmp_path)
    other.press(OK)
    other.let_bot_play(600)
    other.app.interrupt()
    rig.choose(*touch)
    rig.run(300, UP)
    rig.app.interrupt()
    console = Rig(tmp_path).console
    furthest = max(console.runs.under_way(), key=lambda saved: saved.score)
    assert console.runs.replay(furthest).keys == other.playing.run.keys
    assert console.save.table("arcade")[0].score == other.game.score
    assert "RESTART" in touch or len(console.runs.under_way()) == 1


def test_a_stale_window_does_not_bring_back_a_game_that_is_over(rig, tmp_path):
    play(rig)
    rig.press(PAUSE)
    other = continued(tmp_path)
    other.press(OK)
    run_until(other, lambda: scene(other) == "Results", UP)
    rig.press(OK)
    assert rig.app.scene.title == "PLAYED ON"
    rig.app.interrupt()
    assert "CONTINUE" not in labels(Rig(tmp_path))


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("ends", [False, True])
def test_a_window_that_is_overtaken_in_play_stops_by_itself(rig, tmp_path, ends, is_full):
    play(rig, game="arcade", lives=9)
    rig.press(PAUSE)
    other = continued(tmp_path)
    rig.press(OK)
    run_until(rig, lambda: rig.playing.presenter.is_moving, LEFT)
    rig.game.life.ghosts.clear()  # since a death would look for other windows too
    if is_full:
        rig.console.store.backend.write = full
        rig.run(STORE_FRAMES, LEFT)
    other.press(OK)
    other.let_bot_play(1500)
    other.press(PAUSE)
    if ends:
        other.choose("END GAME", "END IT")
    rig.run(STORE_FRAMES, LEFT)
    assert rig.app.scene.title == "PLAYED ON"
    vars(rig.console.store.backend).pop("write", None)
    rig.console.store.retry()
    kept = [saved.score for saved in Rig(tmp_path).console.runs.under_way()]
    assert kept == ([] if ends else [other.console.save.table("arcade")[0].score])


def test_ending_a_game_in_a_stale_window_shows_no_result(rig, tmp_path):
    play(rig)
    rig.press(PAUSE)
    other = continued(tmp_path)
    other.press(OK)
    other.let_bot_play(300)
    other.app.interrupt()
    rig.choose("END GAME", "END IT")
    assert rig.app.scene.title == "PLAYED ON"


def test_each_game_has_its_own_game_under_way_and_continue_offers_the_latest(rig, tmp_path):
    arcade = play(rig, game="arcade")
    rig.press(PAUSE)
    rig.choose("TITLE", "RUSH")
    rig.run(400, LEFT)
    rig.app.interrupt()
    assert continued(tmp_path).playing.run.setup.game == "rush"
    rig = Rig(tmp_path)
    rig.choose("ARCADE", "CONTINUE IT")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.playing.run.keys == arcade.keys


def test_several_games_of_one_kind_that_an_older_release_left_can_each_be_continued(tmp_path):
    shutil.copytree(DATA / "released-1.1.0", tmp_path, dirs_exist_ok=True)
    stored = [json.loads(path.read_text()) for path in tmp_path.glob("runs/open-*")]
    reached = set()
    for turns in range(3):
        rig = Rig(tmp_path)
        rig.choose("ARCADE", *["WHICH"] * turns, "CONTINUE IT")
        run_until(rig, lambda rig=rig: scene(rig) == "Dialog")
        assert rig.app.scene.title == "PAUSED"
        reached.add(rig.game.score)
    assert reached == {run["score"] for run in stored if run["table"] == "arcade"}


def test_the_runs_that_an_older_release_kept_all_play_as_they_did(tmp_path):
    shutil.copytree(DATA / "released-1.1.0", tmp_path, dirs_exist_ok=True)
    kept = Rig(tmp_path).console.runs
    assert len(kept.all()) == len(list(tmp_path.glob("runs/*")))
    for saved in kept.all():
        stored = kept.replay(saved)
        assert not stored.why_unplayable() and not stored.mismatch(Run(stored.setup, stored.keys))
    assert kept.best("daily", kept.last().day) == replace(kept.last(), saved=ANY)


def test_play_never_waits_for_the_disk_nor_rewrites_the_save(rig, tmp_path, monkeypatch):
    rig.console.set_option("calm", True)
    before, waits = (tmp_path / "save.json").stat().st_mtime_ns, []
    monkeypatch.setattr(os, "fsync", lambda _: waits.append(rig.game.phase))
    rig.start(seed=1)
    rig.let_bot_play(900)
    assert (waits, (tmp_path / "save.json").stat().st_mtime_ns) == ([], before)
    rig.let_bot_play(9000, until=lambda game: game.phase == "clear")
    assert set(waits) == {"clear"}
    assert json.loads((tmp_path / "save.json").read_text())["marks"]


def test_a_power_cut_that_zeroes_every_file_costs_only_the_life_in_play(rig, tmp_path):
    rig.start(seed=1)
    rig.let_bot_play(9000, until=lambda game: game.phase == "clear")
    score, marks = rig.game.score, rig.console.save.marks
    for path in (tmp_path / "save.json", *tmp_path.glob("runs/*")):
        path.write_bytes(bytes(path.stat().st_size))
    rig = continued(tmp_path)
    assert (rig.game.score, rig.console.save.marks) == (score, marks)


def test_a_full_disk_is_reported_at_the_title(rig, tmp_path, monkeypatch):
    rig.console.set_option("calm", True)
    usual = Rig(tmp_path).picture()
    monkeypatch.setattr(Disk, "write", full)
    assert Rig(tmp_path).picture().crop((0, 0, 128, 20)) != usual.crop((0, 0, 128, 20))


def test_a_disk_that_fills_in_play_is_reported_above_the_maze(rig, tmp_path, monkeypatch):
    def after_an_autosave(rig):
        play(rig, 300)
        return rig.picture()

    (tmp_path / "roomy").mkdir()
    usual = after_an_autosave(Rig(tmp_path / "roomy"))
    with monkeypatch.context() as patch:
        patch.setattr(Disk, "write", full)
        warned = after_an_autosave(rig)
    assert ImageChops.difference(usual.convert("RGB"), warned.convert("RGB")).getbbox()[3] <= 7
    rig.run(300, UP)
    assert len(Rig(tmp_path).console.runs.under_way()) == 1


@pytest.mark.parametrize("game", ["pocket", "arcade", "rush", "web99"])
@pytest.mark.parametrize("leaves_after", [200, 420, 700])
def test_a_game_that_is_left_alone_pauses_and_costs_at_most_a_life(rig, game, leaves_after):
    rig.console.pauses_when_idle = True
    rig.start(game, seed=2)
    rig.let_bot_play(leaves_after)
    lives = rig.game.lives
    rig.run(4000)
    assert rig.app.scene.title == "PAUSED" and rig.game.lives >= max(lives - 1, 1)


def test_the_next_life_is_safe_even_when_a_ghost_starts_close_by(rig):
    rig.console.pauses_when_idle = True
    rig.start(board=board_of("#########\n#..P..G.#\n#.#####.#\n#.......#\n#########"))
    rig.run(4000)
    assert (rig.app.scene.title, rig.game.lives) == ("PAUSED", 2)


def test_a_window_that_was_minimised_comes_back_paused(rig):
    play(rig, 300)
    rig.app.frame_count = pyxel.frame_count
    rig.app.update()
    assert scene(rig) == "Play"
    for _ in range(8):
        pyxel.flip()
    rig.app.update()
    assert rig.app.scene.title == "PAUSED"


def test_keys_that_no_longer_give_the_stored_score_carry_the_game_over(rig, tmp_path, monkeypatch):
    rig.start(seed=1)
    rig.let_bot_play(1200)
    rig.app.interrupt()
    score, marks = rig.game.score, rig.console.save.marks
    monkeypatch.setattr("pyxman.rules.ghost.FULL_STEP", 40)  # as an edit to the rules would
    for _ in range(2):
        rig = continued(tmp_path)
        assert (rig.game.score, rig.console.save.marks) == (score, marks)
        rig.press(OK)
        rig.run(5)
        rig.app.interrupt()
    rig.run(1)
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Results", UP)
    assert rig.console.runs.last().score == rig.game.score >= score


def test_with_nowhere_to_save_it_lasts_for_the_sitting():
    rig = Rig(None)
    played = play(rig)
    rig.press(PAUSE)
    rig.choose("TITLE", "CONTINUE")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.playing.run.keys == played.keys


def test_a_long_game_shows_its_progress_and_can_be_cancelled(rig, tmp_path):
    run = Run(Setup.of("arcade", lives=999), islice(random_keys(Rng(0)), 40_000))
    Autosave(rig.console, run).stop()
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
    monkeypatch.setattr(replay, "digest_of", lambda *_, **__: 1)
    for _ in range(2):  # and that game can be continued in its turn
        rig = continued(tmp_path)
        assert rig.playing.run.state.standings() == played.state.standings()
        assert rig.game.level.left == rig.game.level.total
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
    rig = continued(tmp_path)
    rig.press(OK)
    rig.run(4)
    rig.app.interrupt()
    assert rig.console.runs.under_way()[0].rows[0].easy


@pytest.mark.parametrize(
    "damage", [lambda text: text[:50], lambda text: text.replace('"run": "', '"run": "AAAA')]
)
def test_a_damaged_run_harms_nothing(rig, tmp_path, damage):
    play(rig)
    rig.app.interrupt()
    (path,) = (tmp_path / "runs").iterdir()
    path.write_text(damage(path.read_text()))
    rig = Rig(tmp_path)
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.app.scene.title in ("PAUSED", "CANNOT CONTINUE")
    assert rig.console.save.table("pocket")


def test_runs_keep_to_their_budget_and_own_mazes_give_way_first(rig, tmp_path):
    play(rig)
    shelf = rig.console.runs
    kept = replace(shelf.under_way()[0], id="other", run="A" * 40_000, rows=())
    for table in ("pocket", *(f"maze-{number}" for number in range(30))):
        shelf.retire(replace(kept, table=table))
    assert sum(path.stat().st_size for path in (tmp_path / "runs").iterdir()) <= runs.BUDGET
    assert all((shelf.under_way(), shelf.best("pocket"), shelf.last()))


def test_what_the_first_release_stored_opens_whole(tmp_path):
    released = DATA / "released-1.0.0"
    shutil.copytree(released / "folder", tmp_path, dirs_exist_ok=True)
    stored = json.loads((tmp_path / "save.json").read_text())
    rig = Rig(tmp_path)
    assert rig.console.options._asdict().items() >= stored["options"].items()
    rig.console.save.earn(["anything"])
    assert json.loads((tmp_path / "save.json").read_text()).items() >= stored.items()
