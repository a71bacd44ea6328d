"""The cart as a player meets it, through its input layer."""

from collections import deque
from pathlib import Path

import pytest
import pyxel
from playing import DATA, state_of
from rig import Rig

from pyxman.boards.reader import read_board
from pyxman.catalog import GAMES, Setup
from pyxman.console import sound
from pyxman.console.controls import (
    BACK,
    DOWN,
    FROM_PAD,
    LEFT,
    MUTE,
    OK,
    PAUSE,
    REWIND,
    RIGHT,
    SLOW,
    STEP,
    UP,
    VISION,
    Sample,
)
from pyxman.rules.game import CLEAR, DYING, PLAY, READY
from pyxman.scenes.coach import OFFERING
from pyxman.scenes.practice import Practice
from pyxman.trace import read_keys

MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"


def scene(rig):
    return type(rig.app.scene).__name__


def run_until(rig, condition, buttons=0):
    for _ in range(30_000):
        if condition():
            return
        rig.run(1, buttons)
    raise AssertionError("it never happened")


def with_pyxel_keys(rig, *keys):
    for key in keys:
        pyxel.set_btn(key, True)
    rig.app.update()
    for key in keys:
        pyxel.set_btn(key, False)
    pyxel.flip()


# Devices


@pytest.mark.parametrize(
    "key", ["KEY_RETURN", "KEY_SPACE", "GAMEPAD1_BUTTON_A", "GAMEPAD3_BUTTON_A"]
)
def test_one_press_on_the_first_frame_starts_pocket(rig, key):
    with_pyxel_keys(rig, getattr(pyxel, key))
    assert rig.app.scene.setup.game == "pocket"


@pytest.mark.parametrize(
    ("keys", "bit"),
    [("UP W", UP), ("LEFT A", LEFT), ("DOWN S", DOWN), ("RIGHT D", RIGHT)],
)
def test_arrows_wasd_and_the_dpad_steer(rig, keys, bit):
    rig.start(Setup())
    arrow, letter = keys.split()
    for name in (f"KEY_{arrow}", f"KEY_{letter}", f"GAMEPAD2_BUTTON_DPAD_{arrow}"):
        with_pyxel_keys(rig, getattr(pyxel, name))
        assert rig.game.pac.steering.keys == bit


@pytest.mark.parametrize(
    ("x", "y", "bits"), [(9000, -9000, 0), (-30000, 14000, LEFT), (23000, -23000, RIGHT | UP)]
)
def test_the_stick_steers_outside_its_dead_zone(rig, x, y, bits):
    for values in ((x, y), (0, 0)):
        pyxel.set_btnv(pyxel.GAMEPAD4_AXIS_LEFTX, values[0])
        pyxel.set_btnv(pyxel.GAMEPAD4_AXIS_LEFTY, values[1])
        if values != (0, 0):
            rig.app.update()
    assert rig.app.controls.steering() == bits


def test_an_unbound_key_changes_nothing(tmp_path):
    def play(*keys):
        rig = Rig(tmp_path)
        rig.start(Setup(seed=0))
        rig.run(130)
        with_pyxel_keys(rig, *keys)
        rig.run(60)
        return state_of(rig.game)

    assert play(pyxel.KEY_Q, pyxel.KEY_TAB, pyxel.KEY_F5) == play()


def test_a_swipe_steers_and_a_thumb_on_the_touch_pad_is_no_swipe(rig):
    rig.start(Setup(seed=0))
    rig.run(150)
    rig.touch((60, 60), (61, 50))
    rig.run(60)
    assert rig.game.pac.cell[1] < 10
    for x in (10, 30, 50):
        rig.app.step(Sample(DOWN | FROM_PAD, x, 100, touching=True))
    rig.run(1)
    assert rig.app.controls.steering() == 0


@pytest.mark.parametrize("device", ["pad", "touch"])
def test_every_screen_can_be_reached_and_left_by_one_device(tmp_path, device):
    """Walk every menu, three deep, from a fresh start each time."""

    def choose(rig, row):
        if device == "touch":
            rig.touch((rig.menu.left + 14, rig.menu.top + rig.menu.pitch * row + 2))
        else:
            rig.press(*[DOWN | FROM_PAD] * row, OK | STEP | FROM_PAD)

    seen, paths = set(), deque([()])
    while paths:
        path, rig = paths.popleft(), Rig(None)
        for row in path:
            choose(rig, row)
        here = rig.app.scene
        rig.picture()
        name, asking = getattr(here, "title", None) or scene(rig), getattr(here, "asking", "")
        if name not in seen and scene(rig) != "Editor" and hasattr(here, "menu"):
            paths += [(*path, row) for row, item in enumerate(rig.menu.items) if item.action]
        seen.add(scene(rig) if scene(rig) == "Editor" else name)
        if device == "pad":
            rig.press(BACK | VISION | FROM_PAD if hasattr(here, "menu") else PAUSE | FROM_PAD)
        else:
            rig.touch((8, 123) if hasattr(here, "menu") else (124, 3))
        assert rig.app.scene is not here or (asking and not here.asking), name
    assert seen >= {"Play", "OneKPlay", "Practice", "Editor", "KEYS", "HIGH SCORES", "CLYDE"}


