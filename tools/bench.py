"""Measure Pyxman beside other carts, and print the tables of Speed in docs/measurements.md.

    python tools/bench.py                        frames, start-up and size
    python tools/bench.py --web PYXEL_CHECKOUT   late frames in a slowed Chromium

Each contestant is a process of its own, with no window, that plays a batch of frames when it is
its turn. All of that is done several times with the same keys. A frame's cost is the least CPU
time that its `update` and `draw` ever took, which leaves out what the machine's noise added.
"""

import argparse
import gc
import multiprocessing
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from importlib import import_module
from itertools import islice, pairwise
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from typing import Any

import pyxel
import pyxel.cli
from playwright.sync_api import Browser, Page, sync_playwright
from soak import random_keys

from pyxman.boards.board import Board
from pyxman.bots import new_game
from pyxman.cart_files import PACKAGE
from pyxman.console.controls import Button
from pyxman.directions import MEMBERS, letters_from_keys
from pyxman.features.rush.goal import Rush
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.packing import pack_run
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.cart_builder import build_cart
from pyxman.making.rig import Rig
from pyxman.making.runtime import SCRIPT
from pyxman.making.web_page import PYXELS_SCRIPT
from pyxman.rng import Rng
from pyxman.rules.game import PLAY
from pyxman.rules.units import FPS
from pyxman.scenes.launch import resume
from pyxman.scenes.loading import Loading
from pyxman.scenes.play import Play
from pyxman.storage.save import new_id
from pyxman.storage.scores import TABLE_SIZE, ScoreRow

REPEATS, BATCH, STARTS = 3, 200, 11
FRAMES = 4000  # for each contestant, except that a race is played to its end
TEN_MINUTES, HOUR = 10 * 60 * FPS, 60 * 60 * FPS
ARROWS = (pyxel.KEY_UP, pyxel.KEY_LEFT, pyxel.KEY_DOWN, pyxel.KEY_RIGHT)  # in Direction's order
MEGABALL = Path(pyxel.__file__).parent / "examples" / "apps" / "megaball.pyxapp"
MEGABALL_PLAYING = 1  # the state of its stage
RACE, TWIST = "Rush, with a rival", "Twist, from its finale"
FLOOR = """
import pyxel
pyxel.init(128, 128, fps=60)
for y in range(16):
    for x in range(16):
        pyxel.tilemaps[0].pset(x, y, (x, y))
def draw():
    pyxel.cls(0)
    pyxel.bltm(0, 0, 0, 0, 0, 128, 128)
    for sprite in range(5):
        pyxel.blt(20 * sprite, 60, 0, 0, 0, 8, 8, 0)
    pyxel.text(1, 1, "SCORE 012340", 7)
pyxel.run(lambda: None, draw)
"""
PLAY_ONE_FRAME = """
import functools, os, sys, pyxel, pyxel.cli
pyxel.init = functools.partial(pyxel.init, headless=True)
pyxel.run = lambda update, draw: (update(), draw(), os._exit(0))
pyxel.cli.play_pyxel_app(sys.argv[1])
"""

# A frame's microseconds and its kind: "moving", "full" (moving, with a full train) or "still".
Frame = tuple[float, str]
Contestant = Callable[[], Iterator[Frame]]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Pyxman's speed.")
    parser.add_argument("--web", metavar="PYXEL_CHECKOUT", help="see docs/publishing.md")
    checkout = parser.parse_args().web
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "floor").mkdir()
        (work / "floor" / "main.py").write_text(FLOOR)
        run_python(work, "-m", "pyxel", "package", "floor", "floor/main.py")
        if checkout:
            print_late_frames(work, checkout)
        else:
            print_frame_costs(work)
            print_waits(work)
            print_bot_costs()


