"""The help sheet: the gestures and the keys."""

from collections.abc import Mapping, Sequence

from sixmax_shared.rules.table_rules import TableRules

Keys = Sequence[tuple[Sequence[str], str]]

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
_MOVE_KEYS = (
    (("F", "C", "R"), "Fold, check or call, raise"),
    (("0–9", "Enter"), "Type an amount, and raise"),
    (("←", "→"), "Smaller or larger preset"),
    (("↓", "↑"), "One big blind less or more"),
    (("A",), "Set the raise to all in"),
)
_HAND_KEYS = (
    (("Esc",), "Cancel, or take back"),
    (("Space",), "Next hand, once you are out"),
    (("S",), "Show your cards at the end"),
    (("P", "O"), "Pause, sit out next hand"),
    (("−", "+"), "Slower, faster"),
    (("PgUp", "PgDn"), "Scroll the log"),
    (("I", "V"), "Hints, the bots’ cards"),
)
_SET_HAND_KEYS = ((("Enter",), "Go on"), (("Esc",), "Take back, or leave"))
_MENU_KEYS = (
    (("L", "K"), "Last hand, review the game"),
    (("H", "T", "U"), "History, statistics, HUD"),
    (("N", "M", "?"), "New game, settings, help"),
    (("/", "W"), "Chat, who is at the table"),
)
_ONE_TABLE_KEYS = ((("B", "G"), "Buy chips or a seat, ledger"),)
_FIELD_KEYS = (
    (("G", "B", "E"), "Lobby, re-enter, end a break"),
    (("←", "→"), "Once out, watch another table"),
)
_ANY_TABLE_KEYS = (
    (("Y", "J"), "Hand ranks, glossary"),
    (("Tab", "F11"), "Reach any button, full screen"),
)


def gestures(rules: TableRules) -> dict[str, str]:
    usual = _DRAW_GESTURES if rules.game == "draw" else _GESTURES
    return usual | _SUIT_RULE if rules.tiebreak == "suit" else usual


def keys(rules: TableRules) -> Keys:
    own = _FIELD_KEYS if rules.entrants else _ONE_TABLE_KEYS
    return *_move_keys(rules), *_HAND_KEYS, *_MENU_KEYS, *own, *_ANY_TABLE_KEYS


def practice_keys(rules: TableRules, buttons: Mapping[str, str], set_hand: bool) -> Keys:
    """Only those that work at a practice table. `buttons` are its own, as labels by key."""
    listed = {name for names, _ in _ANY_TABLE_KEYS for name in names}
    own = [((key.upper(),), label) for key, label in buttons.items() if key.upper() not in listed]
    return *_move_keys(rules), *(_SET_HAND_KEYS if set_hand else _HAND_KEYS), *own, *_ANY_TABLE_KEYS


def _move_keys(rules: TableRules) -> Keys:
    return (*_DRAW_KEYS, *_MOVE_KEYS) if rules.game == "draw" else _MOVE_KEYS
