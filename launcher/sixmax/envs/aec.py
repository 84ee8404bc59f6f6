"""The PettingZoo environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import AECEnv, AECIterable

from sixmax.envs import rendering
from sixmax.envs.match import Match, agent_name
from sixmax_bots.envs.actions import ACTIONS, open_action
from sixmax_bots.envs.arguments import ArgumentError, Stacks, checked_seed
from sixmax_bots.envs.observation import UPPER_BOUNDS, observation_of
from sixmax_shared.files.typed_values import shown
from sixmax_shared.rules.actions import FOLD

Observed = dict[str, NDArray[Any]]


class HoldemEnv(AECEnv[str, Observed, Any]):
    """An episode is one hand, and an agent is a seat. The button moves on at each `reset`.

    Every agent is terminated and rewarded when the hand ends, even one that had no turn.
    """

    metadata = {  # noqa: RUF012 (the base class declares it)
        "name": "sixmax_holdem_v0",
        "render_modes": rendering.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        seats: int,
        stack: float | Sequence[float] | None,
        stack_range: tuple[float, float] | None,
        render_mode: str | None,
    ) -> None:
        self._stacks = Stacks(seats, stack, stack_range)
        self._match: Match | None = None
        self.render_mode = rendering.checked_mode(render_mode)
        self.possible_agents = [agent_name(seat) for seat in range(self._stacks.seats)]
        self.action_spaces = {each: spaces.Discrete(len(ACTIONS)) for each in self.possible_agents}
        self.observation_spaces = {each: _observation_space() for each in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None or self._match is None:
            table_seed = int(np.random.default_rng(checked_seed(seed)).integers(2**63))
            self._match = Match(self._stacks, ["Python"] * self._stacks.seats, table_seed)
        while self._match.view.in_hand:
            self._match.play(FOLD)
        self._match.entries.clear()
        self._match.next_hand()
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._follow(self._match)

    def agent_iter(self, max_iter: int = 2**63) -> AECIterable[str, Observed, Any]:
        self._started()
        return super().agent_iter(max_iter)

    def last(
        self, observe: bool = True
    ) -> tuple[Observed | None, float, bool, bool, dict[str, Any]]:
        self._started()
        return super().last(observe)

    def step(self, action: int | np.integer[Any] | None) -> None:
        """A masked action is refused, and changes nothing."""
        match = self._started()
        if not self.agents:
            raise ArgumentError("the hand is over: call reset()")
        if (turn := match.view.turn) is None:
            self._was_dead_step(action)
        else:
            match.play(open_action(action, turn.legal, match.view.total_pot))
            self._follow(match)

    def observe(self, agent: str) -> Observed:
        match = self._started()
        if agent not in self.possible_agents:
            raise ArgumentError(f"there is no agent {shown(agent)}")
        seat = self.possible_agents.index(agent)
        mask = match.mask(seat).astype(np.int8)
        return {"observation": observation_of(match.view, seat), "action_mask": mask}

    def render(self) -> str | None:
        """With every seat's cards."""
        return rendering.render(self.render_mode, self._started().view, range(self._stacks.seats))

    def close(self) -> None:
        """There is nothing to release."""

    def _follow(self, match: Match) -> None:
        turn = match.view.turn
        self.agent_selection = self.agents[turn.seat if turn else 0]
        self.terminations = dict.fromkeys(self.agents, turn is None)
        self.rewards = {agent: match.reward(seat) for seat, agent in enumerate(self.agents)}
        self._cumulative_rewards = dict(self.rewards)  # There is none before the hand's end.
        if self.render_mode == "human":
            self.render()

    def _started(self) -> Match:
        if self._match is None:
            raise ArgumentError("call reset() first")
        return self._match


def _observation_space() -> spaces.Space[Any]:
    mask = spaces.Box(0, 1, (len(ACTIONS),), np.int8)
    return spaces.Dict({"observation": spaces.Box(0, UPPER_BOUNDS), "action_mask": mask})
