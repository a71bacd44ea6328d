"""What the results card says about a game of mazes."""

from collections.abc import Sequence
from functools import partial

import pyxel

from ..console.video import sprites, text
from ..console.video.colours import LAVENDER, PEACH, SLATE, WHITE, YELLOW
from ..directions import RIGHT
from ..games.run import Run
from ..games.world_names import shortened
from ..storage.scores import ScoreRow
from ..ui.words import minutes
from .card import COUNT_FRAMES, PICTURE, Card


def maze_card(run: Run, table: Sequence[ScoreRow]) -> Card:
    games = run.match.games
    leader = max(games, key=lambda game: game.score)
    facts = [("LEVEL", " / ".join(str(game.level.number) for game in games))]
    facts.append(("TIME", minutes(run.ticks)))
    next_up = ""
    if table:
        best = table[0].score
        facts.insert(0, ("BEST", str(best)))
        if best > leader.score:
            next_up = f"{best - leader.score} short of the best"
    world = run.setup.world(leader.level.number)
    named = run.setup.names_worlds
    name = shortened(world.title.upper(), 9) if named else f"LEVEL {leader.level.number}"
    picture = partial(draw_how_far, leader.level.left, leader.level.total, world.tiles, name)
    next_up = next_up or f"Next: clear level {leader.level.number}"
    card = Card([game.score for game in games], facts, picture, next_up)
    if len(games) == 1:
        return card
    drawn = games[0].score == games[1].score
    winner = f"PLAYER {1 if leader is games[0] else 2} WINS"
    return card._replace(verdict="A DRAW" if drawn else winner, colour=WHITE)


def draw_how_far(pellets_left: int, total: int, tiles: int, name: str, age: int) -> None:
    """The last maze's world, and its pellets as a lane that he eats as far as he came."""
    left, top, width, _ = PICTURE
    start, end, y = left + 27, left + width - 4, top + 19
    percent = 100 * (total - pellets_left) // total if total else 0
    sprites.emblem(left + 9, top + 12, tiles)
    text.bold(start - 3, top + 4, name, WHITE)
    text.small_right(end + 3, top + 5, f"{percent}%", YELLOW if percent > 80 else LAVENDER)
    x = start + (end - start) * percent * min(age, COUNT_FRAMES) // (100 * COUNT_FRAMES)
    for dot in range(start, end + 1, 4):
        pyxel.pset(dot, y, PEACH if dot > x else SLATE)
    sprites.item(end, y, sprites.STAR)
    sprites.pac(x, y, RIGHT, age // 3 if age < COUNT_FRAMES else 0)
