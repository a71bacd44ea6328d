"""The base of everything that changes during a game, so that a whole game can be copied."""

from typing import Self


class Copyable:
    """A copy has its own copy of each attribute that can be copied, and of each item of a list.

    All else, such as numbers, tuples, mazes and rules, never changes and is shared.
    """

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            if isinstance(value, list):
                value = [item.copy() if hasattr(item, "copy") else item for item in value]
            elif hasattr(value, "copy"):
                value = value.copy()
            setattr(twin, name, value)
        return twin

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)
