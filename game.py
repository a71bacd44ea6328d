# title: Pyxman
# author: The Pyxman developers
# desc: A pocket maze chase
# license: MIT
# version: 1.3.0
# `pyxman build` takes the title, author and description from resources/cart.toml instead.

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # Use the engine beside this file: an older Pyxel would prefer one that is installed.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    # Under `pyxel watch`, a new .pyc would count as a change, and restart the game.
    sys.dont_write_bytecode |= "PYXEL_WATCH_STATE_FILE" in os.environ

    from pyxman.main import run

    run()
