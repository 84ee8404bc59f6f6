"""What the launcher hands to the client as its coach."""

from collections.abc import Callable, Sequence
from typing import Protocol

from sixmax_shared.charts.chart import Chart, ChartSpot
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.reviews import GradedDecision, Hint, Place, Review
from sixmax_shared.review.solving import ReviewedSpot, SpotSolver
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.events import Entry

Progress = Callable[[float], object]
"""Called with the share that is done, after each hand. It may raise to cancel the work."""


Regrader = Callable[[Decision], GradedDecision]
"""Grades any legal decision as the review would have, had it been the one that was played."""


class FollowedGame(Protocol):
    """The hands of a review, for one thread. It is quickest with decisions in playing order."""

    def solve(self, place: Place) -> GradedDecision:
        """Waits for the solver, and keeps its advice."""

    def spot(self, place: Place) -> ReviewedSpot: ...


class Coach(Protocol):
    """Thread-safe, and too slow to call on the thread that draws."""

    @property
    def version(self) -> str:
        """Changes whenever a review might."""

    @property
    def solver(self) -> SpotSolver: ...

    def review(
        self, hands: Sequence[HandRecord], progress: Progress | None = None, solve: bool = False
    ) -> Review:
        """Grades the decisions of each hand's `player`. The hands are one game's, oldest first.

        It uses what the solver has judged before, and with `solve` waits for it to judge the rest.
        """

    def with_solved(self, review: Review) -> Review:
        """Grades again the decisions that have been solved since."""

    def chart(self, spot: ChartSpot) -> Chart:
        """Raises InputError if there can be no such spot."""

    def follow(self, hands: Sequence[HandRecord]) -> FollowedGame: ...

    def regrader(self, hands: Sequence[HandRecord], old: GradedDecision) -> Regrader:
        """For a decision of the review of these hands, with its adviser and its reads."""

    def hint(
        self, entries: Sequence[Entry], player: int, game: str = "", solve: bool = False
    ) -> Hint | None:
        """None unless the entries stop at the player's turn in hold'em.

        They are the latest hands of the game with this id. The history has any before them.
        With `solve` it waits for the solver, where that can judge the spot.
        """
