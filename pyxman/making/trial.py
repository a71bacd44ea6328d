"""Proves a cart by playing it as a player would get it.

A bot plays the source, and its keys are recorded. The cart is then unpacked, and must give the same
games for those keys, in processes that can reach only Pyxel and the standard library.
trial_player.py is what runs in each process.
"""

import os
import pickle
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyxel

from ..cart_files import PACKAGE, CartError
from ..encoding import as_text
from ..games.cart import cart
from . import trial_player
from .repeatable import mod_files
from .trial_player import Recording

# A hash seed decides the order of a set of strings. A set of two has only two orders, so it takes
# several seeds to be likely to see both. They are fixed, so that a build's verdict never varies.
SOURCE_SEED, CART_SEED, MORE_SEEDS = 1, 2, range(3, 8)
START = (
    "import sys; sys.path.append(sys.argv[1]); import pyxel; sys.path.pop(); "
    "from pyxman.making.trial_player import main; main(sys.argv[2])"
)


def prove(app: Path, with_drawing: bool) -> None:
    """Raises CartError, with the likely cause, if this cart fails or differs from the source."""
    recordings = _call(PACKAGE.parent, SOURCE_SEED, trial_player.record)
    with TemporaryDirectory() as work, ThreadPoolExecutor(os.cpu_count()) as pool:
        shutil.unpack_archive(app, work, "zip")
        root = Path(work, cart().id)
        shutil.copytree(PACKAGE / "making", root / "pyxman/making")  # the player is in no cart

        job = trial_player.first_that_differs
        if odd := _call(root, CART_SEED, job, recordings, with_drawing):
            raise _why_it_differs(odd, root, CART_SEED)
        if modded := [each for each in recordings if mod_files(each.setup.game_type)]:
            answers = list(pool.map(lambda seed: _call(root, seed, job, modded, False), MORE_SEEDS))
            for seed, odd in zip(MORE_SEEDS, answers, strict=True):
                if odd:
                    raise _why_it_differs(odd, root, seed)


def _why_it_differs(recording: Recording, root: Path, seed: int) -> CartError:
    """Follow the mods line by line on both sides, to the first line whose effect differs."""
    ours = _call(PACKAGE.parent, SOURCE_SEED, trial_player.steps_of_mods, recording)
    theirs = _call(root, seed, trial_player.steps_of_mods, recording)
    suspect = every_mod = ", ".join(mod_files(recording.setup.game_type)) or "resources"
    for step, other in zip(ours, theirs, strict=False):
        if step != other:
            cause = "it may depend on the order of a set (use sorted), or on a file beside it"
            break
        suspect = step.place
    else:  # they agree when nothing is drawn, so no one line is to blame
        suspect = every_mod
        cause = "draw, draw_over or status may be changing something that the rules read"
    return CartError(
        f"{suspect}: {trial_player.name_of(recording.setup)} goes differently in the built "
        f"cart, so replays would break; {cause}"
    )


def _call(root: Path, hash_seed: int, job: Callable[..., Any], *arguments: object) -> Any:
    """Do that job in a new process, on the engine and the resources that are in `root`."""
    env = os.environ | {"PYTHONHASHSEED": str(hash_seed), "SDL_AUDIODRIVER": "dummy"}
    env |= {"PYTHONPATH": str(root), "PYTHONDONTWRITEBYTECODE": ""}  # so the cart compiles once
    flags = ["-B"] if root == PACKAGE.parent else ["-S"]  # no .pyc, or no installed packages
    with TemporaryDirectory() as work:
        question, answer = Path(work, "question"), Path(work, "answer")
        question.write_bytes(pickle.dumps((job, arguments)))
        command = [sys.executable, *flags, "-c", START, str(Path(pyxel.__file__).parents[1]), work]
        done = subprocess.run(
            command, cwd=root, env=env, stdin=subprocess.DEVNULL, capture_output=True
        )
        if not answer.exists():
            *_, last_words = ["it quit", *as_text(done.stderr).strip().splitlines()]
            raise CartError(f"the game stopped when it was tried: {last_words}")
        result = pickle.loads(answer.read_bytes())
    if isinstance(result, CartError):
        raise result
    return result
