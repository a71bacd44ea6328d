# title: Pyxman
# author: The Pyxman developers
# desc: A maze chase in 16 colours, with the four real ghost personalities
# license: MIT
# version: 1.0.0

from pyxman.main import run

if __name__ == "__main__":
    run()
