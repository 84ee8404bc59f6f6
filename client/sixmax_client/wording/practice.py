"""Practice in words: its switches, a hint, and what is real in a hand played again."""

from collections.abc import Callable

from sixmax_client.wording.phrases import capitalised, listed, percent
from sixmax_client.wording.review import action_label
from sixmax_client.wording.review_facts import left_and_paid
from sixmax_client.wording.review_reasons import why
from sixmax_shared.plurals import counted
from sixmax_shared.review.reviews import Hint
from sixmax_shared.rules.events import Restaged
from sixmax_shared.view.table_view import TableView

NOT_COUNTED = "Practice stays out of statistics and ratings."
_ALWAYS = 0.95
_GIVES = {
    "advice": "get hints",
    "chances": "get the chances of your discards",
    "reveal": "see the bots' cards after each hand",
}
_TO_COME = {0: ("flop",) * 3 + ("turn", "river"), 3: ("turn", "river"), 4: ("river",), 5: ()}


def switch_text(setting: str, on: bool) -> str:
    if not on:
        return f"You no longer {_GIVES[setting]}."
    if setting == "chances":
        return f"You now {_GIVES[setting]}."
    return f"You now {_GIVES[setting]}. {NOT_COUNTED}"


def hint_figures(hint: Hint, amounts: Callable[[int], str]) -> list[tuple[str, str]]:
    """Pairs of a title and a value."""
    advice, best = hint.advice, hint.advice.best.action
    frequency = sum(each.frequency for each in advice.options if each.action.move == best.move)
    adviser, reason = f"the {advice.source}", _despite_the_odds(hint)
    return [
        ("your equity", percent(hint.equity)),
        ("pot odds", f"{hint.needed:.0%} to call" if hint.spot.to_call else "nothing to call"),
        *([("but", reason)] if reason else []),
        (
            f"{adviser}, {frequency:.0%} of the time" if frequency < _ALWAYS else adviser,
            action_label(hint.spot, best, amounts),
        ),
    ]


def _despite_the_odds(hint: Hint) -> str | None:
    """Why the choice is not the one that the equity and the pot odds, as shown, point to."""
    spot, move = hint.spot, hint.advice.best.action.move
    has_the_odds = round(100 * hint.equity) >= round(100 * hint.needed)
    if not spot.to_call or has_the_odds != (move == "fold"):
        return None
    if move == "raise":
        return "they may fold"
    if move == "call" and not spot.is_last_call:
        return "more to win later"
    if move == "call":
        return "more may pay in" if spot.yet_to_act else "it is very close"
    if spot.prizes and (spot.is_last_call or not spot.yet_to_act):
        return "it is the bubble" if spot.is_bubble else "prizes are at risk"
    if spot.yet_to_act:
        return f"{counted(spot.yet_to_act, 'player')} behind"
    return "it is very close" if spot.is_last_call else "more bets to come"


def hint_text(hint: Hint) -> str:
    figures = hint_figures(hint, "{:,}".format)
    line = " ".join(f"{capitalised(title)}: {value}." for title, value in figures)
    return f"{line}\n{why(hint)}"


def retry_sentences(view: TableView, event: Restaged) -> list[str]:
    """The view stands at the decision."""
    sentences = [_whose_cards(view, event), _cards_to_come(view, event)]
    if names := _names(view, event.stand_ins):
        sentences.append(f"The expert plays for {listed(names)}.")
    if (hand := view.hand) and hand.field_stacks and len(hand.prizes) > 1:
        sentences.append(f"It is played {left_and_paid(hand.players_left, hand.prizes)}.")
    if event.places:
        sentences.append(f"Amounts are {10**event.places:,} times the real ones.")
    return [each for each in sentences if each]


def _names(view: TableView, seats: tuple[int, ...]) -> list[str]:
    """Of those who are still in the hand."""
    return [seat.name for seat in view.live if seat.number in seats]


def _whose_cards(view: TableView, event: Restaged) -> str:
    guessed = _names(view, event.guessed)
    if not guessed:
        return "Your opponents hold the cards they really had."
    if len(guessed) == len(view.live) - 1:
        return "Your opponents hold made-up cards that fit their play."
    hold = "holds" if len(guessed) == 1 else "hold"
    return f"{listed(guessed)} {hold} made-up cards that fit the play; the rest are real."


def _cards_to_come(view: TableView, event: Restaged) -> str:
    if view.game.draws:
        drawn = f"The cards to be drawn are {'the same' if event.same_cards else 'fresh'}."
        return drawn if any(seat.drew is None for seat in view.live) else ""
    to_come = _TO_COME.get(len(view.board), ())
    parts = to_come[: event.same_cards], to_come[event.same_cards :]
    same, fresh = (list(dict.fromkeys(part)) for part in parts)
    if same and fresh:
        be = "is" if len(same) == 1 else "are"
        return f"The {listed(same)} {be} the same, and the {listed(fresh)} fresh."
    return f"The cards to come are {'the same' if same else 'fresh'}." if to_come else ""
