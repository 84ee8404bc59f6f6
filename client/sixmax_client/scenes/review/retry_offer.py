"""The offer to play a reviewed decision again."""

from functools import partial

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_shared.review.driver import Reviewed
from sixmax_shared.review.reviews import GradedDecision

WIDTH = 118
_REFUSAL_SECONDS = 5


class RetryOffer:
    """The button is there only where it can work. Elsewhere the key says why it cannot."""

    def __init__(self, app: AppContext, reviewed: Reviewed) -> None:
        self._app, self._reviewed = app, reviewed
        self._refusals: dict[tuple[int, int], str | None] = {}
        self._notice, self._notice_until = "", 0.0

    def offered(self, decision: GradedDecision) -> bool:
        """Asking plays the hand through, which is too slow for every frame."""
        if (place := (decision.index, decision.event)) not in self._refusals:
            hand = self._reviewed.hands[decision.index]
            self._refusals[place] = self._app.retry_refusal(hand, decision.event)
        return self._refusals[place] is None

    def accept(self, decision: GradedDecision) -> None:
        self._refusals.clear()  # A game with other people may have begun or ended.
        hand = self._reviewed.hands[decision.index]
        if refusal := self._app.retry_refusal(hand, decision.event):
            self._notice, self._notice_until = refusal, self._app.now() + _REFUSAL_SECONDS
        else:
            self._app.play_again(self._reviewed.hands, decision)

    def paint_button(self, canvas: Canvas, decision: GradedDecision, rect: Rect) -> None:
        key, click = f"again {decision.index} {decision.event}", partial(self.accept, decision)
        widgets.button(canvas, rect, "Play it again", click, theme.BLUE, 13.5, key)

    def paint_refusal(self, canvas: Canvas, at: Point, max_width: float) -> None:
        if canvas.now < self._notice_until:
            rect = Rect.around(at, min(max_width, canvas.measure(self._notice, 15) + 40), 36)
            canvas.cover(rect, theme.RED)
            canvas.text(self._notice, at, 15, align=CENTRE, width=rect.w - 16)
