"""Puzzles of the draw: five cards, the betting before it, and the cost of each discard."""

import random
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_bots.coach.draw.adviser import DrawAdviser
from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.discards import discard_frequencies
from sixmax_bots.strategy.draw.hands import CATEGORY, OUTS, PAT, RANK, Outs, class_of, tables
from sixmax_shared.cards.card import DECK, Card, Cards
from sixmax_shared.cards.ranking import Category
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.set_hand import HERO, SetHand, SetPlayer
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import Hint, Reason
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, NO_BETTING, Action, Decision, Draw
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.games import DRAW
from sixmax_shared.rules.hand import Hand, Phase
from sixmax_shared.stats.results import positions

_BLINDS = Blinds(50, 100)
_CLEAR = 1.4  # A wrong discard loses at least this many times the allowance.
_RARE_BLUFF = 0.05  # Standing pat is wrong only where the expert bluffs less often.
_PAT_OPPONENT = 0.25  # That someone is picked to be pat, if they draw first. It is rare otherwise.
_TRIES = 12  # For one kind of hand, before another is taken.
_TENS = 8


class _Kind(NamedTuple):
    classes: Vector  # Whether each class of hand is of this kind.
    weight: float
    difficulty: float
    is_weak: bool = False  # It mostly sees the draw from the big blind, in a pot of several.


_NOTHING, _PAIR = CATEGORY == Category.HIGH_CARD, CATEGORY == Category.PAIR
_KINDS = (
    _Kind(_PAIR & (OUTS == Outs.NONE), 3, 0.2),
    _Kind(CATEGORY == Category.TWO_PAIR, 2, 0.15),
    _Kind(CATEGORY == Category.THREE_OF_A_KIND, 1.5, 0.15),
    _Kind(PAT, 1.5, 0.1),
    _Kind(_NOTHING & (OUTS == Outs.FOUR_FLUSH), 1.5, 0.3, True),
    _Kind(_NOTHING & (OUTS == Outs.OPEN_ENDED), 2, 0.35, True),
    _Kind(_NOTHING & (OUTS == Outs.INSIDE), 2, 0.5, True),
    _Kind(_PAIR & (OUTS == Outs.INSIDE), 2, 0.45),
    _Kind(_PAIR & (OUTS >= Outs.OPEN_ENDED) & (RANK >= _TENS), 2.5, 0.55),
    _Kind(_PAIR & (OUTS >= Outs.OPEN_ENDED) & (RANK < _TENS), 3, 0.65),
)


def puzzle(seed: int) -> Puzzle:
    rng = random.Random(seed)
    for tries in count():
        if tries % _TRIES == 0:
            [kind] = rng.choices(_KINDS, [each.weight for each in _KINDS])
        if found := _attempt(kind, rng):
            break
    assert found
    return found


def _attempt(kind: _Kind, rng: random.Random) -> Puzzle | None:
    deal = _Deal(_cards(rng, list(DECK), lambda hand: kind.classes[hand]), kind.is_weak, rng)
    if not deal.bet():
        return None
    deal.draw()
    spot = deal.hero.spot()
    advice = DrawAdviser(deal.hero).advise(spot)
    choices = []
    for option in advice.options:
        graded = grade_action(spot, advice, option.decision)
        loss = graded.loss_bb
        unsure = loss < _CLEAR * option.error_bb or option.probability >= _RARE_BLUFF
        if graded.reason is Reason.DEPENDS or (loss and unsure):
            return None
        choices.append(Choice(option.decision, option.frequency, loss, right=not loss))
    # Where a pair and a draw are as good as each other, there is nothing to get right.
    pairs = zip(advice.options, choices, strict=True)
    plain = [o.discard for o, choice in pairs if choice.right and o.discard]
    if len({len(each.cards) for each in plain if not each.deception}) > 1:
        return None
    assert advice.best.discard
    # It is harder where the opponents' play changes the answer.
    difficulty = kind.difficulty + 0.25 * (not advice.best.discard.best_against_random)
    return Puzzle(
        drill=Drill.DISCARDS,
        hand=deal.set_hand,
        choices=tuple(choices),
        hint=Hint(spot, advice),
        difficulty=difficulty,
    )


def _cards(rng: random.Random, deck: list[Card], chance: Callable[[int], float]) -> Cards:
    """Deals until a hand is accepted, with the chance that is given for its class."""
    while True:
        cards = tuple(rng.sample(deck, DRAW.hole_cards))
        if rng.random() < chance(class_of(cards)):
            return cards


