"""The replayer with the coach beside it. A decision is shown on the table as its player met it."""

from bisect import bisect_left, bisect_right
from functools import partial

from sixmax_client.play.layout import ACTION_BAR, TOP_BAR, Layout
from sixmax_client.play.replay import Replay
from sixmax_client.scenes.chart.screen import CHART, ChartScreen
from sixmax_client.scenes.common.keys import AGAIN
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.review import decision_panel, grades, retry_offer, timeline
from sixmax_client.scenes.review.replayer import CountedHands, Replayer
from sixmax_client.scenes.review.solving_status import SOLVER, Solving
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.retelling import hand_title, stakes
from sixmax_shared.charts.chart import ChartSpot
from sixmax_shared.charts.played import spot_before
from sixmax_shared.plurals import counted
from sixmax_shared.review.reviews import GradedDecision, Place

PREVIOUS, NEXT, MISTAKE, LOG = "p", "n", "m", "l"
_KEYS = "P N decision    M next mistake    E play it again{holdem}    L log"
_HOLDEM_KEYS = "    S solver    C chart"
_STRIP, _LEAST_LOG, _SOURCE = 112, 160, 42


def _order(decision: GradedDecision) -> Place:
    return decision.place


class CoachedReplayer(Replayer):
    has_glossary = True

    def __init__(self, app: AppContext, solving: Solving, first: GradedDecision) -> None:
        self._solving, reviewed = solving, solving.reviewed
        solving.scenes.add(self)
        self._decisions = reviewed.review.decisions
        self._costliest = reviewed.review.costliest
        self._marked: dict[int, GradedDecision] = {}  # By the step before the action.
        self._seen: set[Place] = set()  # The mistakes that M has passed, this time round.
        self._shows_log = False
        self._retry = retry_offer.RetryOffer(app, reviewed)
        hands = reviewed.hands
        super().__init__(app, CountedHands(len(hands), hands.__getitem__), first.index)
        self._go_to(first)

    @property
    def decision(self) -> GradedDecision | None:
        """The one about to be made on the table, or just made."""
        at = self.replay.at if self.replay else -1
        return self._marked.get(at) or self._marked.get(at - 1)

    def on_hide(self) -> None:
        self._solving.on_hide()

    def paint(self, canvas: Canvas) -> None:
        if self._app.front is self:
            self._solving.update([self.number])
        if (review := self._solving.reviewed.review).decisions is not self._decisions:
            self._decisions, self._costliest = review.decisions, review.costliest
            self._mark()
        super().paint(canvas)

    def key(self, name: str) -> None:
        if (key := name.lower()) in (PREVIOUS, NEXT, MISTAKE):
            if found := self._target_of(key):
                self._go_to(found)
        elif key == AGAIN and self.decision:
            self._retry.accept(self.decision)
        elif key == SOLVER and self.decision:
            self._solving.open(self.decision)
        elif key == CHART and self.decision and (spot := self._chart_spot(self.decision)):
            self._app.show(ChartScreen(self._app, spot, self.decision.spot.cards))
        elif key == LOG:
            self._shows_log = not self._shows_log
        else:
            super().key(name)

    def _chart_spot(self, decision: GradedDecision) -> ChartSpot | None:
        return spot_before(self.replay.hand, decision.event) if self.replay else None

    def _target_of(self, key: str) -> GradedDecision | None:
        """Decisions come in playing order. Mistakes come from the costliest, and wrap around."""
        if key == MISTAKE:
            unseen = (each for each in self._costliest if each.place not in self._seen)
            found = next(unseen, next(iter(self._costliest), None))
            return None if found is self.decision else found
        here = self.number, self.replay.event if self.replay else 0
        here = _order(self.decision) if self.decision else here
        if key == NEXT:
            at = bisect_right(self._decisions, here, key=_order)
        else:
            at = bisect_left(self._decisions, here, key=_order) - 1
        return self._decisions[at] if 0 <= at < len(self._decisions) else None

    def _go_to(self, decision: GradedDecision) -> None:
        if decision.index != self.number:
            self._load(decision.index)
        if self.replay:
            self.replay.go_to(self.replay.step_of(decision.event) - 1, self._app.now())
        if decision.grade != "good":
            places = [each.place for each in self._costliest]
            self._seen = set(places[: places.index(decision.place) + 1])

    def _load(self, number: int) -> None:
        super()._load(number)
        self._mark()

    def _mark(self) -> None:
        own = (each for each in self._decisions if each.index == self.number)
        replay = self.replay
        self._marked = {replay.step_of(each.event) - 1: each for each in own} if replay else {}

    def _paint_top(self, canvas: Canvas) -> None:
        keys = _KEYS.format(holdem="" if self._decisions[0].spot.draw else _HOLDEM_KEYS)
        room, about = self._paint_bar(canvas, "Review"), ""
        if self.replay:
            hand = self.replay.hand
            about = f"{hand_title(hand)}  ·  {stakes(hand)}" + "  ·  Practice" * bool(hand.practice)
        used = canvas.text(about, (room.x, room.cy), 15, theme.MUTED, width=room.w)
        if used.right + 24 + canvas.measure(keys, 13) <= room.right:  # Each key has a button too.
            canvas.text(keys, (room.right - 8, room.cy), 13, theme.MUTED, align=RIGHT)

    def _paint_table(self, canvas: Canvas, replay: Replay) -> None:
        area = canvas.area
        width = min(440, 384 + (area.w - 1200) / 4)
        side = Rect(area.w - width, TOP_BAR, width, area.h - TOP_BAR)
        bar = Rect(0, area.h - ACTION_BAR, side.x, ACTION_BAR)
        strip = Rect(0, bar.y - _STRIP, side.x, _STRIP)
        zoom, around = Layout.zoom_to_fit(Rect(0, TOP_BAR, side.x, strip.y - TOP_BAR))
        with canvas.zoomed(zoom):
            self._paint_play(canvas, replay, replay.layout(around), replay.at in self._marked)
        self._paint_strip(canvas, strip)
        self._paint_hand_buttons(canvas, bar)
        marks = {step: each.grade for step, each in self._marked.items()}
        timeline.paint(canvas, replay, bar, self.key, marks)
        self._paint_side(canvas, side)
        self._solving.paint_progress(canvas, Rect(14, TOP_BAR + 6, 250, 36))
        self._retry.paint_refusal(canvas, (strip.cx, TOP_BAR + 24), strip.w - 24)

    def _paint_side(self, canvas: Canvas, side: Rect) -> None:
        widgets.sidebar(canvas, side)
        inner, decision = Rect(side.x + 14, side.y + 8, side.w - 28, side.h - 16), self.decision
        if decision:
            inner = inner._replace(h=inner.h - _SOURCE)
            self._paint_source(canvas, decision, Rect(inner.x, inner.bottom, inner.w, _SOURCE))
        if decision and not self._shows_log:
            y = decision_panel.paint(canvas, decision, inner)
            if inner.bottom - y >= _LEAST_LOG:
                self._paint_log(canvas, Rect(inner.x, y, inner.w, inner.bottom - y - 6))
        else:
            self._paint_log(canvas, inner._replace(y=inner.y + 4, h=inner.h - 10))
        if decision and not (self._shows_log and self._log.scrolled_back):
            label, click = "Coach" if self._shows_log else "Log", partial(self.key, LOG)
            button = Rect(inner.right - 66, inner.y + 1, 66, 27)
            widgets.button(canvas, button, label, click, size=13, key="side")

    def _paint_source(self, canvas: Canvas, decision: GradedDecision, row: Rect) -> None:
        canvas.fill(row._replace(h=1), theme.BUTTON)
        button = Rect(row.right - retry_offer.WIDTH, row.y + 9, retry_offer.WIDTH, 32)
        self._solving.paint_button(canvas, decision, button)
        if self._chart_spot(decision):
            button = button._replace(x=button.x - 72, w=66)
            widgets.button(canvas, button, "Chart", partial(self.key, CHART), size=13)
        text = self._solving.source_of(decision)
        width = row.w if decision.spot.draw else button.x - row.x - 8
        tall = 22 if len(canvas.wrap(text, 13, width)) == 1 else 38
        area = Rect(row.x, button.cy - tall / 2 + 1, width, tall)
        ink = theme.CHAT if decision.advice.source == "solver" else theme.MUTED
        widgets.fitted_text(canvas, text, area, 13, ink)

    def _paint_strip(self, canvas: Canvas, strip: Rect) -> None:
        canvas.fill(strip, theme.PANEL)
        decision = self.decision
        canvas.fill(strip._replace(h=2), grades.INKS[decision.grade] if decision else theme.BUTTON)
        head = Rect(strip.x + 16, strip.y + 10, strip.w - 32, 30)
        head = head._replace(w=self._paint_navigation(canvas, head) - head.x - 8)
        text = Rect(head.x, head.bottom + 5, strip.w - 32, strip.bottom - head.bottom - 10)
        if decision is None:
            self._paint_overview(canvas, head, text)
            return
        if self._retry.offered(decision):
            button = Rect(text.right - retry_offer.WIDTH, text.y + 3, retry_offer.WIDTH, 32)
            self._retry.paint_button(canvas, decision, button)
            text = text._replace(w=button.x - text.x - 10)
        ink = grades.INKS[decision.grade]
        grades.paint_badge(canvas, decision.grade, (head.x + 13, head.cy), 26)
        title = capitalised(decision.grade)
        if decision.grade != "good":
            title += f"  {grades.cost(decision.loss_bb)}"
        x = canvas.text(title, (head.x + 35, head.cy), 17, ink, bold=True).right + 14
        played = capitalised(grades.label(canvas, decision, decision.played))
        canvas.text(played, (x, head.cy), 15, width=head.right - x)
        widgets.fitted_text(canvas, grades.why(canvas, decision), text, 15)

    def _paint_navigation(self, canvas: Canvas, head: Rect) -> float:
        """Returns where the buttons start."""
        x = head.right
        for label, key, width in (
            ("Next mistake", MISTAKE, retry_offer.WIDTH),
            ("Next", NEXT, 58),
            ("Previous", PREVIOUS, 84),
        ):
            click = partial(self.key, key) if self._target_of(key) else None
            widgets.button(canvas, head._replace(x=x - width, w=width), label, click, size=13.5)
            x -= width + 6
        return x

    def _paint_overview(self, canvas: Canvas, head: Rect, text: Rect) -> None:
        """Between decisions, those of this hand are buttons."""
        count = counted(len(self._marked), "decision") if self._marked else "No graded decision"
        canvas.text(f"{count} in this hand", (head.x, head.cy), 17, bold=True, width=head.w)
        if not self._marked:
            widgets.fitted_text(canvas, "N goes on to the next one.", text, 15, theme.MUTED)
            return
        row = Rect(text.x, text.y + 8, min(text.w, 190 * len(self._marked)), 40)
        cells = row.columns(len(self._marked), 6)
        for decision, cell in zip(self._marked.values(), cells, strict=True):
            go = partial(self._go_to, decision)
            widgets.button(canvas, cell, "", go, key=f"decision {decision.event}")
            grades.paint_badge(canvas, decision.grade, (cell.x + 20, cell.cy), 22)
            x, right = cell.x + 38, cell.right - 10
            if cell.w > 180 and decision.grade != "good":
                loss, ink = grades.cost(decision.loss_bb), grades.INKS[decision.grade]
                right = canvas.text(loss, (right, cell.cy), 13, ink, True, RIGHT, 66).x - 4
            if cell.w > 100:
                canvas.text(capitalised(decision.spot.street), (x, cell.cy), 14, width=right - x)
