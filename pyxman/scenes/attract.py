"""What the title shows when left alone: a roll call, a chase, the scores and a demo game."""

from math import ceil

import pyxel

from ..console.video import sprites, text
from ..console.video.colours import BLACK, BLUE, LAVENDER, SILVER, YELLOW
from ..console.video.stage import STAND_Y, draw_stage
from ..directions import LEFT, RIGHT
from ..foresight.bot import Bot
from ..games.cart import cart
from ..games.catalogue import main_engine_games, type_of
from ..games.run import Run
from ..games.setup import Setup
from ..games.words import reword
from ..rules.game import READY
from ..rules.life import ghost_points
from ..ui import frames
from ..ui.scene import Scene
from .hooks import new_presenter
from .logo import draw_logo
from .run_scene import RunScene
from .scores import ScoreTable, draw_table

ROLL_GAP, ROLL_PAUSE = 100, 220  # ticks between two ghosts, and after the last on a page
ROLL_ROWS = 4
DEMO_FRAMES = 30 * 60


class Reel(Scene):
    """The parts follow each other as scenes. Any key leads back to the title."""

    length: int

    def __init__(self, title: Scene) -> None:
        super().__init__(title.console)
        self.back: Scene = title
        self.ticks = 0

    def update(self) -> Scene:
        self.ticks += 1
        if self.controls.busy:
            return self.back
        return self.next_part() if self.ticks >= self.length else self

    def next_part(self) -> Scene:
        return self.back

    def draw_page(self, heading: str) -> None:
        frames.backdrop(self.console)
        frames.page(heading)
        frames.footer(self.controls, "", "MENU")


class Attract(Reel):
    """The first part is the roll call. A large cast is shared evenly between pages."""

    def __init__(self, title: Scene, first: int = 0) -> None:
        super().__init__(title)
        size = len(cart().cast)
        rows = ceil(size / ceil(size / ROLL_ROWS))
        self.personas = range(first, min(first + rows, size))
        self.length = ROLL_GAP * len(self.personas) + ROLL_PAUSE

    def next_part(self) -> Scene:
        shown = self.personas.stop
        return Attract(self.back, shown) if shown < len(cart().cast) else Chase(self.back)

    def draw(self) -> None:
        self.draw_page(reword("THE GHOSTS"))
        for row, persona in enumerate(self.personas):
            ghost, age, y = cart().cast[persona], self.ticks - ROLL_GAP * row, 23 + 20 * row
            if age > 0:
                pyxel.clip(4, 0, 120, 128)
                sprites.big_persona(min(age - 10, 17), y, persona, RIGHT, self.ticks // 8)
                pyxel.clip()
            if age > 27:
                text.bold(30, y - 7, ghost.name, ghost.colour)
                pyxel.text(30, y + 2, ghost.habit[: (age - 27) // 2], SILVER)
        game = cart().main_game
        if self.ticks > ROLL_GAP * len(self.personas) and game in main_engine_games():
            rules = type_of(game.name).rules
            sprites.pellet(24, 104)
            pyxel.text(30, 102, f"{rules.pellet_points} PTS", LAVENDER)
            sprites.item(72, 104, sprites.POWER)
            pyxel.text(79, 102, f"{rules.power_points} PTS", LAVENDER)


class Chase(Reel):
    length = 460
    TURN = 190  # the tick on which he reaches the power pellet

    def next_part(self) -> Scene:
        tables = [ScoreTable.of(game) for game in cart().title_games]
        filled = [table for table in tables if table.rows(self.console.save)]
        return HighScores(self.back, filled) if filled else demo(self.back)

    def draw(self) -> None:
        draw_stage()
        draw_logo(30)
        since, beat = self.ticks - self.TURN, self.ticks // 8
        x = 10 + abs(since) * 3 // 4
        if since < 0:
            sprites.item(10, STAND_Y, sprites.POWER)
        sprites.big_pac(x, STAND_Y + 1, 6, -1 if since < 0 else 1, self.ticks // 4)
        size = len(cart().cast)
        pitch = sprites.pitch_in_line(size, 16, 64)
        for persona in reversed(range(size)):
            gap = 22 + pitch * persona
            caught = gap * 8 // 5  # he closes the gap by five eighths of a pixel a tick
            if since < 0:
                sprites.big_persona(x + gap, STAND_Y, persona, LEFT, beat)
            elif since < caught - 6:
                sprites.big_frightened(10 + gap + since // 8, STAND_Y, beat)
            else:
                rise = min(since - caught + 6, 16)
                stagger = 8 * (persona % 2) if pitch < 16 else 0  # a crowd's points need two rows
                y = STAND_Y - 12 - rise // 2 - stagger
                text.small_centred(y, str(ghost_points(persona)), BLUE, 10 + gap + caught // 8)
        frames.footer(self.controls, "", "MENU")


class HighScores(Reel):
    EACH_FRAMES = 180

    def __init__(self, title: Scene, tables: list[ScoreTable]) -> None:
        super().__init__(title)
        self.tables, self.length = tables, self.EACH_FRAMES * len(tables)

    def next_part(self) -> Scene:
        return demo(self.back)

    def draw(self) -> None:
        self.draw_page("HIGH SCORES")
        table = self.tables[min(self.ticks // self.EACH_FRAMES, len(self.tables) - 1)]
        draw_table(self.console.save, table)


def demo(title: Scene) -> Scene:
    """A demo of each of the title's games in turn, if the bot can play any."""
    games = [game for game in cart().title_games if game in main_engine_games()]
    return Demo(title, games[title.console.frames // 3600 % len(games)].name) if games else title


class Demo(RunScene):
    """The bot plays through the real rules, in silence."""

    shows_a_game = False

    def __init__(self, title: Scene, game: str) -> None:
        now = title.console.frames
        run = Run(Setup.of(game, seed=now))
        while run.game.phase is READY and not run.game.offers:
            run.tick(0)
        super().__init__(title, new_presenter(title.console, run, best=0))
        self.presenter.silent, self.presenter.speed = True, 100
        self.ends = now + DEMO_FRAMES
        self.bot = Bot(run.game)

    def update(self) -> Scene:
        self.presenter.play_back(self.bot)
        return self.back if self.controls.busy or self.console.frames >= self.ends else self

    def draw(self) -> None:
        self.draw_behind()
        self.presenter.draw_choice()
        pyxel.rect(42, 0, 86, 7, BLACK)
        key = self.controls.wording("PRESS ENTER", "PRESS A", "TAP")
        text.small_right(126, 1, f"DEMO - {key}", YELLOW)
