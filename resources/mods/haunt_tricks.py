"""The house fights back. On some floors one more ghost learns its trick, and keeps it."""

from itertools import pairwise

import pyxel

from pyxman import Actor, Cell, Game, Mod, Pen

FLOORS = (3, 5, 7)
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
BLACK, PLUM, RED, BLUE, PINK = 0, 2, 8, 12, 14


class Trick:
    """It is asked about its ghost only while that ghost is hunting."""

    ghost, line, icon = "", "", (0, 0)

    def new_life(self) -> None: ...

    def player_enters(self, game: Game, player: Actor) -> None: ...

    def ghost_enters(self, game: Game, ghost: Actor) -> None: ...

    def steer(self, game: Game, ghost: Actor, ways: str) -> str | None:
        return None

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        """It is asked of the player too."""
        return usual

    def draw(self, game: Game, pen: Pen, ghost: Actor) -> None: ...


class Scent(Trick):
    ghost, line, icon = "blinky", "Blinky follows your tracks", (120, 112)

    def new_life(self) -> None:
        self.tracks = ()  # the freshest first

    def player_enters(self, game: Game, player: Actor) -> None:
        self.tracks = (player.cell, *self.tracks[:11])

    def steer(self, game: Game, ghost: Actor, ways: str) -> str | None:
        onward = {game.beside(ghost.cell, way): way for way in ways}
        if game.mod("haunt_powers").bait():
            return None
        return next((onward[cell] for cell in self.tracks if cell in onward), None)

    def draw(self, game: Game, pen: Pen, ghost: Actor) -> None:
        """A dashed line, which fades toward its old end."""
        for age, (start, end) in enumerate(pairwise(self.tracks)):
            if apart(start, end) == 1:  # and so not across the screen, from a tunnel or a hop
                (x, y), (to_x, to_y) = pen.xy(start), pen.xy(end)
                dx, dy = (to_x - x) // 4, (to_y - y) // 4
                pyxel.line(x + dx, y + dy, to_x - dx, to_y - dy, RED if age < 8 else PLUM)


class Pounce(Trick):
    ghost, line, icon = "pinky", "Pinky sprints on sight", (168, 32)

    def new_life(self) -> None:
        self.sees = False

    def ghost_enters(self, game: Game, ghost: Actor) -> None:
        cell, lane = ghost.cell, []
        while ghost.heading in game.ways(cell) and len(lane) < 8:
            cell = game.beside(cell, ghost.heading)
            lane.append(cell)
        saw, self.sees = self.sees, game.player.cell in lane
        if self.sees and not saw:
            game.sound("a3 d4", "p", "67", "sf", 7)

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        return usual * 1.45 if self.sees and not actor.is_player else usual

    def draw(self, game: Game, pen: Pen, ghost: Actor) -> None:
        if self.sees:
            (x, y), (dx, dy) = pen.xy(ghost), STEPS[ghost.heading]
            for behind in (1, 2, 3):
                pyxel.circb(x - 4 * behind * dx, y - 4 * behind * dy, 4 - behind, PINK)
            pyxel.rect(x - 2, y - 12, 5, 7, PINK)
            pyxel.text(x - 1, y - 11, "!", BLACK)


