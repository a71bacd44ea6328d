"""On ice everyone is faster, and nobody can turn or turn back until a wall stops them.

In a maze, ~ is ice. Do not let it run up to another mod's door: whoever slid there would be stuck.
"""

from pyxman import Actor, Cell, Game, Mod, Pen

SLIDE = 1.7  # times the usual speed
SIDEWAYS = {"L": "UD", "R": "UD", "U": "LR", "D": "LR"}
DODGE_CELLS = 2  # how near he must be as a ghost slides past the mouth of his lane
DODGE_PELLETS = 5  # he must eat so many between dodges, so that lying in wait earns nothing
DODGE_POINTS = 300

# Where the sprites begin in the sheet. Each has its glinting frame 8 pixels to its right.
ACROSS_U, DOWN_U, V = 192, 208, 96


class Ice(Mod):
    symbols = "~"
    local = True
    icon = (248, 96)
    hint = "Nobody can turn on ice"

    def new_level(self, game: Game) -> None:
        self.ice = frozenset(game.cells("~"))
        self.dodge_at = game.pellets_left  # a dodge counts once no more than this many are left

    def new_life(self, game: Game) -> None:
        self.was_on_ice = False

    def is_sliding(self, game: Game, actor: Actor) -> bool:
        return actor.cell in self.ice and actor.heading in game.ways(actor.cell)

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        return usual * SLIDE if actor.cell in self.ice else usual

    def blocks(self, game: Game, actor: Actor, way: str) -> bool:
        return way != actor.heading and self.is_sliding(game, actor)

    def enter(self, game: Game, actor: Actor) -> None:
        if actor.is_player:
            if actor.cell in self.ice and not self.was_on_ice:
                game.sound("e3 b3 e4 g#4 b4", "t", "34432", "s", 4)
            self.was_on_ice = actor.cell in self.ice
        elif self.is_dodged(game, actor):
            self.dodge_at = game.pellets_left - DODGE_PELLETS
            game.add_points(DODGE_POINTS, game.player.cell, "DODGE")
            game.sound("b3 e4 r b3 e4 b4", "p", "550554", "nnnnnf", 4)

    def is_dodged(self, game: Game, ghost: Actor) -> bool:
        """Whether a hunting ghost is sliding past a turning that would have taken it to him."""
        if not self.is_sliding(game, ghost) or ghost.state == "frightened":
            return False
        lanes = (lane(game, ghost.cell, way) for way in SIDEWAYS[ghost.heading])
        return game.pellets_left <= self.dodge_at and any(game.player.cell in it for it in lanes)

    def draw(self, game: Game, pen: Pen) -> None:
        """Streaks run along the lane on bare floor, since a filled tile would pass for a wall."""
        for x, y in self.ice:
            u = DOWN_U if {(x, y - 1), (x, y + 1)} & self.ice else ACROSS_U
            glints = not pen.calm and (game.ticks // 5 - x - y) % 24 < 2  # in a sweep of the maze
            pen.sprite((x, y), u + 8 * glints, V, 8, 8)


def lane(game: Game, cell: Cell, way: str) -> list[Cell]:
    """The first few cells that way, as far as a wall."""
    cells: list[Cell] = []
    while len(cells) < DODGE_CELLS and way in game.ways(cell):
        cell = game.beside(cell, way)
        cells.append(cell)
    return cells
