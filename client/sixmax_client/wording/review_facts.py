"""The one fact about a spot that best explains a choice, as a sentence.

Two figures are compared only where the comparison supports the choice.
"""

from collections.abc import Callable

from sixmax_client.wording.draw_hands import after_drawing, describe_five
from sixmax_shared.cards.card import DECK, RANK_NAMES, Cards
from sixmax_shared.cards.ranking import Category, category_of, hand_name, ranks_of, strength
from sixmax_shared.plurals import counted
from sixmax_shared.review.draws import DrawKind, draw_of
from sixmax_shared.review.reviews import OFTEN, GradedDecision, Hint
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.prizes import paid_places

_POSITIONS = {
    "UTG": "Under the gun",
    "UTG+1": "At UTG+1",
    "UTG+2": "At UTG+2",
    "UTG+3": "At UTG+3",
    "LJ": "In the lojack",
    "HJ": "In the hijack",
    "CO": "In the cutoff",
    "BTN": "On the button",
    "SB": "In the small blind",
    "BB": "In the big blind",
}
_SHORT = 25  # Big blinds, below which the stack is worth a mention.
_POINT, _NEAR = 0.01, 0.03  # Of equity.
_NEARLY_ALL = 0.95

_WITHOUT_ARTICLE = Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND
_DRAWS = {
    DrawKind.GUTSHOT: "an inside straight draw",
    DrawKind.STRAIGHT: "a straight draw",
    DrawKind.FLUSH: "a flush draw",
    DrawKind.STRAIGHT_AND_FLUSH: "draws to a straight and a flush",
}


