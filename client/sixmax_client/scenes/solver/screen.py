"""The solver's screen: the spot, its solution, and the files of both."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from sixmax_client.reviewing import solver_jobs as jobs
from sixmax_client.reviewing.solver_jobs import Opened, Order
from sixmax_client.reviewing.solver_session import SolverSession
from sixmax_client.scenes.common.page import Page
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.solver import sheets
from sixmax_client.scenes.solver.builder import Builder
from sixmax_client.scenes.solver.card_picker import BoardPicker, CardPicker
from sixmax_client.scenes.solver.draft import FieldError, SpotDraft, spot_from
from sixmax_client.scenes.solver.file_sheet import FileSheet, FileUse
from sixmax_client.scenes.solver.seating import Seating
from sixmax_client.scenes.solver.tree_view import TreeView
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.window import solver as words
from sixmax_client.wording.window.dialogs import Question
from sixmax_shared.cards.card import Cards
from sixmax_shared.errors import InputError
from sixmax_shared.files.out_file import FileKind, out_file
from sixmax_shared.review.driver import Reviewed
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.review.solving import (
    USUAL_ACCURACY,
    LockedPlay,
    ReviewedSpot,
    SolverSpot,
    Steps,
)

_TABS = {False: "Spot", True: "Solution"}
_FOOT = 40
_WORTH_KEEPING = 20  # Seconds of solving.


class SolverScreen(Page):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._go_back, self.leave = self.leave, self._ask_to_leave
        self.seating, self.draft = Seating(), SpotDraft()
        on_error = partial(self.say, error=True)
        self.session = SolverSession(app.services.analyse, app.wake, on_error)
        self.tree = TreeView(self.session, self)
        self._builder = Builder(self.draft, self._pick_board, self._solve_draft)
        self._reviewed_board: Cards = ()
        self._sheet: sheets.Sheet | None = None
        self._shows_tree = self._costly = self._is_carrying = False
        self._message, self._is_error, self._origin = "", False, ""
        self._said_of = self._inputs
        self._accuracy, self._folder = USUAL_ACCURACY, Path.home()
        with suppress(OSError):  # It may have been deleted.
            self._folder = Path.cwd()

    @classmethod
    def at(cls, app: AppContext, reviewed: Reviewed, decision: GradedDecision) -> "SolverScreen":
        screen = cls(app)
        job = partial(jobs.carry_ranges, reviewed.hands, decision.place)
        screen.session.start(job, partial(screen._take_reviewed, reviewed.player, decision))
        screen._is_carrying = True
        return screen

    @property
    def field(self) -> TextField | None:
        return self._sheet.field if self._sheet else None

    @property
    def _inputs(self) -> object:
        return self.draft.typed(), self.draft.accuracy.text, self.draft.exact

    def on_hide(self) -> None:
        self.session.stop()

    def key(self, name: str) -> None:
        commands = {"escape": self.leave, "o": self._open, "s": self._save}
        if self.session.solved:
            commands["e"] = partial(self._show_tab, not self._shows_tree)
        if not self._shows_tree:
            commands |= {"enter": self._solve_draft, "b": self._pick_board}
        if self._sheet:
            self._sheet.key(name)
        elif self.session.progress:
            if name == "escape":
                self._cancel()
        elif not (self._shows_tree and self.tree.key(name)) and name.lower() in commands:
            commands[name.lower()]()

    def paint(self, canvas: Canvas) -> None:
        self.session.poll()
        body = self._paint_background(canvas)
        body = body._replace(h=body.h - _FOOT)
        self._paint_top(canvas)
        if self._shows_tree:
            self.tree.paint(canvas, body)
        else:
            self._builder.paint(canvas, body, self.seating)
        self._paint_foot(canvas, Rect(body.x, body.bottom + 8, body.w, _FOOT))
        if progress := self.session.progress:
            detail = words.so_far(progress.exploitability, self._accuracy)
            sheets.paint_progress(canvas, progress, detail, self._cancel)
        elif self._sheet:
            self._sheet.paint(canvas)

    def say(self, message: str, error: bool = False) -> None:
        self._is_carrying, self._said_of = False, self._inputs
        self._message, self._is_error = words.sentence(message) if error else message, error

    def pick_card(self, board: Cards, choose: Callable[[Cards], None]) -> None:
        self._show_sheet(CardPicker(self._app, self._show_sheet, board, choose))

    def relock(self, lock: LockedPlay | None) -> None:
        solved, node = self.session.solved, self.tree.node
        assert solved
        others = [each for n, each in enumerate(solved.spot.locks) if n != node.lock]
        locks = (*others, lock) if lock else tuple(others)
        later = lock is not None and None in node.actors  # Quick mode cannot lock a later street.

        def keep() -> None:
            self.draft.locks, self.draft.exact = locks, self.draft.exact or later

        self._solve(
            Order(solved.spot._replace(locks=locks), solved.exact or later, self._accuracy),
            node.line,
            keep,
        )

    def start_here(self) -> None:
        def show() -> None:
            self.draft.load(spot)
            self.say(words.STARTED_HERE)

        def solve() -> None:
            self._solve(Order(spot, exact, self._accuracy), (), show)

        solved = self.session.solved
        assert solved
        spot, exact = spot_from(solved.spot, self.tree.node), solved.exact
        self._unless_unsaved(words.START_HERE, solve)

    def _cancel(self) -> None:
        self.session.cancel()
        if self._is_carrying:  # The spot that was asked for is not there to show.
            self._go_back()

    def _paint_top(self, canvas: Canvas) -> None:
        room = self._paint_bar(canvas, "Solver")
        if solved := self.session.solved:
            tabs = Rect(room.x, 4, 220, 36)
            widgets.radio_row(canvas, tabs, "tab", _TABS, self._shows_tree, self._show_tab)
            at, width = (tabs.right + 18, room.cy), room.right - tabs.right - 230
            canvas.text(words.quality(solved), at, 14, theme.MUTED, width=width)
        opens, saves = room._replace(x=room.right - 188, w=192).columns(2, 6)
        widgets.button(canvas, opens, "Open…", self._open, size=14)
        widgets.button(canvas, saves, "Save…", self._save, size=14)

    def _paint_foot(self, canvas: Canvas, foot: Rect) -> None:
        if self._message and self._inputs != self._said_of:  # It may have been put right.
            self._message = ""
        hint = self.tree.hint if self._shows_tree else words.BUILDER_KEYS
        pointed = ((key or "").rpartition(" ")[2] for key in (canvas.hovered, canvas.focused))
        about = next((words.FIELDS[key] for key in pointed if key in words.FIELDS), "")
        if self._shows_tree and self.session.busy:
            text, ink = "Working…", theme.GOLD
        elif self._message:
            text, ink = self._message, theme.ALARM if self._is_error else theme.GOLD
        elif self._origin and not self._shows_tree:
            text, ink = self._origin, theme.GOLD
        elif about and not self._shows_tree:
            text, ink = about, theme.MUTED
        else:
            text, ink = hint, theme.MUTED
        widgets.fitted_text(canvas, text, foot, 14, ink)

    def _show_sheet(self, sheet: sheets.Sheet | None = None) -> None:
        self._sheet = sheet
        self._focus_on(sheet.first_focus if sheet else None)

    def _show_tab(self, shows_tree: bool) -> None:
        self._shows_tree = shows_tree
        self.say("")

    def _focus_on(self, key: str | None) -> None:
        self.first_focus = key
        if self._app.front is self:
            self._app.show(self)
        self.first_focus = key if self._sheet else None

    def _refuse(self, error: FieldError) -> None:
        self._show_tab(False)
        self.say(str(error), error=True)
        self._focus_on(error.key)

    def _ask_to_leave(self) -> None:
        self._unless_unsaved(words.LEAVE, self._go_back)

    def _unless_unsaved(self, question: Question, proceed: Callable[[], None]) -> None:
        if self.draft.changed or self._costly or self.session.writing:
            self._show_sheet(sheets.QuestionSheet(self._app, self._show_sheet, question, proceed))
        else:
            proceed()

    def _pick_board(self) -> None:
        draft = self.draft
        self._show_sheet(BoardPicker(self._app, self._show_sheet, draft.board, draft.set_board))

    def _solve_draft(self) -> None:
        """It opens where the last solution stood, if that had the same board."""
        try:
            order = self.draft.order()
        except FieldError as error:
            self._refuse(error)
            return
        solved, node = self.session.solved, self.session.node
        self._solve(
            order, node.line if node and solved and solved.spot.board == order.spot.board else ()
        )

    def _solve(self, order: Order, line: Steps, then: Callable[[], None] = lambda: None) -> None:
        def show(opened: Opened) -> None:
            self._costly = self._app.now() - began >= _WORTH_KEEPING
            if opened.solved.spot.board != self._reviewed_board:
                self.seating = self.seating._replace(played=())
            self._show_tab(True)
            self._focus_on(None)
            then()
            if opened.solved.exploitability > order.accuracy:
                self.say(words.short_of(opened.solved, order.accuracy))

        self.say("")
        self._accuracy, began = order.accuracy, self._app.now()
        self.session.start(partial(jobs.solve, order, line), show)

    def _take_reviewed(
        self, name: str | None, decision: GradedDecision, found: ReviewedSpot
    ) -> None:
        self._is_carrying = False
        own, other = name or "You", found.opponent
        names = (other, own) if found.player else (own, other)
        self.seating = Seating(names, found.player, decision.spot.cards, found.played)
        self._origin = words.from_review(decision, found)
        self._reviewed_board = found.spot.board
        self.draft.load(found.spot)
        if found.line is not None:
            order = Order(found.spot, False, USUAL_ACCURACY)
            self._solve(order, found.line, partial(self.say, self._origin))

    def _open(self) -> None:
        use = FileUse("", (".toml", ".solved"), words.OPENS, self._open_file)
        self._unless_unsaved(words.OPEN_ANOTHER, partial(self._ask_for_file, [use]))

    def _open_file(self, path: Path) -> None:
        def show(found: Opened | SolverSpot) -> None:
            if isinstance(found, SolverSpot):
                self.session.close()
            self.draft.load(found.solved.spot if isinstance(found, Opened) else found)
            self.draft.exact = isinstance(found, Opened)
            self.seating, self._origin, self._costly = Seating(), "", False
            self._show_tab(isinstance(found, Opened))
            self.say(f"Opened {path}")

        self._folder = path.parent
        self.session.start(partial(jobs.open_file, path), show)

    def _save(self) -> None:
        uses = [FileUse("Spot", (".toml",), words.SAVES_SPOT, self._save_spot)]
        board = self.draft.board
        if (solved := self.session.solved) and self._shows_tree:
            about = words.SAVES_SOLUTION if solved.exact else words.SAVES_EXACTLY
            uses.insert(
                not solved.exact, FileUse("Solution", (".solved",), about, self._save_solution)
            )
            uses.append(FileUse("This decision as CSV", (".csv",), words.EXPORTS, self._export))
            board = solved.spot.board
        self._ask_for_file(uses, "".join(map(str, board)) or "spot")

    def _ask_for_file(self, uses: Sequence[FileUse], name: str = "") -> None:
        self._show_sheet(FileSheet(self._app, self._show_sheet, self._folder, uses, name))

    def _save_spot(self, path: Path) -> None:
        try:
            text = self.draft.spot().text
            with out_file(path, FileKind.SPOT, ()) as write:
                write(text)
        except FieldError as error:
            self._refuse(error)
        except InputError as error:
            self.say(str(error), error=True)
        else:
            self.draft.mark_saved()
            self._saved(path)

    def _save_solution(self, path: Path) -> None:
        def saved() -> None:
            self._costly = False
            if self.session.solved and self.draft.matches(self.session.solved.spot):
                self.draft.mark_saved()
            self._saved(path)

        solved, save = self.session.solved, partial(self.session.save, path, saved)
        assert solved
        if solved.exact:
            save()
        else:
            self._solve(Order(solved.spot, True, self._accuracy), self.tree.node.line, save)

    def _export(self, path: Path) -> None:
        self.session.export(path, partial(self._saved, path))

    def _saved(self, path: Path) -> None:
        self._folder = path.parent
        self.say(f"Saved {path}")
