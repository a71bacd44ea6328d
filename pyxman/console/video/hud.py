"""The scores along the top, and the lives and fruit wherever the maze leaves room."""

import pyxel

from ...games.cart import cart
from ...games.run import Run
from ...rules.game import GameState
from . import sprites, text
from .colours import BLACK, LAVENDER, RED, SILVER, WHITE, YELLOW
from .layout import BOTH_SIDES, FOOT, NONE, RIGHT_SIDE, Layout, Room
from .text import BAR, SCREEN

MOST_LIVES = 6
MOST_FRUIT = 7
EDGE = SCREEN - 4  # the centre of a sprite in the last row or column
# The bar's three fields, as left and width.
LEFT_FIELD, MIDDLE_FIELD, RIGHT_FIELD = (2, 42), (46, 38), (85, 34)
_RIGHT_STRIP = (SCREEN - BAR, BAR, BAR, SCREEN - BAR)
# The parts of the screen, below the bar, that hold the lives and the fruit.
STRIPS = {
    FOOT: [(0, SCREEN - BAR, SCREEN, BAR)],
    BOTH_SIDES: [(0, BAR, BAR, SCREEN - BAR), _RIGHT_STRIP],
    RIGHT_SIDE: [_RIGHT_STRIP],
    NONE: [],
}


def shown(score: int) -> str:
    """A score in at most seven characters."""
    return f"{score:02}" if score < 10_000_000 else f"{min(score // 1_000_000, 999_999)}M"


class Hud:
    """It draws into a picture of its own, and only when a number has changed."""

    def __init__(self, run: Run, best: int) -> None:
        self.run, self.best = run, best
        self.picture = pyxel.Image(SCREEN, SCREEN)
        self.pictured: tuple[object, ...] = ()  # the numbers that the picture shows

    def draw(self, layout: Layout) -> None:
        match, room = self.run.match, layout.room
        game = match.game
        wanted = match.turn, game.score, game.level.number, game.lives, room
        if wanted != self.pictured:
            self.pictured = wanted
            self._redraw_standing(game, room)
            self._redraw_scores(game, room)
        pyxel.blt(0, 0, self.picture, 0, 0, SCREEN, BAR)
        for strip in STRIPS[room]:
            pyxel.blt(strip[0], strip[1], self.picture, *strip)

    def _redraw_scores(self, game: GameState, room: Room) -> None:
        """With no room elsewhere for the lives, a second player's score takes the best's place."""
        picture, games = self.picture, self.run.match.games
        fields = (LEFT_FIELD, MIDDLE_FIELD if room is NONE else RIGHT_FIELD)[: len(games)]
        for other, (x, width) in zip(games, fields, strict=True):
            digits, colour = shown(other.score), WHITE if other is game else LAVENDER
            if text.bold_width(digits) <= width:
                text.bold(x, 1, digits, colour, picture)
            else:
                picture.text(x, 1, digits, colour)
        top = max(self.best, games[0].score, games[-1].score)
        if MIDDLE_FIELD not in fields:
            x, _ = MIDDLE_FIELD
            picture.text(x, 1, "HI", RED)
            picture.text(x + 10, 1, shown(top), YELLOW if top > self.best else SILVER)

    def _redraw_standing(self, game: GameState, room: Room) -> None:
        picture, level = self.picture, game.level.number
        picture.cls(BLACK)
        sprites.item(EDGE, 3, sprites.PAUSE, picture)
        spare = max(game.lives - 1, 0)
        if room is NONE:
            self._draw_counts(spare, level)
            return
        numbers = range(max(level - MOST_FRUIT, 0) + 1, level + 1)
        names = (game.rules.difficulty(number).fruit for number in numbers)
        fruit = [cart().fruit.index(name) for name in names if name]
        if self.run.setup.players == 1:
            words = f"LEVEL {level}" if level < 100 else f"LV {level}"
            picture.text(sum(RIGHT_FIELD) - text.small_width(words), 1, words, LAVENDER)
        lives = range(min(spare, MOST_LIVES))
        if room is FOOT:
            icons = [(15 + 7 * life, EDGE, sprites.LIFE) for life in lives]
            icons += [(112 - 8 * place, EDGE, slot) for place, slot in enumerate(fruit)]
        else:
            lives_x, lives_y = (3, EDGE) if room is BOTH_SIDES else (EDGE, 46)
            icons = [(lives_x, lives_y - 7 * life, sprites.LIFE) for life in lives]
            icons += [(EDGE, EDGE - 8 * place, slot) for place, slot in enumerate(fruit)]
        for x, y, slot in icons:
            sprites.item(x, y, slot, self.picture)

    def _draw_counts(self, spare: int, level: int) -> None:
        """In the bar, from the right: the level, and the spare lives."""
        words = f"LV {level}" if level < 100 else f"LV{level}"
        x = sum(RIGHT_FIELD) - text.small_width(words)
        self.picture.text(x, 1, words, LAVENDER)
        x -= 4 + text.small_width(str(spare))
        self.picture.text(x, 1, str(spare), WHITE)
        sprites.item(x - 5, 3, sprites.LIFE, self.picture)
