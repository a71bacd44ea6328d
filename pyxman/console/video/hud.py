"""The scores along the top, and the lives and fruit wherever the board leaves room."""

import pyxel

from ...games.cart import cart
from ...games.run import Run
from ...rules.game import Game
from . import sprites, text
from .colours import BLACK, LAVENDER, RED, SILVER, WHITE, YELLOW
from .layout import BOTH_SIDES, BOTTOM_WALL, FOOT, NONE, Layout
from .text import BAR, SCREEN

PAUSE_BUTTON = (SCREEN - 24, -8, 32, 24)  # roomier than its icon, for a thumb
MOST_LIVES = 6
MOST_FRUIT = 7
EDGE = SCREEN - 4  # the centre of a sprite in the last row or column
CLEAR = 16  # outside the palette, so that a reskin may use every colour


def shown(score: int) -> str:
    return f"{score % 1_000_000:02}"  # the display wraps, as the arcade's does


class Hud:
    """It has a picture of its own, and redraws a part of that only when the part changes."""

    def __init__(self, run: Run, best: int) -> None:
        self.run, self.best = run, best
        self.picture = pyxel.Image(SCREEN, SCREEN)
        self.standing: tuple[int, ...] = ()  # what the lives, fruit and level were drawn for
        self.score = -1  # as drawn

    def draw(self, layout: Layout) -> None:
        game = self.run.game
        standing = self.run.match.turn, game.stage.number, game.lives
        if standing != self.standing:
            self.standing, self.score = standing, -1
            self._redraw_standing(game, layout)
        if game.score != self.score:
            self.score = game.score
            self._redraw_scores(game)
        pyxel.blt(0, 0, self.picture, 0, 0, SCREEN, SCREEN, CLEAR)

    def _redraw_scores(self, game: Game) -> None:
        picture, games = self.picture, self.run.match.games
        for other, x in zip(games, (2, 83), strict=False):
            picture.rect(x, 0, 38, BAR, BLACK)
            text.bold(x, 0, shown(other.score), WHITE if other is game else LAVENDER, picture)
        top = max(self.best, *(other.score for other in games))
        picture.rect(53, 0, 24, BAR, BLACK)
        picture.text(53, 1, shown(top), YELLOW if top > self.best else SILVER)

    def _redraw_standing(self, game: Game, layout: Layout) -> None:
        picture, room = self.picture, layout.room
        picture.cls(CLEAR)
        picture.rect(0, 0, SCREEN, BAR, BLACK)
        sprites.item(EDGE, 3, sprites.PAUSE, picture)
        picture.text(43, 1, "HI", RED)
        if self.run.setup.players == 1:
            words = f"LEVEL {game.stage.number}" if room != NONE else f"LIVES {game.lives}"
            picture.text(119 - text.small_width(words), 1, words, LAVENDER)

        lives = range(min(game.lives - 1, MOST_LIVES))
        numbers = range(max(game.stage.number - MOST_FRUIT, 0) + 1, game.stage.number + 1)
        names = (game.rules.level(number).fruit for number in numbers)
        fruit = [cart().fruit.index(name) for name in names if name]
        if room == BOTTOM_WALL:  # set a dark plate into the wall for each
            fruit = fruit[-4:]
            for x, width in ((11, 6 * len(lives)), (116 - 8 * len(fruit), 8 * len(fruit))):
                picture.rect(x, EDGE - 2, width and width + 2, 5, BLACK)
        if room in (FOOT, BOTTOM_WALL):
            icons = [(15 + 6 * life, EDGE, sprites.LIFE) for life in lives]
            icons += [(112 - 8 * place, EDGE, slot) for place, slot in enumerate(fruit)]
        elif room == NONE:
            icons = []
        else:
            lives_x, lives_y = (3, EDGE) if room == BOTH_SIDES else (EDGE, 46)
            icons = [(lives_x, lives_y - 7 * life, sprites.LIFE) for life in lives]
            icons += [(EDGE, EDGE - 8 * place, slot) for place, slot in enumerate(fruit)]
        for x, y, slot in icons:
            sprites.item(x, y, slot, picture)
