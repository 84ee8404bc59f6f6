"""Every character makes the plays that nobody disputes, whatever the stacks and the blinds."""

import random
from collections import Counter

import numpy as np
import pytest

from sixmax_bots.roster.characters import CAST
from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.runtime.factory import make_bot
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from tests.helpers.odd_turns import odd_hand, story
from tests.helpers.undisputed import rules_at

CHARACTERS = [*PRESETS, *CAST]


def policy_for(bot, cards):
    return (
        bot.draw.policy(cards, bot.style_bias) if bot.draw else bot.policy([holding_index(cards)])
    )


def errors(game, seed, spec):
    """For each rule at each turn of one hand: its name, the chance of breaking it, and where."""
    (events, player), bot = odd_hand(random.Random(seed), game), make_bot(spec)
    for event in events:
        bot.observe(event)
        if type(event) is not ev.TurnStarted or event.seat + 1 != player or event.draw:
            continue
        view = bot.tracker.view
        where = f"{spec}, seed {seed}, {story(view)}"
        if not event.legal.to_call:
            actions = policy_for(bot, view.seats[event.seat].cards).actions
            yield "free check", float(FOLD in actions), where
        for rule in rules_at(view):
            if spec != "expert" and not rule.everyone:
                continue
            folds = float(policy_for(bot, rule.cards).frequencies[0, 0])
            yield rule.name, abs(rule.folds - folds), f"{rule.cards}: {where}"


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rules"), [("holdem", 10), ("draw", 7)])
def test_no_character_makes_a_play_that_everyone_knows_is_wrong(game, rules):
    met = Counter()
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        for seed in range(300):
            spec = CHARACTERS[seed // 2 % len(CHARACTERS)] if seed % 2 else "expert"
            for name, chance, where in errors(game, seed, spec):
                met[name] += 1
                assert chance < (1e-3 if spec == "expert" else 0.01), (name, where)
    assert len(met) >= rules, met
