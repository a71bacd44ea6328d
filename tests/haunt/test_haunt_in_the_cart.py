import re
from itertools import islice

import pytest
from haunting import names_held
from playing import ROOT
from soak import random_keys

from pyxman.console.controls import Button
from pyxman.directions import BUTTON
from pyxman.games.mod_files import load
from pyxman.making.rig import Rig
from pyxman.rng import Rng
from pyxman.rules.api import Game

POWERS, CHARMS = list(load("haunt_powers").POWERS), list(load("haunt_charms").CHARMS)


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
    assert (powers.power.name, powers.has_fired) == (power, True)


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
    for tick, keys in enumerate(islice(random_keys(Rng(number)), 700)):
        rig.playing.presenter.tick(keys | BUTTON * (tick % 50 == 0))
        rig.app.draw()
    assert names_held(game) == CHARMS and game.mod("haunt_powers").has_fired


@pytest.mark.parametrize("level", [2, 5, 8])
def test_the_gloom_hides_no_pellet(rig, level):
    rig.start("haunt", seed=level, level=level)
    rig.game.offers = ()
    Game(rig.game).mod("haunt_powers").chosen(Game(rig.game), "Dash")
    rig.run(185)
    for _ in range(4):
        rig.run(2)
        picture, game = rig.picture(), Game(rig.game)
        assert all(picture.getpixel(rig.view.layout.of_cell(*cell)) for cell in game.pellets)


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
