"""What a game sounds like: effects from its events, and a loop from its state."""

from ...rules.events import Event, Kind
from ...rules.game import PLAY, Game
from . import sound
from .sound import Sound

EFFECTS = {
    Kind.POWER: sound.POWER,
    Kind.GHOST_EATEN: sound.GHOST,
    Kind.FRUIT_EATEN: sound.FRUIT,
    Kind.EXTRA_LIFE: sound.EXTRA_LIFE,
    Kind.CAUGHT: sound.DEATH,
    Kind.CLEARED: sound.CLEAR,
}


def voice(speaker: Sound, game: Game, events: list[Event]) -> None:
    """Call after each tick."""
    for event in events:
        if event.kind is Kind.PELLET:
            speaker.play(sound.MUNCHES[game.stage.left % 2])
        elif event.kind in EFFECTS:
            speaker.play(EFFECTS[event.kind])
    speaker.loop(drone(game))


def drone(game: Game) -> int | None:
    if game.phase is not PLAY or game.frozen:
        return None
    if any(ghost.eaten for ghost in game.ghosts):
        return sound.EYES
    if game.life.modes.fright:
        return sound.FRIGHT
    total, left = game.stage.total, game.stage.left
    return sound.SIRENS[(total - left) * len(sound.SIRENS) // (total + 1)]
