"""A sheet with the whole deck, to choose a board or the next card from."""

from collections.abc import Callable
from functools import partial

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.solver.sheets import Sheet
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_shared.cards.card import DECK, RANKS, SUITS, Card, Cards

_WIDTH, _PITCH = 54, (62, 84)
_MOVES = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}  # In rank and suit.
_KEYS = "Click a card, type it as in 9c, or use the arrows and Space."


class CardPicker(Sheet):
    """For the card that follows `board`."""

    def __init__(
        self, app: AppContext, close: Click, board: Cards, choose: Callable[[Cards], None]
    ) -> None:
        super().__init__(app, close)
        self._board, self._choose = board, choose
        self._cursor = DECK[-1]

    def key(self, name: str) -> None:
        rank, suit = self._cursor.rank, self._cursor.suit
        if name in _MOVES:
            by_rank, by_suit = _MOVES[name]
            self._cursor = DECK[4 * ((rank + by_rank) % 13) + (suit + by_suit) % 4]
        elif len(name) == 1 and (typed := name.upper().replace("0", "T")) in RANKS:
            self._cursor = DECK[4 * RANKS.index(typed) + suit]
        elif len(name) == 1 and name.lower() in SUITS:
            self._pick(DECK[4 * rank + SUITS.index(name.lower())])
        elif name in (" ", "enter"):
            self._pick(self._cursor)
        else:
            super().key(name)

    def paint(self, canvas: Canvas) -> None:
        sheet = self._paint_deck(canvas, "The turn" if len(self._board) == 3 else "The river")
        widgets.button(
            canvas, Rect(sheet.cx - 90, sheet.bottom - 68, 180, 44), "Cancel", self.close, size=16
        )

    def _paint_deck(self, canvas: Canvas, title: str, marked: Cards = ()) -> Rect:
        sheet = self._sheet(canvas, 13 * _PITCH[0] + 48, 4 * _PITCH[1] + 190, title)
        canvas.text(_KEYS, (sheet.cx, sheet.y + 76), 14, theme.MUTED, align=CENTRE)
        for card in DECK:
            x, y = (
                sheet.x + 24 + _PITCH[0] * (12 - card.rank),
                sheet.y + 100 + _PITCH[1] * (3 - card.suit),
            )
            slot, key, taken = Rect(x, y, *_PITCH), f"card {card}", card in self._board
            if card == self._cursor or (canvas.hovered == key and not taken):
                canvas.panel(slot.grown(1), None, 8, theme.TEXT, 2)
            light = 0.25 if taken else 0.62 if marked and card not in marked else 1
            pieces.card(canvas, card, slot.centre, _WIDTH, light=light, marked=card in marked)
            canvas.add(Control(key, slot, partial(self._pick, card), tab_stop=False))
        return sheet

    def _pick(self, card: Card) -> None:
        self._cursor = card
        if card not in self._board:
            self.close()
            self._choose((card,))


class BoardPicker(CardPicker):
    """A card is put on the board, or taken off it, at once."""

    def __init__(
        self, app: AppContext, close: Click, board: Cards, choose: Callable[[Cards], None]
    ) -> None:
        super().__init__(app, close, (), choose)
        self._chosen = board

    def key(self, name: str) -> None:
        if name == "enter":
            self.close()
        elif name == "backspace":
            self._set(self._chosen[:-1])
        else:
            super().key(name)

    def paint(self, canvas: Canvas) -> None:
        cards = "  ".join(card.symbol for card in self._chosen)
        sheet = self._paint_deck(canvas, cards or "Choose 3 to 5 cards", self._chosen)
        self._buttons(canvas, sheet, {"Clear": partial(self._set, ()), "Done": self.close})

    def _pick(self, card: Card) -> None:
        self._cursor, others = card, tuple(each for each in self._chosen if each != card)
        self._set(others if card in self._chosen else (*others, card)[:5])

    def _set(self, board: Cards) -> None:
        self._chosen = board
        self._choose(board)
