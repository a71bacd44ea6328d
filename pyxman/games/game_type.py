"""A game type is a way to play a game. This is the usual one; a feature may bring another."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Protocol, Self

from ..rules.events import TickEvent
from ..rules.game import GameState
from ..rules.goals import ClearMazes
from ..rules.match import Match, Standing
from ..rules.pellets import Pellets
from ..rules.ruleset import Ruleset
from ..rules.units import FPS
from .cart import GameSpec, cart
from .mod_files import file_with_target
from .rules_table import read_rules

CHOICES_OF_RULES = ("seed", "level", "mind", "ghost_count", "steering", "quirks")


class RunState(Protocol):
    """All that changes during a run. In the usual type of game, that is a Match."""

    @property
    def over(self) -> bool: ...

    @property
    def win_time(self) -> int | None:
        """In a timed game that has been won, the ticks that it took."""

    def tick(self, keys: int) -> list[TickEvent]: ...

    def standings(self) -> tuple[Standing, ...]: ...

    def keep_pellets_in(self, homes: Sequence[Pellets]) -> None:
        """Move each player's pellets to a new home."""

    def describe(self) -> dict[str, Any]:
        """One frame of a trace. docs/command-line.md lists the fields."""

    def ends_trace(self, has_limit: bool) -> bool:
        """Whether a trace stops after this frame. `has_limit` is true if it will stop anyway."""

    def copy(self) -> Self: ...


class GameType:
    """Clear one maze after another, until the lives run out."""

    ticks_a_second = FPS
    # The fields of a Setup that may differ from the usual, in a game of this kind.
    choices: tuple[str, ...] = (*CHOICES_OF_RULES, "lives", "players", "board", "carried")
    is_timed = False  # a timed game is ranked by how soon it is won, not by points
    has_one_course = False  # whatever the seed, so that any two runs can be raced

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec

    def allows(self, choice: str) -> bool:
        """A game that generates its mazes is played on no other board."""
        return choice in self.choices and (choice != "board" or bool(self.spec.mazes))

    @cached_property
    def rules(self) -> Ruleset:
        """The game's own, before the player's choices."""
        return read_rules(self.spec)

    def begin(self, rules: Ruleset, level: int, seed: int, players: int) -> RunState:
        return Match([GameState(rules, ClearMazes(), level, seed) for _ in range(players)])

    def files(self) -> list[str]:
        """Those under resources/ that it reads, apart from its mazes."""
        targets = (ghost.table.get("target", str) for ghost in cart().cast + self.spec.guests)
        mods = [*self.spec.mods, *filter(None, map(file_with_target, targets))]
        return [f"levels/{self.spec.levels}", *(f"mods/{name}.py" for name in mods)]

    def digest_fields(self) -> dict[str, Any]:
        """Whatever else its rules depend on: see digest.py."""
        return {"engine": "main"}
