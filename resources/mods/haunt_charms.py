"""Charms. He picks one after each floor, and keeps it. A floor eaten bare offers rare ones.

To add a charm, write a subclass of Charm, with any of its hooks. There is no list to put it in.
"""

from typing import Any

import pyxel

from pyxman import Actor, Cell, Event, Game, Mod, Pen

STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
HUNTING = ("scatter", "chase")
LIFE = ("Life", "One more life", (208, 24))
MOST_PICKS = 8
SHOW_TICKS, FLIGHT_TICKS = 40, 10
BLACK, NAVY, MOSS, SLATE, SILVER, WHITE, YELLOW, GREEN, BLUE = 0, 1, 3, 5, 6, 7, 10, 11, 12


class Charm:
    """Its hooks are a Mod's, with `fired` and `shields` too. Its class's name is its own."""

    line, icon, is_rare = "", (0, 0), False
    shown_at = -SHOW_TICKS

    def show(self, game: Game) -> None:
        """Its icon rises over his head, to say that it was this charm's doing."""
        self.shown_at = game.ticks

    def new_level(self, game: Game) -> None: ...

    def new_life(self, game: Game) -> None: ...

    def tick(self, game: Game) -> None: ...

    def enter(self, game: Game, actor: Actor) -> None: ...

    def hear(self, game: Game, event: Event) -> None: ...

    def fired(self, game: Game) -> None:
        """His power has gone off."""

    def shields(self, game: Game) -> bool:
        """He is about to be caught. Return true to spare him."""
        return False

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        return usual

    def draw(self, game: Game, pen: Pen) -> None: ...

    def draw_over(self, game: Game, pen: Pen) -> None: ...


class Magnet(Charm):
    line, icon = "Pulls in pellets near you", (232, 32)

    def new_life(self, game: Game) -> None:
        self.pulled, self.pulled_at = (), 0

    def enter(self, game: Game, actor: Actor) -> None:
        if actor.is_player:
            (x, y), (dy, dx) = actor.cell, STEPS[actor.heading]  # swapped, for his left and right
            sides = {(x + dx * far, y + dy * far) for far in (-2, -1, 1, 2)}
            if pulled := sorted((sides & game.pellets) - game.power_pellets):
                self.pulled, self.pulled_at = tuple(pulled), game.clock
                for cell in pulled:
                    game.eat(cell)

    def draw_over(self, game: Game, pen: Pen) -> None:
        for cell in self.pulled:
            draw_flight(pen.xy(cell), pen.xy(game.player), game.clock - self.pulled_at)


