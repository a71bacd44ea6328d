"""The environment: actions become keys, and the score becomes a reward."""

from operator import index
from typing import TYPE_CHECKING, Any, cast

import gymnasium
import numpy as np
from gymnasium import spaces

from ..bots import Origin, begin, new_game
from ..directions import BUTTON, DIRECTIONS, PICK_SHIFT, letters_from_keys
from ..rules.api import whole_number
from ..rules.units import FPS
from .planes import Array, Planes

if TYPE_CHECKING:
    from .screen import Screen

MOVES = (0, *(1 << way for way in DIRECTIONS))
PICTURE = (128, 128, 3)


class PyxmanEnv(gymnasium.Env[Array, Any]):
    metadata: dict[str, Any] = {"render_modes": ["human", "rgb_array"], "render_fps": FPS}  # noqa: RUF012

    def __init__(
        self,
        game: str | None = None,
        obs_type: str = "grid",
        frameskip: int = 4,
        render_mode: str | None = None,
        **choices: Any,
    ) -> None:
        """The `choices` are the other arguments of `new_game`."""
        if obs_type not in ("grid", "rgb"):
            raise ValueError(f'obs_type must be "grid" or "rgb", not {obs_type!r}')
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode must be "human" or "rgb_array", not {render_mode!r}')
        self.obs_type, self.render_mode = obs_type, render_mode
        self.frameskip = whole_number("frameskip", frameskip)
        if self.frameskip < 1:
            raise ValueError(f"frameskip must be at least 1, not {frameskip}")
        self.metadata = self.metadata | {"render_fps": FPS / self.frameskip}

        self.game = new_game(game, **choices)
        self._setup = cast(Origin, self.game._origin).setup
        self._keeps_seed = choices.get("seed") is not None or self._setup.spec.daily
        self._screen: Screen | None = None

        self._planes = Planes(self._setup, self.game._game)
        self.planes = self._planes.names
        shape, most = (self._planes.shape, 1) if obs_type == "grid" else (PICTURE, 255)
        self.observation_space = spaces.Box(0, most, shape, np.uint8)
        buttons = (0, BUTTON) if self._setup.game_type.rules.has_button else (0,)
        self._keys = dict(enumerate(move | button for button in buttons for move in MOVES))
        self.action_space = spaces.Discrete(len(self._keys))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = self._setup.seed if self._keeps_seed else int(self.np_random.integers(1 << 31))
        setup = self._setup._replace(seed=seed)
        self.game = begin(setup)
        if self.obs_type == "rgb" or self.render_mode:
            from .screen import Screen  # Pyxel is loaded only by a process that draws

            self._screen = self._screen or Screen(has_window=self.render_mode == "human")
            self._screen.show(setup, self.game)
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """Hold the action's keys for `frameskip` ticks, or until a choice comes or is made."""
        state, screen, record = self.game._game, self._screen, self.game._keys
        assert record is not None
        try:
            keys, ticks, score = self._keys[index(action)], self.frameskip, state.score
        except (KeyError, TypeError):
            last = len(self._keys) - 1
            raise ValueError(f"an action is from 0 to {last}, not {action!r}") from None
        if state.offers:
            keys, ticks = int(action) % len(state.offers[0].options) << PICK_SHIFT, 1
        tick = screen.tick if screen else state.tick
        for _ in range(ticks):
            if state.over:
                break
            record.append(keys)
            tick(keys)
            if state.offers:
                break
        return self._observe(), float(state.score - score), state.over, False, self._info()

    def render(self) -> Array | None:
        """For "human" there is nothing left to do, since each tick has been shown."""
        return self._screen.picture() if self._screen and self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._screen:
            self._screen.close()

    def code(self) -> str:
        """The episode so far, for `pyxman watch`."""
        return self.game.code()

    def get_action_meanings(self) -> list[str]:
        return [letters_from_keys(keys) or "NOOP" for keys in self._keys.values()]

    def _observe(self) -> Array:
        if self._screen and self.obs_type == "rgb":
            return self._screen.picture()
        return self._planes.of(self.game._game)

    def _info(self) -> dict[str, Any]:
        state = self.game._game
        info: dict[str, Any] = {"lives": state.lives, "level": state.life.level.number}
        if state.offers:
            info["options"] = state.offers[0].names
        return info
