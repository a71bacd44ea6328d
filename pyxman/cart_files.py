"""Where the cart's files are, and the error for a mistake in one of them."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# A wheel carries the resources inside the package; a checkout and a cart have them beside it.
RESOURCES = (PACKAGE if (PACKAGE / "resources").is_dir() else PACKAGE.parent) / "resources"


class CartError(Exception):
    """A mistake in a file under resources/, in one line that names the file and the place."""

    def __str__(self) -> str:
        return " ".join(super().__str__().splitlines())


def resource(name: str) -> bytes:
    try:
        return (RESOURCES / name).read_bytes()
    except OSError as problem:
        raise CartError(f"{name}: {problem.strerror}") from None
