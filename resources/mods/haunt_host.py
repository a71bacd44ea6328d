"""The finale. The Host drifts through the walls after him, until every lamp is lit.

In a maze, * is a lamp. They wake one at a time, each far from the last. Only his power lights one,
so each charge is for a lamp or for his life.
"""

from collections.abc import Iterable
from math import isqrt

import pyxel

from pyxman import Cell, Game, Mod, Pen

FINE = 256  # the Host's place is in these parts of a cell
SPEED, ANGER = 4, 1  # parts a tick, and how many more for each lamp that is lit
TOUCH = 200
REACH = 2  # cells, across plus down, from which a lamp can be lit
DAZED_TICKS, STRUCK_TICKS, WAKING_TICKS = 100, 240, 120
FEWEST_PELLETS, REGROW_TICKS = 60, 15
LAMP_POINTS, STRUCK_POINTS, LIFE_POINTS = 1000, 200, 3000
SHIELDS = ("haunt_powers", "haunt_charms")  # the mods that may spare him
LAMP, BODY, EYES, CROWN = (200, 112), (128, 56), (192, 56), (232, 0)
BLACK, NAVY, BROWN, SILVER, WHITE, RED, ORANGE, YELLOW = 0, 1, 4, 6, 7, 8, 9, 10


class Host(Mod):
    symbols = "*"
    local = True
    hint, icon = "No wall stops the Host", CROWN

    def new_level(self, game: Game) -> None:
        self.unlit = farthest_first(game.cells("*"), game.player.cell)
        self.lamps = len(self.unlit)
        self.sown = tuple(game.pellets)
        self.hit: tuple[Cell, int] | None = None  # the last lamp that was lit, and when

    def new_life(self, game: Game) -> None:
        self.x, self.y = game.size[0] // 2 * FINE, game.size[1] // 2 * FINE
        self.dazed_until = WAKING_TICKS

    def announce(self, game: Game) -> tuple[str, tuple[int, int]]:
        return "Your power lights lamps", LAMP

    def tick(self, game: Game) -> None:
        powers = game.mod("haunt_powers")
        if (cell := powers.fired_from()) and self.is_in_reach(cell):
            self.light(game, self.unlit[0])
        if powers.strikes(here := (round(self.x / FINE), round(self.y / FINE))):
            self.dazed_until = game.clock + STRUCK_TICKS
            game.add_points(STRUCK_POINTS, here, "DAZED")
        if game.pellets_left < FEWEST_PELLETS and game.clock % REGROW_TICKS == 0:
            game.put_pellet(self.sown[game.random(len(self.sown))])
        if game.clock >= self.dazed_until:
            self.hunt(game, powers.bait())

    def is_in_reach(self, cell: Cell) -> bool:
        return bool(self.unlit) and apart(cell, self.unlit[0]) <= REACH

    def light(self, game: Game, lamp: Cell) -> None:
        self.unlit = farthest_first(self.unlit[1:], lamp)
        self.hit = lamp, game.ticks
        self.dazed_until = max(self.dazed_until, game.clock + DAZED_TICKS)
        game.add_points(LAMP_POINTS, lamp, "LIT!")
        game.sound("c3 g3 c4 g1 f1 c1", "pppsss", "567765", "nnnvvf", 7)
        if not self.unlit:
            game.add_points(LIFE_POINTS * game.lives)
            game.win()

    def hunt(self, game: Game, bait: Cell | None) -> None:
        """Straight at him, or at a decoy. When the ghosts are frightened, he backs away."""
        his = [(eighths - 4) * FINE // 8 for eighths in game.player.point]
        x, y = (bait[0] * FINE, bait[1] * FINE) if bait else his
        far = isqrt((x - self.x) ** 2 + (y - self.y) ** 2) or 1
        speed = -2 if game.fright else SPEED + ANGER * (self.lamps - len(self.unlit))
        self.x += round((x - self.x) * speed / far)
        self.y += round((y - self.y) * speed / far)
        touches = not game.fright and (his[0] - self.x) ** 2 + (his[1] - self.y) ** 2 < TOUCH**2
        if touches and not any(game.mod(name).shields(game) for name in SHIELDS):
            game.catch(game.player)

    def goals(self, game: Game) -> tuple[Cell, ...]:
        return self.unlit[:1] if game.mod("haunt_powers").is_charged() else ()

    def status(self, game: Game) -> str:
        if game.phase != "play":
            return ""
        if not game.mod("haunt_powers").is_charged():
            return "CHARGE YOUR POWER"
        return "USE YOUR POWER NOW!" if self.is_in_reach(game.player.cell) else "GO TO THE LAMP"

    def draw(self, game: Game, pen: Pen) -> None:
        for cell in game.cells("*"):
            if cell not in self.unlit:
                pyxel.circ(*pen.xy(cell), 5, BROWN)
                pen.sprite(cell, *LAMP)
        for x, y in map(pen.xy, self.unlit[:1]):
            pyxel.circb(x, y, 6, WHITE)
            pyxel.circb(x, y, 8 if pen.calm else 7 + game.ticks // 3 % 10, YELLOW)
        for colour in (YELLOW, ORANGE, WHITE):
            pyxel.pal(colour, NAVY)
        for cell in self.unlit:
            pen.sprite(cell, *LAMP)
        pyxel.pal()

    def draw_over(self, game: Game, pen: Pen) -> None:
        left, top = pen.xy((0, 0))
        x, y = left + self.x * pen.size // FINE, top + self.y * pen.size // FINE
        age = game.ticks - self.hit[1] if self.hit else DAZED_TICKS
        if age < 30 or (game.won and age < 60):  # the light strikes him
            for lamp in game.cells("*") if game.won else [self.hit[0]]:
                pyxel.line(*pen.xy(lamp), x, y, YELLOW)
            pyxel.circb(x, y, 12 if pen.calm else 8 + age, YELLOW)
        if game.phase != "over":
            is_harmless = 0 < game.clock < self.dazed_until or game.fright
            pyxel.dither(max(1 - age / 90, 0) if game.won else 0.75 if is_harmless else 1)
            draw_host(x, y, game.ticks // 12 % 2)
            pyxel.dither(1)
        if self.unlit:
            game.mod("haunt_stairs").point_to(game, pen, self.unlit[0])
        x, y = pen.xy((game.size[0] - 2, 0))
        pyxel.rect(x - 21, y - 3, 26, 7, BLACK)
        pyxel.text(x - 19, y - 2, f"{self.lamps - len(self.unlit)}/{self.lamps}", YELLOW)
        pen.sprite((game.size[0] - 2, 0), *LAMP)


def apart(cell: Cell, other: Cell) -> int:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def farthest_first(cells: Iterable[Cell], start: Cell) -> tuple[Cell, ...]:
    return tuple(sorted(cells, key=lambda cell: -apart(cell, start)))


def draw_host(x: int, y: int, beat: int) -> None:
    """The sheet's big ghost, pale, with red eyes and a crown."""
    pyxel.pal(RED, SILVER)
    pyxel.blt(x - 8, y - 8, 0, BODY[0] + 16 * beat, BODY[1], 16, 16, BLACK)
    pyxel.pal(RED, RED)
    pyxel.pal(WHITE, RED)
    pyxel.blt(x - 8, y - 8, 0, EYES[0] + 16, EYES[1], 16, 16, BLACK)
    pyxel.pal()
    pyxel.blt(x - 4, y - 10, 0, *CROWN, 7, 7, BLACK)
