"""Play the cart in this folder from the title to the score table, and print what was seen.

Any arguments are the menu items that lead to the game.
"""

import json
import sys

from rig import Rig

from pyxman.console.controls import Button


def labels(rig):
    return [item.label for item in rig.menu.items]


def wait_for(rig, name):
    for frame in range(20_000):
        if frame % 100 == 0:
            rig.picture()
        if type(rig.app.scene).__name__ == name:
            return
        rig.run(1, Button.UP * rig.app.scene.is_action)
    raise AssertionError(f"{name} never came")


def play(rig, path):
    offered = labels(rig)
    rig.console.set_option("lives", 1)
    rig.choose(*path or offered[:1])
    game = rig.game
    wait_for(rig, "Initials")
    rig.press(Button.OK)
    wait_for(rig, "Results")
    offered += labels(rig)
    while rig.app.scene is not rig.app.title:
        rig.press(Button.BACK)
    rig.choose("SCORES")
    wait_for(rig, "Scores")
    table = [row.score for row in rig.app.scene.sheet.records(rig.console.save)]
    rig.press(Button.BACK)
    if "MORE" in labels(rig):
        rig.choose("MORE")
        offered += labels(rig)
        if "TRIBUTES" in offered:
            rig.choose("TRIBUTES")
            offered += labels(rig)
    return {"score": game.score, "table": table, "offered": offered}


if __name__ == "__main__":
    print(json.dumps(play(Rig(None), sys.argv[1:])))
