"""One button. A run begins with a choice of powers, and pellets charge the one that he picks.

To add a power, write a class like these, and put it in POWERS.
"""

from math import dist

import pyxel

from pyxman import Actor, Cell, Event, Game, Mod, Pen

STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
HERO = {"L": (8, 0, -7), "R": (8, 0, 7), "U": (32, 0, 7), "D": (56, 0, 7)}  # u, v and width
HUNTING = ("scatter", "chase")
REFUSAL_TICKS = 60
BLACK, NAVY, SLATE, WHITE, RED, ORANGE, YELLOW, GREEN, BLUE, PINK = 0, 1, 5, 7, 8, 9, 10, 11, 12, 14


class Power:
    """One is made at each press, and lives for `ticks`. Its `age` counts them."""

    name, line, icon, colour = "", "", (0, 0), WHITE
    cost = 16  # in pellets
    ticks = 30
    safe_ticks = 0  # nothing can catch him for this long
    speed = 0  # his own, if it changes that
    is_bait = False

    def __init__(self, game: Game) -> None:
        self.cell, self.heading, self.age = game.player.cell, game.player.heading, 0
        self.begin(game)

    def begin(self, game: Game) -> None: ...

    def tick(self, game: Game) -> None: ...

    def strikes(self, cell: Cell) -> bool:
        """Whether it would strike the Host there, just now."""
        return False

    def draw(self, game: Game, pen: Pen) -> None: ...

    @staticmethod
    def draw_aim(game: Game, pen: Pen) -> None:
        """Show what a press would do."""


