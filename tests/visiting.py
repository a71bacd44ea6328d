"""Visit the built page as a player would, in Chromium, Firefox or WebKit, on Pyxel's web runtime.

    def test_a_code_reaches_a_phone(visit):  # the fixture in conftest.py
        ann, bob = visit("firefox"), visit("chromium", phone=PORTRAIT)
        ann.load("alone")
        ann.choose("MORE", "LAST GAME", "SHARE")
        bob.load("frame")
        bob.tap("MORE", "OPEN A CODE")
        bob.paste(ann.shared_text())

Each Visit is a browser with a profile of its own. PYXEL_WEB_RUNTIME must name a git checkout of
Pyxel with its tags.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from urllib.parse import unquote

from playing import CART
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from web import FLAGS, NO_OTHER_HOST, copy_runtime, embed, serve

from pyxman.making.cart_builder import build_cart, run_pyxel
from pyxman.making.runtime import SCRIPT, read_runtime
from pyxman.making.web_page import build_page

ENGINES = {  # the driver, then the browser
    "chromium": ("chromedriver", "chromium"),
    "firefox": ("geckodriver", "firefox-esr"),
    "webkit": ("WebKitWebDriver",),
}
PORTRAIT, LANDSCAPE = (390, 760), (760, 360)
GAME_FOLDER = "/html/v1.2/caf%C3%A9%20%231%20(100%25)/"  # which is "café #1 (100%)"
PYXELS_SCRIPT = re.compile(r'(?<=<script src=")https://[^"]+/pyxel\.js')  # in Pyxel's own export
PATIENCE = 120  # seconds
PAST_A_DOUBLE_TAP = 0.55
SETTLE_FRAMES = 30  # longer than a fade
FIND_APP = """
import gc
from pyxman.console import host
from pyxman.features.mazes.shelf import MazeShelf
app = next(o for o in gc.get_objects() if type(o).__name__ == "App")
shelf = MazeShelf(app.console.store)
"""
NOTE_ERRORS = """<script>
    var errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
