"""The itch.io upload in a cross-origin iframe, on Pyxel's real web runtime.

PYXEL_WEB_RUNTIME names a checkout of Pyxel that has its WebAssembly wheel. Screenshots go to
each test's temporary folder.
"""

import json
import os
import re
import zipfile
from functools import partial
from pathlib import Path

import pytest
from build import CART, build_page
from web import embed, install_pyodide, serve

RUNTIME = os.environ.get("PYXEL_WEB_RUNTIME")
pytestmark = pytest.mark.skipif(not RUNTIME, reason="PYXEL_WEB_RUNTIME names no checkout of Pyxel")
MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"
FIND_APP = "import gc; app = next(o for o in gc.get_objects() if type(o).__name__ == 'App')"


@pytest.fixture(scope="module")
def site(need, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    version = re.search(r"pyodide/v([\d.]+)/", Path(RUNTIME, "wasm", "pyxel.js").read_text())[1]
    pyodide = install_pyodide(need("npm"), version, folder)
    build_page(CART, folder)
    zipfile.ZipFile(folder / "pyxman-itch.zip").extractall(folder / "game")
    with serve(folder) as outer, serve(folder / "game") as inner:
        for name, width in (("desk", "70vw"), ("phone", "100vw")):
            (folder / f"{name}.html").write_text(embed(f"http://127.0.0.1:{inner}/", width))
        yield f"http://127.0.0.1:{outer}/", pyodide


class Visit:
    def __init__(self, browser, site, name, folder, **device):
        self.address, self.folder, self.errors = f"{site[0]}{name}.html", folder, []
        self.page = browser.new_context(**device).new_page()
        self.touchscreen = self.page.context.new_cdp_session(self.page)

        def answer(route):
            ours = re.search(r"/gh/kitao/pyxel[^/]*/(.*)", route.request.url)
            path = Path(RUNTIME, ours[1]) if ours else site[1] / route.request.url.split("/")[-1]
            route.fulfill(path=path, headers={"access-control-allow-origin": "*"})

        self.page.route(re.compile("^https://"), answer)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def load(self, begin):
        self.page.goto(self.address)
        self.frame = self.page.frames[1]
        self.frame.wait_for_selector("#pyxel-prompt", timeout=40_000)
        self.frame.wait_for_selector("#status", state="hidden")
        begin()
        self.frame.wait_for_function("pyxelContext.initialized")
        self.wait(1)
        self.python(FIND_APP)

    def python(self, code):
        return self.frame.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def expect(self, condition):
        for _ in range(300):
            if self.python(f"bool({condition})"):
                return
            self.wait(0.1)
        self.shoot("failure")
        raise AssertionError(f"{condition}; errors: {self.errors}")

    def expect_scene(self, name):
        self.expect(f"type(app.scene).__name__ == {name!r}")

    def wait(self, seconds):
        self.page.wait_for_timeout(1000 * seconds)

    def shoot(self, name):
        self.wait(0.4)
        self.page.screenshot(path=self.folder / f"{name}.png")

    def key(self, *names):
        for name in names:
            self.page.keyboard.press(name, delay=90)
            self.wait(0.09)

    def finger(self, *points, hold=0.1):
        for step, (x, y) in enumerate(points):
            event = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            self.touchscreen.send("Input.dispatchTouchEvent", event)
            self.wait(hold)
        self.touchscreen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.wait(0.15)

    def touch(self, *pixels):
        box = self.frame.locator("#canvas").bounding_box()
        scale = min(box["width"], box["height"]) / 128
        self.finger(
            *(
                (box["width"] / 2 + (x - 64) * scale, box["height"] / 2 + (y - 64) * scale)
                for x, y in pixels
            )
        )

    def pad(self, part, across, down, until):
        box = self.frame.locator(f"#pyxel-gamepad-{part}").bounding_box()
        point = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
        send = partial(self.touchscreen.send, "Input.dispatchTouchEvent")
        send({"type": "touchStart", "touchPoints": [point]})
        self.expect(until)
        send({"type": "touchEnd", "touchPoints": []})
        self.wait(0.15)

    def best(self):
        return json.loads(self.frame.evaluate("localStorage['pyxman.save']"))["scores"]["pocket"][
            0
        ]["score"]


def test_played_by_keyboard(browser, site, tmp_path):
    visit = Visit(browser, site, "desk", tmp_path, viewport={"width": 640, "height": 420})
    page = visit.page
    visit.load(lambda: page.mouse.click(20, 20))
    visit.shoot("title")
    visit.key("Escape", "Space")
    visit.expect_scene("Play")
    page.keyboard.down("ArrowUp")
    visit.expect("app.scene.match.game.score > 40")
    page.keyboard.up("ArrowUp")
    visit.key("ArrowDown", "Space", "ArrowDown")
    visit.shoot("play")
    assert page.evaluate("scrollY") == 0

    page.mouse.click(600, 200)
    visit.expect_scene("Dialog")
    visit.shoot("paused")
    page.mouse.click(20, 20)
    visit.key("Escape")
    visit.expect_scene("Play")

    drop = """text => {
        const data = new DataTransfer();
        data.items.add(new File([text], "mine.txt"));
        const event = new DragEvent("drop", {dataTransfer: data, bubbles: true, cancelable: true});
        document.querySelector("#canvas").dispatchEvent(event);
    }"""
    visit.frame.evaluate(drop, MAZE)
    visit.expect("getattr(app.scene, 'title', '') == 'MAZE KEPT'")
    visit.shoot("dropped")
    visit.key("Escape", "ArrowDown", "Enter", "Escape", "ArrowUp", "ArrowUp")
    with page.expect_download() as download:
        visit.key("Enter")
    assert download.value.path().read_text() == MAZE

    best = visit.best()
    visit.load(lambda: page.mouse.click(20, 20))
    visit.expect(f"app.save.table('pocket')[0]['score'] == {best} > 40")
    visit.expect("app.shelf.names() == ['mine.txt']")
    assert visit.errors == []


@pytest.mark.parametrize("size", [(390, 760), (760, 360)], ids=["portrait", "landscape"])
def test_played_by_touch(browser, site, tmp_path, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    visit = Visit(
        browser, site, "phone", tmp_path, viewport=viewport, has_touch=True, is_mobile=True
    )
    visit.load(lambda: visit.finger((20, 20)))
    visit.touch((64, 107))
    visit.shoot("options")
    visit.touch((8, 123))
    visit.expect_scene("Title")
    visit.touch((64, 62))
    visit.expect("app.scene.match.game.pac.halted")
    visit.touch((64, 80), (64, 70), (64, 60))
    visit.expect("app.scene.match.game.score > 40")
    visit.touch((123, 3))
    visit.expect_scene("Dialog")
    visit.shoot("paused")

    # Pyxel's touch pad: down to RESTART, A, and then right, against his starting heading.
    visit.pad("cross", 0.5, 0.9, "app.scene.menu.index")
    visit.python("app.scene.menu.index = 1")  # however far the held key repeated
    visit.pad("button", 0.5, 0.9, "type(app.scene).__name__ == 'Play'")
    visit.pad("cross", 0.9, 0.5, "app.scene.match.game.pac.heading == 3")
    visit.shoot("play")

    best = visit.best()
    visit.load(lambda: visit.finger((20, 20)))
    visit.expect(f"app.save.table('pocket')[0]['score'] == {best} > 40")
    assert visit.errors == []
