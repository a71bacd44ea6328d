"""Keys as Pyxel reports them, read into samples; and what the desktop's host writes."""

import ctypes
import sys
from types import SimpleNamespace

import pytest
import pyxel

from pyxman.console import host
from pyxman.console.controls import Button
from pyxman.console.devices import Devices
from pyxman.main import init_headless


@pytest.fixture
def keys():
    """Holds the named keys and no others for a frame, and gives the buttons and the letter."""
    init_headless()
    devices, held = Devices(), []
    devices.bind({Button.REWIND: "R", Button.UP: "4"})

    def frame(*names):
        pyxel.flip()
        codes = [getattr(pyxel, f"KEY_{name}") for name in names]
        for code in held + codes:
            if (code in held) != (code in codes):
                pyxel.set_btn(code, code in codes)
        held[:] = codes
        sample = devices.sample()
        return sample.buttons, sample.letter

    yield frame
    frame()
    frame()


@pytest.mark.parametrize("modifier", ["CTRL", "ALT", "GUI"])
def test_a_chord_types_and_presses_nothing_even_if_let_go_in_the_wrong_order(keys, modifier):
    assert keys(modifier, "R") == keys("R") == keys() == (0, "")
    assert keys("R") == (Button.REWIND, "R")


@pytest.mark.parametrize(
    ("names", "button", "letter"),
    [
        ("MINUS", 0, "-"),
        ("KP_MINUS", 0, "-"),
        ("KP_7", 0, "7"),
        ("SHIFT J", 0, "J"),
        ("COMMA", 0, ""),
        ("CTRL Z", Button.UNDO, ""),
        ("GUI Z", Button.UNDO, ""),
        ("CTRL Y", Button.REDO, ""),
        ("GUI SHIFT Z", Button.REDO, ""),
        ("CTRL ALT Z", 0, ""),
        ("CTRL LEFT", Button.LEFT, ""),
        ("0", Button.MUTE, "0"),
        ("1", Button.REWIND, "1"),
        ("KP_2", Button.SLOW, "2"),
        ("3", Button.STEP, "3"),
        ("4", Button.UP, "4"),  # the player's own choice comes first
    ],
)
def test_what_keys_mean(keys, names, button, letter):
    assert keys(*names.split()) == (button, letter)


@pytest.mark.parametrize("pad", range(1, 5))
def test_any_of_four_pads_presses_and_steers(keys, pad):
    button, axis = (getattr(pyxel, f"GAMEPAD{pad}_{name}") for name in ("BUTTON_X", "AXIS_LEFTY"))
    pyxel.set_btn(button, True)
    pyxel.set_btnv(axis, -30000)
    pushed = keys()
    pyxel.set_btn(button, False)
    pyxel.set_btnv(axis, 5000)  # within the dead zone
    assert (pushed, keys()) == ((Button.REWIND | Button.UP, ""), (0, ""))
    pyxel.set_btnv(axis, 0)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return tmp_path


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("my maze", "my maze"),
        ("../a:b", "a-b"),
        ("CON", "CON_"),
        ("", "maze"),
        ("é" * 300, "é" * 50),
    ],
)
def test_shared_text_goes_to_a_new_file_with_a_name_that_is_allowed(home, stem, name):
    assert host.share(stem, "first") == f"Wrote {home / name}.txt"
    host.export(stem, "second")
    written = {path.name: path.read_text() for path in home.iterdir()}
    assert written == {f"{name}.txt": "first", f"{name}-2.txt": "second"}


def test_windows_is_asked_where_its_desktop_is(home, monkeypatch):
    moved = home / "OneDrive" / "Bureau"
    moved.mkdir(parents=True)
    (home / "Desktop").mkdir()

    def get_folder_path(_window, folder, _user, _flags, answer):
        answer.value = str({0x10: moved}[folder])
        return 0

    windows = SimpleNamespace(shell32=SimpleNamespace(SHGetFolderPathW=get_folder_path))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    host.export("maze", "text")
    assert (moved / "maze.txt").read_text() == "text"


@pytest.mark.parametrize("form", ["$HOME/Área de trabalho", "{}/Área de trabalho"])
def test_linux_is_asked_what_its_desktop_is_called(home, form):
    for name in (".config", "Desktop", "Área de trabalho"):
        (home / name).mkdir()
    settings = f'# XDG_DESKTOP_DIR="$HOME/Desktop"\nXDG_DESKTOP_DIR="{form.format(home)}"\n'
    (home / ".config" / "user-dirs.dirs").write_text(settings, encoding="utf-8")
    host.export("maze", "text")
    assert (home / "Área de trabalho" / "maze.txt").read_text() == "text"


def test_the_wheel_is_read(keys):
    pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, -2)
    assert Devices().sample().wheel == -2
