"""The game as it is now, on our page, on Pyxel's web runtime, in three browser engines.

See visiting.py for what these need. Screenshots go to each test's temporary folder.
"""

import time
from itertools import islice

import pytest
from playing import DATA, board_of
from soak import random_keys
from visiting import ENGINES, GAME_FOLDER, LANDSCAPE, PORTRAIT

from pyxman.games.codes import maze_code, run_code
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.scenes.autosave import Autosave

MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"
CASES = DATA / "maze-cases"
GAME = "app.scene.stack()[0].run.game"
BEST = "app.console.save.table('pocket')[0].score"
SHELF = "[shelf.read(name).decode() for name in shelf.names()]"
RUN = "app.scene.stack()[0].run"
RIVAL = "app.scene.listeners[-1].rival"
SCORES = "[row.score for table in app.console.save.data.scores.values() for row in table]"
MARKUP = "</textarea><img src=x>"
COURSE = """name: loop
###############
#.....P.......#
#.###########.#
#.#G#########.#
#.#.#########.#
#............o#
###############
"""
PAUSE_CORNER, DONE_CORNER = (123, 3), (110, 123)
HOUR = 60 * 60 * 60  # ticks


def swipe(player, dx, dy):
    player.touch(*((64 + dx * step, 70 + dy * step) for step in (0, 10, 20)))


def await_card(player, sign):
    """A first score asks for initials."""
    player.expect_scene("Initials")
    player.expect("app.console.controls.gate.is_open")
    sign()
    player.expect_scene("Results")


def shown(player):
    """Who scored what, by the page of a run that has been received."""
    player.expect_scene("Challenge")
    return player.value("[app.scene.replay.initials, app.scene.replay.best.score]")


@pytest.mark.parametrize("engine", ENGINES)
def test_played_by_keyboard_saved_reloaded_and_continued(visit, engine):
    player = visit(engine)
    player.open("beside")
    player.until("document.getElementById('pyxel-prompt')")
    player.js("focus()")
    with player.holding("ENTER"):
        player.await_game()
    player.expect_scene("Title")
    player.shoot("title")

    player.choose("PLAY POCKET")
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
    score, keys = player.value(f"[{GAME}.score, list({RUN}.keys)]")

    player.load("beside")
    assert (player.value(BEST), player.labels()[0]) == (score, "CONTINUE")
    player.key("ENTER")
    player.expect_scene("Dialog")
    assert player.value(f"[{GAME}.score, list({RUN}.keys)]") == [score, keys]
    player.choose("RESUME")
    player.expect(f"{RUN}.ticks > {len(keys)}")
    player.load("beside")  # with no pause first
    player.choose("CONTINUE")
    player.expect_scene("Dialog")
    assert player.value(f"{RUN}.ticks") > len(keys)
    assert player.value(SCORES) == [player.value(f"{GAME}.score")]
    player.drop("mine.txt", MAZE)
    player.expect(f"{SHELF} == [{MAZE!r}]")
    assert player.errors() == []


@pytest.mark.parametrize("engine", ENGINES)
def test_a_bundle_in_a_frame_needs_no_other_host_and_keeps_what_the_clipboard_brings(visit, engine):
    player, other = visit(engine), MAZE.replace(".P", "oP")
    player.site.asked.clear()
    player.load("beside")
    assert player.js("document.getElementById('percent').textContent") == "100%"
    player.choose("MORE", "OPEN A CODE")
    player.await_panel()
    player.copy_outside(f"Try this: {maze_code(board_of(MAZE))}")
    player.press(player.place("#text"))
    player.control("v")
    player.panel_button("open")
    player.expect(f"{SHELF} == [{MAZE!r}]")

    player.load("beside")
    assert player.value(SHELF) == [MAZE]
    player.copy_outside(other)
    player.control("v")  # with no panel open
    player.expect(f"{other!r} in {SHELF}")
    assert player.errors() == []
    assert {path for path in player.site.asked if not path.startswith(GAME_FOLDER)} == set()

    elsewhere = player.site.addresses["beside"]  # to show that another host would be noticed
    player.js("void fetch(arguments[0], { mode: 'no-cors' }).catch(() => {})", elsewhere)
    player.until(f"errors.some((address) => {elsewhere!r}.startsWith(address))", True)


@pytest.mark.parametrize("size", [PORTRAIT, LANDSCAPE], ids=["portrait", "landscape"])
def test_played_by_touch(visit, size):
    player = visit("chromium", phone=size)
    player.load()
    assert player.value("app.console.controls.device.name") == "TOUCH"
    player.shoot("title")
    player.tap("PLAY POCKET")
    player.expect(f"{GAME}.pac.halted")
    swipe(player, 0, -1)
    player.expect(f"{GAME}.score > 40")
    player.touch(PAUSE_CORNER)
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
    player.tap("CONTINUE")
    player.expect_scene("Dialog")
    assert player.value(f"[{GAME}.score, {SCORES}]") == [score, [score]]
    assert player.errors() == []


