"""PICO-8's palette by name. The colours themselves are in resources/pyxman.pyxpal."""

BLACK, NAVY, PLUM, FOREST, BROWN, SLATE, SILVER, WHITE = range(8)
RED, ORANGE, YELLOW, GREEN, BLUE, LAVENDER, PINK, PEACH = range(8, 16)

# Each colour's next step toward black, so that a fade stays within the palette.
DARKER = (0, 0, 1, 1, 2, 1, 13, 6, 2, 4, 9, 3, 13, 1, 2, 4)
FADE_STEPS = 4
# What each colour becomes behind a dialog, as a table for `bytes.translate`.
DIMMED = bytes((0, 0, 1, 1, 1, 1, 1, 5, 1, 1, 5, 1, 1, 1, 1, 1)).ljust(256, b"\0")


def faded(palette: list[int], steps: int) -> list[int]:
    shades = list(range(16))
    for _ in range(steps):
        shades = [DARKER[shade] for shade in shades]
    return [palette[shade] for shade in shades]
