"""Seeded random numbers that are the same on every platform and version of Python."""

from collections.abc import Sequence
from typing import TypeVar

from .copyable import Copyable

T = TypeVar("T")
MASK = (1 << 64) - 1


class Rng(Copyable):
    """Steele, Lea and Flood's SplitMix64, whose whole state is one integer."""

    def __init__(self, *seeds: int) -> None:
        self.state = 0
        for seed in seeds:
            self.state = self.below(MASK) ^ seed & MASK

    def below(self, limit: int) -> int:
        z = self.state = self.state + 0x9E3779B97F4A7C15 & MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
        return (z ^ z >> 31) % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.below(MASK))
