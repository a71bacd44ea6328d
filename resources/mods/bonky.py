"""Bonky, a fifth ghost. When he sees the player down a lane, he stamps, and then he charges.

In a maze, & is a gong. Put it where a lane ends: if he runs into it, every ghost is frightened.
That turns his power into the player's weapon.
"""

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen, View, personality

STAMP_TICKS, DAZED_TICKS, REST_TICKS = 45, 90, 210  # the warning; after a crash; between charges
TOO_CLOSE = 2  # cells; he never charges from so near, since nobody could get out of the way
SPEED = 130
CENTRE = (3, 4)  # of a cell, in eighths; he looks down the lanes only from there
GONG_POINTS, FRIGHT_TICKS, RING_TICKS = 1000, 240, 30
GONG_U, HORNS_U, ACROSS_U, DOWN_U, V = 136, 152, 168, 176, 32  # the gong has two frames
ORANGE, YELLOW = 9, 10


@personality
def line_up(view: View) -> Cell:
    """Aim for his row or his column, whichever is nearer."""
    (x, y), (pac_x, pac_y) = view.cell, view.pac
    if abs(pac_x - x) < abs(pac_y - y):
        return pac_x, (y + pac_y) // 2
    return (x + pac_x) // 2, pac_y


class Gongs(Mod):
    symbols = "&"
    local = True
    icon = (GONG_U, V)
    hint = "Lure Bonky into a gong"

    def new_level(self, game: Game) -> None:
        self.gongs = set(game.cells("&"))

    def new_life(self, game: Game) -> None:
        self.way = ""  # of the charge, from when he begins to stamp
        self.charge_at = self.rested_at = 0
        self.last_point = (0, 0)
        self.rung: dict[Cell, int] = {}  # when each gong was struck

    def tick(self, game: Game) -> None:
        if not (bonky := find_bonky(game)):
            return
        if bonky.stunned or bonky.state not in ("scatter", "chase"):
            self.way, self.rested_at = "", game.clock + REST_TICKS - DAZED_TICKS
        elif not self.way:
            if game.clock >= self.rested_at and (bonky.point[0] % 8, bonky.point[1] % 8) == CENTRE:
                self.look(game, bonky)
        elif game.clock == self.charge_at:
            game.sound("c1 g1 c2 g2", "n", "5654", "s", 5)
        elif game.clock > self.charge_at and bonky.point == self.last_point:
            self.crash(game, bonky)  # a wall has stopped him, or another mod's door
        self.last_point = bonky.point

    def look(self, game: Game, bonky: Actor) -> None:
        for way in game.ways(bonky.cell):
            if game.player.cell in lane(game, bonky.cell, way)[TOO_CLOSE:]:
                self.way, self.charge_at = way, game.clock + STAMP_TICKS
                game.move(bonky, bonky.cell, way)
                game.sound("g1 g1 r a#1 a#1 r c#2 c#2", "s", "76076077", "nfnnfnnv", 10)

    def crash(self, game: Game, bonky: Actor) -> None:
        self.way = ""
        game.stun(bonky, DAZED_TICKS)
        if bonky.cell in self.gongs:
            self.gongs.remove(bonky.cell)
            self.rung[bonky.cell] = game.ticks
            game.frighten(FRIGHT_TICKS)
            game.add_points(GONG_POINTS, bonky.cell, "BONG")
            game.sound("c2 g1 g1 g1 g1 g1 g1", "npppppp", "6654321", "nvvvvvf", 12)
        else:
            game.sound("g1 c1 g0", "ntt", "676", "nsf", 5)

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        if self.way and actor.name == "bonky":
            return SPEED if game.clock >= self.charge_at else 0
        return usual

    def blocks(self, game: Game, actor: Actor, way: str) -> bool:
        return actor.name == "bonky" and self.way not in ("", way)

    def draw(self, game: Game, pen: Pen) -> None:
        for cell in self.gongs:
            pen.sprite(cell, GONG_U + (0 if pen.calm else 8 * (game.ticks % 60 < 10)), V)
        for cell, when in self.rung.items():
            if (age := game.ticks - when) < RING_TICKS:
                pyxel.circb(*pen.xy(cell), 5 + 2 * age, YELLOW)
                pyxel.circb(*pen.xy(cell), 3 + age, ORANGE)
        if self.way and game.phase == "play" and (bonky := find_bonky(game)):
            # Marks run down the lane, ahead of him.
            marks = 1 + (game.clock - self.charge_at + STAMP_TICKS) // 2
            u, flip = ACROSS_U if self.way in "LR" else DOWN_U, -7 if self.way in "LU" else 7
            for cell in lane(game, bonky.cell, self.way)[:marks]:
                pen.sprite(cell, u, V, flip, flip)

    def draw_over(self, game: Game, pen: Pen) -> None:
        bonky = find_bonky(game)
        if bonky and bonky.state != "eyes" and game.phase in ("ready", "play"):
            x, y = pen.xy(bonky)
            toss = game.ticks // 6 % 2 if self.way and not pen.calm else 0
            pyxel.blt(x - 4, y - 5 - toss, 0, HORNS_U, V, 9, 4, 0)


def find_bonky(game: Game) -> Actor | None:
    return next((ghost for ghost in game.ghosts if ghost.name == "bonky"), None)


def lane(game: Game, cell: Cell, way: str) -> list[Cell]:
    """The cells that way, as far as a wall, or once round through a tunnel."""
    cells: list[Cell] = []
    while way in game.ways(cell) and cell not in cells[:-1]:
        cell = game.beside(cell, way)
        cells.append(cell)
    return cells
