"""Rush's own sprites."""

from collections.abc import Iterable

from ...console.video import sheet_parts as parts
from ...console.video import sprites
from ...console.video.colours import BLUE, FOREST, GREEN, NAVY, WHITE
from ...console.video.derive import EMPTY, dyed
from ...console.video.sheet_parts import Part
from ...console.video.sprite_frames import overlaid, recoloured, shaded

SLEEPER, WAKING = Part(0, 32, 2), Part(16, 32)
TRAIN, SCARED_TRAIN, RECOVERING_TRAIN = (Part(x, 32, 2) for x in (24, 40, 56))
MARKER, SNORE = Part(72, 32, 2), Part(88, 32)


def derive() -> None:
    """On a short sheet, make the sleepers and the train from the maker's enemy."""
    sheet = sprites.loaded_sheet()
    if not sheet.is_short():
        return
    green = dyed(sheet.read(parts.ENEMIES[0][2]), GREEN)
    asleep = recoloured(green[1], {GREEN: FOREST, WHITE: GREEN, NAVY: FOREST})
    sheet.fill(SLEEPER, [asleep, overlaid(EMPTY, asleep, 0, 1)])
    sheet.fill(WAKING, green[:1])
    sheet.fill(TRAIN, [shaded(frame) for frame in green])
    sheet.fill(SCARED_TRAIN, [shaded(frame) for frame in dyed(sheet.read(parts.SCARED), BLUE)])
    sheet.fill(RECOVERING_TRAIN, [shaded(frame) for frame in sheet.read(parts.RECOVERING)])


def sleeper(x: int, y: int, beat: int) -> None:
    sprites.draw(x, y, SLEEPER, beat)
    if beat % 2:
        sprites.draw(x + 3, y - 5, SNORE)


def waking(x: int, y: int) -> None:
    sprites.draw(x, y, WAKING)


def train(
    places: Iterable[tuple[int, int]], beat: int, scared: bool = False, warning: bool = False
) -> None:
    """Draw ghosts of the train. Give their places from tail to head, as later ones overlap."""
    part = RECOVERING_TRAIN if scared and warning else SCARED_TRAIN if scared else TRAIN
    for frame, (x, y) in enumerate(places, beat):
        sprites.draw(x, y, part, frame)


def entry_marker(x: int, y: int, beat: int) -> None:
    sprites.draw(x, y, MARKER, beat)
