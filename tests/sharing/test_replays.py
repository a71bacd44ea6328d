"""Watching a run, racing it, and sending it to a friend."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
import pyxel
from driving import BACK, DOWN, LEFT, MAZE, OK, PAUSE, RIGHT, UP, VISION, run_until, scene, shows
from playing import ROOT, board_of

from pyxman.console.audio.tracks import arrange
from pyxman.features.mazes.entry import look_up
from pyxman.features.mazes.shelf import MazeShelf
from pyxman.features.sharing.listener import SharingListener
from pyxman.games.codes import maze_code, run_code
from pyxman.games.days import today
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.rig import Rig, picture_of
from pyxman.rules.match import Standing
from pyxman.scenes.watch import PANEL_FRAMES, PANEL_Y, Watch

BOARD = board_of("name: Little ring\n" + MAZE)


@pytest.fixture
def friend(tmp_path, monkeypatch):
    """The folder of another player. Shared files go to the home folder."""
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "friend").mkdir()
    return tmp_path / "friend"


def finished(rig, bot_frames=500, **choices):
    rig.start(**{"lives": 1} | choices)
    if bot_frames:
        rig.let_bot_play(bot_frames)
    run_until(rig, lambda: scene(rig) == "Results", DOWN)
    rig.run(95)
    if scene(rig) == "Initials":
        rig.press(OK)
    return rig.playing.run


def drop(rig, folder, text):
    (folder / "sent.txt").write_text(text)
    pyxel.set_dropped_files([str(folder / "sent.txt")])
    rig.app.update()
    pyxel.flip()
    run_until(rig, lambda: scene(rig) != "Loading")


def rival_of(rig):
    return next(each for each in rig.playing.listeners if isinstance(each, SharingListener)).rival


def shared(rig, folder):
    rig.choose("SHARE")
    (path,) = folder.glob("pyxman-*.txt")
    return path.read_text()


def idle_run(seed, keys):
    return Replay.of(Run(Setup.of("pocket", seed=seed), [keys] * 400))


def test_received_shows_at_once_what_has_come_and_what_has_been_proved(rig, friend):
    replays = [idle_run(1, int(LEFT)), idle_run(2, int(RIGHT))]
    codes = "\n".join(map(run_code, replays))
    rig.choose("MORE")
    drop(rig, friend, codes)
    rig.choose("DONE", "RECEIVED")
    assert [item.value() for item in rig.menu.items] == ["UNPROVEN"] * 2
    rig.press(DOWN, OK)
    run_until(rig, lambda: scene(rig) == "Challenge")
    proved = ["UNPROVEN", str(rig.app.scene.replay.best.score)]
    rig.press(BACK)
    assert [item.value() for item in rig.menu.items] == proved
    drop(rig, friend, codes)
    rig.choose("DONE")
    assert [item.value() for item in rig.menu.items] == proved


@pytest.mark.parametrize("winner", [0, 1])
def test_the_rival_from_a_game_for_two_is_its_winner(rig, friend, winner):
    run = Run(Setup.of("pocket", seed=3, players=2, lives=2))
    while not run.over:
        wander = (LEFT, UP, RIGHT, DOWN)[run.game.ticks // 50 % 4]
        run.tick(int(wander) if run.match.turn == winner else 0)
    replay = Replay.of(run, initials="WIN")
    assert replay.standings[winner] > replay.standings[1 - winner]
    drop(rig, friend, run_code(replay))
    rig.choose("BEAT IT")
    run_until(rig, lambda: scene(rig) == "Play")
    rival = rival_of(rig)
    for _ in range(run.match.games[winner].ticks):
        rival.tick()
    assert rival.run.game == run.match.games[winner]
    assert rival.verdict(0) == f"{replay.best.score} short of WIN"


@pytest.mark.parametrize("game", ["pocket", "rush", "1k"])
def test_a_replay_ends_as_the_game_did_and_leads_back_to_the_card(rig, game):
    played = finished(rig, 0 if game == "1k" else 500, game=game, seed=1)
    rig.choose("WATCH")
    rig.press(UP, UP, UP)
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.picture()
    assert rig.playing.run.state.copy() == played.state.copy()
    rig.choose("LEAVE")
    assert scene(rig) == "Results"


def test_a_replay_pauses_seeks_shows_thoughts_and_is_taken_over(rig):
    played = finished(rig, seed=1)
    table = rig.console.save.table("pocket")
    rig.choose("WATCH")
    run = rig.playing.run
    rig.press(OK)
    start = run.ticks
    rig.press(RIGHT, RIGHT, RIGHT, LEFT, VISION)
    rig.run(30)
    assert (run.ticks, bool(rig.playing.presenter.forecast)) == (start + 360, True)
    rig.touch((64, 109))
    rig.run(30)
    assert run.ticks == pytest.approx(played.ticks / 2, abs=20)
    assert run.state.copy() == Run(run.setup, played.keys[: run.ticks]).state
    rig.press(PAUSE)
    rig.choose("TAKE OVER")
    run_until(rig, lambda: scene(rig) == "Practice")
    assert rig.playing.run.keys == run.keys
    rig.run(60, UP)
    assert rig.console.save.table("pocket") == table


def watching(rig, game="pocket", frames=500):
    """A paused replay of the bot, at its start."""
    rig.start(game, seed=1)
    rig.let_bot_play(frames)
    rig.app.go(Watch(rig.app.title, Replay.of(rig.playing.run)))
    rig.press(OK)
    return rig.app.scene


def maze_of(rig):
    return rig.picture().crop((0, 8, 128, 119)).tobytes()


def bare_maze_of(rig):
    rig.playing.presenter.draw()
    return picture_of(pyxel.screen).crop((0, 8, 128, 119)).tobytes()


def test_a_paused_replays_controls_keep_off_pac_man_and_then_leave(rig):
    watch = watching(rig, frames=900)
    rig.press(OK)
    rig.picture()
    run_until(rig, lambda: rig.view.layout.of_point(rig.game.pac.point)[1] > PANEL_Y + 5)
    rig.press(OK)
    x, y = rig.view.layout.of_point(rig.game.pac.point)
    watch.presenter.draw()
    pac = picture_of(pyxel.screen).crop((x - 3, y - 3, x + 4, y + 4)).tobytes()
    picture = rig.picture()
    assert pac in [picture.crop((x - 3, v, x + 4, v + 7)).tobytes() for v in range(PANEL_Y - 6)]
    rig.run(PANEL_FRAMES)
    assert shows(rig, "PAUSED") and maze_of(rig) == bare_maze_of(rig)


def test_only_a_touch_on_the_picture_seeks_and_a_drag_may_leave_it(rig):
    watch = watching(rig)
    start = watch.wanted
    for point in ((64, 140), (64, 128), (150, 109), (-20, 109)):
        rig.touch(point)
        assert watch.wanted == start
    rig.touch((64, 120))
    assert watch.wanted == start + 180
    rig.touch((40, 109), (70, 125), (150, 140))
    assert watch.wanted == len(watch.keys)


def test_taking_over_shows_the_whole_maze_and_names_the_tools_above_it(rig):
    watching(rig)
    rig.press(RIGHT, RIGHT)
    rig.run(30)
    rig.press(PAUSE)
    rig.choose("TAKE OVER")
    run_until(rig, lambda: scene(rig) == "Practice")
    assert shows(rig, "STEER TO PLAY") and maze_of(rig) == bare_maze_of(rig)
    rig.run(80)
    assert shows(rig, "REWIND") and maze_of(rig) == bare_maze_of(rig)


def test_the_best_and_the_last_are_kept_and_watched_from_the_table(rig, tmp_path):
    best, last = finished(rig, seed=1), finished(rig, 0, seed=1)
    for row, played in enumerate((best, last)):
        rig = Rig(tmp_path)
        rig.choose("SCORES")
        rig.press(*[DOWN] * row, OK)
        rig.choose("WATCH")
        assert rig.app.scene.keys == played.keys


@pytest.mark.parametrize(
    ("choices", "raced"),
    [({"game": "rush"}, True), ({"game": "daily"}, True), ({"board": BOARD}, True), ({}, False)],
    ids=["rush", "daily", "own", "pocket"],
)
def test_the_best_run_becomes_the_rival_and_can_be_turned_off(rig, choices, raced):
    best = finished(rig, 200, **choices)
    rig.choose("AGAIN")
    rig.run(150)
    rival = rival_of(rig)
    assert bool(rival) == raced
    if raced:
        assert rival.run.keys == best.keys[: rig.playing.run.ticks]
        rig.press(PAUSE)
        with_him = rig.playing.draw() or bytes(pyxel.screen.data_ptr())
        rig.choose("RIVAL")
        rig.playing.enter()
        assert (rig.playing.draw() or bytes(pyxel.screen.data_ptr())) != with_him


def test_a_friend_sees_who_scored_what_and_races_it_across_a_restart(rig, tmp_path, friend):
    played = finished(rig, 200, board=BOARD, lives=5)
    text, rig = shared(rig, tmp_path), Rig(friend)
    drop(rig, tmp_path, text)
    replay = rig.app.scene.replay
    assert (replay.initials, replay.best.score) == ("", played.game.score)
    assert text.startswith("I scored")
    assert "5 lives" in text
    assert MazeShelf(rig.console.store).names() == ["Little ring.txt"]
    assert not rig.console.save.data.scores
    rig.choose("BEAT IT")
    rig.run(150)
    assert (rig.playing.run.setup.board, rig.playing.run.setup.seed) == (BOARD, played.setup.seed)
    rig.app.interrupt()
    rig = Rig(friend)
    rig.choose("CONTINUE")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rival_of(rig).run.keys == played.keys[: rig.playing.run.ticks]
    rig.choose("RESTART", "START AGAIN")
    assert (rival_of(rig).name, rig.game.seed) == ("THEM", played.setup.seed)


@pytest.mark.parametrize(
    ("theirs", "mine", "verdict"),
    [(0, 300, "You beat THEM by {}!"), (300, 0, "{} short of THEM"), (0, 0, "Level with THEM")],
)
def test_the_card_says_who_won_a_race_with_a_friend(rig, tmp_path, friend, theirs, mine, verdict):
    def score_after(rig, bot_frames):
        if bot_frames:
            rig.let_bot_play(bot_frames)
        run_until(rig, lambda: scene(rig) == "Results")
        rig.run(95)
        if scene(rig) == "Initials":
            rig.press(OK)
        return rig.game.score

    rig.start(lives=1, seed=1)
    to_beat = score_after(rig, theirs)
    text, rig = shared(rig, tmp_path), Rig(friend)
    rig.console.set_option("lives", 1)
    drop(rig, tmp_path, text)
    rig.choose("BEAT IT")
    assert shows(rig, verdict.format(abs(score_after(rig, mine) - to_beat)))


def test_a_1k_run_is_shared_with_the_pellets_that_it_ate(rig, tmp_path, friend):
    rig.start("1k")
    pellets = rig.playing.run.state.pellets.count()
    eaten = pellets - finished(rig, 0, game="1k").state.pellets.count()
    assert f"scored {eaten} in" in shared(rig, tmp_path)


def test_dailys_text_names_the_day_and_the_score(rig, tmp_path, friend):
    played = finished(rig, 0, game="daily")
    assert f"scored {played.game.score} in Pyxman Daily {today()}" in shared(rig, tmp_path)


def test_a_maze_goes_on_the_friends_shelf_under_its_name(rig, tmp_path, friend):
    MazeShelf(rig.console.store).add("My ring", MAZE)
    rig.choose("MAZES")
    rig.press(OK)
    text, rig = shared(rig, tmp_path), Rig(friend)
    drop(rig, tmp_path, text)
    assert (rig.app.scene.title, MazeShelf(rig.console.store).names()) == (
        "MAZE KEPT",
        ["My ring.txt"],
    )
    drop(rig := Rig(tmp_path), tmp_path, text)
    assert MazeShelf(rig.console.store).names() == ["My ring.txt"]  # back home, it is not doubled


def test_your_own_maze_is_not_shelved_again_when_its_code_comes_back(rig, tmp_path):
    name = MazeShelf(rig.console.store).add("drawing", MAZE)
    board = look_up(MazeShelf(rig.console.store), name).named_board
    for code in (maze_code(board), run_code(Replay.of(Run(Setup.of(board=board))))):
        drop(rig, tmp_path, code)
        assert MazeShelf(rig.console.store).names() == [name]


def forged():
    honest = Replay.of(Run(Setup.of(), [0] * 400))
    return honest._replace(standings=(Standing(999_999, 9, 3),))


def test_a_received_run_whose_keys_give_another_score_proves_none(rig, tmp_path):
    drop(rig, tmp_path, run_code(forged()))
    assert shows(rig, "not match") and [item.label for item in rig.menu.items] == ["OK"]
    rig.choose("OK", "MORE", "RECEIVED")
    assert shows(rig, "UNPROVEN") and not shows(rig, "999999")


def test_watching_a_run_that_now_ends_differently_says_so(rig, monkeypatch):
    finished(rig, seed=1)
    monkeypatch.setattr("pyxman.rules.pacman.FULL_STEP", 120)  # as an edit to the rules would
    rig.choose("WATCH")
    rig.press(UP, UP, UP)
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert rig.app.scene.title == "NO MATCH"


def scored(game="pocket", ticks=400, **choices):
    return Replay.of(Run(Setup.of(game, **choices), [0] * ticks), initials="ANN")


def test_the_last_few_received_runs_outlast_a_restart(rig, tmp_path):
    for ticks in range(400, 408):
        drop(rig, tmp_path, run_code(scored(ticks=ticks)))
        time.sleep(0.002)  # they are put in order by the millisecond
    rig = Rig(tmp_path)
    rig.choose("MORE", "RECEIVED")
    assert len(rig.menu.items) == 6
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Challenge")
    assert len(rig.app.scene.replay.keys) == 407


def test_backing_out_of_the_question_after_beat_it_returns_to_the_friends_run(rig, tmp_path):
    rig.start()
    rig.run(300)
    drop(rig, tmp_path, run_code(scored()))
    rig.choose("BEAT IT")
    assert rig.app.scene.title == "NEW GAME?"
    rig.press(BACK)
    assert scene(rig) == "Challenge"


@pytest.mark.parametrize("cut", [None, 30, 8])
def test_text_with_several_codes_lets_the_player_choose(rig, tmp_path, pyxman, cut):
    newer, older = run_code(scored("arcade", 600))[:cut], run_code(scored())
    drop(rig, tmp_path, f"Beat this: {newer}\n\n> On Monday:\n> {older}\n> {older}")
    assert rig.app.scene.title == "2 CODES"
    rig.press(DOWN, OK)
    run_until(rig, lambda: scene(rig) == "Challenge")
    assert rig.app.scene.replay.setup.game == "pocket"
    status, out, err = pyxman("verify", tmp_path / "sent.txt")
    assert (status, out) == (2, "") and "2. ANN POCKET 40" in err
    assert ("broken" if cut else "ARCADE") in err


@pytest.mark.parametrize(
    ("replay", "ranked"),
    [
        (scored(), True),
        (scored("arcade", 600, quirks=False, players=2), True),
        (scored("daily", seed=20261224)._replace(date="2026-12-24"), True),
        (scored("daily", seed=20261224)._replace(date="2026-12-25"), False),
        (scored("daily", seed=7), False),
        (scored("rush", level=24, mind="wander"), False),
        (scored(level=2), False),
        (scored(lives=5), False),
        (scored(board=BOARD), False),
        (scored()._replace(speed=50), False),
        (scored("1k"), False),
    ],
    ids=range(11),
)
def test_only_a_run_that_its_table_would_take_unmarked_is_ranked(
    rig, tmp_path, pyxman, replay, ranked
):
    drop(rig, tmp_path, run_code(replay))
    result = json.loads(pyxman("verify", run_code(replay))[1])
    assert (result["ranked"], shows(rig, "NOT RANKED")) == (ranked, not ranked)
    setup, given = replay.setup, result["setup"]
    assert (given["seed"], given["level"], given["ghosts"]) == (setup.seed, setup.level, setup.mind)
    assert (given["lives"], bool(given["maze"])) == (setup.lives, bool(setup.board))


def test_a_run_of_other_data_shows_its_result_and_cannot_be_replayed(rig, tmp_path):
    for other in (
        forged()._replace(digest=1),
        forged()._replace(setup=Setup.of()._replace(game="x")),
    ):
        drop(rig, tmp_path, run_code(other))
        rig.picture()
        assert rig.app.scene.replay.best.score == 999_999
        assert [item.label for item in rig.menu.items] == ["OK"]


@pytest.mark.parametrize(
    ("old", "new", "replays"),
    [('target = "shy"', 'target = "chase"', False), ('name = "Clyde"', 'name = "Sue"', True)],
    ids=["target", "name"],
)
def test_a_ghosts_target_matters_to_a_replay_and_his_name_does_not(tmp_path, old, new, replays):
    for name in ("pyxman", "resources"):
        shutil.copytree(ROOT / name, tmp_path / name)
    toml = tmp_path / "resources" / "cart.toml"
    text = toml.read_text(encoding="utf-8")
    assert old in text
    toml.write_text(text.replace(old, new), encoding="utf-8")
    command = [sys.executable, "-m", "pyxman", "verify", run_code(scored())]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode == 0, "cannot be replayed" in done.stderr) == (replays, not replays)


def test_playing_a_dropped_maze_asks_about_one_under_way_over_a_shelf_not_yet_seen(rig, tmp_path):
    rig.start(board=BOARD)
    rig.run(300)
    rig.press(PAUSE)
    rig.choose("TITLE", "MORE")
    drop(rig, tmp_path, MAZE)
    rig.choose("PLAY")
    rig.picture()
    assert rig.app.scene.title == "NEW GAME?"


def test_a_code_dropped_mid_game_loses_nothing(rig, tmp_path):
    rig.start()
    rig.run(300)
    state = rig.game.copy()
    drop(rig, tmp_path, run_code(forged())[:-9])
    assert "cut short" in " ".join(rig.app.scene.lines)
    rig.press(OK)
    drop(rig, tmp_path, run_code(forged()))
    rig.press(BACK)
    assert (rig.app.scene.title, rig.game.copy()) == ("PAUSED", state)


def test_a_rival_too_large_to_store_can_still_be_raced(rig):
    busy = Replay.of(Run(Setup.of()))._replace(keys=b"\1\2" * 300_000)
    rig.start(seed=1, rival=busy)
    rig.run(300, UP)
    rig.app.interrupt()
    assert rival_of(rig).run.ticks == rig.console.runs.under_way()[0].ticks


def test_a_zero_in_a_friends_initials_does_not_look_like_an_o(rig, friend):
    headings = set()
    for initials in ("JD0", "JDO"):
        drop(rig, friend, run_code(idle_run(1, int(LEFT))._replace(initials=initials)))
        headings.add(rig.picture().crop((8, 14, 120, 22)).tobytes())
    assert len(headings) == 2


def test_the_tune_of_a_race_follows_the_replays_speed_and_not_the_option(rig):
    rig.console.set_option("speed", 50)
    rig.app.go(Watch(rig.app.title, Replay.of(Run(Setup.of("rush"), [0] * 400))))
    rig.run(300)
    speaker = rig.console.sound
    assert speaker.band.tracks == arrange(speaker.tune, 100, rising=True)
