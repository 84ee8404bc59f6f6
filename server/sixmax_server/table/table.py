"""The table: takes inputs and the time, and gives numbered events."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Self

from msgspec.structs import replace

from sixmax_server.table.dealer import Dealer
from sixmax_server.table.formats import between_hands
from sixmax_server.table.inputs import Ask, CarryOn, Halt, Input, Sit, Start
from sixmax_server.table.pace import AWAY_MS, pause_before
from sixmax_server.table.requests import grant, seat_player
from sixmax_shared import events as ev
from sixmax_shared.cards import Cards
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol.messages import Act
from sixmax_shared.rules.actions import Action
from sixmax_shared.view import Seat, TableView

Decks = Callable[[int], Cards]
"""Gives the deck for a hand's number. Hand 0 is the draw for the button."""

_ASIDES = (ev.PauseChanged, ev.SpeedChanged, ev.AwayChanged, ev.Skipped)


class Table:
    """`now` is any steady count of milliseconds.

    The dealer runs ahead to the next decision, and the table lets its events out at the pace of
    the game. All else that the table knows is in `view`, so it can be rebuilt from its events.
    """

    def __init__(self, decks: Decks) -> None:
        self.view = TableView()
        self.next_deadline: int | None = None
        """When to send a Tick, if nothing else comes first."""
        self._decks = decks
        self._dealer: Dealer | None = None
        self._queue: deque[ev.Event] = deque()
        self._last = ev.Entry(0, 0, ev.Hidden())  # What the next pause is counted from.
        self._origin = 0  # The `now` at which the playing time was, or would have been, 0.

    @classmethod
    def open(cls, opening: ev.TableOpened, decks: Decks) -> tuple[Self, list[ev.Entry]]:
        entries = [ev.Entry(1, 0, opening)]
        return cls.restore(entries, decks, now=0), entries

    @classmethod
    def restore(cls, entries: Sequence[ev.Entry], decks: Decks, now: int) -> Self:
        """Carry on from the last entry as though it had just happened."""
        table = cls(decks)
        # Only the last hand goes through the rules again, so a rules fix cannot alter history.
        last_start = max((e.n for e in entries if isinstance(e.event, ev.HandStarted)), default=0)
        for entry in entries:
            if entry.n < last_start:
                table.view.apply(entry)
                continue
            if isinstance(acted := entry.event, ev.Acted) and table._dealer:
                table._queue += table._dealer.act(acted.seat, acted.action)
            table._record(entry)
        table._origin = now - table.view.at
        table.next_deadline = now if table.view.running else None
        return table

    def playing_time(self, now: int) -> int:
        """Stands still before the start, while paused, and after the end."""
        return now - self._origin if self.view.running else self.view.at

    def handle(self, given: Input, now: int) -> list[ev.Entry]:
        """Returns what happened. Raises RefusedError, having changed nothing, to say no."""
        at = self.playing_time(now)
        event: ev.Event | None = None
        match given:
            case Ask(player, request):
                seat = self._seat_of(player)
                if isinstance(request, Act):
                    self._act(seat, request, at)
                else:
                    event = grant(self.view, seat, request)
            case Sit():
                event = seat_player(self.view, given)
            case Start():
                event = self._draw_for_button()
            case Halt() if not (self.view.paused or self.view.finished):
                event = ev.PauseChanged(True)
            case CarryOn(stay_paused=False) if self.view.paused:
                event = ev.PauseChanged(False)
        self._origin = now - at
        entries = [self._emit(event, at)] if event else []
        if isinstance(given, CarryOn) and self.view.turn and not self._queue:
            entries.append(self._emit(self._upcoming(at), at))
        return entries + self._play_on(at)

    def _seat_of(self, player: int) -> Seat:
        for seat in self.view.seats.values():
            if seat.player == player:
                return seat
        raise RefusedError(Code.NOT_JOINED, "You have no seat at this table.")

    def _draw_for_button(self) -> ev.ButtonDrawn:
        if self.view.button is not None or len(self.view.seats) < 2:
            raise RefusedError(Code.NOT_ALLOWED, "A game starts once, with two players or more.")
        cards = dict(zip(sorted(self.view.seats), self._decks(0), strict=False))
        return ev.ButtonDrawn(tuple(cards.items()), max(cards, key=cards.__getitem__))

    def _act(self, seat: Seat, act: Act, at: int) -> None:
        """An action that crosses with a pause is taken, and is seen once play goes on."""
        turn = self.view.turn
        if act.turn > self.view.turns or act.turn < 1:
            raise RefusedError(Code.OUT_OF_TURN, f"There has been no turn {act.turn}.")
        if turn is None or act.turn != turn.turn or self._queue or at >= self._time_up(turn):
            raise RefusedError(Code.STALE_TURN, "That turn is over.")
        if seat.number != turn.seat:
            raise RefusedError(Code.OUT_OF_TURN, "It is not your turn.")
        assert self._dealer
        self._queue += self._dealer.act(seat.number, Action(act.move, act.to))

    def _time_up(self, turn: ev.TurnStarted) -> int:
        away = self.view.seats[turn.seat].away
        return self.view.turn_at + (AWAY_MS if away else turn.clock_ms + turn.bank_ms)

    def _play_on(self, at: int) -> list[ev.Entry]:
        """Let out every event that is due, and set the next deadline."""
        entries = []
        self.next_deadline = None
        while self.view.running:
            if (turn := self.view.turn) and not self._queue:
                if (due := self._time_up(turn)) <= at:
                    self._act_by_default(turn)
                    continue
            else:
                event = self._upcoming(at)
                if (due := self._last.at + pause_before(event, self._last.event, self.view)) <= at:
                    entries.append(self._emit(event, at))
                    continue
            self.next_deadline = self._origin + due
            break
        return entries

    def _act_by_default(self, turn: ev.TurnStarted) -> None:
        assert self._dealer
        acted, *rest = self._dealer.act(turn.seat, turn.legal.default)
        self._queue += [replace(acted, timed_out=not self.view.seats[turn.seat].away), *rest]

    def _upcoming(self, at: int) -> ev.Event:
        view = self.view
        if self._queue:
            return self._queue[0]
        if view.hand is None or not view.in_hand:
            return between_hands(view, at)
        if self._dealer is None:
            return ev.DeckShuffled(self._decks(view.hand.hand))
        actor, legal = self._dealer.hand.actor, self._dealer.hand.legal
        assert actor
        assert legal
        bank_ms = view.seats[actor.seat].bank_ms
        return ev.TurnStarted(view.turns + 1, actor.seat, legal, view.rules.action_ms, bank_ms)

    def _emit(self, event: ev.Event, at: int) -> ev.Entry:
        entry = ev.Entry(self.view.n + 1, at, event)
        self._record(entry)
        return entry

    def _record(self, entry: ev.Entry) -> None:
        event = entry.event
        self.view.apply(entry)
        if isinstance(event, _ASIDES):
            return
        self._last = entry
        if isinstance(event, ev.HandStarted):
            self._dealer = None
        elif isinstance(event, ev.DeckShuffled):
            assert self.view.hand
            self._dealer = Dealer(self.view.hand, event.cards)
            self._queue += self._dealer.run()
        elif self._queue and not (isinstance(event, ev.Shown) and event.voluntary):
            self._queue.popleft()
