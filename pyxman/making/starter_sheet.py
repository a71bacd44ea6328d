"""The sheet that a new game starts with: a dozen labelled frames, and nothing that they derive."""

from pathlib import Path

from ..console.video import sheet_parts as parts
from ..console.video.sheet_parts import LABEL_COLOUR, SIDE, Part, Sheet
from ..console.video.sprite_frames import Frame, from_hex

MOTH = Path(__file__).parent / "starter" / "moth.txt"
# For each part of that file: its place in a short sheet, and its place in a full one.
PLACES = {
    "hero": (parts.HERO, parts.HERO),
    "enemy": (parts.DRAWN_ENEMY, parts.ENEMIES[0][2]),
    "scared": (parts.DRAWN_SCARED, parts.SCARED),
    "pellet": (parts.DRAWN_PELLET, parts.PELLET),
    "power": (parts.DRAWN_POWER, parts.POWER),
    "fruit": (parts.FRUIT, parts.FRUIT),
}
LABELS = {"HERO": (25, 1), "ENEMY": (17, 9), "FEAR": (16, 17), "DOTS": (48, 17), "LOGO": (2, 90)}
# A letter is five rows of three pixels, and each row is an octal digit.
LETTERS = {
    **{"A": "25755", "D": "65556", "E": "74647", "F": "74644", "G": "34553", "H": "55755"},
    **{"L": "44447", "M": "57755", "N": "65555", "O": "25552", "R": "65655", "S": "34216"},
    **{"T": "72222", "Y": "55222"},
}


def makers_sheet(full: list[list[int]], own_hero: bool) -> list[list[int]]:
    """A short sheet from the rows of a full one. With `own_hero`, it is the moth's."""
    sheet = Sheet(bytearray(colour for row in full for colour in row))
    art = _moth() if own_hero else {name: sheet.read(part) for name, (_, part) in PLACES.items()}
    for part in (*parts.DERIVED, parts.LOGO):
        sheet.clear(part)
    for name, frames in art.items():
        sheet.write(PLACES[name][0], frames)
    for word, (x, y) in LABELS.items():
        sheet.write(Part(x, y, len(word), 3, 5, 4), [_letter(letter) for letter in word])
    sheet.write(parts.STAMP, [parts.AUTO])
    return [list(sheet.pixels[at : at + SIDE]) for at in range(0, SIDE * SIDE, SIDE)]


def _moth() -> dict[str, list[Frame]]:
    """Each part of the file is a name, and then seven lines with its frames side by side."""
    lines = [line for line in MOTH.read_text("utf-8").splitlines() if line and line[0] != "#"]
    return {
        lines[at]: list(map(from_hex, zip(*map(str.split, lines[at + 1 : at + 8]), strict=True)))
        for at in range(0, len(lines), 8)
    }


def _letter(letter: str) -> Frame:
    return [bytes(LABEL_COLOUR * int(bit) for bit in f"{int(row):03b}") for row in LETTERS[letter]]