class Streak(Charm):
    line, icon = "Eat 25 pellets with no gap to scare the ghosts", (88, 24)

    def new_life(self, game: Game) -> None:
        self.count = self.ate_at = 0

    def tick(self, game: Game) -> None:
        if game.clock - self.ate_at > 36:  # which forgives one bare cell
            self.count = 0

    def hear(self, game: Game, event: Event) -> None:
        if event.kind in ("pellet", "power"):
            self.count, self.ate_at = (self.count + 1) % 25, game.clock
            if not self.count:
                game.frighten(max(game.fright, 180))
                game.sound("c3 e3 g3 c4 e4", "p", "7", "n", 5)
                self.show(game)

    def draw_over(self, game: Game, pen: Pen) -> None:
        if self.count >= 5:
            x, y = pen.xy(game.player)
            pyxel.rect(x - 6, y + 6, 12, 2, SLATE)
            pyxel.rect(x - 6, y + 6, self.count // 2, 2, YELLOW)


class Fangs(Charm):
    line, icon = "Each ghost that you eat charges your power", (240, 32)

    def hear(self, game: Game, event: Event) -> None:
        if event.kind == "ghost_eaten":
            powers(game).gain(game, powers(game).power.cost)
            self.show(game)


class Slime(Charm):
    line, icon = "Your power leaves a trail that slows ghosts", (248, 32)

    def new_life(self, game: Game) -> None:
        self.cells, self.drips = (), 0

    def fired(self, game: Game) -> None:
        self.cells, self.drips = (powers(game).fired_from(),), 12

    def enter(self, game: Game, actor: Actor) -> None:
        if actor.is_player and self.drips:
            self.cells, self.drips = (*self.cells, actor.cell), self.drips - 1

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        return usual * 0.4 if actor.cell in self.cells and not actor.is_player else usual

    def draw(self, game: Game, pen: Pen) -> None:
        for x, y in map(pen.xy, self.cells):
            pyxel.elli(x - 3, y - 1, 8, 5, MOSS)
            pyxel.line(x - 1, y, x, y, GREEN)


class Flask(Charm):
    line, icon = "Hold two charges", (240, 8)

    def new_life(self, game: Game) -> None:
        powers(game).most_charges = 2
        powers(game).gain(game, 2 * powers(game).power.cost)


class Daring(Charm):
    line, icon = "A ghost that just misses you charges your power", (248, 8)

    def new_life(self, game: Game) -> None:
        self.close, self.missed = frozenset(), ((0, 0), -FLIGHT_TICKS)

    def tick(self, game: Game) -> None:
        (x, y), hunters = game.player.point, [g for g in game.ghosts if g.state in HUNTING]
        close = frozenset(
            g.number for g in hunters if abs(g.point[0] - x) + abs(g.point[1] - y) < 20
        )
        for ghost in hunters:
            if ghost.number in self.close - close:
                powers(game).gain(game, 6)
                self.missed = ghost.cell, game.clock
                self.show(game)
        self.close = close

    def draw_over(self, game: Game, pen: Pen) -> None:
        cell, when = self.missed
        for lag in (0, 3, 6) if when > 0 else ():
            draw_flight(pen.xy(cell), pen.xy(game.player), game.clock - when - lag)


class Greed(Charm):
    line, icon = "Double points, but a fifth ghost joins", (248, 104)

    def new_life(self, game: Game) -> None:
        game.add_ghost("penny")

    def hear(self, game: Game, event: Event) -> None:
        if event.points:
            game.add_points(event.points)
        if event.points >= 50:
            self.show(game)


class Key(Charm):
    line, icon = "Stairs open sooner, but you are slower", (200, 104)

    def new_life(self, game: Game) -> None:
        game.mod("haunt_stairs").opens_at = 40

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        return usual * 0.93 if actor.is_player else usual


class Broom(Charm):
    line, icon = "Run fast on bare floor", (224, 16)

    def new_life(self, game: Game) -> None:
        self.bare = 0  # how many cells he has come into since he ate

    def enter(self, game: Game, actor: Actor) -> None:
        self.bare += actor.is_player

    def hear(self, game: Game, event: Event) -> None:
        if event.kind == "pellet":
            self.bare = 0

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        return usual * 1.3 if actor.is_player and self.bare else usual

    def draw(self, game: Game, pen: Pen) -> None:
        if self.bare:
            draw_wake(pen, game.player, SILVER)


class Traps(Charm):
    line, icon = "Each power pellet leaves a ghost trap", (232, 16)

    def new_level(self, game: Game) -> None:
        self.cells = frozenset()

    def hear(self, game: Game, event: Event) -> None:
        if event.kind == "power":
            self.cells |= {event.cell}

    def enter(self, game: Game, actor: Actor) -> None:
        if actor.cell in self.cells and actor.state in HUNTING:
            self.cells -= {actor.cell}
            game.catch(actor)
            game.add_points(200, actor, "SNAP")
            game.sound("a4 c2", "n", "75", "f", 4)

    def draw(self, game: Game, pen: Pen) -> None:
        for cell in self.cells:
            pen.sprite(cell, *self.icon)


class Statue(Charm):
    line, icon = "Stop at a wall to be safe as stone, for 2 seconds", (240, 16)

    def new_life(self, game: Game) -> None:
        self.point, self.still, self.left = None, 0, 120

    def tick(self, game: Game) -> None:
        self.still = self.still + 1 if game.player.point == self.point else 0
        self.point = game.player.point
        if self.still > 4:
            self.left = max(self.left - 1, 0)
        elif game.clock % 4 == 0:  # it comes back as he runs
            self.left = min(self.left + 1, 120)

    def shields(self, game: Game) -> bool:
        return self.still > 4 and self.left > 0

    def draw_over(self, game: Game, pen: Pen) -> None:
        if self.shields(game):
            pyxel.dither(min(self.left / 30, 1))
            pen.sprite(game.player, *self.icon)
            pyxel.dither(1)


class Hourglass(Charm):
    line, icon = "Time charges your power, and pellets do not", (104, 24)

    def tick(self, game: Game) -> None:
        powers(game).per_pellet = 0
        if game.clock % 16 == 0:
            powers(game).gain(game, 1)


class Shield(Charm):
    line, icon, is_rare = "Once a floor, a charge saves you from a hit", (248, 16), True

    def new_level(self, game: Game) -> None:
        self.is_whole = True

    def new_life(self, game: Game) -> None:
        self.safe_until = 0

    def shields(self, game: Game) -> bool:
        if game.clock >= self.safe_until and self.is_whole and powers(game).spend():
            self.is_whole, self.safe_until = False, game.clock + 90
            game.add_points(0, game.player, "SAVED")
            game.sound("c4 g4 e4 c4 g3", "pnppp", "76543", "f", 5)
        return game.clock < self.safe_until

    def draw_over(self, game: Game, pen: Pen) -> None:
        x, y = pen.xy(game.player)
        if game.clock < self.safe_until:
            pyxel.circb(x, y, 6, WHITE)
        elif self.is_whole and powers(game).is_charged():
            for angle in range(0, 360, 90):
                angle += 0 if pen.calm else 3 * game.clock
                pyxel.circ(x + 7 * pyxel.cos(angle), y + 7 * pyxel.sin(angle), 1, YELLOW)


class Echo(Charm):
    line, icon, is_rare = "Your power goes off again a second later", (120, 88), True

    def new_life(self, game: Game) -> None:
        self.due = -10

    def fired(self, game: Game) -> None:
        if game.clock > self.due + 1:  # an echo has no echo
            self.due = game.clock + 60

    def tick(self, game: Game) -> None:
        if game.clock == self.due:
            powers(game).fire(game)
            self.show(game)


class Thunder(Charm):
    line, icon, is_rare = "Your power also stuns every ghost", (120, 96), True

    def fired(self, game: Game) -> None:
        self.show(game)
        for ghost in game.ghosts:
            game.stun(ghost, max(ghost.stunned, 70))

    def draw_over(self, game: Game, pen: Pen) -> None:
        for ghost in game.ghosts if game.ticks - self.shown_at < SHOW_TICKS else ():
            if ghost.stunned:
                x, y = pen.xy(ghost)
                pyxel.blt(x - 2, y - 10, 0, *self.icon, 7, 7, BLACK)


class Bat(Charm):
    line, icon, is_rare = "A bat fetches far pellets", (120, 104), True
    TICKS = 50

    def new_life(self, game: Game) -> None:
        self.start = self.goal = game.player.cell

    def tick(self, game: Game) -> None:
        if game.clock % self.TICKS == 1:
            game.eat(self.goal)
            (x, y), food = game.player.cell, sorted(game.pellets - game.power_pellets)
            far = max(food, key=lambda at: abs(at[0] - x) + abs(at[1] - y), default=(x, y))
            self.start, self.goal = self.goal, far

    def draw_over(self, game: Game, pen: Pen) -> None:
        x, y = between(pen.xy(self.start), pen.xy(self.goal), (game.clock - 1) % self.TICKS / 40)
        pyxel.blt(x - 3, y - 3, 0, *self.icon, 7, 7 if game.clock % 16 < 8 else -7, BLACK)


class Stare(Charm):
    line, icon, is_rare = "Ghosts in your line of sight slow down", (120, 24), True

    def new_life(self, game: Game) -> None:
        self.seen = ()

    def tick(self, game: Game) -> None:
        cell, way, self.seen = game.player.cell, game.player.heading, ()
        while way in game.ways(cell) and len(self.seen) < 6:
            cell = game.beside(cell, way)
            self.seen += (cell,)

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        return usual * 0.2 if actor.cell in self.seen and not actor.is_player else usual

    def draw(self, game: Game, pen: Pen) -> None:
        pyxel.dither(0.25)
        for x, y in map(pen.xy, self.seen):
            pyxel.rect(x - 4, y - 4, 8, 8, BLUE)
        pyxel.dither(1)


class Charms(Mod):
    """Offers the charms, and passes each hook on to those that he holds."""

    def __init__(self) -> None:
        self.held: list[Charm] = []
        self.picks = 0

    def new_level(self, game: Game) -> None:
        self.tell("new_level", game)
        self.offer_any_owed(game)

    def offer_any_owed(self, game: Game) -> None:
        """One for each floor above this, so a game that begins lower down has its share."""
        if self.picks >= min(game.level - 1, MOST_PICKS):
            return
        held = [type(charm) for charm in self.held]
        left = [charm for charm in all_charms().values() if charm not in held]
        left.sort(key=lambda _: game.random(1000))
        common = [option(charm) for charm in left if not charm.is_rare]
        rare = [option(charm) for charm in left if charm.is_rare]
        if game.mod("haunt_stairs").was_bare:
            game.offer("PICK A RARE CHARM", [*(rare + common)[:3], LIFE])
        else:
            game.offer("PICK A CHARM", common[:3])

    def chosen(self, game: Game, name: str) -> None:
        if name in all_charms():
            self.held.append(charm := all_charms()[name]())
            charm.new_level(game)
            charm.new_life(game)
        else:
            game.add_life()
        self.picks += 1
        self.offer_any_owed(game)

    def inventory(self, game: Game) -> list[tuple[str, str, tuple[int, int]]]:
        return [option(type(charm)) for charm in self.held]

    def tell(self, hook: str, *details: object) -> None:
        for charm in self.held:
            getattr(charm, hook)(*details)

    def new_life(self, game: Game) -> None:
        self.tell("new_life", game)

    def tick(self, game: Game) -> None:
        self.tell("tick", game)
        if powers(game).fired_from():
            self.tell("fired", game)

    def enter(self, game: Game, actor: Actor) -> None:
        self.tell("enter", game, actor)

    def hear(self, game: Game, event: Event) -> None:
        self.tell("hear", game, event)

    def shields(self, game: Game) -> bool:
        """The rare ones are asked last, so that a shield is never spent when stone would do."""
        return any(charm.shields(game) for charm in sorted(self.held, key=lambda c: c.is_rare))

    def spares(self, game: Game, ghost: Actor) -> bool:
        return self.shields(game)

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        for charm in self.held:
            usual = charm.speed(game, actor, usual)
        return usual

    def draw(self, game: Game, pen: Pen) -> None:
        if game.phase == "play":
            self.tell("draw", game, pen)

    def draw_over(self, game: Game, pen: Pen) -> None:
        if game.phase != "play":
            return
        self.tell("draw_over", game, pen)
        shown = [charm for charm in self.held if game.ticks - charm.shown_at < SHOW_TICKS]
        for place, charm in enumerate(shown):
            x, y = pen.xy(game.player)
            x, y = x - 5 * len(shown) + 10 * place + 2, y - 14 if y > 28 else y + 8
            pyxel.rect(x - 1, y - 1, 9, 9, NAVY)
            pyxel.blt(x, y, 0, *charm.icon, 7, 7, BLACK)


def all_charms() -> dict[str, type[Charm]]:
    return {charm.__name__: charm for charm in Charm.__subclasses__()}


def powers(game: Game) -> Any:
    return game.mod("haunt_powers")


def option(charm: type[Charm]) -> tuple[str, str, tuple[int, int]]:
    return charm.__name__, charm.line, charm.icon


def between(start: Cell, end: Cell, share: float) -> tuple[float, float]:
    share = min(share, 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def draw_flight(start: Cell, end: Cell, age: int) -> None:
    """A pellet on its way from one pixel to another."""
    if 0 <= age < FLIGHT_TICKS:
        pyxel.circ(*between(start, end, age / FLIGHT_TICKS), 1, WHITE)


def draw_wake(pen: Pen, actor: Actor, colour: int) -> None:
    (x, y), (dx, dy) = pen.xy(actor), STEPS[actor.heading]
    for side, length in ((-2, 8), (0, 11), (2, 8)):
        left, top = x + side * dy, y + side * dx
        pyxel.line(left - 5 * dx, top - 5 * dy, left - length * dx, top - length * dy, colour)
