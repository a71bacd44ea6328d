"""Checks that a game's mods give the same game every time. If not, every replay would break."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from ..cart_files import CartError
from ..games.cart import cart
from ..games.catalogue import type_of
from ..games.game_type import GameType
from ..games.mod_files import load
from ..games.run import Run
from ..games.setup import Setup
from ..rules.game import GameState
from ..rules.mod_errors import is_mod_file, mistake_at
from ..rules.mod_state import comparable

COPY_EVERY, DETOUR_TICKS = 45, 15
ADVICE = {
    "time": "reads the clock; use game.clock or game.ticks",
    "datetime": "reads the clock; use game.clock or game.ticks",
    "random": "uses Python's random; use game.random",
    "_random": "uses Python's random; use game.random",
    "secrets": "uses Python's random; use game.random",
    "uuid": "uses Python's random; use game.random",
}


def mod_files(game_type: GameType) -> list[str]:
    """Those of a game's mods, and of its ghosts' personalities."""
    return [file for file in dict.fromkeys(game_type.files()) if file.startswith("mods/")]


def check_loading() -> None:
    """Raise CartError if a mod uses the clock or `random` at the top of its file."""
    for file in {file: None for game in cart().games for file in mod_files(type_of(game))}:
        with _watching_mods():
            load.__wrapped__(Path(file).stem)


def check_repeatable(run: Run, name: str) -> None:
    """Play a run again, from copies. Raise CartError, saying why, if the games differ."""
    game_type = run.setup.game_type
    if not mod_files(game_type):
        return
    first = run.game.copy()
    with _watching_mods():
        again = _played_from_copies(run.setup, bytes(run.keys))
    if again != first:
        raise CartError(
            f"{_suspects(first, again, game_type)}: {name} goes differently when it is played "
            "again, so replays would break; keep all that changes in attributes of self, not in "
            "globals or on the class, and sort a set before you depend on its order"
        )


def _played_from_copies(setup: Setup, keys: bytes) -> GameState:
    """Now and then it goes on in a copy, and the old game wanders off as a search's would."""
    game = Run(setup, rewinds=False).game
    for tick, held in enumerate(keys):
        if tick % COPY_EVERY == 0:
            old, game = game, game.copy()
            for mod in game.mods.all if game.mods else ():
                _reverse_sets(vars(mod))
            for _ in range(DETOUR_TICKS):
                old.tick(1 << tick % 4)
        game.tick(held)
    return game


class _Reversed(set[Any]):
    """A set's order differs from machine to machine, so a mod must work in another order too."""

    def __iter__(self) -> Iterator[Any]:
        yield from reversed(list(super().__iter__()))


def _reverse_sets(state: dict[Any, Any] | list[Any]) -> None:
    shared: dict[int, _Reversed] = {}
    for key, value in list(state.items() if isinstance(state, dict) else enumerate(state)):
        if type(value) is set:
            state[key] = shared.setdefault(id(value), _Reversed(value))
        elif type(value) in (dict, list) and value is not state:
            _reverse_sets(value)


def _suspects(one: GameState, other: GameState, game_type: GameType) -> str:
    """The files of the mods whose state differs, or if none does, all of the game's."""
    files = mod_files(game_type)
    if one.mods and other.mods:
        pairs = zip(one.mods.all, other.mods.all, strict=True)
        odd = [a.__module__ for a, b in pairs if comparable(a) != comparable(b)]
        files = [f"mods/{module.partition('.')[2]}.py" for module in odd] or files
    return ", ".join(dict.fromkeys(files))


@contextmanager
def _watching_mods() -> Iterator[None]:
    """Two plays can agree by luck, so catch a mod in the act of using the clock or `random`."""
    found: list[CartError] = []

    def on_call(frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call":
            owner = getattr(function, "__self__", None)
            kind = owner if isinstance(owner, type) else type(owner)
            caller, module = frame, function.__module__ or kind.__module__
        elif event == "call" and frame.f_back:
            caller, module = frame.f_back, frame.f_globals.get("__name__")
        else:
            return
        if module in ADVICE and is_mod_file(caller.f_code.co_filename):
            cause = f"replays would break, because it {ADVICE[module]}"
            found.append(mistake_at(caller.f_code.co_filename, caller.f_lineno, cause))

    sys.setprofile(on_call)
    try:
        yield
    finally:
        sys.setprofile(None)
    if found:
        raise found[0]
