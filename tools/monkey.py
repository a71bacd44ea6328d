"""Press random keys, and tap and drag at random, through every scene of the real cart.

    python tools/monkey.py [FRAMES]

It fails on an exception, on a screen that cannot be left, and on growth in memory.
"""

import gc
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import pyxel
from soak import random_keys

from pyxman.boards.generate import generate
from pyxman.console.controls import Button, Device, Sample
from pyxman.features.intermissions.acts import Intermission
from pyxman.features.journey.curtain_call import CurtainCall
from pyxman.features.journey.ending import Ending
from pyxman.features.journey.map import Map
from pyxman.features.mazes.editor import Editor
from pyxman.features.mazes.import_page import Import
from pyxman.features.mazes.shelf_page import NEW, Mazes
from pyxman.features.practice.coach import Coach
from pyxman.features.practice.practice import practise
from pyxman.features.sharing.challenge import Challenge
from pyxman.games.cart import cart
from pyxman.games.catalogue import type_of
from pyxman.games.codes import run_code
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.rig import Rig
from pyxman.rng import Rng
from pyxman.scenes.choice import Choice
from pyxman.scenes.dropped import open_dropped
from pyxman.scenes.initials import Initials
from pyxman.scenes.launch import launch
from pyxman.scenes.loading import Loading
from pyxman.scenes.play import Play
from pyxman.scenes.results import SIGN_FRAMES, Results
from pyxman.scenes.title import IDLE_TICKS, Title
from pyxman.scenes.watch import Watch
from pyxman.ui.menu import Dialog, Page
from pyxman.ui.scene import Scene

BUTTONS = [Button.UP, Button.DOWN, Button.DOWN, Button.LEFT, Button.RIGHT] * 4
BUTTONS += [Button.OK, Button.OK | Button.STEP] * 3
BUTTONS += [Button.BACK | Button.PAUSE, Button.BACK | Button.VISION, Button.BACK]
BUTTONS += [Button.MUTE, Button.REWIND, Button.SLOW, Button.VISION, Button.UNDO, Button.REDO]
EXITS = ("TITLE", "LEAVE", "DONE", "LESSONS", "MAP")
SAME_KEYS = 1500  # frames between two checks that the title can be reached
MOST_GROWTH = 2000  # Python objects, from the middle of the run to its end


def random_input(rng: Rng) -> Iterator[Sample]:
    x = y = 0
    while True:
        kind = rng.below(200)
        if kind < 140:
            buttons = rng.choice(BUTTONS) | (rng.below(4096) if kind < 3 else 0)
            letter, device = rng.choice("ABZ19") if kind % 12 == 0 else "", rng.choice(list(Device))
            yield Sample(buttons, x, y, letter=letter, device=device)
            yield from [Sample(buttons, x, y)] * rng.choice((0, 0, 3, 30))
        elif kind < 199:
            x, y = rng.below(148) - 10, rng.choice((3, 123, *[rng.below(148) - 10] * 4))
            yield Sample(0, x, y, touching=True)
            for _ in range(rng.choice((0, 0, 8))):
                x, y = x + rng.below(15) - 7, y + rng.below(15) - 7
                yield Sample(0, x, y, touching=True)
        else:  # hands off, for long enough to lose a game or to start the attract loop
            yield from [Sample(0, x, y)] * rng.choice((300, IDLE_TICKS + rng.below(2500)))
        yield Sample(0, x, y)


def go_to_title(rig: Rig) -> None:
    """The way that a player would: Esc, or a menu's own way out."""
    rig.run(1)
    for _ in range(30):
        scene = rig.app.scene
        if isinstance(scene, Title):
            return
        if isinstance(scene, Results):
            rig.run(SIGN_FRAMES)
        labels = (
            [item.label for item in rig.menu.items] if isinstance(rig.app.scene, Dialog) else []
        )
        if way_out := [label for label in labels if label in EXITS]:
            rig.choose(way_out[0])
        elif isinstance(rig.app.scene, Dialog) and "RESUME" in labels:
            rig.choose(labels[-1])
        else:
            rig.press(Button.BACK | Button.PAUSE)
    raise AssertionError(f"cannot leave {type(rig.app.scene).__name__}")


