"""The game as it is now, on our page, on Pyxel's web runtime, in three browser engines.

See visiting.py for what these need. Screenshots go to each test's temporary folder.
"""

import time
from pathlib import Path

import pytest
from visiting import ENGINES, LANDSCAPE, PORTRAIT

MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"
CASES = Path(__file__).parent / "data" / "maze-cases"
GAME = "app.scene.pile()[0].run.game"
BEST = "app.console.save.table('pocket')[0]['score']"
SHELF = "[app.console.shelf.read(name).decode() for name in app.console.shelf.names()]"
LINKS = "sorted(path.read_text() for path in __import__('pathlib').Path('/tmp').glob('*/link.txt'))"


@pytest.mark.parametrize("engine", ENGINES)
def test_played_by_keyboard_saved_and_reloaded(visit, engine):
    player = visit(engine)
    player.open("beside")
    player.until("document.getElementById('pyxel-prompt')")
    player.js("focus()")
    with player.holding("ENTER"):
        player.await_game()
    player.expect_scene("Title")
    player.shoot("title")

    player.start("pocket")
    with player.holding("UP"):
        player.expect(f"{GAME}.score > 40")
    player.key("PAGE_DOWN", "DOWN", "0")
    player.expect("app.console.options.mute")
    player.shoot("play")

    middle = player.place("#canvas")
    with player.outside():  # for both clicks, as WebKit's driver gives a frame the focus
        assert player.js("scrollY") == 0
        player.press((600, 200))
        player.shoot("veil")
        player.press(middle)
    player.until("document.getElementById('veil').hidden")
    player.expect_scene("Dialog")
    assert player.value("[app.scene.title, app.scene.menu.index]") == ["PAUSED", 0]
    player.key("ESCAPE")
    player.expect_scene("Play")
    player.key("ESCAPE")
    player.expect_scene("Dialog")
    score = player.value(f"{GAME}.score")

    player.load("beside")
    assert player.value(BEST) == score
    player.drop("mine.txt", MAZE)
    player.expect(f"{SHELF} == [{MAZE!r}]")
    assert player.errors() == []


@pytest.mark.parametrize("size", [PORTRAIT, LANDSCAPE], ids=["portrait", "landscape"])
def test_played_by_touch(visit, size):
    player = visit("chromium", phone=size)
    player.load()
    assert player.value("app.console.controls.device.name") == "TOUCH"
    player.shoot("title")
    player.start("pocket")
    player.expect(f"{GAME}.pac.halted")
    player.touch((64, 80), (64, 70), (64, 60))
    player.expect(f"{GAME}.score > 40")
    player.touch((123, 3))
    player.expect_scene("Dialog")
    player.shoot("paused")
    player.pad("down")
    assert player.value("app.scene.menu.index") == 1
    player.pad("back")
    player.expect_scene("Play")
    player.pad("pause")
    player.expect_scene("Dialog")
    score = player.value(f"{GAME}.score")

    player.load()
    assert player.value(BEST) == score
    assert player.errors() == []


@pytest.mark.parametrize("engine", ENGINES)
def test_text_goes_from_one_profile_to_another_through_the_panel(visit, engine):
    ann = visit(engine)
    ann.load("alone")
    assert ann.value("host.address()") == ann.site.addresses["alone"]
    assert ann.value(f"host.share('mine', {MAZE!r})") == ""
    ann.await_panel()
    ann.key("DOWN", "m")
    ann.panel_button("copy")
    assert ann.js("document.getElementById('remark').textContent") == "Copied."
    text = ann.shared_text()
    assert ann.value("[app.scene.menu.index, app.console.options.mute]") == [0, False]
    assert ann.errors() == []
    ann.close()

    bob = visit(engine, phone=PORTRAIT if engine == "chromium" else None)
    bob.load("frame")
    assert bob.value(f"[host.address(), host.ask_for_code(), {SHELF}]") == [None, "", []]
    bob.paste(text)
    bob.expect(f"{SHELF} == [{MAZE!r}]")
    assert bob.errors() == []


@pytest.mark.parametrize("page", ["alone", "plain"])
def test_a_link_arrives_once_at_the_start_and_again_when_followed(visit, page):
    player = visit("chromium")
    player.load(page, "#first")
    player.expect("app.scene is not app.title")
    player.js("location.hash = 'second'")
    player.expect(f"{LINKS} == ['first', 'second']")
    assert player.js("location.href") == player.site.addresses[page]
    assert player.errors() == []


def test_fullscreen_takes_the_pad_along_and_the_option_follows_the_browser(visit):
    player = visit("chromium", phone=PORTRAIT)
    player.load()
    player.choose("OPTIONS", "FULLSCREEN")
    player.until("document.fullscreenElement?.contains(document.getElementById('cross'))")
    shown = "app.scene.menu.items[app.scene.menu.index].value()"
    assert player.value(shown) == "ON"
    player.js("document.exitFullscreen()")
    player.expect(f"{shown} == 'OFF'")
    assert player.errors() == []


