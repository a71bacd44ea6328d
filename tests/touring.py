"""Visit every screen of the cart in this folder, and print all the words that were drawn."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel

from pyxman.console.controls import Button
from pyxman.console.video import text
from pyxman.games.cart import cart
from pyxman.making.rig import Rig
from pyxman.scenes.attract import Attract
from pyxman.scenes.run_scene import RunScene

words = set()


def overhear(module, name):
    draw = getattr(module, name)
    setattr(module, name, lambda *args: (words.add(args[2]), draw(*args)))


def watch(rig, frames):
    for frame in range(frames):
        rig.run(1, (Button.LEFT, Button.UP)[frame // 40 % 2] * rig.app.scene.shows_a_game)
        if frame % 20 == 0:
            rig.picture()


def explore(rig, depth):
    scene = rig.app.scene
    rig.picture()
    if isinstance(scene, RunScene):
        watch(rig, 300)
    elif depth and hasattr(scene, "menu"):
        for label in [item.label for item in scene.menu.items]:
            for saved in rig.console.runs.under_way():
                rig.console.runs.retire(saved)
            rig.app.go(scene)
            rig.point_at(label)
            rig.picture()
            if scene.menu.items[scene.menu.index].action:
                rig.press(Button.OK)
                explore(rig, depth - 1 if rig.app.scene is not scene else 0)


def tour(rig):
    title = rig.app.title
    explore(rig, 3)
    rig.app.go(Attract(title))
    for frames in (600, 200, 600):
        watch(rig, frames)
    # A cart may lack these features, so they are imported only when it has them.
    if "intermissions" in cart().features:
        from pyxman.features.intermissions.acts import ACTS, Intermission

        for level in list(ACTS)[:3]:
            rig.app.go(Intermission(title, level))
            watch(rig, 60)
    if "journey" in cart().features and "pars" in cart().main_game.table:
        from pyxman.features.journey.ending import Ending
        from pyxman.features.journey.medals import JourneyProgress

        rig.app.go(Ending(title, JourneyProgress(cart().main_game, ()), 0))
        watch(rig, 1900)


if __name__ == "__main__":
    overhear(pyxel, "text")
    overhear(text, "bold")
    overhear(text, "outlined")
    with TemporaryDirectory() as saves:
        tour(Rig(Path(saves)))
    print("\n".join(sorted(words)))
