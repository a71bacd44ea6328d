"""What can be told from what at a glance, and what the picture makes of a good move."""

from collections import Counter
from itertools import groupby

import pytest
import pyxel
from driving import run_until, shows
from looking import inks, lost_against, screen, stands_out
from playing import harmless

from pyxman.boards.generate import generate
from pyxman.console.video import sprites, text, tiles
from pyxman.console.video.colours import BLACK, BLUE, NAVY, PEACH, WHITE, YELLOW
from pyxman.console.video.effects import BITES
from pyxman.console.video.hud import shown
from pyxman.console.video.layout import Layout
from pyxman.console.video.sheet_parts import GREEN_SCARED, RECOVERING, SCARED
from pyxman.console.video.walls import Walls
from pyxman.directions import DIRECTIONS
from pyxman.games.cart import cart
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.main import init_headless
from pyxman.making.rig import picture_of
from pyxman.rules.events import Kind, TickEvent

MAZES = [("pocket", level) for level in range(1, 7)]
MAZES += [(game, 1) for game in ("arcade", "js1k", "web99", "web16", "lac")]


def actors(scared_skin=SCARED):
    poses = [(sprites.pac, way, beat) for way in DIRECTIONS for beat in range(4)]
    poses += [(sprites.eyes, way) for way in DIRECTIONS]
    for beat in range(2):
        poses += [(sprites.frightened, beat, skin) for skin in (scared_skin, RECOVERING)]
        poses += [
            (sprites.ghost, persona, way, beat, shaped)
            for persona in range(4)
            for way in DIRECTIONS
            for shaped in (False, True)
        ]
    return poses


@pytest.fixture(autouse=True)
def console():
    init_headless()


@pytest.mark.parametrize(("game", "level"), MAZES)
def test_every_actor_stands_out_from_the_walls_and_the_floor(game, level):
    setup = Setup.of(game, level=level)
    skin = GREEN_SCARED if setup.spec.green_fright else SCARED
    assert lost_against(Run(setup).game.maze.board, setup.world(level), actors(skin)) == []


@pytest.mark.parametrize("side", [15, 17, 21])
def test_they_do_in_every_world_with_tiles_or_without(side):
    board = generate(1, side, side)
    lost = {name: lost_against(board, world, actors()) for name, world in cart().worlds.items()}
    assert {name: poses for name, poses in lost.items() if poses} == {}


def test_an_actor_in_the_walls_own_colours_would_be_caught():
    assert not stands_out(Counter({BLUE: 18, NAVY: 16, PEACH: 7}), Counter({BLUE: 20, NAVY: 25}))


@pytest.mark.parametrize("tile_set", range(tiles.PLAIN))
def test_a_world_twinkles_quietly_and_keeps_out_of_the_corridors(tile_set):
    board = generate(1, 15, 15)
    layout, frames = Layout(board), []
    walls = Walls(board, layout)
    for beat in range(len(tiles.LOOKS)):
        walls.draw(BLUE, NAVY, tile_set, beat)
        frames.append(screen())
        picture = picture_of(pyxel.screen)
        for cell in board.find("."):
            x, y = layout.of_cell(*cell)
            assert picture.crop((x - 3, y - 3, x + 4, y + 4)).getbbox() is None
    assert 0 < max(changed(frames[0], frame) for frame in frames) < 500


@pytest.mark.parametrize(("game", "level"), MAZES)
def test_the_ready_plate_hides_nobody(rig, game, level):
    rig.start(game, level=level)
    rig.run(5)
    with_plate = rig.picture()
    rig.playing.draw_behind()
    without = picture_of(pyxel.screen)
    assert with_plate != without
    for actor in (rig.game.pac, *rig.game.ghosts):
        x, y = rig.view.layout.of_point(actor.point)
        box = x - 3, y - 3, x + 4, y + 4
        assert with_plate.crop(box) == without.crop(box)


def test_the_hud_leaves_the_maze_whole_and_the_top_line_clear_of_the_score(rig):
    rig.start("pocket")
    picture, view = rig.picture(), rig.view
    view.walls.draw(*view.walls.pictured[2:])
    bottom = 0, 121, 128, 128
    assert picture.crop(bottom) == picture_of(pyxel.screen).crop(bottom)
    assert picture.crop((0, 0, 84, 1)).getbbox() is None


def test_the_best_score_keeps_up_with_a_second_player_who_leads(rig):
    rig.start("arcade", players=2, lives=1, seed=0)
    first = rig.game
    run_until(rig, lambda: rig.game is not first)
    rig.let_bot_play(900, lambda second: second.score > first.score + 50)
    assert shows(rig, str(rig.game.score))


def test_scores_do_not_wrap_at_a_million():
    assert [shown(n) for n in (0, 999_990, 1_000_010, 12_345_670)] == [
        "00",
        "999990",
        "1000010",
        "12M",
    ]


