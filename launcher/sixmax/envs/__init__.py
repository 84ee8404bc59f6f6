"""No-limit hold'em for training. docs/reference/environments.md describes each name.

`env` and `gym_env` need the extra `envs`. The rest needs only NumPy.
"""

import importlib.util
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sixmax.envs.aec import HoldemEnv
    from sixmax.envs.against_bots import HoldemAgainstBots
    from sixmax_bots.envs.actions import ACTIONS
    from sixmax_bots.envs.observation import FIELDS, OBSERVATION_SIZE
    from sixmax_bots.envs.policy_bot import observe, policy_bot
    from sixmax_bots.envs.tables import Step, Tables

__all__ = [
    "ACTIONS",
    "FIELDS",
    "OBSERVATION_SIZE",
    "Step",
    "Tables",
    "env",
    "gym_env",
    "observe",
    "policy_bot",
]
_MODULES = {
    "ACTIONS": "actions",
    "FIELDS": "observation",
    "OBSERVATION_SIZE": "observation",
    "Step": "tables",
    "Tables": "tables",
    "observe": "policy_bot",
    "policy_bot": "policy_bot",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports a name when it is first used, so that `from sixmax import *` loads no NumPy."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = importlib.import_module(f"sixmax_bots.envs.{_MODULES[name]}")
        globals()[name] = value = getattr(module, name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def env(
    seats: int = 6,
    *,
    stack: float | Sequence[float] | None = None,
    stack_range: tuple[float, float] | None = None,
    render_mode: str | None = None,
) -> "HoldemEnv":
    """A PettingZoo AEC environment. An episode is one hand; stacks are as for `Tables`."""
    _require("pettingzoo", "envs.env needs PettingZoo, on Python 3.14 or older")
    from sixmax.envs.aec import HoldemEnv

    return HoldemEnv(seats, stack, stack_range, render_mode)


def gym_env(
    rivals: str | Sequence[str],
    *,
    stack: float | Sequence[float] | None = None,
    stack_range: tuple[float, float] | None = None,
    action_seconds: float = 30,
    render_mode: str | None = None,
) -> "HoldemAgainstBots":
    """A Gymnasium environment: seat 0 against one to five bots, named as in `sixmax arena`."""
    _require("gymnasium", "envs.gym_env needs Gymnasium")
    from sixmax.envs.against_bots import HoldemAgainstBots

    return HoldemAgainstBots(rivals, stack, stack_range, action_seconds, render_mode)


def _require(library: str, need: str) -> None:
    if importlib.util.find_spec(library) is None:
        raise ModuleNotFoundError(f'{need}: install Sixmax with ".[envs]"', name=library)
