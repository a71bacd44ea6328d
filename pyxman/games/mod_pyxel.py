"""Pyxel as a mod imports it. A rule may not read from it what a replay would not know."""

import builtins
from functools import partial
from importlib import import_module
from inspect import currentframe
from traceback import walk_stack
from typing import Any

from ..rules.mod_errors import is_mod_file, mistake_at

BUTTON = "for a button of your own, use the hook press(game), or game.keys"
INSTEAD = {
    **dict.fromkeys(("btn", "btnp", "btnr", "btnv", "input_keys", "input_text"), BUTTON),
    **dict.fromkeys(("mouse_x", "mouse_y", "mouse_wheel"), BUTTON),
    **dict.fromkeys(("rndi", "rndf"), "use game.random"),
    "frame_count": "use game.clock or game.ticks",
}
DRAWING_HOOKS = {"draw", "draw_over", "status"}


class PyxelForMods:
    def __getattr__(self, name: str) -> Any:
        real = import_module("pyxel")  # a game whose mods never draw can be played without it
        if name == "__all__":
            return [each for each in vars(real) if not each.startswith("_")]
        if name not in INSTEAD:
            return getattr(real, name)
        if callable(function := vars(real).get(name)):
            return partial(_call, name, function)
        _refuse_unless_drawing(name)
        return getattr(real, name)


def _call(name: str, function: Any, *arguments: Any, **options: Any) -> Any:
    _refuse_unless_drawing(name)
    return function(*arguments, **options)


def _refuse_unless_drawing(name: str) -> None:
    """At the top of its file, a mod may also roll dice for things to draw, such as stars."""
    stack = [(frame.f_code, line) for frame, line in walk_stack(currentframe())]
    in_mod = [(code, line) for code, line in stack if is_mod_file(code.co_filename)]
    is_loading = any(code.co_name == "<module>" for code, _ in in_mod)
    if in_mod and not is_loading and DRAWING_HOOKS.isdisjoint(code.co_name for code, _ in stack):
        code, line = in_mod[0]
        cause = f"replays would break, because a rule reads pyxel.{name}; {INSTEAD[name]}"
        raise mistake_at(code.co_filename, line, cause)


def _import(name: str, *details: Any, **options: Any) -> Any:
    return PyxelForMods() if name == "pyxel" else __import__(name, *details, **options)


MOD_BUILTINS = vars(builtins) | {"__import__": _import}
