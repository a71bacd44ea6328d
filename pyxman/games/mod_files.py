"""Loads the files in resources/mods/. This is the only Python of a maker's that ever runs."""

import re
import sys
from difflib import get_close_matches
from functools import cache
from numbers import Integral
from types import ModuleType

from ..boards.board import SYMBOLS
from ..cart_files import RESOURCES, CartError, resource
from ..directions import Cell
from ..encoding import as_text
from ..rules.mod import HOOKS, Mod
from ..rules.mod_errors import guarded, mistake, mistake_at
from ..rules.targets import TARGET_RULES, TargetRule, View
from .cart import GameSpec, GhostSpec, cart
from .mod_pyxel import MOD_BUILTINS

SETTINGS = ("symbols", "unseen", "local", "icon", "hint")
HINT_LETTERS = 26


def mods_of(game: GameSpec) -> tuple[type[Mod], ...]:
    """A game's mods, in the order in which they are asked."""
    mods: list[type[Mod]] = []
    for name in dict.fromkeys(game.mods):
        if name not in mod_names():
            hint = "".join(f"; is {n} meant?" for n in get_close_matches(name, mod_names(), 1))
            raise game.table.fault("mods", f"names {name}, but there is no mods/{name}.py{hint}")
        if not (_mods_in(name) or _personalities_in(name)):
            raise CartError(f"mods/{name}.py: it has no subclass of Mod, and no @personality")
        mods += _mods_in(name)
    return tuple(mods)


def symbols_of(game: GameSpec) -> str:
    return "".join(mod.symbols for mod in mods_of(game))


def calls(game: GameSpec, method: str) -> bool:
    """Whether any of the game's mods calls a method of that name."""
    return any(f".{method}(" in as_text(resource(f"mods/{name}.py")) for name in game.mods)


def target_rule(ghost: GhostSpec) -> TargetRule:
    """A ghost's personality: one of the engine's, or else one from any file in mods/."""
    name = ghost.table.get("target", str)
    if file := file_with_target(name):
        return _guarded_rule(_personalities_in(file)[name])
    return TARGET_RULES[ghost.table.one_of("target", TARGET_RULES)]


@cache
def file_with_target(name: str) -> str | None:
    """The first that has this personality. If others have it too, only that one may be in use."""
    files = (file for file in mod_names() if _has_personality(file, name))
    first = next(files, None)
    in_use = {file for game in cart().games.values() for file in game.mods}
    if first in in_use:
        files = (file for file in sorted(in_use - {first}) if _has_personality(file, name))
    if rival := next(files, None):
        raise CartError(
            f"mods/{first}.py and mods/{rival}.py both have a personality named {name}; "
            "rename one of them, or delete it"
        )
    return first


def _has_personality(file: str, name: str) -> bool:
    """Only a file that defines that name is loaded, so that an unfinished mod spoils nothing."""
    source = as_text(resource(f"mods/{file}.py")) if file in mod_names() else ""
    defines = re.search(rf"^def {re.escape(name)}\b", source, re.M)
    return bool(defines) and name in _personalities_in(file)


@cache
def mod_names() -> list[str]:
    return sorted(path.stem for path in (RESOURCES / "mods").glob("*.py"))


@cache
def load(name: str) -> ModuleType:
    """It is compiled afresh and never cached on disk, where `pyxel watch` would see a change."""
    path, source = str(RESOURCES / "mods" / f"{name}.py"), as_text(resource(f"mods/{name}.py"))
    sys.modules.setdefault("pyxman_mods", ModuleType("pyxman_mods"))  # pickle looks for a parent
    module = sys.modules[f"pyxman_mods.{name}"] = ModuleType(f"pyxman_mods.{name}")
    vars(module).update(__file__=path, __builtins__=MOD_BUILTINS)
    try:
        code = compile(source, path, "exec")
    except (SyntaxError, ValueError) as problem:
        cause = f"{type(problem).__name__}: {getattr(problem, 'msg', problem)}"
        raise mistake_at(path, getattr(problem, "lineno", 1), cause) from None
    built_in = dict(TARGET_RULES)
    try:
        guarded(exec, code, vars(module))
    finally:  # a mod's personality is for the ghosts that name it, and replaces nobody else's
        added = {key: rule for key, rule in TARGET_RULES.items() if rule is not built_in.get(key)}
        TARGET_RULES.clear()
        TARGET_RULES.update(built_in)
    vars(module)["__personalities__"] = added
    return module


def _personalities_in(name: str) -> dict[str, TargetRule]:
    found: dict[str, TargetRule] = load(name).__personalities__
    return found


@cache
def _mods_in(name: str) -> list[type[Mod]]:
    """The file's subclasses of Mod, apart from any that are only a base for another."""
    module = load(name)
    classes = [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Mod) and value is not Mod
    ]
    # Another mod may call on this one, through `game.mod`.
    source = "\n".join(as_text(resource(f"mods/{file}.py")) for file in mod_names())
    for each in classes:
        _check(each, source)
    bases = {base for each in classes for base in each.__mro__[1:]}
    return [each for each in dict.fromkeys(classes) if each not in bases]


def _check(mod: type[Mod], source: str) -> None:
    for name, value in vars(mod).items():
        is_used = re.search(rf"\.{name}\b", source) or name.startswith("__")
        if callable(value) and name not in HOOKS and not is_used:
            guess = get_close_matches(name.removeprefix("on_"), HOOKS, 1)
            advice = f"is {guess[0]} meant?" if guess else f"those are {', '.join(HOOKS)}"
            raise mistake(value, f"nothing calls {name}, and it is not a hook; {advice}")
        guess = get_close_matches(name.lower(), SETTINGS, 1, 0.8)
        if guess and name not in (*SETTINGS, *HOOKS) and not is_used:
            raise mistake(mod, f"nothing reads {name}; is {guess[0]} meant?")
    if not isinstance(mod.symbols, str) or not re.fullmatch(r"[!-~]*", mod.symbols):
        raise mistake(mod, 'symbols must be plain characters in one string, such as "~^"')
    if taken := set(mod.symbols) & set(SYMBOLS + ',;"'):
        raise mistake(
            mod, f"symbols has {min(taken)!r}, which already has a meaning in a maze file"
        )
    if not isinstance(mod.unseen, str) or set(mod.unseen) - set(mod.symbols):
        raise mistake(mod, "unseen must be some of its symbols, in one string")
    if not isinstance(mod.hint, str) or len(mod.hint) > HINT_LETTERS:
        raise mistake(mod, f"hint must be a line of at most {HINT_LETTERS} letters")
    if mod.icon is not None and not _is_pair(mod.icon):
        raise mistake(mod, "icon must be a place in the sprite sheet, such as (0, 120)")


@cache
def _guarded_rule(rule: TargetRule) -> TargetRule:
    def target(view: View) -> Cell:
        cell = guarded(rule, view)
        if not _is_pair(cell):
            raise mistake(rule, f"a personality must return a cell such as (3, 4), not {cell!r}")
        return int(cell[0]), int(cell[1])

    return target


def _is_pair(value: object) -> bool:
    kinds = [isinstance(n, Integral) for n in value] if isinstance(value, tuple | list) else []
    return kinds == [True, True]
