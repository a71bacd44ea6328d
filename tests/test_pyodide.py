"""The cart's rules, storage and host, in Chromium, on the Pyodide that the current Pyxel uses."""

import json
import shutil
import zipfile

import pytest
from playing import ROOT
from web import embed, install_pyodide, serve

from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.trace import trace

PAGE = """<script type="module">
    import { loadPyodide } from "./pyodide/pyodide.mjs";
    const pyodide = await loadPyodide();
    pyodide.unpackArchive(await (await fetch("cart.zip")).arrayBuffer(), "zip");
    pyodide.runPython(`
        import json, sys, types
        pyxel = sys.modules["pyxel"] = types.SimpleNamespace(quit=lambda: None)
        sys.path.insert(0, "pyxman")
        from pyxman.console import host
        from pyxman.games.run import Run
        from pyxman.games.setup import Setup
        from pyxman.storage.save import Save, new_id
        from pyxman.storage.scores import ScoreRow
        from pyxman.features.mazes.shelf import MazeShelf
        from pyxman.storage.store import Store
        from pyxman.trace import trace
        store = Store(host.open_storage())
        save, shelf = Save(store), MazeShelf(store)
        def add(score):
            save.post("pocket", [ScoreRow(new_id(), "YOU", score, 1, "", False)])
        def told():
            return [notice.words.split(".")[0] for notice in store.notices]
    `);
    window.python = (code) => pyodide.runPython(`json.dumps(${code})`);
</script>"""
FILL = """() => {
    let filler = "";
    for (let size = 1 << 23; size; size >>= 1) {
        try {
            localStorage.setItem("another game", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
RUNS = ["best-arcade.run", "best-pocket.run", "last.run", "open-1.run"]
MADE_WAY = "Storage is full, so some replays have been removed"
DAMAGED = "The save was damaged"
FULL, BLOCKED = "Cannot save: storage is full", "Cannot save: storage is blocked"
SCORES = "[record.score for record in save.table('pocket')]"


@pytest.fixture(scope="module")
def site(need, fresh_cart, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    install_pyodide(need("npm"), folder)
    shutil.copy(fresh_cart, folder / "cart.zip")
    with zipfile.ZipFile(folder / "cart.zip", "a") as cart:  # which has no command line
        cart.write(ROOT / "pyxman" / "trace.py", "pyxman/pyxman/trace.py")
    (folder / "game.html").write_text(PAGE)
    with serve(folder) as port:
        (folder / "blocked.html").write_text(embed(f"http://localhost:{port}/game.html"))
        yield f"http://127.0.0.1:{port}/"


def python_in(page, address):
    page.goto(address)
    frame = page.frames[-1]
    frame.wait_for_function("'python' in window", timeout=120_000)
    return lambda code: json.loads(frame.evaluate("code => python(code)", code))


@pytest.fixture(scope="module")
def shared_tab(browser, site):
    """For the tests that store nothing, since starting Pyodide takes seconds."""
    page = browser.new_page()
    return page, python_in(page, site + "game.html?a=b#code")


def test_the_rules_give_the_same_traces_as_on_the_desktop(shared_tab):
    _, python = shared_tab
    for game in ("pocket", "arcade", "endless", "web16", "lac", "1k"):
        expected = list(trace(Run(Setup.of(game, seed=5)), None, 1500, game != "1k"))
        assert (
            python(f"list(trace(Run(Setup.of({game!r}, seed=5)), None, 1500, {game != '1k'}))")
            == expected
        )


def test_saves_and_any_bytes_survive_a_reload_a_second_tab_damage_and_a_full_store(browser, site):
    files = "[bytes(range(256)), b'data:;base64,AAAA', '#'.encode('utf-8-sig'), b'']"
    context = browser.new_context()
    page, other_page = context.new_page(), context.new_page()
    python, other_tab = (python_in(p, site + "game.html") for p in (page, other_page))
    python("[add(50), shelf.add('mine', 'text'), save.set_option('volume', 2)]")
    # A write takes a moment to reach another tab, though less than a person takes to get there.
    written = page.evaluate("localStorage['pyxman.save']")
    other_page.wait_for_function("text => localStorage['pyxman.save'] === text", arg=written)
    other_tab("add(70)")
    python(f"[store.add(f'mazes/{{n}}', data) for n, data in enumerate({files})]")
    python = python_in(page, site + "game.html")
    assert python(f"[shelf.read(name) for name in '0123'] == {files}")
    assert python(f"[{SCORES}, save.options.volume, shelf.names()]") == [
        [70, 50],
        2,
        [*"0123", "mine.txt"],
    ]
    assert page.evaluate("localStorage['pyxman.save']").startswith('{"version": 1')

    page.evaluate("localStorage['pyxman.save'] = '{'")
    assert python(f"[add(90), {SCORES}, told()]")[1:] == [[90, 70, 50], [DAMAGED]]
    assert page.evaluate("localStorage['pyxman.save-damaged-1']") == "{"
    assert python("[shelf.add('big', '#' * 6_000_000), told()]")[1] == [DAMAGED, FULL]


@pytest.fixture
def crowded(browser, site):
    """A score, and runs of 1,000 characters each, in a storage with no room for one more."""
    page = browser.new_page()
    python = python_in(page, site + "game.html")
    python(
        f"[add(50), [store.backend.write('runs/' + name, b'r' * 1000, True) for name in {RUNS}]]"
    )
    page.evaluate(FILL)
    yield page, python
    page.close()


def test_runs_give_way_to_a_score_and_a_maze_but_never_one_under_way(crowded, site):
    page, python = crowded
    assert python("[add(70), store.backend.names('runs/')]")[1] == RUNS[1:]
    page.evaluate(FILL)
    python("shelf.add('mine', '#' * 1500)")
    assert python("[store.backend.names('runs/'), told()]") == [RUNS[3:], [MADE_WAY]]
    page.evaluate(FILL)
    assert python("[shelf.add('more', '#' * 300), store.backend.names('runs/')]")[1] == RUNS[3:]
    python = python_in(page, site + "game.html")
    assert python(f"[{SCORES}, len(shelf.read('mine.txt'))]") == [[70, 50], 1500]


def test_nothing_gives_way_in_vain_or_to_another_run(crowded):
    page, python = crowded
    stored = "Object.entries(localStorage).map(([key, text]) => [key, text.length]).sort()"
    before = page.evaluate(stored)
    assert python("[shelf.is_saved(shelf.add('big', '#' * 4500)), told()]") == [
        False,
        [FULL],
    ]
    with pytest.raises(Exception, match="OSError"):
        python("store.backend.write('runs/open-2.run', b'r', True)")
    assert page.evaluate(stored) == before


def test_a_frame_has_no_address_and_its_blocked_storage_is_reported_at_once_and_only_once(
    browser, site
):
    python = python_in(browser.new_page(), site + "blocked.html")
    assert python("[told(), host.forgets_storage(), host.address()]") == [[BLOCKED], False, None]
    assert python(f"[add(50), add(60), {SCORES}, told()]")[2:] == [[60, 50], [BLOCKED]]


def test_a_page_knows_its_address_and_takes_links_and_drops(shared_tab, site):
    page, python = shared_tab
    assert python("[host.address(), host.fullscreen()]") == [site + "game.html?a=b", False]
    python("host.watch_for_drops()")
    read = "[open(path).read() for path in host.dropped_files()]"
    assert python(f"[{read}, {read}]") == [["code"], []]
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        for (const text of ["one", "two"]) dataTransfer.items.add(new File([text], "same.txt"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    arrived = page.wait_for_function("(code) => (got = python(code)) !== '[]' && got", arg=read)
    assert json.loads(arrived.json_value()) == ["one", "two"]


def test_a_maze_can_be_renamed_in_a_full_storage_or_is_left_as_it_was(browser, site):
    page = browser.new_page()
    python = python_in(page, site + "game.html")
    python("shelf.add('mine', '#' * 500)")
    page.evaluate(FILL)
    assert python("shelf.rename('mine.txt', 'ours')") == "ours.txt"
    with pytest.raises(Exception, match="Errno"):
        python("shelf.rename('ours.txt', 'a much longer name')")
    assert python("[shelf.names(), len(shelf.read('ours.txt'))]") == [["ours.txt"], 500]


def test_only_an_iphone_in_a_frame_is_said_to_forget(browser, site):
    iphone = browser.new_page(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)")
    assert python_in(iphone, site + "blocked.html")("host.forgets_storage()")
    assert not python_in(iphone, site + "game.html")("host.forgets_storage()")


def test_a_game_that_pyxel_quits_to_reset_it_leaves_once_and_listens_no_more(browser, site):
    page = browser.new_page()
    python = python_in(page, site + "game.html")
    python("[left := [], host.on_leaving(lambda: left.append(1)), host.watch_for_drops()]")
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert python("[len(left), pyxel.quit(), len(left)]") == [1, None, 2]
    page.evaluate("""() => {
        location.hash = "code";
        for (const type of ["blur", "pagehide", "hashchange"]) dispatchEvent(new Event(type));
    }""")
    assert python("[pyxel.quit(), len(left), host.dropped_files()]") == [None, 2, []]