class Seep(Trick):
    ghost, line, icon = "inky", "Inky seeps through walls", (248, 112)
    WARNING, REST = 45, 240

    def new_life(self) -> None:
        self.start, self.way, self.due = None, "", 0

    def ghost_enters(self, game: Game, ghost: Actor) -> None:
        self.start = None
        if game.clock > self.due + self.REST:
            for way in STEPS:
                there, him = beyond(ghost.cell, way), game.player.cell
                is_thin_wall = way not in game.ways(ghost.cell) and game.ways(there)
                if is_thin_wall and apart(there, him) < apart(ghost.cell, him) - 1:
                    self.start, self.way, self.due = ghost.cell, way, game.clock + self.WARNING
                    game.sound("c3 b2 a#2 a2", "t", "5", "v", 10)

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        """He waits, while the place that he will come out at is marked."""
        if actor.is_player or actor.cell != self.start or game.clock > self.due:
            return usual
        if game.clock == self.due:
            game.move(actor, beyond(self.start, self.way), self.way)
        return 0

    def draw(self, game: Game, pen: Pen, ghost: Actor) -> None:
        if ghost.cell == self.start and game.clock < self.due:
            there = pen.xy(beyond(self.start, self.way))
            pyxel.line(*pen.xy(ghost), *there, BLUE)
            pyxel.circ(*there, 3 - 3 * (self.due - game.clock) // self.WARNING, BLUE)
            pyxel.circb(*there, 4, BLUE)


class Webs(Trick):
    ghost, line, icon = "clyde", "Clyde spins sticky webs", (248, 120)

    def new_life(self) -> None:
        self.webs, self.steps, self.stuck_until = (), 0, 0

    def ghost_enters(self, game: Game, ghost: Actor) -> None:
        self.steps += 1
        if self.steps % 7 == 0:
            self.webs = (ghost.cell, *self.webs[:3])

    def player_enters(self, game: Game, player: Actor) -> None:
        if player.cell in self.webs:
            self.webs = tuple(cell for cell in self.webs if cell != player.cell)
            self.stuck_until = game.clock + 30
            game.sound("e2 c2 a1", "p", "543", "s", 6)

    def speed(self, game: Game, actor: Actor, usual: float) -> float:
        return usual / 2 if actor.is_player and game.clock < self.stuck_until else usual

    def draw(self, game: Game, pen: Pen, ghost: Actor) -> None:
        for place in (*self.webs, *[game.player] * (game.clock < self.stuck_until)):
            pen.sprite(place, *self.icon)


class Tricks(Mod):
    def __init__(self) -> None:
        self.learnt: dict[str, Trick] = {}  # by the ghost's name, the newest last

    def new_level(self, game: Game) -> None:
        while len(self.learnt) < sum(floor <= game.level for floor in FLOORS):
            left = [trick for trick in Trick.__subclasses__() if trick.ghost not in self.learnt]
            trick = left[game.random(len(left))]
            self.learnt[trick.ghost] = trick()

    def new_life(self, game: Game) -> None:
        for trick in self.learnt.values():
            trick.new_life()

    def announce(self, game: Game) -> tuple[str, tuple[int, int]] | None:
        if game.level not in FLOORS:
            return None
        *_, newest = self.learnt.values()
        return newest.line, newest.icon

    def trick_of(self, ghost: Actor) -> Trick | None:
        return self.learnt.get(ghost.name) if ghost.state in ("scatter", "chase") else None

    def enter(self, game: Game, actor: Actor) -> None:
        if actor.is_player:
            for trick in self.learnt.values():
                trick.player_enters(game, actor)
        elif trick := self.trick_of(actor):
            trick.ghost_enters(game, actor)

    def steer(self, game: Game, ghost: Actor, ways: str) -> str | None:
        trick = self.trick_of(ghost)
        return trick.steer(game, ghost, ways) if trick else None

    def speed(self, game: Game, actor: Actor, usual: int) -> float:
        if trick := self.trick_of(actor):
            return trick.speed(game, actor, usual)
        for trick in self.learnt.values() if actor.is_player else ():
            usual = trick.speed(game, actor, usual)
        return usual

    def draw(self, game: Game, pen: Pen) -> None:
        for ghost in game.ghosts if self.learnt and game.phase == "play" else ():
            if ghost.name in self.learnt:
                self.learnt[ghost.name].draw(game, pen, ghost)


def beyond(cell: Cell, way: str) -> Cell:
    return cell[0] + 2 * STEPS[way][0], cell[1] + 2 * STEPS[way][1]


def apart(cell: Cell, other: Cell) -> int:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])
