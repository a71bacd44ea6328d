"""How many ticks of the rules a frame gets."""

from ...foresight.racing import in_danger
from ...rules.events import Event, Kind
from ...rules.game import Game
from ...rules.rush.goal import Rush

SLOWED = 35  # percent, when a hit is near in a race
STOPS = {Kind.GHOST_EATEN: 3, Kind.POWER: 14, Kind.FULL_FEAST: 24}  # frames


class Pace:
    """Runs the rules at a percentage of the frame rate, and loses no key pressed between ticks."""

    def __init__(self, percent: int) -> None:
        self.percent = percent
        self.effort = 0
        self.keys = 0
        self.slowed = False
        self.judged: tuple[object, ...] = ()  # where everyone was when that was decided
        self.stopped = 0  # frames with no tick, before it goes on

    def ticks(self, keys: int) -> list[int]:
        """The keys for each tick that is due in this frame."""
        self.keys |= keys
        if self.stopped:
            self.stopped -= 1
            return []
        percent = self.percent * SLOWED // 100 if self.slowed else self.percent
        due, self.effort = divmod(self.effort + percent, 100)
        if not due:
            return []
        keys, self.keys = self.keys, 0
        return [keys] * due

    def follow(self, game: Game, events: list[Event]) -> None:
        """A race slows near a hit, and stops on a bite. The rules know nothing of either."""
        if isinstance(game.goal, Rush):
            pac = game.pac
            places = game.phase, pac.cell, pac.steering.wishes, [g.cell for g in game.ghosts]
            if events or places != self.judged:
                self.judged, self.slowed = places, in_danger(game, game.goal)
            self.stopped = max(STOPS.get(event.kind, 0) for event in events) if events else 0
