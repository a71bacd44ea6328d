import json
import time

import pytest
from driving import BACK, DOWN, LEFT, MAZE, OK, PAUSE, RIGHT, SLOW, UP, run_until, scene, shows
from playing import ROOT

from pyxman.boards.reader import read_board
from pyxman.cart_files import RESOURCES, CartError
from pyxman.console.controls import Device
from pyxman.features.journey.crowning import Crowning
from pyxman.features.journey.ending import Ending
from pyxman.features.journey.map import Map
from pyxman.features.journey.medals import (
    JourneyProgress,
    MazeStats,
    Medal,
    StatsTracker,
    wins_medals,
)
from pyxman.features.journey.rules import pars_of
from pyxman.features.journey.tally import Tally
from pyxman.games.cart import cart, read_cart
from pyxman.games.hooks import rule_hooks
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.games.table import Table
from pyxman.making.rig import Rig
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import PLAY

SPEC = cart().main_game
WINS = [json.loads(row) for row in (ROOT / "tests/data/medals.jsonl").read_text().splitlines()]
TOML = (RESOURCES / "cart.toml").read_text(encoding="utf-8")


def keys_of(win):
    return [keys for keys, ticks in win["holds"] for _ in range(ticks)]


def marks(worlds, names=("cleared", "life", "time", "ghosts")):
    return {f"pocket/{world}/{name}" for world in worlds for name in names}


def plain_marks(rig):
    return {mark for mark in rig.console.save.marks if "@" not in mark}


def open_map(rig, earned=(), spec=SPEC):
    for mark in earned:
        rig.console.save.earn([mark])
    rig.app.go(Map(rig.app.title, spec))
    return rig.app.scene


def leave_one_pellet(game):
    """The one on the left of where he starts."""
    board, (x, y) = game.maze.board, game.pac.cell
    for cell in ((u, v) for v in range(board.height) for u in range(board.width)):
        if cell != (x - 1, y):
            game.level.take(cell)


def clear(rig):
    leave_one_pellet(rig.game)
    run_until(rig, lambda: scene(rig) != "Play", LEFT)


def test_all_the_medals_can_be_won_from_the_map(rig, tmp_path, monkeypatch):
    rig.choose("MAP")
    the_map, seen = rig.app.scene, []
    for win in WINS:
        monkeypatch.setattr(time, "time_ns", lambda seed=win["seed"]: seed * 1000)
        rig.settle()
        rig.run(1, OK)
        if scene(rig) == "Dialog":  # the last world's game is still under way
            rig.point_at("END IT, AND PLAY")
            rig.settle()
            rig.run(1, OK)
        assert (rig.game.level.number, rig.game.seed) == (win["world"], win["seed"])
        assert not rig.view.crowned
        for keys in keys_of(win):
            rig.run(1, keys)
        # Stored at once, in case the window closes before the tally.
        assert plain_marks(Rig(tmp_path)) == marks(range(1, win["world"] + 1))
        run_until(rig, lambda: scene(rig) != "Play")
        while scene(rig) != "Play":
            seen.append(scene(rig))
            rig.press(OK)
        assert rig.view.crowned == (win is WINS[-1])
        rig.press(PAUSE)
        rig.choose("MAP")
    assert [name for name in seen if name != "Intermission"] == [
        *["Tally"] * 3,
        "Unlocking",
        *["Tally"] * 3,
        "Crowning",
        "Ending",
    ]
    assert (the_map.progress.won, the_map.progress.possible) == (18, 18)


def test_the_crown_is_given_only_once(rig):
    for mark in marks(range(1, 7)):
        rig.console.save.earn(mark)
    rig.start()
    clear(rig)
    assert scene(rig) == "Tally"
    rig.press(OK)
    assert scene(rig) == "Play"


def test_the_clock_stops_for_each_eaten_ghost():
    run, tracker, moving, eaten = Run(Setup.of(seed=WINS[0]["seed"])), StatsTracker(), 0, 0
    for keys in keys_of(WINS[0]):
        frozen, events = run.game.frozen, run.tick(keys)
        stats = tracker.hear(run.game, events)
        moving += not frozen and (run.game.phase is PLAY or bool(stats))
        eaten += kinds(events).count(Kind.GHOST_EATEN)
    assert stats == MazeStats(1, 4, ticks=moving, lives_lost=0, ghosts=eaten, best_chain=4)
    assert moving < run.ticks - 4 * run.game.rules.freeze_ticks


