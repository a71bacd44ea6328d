"""Measure the page in a slowed Chromium: its start, its freezes and its late frames.

python tools/bench_web.py PYXEL_CHECKOUT
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

from bench import RACE, TEN_MINUTES, TWIST, bot_run, busiest_twist, pack_floor, run_python
from playwright.sync_api import Browser, Page, sync_playwright

from pyxman.cart_files import PACKAGE
from pyxman.games.packing import pack_run
from pyxman.making.runtime import SCRIPT
from pyxman.rules.units import FPS

SLOWED, ROUNDS = 4, 3
WEB_SECONDS = 22  # the bot clears Twist's finale soon after this
LATE = 1.5 * 1000 / FPS  # with this many milliseconds between pictures, the screen has missed one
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
RUN_PYTHON = "code => pyxelContext.pyodide.runPython(code)"
START_RACE = """
from pyxman.games.packing import unpack_run
from pyxman.scenes.launch import launch
rival, sample = unpack_run({rival!r}), app.console.devices.sample
setup = rival.setup
against = rival if setup.game_type.has_one_course else None
race = launch(app.title, setup.game, against, seed=0, level=setup.level)
app.console.devices.sample = lambda *a: sample(*a)._replace(buttons=rival.keys[race.run.ticks])
app.go(race)
"""
FOLLOWED_KEYS = "race.run.ticks > 900 and rival.keys.startswith(race.run.keys)"


# Goes into every game, and every screen that the menus lead to, one a second.
VISIT_EVERYTHING = """
from pyxman.games.cart import cart
from pyxman.scenes.launch import launch
def ways_in(scene, depth):
    for item in scene.menu.items if hasattr(scene, "menu") else ():
        if item.action and item.label not in ("QUIT", "MAKE A BACKUP", "RESTORE", "OPEN A CODE"):
            yield item.label, item.action
            if depth and app.scene is not scene:
                yield from ways_in(app.scene, depth - 1)
def everything():
    yield from ((game, lambda: launch(app.title, game)) for game in cart().games)
    yield from ways_in(app.title, 1)
tour = everything()
def visit_next():
    for name, action in tour:
        app.go(action() or app.scene)
        return name
"""


def print_tables(work: Path, checkout: str) -> None:
    sys.path.append(str(PACKAGE.parent / "tests"))
    visiting = import_module("visiting")  # it serves the page as the browser tests have it
    run_python(work, "-m", "pyxel", "app2html", "floor.pyxapp")
    floor = work / "floor.html"
    with visiting.published(checkout, shutil.which("npm"), work) as site, sync_playwright() as web:
        browser = web.chromium.launch(executable_path=shutil.which("chromium"), args=visiting.FLAGS)
        address, floors = site.addresses["alone"], urljoin(site.addresses["plain"], floor.name)
        page = visiting.PYXELS_SCRIPT.sub(SCRIPT, floor.read_text())
        (work / "site/plain" / floor.name).write_text(page)
        print_starts(browser, address, floors)
        print_freezes(browser, address, visiting.FIND_APP)
        carts = {"The floor": partial(late_frames, browser, floors)}
        for name, replay in ((RACE, bot_run("rush", TEN_MINUTES)), (TWIST, busiest_twist())):
            race = visiting.FIND_APP + START_RACE.format(rival=pack_run(replay))
            carts[name] = partial(late_frames, browser, address, race, FOLLOWED_KEYS)
        print_late_frames(carts)


def print_late_frames(carts: dict[str, partial[tuple[float, str]]]) -> None:
    """The carts take turns. The machine's noise only adds, so each row is the best of its runs."""
    rounds = [{name: play() for name, play in carts.items()} for _ in range(ROUNDS)]
    print("\n| Cart | Late frames | Frames a second | Longest gap | Median work for a frame |")
    print("|---|---|---|---|---|")
    for name in carts:
        (late, row), *_, (most, _) = sorted(each[name] for each in rounds)
        print(f"| {name} | {late:.1%} (at worst {most:.1%}) | {row}")


