"""A second journey: its lock, the way to its map, its names, its feats and its ending."""

import re
import tomllib

import pytest
from driving import BACK, DOWN, LEFT, OK, PAUSE, RIGHT, UP, run_until, scene, shows
from test_journey import clear, open_map

from pyxman.cart_files import CartError
from pyxman.console.controls import Device, Sample
from pyxman.features.journey.curtain_call import ACT_TICKS, CurtainCall
from pyxman.features.journey.map import PITCH_Y
from pyxman.features.journey.medals import JourneyProgress
from pyxman.features.journey.rules import HOOKS
from pyxman.features.journey.unlocking import Unlocking
from pyxman.games.cart import cart
from pyxman.games.setup import Setup
from pyxman.games.world_names import shortened
from pyxman.making.rig import Rig

TWIST = cart().games["twist"]
KEY = ["pocket/3/cleared"]
SIGN = (64, 4)
# A journey of two mazes, in which a mod gives a bonus for each stepping stone.
STONES = """
[games.stones]
title = "Stones"
levels = "pocket.csv"
mods = ["stones"]
mazes = ["stones.txt", "stones.txt"]
worlds = ["garden"]
pars = [30, 30]
ending = "curtain_call"
feats = [
  { bonus = "HOP", times = 2, name = "2 hops", how = "after 2 hops." },
  { bonus = "HOP", times = 3, name = "3 hops", how = "after 3 hops." },
]
"""
STONES_MOD = """
from pyxman import Mod

class Stones(Mod):
    symbols, icon, hint = "~", (0, 24), "Hop along"

    def enter(self, game, actor):
        if actor.is_player:
            game.add_points(1, actor.cell, "HOP" if actor.cell in game.cells("~") else "STEP")
"""
PLAY_STONES = """
from pyxman.making.rig import Rig
from pyxman.console.controls import Button
rig, seen = Rig(None), []
rig.start("stones")
while len(seen) < 3:
    rig.run(1, Button.LEFT)
    if (name := type(rig.app.scene).__name__) != "Play":
        seen.append(name)
        rig.run(150)
        rig.picture()
        rig.press(Button.OK)
print(*seen, *sorted(mark for mark in rig.console.save.marks if mark.endswith("ghosts")))
"""
DRAW_EVERY_SCREEN = """
from pyxman.making.rig import Rig
from pyxman.console.video import sprites
from pyxman.features.journey.medal_guide import MedalGuide
from pyxman.features.journey.screens import *
from pyxman.games.cart import cart
rig, spec, drawn = Rig(None), cart().main_game, {}
title, progress, count = rig.app.title, JourneyProgress(spec, ()), len(cart().cast)
sprites.ghost = sprites.big_persona = lambda x, y, who, *_: drawn.update({who: (x, y)})
tally = Tally(title, spec.world(1), MazeStats(1, count), progress)
for each in tally, Crowning(title, progress), *(e(title, progress, 0) for e in ENDINGS.values()):
    drawn.clear()
    each.ticks = 9000
    each.draw()
    print(len({(x, y) for x, y in drawn.values() if 7 <= x <= 120 and 7 <= y <= 110}))
print(progress.tasks(1)[2].name)
"""


def labels(rig):
    return [item.label for item in rig.menu.items]


def offered_in(rig):
    """The menus that offer Twist."""
    title, found = rig.app.title, set()
    for path in (["MORE"], ["SCORES"], ["MORE", "PRACTICE"], ["MORE", "MIX YOUR OWN"]):
        rig.app.go(title)
        rig.choose(*path)
        page = rig.app.scene
        names = [sheet.name for sheet in getattr(page, "tables", ())]
        names += getattr(page, "choices", {}).get("game", [])
        if "twist" in names or "TWIST" in labels(rig):
            found.add(path[-1])
    return found


def test_no_menu_offers_it_until_an_old_saves_mark_opens_it(rig):
    rig.console.save.earn(["pocket/1/cleared", "pocket/2/cleared"])
    rows = labels(rig)
    assert offered_in(rig) == set()
    rig.console.save.earn(KEY)
    assert offered_in(rig) == {"MORE", "SCORES", "PRACTICE", "MIX YOUR OWN"}
    rig.app.go(rig.app.title)
    rig.point_at("MAP")
    assert labels(rig) == rows and shows(rig, "Twist is open")


def test_the_news_comes_once_after_the_maze_that_opens_it(rig):
    for expected in ("Unlocking", "Play"):
        rig.start(level=3)
        clear(rig)
        rig.press(OK)
        assert scene(rig) == expected


def test_the_results_point_to_it_once_pocket_is_cleared():
    marks = [f"pocket/{world}/cleared" for world in range(1, 7)]
    assert JourneyProgress(cart().main_game, marks).next_to_win() == "New on the map: Twist"


