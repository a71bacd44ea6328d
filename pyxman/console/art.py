"""Loading the palette, the art and the sound."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel

from ..cart_files import RESOURCES, CartError, resource
from ..games.cart import ART, PALETTE
from ..games.palette import parse_palette
from .display import silence
from .video.derive import derive
from .video.sprites import loaded_sheet


def load_art() -> None:
    written = resource(PALETTE)
    palette, art = parse_palette(written), resource(ART)
    if re.fullmatch(rb"([0-9a-fA-F]{6}\r?\n)+", written):
        _load(RESOURCES / ART)
    else:  # Pyxel reads the palette that is beside the art, and knows only the plainest form
        with TemporaryDirectory() as folder:
            Path(folder, ART).write_bytes(art)
            _load(Path(folder, ART))
    for index, rgb in enumerate(palette):
        pyxel.colors[index] = rgb
    derive(loaded_sheet())


def _load(path: Path) -> None:
    try:
        with silence():
            pyxel.load(str(path))
    except BaseException:  # an older Pyxel panics
        raise CartError(f"{ART}: it is damaged, or was saved by a newer Pyxel") from None
