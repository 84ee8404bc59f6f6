"""What many reviews add up to: the loss over time, and the largest leaks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.reviews import GradedDecision, Leak, Review

TREND_HANDS = 300
"""The fewest hands that a point of the trend averages, once there are so many."""
_EXAMPLES = 3


class Example(NamedTuple):
    game: str  # Its id.
    name: str  # The viewer's.
    decision: GradedDecision


class LeakTotal(NamedTuple):
    leak: Leak
    times: int
    loss_bb: float
    examples: tuple[Example, ...]  # The costliest first, each from another hand.


class Point(NamedTuple):
    """The end of a game."""

    game: GameSummary
    hands: int  # Reviewed so far.
    loss_per_100: float  # In this game.
    trend: float  # Over it and the games just before it.


class ReportCard(NamedTuple):
    hands: int
    loss_per_100: float
    points: list[Point]  # Oldest first.
    leaks: list[LeakTotal]  # The largest first.
    damaged: int = 0  # Hands that were left out.


def is_on_report_card(game: GameSummary) -> bool:
    """Whether it has hands of the viewer's own that were not practice."""
    return game.hands > game.practice_hands and not game.source


def report_card(reviews: Iterable[tuple[GameSummary, Review]]) -> ReportCard:
    """`reviews` run from the oldest."""
    points: list[Point] = []
    mistakes: list[Example] = []
    sums, first = [(0, 0.0)], 0  # Hands and loss so far, and where the window starts.
    for game, review in reviews:
        if not review.hands:
            continue
        hands, loss = sums[-1][0] + review.hands, sums[-1][1] + review.loss_bb
        sums.append((hands, loss))
        while hands - sums[first + 1][0] >= TREND_HANDS:
            first += 1
        trend = 100 * (loss - sums[first][1]) / (hands - sums[first][0])
        points.append(Point(game, hands, review.loss_per_100, trend))
        mistakes += (Example(game.id, game.name, each) for each in review.costliest)
    hands, loss = sums[-1]
    return ReportCard(hands, 100 * loss / hands if hands else 0.0, points, _largest_leaks(mistakes))


def leaks_in(review: Review) -> list[LeakTotal]:
    return _largest_leaks(Example("", "", each) for each in review.costliest)


def _largest_leaks(mistakes: Iterable[Example]) -> list[LeakTotal]:
    by_leak = defaultdict(list)
    for mistake in mistakes:
        if mistake.decision.leak:
            by_leak[mistake.decision.leak].append(mistake)
    totals = [
        LeakTotal(leak, len(found), sum(each.decision.loss_bb for each in found), _examples(found))
        for leak, found in by_leak.items()
    ]
    return sorted(totals, key=lambda each: -each.loss_bb)


def _examples(mistakes: Sequence[Example]) -> tuple[Example, ...]:
    by_hand: dict[tuple[str, str, int], Example] = {}
    for each in sorted(mistakes, key=lambda each: -each.decision.loss_bb):
        by_hand.setdefault((each.game, each.name, each.decision.index), each)
    return tuple(by_hand.values())[:_EXAMPLES]
