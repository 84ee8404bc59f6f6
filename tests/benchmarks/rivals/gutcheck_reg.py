"""gutcheck 0.1.4's "reg". Its own table tells it no position, stacks or history."""

from typing import Any

from gutcheck.archetypes import decide

from sixmax import Action, Bot, Turn

_BIG_BLIND = 2


class GutcheckReg(Bot):
    def decide(self, turn: Turn) -> Action:
        context = context_of(turn)
        token = decide("reg", context)
        if token == "f":
            return Action.fold()
        if token == "c":
            return Action.call()
        total = int(token.removeprefix("r"))
        if total == context["legal"]["max_raise_to"]:
            return turn.all_in()  # Rounding must leave no chips behind.
        return turn.raise_to(total * turn.big_blind / _BIG_BLIND)


def context_of(turn: Turn) -> dict[str, Any]:
    def scaled(chips: int) -> int:
        return chips and max(1, round(chips * _BIG_BLIND / turn.big_blind))

    return {
        "hole": [str(card) for card in turn.cards],
        "board": [str(card) for card in turn.board],
        "legal": {
            "fold": not turn.can_check,
            "check_or_call": True,
            "raise": turn.can_raise,
            "call_amount": scaled(turn.to_call),
            "min_raise_to": turn.min_raise_to and scaled(turn.min_raise_to),
            "max_raise_to": turn.max_raise_to and scaled(turn.max_raise_to),
        },
        "pot": scaled(turn.pot),
        "bb": _BIG_BLIND,
        "street_index": max(0, len(turn.board) - 2),
        "rng": turn.rng,
        "facing_bet": not turn.can_check,
        "current_level": scaled(turn.high_bet),
    }
