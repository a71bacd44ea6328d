"""Kill the game while it is saving, again and again, and check that nothing stored is lost.

python tools/kill_saves.py [KILLS]
"""

import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from pyxman.boards.generate import generate
from pyxman.boards.writer import write_board
from pyxman.rng import Rng
from pyxman.storage.runs import Kept, RunShelf
from pyxman.storage.save import Save
from pyxman.storage.shelf import MazeShelf
from pyxman.storage.stores import FileStore

MAZES = [write_board(generate(seed, 15, 15)) for seed in range(2)]


def save_for_ever(folder: Path) -> None:
    """Store ever better scores, with marks, runs and a maze. Print each score once it is stored."""
    save = Save(FileStore(folder))
    shelf, runs = MazeShelf(save), RunShelf(save)
    for score in count(max((r["score"] for r in save.table("pocket")), default=0) + 1):
        record = {"initials": "BOT", "score": score, "level": 1, "date": "", "easy": False}
        save.put("pocket", {"id": save.new_id(), **record}, flush=score % 2 == 0)
        shelf.write("drawing.txt", MAZES[score % 2], over=shelf.read("drawing.txt"))
        save.earn(str(score % 50))
        run = Kept("one", "", score, 0, "pocket", "", [], "A" * 5000, "", "", [])
        runs.hold(run, flush=False)
        runs.retire(run._replace(id="two"))
        print(score, flush=True)


def kill_saves(kills: int) -> None:
    rng = Rng(kills)
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(kills):
            command = [sys.executable, __file__, "--victim", folder]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as victim:
                assert victim.stdout
                first = victim.stdout.readline()
                time.sleep(rng.below(20_000) / 1e6)
                victim.kill()
                stored = int((first + victim.stdout.read()).split()[-1])
            save = Save(FileStore(Path(folder)))
            scores = [record["score"] for record in save.table("pocket")]
            assert not save.notices, save.notices
            assert scores[0] >= stored, "a stored score is lost"
            assert scores == list(range(scores[0], max(scores[0] - 10, 0), -1)), scores
            assert str(stored % 50) in save.marks, "a stored mark is lost"
            runs = RunShelf(save)
            for kept in (runs.under_way(), runs.last(), runs.best("pocket")):
                assert kept and kept.score >= stored, "a stored run is lost"
            shelf = MazeShelf(save)
            assert shelf.names() == ["drawing.txt"]
            assert shelf.read("drawing.txt").decode() in MAZES, "the maze is torn"


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        save_for_ever(Path(sys.argv[2]))
    times = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    kill_saves(times)
    print(f"killed {times} times; nothing was lost")
