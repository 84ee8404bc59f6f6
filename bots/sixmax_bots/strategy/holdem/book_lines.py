"""The betting that the books allow. A line is a letter for each action.

`f` folds, `c` checks or calls, `r` raises by the usual amount, and `j` jams.
"""

from sixmax_bots.strategy.common.betting import Betting

DEPTHS = (3, 5, 7, 10, 14, 20, 30, 50, 100, 200)
PUSH_OR_FOLD = 10
"""Up to this depth, a first raise is all in."""
COMMITTING = 0.36
"""A raise of this share of the stack leaves too little to fold with."""
_JAMS_UP_TO = (30, 50, 100)  # The depths for a first, second and third raise.


def usual_raise(betting: Betting) -> float:
    actor, high = betting.actor, betting.high
    first = all(betting.ranks[actor] < betting.ranks[rival] for rival in betting.rivals)
    if not betting.raises:
        if betting.entered:
            return 2.5 + betting.callers + 0.5 * first
        return 3.0 if first and len(betting.live) == 2 else 2.25 if betting.reach > 25 else 2.0
    assert betting.aggressor is not None
    later = betting.ranks[actor] > betting.ranks[betting.aggressor]
    if betting.raises == 1:
        times = (3.2 if later else 4.2) if betting.reach > 40 else (2.6 if later else 3.2)
        return high * (times + betting.callers)
    return high * (2.2 if later else 2.5)


def options(betting: Betting) -> dict[str, float | None]:
    """By letter, the total that each bets; None folds."""
    actor, depth, raises = betting.actor, betting.caps[betting.actor], betting.raises
    found: dict[str, float | None] = {"f": None} if betting.to_call else {}
    if _may_call(betting, actor == len(betting.bets) - 1):
        found["c"] = betting.high
    if betting.may_raise:
        sized = raises < 3 and depth > PUSH_OR_FOLD and usual_raise(betting) < COMMITTING * depth
        if sized:
            found["r"] = usual_raise(betting)
        if not sized or depth <= _JAMS_UP_TO[raises]:
            found["j"] = depth
    return found


def _may_call(betting: Betting, big_blind: bool) -> bool:
    if not betting.may_raise:
        return betting.callers < 2
    if not betting.raises:
        return big_blind or (len(betting.live) == 2 and betting.reach > PUSH_OR_FOLD)
    if betting.raises == 1:
        return betting.callers < 2
    return betting.actor in betting.entered and betting.callers < 2
