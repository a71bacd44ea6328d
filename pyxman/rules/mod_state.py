"""Copying and comparing a mod's state, whatever its author has put in it."""

import copy
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from types import CellType, FunctionType, MethodType, ModuleType
from typing import Any, TypeVar

from ..directions import Cell
from .mod_errors import mistake

T = TypeVar("T")


class Cells(frozenset[Cell]):
    """A set that loops in reading order. A plain set's order differs from machine to machine."""

    def __iter__(self) -> Iterator[Cell]:
        return iter(sorted(super().__iter__(), key=lambda cell: cell[::-1]))


UNCHANGING = frozenset((int, bool, float, str, bytes, frozenset, Cells, range, type(None)))


def attributes(owner: object) -> dict[str, Any]:
    """Those in its `__slots__` too."""
    return _flattened(object.__getstate__(owner) or {})


def _flattened(state: Any) -> dict[str, Any]:
    return {**(state[0] or {}), **state[1]} if isinstance(state, tuple) else state


def copied_mods(mods: list[T]) -> list[T]:
    """If one of them refers to another, its copy refers to the other's copy."""
    twins = [object.__new__(type(mod)) for mod in mods]
    seen: dict[int, Any] = {id(mod): twin for mod, twin in zip(mods, twins, strict=True)}
    for mod, twin in zip(mods, twins, strict=True):
        try:
            for name, value in attributes(mod).items():
                object.__setattr__(twin, name, copied(value, seen))
        except TypeError as problem:
            raise mistake(type(mod), f"its state cannot be copied: {problem}") from None
    return twins


def copied(value: Any, seen: dict[int, Any]) -> Any:
    """Like `copy.deepcopy`, but quicker, and a lambda's copy sees the copies of its variables."""
    kind = type(value)
    if _is_unchanging(value):
        return value
    if id(value) in seen:  # two names for one list must still be for one list in the copy
        return seen[id(value)]
    if kind is set:
        seen[id(value)] = set(value)
    elif kind is list:
        seen[id(value)] = []
        seen[id(value)] += [copied(item, seen) for item in value]
    elif kind is tuple:
        seen[id(value)] = tuple([copied(item, seen) for item in value])
    elif kind is dict:
        seen[id(value)] = {}
        seen[id(value)].update({key: copied(item, seen) for key, item in value.items()})
    elif kind is MethodType:
        seen[id(value)] = MethodType(value.__func__, copied(value.__self__, seen))
    elif kind is FunctionType:
        return _copied_function(value, seen)
    elif isinstance(value, type | ModuleType):
        return value
    elif hasattr(value, "__deepcopy__"):
        return copy.deepcopy(value, seen)
    else:
        return _rebuilt(value, seen)
    return seen[id(value)]


def _copied_function(function: FunctionType, seen: dict[int, Any]) -> FunctionType:
    """One that was made inside another may hold `self`, in a cell or as a default."""
    if "<locals>" not in function.__qualname__:
        return function
    cells = function.__closure__ or ()
    twins = tuple(seen.setdefault(id(cell), CellType()) for cell in cells)
    twin = seen[id(function)] = FunctionType(function.__code__, function.__globals__, closure=twins)
    twin.__qualname__ = function.__qualname__
    twin.__defaults__ = copied(function.__defaults__, seen)
    twin.__kwdefaults__ = copied(function.__kwdefaults__, seen)
    for cell, other in zip(cells, twins, strict=True):
        with suppress(ValueError):  # its variable has no value yet
            other.cell_contents = copied(cell.cell_contents, seen)
    return twin


def _rebuilt(value: Any, seen: dict[int, Any]) -> Any:
    """Any other object says how to make it again, as it would for `pickle`."""
    parts = value.__reduce_ex__(4)
    if isinstance(parts, str):
        return value
    seen[id(parts)] = parts  # or they would be freed, and their ids given to other things
    state, items, pairs = (*parts, None, None, None)[2:5]
    twin = seen[id(value)] = parts[0](*copied(parts[1], seen))
    if state is not None and hasattr(twin, "__setstate__"):
        twin.__setstate__(copied(state, seen))
    elif state is not None:
        for name, item in _flattened(state).items():
            object.__setattr__(twin, name, copied(item, seen))
    for item in items or ():
        twin.append(copied(item, seen))
    for key, item in pairs or ():
        twin[key] = copied(item, seen)
    return twin


def comparable(value: Any, within: tuple[int, ...] = ()) -> Any:
    """Plain values that are equal for an object and its copy. `within` has its owners' ids."""
    if _is_unchanging(value) or isinstance(value, set | frozenset | Enum | type | ModuleType):
        return value
    if id(value) in within:
        return within.index(id(value))
    within = (*within, id(value))
    if isinstance(value, dict):
        return {key: comparable(item, within) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [comparable(item, within) for item in value]
    if isinstance(value, FunctionType | MethodType):
        return value.__code__
    # Any other object says what it holds in the way that it would for `copy`.
    parts = value.__reduce_ex__(4)
    if isinstance(parts, str):
        return parts
    items = [list(each or ()) for each in parts[3:5]]
    return comparable([*parts[1:3], *items], within)


def _is_unchanging(value: Any) -> bool:
    kind = type(value)
    return kind in UNCHANGING or (kind is tuple and UNCHANGING.issuperset(map(type, value)))
