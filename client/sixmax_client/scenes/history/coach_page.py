"""The coach's page of the statistics: the loss over time, and the largest leaks."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sixmax_client.reviewing import jobs
from sixmax_client.reviewing.analysis import Analysis
from sixmax_client.scenes.common.page import paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.history import graphs, leak_drills
from sixmax_client.scenes.review import grades, summary
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_client.ui import chart, pieces, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.draw_hands import describe_five
from sixmax_client.wording.draws import draw_label
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.review import LEAKS
from sixmax_client.wording.window.history import date_and_time, day
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.plurals import counted
from sixmax_shared.review.report_card import (
    TREND_HANDS,
    Example,
    LeakTotal,
    ReportCard,
    is_on_report_card,
)
from sixmax_shared.review.reviews import GradedDecision

_SHOWN_LEAKS, _LEAK_HEIGHT, _EXAMPLE_ROW = 3, 292, 46
_FEW_GAMES = 30  # With more, the line of single games is only noise.


class CoachPage:
    """`games` are the player's own, and the coach works on them only between `open` and `close`."""

    def __init__(
        self,
        app: AppContext,
        path: Path,
        name: str | None,
        variant: str,
        games: Sequence[GameSummary],
    ) -> None:
        self._app, self._path, self._variant = app, path, variant
        self._games = {(each.id, each.name): each for each in games if is_on_report_card(each)}
        job = partial(jobs.report_card, path, name, variant)
        self._analysis: Analysis[ReportCard] = Analysis(app.services.analyse, app.wake, job)
        self._card: ReportCard | None = None
        self._graph: graphs.Graph | None = None
        self._examples: list[Example] = []
        self._chosen = 0
        self._stopped = False

    def open(self) -> None:
        if self._games and not self._stopped:
            self._analysis.start()

    def close(self) -> None:
        self._analysis.stop()

    def key(self, name: str) -> None:
        if name in ("up", "down") and self._examples:
            self._chosen = (self._chosen + (1 if name == "down" else -1)) % len(self._examples)
        elif name == "enter" and self._examples:
            self._show(self._examples[self._chosen])
        elif name.lower() == leak_drills.PRACTISE and self._examples:
            if leak := self._examples[self._chosen].decision.leak:
                leak_drills.practise(self._app, leak, self._variant)
        elif name == " " and not self._analysis.complete:
            self._toggle_analysis()

    def paint(self, canvas: Canvas, left: Rect, right: Rect) -> None:
        self._poll()
        self._paint_totals(canvas, left._replace(w=left.w - 12))
        card, graph = self._card, self._graph
        if card is None or graph is None:
            widgets.sheet(canvas, right)
            paint_notice(canvas, right, *self._empty_notice())
            return
        upper = right._replace(h=right.h - _LEAK_HEIGHT - 10)
        widgets.sheet(canvas, upper)
        graphs.paint(canvas, graph, upper)
        lower = Rect(right.x, right.bottom - _LEAK_HEIGHT, right.w, _LEAK_HEIGHT)
        if not card.leaks:
            widgets.sheet(canvas, lower)
            paint_notice(canvas, lower, "No leaks", "The coach has found nothing to fault.")
        cells = lower.columns(_SHOWN_LEAKS, 10)
        for rank, leak in enumerate(card.leaks[:_SHOWN_LEAKS]):
            self._paint_leak(canvas, rank + 1, leak, card.hands, cells[rank])

    def _poll(self) -> None:
        self._analysis.poll()
        if (card := self._analysis.result) is None or card is self._card:
            return
        self._card, self._graph = card, _graph(card)
        self._examples = [each for leak in card.leaks[:_SHOWN_LEAKS] for each in leak.examples]
        self._chosen = min(self._chosen, max(0, len(self._examples) - 1))

    def _empty_notice(self) -> tuple[str, str]:
        if self._analysis.error:
            return "The games cannot be reviewed", self._analysis.error
        if self._analysis.complete or not self._games:
            return "Nothing to review yet", "Play some hands, and the coach will find your leaks."
        if self._stopped:
            return "No game has been reviewed yet", "“Go on” has the coach start with the newest."
        return "Going through your games…", "The chart grows as each one is reviewed."

    def _toggle_analysis(self) -> None:
        self._stopped = self._analysis.running
        (self.close if self._stopped else self.open)()

    def _show(self, example: Example) -> None:
        self._chosen = self._examples.index(example)
        if game := self._games.get((example.game, example.name)):
            self._review(game, example.decision)

    def _review(self, game: GameSummary, wanted: GradedDecision | None = None) -> None:
        self._app.show(ReviewScreen(self._app, jobs.StoredGame(self._path, game), wanted=wanted))

    def _paint_totals(self, canvas: Canvas, sheet: Rect) -> None:
        widgets.sheet(canvas, sheet)
        area, card, analysis = sheet.grown(-16), self._card, self._analysis
        y, done = area.y, len(card.points) if card else 0
        if card and card.hands:
            sample = f"{counted(card.hands, 'hand')}, {counted(done, 'game')}"
            summary.paint_headline(canvas, area, card.loss_per_100, sample)
            canvas.fill(Rect(area.x, area.y + 112, area.w, 1), theme.BUTTON)
            y += 124
        if self._games and not analysis.complete:
            state = "Reviewing, newest first" if analysis.running else "Stopped"
            canvas.text(state, (area.x, y + 10), 14, bold=True, width=area.w)
            widgets.progress_bar(canvas, Rect(area.x, y + 28, area.w, 8), analysis.progress.share)
            count = counted(max(done, len(self._games)), "game")
            count = f"{done:,} of {count}" if card else count
            canvas.text(count, (area.x, y + 54), 13, theme.MUTED, width=area.w)
            label = "Stop" if analysis.running else "Try again" if analysis.error else "Go on"
            button = Rect(area.x, y + 74, area.w, 34)
            widgets.button(canvas, button, label, self._toggle_analysis, size=14, key="analysis")
            if analysis.error and self._graph:
                room = Rect(area.x, y + 120, area.w, area.bottom - y - 210)
                widgets.fitted_text(canvas, analysis.error, room, 13, theme.ALARM)
            y += 122
        if card and card.damaged:
            note = f"{counted(card.damaged, 'damaged hand')} left out."
            canvas.text(note, (area.x, y + 10), 13, theme.GOLD, width=area.w)
            y += 28
        foot = Rect(area.x, area.bottom - 84, area.w, 84)
        if card and card.points and not analysis.error:
            self._paint_latest(canvas, card, Rect(area.x, y, area.w, foot.y - y))
        widgets.fitted_text(canvas, grades.ESTIMATES, foot, 12.5, theme.MUTED, foot=True)

    def _paint_latest(self, canvas: Canvas, card: ReportCard, area: Rect) -> None:
        """As many games as fit, each a link to its review."""
        canvas.text("Latest games", (area.x, area.y + 10), 14, theme.MUTED, bold=True)
        for number, point in enumerate(card.points[: -int((area.h - 28) // _EXAMPLE_ROW) - 1 : -1]):
            game, y = point.game, area.y + 28 + _EXAMPLE_ROW * number
            row, key = Rect(area.x - 4, y, area.w + 8, _EXAMPLE_ROW - 4), f"game {number} {game.id}"
            canvas.panel(row, theme.BUTTON if canvas.hovered == key else theme.WELL, 8)
            canvas.add(Control(key, row, partial(self._review, game)))
            rate, at = grades.figure(point.loss_per_100), (row.right - 10, row.cy)
            room = canvas.text(rate, at, 14, theme.GOLD, True, RIGHT).x - row.x - 16
            canvas.text(date_and_time(game.started), (row.x + 10, row.cy - 8), 13, width=room)
            hands = counted(game.hands - game.practice_hands, "hand")
            canvas.text(hands, (row.x + 10, row.cy + 9), 11.5, theme.MUTED)

    def _paint_leak(
        self, canvas: Canvas, rank: int, total: LeakTotal, hands: int, sheet: Rect
    ) -> None:
        widgets.sheet(canvas, sheet)
        area = sheet.grown(-14)
        title = f"{rank}. {LEAKS[total.leak].title}"
        widgets.fitted_text(canvas, title, area._replace(h=22), 15, bold=True)
        loss = f"{grades.cost(100 * total.loss_bb / hands)} per 100"
        x = canvas.text(loss, (area.x, area.y + 36), 13, theme.ALARM, bold=True).right + 10
        times = "once" if total.times == 1 else f"{total.times:,} times"
        canvas.text(times, (x, area.y + 36), 13, theme.MUTED, width=area.right - x)
        leak_drills.paint_button(
            canvas, self._app, total.leak, self._variant, Rect(area.right - 66, area.y + 52, 70, 28)
        )
        top = area.bottom + 4 - _SHOWN_LEAKS * _EXAMPLE_ROW
        tip = Rect(area.x, area.y + 52, area.w - 72, top - area.y - 58)
        widgets.fitted_text(canvas, LEAKS[total.leak].tip, tip, 13, theme.MUTED)
        for number, example in enumerate(total.examples):
            row = Rect(area.x - 4, top + _EXAMPLE_ROW * number, area.w + 8, _EXAMPLE_ROW - 4)
            self._paint_example(canvas, example, row)

    def _paint_example(self, canvas: Canvas, example: Example, row: Rect) -> None:
        decision, chosen = example.decision, example is self._examples[self._chosen]
        key = f"example {example.game} {example.name} {decision.index} {decision.event}"
        face = theme.BUTTON if chosen or canvas.hovered == key else theme.WELL
        canvas.panel(row, face, 8, theme.AMBER if chosen else None, 1.5)
        canvas.add(Control(key, row, partial(self._show, example), tab_stop=False))
        x = row.x + 10
        if not decision.spot.draw:  # Five cards would leave no room for the words.
            x = pieces.card_row(canvas, decision.spot.cards, (row.x + 6, row.cy), 24) + 8
        loss, ink = grades.cost(decision.loss_bb), grades.INKS[decision.grade]
        room = canvas.text(loss, (row.right - 8, row.cy), 13, ink, True, RIGHT, 70).x - x - 4
        did = f"{capitalised(decision.spot.street)} {decision.played.action.move}"
        if discard := decision.played.discard:
            did = draw_label(len(discard.cards))
        if decision.spot.draw:
            did += f", {describe_five(decision.spot.cards)}"
        canvas.text(did, (x, row.cy - 8), 13, width=room)
        game = self._games.get((example.game, example.name))
        when = f"Hand {decision.hand:,}" + (f", {day(game.started)}" if game else "")
        canvas.text(when, (x, row.cy + 9), 11.5, theme.MUTED, width=room)


def _graph(card: ReportCard) -> graphs.Graph | None:
    def line(name: str, values: list[float], stroke: chart.Stroke) -> chart.Series:
        points = [(card.points[int(at)].hands, value) for at, value in chart.downsample(values)]
        return chart.Series(name, grades.figure(values[-1]), ((0, values[0]), *points), stroke)

    if not card.points:
        return None
    lines = [line("Trend", [each.trend for each in card.points], chart.STROKES[0])]
    if 1 < len(card.points) <= _FEW_GAMES:
        lines.append(line("By game", [p.loss_per_100 for p in card.points], chart.STROKES[1]))
    note = f"Lower is better. The trend averages about the last {TREND_HANDS} hands."
    return graphs.Graph("Your loss per 100 hands", note, lines, "Big blinds")
