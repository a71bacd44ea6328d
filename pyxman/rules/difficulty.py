"""The level table: one row of speeds and timings a level. The last row holds for ever."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    pac_speed: int
    ghost_speed: int
    ghost_tunnel_speed: int
    fright_pac_speed: int = 0
    fright_ghost_speed: int = 0
    fright_seconds: int = 0
    fright_flashes: int = 0
    elroy1_dots_left: int = 0
    elroy1_speed: int = 0
    elroy2_dots_left: int = 0
    elroy2_speed: int = 0
    fruit: str = ""
    fruit_points: int = 0
    mode_frames: tuple[int, ...] = ()  # scatter, chase, scatter and so on; then chase for good
    release_frames: int = 0  # between two ghosts leaving a house that goes by the clock
    pinky_dot_limit: int = 0
    inky_dot_limit: int = 0
    clyde_dot_limit: int = 0
    no_dot_frames: int = 0
