# title: Tiny Pyxman
# license: MIT
"""A whole Pac-Man, to be read from top to bottom. Play it with `pyxel run tiny.py`."""

import math
import random
from collections.abc import Callable

import pyxel

pyxel.init(128, 128, title="Tiny Pyxman", fps=60, quit_key=pyxel.KEY_NONE)  # open the window
pyxel.camera(-4, -8)  # draw everything 4 pixels right and 8 down, to leave room for the score

# ---- The maze ----

# A wall is #, a pellet . and a power pellet o. Pac-Man starts at P. H is the house, and - its door.
MAZE = """
###############
#......#......#
#o####.#.####o#
#.............#
#.#.###.###.#.#
#.#.... ....#.#
#.#.###-###.#.#
#...#HHHHH#...#
###.#######.###
#.....   .....#
#.#.###.###.#.#
#o#....P....#o#
#.#####.#####.#
#.............#
###############
"""
ROWS = MAZE.strip("\n").splitlines()
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)
assert all(len(row) == WIDTH for row in ROWS), "Every row of MAZE must be the same length"
assert WIDTH <= 15 and HEIGHT <= 15, "The screen has room for a MAZE of 15 by 15 at most"
assert "P" in MAZE and "H" in MAZE and "-" in MAZE, "MAZE needs a P, an H and a -"
SYMBOLS = {(x, y): symbol for y, row in enumerate(ROWS) for x, symbol in enumerate(row)}

Cell = tuple[int, int]  # a column and a row, from (0, 0) at the top left
Way = tuple[int, int]  # what one step adds to them
UP, LEFT, DOWN, RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)
WAYS = UP, LEFT, DOWN, RIGHT
OPPOSITE = {UP: DOWN, LEFT: RIGHT, DOWN: UP, RIGHT: LEFT}
TILE = 8  # a cell's width and height, in pixels


def find(symbols: str) -> list[Cell]:
    return [cell for cell in SYMBOLS if SYMBOLS[cell] in symbols]


def ahead(cell: Cell, way: Way, steps: int = 1) -> Cell:
    return cell[0] + way[0] * steps, cell[1] + way[1] * steps


def centre(cell: Cell) -> tuple[int, int]:  # in pixels
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2


def is_open(cell: Cell, way: Way) -> bool:
    """Whether a cell can be left that way. The door opens only upward, out of the house."""
    symbol = SYMBOLS.get(ahead(cell, way), "#")
    return symbol not in "#-" or (symbol == "-" and way == UP)


START, DOOR, HOUSE = find("P")[0], find("-")[0], find("H")

# ---- Pictures ----

PALETTE = """000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8
             ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa"""  # PICO-8's 16 colours
for number, code in enumerate(PALETTE.split()):
    pyxel.colors[number] = int(code, 16)
BLACK, NAVY = 0, 1
WHITE, RED, ORANGE, YELLOW, GREEN, BLUE, LILAC, PINK, PEACH = range(7, 16)

SPRITE_BANK, WALL_BANK, BOARD_BANK = pyxel.images  # three hidden images to draw on and copy from
SHUT, AJAR, WIDE, BODY, OTHER_BODY, SCARED, FLASHING, EYES, HEART = range(9)
SPRITES = """
..aaaaa.. ..aaaaa.. ..aaaaa.. ..88888.. ..88888.. ..ddddd.. ..77777.. ......... .........
.aaaaaaa. .aaaaaaa. .aaaaaaa. .8888888. .8888888. .ddddddd. .7777777. ......... .........
aaaaaaaaa aaaaaaaaa aaaaaa... 877787778 877787778 dd77d77dd 778878877 .777.777. ..88.88..
aaaaaaaaa aaaaaaa.. aaaaa.... 877787778 877787778 dd77d77dd 778878877 .777.777. ..88888..
aaaaaaaaa aaaa..... aaaa..... 877787778 877787778 ddddddddd 777777777 .777.777. ..88888..
aaaaaaaaa aaaaaaa.. aaaaa.... 888888888 888888888 dd7d7d7dd 778787877 ......... ...888...
aaaaaaaaa aaaaaaaaa aaaaaa... 888888888 888888888 d7d7d7d7d 787878787 ......... ....8....
.aaaaaaa. .aaaaaaa. .aaaaaaa. 888888888 888888888 ddddddddd 777777777 ......... .........
..aaaaa.. ..aaaaa.. ..aaaaa.. 8.88.88.8 88..8..88 d.dd.dd.d 7.77.77.7 ......... .........
"""  # each character is a colour's number, in hexadecimal: 8 is red, and a is 10, yellow
SPRITE_BANK.set(0, 0, SPRITES.replace(".", "0").replace(" ", "0").split())


