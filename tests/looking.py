"""Helpers for tests of what can be told from what at a glance."""

from collections import Counter
from math import dist

import pyxel
from PIL import Image, ImageCms

from pyxman.console.video.colours import BLACK
from pyxman.console.video.layout import Layout
from pyxman.console.video.walls import Walls

LEAST_DIFFERENCE = 25  # in CIELAB, where about 2 can just be seen


TO_LAB = ImageCms.buildTransform(
    ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB"
)


def screen():
    return bytes(pyxel.screen.data_ptr())


def inks(draw, *args):
    pyxel.cls(BLACK)
    draw(*args)
    return Counter(screen().translate(None, b"\0"))


def average(colours):
    parts = [(pyxel.colors[colour].to_bytes(3), count) for colour, count in colours.items()]
    rgb = tuple(sum(part[n] * count for part, count in parts) // colours.total() for n in range(3))
    light, a, b = ImageCms.applyTransform(Image.new("RGB", (1, 1), rgb), TO_LAB).getpixel((0, 0))
    return light / 2.55, a, b


def stands_out(actor, ground):
    same_main = actor.most_common(1)[0][0] == ground.most_common(1)[0][0]
    return not same_main and dist(average(actor), average(ground)) >= LEAST_DIFFERENCE


def lost_against(board, world, poses):
    walls = inks(Walls(board, Layout(board)).draw, world.edge, world.fill, world.tiles)
    return [
        (draw.__name__, *args)
        for draw, *args in poses
        for ground in (walls, Counter([BLACK]))
        if not stands_out(inks(draw, 64, 64, *args), ground)
    ]