# Pause and speed


@pytest.mark.parametrize(
    "moment",
    [
        lambda game: game.phase == READY and game.phase_ticks == 20,
        lambda game: game.modes.fright == 500,
        lambda game: game.phase == CLEAR and game.phase_ticks == 70,
        lambda game: game.phase == DYING and game.phase_ticks == 40,
    ],
    ids=["ready", "fright", "flash", "death"],
)
def test_a_pause_changes_nothing(tmp_path, moment):
    def play(pause):
        rig = Rig(tmp_path)
        rig.start(Setup(seed=0))
        game = rig.game
        rig.let_bot_play(9999, lambda _: moment(game) or game.level_number == 2)
        run_until(rig, lambda: moment(game))
        if pause:
            rig.run(200, PAUSE)
            assert scene(rig) == "Dialog"
            rig.run(1, OK)
        rig.run(300)
        return state_of(game)

    assert play(pause=True) == play(pause=False)


def test_a_pause_silences_the_siren_and_resuming_brings_it_back(rig):
    rig.start(Setup(seed=0))
    rig.run(200)
    for press, playing in ((0, True), (PAUSE, False), (PAUSE, True)):
        rig.press(press)
        assert (pyxel.play_pos(sound.DRONE) is not None) == playing
    assert rig.app.sound.drone == sound.SIRENS[0]


def test_no_effect_cuts_off_a_more_important_one(rig, monkeypatch):
    monkeypatch.setattr(pyxel, "play", lambda _channel, number: played.append(number))
    played, speaker = [], rig.app.sound
    for effect in (sound.FRUIT, sound.MUNCHES[0], sound.POWER, sound.DEATH, sound.GHOST):
        speaker.play(effect)
    rig.run(30)
    speaker.play(sound.MUNCHES[0])
    assert played == [e.number for e in (sound.FRUIT, sound.POWER, sound.DEATH, sound.MUNCHES[0])]


@pytest.mark.parametrize("draws_per_update", [0.25, 2.4])
def test_the_game_is_the_same_however_often_it_is_drawn(tmp_path, draws_per_update):
    def play(rate):
        rig = Rig(tmp_path)
        rig.start(Setup(seed=0))
        for frame in range(400):
            rig.run(1, DOWN)
            for _ in range(int((frame + 1) * rate) - int(frame * rate)):
                rig.app.draw()
        return state_of(rig.game)

    assert play(draws_per_update) == play(1)


def test_losing_focus_pauses(rig):
    rig.start(Setup())
    rig.app.interrupt()
    rig.run(1)
    assert rig.app.scene.title == "PAUSED"


def test_pause_restarts_or_leaves(rig):
    rig.choose("ARCADE")
    rig.run(300)
    rig.press(PAUSE)
    rig.choose("RESTART")
    assert (rig.game.score, rig.game.total) == (0, 244)
    rig.press(PAUSE)
    rig.choose("TITLE")
    assert scene(rig) == "Title"


# Scores and options


def test_a_high_score_survives_a_restart_and_one_press_plays_again(rig, tmp_path):
    rig.choose("POCKET")
    run_until(rig, lambda: scene(rig) == "Results")
    score = rig.game.score
    rig.press(OK)
    assert (scene(rig), rig.game.score) == ("Play", 0)
    again = Rig(tmp_path)
    again.choose("POCKET")
    assert again.app.scene.best == score > 0


def test_a_record_is_kept_if_the_window_closes_mid_game_or_mid_initials(rig, tmp_path):
    rig.choose("POCKET")
    rig.run(330)
    assert Rig(tmp_path).app.save.table("pocket")[0]["score"] == 40
    rig.start(Setup("js1k"))
    run_until(rig, lambda: scene(rig) == "Results")
    rig.choose("INITIALS")
    rig.app.step(Sample(LEFT, letter="A"))
    rig.run(30, LEFT)
    rig.run(1)
    rig.press(UP)
    rig.touch((84, 72))
    assert Rig(tmp_path).app.save.table("js1k")[0]["initials"] == "APT"
    rig.press(OK)
    assert scene(rig) == "Scores"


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
    rig.choose("OPTIONS")
    rig.point_at(option)
    rig.press(*presses)
    rig = Rig(tmp_path)
    rig.choose("POCKET")
    rig.run(360, LEFT)
    assert rig.app.save.table("pocket")[0]["easy"] == easy


