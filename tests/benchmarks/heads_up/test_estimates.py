import copy
from itertools import product

import numpy as np
import pytest

from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.strategy.character import Character
from sixmax_bots.strategy.common.policy import Policy
from sixmax_bots.strategy.holdem.hand_classes import (
    CLASS_OF,
    PAIRED,
    all_in_equities,
    availability,
)
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import strength
from sixmax_shared.odds.equity import holding_index, showdown_equity
from sixmax_shared.rules.actions import CALL, FOLD
from tests.benchmarks import exploiter, match
from tests.benchmarks.heads_up.aivat import Aivat, Option, only
from tests.benchmarks.heads_up.best_response import LocalBestResponse
from tests.benchmarks.heads_up.players import KnownBot, Player
from tests.benchmarks.heads_up.showdowns import Showdowns
from tests.benchmarks.heads_up.sitting import Sitting

TURN = parse_cards("Ks 9s 4d 2c")
# Player 0 checks it down or bets, and player 1 calls or folds. Some holdings clash, and some tie.
BETS = {"Kd Qd": 0.8, "As Qs": 0.5, "7h 6h": 0.3}
CALLS = {"Kh Qs": 0.9, "Qd Js": 0.4, "As Qs": 0.6}


def by_holding(numbers):
    return sum(number * only(holding_index(parse_cards(text))) for text, number in numbers.items())


def outcomes():
    """Every way to play the turn game: the cards, the line, its chance, and what player 0 wins."""
    deals = [
        (mine, theirs)
        for mine, theirs in product(BETS, CALLS)
        if not {*parse_cards(mine)} & {*parse_cards(theirs)}
    ]
    for deal in deals:
        mine, theirs = map(parse_cards, deal)
        bets, calls = BETS[deal[0]] / len(deals), CALLS[deal[1]]
        yield deal, "fold", None, bets * (1 - calls), 2
        rivers = [card for card in DECK if card not in TURN + mine + theirs]
        for river in rivers:
            won = np.sign(strength((*mine, *TURN, river)) - strength((*theirs, *TURN, river)))
            yield deal, "check", river, (1 / len(deals) - bets) / len(rivers), 2 * won
            yield deal, "call", river, bets * calls / len(rivers), 7 * won


@pytest.mark.slow
@pytest.mark.parametrize("known", [(True, True), (True, False), (False, True)])
def test_over_every_way_to_play_the_corrections_come_to_zero_and_the_mean_is_the_true_value(known):
    bets, calls, before_river, found = by_holding(BETS), by_holding(CALLS), {}, {}

    def played(seen, line):
        ranges = [by_holding(dict.fromkeys(each, 1)) for each in seen]
        estimate = Aivat(ranges, 100, None, TURN)
        if known[0]:
            estimate.act(0, [2, 2], [Option(1 - bets, 2), Option(bets, 7)], line != "check")
        if known[1] and line != "check":
            estimate.act(1, [7, 2], [Option(1 - calls, None), Option(calls, 7)], line == "call")
        return estimate

    rows = []
    for deal, line, river, chance, won in outcomes():
        seen = tuple(tuple((BETS, CALLS)[p]) if known[p] else (deal[p],) for p in (0, 1))
        if (seen, line) not in before_river:
            before_river[seen, line] = played(seen, line)
        if (seen, line, river) not in found:
            estimate, stake = copy.copy(before_river[seen, line]), 7 if line == "call" else 2
            if river is not None:
                estimate.deal((*TURN, river), stake)
            result = estimate.result(stake, 1 if line == "fold" else None)
            found[seen, line, river] = result, estimate.corrections
        rows.append((chance, won, *found[seen, line, river]))
    chances, won, estimates, corrections = np.transpose(rows)
    assert chances @ corrections == pytest.approx(0, abs=1e-9)
    assert chances @ estimates == pytest.approx(chances @ won)
    assert chances @ estimates**2 < chances @ won**2 / 2


@pytest.mark.parametrize("board", ["", "Ks 9s 4d"])
def test_sampled_runouts_give_the_true_edge(board):
    hands, board = [parse_cards("As Qs"), parse_cards("8h 8d")], parse_cards(board)
    mine, theirs = map(holding_index, hands)
    rng = np.random.default_rng(1)
    edges = [Showdowns(board, 48, rng).margins(only(theirs))[mine] for _ in range(20)]
    error = np.std(edges) / len(edges) ** 0.5
    assert abs(np.mean(edges) - np.subtract(*showdown_equity(hands, board))) < 3 * error < 0.1


class ShovesPairs(Player):
    def policy(self, sitting, holdings):
        pairs = PAIRED[CLASS_OF[holdings]]
        return [FOLD, sitting.view.turn.legal.all_in], np.transpose([~pairs, pairs])


class Calls(Player):
    def policy(self, sitting, holdings):
        return [CALL], np.ones((len(holdings), 1))

    def folds_to(self, sitting, action):
        return 0


@pytest.mark.slow
def test_a_simple_pair_of_strategies_gives_its_known_value_at_the_real_table():
    equities = (availability() * all_in_equities()).sum(axis=1)
    pairs = PAIRED[CLASS_OF].mean()
    value = pairs * 10 * (2 * equities[PAIRED].mean() - 1) - (1 - pairs) * 0.75
    sitting = Sitting([ShovesPairs(), Calls()], 40, [1], stack=10)
    rounds = np.reshape([result.aivat for result in sitting.results()], (-1, 2)).mean(axis=1)
    assert abs(rounds.mean() - value) < 3 * rounds.std() / len(rounds) ** 0.5 < 0.02


class FoldsToBets(Character):
    def policy(self, holdings):
        folds = bool(self.tracker.view.board and self.tracker.view.turn.legal.to_call)
        return Policy([FOLD if folds else CALL], np.ones((len(holdings), 1)), None)


@pytest.mark.slow
def test_the_best_response_takes_every_pot_from_a_bot_that_folds_to_bets():
    bot = KnownBot(FoldsToBets(PRESETS["expert"]))
    best = LocalBestResponse(bot, ["turn"], [0.5], np.random.default_rng(0))
    results = list(Sitting([best, bot], 4, [0]).results())
    assert [result.raw for result in results] == [1] * 4
    assert [result.aivat for result in results] == pytest.approx([1] * 4, abs=0.01)


@pytest.mark.slow
def test_runs_with_other_seeds_add_up_and_no_hand_counts_twice(tmp_path, capsys):
    out = ["--out", str(tmp_path / "hands.jsonl"), "--sitting", "2"]
    for hands, seed, total in ((2, 0, 2), (2, 1, 4), (4, 0, 6), (0, 0, 6)):
        match.main(["caller", "random", "--hands", str(hands), "--seed", str(seed), *out])
        assert f"caller against random: {total} hands" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        exploiter.main(["expert", *out])
    assert "holds another match" in capsys.readouterr().err
