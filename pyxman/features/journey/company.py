"""Who and what a journey's mazes hold: their ghosts, and the rules that their mods add."""

from ...games.cart import GameSpec
from ...games.catalogue import type_of
from ...rules.mod import Mod
from .rules import Icon


def personas_of(spec: GameSpec) -> list[int]:
    """The cast, and then the game's guests."""
    rules = type_of(spec.name).rules
    return [*rules.cast, *rules.guests]


def personas_in(spec: GameSpec, level: int) -> list[int]:
    rules = type_of(spec.name).rules
    return rules.cast_in(rules.mazes.maze(level, 0))


def mazes_by_mod(spec: GameSpec) -> dict[type[Mod], list[int]]:
    """The mazes that have each mod's symbols. The mods come in the order in which they are met."""
    rules, levels = type_of(spec.name).rules, range(1, len(spec.mazes) + 1)
    symbols = {level: set(rules.mazes.maze(level, 0).symbols.values()) for level in levels}
    found = {mod: [n for n in levels if symbols[n] & set(mod.symbols)] for mod in rules.mods}
    return {mod: found[mod] for mod in sorted(filter(found.get, found), key=found.__getitem__)}


def rule_icons(spec: GameSpec) -> dict[int, Icon]:
    """For each maze that has a rule with an icon, that of the one that was met last."""
    mods = mazes_by_mod(spec)
    return {level: mod.icon for mod, levels in mods.items() if mod.icon for level in levels}
