"""A game's mods: making them, copying them, and calling their hooks so that a mistake is kind."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from traceback import extract_tb
from typing import Any

from ..cart_files import RESOURCES, CartError
from .api import Game
from .mod import HOOKS, Mod
from .mod_state import attributes, comparable, copied


class ModSet:
    def __init__(self, mods: list[Mod], symbols: str = "") -> None:
        self.mods, self.symbols = mods, symbols  # those that are in the maze
        # For each hook, the mods' own methods for it. A mod is never asked what it ignores.
        places = _places_by_hook(tuple(map(type, mods)), symbols)
        self.hooks = {hook: [getattr(mods[n], hook) for n in ns] for hook, ns in places.items()}

    @classmethod
    def of(cls, classes: tuple[type[Mod], ...]) -> "ModSet":
        return cls([guarded(each) for each in classes])

    def copy(self) -> "ModSet":
        twins = [object.__new__(type(mod)) for mod in self.mods]
        seen: dict[int, Any] = {id(mod): twin for mod, twin in zip(self.mods, twins, strict=True)}
        for mod, twin in zip(self.mods, twins, strict=True):
            try:
                for name, value in attributes(mod).items():
                    object.__setattr__(twin, name, copied(value, seen))
            except TypeError as problem:
                raise mistake(type(mod), f"its state cannot be copied: {problem}") from None
        return ModSet(twins, self.symbols)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ModSet) and comparable(self.mods) == comparable(other.mods)

    def tell(self, hook: str, game: Game, *details: Any) -> None:
        for method in self.hooks[hook]:
            guarded(method, game, *details)

    def ask(self, hook: str, game: Game, *details: Any) -> list[Any]:
        """Each mod's answer, from a hook that may not change the game."""
        before, game._may_change = game._may_change, False
        try:
            return [guarded(method, game, *details) for method in self.hooks[hook]]
        finally:
            game._may_change = before


def guarded(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a mod's code. Whatever it raises becomes a CartError with its file and line."""
    try:
        return function(*arguments)
    except CartError:
        raise
    except BaseException as problem:  # which takes in `sys.exit`, and a panic of Pyxel's
        if isinstance(problem, KeyboardInterrupt):
            raise
        cause = f"{type(problem).__name__}: {problem}"
        for frame in reversed(extract_tb(problem.__traceback__)):
            if is_mod_file(frame.filename):
                raise mistake_at(frame.filename, frame.lineno, cause) from problem
        raise mistake(function, cause) from problem


def is_mod_file(path: str) -> bool:
    return Path(path).parent == RESOURCES / "mods"


def mistake(owner: Any, cause: str) -> CartError:
    """A mistake in a function of a mod's, or in a class, which is blamed on its first method."""
    for function in (*vars(owner).values(), owner) if isinstance(owner, type) else (owner,):
        if code := getattr(function, "__code__", None):
            return mistake_at(code.co_filename, code.co_firstlineno, cause)
    return CartError(f"mods/{owner.__module__.rpartition('.')[2]}.py: {cause}")


def mistake_at(path: str, line: int | None, cause: str) -> CartError:
    return CartError(f"mods/{Path(path).name}: line {line}: {cause}")


@cache
def _places_by_hook(classes: tuple[type[Mod], ...], symbols: str) -> dict[str, list[int]]:
    awake = [n for n, mod in enumerate(classes) if not mod.local or {*mod.symbols} & {*symbols}]
    return {
        hook: [n for n in awake if getattr(classes[n], hook) is not getattr(Mod, hook)]
        for hook in HOOKS
    }
