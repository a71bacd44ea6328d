"""A copy of the checkout, for tests that change its files."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

from playing import ROOT

PACK = """
import sys
from pyxman.making.build import Path, build_cart, check_every_game
check_every_game()
build_cart(Path(sys.argv[1]))
"""


def pip_install(folder, *what):
    command = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", folder, *what]
    subprocess.run(command, check=True, capture_output=True)


class Copy:
    def __init__(self, root):
        self.root = root
        for name in ("pyxman", "resources", "tools"):
            shutil.copytree(ROOT / name, root / name)
        for name in ("game.py", "LICENSE", "tests/touring.py", "tests/first_game.py"):
            shutil.copy(ROOT / name, root)

    def edit(self, file, old, new):
        path = self.root / "resources" / file
        text, count = re.subn(old, new, path.read_text(encoding="utf-8"), count=1, flags=re.S)
        assert count, old
        path.write_text(text, encoding="utf-8")

    def change(self, heading, lines):
        """Each line takes the place of the first with its key after the heading."""
        for line in lines.splitlines():
            key = line.split()[0]
            self.edit("cart.toml", rf"({re.escape(heading)}.*?\n){key} = [^\n]*", rf"\g<1>{line}")

    def keep_only(self, game):
        path = self.root / "resources" / "cart.toml"
        top, *tables = re.split(r"^(?=\[[a-z])", path.read_text(encoding="utf-8"), flags=re.M)
        kept = [t for t in tables if t.startswith(("[cast", f"[games.{game}]", f"[games.{game}."))]
        path.write_text(re.sub(r"\nworlds = .*", "", top + "".join(kept)), encoding="utf-8")

    def build_and_unpack(self, name="pyxman"):
        """From here on, the cart's own files are played, in place of the build's slow trial."""
        (self.root / "carts").mkdir(exist_ok=True)
        self.output("-c", PACK, f"carts/{name}.pyxapp")
        self.unpack(name)

    def unpack(self, name):
        with zipfile.ZipFile(self.root / "carts" / f"{name}.pyxapp") as cart:
            cart.extractall(self.root / "unpacked")
        for folder in ("pyxman", "resources"):
            shutil.rmtree(self.root / folder)
            (self.root / "unpacked" / name / folder).rename(self.root / folder)
        (self.root / "pyxman/making").mkdir()
        shutil.copy(ROOT / "pyxman/making/rig.py", self.root / "pyxman/making")  # to drive it

    def features(self):
        return {path.parent.name for path in self.root.glob("pyxman/features/*/__init__.py")}

    def first_game(self, *labels):
        return json.loads(self.output("first_game.py", *labels))

    def python(self, *args):
        env = os.environ | {
            "PYTHONPATH": os.pathsep.join([".", "tools", str(ROOT / "tests")]),
            "HOME": str(self.root),
        }
        env["SDL_AUDIODRIVER"] = "dummy"
        command = [sys.executable, *args]
        return subprocess.run(command, cwd=self.root, env=env, capture_output=True, text=True)

    def output(self, *args):
        done = self.python(*args)
        assert done.returncode == 0, done.stderr
        return done.stdout
