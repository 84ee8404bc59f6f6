"""Very tight, then wild, for 40 to 120 hands each: a read on it is soon wrong."""

from hand_order import place
from plain_poker import fit_or_fold, pot_raise, preflop_raise, raises, tight

from sixmax import Action, Bot, Turn

_WILD_WIDTHS = (0.85, 0.5, 0.15)  # To open, to three-bet and to four-bet.


class ChangingGears(Bot):
    def __init__(self) -> None:
        self.wild = False
        self._changes_at: int | None = None

    def decide(self, turn: Turn) -> Action:
        if self._changes_at is None or turn.hand_number >= self._changes_at:
            self.wild = turn.rng.random() < 0.5 if self._changes_at is None else not self.wild
            self._changes_at = turn.hand_number + turn.rng.randint(40, 120)
        return _wild(turn) if self.wild else tight(turn, 0.1)


def _wild(turn: Turn) -> Action:
    """It bluffs a great deal, and does not call off its stack without a hand."""
    level = len(raises(turn))
    if not turn.can_raise or 4 * turn.to_call > turn.me.stack:
        return fit_or_fold(turn)
    if turn.street == "preflop":
        if level < len(_WILD_WIDTHS) and place(turn.cards) < _WILD_WIDTHS[level]:
            return preflop_raise(turn)
    elif level < 2 and turn.rng.random() < (0.2 if level else 0.7):
        return pot_raise(turn, 0.7)
    return fit_or_fold(turn)
