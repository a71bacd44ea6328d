"""Count late frames in Chromium with its CPU slowed: Rush with a rival, beside the floor cart.

    PYXEL_WEB_RUNTIME=path/to/pyxel python tools/bench_web.py

It needs what the browser tests need (docs/publishing.md), and uses their runtime.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from bench import bot_plays, floor_cart
from build import ROOT
from playwright.sync_api import Browser, sync_playwright

from pyxman.games.packing import pack_run
from pyxman.games.recording import Recording
from pyxman.games.setup import Setup
from pyxman.rules.units import FPS

SLOWED, SECONDS = 4, 60
LATE = 1.5 * 1000 / FPS  # milliseconds from one picture to the next: the screen has missed one
NOTE_PICTURES = """
window.pictures = [];
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const draw = prototype.drawArrays;
  prototype.drawArrays = function (...args) {
    pictures.push(performance.now());
    draw.apply(this, args);
  };
}
"""
RACE = """
from pyxman.games.packing import unpack_run
from pyxman.scenes.play.begin import begin
keys, sample = iter({keys!r}), app.console.devices.sample
app.console.devices.sample = lambda: sample()._replace(buttons=next(keys, 0))
app.go(begin(app.title, "rush", unpack_run({rival!r}), seed=0))
"""
IN_STEP = "app.scene.run.game.score == app.scene.rival.score > 0"


def write_floor_page(work: Path) -> None:
    export = [sys.executable, "-m", "pyxel", "app2html", str(floor_cart(work))]
    subprocess.run(export, cwd=work, check=True, capture_output=True)
    page = work / "floor.html"
    page.write_text(re.sub(r'https://[^"]*/wasm/', "/wasm/", page.read_text()))


def gaps(browser: Browser, address: str, setup: str = "", check: str = "True") -> list[float]:
    """The milliseconds between one picture and the next, once `setup` has run in the cart."""
    with browser.new_context(viewport={"width": 256, "height": 256}) as context:
        page, python = context.new_page(), "code => pyxelContext.pyodide.runPython(code)"
        page.add_init_script(NOTE_PICTURES)
        page.goto(address)
        page.wait_for_selector("#pyxel-prompt", timeout=120_000)
        page.mouse.click(20, 20)
        page.wait_for_function("pictures.length > 60", timeout=120_000)
        page.evaluate(python, setup)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.wait_for_timeout(2000)  # READY!
        page.evaluate("pictures = []")
        page.wait_for_timeout(1000 * SECONDS)
        times: list[float] = page.evaluate("pictures")
        if not page.evaluate(python, check):
            sys.exit("The race did not follow its keys.")
    return [later - earlier for earlier, later in pairwise(times)]


def report(name: str, gaps: list[float]) -> None:
    late = sum(gap > LATE for gap in gaps) / len(gaps)
    rate = 1000 * len(gaps) / sum(gaps)
    print(f"{name:6}{late:6.1%} late, {rate:.1f} frames a second, longest {max(gaps):.0f} ms")


def main() -> None:
    checkout = os.environ.get("PYXEL_WEB_RUNTIME") or sys.exit(__doc__)
    sys.path.append(str(ROOT / "tests"))
    visiting = import_module("visiting")
    run, keys = bot_plays(Setup.of("rush"), 2 * SECONDS * FPS)
    race = visiting.FIND_APP + RACE.format(keys=keys, rival=pack_run(Recording.of(run)))
    with (
        tempfile.TemporaryDirectory() as work,
        visiting.published(checkout, shutil.which("npm"), Path(work)) as site,
        sync_playwright() as playwright,
    ):
        write_floor_page(Path(work))
        chromium, address = shutil.which("chromium"), site.addresses["alone"]
        browser = playwright.chromium.launch(executable_path=chromium, args=visiting.FLAGS)
        report("floor", gaps(browser, address + "floor.html"))
        report("Rush", gaps(browser, address, race, IN_STEP))


if __name__ == "__main__":
    main()
