"""Plays the same random hands through Sixmax and pokerkit, and compares every decision.

    python -m tests.benchmarks.differential --hands 50000
    python -m tests.benchmarks.differential --hands 10000 --game draw

Each known difference is recognised from pokerkit's state alone, and says exactly what Sixmax must
do instead. The two are then brought back into step, so the rest of the hand is still compared.
"""

import argparse
import random
import sys
import warnings
from collections import Counter
from typing import NamedTuple
from unittest.mock import patch

from pokerkit import (
    Automation,
    Mode,
    NoLimitDeuceToSevenLowballSingleDraw,
    NoLimitTexasHoldem,
    StandardHighHand,
    State,
)

from sixmax_server.table.dealer import Dealer
from sixmax_shared.cards.card import DECK
from sixmax_shared.rules.actions import CALL, FOLD, Action, Draw
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.events import Entrant, HandStarted, Level

SMALL, BIG = 5, 10

REOPENED_BY_SHORT_ALL_IN = "a short all-in over a limp or a check does not reopen the betting"
ALL_INS_ADD_UP = "short all-ins that add up to a full raise reopen the betting"
SHORT_BIG_BLIND = "a short big blind costs the others the full blind"
BLIND_BEFORE_ANTE = "the big blind is posted before its ante"
ODD_CHIPS = "odd chips go one to each winner"
POTS_SPLIT_APART = "each pot is split by itself"
EXTRA_CHECK = "the only player with chips is not asked to check"
EXCUSES = (
    *(REOPENED_BY_SHORT_ALL_IN, ALL_INS_ADD_UP, SHORT_BIG_BLIND, BLIND_BEFORE_ANTE),
    *(ODD_CHIPS, POTS_SPLIT_APART, EXTRA_CHECK),
)
RESHUFFLE = "a short deck is shuffled with the muck, without the discards of whoever is drawing"

_BY_HAND = (
    Automation.CARD_BURNING,
    Automation.HOLE_DEALING,
    Automation.BOARD_DEALING,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
)
_AUTOMATIONS = tuple(automation for automation in Automation if automation not in _BY_HAND)


class NoLimitFiveCardDraw(NoLimitDeuceToSevenLowballSingleDraw):
    hand_types = (StandardHighHand,)


_GAMES = {"holdem": NoLimitTexasHoldem, "draw": NoLimitFiveCardDraw}


class DifferenceError(AssertionError):
    """The engines disagree in a way that nothing excuses."""


class Choices(NamedTuple):
    seat: int
    to_call: int
    raise_range: tuple[int, int] | None


def random_start(rng, game="holdem"):
    seats = rng.randint(2, 6)
    stacks = [rng.randint(1, rng.choice([15, 40, 80, 80, 200, 400])) for _ in range(seats)]
    if seats == 2:
        small_blind, big_blind = 1, 0
    else:
        small_blind, big_blind = (seats, 0) if rng.random() < 0.15 else (0, 1)  # Dead, or not.
    kind, ante = rng.choice([("each", 0), ("each", rng.randint(1, 5)), ("big_blind", BIG)])
    blinds = Blinds(SMALL, BIG, ante)
    players = tuple(Entrant(seat, seat, "", stack, None) for seat, stack in enumerate(stacks))
    return HandStarted(
        1, game, players, seats - 1, small_blind, big_blind, blinds, kind, Level(1, blinds)
    )


def random_deck(rng, seats):
    """A quarter of the decks put ten to ace on the board, which splits many pots."""
    deck = rng.sample(DECK, len(DECK))
    if rng.random() < 0.25:
        for rank, after_hole_cards in zip(range(8, 13), (1, 2, 3, 5, 7), strict=True):
            here, there = (
                deck.index(DECK[4 * rank + rng.randrange(4)]),
                2 * seats + after_hole_cards,
            )
            deck[here], deck[there] = deck[there], deck[here]
    return tuple(deck)


def written(cards):
    return "".join(map(str, cards))