@pytest.mark.parametrize(
    "cross",
    [
        lambda rig: rig.press(UP, UP, OK),
        lambda rig: rig.press(UP, UP, OK, device=Device.PAD),
        lambda rig: rig.touch(SIGN),
    ],
)
@pytest.mark.parametrize("is_open", [False, True])
def test_the_signpost_leads_to_its_map_and_back(rig, cross, is_open):
    rig.console.save.earn(KEY if is_open else [])
    rig.choose("MAP")
    assert shows(rig, "TWIST") and shows(rig, "NEW!") == is_open
    for name in ("twist", "pocket", "twist"):
        cross(rig)
        assert rig.app.scene.spec.name == name
    assert shows(rig, "In Pocket, clear") != is_open
    rig.press(OK)
    assert scene(rig) == ("Play" if is_open else "Map")


def test_every_island_can_be_reached_and_map_comes_back_to_the_last_journey(rig):
    rig.console.save.earn(["twist/12/cleared"])
    rig.choose("MAP")
    rig.press(LEFT, DOWN, LEFT, OK)  # off the start of the road, back, and off it again
    for world in range(13, 1, -1):
        assert rig.app.scene.world == world
        rig.press(RIGHT if (world - 1) // 3 % 2 else LEFT)
    rig.press(OK)
    run_until(rig, lambda: rig.game.ticks > 200)
    rig.let_bot_play(600, lambda game: game.score)
    rig.press(PAUSE)
    rig.choose("MAP")
    rig.press(BACK)
    rig.choose("MAP")
    assert rig.app.scene.spec is TWIST


def test_a_run_of_a_locked_game_can_be_continued_and_watched_but_not_raced(rig, tmp_path):
    rig.start("twist")  # as `--game twist` does
    rig.let_bot_play(600, lambda game: game.score)
    rig.press(PAUSE)
    rig = Rig(tmp_path)
    rig.choose("CONTINUE")
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.choose("END GAME", "END IT")
    rig.app.go(rig.app.title)
    rig.choose("MORE", "LAST GAME")
    run_until(rig, lambda: scene(rig) == "Challenge")
    rig.choose("BEAT IT")
    assert shows(rig, "To open Twist")
    rig.press(OK)
    rig.console.save.earn(KEY)
    rig.choose("BEAT IT")
    assert rig.playing.run.setup.game == "twist"


def test_mazes_that_share_a_world_are_numbered():
    names = [Setup.of("twist").world(level).title for level in (1, 2, 3, 13, 15)]
    assert names == ["Garden 1", "Garden 2", "Candy 1", "Finale", "Garden 2"]
    assert [Setup.of(game).world(2).title for game in ("pocket", "endless")] == ["Garden", "Candy"]
    assert shortened("Moonlit Marsh 2", 9) == "Moonlit 2"


def test_a_feat_counts_only_its_own_bonus_in_its_own_maze(copy):
    copy.edit("cart.toml", r"\Z", STONES)
    (copy.root / "resources/mods/stones.py").write_text(STONES_MOD)
    maze = "##############\n#..~~P      G#\n##############\n"
    (copy.root / "resources/boards/stones.txt").write_text(maze)
    assert copy.output("-c", PLAY_STONES) == "Tally Tally CurtainCall stones/1/ghosts\n"


@pytest.mark.parametrize("calm", [False, True])
def test_the_curtain_call_and_the_news_wait_and_obey_the_calm_option(rig, calm):
    rig.console.set_option("calm", calm)
    progress = JourneyProgress(TWIST, KEY)
    call = CurtainCall(rig.app.title, progress, 90)
    for screen in (call, Unlocking(rig.app.title, progress)):
        rig.app.go(screen)
        for _ in range(len(call.acts) + 1):
            for _ in range(5):
                rig.run(ACT_TICKS // 5)
                rig.picture()
        pictures = {rig.run(9) or rig.picture().tobytes() for _ in range(4)}
        assert rig.app.scene is screen and (len(pictures) == 1) == calm


@pytest.mark.parametrize(("count", "medal"), [(1, "1 GHOST"), (8, "8 GHOSTS")])
def test_each_screen_shows_the_whole_cast(copy, count, medal):
    copy.keep_only("pocket")
    ghost = '[cast.g{0}]\nname = "G"\ncolour = {1}\ntarget = "chase"\n'
    cast = "".join(ghost.format(n, 8 + n) for n in range(count))
    copy.edit("cart.toml", r"\n\[cast\.blinky\].*?(?=\[games\.pocket\])", f"\n{cast}")
    assert copy.output("-c", DRAW_EVERY_SCREEN).splitlines() == [str(count)] * 4 + [medal]


def feats(fields):
    usual = {"bonus": '"A"', "times": 1, "name": '"a"', "how": '"b"'}
    row = ", ".join(f"{key} = {value}" for key, value in (usual | fields).items())
    return f"feats = [{{}}, {{ {row} }}{', {}' * (len(TWIST.mazes) - 2)}]"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('opens_after = "pocket"', "opens_after must be a table"),
        ('opens_after = { game = "pocket" }', "opens_after.maze is missing"),
        ('opens_after = { game = "pocket", maze = 0 }', "opens_after.maze must be from 1 to"),
        ('opens_after = { game = "poket", maze = 1 }', "opens_after.game is 'poket', but must"),
        ('opens_after = { game = "twist", maze = 1 }', "a journey above this one: pocket"),
        ('ending = "bow"', "ending must be one of lap, curtain_call"),
        ("pars = []", "opens_after is only for a journey"),
        ("feats = [{}]", "feats must have one for each maze: 13, not 1"),
        ('feats = ["SLAM"]', "feats must be a list of tables"),
        (feats({"times": 0}), "feats, maze 2: times must be from 1 to 99"),
        (feats({"name": '"knockouts"'}), "maze 2: name must fit on two lines of 8 letters"),
        (feats({"icn": "[1, 2]"}), "maze 2: icn is not a key here"),
    ],
)
def test_a_mistake_names_its_key(monkeypatch, line, cause):
    monkeypatch.setattr(TWIST.table, "data", TWIST.table.data | tomllib.loads(line))
    with pytest.raises(CartError, match=rf"^cart.toml: games.twist.*{re.escape(cause)}"):
        HOOKS.check()


