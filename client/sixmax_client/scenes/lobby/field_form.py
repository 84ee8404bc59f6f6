"""The rows of a form that only a tournament of many tables has."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from sixmax_client.scenes.lobby.rules_form import in_order
from sixmax_client.ui import forms, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.stepping import neighbour
from sixmax_client.wording.window import rules as words
from sixmax_shared.rules.prizes import suggested_prizes
from sixmax_shared.rules.table_rules import MAX_ENTRANTS, MAX_SEATS, TableRules

_USUAL_ENTRANTS = 18
_PRIZES = (100.0,), (65.0, 35.0), (50.0, 30.0, 20.0)
_LATE_LEVELS, _REENTRIES = (0, 1, 2, 3, 4, 6, 8, 12), (0, 1, 2, 3, 5)
_MINUTES_BETWEEN_BREAKS = 20, 30, 45, 60, 90
_ENTRANTS_WIDTH = 190


class FieldForm:
    """It starts as `last`, and whatever that game or the table file has stays on offer.

    Alone, nobody registers late, so those levels only say how long re-entry is open.
    """

    def __init__(
        self,
        last: TableRules,
        file: TableRules,
        hosted: bool,
        least: int,
        changed: Callable[[], None],
    ) -> None:
        self._changed = changed
        self._given, self._hosted, self._least = (last, file), hosted, max(least, MAX_SEATS + 1)
        self.entrants = last.entrants or max(_USUAL_ENTRANTS, least)
        self._prizes = last.prizes if last.entrants and not last.suggest_prizes else None
        self._late_levels, self._reentries = last.late_levels, last.reentries
        self._break_levels, self._break_ms = last.break_levels, last.break_ms

    def applied_to(self, rules: TableRules) -> TableRules:
        return replace(
            rules,
            seats=MAX_SEATS,
            rebuys=0,
            entrants=self.entrants,
            prizes=self._prizes or suggested_prizes(self.entrants),
            suggest_prizes=self._prizes is None,
            late_levels=self._late_levels,
            reentries=self._reentries,
            break_levels=self._break_levels,
            break_ms=self._break_ms,
        )

    def paint_entrants(self, canvas: Canvas, row: Rect) -> None:
        span, cell = MAX_ENTRANTS - self._least, row._replace(w=_ENTRANTS_WIDTH)

        def slide(share: float) -> None:
            self._set_entrants(self._least + round(share * span))

        def step(by: int) -> None:
            self._set_entrants(self.entrants + by)

        forms.stepper(canvas, cell, "entrants", words.field_size(self.entrants), step)
        track = Rect(cell.right + 20, row.cy - 3, row.right - cell.right - 32, 6)
        share = (self.entrants - self._least) / max(1, span)
        widgets.slider(canvas, track, "field", share, slide, lambda by: step(MAX_SEATS * by))

    def paint_entry(self, canvas: Canvas, row: Rect, rules: TableRules) -> None:
        """Late registration, re-entry and breaks."""
        forms.labelled(canvas, "Entry, breaks", row)
        if self._hosted:
            late, again, breaks = row.split((8, 5.4, 8.6), 6)
            forms.stepper(canvas, late, "late", words.late_choice(rules), self._step_late)
        else:
            again, late, breaks = row.split((6.5, 6.5, 8.6), 6)
        forms.stepper(canvas, again, "re-entry", words.reentry_choice(rules), self._step_reentries)
        if not self._hosted and self._reentries:
            forms.stepper(canvas, late, "late", words.reentry_period(rules), self._step_late)
        elif not self._hosted:
            widgets.button(canvas, late, words.reentry_period(rules), None, size=14)
        step = partial(self._step_breaks, rules.level_ms)
        forms.stepper(canvas, breaks, "breaks", words.break_choice(rules), step)

    def paint_prizes(self, canvas: Canvas, row: Rect) -> None:
        own = (rules.prizes for rules in self._given if not rules.suggest_prizes)
        options: dict[tuple[float, ...] | None, str] = {
            None: f"Suggested: {words.prizes(suggested_prizes(self.entrants))}"
        }
        options |= {each: words.prizes(each, 4) for each in in_order({*_PRIZES, *own})}
        choose = partial(setattr, self, "_prizes")
        widgets.radio_row(canvas, row, "prizes", options, self._prizes, choose, by_label=True)

    def _set_entrants(self, entrants: int) -> None:
        self.entrants = max(self._least, min(MAX_ENTRANTS, entrants))
        self._changed()

    def _step_late(self, by: int) -> None:
        """Re-entry closes with late registration."""
        offered = [n for n in self._offered("late_levels", _LATE_LEVELS) if n or self._hosted]
        self._late_levels = neighbour(offered, self._late_levels, by)
        self._reentries = self._reentries if self._late_levels else 0

    def _step_reentries(self, by: int) -> None:
        self._reentries = neighbour(self._offered("reentries", _REENTRIES), self._reentries, by)
        self._late_levels = self._late_levels or TableRules().late_levels

    def _step_breaks(self, level_ms: int, by: int) -> None:
        usual = (max(1, round(60_000 * minutes / level_ms)) for minutes in _MINUTES_BETWEEN_BREAKS)
        offered = self._offered("break_levels", (0, self._break_levels, *usual))
        self._break_levels = neighbour(offered, self._break_levels, by)

    def _offered(self, rule: str, usual: Iterable[int]) -> list[int]:
        return sorted({*usual, *(getattr(rules, rule) for rules in self._given)})
