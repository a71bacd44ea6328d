"""What the results card says about a game of mazes."""

from collections.abc import Sequence

import pyxel

from ..console.video import sprites, text
from ..console.video.colours import (
    BLACK,
    GREEN,
    LAVENDER,
    NAVY,
    PEACH,
    SILVER,
    SLATE,
    WHITE,
    YELLOW,
)
from ..console.video.sheet_parts import SHEET
from ..directions import RIGHT
from ..games.run import Run
from ..games.words import reword
from ..games.world_names import shortened
from ..rules.offers import Option
from ..storage.scores import ScoreRow
from ..ui.words import minutes
from .card import COUNT_FRAMES, PICTURE, WON, Card

ROW_FRAMES = 120  # if what he holds takes several rows, each has a turn of this length
GAP = 3


def maze_card(run: Run, table: Sequence[ScoreRow]) -> Card:
    games = run.match.games
    leader = max(games, key=lambda game: (game.won, game.score))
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
    total = leader.level.total if run.setup.spec.needs_pellets else 0
    left, total = (0, 1) if leader.won else (leader.level.left, total)
    rows = _in_rows(leader.mods.inventory() if leader.mods else [])

    def picture(age: int) -> None:
        draw_how_far(left, total, world.tiles, name, age, lift=4 if rows else 0)
        if rows:
            _draw_held(rows[age // ROW_FRAMES % len(rows)])

    goal = "win with more points" if leader.won else f"clear level {leader.level.number}"
    next_up = next_up or f"Next: {goal}"
    card = Card([game.score for game in games], facts, picture, next_up)
    if len(games) == 1:
        return card._replace(verdict=WON, colour=GREEN) if leader.won else card
    drawn = (games[0].won, games[0].score) == (games[1].won, games[1].score)
    winner = f"PLAYER {1 if leader is games[0] else 2} WINS"
    return card._replace(verdict="A DRAW" if drawn else winner, colour=WHITE)


def draw_how_far(
    pellets_left: int, total: int, tiles: int, name: str, age: int, lift: int = 0
) -> None:
    """The last maze's world, and its pellets as a lane that he eats as far as he came."""
    left, top, width, _ = PICTURE
    start, end, y = left + 27, left + width - 4, top + 19 - 2 * lift
    top -= lift
    if not total:  # unless pellets are the goal, there is no telling how far he came
        x = text.MIDDLE - (text.bold_width(name) + 22) // 2
        sprites.emblem(x + 8, top + 12, tiles)
        text.bold(x + 22, top + 10, name, WHITE)
        return
    percent = 100 * (total - pellets_left) // total
    sprites.emblem(left + 9, top + 12, tiles)
    text.bold(start - 3, top + 4, name, WHITE)
    text.small_right(end + 3, top + 5, f"{percent}%", YELLOW if percent > 80 else LAVENDER)
    x = start + (end - start) * percent * min(age, COUNT_FRAMES) // (100 * COUNT_FRAMES)
    for dot in range(start, end + 1, 4):
        pyxel.pset(dot, y, PEACH if dot > x else SLATE)
    sprites.item(end, y, sprites.STAR)
    sprites.pac(x, y, RIGHT, age // 3 if age < COUNT_FRAMES else 0)


def _in_rows(held: Sequence[Option]) -> list[list[Option]]:
    rows: list[list[Option]] = []
    for thing in held:
        thing = thing._replace(name=text.plain(reword(thing.name))[: PICTURE[2] // 4 - 1])
        if not rows or sum(map(_width, [*rows[-1], thing])) - GAP > PICTURE[2]:
            rows.append([])
        rows[-1].append(thing)
    return rows


def _width(thing: Option) -> int:
    return GAP + (7 if thing.icon else text.small_width(thing.name) + 4)


def _draw_held(row: Sequence[Option]) -> None:
    """Each thing's icon, or else its name on a label."""
    x, y = text.MIDDLE - (sum(map(_width, row)) - GAP) // 2, PICTURE[1] + PICTURE[3] - 8
    for thing in row:
        if thing.icon:
            pyxel.blt(x, y, SHEET, *thing.icon, 7, 7, BLACK)
        else:
            pyxel.rect(x, y, _width(thing) - GAP, 7, NAVY)
            pyxel.text(x + 2, y + 1, thing.name, SILVER)
        x += _width(thing)