def whole_percent(share: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def about_percent(share: float) -> str:
    """A certainty is not hedged."""
    return ("" if share in (0, 1) else "about ") + whole_percent(share)


def figure(count: float) -> str:
    """With fewer decimals as it grows."""
    digits = f"{count:,.0f}" if count >= 10 else f"{count:.1f}" if count >= 0.1 else f"{count:.2f}"
    return digits.removesuffix(".00").removesuffix(".0")


def big_blinds(count: float) -> str:
    return "1 big blind" if figure(count) == "1" else f"{figure(count)} big blinds"


def left_and_paid(left: int, prizes: tuple[float, ...]) -> str:
    """Where a tournament of many tables stands, such as "with 12 left and 4 paid"."""
    paid = paid_places(prizes)
    if left <= paid:
        return f"with {left} left, all in the money"
    return f"{'on the bubble ' * (left == paid + 1)}with {left} left and {paid} paid"


class Facts:
    """In the past tense for a decision that has been made, and in the present for a hint."""

    def __init__(self, hint: Hint, amounts: Callable[[int], str]) -> None:
        spot, equity = hint.spot, hint.advice.equity
        self._hint, self._spot, self._advice, self._amounts = hint, spot, hint.advice, amounts
        self._hand = describe(spot.cards, spot.board)
        if spot.street == "predraw":
            self._hand = describe_five(spot.cards, with_draw=True)
        self._equity = about_percent(equity)
        self._odds = whole_percent(spot.pot_odds)
        self._bet = "raise" if spot.legal.high_bet else "bet"
        # It leads a clause about the prizes.
        self._stage = f"{left_and_paid(left, spot.prizes)}, " if (left := spot.players_left) else ""
        past = isinstance(hint, GradedDecision)
        self._had, self._needed, self._was, self._could = (
            ("had", "needed", "was", "could") if past else ("have", "need", "is", "can")
        )

    def for_choice(self, right: Action, wrong: Action | None = None) -> str:
        """Why `right` is right, and better than `wrong` if there is one."""
        spot, moves = self._spot, {right.move, wrong.move if wrong else right.move}
        if by_prizes := self.for_prizes(right, wrong):
            return by_prizes
        if spot.is_unraised_preflop:
            return self._opening(right, wrong)
        if "raise" not in moves and spot.to_call:
            return self._pot_odds(calling=right.move == "call", is_mistake=wrong is not None)
        if wrong and wrong.move == "fold" and self._advice.equity > spot.pot_odds:
            return self._pot_odds(calling=True, is_mistake=True)
        if right.move == "raise":
            return self._for_betting()
        return self._against_betting(wrong) if wrong else self._for_checking()

    def neutral(self) -> str:
        """A fact that favours no choice."""
        spot = self._spot
        if spot.to_call and not spot.is_unraised_preflop:
            return f"{self._with_hand}, and the pot odds asked for {self._odds}."
        if not spot.is_first_round:
            return f"{self._with_hand}."
        return f"{self._position} you {self._had} {self._hand}."

    @property
    def _with_hand(self) -> str:
        return f"With {self._hand} you {self._had} {self._equity} {self._against}"

    @property
    def _against(self) -> str:
        spot = self._spot
        if spot.contenders > 1:
            return f"against {spot.contenders} opponents"
        drew = after_drawing(spot.draw.opponent_drew) if spot.draw else ""
        if not (spot.to_call and spot.raises):
            return f"against {spot.opponent.name}'s likely hands{drew}"
        if spot.faces_all_in:
            return f"against the hands that go all in{drew or ' here'}"
        verb = "raise" if spot.is_first_round or spot.raises > 1 else "bet"
        return f"against the hands that {verb} this way{drew}"

    @property
    def _position(self) -> str:
        position = _POSITIONS[self._spot.position]
        depth = self._spot.effective_stack / self._spot.big_blind
        bubble = " on the bubble" * self._spot.is_bubble
        if depth >= _SHORT:
            return f"{position},{bubble}," if bubble else position
        return f"{position}, {big_blinds(round(depth) or depth)} deep{bubble},"

    def for_prizes(self, right: Action, wrong: Action | None) -> str | None:
        """Only where an all-in loses prize money, and the chips alone would not show it."""
        spot, equity = self._spot, self._advice.equity
        if right.move != "fold" and not (right.move == "check" and wrong):
            return None
        for option in self._advice.options:
            if (icm := option.icm) is None or icm.in_prizes >= 0:
                continue
            if wrong not in (None, option.action):
                continue
            needed = icm.needed or 0
            if needed > spot.pot_odds + _POINT and spot.pot_odds - _NEAR < equity < needed:
                return (
                    f"In chips you {self._needed} {self._odds} to call, but {self._stage}the "
                    f"prizes raise that to {whole_percent(needed)}, and you {self._had} "
                    f"{self._equity}."
                )
            if icm.in_chips > 0:
                doing = "Calling" if option.action.move == "call" else "Going all in"
                return (
                    f"{doing} with {self._hand} wins about "
                    f"{big_blinds(icm.in_chips / spot.big_blind)} in chips, but {self._stage}the "
                    "risk to your share of the prizes outweighs that."
                )
        return None

    def _opening(self, right: Action, wrong: Action | None) -> str:
        spot, advice, where = self._spot, self._advice, self._position
        if spot.entered:
            where += " after a limp," if spot.entered == 1 else f" after {spot.entered} limps,"
        if right.move == "raise" and wrong and wrong.move == "call":
            return f"{where} {self._hand} is worth a raise at this table, and may win at once."
        if (share := advice.opening_share) is None:
            return self.neutral()
        gives_up = right == spot.legal.default
        if OFTEN <= advice.frequency(spot.legal.default.move) <= 1 - OFTEN:
            among = "is on the borderline"
        elif share > _NEARLY_ALL:
            among = "is one of the few exceptions" if gives_up else "is no exception"
        else:
            among = "is not among them" if gives_up else "is among them"
        if right.move == "fold" and advice.equity >= spot.pot_odds and spot.yet_to_act:
            # Equity leaves them out.
            among += f", with {counted(spot.yet_to_act, 'player')} still to act"
        verb = "plays" if spot.legal.to_call else "raises"
        hands = f"about {whole_percent(share)} of hands"
        hands = "nearly every hand" if share > _NEARLY_ALL else hands
        return (
            f"{where} the {advice.source} {verb} {hands} at this table, and {self._hand} {among}."
        )

    def _pot_odds(self, calling: bool, is_mistake: bool) -> str:
        spot, equity = self._spot, self._advice.equity
        price = f"{self._needed} {self._odds} to call and {self._had}"
        share = f"{self._equity} {self._against}"
        more_betting = not spot.is_last_call and not spot.is_last_round
        if calling and (needed := self._needed_for_prizes()):
            prizes = " on the bubble" if spot.is_bubble else " with the prizes"
            return (
                f"In chips you {self._needed} {self._odds} to call and{prizes} "
                f"{whole_percent(needed)}, and you {self._had} {share}."
            )
        if abs(equity - spot.pot_odds) < _NEAR and spot.is_last_call and not is_mistake:
            return f"It {self._was} close: you {price} {share}."
        if calling and (equity >= spot.pot_odds or self._odds == whole_percent(equity)):
            return f"You {price} {share}."
        if not calling and equity < spot.pot_odds and self._odds != whole_percent(equity):
            if more_betting:
                return f"You {price} only {share}, with more betting to come."
            return f"You {price} only {share}."
        if calling and more_betting:
            return (
                f"{self._with_hand}, short of the {self._odds} that the pot odds ask, but there "
                f"{self._was} more to win later."
            )
        if not calling and (drawback := self._drawback()):
            return f"You {price} {share}, but {drawback}."
        return f"{self._with_hand}."

    def _needed_for_prizes(self) -> float | None:
        """The equity that a call needs, where the prizes raise it and the hand still has it."""
        for option in self._advice.options:
            needed = (option.icm and option.icm.needed) or 0
            if self._spot.pot_odds + _POINT < needed <= self._advice.equity:
                return needed
        return None

    def _drawback(self) -> str | None:
        """Why the pot odds are not enough for a call."""
        spot, waiting = self._spot, self._spot.yet_to_act
        if spot.prizes and spot.is_last_call:
            stage = self._stage or "with prizes at stake "
            return f"{stage}a chip lost is worth more than a chip won"
        others = "another player" if waiting == 1 else f"{waiting} more players"
        if spot.is_last_call or spot.is_last_round:
            return f"{others} {self._could} still come in" if waiting else None
        if waiting:
            return f"{self._hand} often has to fold to later bets, with {others} still to act"
        return f"{self._hand} often has to fold to later bets"

    def _for_checking(self) -> str:
        if not self._hint.is_ahead:
            return f"{self._with_hand}, too little to bet for value."
        if self._spot.aggressor_yet_to_act:
            return (
                f"{self._with_hand}, and {self._could} leave the betting to the one who bet last."
            )
        if self._spot.is_last_round and not self._spot.yet_to_act:
            return f"{self._with_hand}, but too few worse hands would call a bet."
        return f"{self._with_hand}, and a check keeps the pot small and worse hands in it."

    def _for_betting(self) -> str:
        spot = self._spot
        if self._hint.is_ahead:
            return f"{self._with_hand}, enough to build the pot."
        if draw_of(spot.cards, spot.board) or spot.is_first_round:
            return f"{self._with_hand}, and {self._could} also win by making them fold."
        if self._hint.bet_is_bluff:
            return f"{self._with_hand}, so the best way to win {self._was} to make them fold."
        return f"{self._with_hand}, and a {self._bet} makes them pay or fold."

    def _against_betting(self, wrong: Action) -> str:
        spot = self._spot
        if not spot.is_first_round and self._hint.bet_is_bluff:
            risk = spot.bet_after(wrong) - spot.bet
            return (
                f"You risked {self._amounts(risk)} to win {self._amounts(spot.pot)}, so a pure "
                f"bluff must work {whole_percent(risk / (risk + spot.pot))} of the time."
            )
        return f"{self._with_hand}, but less against those that stay in for a {self._bet}."


def describe(cards: Cards, board: Cards) -> str:
    """Such as "king-nine offsuit", "top pair" or "ace high and a flush draw"."""
    if len(cards) > 2:
        return describe_five(cards)
    low, high = sorted(cards)
    if not board:
        if low.rank == high.rank:
            return _pair_of(high.rank)
        suited = "suited" if low.suit == high.suit else "offsuit"
        return f"{RANK_NAMES[high.rank]}-{RANK_NAMES[low.rank]} {suited}"
    made, draw = _made_hand(cards, board) or f"{RANK_NAMES[high.rank]} high", draw_of(cards, board)
    return f"{made} and {_DRAWS[draw]}" if draw else made


def _made_hand(cards: Cards, board: Cards) -> str | None:
    """None if the player's own cards add at most a kicker."""
    value, of_board = strength(cards + board), strength(board)
    if len(board) == 5 and value == of_board:
        return "only the board"
    category, shared = category_of(value), category_of(of_board)
    if category <= Category.TWO_PAIR:
        playing, on_board = ranks_of(value), [card.rank for card in board]
        own = {rank for rank in playing if playing.count(rank) == 2 > on_board.count(rank)}
        if len(own) != 1:
            return category.label if own else None
        pair, top = own.pop(), max(on_board)
        if pair >= top:
            return "an overpair" if pair > top else "top pair"
        return _pair_of(pair)
    if category == shared and category in (Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND):
        return None
    return category.label if category in _WITHOUT_ARTICLE else f"a {category.label}"


def _pair_of(rank: int) -> str:
    return f"a {hand_name(strength(DECK[4 * rank : 4 * rank + 2])).lower()}"
