"""The gestures, the keys and the hand rankings."""

from functools import partial

from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import capitalised, game_name
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.cards.ranking import category_of, strength
from sixmax_shared.rules.table_rules import TableRules

_GESTURES = (
    (
        "Call or raise",
        "Drag chips over the line. The Call and Raise piles are counted out for you.",
    ),
    ("One chip or a pile", "Take a pile by its top for one chip, or lower down for more."),
    (
        "Build a raise",
        "Click chips to add them and right-click to take them back, or roll the wheel.",
    ),
    ("All in", "Drag the tray under your chips over the line."),
    ("Fold", "Drag your cards to the muck."),
    ("Check", "Double-click the felt."),
)
_DRAW_GESTURES = (
    ("Five cards, one draw", "Bet, draw, bet, show down."),
    ("Discard", "Click cards, or drag them to the muck and back. Then confirm."),
    ("Arrange", "Drag a card along your hand, or pick it with X and use ← →."),
    ("Call, raise or go all in", "Drag chips over the line."),
    ("Fold", "Drag the bar under your cards to the muck."),
    _GESTURES[-1],
)
_SUIT_RULE = (
    "Suits break ties here",
    "The combination’s top card decides: rank, then ♠ ♥ ♦ ♣.",
)
_DRAW_KEYS = (
    (("1–5",), "Mark a card to discard"),
    (("D", "S"), "Discard, stand pat"),
    (("Z", "X"), "Sort, or pick a card to move"),
)
KEYS = (
    (("F", "C", "R"), "Fold, check or call, raise"),
    (("0–9", "Enter"), "Type an amount, and raise"),
    (("←", "→"), "Smaller or larger preset"),
    (("↓", "↑"), "One big blind less or more"),
    (("A",), "Set the raise to all in"),
    (("Esc",), "Cancel, or take back"),
    (("Space",), "Next hand, once you are out"),
    (("S",), "Show your cards at the end"),
    (("P", "O"), "Pause, sit out next hand"),
    (("−", "+"), "Slower, faster"),
    (("PgUp", "PgDn"), "Scroll the log"),
    (("I", "V"), "Hints, the bots’ cards"),
    (("L", "K"), "Last hand, review the game"),
    (("H", "T", "U"), "History, statistics, HUD"),
    (("N", "M", "?"), "New game, settings, help"),
    (("/", "W"), "Chat, who is at the table"),
    (("B", "G"), "Buy chips or a seat, ledger"),
    (("Tab",), "Reach any button"),
    (("F11",), "Full screen"),
)
# Each with the number of its cards that make the hand.
_EXAMPLES = (
    ("As Ks Qs Js Ts", 5),
    ("9h 8h 7h 6h 5h", 5),
    ("Qc Qd Qh Qs 4d", 4),
    ("9c 9d 9s 4h 4c", 5),
    ("Kd Td 8d 5d 2d", 5),
    ("8c 7d 6s 5h 4c", 5),
    ("7c 7h 7s Kd 2c", 3),
    ("Jc Jh 5d 5s Ac", 4),
    ("Tc Th Ks 6d 3c", 2),
    ("Ad Js 8c 6h 2s", 1),
)


class HelpSheet(Scene):
    pauses_game = True

    def __init__(self, app: AppContext, rules: TableRules) -> None:
        self._app, self._game = app, rules.game
        draws = rules.game == "draw"
        self._gestures = [*(_DRAW_GESTURES if draws else _GESTURES)]
        self._gestures += [_SUIT_RULE] * (rules.tiebreak == "suit")
        self._keys = [*_DRAW_KEYS * draws, *KEYS]

    def key(self, name: str) -> None:
        if name in ("escape", "enter", "?", "f1"):
            self._app.show(None)

    def paint(self, canvas: Canvas) -> None:
        canvas.dim()
        rect = Rect.around(canvas.area.centre, 1130, 650)
        widgets.sheet(canvas, rect)
        top = rect.y + 76
        mouse, keys, hands = rect.x + 32, rect.x + 356, rect.x + 764
        for x, title in (
            (mouse, game_name(self._game)),
            (keys, "With the keys"),
            (hands, "Hands, best first"),
        ):
            canvas.text(title, (x, rect.y + 40), 20, theme.GOLD, bold=True)

        y, pitch = top + 6, 20 * canvas.text_scale
        for title, how in self._gestures:
            canvas.text(title, (mouse, y), 15, bold=True)
            for line in canvas.wrap(how, 14, 296):
                canvas.text(line, (mouse, y := y + pitch), 14, theme.MUTED)
            y += pitch + 16 / canvas.text_scale**4

        for number, (names, what) in enumerate(self._keys):
            x, y = keys, top + 6 + 540 * number / (len(self._keys) - 1)
            for name in names:
                x = widgets.key_cap(canvas, (x, y), name).right + 4
            canvas.text(what, (keys + 136, y), 15, width=250)

        for number, (text, making) in enumerate(_EXAMPLES):
            cards, y = parse_cards(text), top + 20 + 56 * number
            for place, card in enumerate(cards):
                light = 1 if place < making else 0.55
                pieces.card(canvas, card, (hands + 18 + 38 * place, y), 36, light=light)
            name = capitalised(category_of(strength(cards)).label)
            canvas.text(name, (hands + 202, y), 15, width=146)
        close = Rect(mouse, rect.bottom - 62, 140, 38)
        widgets.button(canvas, close, "Close", partial(self._app.show, None), theme.AMBER, 16)
