"""A backup moves all that a player has to another copy of the game, and loses nothing there."""

import json
import shutil

import pytest
from driving import MAZE, OK, PAUSE, UP, drop, run_until, scene
from playing import DATA

from pyxman.making.rig import Rig
from pyxman.scenes.launch import resume
from pyxman.storage.backup import make_backup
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
    target.choose("OK")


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


def test_a_save_from_a_newer_version_gives_no_empty_backup(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "save.json").write_text('{"version": 2}')
    rig = Rig(tmp_path)
    rig.choose("OPTIONS", "BACKUP", "MAKE A BACKUP")
    assert (rig.app.scene.title, list(tmp_path.glob("*.txt"))) == ("NO BACKUP", [])
