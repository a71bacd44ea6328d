"""The sheet as a PNG for a paint program. Pyxel's editor takes one in, but cannot save one."""

import tomllib
import zipfile
import zlib
from pathlib import Path

from PIL import Image

from ..cart_files import CartError
from ..games.palette import parse_palette


def export_png(pyxres: Path, png: Path) -> None:
    """Write image bank 0 as it was saved, with nothing derived, in the palette beside it."""
    try:
        palette = parse_palette(pyxres.with_suffix(".pyxpal").read_bytes())
        with zipfile.ZipFile(pyxres) as archive:
            bank = tomllib.loads(archive.read("pyxel_resource.toml").decode())["images"][0]
        width, height = bank["width"], bank["height"]
        # Pyxel leaves out the repeats at the end of each row, and at the end of the rows.
        rows = [bytes(row).ljust(width, bytes(row[-1:])) for row in bank["data"]]
        rows += rows[-1:] * (height - len(rows))
        picture = Image.frombytes("P", (width, height), b"".join(rows))
        picture.putpalette(b"".join(rgb.to_bytes(3) for rgb in palette))
        picture.save(png)
    except OSError as problem:
        raise CartError(f"{problem.filename or png}: {problem.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, LookupError, ValueError):
        raise CartError(f"{pyxres.name}: it is damaged, or was saved by a newer Pyxel") from None
