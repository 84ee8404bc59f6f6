"""The one fact about a spot that best explains a choice, as a sentence.

Two figures are compared only where the comparison points the way that the choice does.
"""

from sixmax_bots.coach.choices import Choices
from sixmax_bots.coach.diagnosis import is_ahead, is_bluffing
from sixmax_bots.coach.grading import OFTEN
from sixmax_bots.coach.holdings import describe, draw_of
from sixmax_bots.coach.spot import Spot
from sixmax_shared.review.reviews import marked
from sixmax_shared.rules.actions import Action, Move

_SEATS = {
    "UTG": "Under the gun",
    "HJ": "In the hijack",
    "CO": "In the cutoff",
    "BTN": "On the button",
    "SB": "In the small blind",
    "BB": "In the big blind",
}
_SHORT = 25  # Big blinds, below which the stack is worth a mention.
_POINT, _NEAR = 0.01, 0.03


def percent(share: float) -> str:
    """Never rounded to a certainty."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "1%" if share < 0.5 else "99%"
    return f"{share:.0%}"


def about(share: float) -> str:
    return percent(share) if share in (0, 1) else f"about {percent(share)}"


def big_blinds(count: float) -> str:
    figure = f"{count:,.0f}" if count >= 10 else f"{count:.1f}" if count >= 0.1 else f"{count:.2f}"
    figure = figure.removesuffix(".0")
    return f"{figure} big blind{'s' * (figure != '1')}"


class Facts:
    """`past` tells of a decision that has been made."""

    def __init__(self, choices: Choices, past: bool) -> None:
        self._choices, self._spot = choices, choices.spot
        self.hand = describe(self._spot.cards, self._spot.board)
        self._had, self._needed, self._was, self._could = (
            ("had", "needed", "was", "could") if past else ("have", "need", "is", "can")
        )

    def for_choice(self, right: Action, wrong: Action | None = None) -> str:
        """Why `right` is right, and better than `wrong` if there is one."""
        spot, moves = self._spot, {right.move, wrong.move if wrong else right.move}
        if by_prizes := self._prizes(right, wrong):
            return by_prizes
        if not spot.board and not spot.betting.raises:
            return self._opening(right, wrong)
        if "raise" not in moves and spot.to_call:
            return self._price(calling=right.move == "call", fault=wrong is not None)
        if wrong and wrong.move == "fold" and spot.equity > spot.needed:
            return self._price(calling=True, fault=True)
        if right.move == "raise":
            return self._attack()
        return self._restraint(wrong) if wrong else self._check()

    def standing(self) -> str:
        spot = self._spot
        return f"With {self.hand} you {self._had} {about(spot.equity)} {self._against()}"

    def neutral(self) -> str:
        spot = self._spot
        if spot.to_call and (spot.board or spot.betting.raises):
            return f"{self.standing()}, and the pot odds asked for {percent(spot.needed)}."
        return (
            f"{self.standing()}." if spot.board else f"{self._seat()} you {self._had} {self.hand}."
        )

    def _against(self) -> str:
        spot, betting = self._spot, self._spot.betting
        if len(spot.contenders) > 1:
            return f"against {len(spot.contenders)} opponents"
        if not (spot.to_call and betting.raises):
            return f"against {spot.seats[spot.opponent].name}'s likely hands"
        if spot.faces_all_in:
            return "against the hands that go all in here"
        verb = "raise" if not spot.board or betting.raises > 1 else "bet"
        return f"against the hands that {verb} this way"

    def _seat(self) -> str:
        spot = self._spot
        depth = spot.reach / spot.big_blind
        stack = f", {big_blinds(round(depth) or depth)} deep," if depth < _SHORT else ""
        return _SEATS[spot.position] + stack

    def _prizes(self, right: Action, wrong: Action | None) -> str | None:
        """Only where an all-in loses money, and the chips alone would not show it."""
        spot, every = self._spot, self._choices.priced
        if right.move != "fold" and not (right.move == "check" and wrong):
            return None
        for action, priced in every.items():
            if wrong not in (None, action) or priced.in_prizes >= 0:
                continue
            needed = priced.needed or 0
            if needed > spot.needed + _POINT and spot.needed - _NEAR < spot.equity < needed:
                return (
                    f"In chips you {self._needed} {percent(spot.needed)} to call, but the prizes "
                    f"raise that to {percent(needed)}, and you {self._had} {about(spot.equity)}."
                )
            if priced.in_chips > 0:
                what = "Calling" if action.move == "call" else "Going all in"
                return (
                    f"{what} with {self.hand} wins about "
                    f"{big_blinds(priced.in_chips / spot.big_blind)} in chips, but the risk to "
                    "your share of the prizes outweighs that."
                )
        return None

    def _opening(self, right: Action, wrong: Action | None) -> str:
        spot, choices = self._spot, self._choices
        limpers = len(spot.betting.entered)
        after = f" after {'a limp' if limpers == 1 else f'{limpers} limps'}" if limpers else ""
        where = f"{self._seat()}{after}{',' if after else ''}"
        if right.move == "raise" and wrong and wrong.move == "call":
            return f"{where} {self.hand} is worth a raise at this table, and may win at once."
        way_out: Move = "fold" if spot.legal.to_call else "check"
        verb = "plays" if spot.legal.to_call else "raises"
        share = choices.played_share
        how_many = "nearly every hand" if share > 0.95 else f"about {percent(share)} of hands"
        among = "is not among them" if right.move == way_out else "is among them"
        if OFTEN <= choices.frequency(way_out) <= 1 - OFTEN:
            among = "is on the borderline"
        elif share > 0.95:
            among = "is one of the few exceptions" if right.move == way_out else "is no exception"
        behind = len(spot.betting.waiting) - 1
        if right.move == "fold" and spot.equity >= spot.needed and behind > 1:
            among += f", with {behind} players still to act"  # The equity is not against them all.
        return f"{where} the expert {verb} {how_many} at this table, and {self.hand} {among}."

    def _price(self, calling: bool, fault: bool) -> str:
        spot = self._spot
        needed, equity = percent(spot.needed), f"{about(spot.equity)} {self._against()}"
        asked = f"You {self._needed} {needed} to call and {self._had}"
        if abs(spot.equity - spot.needed) < _NEAR and spot.is_last_call and not fault:
            return f"It {self._was} close: y{asked[1:]} {equity}."
        if calling and spot.equity >= spot.needed:
            return f"{asked} {equity}."
        if not calling and spot.equity < spot.needed and needed != percent(spot.equity):
            more = not spot.is_last_call and len(spot.board) < 5
            return f"{asked} only {equity}{', with more betting to come' * more}."
        if calling and not spot.is_last_call and len(spot.board) < 5:
            return (
                f"{self.standing()}, short of the {needed} that the pot odds ask, but there "
                f"{self._was} more to win later."
            )
        if not calling and (catch := self._catch()):
            return f"{asked} {equity}, but {catch}."
        return f"{self.standing()}."

    def _catch(self) -> str | None:
        """Why the pot odds are not enough."""
        spot = self._spot
        behind = len(spot.betting.waiting) - 1
        if spot.prizes and spot.is_last_call:
            return "with prizes at stake a chip lost is worth more than a chip won"
        others = "another player" if behind == 1 else f"{behind} more players"
        if spot.is_last_call or len(spot.board) == 5:
            return f"{others} {self._could} still come in" if behind else None
        crowd = f", with {others} still to act" if behind else ""
        return f"{self.hand} often has to fold to later bets{crowd}"

    def _check(self) -> str:
        spot, betting = self._spot, self._spot.betting
        if not is_ahead(spot):
            return f"{self.standing()}, too little to bet for value."
        if betting.aggressor in betting.waiting[1:]:
            return (
                f"{self.standing()}, and {self._could} leave the betting to the one who bet last."
            )
        return f"{self.standing()}, and a check keeps the pot small and worse hands in it."

    def _attack(self) -> str:
        spot = self._spot
        if is_ahead(spot):
            return f"{self.standing()}, enough to build the pot."
        if draw_of(spot.cards, spot.board) or not spot.board:
            return f"{self.standing()}, and {self._could} also win by making them fold."
        if is_bluffing(spot):
            return f"{self.standing()}, so the best way to win {self._was} to make them fold."
        return f"{self.standing()}, and a {_bet(spot)} makes them pay or fold."

    def _restraint(self, wrong: Action) -> str:
        spot = self._spot
        if spot.board and is_bluffing(spot):
            risk = spot.total_of(wrong) - spot.me.bet
            return (
                f"With {self.hand} and {about(spot.equity)} at a showdown, you risked "
                f"{marked(risk)} to win {marked(spot.pot)}, which as a pure bluff must "
                f"work {percent(risk / (risk + spot.pot))} of the time."
            )
        return f"{self.standing()}, but less against those that stay in for a {_bet(spot)}."


def _bet(spot: Spot) -> str:
    return "raise" if spot.legal.high_bet else "bet"
