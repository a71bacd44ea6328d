"""Fills dist/, where a maker may also keep files of their own, such as a cover drawn by hand.

A ledger there has the checksum of each file that the build wrote. A file is the build's own only
while it still has that checksum.
"""

import json
from hashlib import sha256
from pathlib import Path

from ..encoding import plain
from .cart_builder import write_whole

LEDGER = ".built.json"


def fill_dist(dist: Path, pages: Path, pictures: Path) -> list[str]:
    """Copy in the files of those two folders, and return the lines that say what was done.

    A page or its ZIP always replaces the last one. A picture replaces only the build's own.
    """
    dist.mkdir(exist_ok=True)
    ledger = _read_ledger(dist / LEDGER)
    new = {path.name: path for path in (*pages.iterdir(), *pictures.iterdir())}
    lines, left_alone = [], []
    try:
        for name in sorted({*new, *(path.name for path in dist.glob("[!.]*"))}):
            old, fresh = dist / name, new.get(name)
            is_free = not (old.exists() or old.is_symlink()) or (pages / name).exists()
            if fresh and (is_free or _has_checksum(old, ledger.get(name), _checksum(fresh))):
                write_whole(old, fresh.read_bytes())
                ledger[name] = _checksum(fresh)
                lines.append(f"dist/{name}")
            elif not _has_checksum(old, ledger.get(name)):
                left_alone.append(f"dist/{plain(name)}")  # which any terminal can print
            elif any(pictures.iterdir()):  # a build that could draw none keeps the old ones
                old.unlink()  # it is from when the cart had another id, or other games
                del ledger[name]
    finally:
        write_whole(dist / LEDGER, json.dumps(ledger, indent=0, sort_keys=True).encode())
    if left_alone:
        lines.append(f"Left alone, in case they are your own work: {', '.join(left_alone)}")
    return lines


def _read_ledger(path: Path) -> dict[str, str]:
    """If it is lost or damaged, nothing counts as the build's own."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _has_checksum(path: Path, *checksums: str | None) -> bool:
    return any(checksums) and path.is_file() and _checksum(path) in checksums


def _checksum(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
