"""Names that tell apart the mazes that share a world: GARDEN 1 and GARDEN 2."""

from .cart import GameSpec, World


def turn_in_world(game: GameSpec, level: int) -> int:
    """Which of its world's mazes a level is, from 1. It is 0 if the world has only one."""
    worlds = [game.world(number) for number in range(1, len(game.mazes) + 1)]
    if len(game.worlds) > len(worlds) or worlds.count(world := game.world(level)) < 2:
        return 0
    return worlds[: game.maze_number(level)].count(world)


def named_world(game: GameSpec, level: int) -> World:
    """A level's world, with a number after its title if several mazes share it."""
    world, turn = game.world(level), turn_in_world(game, level)
    return world._replace(title=f"{world.title} {turn}") if turn else world


def shortened(title: str, letters: int) -> str:
    """As much of a world's title as fits, keeping any number at its end."""
    name, space, number = title.rpartition(" ")
    if space and number.isdigit():
        return f"{name[: letters - 1 - len(number)]} {number}"
    return title[:letters]
