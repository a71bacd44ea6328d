"""One contestant of bench.py. It reads a number of frames to play, and prints what each cost.

bench_player.py cart FILE.pyxapp     any cart, with Enter and Megaball's keys pressed
bench_player.py KEYS.json ARGUMENTS  the `pyxman` command, with these keys held
"""

import gc
import json
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count, repeat
from pathlib import Path
from typing import Any

import pyxel
import pyxel.cli

ARROWS = (pyxel.KEY_UP, pyxel.KEY_LEFT, pyxel.KEY_DOWN, pyxel.KEY_RIGHT)
MEGABALL_PLAYING = 1  # its stage's state
real_init, real_play = pyxel.init, pyxel.play
began_at: dict[int, float] = {}  # by channel: the frame in which its first sound began


def init(width: int, height: int, **options: Any) -> None:
    options.update(headless=True, fps=100_000)
    real_init(width, height, **options)
    os.chdir(Path(sys._getframe(1).f_code.co_filename).parent)  # as Pyxel does for its caller


def play(channel: int, sounds: Any, sec: float = 0, loop: bool = False) -> None:
    began_at[channel] = pyxel.frame_count - 60 * sec
    real_play(channel, sounds, sec=sec, loop=loop)


def play_pos(channel: int) -> tuple[int, float]:
    """Frames go by far faster than sound here. This lets a tune keep up, and seek as in play."""
    return 0, (pyxel.frame_count - began_at[channel]) / 60


def app_behind(update: Callable[[], None]) -> Any:
    if module := sys.modules.get("pyxman.app"):  # whose `update` is wrapped
        return next(each for each in gc.get_referrers(module.App) if type(each) is module.App)
    return getattr(update, "__self__", None)


def megaball_stage(app: Any) -> Any:
    """Megaball's stage object; None for any other cart."""
    return getattr(getattr(app, "game", None), "stage", None)


def kind_of_frame(app: Any) -> str:
    """One of bench.py's kinds, or "" for a menu or an intermission."""
    if not hasattr(app, "scene"):
        stage = megaball_stage(app)
        return "moving" if not stage or stage.state == MEGABALL_PLAYING else ""
    if type(app.scene).__name__ != "Play":
        return ""
    game = app.scene.run.game
    if game.phase != "play":
        return "still"
    train = getattr(game.goal, "train", None)
    return "full" if train and train.full and app.scene.rival else "moving"


def script(app: Any) -> Iterator[set[int]]:
    if sys.argv[1] == "cart":
        for frame in count():
            if kind_of_frame(app):
                yield {ARROWS[frame // 45 * 7 % 11 % 4]}
            else:  # get past its menus
                yield {pyxel.KEY_RETURN} if frame % 20 == 10 else set()
    for held in json.loads(Path(sys.argv[1]).read_text()):
        while not kind_of_frame(app):
            yield {pyxel.KEY_RETURN} if pyxel.frame_count % 40 == 0 else set()
        yield {key for bit, key in enumerate(ARROWS) if held >> bit & 1}
    yield from repeat(set())


def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
    app = app_behind(update)
    keys, down = script(app), set[int]()
    for line in sys.stdin:
        frames: list[tuple[float, str]] = []
        for _ in range(int(line)):
            before, down = down, next(keys)
            for key in before ^ down:
                pyxel.set_btn(key, key in down)
            began = time.thread_time_ns()
            update()
            draw()
            frames.append(((time.thread_time_ns() - began) / 1000, kind_of_frame(app)))
            pyxel.flip()
        print(json.dumps(frames), flush=True)


if __name__ == "__main__":
    vars(pyxel).update(init=init, run=run)
    if sys.argv[1] == "cart":
        random.seed(0)  # so that Megaball plays the same game each time
        vars(pyxel).update(playm=lambda *_, **__: None)  # which can deadlock in Pyxel 2.9.9
        pyxel.cli.play_pyxel_app(sys.argv[2])
    else:
        from pyxman.cli import main

        vars(pyxel).update(play=play, play_pos=play_pos)
        main(sys.argv[2:])
