"""Leave, or stay. Stairs open before a floor is eaten, and from then on the ghosts speed up.

He may take them at once, or eat the floor bare for a better choice of charms.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

FLOORS = 9
OPENS_AT = 67  # percent of the pellets
HASTE_TICKS, HASTE, MOST_HASTES = 180, 0.08, 7  # how often the ghosts speed up, and by how much
BOT_STAYS = 5  # for so many of those
STAIRS_POINTS, BARE_POINTS = 200, 1000
LAST_PELLETS = 8  # when no more than these are left, they are ringed
ICON, GHOST = (184, 32), (32, 8)
BLACK, NAVY, WHITE, RED, YELLOW, GREEN = 0, 1, 7, 8, 10, 11


class Stairs(Mod):
    def __init__(self) -> None:
        self.opens_at = OPENS_AT  # a charm may change this
        self.was_bare = False  # of the last floor that he left

    def new_level(self, game: Game) -> None:
        self.total = game.pellets_left
        self.cell: Cell | None = None
        self.start_row = game.player.cell[1]
        self.has_stairs = not game.cells("*")  # the finale has lamps instead

    def new_life(self, game: Game) -> None:
        self.opened = 0  # by the clock, so a death calms the ghosts

    def announce(self, game: Game) -> tuple[str, tuple[int, int]] | None:
        if game.level == 1:
            return f"Go down {FLOORS} floors", ICON
        return (f"Floor {game.level} of {FLOORS}", ICON) if self.has_stairs else None

    def tick(self, game: Game) -> None:
        if not self.has_stairs:
            return
        if not game.pellets_left:
            self.leave(game, is_bare=True)
        elif self.cell and game.player.cell == self.cell:
            game.move(game.player, self.cell)
            self.leave(game, is_bare=False)
        elif not self.cell and self.progress(game) >= 1:
            self.cell, self.opened = far_from_him(game, self.start_row), game.clock
            game.eat(self.cell)
            game.add_points(0, self.cell, "STAIRS!")
            game.sound("g3 e3 c3 g2 r c3 g3 c4 c4", "p", "666606664", "nnnnnnnvf", 7)
        elif self.hastes(game) > self.hastes(game, ago=1):
            game.sound("c1 c#1 r c1 c#1", "s", "67067", "nfnnf", 6)

    def leave(self, game: Game, is_bare: bool) -> None:
        self.was_bare = is_bare
        if is_bare:
            game.add_points(BARE_POINTS, game.player, "EATEN BARE!")
        else:
            game.add_points(STAIRS_POINTS)
        if game.level < FLOORS:
            game.clear()
        else:  # a game can be begun at any level
            game.win()

    def progress(self, game: Game) -> float:
        """The stairs open when this reaches 1."""
        return (self.total - game.pellets_left) / max(self.total * self.opens_at // 100, 1)

    def hastes(self, game: Game, ago: int = 0) -> int:
        waited = max(game.clock - ago - self.opened, 0) if self.cell else 0
        return min(waited // HASTE_TICKS, MOST_HASTES)

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        if self.cell and actor.state in ("scatter", "chase"):
            return usual * (1 + HASTE * self.hastes(game))
        return usual

    def goals(self, game: Game) -> list[Cell]:
        """A bot is tempted too, for a while."""
        return [self.cell] if self.cell and self.hastes(game) >= BOT_STAYS else []

    def status(self, game: Game) -> str:
        if game.phase != "play" or not self.cell:
            return ""
        turn = (game.clock - self.opened) // (HASTE_TICKS // 2)
        if turn % 4 == 2:
            return "THE GHOSTS ARE SPEEDING UP"
        return "OR EAT IT ALL: A RARE CHARM" if turn % 2 else "TAKE THE STAIRS"

    def draw(self, game: Game, pen: Pen) -> None:
        if not self.cell:
            return
        x, y = pen.xy(self.cell)
        age = game.clock - self.opened
        pyxel.rect(x - 5, y - 5, 11, 11, BLACK)
        pyxel.rectb(x - 5, y - 5, 11, 11, GREEN if pen.calm or age % 30 < 15 else YELLOW)
        pen.sprite(self.cell, *ICON)
        if age < 60 and game.phase == "play" and not pen.calm:
            pyxel.circb(x, y, 6 + (60 - age) % 30, GREEN)
        for cell in game.pellets if game.pellets_left <= LAST_PELLETS else ():
            pyxel.circb(*pen.xy(cell), 2, YELLOW)

    def draw_over(self, game: Game, pen: Pen) -> None:
        """A gauge at the top right fills until the stairs open, and then with the ghosts' haste."""
        if not self.has_stairs:
            return
        x, y = pen.xy((game.size[0] - 6, 0))
        if self.cell:
            pyxel.rect(x - 10, y - 3, 49, 7, BLACK)
            pyxel.blt(x - 8, y - 3, 0, *GHOST, 7, 7, BLACK)
            pyxel.text(x + 1, y - 2, "SPEED", RED)
            draw_gauge(x + 22, y, 16, (1 + self.hastes(game)) / (1 + MOST_HASTES), RED)
            self.point_to(game, pen, self.cell)
        else:
            pyxel.rect(x - 2, y - 3, 41, 7, BLACK)
            pyxel.blt(x, y - 3, 0, *ICON, 7, 7, BLACK)
            draw_gauge(x + 9, y, 28, min(self.progress(game), 1), GREEN)

    def point_to(self, game: Game, pen: Pen, cell: Cell) -> None:
        """An arrowhead beside him."""
        (x, y), (to_x, to_y) = pen.xy(game.player), pen.xy(cell)
        if game.phase != "play" or abs(to_x - x) + abs(to_y - y) < 20:
            return
        angle = pyxel.atan2(to_y - y, to_x - x)
        dx, dy = pyxel.cos(angle), pyxel.sin(angle)
        for back, tip, half, colour in ((7.5, 16, 4.5, BLACK), (9, 14, 2.5, WHITE)):
            u, v = x + back * dx, y + back * dy
            wings = u - half * dy, v + half * dx, u + half * dy, v - half * dx
            pyxel.tri(x + tip * dx, y + tip * dy, *wings, colour)


def draw_gauge(left: int, y: int, width: int, share: float, colour: int) -> None:
    pyxel.rect(left, y - 1, width, 3, NAVY)
    pyxel.rect(left, y - 1, width * share, 3, colour)


def far_from_him(game: Game, start_row: int) -> Cell:
    """A long walk away and, if possible, clear of the pellets that he may want to stay for.

    They are never in a tunnel, nor on the row along which a new life would run into them.
    """
    steps, pellets = {game.player.cell: 0}, game.pellets
    queue = list(steps)
    for cell in queue:
        for way in game.ways(cell):
            if (onward := game.beside(cell, way)) not in steps:
                steps[onward] = steps[cell] + 1
                queue.append(onward)

    def merit(cell: Cell) -> int:
        near = [cell, *(game.beside(cell, way) for way in game.ways(cell))]
        return steps[cell] - 2 * len(pellets.intersection(near))

    places = [(x, y) for x, y in queue if 0 < x < game.size[0] - 1 and y != start_row]
    return max(places or queue, key=merit)
