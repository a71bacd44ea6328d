"""Helpers for tests of what Pyxel renders."""

from math import sqrt

import pyxel


def parts(tune):
    return [list(part) for part in pyxel.musics[tune].seqs if len(part)]


def level(samples):
    return sqrt(sum(sample * sample for sample in samples[::7]) / len(samples[::7]))
