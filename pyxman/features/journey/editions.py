"""Keeps each medal with its maze, when a maker changes the mazes of a game that is published.

An *edition* is a journey's list of mazes in one version of the cart. A mark gives a maze's number
and the edition that it was won in, and the save describes that edition too. So any later version
can work out which of its own mazes was meant. docs/saves.md has the format.
"""

import re
import zlib
from collections.abc import Collection
from functools import cache
from itertools import product
from operator import eq
from typing import NamedTuple

from ...games.cart import GameSpec, cart
from ...games.maze_sources import boards_of

ALIKE = 2 / 3  # mazes with this share of their rows in common are one maze, edited


class Fingerprint(NamedTuple):
    """Enough to know a maze again after it has been moved, renamed or edited."""

    name: str  # as in `mazes`
    rows: bytes  # a checksum of each

    def __str__(self) -> str:
        return f"{self.name}={self.rows.hex()}"


Edition = tuple[Fingerprint, ...]
Won = set[tuple[int, str]]  # each is a maze's number, and "cleared" or the name of a medal


@cache
def edition_of(spec: GameSpec) -> Edition:
    """As the journey is in this cart."""
    boards = boards_of(spec)
    return tuple(
        Fingerprint(name, bytes(zlib.crc32(row.encode()) % 256 for row in board.rows))
        for name, board in zip(spec.mazes, boards, strict=True)
    )


def marks_of(game: str, edition: Edition, won: Won) -> set[str]:
    """What to store. The plain marks are there for older versions, which share a desktop's save."""
    mazes = "/".join(map(str, edition))
    tag = f"@{zlib.crc32(mazes.encode()):08x}"
    plain = {f"{game}/{number}/{what}" for number, what in won}
    return {f"{game}{tag}/{mazes}", *plain, *(mark + tag for mark in plain)} if won else set()


def wins_in(spec: GameSpec, marks: Collection[str]) -> dict[Edition, Won]:
    """What was won in each edition. A plain mark that stands alone is from before editions."""
    editions: dict[str, Edition] = {}
    by_tag: dict[str, Won] = {}
    for mark in marks:
        if found := re.fullmatch(rf"{spec.name}/(\d{{1,4}})/(\w+)(@\w+|)", mark):
            by_tag.setdefault(found[3], set()).add((int(found[1]), found[2]))
        elif found := re.fullmatch(rf"{spec.name}(@\w+)/(.*)", mark):
            editions[found[1]] = _read_edition(found[2])
    wins = {editions[tag]: won for tag, won in by_tag.items() if tag in editions}
    if alone := by_tag.get("", set()).difference(*wins.values()):
        old = old_order_of(spec) or edition_of(spec)
        wins[old] = wins.get(old, set()) | {win for win in alone if win[0] <= len(old)}
    return wins


@cache
def new_numbers(old: Edition, new: Edition) -> dict[int, int]:
    """For each old maze that is still there. Cells outweigh names, as files may be renumbered."""
    pairs = []
    for (was, before), (now, after) in product(enumerate(old, 1), enumerate(new, 1)):
        likeness = sum(map(eq, before.rows, after.rows)) / max(len(before.rows), len(after.rows))
        evidence = (likeness == 1, likeness >= ALIKE, before.name == after.name)
        if any(evidence):
            pairs.append(((*evidence, likeness), was, now))
    places: dict[int, int] = {}
    for _, was, now in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if was not in places and now not in places.values():
            places[was] = now
    return places


def old_order_of(spec: GameSpec) -> Edition:
    """Its mazes as they were on Pyxman 1.2, whose saves give only their numbers."""
    table = cart().table.table("old_order")
    table.unknown_keys(cart().games)  # raises for a misspelt game, but not for a deleted one
    mazes = table.names(spec.name)
    edition = _read_edition("/".join(mazes))
    if len(edition) != len(mazes):
        raise table.fault(spec.name, "must stay as `pyxman update` wrote it")
    return edition


def _read_edition(text: str) -> Edition:
    mazes = re.findall(r"([^/]+)=((?:[0-9a-f]{2})*)(?:/|$)", text)
    return tuple(Fingerprint(name, bytes.fromhex(rows)) for name, rows in mazes)
