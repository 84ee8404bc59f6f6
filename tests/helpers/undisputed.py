"""Plays that nobody disputes, worked out from the table and the cards alone."""

from functools import cache
from typing import NamedTuple

import numpy as np

from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import DECK, Cards, parse_cards
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS, equity
from tests.helpers.odd_turns import stakes_of

WORST = "7c2d", "3c2d", "8c3d"


class Rule(NamedTuple):
    name: str
    cards: Cards
    folds: bool = False
    everyone: bool = True  # Or else a loose character may break it.


def rules_at(view):
    """For the open turn to bet."""
    stakes, big = stakes_of(view), view.hand.blinds.big
    if not view.turn.legal.to_call:
        return []
    if view.hand.game == "draw":
        found = _draw(stakes, big, view.street != view.game.first_street)
    else:
        found = _after_the_flop(stakes, big, view.board) if view.board else _preflop(stakes, big)
    rules = [Rule(name, parse_cards(cards), *folds) for name, cards, *folds in found]
    if _opens_early(view, stakes, big):
        worst = "9s7h5d3c2s" if view.hand.game == "draw" else WORST[0]
        rules.append(Rule("worst hand, first in", parse_cards(worst), True, everyone=False))
    return rules


def _preflop(stakes, big):
    yield "aces", "AsAh"
    if not stakes.raised and stakes.price <= 0.5:  # With no blinds to win, only aces are sure.
        yield from (("premium, unraised", cards) for cards in ("KsKh", "QsQh", "JsJh", "AsKs"))
    elif stakes.depth <= 10 * big and stakes.bet <= 20 * big and stakes.pot >= stakes.cost:
        yield from (("premium, short", cards) for cards in ("KsKh", "QsQh"))
    for cards in (*WORST, "9s8s", "5s5h", "Kc9d"):
        if stakes.blind and stakes.price < _equity(cards, stakes.rivals, None) - 0.07:
            yield "priced in by the blinds", cards
        elif stakes.last and stakes.price < 0.6 * _least_equity(cards, stakes.rivals):
            yield "priced in", cards
        elif stakes.price < 0.02 and stakes.cost <= big:
            yield "next to free", cards
    if _is_dear(stakes, big):
        yield from (("worst hands, deep", cards, True) for cards in WORST)


def _after_the_flop(stakes, big, board):
    free = np.flatnonzero((HOLDING_MASKS & mask_of(board)) == 0)
    ranked = free[np.argsort(strengths(HOLDING_MASKS[free] | mask_of(board)))]
    worst, best = ("".join(str(DECK[card]) for card in HOLDINGS[ranked[at]]) for at in (0, -1))
    yield "the nuts", best
    good = "".join(str(DECK[card]) for card in HOLDINGS[ranked[len(ranked) * 95 // 100]])
    if stakes.price < 0.02:
        yield "good hand, next to free", good
    if len(board) == 5 and _is_dear(stakes, big):
        values = strengths(HOLDING_MASKS[ranked] | mask_of(board))
        if (values > values[0]).mean() > 0.9:
            yield "worst hands, deep", worst, True


def _draw(stakes, big, drawn):
    yield "the nuts", "AsKsQsJsTs"
    yield "four of a kind", "AsAhAdAcKs"
    if not drawn and (not stakes.raised or stakes.depth <= 10 * big):
        yield from (("premium", cards) for cards in ("AsAhAd7c2s", "KsJs9s5s3s"))
    if not drawn and not stakes.raised and stakes.rivals <= 2 and stakes.price <= 0.5:
        yield "premium", "AsAh9d7c2s"
    if not drawn and stakes.blind and stakes.rivals == 1 and stakes.price < 0.15:
        yield "priced in by the blinds", "9s7h5d3c2s"
    if not drawn and stakes.last and stakes.price < 0.03 / stakes.rivals:
        yield from (("priced in", cards) for cards in ("9s7h5d3c2s", "5s5hKd9c2s", "Ks9s5s3s2d"))
    if drawn and stakes.price < 0.02:
        yield "good hand, next to free", "AsAhAd7c2s"
    if _is_dear(stakes, big):
        yield "worst hands, deep", "9s7h5d3c2s", True


def _opens_early(view, stakes, big):
    """With little to win, and a stack to lose to several players."""
    untouched = all(each.move == "fold" for _, each in view.actions)
    several = stakes.rivals > 2 and stakes.depth >= 6 * big
    return untouched and several and stakes.cost == big and stakes.pot <= 2.2 * big


def _is_dear(stakes, big):
    return stakes.cost >= 40 * big and stakes.price > (0.4 if stakes.rivals == 1 else 0.3)


def _least_equity(cards, rivals):
    return min(_equity(cards, rivals, kind) for kind in (None, "tight"))


@cache
def _equity(cards, rivals, kind):
    """Against random hands, or each of them with tens or better, or ace-queen or better."""
    high, low = np.sort([[DECK[card].rank for card in two] for two in HOLDINGS])[:, ::-1].T
    tight = 1.0 * (((high == low) & (low >= 8)) | ((high == 12) & (low >= 10)))
    ranges = [tight if kind else None] * rivals
    return equity(parse_cards(cards), (), ranges, np.random.default_rng(0), 2000)