def draw_sprite(sprite: int, x: int, y: int, turn: float = 0, size: float = 1) -> None:
    """Copy a 9 by 9 sprite to the screen, centred on (x, y), and leave out its black."""
    pyxel.blt(x - 4, y - 4, SPRITE_BANK, sprite * 10, 0, 9, 9, BLACK, rotate=turn, scale=size)


def wall_tile(cell: Cell) -> Cell:
    """Paint a tile with an arm toward each wall beside this cell. Return its place in the bank."""
    arms = [way for way in WAYS if SYMBOLS.get(ahead(cell, way)) == "#"]
    column = sum(2 ** WAYS.index(way) for way in arms)  # up counts 1, left 2, down 4 and right 8
    tile = column, 1  # row 0 stays blank, for the cells that are not walls
    WALL_BANK.clip(column * TILE, TILE, TILE, TILE)  # keep the paint off the other tiles
    for colour, radius in [(WHITE, 2), (NAVY, 1)]:  # a thick brush, then a thin one inside it
        for way in arms or [(0, 0)]:  # a wall on its own is a dot
            for step in range(TILE):  # drag the brush outward from the centre, pixel by pixel
                WALL_BANK.circ(*ahead(centre(tile), way, step), radius, colour)
    return tile


WALLS = pyxel.Tilemap(WIDTH, HEIGHT, WALL_BANK)  # for each cell, which tile of that bank it shows
for wall in find("#"):
    WALLS.pset(*wall, wall_tile(wall))

# A pellet is one pixel of BOARD_BANK. That image is both their picture and their only record.
NO_PELLET, PELLET, POWER_PELLET = BLACK, PEACH, WHITE
PELLET_SPOTS = [centre(cell) for cell in find(".o")]
POWER_SPOTS = [centre(cell) for cell in find("o")]

# ---- Moving ----


class Actor:
    """Pac-Man or a ghost. It moves one pixel at a time, so it never skips a cell's centre."""

    def __init__(self, cell: Cell, way: Way) -> None:
        self.cell, self.way = cell, way
        self.x, self.y = centre(cell)
        self.spare = 0.0  # the part of a pixel that is left over from the last frame

    def steps_due(self, speed: float) -> int:
        """How many whole pixels to go in this frame, at so many pixels a frame."""
        steps, self.spare = divmod(self.spare + speed, 1)
        return int(steps)

    def step(self) -> None:
        self.x, self.y = self.x + self.way[0], self.y + self.way[1]
        self.cell = self.x // TILE, self.y // TILE

    def is_centred(self) -> bool:
        return self.x % TILE == TILE // 2 and self.y % TILE == TILE // 2


KEYS = {
    UP: (pyxel.KEY_UP, pyxel.GAMEPAD1_BUTTON_DPAD_UP),
    LEFT: (pyxel.KEY_LEFT, pyxel.GAMEPAD1_BUTTON_DPAD_LEFT),
    DOWN: (pyxel.KEY_DOWN, pyxel.GAMEPAD1_BUTTON_DPAD_DOWN),
    RIGHT: (pyxel.KEY_RIGHT, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT),
}