@pytest.mark.parametrize("engine", ENGINES)
def test_a_run_goes_from_one_profile_to_another_through_the_panel(visit, engine):
    ann = visit(engine)
    ann.load("alone")
    ann.choose("PLAY POCKET")
    with ann.holding("UP"):
        ann.expect(f"{GAME}.score > 40")
    ann.key("ESCAPE")
    ann.expect_scene("Dialog")
    score = ann.value(f"{GAME}.score")
    ann.choose("END GAME", "END IT")
    await_card(ann, lambda: ann.key(*"ann", "ENTER"))
    ann.choose("SHARE")
    ann.await_panel()
    ann.key("RIGHT", "m")  # the panel's, not the game's
    ann.panel_button("copy")
    assert ann.js("document.getElementById('remark').textContent") == "Copied."
    text = ann.shared_text()
    assert text.startswith(f"ANN scored {score} in ")
    assert f"\n{ann.site.addresses['alone']}#PYXR1" in text
    assert ann.labels()[ann.value("app.scene.menu.index")] == "SHARE"
    assert (ann.value("app.console.options.mute"), ann.errors()) == (False, [])
    ann.close()

    bob = visit(engine)
    bob.load("frame")
    bob.choose("MORE", "OPEN A CODE")
    bob.paste(text)
    assert shown(bob) == ["ANN", score]
    bob.choose("WATCH")
    bob.expect_scene("Dialog")
    assert bob.value(f"[app.scene.title, {GAME}.score, {SCORES}]") == ["THE END", score, []]
    assert bob.errors() == []


def test_a_run_on_an_own_maze_is_watched_and_beaten_on_a_phone_and_the_result_comes_back(visit):
    ann = visit("chromium")
    ann.load("alone")
    ann.drop("pasted.txt", COURSE)
    ann.expect_scene("Dialog")
    ann.choose("PLAY")
    ann.expect(f"{GAME}.score > 20")
    ann.key("ESCAPE")
    ann.expect_scene("Dialog")
    hers = ann.value(f"{GAME}.score")
    ann.choose("END GAME", "END IT")
    await_card(ann, lambda: ann.key(*"ann", "ENTER"))
    ann.choose("SHARE")
    dare = ann.shared_text()
    ann.close()

    bob = visit("chromium", phone=PORTRAIT)
    bob.load("frame")
    bob.tap("MORE", "OPEN A CODE")
    bob.paste(dare)
    assert shown(bob) == ["ANN", hers]
    (maze,) = bob.value(SHELF)
    assert board_of(maze) == board_of(COURSE)
    bob.shoot("challenge")
    bob.tap("WATCH")
    bob.expect_scene("Dialog")
    assert bob.value(f"[app.scene.title, {GAME}.score, {SCORES}]") == ["THE END", hers, []]
    bob.tap("LEAVE", "BEAT IT")
    swipe(bob, 1, 0)
    bob.expect(f"{GAME}.pac.halted and {GAME}.score")
    swipe(bob, 0, 1)
    bob.expect(f"{GAME}.score > {hers} == {RIVAL}.score")
    bob.shoot("race")
    bob.touch(PAUSE_CORNER)
    bob.expect_scene("Dialog")
    his = bob.value(f"{GAME}.score")
    bob.tap("END GAME", "END IT")
    await_card(bob, lambda: [bob.touch((44, 76)), bob.touch(DONE_CORNER)])
    assert bob.value("app.scene.card.next_up") == f"You beat ANN by {his - hers}!"
    bob.shoot("card")
    bob.tap("SHARE")
    bob.await_panel()
    bob.shoot("share")
    answer, initials = bob.shared_text(), bob.value("app.console.options.initials")
    assert "OPEN A CODE" in answer  # a frame has no link to give
    assert (bob.value(SCORES), bob.errors()) == ([his], [])
    bob.close()

    with ann:
        ann.load("alone")
        ann.choose("MORE", "OPEN A CODE")
        ann.paste(answer)
        assert shown(ann) == [initials, his]
        assert ann.value(f"[{SCORES}, len({SHELF})]") == [[hers], 1]
        link = "#" + dare.split("#")[-1].strip()
        ann.load("alone", link)
        assert shown(ann) == ["ANN", hers]
        assert ann.errors() == []


@pytest.mark.parametrize("page", ["alone", "plain"])
def test_a_link_opens_at_the_start_and_again_when_followed(visit, page):
    player = visit("chromium")
    run = Run(Setup.of("rush"), islice(random_keys(Rng(1)), 900))
    player.load(page, "#" + run_code(Replay.of(run, initials="JO")))
    assert shown(player) == ["JO", run.game.score]
    player.js("location.hash = arguments[0]", maze_code(board_of(MAZE)))
    player.expect(f"{SHELF} == [{MAZE!r}]")
    assert player.js("location.href") == player.site.addresses[page]
    assert player.errors() == []


