"""Plays a bot that was written for the Fullhouse engine. See docs/guide/writing-bots.md."""

import contextlib
import math
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.turn import Turn, view_of
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.view.seat import Seat

_BIG_BLIND = 100  # Fullhouse bots assume it, so every amount is scaled to it.
_MATCH_LOG = 200
_FAILED = {"action": "fold", "amount": None}  # What that engine logs for a bot that gave no reply.


class FullhouseBot(Bot):
    def __init__(self, decide: Callable[[dict[str, Any]], object]) -> None:
        self.function = decide
        self._hand_log: list[dict[str, Any]] = []
        self._match_log: deque[dict[str, Any]] = deque(maxlen=_MATCH_LOG)
        self._entrants: dict[int, tuple[int, str]] = {}  # By our seat: their seat, and the id.
        self._hand = self._big_blind = self._high_bet = self._full_raise = 0
        self._reply: dict[str, Any] | None = None  # This bot's, until the table has acted on it.

    def warm_up(self) -> None:
        with contextlib.suppress(BaseException):
            self.function({"type": "warmup"})

    def observe(self, event: ev.Event) -> None:
        match event:
            case ev.HandStarted():
                ordered = sorted(event.players, key=lambda entrant: entrant.seat)
                self._entrants = {each.seat: (n, each.name) for n, each in enumerate(ordered)}
                self._hand, self._hand_log = event.hand - 1, []
                self._big_blind = self._high_bet = self._full_raise = event.blinds.big
            case ev.Posted(kind="small_blind" | "big_blind"):
                self._log(event.seat, event.kind, event.amount)
            case ev.BoardDealt():
                self._high_bet, self._full_raise = 0, self._big_blind
            case ev.Acted():
                self._acted(event)

    def decide(self, turn: Turn) -> Action:
        self._reply = _FAILED
        reply = self.function(self._state(turn))
        if not isinstance(reply, Mapping) or "action" not in reply:
            return FOLD
        self._reply = {"action": reply["action"], "amount": reply.get("amount")}
        match str(reply["action"]).strip().lower():
            case "check" | "call":
                return CALL
            case "all_in":
                return turn.all_in()
            case "raise":
                return turn.raise_to(self._from_fullhouse(reply.get("amount"), turn))
        return FOLD

    def _acted(self, acted: ev.Acted) -> None:
        if acted.move in ("bet", "raise"):
            self._full_raise = max(self._full_raise, acted.total - self._high_bet)
            self._high_bet = acted.total
            line = self._log(acted.seat, "all_in" if acted.all_in else "raise", acted.total)
        else:
            owed = self._high_bet - (acted.total - acted.paid)
            line = self._log(acted.seat, acted.move, owed if acted.move == "call" else 0)
        # The match log holds bots' raw replies. A rival's reply is not on the wire, so the
        # simplest one that makes the move is logged: only a raise has an amount.
        simplest = line | {"amount": line["amount"] if line["action"] == "raise" else None}
        reply, self._reply = _FAILED if acted.timed_out else self._reply or simplest, None
        seat, name = self._entrants[acted.seat]
        self._match_log.append({"hand_num": self._hand, "seat": seat, "bot_id": name, **reply})

    def _log(self, seat: int, action: str, chips: int) -> dict[str, Any]:
        line = {
            "seat": self._entrants[seat][0],
            "action": action,
            "amount": self._to_fullhouse(chips),
        }
        self._hand_log.append(line)
        return line

    def _to_fullhouse(self, chips: int) -> int:
        """A positive amount never rounds to 0."""
        return max(1, round(chips * _BIG_BLIND / self._big_blind)) if chips else 0

    def _from_fullhouse(self, amount: Any, turn: Turn) -> float:
        try:
            scaled = float(amount)
        except (TypeError, ValueError):
            return 0
        except OverflowError:
            return math.inf
        # Scaling must keep a minimum raise the minimum, and an all-in all in.
        if math.isnan(scaled) or scaled <= self._to_fullhouse(self._high_bet + self._full_raise):
            return 0
        me = view_of(turn).me
        assert me
        scale = self._to_fullhouse
        all_in = min(scale(me.stack + me.bet), scale(me.stack) + scale(me.bet))
        return math.inf if scaled >= all_in else scaled * self._big_blind / _BIG_BLIND

    def _state(self, turn: Turn) -> dict[str, Any]:
        view, scaled = view_of(turn), self._to_fullhouse
        me = view.me
        assert me
        return {
            "type": "action_request",
            "hand_id": f"m_h{self._hand:04d}",
            "street": view.street,
            "seat_to_act": self._entrants[me.number][0],
            "pot": scaled(turn.pot),
            "community_cards": [str(card) for card in view.board],
            "your_cards": [str(card) for card in turn.cards],
            "current_bet": scaled(turn.high_bet),
            "min_raise_to": scaled(turn.high_bet + self._full_raise),
            "amount_owed": scaled(turn.high_bet - me.bet) if turn.to_call else 0,
            "can_check": turn.can_check,
            "your_stack": scaled(me.stack),
            "your_bet_this_street": scaled(me.bet),
            "players": [self._player(view.seats[number]) for number in self._entrants],
            "action_log": [dict(line) for line in self._hand_log],
            "match_action_log": [dict(line) for line in self._match_log],
        }

    def _player(self, seat: Seat) -> dict[str, Any]:
        number, name = self._entrants[seat.number]
        return {
            "seat": number,
            "bot_id": name,
            "stack": self._to_fullhouse(seat.stack),
            "state": "folded" if not seat.live else "all_in" if seat.all_in else "active",
            "is_folded": not seat.live,
            "is_all_in": seat.all_in,
            "bet_this_street": self._to_fullhouse(seat.bet),
            "hole_cards": None,
        }
