"""Pyxel as a mod imports it. A rule may not read from it what a replay would not know."""

import builtins
from functools import cache, partial
from inspect import currentframe
from traceback import walk_stack
from types import ModuleType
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
    def __init__(self, real: ModuleType) -> None:
        self._real = real
        for name, value in vars(real).items():  # its functions, classes and constants
            if not name.startswith("_"):
                setattr(self, name, partial(_call, name, value) if name in INSTEAD else value)

    def __getattr__(self, name: str) -> Any:
        """Pyxel's variables, such as `screen` and `frame_count`."""
        if name in INSTEAD:
            _refuse_unless_drawing(name)
        return getattr(self._real, name)


def _call(name: str, function: Any, *arguments: Any, **options: Any) -> Any:
    _refuse_unless_drawing(name)
    return function(*arguments, **options)


def _refuse_unless_drawing(name: str) -> None:
    """At the top of its file, a mod may also roll dice for things to draw, such as stars."""
    in_mod = []
    for frame, line in walk_stack(currentframe()):
        if frame.f_code.co_name in DRAWING_HOOKS:  # at once, as one may call often in each frame
            return
        if is_mod_file(frame.f_code.co_filename):
            in_mod.append((frame.f_code, line))
    if in_mod and not any(code.co_name == "<module>" for code, _ in in_mod):
        code, line = in_mod[0]
        cause = f"replays would break, because a rule reads pyxel.{name}; {INSTEAD[name]}"
        raise mistake_at(code.co_filename, line, cause)


_stand_in = cache(PyxelForMods)


def _import(name: str, *details: Any, **options: Any) -> Any:
    module = __import__(name, *details, **options)
    return _stand_in(module) if name == "pyxel" else module


MOD_BUILTINS = vars(builtins) | {"__import__": _import}