@contextmanager
def slowed_page(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 256, "height": 256}) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(NOTE_PICTURES)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        yield page


def open_and_click(page: Page, address: str, is_patient: bool = False) -> float:
    """The seconds to the tenth picture. A patient player's wait for the warm-up is not counted."""
    page.goto(address)
    page.wait_for_selector("#pyxel-prompt", state="attached")
    prompted = page.evaluate("performance.now()")
    if is_patient:
        page.wait_for_function("document.body.dataset.warm")
    waited = page.evaluate("performance.now()") - prompted if is_patient else 0
    page.mouse.click(20, 20)
    page.wait_for_function("pictures.length > 10")
    return float(page.evaluate("pictures[9]") - waited) / 1000


def print_starts(browser: Browser, ours: str, floor: str) -> None:
    ways = {
        "The floor": (floor, False),
        "Clicked at once": (ours, False),
        "Clicked after the warm-up, which is not counted": (ours, True),
    }
    times: dict[str, list[float]] = {name: [] for name in ways}
    for name in [*ways] * ROUNDS:
        with slowed_page(browser) as page:
            times[name].append(open_and_click(page, *ways[name]))
    print("| From opening the page to the title | Time | Times the floor's |\n|---|---|---|")
    for name, each in times.items():
        print(
            f"| {name} | {min(each):.1f} s | {min(each) / min(times['The floor']):.2f} |",
            flush=True,
        )


def print_freezes(browser: Browser, address: str, find_app: str) -> None:
    with slowed_page(browser) as page:
        open_and_click(page, address)
        page.evaluate(RUN_PYTHON, find_app + VISIT_EVERYTHING)
        freezes = {}
        while True:
            page.evaluate("pictures = [performance.now()]")
            if not (name := page.evaluate(RUN_PYTHON, "visit_next()")):
                break
            page.wait_for_function("pictures.length > 30")
            freezes[name] = max(b - a for a, b in pairwise(page.evaluate("pictures")))
    worst = sorted(freezes, key=freezes.__getitem__, reverse=True)[:4]
    print(f"\nThe longest freezes on the way into {len(freezes)} games and screens:", end=" ")
    print(", ".join(f"{name} {freezes[name]:.0f} ms" for name in worst), flush=True)


def late_frames(
    browser: Browser, address: str, setup: str = "", check: str = "True"
) -> tuple[float, str]:
    """The share that are late, and the rest of a row. In the cart, `setup` runs first, and `check`
    must be true at the end.
    """
    with browser.new_context(viewport={"width": 256, "height": 256}) as context:
        page, python = context.new_page(), RUN_PYTHON
        page.add_init_script(NOTE_PICTURES)
        page.goto(address)
        page.wait_for_selector("#pyxel-prompt", timeout=120_000)
        page.mouse.click(20, 20)
        page.wait_for_function("pictures.length > 60", timeout=120_000)
        page.evaluate(python, setup)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.wait_for_timeout(2000)  # for READY! to pass
        page.evaluate("pictures = [], work = []")
        page.wait_for_timeout(1000 * WEB_SECONDS)
        times, work = page.evaluate("[pictures, work]")
        if not page.evaluate(python, check):
            sys.exit("The race did not follow its keys.")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    late, rate = sum(gap > LATE for gap in gaps) / len(gaps), 1000 * len(gaps) / sum(gaps)
    return late, f"{rate:.1f} | {max(gaps):.0f} ms | {median(work):.1f} ms |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the page in a slowed Chromium.")
    parser.add_argument("checkout", metavar="PYXEL_CHECKOUT", help="see docs/publishing.md")
    checkout = parser.parse_args().checkout
    with tempfile.TemporaryDirectory() as folder:
        pack_floor(Path(folder))
        print_tables(Path(folder), checkout)


if __name__ == "__main__":
    main()
