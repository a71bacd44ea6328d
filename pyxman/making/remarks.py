"""What the build says of a cart that works, but perhaps not as its maker meant."""

from collections.abc import Iterator
from itertools import combinations

import pyxel

from ..encoding import plain
from ..feature_table import load_hooks
from ..games.cart import GameSpec, cart
from ..games.catalogue import flexible_games, type_of
from .runtime_cache import PYXEL_VERSION


def remarks_on_cart() -> list[str]:
    remarks = [*_lost_letters()]
    for game in flexible_games():
        remarks += [*_missing_ghosts(game), *_shared_symbols(game)]
    return remarks


def remarks_on_publishing() -> list[str]:
    lines = [line for hooks in load_hooks("rules", cart().features) for line in hooks.reminders()]
    if pyxel.VERSION != PYXEL_VERSION:
        lines.append(
            f"The page will play on Pyxel {PYXEL_VERSION}, the pinned version, and not on your "
            f"{pyxel.VERSION}. To put another in the ZIP, use --runtime DIR."
        )
    return lines


def _lost_letters() -> Iterator[str]:
    spec = cart()
    credits = (line for credit in spec.credits for words in credit for line in words.splitlines())
    drawn = [*spec.table.drawn, *credits]
    for words in (spec.title, spec.author, spec.description, *drawn):
        if "\ufffd" in words:
            yield f"cart.toml: {plain(words)!r} has lost a letter; save the file as UTF-8"
            return
    for words in dict.fromkeys(drawn if spec.has_logo else [spec.title, *drawn]):
        if plain(words).count("?") > words.count("?"):
            yield f"cart.toml: the game has only A to Z, so it shows {plain(words)!r}"


def _missing_ghosts(game: GameSpec) -> Iterator[str]:
    rules = type_of(game.name).rules
    mazes = [rules.mazes.maze(level, 0) for level in range(1, len(game.mazes) + 1)]
    playing = {persona for maze in mazes for persona in rules.cast_in(maze)}
    for persona, ghost in enumerate(cart().cast):
        if mazes and persona not in playing:
            yield (
                f"cart.toml: cast.{ghost.key} never appears in {game.name}, whose mazes mark too "
                "few enemy starts; mark more, or mark none and the whole cast begins in the house"
            )


def _shared_symbols(game: GameSpec) -> Iterator[str]:
    for one, other in combinations(type_of(game.name).rules.mods, 2):
        if shared := set(one.symbols) & set(other.symbols):
            yield (
                f"{_name(one)} and {_name(other)} both claim the symbol {min(shared)!r}, so in "
                f"{game.name} both act on it; if that is not meant, give one another symbol"
            )


def _name(mod: type) -> str:
    return f"{mod.__name__} in mods/{mod.__module__.partition('.')[2]}.py"