class Dash(Power):
    name, line, icon, colour = "Dash", "Rush, and bowl ghosts over", (192, 32), ORANGE
    cost, ticks, safe_ticks, speed = 22, 20, 20, 170

    def begin(self, game: Game) -> None:
        self.trail: tuple[Actor, ...] = ()
        game.sound("c2 g2 c3 g3 c4", "nnppp", "67653", "s", 3)

    def tick(self, game: Game) -> None:
        self.trail = (game.player, *self.trail[:8])
        for ghost in ghosts_near(game, 9):
            if ghost.state in HUNTING and not ghost.stunned:
                game.stun(ghost, 180)
                game.add_points(200, ghost, "POW")
                game.sound("c3 g1 c1", "npp", "776", "nsf", 5)

    def draw(self, game: Game, pen: Pen) -> None:
        for size, was in reversed(list(enumerate(self.trail))):
            pyxel.circ(*pen.xy(was), 4 - size // 3, (WHITE, ORANGE, RED)[size // 3])


class Blink(Power):
    name, line, icon, colour = "Blink", "Hop through the wall ahead", (200, 32), BLUE
    cost, ticks, safe_ticks = 10, 24, 24

    def begin(self, game: Game) -> None:
        self.landing, way = self.aim(game)
        game.move(game.player, self.landing, way)
        game.sound("c4 c2 r g3 g4", "t", "76077", "nsnsf", 3)

    @staticmethod
    def aim(game: Game) -> tuple[Cell, str]:
        """Through the wall that he is pushing at. With none, three cells on, over any ghost."""
        player, (width, height) = game.player, game.size
        ways = game.ways(player.cell)
        way = next((key for key in game.keys if key in STEPS and key not in ways), player.heading)
        (x, y), (dx, dy) = player.cell, STEPS[way]
        far = 3 if way in ways else 2
        while not game.ways(cell := ((x + dx * far) % width, (y + dy * far) % height)):
            far += 1
        return cell, way

    @staticmethod
    def draw_aim(game: Game, pen: Pen) -> None:
        x, y = pen.xy(Blink.aim(game)[0])
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            pyxel.line(x + 3 * dx, y + 2 * dy, x + 2 * dx, y + 3 * dy, BLUE)

    def draw(self, game: Game, pen: Pen) -> None:
        pyxel.dither(1 - self.age / self.ticks)
        pyxel.line(*pen.xy(self.cell), *pen.xy(self.landing), WHITE)
        draw_copy(pen, self.cell, self.heading, BLUE)
        pyxel.circb(*pen.xy(self.landing), 4 + self.age // 2, BLUE)
        pyxel.circb(*pen.xy(self.landing), 3 + self.age // 3, WHITE)
        pyxel.dither(1)


class Bomb(Power):
    name, line, icon, colour = "Bomb", "Blast ghosts that follow", (208, 32), RED
    FUSE, BURN, REACH = 45, 25, 5
    cost, ticks = 14, FUSE + BURN

    def begin(self, game: Game) -> None:
        self.fuse = self.FUSE
        self.blast: tuple[Cell, ...] = (self.cell,)
        for way in STEPS:
            cell = self.cell
            for _ in range(self.REACH):
                if way in game.ways(cell):
                    cell = game.beside(cell, way)
                    self.blast += (cell,)
        game.sound("c2 a4 a4 a4 a4", "tnnnn", "72323", "f", 8)

    def tick(self, game: Game) -> None:
        ghosts = [ghost for ghost in game.ghosts if ghost.state not in ("eyes", "house")]
        if self.age < self.fuse and any(ghost.cell == self.cell for ghost in ghosts):
            self.fuse, self.ticks = self.age, self.age + self.BURN  # one has trodden on it
        if self.age == self.fuse:
            game.sound("c3 g2 c2 g1 c1 c1", "n", "776542", "sssssf", 7)
        for ghost in ghosts if self.age >= self.fuse else ():
            if ghost.cell in self.blast:
                game.catch(ghost)
                game.add_points(200, ghost, "BOOM")

    def strikes(self, cell: Cell) -> bool:
        return self.age == self.fuse and any(dist(cell, flame) < 2 for flame in self.blast)

    def draw(self, game: Game, pen: Pen) -> None:
        if self.age < self.fuse:
            for cell in self.blast:
                pyxel.circb(*pen.xy(cell), 1, RED)
            pen.sprite(self.cell, *self.icon)
            return
        size = 5 - 4 * (self.age - self.fuse) // self.BURN
        for less, colour in enumerate((RED, ORANGE, YELLOW, YELLOW if pen.calm else WHITE)[:size]):
            for cell in self.blast:
                pyxel.circ(*pen.xy(cell), size - less, colour)


class Decoy(Power):
    name, line, icon, colour = "Decoy", "Ghosts hunt a copy of you", (216, 32), GREEN
    cost, ticks, safe_ticks, is_bait = 16, 270, 30, True

    def begin(self, game: Game) -> None:
        self.fooled: tuple[int, ...] = ()
        game.lure(self.cell, self.heading, self.ticks)
        game.sound("e3 c3 e3 c3 g3 g3", "t", "777775", "nnnnvf", 6)

    def tick(self, game: Game) -> None:
        for ghost in game.ghosts:
            is_biting = ghost.cell == self.cell and ghost.state in HUNTING
            if is_biting and ghost.number not in self.fooled:
                self.fooled += (ghost.number,)
                game.stun(ghost, 90)
                game.add_points(200, ghost, "FOOLED")
                game.sound("g2 c2", "s", "65", "vf", 8)

    def draw(self, game: Game, pen: Pen) -> None:
        pyxel.circb(*pen.xy(self.cell), 6 if pen.calm else 5 + self.age // 4 % 8, GREEN)
        pyxel.dither(min((self.ticks - self.age) / 45, 1))
        draw_copy(pen, self.cell, self.heading, GREEN)
        pyxel.dither(1)
        for ghost in game.ghosts:
            if ghost.state in HUNTING:
                x, y = pen.xy(ghost)
                pyxel.rect(x - 2, y - 11, 5, 7, BLACK)
                pyxel.text(x - 1, y - 10, "?", WHITE)


class Boo(Power):
    name, line, icon, colour = "Boo", "Nearby ghosts turn edible", (224, 32), PINK
    cost, ticks = 20, 18
    REACH, FRIGHT = 26, 100  # in eighths of a cell, and in ticks

    def begin(self, game: Game) -> None:
        game.frighten(self.FRIGHT, ghosts_near(game, self.REACH))
        game.sound("c2 g2 g2 f#2 f2 c2", "ntttts", "777776", "ssvvvf", 8)

    def strikes(self, cell: Cell) -> bool:
        return self.age == 1 and 8 * dist(cell, self.cell) <= self.REACH

    def draw(self, game: Game, pen: Pen) -> None:
        radius = self.REACH * pen.size // 8 * min(self.age / 8, 1)
        pyxel.dither(0.4 * (1 - self.age / self.ticks))
        pyxel.circ(*pen.xy(self.cell), radius, PINK)
        pyxel.dither(1)
        pyxel.circb(*pen.xy(self.cell), radius, WHITE)


POWERS = {power.name: power for power in (Dash, Blink, Bomb, Decoy, Boo)}


class Powers(Mod):
    def __init__(self) -> None:
        self.power: type[Power] | None = None
        self.charge = 0  # in pellets
        self.most_charges, self.per_pellet = 1, 1  # charms may change these

    def new_level(self, game: Game) -> None:
        if not self.power:
            powers = list(POWERS.values())
            three = [powers.pop(game.random(len(powers))) for _ in range(3)]
            game.offer("PICK A POWER", [(each.name, each.line, each.icon) for each in three])

    def chosen(self, game: Game, name: str) -> None:
        self.power = POWERS[name]
        self.charge = self.power.cost

    def new_life(self, game: Game) -> None:
        self.at_work: list[Power] = []
        self.refused_at = -REFUSAL_TICKS
        if self.power:
            self.charge = max(self.charge, self.power.cost)

    def announce(self, game: Game) -> tuple[str, tuple[int, int]] | None:
        if self.power and game.level == 1:
            return f"Pellets charge {self.power.name}", self.power.icon
        return None

    def inventory(self, game: Game) -> list[tuple[str, str, tuple[int, int]]]:
        return [(self.power.name, self.power.line, self.power.icon)] if self.power else []

    # These are for the other mods too.

    def is_charged(self) -> bool:
        return self.charge >= self.power.cost

    def gain(self, game: Game, pellets: int) -> None:
        cost, before = self.power.cost, self.charge
        self.charge = min(before + pellets, cost * self.most_charges)
        if self.charge // cost > before // cost:
            game.sound("g3 c4 g4", "t", "665", "nnf", 4)

    def spend(self) -> bool:
        had = self.is_charged()
        self.charge -= had * self.power.cost
        return had

    def fire(self, game: Game) -> None:
        self.at_work.append(self.power(game))

    def fired_from(self) -> Cell | None:
        """Where he was, if the power has just gone off."""
        return next((use.cell for use in self.at_work if use.age == 1), None)

    def bait(self) -> Cell | None:
        return next((use.cell for use in reversed(self.at_work) if use.is_bait), None)

    def strikes(self, cell: Cell) -> bool:
        return any(use.strikes(cell) for use in self.at_work)

    def shields(self, game: Game) -> bool:
        return any(use.age <= use.safe_ticks for use in self.at_work)

    # Play

    def press(self, game: Game) -> None:
        if self.spend():
            self.fire(game)
        else:
            self.refused_at = game.clock
            game.sound("d1 r d1", "p", "404", "n", 4)

    def hear(self, game: Game, event: Event) -> None:
        if event.kind in ("pellet", "power"):
            self.gain(game, self.per_pellet)

    def tick(self, game: Game) -> None:
        if self.at_work:
            self.at_work = [use for use in self.at_work if use.age < use.ticks]
            for use in self.at_work:
                use.age += 1
                use.tick(game)

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        if self.at_work and actor.is_player:
            return self.power.speed or usual
        return usual

    def spares(self, game: Game, ghost: Actor) -> bool:
        return self.shields(game)

    def draw(self, game: Game, pen: Pen) -> None:
        if game.phase != "play":
            return
        for use in self.at_work:
            use.draw(game, pen)
        if self.is_charged():
            self.power.draw_aim(game, pen)
        for ring in range(self.charge // self.power.cost):
            pyxel.circb(*pen.xy(game.player), 5 + 2 * ring, self.power.colour)

    def draw_over(self, game: Game, pen: Pen) -> None:
        """A gauge at the top left, which gives way to words when it is full."""
        if not (power := self.power):
            return
        x, y = pen.xy((1, 0))
        is_refused = game.clock - self.refused_at < REFUSAL_TICKS and not self.is_charged()
        charges = self.charge // power.cost
        words = ("", f"{power.name} ready", f"{power.name} x{charges}")[min(charges, 2)].upper()
        words = "NO CHARGE" if is_refused else words
        pyxel.rect(x - 5, y - 3, 12 + max(4 * len(words), 29), 7, BLACK)
        pen.sprite((1, 0), *power.icon)
        if words:
            pyxel.text(x + 6, y - 2, words, RED if is_refused else WHITE)
        else:
            pyxel.rect(x + 6, y - 1, 28, 3, NAVY)
            pyxel.rect(x + 6, y - 1, 28 * self.charge / power.cost, 3, power.colour)
        if is_refused and game.phase == "play":
            pyxel.circb(*pen.xy(game.player), 5, SLATE)


def ghosts_near(game: Game, reach: int) -> list[Actor]:
    """Those within so many eighths of a cell of him, through walls too."""
    x, y = game.player.point
    return [g for g in game.ghosts if (g.point[0] - x) ** 2 + (g.point[1] - y) ** 2 <= reach**2]


def draw_copy(pen: Pen, cell: Cell, heading: str, colour: int) -> None:
    pyxel.pal(YELLOW, colour)
    pyxel.pal(ORANGE, colour)
    pen.sprite(cell, *HERO[heading])
    pyxel.pal()
