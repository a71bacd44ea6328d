# license: MIT
# version: 1.1.0
# The build adds the title, author and description from resources/cart.toml.

from pyxman.main import run

if __name__ == "__main__":
    run()
