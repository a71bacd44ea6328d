"""Helpers for tests that go through a feature which is not their subject."""

from pyxman.features.mazes.shelf import MazeShelf
from pyxman.features.practice.practice import practise as new_practice
from pyxman.features.sharing.listener import SharingListener


def practise(rig, game=None, **choices):
    rig.app.go(new_practice(rig.app.title, game, **choices))


def shelf_of(console):
    return MazeShelf(console.store)


def rival_of(rig):
    return next(each for each in rig.playing.listeners if isinstance(each, SharingListener)).rival