def test_a_death_and_its_time_count_against_that_player_and_maze_alone(rig):
    rig.start(players=2, seed=1)
    one, two = rig.playing.run.match.games
    run_until(rig, lambda: not one.alive)
    first_life = one.life.clock
    run_until(rig, lambda: rig.game is two)
    clear(rig)
    assert (rig.app.scene.stats.lives_lost, rig.app.scene.who) == (0, "PLAYER 2: ")
    rig.press(OK)
    run_until(rig, lambda: rig.game is one)
    second_life = one.life
    clear(rig)
    assert rig.app.scene.stats == MazeStats(
        1, 4, ticks=first_life + second_life.clock, lives_lost=1
    )
    assert Medal.LIFE not in rig.app.scene.won
    rig.press(OK)
    clear(rig)
    assert Medal.LIFE in rig.app.scene.won


@pytest.mark.parametrize(
    ("stats", "won"),
    [
        (MazeStats(1, 4, 1799, 0, 4, 4), list(Medal)),
        (MazeStats(1, 4, 1800, 0, 12, 3), [Medal.LIFE]),
        (MazeStats(1, 2, 1800, 1, 2, 2), [Medal.GHOSTS]),
    ],
)
def test_each_medal_at_its_limit(stats, won):
    assert stats.medals(par=30) == won


@pytest.mark.parametrize(
    ("choices", "screens", "world"),
    [
        ({"level": 6, "lives": 5, "steering": "step"}, ["Tally", "Ending"], 6),
        ({"level": 12}, ["Tally"], 6),
        ({"level": 7}, ["Tally"], 1),
        ({"level": 6, "mind": "dice"}, ["Tally"], None),
    ],
)
def test_what_counts(rig, choices, screens, world):
    rig.start(**choices)
    clear(rig)
    for name in screens:
        assert scene(rig) == name
        rig.press(OK)
    assert (scene(rig), rig.game.level.number) == ("Play", choices["level"] + 1)
    assert plain_marks(rig) == marks([world] if world else [], ("cleared", "life", "time"))


def test_other_mazes_games_and_practice_win_nothing(rig):
    assert not wins_medals(Setup.of(board=read_board(MAZE.encode())))
    rig.start("endless", seed=1)
    rig.let_bot_play(9000, lambda game: game.level.number == 2)
    assert (scene(rig), rig.app.scene.won) == ("Tally", [])
    rig.app.go(rig.app.title)
    rig.choose("MORE", "PRACTICE", "START")
    leave_one_pellet(rig.game)
    run_until(rig, lambda: rig.game.level.number == 2, LEFT)
    assert not rig.console.save.marks


@pytest.mark.parametrize(
    "skip",
    [
        lambda rig: rig.run(240),
        lambda rig: rig.press(OK, device=Device.PAD),
        lambda rig: rig.press(BACK | PAUSE, BACK | PAUSE),  # the first holds it
        lambda rig: rig.touch((60, 60)),
    ],
)
def test_the_tally_ends_by_itself_or_at_a_press(rig, skip):
    rig.start()
    clear(rig)
    skip(rig)
    assert scene(rig) == "Play"


@pytest.mark.parametrize("leave", [lambda rig: rig.app.interrupt(), lambda rig: rig.press(PAUSE)])
@pytest.mark.parametrize("level", [1, 2, 6])
def test_the_game_does_not_go_on_unattended(rig, leave, level):
    rig.start(level=level)
    run = rig.playing.run
    clear(rig)
    ticks = run.ticks
    leave(rig)
    rig.run(900)
    assert (scene(rig), run.ticks) == ("Tally", ticks)


def test_a_double_press_does_not_skip_the_ending_which_then_waits(rig):
    rig.start(level=6)
    clear(rig)
    rig.press(OK)
    rig.run(12)
    rig.run(1, OK)
    rig.run(4000)
    assert scene(rig) == "Ending"


def test_the_map_by_keys_follows_the_road_and_refuses_a_locked_world(rig):
    the_map = open_map(rig, marks([1, 2]))
    visited = [the_map.world]
    for button in (RIGHT, LEFT, DOWN, DOWN, LEFT, UP, DOWN):
        rig.press(button)
        visited.append(the_map.world)
    assert visited == [3, 4, 5, 5, 5, 6, 1, 6]
    rig.press(OK)
    assert scene(rig) == "Map"
    rig.press(UP, RIGHT, OK)
    assert rig.game.level.number == 2


def test_the_map_by_touch(rig):
    the_map = open_map(rig, marks([1, 2, 3]))
    rig.touch((64, 66))
    rig.touch((64, 66))
    assert (scene(rig), the_map.world) == ("Map", 5)
    rig.touch((64, 66), (64, 50))
    assert the_map.world == 5  # a drag picks nothing
    rig.touch((22, 28))
    rig.touch((22, 28))
    assert rig.game.level.number == 1
    open_map(rig)
    rig.touch((10, 122))
    assert scene(rig) == "Title"


