"""The review of a game: its progress, the choice of a player, and then the decisions."""

from functools import partial
from pathlib import Path

from sixmax_client.reviewing import jobs
from sixmax_client.reviewing.analysis import Analysis
from sixmax_client.reviewing.jobs import RecentHands, Source
from sixmax_client.scenes.common.keys import AGAIN
from sixmax_client.scenes.common.page import Page, paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.review import grades, retry_offer, summary
from sixmax_client.scenes.review.coached_replayer import CoachedReplayer
from sixmax_client.scenes.review.decision_list import DecisionList
from sixmax_client.scenes.review.replayer import REVIEW
from sixmax_client.scenes.review.solving_status import SOLVER, Solving
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.wording.retelling import hand_title
from sixmax_client.wording.window.history import title_of
from sixmax_shared.plurals import counted
from sixmax_shared.review.driver import Candidate, NoPlayer, Reviewed
from sixmax_shared.review.reviews import GradedDecision

_ORDERS = {False: "Costliest first", True: "Every decision"}
_KEYS = "↑ ↓ choose    ← → costliest or all    Enter replays    E plays it again"
_SORT = "r"


class ReviewScreen(Page):
    """With a `wanted` decision, it opens the replayer there as soon as the review is done."""

    has_glossary = True

    def __init__(
        self,
        app: AppContext,
        source: Source,
        player: str | None = None,
        wanted: GradedDecision | None = None,
        variant: str | None = None,
    ) -> None:
        super().__init__(app)
        self._source, self._player, self._wanted = source, player, wanted
        self._variant = variant  # Of a file's hands.
        job = partial(jobs.review, source, player, variant)
        self._analysis: Analysis[Reviewed | NoPlayer] = Analysis(
            app.services.analyse, app.wake, job
        )
        self._solving: Solving | None = None
        self._summary: summary.Summary
        self.decisions: DecisionList
        self._candidates: ScrollList[Candidate] | None = None

    @property
    def _reviewed(self) -> Reviewed | None:
        return self._solving.reviewed if self._solving else None

    def on_show(self) -> None:
        self._analysis.start()

    def on_hide(self) -> None:
        self._analysis.stop()
        if self._solving:
            self._solving.on_hide()

    def key(self, name: str) -> None:
        if self._closes(name, REVIEW):
            self.leave()
        elif self._candidates and name in ("enter", " "):
            self._choose_player(self._candidates.chosen)
        elif self._candidates:
            self._candidates.key(name)
        elif self._solving is None:
            if name == "enter":
                self._analysis.start()
        elif name in ("left", "right"):
            self._list(not self.decisions.shows_all)
        elif name.lower() == _SORT:
            self._list(self.decisions.shows_all)
        elif name in ("enter", " "):
            self._open(self.decisions.chosen)
        elif name.lower() in (AGAIN, SOLVER):
            if decision := self.decisions.row(self.decisions.chosen):
                (self._retry.accept if name.lower() == AGAIN else self._solving.open)(decision)
        else:
            self.decisions.key(name)

    def paint(self, canvas: Canvas) -> None:
        if self._app.front is self and (replayer := self._poll()):
            replayer.paint(canvas)
            return
        body, reviewed = self._paint_background(canvas), self._reviewed
        decisions = reviewed.review.decisions if reviewed else ()
        keys = _KEYS if decisions else ""
        if decisions and not decisions[0].spot.draw:
            keys += "    S solver"
        room = self._paint_bar(canvas, "Review", keys)
        width = room.w - canvas.measure(keys, 13) - 32
        canvas.text(self._title, (room.x, room.cy), 15, theme.MUTED, width=width)
        if self._candidates:
            self._paint_candidates(canvas, self._candidates, body)
        elif reviewed is None:
            self._paint_wait(canvas, body)
        elif not reviewed.review.decisions:
            why = summary.left_out(reviewed) or ["No hand that ended had a decision to make."]
            paint_notice(canvas, body, "No decisions to review", " ".join(why))
        else:
            left = body._replace(w=310 + min(60, (body.w - 1168) / 4))
            self._summary.paint(canvas, left)
            right = Rect(left.right + 14, body.y, body.right - left.right - 14, body.h)
            self._paint_decisions(canvas, reviewed, right)

    @property
    def _title(self) -> str:
        if isinstance(source := self._source, RecentHands):
            return f"{source.title}  ·  {counted(len(source.hands), 'hand')}"
        title = source.name if isinstance(source, Path) else title_of(source.game)
        player = self._reviewed.player if self._reviewed else self._player
        return f"{player}  ·  {title}" if player else title

    def _poll(self) -> CoachedReplayer | None:
        """Returns the replayer, if it has just opened one for the wanted decision."""
        self._analysis.poll()
        if self._solving:
            self._solving.update(self.decisions.hands_in_sight)
            self.decisions.update(self._solving)
            if self._solving.reviewed.review is not self._summary.review:
                self._summary = summary.Summary(self._solving.reviewed)
        if self._solving or self._candidates or not self._analysis.complete:
            return None
        if isinstance(result := self._analysis.result, NoPlayer):
            self._candidates = ScrollList.of("player", result.candidates, lambda: None)
        elif result:
            self._solving, self._summary = Solving(self._app, result), summary.Summary(result)
            self._solving.scenes.add(self)
            self._retry = retry_offer.RetryOffer(self._app, result)
            self._list(False)
            self._app.wake()  # For the next frame to start the solver.
            if self._wanted and (wanted := self._solving.decision(self._wanted.place)):
                replayer = self._replay(self._solving, wanted)
                replayer.leave = self.leave
                return replayer
        return None

    def _list(self, shows_all: bool) -> None:
        assert self._reviewed
        self.decisions = DecisionList(self._reviewed.review, shows_all)

    def _open(self, row: int) -> None:
        self.decisions.choose(row)
        if self._solving and (decision := self.decisions.row(row)):
            self._replay(self._solving, decision)

    def _replay(self, solving: Solving, decision: GradedDecision) -> CoachedReplayer:
        replayer = CoachedReplayer(self._app, solving, decision)
        self._app.show(replayer)
        return replayer

    def _choose_player(self, row: int) -> None:
        if self._candidates and (candidate := self._candidates.row(row)):
            self._candidates.choose(row)
            self._app.show(
                ReviewScreen(self._app, self._source, candidate.name, None, self._variant)
            )

    def _paint_wait(self, canvas: Canvas, body: Rect) -> None:
        analysis, button = self._analysis, Rect.around((body.cx, body.cy + 90), 160, 40)
        if analysis.error:
            above = body._replace(h=body.h - 80)
            paint_notice(canvas, above, "There is no review", analysis.error)
            if not analysis.bad_input:
                widgets.button(canvas, button, "Try again", analysis.start, size=16)
            return
        progress = analysis.progress
        canvas.text(f"{progress.title}…", (body.cx, body.cy - 44), 22, bold=True, align=CENTRE)
        widgets.progress_bar(canvas, Rect.around(body.centre, 460, 10), progress.share)
        canvas.text(f"{progress.share:.0%}", (body.cx, body.cy + 30), 15, theme.MUTED, align=CENTRE)
        widgets.button(canvas, button, "Cancel", self.leave, size=16)

    def _paint_candidates(self, canvas: Canvas, listing: ScrollList[Candidate], body: Rect) -> None:
        def paint_row(canvas: Canvas, candidate: Candidate, rect: Rect) -> None:
            hands, at = counted(candidate.hands, "hand"), (rect.right - 14, rect.cy)
            room = canvas.text(hands, at, 14, theme.MUTED, align=RIGHT).x - rect.x - 26
            canvas.text(candidate.name, (rect.x + 14, rect.cy), 16, bold=True, width=room)

        canvas.text("Whose decisions?", (body.cx, body.y + 28), 22, bold=True, align=CENTRE)
        note = "The coach can judge a player in the hands that name their cards."
        canvas.text(note, (body.cx, body.y + 60), 15, theme.MUTED, align=CENTRE)
        area = Rect(body.cx - 254, body.y + 90, 520, body.h - 90)
        listing.paint(canvas, area, 50, paint_row, self._choose_player)

    def _paint_decisions(self, canvas: Canvas, reviewed: Reviewed, area: Rect) -> None:
        orders = area._replace(w=340, h=38)
        widgets.radio_row(canvas, orders, "order", _ORDERS, self.decisions.shows_all, self._list)
        solving = self._solving
        assert solving
        solving.paint_progress(canvas, Rect(orders.right + 18, orders.y, 280, orders.h))
        rest = Rect(area.x, area.y + 46, area.w, area.h - 42)
        if not self.decisions.length:
            grades.paint_badge(canvas, "good", (rest.cx, rest.cy - 100), 64)
            detail = "The coach found nothing to fault. “Every decision” has its reasons."
            paint_notice(canvas, rest, "No mistakes", detail)
            return
        count = counted(self.decisions.length, "decision")
        count = count if self.decisions.shows_all else f"{count} to look at"
        if self.decisions.is_sorted:
            at, room = (area.right - 16, orders.cy), area.right - orders.right - 324
            canvas.text(count, at, 15, theme.MUTED, align=RIGHT, width=room)
        else:
            button = Rect(area.right - 142, orders.cy - 15, 130, 30)
            widgets.button(
                canvas, button, "Sort again", partial(self._list, False), theme.AMBER, 13.5
            )

        def paint_row(canvas: Canvas, decision: GradedDecision, rect: Rect) -> None:
            who = "Played" if reviewed.player else "You"
            width, coming = retry_offer.WIDTH, solving.is_coming(decision)
            title = hand_title(reviewed.hands[decision.index])
            summary.paint_decision(canvas, decision, rect, title, who, width + 10, coming)
            button = Rect(rect.right - 10 - width, rect.bottom - 32, width, 25)
            if self._retry.offered(decision):
                self._retry.paint_button(canvas, decision, button._replace(y=button.y - 29))
            solving.paint_button(canvas, decision, button)

        self.decisions.paint(canvas, rest, summary.DECISION_ROW, paint_row, self._open)
        self._retry.paint_refusal(canvas, (area.cx, area.bottom - 22), area.w - 24)
