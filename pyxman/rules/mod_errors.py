"""Turns a mistake in a mod's code into one line, with its file, its line number and its cause."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from traceback import extract_tb
from typing import Any, NoReturn

from ..cart_files import RESOURCES, CartError


def guarded(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a mod's code. Whatever it raises becomes a CartError with its file and line."""
    try:
        return function(*arguments)
    except BaseException as problem:  # which takes in `sys.exit`, and a panic of Pyxel's
        blame(function, problem)


def blame(function: Callable[..., Any], problem: BaseException) -> NoReturn:
    if isinstance(problem, CartError | KeyboardInterrupt):
        raise problem
    cause = f"{type(problem).__name__}: {problem}"
    for frame in reversed(extract_tb(problem.__traceback__)):
        if is_mod_file(frame.filename):
            raise mistake_at(frame.filename, frame.lineno, cause) from problem
    raise mistake(function, cause) from problem


@cache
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
