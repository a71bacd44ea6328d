"""Reading cart.toml so that any mistake in it gets one line that names the key."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar

from ..cart_files import CartError
from ..encoding import plain

T = TypeVar("T")
REQUIRED: Any = object()
LIKENESS = 0.75  # two words that are this much alike were meant to be the same
WORDS = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "a list"}


def is_misspelling(word: str, known: Iterable[str]) -> bool:
    return bool(get_close_matches(word, known, 1, LIKENESS))


class Table:
    def __init__(
        self, data: dict[str, Any], path: str = "", drawn: list[str] | None = None
    ) -> None:
        self.data, self.path = data, path
        self.asked: set[str] = set()
        self.drawn = [] if drawn is None else drawn  # the whole file's text for the screen

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def fault(self, key: str, problem: str) -> CartError:
        return CartError(f"cart.toml: {self.path}{key} {problem}")

    def get(self, key: str, kind: type[T], default: T = REQUIRED) -> T:
        self.asked.add(key)
        if key not in self.data and default is REQUIRED:
            slips = get_close_matches(key, self.data.keys() - self.asked, 1, LIKENESS)
            raise self.fault(
                key, f"is missing; is {slips[0]} meant for it?" if slips else "is missing"
            )
        value: T = self.data.get(key, default)
        if type(value) is not kind:
            raise self.fault(key, f"must be {WORDS.get(kind, 'a table')}")
        return value

    def words(self, key: str, most: int, default: str = REQUIRED) -> str:
        """Text for the screen, which has room for so many letters, and no accents."""
        return self.fitted(key, self.get(key, str, default), most, needed=default is REQUIRED)

    def fitted(self, key: str, words: str, most: int, needed: bool = True) -> str:
        if odd := re.search(r"[\0-\x1f]", words):
            raise self.fault(key, f"has {odd[0]!r}, but must be one plain line")
        self.drawn.append(words)
        words = plain(words)
        if len(words) > most or (needed and not words.strip()):
            raise self.fault(key, f"must be from 1 to {most} letters, not {len(words.strip())}")
        return words

    def files(self, key: str) -> tuple[str, ...]:
        return tuple(self.file(key, name) for name in self.names(key))

    def file(self, key: str, name: str) -> str:
        if not re.fullmatch(r"[^/\\\0-\x1f]+", name):
            raise self.fault(key, f"needs a file's name, with no folder, not {name!r}")
        return name

    def number(self, key: str, least: int, most: int, default: int = REQUIRED) -> int:
        value = self.get(key, int, default)
        if not least <= value <= most:
            raise self.fault(key, f"must be from {least} to {most}, not {value}")
        return value

    def numbers(self, key: str, least: int, most: int) -> tuple[int, ...]:
        """A list of numbers, which may be left out."""
        values = self.get(key, list, [])
        if not all(type(value) is int and least <= value <= most for value in values):
            raise self.fault(key, f"must be a list of whole numbers from {least} to {most}")
        return tuple(values)

    def one_of(self, key: str, choices: Collection[str], default: str = REQUIRED) -> str:
        return self._chosen(key, self.get(key, str, default), choices)

    def names(self, key: str, choices: Collection[str] | None = None) -> tuple[str, ...]:
        """A list of words, which may be left out."""
        words = self.get(key, list, [])
        if not all(isinstance(word, str) for word in words):
            raise self.fault(key, "must be a list of text in quotes")
        return tuple(
            word if choices is None else self._chosen(key, word, choices) for word in words
        )

    def pair(self, key: str) -> tuple[int, int]:
        return self._paired(key, self.get(key, list))

    def pairs(self, key: str) -> tuple[tuple[int, int], ...]:
        return tuple(self._paired(key, item) for item in self.get(key, list, []))

    def table(self, key: str) -> "Table":
        return Table(self.get(key, dict, {}), f"{self.path}{key}.", self.drawn)

    def tables(self, key: str) -> Iterator[tuple[str, "Table"]]:
        """Each table under this key, with its name. Any key left unread in one is then refused."""
        group = self.table(key)
        for name in group.data:
            table = group.table(name)
            yield name, table
            table.refuse_others()

    def refuse_others(self) -> None:
        """A key that nobody has asked for is probably misspelt."""
        for complaint in self.unknown_keys():
            raise complaint

    def unknown_keys(self, also_known: Iterable[str] = ()) -> list[CartError]:
        """A complaint for each key that nobody has asked for. A clear misspelling is raised."""
        self.asked.update(also_known)
        known, complaints = ", ".join(sorted(self.asked)), []
        for key in sorted(self.data.keys() - self.asked):
            complaints.append(
                self.fault(key, f"is not a key here; delete it, or use one of {known}")
            )
            if is_misspelling(key, self.asked):
                raise complaints[-1]
        return complaints

    def has_unknown_table(self) -> bool:
        return any(isinstance(self.data[key], dict) for key in self.data.keys() - self.asked)

    def _chosen(self, key: str, word: str, choices: Collection[str]) -> str:
        if word not in choices:
            raise self.fault(key, f"must be one of {', '.join(choices)}, not {word!r}")
        return word

    def _paired(self, key: str, item: object) -> tuple[int, int]:
        if not isinstance(item, list) or [type(number) for number in item] != [int, int]:
            raise self.fault(key, "needs two whole numbers, as in [3, 4]")
        return item[0], item[1]
