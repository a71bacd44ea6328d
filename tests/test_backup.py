"""A backup moves all that a player has to another copy of the game, and loses nothing there."""

import json
import shutil
from itertools import count

import pytest
from driving import MAZE, OK, PAUSE, UP, drop, run_until, scene
from playing import DATA

from pyxman.games.run import Run
from pyxman.making.rig import Rig
from pyxman.scenes.launch import resume
from pyxman.storage.backend import READ_LIMIT
from pyxman.storage.backup import make_backup
from pyxman.storage.runs import BUDGET, SavedRun
from pyxman.storage.scores import ScoreRow
from pyxman.storage.store import MAZES, TEXT, Text


@pytest.fixture
def backup(tmp_path, monkeypatch):
    """The file that a player with some of everything gets, and that player's game."""
    shutil.copytree(DATA / "released-1.1.0", tmp_path / "phone")
    monkeypatch.setenv("HOME", str(tmp_path))
    phone = Rig(tmp_path / "phone")
    phone.choose("OPTIONS", "BACKUP", "MAKE A BACKUP")
    (path,) = tmp_path.glob("pyxman-backup-*.txt")
    return path, phone.console


def mazes(console):
    return {name: console.store.get(name, TEXT).data for name in console.store.names(MAZES)}


def everything(console):
    return (
        console.save.data.scores,
        console.save.marks,
        mazes(console),
        sorted(console.runs.all(), key=repr),
    )


@pytest.fixture
def desktop(tmp_path):
    (tmp_path / "desktop").mkdir()
    return Rig(tmp_path / "desktop")


def test_a_backup_brings_everything_and_twice_is_the_same_as_once(backup, desktop, tmp_path):
    path, phone = backup
    assert all(everything(phone))
    for _ in range(2):
        drop(desktop, path)
        assert desktop.app.scene.title == "RESTORED"
        desktop.choose("OK")
        assert everything(Rig(tmp_path / "desktop").console) == everything(phone)
    assert desktop.menu.items[0].label == "CONTINUE"


def test_a_backup_takes_nothing_away(backup, desktop):
    path, phone = backup
    console, (name,) = desktop.console, mazes(phone)
    console.store.put(name, TEXT, Text(MAZE.encode(), None))
    console.save.earn(["pocket/6/time"])
    console.set_option("volume", 9)
    desktop.start("arcade")
    desktop.run(400, UP)
    drop(desktop, path)
    assert console.save.marks == phone.save.marks | {"pocket/6/time"}
    assert set(mazes(console).values()) == {
        MAZE.encode(),
        mazes(phone)[name],
    }
    assert len(console.save.table("arcade")) == len(phone.save.table("arcade")) + 1
    assert len(console.runs.under_way()) == len(phone.runs.under_way()) + 1
    assert console.options.volume == 9


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-200], "cut short"),
        (lambda text: text[200:], "cut short"),
        (lambda text: text.replace('"pyxman"', '"other"'), "another game"),
        (lambda text: text.replace('"backup": 1', '"backup": 2'), "newer"),
    ],
)
def test_a_bad_backup_says_why_and_changes_nothing(backup, desktop, spoil, cause):
    path, _ = backup
    path.write_text(spoil(path.read_text()))
    drop(desktop, path)
    assert cause in " ".join(desktop.app.scene.lines)
    assert not any(everything(desktop.console))


def test_a_backup_in_a_mail_is_found_and_its_names_stay_in_their_folder(backup, desktop, tmp_path):
    path, _ = backup
    fields = json.loads(path.read_text())
    fields["files"]["mazes/../../out.txt"] = MAZE
    path.write_text(f"Here it is:\r\n{json.dumps(fields)}\r\nBye", "utf-16")
    drop(desktop, path)
    assert (scene(desktop), len(mazes(desktop.console))) == ("Dialog", 2)
    assert not (tmp_path / "out.txt").exists()


def restore_from(source, target, folder):
    (folder / "moved.txt").write_text(make_backup(source.console.runs))
    drop(target, folder / "moved.txt")
    run_until(target, lambda: scene(target) == "Dialog")
    said = target.app.scene.lines
    target.choose("OK")
    return said


def play_on(rig, frames):
    rig.app.go(resume(rig.app.title, rig.console.runs.under_way()[0]))
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.press(OK)
    rig.let_bot_play(frames)
    rig.press(PAUSE)


@pytest.mark.parametrize("ended_further", [True, False])
def test_a_game_on_two_devices_ends_up_as_whichever_went_further(desktop, tmp_path, ended_further):
    phone = Rig(tmp_path)
    phone.start(seed=1)
    phone.let_bot_play(300)
    phone.press(PAUSE)
    restore_from(phone, desktop, tmp_path)
    play_on(desktop, 500 if ended_further else 100)
    desktop.choose("END GAME", "END IT")
    phone.choose("TITLE")
    play_on(phone, 300)
    phone.choose("TITLE")
    restore_from(desktop, phone, tmp_path)
    restore_from(phone, desktop, tmp_path)
    for device in (phone, desktop):
        assert len(device.console.runs.under_way()) == (not ended_further)


