"""The offer to play a reviewed decision again."""

from functools import partial

from sixmax_client.reviewing.jobs import Reviewed
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.review.retrying import AGAIN
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_shared.review.reviews import Graded

KEY = AGAIN
WIDTH = 118
_REFUSAL_SECONDS = 5


class RetryOffer:
    """The button is there only where it can work. Elsewhere the key says why it cannot."""

    def __init__(self, app: AppContext, reviewed: Reviewed) -> None:
        self._app, self._reviewed = app, reviewed
        self._refusals: dict[tuple[int, int], str | None] = {}
        self._said, self._said_until = "", 0.0

    def offered(self, decision: Graded) -> bool:
        """Asking plays the hand through, which is too slow for every frame."""
        if (place := (decision.index, decision.event)) not in self._refusals:
            hand = self._reviewed.hand(decision.index)
            self._refusals[place] = self._app.retry_refusal(hand, decision.event)
        return self._refusals[place] is None

    def take(self, decision: Graded) -> None:
        self._refusals.clear()  # A game with other people may have begun or ended.
        hand = self._reviewed.hand(decision.index)
        if refusal := self._app.retry_refusal(hand, decision.event):
            self._said, self._said_until = refusal, self._app.now() + _REFUSAL_SECONDS
        else:
            self._app.play_again(hand, decision.event)

    def paint_button(self, canvas: Canvas, decision: Graded, rect: Rect) -> None:
        key, take = f"again {decision.index} {decision.event}", partial(self.take, decision)
        widgets.button(canvas, rect, "Play it again", take, theme.BLUE, 13.5, key)

    def paint_refusal(self, canvas: Canvas, at: Point, most: float) -> None:
        if canvas.now < self._said_until:
            rect = Rect.around(at, min(most, canvas.measure(self._said, 15) + 40), 36)
            canvas.cover(rect, theme.RED)
            canvas.text(self._said, at, 15, align=CENTRE, width=rect.w - 16)
