"""A copy of the cart with the swamp of docs/mods.md in it, and the mods in swamp_mods/."""

import re
from pathlib import Path

from copying import Copy
from playing import ROOT

MAZE = """\
#############
#o...~~~...o#
#.###.#.###.#
#...........#
#.##.#-#.##.#
#....#H#....#
#.##.###.##.#
#%..$$P..$.@#
#############
"""


def fences(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)


class Swamp(Copy):
    def __init__(self, root, with_every_mod=True):
        super().__init__(root)
        page = (ROOT / "docs/mods.md").read_text(encoding="utf-8")
        names = re.findall(r"`resources/mods/(\w+)\.py`", page)
        mods = dict(zip(names, fences("mods.md", "python"), strict=True))
        del mods["raid"]  # a game of its own, which test_recipes.py plays
        for path in sorted(Path(__file__).with_name("swamp_mods").glob("*.py")):
            mods[path.stem] = path.read_text(encoding="utf-8")
        for name, source in mods.items():
            self.write(f"mods/{name}.py", source)
        self.write("boards/swamp.txt", MAZE if with_every_mod else fences("mods.md", "text")[0])
        tables = fences("mods.md", "toml")[: 2 if with_every_mod else 1]
        with (root / "resources/cart.toml").open("a", encoding="utf-8") as file:
            file.write("\n" + "\n".join(tables))
        self.edit("cart.toml", r"\[games\.twist\].*?(?=\[games\.rush\])", "")  # to be quick
        if with_every_mod:
            self.edit("cart.toml", r'mods = \["mud"\]', f"mods = {list(mods)}")

    def write(self, name, text):
        (self.root / "resources" / name).parent.mkdir(exist_ok=True)
        (self.root / "resources" / name).write_text(text, encoding="utf-8", newline="")

    def pyxman(self, *args):
        return self.python("-m", "pyxman", *args)