class PacMan(Actor):
    def can_go(self, way: Way) -> bool:
        if self.is_centred():
            return is_open(self.cell, way)
        return way in (self.way, OPPOSITE[self.way])  # between centres: onward, or straight back

    def update(self, speed: float) -> None:
        """Before each step, turn toward a held key if that way is open. Opposite keys cancel."""
        held = [way for way, (key, button) in KEYS.items() if pyxel.btn(key) or pyxel.btn(button)]
        for _ in range(self.steps_due(speed)):
            for way in held:
                if way != self.way and OPPOSITE[way] not in held and self.can_go(way):
                    self.way = way
                    break
            if self.can_go(self.way):
                self.step()

    def draw(self) -> None:
        mouth = (AJAR, WIDE, AJAR, SHUT)[(self.x + self.y) // 2 % 4]  # a new one every 2 pixels
        degrees = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}[self.way]
        draw_sprite(mouth, self.x, self.y, turn=degrees)


# ---- Ghosts ----

# No ghost plans a route. Its mind is one of the four functions below, which picks a cell to aim at.
Mind = Callable[[Cell, PacMan, Cell], Cell]  # `me` is the ghost's cell, and `leader` is Blinky's


def blinky(me: Cell, pac: PacMan, leader: Cell) -> Cell:
    """Aim straight at Pac-Man."""
    return pac.cell


def pinky(me: Cell, pac: PacMan, leader: Cell) -> Cell:
    """Aim in front of him, to cut him off."""
    return ahead(pac.cell, pac.way, 3)


def inky(me: Cell, pac: PacMan, leader: Cell) -> Cell:
    """Aim past Pinky's target, as far as Pac-Man is from Blinky, to trap him between the two."""
    x, y = ahead(pac.cell, pac.way, 3)
    gap_x, gap_y = pac.cell[0] - leader[0], pac.cell[1] - leader[1]
    return x + gap_x, y + gap_y


def clyde(me: Cell, pac: PacMan, leader: Cell) -> Cell:
    """Aim at him from afar, but run for the bottom left corner when he is near."""
    return (0, HEIGHT - 1) if math.dist(me, pac.cell) < 4 else pac.cell


class Ghost(Actor):
    def __init__(self, mind: Mind, colour: int, corner: Cell, start: Cell, wait: int) -> None:
        super().__init__(start, UP)
        self.mind, self.colour, self.corner, self.target = mind, colour, corner, corner
        self.wait = wait  # frames until it sets off
        self.fright = 0  # frames for which it can still be eaten
        self.is_eaten = False

    def aim(self, pac: PacMan, leader: Cell, scatter: bool) -> Cell:
        if self.is_eaten:
            return ahead(DOOR, DOWN)
        if self.cell in HOUSE:
            return DOOR
        return self.corner if scatter else self.mind(self.cell, pac, leader)  # rest, or hunt

    def choose_way(self) -> Way:
        """Never turn back, except in a dead end. Of the other ways, go nearest to the target."""
        back = OPPOSITE[self.way]
        ways = [way for way in WAYS if is_open(self.cell, way) or self.is_eaten]  # eyes pass walls
        ways = [way for way in ways if way != back] or [back]
        if self.fright:
            return random.choice(ways)
        # In a tie `min` keeps the first, so the order of WAYS settles it: up, left, down, right.
        return min(ways, key=lambda way: math.dist(ahead(self.cell, way), self.target))

    def update(self, speed: float) -> None:
        if self.fright:
            self.fright -= 1
            speed = 0.4
        if self.wait:
            self.wait -= 1
            return
        for _ in range(self.steps_due(1.5 if self.is_eaten else speed)):
            if self.is_eaten and (self.x, self.y) == centre(self.target):  # home: come back to life
                self.is_eaten, self.way, self.wait = False, UP, 120
                return
            if self.is_centred():
                self.way = self.choose_way()
            self.step()

    def draw(self) -> None:
        if self.fright:
            is_flashing = self.fright < 120 and self.fright // 15 % 2  # on and off, 15 frames each
            draw_sprite(FLASHING if is_flashing else SCARED, self.x, self.y)
            return
        if pyxel.btn(pyxel.KEY_SPACE):
            pyxel.line(self.x, self.y, *centre(self.target), self.colour)
            pyxel.circb(*centre(self.target), 3, self.colour)
        body = OTHER_BODY if (self.x + self.y + self.wait) // 6 % 2 else BODY  # its hem ripples
        pyxel.pal(RED, self.colour)  # until the next `pal`, red is drawn as this colour
        draw_sprite(EYES if self.is_eaten else body, self.x, self.y)
        pyxel.pal()
        for side in -2, 2:  # its pupils look the way that it is going
            pyxel.pset(self.x + side + self.way[0], self.y - 1 + self.way[1], NAVY)


