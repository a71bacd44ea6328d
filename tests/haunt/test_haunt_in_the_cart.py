import ast
import re
from itertools import islice

import pytest
import pyxel
from driving import shows
from haunting import names_held
from listening import level
from playing import ROOT
from soak import random_keys

from pyxman.console.controls import Button
from pyxman.directions import BUTTON
from pyxman.games.mod_files import load
from pyxman.making.rig import Rig, picture_of
from pyxman.rng import Rng
from pyxman.rules.api import Game

POWERS, CHARMS = list(load("haunt_powers").POWERS), list(load("haunt_charms").all_charms())


def test_from_the_title_to_a_press_and_back_by_continue(rig, tmp_path):
    rig.choose("HAUNT")
    rig.run(40)
    power = rig.game.offers[0].names[2]
    rig.choose(power)
    rig.run(190)
    rig.press(Button.ACTION)
    rig.press(Button.PAUSE)
    again = Rig(tmp_path)
    again.choose("CONTINUE")
    again.run(30)
    powers = Game(again.game).mod("haunt_powers")
    assert (powers.power.name, powers.is_charged()) == (power, False)


@pytest.mark.parametrize("power", POWERS)
def test_every_power_charm_and_trick_can_be_drawn(rig, power):
    """The engine stops a mod whose drawing raises an error or changes the mod."""
    number = POWERS.index(power)
    rig.console.set_option("calm", number == 0)
    rig.start("haunt", seed=number, level=9 - number % 2, lives=9)
    game, rig.game.offers = Game(rig.game), ()
    game.mod("haunt_powers").chosen(game, power)
    game.mod("haunt_charms").picks = 9
    for charm in CHARMS:
        game.mod("haunt_charms").chosen(game, charm)
    has_fired = False
    for tick, keys in enumerate(islice(random_keys(Rng(number)), 700)):
        rig.playing.presenter.tick(keys | BUTTON * (tick % 50 == 0))
        rig.app.draw()
        has_fired |= bool(game.mod("haunt_powers").at_work)
    assert names_held(game) == CHARMS and has_fired


@pytest.mark.parametrize("floor", [2, 5, 8])
def test_the_gloom_hides_no_pellet(rig, floor):
    rig.start("haunt", seed=floor, level=floor)
    rig.game.offers = ()
    Game(rig.game).mod("haunt_powers").chosen(Game(rig.game), "Dash")
    rig.run(185)
    for _ in range(4):
        rig.run(2)
        picture, game = rig.picture(), Game(rig.game)
        assert all(picture.getpixel(rig.view.layout.of_cell(*cell)) for cell in game.pellets)


def test_ready_introduces_the_host(rig):
    rig.start("haunt", level=9)
    rig.let_bot_play(20, lambda game: not game.offers)
    rig.run(2)
    assert shows(rig, "No wall stops the Host") and shows(rig, "Your power lights lamps")


@pytest.mark.parametrize("seed", [6, 7, 11, 15, 17])
def test_ready_hides_neither_him_nor_its_own_words(rig, seed):
    rig.start("haunt", seed=seed)
    rig.let_bot_play(3, lambda game: not game.offers)
    rig.run(2)
    assert shows(rig, "Go down 9 floors") and shows(rig, "Pellets charge")
    x, y = rig.playing.presenter.player_pixel
    him = x - 3, y - 3, x + 4, y + 4
    with_words = rig.picture().crop(him)
    rig.playing.presenter.draw()
    assert with_words == picture_of(pyxel.screen).crop(him)


def test_a_charm_that_a_maker_adds_at_the_end_of_the_file_is_offered(copy):
    with (copy.root / "resources/mods/haunt_charms.py").open("a") as file:
        file.write("\n\nclass Boots(Charm):\n    line = 'New'\n")
    offers = (
        "from pyxman import new_game\n"
        "for seed in range(20): g = new_game('haunt', seed, 2); g.step(); print(*g.options)"
    )
    assert "Boots" in copy.output("-c", offers).split()


def test_every_sound_is_brief_can_be_heard_and_does_not_clip(rig, render):
    calls = [
        node
        for path in (ROOT / "resources/mods").glob("haunt_*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "game.sound"
    ]
    assert len(calls) > 15
    for call in calls:
        sound = pyxel.Sound()
        sound.set(*map(ast.literal_eval, call.args))
        samples = render(sound)
        assert 0.05 < sound.total_sec() < 0.6, ast.unparse(call)
        assert level(samples) > 300 and max(map(abs, samples)) < 8000, ast.unparse(call)


def test_the_engine_never_names_it():
    for path in (ROOT / "pyxman").rglob("*.py"):
        assert not re.search(r"haunt(?!ed)", path.read_text(encoding="utf-8"), re.I), path


def test_without_haunt_the_rest_plays(copy):
    resources = copy.root / "resources"
    for path in (*resources.glob("*/haunt*"), resources / "boards/crypt.txt"):
        path.unlink()
    copy.edit("cart.toml", r"\[games\.haunt\].*?(?=\[games\.rush\])", "")
    copy.build_and_unpack()
    seen = copy.first_game()
    assert seen["table"] == [seen["score"]] != [0]
    assert "HAUNT" not in seen["offered"] and {"RUSH", "ARCADE", "DAILY"} <= set(seen["offered"])
