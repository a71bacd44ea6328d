"""Helpers for Practice's tests."""

from pyxman.features.practice import practice


def practise(rig, game=None, **choices):
    rig.app.go(practice.practise(rig.app.title, game, **choices))
