"""Where a bot should go and when it should press the button, knowing nothing of the mods."""

from ..directions import DIRECTIONS, Cell, Direction
from ..rules.game import GameState
from ..rules.reach import reachable
from ..rules.units import CELL

TRY_TICKS = 180  # how long it gives to each thing that it tries, when its way is shut
STAND_BACK_TICKS = 45  # after a press at a closed way, in case that has lit a fuse
PRESS_GAP = 90  # it gives one press this long to work, before it wants another
NEAR = 3 * CELL


class Aims:
    """The cells worth heading for just now: any that the mods name, or else the pellets."""

    def __init__(self, game: GameState) -> None:
        self.game = game
        self.goals = game.mods.goals() if game.mods else set()

    def __contains__(self, cell: Cell) -> bool:
        level = self.game.level
        if self.goals:
            return cell in self.goals
        return level.maze.board.contains(cell) and bool(level.pellets.kind(cell))

    def plan(self, ways: list[Direction]) -> tuple[Direction | None, bool]:
        """Which of these ways to take, the first of equals; and whether to press the button too.

        If the mods have shut off every aim, he tries their symbols in turn, since one may be a key.
        In a game with the button, he also tries that on whatever is in the way.
        """
        game, has_button = self.game, self.game.rules.has_button
        to_symbols: dict[Cell, Direction] = {}
        for cell, way in reachable(game, ways):
            if cell in self:
                return way, has_button and self._has_waited(PRESS_GAP) and self._is_worth_a_press()
            if cell in game.maze.symbols:
                to_symbols.setdefault(cell, way)
        cells, turn = sorted(to_symbols), game.life.clock // TRY_TICKS
        if cells and not (has_button and turn % 2):
            return to_symbols[cells[turn // (1 + has_button) % len(cells)]], False
        return self._break_through(ways) if has_button else (None, False)

    def _break_through(self, ways: list[Direction]) -> tuple[Direction | None, bool]:
        game, pac = self.game, self.game.pac
        routes = reachable(game, ways, ignoring_blocks=True)
        best = next((way for cell, way in routes if cell in self), None)
        open_ways = game.life.exits_for(pac, pac.cell)
        if not self._has_waited(STAND_BACK_TICKS):
            return next((way for way in ways if way is not best and way in open_ways), best), False
        return best, best not in open_ways and self._has_waited(PRESS_GAP)

    def _is_worth_a_press(self) -> bool:
        """On a goal, or with a ghost on his heels. It is saved while any way is shut."""
        game, pac = self.game, self.game.pac
        if pac.cell in self.goals:
            return True
        hunters = (ghost for ghost in game.ghosts if ghost.solid and not ghost.frightened)
        is_hunted = any(game.maze.gap(pac.point, ghost.point) <= NEAR for ghost in hunters)
        return is_hunted and not self._is_any_shut_off()

    def _is_any_shut_off(self) -> bool:
        game = self.game
        if not (game.mods and game.mods.hooks["blocks"]):
            return False
        reached = dict(reachable(game, DIRECTIONS))
        beyond = reachable(game, DIRECTIONS, ignoring_blocks=True)
        return any(cell in self and cell not in reached for cell, _ in beyond)

    def _has_waited(self, ticks: int) -> bool:
        life = self.game.life
        return life.pressed_at is None or life.clock - life.pressed_at >= ticks