def test_markup_in_names_and_initials_stays_text(visit):
    board = board_of(COURSE.replace("loop", MARKUP))
    run = Run(Setup.of(board=board), islice(random_keys(Rng(1)), 300))
    player = visit("chromium")
    player.load("alone")
    count_elements = "document.querySelectorAll('*').length"
    elements = player.js(count_elements)
    player.choose("MORE", "OPEN A CODE")
    player.paste(f"{MARKUP} {run_code(Replay.of(run, initials='<b>'))}")
    assert shown(player) == ["<b>", run.game.score]
    player.choose("SHARE")
    words = player.shared_text().splitlines()[0]
    assert words.startswith("<b> scored")
    assert MARKUP in words
    assert (player.js(count_elements), player.errors()) == (elements, [])


def test_an_hour_of_arcade_resumes_with_progress_and_the_page_stays_alive(visit, rig, tmp_path):
    run = Run(Setup.of("arcade", lives=999), islice(random_keys(Rng(0)), HOUR))
    assert not run.over
    Autosave(rig.console, run).stop()
    (stored,) = (tmp_path / "runs").iterdir()
    player = visit("chromium")
    player.open("alone")
    player.js(
        "localStorage.setItem(...arguments)", f"pyxman.runs/{stored.name}", stored.read_text()
    )
    player.load("alone")
    player.key("ENTER")
    player.expect("0 < getattr(app.scene, 'done', 0)")
    player.key("ESCAPE")
    player.expect_scene("Title")

    player.key("ENTER")
    progress = set()  # the page can answer only between two frames
    while (done := player.value("getattr(app.scene, 'done', None)")) is not None:
        progress.add(10 * done // HOUR)
    assert len(progress) >= 5
    player.expect_scene("Dialog")
    assert player.value(f"[{RUN}.ticks, {GAME}.score]") == [HOUR, run.game.score]
    assert player.errors() == []


def test_fullscreen_takes_the_pad_along_and_the_option_follows_the_browser(visit):
    player = visit("chromium", phone=PORTRAIT)
    player.load()
    player.choose("OPTIONS", "FULLSCREEN")
    player.until("document.fullscreenElement?.contains(document.getElementById('cross'))")
    shown = "app.scene.menu.items[app.scene.menu.index].value()"
    assert player.value(shown) == "ON"
    player.load()
    player.until("document.fullscreenElement !== null")
    player.choose("OPTIONS", "FULLSCREEN")
    player.expect("not app.console.options.fullscreen")
    player.choose("FULLSCREEN")
    player.until("document.fullscreenElement !== null")
    player.js("document.exitFullscreen()")
    player.expect(f"{shown} == 'OFF' and not app.console.options.fullscreen")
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
    endings = ("pyxel.js", "logo_76x32.png", ".whl", "pyodide.js", "pyodide.asm.mjs", ".wasm")
    for ending in (*endings, "stdlib.zip", "lock.json", "import_hook.py", "start_114x14.png"):
        player.site.refused[:] = [ending]
        player.open("alone")
        player.until("document.querySelector('#cover.failed')", despite_errors=True)
        assert "download" in player.js("document.getElementById('words').textContent"), ending
    player.shoot("refused")
    player.site.refused.clear()
    player.press(player.place("#retry"))
    player.until("document.querySelector('#cover.ready')", despite_errors=True)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_bundle_plays_from_a_server_that_gets_every_type_wrong(visit, engine, monkeypatch):
    player = visit(engine)
    for ending in (".js", ".mjs", ".wasm", ".css", ".json", ".zip", ".whl", ".png", ".py"):
        monkeypatch.setitem(player.site.types, ending, "text/plain")
    player.load("alone")
    player.expect_scene("Title")
    player.shoot("title")
    assert player.errors() == []


@pytest.mark.parametrize("page", ["alone", "plain"])
def test_pyxels_reset_saves_the_game_and_the_old_one_never_writes_again(visit, page):
    player = visit("chromium")
    player.load(page)
    player.choose("PLAY POCKET")
    with player.holding("UP"):
        player.expect(f"{GAME}.score > 40")
    player.python(f"import gc, sys; old_run = {RUN}; gc.freeze()")  # out of FIND_APP's sight
    player.js("void resetPyxel()")
    player.expect("sys.modules.get('pyxman.console.host', host) is not host")
    player.await_game()
    assert player.value(BEST) == player.value("old_run.game.score")
    player.choose("CONTINUE")
    player.expect_scene("Dialog")
    player.choose("END GAME", "END IT")
    player.js("location.hash = arguments[0]", maze_code(board_of(MAZE)))
    player.expect(f"{SHELF} == [{MAZE!r}]")
    player.load(page)
    assert "CONTINUE" not in player.labels()
    assert player.errors() == []


def test_pyxels_own_page_plays_without_ours(visit):
    player = visit("chromium", phone=PORTRAIT)
    player.load("plain")
    player.start("pocket")
    player.expect(f"{GAME}.pac.halted")
    swipe(player, 0, -1)
    player.expect(f"{GAME}.score > 40")
    player.shoot("play")

    player.load("plain")
    assert player.value(BEST) > 40
    assert player.value("host.share('code', 'text')") == "Look for code.txt in your downloads."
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
    player.expect("shelf.names() == ['theirs.txt']")
    assert player.errors() == []
