"""Episodes, actions and rewards."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import gymnasium
import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from shiori.api import load
from shiori.bots import load_bot
from shiori.content.games import UsageError
from shiori.extensions import enable
from shiori.language.diagnostics import listed
from shiori.machine.keys import Keys
from shiori.replays.runs import Run, start_of
from shiori.tools.gym.objects import GROUPS, ObjectSight
from shiori.tools.gym.pixels import PixelSight
from shiori.tools.stages import default_frames, first_flown_stage

Value = TypeVar("Value")

# Still, then clockwise from up.
_ARROWS = [Keys(0), Keys.UP, Keys.UP | Keys.RIGHT, Keys.RIGHT, Keys.DOWN | Keys.RIGHT, Keys.DOWN]
_ARROWS += [Keys.DOWN | Keys.LEFT, Keys.LEFT, Keys.UP | Keys.LEFT]
MOVES = [Keys.SHOT | slow | arrows for slow in (Keys(0), Keys.SLOW) for arrows in _ARROWS]
REWARDS = {"second": 0.1, "point": 0.0001, "hit": -1.0}


def _require_choice(name: str, value: str | None, choices: list[str]) -> None:
    if value not in choices:
        raise UsageError(f"{name} must be {listed(map(repr, choices))}, not {value!r}")


def _require_counts(least: int, counts: Mapping[str, Any]) -> None:
    for name, count in counts.items():
        if not (isinstance(count, int | numpy.integer) and count >= least):
            raise UsageError(f"{name} must be a whole number of at least {least}, not {count!r}")


def _changed(name: str, usual: dict[str, Value], changes: Mapping[str, Value] | None) -> dict[str, Value]:
    for key in changes or ():
        _require_choice(f"a key of {name}", key, list(usual))
    return usual | dict(changes or {})


class ShioriEnv(gymnasium.Env[Any, Any]):
    """The agent holds the first side's keys. docs/gymnasium.md describes each argument."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        source: str | Path = "starfall",
        *,
        trait: str | None = None,
        copies: int = 1,
        extensions: Sequence[str | Path] = (),
        stage: str | None = None,
        globals: Mapping[str, Any] | None = None,
        opponent: str | None = None,
        observation: str = "objects",
        rows: Mapping[str, int] | None = None,
        size: tuple[int, int] = (96, 112),
        actions: str = "moves",
        frames_per_step: int = 4,
        rewards: Mapping[str, float] | None = None,
        hits: int | None = 1,
        stages: int | None = 1,
        frames: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        _require_choice("observation", observation, ["objects", "pixels"])
        _require_choice("actions", actions, ["moves", "keys"])
        if render_mode is not None:
            _require_choice("render_mode", render_mode, self.metadata["render_modes"])
        (width, height), limits = size, {"hits": hits, "stages": stages, "frames": frames}
        given = {name: limit for name, limit in limits.items() if limit is not None}
        _require_counts(1, given | {"frames_per_step": frames_per_step, "a width": width, "a height": height})
        _require_counts(0, rows := _changed("rows", GROUPS, rows))
        self._rewards = _changed("rewards", REWARDS, rewards)

        for file in extensions:
            enable(file)
        self.game = game = load(source, trait, copies)
        if opponent and game.sides == 1:
            raise UsageError("an opponent needs a game with two sides")
        self._stage, self._globals, self._opponent = stage or first_flown_stage(game), dict(globals or {}), opponent
        self._most_hits, self._most_stages = hits or math.inf, stages or math.inf
        self._last_frame, self._frames_per_step = frames or default_frames(game), frames_per_step
        self._begin(0, {})  # so that a wrong stage, global or bot is refused here

        self._sight = ObjectSight(game, rows) if observation == "objects" else PixelSight(game, (width, height))
        self._screen, self.render_mode = PixelSight(game), render_mode
        self.metadata = self.metadata | {"render_fps": game.frames_per_second / frames_per_step}
        self.observation_space = self._sight.space
        self.action_space = spaces.Discrete(len(MOVES)) if actions == "moves" else spaces.MultiBinary(len(Keys))

    def _begin(self, seed: int, options: Mapping[str, Any]) -> None:
        usual: dict[str, Any] = {"stage": self._stage, "globals": {}}
        chosen = _changed("options", usual, options)
        start = start_of(self.game, self._globals | dict(chosen["globals"]), seed=seed, stage=chosen["stage"])
        bots = {1: load_bot(self._opponent)} if self._opponent else {}
        self._run = Run(self.game, start, bots=bots, on_print=lambda line: None)
        self.world = self._run.world
        self._hits, self._struck_ship = 0, 0.0

    def _info(self) -> dict[str, Any]:
        world = self.world
        return {"frame": world.frame, "score": world.score, "hits": self._hits, "stage": world.stages[-1]}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """A given seed is the world's own, as with `--seed`. Without one, the next is drawn from the last given."""
        super().reset(seed=seed)
        self._begin(int(self.np_random.integers(2**31)) if seed is None else seed, options or {})
        return self._sight(self.world), self._info()

    def _keys(self, action: Any) -> int:
        values = numpy.asarray(action)
        if isinstance(self.action_space, spaces.Discrete):
            if values.shape == () and values.item() in range(len(MOVES)):
                return int(MOVES[int(values)])
        elif values.shape == (len(Keys),) and set(values.tolist()) <= {0, 1}:
            return sum(key.value for key, is_held in zip(Keys, values, strict=True) if is_held)
        raise UsageError(f"the action {action!r} is not in {self.action_space}")

    def _step_frame(self, keys: int) -> float:
        """Returns the reward."""
        world, side = self.world, self.world.state.sides[0]
        touches, ship, score, stages = side.hits, side.ship, world.score, len(world.stages)
        self._run.step(1, keys)
        is_hit = bool(side.hits > touches)
        if is_hit:
            self._struck_ship = ship
        elif ship not in (0, side.ship, self._struck_ship) and len(world.stages) == stages:
            is_hit = True  # lost with no touch, as to terrain
        self._hits += is_hit
        points = world.score - score
        return (
            (self._rewards["second"] / self.game.frames_per_second if ship and not is_hit else 0.0)
            + (self._rewards["point"] * points if math.isfinite(points) else 0.0)
            + self._rewards["hit"] * is_hit
        )

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        keys, reward, is_ended, is_late = self._keys(action), 0.0, False, False
        for _ in range(self._frames_per_step):
            reward += self._step_frame(keys)
            is_ended = self._hits >= self._most_hits or len(self.world.stages) > self._most_stages
            is_late = self.world.frame >= self._last_frame
            if is_ended or is_late:
                break
        return self._sight(self.world), reward, is_ended, is_late and not is_ended, self._info()

    def render(self) -> NDArray[numpy.uint8] | None:
        return self._screen(self.world) if self.render_mode else None
