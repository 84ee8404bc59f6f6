"""A solution, one decision at a time: the line, the grid, the actions and one cell's holdings."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import numpy as np

from sixmax_client.reviewing.solver_session import SolverSession
from sixmax_client.scenes.solver import action_tiles, grids, line_bar
from sixmax_client.scenes.solver.grid_brush import GridBrush
from sixmax_client.scenes.solver.holdings_table import HoldingsTable, paint_range
from sixmax_client.scenes.solver.lock_draft import LockDraft
from sixmax_client.scenes.solver.seating import Seating
from sixmax_client.ui import forms, hand_grid, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.stepping import neighbour
from sixmax_client.wording.window import solver as words
from sixmax_shared.cards.card import Cards
from sixmax_shared.errors import InputError
from sixmax_shared.odds.weighted_ranges import CELL_OF
from sixmax_shared.review.solving import LockedPlay, Node, Steps

_VIEWS = {"strategy": "Strategy", "values": "Values", "equity": "Equity", "rival": "Opponent"}
_WIDEST = 1400


class Host(Protocol):
    """What the tree asks of its screen."""

    seating: Seating

    def say(self, message: str, error: bool = False) -> None: ...

    def pick_card(self, board: Cards, choose: Callable[[Cards], None]) -> None: ...

    def relock(self, lock: LockedPlay | None) -> None:
        """Solves again, with this lock or none on the decision that is shown."""

    def start_here(self) -> None:
        """Makes a spot of the street that begins at the decision that is shown."""


class TreeView:
    """It is painted and given keys only while the session has a solution."""

    def __init__(self, session: SolverSession, host: Host) -> None:
        self.lock: LockDraft | None = None
        self._session, self._host = session, host
        self._brush = GridBrush(self._begin_stroke, self._paint_cell)
        self._table = HoldingsTable()
        self._view, self._by_weight = "strategy", True
        self._valued = ""  # The step of the action whose values are shown.
        self._shown: Node | None = None

    @property
    def node(self) -> Node:
        assert self._session.node
        return self.lock.node if self.lock else self._session.node

    @property
    def hint(self) -> str:
        if self.lock:
            solved, later = self._session.solved, None in self.node.actors
            slow = f" {words.LATER_LOCK}" if later and solved and not solved.exact else ""
            return words.LOCK_KEYS + slow
        if not self.node.reach.any():
            return words.NEVER_PLAYED
        return words.RARE if self.node.is_rare else words.TREE_KEYS

    def key(self, name: str) -> bool:
        """Returns whether it was used. While a lock is being made, every key is."""
        node, key, lock = self.node, name.lower(), self.lock
        if len(key) == 1 and 0 <= (action := action_tiles.KEYS.find(key)) < len(node.actions):
            self._choose(action)
        elif self._brush.key(name):
            pass
        elif lock and key == "enter":
            self._give_typed(lock) if lock.field.text else self._finish_lock(lock)
        elif lock:
            self.lock = None if key == "escape" else lock
        elif command := self._commands(node).get(key):
            command()
        else:
            return False
        return True

    def paint(self, canvas: Canvas, body: Rect) -> None:
        self._follow()
        session, node, seating = self._session, self.node, self._host.seating
        assert session.furthest
        body = Rect.around(body.centre, min(body.w, _WIDEST), body.h)
        bar = body._replace(y=body.y - 4, h=line_bar.HEIGHT)
        line_bar.paint(canvas, bar, session.furthest, len(node.line), seating, self._go_to_step)
        top = bar.bottom + 10
        side = min(body.bottom - top, body.w * 0.48)
        self._paint_grid(canvas, node, square := Rect(body.x, top, side, side))
        area = Rect(square.right + 16, top, body.right - square.right - 16, side)
        self._paint_heading(canvas, node, area._replace(h=30))
        chosen, tiles = self.lock.action if self.lock else None, area._replace(y=top + 42)
        y = action_tiles.paint(canvas, tiles, node, self._choose, chosen, seating.played)
        row = Rect(area.x, y + 10, area.w, 38)
        rest = Rect(area.x, row.bottom + 8, area.w, area.bottom - row.bottom - 8)
        if self.lock:
            self._paint_locking(canvas, self.lock, row)
        else:
            self._paint_views(canvas, node, row)
        if self._view == "rival" and not self.lock:
            paint_range(canvas, rest, node.rival_range, node.board, self._brush.cell)
        else:
            give = self.lock.give_holding if self.lock else None
            self._table.paint(canvas, rest, node, self._brush.cell, seating.held(node.player), give)

    def _commands(self, node: Node) -> dict[str, Callable[[], None]]:
        """A step back or forward counts from a decision on the line that has yet to come."""
        furthest, wanted = self._session.furthest, self._session.wanted
        assert furthest
        coming = wanted is not None and furthest.line[: len(wanted)] == wanted
        actors, here = furthest.actors, len(wanted or ()) if coming else len(node.line)
        stops = [at for at, actor in enumerate([*actors, 0]) if actor is not None]
        back = partial(self._go_to_step, max((at for at in stops if at < here), default=0))
        commands: dict[str, Callable[[], None]] = {
            "backspace": back,
            "page up": back,
            "page down": partial(
                self._go_to_step, min((at for at in stops if at > here), default=here)
            ),
            "home": partial(self._go_to_step, 0),
            "end": partial(self._go_to_step, stops[-1]),
            "v": partial(setattr, self, "_view", neighbour(list(_VIEWS), self._view, 1)),
            "a": partial(self._step_valued, 1),
            "l": self._begin_lock,
        }
        if cards := [at for at, actor in enumerate(node.actors) if actor is None]:
            commands["c"] = partial(self._go_to_step, cards[-1])
        return commands

    def _follow(self) -> None:
        """At a new decision the cursor goes to the hand that was held, or to one that is there."""
        before, node = self._shown, self._session.node
        if node is before or node is None:
            return
        self._shown, self.lock = node, None
        weights = np.bincount(CELL_OF, node.reach)
        if (own := self._host.seating.cell(node.player)) is not None:
            self._brush.cell = own
        elif weights[self._brush.cell] < 0.01 * weights.max():
            self._brush.cell = int(np.argmax(weights >= 0.1 * weights.max()))

    def _choose(self, number: int) -> None:
        node = self.node
        if self.lock:
            self.lock.action = number
        elif (action := node.actions[number]).ends:
            self._host.say(words.ends_hand(action))
        elif action.deals:
            self._deal(node.board, (*node.line, action.step), ())
        else:
            self._go((*node.line, action.step))

    def _go_to_step(self, number: int) -> None:
        """At a card, another is chosen, and the actions that followed it stay."""
        furthest = self._session.furthest
        assert furthest
        line, actors = furthest.line, furthest.actors
        if self.lock:
            self._host.say("Finish the lock first, or cancel it.")
        elif number < len(line) and actors[number] is None:
            board = furthest.board[: -actors[number:].count(None)]
            after = line[number + 1 : len(self.node.line)]
            self._deal(board, line[:number], after)
        else:
            self._go(line[:number])

    def _deal(self, board: Cards, before: Steps, after: Steps) -> None:
        def go(cards: Cards) -> None:
            """A turn that was the river leads only to where the river is about to come."""
            card = str(cards[0])
            self._go((*before, card, *(after[: after.index(card) - 1] if card in after else after)))

        self._host.pick_card(board, go)

    def _go(self, line: Steps) -> None:
        self._host.say("")
        self._session.go(line)

    def _begin_lock(self) -> None:
        self._host.say("")
        self._session.go(self.node.line)  # Any other that was asked for is no longer wanted.
        self.lock = LockDraft(self.node)

    def _begin_stroke(self, cell: int) -> None:
        if self.lock:
            self.lock.remember()

    def _paint_cell(self, cell: int) -> None:
        if self.lock:
            self.lock.give_cell(cell)

    def _give_typed(self, lock: LockDraft) -> None:
        try:
            lock.give_typed()
            self._host.say("")
        except InputError as error:
            self._host.say(str(error), error=True)

    def _valued_action(self, node: Node) -> int | None:
        return next((n for n, each in enumerate(node.actions) if each.step == self._valued), None)

    def _step_valued(self, by: int) -> None:
        steps = ["", *(each.step for each in self.node.actions if each.kind != "fold")]
        self._valued = neighbour(steps, self._valued if self._valued in steps else "", by)
        self._view = "values"

    def _paint_grid(self, canvas: Canvas, node: Node, square: Rect) -> None:
        view, player = "strategy" if self.lock else self._view, node.player
        if view == "strategy":
            cells = grids.strategy_cells(node, self._by_weight and not self.lock)
        elif view == "values":
            cells = grids.value_cells(node, self._valued_action(node))
        elif view == "equity":
            cells = grids.equity_cells(node)
        else:
            weights, player = node.rival_range, 1 - player
            cells = grids.range_cells(weights / max(weights.max(), np.float32(1e-30)), node.board)
        hand_grid.paint(canvas, cells, square)
        canvas.add(self._brush.control("solution grid", square, tab_stop=False))
        hand_grid.outline(canvas, self._brush.cell, square, theme.TEXT)
        if (own := self._host.seating.cell(player)) is not None:
            canvas.panel(hand_grid.rect_of(own, square).grown(2), None, 4, theme.GOLD, 4)

    def _paint_heading(self, canvas: Canvas, node: Node, row: Rect) -> None:
        buttons: list[tuple[str, Callable[[], None], theme.Colour]] = []
        if lock := self.lock:
            buttons.append(("Cancel", partial(setattr, self, "lock", None), theme.BUTTON))
            buttons.append(("Lock and solve", partial(self._finish_lock, lock), theme.AMBER))
        elif node.lock is None:
            buttons.append(("Lock…", self._begin_lock, theme.BUTTON))
        else:
            buttons.append(("Change lock…", self._begin_lock, theme.BUTTON))
            buttons.append(("Unlock", partial(self._host.relock, None), theme.BUTTON))
        if not lock and node.actors[-1:] == (None,):
            buttons.insert(0, ("Start here", self._host.start_here, theme.BUTTON))
        widths = [canvas.measure(label, 13, bold=True) + 22 for label, _, _ in buttons]
        x = right = row.right - sum(widths) - 6 * (len(widths) - 1)
        for (label, click, fill), width in zip(buttons, widths, strict=True):
            widgets.button(canvas, row._replace(x=x, w=width), label, click, fill, 13)
            x += width + 6
        x = row.x
        if lock or node.lock is not None:
            widgets.padlock(canvas, (x + 7, row.cy), theme.GOLD)
            x += 20
        chips = words.pot_and_price(node)
        room = min(canvas.measure(chips, 14), (right - x) * 0.7)
        name = self._host.seating.names[node.player]
        x = canvas.text(name, (x, row.cy), 18, bold=True, width=right - x - room - 22).right + 12
        canvas.text(chips, (x, row.cy), 14, theme.MUTED, width=right - x - 8)

    def _finish_lock(self, lock: LockDraft) -> None:
        if lock.field.text:
            self._give_typed(lock)
        if not lock.field.text:
            self._host.relock(lock.locked())

    def _paint_views(self, canvas: Canvas, node: Node, row: Rect) -> None:
        views = row._replace(w=min(440, row.w - 168))
        widgets.radio_row(
            canvas, views, "view", _VIEWS, self._view, partial(setattr, self, "_view")
        )
        option = row._replace(x=views.right + 8, w=row.right - views.right - 8)
        if self._view == "values":
            action = self._valued_action(node)
            label = "As played" if action is None else words.action_label(node.actions[action])
            forms.stepper(canvas, option, "valued", label, self._step_valued)
        elif self._view == "strategy":
            toggle = partial(setattr, self, "_by_weight", not self._by_weight)
            widgets.checkbox(canvas, option, "By weight", self._by_weight, toggle, 14)

    def _paint_locking(self, canvas: Canvas, lock: LockDraft, row: Rect) -> None:
        box = row._replace(w=row.w - 300)
        forms.text_box(canvas, box, "lock hands", lock.field, "Such as KQ+, 99:0.5 or <40%", 14)
        x = box.right + 6
        for label, width, click in (
            ("Every hand", 114, lock.give_all),
            ("No bluffs", 100, lock.remove_bluffs),
            ("Undo", 68, lock.undo if lock.earlier else None),
        ):
            widgets.button(canvas, row._replace(x=x, w=width), label, click, size=14)
            x += width + 6
