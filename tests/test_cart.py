"""The built cart and the wheel, as they reach other people."""

import ctypes.util
import json
import os
import re
import subprocess
import sys
import time
import zipfile

import pytest
import pyxel.cli
import pyxel.utils
from copying import pip_install
from PIL import Image
from playing import CART, ROOT

from pyxman.making.cart_builder import COMMAND_LINE, build_cart, cart_files
from pyxman.making.pictures import for_itch
from pyxman.making.remarks import remarks_on_cart
from pyxman.making.trial import prove
from pyxman.making.web_page import build_page
from pyxman.storage.backend import Disk
from pyxman.storage.save import Save
from pyxman.storage.store import Store

pytestmark = pytest.mark.slow
OLDEST_PYXEL = "2.6.2"


def test_the_committed_cart_is_the_current_source():
    with zipfile.ZipFile(CART) as app:
        packed = {name.removeprefix("pyxman/"): app.read(name) for name in app.namelist()}
    assert packed.pop(pyxel.APP_STARTUP_SCRIPT_FILE) == b"game.py"
    source = cart_files()
    stale = [name for name in {*packed, *source} if packed.get(name) != source.get(name)]
    assert not stale, "run: python tools/build.py"
    assert {"title", "desc", "license", "version"} <= set(
        pyxel.cli.get_pyxel_app_metadata(str(CART))
    )
    assert CART.stat().st_size <= 520_000


def test_app2exe_finds_every_library_that_the_game_imports(tmp_path):
    for name, data in cart_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    found = set(pyxel.utils.list_imported_modules(str(tmp_path / "game.py"))["system"])
    assert "xml.etree.ElementTree" in found
    for path in ROOT.glob("pyxman/**/*.py"):
        if {path.stem, *path.parts}.isdisjoint(COMMAND_LINE):
            imports = re.findall(r"^ *(?:import|from) (\w[\w.]*)", path.read_text(), re.M)
            assert set(imports) - {"js", "pyodide.ffi"} <= found, path


def test_building_twice_gives_the_same_bytes(fresh_cart, tmp_path):
    build_cart(tmp_path / "second")
    with zipfile.ZipFile(fresh_cart) as app:
        assert {entry.date_time[0] for entry in app.infolist()} == {1980}  # never the clock's
    assert fresh_cart.read_bytes() == (tmp_path / "second").read_bytes()


def test_our_own_cart_passes_its_trial_with_no_remark(fresh_cart):
    prove(fresh_cart, with_drawing=True)
    assert remarks_on_cart() == []


def test_the_upload_has_its_page_and_pictures(tmp_path):
    build_page(CART, tmp_path)
    for_itch(tmp_path)
    page = zipfile.ZipFile(tmp_path / "pyxman-itch.zip").read("index.html").decode()
    assert f"pyxel@{pyxel.VERSION}/" in page
    assert "<title>Pyxman</title>" in page
    assert Image.open(tmp_path / "cover.png").size == (630, 500)
    assert len(list(tmp_path.glob("screenshot-*.png"))) == 7
    assert Image.open(tmp_path / "pyxman.gif").n_frames > 100


def steer_until_it_scores(command, display, home, path="", audio="none"):
    """With no keys he eats four pellets and stops, so more than that takes real steering."""
    env = os.environ | {"DISPLAY": display, "HOME": str(home), "PYTHONPATH": str(path)}
    env |= {"SDL_AUDIODRIVER": audio, "SDL_VIDEODRIVER": "x11", "TMPDIR": str(home)}
    saves = home / ".pyxel" / "pyxman" / "pyxman"

    def xdotool(*args):
        subprocess.run(["xdotool", *args], env=env, check=True, timeout=60, capture_output=True)

    def best():
        runs = saves.glob("runs/open-*.run")
        return max((json.loads(path.read_text())["score"] for path in runs), default=0)

    with subprocess.Popen(command, cwd=home, env=env, stdout=subprocess.DEVNULL) as game:
        try:
            while not saves.exists() and game.poll() is None:  # made once the window is up
                time.sleep(0.1)
            xdotool("mousemove", "200", "200")  # with no window manager, keys go to the pointer
            for _ in range(4):  # no arrow before the game has begun, or it would move the menu
                xdotool("keydown", "Return", "sleep", "0.3", "keyup", "Return", "sleep", "0.3")
            for _ in range(30):
                xdotool("keydown", "Up", "sleep", "1", "keyup", "Up")
                assert game.poll() is None
                if best() > 40:
                    return best()
        finally:
            game.kill()
    return 0


def test_the_cart_plays_in_a_real_window_from_another_folder(display, tmp_path):
    assert steer_until_it_scores([sys.executable, "-m", "pyxel", "play", CART], display, tmp_path)


def test_pyxels_own_keys_set_the_option_and_put_a_screenshot_at_home(display, tmp_path):
    env = {"DISPLAY": display, "HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy"}
    env |= {"PATH": os.environ["PATH"], "SDL_VIDEODRIVER": "x11"}
    saves = tmp_path / ".pyxel" / "pyxman" / "pyxman"

    def press(chord, until):
        keys = ["mousemove", "200", "200", "keydown", chord, "sleep", "0.3", "keyup", chord]
        subprocess.run(["xdotool", *keys], env=env, check=True, timeout=60)
        return any(until() or time.sleep(0.1) for _ in range(50))

    def is_fullscreen():
        return Save(Store(Disk(saves))).options.fullscreen

    with subprocess.Popen([sys.executable, "game.py"], cwd=ROOT, env=env) as game:
        try:
            while not saves.exists() and game.poll() is None:
                time.sleep(0.1)
            assert any(press("alt+1", lambda: [*tmp_path.glob("pyxel-*.png")]) for _ in range(3))
            assert press("alt+Return", is_fullscreen)
            assert press("alt+Return", lambda: not is_fullscreen())
        finally:
            game.kill()


def test_the_cart_plays_on_the_oldest_pyxel(display, tmp_path):
    if not ctypes.util.find_library("SDL2-2.0") and not os.environ.get("CI"):
        pytest.skip("that Pyxel needs the system's SDL2 library")
    pip_install(tmp_path / "old", f"pyxel=={OLDEST_PYXEL}")
    check = f"import pyxel.cli; assert pyxel.VERSION == {OLDEST_PYXEL!r}; pyxel.cli.cli()"
    command = [sys.executable, "-c", check, "play", CART]
    assert steer_until_it_scores(command, display, tmp_path, tmp_path / "old", audio="dummy")


def test_the_wheel_plays_outside_the_checkout(display, installed, tmp_path):
    where = [sys.executable, "-c", "from pyxman.cart_files import RESOURCES; print(RESOURCES)"]
    env = os.environ | {"PYTHONPATH": str(installed)}
    found = subprocess.check_output(where, cwd=tmp_path, env=env, text=True)
    assert found.strip() == str(installed / "pyxman" / "resources")
    assert steer_until_it_scores([installed / "bin" / "pyxman"], display, tmp_path, installed)
