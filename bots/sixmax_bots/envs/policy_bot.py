"""Seats a trained policy at a real table."""

import sys
from collections.abc import Callable
from typing import SupportsIndex

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.turn import Turn, event_of, view_of
from sixmax_bots.envs.actions import Mask, mask_of, open_action
from sixmax_bots.envs.arguments import ArgumentError
from sixmax_bots.envs.observation import Observation, observation_of
from sixmax_shared.rules.actions import Action

Policy = Callable[[Observation, Mask], SupportsIndex]


def observe(turn: Turn) -> tuple[Observation, Mask]:
    """The observation and the mask that the environments give on this turn."""
    if not isinstance(turn, Turn):
        raise ArgumentError(f"an observation is of a Turn, such as state.turn(), not {turn!r}")
    if turn.game != "holdem":
        raise ArgumentError("an observation is of hold'em, and this table plays draw")
    event = event_of(turn)
    return observation_of(view_of(turn), event.seat), mask_of(event.legal, turn.pot)


def policy_bot(policy: Policy) -> type[Bot]:
    """A class of bot that plays `policy(observation, mask)`. Give it a name in a bot's file."""
    if not callable(policy):
        raise ArgumentError("a policy is a function from an observation and a mask to an action")

    class PolicyBot(Bot):
        def decide(self, turn: Turn) -> Action:
            return open_action(policy(*observe(turn)), event_of(turn).legal, turn.pot)

    # As with a named tuple, the class is the caller's: a bot's file must have one of its own.
    PolicyBot.__module__ = sys._getframe(1).f_globals.get("__name__", __name__)
    return PolicyBot
