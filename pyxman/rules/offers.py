"""What a mod puts before the player: the options of a choice, or the things that he holds."""

from collections.abc import Iterable
from numbers import Integral
from typing import NamedTuple

Icon = tuple[int, int]  # where in the sheet a 7x7 sprite begins
Written = str | tuple[str, str] | tuple[str, str, Icon | None]  # an option, as a mod writes it
FEWEST_OPTIONS, MOST_OPTIONS = 2, 4


class Option(NamedTuple):
    name: str
    line: str = ""
    icon: Icon | None = None


class Offer(NamedTuple):
    title: str
    options: tuple[Option, ...]
    owner: int | None  # the place among the game's mods of the one to tell; None if a bot made it

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options)


def new_offer(title: str, written: Iterable[Written], owner: int | None) -> Offer:
    if not isinstance(title, str):
        raise ValueError(f"an offer begins with its title, not {title!r}")
    offer = Offer(title, read_options(written), owner)
    if not FEWEST_OPTIONS <= len(offer.options) <= MOST_OPTIONS:
        count = len(offer.options)
        raise ValueError(f"an offer has {FEWEST_OPTIONS} to {MOST_OPTIONS} options, not {count}")
    if len(set(offer.names) - {""}) < len(offer.names):
        raise ValueError(f"each option needs a name of its own, unlike {offer.names}")
    return offer


def read_options(written: Iterable[Written]) -> tuple[Option, ...]:
    if isinstance(written, str):
        raise ValueError(f"give a list of names, not the one text {written!r}")
    if isinstance(written, set | frozenset):
        raise ValueError("give a list, since a set has no order")
    if isinstance(written, dict):  # its values would be lost
        raise ValueError('give a list such as [("Name", "A line"), ...], not a dict')
    return tuple(map(_read_option, written))


def _read_option(written: object) -> Option:
    match written:
        case str(name):
            return Option(name)
        case [str(name), str(line)] | [str(name), str(line), None]:
            return Option(name, line)
        case [str(name), str(line), [Integral() as u, Integral() as v]]:
            return Option(name, line, (int(u), int(v)))
    raise ValueError(f'write each as "Name" or ("Name", "A line", (u, v)), not {written!r}')
