"""The scores along the top, and the lives and fruit wherever the board leaves room."""

import pyxel

from ..rules.game import Game
from ..rules.levels import FRUITS
from . import sprites, text
from .colours import BLACK, LAVENDER, RED, SILVER, WHITE, YELLOW
from .layout import BOTH_SIDES, BOTTOM_WALL, FOOT, NONE, Layout
from .text import BAR, SCREEN
from .walls import Walls

PAUSE_BUTTON = (SCREEN - 24, -8, 32, 24)  # roomier than its icon, for a thumb
MOST_LIVES = 6
MOST_FRUIT = 7
EDGE = SCREEN - 4  # the centre of a sprite in the last row or column
CLEAR = 16  # outside the palette, so that a reskin may use every colour


def shown(score: int) -> str:
    return f"{score % 1_000_000:02}"  # the display wraps, as the arcade's does


class Hud:
    """It has a picture of its own, and redraws a part of that only when the part changes."""

    def __init__(self, games: list[Game], best: int) -> None:
        self.games, self.best = games, best
        self.picture = pyxel.Image(SCREEN, SCREEN)
        self.standing: object = None  # what the lives, fruit and level were drawn for
        self.score = self.top = -1  # as drawn
        self.stale = True

    def draw(self, game: Game, layout: Layout, walls: Walls) -> None:
        """Into the walls' picture, so that most frames need no work here at all."""
        standing = game, game.level_number, game.lives
        if standing != self.standing:
            self.standing, self.top, self.stale = standing, -1, True
            self._redraw_standing(game, layout)
            walls.redraw()
        if self.stale:
            self.score = game.score
            self._redraw_scores(game)
            walls.picture.blt(0, 0, self.picture, 0, 0, SCREEN, BAR)
        self.stale = game.score != self.score  # left to the next frame: one that scores is busy
        if walls.bare:
            walls.picture.blt(0, 0, self.picture, 0, 0, SCREEN, SCREEN, CLEAR)
            walls.bare = False

    def _redraw_scores(self, game: Game) -> None:
        picture, games, best = self.picture, self.games, self.best
        for other, x in zip(games, (2, 83), strict=False):
            picture.rect(x, 0, 38, BAR, BLACK)
            text.bold(x, 0, shown(other.score), WHITE if other is game else LAVENDER, picture)
        top = max(best, games[0].score, games[-1].score)
        if top != self.top:
            self.top = top
            picture.rect(53, 0, 24, BAR, BLACK)
            picture.text(53, 1, shown(top), YELLOW if top > best else SILVER)

    def _redraw_standing(self, game: Game, layout: Layout) -> None:
        picture, room = self.picture, layout.room
        picture.cls(CLEAR)
        picture.rect(0, 0, SCREEN, BAR, BLACK)
        sprites.item(EDGE, 3, sprites.PAUSE, picture)
        picture.text(43, 1, "HI", RED)
        if len(self.games) == 1:
            words = f"LEVEL {game.level_number}" if room != NONE else f"LIVES {game.lives}"
            picture.text(119 - text.small_width(words), 1, words, LAVENDER)

        lives = range(min(game.lives - 1, MOST_LIVES))
        numbers = range(max(game.level_number - MOST_FRUIT, 0) + 1, game.level_number + 1)
        names = (game.rules.level(number).fruit for number in numbers)
        fruit = [FRUITS.index(name) for name in names if name]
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
