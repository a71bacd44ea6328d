"""The sprite sheet with a label for each part, for docs/art.md."""

import pyxel
from PIL import Image, ImageDraw, ImageFont

from pyxman.console.video.sheet_parts import SHEET
from pyxman.making.rig import picture_of

SCALE, MARGIN, LABEL = 4, 56, 22
PAPER, INK, FAINT = "#30303c", "#ffffff", "#b0b0c0"
# The sheet's rows, each as its y and height, and then the x at which each part begins.
BANDS = (
    (0, 8, {0: "Hero: right, up, down", 72: "Rival", 144: "Death", 232: "Crown"}),
    (8, 8, {0: "Ghost 1", 48: "Ghost 2", 96: "Ghost 3", 144: "Ghost 4", 192: "Scared"}),
    (16, 8, {0: "The same four, for the GHOST SHAPES option", 192: "Eyes"}),
    (24, 8, {0: "Fruit", 64: "Power, life", 80: "Icons", 208: "Medals"}),
    (32, 8, {0: "Rush: sleeper, train, marker", 96: "Spark, sweat", 136: "Twist", 184: "Haunt"}),
    (40, 16, {0: "Bold letters"}),
    (56, 16, {0: "Big digits", 80: "Padlock, crown", 128: "Big ghost, scared, eyes"}),
    (72, 16, {0: "Emblems of tile sets 0 to 6", 112: "Big medals", 208: "Trophies"}),
    (88, 40, {0: "Logo", 128: "Big hero; the window's icon is at x 176"}),
    (128, 32, {0: "Wall tiles 0", 128: "Wall tiles 1"}),
    (160, 32, {0: "Wall tiles 2", 128: "Wall tiles 3"}),
    (192, 32, {0: "Wall tiles 4", 128: "Wall tiles 5"}),
    (224, 32, {0: "Wall tiles 6", 128: "Wall tiles 7", 160: "Biggest hero"}),
)


def labelled_sheet() -> Image.Image:
    sheet = picture_of(pyxel.images[SHEET], SCALE)
    picture = Image.new("RGB", (MARGIN + sheet.width, sheet.height + LABEL * len(BANDS)), PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(13)
    for place, (y, height, parts) in enumerate(BANDS):
        top = SCALE * y + LABEL * (place + 1)
        band = sheet.crop((0, SCALE * y, sheet.width, SCALE * (y + height)))
        picture.paste(band, (MARGIN, top))
        pen.text((6, top), f"y {y}", FAINT, font)
        for x, words in parts.items():
            left = MARGIN + SCALE * x - 1
            pen.line((left, top - LABEL + 5, left, top + SCALE * height - 1), INK)
            pen.text((left + 3, top - LABEL + 5), words, INK, font)
    return picture.quantize(64, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
