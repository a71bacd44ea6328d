"""Vents glow, and then flare. Fire catches the player, and sends a ghost home.

In a maze, x, y and z are vents. They take turns, and each flares as a bar of Ember's tune begins.
"""

from pyxman import Actor, Cell, Game, Mod, Pen

BEAT = 40  # ticks; a vent glows for one beat, and burns for the next
BAR = 2 * BEAT
ROUND = 3 * BAR
FIRST_FLARES = {"x": BAR, "y": 2 * BAR, "z": 3 * BAR}
HEART = range(2, 6)  # only these eighths of the cell burn the player, so he can graze a flame
LURE_TICKS = 180  # a ghost that burns this soon after he crossed the vent was led there
BURN_POINTS, LURE_POINTS = 100, 500

# Where the sprites begin in the sheet. The frames of each lie side by side, 8 pixels apart.
COLD_U, GLOW_U, FLAME_U, V = 192, 200, 224, 88


def until_flare(symbol: str, clock: int) -> int:
    """The ticks until these vents flare. It is 0 or less for the beat in which they burn."""
    ticks = FIRST_FLARES[symbol] - clock
    return ticks if ticks > 0 else (ticks + BEAT - 1) % ROUND - BEAT + 1


class Vents(Mod):
    symbols = "xyz"
    local = True
    icon = (248, 88)
    hint = "Fire burns ghosts, and you"

    def new_level(self, game: Game) -> None:
        self.kinds = "".join(symbol for symbol in self.symbols if game.cells(symbol))

    def new_life(self, game: Game) -> None:
        self.crossed: dict[Cell, int] = {}  # when he last came onto each vent

    def tick(self, game: Game) -> None:
        for symbol in self.kinds:
            wait = until_flare(symbol, game.clock)
            if wait == BEAT:
                game.sound("a2 r c#3 r e3", "s", "50607", "n", 4)
            elif wait == 0:
                game.sound("c2 a3 e3 a2 e2 a1", "n", "554321", "s", 5)
            if wait <= 0:
                for actor in (game.player, *game.ghosts):
                    if game.symbol(actor.cell) == symbol:
                        self.burn(game, actor)
        if game.symbol(cell := game.player.cell) in FIRST_FLARES:
            self.crossed[cell] = game.clock

    def burn(self, game: Game, actor: Actor) -> None:
        if actor.is_player:
            if all(eighths % 8 in HEART for eighths in actor.point):
                game.catch(actor)
        elif actor.state not in ("eyes", "house"):
            game.catch(actor)
            self.reward(game, actor)

    def reward(self, game: Game, ghost: Actor) -> None:
        was_led = game.clock - self.crossed.get(ghost.cell, -LURE_TICKS) < LURE_TICKS
        if was_led and ghost.state != "frightened":
            game.add_points(LURE_POINTS, ghost.cell, "TOAST")
            game.sound("d3 f#3 a3 d4 r d4", "p", "5", "nnnnnf", 5)
        else:
            game.add_points(BURN_POINTS, ghost.cell)
            game.sound("a3 d3 a2", "p", "5", "s", 5)

    def draw(self, game: Game, pen: Pen) -> None:
        for symbol in self.kinds:
            wait = until_flare(symbol, game.clock)
            for cell in game.cells(symbol):
                if wait > BEAT:
                    pen.sprite(cell, COLD_U, V)
                elif wait > 0:  # it heats up and then spits sparks, so the warning has a shape too
                    pen.sprite(cell, GLOW_U + 8 * ((BEAT - wait) * 3 // BEAT), V)
                else:
                    flicker = 0 if pen.calm else game.ticks // 5 % 3
                    pen.sprite(cell, FLAME_U + 8 * flicker, V, 7, 11)
