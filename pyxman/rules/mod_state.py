"""Copying and comparing a mod's state, whatever its author has put in it."""

import copy
from collections.abc import Iterator
from enum import Enum
from types import FunctionType, MethodType, ModuleType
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
    state: Any = object.__getstate__(owner) or {}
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
    """As `copy.deepcopy` would, but several times quicker for lists, sets and dicts."""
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
    elif kind is dict:
        seen[id(value)] = {}
        seen[id(value)].update({key: copied(item, seen) for key, item in value.items()})
    else:
        return copy.deepcopy(value, seen)
    return seen[id(value)]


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
