import json
import os
import shutil
import subprocess
import wave
from array import array
from contextlib import ExitStack
from pathlib import Path

import pytest
import pyxel
import pyxel.cli
from copying import Copy, pip_install
from hypothesis import HealthCheck, settings
from playing import CART, ROOT

from pyxman.cli import main
from pyxman.console.audio.tracks import Track
from pyxman.making.cart_builder import build_cart
from pyxman.making.rig import Rig

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    """A test that copies, builds or installs the project, or needs another program, is slow."""
    if {"copy", "moth", "swamp", "fresh_cart", "installed", "need"} & set(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture
def rig(tmp_path):

    return Rig(tmp_path)


@pytest.fixture(scope="session")
def need():
    """Finds a program. Without it the test is skipped, or in CI, fails."""

    def find(program):
        if path := shutil.which(program):
            return path
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
        return None

    return find


@pytest.fixture
def display(need):
    need("xdotool")
    command = [need("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "400x400x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield ":" + server.stdout.readline().decode().strip()
        server.terminate()


@pytest.fixture(scope="session")
def fresh_cart(tmp_path_factory):
    """The cart as the source now is. The committed one may be older."""
    path = tmp_path_factory.mktemp("cart") / CART.name
    build_cart(path)
    return path


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder into which the wheel has been installed."""
    folder = tmp_path_factory.mktemp("installed")
    pip_install(folder, ROOT)
    return folder


@pytest.fixture(scope="module")
def browser(need):
    from playwright.sync_api import sync_playwright
    from web import FLAGS

    chromium = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="session")
def pyxel_checkout():
    if not (checkout := os.environ.get("PYXEL_WEB_RUNTIME")):
        pytest.skip("PYXEL_WEB_RUNTIME names no checkout of Pyxel")
    return checkout


@pytest.fixture(scope="session")
def published_site(need, pyxel_checkout, tmp_path_factory):
    from visiting import published

    with published(pyxel_checkout, need("npm"), tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def visit(need, published_site, tmp_path):
    """Opens a browser with a new profile: see visiting.py."""
    from visiting import ENGINES, Visit

    def begin(engine, phone=None):
        for program in ("Xvfb", *ENGINES[engine]):
            need(program)
        return visits.enter_context(Visit(engine, published_site, tmp_path, phone))

    with ExitStack() as visits:
        yield begin


@pytest.fixture
def pyxman(capsys):
    def run(*args):
        code = main([str(arg) for arg in args])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def trace(pyxman):
    def run(*args):
        code, out, _ = pyxman("trace", *args)
        assert code == 0
        return [json.loads(line) for line in out.splitlines()]

    return run


@pytest.fixture
def speaker(rig):
    pyxel.stop()  # what an earlier test left playing
    rig.console.sound.stop_music()
    return rig.console.sound


@pytest.fixture
def at_rest(monkeypatch):
    """As with no sound device: each track stays where it was started."""
    places, play = {}, Track.play

    def note(track, channel, place):
        places[channel] = place
        return play(track, channel, place)

    monkeypatch.setattr(Track, "play", note)
    monkeypatch.setattr(Track, "place", lambda _track, channel, _first: places[channel])
    return places


@pytest.fixture
def render(tmp_path):
    def samples(piece, seconds=None):
        piece.save(str(tmp_path / "sound"), seconds or piece.total_sec())
        with wave.open(str(tmp_path / "sound.wav")) as file:
            return array("h", file.readframes(file.getnframes()))

    return samples


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return tmp_path / "home"


@pytest.fixture
def folder(tmp_path):
    """Where the rig keeps the player's mazes."""
    (tmp_path / "mazes").mkdir()
    return tmp_path / "mazes"
