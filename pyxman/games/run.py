"""One run of a game: a Setup, the keys of every tick, and what they led to.

Equal setups and keys give equal games, so rewinding, resuming and replaying are all one thing:
play those keys again.
"""

from collections.abc import Iterable, Sequence

from ..rules.events import TickEvent
from ..rules.game import OVER, GameState
from ..rules.goals import ClearMazes
from ..rules.match import Match
from ..rules.pellets import BytePellets, Pellets
from .game_type import RunState
from .setup import Setup

SNAPSHOT_TICKS = 60  # a copy of the state is kept this often, so that a rewind is quick
MOST_SNAPSHOTS = 240


class Run:
    def __init__(
        self,
        setup: Setup,
        keys: Iterable[int] = (),
        rewinds: bool = True,
        opening: RunState | None = None,
    ) -> None:
        """A run that never `rewinds` keeps no snapshots, and is a third faster for it.

        An `opening` takes the place of the state in which the setup would begin.
        """
        self.setup, self.rewinds = setup, rewinds
        self.keys = bytearray()
        self._snapshots = {0: opening or _opening(setup)}
        self.state = self._snapshots[0].copy()
        self._homes: Sequence[Pellets] = ()
        for held in keys:
            self.tick(held)

    @property
    def ticks(self) -> int:
        return len(self.keys)

    @property
    def match(self) -> Match:
        assert isinstance(self.state, Match), "this run does not have the usual rules"
        return self.state

    @property
    def game(self) -> GameState:
        """The game of the player whose turn it is."""
        return self.match.game

    @property
    def over(self) -> bool:
        return self.state.over

    def tick(self, keys: int) -> list[TickEvent]:
        self.keys.append(keys)
        events = self.state.tick(keys)
        if self.rewinds and self.ticks % SNAPSHOT_TICKS == 0:
            self._snapshots[self.ticks] = self.state.copy()
            if len(self._snapshots) > MOST_SNAPSHOTS:  # the further back, the fewer are kept
                for tick in list(self._snapshots)[1 : MOST_SNAPSHOTS // 2 : 2]:
                    del self._snapshots[tick]
        return events

    def skip_to(self, state: RunState, keys: bytes) -> None:
        """In a new run, take it on trust that these keys lead to this state."""
        self.state, self.keys = state, bytearray(keys)

    def game_at(self, tick: int) -> GameState:
        """A copy of the game as it was after that many ticks."""
        start = self.snapshot_before(tick)
        return Run(self.setup, self.keys[start:tick], False, self._snapshots[start]).game

    def rewind(self, tick: int) -> None:
        """Go back to that tick, and forget all that came after it."""
        start = self.snapshot_before(tick)
        again = self.keys[start:tick]
        del self.keys[start:]
        self._snapshots = {at: state for at, state in self._snapshots.items() if at <= start}
        self.state = self._snapshots[start].copy()
        for keys in again:
            self.tick(keys)
        self.keep_pellets_in(self._homes)

    def keep_pellets_in(self, homes: Sequence[Pellets]) -> None:
        """Move each player's pellets to a new home, or with none given, back to plain bytes."""
        self._homes = homes
        self.state.keep_pellets_in(homes or [BytePellets() for _ in range(self.setup.players)])

    def snapshot_before(self, tick: int) -> int:
        """The latest tick, up to that one, to which rewinding costs nothing."""
        return next(at for at in reversed(self._snapshots) if at <= tick)


def _opening(setup: Setup) -> RunState:
    if setup.carried:
        return _carried_over(setup)
    return setup.game_type.begin(setup.rules(), setup.level, setup.seed, setup.players)


def _carried_over(setup: Setup) -> Match:
    match = Match([])
    for score, level, lives in setup.carried:
        game = GameState(setup.rules(), ClearMazes(), level, setup.seed)
        game.score, game.lives = score, lives
        if not lives:
            game.enter(OVER)
        match.games.append(game)
    match.turn = next((n for n, game in enumerate(match.games) if game.lives), 0)
    return match
