"""The sparks and pop-up words of a race, which is so crowded that they are kept small."""

from ...console.video.colours import GREEN, ORANGE, PINK, SILVER, WHITE, YELLOW
from ...console.video.effects import QUAKE, Effects, EffectStyle
from ...console.video.layout import Layout
from ...console.video.text import Size
from ...rules.events import Kind, TickEvent
from ...rules.game import GameState
from ...rules.units import centre
from .events import RushKind
from .plan import TROPHIES

TROPHY_COLOURS = (ORANGE, SILVER, YELLOW)
BITE = EffectStyle(WHITE, Size.SMALL, 14, sparks=4, reach=9, shake=(-1, 1))
FRUIT = EffectStyle(PINK, Size.SMALL, 36, sparks=6, reach=11, ink=PINK)
SWEPT_UP = EffectStyle(GREEN, Size.SMALL, 45, reach=9, rings=1, ink=GREEN)
FULL_TRAIN = EffectStyle(GREEN, Size.BOLD, 50, reach=16, rings=2, ink=GREEN)
FULL_FEAST = EffectStyle(
    YELLOW, Size.BOLD, 40, sparks=20, reach=60, rings=3, shake=QUAKE, flash=True
)
OVER_TOP_HOUSE = centre((7, 1))  # words over the top house hide no corridor
WORDS_REACH = 8  # words drift up, until their top is this far above where they began


class RushEffects(Effects):
    def has_words_above(self, y: int, layout: Layout) -> bool:
        return any(
            effect.words and layout.of_point(effect.at)[1] - effect.lift - WORDS_REACH < y
            for effect in self.active
        )

    def _react(self, game: GameState, event: TickEvent) -> None:
        match event.kind:
            case Kind.GHOST_EATEN:
                self.add(game, BITE, "", event.at)
            case Kind.FRUIT_EATEN:
                self.add(game, FRUIT, str(event.points), event.at, lift=8)
            case RushKind.SWEPT_UP:
                self.add(game, SWEPT_UP, "GOT HIM!", event.at, lift=8)
            case RushKind.TRAIN_FULL:
                self.add(game, FULL_TRAIN, "", event.at)
            case RushKind.FULL_FEAST:
                self.add(game, FULL_FEAST, "", event.at)
            case RushKind.TROPHY:
                colour = TROPHY_COLOURS[event.nth - 1]
                style = EffectStyle(colour, Size.BOLD, 100, sparks=10, reach=22, ink=colour)
                self.add(game, style, f"{TROPHIES[event.nth - 1]}!", OVER_TOP_HOUSE, lift=-6)
            case Kind.HIGH_SCORE:
                super()._react(game, event._replace(at=OVER_TOP_HOUSE))
            case RushKind.TIME_UP:
                self.forget()
            case _:
                super()._react(game, event)
