"""What a game sounds like: effects from its events, and a loop from its state."""

from ..rules.game import PLAY, Event, Game
from ..rules.ghost import EATEN
from . import sound
from .sound import Sound

EFFECTS = {
    Event.POWER: sound.POWER,
    Event.GHOST_EATEN: sound.GHOST,
    Event.FRUIT_EATEN: sound.FRUIT,
    Event.EXTRA_LIFE: sound.EXTRA_LIFE,
    Event.CAUGHT: sound.DEATH,
    Event.CLEARED: sound.CLEAR,
}


def voice(speaker: Sound, game: Game) -> None:
    """Call after each tick."""
    for event in game.events:
        if event is Event.PELLET:
            speaker.play(sound.MUNCHES[game.left & 1])
        elif event in EFFECTS:
            speaker.play(EFFECTS[event])
    speaker.loop(drone(game))


def drone(game: Game) -> int | None:
    if game.phase != PLAY or game.freeze:
        return None
    for ghost in game.ghosts:
        if ghost.state in EATEN:
            return sound.EYES
    if game.modes.fright:
        return sound.FRIGHT
    return sound.SIRENS[(game.total - game.left) * len(sound.SIRENS) // (game.total + 1)]
