"""The results card of a race: its figures, and a picture of how near the next goal is."""

from collections.abc import Sequence
from functools import partial

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import BLUE, GREEN, NAVY, PEACH, PINK, RED, WHITE, YELLOW
from ...directions import RIGHT
from ...games.words import reword
from ...rules.game import GameState
from ...scenes.card import COUNT_FRAMES, PICTURE, Card
from ...storage.scores import ScoreRow
from . import sheet
from .effects import TROPHY_COLOURS
from .goal import SAMPLE_TICKS, Rush, rush_of
from .milestones import Measure, Milestone, next_milestone
from .plan import TROPHIES

CUP_WIDTH = 22  # the room for the trophy, to the right of the graph
TITLE_HEIGHT = 8  # the goal is named along the top of the picture
DOT_PITCH = 5


def rush_card(game: GameState, table: Sequence[ScoreRow]) -> Card:
    rush = rush_of(game)
    facts = [
        ("TRAIN", str(rush.longest)),
        ("HALVES", str(rush.halves)),
        ("HITS", str(len(rush.hits))),
        ("SPEED", f"LV {game.level.number}"),  # as in the table of scores
    ]
    if milestone := next_milestone(game, rush):
        picture, how = partial(_draw_milestone, game, milestone), reword(milestone.how)
    else:
        title, how = _score_goal(game, table)
        picture = partial(_draw_graph, rush, game.score, title)
    if won := rush.plan.trophies_for(game.score):
        verdict, colour = f"{TROPHIES[won - 1]}!", TROPHY_COLOURS[won - 1]
    else:
        verdict, colour = "GAME OVER" if rush.time_left(game) else "TIME UP", WHITE
    return Card([game.score], facts, picture, how, verdict, colour)


def _score_goal(game: GameState, table: Sequence[ScoreRow]) -> tuple[str, str]:
    """The next score to reach, and a line on how."""
    plan = rush_of(game).plan
    won = plan.trophies_for(game.score)
    # A new best takes the verdict's place, so the trophy is named here too.
    trophy = f"{TROPHIES[won - 1]}! " if won else ""
    jackpot = plan.full_bonus + sum(plan.bite(n + 1) for n in range(plan.full_train))
    how = f"A full train pays {jackpot}"
    if won < len(TROPHIES):
        return f"{trophy}{plan.trophies[won] - game.score} TO {TROPHIES[won]}", how
    if table and table[0].score > game.score:
        return f"{trophy}{table[0].score - game.score} TO THE BEST", how
    return f"{trophy}NOTHING BEATS IT", "Now dare a friend"


def _draw_milestone(game: GameState, milestone: Milestone, age: int) -> None:
    """A corridor of the fruit or ghosts that are needed. Pac-Man eats as far as this run got."""
    left, top, width, _ = PICTURE
    rush, needed, y = rush_of(game), milestone.needed, top + TITLE_HEIGHT + 8
    done = milestone.progress(rush)
    pyxel.text(left, top, f"NEXT: {reword(milestone.title)}", YELLOW)
    text.small_right(left + width, top, f"{done}/{needed}", WHITE)
    for dy in (-7, 7):
        pyxel.rect(left, y + dy, width, 1, BLUE)
        pyxel.rect(left, y + dy + 1, width, 1, PINK)

    start, length = left + 4, width - 9
    by_halves = milestone.measure is Measure.HALVES
    share = (done + (_share_of_trail(game, rush) if by_halves else 0)) / needed
    pac_x = start + round(length * share * min(age, COUNT_FRAMES) / COUNT_FRAMES)
    places = [start + length * n // needed for n in range(needed, 0, -1)]
    ahead = [x for x in places if x > pac_x]
    pyxel.rect(left, y - 1, pac_x - left, 3, GREEN)
    for x in places[len(ahead) :]:
        pyxel.rect(x - 1, y - 2, 2, 5, WHITE)
    for x in range(start + length, pac_x + 4, -DOT_PITCH):
        if all(abs(x - place) > 4 for place in ahead):
            pyxel.pset(x, y, PEACH)
    if by_halves:
        for number, x in zip(range(needed - 1, -1, -1), ahead, strict=False):
            sprites.item(x, y, min(number // 2, len(rush.plan.fruit) - 1))
    else:
        sheet.train([(x, y) for x in ahead], 0, scared=True)
        if not done:  # show what turns them blue
            pyxel.circ(start + 3 * DOT_PITCH - 2, y, 2, WHITE)
    sprites.pac(pac_x, y, RIGHT, min(age, COUNT_FRAMES) // 4)


def _share_of_trail(game: GameState, rush: Rush) -> float:
    """How far he got through the last half. It is short of 1, since the fruit is still to eat."""
    cells = len(rush.pair[rush.side].trail)
    left = rush.trail_left(game, rush.side)
    return 0.9 * (rush.pair[rush.side].trail.index(left[0]) / cells if left else 1)


def _draw_graph(rush: Rush, score: int, title: str, age: int) -> None:
    """The score over the two minutes, with a mark for each hit, under the next trophy's line."""
    left, top, width, height = PICTURE
    text.small_centred(top, title, YELLOW)
    top, height = top + TITLE_HEIGHT, height - TITLE_HEIGHT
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