@pytest.mark.parametrize(
    "ask",
    [
        lambda rig: rig.touch((12, 106)),
        lambda rig: rig.touch((90, 106)),
        lambda rig: rig.touch((48, 122)),
        lambda rig: rig.press(SLOW),
        lambda rig: rig.press(SLOW, device=Device.PAD),
    ],
)
def test_the_map_explains_its_medals_and_starts_no_game(rig, ask):
    the_map = open_map(rig, marks([1]))
    assert shows(rig, "GHOSTS")
    ask(rig)
    assert shows(rig, f"under {the_map.progress.par(2)} seconds")
    assert shows(rig, "one power pellet") and not shows(rig, "WON")
    rig.press(BACK)
    assert rig.app.scene is the_map
    rig.press(LEFT)
    ask(rig)
    assert shows(rig, "WON")


def test_two_copies_keep_each_others_medals(rig, tmp_path):
    other = Rig(tmp_path)
    for copy, level in ((rig, 1), (other, 3)):
        copy.start(level=level)
        clear(copy)
    progress = open_map(Rig(tmp_path)).progress
    assert (progress.won, progress.furthest) == (4, 4)


@pytest.mark.parametrize(
    ("earned", "level", "line"),
    [
        (set(), 1, "Clear Classic for Garden"),
        (marks(range(1, 6)), 2, "Clear Temple for the ending"),
        (marks(range(1, 7), ["cleared"]), 9, "Try Candy with no death"),
        (marks(range(1, 7)) - {"pocket/2/time"}, 5, f"Try Garden under {pars_of(SPEC)[1]} sec"),
        (marks(range(1, 7)) - {"pocket/5/ghosts"}, 1, "Try Glacier for 4 ghosts"),
        (marks(range(1, 8)) | {"other"}, 1, "Every medal is yours"),
    ],
)
def test_what_is_next_to_win(earned, level, line):
    earned = earned | {"twist/1/cleared"}  # else the news that it is open comes first
    assert JourneyProgress(SPEC, earned).next_to_win(level) == line


def test_a_game_that_is_no_journey_has_nothing_to_win():
    progress = JourneyProgress(cart().games["arcade"]._replace(name=SPEC.name), marks([1]))
    assert (progress.won, progress.possible, progress.crowned) == (0, 0, False)
    assert progress.next_to_win() == ""


@pytest.mark.parametrize("count", [1, 3, 9])
@pytest.mark.parametrize("title", ["", "Été of the Endless Moonlit Marshes"])
def test_a_reskin_can_reach_and_see_each_of_its_worlds(rig, count, title):
    worlds = tuple(world._replace(title=title) for world in cart().worlds.values())
    table = Table({"pars": [40] * count})
    spec = SPEC._replace(table=table, mazes=SPEC.mazes[:1] * count, worlds=worlds)
    wins = (JourneyProgress(spec, ()).marks_for(MazeStats(n + 1, 0)) for n in range(count))
    the_map = open_map(rig, set().union(*wins), spec)
    for world in range(count, 0, -1):
        assert the_map.world == world
        rig.run(20)
        rig.picture()
        x, y = the_map._island_top(world)
        assert 18 <= x <= 110
        assert 26 <= y <= 72
        rig.press(RIGHT if (world - 1) // 3 % 2 else LEFT)
    progress = the_map.progress
    assert (progress.won, progress.crowned) == (3 * count, True)
    tally = Tally(the_map, worlds[-1], MazeStats(count, 4), progress)
    for interlude in (tally, Crowning(the_map, progress), Ending(the_map, progress, 0)):
        for interlude.ticks in range(0, 2000, 97):
            interlude.draw()


@pytest.mark.parametrize("calm", [False, True])
def test_the_calm_option_stills_every_screen(rig, calm):
    rig.console.set_option("calm", calm)
    the_map = open_map(rig, marks([1]))
    progress = the_map.progress
    tally = Tally(the_map, SPEC.world(2), MazeStats(2, 4), progress)
    for screen in (the_map, tally, Crowning(the_map, progress), Ending(the_map, progress, 90)):
        rig.app.go(screen)
        rig.app.interrupt()
        rig.run(2000)
        pictures = set()
        for _ in range(4):
            rig.run(9)
            pictures.add(rig.picture().tobytes())
        assert (len(pictures) == 1) == calm, screen


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("pars = [", "pars = [30, ", "games.pocket.pars must have one for each maze"),
        ("pars = [", "pars = [2.5, ", "games.pocket.pars must be a list of whole numbers"),
        ('engine = "pico1k"', 'pars = [9]\nengine = "pico1k"', "games.1k.pars is only for"),
        ("[credits]", "[credits]\nYear = 2026", "credits.Year must be text"),
    ],
)
def test_a_mistake_in_a_journey_names_its_key(old, new, cause):
    with pytest.raises(CartError, match=cause):
        for spec in read_cart(TOML.replace(old, new)).games.values():
            for hooks in rule_hooks():
                hooks.game_type(spec)
            pars_of(spec)