def test_every_maze_file_comes_back_byte_for_byte(folder, rig, desktop, tmp_path):
    files = {
        "painted.pyxres": (DATA / "maze-kinds" / "pyxres.pyxres").read_bytes(),
        "excel.csv": "#,#,#\r\n".encode("utf-8-sig"),
        "notepad.txt": MAZE.encode("utf-16"),
        "café.txt": "é".encode("cp1252"),
        "empty.txt": b"",
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    for target in (desktop, rig):
        restore_from(rig, target, tmp_path)
        assert mazes(target.console) == {MAZES + name: data for name, data in files.items()}


def test_a_better_best_run_is_restored_however_full_the_runs_are(rig, desktop, tmp_path):
    desktop.console.runs.retire(SavedRun("poor", "", 70, 1, "A" * 900, "pocket"))
    desktop.console.runs.hold(SavedRun("long", "", 1, 1, "A" * (BUDGET - 3000)))
    for table in ("pocket", "arcade"):
        rig.console.runs.retire(SavedRun(table, "", 770, 1, "A" * 5000, table))
    assert "Runs: 2" in restore_from(rig, desktop, tmp_path)
    assert [desktop.console.runs.best(table).score for table in ("pocket", "arcade")] == [770, 770]
    assert restore_from(rig, desktop, tmp_path) == ["The backup has nothing new."]


def test_a_backup_that_is_too_large_is_neither_written_nor_called_damaged(rig, folder, home):
    (folder / "huge.txt").write_bytes(b"#" * READ_LIMIT)
    rig.choose("OPTIONS", "BACKUP", "MAKE A BACKUP")
    said = " ".join(rig.app.scene.lines)
    assert "16 MB" in said and "huge.txt" in said and not list(home.iterdir())
    files = {"mazes/huge.txt": "#" * READ_LIMIT}
    (home / "big.txt").write_text(json.dumps({"backup": 1, "cart": "pyxman", "files": files}))
    drop(rig, home / "big.txt")
    assert "16 MB" in " ".join(rig.app.scene.lines)


def test_many_mazes_are_restored_a_few_in_each_frame(rig, folder, desktop, tmp_path, monkeypatch):
    for number in range(100):
        (folder / f"{number}.txt").write_text(MAZE)
    (tmp_path / "many.txt").write_text(make_backup(rig.console.runs))
    monkeypatch.setattr("time.perf_counter", count(step=0.01).__next__)
    drop(desktop, tmp_path / "many.txt")
    assert desktop.app.scene.title == "RESTORING" and len(mazes(desktop.console)) < 50
    run_until(desktop, lambda: scene(desktop) == "Dialog")
    assert "Mazes: 100" in desktop.app.scene.lines and mazes(desktop.console) == mazes(rig.console)


def test_initials_are_taken_only_where_the_device_has_none(rig, desktop, tmp_path):
    theirs, ours = rig.console.save, desktop.console.save
    theirs.post("pocket", [ScoreRow(id, "YOU", 50, 1, "2026-12-25", False) for id in "ab"])
    restore_from(rig, desktop, tmp_path)
    ours.sign("pocket", "b", 0, "BOB")
    theirs.sign("pocket", "a", 0, "ANN")
    theirs.sign("pocket", "b", 1, "JO")
    restore_from(rig, desktop, tmp_path)
    assert [row.initials for row in ours.table("pocket")] == ["ANN", "BOB"]
    assert (ours.options.initials, ours.options.initials2) == ("BOB", "JO")


@pytest.mark.parametrize("as_backup", [False, True])
def test_what_1_2_stored_opens_whole(tmp_path, as_backup):
    released = DATA / "released-1.2.0"
    if not as_backup:
        shutil.copytree(released / "folder", tmp_path, dirs_exist_ok=True)
    rig = Rig(tmp_path)
    if as_backup:
        drop(rig, released / "backup.txt")
        rig.choose("OK")
        rig.console.set_option("volume", 5)  # which a backup leaves to the device
    for stored in (released / "folder").glob("[!s]*/*"):
        assert (tmp_path / stored.parent.name / stored.name).read_bytes() == stored.read_bytes()
    ours, theirs = (
        json.loads((place / "save.json").read_text()) for place in (tmp_path, released / "folder")
    )
    assert {*ours.pop("marks")} >= {*theirs.pop("marks")}  # the journey adds some of its own
    assert ours == theirs and not rig.console.store.notices
    runs = rig.console.runs
    assert len(runs.all()) == 9
    for saved in runs.all():
        replay = runs.replay(saved)
        assert not replay.why_unplayable() and not replay.mismatch(Run(replay.setup, replay.keys))
    for saved in runs.under_way():
        rig.app.go(resume(rig.app.title, saved))
        run_until(rig, lambda: scene(rig) == "Dialog")
        play = rig.playing
        assert (rig.app.scene.title, play.run.ticks) == ("PAUSED", saved.ticks)
        assert bool(play.autosave.recheck) == bool(saved.checkpoint)
        assert play.autosave.saved.rival == saved.rival


def test_a_save_from_a_newer_version_gives_no_empty_backup(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "save.json").write_text('{"version": 2}')
    rig = Rig(tmp_path)
    rig.choose("OPTIONS", "BACKUP", "MAKE A BACKUP")
    assert (rig.app.scene.title, list(tmp_path.glob("*.txt"))) == ("NO BACKUP", [])
