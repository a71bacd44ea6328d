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
from statistics import median

from bench import bot_plays, floor_cart
from build import ROOT
from playwright.sync_api import Browser, sync_playwright

from pyxman.games.packing import pack_run
from pyxman.games.replay import Replay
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
window.work = [];
for (const name of ["requestAnimationFrame", "setTimeout"]) {
  const later = window[name].bind(window);
  window[name] = (callback, ...when) => later((...args) => {
    const began = performance.now(), before = pictures.length;
    callback(...args);
    if (pictures.length > before) work.push(performance.now() - began);
  }, ...when);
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


def measure(browser: Browser, address: str, setup: str = "", check: str = "True") -> str:
    """`setup` runs in the cart first, and `check` must be true there at the end."""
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
        page.evaluate("pictures = [], work = []")
        page.wait_for_timeout(1000 * SECONDS)
        times, work = page.evaluate("[pictures, work]")
        if not page.evaluate(python, check):
            sys.exit("The race did not follow its keys.")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    late, rate = sum(gap > LATE for gap in gaps) / len(gaps), 1000 * len(gaps) / sum(gaps)
    return (
        f"{late:.1%} late, {rate:.1f} pictures a second, longest gap {max(gaps):.0f} ms;"
        f" the page's median work for each, {median(work):.1f} ms"
    )


def main() -> None:
    checkout = os.environ.get("PYXEL_WEB_RUNTIME") or sys.exit(__doc__)
    sys.path.append(str(ROOT / "tests"))
    visiting = import_module("visiting")
    run, keys = bot_plays(Setup.of("rush"), 2 * SECONDS * FPS)
    race = visiting.FIND_APP + RACE.format(keys=keys, rival=pack_run(Replay.of(run)))
    with (
        tempfile.TemporaryDirectory() as work,
        visiting.published(checkout, shutil.which("npm"), Path(work)) as site,
        sync_playwright() as playwright,
    ):
        write_floor_page(Path(work))
        chromium, address = shutil.which("chromium"), site.addresses["alone"]
        browser = playwright.chromium.launch(executable_path=chromium, args=visiting.FLAGS)
        print("floor:", measure(browser, address + "floor.html"))
        print("Rush:", measure(browser, address, race, IN_STEP))


if __name__ == "__main__":
    main()