def changed(before, after):
    return sum(a != b for a, b in zip(before, after, strict=True))


def reaction(rig, event, ticks=12):
    """How many pixels an event has changed, this long after it."""
    rig.start("pocket", seed=0)
    rig.run(121)
    effects = rig.view.effects
    effects.hear(rig.game, [event])
    rig.run(ticks)
    shown = rig.picture().tobytes()
    effects.forget()
    return changed(shown, rig.picture().tobytes())


def bite(chain):
    return TickEvent(Kind.GHOST_EATEN, (59, 28), 100 << chain, chain)


def test_each_ghost_is_a_bigger_reward_than_the_last(rig):
    sizes = [reaction(rig, bite(chain)) for chain in range(1, len(BITES) + 1)]
    assert sizes == sorted(set(sizes))
    assert sizes[-1] > 4 * sizes[0]


MOMENTS = (Kind.EXTRA_LIFE, Kind.ELROY, Kind.HIGH_SCORE, Kind.NEAR_MISS)


@pytest.mark.parametrize("event", [bite(4), *(TickEvent(kind, (91, 108)) for kind in MOMENTS)])
def test_calm_keeps_the_words_and_holds_them_still(rig, event):
    def pictures():
        rig.start("pocket", seed=0)
        rig.picture()
        view, seen = rig.view, set()
        view.effects.hear(rig.game, [event])
        for _ in range(20):
            pyxel.cls(BLACK)
            view.effects.draw(rig.game, view.layout)
            seen.add((screen(), view.effects.shake(rig.game), view.effects.walls_flash(rig.game)))
            rig.run(1)
        return seen

    assert len(pictures()) > 5
    rig.console.set_option("calm", True)
    [(picture, shake, flash)] = pictures()
    assert (any(picture), shake, flash) == (True, 0, False)


def words_in(rig, frames):
    """All that the effects say while the bot plays."""
    said = set()
    effects = rig.view.effects
    rig.let_bot_play(frames, lambda _: said.update((m.tick, m.words) for m in effects.active))
    return [words for _, words in sorted(said)]


def test_passing_the_best_score_is_marked_once_and_only_if_there_was_one(rig):
    rig.start("pocket")
    assert "NEW BEST!" not in words_in(rig, 400)
    rig.playing.interrupt()
    rig.start("pocket")
    assert words_in(rig, 700).count("NEW BEST!") == 1


@pytest.mark.parametrize(("calm", "flashes"), [(False, 5), (True, 1)])
def test_scared_ghosts_flash_as_the_fright_ends_or_if_calm_turn_white_once(rig, calm, flashes):
    if calm:
        rig.choose("OPTIONS", "CALM SCREEN")
    rig.start("pocket", seed=0)
    ghost, white = harmless(rig.game).ghosts[0], []
    rig.let_bot_play(2000, lambda _: ghost.frightened)
    while ghost.frightened:
        picture = rig.picture()
        x, y = rig.view.layout.of_point(ghost.point)
        white.append(picture.crop((x - 3, y - 3, x + 4, y + 4)).tobytes().count(WHITE) > 20)
        rig.run(7)
    assert [spell for spell, _ in groupby(white)] == [False, True] * flashes
    assert white.index(True) > len(white) // 2


def test_a_chosen_mazes_ready_names_no_world(rig):
    def white_on_the_plate(**choices):
        rig.start(**choices)
        rig.picture()
        return inks(rig.playing.presenter.draw_prompts, "")[WHITE]

    assert white_on_the_plate(seed=0)
    assert not white_on_the_plate(board=generate(0, 15, 15))


@pytest.mark.parametrize(("level", "words"), [(9, "LV 9"), (999, "LV999")])
def test_in_a_crowded_bar_the_level_is_still_named(rig, level, words):
    rig.start(seed=0, level=level)
    assert shows(rig, words)


def test_each_tributes_picture_holds_all_of_the_player(rig):
    rig.choose("MORE", "TRIBUTES")
    for game in cart().games_in("tributes"):
        rig.point_at(game.title)
        rig.picture()
        picture = picture_of(rig.app.scene.pictures[game.name])
        left, top, right, bottom = picture.point(lambda colour: colour == YELLOW).getbbox()
        assert 0 < left < right < picture.width, game.name
        assert 0 < top < bottom < picture.height, game.name


@pytest.mark.parametrize(("sign", "stand_in"), list(zip("`{|}~", "'(I)-", strict=True)))
def test_a_bold_sign_beyond_the_font_borrows_a_shape(rig, sign, stand_in):
    assert inks(text.bold, 0, 0, sign, WHITE)
    drawn = screen()
    inks(text.bold, 0, 0, stand_in, WHITE)
    assert screen() == drawn
