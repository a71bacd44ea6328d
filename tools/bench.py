"""Measure Pyxman beside a minimal cart and Pyxel's Megaball, in one interleaved run.

    python tools/bench.py

Each contestant is a process of its own, with no window, that plays a batch of frames when it is
its turn. A frame's cost is the CPU time of its `update` and `draw`.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import pyxel
from build import CART, ROOT

from pyxman.boards.board import Board
from pyxman.boards.writer import write_board
from pyxman.foresight.bot import Bot
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.units import FPS
from pyxman.scenes.play.pace import Pace

ROUNDS, BATCH, STARTS = 30, 200, 11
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


def huge_board() -> Board:
    rows = ["".join("#" if x % 3 and y % 3 else "." for x in range(256)) for y in range(256)]
    return Board(tuple(rows), (129, 129), ((120, 120), (138, 120), (120, 138), (138, 138)))


def bot_keys(game: str, board: Board | None, frames: int) -> list[int]:
    """Worked out beforehand, so that the bot's thinking is not measured."""
    run, pace, keys = Run(Setup.of(game, board=board)), Pace(100), []
    for held in Bot(run.game):
        keys.append(held)
        while not pace.ticks(held):  # a race has frames with no tick
            keys.append(held)
        pace.follow(run.game, run.tick(held))
        if len(keys) >= frames:
            break
    return keys


def rules_alone(keys: list[int]) -> float:
    """Arcade's rules, as a multiple of real time."""
    began = time.thread_time()
    Run(Setup.of("arcade"), keys)
    return len(keys) / FPS / (time.thread_time() - began)


def contestants(work: Path) -> dict[str, list[str]]:
    (work / "floor").mkdir()
    (work / "floor" / "main.py").write_text(FLOOR)
    package = [sys.executable, "-m", "pyxel", "package", "floor", "floor/main.py"]
    subprocess.run(package, cwd=work, check=True, capture_output=True)
    (work / "huge.txt").write_text(write_board(huge_board()))
    found = {"floor": ["cart", str(work / "floor.pyxapp")], "megaball": ["cart", str(MEGABALL)]}
    for name in (*GAMES, "huge"):
        game, board = ("pocket", huge_board()) if name == "huge" else (name, None)
        (work / f"{name}.json").write_text(json.dumps(bot_keys(game, board, ROUNDS * BATCH)))
        maze = [str(work / "huge.txt")] if board else []
        found[name] = [str(work / f"{name}.json"), "play", *maze, "--game", game, "--seed", "0"]
    return found


def measure(work: Path) -> tuple[dict[str, list[float]], dict[str, list[float]], list[float]]:
    env = os.environ | {"HOME": str(work), "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": str(ROOT)}

    def launch(args: list[str]) -> subprocess.Popen[str]:
        pipe = subprocess.PIPE
        command = [sys.executable, str(PLAYER), *args]
        own = env | {"TMPDIR": tempfile.mkdtemp(dir=work)}  # carts that start at once race there
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=own)

    def play(player: subprocess.Popen[str], count: int) -> list[float]:
        assert player.stdin and player.stdout
        print(count, file=player.stdin, flush=True)
        answer = next((line for line in player.stdout if line[0] == "["), None)
        costs: list[float] = json.loads(answer or sys.exit(player.communicate()[1]))
        return costs

    entries = contestants(work)
    players = {name: launch(args) for name, args in entries.items()}
    frames: dict[str, list[float]] = {name: [] for name in players}
    arcade_keys, speeds = json.loads((work / "arcade.json").read_text()), []
    for _ in range(ROUNDS):
        for name, player in players.items():
            frames[name] += play(player, BATCH)
        speeds.append(rules_alone(arcade_keys))
    for player in players.values():
        player.communicate()
    starts: dict[str, list[float]] = {"floor": [], "pyxman": []}
    for _ in range(STARTS):
        for name, args in (("floor", entries["floor"]), ("pyxman", ["cart", str(CART)])):
            began, player = time.perf_counter(), launch(args)
            play(player, 1)
            starts[name].append(1000 * (time.perf_counter() - began))
            player.communicate()
    return frames, starts, speeds


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        frames, starts, speeds = measure(Path(work))
    middle = {name: median(costs) for name, costs in frames.items()}
    worst = {name: quantiles(costs, n=100)[98] for name, costs in frames.items()}
    for name in frames:
        print(f"{name:9} median {middle[name]:5.0f} us, 99th percentile {worst[name]:5.0f} us")
    for name in GAMES:
        print(
            f"{name}: median {middle[name] / middle['megaball']:.2f} x Megaball,",
            f"{middle[name] / middle['floor']:.1f} x the floor;",
            f"99th percentile {worst[name] / worst['megaball']:.2f} x Megaball's",
        )
    print(f"256x256 board: median {middle['huge'] / middle['pocket']:.2f} x Pocket")
    floor, ours = median(starts["floor"]), median(starts["pyxman"])
    print(f"start to first frame: {ours:.0f} ms, {ours / floor:.2f} x the floor's {floor:.0f} ms")
    print(f"rules alone, Arcade: {median(speeds):,.0f} x real time")
    print(f"cart: {CART.stat().st_size / 1000:.0f} KB")


if __name__ == "__main__":
    main()
