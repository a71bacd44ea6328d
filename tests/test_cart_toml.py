import pytest

from pyxman.cart_files import RESOURCES, CartError
from pyxman.games.cart import cart, read_cart
from pyxman.games.catalogue import type_of
from pyxman.rules.ruleset import Ruleset

TEXT = (RESOURCES / "cart.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('id = "pyxman"', 'id = "My Game"', "id may hold only"),
        ('title = "Pyxman"', "", "title is missing"),
        ('title = "Pyxman"', "title = Pyxman", r"line \d+"),
        ("colour = 14", "color = 14", "colour is missing; is color meant for it?"),
        ("colour = 14", "colour = 16", "cast.pinky.colour must be from 1 to 15"),
        ('blurb = "A new maze', 'blurp = "A new maze', "games.endless.blurp is not a key"),
        ('worlds = ["temple"]', 'worlds = ["tempel"]', "games.js1k.worlds must be one of"),
        ("leave_out = []", 'leave_out = ["practise"]', "leave_out may name .* not 'practise'"),
        ("tune = 4", "tune = 8", "worlds.garden.tune must be from 0 to 7"),
        ("daily = true", 'daily = "yes"', "games.daily.daily must be true or false"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_key(old, new, cause):
    with pytest.raises(CartError, match=f"^cart.toml: .*{cause}.*$"):
        read_cart(TEXT.replace(old, new))


def test_the_switches_that_it_calls_usual_are_the_defaults():
    rules = type_of(cart().main_game.name).rules
    personas = {key: getattr(rules, key)[:4] for key in ("names", "targets", "corners")}
    assert rules._replace(**personas) == Ruleset(rules.mazes, rules.level_table)  # less any guests
