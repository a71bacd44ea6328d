# title: Pyxman
# author: The Pyxman developers
# desc: A pocket maze chase
# license: MIT
# version: 1.1.0
# In a built cart, the title, author and description are those in resources/cart.toml.

from pyxman.main import run

if __name__ == "__main__":
    run()