# ---- The game ----


def play_sound(channel: int, notes: str, speed: int) -> None:
    """A note is a letter and an octave, and r is a rest. A channel plays one sound at a time."""
    pyxel.sounds[channel].set(notes, tones="t", volumes="6", effects="n", speed=speed)
    pyxel.play(channel, snd=channel)  # each channel has the sound of the same number to itself


class Game:
    def __init__(self) -> None:
        self.new_game()
        self.enter("title")

    def enter(self, phase: str) -> None:
        self.phase, self.timer = phase, 0  # the timer counts the frames of this phase

    def new_game(self) -> None:
        self.score, self.lives, self.level = 0, 3, 0
        self.next_level()

    def next_level(self) -> None:
        """Paint all that stands still onto the board, so that a frame can copy it in one call."""
        self.level += 1
        BOARD_BANK.pal(WHITE, (ORANGE, BLUE, GREEN, PINK)[self.level % 4])  # the walls' edges
        BOARD_BANK.bltm(0, 0, WALLS, 0, 0, WIDTH * TILE, HEIGHT * TILE)
        BOARD_BANK.pal()
        BOARD_BANK.rect(*ahead(centre(DOOR), LEFT, 4), 9, 1, PINK)  # the door, 9 pixels wide
        for x, y in PELLET_SPOTS:
            BOARD_BANK.pset(x, y, POWER_PELLET if (x, y) in POWER_SPOTS else PELLET)
        self.new_life()

    def new_life(self) -> None:
        self.pac = PacMan(START, LEFT)
        self.ghosts = [
            Ghost(blinky, RED, corner=(WIDTH - 1, 0), start=ahead(DOOR, UP), wait=0),
            Ghost(pinky, PINK, corner=(0, 0), start=ahead(DOOR, DOWN), wait=60),
            Ghost(inky, BLUE, corner=(WIDTH - 1, HEIGHT - 1), start=HOUSE[0], wait=300),
            Ghost(clyde, ORANGE, corner=(0, HEIGHT - 1), start=HOUSE[-1], wait=540),
        ]
        self.clock = 0  # the frames of play in this life
        self.prize = 0  # the points for the last ghost that he ate
        self.enter("ready" if self.lives else "game over")

    def eat(self) -> None:
        pellet = BOARD_BANK.pget(*centre(self.pac.cell))  # `pget` reads one pixel
        BOARD_BANK.pset(*centre(self.pac.cell), NO_PELLET)
        if pellet == PELLET:
            self.score += 10
            play_sound(0, "g2 d2 g1 d2 g2", speed=3)
        elif pellet == POWER_PELLET:
            self.score += 50
            self.prize = 100  # doubled before each ghost is scored: 200, 400, 800, 1600
            play_sound(1, "c2 g2 c3 d2 a2 d3 e2 b2 e3", speed=5)
            for ghost in self.ghosts:
                if not ghost.is_eaten:
                    ghost.fright = max(330 - 30 * self.level, 90)
                    ghost.way = OPPOSITE[ghost.way]

    def meet(self, ghost: Ghost) -> None:
        if ghost.fright:
            ghost.fright, ghost.is_eaten = 0, True
            self.prize *= 2
            self.score += self.prize
            play_sound(1, "c2 e2 g2 c3 e3 g3 c4", speed=4)
            self.enter("gulp")  # a short pause, to show the prize
        else:
            self.lives -= 1
            play_sound(1, "b3 g3 a3 f3 g3 e3 f3 d3 b2 g2 r c2 r c2", speed=9)
            self.enter("dying")

    def play(self) -> None:
        self.clock += 1
        self.pac.update(speed=min(0.7 + 0.04 * self.level, 1))
        self.eat()
        if self.pac.is_centred() and not any(BOARD_BANK.pget(x, y) for x, y in PELLET_SPOTS):
            play_sound(1, "c3 e3 g3 c4 r g3 c4 c4", speed=12)
            self.enter("cleared")
            return
        scatter = self.clock // 60 % 24 < 6  # for the first 6 seconds in every 24
        for ghost in self.ghosts:
            ghost.target = ghost.aim(self.pac, self.ghosts[0].cell, scatter)
            ghost.update(speed=min(0.5 + 0.05 * self.level, 1))
            if math.hypot(ghost.x - self.pac.x, ghost.y - self.pac.y) < 5 and not ghost.is_eaten:
                self.meet(ghost)
                return

    def update(self) -> None:
        self.timer += 1
        if self.phase == "playing":
            self.play()
        elif self.phase in ("title", "game over"):
            if pyxel.btnp(pyxel.KEY_RETURN) or pyxel.btnp(pyxel.GAMEPAD1_BUTTON_A):
                play_sound(1, "c2 g2 e3 g2 d2 a2 f3 a2 e2 b2 g3 b2 c3 c3", speed=12)
                self.new_game()
        elif (self.phase, self.timer) in (("ready", 90), ("gulp", 30)):
            self.enter("playing")
        elif (self.phase, self.timer) == ("dying", 90):
            self.new_life()
        elif (self.phase, self.timer) == ("cleared", 120):
            self.next_level()

    def draw_card(self, heading: str) -> None:
        pyxel.rect(7, 71, 107, 43, BLACK)
        words = pyxel.Image(len(heading) * 4, 6)  # text has one size, but an image can be enlarged
        words.text(0, 0, heading, YELLOW)
        pyxel.blt(61 - words.width / 2, 79, words, 0, 0, words.width, words.height, scale=2)
        pyxel.text(39, 93, "PRESS ENTER", WHITE)
        pyxel.text(13, 103, "HOLD SPACE TO READ MINDS", LILAC)

    def draw(self) -> None:
        pyxel.cls(BLACK)
        pyxel.text(2, -6, f"SCORE {self.score:<7} LEVEL {self.level}", WHITE)
        for life in range(self.lives):
            draw_sprite(HEART, 116 - 7 * life, -4)
        if self.phase == "cleared" and self.timer // 15 % 2:
            pyxel.pal(NAVY, WHITE)  # the walls flash
        pyxel.blt(0, 0, BOARD_BANK, 0, 0, WIDTH * TILE, HEIGHT * TILE)
        pyxel.pal()
        for x, y in POWER_SPOTS:  # a pulsing disc on each power pellet that is left
            if BOARD_BANK.pget(x, y):
                pyxel.circ(x, y, 2 + self.timer // 15 % 2, POWER_PELLET)
        x, y = self.pac.x, self.pac.y
        if self.phase == "dying":  # he spins and shrinks, alone
            draw_sprite(WIDE, x, y, turn=12 * self.timer, size=1 - self.timer / 90)
            return
        self.pac.draw()
        for ghost in self.ghosts:
            ghost.draw()
        if self.phase == "ready":
            pyxel.text(49, 74, "READY!", YELLOW)
        elif self.phase == "gulp":
            pyxel.rect(x - 8, y - 5, 17, 11, BLACK)
            pyxel.text(x - 7, y - 2, f"{self.prize:^4}", YELLOW)
        elif self.phase in ("title", "game over"):
            self.draw_card("TINY PYXMAN" if self.phase == "title" else "GAME OVER")


game = Game()
pyxel.run(game.update, game.draw)  # Pyxel calls these two, 60 times a second, until it is closed
