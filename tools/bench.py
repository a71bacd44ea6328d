"""Measure Pyxman beside a minimal cart and Pyxel's Megaball, and print each figure by its target.

    python tools/bench.py

Each contestant is a process of its own, with no window, that plays a batch of frames when it is
its turn. All of that is done several times with the same keys. A frame's cost is the least CPU
time that its `update` and `draw` ever took, which leaves out what the machine's noise added.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import pyxel
from build import ROOT, build_cart

from pyxman.boards.board import Board
from pyxman.boards.writer import write_board
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.units import FPS
from pyxman.scenes.playfield import Pace
from pyxman.storage.backend import Disk
from pyxman.storage.runs import Runs, SavedRun, as_stored
from pyxman.storage.save import Save, new_id
from pyxman.storage.scores import TABLE_SIZE, ScoreRow
from pyxman.storage.store import Store

REPEATS, ROUNDS, BATCH, STARTS = 3, 20, 200, 11
TEN_MINUTES = 10 * 60 * FPS
GAMES = ("pocket", "arcade", "rush")
PLAYER = Path(__file__).with_name("bench_player.py")
MEGABALL = Path(pyxel.__file__).parent / "examples" / "apps" / "megaball.pyxapp"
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

# A frame's microseconds, and its kind: "moving", "full" (moving, with a full train and a rival),
# or "still" (READY!, a death or a cleared maze).
Frame = tuple[float, str]


class Player(subprocess.Popen[str]):
    """A bench_player.py, in a home of its own that holds a much used save."""

    def __init__(self, args: list[str], work: Path, best_race: Replay) -> None:
        home = Path(tempfile.mkdtemp(dir=work))
        fill_save(home / ".pyxel" / cart().id / cart().id, best_race)
        env = {"HOME": str(home), "TMPDIR": str(home), "SDL_AUDIODRIVER": "dummy"}
        env |= {} if args[0] == "cart" else {"PYTHONPATH": str(ROOT)}
        usual = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        pipe, self.began = subprocess.PIPE, time.perf_counter()
        command = [sys.executable, str(PLAYER), *args]
        super().__init__(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=usual | env)

    def play(self, count: int) -> list[Frame]:
        assert self.stdin and self.stdout
        print(count, file=self.stdin, flush=True)
        answer = next((line for line in self.stdout if line[0] == "["), None)
        return [
            (cost, kind) for cost, kind in json.loads(answer or sys.exit(self.communicate()[1]))
        ]


def fill_save(folder: Path, best_race: Replay) -> None:
    """A full table for every game, and a best race, which becomes the rival."""
    folder.mkdir(parents=True)
    save = Save(Store(Disk(folder)))
    for game in cart().games:
        scores = range(1, TABLE_SIZE + 1)
        save.post(game, (ScoreRow(new_id(), "BOT", n, 1, "2000-01-01", False) for n in scores))
    Runs(save).retire(SavedRun("best", "", best_race.best.score, 0, as_stored(best_race), "rush"))


def huge_board() -> Board:
    rows = ["".join("#" if x % 3 and y % 3 else "." for x in range(256)) for y in range(256)]
    return Board(tuple(rows), (129, 129), ((120, 120), (138, 120), (120, 138), (138, 138)))


def bot_plays(setup: Setup, frames: int) -> tuple[Run, list[int]]:
    """The keys of each frame, worked out beforehand so that the bot's thinking is not measured."""
    run, pace, keys = Run(setup), Pace(100), []
    for held in Bot(run.game):
        keys.append(held)
        while not pace.ticks(held):  # a race has frames with no tick
            keys.append(held)
        pace.follow(run.game, run.tick(held))
        if len(keys) >= frames or run.over:
            break
    return run, keys


def floor_cart(work: Path) -> Path:
    (work / "floor").mkdir()
    (work / "floor" / "main.py").write_text(FLOOR)
    package = [sys.executable, "-m", "pyxel", "package", "floor", "floor/main.py"]
    subprocess.run(package, cwd=work, check=True, capture_output=True)
    return work / "floor.pyxapp"


