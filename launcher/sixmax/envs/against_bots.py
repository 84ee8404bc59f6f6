"""The Gymnasium environment."""

import weakref
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec

from sixmax.envs import rendering
from sixmax.envs.interpreter import own_modules
from sixmax.envs.match import Match
from sixmax.envs.rivals import AGENT, Rivals
from sixmax.processes.bot_check import check_bots
from sixmax_bots.envs.actions import ACTIONS, CALL, Mask, action_number, nearest_action
from sixmax_bots.envs.arguments import ArgumentError, Stacks, checked_seed
from sixmax_bots.envs.observation import UPPER_BOUNDS, Observation, observation_of
from sixmax_bots.roster.lineup import read_bot
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_shared.config.table_file import TableFile, read_setting
from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.rules.table_rules import MAX_SEATS

Info = dict[str, Any]


class HoldemAgainstBots(gymnasium.Env[Observation, np.int64]):
    """An episode is one hand. The bots remember earlier hands, until `reset` is given a seed.

    A hand in which the agent has no turn is an episode of one step, with only `call` open, so
    that the mean reward is the true win rate.
    """

    metadata = {"render_modes": rendering.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rivals: str | Sequence[str],
        stack: float | Sequence[float] | None,
        stack_range: tuple[float, float] | None,
        action_seconds: float,
        render_mode: str | None,
    ) -> None:
        typed = [rivals] if isinstance(rivals, str) else rivals
        is_list = isinstance(typed, Sequence) and all(isinstance(each, str) for each in typed)
        if not (is_list and 0 < len(typed) < MAX_SEATS):
            raise ArgumentError(f"rivals must be 1 to {MAX_SEATS - 1} SPECs, not {shown(rivals)}")
        self._stacks = Stacks(len(typed) + 1, stack, stack_range)
        self._action_ms = read_setting("action_seconds", action_seconds, "action_seconds")
        self.render_mode = rendering.checked_mode(render_mode)
        specs = [read_bot(each, TableFile()) for each in typed]
        try:
            check_bots(specs, in_process=True)
        except InputError as error:  # The arena's way out is not open here.
            raise InputError(str(error).removesuffix(" Leave out --in-process.")) from None
        self._factories = [BotFactory(spec, alone=False) for spec in specs]
        weakref.finalize(self, _close_all, self._factories)
        self._own_modules = own_modules(specs)
        self._printers = [FaultPrinter(each) for each in typed]
        self._table: tuple[Match, Rivals] | None = None
        self._in_episode = False
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.observation_space = gymnasium.spaces.Box(0, UPPER_BOUNDS)
        self.spec = EnvSpec(
            "sixmax/Holdem-v0",
            "sixmax.envs:gym_env",
            kwargs={
                "rivals": list(typed),
                "stack": stack,
                "stack_range": stack_range,
                "action_seconds": action_seconds,
                "render_mode": render_mode,
            },
        )

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A hand that is left unfinished is folded, and the bots play it out."""
        super().reset(seed=checked_seed(seed))
        if seed is not None or self._table is None:
            table_seed, *seeds = self.np_random.integers(2**63, size=self._stacks.seats).tolist()
            styles = ["Python", *(factory.style for factory in self._factories)]
            match = Match(self._stacks, styles, table_seed, self._action_ms)
            rivals = Rivals(match, self._factories, self._printers, seeds, self._own_modules)
            self._table = match, rivals
        match, rivals = self._table
        while match.view.in_hand:
            match.play(FOLD)
            rivals.play()
        match.next_hand()
        rivals.play()
        self._in_episode = True
        return self._observe()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        """Gymnasium lets an agent ignore the mask, so a masked action is played as the nearest
        open one, and `info["masked"]` says so."""
        match, rivals = self._started()
        if not self._in_episode:
            raise ArgumentError("the hand is over: call reset()")
        number = action_number(action)
        masked = not self.action_masks()[number]
        if turn := match.view.turn:
            match.play(nearest_action(number, turn.legal, match.view.total_pot))
            rivals.play()
        self._in_episode = match.view.in_hand
        observation, info = self._observe()
        info["masked"] = masked
        return observation, match.reward(AGENT), not self._in_episode, False, info

    def action_masks(self) -> Mask:
        """The name is the one that sb3-contrib's MaskablePPO looks for."""
        mask = self._started()[0].mask(AGENT)
        mask[CALL] = self._in_episode
        return mask

    @property
    def faults(self) -> list[dict[str, int]]:
        """For each bot, how many of each kind, since the bots were last made afresh."""
        return [dict(+each) for each in self._started()[1].faults.values()]

    def render(self) -> str | None:
        """With the cards that the agent has seen."""
        return rendering.render(self.render_mode, self._started()[0].view, [AGENT])

    def close(self) -> None:
        self._table = None
        _close_all(self._factories)

    def _observe(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        mask = self.action_masks().astype(np.int8)
        return observation_of(self._started()[0].view, AGENT), {"action_mask": mask}

    def _started(self) -> tuple[Match, Rivals]:
        if self._table is None:
            raise ArgumentError("call reset() first")
        return self._table


def _close_all(factories: Sequence[BotFactory]) -> None:
    for factory in factories:
        factory.close()