def print_frame_costs(work: Path) -> None:
    contestants: dict[str, Contestant] = {
        "The floor": partial(other_cart, work / "floor.pyxapp"),
        "Megaball": partial(other_cart, MEGABALL),
        "Pocket": partial(pyxman, bot_run("pocket", FRAMES)),
        "Arcade": partial(pyxman, bot_run("arcade", FRAMES)),
        "A maze of 256 by 256": partial(pyxman, bot_run("pocket", FRAMES, huge_board())),
        RACE: partial(pyxman, bot_run("rush", TEN_MINUTES)),
        "Twist's first mazes": partial(pyxman, bot_run("twist", FRAMES)),
        "Twist in the dark": partial(pyxman, bot_run("twist", FRAMES // 2, level=9)),
        TWIST: partial(pyxman, busiest_twist()),
    }
    repeats = [take_turns(contestants) for _ in range(REPEATS)]
    frames = {name: least([each[name] for each in repeats]) for name in contestants}
    rows = {name: [cost for cost, kind in frames[name] if kind != "still"] for name in frames}
    rows["Rush, while the train is full"] = [c for c, kind in frames[RACE] if kind == "full"]
    unit = median(rows["Megaball"])
    print("| Frame | Median | Times Megaball's | Worst | Times Megaball's median |")
    print("|---|---|---|---|---|")
    for name, costs in rows.items():
        usual, worst = median(costs), max(costs)
        print(f"| {name} | {usual:,.0f} µs | {usual / unit:.2f} |", end=" ")
        print(f"{worst:,.0f} µs | {worst / unit:.1f} |")


def print_waits(work: Path) -> None:
    ours, floor = work / "pyxman.pyxapp", work / "floor.pyxapp"
    build_cart(ours)
    starts = [
        [seconds(partial(run_python, work, "-c", PLAY_ONE_FRAME, str(c))) for c in (ours, floor)]
        for _ in range(STARTS)
    ]
    start, floors = map(min, zip(*starts, strict=True))
    print("\n| Wait or size | Figure |\n|---|---|")
    print("| From starting the cart to its first frame |", end=" ")
    print(f"{1000 * start:.0f} ms, {start / floors:.1f} times the floor's |")
    print_continue(work / "hour")
    print(f"| The cart | {ours.stat().st_size / 1000:.0f} KB |")


def print_continue(saves: Path) -> None:
    """The hour is played by random keys, with lives enough to last."""
    rig = Rig(saves)
    rig.start("arcade", seed=0, lives=999)
    play = rig.playing
    assert isinstance(play, Play)
    for keys in islice(random_keys(Rng(0)), HOUR):
        play.catch_up(keys)
    rig.app.go(rig.app.title)

    def come_back() -> None:
        rig.app.go(resume(rig.app.title, play.autosave.saved))
        while isinstance(rig.app.scene, Loading):
            rig.run(1)

    def autosave() -> None:
        play.catch_up(0)
        play.autosave.store(durable=False)

    replay = partial(Run, play.run.setup, play.run.keys, rewinds=False)
    for name, job in (
        ("CONTINUE after an hour of Arcade", come_back),
        ("Replaying all of that hour", replay),
        ("One autosave of that hour", autosave),
    ):
        taken = min(seconds(job, time.thread_time) for _ in range(REPEATS))
        print(f"| {name} | {1000 * taken:,.0f} ms |")


def print_bot_costs() -> None:
    keys = bot_run("pocket", FRAMES).keys
    letters = [letters_from_keys(held) for held in keys]
    ticks, steps = [], []
    for _ in range(STARTS):
        bare, game = Run(Setup.of("pocket"), rewinds=False).game, new_game("pocket")
        ticks.append(seconds(partial(list, map(bare.tick, keys)), time.thread_time))
        steps.append(seconds(partial(list, map(game.step, letters)), time.thread_time))
    copy = min(seconds(game.copy) for _ in range(100))
    print(f"| A bot's step | {10**6 * min(steps) / len(keys):.0f} µs,", end=" ")
    print(f"{min(steps) / min(ticks):.2f} times a bare tick of the rules |")
    print(f"| A bot's copy of a game | {10**6 * copy:.0f} µs |")


def bot_run(game: str, ticks: int, board: Board | None = None, level: int = 1) -> Replay:
    """The keys are worked out beforehand, so that the bot's thinking is not measured."""
    run = Run(Setup.of(game, board=board, level=level), rewinds=False)
    bot = Bot(run.game)
    while run.ticks < ticks and not run.over:
        run.tick(next(bot))
    return Replay.of(run)


def busiest_twist() -> Replay:
    return bot_run("twist", FRAMES, level=len(cart().games["twist"].mazes))


def huge_board() -> Board:
    rows = ["".join("#" if x % 3 and y % 3 else "." for x in range(256)) for y in range(256)]
    return Board(tuple(rows), (129, 129), ((120, 120), (138, 120), (120, 138), (138, 138)))


def run_python(work: Path, *args: str) -> None:
    """With `work` for its home, so that no real save is touched."""
    env = os.environ | {"HOME": str(work), "TMPDIR": str(work), "PYTHONPATH": ""}
    subprocess.run([sys.executable, *args], cwd=work, env=env, check=True, capture_output=True)


def seconds(job: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    job()
    return clock() - began


def least(repeats: list[list[Frame]]) -> list[Frame]:
    if len({tuple(kind for _, kind in frames) for frames in repeats}) > 1:
        sys.exit("The same keys gave different games.")
    return list(map(min, zip(*repeats, strict=True)))


def take_turns(contestants: dict[str, Contestant]) -> dict[str, list[Frame]]:
    """Every frame of every contestant."""
    context, pipes = multiprocessing.get_context("spawn"), {}
    for name, contestant in contestants.items():
        pipes[name], far_end = context.Pipe()
        context.Process(target=serve, args=(contestant, far_end), daemon=True).start()
        far_end.close()
    frames: dict[str, list[Frame]] = {name: [] for name in contestants}
    while pipes:
        for name, pipe in list(pipes.items()):
            pipe.send("your turn")
            if batch := pipe.recv():
                frames[name] += batch
            else:
                del pipes[name]
    return frames


# In a contestant's process


def serve(contestant: Contestant, pipe: Connection) -> None:
    gc.freeze()  # so that no frame pays for collecting this tool's imports
    run_flat_out()
    frames = contestant()
    while pipe.recv():
        pipe.send(batch := list(islice(frames, BATCH)))
        if not batch:
            return


def run_flat_out() -> None:
    """Have Pyxel open no window and never wait, with sounds that keep pace with the frames."""
    real_init, real_play = pyxel.init, pyxel.play
    began: dict[int, float] = {}  # for each channel, the frame in which its sound began

    def init(width: int, height: int, **options: Any) -> None:
        options.update(headless=True, fps=100_000)
        real_init(width, height, **options)
        os.chdir(Path(sys._getframe(1).f_code.co_filename).parent)  # as Pyxel does for its caller

    def play(channel: int, sounds: Any, sec: float = 0, loop: bool = False) -> None:
        began[channel] = pyxel.frame_count - FPS * sec
        real_play(channel, sounds, sec=sec, loop=loop)

    def play_pos(channel: int) -> tuple[int, float]:
        return 0, (pyxel.frame_count - began.get(channel, 0)) / FPS

    vars(pyxel).update(init=init, play=play, play_pos=play_pos)
    vars(pyxel).update(playm=lambda *_, **__: None)  # it can deadlock in Pyxel 2.9.9


def frame_cost(update: Callable[[], None], draw: Callable[[], None], keys: list[int]) -> float:
    for key in (*ARROWS, pyxel.KEY_RETURN):
        if pyxel.btn(key) != (key in keys):
            pyxel.set_btn(key, key in keys)
    began = time.thread_time_ns()
    update()
    draw()
    cost = (time.thread_time_ns() - began) / 1000
    pyxel.flip()
    return cost


def pyxman(replay: Replay) -> Iterator[Frame]:
    """These keys, with a full table of scores for every game. A race is against the same keys."""
    with tempfile.TemporaryDirectory() as saves:
        rig, setup, places = Rig(Path(saves)), replay.setup, range(1, TABLE_SIZE + 1)
        for name in cart().games:
            rows = [ScoreRow(new_id(), "BOT", n, 1, "2000-01-01", False) for n in places]
            rig.console.save.post(name, rows)
        rival = replay if setup.mode.has_one_course else None
        rig.start(setup.game, rival=rival, seed=setup.seed, board=setup.board, level=setup.level)
        app, run = rig.app, rig.playing.run
        while run.ticks < len(replay.keys):
            if not isinstance(app.scene, Play):  # a tally or an intermission
                rig.press(Button.OK)
                continue
            keys = [ARROWS[way] for way in MEMBERS[replay.keys[run.ticks]]]
            cost, goal = frame_cost(app.update, app.draw, keys), run.game.goal
            is_full = isinstance(goal, Rush) and goal.train.full
            yield cost, "still" if run.game.phase is not PLAY else "full" if is_full else "moving"
        assert not replay.mismatch(run), "the game did not follow its keys"


def other_cart(path: Path) -> Iterator[Frame]:
    """The floor, or Megaball: Enter gets past its menus, and the arrows are held by turns."""
    loop: list[Any] = []
    vars(pyxel).update(run=lambda *callbacks: loop.extend(callbacks))
    random.seed(0)  # so that Megaball plays the same game each time
    with redirect_stdout(None):  # Pyxel prints a cart's metadata
        pyxel.cli.play_pyxel_app(str(path))
    update, draw = loop

    def is_playing() -> bool:
        return path != MEGABALL or update.__self__.game.stage.state == MEGABALL_PLAYING

    for frame in range(FRAMES):
        enter = [pyxel.KEY_RETURN] if frame % 20 == 10 else []
        keys = [ARROWS[frame // 45 * 7 % 11 % 4]] if is_playing() else enter
        yield frame_cost(update, draw, keys), "moving" if is_playing() else "still"


# In the browser

SLOWED, WEB_SECONDS = 4, 40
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
race = launch(app.title, rival.setup.game, rival, seed=0, level=rival.setup.level)
app.console.devices.sample = lambda: sample()._replace(buttons=rival.keys[race.run.ticks])
app.go(race)
"""
FOLLOWED_KEYS = "race.run.ticks > 1000 and rival.keys.startswith(race.run.keys)"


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


def print_late_frames(work: Path, checkout: str) -> None:
    sys.path.append(str(PACKAGE.parent / "tests"))
    visiting = import_module("visiting")  # it serves the page as the browser tests have it
    run_python(work, "-m", "pyxel", "app2html", "floor.pyxapp")
    floor = work / "floor.html"
    with visiting.published(checkout, shutil.which("npm"), work) as site, sync_playwright() as web:
        browser = web.chromium.launch(executable_path=shutil.which("chromium"), args=visiting.FLAGS)
        address, (beside,) = site.addresses["alone"], work.glob("site/**/plain.html")
        beside.with_name(floor.name).write_text(PYXELS_SCRIPT.sub(SCRIPT, floor.read_text()))
        print_starts(browser, address, address + floor.name)
        print_freezes(browser, address, visiting.FIND_APP)
        print("\n| Cart | Late frames | Frames a second | Longest gap | Median work for a frame |")
        print("|---|---|---|---|---|")
        print("| The floor |", late_frames(browser, address + floor.name))
        for name, replay in ((RACE, bot_run("rush", TEN_MINUTES)), (TWIST, busiest_twist())):
            race = visiting.FIND_APP + START_RACE.format(rival=pack_run(replay))
            print(f"| {name} |", late_frames(browser, address, race, FOLLOWED_KEYS), flush=True)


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
    for name in [*ways] * 2:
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


def late_frames(browser: Browser, address: str, setup: str = "", check: str = "True") -> str:
    """`setup` runs in the cart first, and `check` must be true there at the end."""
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
    return f"{late:.1%} | {rate:.1f} | {max(gaps):.0f} ms | {median(work):.1f} ms |"


if __name__ == "__main__":
    main()