class Bench:
    def __init__(self, work: Path) -> None:
        self.work, self.cart = work, work / "pyxman.pyxapp"
        build_cart(self.cart)
        self.entries = {
            "floor": ["cart", str(floor_cart(work))],
            "megaball": ["cart", str(MEGABALL)],
        }
        runs = {game: self._enter(game, Setup.of(game)) for game in GAMES}
        self.best_race = Replay.of(runs["rush"])
        (work / "huge.txt").write_text(write_board(huge_board()))
        self._enter("256x256", Setup.of("pocket", board=huge_board()), str(work / "huge.txt"))

    def _enter(self, name: str, setup: Setup, *maze: str) -> Run:
        (run, keys), path = bot_plays(setup, ROUNDS * batch(name)), self.work / f"{name}.json"
        path.write_text(json.dumps(keys))
        self.entries[name] = [str(path), "play", *maze, "--game", setup.game, "--seed", "0"]
        return run

    def frames(self) -> dict[str, list[Frame]]:
        repeats = [self._all_play() for _ in range(REPEATS)]
        return {name: least([each[name] for each in repeats]) for name in self.entries}

    def _all_play(self) -> dict[str, list[Frame]]:
        frames: dict[str, list[Frame]] = {name: [] for name in self.entries}
        with ExitStack() as stack:
            players = [stack.enter_context(self._launch(args)) for args in self.entries.values()]
            for _ in range(ROUNDS):
                for name, player in zip(frames, players, strict=True):
                    frames[name] += player.play(batch(name))
        return frames

    def _launch(self, args: list[str]) -> Player:
        return Player(args, self.work, self.best_race)

    def starts(self) -> tuple[float, float, float]:
        """In milliseconds: the floor's start, the cart's, and its slowest frame on to a game."""
        floor, ours, onward = [], [], []
        for _ in range(STARTS):
            with self._launch(self.entries["floor"]) as player:
                player.play(1)
                floor.append(1000 * (time.perf_counter() - player.began))
            with self._launch(["cart", str(self.cart)]) as player:
                player.play(1)
                ours.append(1000 * (time.perf_counter() - player.began))
                onward.append(max(player.play(BATCH))[0] / 1000)
        return min(floor), min(ours), min(onward)


def batch(name: str) -> int:
    return 2 * BATCH if name == "rush" else BATCH  # for a whole race


def least(repeats: list[list[Frame]]) -> list[Frame]:
    if len({tuple(kind for _, kind in frames) for frames in repeats}) > 1:
        sys.exit("The same keys gave different games.")
    return list(map(min, zip(*repeats, strict=True)))


def costs(frames: list[Frame], *kinds: str) -> list[float]:
    return [cost for cost, kind in frames if kind in kinds]


def ten_minutes() -> tuple[float, float]:
    """Of Arcade, in seconds: for the bot to play them, and to replay them, as CONTINUE does."""
    began = time.thread_time()
    run, _ = bot_plays(Setup.of("arcade"), TEN_MINUTES)
    played, replays = time.thread_time() - began, []
    for _ in range(REPEATS):
        began = time.thread_time()
        Run(run.setup, run.keys, rewinds=False)
        replays.append(time.thread_time() - began)
    return played, min(replays)


def judge(what: str, figure: float, target: float, unit: str) -> None:
    verdict = "reached" if figure <= target else "MISSED"
    print(f"{what:46}{figure:7.2f} {unit:20} target {target:<4} {verdict}")


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(Path(work))
        frames, (floor, start, onward) = bench.frames(), bench.starts()
        kilobytes = bench.cart.stat().st_size / 1000
    played, replayed = ten_minutes()
    moving = {name: costs(frames[name], "moving", "full") for name in frames}
    full = costs(frames["rush"], "full")

    print("microseconds  median   worst   worst while still")
    for name, each in moving.items():
        still = max(costs(frames[name], "still"), default=0)
        print(f"{name:12}{median(each):8.0f}{max(each):8.0f}{still:8.0f}")
    print(f"{'full train':12}{median(full):8.0f}{max(full):8.0f}   in {len(full)} frames\n")
    print(f"start to first frame: {start:.0f} ms; the floor's: {floor:.0f} ms")
    print(f"the first PLAY: {onward:.0f} ms")
    for what, seconds in (("replayed", replayed), ("played by the bot", played)):
        tick = 10**6 * seconds / TEN_MINUTES
        print(f"ten minutes of Arcade, {what}: {seconds:.2f} s, {tick:.0f} us a tick")
    print()

    usual, unit = median(moving["megaball"]), "x Megaball's median"
    judge("Median frame, Pocket", median(moving["pocket"]) / usual, 0.8, unit)
    judge("Median frame, Arcade", median(moving["arcade"]) / usual, 0.8, unit)
    judge("Median frame, Rush: a full train and a rival", median(full) / usual, 1.5, unit)
    for game in GAMES:
        judge(
            f"Worst frame while anything moves, {game.title()}", max(moving[game]) / usual, 15, unit
        )
    judge("Start to first frame", start / floor, 2, "x the floor")
    judge("The cart", kilobytes, 240, "KB")


if __name__ == "__main__":
    main()
