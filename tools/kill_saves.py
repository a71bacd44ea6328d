"""Kill the game while it is saving, again and again, and check that nothing stored is lost.

python tools/kill_saves.py [KILLS]
"""

import subprocess
import sys
import tempfile
import time
from itertools import count, cycle, islice
from pathlib import Path

from pyxman.boards.generate import generate
from pyxman.boards.writer import write_board
from pyxman.features.mazes.shelf import MazeShelf
from pyxman.games.cart import cart
from pyxman.rng import Rng
from pyxman.storage.backend import Disk
from pyxman.storage.runs import Runs, SavedRun
from pyxman.storage.save import Save, new_id
from pyxman.storage.scores import ScoreRow
from pyxman.storage.store import Store

MAZES = [write_board(generate(seed, 15, 15)) for seed in range(2)]


def save_for_ever(folder: Path, game: str) -> None:
    """Store ever better scores, with marks, runs and a maze. Print each score once it is stored."""
    store = Store(Disk(folder))
    save, shelf = Save(store), MazeShelf(store)
    runs = Runs(save)
    for score in count(max((row.score for row in save.table(game)), default=0) + 1):
        save.post(game, [ScoreRow(new_id(), "BOT", score, 1, "", False)])
        shelf.write("drawing.txt", MAZES[score % 2], replaces=shelf.read("drawing.txt"))
        save.earn([str(score % 50)])
        runs.hold(SavedRun(f"open{game}", "", score, 0, "A" * 5000), durable=score % 2 == 0)
        runs.retire(SavedRun(f"over{game}", "", score, 0, "A" * 5000, game))
        print(score, flush=True)


def kill_saves(kills: int) -> None:
    """Each game takes its turn, in one shared save."""
    rng = Rng(kills)
    with tempfile.TemporaryDirectory() as folder:
        for game in islice(cycle(cart().games), kills):
            command = [sys.executable, __file__, "--victim", folder, game]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as victim:
                assert victim.stdout
                first = victim.stdout.readline()
                time.sleep(rng.below(20_000) / 1e6)
                victim.kill()
                stored = int((first + victim.stdout.read()).split()[-1])
            store = Store(Disk(Path(folder)))
            save = Save(store)
            scores = [row.score for row in save.table(game)]
            assert not store.notices, store.notices
            assert scores[0] >= stored, "a stored score is lost"
            assert scores == list(range(scores[0], max(scores[0] - 10, 0), -1)), scores
            assert str(stored % 50) in save.marks, "a stored mark is lost"
            runs = Runs(save)
            held = next(run for run in runs.under_way() if run.id == f"open{game}")
            for kept in (held, runs.last(), runs.best(game)):
                assert kept and kept.score >= stored, "a stored run is lost"
            shelf = MazeShelf(store)
            assert shelf.names() == ["drawing.txt"]
            assert (shelf.read("drawing.txt") or b"").decode() in MAZES, "the maze is torn"


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        save_for_ever(Path(sys.argv[2]), sys.argv[3])
    times = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    kill_saves(times)
    print(f"killed {times} times; nothing was lost")