class _Deal:
    """Plays a hand up to the player's draw. Opponents get cards that fit their betting."""

    def __init__(self, cards: Cards, is_weak: bool, rng: random.Random) -> None:
        self._rng, seats = rng, rng.choice((2, 4, 6, 6, 6))
        self._line = rng.choices(("raised", "limped", "re-raised", "all in"), (6, 3, 1, 1.5))[0]
        depth = rng.randint(6, 12) if self._line == "all in" else rng.choice((40, 60, 100, 100))
        staying = rng.choice((2, 3, 4, 4) if is_weak else (2, 2, 2, 3))
        self._staying = set(rng.sample(range(seats), min(seats, staying)))
        big_blind = int(seats > 2)
        if big_blind not in self._staying and (self._line == "limped" or rng.random() < 0.6):
            self._staying = {big_blind, *sorted(self._staying)[1:]}
        seat = rng.choice(sorted(self._staying))
        if is_weak and big_blind in self._staying:
            seat = big_blind
        players = tuple(SetPlayer("", depth * _BLINDS.big) for _ in range(seats))
        self.set_hand = SetHand(
            players=players, seat=seat, blinds=_BLINDS, game="draw", seed=rng.getrandbits(32)
        )
        for number, name in positions(self.set_hand.start).items():
            self._set_player(number, name="You" if number == seat else name)
        self._set_player(seat, cards=cards)
        self._hand, self._seen, self.hero = Hand.from_start(self.set_hand.start), 0, DrawView()
        self.hero.start(self.set_hand.start, HERO)
        for number in range(seats):
            self._hand.deal_hole(number, cards if number == seat else (None,) * len(cards))

    def bet(self) -> bool:
        """Whether the coach finds no fault with the player's part in it."""
        hand, hero = self._hand, self.hero
        while hand.phase is Phase.BETTING:
            seat = self._open_turn()
            action = self._action(seat)
            if seat == hero.seat:
                advice = DrawAdviser(hero).advise(spot := hero.spot(), action)
                if grade_action(spot, advice, action).loss_bb:
                    return False
            hand.act(seat, action)
            self._record(action)
        return True

    def draw(self) -> None:
        hand, tracker, rng = self._hand, self.hero.tracker, self._rng
        pat = rng.choice(sorted(self._staying)) if rng.random() < _PAT_OPPONENT else None
        while (seat := self._open_turn()) != self.hero.seat:
            cards = self._deal_to(seat, pat=seat == pat)
            mix = discard_frequencies(tracker, cards, StyleBias())
            [discards] = rng.choices(list(mix), list(mix.values()))
            hand.discard(seat, (None,) * len(discards))
            if discards:
                hand.deal_draw(seat, (None,) * len(discards))
            self._record(Draw(discards))
        for seat in sorted(self._staying):
            if not self.set_hand.players[seat].cards:
                self._deal_to(seat)

    def _deal_to(self, seat: int, pat: bool = False) -> Cards:
        tracker = self.hero.tracker
        fit = tracker.beliefs.ranges[tracker.number_of(seat)] / (tables().dealt + 1e-12)
        chances = PAT if pat else fit / fit.max()
        dealt = {card for each in self.set_hand.players for card in each.cards}
        cards = _cards(self._rng, [c for c in DECK if c not in dealt], chances.__getitem__)
        self._set_player(seat, cards=cards)
        return cards

    def _action(self, seat: int) -> Action:
        legal, betting = self._hand.legal, self.hero.tracker.betting
        assert legal
        assert betting
        if seat not in self._staying:
            return FOLD
        if self._line == "all in" and not betting.raises:
            return legal.all_in
        if betting.raises < {"raised": 1, "re-raised": 2}.get(self._line, 0):
            return Action.raise_to(legal.high_bet * self._rng.choice((2.5, 3, 3, 3.5)))
        return CALL if legal.to_call else legal.default

    def _open_turn(self) -> int:
        """Shows the player what has happened since the last turn. Returns the seat to act."""
        hand = self._hand
        assert hand.actor
        seat, legal = hand.actor.seat, hand.legal
        turn = ev.TurnStarted(0, seat, legal or NO_BETTING, 0, 0, draw=legal is None)
        for event in [*hand.events[self._seen :], turn]:
            self.hero.observe(event)
        self._seen = len(hand.events)
        return seat

    def _record(self, decision: Decision) -> None:
        self.set_hand = replace(self.set_hand, so_far=(*self.set_hand.so_far, decision))

    def _set_player(self, seat: int, **changes: object) -> None:
        players = list(self.set_hand.players)
        players[seat] = replace(players[seat], **changes)
        self.set_hand = replace(self.set_hand, players=tuple(players))