</script>"""


class Site(NamedTuple):
    addresses: dict[str, str]
    refused: list[str]  # endings of paths that get a 503
    asked: list[str]  # the paths that the game's server has been asked for
    types: dict[str, str]  # the type that it gives to the files with an ending


@contextmanager
def published(checkout, npm, folder):
    """The game as it is now: `alone` at its own address, in a cross-origin `frame`, in a frame
    `beside` something else to click, and on Pyxel's `plain` page.

    It is the bundled ZIP, unpacked deep in a site whose pages may ask no other host for anything.
    """
    cart, root, refused, asked, types = folder / CART.name, folder / "site", [], [], {}
    unpacked = root / unquote(GAME_FOLDER).strip("/")
    copy_runtime(checkout, npm, folder / "wasm")
    build_cart(cart)
    build_page(cart, folder, read_runtime(folder / "wasm"))
    shutil.unpack_archive(folder / f"{cart.stem}-itch.zip", unpacked)
    run_pyxel(folder, "app2html", cart)
    export = (folder / f"{cart.stem}.html").read_text(encoding="utf-8")
    pages = {
        "plain.html": PYXELS_SCRIPT.sub(SCRIPT, export),
        "index.html": (unpacked / "index.html").read_text(encoding="utf-8"),
    }
    for name, page in pages.items():
        watched = page.replace("<script src=", NOTE_ERRORS + "<script src=")
        (unpacked / name).write_text(watched, encoding="utf-8")
    # Pyxel's own page cannot load from a folder with parentheses.
    shutil.copytree(unpacked, root / "plain")
    with serve(root) as outer, serve(root, refused, asked, NO_OTHER_HOST, types=types) as inner:
        game = f"http://127.0.0.1:{inner}{GAME_FOLDER}"
        addresses = {"alone": game, "plain": f"http://127.0.0.1:{inner}/plain/plain.html"}
        for name, width in (("frame", "100vw"), ("beside", "70vw")):
            (root / f"{name}.html").write_text(embed(game, width))
            addresses[name] = f"http://127.0.0.1:{outer}/{name}.html"
        yield Site(addresses, refused, asked, types)


class Visit:
    """`phone` is a size, and makes every press a touch. Only Chromium can emulate one.

    Entering it again after `close` starts the browser again: Chromium with the same profile.
    """

    def __init__(self, engine, site, folder, phone=None):
        self.engine, self.site, self.folder, self.phone = engine, site, folder, phone
        self.profile = tempfile.mkdtemp(prefix="profile-", dir=folder)

    def __enter__(self):
        with ExitStack() as stack:
            display = stack.enter_context(_display())
            self.driver = stack.enter_context(
                _browser(self.engine, display, self.folder, self.profile, self.phone)
            )
            self.close = stack.pop_all().close
        return self

    def __exit__(self, *_):
        self.close()

    # Arriving

    def open(self, page, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(self.site.addresses[page] + fragment)
        if page in ("frame", "beside"):
            self.driver.switch_to.frame(0)

    def load(self, page="frame", fragment=""):
        """Open a page, start the game, and give `python` and `expect` its `app` and `host`."""
        self.open(page, fragment)
        self.until("document.getElementById('pyxel-prompt')")
        self.press((20, 20))
        self.await_game()

    def await_game(self):
        self.until("pyxelContext.initialized")
        self.expect("__import__('pyxel').frame_count > 10")
        self.python(FIND_APP)
        time.sleep(PAST_A_DOUBLE_TAP)

    @contextmanager
    def outside(self):
        """Act on the page round the frame."""
        self.driver.switch_to.default_content()
        yield
        self.driver.switch_to.frame(0)

    # Looking

    def js(self, expression, *args):
        return self.driver.execute_script(f"return {expression}", *args)

    def python(self, code):
        return self.js("pyxelContext.pyodide.runPython(arguments[0])", code)

    def value(self, expression):
        return json.loads(self.python(f"__import__('json').dumps({expression})"))

    def until(self, expression, despite_errors=False):
        """Wait for a JavaScript expression to be true."""
        self._wait(lambda: self.js(f"Boolean({expression})"), expression, despite_errors)

    def expect(self, expression):
        """Wait for a Python expression to be true."""
        self._wait(lambda: self.python(f"bool({expression})"), expression)

    def expect_scene(self, name):
        self.expect(f"{name!r} in [kind.__name__ for kind in type(app.scene).__mro__]")
        self.frames(SETTLE_FRAMES)

    def labels(self):
        return self.value("[item.label for item in app.scene.menu.items]")

    def errors(self):
        overlay = "document.getElementById('pyxel-error-overlay')"
        return self.js(f"errors.concat({overlay}?.textContent ?? [])")

    def shoot(self, name):
        self.driver.save_screenshot(self.folder / f"{self.engine}-{name}.png")

    def _wait(self, is_true, what, despite_errors=False):
        deadline = time.monotonic() + PATIENCE
        while not is_true():
            if time.monotonic() > deadline or (not despite_errors and self.errors()):
                self.shoot("failure")
                raise AssertionError(f"never came true: {what}; errors: {self.errors()}")
            time.sleep(0.05)

    # Pressing

    def key(self, *names):
        """Each is a character, or a name in Selenium's Keys: ENTER, ESCAPE, UP..."""
        for name in names:
            with self.holding(name):
                self.frames(2)
            self.frames(2)

    @contextmanager
    def holding(self, name):
        ActionChains(self.driver).key_down(_key(name)).perform()
        yield
        ActionChains(self.driver).key_up(_key(name)).perform()

    def frames(self, count):
        now = self.python("__import__('pyxel').frame_count")
        self.expect(f"__import__('pyxel').frame_count >= {now + count}")

    def place(self, selector, across=0.5, down=0.5):
        box = self.js(
            "document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector
        )
        return round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])

    def press(self, *places):
        """Click or tap one place on the page, or drag through several."""
        kind = "touch" if self.phone else "mouse"
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=30)
        actions.pointer_action.move_to_location(*places[0]).pointer_down().pause(0.05)
        for place in places[1:]:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def touch(self, *pixels):
        """The same, in the game's own pixels."""
        self.press(*(self.place("#canvas", (x + 0.5) / 128, (y + 0.5) / 128) for x, y in pixels))
        self.frames(4)

    def pad(self, *buttons):
        for button in buttons:
            self.press(self.place(f"[data-button={button}]"))
            self.frames(3)

    def choose(self, *labels):
        """Go through menus, by the pad on a phone and by keys elsewhere."""
        press = self.pad if self.phone else lambda name: self.key(name.upper())
        for label in labels:
            goal = self.labels().index(label)
            while (index := self.value("app.scene.menu.index")) != goal:
                press("right" if min(index, goal) >= self.value("app.scene.menu.rows") else "down")
            press("ok" if self.phone else "enter")
            self.frames(SETTLE_FRAMES)

    def tap(self, *labels):
        """Go through menus by touching or clicking their items."""
        for label in labels:
            left, top, width, height = self.value(
                f"app.scene.menu.box({self.labels().index(label)})"
            )
            self.touch((left + width // 2, top + height // 2))
            self.frames(SETTLE_FRAMES)

    def start(self, game):
        """Go straight to a game, as `pyxman play --game` does."""
        self.python(f"from pyxman.scenes.launch import launch; app.go(launch(app.title, {game!r}))")
        self.frames(SETTLE_FRAMES)

    # The panel

    def await_panel(self):
        self.until("document.getElementById('panel').open")
        time.sleep(PAST_A_DOUBLE_TAP)

    def panel_button(self, name):
        self.press(self.place(f"#{name}"))
        time.sleep(PAST_A_DOUBLE_TAP)

    def shared_text(self):
        """What the share panel shows. This closes it."""
        self.await_panel()
        text = self.js("document.getElementById('text').value")
        self.panel_button("close")
        return text

    def paste(self, text):
        """Put text into the panel that asks for a code, and press OPEN."""
        self.await_panel()
        self.press(self.place("#text"))
        assert self.js("document.execCommand('insertText', false, arguments[0])", text)
        self.panel_button("open")

    def control(self, letter):
        """Press Ctrl and a letter."""
        chord = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(letter)
        chord.key_up(Keys.CONTROL).perform()

    def copy_outside(self, text):
        """Put text on the browser's real clipboard, from a box on the page round the frame."""
        with self.outside():
            box = self.js("document.body.appendChild(document.createElement('textarea'))")
            self.js("arguments[0].style = 'position: fixed; top: 0; right: 0'", box)
            self.js("arguments[0].value = arguments[1]", box, text)
            box.click()
            self.control("a")
            self.control("c")
            self.js("arguments[0].remove()", box)
            self.press((20, 20))  # which gives the frame the focus back
        time.sleep(PAST_A_DOUBLE_TAP)

    def drop(self, name, text):
        self.driver.execute_script(
            """const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[1]], arguments[0]));
            const how = { dataTransfer, bubbles: true, cancelable: true };
            document.getElementById("canvas").dispatchEvent(new DragEvent("drop", how));""",
            name,
            text,
        )


def _key(name):
    return getattr(Keys, name) if len(name) > 1 else name


@contextmanager
def _display():
    """A screen for each browser, so that neither takes the focus from the other."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "900x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _browser(engine, display, folder, profile, phone):
    driver, *browser = map(shutil.which, ENGINES[engine])
    env = os.environ | {"DISPLAY": display}
    if engine == "webkit":
        options = webdriver.WebKitGTKOptions()
        session = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env))
    elif engine == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = browser[0]
        options.set_preference("webgl.force-enabled", True)  # with no graphics card
        session = webdriver.Firefox(options, webdriver.FirefoxService(driver, env=env))
    else:
        options = webdriver.ChromeOptions()
        options.binary_location = browser[0]
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.add_argument(f"--user-data-dir={profile}")
        options.add_experimental_option("prefs", {"download.default_directory": str(folder)})
        if phone:
            metrics = {"width": phone[0], "height": phone[1], "pixelRatio": 1, "touch": True}
            options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
        session = webdriver.Chrome(options, webdriver.ChromeService(driver, env=env))
    session.set_window_rect(0, 0, *((880, 880) if phone else (640, 560)))
    return session
