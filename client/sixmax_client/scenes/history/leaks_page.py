"""The costliest leaks of the imported hands, which the coach grades while the page is open."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_client.reviewing.analysis import Analysis
from sixmax_client.reviewing.leaks import grade_all
from sixmax_client.scenes.common.page import paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.history import leak_drills
from sixmax_client.scenes.history.owners import OwnerChoice
from sixmax_client.scenes.review import grades, summary
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.ui.stepping import neighbour
from sixmax_client.wording.review import LEAKS
from sixmax_client.wording.window import winnings as words
from sixmax_client.wording.window.dialogs import Message
from sixmax_client.wording.window.history import VARIANTS
from sixmax_shared.history.grades import Leaks, StoredLeak
from sixmax_shared.history.search import Search
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.plurals import counted
from sixmax_shared.review.reviews import Leak

_ROW = 86


class LeaksPage:
    """The coach works only between `open` and `close`."""

    def __init__(
        self, app: AppContext, games: Sequence[GameSummary], show_hands: Callable[[Search], None]
    ) -> None:
        self._app, self._show_hands = app, show_hands
        self._owner = OwnerChoice(games, self._reload)
        imported = {game.variant for game in games if game.owner}
        self._variants = {each: title for each, title in VARIANTS.items() if each in imported}
        self._variant = next(iter(self._variants), "holdem")
        self._stopped = False
        self._leaks: Leaks
        self._list: ScrollList[StoredLeak]
        self._load()

    @property
    def keys(self) -> str:
        return words.LEAKS_KEYS if self._has_hands else ""

    def open(self) -> None:
        if self._has_hands and not self._stopped:
            self._analysis.start()

    def close(self) -> None:
        self._analysis.stop()

    def key(self, name: str) -> None:
        if name == "enter":
            self._open(self._list.chosen)
        elif name.lower() == leak_drills.PRACTISE:
            if leak := self._list.row(self._list.chosen):
                leak_drills.practise(self._app, Leak(leak.leak), self._variant)
        elif name == " ":
            self._toggle()
        elif name.lower() == "g" and len(self._variants) > 1:
            self._show_variant(neighbour(list(self._variants), self._variant, 1))
        elif name in ("left", "right"):
            self._owner.step(1 if name == "right" else -1)
        else:
            self._list.key(name)

    def paint(self, canvas: Canvas, body: Rect) -> None:
        self._analysis.poll()
        if (latest := self._analysis.result) and latest is not self._leaks:
            chosen = self._list.row(self._list.chosen)
            self._leaks = latest
            self._list.replace(latest.leaks)
            if chosen and self._list.chosen:  # The order changes as hands are graded.
                order = [each.leak for each in latest.leaks]
                self._list.choose(order.index(chosen.leak) if chosen.leak in order else 0)
        if not self._has_hands and not self._owner.offered and len(self._variants) < 2:
            paint_notice(canvas, body, *words.NOTHING_TO_GRADE)
            return
        left = body._replace(w=310)
        self._paint_totals(canvas, left)
        right = Rect(left.right + 12, body.y, body.right - left.right, body.h + 4)
        if self._list.length:
            self._list.paint(canvas, right, _ROW, self._paint_leak, self._open)
        else:
            paint_notice(canvas, right, *self._notice())

    @property
    def _has_hands(self) -> bool:
        return bool(self._leaks.graded or self._leaks.ungraded or self._leaks.skipped)

    def _load(self) -> None:
        app, search = self._app, self._owner.search._replace(imported=True, game=self._variant)
        self._search = search
        found = app.history_reader.query(lambda history: history.leaks(search))
        self._leaks = found or Leaks(0, 0, 0, [])
        self._list = ScrollList.of("leak", self._leaks.leaks, lambda: None)
        job = partial(grade_all, app.history_reader.path, search)
        self._analysis: Analysis[Leaks] = Analysis(app.services.analyse, app.wake, job)

    def _show_variant(self, variant: str) -> None:
        self._variant = variant
        self._reload()

    def _reload(self) -> None:
        self.close()
        self._load()
        self.open()

    def _toggle(self) -> None:
        self._stopped = self._analysis.running
        (self.close if self._stopped else self.open)()

    def _open(self, row: int) -> None:
        self._list.choose(row)
        if leak := self._list.row(row):
            self._show_hands(self._search._replace(leak=leak.leak, counted=True))

    def _notice(self) -> Message:
        if self._analysis.error:
            return Message("The hands cannot be graded", self._analysis.error)
        if self._leaks.ungraded and self._analysis.running:
            return words.GRADING
        if self._leaks.graded:
            return words.NO_LEAKS
        return words.NOT_GRADED if self._leaks.ungraded else words.NOTHING_TO_GRADE

    def _paint_totals(self, canvas: Canvas, sheet: Rect) -> None:
        widgets.sheet(canvas, sheet)
        area, leaks, analysis = sheet.grown(-16), self._leaks, self._analysis
        y = area.y
        if len(self._variants) > 1:
            row, show = area._replace(h=34), self._show_variant
            widgets.radio_row(canvas, row, "variant", self._variants, self._variant, show)
            y += 44
        self._owner.paint(canvas, area._replace(y=y, h=34))
        y += 50 * self._owner.offered
        if leaks.graded:
            sample = f"From {counted(leaks.graded, 'imported hand')}"
            summary.paint_headline(canvas, area._replace(y=y), leaks.loss_per_100, sample)
            canvas.fill(Rect(area.x, y + 112, area.w, 1), theme.BUTTON)
            y += 124
        if leaks.ungraded or analysis.error:
            done = leaks.graded + leaks.skipped
            total = done + leaks.ungraded
            state = "Grading, newest first" if analysis.running else "Stopped"
            canvas.text(state, (area.x, y + 10), 14, bold=True, width=area.w)
            widgets.progress_bar(canvas, Rect(area.x, y + 28, area.w, 8), done / total)
            count = f"{done:,} of {counted(total, 'hand')}"
            canvas.text(count, (area.x, y + 54), 13, theme.MUTED, width=area.w)
            label = "Stop" if analysis.running else "Try again" if analysis.error else "Go on"
            button = Rect(area.x, y + 74, area.w, 34)
            widgets.button(canvas, button, label, self._toggle, size=14, key="grading")
            y += 120
        foot = Rect(area.x, area.bottom - 120, area.w, 120)
        if analysis.error and self._list.length:
            room = Rect(area.x, y, area.w, foot.y - y)
            widgets.fitted_text(canvas, analysis.error, room, 13, theme.ALARM)
        widgets.fitted_text(canvas, words.leak_notes(leaks), foot, 12.5, theme.MUTED, foot=True)

    def _paint_leak(self, canvas: Canvas, leak: StoredLeak, rect: Rect) -> None:
        leaks, text = self._leaks, LEAKS[Leak(leak.leak)]
        rank = f"{leaks.leaks.index(leak) + 1}"
        canvas.text(rank, (rect.x + 26, rect.cy), 20, theme.GOLD, True, CENTRE)
        button = Rect(rect.right - 92, rect.cy - 16, 78, 32)
        leak_drills.paint_button(canvas, self._app, Leak(leak.leak), self._variant, button)
        figures = Rect(button.x - 214, rect.y, 200, rect.h)
        x, width = rect.x + 54, figures.x - rect.x - 70
        canvas.text(text.title, (x, rect.cy - 20), 16, bold=True, width=width)
        widgets.fitted_text(canvas, text.tip, Rect(x, rect.cy - 6, width, 42), 13, theme.MUTED)
        rate = f"{grades.cost(100 * leak.loss_bb / leaks.graded)} per 100"
        canvas.text(rate, (figures.right, rect.cy - 20), 16, theme.ALARM, True, RIGHT, figures.w)
        track = Rect(figures.x, rect.cy - 2, figures.w, 5)
        canvas.fill(track, theme.WELL)
        share = leak.loss_bb / (leaks.leaks[0].loss_bb or 1)
        canvas.fill(track._replace(x=track.right - track.w * share, w=track.w * share), theme.ALARM)
        often = words.how_often(leak)
        canvas.text(often, (figures.right, rect.cy + 20), 13, theme.MUTED, False, RIGHT, figures.w)
