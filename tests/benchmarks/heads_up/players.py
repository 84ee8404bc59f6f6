"""The kinds of player in a sitting."""

import copy
from time import process_time
from typing import NamedTuple

import numpy as np

from sixmax_bots.roster.specs import file_of
from sixmax_bots.runtime.factory import BotFactory, make_bot
from sixmax_bots.strategy.character import Character
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_server.redaction import redact_all
from sixmax_shared.errors import InputError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD, Action
from tests.benchmarks.heads_up.showdowns import COUNT


class _Reply(NamedTuple):
    folds: np.ndarray
    seconds: float


class Player:
    """If `known` it has `policy`, and otherwise `decide`."""

    known = True
    seconds = 0.0  # Of CPU, since its last decision was timed.

    def observe(self, entries):
        """As its seat may see them."""

    def policy(self, sitting, holdings):
        """The actions, and their frequencies with a row for each of these holdings."""
        raise NotImplementedError

    def folds_to(self, sitting, action):
        """By holding, how often it would fold to this raise, if that costs nothing to find."""


class KnownBot(Player):
    """A `Character`, whose frequencies do not depend on the cards that it really holds."""

    def __init__(self, bot):
        self._bot, self._replies, self._copy_seconds = bot, {}, 0.0

    def observe(self, entries):
        started = process_time()
        for event in (entry.event for entry in entries):
            if type(event) is ev.Acted:
                reply = self._replies.get(Action("raise", event.total))
                self._replies, self._copy_seconds = {}, reply.seconds if reply else 0.0
            if type(event) is not ev.Hidden:
                self._bot.observe(event)
        self.seconds += process_time() - started

    def policy(self, sitting, holdings):
        started = process_time()
        self._bot.policy(holdings[:1])  # What a real decision costs.
        # A copy that was asked about this raise may have left its solution behind.
        self.seconds = max(self.seconds + process_time() - started, self._copy_seconds)
        return self._bot.policy(holdings)[:2]

    def folds_to(self, sitting, action):
        return self._replies[action].folds if action in self._replies else None

    def ask_about(self, sitting, action):
        """`folds_to`, found by making the raise on a copy of the table and the bot."""
        seat = 1 - sitting.view.turn.seat
        holdings, folds = sitting.holdings(seat), np.zeros(COUNT)
        table, bot = copy.deepcopy((sitting.table, self._bot), {id(NEUTRAL): NEUTRAL})
        started = process_time()
        for entry in redact_all(table.play(action), seat + 1):
            bot.observe(entry.event)
        bot.policy(holdings[:1])
        self._replies[action] = _Reply(folds, process_time() - started)
        actions, frequencies, _ = bot.policy(holdings)
        folds[holdings] = frequencies[:, [each == FOLD for each in actions]].sum(axis=1)
        return folds


class UnknownBot(Player):
    """A baseline or a bot's file, of which only the actions are seen."""

    known = False

    def __init__(self, driver):
        self._driver = driver
        driver.prepare()

    def observe(self, entries):
        started = process_time()
        self._driver.observe(entries)
        self.seconds += process_time() - started

    def decide(self, sitting):
        view, started = sitting.view, process_time()
        hand, cards = redact_all(sitting.hand, None), view.seats[view.turn.seat].cards
        action = self._driver.decide(hand, cards, view.total_pot, view.rules)
        self.seconds += process_time() - started
        return action


def player_for(spec, seed):
    if not file_of(spec) and isinstance(bot := make_bot(spec), Character):
        return KnownBot(bot)

    def report(fault):
        if fault.kind != "print":
            raise InputError(f"{spec} is at fault ({fault.kind}): {fault.text}")

    return UnknownBot(BotFactory(spec, alone=False).create(seed, report))
