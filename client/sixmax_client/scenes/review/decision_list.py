"""A review's decisions as a list, which stays still under the reader while grades change."""

from collections.abc import Sequence

from sixmax_client.reviewing.live_review import LiveReview
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_shared.review.reviews import GradedDecision, Review


class DecisionList(ScrollList[GradedDecision]):
    """All of them in playing order, or else the costliest first."""

    def __init__(self, review: Review, shows_all: bool) -> None:
        super().__init__("decision", 0, lambda offset, limit: ())
        self.shows_all, self.is_sorted = shows_all, True
        self._review = review
        self._rows = self._listed(review)
        self.replace(self._rows)

    def update(self, live: LiveReview) -> None:
        """The rows as far as the last in sight keep their places. The rest are sorted again."""
        if (review := live.reviewed.review) is self._review:
            return
        self._review, self._rows, before = review, self._listed(review), self._rows
        if not self.shows_all:
            seen = before[: max(self.in_sight.stop, self.chosen + 1)]
            kept = [each for old in seen if (each := live.decision(old.place))]
            self.is_sorted = kept == self._rows[: len(kept)]
            places = {each.place for each in kept}
            self._rows = kept + [each for each in self._rows if each.place not in places]
        self.replace(self._rows)

    @property
    def hands_in_sight(self) -> list[int]:
        """The chosen row's first."""
        rows = (self.row(number) for number in (self.chosen, *self.in_sight))
        return [each.index for each in rows if each]

    def _listed(self, review: Review) -> Sequence[GradedDecision]:
        return review.decisions if self.shows_all else review.costliest