class Comparison:
    """One hand in both engines. `actions` is pokerkit's side of it, in PHH."""

    def __init__(self, seed, start=None, deck=None, game="holdem"):
        self.rng = random.Random(seed)
        self.seed = seed
        self.start = start or random_start(self.rng, game)
        self.excused = set()
        self.decisions = 0
        self.actions = []
        self.acted = set()
        self.pots = []
        self.draws = []
        self.dealer = Dealer(self.start, deck or random_deck(self.rng, len(self.start.players)))
        self.dealer.run()
        self.hand = self.dealer.hand
        self.stacks = [entrant.stack for entrant in self.start.players]
        self.blinds, self.antes = self._forced_bets()
        self.state = self._pokerkit(self.antes)
        big_blind = self.start.big_blind_seat
        stack = self.stacks[big_blind]
        if self.start.ante == "big_blind" and stack < BIG + self.start.blinds.ante:
            self.excused.add(BLIND_BEFORE_ANTE)
            self.state = self._pokerkit([min(ante, max(0, stack - BIG)) for ante in self.antes])

    def play(self):
        state = self.state
        for player in self.hand.players:
            state.deal_hole(written(player.cards))
            self.actions.append(f"d dh p{player.seat + 1} {written(player.cards)}")
        while state.status:
            if state.actor_index is not None:
                self._decide()
            elif state.stand_patter_or_discarder_index is not None:
                self._discard()
            elif self.start.game == "draw" and state.card_burning_status:
                self._deal_draws()
            elif state.showdown_index is not None:
                self.pots = self.pots or [(pot.amount, pot.player_indices) for pot in state.pots]
                self.actions.append(f"p{state.showdown_index + 1} sm -")
                state.show_or_muck_hole_cards(True)
            else:
                self._deal_board()
        self._expect("the next to act", self.hand.actor, None)
        self._compare_stacks()
        return self

    def _forced_bets(self):
        start, seats = self.start, range(len(self.stacks))
        due = {start.small_blind_seat: SMALL, start.big_blind_seat: BIG}
        pays = seats if start.ante == "each" else [start.big_blind_seat]
        step = -1 if len(seats) == 2 else 1
        blinds = [due.get(seat, 0) for seat in seats]
        return blinds[::step], [start.blinds.ante * (seat in pays) for seat in seats][::step]

    def _pokerkit(self, antes):
        trimmed, seats = self.start.ante == "each", len(self.stacks)
        return _GAMES[self.start.game].create_state(
            _AUTOMATIONS, trimmed, antes, self.blinds, BIG, self.stacks, seats, mode=Mode.CASH_GAME
        )

    def _deal_board(self):
        dealt = len(self.state.board_cards)
        cards = written(self.hand.board[dealt : max(3, dealt + 1)])
        self._expect("whether more board is dealt", bool(cards), True)
        self.state.burn_card("??")
        self.state.deal_board(cards)
        self.actions.append(f"d db {cards}")
        self.acted.clear()

    def _discard(self):
        state, seat = self.state, self.state.stand_patter_or_discarder_index
        actor = self.hand.actor
        self._expect("the next to draw", actor and not self.hand.legal and actor.seat, seat)
        self._expect(
            "the cards held", written(actor.cards), "".join(map(repr, state.hole_cards[seat]))
        )
        cards = tuple(self.rng.sample(actor.cards, self.rng.choice([0, 1, 2, 3, 4, 5, 5, 5, 5])))
        self.decisions += 1
        self.dealer.act(seat, Draw(cards))
        if short := self.dealer.to_reshuffle:
            self.dealer.reshuffle(tuple(self.rng.sample(short, len(short))), b"")
            self.excused.add(RESHUFFLE)
        state.stand_pat_or_discard(written(cards))
        self.actions.append(f"p{seat + 1} sd {written(cards)}".strip())
        if cards:
            self.draws.append((seat, written(actor.cards[-len(cards) :])))

    def _deal_draws(self):
        """pokerkit deals once everyone has discarded. It warns of a card not in its deck."""
        self.state.burn_card("??")
        with warnings.catch_warnings(action="ignore" if RESHUFFLE in self.excused else "error"):
            for seat, cards in self.draws:
                self.state.deal_hole(cards, seat)
                self.actions.append(f"d dh p{seat + 1} {cards}")
        self.acted.clear()

    def _decide(self):
        state, seat = self.state, self.state.actor_index
        with_chips = [s for s in state.player_indices if state.statuses[s] and state.stacks[s]]
        if with_chips == [seat] and not state.checking_or_calling_amount:
            self.excused.add(EXTRA_CHECK)
            self.actions.append(f"p{seat + 1} cc")
            state.check_or_call()
            return
        least = state.min_completion_betting_or_raising_to_amount
        span = least and (least, state.max_completion_betting_or_raising_to_amount)
        theirs = Choices(seat, state.checking_or_calling_amount, span)
        wanted, excuse = self._by_our_rules(theirs)
        if wanted != theirs:
            self.excused.add(excuse)
        actor, legal = self.hand.actor, self.hand.legal
        ours = actor and Choices(actor.seat, legal.to_call, legal.raise_range)
        self._expect("the choices", ours, wanted)
        self.decisions += 1
        action = self._choose(wanted.to_call, theirs.raise_range and wanted.raise_range)
        self.dealer.act(seat, action)
        self._follow(wanted, action)

    def _by_our_rules(self, theirs):
        """pokerkit's choices as they must be in Sixmax, and the known difference if any."""
        state, seat = self.state, theirs.seat
        high, bet = max(state.bets), state.bets[seat]
        totals = {
            s: state.bets[s] + state.stacks[s] for s in state.player_indices if state.statuses[s]
        }
        most = totals.pop(seat)
        largest_raise = state.completion_betting_or_raising_amount
        full_raise = max(BIG, largest_raise)

        def span(over):
            answerable = min(most, max(totals.values())) > over
            return (min(over + full_raise, most), most) if answerable else None

        if state.street_index == 0 and high < BIG:
            return Choices(seat, min(BIG, most) - bet, span(BIG)), SHORT_BIG_BLIND
        if seat in self.acted and largest_raise < BIG and high - bet < BIG:
            return theirs._replace(raise_range=None), REOPENED_BY_SHORT_ALL_IN
        if (
            seat in self.acted
            and not theirs.raise_range
            and state.consecutive_short_all_in_amounts
            and high - bet >= full_raise
        ):
            return theirs._replace(raise_range=span(high)), ALL_INS_ADD_UP
        return theirs, None

    def _choose(self, to_call, span):
        roll = self.rng.random()
        if span and roll < 0.35:
            least, most = span
            return Action("raise", self.rng.choice([least, most, self.rng.randint(least, most)]))
        return FOLD if roll > (0.8 if to_call else 0.98) else CALL

    def _follow(self, choices, action):
        state, seat = self.state, choices.seat
        self.acted.add(seat)
        if action == FOLD:
            self.actions.append(f"p{seat + 1} f")
            with warnings.catch_warnings(action="ignore"):  # It warns of a fold facing no bet.
                state.fold()
        elif action == CALL:
            self.actions.append(f"p{seat + 1} cc")
            # The amount is pokerkit's own, except over a short big blind.
            with patch.object(State, "checking_or_calling_amount", choices.to_call):
                state.check_or_call()
        else:
            self.actions.append(f"p{seat + 1} cbr {action.to}")
            over_short_blind = state.street_index == 0 and max(state.bets) < BIG
            state.complete_bet_or_raise_to(action.to)
            if over_short_blind:
                state.completion_betting_or_raising_amount = action.to - BIG

    def _compare_stacks(self):
        ours, theirs = [player.stack for player in self.hand.players], self.state.stacks
        if ours == theirs:
            return
        # pokerkit joins pots that have the same winners, and gives the first all the odd chips.
        pots = [(amount, self._winners(seats)) for amount, seats in self.pots]
        joined = Counter()
        for amount, winners in pots:
            joined[winners] += amount
        wanted = list(theirs)
        for winners, amount in joined.items():
            for seat in winners:
                wanted[seat] -= amount // len(winners)
            wanted[winners[0]] -= amount % len(winners)
        for amount, winners in pots:
            for place, seat in enumerate(winners):
                wanted[seat] += len(range(place, amount, len(winners)))
        self._expect("the final stacks", ours, wanted)
        if any(amount % len(winners) > 1 for amount, winners in pots):
            self.excused.add(ODD_CHIPS)
        else:
            self.excused.add(POTS_SPLIT_APART)

    def _winners(self, seats):
        board = written(self.hand.board)
        hands = {
            seat: StandardHighHand.from_game(written(self.hand.by_seat[seat].cards), board)
            for seat in seats
        }
        return tuple(seat for seat in seats if hands[seat] == max(hands.values()))

    def _expect(self, what, ours, wanted):
        if ours != wanted:
            raise DifferenceError(
                f"seed {self.seed}: {what}: Sixmax has {ours}, not {wanted}. Stacks {self.stacks}, "
                f"blinds {self.blinds}, antes {self.antes}, actions {self.actions}"
            )


def main():
    parser = argparse.ArgumentParser(description="Compare Sixmax with pokerkit.")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first hand")
    parser.add_argument("--game", choices=_GAMES, default="holdem")
    options = parser.parse_args()
    excused, decisions, failures = Counter(), 0, 0
    for seed in range(options.seed, options.seed + options.hands):
        try:
            comparison = Comparison(seed, game=options.game).play()
        except DifferenceError as error:
            failures += 1
            print(error, flush=True)
        else:
            excused.update(comparison.excused)
            decisions += comparison.decisions
    print(f"{options.hands:,} hands, {decisions:,} decisions, {failures:,} unexcused differences")
    for excuse in (*EXCUSES, RESHUFFLE) if options.game == "draw" else EXCUSES:
        print(f"{excused[excuse]:7,} hands: {excuse}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