def test_without_twists_tables_and_files_the_rest_plays(copy):
    path = copy.root / "resources/cart.toml"
    tables = re.split(r"^(?=\[[a-z])", path.read_text(encoding="utf-8"), flags=re.M)
    kept = (table for table in tables if not table.startswith("[games.twist"))
    path.write_text("".join(kept), encoding="utf-8")
    for file in ["levels/twist.csv", *(f"boards/{maze}" for maze in TWIST.mazes)]:
        (copy.root / "resources" / file).unlink()
    for mod in TWIST.mods:
        (copy.root / "resources/mods" / f"{mod}.py").unlink()
    copy.build_and_unpack()
    seen = copy.first_game()
    assert seen["table"] == [seen["score"]] != [0] and "MAP" in seen["offered"]
    play = "r = Rig(None); r.choose('MAP'); r.picture(); print(r.app.scene.signpost)"
    assert copy.output("-c", f"from pyxman.making.rig import Rig; {play}") == "None\n"


def test_without_the_game_that_opens_it_a_journey_is_open(copy):
    copy.edit("cart.toml", r"\[games\.pocket\].*?(?=\[games\.twist\])", "")
    play = "r = Rig(None); r.choose('MAP'); r.press(16); print(r.playing.run.setup.game)"
    assert copy.output("-c", f"from pyxman.making.rig import Rig; {play}") == "twist\n"


def twists_map(rig):
    """With Garden 1 picked, and five mazes open."""
    the_map = open_map(rig, KEY + [f"twist/{n}/cleared" for n in range(1, 5)], TWIST)
    rig.press(UP)
    rig.press(LEFT)
    rig.run(30)
    assert the_map.world == 1 and the_map.scroller.pixels == 0
    return the_map


def test_an_island_in_the_lower_row_stays_under_the_finger_for_its_second_tap(rig):
    twists_map(rig)
    for _ in range(2):
        rig.touch((64, 68))
        rig.run(40)
    assert rig.playing.run.setup.level == 5


@pytest.mark.parametrize(("reach", "row"), [(8, 1), (36, 1), (60, 2)])
def test_the_map_follows_a_drag_and_keeps_its_pick(rig, reach, row):
    the_map = twists_map(rig)
    path = [(64, y) for y in range(85, 85 - reach - 1, -4)]
    rig.touch(*path)
    rig.run(40)
    assert (the_map.world, the_map.at_signpost) == (1, False)
    assert the_map.scroller.pixels == row * PITCH_Y
    rig.touch(*reversed(path))
    rig.run(40)
    rig.touch((64, 29))
    assert the_map.world == 2


def test_a_flick_that_is_seen_only_as_it_lifts_still_scrolls_the_map(rig):
    the_map = twists_map(rig)
    rig.app.step(Sample(0, 64, 80, touching=True))
    rig.app.step(Sample(0, 64, 50))
    rig.run(40)
    assert the_map.scroller.pixels == PITCH_Y


@pytest.mark.parametrize("path", [(70, 64), (70, 76), (70, 50, 60, 70)])
def test_a_slip_or_a_drag_that_comes_back_leaves_the_map_where_it_was(rig, path):
    the_map = twists_map(rig)
    rig.press(DOWN)
    rig.run(40)
    rig.touch(*[(64, y) for y in path])
    rig.run(40)
    assert the_map.scroller.pixels == PITCH_Y
