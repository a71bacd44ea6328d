"""Rush's HUD: the score, the clock, the train's length, and hints for a beginner.

The top wall doubles as the clock's bar, and the bottom wall as the train's gauge.
"""

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import (
    BLACK,
    BLUE,
    GREEN,
    LAVENDER,
    NAVY,
    ORANGE,
    PINK,
    RED,
    WHITE,
    YELLOW,
)
from ...console.video.hud import EDGE, shown
from ...console.video.text import BAR, BIG_HEIGHT, MIDDLE, SCREEN
from ...rules.game import PLAY, GameState
from ...rules.units import FPS
from ...ui.words import minutes
from .effects import TROPHY_COLOURS
from .goal import Rush

COUNTDOWN = 10 * FPS  # big digits count down this last part of the race
FEAST_LINGERS = 40  # a feast's points stay up for this many ticks after the last bite
CLOCK_BAR_Y = BAR + 2
HINT_BOTTOM = 2 * BAR + 1
GAUGE_LEFT, GAUGE_TOP, GAUGE_WIDTH = 23, SCREEN - 6, 72  # the corner is left for a rival's lead
TUTORIAL_HALVES = 6
LITTLE_CUP = ((0, 0, 5, 2), (1, 2, 3, 1), (2, 3, 1, 1), (1, 4, 3, 1))  # each is x, y, width, height


class RushHud:
    """It draws into a picture of its own, and only when a number has changed."""

    def __init__(self, best: int, calm: bool) -> None:
        self.best, self.calm = best, calm
        self.picture = pyxel.Image(SCREEN, SCREEN)
        self.pictured: tuple[int, ...] = ()  # the numbers that the picture shows

    def draw(self, game: GameState, rush: Rush, hint: str) -> None:
        train, left = rush.train, rush.time_left(game)
        seconds = -(-left // FPS)
        lit = WHITE if train.full and not self.calm and game.ticks // 10 % 2 else GREEN
        gauge = len(train), BLUE if train.frightened else lit
        wanted = game.score, seconds, *gauge
        if wanted != self.pictured:
            self.pictured = wanted
            self.picture.cls(BLACK)
            self._redraw_bar(game.score, seconds)
            self._redraw_target(game.score, rush)
            self._redraw_gauge(*gauge, train.most)
        pyxel.blt(0, 0, self.picture, 0, 0, SCREEN, BAR)
        pyxel.blt(8, GAUGE_TOP, self.picture, 8, GAUGE_TOP, SCREEN - 15, BAR)

        if 0 < left <= COUNTDOWN:
            _draw_countdown(left, self.calm)
        elif hint:
            width = text.bold_width(hint) + 6
            pyxel.rect(MIDDLE - width // 2, BAR, width, HINT_BOTTOM - BAR, BLACK)
            text.bold_centred(BAR + 1, hint, YELLOW)
        else:
            reach = -(-left * 56 // rush.plan.ticks)
            pyxel.rect(MIDDLE - reach, CLOCK_BAR_Y, 2 * reach, 2, ORANGE)

    def _redraw_bar(self, score: int, seconds: int) -> None:
        text.bold(2, 1, shown(score), WHITE, self.picture)
        clock = minutes(seconds, ticks_a_second=1)
        colour = RED if seconds * FPS <= COUNTDOWN else YELLOW
        text.bold(MIDDLE + 1 - text.bold_width(clock) // 2, 1, clock, colour, self.picture)
        sprites.item(EDGE, 3, sprites.PAUSE, self.picture)

    def _redraw_target(self, score: int, rush: Rush) -> None:
        """The next score to beat: a trophy's, or the best so far."""
        targets = [*zip(rush.plan.trophies, TROPHY_COLOURS, strict=True), (self.best, RED)]
        if not (ahead := [target for target in targets if target[0] > score]):
            return
        target, colour = min(ahead)
        picture, x = self.picture, 119 - text.small_width(shown(target))
        picture.text(x, 1, shown(target), LAVENDER)
        if colour == RED:
            picture.text(x - 9, 1, "HI", RED)
        else:
            for left, top, width, height in LITTLE_CUP:
                picture.rect(x - 7 + left, 1 + top, width, height, colour)

    def _redraw_gauge(self, length: int, colour: int, most: int) -> None:
        picture, top, step = self.picture, GAUGE_TOP, GAUGE_WIDTH // most
        number = str(length)
        text.bold(GAUGE_LEFT - 3 - text.bold_width(number), top, number, colour, picture)
        for n in range(most):
            pip = colour if n < length else NAVY
            picture.rect(GAUGE_LEFT + n * step, top + 1, step - 1, 4, pip)


def hint_for(game: GameState, rush: Rush, has_power_pellet: bool) -> str:
    """The first halves are the tutorial, and each says one thing."""
    train = rush.train
    if game.phase is not PLAY:
        return ""
    if train.frightened:
        return "" if game.life.chain or rush.halves > TUTORIAL_HALVES else "TURN AND EAT THEM!"
    if train.full and has_power_pellet:
        return "FULL! POWER UP!"
    if rush.halves == 0 and game.life.fruit:
        return "GRAB THE FRUIT"
    if rush.halves == 0:
        return "DON'T TURN BACK" if train else "FOLLOW THE DOTS"
    if rush.halves == 1 and has_power_pellet:
        return "WAKE MORE GHOSTS"
    return "FILL THE TRAIN FIRST" if has_power_pellet and rush.halves < TUTORIAL_HALVES else ""


def draw_feast(game: GameState, rush: Rush, calm: bool) -> None:
    """The points of the feast so far, over the half in which it did not begin."""
    feast, age = rush.feast, game.ticks - rush.feast.last_bite
    if not feast.points or age >= FEAST_LINGERS or game.phase is not PLAY:
        return
    x = 96 if feast.began_west else 32  # between two crossings, so it never hides the fruit
    hides_pac = abs(game.pac.point[0] - x) < 36 and abs(game.pac.point[1] - 76) < 28
    if not hides_pac:
        words, colour = f"{game.life.chain} EATEN", WHITE
        if feast.bonus_won:
            words, colour = "JACKPOT!", PINK
        width = max(text.big_width(feast.points), text.bold_width(words)) + 4
        pyxel.rect(x - width // 2, 71, width, 25, BLACK)
        text.big_centred(73 if age < 2 and not calm else 74, feast.points, YELLOW, x)
        text.bold_centred(88, words, colour, x)


def _draw_countdown(left: int, calm: bool) -> None:
    """Each of the last seconds, large, over the top house, where it hides no corridor."""
    seconds, fresh = -(-left // FPS), -left % FPS < 6 and not calm
    width, scale = text.big_width(seconds), 1 if seconds > 9 else 2
    digits = pyxel.Image(width, BIG_HEIGHT)  # only an image can be drawn enlarged
    text.big_number(0, 0, seconds, WHITE, digits)
    pyxel.rect(MIDDLE - 10, BAR, 21, 24, BLACK)
    pyxel.pal(WHITE, YELLOW if fresh else WHITE)
    pyxel.blt(MIDDLE - width // 2, BAR + 7, digits, 0, 0, width, BIG_HEIGHT, BLACK, scale=scale)
    pyxel.pal()
