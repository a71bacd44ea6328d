"""Pyxman. Its modules are internal: only the command line and the file formats are public.

Data flows one way: keys -> rules -> state and events -> picture and sound.
"""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the resources inside the package; a checkout and a cart have them beside it.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"