def test_chosen_files_arrive_together_even_if_one_cannot_be_read(visit, tmp_path):
    player = visit("chromium", phone=PORTRAIT)
    player.load()
    player.python("host.ask_for_file(); arrivals, host.dropped_files = host.dropped_files, list")
    player.await_panel()
    for name in ("labyrinthe à moi.txt", "other.txt"):
        (tmp_path / name).write_text(MAZE)
    player.js("""File.prototype.slice = function (...range) {
        const fail = () => Promise.reject(new DOMException("a folder", "NotFoundError"));
        return this.name === "other.txt" ? { arrayBuffer: fail } : new Blob([this]).slice(...range);
    }""")
    chooser = player.driver.find_element("id", "files")
    chooser.send_keys(f"{tmp_path / 'labyrinthe à moi.txt'}\n{tmp_path / 'other.txt'}")
    player.expect("paths := [__import__('pathlib').Path(path) for path in arrivals()]")
    found = player.value("[[path.name, path.exists() and path.read_text()] for path in paths]")
    assert found == [["labyrinthe à moi.txt", MAZE], ["other.txt", False]]
    assert player.errors() == []


def test_a_crash_in_the_cart_is_shown_with_a_way_on(visit):
    player = visit("chromium")
    player.load("alone")
    player.python("app.scene = None")
    player.until("document.querySelector('#cover.failed')", despite_errors=True)
    assert "AttributeError" in player.js("document.getElementById('detail').textContent")
    player.shoot("crash")


def test_a_hidden_tab_is_silent(visit):
    player = visit("chromium")
    player.load("alone")
    audio = "pyxelContext.pyodide._module.SDL2.audioContext"
    player.until(f"{audio}.state === 'running'")
    player.js(f"states = [], {audio}.onstatechange = () => states.push({audio}.state)")
    game_tab = player.driver.current_window_handle
    player.driver.switch_to.new_window("tab")
    time.sleep(1)
    player.driver.switch_to.window(game_tab)
    player.until("states.join() === 'suspended,running'")


def test_each_download_that_is_refused_is_reported_and_can_be_tried_again(visit):
    player = visit("chromium")
    endings = ("pyxel.js", "logo_76x32.png", ".whl", "pyodide.js", "pyodide.asm.js", ".wasm")
    for ending in (*endings, "stdlib.zip", "lock.json", "import_hook.py", "start_114x14.png"):
        player.site.refused[:] = [ending]
        player.open("alone")
        player.until("document.querySelector('#cover.failed')", despite_errors=True)
        assert "download" in player.js("document.getElementById('words').textContent"), ending
    player.shoot("refused")
    player.site.refused.clear()
    player.press(player.place("#retry"))
    player.until("document.querySelector('#cover.ready')", despite_errors=True)


def test_pyxels_own_page_plays_without_ours(visit):
    player = visit("chromium", phone=PORTRAIT)
    player.load("plain")
    player.start("pocket")
    player.expect(f"{GAME}.pac.halted")
    player.touch((64, 80), (64, 70), (64, 60))
    player.expect(f"{GAME}.score > 40")
    player.shoot("play")

    player.load("plain")
    assert player.value(BEST) > 40
    assert player.value("host.share('code', 'text')") == "Downloaded code.txt"
    player.drop("mine.txt", MAZE)
    player.expect(f"{SHELF} == [{MAZE!r}]")
    pasted = MAZE.replace("o", ".")
    player.js("prompt = ((text) => () => text)(arguments[0])", pasted)
    player.python("host.ask_for_code()")
    player.expect(f"{pasted!r} in {SHELF}")
    player.js("HTMLInputElement.prototype.click = function () { document.body.append(this); }")
    player.python("host.ask_for_file()")
    chosen = MAZE.replace(".P", "oP")
    (player.folder / "chosen.txt").write_text(chosen)
    player.driver.find_element("tag name", "input").send_keys(str(player.folder / "chosen.txt"))
    player.expect(f"{chosen!r} in {SHELF}")
    assert (player.folder / "code.txt").read_text() == "text"
    assert player.errors() == []


def test_a_phone_opens_a_file_and_imports_it_by_touch(visit, tmp_path):
    (tmp_path / "theirs.tmx").write_bytes((CASES / "tiled.tmx").read_bytes())
    player = visit("chromium", phone=PORTRAIT)
    player.load()
    player.choose("MAZES")
    player.touch((85, 16))
    player.await_panel()
    player.driver.find_element("id", "files").send_keys(str(tmp_path / "theirs.tmx"))
    player.expect_scene("Import")
    player.frames(40)
    player.touch((95, 83))
    player.expect("app.console.shelf.names() == ['theirs.txt']")
    assert player.errors() == []
