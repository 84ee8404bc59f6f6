import random
from collections import Counter

import numpy as np
import pytest

from sixmax import InputError, Turn, envs
from sixmax_bots.api.driver import BotDriver
from sixmax_server.arena.in_process import InProcessTable
from sixmax_server.arena.plan import sit_and_gos
from sixmax_server.arena.scorer import Scorer
from sixmax_server.redaction import redact_all
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.batch_check import any_open, first_hands


def turn_in(hand):
    view = hand.view
    cards = view.seats[view.turn.seat].cards
    return Turn(redact_all(hand.entries, None), cards, view.total_pot, view.rules, random.Random())


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("big_blind", [100, 20, 700])
def test_a_policy_sees_at_any_blinds_what_it_saw_in_training(seats, big_blind):
    tables = envs.Tables(3, seats, seed=seats, stack=[30, 4, 9, 60, 2, 30][:seats])
    step, rng, asked = tables.reset(), np.random.default_rng(big_blind), []
    hands = first_hands(tables, step, Counter(), Blinds(big_blind // 2, big_blind))
    # A part of the pot is rounded to whole chips, which at other blinds is another amount.
    weights = [1, 9, 2, 1, 1, 1, 1, 1] if big_blind == 100 else [1, 9, 2, 0, 0, 1, 1, 1]
    bot = envs.policy_bot(lambda *seen: asked.append(seen) or actions[table])()
    while any(hand.view.in_hand for hand in hands):
        actions = any_open(step.mask, rng, weights)
        for table, hand in enumerate(hands):
            if hand.view.in_hand:
                hand.play(bot.decide(turn_in(hand)))
                observation, mask = asked.pop()
                assert observation.tobytes() == step.observations[table].tobytes()
                assert mask.tobytes() == step.mask[table].tobytes()
        step = tables.step(actions)


class Factory:
    style = "Python"

    def __init__(self, policy):
        self._bot = envs.policy_bot(policy)

    def create(self, seed, report):
        return BotDriver(self._bot(), random.Random(seed))


def play_games(policy, rules, games):
    plan = sit_and_gos(("a",) * 6, rules, games, 1)
    for game in range(games):
        scorer = Scorer(plan, game, lambda *fault: None)
        InProcessTable([Factory(policy)] * 6, scorer).play(lambda: False)


def test_a_policy_plays_tournaments_with_antes_and_dead_blinds():
    rng, seated = np.random.default_rng(1), set()

    def policy(observation, mask):
        fields = {name: observation[at] for name, at in envs.FIELDS.items()}
        assert fields["stack"] == fields["stacks"] @ fields["position"]
        assert fields["rivals"] == fields["live"].sum() - 1
        seated.add((fields["seated"].sum(), fields["seated"][0]))
        return any_open(mask[None], rng, [20, 20, 1, 1, 1, 1, 1, 1])[0]

    play_games(policy, TableRules(stack=200, blinds=(Blinds(10, 25, 3),)), 4)
    assert {count for count, _ in seated} == {2, 3, 4, 5, 6}
    assert {small_blind for _, small_blind in seated} == {0, 1}


@pytest.mark.parametrize(
    ("reply", "error"),
    [(6, r"6 \(two_pots\) is masked"), (1.0, "whole number"), (None, "not None")],
)
def test_a_reply_that_is_not_an_open_action_is_an_error(reply, error):
    with pytest.raises(InputError, match=error):
        play_games(lambda *_: reply, TableRules(stack=100), 1)


def test_an_observation_is_of_a_turn():
    with pytest.raises(InputError, match="is of a Turn"):
        envs.observe("As Ks")


def test_a_policy_is_for_holdem():
    with pytest.raises(InputError, match="this table plays draw"):
        play_games(lambda *_: 1, TableRules(game="draw"), 1)
