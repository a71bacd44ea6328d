"""Play the cart in this folder from the title to the score table, and print what was seen.

Any arguments are the menu items that lead to the game.
"""

import json
import sys
import time

from pyxman.console.controls import Button
from pyxman.making.rig import Rig

WAYS = (Button.LEFT, Button.UP, Button.RIGHT, Button.DOWN)


def labels(rig):
    return [item.label for item in rig.menu.items]


def scene(rig):
    return type(rig.app.scene).__name__


def steer_to_the_end(rig):
    """Some ghosts never find him, so a game that goes on too long is ended from the pause."""
    for way in WAYS * 10:
        if scene(rig) == "Play":
            rig.run(40, way)
            rig.picture()
    if scene(rig) == "Play":
        rig.press(Button.PAUSE)
        rig.choose("END GAME", "END IT")


def wait_for(rig, name):
    rig.run(100)
    assert scene(rig) == name, scene(rig)
    rig.picture()


def play(rig, path):
    offered = labels(rig)
    rig.console.set_option("lives", 1)
    time.time_ns = lambda: 0  # a new game takes its seed from the clock
    rig.choose(*path or offered[:1])
    game = rig.game
    steer_to_the_end(rig)
    wait_for(rig, "Initials")
    rig.press(Button.OK)
    wait_for(rig, "Results")
    offered += labels(rig)
    while rig.app.scene is not rig.app.title:
        rig.press(Button.BACK)
    rig.choose("SCORES")
    wait_for(rig, "Scores")
    table = [row.score for row in rig.app.scene.table.rows(rig.console.save)]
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
