"""The drill that practises each kind of mistake."""

from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.review.reviews import Leak

_LEAKS = {
    Drill.OPENING: "loose_opens tight_opens limping",
    Drill.DEFENDING: "loose_calls tight_defence missed_raises",
    Drill.THREE_BETS: "light_reraises",
    Drill.PUSH_FOLD: "missed_shoves loose_all_ins ignoring_prizes",
    Drill.POSTFLOP: (
        "chasing paying_off overfolding missed_value missed_bluffs bad_bluffs overplaying sizing "
        "free_folds"
    ),
    Drill.DISCARDS: "breaking_hands standing_pat poor_draws",
}
_DRILLS = {leak: drill for drill, leaks in _LEAKS.items() for leak in leaks.split()}


def drill_for(leak: Leak, variant: str = "holdem") -> Drill | None:
    """No drill practises the betting in draw."""
    drill = _DRILLS[leak]
    return drill if variant == "holdem" or drill is Drill.DISCARDS else None
