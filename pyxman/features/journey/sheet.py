"""The journey's own sprites."""

from ...console.video import sprites

BIG_PADLOCK_U, BIG_CROWN_U, BIG_MEDAL_U = 80, 96, 112
MEDALS = 3  # the sheet has this many medals, and then the same ones greyed out


def medal(x: int, y: int, kind: int, won: bool, big: bool = False) -> None:
    place = kind if won else MEDALS + kind
    if big:
        sprites.big(x, y, BIG_MEDAL_U + place * 16, sprites.BADGE_V)
    else:
        sprites.item(x, y, sprites.MEDAL + place)


def padlock(x: int, y: int, big: bool = False) -> None:
    if big:
        sprites.big(x, y, BIG_PADLOCK_U, sprites.BIG_V)
    else:
        sprites.item(x, y, sprites.PADLOCK)


def big_crown(x: int, y: int) -> None:
    sprites.big(x, y, BIG_CROWN_U, sprites.BIG_V)
