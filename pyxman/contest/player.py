"""One bot playing one game, a tick at a time."""

import random
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from traceback import walk_tb
from types import FrameType, ModuleType
from typing import Any

from ..bots import Origin
from ..cart_files import CartError
from ..encoding import as_text
from ..foresight.bot import Bot
from ..games.run import Run
from ..games.setup import Setup
from ..rng import Rng
from ..rules.api import Game
from ..rules.events import Kind, kinds
from ..rules.snapshots import Event

OWN_BOT = "pyxman"  # in place of a file's name


class BotError(Exception):
    """A bot's mistake, in one line that names its file."""


class Interrupted(BaseException):
    """Ctrl+C, in a watched bot's move. It passes through the bot's own `except Exception`."""


class Seat(Game):
    """The real game, as `act` is given it. It can be read, copied and chosen in, but no more."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.game, Origin(run.setup), run.keys)
        self._dice = Rng(run.setup.seed, 4)

    def step(self, keys: str = "") -> list[Event]:
        raise RuntimeError("act returns its keys; to look ahead, step a game.copy()")

    def random(self, count: int) -> int:
        """From dice of its own, as the mods' luck must be the same for every bot."""
        return self._dice.below(int(count))

    def _changed(self) -> Any:
        raise RuntimeError("act may change a game.copy(), but not the game")


class Player:
    def __init__(self, name: str, setup: Setup) -> None:
        """`name` is a file's, or OWN_BOT. This, and `move`, raise BotError."""
        self.name, self.run = name, Run(setup, rewinds=False)
        self.seat = Seat(self.run)
        self.cleared = 0  # mazes
        self._own = Bot(self.run.game) if name == OWN_BOT else None
        if not self._own:
            random.seed(setup.seed)  # so that a bot that rolls dice plays the same game again
            self._act = self._guarded(self._load)

    def think(self) -> str | int | None:
        """The keys for the next tick, or None if the bot has played it, by making a choice."""
        if self._own:
            return next(self._own)
        ticks, keys = self.run.ticks, self._guarded(lambda: self._act(self.seat))
        if self.run.ticks != ticks:
            return None
        if not isinstance(keys, str) or keys.upper().strip("LRUDA"):
            said = f"{keys!r:.40}"
            raise BotError(f'{self.name}: act must return letters from "LRUDA" or "", not {said}')
        return keys

    def play(self, keys: str | int | None) -> None:
        if isinstance(keys, str):
            self.cleared += any(event.kind == "cleared" for event in Game.step(self.seat, keys))
        elif keys is not None:
            self.cleared += Kind.CLEARED in kinds(self.run.tick(keys))

    def _load(self) -> Any:
        """As Python would run it, but its `__name__` is not "__main__"."""
        path = Path(self.name).absolute()
        sys.path.insert(0, str(path.parent))
        module = sys.modules["pyxman_bot"] = ModuleType("pyxman_bot")
        module.__file__ = str(path)
        exec(compile(as_text(path.read_bytes()), path, "exec"), vars(module))
        if not callable(act := getattr(module, "act", None)):
            raise BotError(f"{self.name}: it has no function act(game)")
        return act

    def _guarded(self, call: Callable[[], Any]) -> Any:
        try:
            return call()
        except (BotError, CartError, KeyboardInterrupt):
            raise
        except BaseException as problem:  # which takes in `sys.exit`
            where, cause = place_in(self.name, walk_tb(problem.__traceback__)), str(problem)
            if isinstance(problem, SyntaxError) and where == self.name:
                where, cause = f"{self.name}: line {problem.lineno}", problem.msg
            cause = " ".join(f"{type(problem).__name__}: {cause}".split()).rstrip(":")
            raise BotError(f"{where}: {cause}") from None


def place_in(name: str, stack: Iterable[tuple[FrameType, int]]) -> str:
    """A bot's name, with the last of its lines in a stack that has the innermost call last."""
    lines = [line for frame, line in stack if frame.f_globals.get("__name__") == "pyxman_bot"]
    return f"{name}: line {lines[-1]}" if lines else name
