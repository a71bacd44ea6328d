"""Our own page in Chromium, in a cross-origin frame, with a stand-in for Pyxel's runtime."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest
from playing import CART
from playwright.sync_api import expect
from web import embed, serve

from pyxman.console.controls import Button
from pyxman.making.runtime import SCRIPT
from pyxman.making.runtime_cache import PYXEL_VERSION
from pyxman.making.web_page import build_page

ANSWERS = {
    "pyxel.js": {"path": Path(__file__).parent / "data" / "stand_in_runtime.js"},
    "pyodide.js": {"path": Path(__file__).parent / "data" / "stand_in_pyodide.js"},
    "pyodide.asm.mjs": {"body": "export default () => ({})", "content_type": "text/javascript"},
    "engine.wasm": {"body": b"\0asm\1\0\0\0", "content_type": "application/wasm"},
    "prompt.svg": {
        "body": '<svg xmlns="http://www.w3.org/2000/svg"/>',
        "content_type": "image/svg+xml",
    },
}
PORTRAIT, LANDSCAPE = {"width": 390, "height": 760}, {"width": 760, "height": 360}
PAST_A_DOUBLE_TAP = 500
LAY_OVER = """(textContent) => document.getElementById("pyxel-screen").append(
    Object.assign(document.createElement("pre"), { id: "pyxel-error-overlay", textContent }))"""
# The engine's download becomes a stream that the test feeds.
TRICKLE = """WebAssembly.instantiateStreaming = () => new Promise(() => {});
    window.fetch = async (url) => Object.defineProperty(
        new Response(new ReadableStream({ start(stream) { window.download = stream; } })),
        "url", { value: url })"""
HOSTILE = '</textarea><img src=x onerror="window.ran = true"> é & <b>'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_page(CART, folder)
    with serve(folder) as outer, serve(folder) as inner:
        for name, width in (("desk", "70vw"), ("phone", "100vw")):
            game = f"http://127.0.0.1:{inner}/{CART.stem}.html"
            (folder / f"{name}.html").write_text(embed(game, width))
        yield f"http://127.0.0.1:{outer}/"


class Tab:
    def __init__(self, context, address):
        self.page, self.address = context.new_page(), address
        self.answers, self.errors, self.fingers = dict(ANSWERS), [], {}
        self.screen = context.new_cdp_session(self.page)
        self.page.route(re.compile("^https://"), self._answer)
        self.page.on("pageerror", lambda error: self.errors.append(error))

    def _answer(self, route):
        if answer := self.answers[route.request.url.rpartition("/")[2]]:
            route.fulfill(**answer, headers={"access-control-allow-origin": "*"})
        else:
            route.abort()

    def load(self):
        self.page.goto(self.address)
        self.frame = self.page.frames[1]
        self.js, self.find = self.frame.evaluate, self.frame.locator
        return self

    def start(self):
        self.load().find("#cover.ready").click()
        return self.first_frame()

    def first_frame(self):
        self.find("#cover.starting").wait_for()
        self.sample()
        self.js("window.files = []; cartPage.onFiles((more) => files.push(...more))")
        self.page.wait_for_timeout(PAST_A_DOUBLE_TAP)
        return self

    def sample(self):
        return self.js("JSON.parse(cartPage.sample())")

    def strokes(self):
        """Each touch since the last call, as the game sees it: (start, end, was it cancelled)."""
        strokes, start = [], None
        for sample in [self.sample() for _ in range(16)]:
            at = sample["x"], sample["y"]
            if sample["touching"]:
                start = start or at
            elif start:
                strokes.append((start, at, sample["cancelled"]))
                start = None
        return strokes

    def files(self):
        return self.js("Promise.all(files.map(async (file) => [file.name, await file.text()]))")

    def place(self, selector, across=0.5, down=0.5):
        box = self.find(selector).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def pixel(self, x, y):
        return self.place("#canvas", (x + 0.5) / 128, (y + 0.5) / 128)

    def touch(self, place, finger=0):
        """Land a finger, or move it."""
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = {"id": finger, "x": place[0], "y": place[1]}
        self._send(kind, list(self.fingers.values()))

    def lift(self, finger=0):
        self._send("touchEnd", [self.fingers.pop(finger)])

    def cancel(self):
        self.fingers.clear()
        self._send("touchCancel", [])

    def _send(self, kind, points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.js("new Promise(requestAnimationFrame)")  # moves are handed out once a frame

    def open_panel(self, call, *args):
        self.js(f"(args) => cartPage.{call}(...args)", list(args))
        self.page.wait_for_timeout(PAST_A_DOUBLE_TAP)


@pytest.fixture
def desk(browser, site):
    with browser.new_context(viewport={"width": 800, "height": 520}) as context:
        yield Tab(context, site + "desk.html")


@pytest.fixture
def phone(browser, site):
    with browser.new_context(viewport=PORTRAIT, has_touch=True, is_mobile=True) as context:
        tab = Tab(context, site + "phone.html").start()
        yield tab
        assert tab.errors == []


def test_the_page_takes_its_name_and_colours_from_the_cart(tmp_path):
    with zipfile.ZipFile(tmp_path / "moth.pyxapp", "w") as cart:
        cart.comment = b"title : Moth <&> $lamp"
        cart.writestr("moth/resources/moth.pyxpal", "102030\n" * 16)
    build_page(tmp_path / "moth.pyxapp", tmp_path)
    page = (tmp_path / "moth.html").read_text(encoding="utf-8")
    assert "<title>Moth &lt;&amp;&gt; $lamp</title>" in page
    assert "--c15: #102030;" in page
    assert "Pyxman" not in page


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("pyxel.js", None, "could not be downloaded"),
        ("pyxel.js", {"body": "future syntax", "content_type": "text/javascript"}, "too old"),
        ("pyxel.js", {"body": "<h1>Blocked", "content_type": "text/html"}, "wrong type of file"),
        ("engine.wasm", {"body": "<h1>Blocked", "content_type": "text/html"}, "wrong type of file"),
        ("pyxel.js", {"status": 404}, "missing from the server"),
        ("engine.wasm", {"status": 404}, "missing from the server"),
        ("engine.wasm", None, "could not be downloaded"),
        ("engine.wasm", {"status": 503}, "refused a download"),
        ("prompt.svg", {"status": 503}, "could not be downloaded"),
    ],
)
def test_a_failed_download_gets_true_words_and_another_try(desk, name, answer, words):
    desk.answers[name] = answer
    expect(desk.load().find("#words")).to_contain_text(words)
    desk.answers[name] = ANSWERS[name]
    desk.find("#retry").click()
    expect(desk.find("#prompt")).to_be_visible()


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "too old"),
        ("WebAssembly.validate = () => false", "too old"),
        ("HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL"),
    ],
)
def test_a_browser_that_cannot_play_is_not_told_to_check_its_network(desk, lack, words):
    desk.page.add_init_script(lack)
    expect(desk.load().find("#words")).to_contain_text(words)


def test_pyodide_is_told_its_folder_and_loads_whatever_types_the_server_gives(desk):
    desk.answers["engine.wasm"] = ANSWERS["engine.wasm"] | {"content_type": "text/plain"}
    desk.answers["pyodide.asm.mjs"] = ANSWERS["pyodide.asm.mjs"] | {"content_type": "text/plain"}
    expect(desk.load().find("#prompt")).to_be_visible()
    assert desk.js("pyodide.indexURL") == "https://cdn.jsdelivr.net/stand-in%20(1)/"


def test_a_page_loads_the_pinned_runtime_whichever_pyxel_built_it(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import pyxel; pyxel.VERSION = '2.6.3'")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr("pyxel.VERSION", "2.6.3")
    build_page(CART, tmp_path)
    page = (tmp_path / f"{CART.stem}.html").read_text(encoding="utf-8")
    assert re.findall(r"pyxel@([\d.]+)/wasm/pyxel.js", page) == [PYXEL_VERSION]


def test_a_stalled_download_offers_another_try(desk):
    desk.page.clock.install()
    desk.page.route(re.compile("engine.wasm"), lambda route: None)
    expect(desk.load().find("#retry")).to_be_hidden()
    desk.page.clock.run_for(21_000)
    expect(desk.find("#words")).to_contain_text("Still loading")
    expect(desk.find("#retry")).to_be_visible()


def test_progress_follows_the_bytes_and_a_cut_off_download_is_reported(desk):
    desk.page.clock.install()
    desk.page.add_init_script(TRICKLE)
    desk.load().frame.wait_for_function("window.download")
    expect(desk.find("#percent")).to_have_text("0%")
    for percent, lit in (("24%", 2), ("49%", 4)):
        desk.js("download.enqueue(new Uint8Array(4e6))")
        expect(desk.find("#percent")).to_have_text(percent)
        expect(desk.find("#pellets .lit")).to_have_count(lit)
        desk.page.clock.run_for(15_000)
        expect(desk.find("#retry")).to_be_hidden()  # since it is slow, but has not stalled
    desk.js("download.error(new TypeError('Error in input stream'))")
    expect(desk.find("#words")).to_contain_text("could not be downloaded")


def test_a_bundle_that_is_opened_as_a_file_says_that_it_needs_a_server(desk, tmp_path):
    build_page(CART, tmp_path, {SCRIPT: b"async function launchPyxel() {}"})
    shutil.unpack_archive(tmp_path / f"{CART.stem}-itch.zip", tmp_path)
    desk.page.goto((tmp_path / "index.html").as_uri())
    expect(desk.page.locator("#words")).to_contain_text("only from a web server")


def test_an_error_that_is_not_the_games_does_not_stop_it(desk):
    desk.page.add_init_script("setTimeout(() => { throw Error('from an extension'); })")
    desk.start().js(f"() => {{ ({LAY_OVER})('harmless'); setInterval(cartPage.sample, 16); }}")
    desk.page.wait_for_timeout(500)
    expect(desk.find("#cover")).to_be_hidden()
    expect(desk.find("#pyxel-error-overlay")).to_have_count(0)


def test_a_crash_is_said_plainly_with_its_traceback_folded_away(desk):
    desk.start().js(LAY_OVER, HOSTILE)
    expect(desk.find("#words")).to_have_text("The game stopped with an error.")
    expect(desk.find("#detail")).to_be_hidden()
    assert desk.find("#detail").text_content() == HOSTILE


def test_enter_held_at_the_prompt_does_not_reach_the_game(desk):
    desk.load().find("#cover.ready").wait_for()
    desk.js("focus()")
    desk.page.keyboard.down("Enter")
    desk.first_frame()
    desk.page.keyboard.down("Enter")  # a repeat
    desk.page.keyboard.up("Enter")
    assert desk.js("keys") == []
    desk.page.keyboard.press("Enter")
    assert desk.js("keys") == ["keydown Enter", "keyup Enter"]
    assert desk.js("parameters.gamepad") is None  # so Pyxel adds no pad of its own


def test_the_click_that_brings_the_focus_back_does_nothing_else(desk):
    desk.start().page.mouse.click(700, 200)
    expect(desk.find("#veil")).to_be_visible()
    desk.page.mouse.dblclick(*desk.pixel(64, 64))
    expect(desk.find("#veil")).to_be_hidden()
    assert desk.strokes() == []
    assert desk.js("document.hasFocus()")
    desk.page.mouse.click(*desk.pixel(64, 64))
    assert desk.strokes() == [((64, 64), (64, 64), False)]


def test_the_browser_keeps_its_keys_and_the_outer_page_stays_still(desk):
    keyboard = desk.start().page.keyboard
    for key in ("F5", "F11", "Control+r", "Meta+l", "Alt+d", "Control+z"):
        keyboard.press(key)
    assert desk.js("keys") == []
    assert desk.sample()["buttons"] == ["undo"]
    for key in ("Control+y", "Meta+Shift+Z"):
        keyboard.press(key)
        assert desk.sample()["buttons"] == ["redo"]

    desk.load().find("#cover.ready").wait_for()  # where Pyxel does not yet take keys
    desk.js("focus()")
    for key in ("PageDown", "End", "ArrowDown"):
        keyboard.press(key)
    desk.page.wait_for_timeout(200)
    assert desk.page.evaluate("scrollY") == 0


def test_a_swipe_stays_a_swipe_wherever_it_starts_or_ends(phone):
    phone.touch(phone.pixel(100, 120))
    phone.touch(phone.place("#cross", 0.9, 0.5))
    assert phone.sample()["buttons"] == []
    phone.lift()
    [(_, end, cancelled)] = phone.strokes()
    assert end[0] < 70 and end[1] > 128 and not cancelled

    phone.touch((300, 750))
    phone.touch((200, 750))
    phone.lift()
    [(start, end, _)] = phone.strokes()
    assert (start[0] - end[0], start[1] - end[1]) == (pytest.approx(100 / 3, abs=1), 0)


def test_either_of_two_fingers_can_swipe_and_the_resting_one_never_taps(phone):
    phone.touch(phone.pixel(20, 60))
    phone.touch(phone.pixel(100, 60), finger=1)
    phone.touch(phone.pixel(100, 30), finger=1)
    phone.lift(finger=1)
    phone.touch(phone.pixel(40, 60))
    phone.lift()
    assert phone.strokes() == [
        ((20, 60), (20, 60), True),
        ((100, 60), (100, 30), False),
        ((20, 60), (40, 60), True),
    ]


@pytest.fixture
def thumbs(phone, rig, monkeypatch):
    """Plays some frames on the page's input, and gives the steering and the button's presses."""
    monkeypatch.setattr("pyxman.console.host.page_input", phone.sample)
    controls = rig.console.controls

    def play(frames=8):
        for _ in range(frames):
            controls.feed(rig.console.devices.sample(), typing=False, can_pause=True)
        return controls.steering(), controls.action.waiting

    return play


def test_one_thumb_fires_while_the_other_holds_a_swipe(phone, thumbs):
    phone.touch(phone.pixel(40, 60))
    phone.touch(phone.pixel(20, 60))
    for place in (phone.pixel(100, 60), phone.place("[data-button=ok]")) * 2:  # all in one frame
        phone.touch(place, finger=1)
        phone.lift(finger=1)
    assert thumbs(60) == (Button.LEFT, 4)
    phone.lift()
    assert thumbs(60) == (0, 4)


def test_one_thumb_swipes_in_the_middle_of_the_others_tap(phone, thumbs):
    phone.js("performance.now = () => 0")  # however busy this machine is, it is a quick tap
    phone.touch(phone.pixel(20, 60))
    phone.touch(phone.pixel(100, 60), finger=1)
    phone.touch(phone.pixel(20, 40))
    phone.lift(finger=1)
    assert thumbs() == (Button.UP, 1)
    phone.touch(phone.pixel(100, 60), finger=1)
    phone.touch(phone.pixel(20, 70))
    phone.js("performance.now = () => 2000")  # and this one was only resting
    phone.lift(finger=1)
    assert thumbs() == (Button.DOWN, 1)


def test_one_thumb_taps_or_swipes_while_the_other_is_on_the_pad(phone, thumbs):
    phone.touch(phone.place("#cross", 0.9, 0.5))
    phone.touch(phone.pixel(100, 60), finger=1)
    phone.lift(finger=1)
    assert thumbs() == (Button.RIGHT, 1)
    phone.lift()
    phone.touch(phone.place("[data-button=ok]"))
    phone.touch(phone.pixel(60, 60), finger=1)
    phone.touch(phone.pixel(60, 80), finger=1)
    assert thumbs() == (Button.DOWN, 2)


def test_the_pad_holds_one_direction_and_lets_go_when_cancelled(phone):
    for across, down, direction in [(0.9, 0.4, "right"), (0.8, 0.18, "right"), (0.6, -0.5, "up")]:
        phone.touch(phone.place("#cross", across, down))
        assert phone.sample()["buttons"] == [direction]
    phone.touch(phone.pixel(9, 9), finger=1)
    phone.cancel()
    assert phone.sample()["buttons"] == []
    assert phone.sample()["cancelled"]
    expect(phone.find(".held")).to_have_count(0)

    for label in ("OK", "Back", "Pause"):
        phone.find("#buttons").get_by_text(label).tap()
        assert [phone.sample()["buttons"] for _ in range(2)] == [[label.lower()], []]
    assert phone.strokes() == []


def test_turning_the_phone_in_fullscreen_keeps_the_pad_and_the_taps(phone):
    phone.page.keyboard.press("Alt+Enter")
    phone.frame.wait_for_function("document.fullscreenElement === document.documentElement")
    for size, side in ((LANDSCAPE, 360), (PORTRAIT, 384)):
        metrics = size | {"deviceScaleFactor": 1, "mobile": True}
        phone.screen.send("Emulation.setDeviceMetricsOverride", metrics)
        expect(phone.find("#canvas")).to_have_css("width", f"{side}px")
        for part in ("#canvas", "#cross", "#buttons"):
            expect(phone.find(part)).to_be_in_viewport(ratio=1)
        for corner in ((1, 1), (126, 126)):
            phone.touch(phone.pixel(*corner))
            phone.lift()
            assert phone.strokes() == [(corner, corner, False)]


def test_shared_text_is_shown_selected_as_text_and_can_be_copied_or_saved(phone):
    phone.open_panel("showText", "run.txt", HOSTILE, "Share", "Send it.")
    selected = (
        "({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)"
    )
    assert phone.find("#text").evaluate(selected) == HOSTILE
    assert phone.sample()["covered"]
    expect(phone.find("#share")).to_be_hidden()
    with phone.page.expect_download() as download:
        phone.find("#save").tap()
    assert download.value.suggested_filename == "run.txt"
    assert download.value.path().read_text(encoding="utf-8") == HOSTILE
    phone.find("#copy").tap()
    expect(phone.find("#remark")).to_have_text("Copied.")
    phone.find("#close").tap()

    phone.open_panel("askForCode")
    phone.page.keyboard.press("ControlOrMeta+v")
    phone.find("#open").tap()
    assert phone.files() == [["pasted.txt", HOSTILE]]
    assert not phone.js("window.ran") and phone.strokes() == []


def test_share_is_offered_where_the_browser_has_it(phone):
    phone.js("""() => {
        navigator.canShare = () => true;
        navigator.share = async ({ text }) => { window.shared = text; throw new TypeError(); };
    }""")
    phone.open_panel("showText", "run.txt", "a code", "Share", "Send it.")
    phone.find("#share").tap()
    assert phone.js("shared") == "a code"
    expect(phone.find("#remark")).to_contain_text("would not share")


def test_the_panel_asks_for_a_code_only_when_a_code_is_wanted(phone):
    for opener, wanted in (("askForCode", "a code"), ("askForFile", "the file")):
        phone.open_panel(opener)
        assert wanted in phone.find("#text").get_attribute("placeholder")
    phone.open_panel("askForFile", "backup")
    assert "the backup" in phone.find("#text").get_attribute("placeholder")


def test_files_are_chosen_by_touch_and_the_same_one_twice(phone, tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(name * 3)
    for names in ("ab", "a", "a"):
        phone.open_panel("askForFile")
        with phone.page.expect_file_chooser() as chooser:
            phone.find("#choose").tap()
        chooser.value.set_files([tmp_path / name for name in names])
        expect(phone.find("#panel")).to_be_hidden()
    assert phone.files() == [[name, name * 3] for name in "abaa"]


def test_keys_in_the_panel_stay_there(desk):
    keyboard = desk.start().page.keyboard
    keyboard.down("Enter")
    desk.open_panel("askForCode")
    keyboard.down("Enter")  # a repeat of the key that opened it
    keyboard.up("Enter")
    keyboard.press("Enter")
    expect(desk.find("#remark")).to_contain_text("Paste something")
    keyboard.type("was d")
    keyboard.press("Backspace")
    keyboard.press("Enter")
    assert desk.files() == [["pasted.txt", "was "]]

    desk.open_panel("askForCode")
    keyboard.down("Escape")
    desk.page.wait_for_timeout(PAST_A_DOUBLE_TAP)
    keyboard.down("Escape")
    assert not desk.sample()["covered"]
    assert desk.js("keys") == ["keydown Enter", "keyup Enter"]


def test_a_gamepad_starts_the_game_and_copies_from_and_closes_the_panel(desk):
    def press(number):
        for is_down in (True, False):
            buttons = [{"pressed": is_down and n == number} for n in range(16)]
            desk.js("(buttons) => { navigator.getGamepads = () => [null, { buttons }]; }", buttons)
            desk.page.wait_for_timeout(150)

    desk.load().find("#cover.ready").wait_for()
    press(0)
    desk.first_frame().open_panel("showText", "run.txt", "a code", "Share", "Send it.")
    press(0)
    expect(desk.find("#remark")).to_have_text("Copied.")
    press(1)
    expect(desk.find("#panel")).to_be_hidden()


def test_files_dropped_before_the_game_starts_wait_for_it(desk):
    desk.load().js("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["#P#"], "early.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    desk.find("#cover.ready").click()
    assert desk.first_frame().files() == [["early.txt", "#P#"]]


def test_the_wheel_reaches_the_game_in_notches_and_leaves_the_outer_page_still(desk):
    desk.start().page.mouse.move(*desk.pixel(64, 64))
    desk.js("window.turns = 0; addEventListener('wheel', () => turns++, true)")
    for turn, (pixels, notches) in enumerate([(200, -2), (-60, 0), (-60, 1)], 1):
        desk.page.mouse.wheel(0, pixels)
        desk.frame.wait_for_function(f"turns === {turn}")
        assert [desk.sample()["wheel"] for _ in range(2)] == [notches, 0]
    assert desk.page.evaluate("scrollY") == 0