def test_a_custom_board_or_mind_or_practice_sets_no_record(rig):
    for setup in (
        Setup(board=read_board(MAZE.encode()).board),
        Setup(mind="wander"),
        Setup("daily", seed=1),
    ):
        rig.start(setup)
        rig.run(400)
        assert rig.game.score
    rig.app.go(Practice(rig.app, Setup(), rig.app.scene))
    rig.run(400, LEFT)
    assert not any(rig.app.save.table(game) for game in GAMES)


def test_the_options_take_effect(rig):
    rig.press(MUTE)
    assert pyxel.channels[0].gain == 0
    rig.choose("OPTIONS", "MUTE", "ARCADE QUIRKS", "GHOST SHAPES", "SPEED", "SPEED")
    assert pyxel.channels[0].gain > 0
    rig.start(Setup("arcade"))
    rig.run(100)
    assert (rig.game.ticks, rig.game.rules.overflow, rig.game.rules.pass_through) == (
        50,
        False,
        False,
    )
    assert rig.app.scene.view.shaped


def test_the_calm_screen_does_not_flash(rig):
    rig.choose("OPTIONS", "CALM SCREEN")
    rig.start(Setup(seed=0))
    rig.let_bot_play(9999, lambda game: game.phase == CLEAR)
    edges = [rig.run(1) or rig.picture().getpixel((64, 9)) for _ in range(140)]
    assert sum(a != b for a, b in zip(edges, edges[1:], strict=False)) == 1  # noqa: RUF007


def test_a_rebound_key_steers_and_a_clash_swaps(rig, tmp_path):
    rig.choose("OPTIONS", "KEYS", "UP")
    with_pyxel_keys(rig, pyxel.KEY_P)
    rig = Rig(tmp_path)
    rig.start(Setup())
    with_pyxel_keys(rig, pyxel.KEY_P)
    assert rig.game.pac.steering.keys == UP
    with_pyxel_keys(rig, pyxel.KEY_W)
    assert rig.app.scene.title == "PAUSED"


def test_it_says_once_that_it_cannot_save():
    rig = Rig(None)
    rig.run(1)
    assert "Cannot save" in rig.app.notice[0]
    rig.run(400)
    rig.choose("OPTIONS", "MUTE")
    assert not rig.app.notice_ticks


# Around the game


def test_1k_runs_at_30_steps_a_second_and_keeps_a_best_time(rig, tmp_path):
    rig.start(Setup("1k"))
    for keys in read_keys((DATA / "pico1k-traces" / "10_clear_all.jsonl").read_bytes()):
        if scene(rig) == "OneKPlay":
            rig.run(2, keys)
    assert rig.app.scene.title == "ALL CLEAR!"
    assert Rig(tmp_path).app.save.table("1k")[0]["frames"] == rig.game.clock
    rig.press(OK)
    assert rig.game.clock <= 1


@pytest.mark.parametrize(
    ("game", "level", "shown"), [("pocket", 2, True), ("arcade", 5, True), ("pocket", 3, False)]
)
def test_intermissions_follow_the_arcades_levels_and_can_be_skipped(rig, game, level, shown):
    rig.start(Setup(game, level=level, seed=0))
    state = rig.game
    rig.let_bot_play(9999, lambda _: state.level_number > level)
    assert scene(rig) == ("Intermission" if shown else "Play")
    rig.press(OK)
    assert (scene(rig), state.phase, state.level_number) == ("Play", READY, level + 1)


def test_the_attract_loop_plays_a_real_game_and_any_key_ends_it(rig):
    parts, score = [], 0
    while parts[-2:] != ["Demo", "Title"]:
        rig.run(1)
        parts += [scene(rig)] * (parts[-1:] != [scene(rig)])
        score = rig.game.score if scene(rig) == "Demo" else score
    assert parts == ["Title", "Attract", "Chase", "Table", "Demo", "Title"]
    assert score > 500
    rig.run(1000)
    rig.press(LEFT)
    assert scene(rig) == "Title"


# Mazes


def drop(rig, path):
    pyxel.set_dropped_files([str(path)])
    rig.app.update()
    pyxel.flip()


def test_a_dropped_maze_is_kept_and_played_and_a_bad_one_explained(rig, tmp_path):
    (tmp_path / "caf\xe9.csv").write_text(MAZE)
    (tmp_path / "bad.txt").write_text(MAZE.replace("o", "?"))
    drop(rig, tmp_path / "caf\xe9.csv")
    rig.choose("PLAY")
    game = rig.game
    for bad, cause in (("bad.txt", "row 2, column 2"), ("mazes", "mazes")):
        drop(rig, tmp_path / bad)
        assert cause in " ".join(rig.app.scene.lines)
        rig.press(OK)
        assert rig.game is game
    rig = Rig(tmp_path)
    rig.choose("MAZES", "PLAY")
    assert rig.game.total == 10


