"""A review's decisions as a list, which stays still under the reader while grades change."""

from sixmax_client.ui.scroll_list import ScrollList
from sixmax_shared.review.reviews import GradedDecision, Review


class DecisionList(ScrollList[GradedDecision]):
    """All of them in playing order, or else the costliest first."""

    def __init__(self, review: Review, shows_all: bool) -> None:
        super().__init__("decision", 0, lambda offset, limit: ())
        self.shows_all, self.is_sorted = shows_all, True
        self._review = review
        self._rows = list(review.decisions) if shows_all else review.costliest
        self.replace(self._rows)

    def update(self, review: Review) -> None:
        """The rows as far as the last in sight keep their places. The rest are sorted again."""
        if review is self._review:
            return
        self._review, wanted = (
            review,
            list(review.decisions) if self.shows_all else review.costliest,
        )
        latest = {each.place: each for each in review.decisions}
        kept = [each.place for each in self._rows[: max(self.in_sight.stop, self.chosen + 1)]]
        seen = set(kept)
        self._rows = [*map(latest.__getitem__, kept), *(d for d in wanted if d.place not in seen)]
        self.is_sorted = self._rows == wanted
        self.replace(self._rows)

    @property
    def hands_in_sight(self) -> list[int]:
        """The chosen row's first."""
        rows = (self.row(number) for number in (self.chosen, *self.in_sight))
        return [each.index for each in rows if each]
