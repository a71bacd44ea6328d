"""Play, test or build Pyxman on a machine that has only Python.

    python run.py [ARGUMENTS]        play; any arguments are the `pyxman` command's
    python run.py test [ARGUMENTS]   run the tests; any arguments are pytest's
    python run.py build              build the cart, the web page and the itch.io upload

What each needs is installed into .venv, the first time and whenever pyproject.toml changes.
It is installed again if the checkout has moved, or the Python that made .venv has gone.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
IS_THIS_CHECKOUT = (
    "import os, sys, pyxman; sys.exit(not os.path.samefile(pyxman.__path__[0], sys.argv[1]))"
)


def works(*args: str) -> bool:
    """Whether the environment's Python runs, and succeeds with these arguments."""
    try:
        return subprocess.run([PYTHON, "-I", *args], capture_output=True).returncode == 0
    except OSError:
        return False


def prepare(extra: str) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed{extra}"
    current = stamp.exists() and stamp.read_bytes() == project
    if current and works("-c", IS_THIS_CHECKOUT, str(ROOT / "pyxman")):
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    if not works("-c", "import pip, sys; sys.exit(sys.prefix == sys.base_prefix)"):
        try:
            if VENV.is_symlink():  # what it leads to is not ours to clear
                VENV.unlink()
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, ValueError, subprocess.CalledProcessError) as problem:
            sys.exit(f"Cannot make {VENV}: {problem}")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extra}"]
    if subprocess.call([PYTHON, *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip says why above.")
    stamp.write_bytes(project)


def main(args: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Pyxman needs Python 3.11 or later.")
    chores = {"test": ["-m", "pytest", "-n", "auto"], "build": ["-m", "pyxman", "build"]}
    if args and args[0] in chores:
        prepare("[dev]" if args[0] == "test" else "[build]")
        return subprocess.call([PYTHON, *chores[args[0]], *args[1:]], cwd=ROOT)
    prepare("")
    return subprocess.call([PYTHON, "-m", "pyxman", *args])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
