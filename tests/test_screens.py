"""Scripted play against reference screenshots, and the picture's other promises.

After a deliberate change to the picture, run with UPDATE_SCREENS=1 and look at what changed.
"""

import pytest
import pyxel
from driving import LEFT, PAUSE, assert_matches_screenshot

from pyxman.boards.board import Grid
from pyxman.boards.check import settle
from pyxman.boards.generate import generate
from pyxman.console.video import text
from pyxman.console.video.layout import Layout
from pyxman.making.rig import Rig
from pyxman.rules.game import CLEAR, DYING


def choices(**fields):
    return fields


def playing(setup, until):
    def script(rig):
        rig.start(**setup)
        rig.let_bot_play(20_000, until)

    return script


def idle(setup, frames, *buttons):
    return lambda rig: (rig.start(**setup), rig.run(frames), rig.press(*buttons))


def city(side):
    rows = ("".join("#" if x % 3 and y % 3 else "." for x in range(side)) for y in range(side))
    return settle(Grid(tuple(rows)), [], None, ())


SCRIPTS = {
    "title": lambda rig: rig.run(30),
    "ready": idle(choices(seed=0), 30),
    "ghost_eaten": playing(
        choices(level=2, seed=1), lambda game: game.frozen_until - game.ticks == 20
    ),
    "cleared": playing(choices(seed=0), lambda game: game.phase == CLEAR and game.phase_ticks > 90),
    "paused": idle(choices(level=3, seed=0), 300, PAUSE),
    "game_over": idle(choices(level=4, seed=0), 5000),
    "arcade": playing(choices(game="arcade", level=9, seed=0), lambda game: game.ticks == 1200),
    "two_players": idle(choices(game="arcade", seed=0, players=2), 1300),
    "web16": idle(choices(game="web16", seed=0), 400),
    "scrolling": idle(choices(board=city(100), seed=0), 200),
    "roll_call": lambda rig: rig.run(1450),
    "options": lambda rig: rig.choose("OPTIONS"),
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_scripted_play_matches_its_screenshot(rig, name):
    SCRIPTS[name](rig)
    assert_matches_screenshot(rig, name)


def test_the_palette_is_pico_8s(rig):
    rig.picture()
    assert [pyxel.colors[n] for n in (1, 8, 10, 12)] == [0x1D2B53, 0xFF004D, 0xFFEC27, 0x29ADFF]


def test_a_pellet_erased_from_the_image_bank_no_longer_scores(tmp_path):
    def score_after_a_run(erase):
        rig = Rig(tmp_path)
        rig.start(seed=0)
        if erase:
            pyxel.images[1].rect(6 * 8, 10 * 8, 8, 8, 0)
        rig.run(190)
        return rig.game.score, rig.game.level.left

    assert score_after_a_run(erase=False) == (40, 97)
    assert score_after_a_run(erase=True) == (30, 97)


def test_two_players_each_have_a_bank(rig):
    rig.start(seed=0, players=2)
    rig.run(190)
    assert [pyxel.images[bank].pget(6 * 8 + 4, 10 * 8 + 4) for bank in (1, 2)] == [0, 15]


def test_walls_are_a_tilemap_up_to_16x15_then_shrink_and_then_scroll(rig):
    def fit(board):
        layout = Layout(board)
        return layout.cell, layout.scrolls

    sizes = [fit(generate(0, side, side)) for side in (15, 17, 19, 23, 31)]
    assert sizes == [(8, False), (7, False), (6, False), (5, False), (4, False)]
    rig.start("lac")
    rig.picture()
    assert isinstance(rig.view.walls.map, pyxel.Tilemap)
    rig.start(board=city(256))
    assert fit(rig.game.maze.board) == (4, True)
    assert pyxel.images[1].width > 1024
    assert rig.game.level.pellets.dump() == rig.game.maze.pellets


def test_drawing_changes_no_game_state(rig):
    rig.start(level=5, seed=0)
    while rig.game.phase != DYING or rig.game.phase_ticks < 100:
        rig.run(1)
        before = rig.game.copy()
        rig.app.draw()
        assert rig.game.copy() == before


def test_no_text_is_clipped_or_overlaps_at_the_highest_figures(rig, monkeypatch):
    rig.start(level=999, seed=0)
    rig.game.score = 888_888
    rig.picture()
    line = rig.view.hud.picture
    assert not any(line.pget(x, y) for x in (0, 44, 45, 84, 120, 127) for y in range(7))

    monkeypatch.setattr(pyxel, "text", lambda x, _y, words, _colour: spans.append((x, words)))
    spans = []
    for path in (
        ["OPTIONS"],
        ["OPTIONS", "MORE OPTIONS", "KEYS"],
        ["MORE"],
        ["MORE", "PRACTICE"],
        ["MORE", "MIX YOUR OWN"],
    ):
        rig.app.go(rig.app.title)
        rig.choose(*path)
        for item in rig.menu.items:
            rig.point_at(item.label)
            for _ in range(12 if item.adjust else 1):
                rig.press(LEFT)
                rig.picture()
                value = text.small_width(item.value()) + 13 if item.value else 0
                assert 11 + text.bold_width(item.label) + value <= rig.menu.width
    assert all(x >= 3 and x + text.small_width(words) <= 125 for x, words in spans), spans
