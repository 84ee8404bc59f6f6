"""The interval of a match of one block, which has too few sittings to take them as its units.

Its units are batches of consecutive deals, each over all the sittings. What a bot carries from
hand to hand stays mostly within a batch. What it carries through a whole sitting does not, so
sittings are checked for such differences. So is play for a change as the sittings go on.
"""

from collections.abc import Sequence
from itertools import pairwise

from sixmax_server.arena.tally import Segment, SittingResult, total

BATCHES = 20
# By the number of sittings, the ratio that chance passes about once in 1,000 times for a measure.
_CRITICAL_RATIO = {2: 15, 3: 17, 4: 19, 5: 21, 6: 23}
_EPSILON = 1e-9
_CRITICAL_CHANGE = 5.0  # Standard errors. The best split passes it about once in 1,000 times.
_MIN_LATE_BATCHES = 4


def batches(sittings: Sequence[SittingResult]) -> list[Segment]:
    bounds = _bounds(max(len(each.segments) for each in sittings))
    return [
        total([segment for each in sittings for segment in each.segments[start:end]])
        for start, end in bounds
    ]


def sittings_differ(sittings: Sequence[SittingResult]) -> bool:
    """Whether some bot's winnings, folds, calls or raises differ between the sittings by more than
    their changes from batch to batch explain: a two-way analysis of variance.

    Moves are counted too, because they show a change of play long before winnings do.
    """
    import numpy as np  # The command starts without it.

    bounds = _bounds(min(len(each.segments) for each in sittings))
    if len(sittings) < 2 or len(bounds) < 2:
        return False
    cells = [[total(each.segments[start:end]) for start, end in bounds] for each in sittings]
    # By sitting, batch and measure. A trend that all the sittings share, as learning is, drops out.
    rates = np.array([[np.array([*c.won, *c.moves]) / c.hands for c in row] for row in cells])
    rates -= rates.mean(axis=0)
    means = rates.mean(axis=1, keepdims=True)
    between = len(bounds) * (means**2).sum(axis=(0, 1))
    within = ((rates - means) ** 2).sum(axis=(0, 1)) / ((len(sittings) - 1) * (len(bounds) - 1))
    return bool((between > _CRITICAL_RATIO[len(sittings)] * within + _EPSILON).any())


def first_after_change(units: Sequence[Segment]) -> int | None:
    """The batch from which some bot's winnings, folds, calls or raises most clearly differ from
    what they were before, if that is by more than chance."""
    import numpy as np

    count = len(units)
    if count <= _MIN_LATE_BATCHES:
        return None
    rates = np.array([np.array([*each.won, *each.moves]) / each.hands for each in units])
    rates -= rates.mean(axis=0)
    early = np.arange(1, count - _MIN_LATE_BATCHES + 1)[:, None]
    # By split and measure: the part of the sum of squares that lies between early and late.
    explained = rates.cumsum(axis=0)[: len(early)] ** 2 * count / (early * (count - early))
    noise = ((rates**2).sum(axis=0) - explained + _EPSILON) / (count - 2)
    scores = (explained / noise).max(axis=1)
    return int(scores.argmax()) + 1 if scores.max() > _CRITICAL_CHANGE**2 else None


def _bounds(segments: int) -> list[tuple[int, int]]:
    count = min(BATCHES, segments)
    return list(pairwise(segments * batch // count for batch in range(count + 1)))
