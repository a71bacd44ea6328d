"""The sheet as a PNG for a paint program. Pyxel's editor takes one in, but cannot save one."""

import struct
import tomllib
import zipfile
import zlib
from pathlib import Path

from ..cart_files import CartError
from ..games.palette import parse_palette

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BIT_DEPTH, INDEXED_COLOUR = 8, 3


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
        png.write_bytes(_png(rows, palette))
    except OSError as problem:
        raise CartError(f"{problem.filename}: {problem.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, LookupError, ValueError):
        raise CartError(f"{pyxres.name}: it is damaged, or was saved by a newer Pyxel") from None


def _png(rows: list[bytes], palette: list[int]) -> bytes:
    chunks = (
        b"IHDR" + struct.pack(">IIBBxxx", len(rows[0]), len(rows), BIT_DEPTH, INDEXED_COLOUR),
        b"PLTE" + b"".join(rgb.to_bytes(3) for rgb in palette),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND",
    )
    return SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
