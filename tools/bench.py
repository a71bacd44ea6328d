"""Measure Pyxman beside other carts, and print the tables of Speed in docs/measurements.md.

    python tools/bench.py

Each contestant is a process of its own, with no window, that plays a batch of frames when it is
its turn. All of that is done several times with the same keys. A frame's cost is the least CPU
time that its `update` and `draw` ever took, which leaves out what the machine's noise added.
"""

import gc
import multiprocessing
import os
import random
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from typing import Any

import pyxel
import pyxel.cli
from soak import random_keys
from tiny_rig import TINY, tiny_rig

from pyxman.boards.board import Board
from pyxman.bots import new_game
from pyxman.console.controls import Button
from pyxman.directions import BUTTON, MEMBERS, PICK_SHIFT, letters_from_keys
from pyxman.features.rush.goal import Rush
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.cart_builder import build_cart
from pyxman.making.rig import Rig
from pyxman.rng import Rng
from pyxman.rules.game import PLAY
from pyxman.rules.units import FPS
from pyxman.scenes.autosave import STORE_FRAMES
from pyxman.scenes.choice import Choice
from pyxman.scenes.launch import resume
from pyxman.scenes.loading import Loading
from pyxman.scenes.play import Play
from pyxman.storage.save import new_id
from pyxman.storage.scores import TABLE_SIZE, ScoreRow

REPEATS, BATCH, STARTS = 3, 200, 11
FRAMES = 4000  # for each contestant, except that a race is played to its end
TEN_MINUTES, HOUR = 10 * 60 * FPS, 60 * 60 * FPS
ARROWS = (pyxel.KEY_UP, pyxel.KEY_LEFT, pyxel.KEY_DOWN, pyxel.KEY_RIGHT)  # in Direction's order
ACTION = pyxel.KEY_Z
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
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        pack_floor(work)
        print_frame_costs(work)
        print_waits(work)
        print_bot_costs()


def pack_floor(work: Path) -> None:
    (work / "floor").mkdir()
    (work / "floor" / "main.py").write_text(FLOOR)
    run_python(work, "-m", "pyxel", "package", "floor", "floor/main.py")


def print_frame_costs(work: Path) -> None:
    contestants: dict[str, Contestant] = {
        "The floor": partial(other_cart, work / "floor.pyxapp"),
        "Megaball": partial(other_cart, MEGABALL),
        "Tiny": partial(tiny, tiny_bot_keys(FRAMES)),
        "Pocket": partial(pyxman, bot_run("pocket", FRAMES)),
        "Arcade": partial(pyxman, bot_run("arcade", FRAMES)),
        "A maze of 256 by 256": partial(pyxman, bot_run("pocket", FRAMES, huge_board())),
        RACE: partial(pyxman, bot_run("rush", TEN_MINUTES)),
        "Twist's first mazes": partial(pyxman, bot_run("twist", FRAMES)),
        "Twist in the dark": partial(pyxman, bot_run("twist", FRAMES // 2, level=9)),
        TWIST: partial(pyxman, busiest_twist()),
        "Haunt, from its first floor": partial(pyxman, bot_run("haunt", FRAMES)),
        "Haunt, from floor 8": partial(pyxman, bot_run("haunt", FRAMES, level=8)),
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
        for _ in range(STORE_FRAMES):
            play.autosave.update()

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
    steps = []
    for _ in range(STARTS):
        game = new_game("pocket")
        steps.append(seconds(partial(list, map(game.step, letters)), time.thread_time))
    copy = min(seconds(game.copy) for _ in range(100))
    print(f"| A bot's step | {10**6 * min(steps) / len(keys):.0f} µs |")
    print(f"| A bot's copy of a game | {10**6 * copy:.0f} µs |")


def bot_run(game: str, ticks: int, board: Board | None = None, level: int = 1) -> Replay:
    """The keys are worked out beforehand, so that the bot's thinking is not measured."""
    run = Run(Setup.of(game, board=board, level=level), rewinds=False)
    bot = Bot(run.game)
    while run.ticks < ticks and not run.over:
        run.tick(next(bot))
    return Replay.of(run)


def tiny_bot_keys(frames: int) -> list[int]:
    with tiny_rig(seed=0) as rig:
        return [rig.let_bot_play() for _ in range(frames)]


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

    def play(channel: int, snd: Any, sec: float = 0, loop: bool = False) -> None:
        began[channel] = pyxel.frame_count - FPS * sec
        real_play(channel, snd, sec=sec, loop=loop)

    def play_pos(channel: int) -> tuple[int, float]:
        return 0, (pyxel.frame_count - began.get(channel, 0)) / FPS

    vars(pyxel).update(init=init, play=play, play_pos=play_pos)
    vars(pyxel).update(playm=lambda *_, **__: None)  # it can deadlock in Pyxel 2.9.9


def frame_cost(update: Callable[[], None], draw: Callable[[], None], keys: list[int]) -> float:
    for key in (*ARROWS, ACTION, pyxel.KEY_RETURN):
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
        rival = replay if setup.game_type.has_one_course else None
        rig.start(setup.game, rival=rival, seed=setup.seed, board=setup.board, level=setup.level)
        app, run = rig.app, rig.playing.run
        while run.ticks < len(replay.keys):
            held = replay.keys[run.ticks]
            if isinstance(app.scene, Choice):
                rig.choose(run.game.offers[0].names[held >> PICK_SHIFT])
                continue
            if not isinstance(app.scene, Play):  # a tally or an intermission
                rig.press(Button.OK)
                continue
            keys = [ARROWS[way] for way in MEMBERS[held % BUTTON]] + [ACTION] * bool(held & BUTTON)
            cost, goal = frame_cost(app.update, app.draw, keys), run.game.goal
            is_full = isinstance(goal, Rush) and goal.train.full
            yield cost, "still" if run.game.phase is not PLAY else "full" if is_full else "moving"
        assert not replay.mismatch(run), "the game did not follow its keys"


def tiny(keys: list[int]) -> Iterator[Frame]:
    """carts/tiny.py, with one of these keys held in each frame."""
    vars(pyxel).update(run=lambda *callbacks: None)
    random.seed(0)
    game = runpy.run_path(str(TINY))["game"]
    for key in keys:
        cost = frame_cost(game.update, game.draw, [key])
        yield cost, "moving" if game.phase == "playing" else "still"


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


if __name__ == "__main__":
    main()
