"""Draws what the ghosts think, and the coach's route, over a game."""

from collections.abc import Iterable

import pyxel

from ...directions import Cell
from ...foresight.vision import Forecast, aim
from ...rules.game import GameState
from ...rules.ghost import Ghost
from ...rules.targets import TargetRule, ambush, chase, flank, shy
from ...rules.units import FPS, Point
from . import sprites
from .colours import BLACK, BLUE, GREEN, RED
from .layout import Layout
from .text import BAR, SCREEN

LANES = ((-1, -1), (1, 1), (0, 0), (-2, -2), (2, 2))  # paths in one corridor lie side by side
# The sizes of the rings for targets that Pac-Man himself usually stands on.
RINGS: dict[TargetRule, int] = {chase: 5, shy: 7}


def draw_thoughts(game: GameState, layout: Layout, forecast: Forecast) -> None:
    for ghost in reversed(game.ghosts):
        draw_thought(game, ghost, layout, forecast)


def draw_thought(game: GameState, ghost: Ghost, layout: Layout, forecast: Forecast) -> None:
    colour = sprites.colour_of(ghost.persona)
    draw_path(layout, forecast.path(ghost), colour, LANES[ghost.index % len(LANES)])
    if goal := aim(game, ghost):
        if game.rules.mind.always_aims and not (game.life.ghost_clock.scatter or ghost.eaten):
            _draw_reason(game, ghost, goal, layout, colour)
        # Ghosts with one personality aim alike, so each later one's mark is moved by a pixel.
        targets, (x, y) = game.rules.targets, layout.of_cell(*goal)
        rule, playing = targets[ghost.persona], {g.persona for g in game.ghosts}
        twins = sum(other < ghost.persona and targets[other] is rule for other in playing)
        if rule in RINGS:
            _draw_target((x, y), colour, RINGS[rule] + twins)
        else:
            _draw_target((x + twins, y), colour, None)


def draw_path(layout: Layout, points: Iterable[Point], colour: int, lane: Cell = (0, 0)) -> None:
    for point in points:
        x, y = layout.of_point(point)
        pyxel.pset(x + lane[0], y + lane[1], colour)


def mode_line(game: GameState) -> tuple[str, int]:
    """The ghosts' mode and the seconds left in it, with a colour to write it in."""
    ghost_clock = game.life.ghost_clock
    if ghost_clock.fright:
        words, ticks, colour = "FRIGHT", ghost_clock.fright, BLUE
    else:
        words, colour = ("SCATTER", GREEN) if ghost_clock.scatter else ("CHASE", RED)
        if ghost_clock.left is None:
            return words, colour
        ticks = ghost_clock.left
    return f"{words} {-(-ticks // FPS)}", colour


def _draw_reason(game: GameState, ghost: Ghost, goal: Cell, layout: Layout, colour: int) -> None:
    rule, pac = game.rules.targets[ghost.persona], layout.of_cell(*game.pac.cell)
    if rule is ambush:
        _dotted(pac, layout.of_cell(*goal), colour)
    elif rule is flank:
        _dotted(layout.of_cell(*game.ghosts[0].cell), layout.of_cell(*goal), colour)
    elif rule is shy:
        radius = game.maze.shy_radius * layout.cell
        for angle in range(0, 360, 6):
            pyxel.pset(
                pac[0] + radius * pyxel.cos(angle), pac[1] + radius * pyxel.sin(angle), colour
            )


def _dotted(start: Cell, end: Cell, colour: int) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy)) // 2
    for step in range(1, steps):
        pyxel.pset(start[0] + dx * step / steps, start[1] + dy * step / steps, colour)


def _draw_target(point: Cell, colour: int, ring: int | None) -> None:
    """A cross on black. One that is off the screen waits at the edge, as a square."""
    x, y = min(max(point[0], 2), SCREEN - 3), min(max(point[1], BAR + 2), SCREEN - 3)
    if (x, y) != point:
        pyxel.rect(x - 2, y - 2, 5, 5, BLACK)
        pyxel.rectb(x - 2, y - 2, 5, 5, colour)
    elif ring:
        pyxel.circb(x, y, ring, colour)
    else:
        for shade, drop in ((BLACK, 1), (colour, 0)):
            pyxel.line(x - 2, y - 2 + drop, x + 2, y + 2 + drop, shade)
            pyxel.line(x - 2, y + 2 + drop, x + 2, y - 2 + drop, shade)
