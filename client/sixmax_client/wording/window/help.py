"""The help sheet: the gestures and the keys."""

from collections.abc import Sequence

from sixmax_shared.rules.table_rules import TableRules

_GESTURES = {
    "Call or raise": "Drag chips over the line. The Call and Raise piles are counted out for you.",
    "One chip or a pile": "Take a pile by its top for one chip, or lower down for more.",
    "Build a raise": (
        "Click chips to add them and right-click to take them back, or roll the wheel."
    ),
    "All in": "Drag the tray under your chips over the line.",
    "Fold": "Drag your cards to the muck.",
    "Check": "Double-click the felt.",
}
_DRAW_GESTURES = {
    "Five cards, one draw": "Bet, draw, bet, show down.",
    "Discard": "Click cards, or drag them to the muck and back. Then confirm.",
    "Arrange": "Drag a card along your hand, or pick it with X and use ← →.",
    "Call, raise or go all in": "Drag chips over the line.",
    "Fold": "Drag the bar under your cards to the muck.",
    "Check": "Double-click the felt.",
}
_SUIT_RULE = {"Suits break ties here": "The combination’s top card decides: rank, then ♠ ♥ ♦ ♣."}
_DRAW_KEYS = (
    (("1–5",), "Mark a card to discard"),
    (("D", "S"), "Discard, stand pat"),
    (("Z", "X"), "Sort, or pick a card to move"),
)
_KEYS = (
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
    (("Y", "J"), "Hand ranks, glossary"),
    (("Tab", "F11"), "Reach any button, full screen"),
)


def gestures(rules: TableRules) -> dict[str, str]:
    usual = _DRAW_GESTURES if rules.game == "draw" else _GESTURES
    return usual | _SUIT_RULE if rules.tiebreak == "suit" else usual


def keys(rules: TableRules) -> Sequence[tuple[Sequence[str], str]]:
    return (*_DRAW_KEYS, *_KEYS) if rules.game == "draw" else _KEYS
