"""The lessons in cart.toml. Each is a puzzle that is won by using one ghost's rule against it."""

from functools import cache
from typing import NamedTuple

from ...boards.board import FLOOR, PLAYER, POWER, UNREACHED, WALL, Board, Grid
from ...cart_files import CartError
from ...games.cart import SPEEDS, about_ghosts, cart
from ...games.catalogue import flexible_games
from ...games.hooks import RuleHooks
from ...games.maze_sources import OneMaze
from ...games.rules_table import with_cast
from ...games.run import Run
from ...games.setup import Setup
from ...games.table import Table
from ...rules.difficulty import Difficulty
from ...rules.events import Kind, TickEvent
from ...rules.game import CLEAR, DYING, OVER, GameState
from ...rules.goals import ClearMazes
from ...rules.match import Match
from ...rules.maze import Maze
from ...rules.ruleset import Ruleset
from ...rules.steering import Style

GHOST_MARKS = "12345678"  # in a lesson's maze, these stand for the ghosts of the cast
SYMBOLS = WALL + FLOOR + POWER + PLAYER + GHOST_MARKS
MAX_SIDE = 15
VICTORY_TICKS = 70


class LessonSpec(NamedTuple):
    name: str
    persona: int
    rule: str
    trick: str
    hint: str
    pac_speed: int
    ghost_speed: int
    drawing: str


class WinLesson(ClearMazes):
    """A lesson's goal: clear the maze with one life."""

    def __init__(self) -> None:
        self.won = False

    def judge(self, game: GameState, events: list[TickEvent]) -> list[TickEvent]:
        for event in events:
            if event.kind is Kind.CAUGHT:
                game.enter(DYING, game.rules.dying_ticks)
            elif event.kind is Kind.CLEARED:
                self.won = True
                game.enter(CLEAR, VICTORY_TICKS)
        return events

    def carry_on(self, game: GameState) -> list[TickEvent]:
        game.enter(OVER)
        return []


class PracticeRules(RuleHooks):
    def check(self) -> None:
        for lesson in lessons():
            lesson_rules(lesson)


@cache
def lessons() -> list[LessonSpec]:
    return [_read_lesson(name, table) for name, table in cart().table.tables("lessons")]


def lesson_run(lesson: LessonSpec, steering: Style = Style.HELD) -> Run:
    """A lesson has rules of its own, but looks and sounds like the first game that it could be."""
    rules = lesson_rules(lesson)._replace(steering=steering)
    setup = Setup.of(flexible_games()[0].name, steering=steering)
    return Run(setup, opening=Match([GameState(rules, WinLesson())]))


def lesson_rules(lesson: LessonSpec) -> Ruleset:
    # Not read as a maze file, which would let a caged ghost out.
    grid = Grid(tuple(row.strip() for row in lesson.drawing.strip().splitlines()))
    if problem := _fault_in(grid, GHOST_MARKS[lesson.persona]):
        raise CartError(f"cart.toml: {lesson.name}.maze {problem}")
    cast = tuple(persona for persona, mark in enumerate(GHOST_MARKS) if grid.find(mark))
    ghosts = tuple(grid.find(GHOST_MARKS[persona])[0] for persona in cast)
    board = Board(_without_actors(grid).rows, grid.find(PLAYER)[0], ghosts)
    level = Difficulty(lesson.pac_speed, lesson.ghost_speed, lesson.ghost_speed)
    rules = Ruleset(OneMaze(Maze(board)), (level,), lives=1, opening_ticks=60)
    return with_cast(rules)._replace(cast=cast)


def _read_lesson(name: str, table: Table) -> LessonSpec:
    cast = {ghost.key: ghost for ghost in cart().cast}
    names = {key: ghost.table.get("name", str) for key, ghost in cast.items()}
    ghost = table.one_of("ghost", cast)
    taught, target = table.get("target", str), cast[ghost].table.get("target", str)
    if taught != target:
        advice = "rewrite the lesson, or delete it"
        raise table.fault("target", f"is {taught}, but cast.{ghost}.target is {target}: {advice}")
    return LessonSpec(
        name=f"lessons.{name}",
        persona=list(cast).index(ghost),
        rule=about_ghosts(table, "rule", 80, names),
        trick=about_ghosts(table, "trick", 100, names),
        hint=about_ghosts(table, "hint", 16, names),
        pac_speed=table.number("pac_speed", SPEEDS[0], SPEEDS[-1]),
        ghost_speed=table.number("ghost_speed", SPEEDS[0], SPEEDS[-1]),
        drawing=table.get("maze", str),
    )


def _without_actors(grid: Grid) -> Grid:
    return grid.painted(grid.find(GHOST_MARKS + PLAYER), FLOOR)


def _fault_in(grid: Grid, own_mark: str) -> str:
    for number, row in enumerate(grid.rows, 1):
        if len(row) != grid.width or set(row) - set(SYMBOLS):
            return f"row {number} must be {grid.width} symbols, out of {SYMBOLS!r}"
    for symbol in POWER + PLAYER + GHOST_MARKS:
        count = len(grid.find(symbol))
        if count > 1 or (not count and symbol in POWER + PLAYER + own_mark):
            return f"must have one {symbol}, not {count}"
    for mark in GHOST_MARKS[len(cart().cast) :]:
        if grid.find(mark):
            return f"has a {mark}, but the cast has no ghost {mark}"
    if max(grid.width, grid.height) > MAX_SIDE:
        return f"must be at most {MAX_SIDE}x{MAX_SIDE}"
    bare = _without_actors(grid)
    for cell in grid.find(GHOST_MARKS):
        if not bare.exits[bare.index(cell)]:
            return f"row {cell[1] + 1} has a ghost with no room to move"
    if bare.distances(grid.find(PLAYER))[grid.index(grid.find(POWER)[0])] == UNREACHED:
        return f"has no way from {PLAYER} to {POWER}"
    return ""


HOOKS = PracticeRules()
