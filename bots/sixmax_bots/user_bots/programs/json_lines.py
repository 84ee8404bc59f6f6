"""The lines that a `cmd:` bot is sent, and those that it answers with."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import msgspec

from sixmax_bots.api.turn import Turn, event_of
from sixmax_bots.user_bots.replies import checked_action, checked_draw
from sixmax_shared.cards.card import parse_card
from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.rules.actions import Action, Decision
from sixmax_shared.rules.events import Entry, HandStarted, Hidden

RETOLD_HANDS = 100
TURN_FIELDS = (
    *("game", "tiebreak", "hand_number", "small_blind", "big_blind", "ante", "prizes"),
    *("street", "cards", "board", "discards", "best_hand", "pot", "pots", "pot_odds"),
    *("to_call", "high_bet", "can_check", "can_raise", "min_raise_to", "max_raise_to"),
    *("me", "players", "rivals", "actions", "time_left", "field_stacks", "players_left"),
)
_MOVES = ("fold", "check", "call", "raise")
_ENCODER = msgspec.json.Encoder(enc_hook=str)


class EventLog:
    """The events that the program has yet to be sent, and those that a new one would be."""

    def __init__(self) -> None:
        self._unsent: list[object] = []
        self._opening: list[object] = []
        self._hands: deque[list[object]] = deque(maxlen=RETOLD_HANDS)

    def add(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if type(event := entry.event) is HandStarted:
                self._hands.append([])
            if type(event) is not Hidden:
                self._unsent.append(event)
                (self._hands[-1] if self._hands else self._opening).append(event)

    def take(self) -> list[object]:
        unsent, self._unsent = self._unsent, []
        return unsent

    def rewind(self) -> None:
        self._unsent = [*self._opening, *(event for hand in self._hands for event in hand)]


def request(turn: Turn, events: list[object]) -> bytes:
    event = event_of(turn)
    fields = {
        "type": "discard" if event.draw else "act",
        "turn": event.turn,
        "seed": turn.rng.getrandbits(31),  # It fits every language's integers.
        **{name: getattr(turn, name) for name in TURN_FIELDS},
        "starting_hand": turn.starting_hand if turn.game == "holdem" else None,
        "events": events,
    }
    return _ENCODER.encode(fields) + b"\n"


def object_in(line: bytes) -> dict[str, Any] | None:
    try:
        value = msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"))
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None
    return value if isinstance(value, dict) else None


def decision_in(reply: dict[str, Any] | None, turn: Turn) -> Decision:
    """Raises IllegalError, with what to send instead."""
    event = event_of(turn)
    example = '{"cards": ["7h", "2c"]}' if event.draw else '{"move": "raise", "to": 300}'
    if reply is None:
        hint = f"An answer is one line of JSON, such as {example}. Log to standard error."
        raise IllegalError("no_json", hint)
    if event.draw:
        if not isinstance(names := reply.get("cards"), list):
            hint = f'When "type" is "discard", answer as in {example}. An empty list stands pat.'
            raise IllegalError("no_cards", hint)
        try:
            return checked_draw([parse_card(str(name)) for name in names], turn.cards)
        except InputError as error:
            raise IllegalError("no_card", f"{error}.") from None
    move, to = reply.get("move"), reply.get("to")
    if move not in _MOVES:
        raise IllegalError("no_move", f'"move" is fold, check, call or raise, as in {example}.')
    if type(to) is float and to.is_integer():
        to = int(to)
    if move == "raise" and type(to) is not int:
        raise IllegalError("no_integer", f'A raise has "to", in whole chips, as in {example}.')
    return checked_action(Action(move, to or 0), event.legal)
