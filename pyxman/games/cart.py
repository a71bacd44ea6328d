"""resources/cart.toml, read into specs. That file describes each key.

The title needs only this much, so the rules of a game are read later, in rulesets.py.
"""

import re
import tomllib
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from .. import RESOURCES
from .table import CartError, Table

MENUS = ("title", "more", "tributes")
GHOSTS = 4
TILE_SETS = 8
TUNES = 8


class Engine(StrEnum):
    MAIN = auto()
    PICO1K = auto()


class World(NamedTuple):
    title: str
    tiles: int  # its set of wall tiles in the sheet
    edge: int  # the colours of its walls, where they are plain
    fill: int
    tune: int | None = None


class GhostSpec(NamedTuple):
    name: str
    colour: int
    habit: str
    table: Table  # its target rule


class GameSpec(NamedTuple):
    name: str  # on the command line and in saves
    title: str
    blurb: str
    menu: str
    engine: Engine
    mazes: tuple[str, ...]  # none: they are generated
    worlds: tuple[World, ...]
    levels: str
    daily: bool
    pars: tuple[int, ...]  # in seconds, for each world; none unless it is a journey
    tally: bool
    intermissions: bool
    two_players: bool
    green_fright: bool
    tune: int | None
    siren: bool
    rules: Table
    landmarks: Table
    race: Table  # empty, unless it is played against the clock

    @property
    def takes_boards(self) -> bool:
        return bool(self.mazes) and self.engine is Engine.MAIN

    @property
    def is_race(self) -> bool:
        return bool(self.race.data) and self.engine is Engine.MAIN

    @property
    def timed(self) -> bool:
        """Whether it is won on time, not on points."""
        return self.engine is Engine.PICO1K

    def world(self, level: int) -> World:
        return self.worlds[(level - 1) % len(self.worlds)]

    def tune_in(self, world: World) -> int | None:
        """None stands for the siren."""
        if self.siren:
            return None
        return world.tune if self.tune is None else self.tune


class LessonSpec(NamedTuple):
    name: str
    persona: int
    rule: str
    trick: str
    hint: str
    pac_speed: int
    ghost_speed: int
    drawing: str


class Cart(NamedTuple):
    title: str
    id: str
    address: str
    fruit: tuple[str, ...]
    cast: tuple[GhostSpec, ...]
    worlds: dict[str, World]
    games: dict[str, GameSpec]
    lessons: dict[str, LessonSpec]
    credits: tuple[tuple[str, str], ...]  # each with its heading

    @property
    def main_game(self) -> GameSpec:
        return next(iter(self.games.values()))

    @property
    def title_games(self) -> list[GameSpec]:
        """The main game is on the title, whatever its table says."""
        return [g for g in self.games.values() if g.menu == "title" or g is self.main_game]

    def games_in(self, *menus: str) -> list[GameSpec]:
        return [game for game in self.games.values() if game.menu in menus]


@cache
def cart() -> Cart:
    return read_cart((RESOURCES / "cart.toml").read_text("utf-8-sig", "replace"))


def read_cart(text: str) -> Cart:
    try:
        top = Table(tomllib.loads(text))
    except tomllib.TOMLDecodeError as problem:
        raise CartError(f"cart.toml: {problem}") from None
    title, name = top.get("title", str), top.get("id", str)
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", name):
        raise top.fault("id", "may hold only small letters, digits, - and _")
    cast = {key: _ghost(table) for key, table in top.tables("cast")}
    if len(cast) != GHOSTS:
        raise top.fault("cast", f"must have {GHOSTS} ghosts, not {len(cast)}")
    worlds = {key: _world(table) for key, table in top.tables("worlds")}
    games = {key: _game(key, table, worlds) for key, table in top.tables("games")}
    for key, found in (("worlds", worlds), ("games", games)):
        if not found:
            raise top.fault(key, "must have at least one table")
    lessons = {
        f"lessons.{key}": _lesson(key, table, list(cast)) for key, table in top.tables("lessons")
    }
    fruit = top.names("fruit")
    thanks = top.table("credits")
    credits = tuple((heading, thanks.get(heading, str)) for heading in thanks.data)
    address = top.get("address", str, "")
    if not re.fullmatch(r"(https?://[^\s#]+)?", address):
        raise top.fault("address", "must begin with https://, and hold no space or #")
    top.refuse_others()
    return Cart(title, name, address, fruit, tuple(cast.values()), worlds, games, lessons, credits)


def _ghost(table: Table) -> GhostSpec:
    table.get("target", str)
    name, colour = table.get("name", str).upper(), table.number("colour", 0, 15)
    return GhostSpec(name, colour, table.get("habit", str, ""), table)


def _world(table: Table) -> World:
    title, tiles = table.get("title", str), table.number("tiles", 0, TILE_SETS - 1)
    edge, fill = table.number("edge", 0, 15), table.number("fill", 0, 15)
    return World(title, tiles, edge, fill, _tune(table))


def _tune(table: Table) -> int | None:
    number = table.number("tune", 0, TUNES - 1, 0)
    return number if "tune" in table else None


def _game(name: str, table: Table, worlds: dict[str, World]) -> GameSpec:
    engine = Engine(table.one_of("engine", list(Engine), Engine.MAIN.value))
    mazes, pars = table.names("mazes"), table.numbers("pars", 1, 999)
    if pars and len(pars) != len(mazes):
        raise table.fault("pars", f"must have one for each maze: {len(mazes)}, not {len(pars)}")
    if pars and engine is not Engine.MAIN:
        raise table.fault("pars", "is only for games of the main engine")
    return GameSpec(
        name=name,
        title=table.get("title", str).upper(),
        blurb=table.get("blurb", str, ""),
        menu=table.one_of("menu", MENUS, "more"),
        engine=engine,
        mazes=mazes,
        worlds=tuple(worlds[key] for key in table.names("worlds", worlds) or worlds),
        levels=table.get("levels", str) if engine is Engine.MAIN else "",
        daily=table.get("daily", bool, False),
        pars=pars,
        tally=table.get("tally", bool, False) or bool(pars),
        intermissions=table.get("intermissions", bool, False),
        two_players=table.get("two_players", bool, False),
        green_fright=table.get("green_fright", bool, False),
        tune=_tune(table),
        siren=table.get("siren", bool, False),
        rules=table.table("rules"),
        landmarks=table.table("landmarks"),
        race=table.table("race"),
    )


def _lesson(name: str, table: Table, cast: list[str]) -> LessonSpec:
    return LessonSpec(
        name=f"lessons.{name}",
        persona=cast.index(table.one_of("ghost", cast)),
        rule=table.get("rule", str),
        trick=table.get("trick", str),
        hint=table.get("hint", str),
        pac_speed=table.number("pac_speed", 1, 160),
        ghost_speed=table.number("ghost_speed", 1, 160),
        drawing=table.get("maze", str),
    )