def lead_far(rig: Rig, rng: Rng, goal: type[Scene], folder: Path) -> None:
    """From the title to a scene that random input hardly ever reaches."""
    seed = rng.below(1000)
    if goal is Editor:
        rig.choose("MAZES")
        while isinstance(rig.app.scene, Mazes) and rig.app.scene.grid.index != NEW:
            rig.press(Button.UP)
        rig.press(Button.OK)
        rig.choose("GENERATED")
    elif goal in (Challenge, Watch, Import):
        (folder / "dropped.txt").write_text(something_to_drop(rng, goal))
        rig.app.go(open_dropped(rig.app.scene, [str(folder / "dropped.txt")]))
        while isinstance(rig.app.scene, Loading):
            rig.run(1)
        if goal is Watch:
            rig.choose("WATCH")
    elif goal in (Play, Results):  # a race with a long train; Play leaves the monkey to steer it
        rig.start("rush", seed=seed)
        rig.let_bot_play(1800)
    elif goal is CurtainCall:
        rig.start("twist", level=13, seed=seed)
        rig.let_bot_play(10_000, until=lambda game: game.level.number > 13)
    elif goal is Map:  # which leaves the monkey in one of Twist's mazes, or on its map
        rig.console.save.earn([f"pocket/{world}/cleared" for world in (1, 2, 3)])
        rig.app.go(Map(rig.app.title, cart().games["twist"]))
        rig.app.go(launch(rig.app.scene, "twist", level=1 + seed % 13))
        return
    elif goal is Choice:  # which leaves the monkey deep in Haunt, with charms to pick
        rig.start("haunt", level=1 + seed % 9, seed=seed)
    elif goal is Coach:
        rig.app.go(practise(rig.app.title, level=2, seed=seed))
    elif goal is Initials:
        rig.start(seed=seed, lives=1)
    else:
        level = 6 if goal is Ending else 2
        rig.start(level=level, seed=seed)
        rig.let_bot_play(10_000, until=lambda game: game.level.number > level)
    while not isinstance(rig.app.scene, goal | Results):
        rig.run(1, Button.LEFT)
    if isinstance(rig.app.scene, Results) and "SIGN" in [i.label for i in rig.menu.items]:
        rig.run(SIGN_FRAMES + 1)
        if isinstance(rig.app.scene, Results):
            rig.choose("SIGN")


def something_to_drop(rng: Rng, goal: type[Scene]) -> str:
    if goal is Import:
        return "11111\n12221\n12121\n12221\n11111"
    game = rng.choice(list(cart().games))
    board = (
        generate(rng.below(9), 15, 15) if type_of(game).allows("board") and rng.below(2) else None
    )
    run = Run(Setup.of(game, board=board), islice(random_keys(rng), rng.below(2000)))
    return run_code(Replay.of(run))


def monkey(frames: int, seed: int = 0) -> tuple[Counter[str], int]:
    """Returns the frames spent in each kind of scene, and the growth in objects."""
    visits: Counter[str] = Counter()
    goals: list[type[Scene]] = [Coach, Intermission, Initials, Results, Editor, Play, Challenge]
    far = cycle([*goals, Watch, Import, Ending, Map, CurtainCall, Choice])
    samples, rng, objects = random_input(Rng(seed)), Rng(seed, 1), []
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, HOME=home, USERPROFILE=home),  # for the editor's exports
        patch.object(pyxel, "quit", lambda: None),
    ):
        rig = Rig(Path(home))
        for frame in range(1, frames + 1):
            rig.app.step(next(samples))
            rig.app.draw()
            scene = rig.app.scene
            visits[scene.title if type(scene) is Page else type(scene).__name__] += 1
            if frame % SAME_KEYS == 0 and frame // SAME_KEYS % 4:
                go_to_title(rig)
                if frame // SAME_KEYS % 4 != 2:
                    lead_far(rig, rng, next(far), Path(home))
            if frame in (frames // 2, frames):
                go_to_title(rig)
                del scene
                gc.collect()
                objects.append(len(gc.get_objects()))
    growth = objects[1] - objects[0]
    assert growth < MOST_GROWTH, f"{growth} more objects at the end than in the middle"
    return visits, growth


if __name__ == "__main__":
    seen, grown = monkey(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
    print(", ".join(f"{name} {frames:,}" for name, frames in seen.most_common()))
    print(f"growth over the second half: {grown} objects")
