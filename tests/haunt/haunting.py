"""Helpers for Haunt's tests."""

from stepping import hold, let_out, wait

from pyxman import new_game

LASTING = ("Flask", "Greed")  # these two would leave a mark, even when taken away
CRYPT = 9  # the one floor whose maze is known. Its bottom row is a corridor from x = 1 to 13.


def begin(power="Dash", *charms, level=1, seed=0, **choices):
    """A floor in play, with that power and those charms in place of any that are offered."""
    game = new_game("haunt", seed, level, **choices)
    game.mod("haunt_charms").picks = level - 1  # so that no more are owed
    while game.options:
        game.choose(next(name for name in game.options if name not in LASTING))
    game.mod("haunt_charms").held.clear()
    game.mod("haunt_charms").picks = level - 1
    game.mod("haunt_powers").chosen(game, power)
    for charm in charms:
        game.mod("haunt_charms").picks = level - 2
        game.mod("haunt_charms").chosen(game, charm)
    wait(game, lambda: game.phase == "play")
    return game


def face_off(power, *charms, ghost_at=(7, 13), ghost_way="L", name="blinky"):
    """He runs right from (4, 13). One ghost is placed, with no trick; the rest are out of it."""
    game = begin(power, *charms, level=CRYPT)
    game.mod("haunt_host").dazed_until = 10**6
    game.mod("haunt_tricks").learnt.clear()
    let_out(game)
    game.stun(game.player, 20)
    for ghost in game.ghosts:  # any that owes a turn about takes it now
        game.move(ghost, (7, 1))
    hold(game, "", 20)
    for ghost in game.ghosts:
        game.move(ghost, *((ghost_at, ghost_way) if ghost.name == name else ((7, 1),)))
        game.stun(ghost, 0 if ghost.name == name else 10**6)
    game.move(game.player, (4, 13), "R")
    return game


def eat_until(game, condition):
    """In peace, from wherever he is."""
    while not condition():
        game.stun(game.player, 2)
        game.eat(min(game.pellets - game.power_pellets or game.pellets))
        game.step()


def names_held(game):
    return [name for name, *_ in game.mod("haunt_charms").inventory(game)]
