"""The scores along the top, and the lives and fruit wherever the board leaves room."""

import pyxel

from ..rules.game import Game
from ..rules.levels import FRUITS
from . import sprites, text
from .colours import BLACK, LAVENDER, RED, SILVER, WHITE, YELLOW
from .layout import BOTH_SIDES, BOTTOM_WALL, FOOT, NONE, Layout
from .text import BAR, SCREEN

PAUSE_BUTTON = (SCREEN - 24, -8, 32, 24)  # roomier than its icon, for a thumb
MOST_LIVES = 6
MOST_FRUIT = 7
EDGE = SCREEN - 4  # the centre of a sprite in the last row or column


def shown(score: int) -> str:
    return f"{score % 1_000_000:02}"  # the display wraps, as the arcade's does


class Hud:
    def __init__(self) -> None:
        self.line = pyxel.Image(SCREEN, BAR)
        self.key: object = None  # what the line was last drawn for

    def draw(self, games: list[Game], game: Game, best: int, layout: Layout) -> None:
        key = game, game.score, game.level_number, game.lives
        if key != self.key:
            self.key = key
            self._redraw(games, game, best, layout)
        pyxel.blt(0, 0, self.line, 0, 0, SCREEN, BAR)
        if layout.room in (FOOT, BOTTOM_WALL):
            self._draw_foot(layout)
        elif layout.room != NONE:
            lives_x, lives_y = (3, EDGE) if layout.room == BOTH_SIDES else (EDGE, 46)
            for life in range(self.spare_lives):
                sprites.item(lives_x, lives_y - 7 * life, sprites.LIFE)
            for place, fruit in enumerate(self.fruit):
                sprites.item(EDGE, EDGE - 8 * place, fruit)

    def _redraw(self, games: list[Game], game: Game, best: int, layout: Layout) -> None:
        self.spare_lives = min(max(game.lives - 1, 0), MOST_LIVES)
        numbers = range(max(game.level_number - MOST_FRUIT, 0) + 1, game.level_number + 1)
        names = (game.rules.level(number).fruit for number in numbers)
        self.fruit = [FRUITS.index(name) for name in names if name]

        line = self.line
        line.cls(BLACK)
        top = max(best, *(other.score for other in games))
        line.text(43, 1, "HI", RED)
        line.text(53, 1, shown(top), YELLOW if top > best else SILVER)
        for other, x in zip(games, (2, 83), strict=False):
            text.bold(x, 0, shown(other.score), WHITE if other is game else LAVENDER, line)
        if len(games) == 1:
            roomy = layout.room != NONE
            words = f"LEVEL {game.level_number}" if roomy else f"LIVES {game.lives}"
            line.text(119 - text.small_width(words), 1, words, LAVENDER)
        line.blt(121, 0, sprites.SHEET, sprites.PAUSE * 8, sprites.ITEM_V, 7, 7, BLACK)

    def _draw_foot(self, layout: Layout) -> None:
        on_wall = layout.room == BOTTOM_WALL
        fruit = self.fruit[-4:] if on_wall else self.fruit
        if on_wall:  # set a dark plate into the bottom wall for each
            pyxel.rect(11, EDGE - 2, 6 * self.spare_lives and 6 * self.spare_lives + 2, 5, BLACK)
            pyxel.rect(115 - 8 * len(fruit), EDGE - 2, len(fruit) and 8 * len(fruit) + 3, 5, BLACK)
        for life in range(self.spare_lives):
            sprites.item(15 + 6 * life, EDGE, sprites.LIFE)
        for place, slot in enumerate(fruit):
            sprites.item(112 - 8 * place, EDGE, slot)
