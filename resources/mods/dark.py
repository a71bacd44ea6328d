"""A maze with a lamp in it is dark, except round the player. Each lamp that he takes lights more.

In a maze, * is a lamp. The dark dims what is drawn before it, so mods listed after it still shine.
It is apart from Temple's keys, so that either can be used alone.
"""

import pyxel

from pyxman import Actor, Event, Game, Mod, Pen

LIGHT, LAMP_LIGHT = 3.5, 0.75  # in cells: how far he sees, and how much each lamp adds
SPREAD = 0.4  # cells a tick, as the light floods the maze or draws back
WHOLE_MAZE = 20  # light that reaches this far leaves nothing dark
LAST_PELLETS = 20  # when no more than these are left, they show
EDGE = ((5, 0.125), (2, 0.5), (-2, 1))  # rings: pixels beyond the light, and how lit
BLACK, NAVY, WHITE, PEACH = 0, 1, 7, 15
LAMP_U, EYES_U, SHEET_V = 200, 216, 112  # two frames of the lamp, then eyes for each of "LRUD"

# The maze by night: a picture to lay over the screen, with a white hole where the light falls.
# Copying into it turns the floor and the pellets black, and everything else navy.
NIGHT = pyxel.Image(128, 128)
for colour in range(16):
    NIGHT.pal(colour, BLACK if colour in (BLACK, WHITE, PEACH) else NAVY)


class Dark(Mod):
    symbols = "*"
    local = True
    icon = (LAMP_U, SHEET_V)
    hint = "Lamps push back the dark"

    def new_level(self, game: Game) -> None:
        self.lamps = set(game.cells("*"))
        self.light = LIGHT

    def new_life(self, game: Game) -> None:
        self.powered_at = 0
        self.power_pellets = game.power_pellets  # kept, since finding them each frame is slow

    def enter(self, game: Game, actor: Actor) -> None:
        if actor.is_player and actor.cell in self.lamps:
            self.lamps.remove(actor.cell)
            self.light += LAMP_LIGHT
            game.sound("c2 g2 c3 g3", "t", "6", "sssf", 6)

    def hear(self, game: Game, event: Event) -> None:
        if event.kind == "power":
            self.powered_at, self.power_pellets = game.clock, game.power_pellets

    def reach(self, game: Game) -> float:
        """How many cells he sees. The dark closes in as a life begins, and as a fright ends."""
        if game.phase != "play":
            return WHOLE_MAZE
        flood = min(game.clock - self.powered_at, game.fright) * SPREAD
        return self.light + max(flood, WHOLE_MAZE - game.clock * SPREAD)

    def draw(self, game: Game, pen: Pen) -> None:
        if (reach := self.reach(game)) < WHOLE_MAZE:
            flicker = 0 if pen.calm else (0, 1, 0, 0, 1, 1, 0)[game.ticks // 9 % 7]
            draw_night(*pen.xy(game.player), reach * pen.size + flicker)
            for cell in game.pellets if game.pellets_left <= LAST_PELLETS else ():
                pyxel.pset(*pen.xy(cell), PEACH)
            for cell in self.power_pellets:
                pyxel.circ(*pen.xy(cell), 2, PEACH)
        for cell in self.lamps:
            pen.sprite(cell, LAMP_U + (0 if pen.calm else game.ticks // 12 % 2 * 8), SHEET_V)

    def draw_over(self, game: Game, pen: Pen) -> None:
        """Lay the night over each ghost again, all but its eyes."""
        if (reach := self.reach(game)) >= WHOLE_MAZE:
            return
        lamp_x, lamp_y = pen.xy(game.player)
        ghosts = [(ghost, *pen.xy(ghost)) for ghost in game.ghosts if ghost.state != "eyes"]
        for _, x, y in ghosts:
            pyxel.blt(x - 3, y - 3, NIGHT, x - 3, y - 3, 7, 8, WHITE)
        for ghost, x, y in ghosts:
            if (x - lamp_x) ** 2 + (y - lamp_y) ** 2 > (reach * pen.size) ** 2:
                pen.sprite(ghost, EYES_U + 8 * "LRUD".index(ghost.heading), SHEET_V)


def draw_night(x: int, y: int, radius: float) -> None:
    """Copy the screen in the night's colours, cut the hole, and lay it back on the screen."""
    NIGHT.pal(WHITE, BLACK)
    NIGHT.blt(0, 0, pyxel.screen, 0, 0, 128, 128)
    NIGHT.pal(WHITE, WHITE)
    NIGHT.dither(0.5)
    NIGHT.rect(0, 0, 128, 128, BLACK)
    for beyond, share in EDGE:
        NIGHT.dither(share)
        NIGHT.circ(x, y, radius + beyond, WHITE)
    pyxel.blt(0, 0, NIGHT, 0, 0, 128, 128, WHITE)
