"""A game's state as bytes, for another process that has the same cart.

The rules are left out, as that process can read them itself. What `pickle` cannot do alone is a
lambda or a module in a mod's state.
"""

import io
import marshal
import pickle
from importlib import import_module
from types import CellType, FunctionType, ModuleType
from typing import Any

from .rules.game import GameState
from .rules.mod import Mod
from .rules.mod_set import ModSet
from .rules.ruleset import Ruleset


def pack(game: GameState) -> bytes:
    bare = game.copy()
    bare.life.mods = None
    _Packer(file := io.BytesIO()).dump((bare, game.mods and game.mods.all))
    return file.getvalue()


def unpack(packed: bytes, rules: Ruleset) -> GameState:
    class Unpacker(pickle.Unpickler):
        def persistent_load(self, _: object) -> Ruleset:
            return rules

    loaded: tuple[GameState, list[Mod] | None] = Unpacker(io.BytesIO(packed)).load()
    game, mods = loaded
    game.life.mods = ModSet(game, mods) if mods else None
    return game


class _Packer(pickle.Pickler):
    def persistent_id(self, value: object) -> str | None:
        return "rules" if type(value) is Ruleset else None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType):
            return import_module, (value.__name__,)
        if isinstance(value, CellType):  # it is filled afterwards, as it may lead back to itself
            return _cell, (), (None, {"cell_contents": value.cell_contents})
        if isinstance(value, FunctionType) and "<" in value.__qualname__:
            parts = marshal.dumps(value.__code__), value.__globals__["__name__"], value.__closure__
            defaults = {"__defaults__": value.__defaults__, "__kwdefaults__": value.__kwdefaults__}
            return _function, parts, (None, defaults)
        return NotImplemented


def _cell() -> CellType:
    return CellType()


def _function(code: bytes, module: str, cells: tuple[CellType, ...] | None) -> FunctionType:
    return FunctionType(marshal.loads(code), vars(import_module(module)), closure=cells)
