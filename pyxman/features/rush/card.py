"""The results card of a race: its figures, and a graph of the score against the trophies."""

from collections.abc import Sequence
from functools import partial

import pyxel

from ...console.video import sprites
from ...console.video.colours import GREEN, NAVY, RED, WHITE
from ...rules.game import Game
from ...scenes.card import COUNT_FRAMES, PICTURE, Card
from ...storage.scores import ScoreRow
from .effects import TROPHY_COLOURS
from .goal import SAMPLE_TICKS, Rush, rush_of
from .plan import TROPHIES

CUP_WIDTH = 22  # the room for the trophy, to the right of the graph


def rush_card(game: Game, table: Sequence[ScoreRow]) -> Card:
    rush = rush_of(game)
    won = rush.plan.trophies_for(game.score)
    facts = [("TOP TRAIN", str(rush.longest)), ("HALVES", str(rush.halves))]
    facts.append(("HITS", str(len(rush.hits))))
    if won < len(TROPHIES):
        next_up = f"{rush.plan.trophies[won] - game.score} to {TROPHIES[won].lower()}"
    elif table and table[0].score > game.score:
        next_up = f"{table[0].score - game.score} to the best"
    else:
        next_up = "Now dare a friend"
    card = Card([game.score], facts, partial(_draw_graph, rush, game.score), next_up)
    if not won:
        verdict = "GAME OVER" if rush.time_left(game) else "TIME UP"
        return card._replace(verdict=verdict, colour=WHITE)
    # A new best takes the verdict's place, so the trophy is named twice.
    trophy, colour = f"{TROPHIES[won - 1]}!", TROPHY_COLOURS[won - 1]
    return card._replace(verdict=trophy, colour=colour, next_up=f"{trophy.title()} {next_up}")


def _draw_graph(rush: Rush, score: int, age: int) -> None:
    """The score over the two minutes, with a mark for each hit, under the next trophy's line."""
    left, top, width, height = PICTURE
    width, foot, plan = width - CUP_WIDTH, top + height - 3, rush.plan
    aim = min(plan.trophies_for(score), len(TROPHIES) - 1)
    peak, shown = max(plan.trophies[aim], score), width * min(age, COUNT_FRAMES) // COUNT_FRAMES

    def row(points: int) -> int:
        return foot - points * (foot - top) // peak

    scores, last = (*rush.scores, score), foot
    for x in range(shown):
        y = row(scores[min(-(-(x + 1) * plan.ticks // (width * SAMPLE_TICKS)), len(scores) - 1)])
        pyxel.line(left + x, y, left + x, foot, NAVY)
        pyxel.line(left + x, y, left + x, last, GREEN)
        last = y
    for needed, colour in zip(plan.trophies[: aim + 1], TROPHY_COLOURS, strict=False):
        for x in range(left, left + width, 3):
            pyxel.pset(x, row(needed), colour)
    for hit in rush.hits:
        if (x := hit * (width - 1) // plan.ticks) < shown:
            pyxel.rect(left + x, foot - 1, 1, 3, RED)
    _draw_cup(
        left + width + CUP_WIDTH // 2 + 1, top + height // 2 - 2, aim, shown / width * score / peak
    )


def _draw_cup(x: int, y: int, rank: int, part: float) -> None:
    """A trophy in shadow, with this `part` of it filled in from the foot."""
    for colour in range(1, 16):
        pyxel.pal(colour, NAVY)
    sprites.trophy(x, y, rank)
    pyxel.pal()
    filled = int(16 * part)
    pyxel.clip(x - 8, y + 9 - filled, 18, filled)
    sprites.trophy(x, y, rank)
    pyxel.clip()
