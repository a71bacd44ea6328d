"""One contestant of bench.py. It reads a number of frames to play, and prints what each cost.

bench_player.py cart FILE.pyxapp     any cart, with Megaball's keys pressed
bench_player.py KEYS.json ARGUMENTS  the `pyxman` command, with these keys held
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

import pyxel
import pyxel.cli

ARROWS = (pyxel.KEY_UP, pyxel.KEY_LEFT, pyxel.KEY_DOWN, pyxel.KEY_RIGHT)
MEGABALL_PLAYING = 1  # its stage's state
real_init = pyxel.init


def init(width: int, height: int, **options: Any) -> None:
    options.update(headless=True, fps=100_000)
    real_init(width, height, **options)
    os.chdir(Path(sys._getframe(1).f_code.co_filename).parent)  # as Pyxel does for its caller


def megaball_stage(update: Callable[[], None]) -> Any:
    """Megaball's stage object; None for any other cart."""
    game = getattr(getattr(update, "__self__", None), "game", None)
    return getattr(game, "stage", None)


def in_play(update: Callable[[], None]) -> bool:
    """Frames of Megaball's menus and pauses, and of Pyxman's intermissions, are not counted."""
    if sys.argv[1] != "cart":
        return type(vars(update.__self__)["scene"]).__name__ == "Play"  # type: ignore[attr-defined]
    stage = megaball_stage(update)
    return not stage or stage.state == MEGABALL_PLAYING


def script(update: Callable[[], None]) -> Iterator[set[int]]:
    if sys.argv[1] == "cart":
        for frame in count():
            stage = megaball_stage(update)
            if stage and stage.state == MEGABALL_PLAYING:
                yield {ARROWS[frame // 45 * 7 % 11 % 4]}
            else:  # get past its menus
                yield {pyxel.KEY_RETURN} if stage and frame % 20 == 10 else set()
    for held in json.loads(Path(sys.argv[1]).read_text()):
        while not in_play(update):
            yield set()
        yield {key for bit, key in enumerate(ARROWS) if held >> bit & 1}


def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
    keys, down = script(update), set[int]()
    for line in sys.stdin:
        costs: list[float] = []
        while len(costs) < int(line):
            before, down = down, next(keys)
            for key in before ^ down:
                pyxel.set_btn(key, key in down)
            counted, began = in_play(update), time.thread_time_ns()
            update()
            draw()
            cost = (time.thread_time_ns() - began) / 1000
            if counted:
                costs.append(cost)
            pyxel.flip()
        print(json.dumps(costs), flush=True)


if __name__ == "__main__":
    vars(pyxel).update(init=init, run=run)
    if sys.argv[1] == "cart":
        pyxel.cli.play_pyxel_app(sys.argv[2])
    else:
        from pyxman.cli import main

        main(sys.argv[2:])