def test_the_mazes_folder_is_listed_with_its_broken_files(rig, tmp_path):
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes" / "a.xlsx").write_bytes(b"PK\x03\x04")
    (tmp_path / "mazes" / "b.txt").write_text(MAZE.replace("#", "%"))
    rig.choose("MAZES", "PLAY")
    assert "CSV" in " ".join(rig.app.scene.lines)
    rig.press(OK, RIGHT)
    rig.choose("EDIT")
    rig.press(UP, OK)
    assert (tmp_path / "mazes" / "b.txt").read_text() == MAZE.replace("#", "%")
    assert (tmp_path / "mazes" / "b-2.txt").exists()


def test_drawing_mirrors_undoes_tests_exports_and_loses_nothing(rig, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    rig.choose("MAZES", "NEW", "EMPTY ROOM")
    editor = rig.app.scene
    at = editor.view.layout.of_cell
    rig.touch(at(2, 1), at(2, 2))
    rig.touch(at(1, 2))
    assert editor.sketch.grid.rows[1:3] == ("#.#.........#.#", "###.........###")
    assert editor.problem.cells == [(1, 1), (13, 1)]
    rig.press(SLOW)
    assert "row 2, column 2" in " ".join(rig.app.scene.lines)

    reopened = Rig(tmp_path)
    reopened.choose("MAZES", "EDIT")
    assert reopened.app.scene.sketch.grid == editor.sketch.grid

    rig.press(OK, REWIND, VISION, VISION, OK, SLOW)
    assert rig.game.maze.board.rows[2] == "#o#.........#o#"
    rig.press(SLOW, PAUSE)
    rig.choose("EXPORT")
    assert read_board((tmp_path / "drawing.txt").read_bytes()).board == editor.board


def test_mix_your_own_sets_board_ghosts_and_steering(rig):
    rig.choose(
        "MORE", "MIX YOUR OWN", "MAZE", "MAZE", "GHOSTS", "GHOSTS", "STEERING", "STEERING", "START"
    )
    rules = rig.game.rules
    assert (rig.game.maze.board.name, rules.mind, rules.steering) == (
        "Garden",
        "bounce",
        "buffered",
    )


# Practice


@pytest.mark.parametrize("by_touch", [False, True])
def test_practice_slows_steps_and_rewinds(rig, by_touch):
    def use(button, frames=1):
        point = 60 + 16 * [REWIND, SLOW, STEP, VISION].index(button), 3
        rig.touch(*[point] * frames) if by_touch else (rig.run(frames, button), rig.run(1))

    def ticks_in(frames, buttons=0):
        before = rig.game.ticks
        rig.run(frames, buttons)
        return rig.game.ticks - before

    rig.choose("PRACTICE", "START")
    assert (ticks_in(30), ticks_in(60, LEFT), rig.game.score) == (0, 60, 40)
    use(SLOW)
    assert ticks_in(100) == 33
    use(STEP)
    before = rig.game.ticks
    use(STEP)
    assert (rig.game.ticks, ticks_in(30, LEFT)) == (before + 1, 0)
    use(VISION)
    assert not rig.app.scene.vision
    use(REWIND, 60)
    assert (rig.game.score, pyxel.images[1].pget(6 * 8 + 4, 10 * 8 + 4)) == (0, 15)


def test_the_coach_shows_a_way_out_plays_it_and_hands_over(rig):
    rig.choose("PRACTICE", "START")
    run_until(rig, lambda: scene(rig) == "Coach", LEFT)
    coach = rig.app.scene
    run_until(rig, lambda: coach.stage == OFFERING)
    assert rig.game.phase == PLAY
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Practice")
    rig.run(50)
    assert rig.game.alive
    assert coach.death + 60 <= rig.game.ticks <= coach.death + 300


def test_skipping_the_coach_goes_on_to_the_next_life(rig):
    rig.choose("PRACTICE", "START")
    run_until(rig, lambda: scene(rig) == "Coach", LEFT)
    rig.run(200)
    rig.press(BACK)
    run_until(rig, lambda: rig.game.phase == READY)
    rig.run(200, REWIND)
    assert (rig.game.phase, rig.game.lives) == (PLAY, rig.game.rules.lives)


def test_a_lesson_is_played_from_the_menu(rig):
    rig.choose("PRACTICE", "LESSONS", "PINKY", "GET THE PELLET")
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.choose("TRY AGAIN")
    run_until(rig, lambda: rig.game.ghosts[0].cell[0] == 5)
    run_until(rig, lambda: scene(rig) == "Dialog", RIGHT)
    assert rig.app.scene.title == "WELL DONE!"
