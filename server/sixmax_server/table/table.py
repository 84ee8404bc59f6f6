"""The table: takes inputs and the time, and gives numbered events."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from sixmax_server.table import seating
from sixmax_server.table.between_hands import Wait, between_hands
from sixmax_server.table.dealer import Dealer
from sixmax_server.table.inputs import Ask, Halt, Input, Note, Resume, Sit, Start, Watch
from sixmax_server.table.pace import AWAY_MS, pause_before
from sixmax_server.table.practice import next_reveal
from sixmax_server.table.requests import handle_request, seat_of
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol.messages import Answer
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import NO_BETTING, Action, Decision, Draw
from sixmax_shared.rules.events import Entry, TurnStarted
from sixmax_shared.rules.hand import Hand
from sixmax_shared.rules.table_rules import NO_CLOCK_MS
from sixmax_shared.view.table_view import Seat, TableView

Decks = Callable[[int], Cards]
"""Gives the deck for a hand's number. Hand 0 is the draw for the button.

A reshuffle puts its cards in the order that they have in the deck for minus the hand's number.
"""
Secrets = Callable[[], bytes]
"""Gives a new secret to seal a deck with. A table whose opening says `sealed` needs them."""


class Table:
    """`now` is in milliseconds, from any monotonic clock.

    The dealer works ahead to the next decision, and its events wait in a queue until their pauses
    are over. All other state is in `view`, so a table can be rebuilt from its events.
    """

    def __init__(self, decks: Decks, secrets: Secrets) -> None:
        self.view = TableView()
        self.next_deadline: int | None = None
        """When to send a Tick, if nothing else comes first."""
        self._decks, self._secrets = decks, secrets
        self._dealer: Dealer | None = None
        self._queue: deque[ev.Event] = deque()
        self._last = Entry(0, 0, ev.Hidden())  # The next pause is counted from this entry.
        self._origin = 0  # The `now` at which the playing time was, or would have been, 0.

    @classmethod
    def open(
        cls, opening: ev.TableOpened, decks: Decks, secrets: Secrets = bytes
    ) -> tuple[Self, list[Entry]]:
        entries = [Entry(1, 0, opening)]
        return cls.restore(entries, decks, 0, secrets), entries

    @classmethod
    def restore(
        cls,
        entries: Sequence[Entry],
        decks: Decks,
        now: int,
        secrets: Secrets = bytes,
        after: tuple[TableView, Entry] | None = None,
    ) -> Self:
        """Rebuilds the table as though the last entry had just happened.

        The entries start at event 1, or follow `after`: a view and the entry that ended its hand.
        """
        table = cls(decks, secrets)
        if after:
            table.view.restore(after[0])
            table._last = after[1]
        # Only the last hand goes through the rules again, so a rules fix cannot alter history.
        last_start = max((e.n for e in entries if isinstance(e.event, ev.HandStarted)), default=0)
        for entry in entries:
            if entry.n < last_start:
                table.view.apply(entry)
                continue
            if isinstance(acted := entry.event, ev.Acted) and table._dealer:
                table._queue += table._dealer.act(acted.seat, acted.action)
            elif isinstance(acted, ev.Discarded) and table._dealer:
                table._queue += table._dealer.act(acted.seat, Draw(face_up(acted.cards)))
            table._record(entry)
        table._origin = now - table.view.at
        table.next_deadline = now if table.view.running else None
        return table

    def playing_time(self, now: int) -> int:
        """Stands still before the start, while paused, and after the end."""
        return now - self._origin if self.view.running else self.view.at

    def handle(self, given: Input, now: int) -> list[Entry]:
        """Returns what happened. Raises RefusedError, having changed nothing, to say no."""
        at = self.playing_time(now)
        if type(given) is Ask and isinstance(given.request, Answer):
            self._act(seat_of(self.view, given.player), given.request, at)
            self._origin = now - at
            return self._emit_due(at)
        events = self._events_for(given)
        self._origin = now - at
        entries = [self._emit(event, at) for event in events]
        if self._restarts_turn(given, events) and not self._queue:
            entries.append(self._emit(self._next_turn(), at))
        return entries + self._emit_due(at)

    def play(self, action: Decision | None) -> list[Entry]:
        """The arena's fast path: plays the open turn with no pauses. None is a timeout.

        The caller times the turns itself, so `next_deadline` is not updated.
        """
        view, dealer = self.view, self._dealer
        assert dealer is not None
        if type(action) is Action:
            if (acted := dealer.hand.bet(action)) is not None:
                return view.apply_action(acted, self._turn_in(dealer.hand))
            events = dealer.run()
        else:
            assert view.turn
            if action is None:
                self._act_by_default(view.turn)
                return self._emit_due(view.at)
            events = dealer.act(view.turn.seat, action)
        entries = self._emit_at_once(events, view.at)
        return entries + self._emit_due(view.at) if view.turn is None else entries

    @property
    def _unpaced(self) -> bool:
        """Whether the dealer's events can be emitted as they are, with no pause or addition."""
        view = self.view
        return view.speed == "instant" and not (view.hosted or view.sealed or view.reveals)

    def _restarts_turn(self, given: Input, events: Sequence[ev.Event]) -> bool:
        """An open turn is given again after a stop, and to a person whose clock has changed."""
        if (turn := self.view.turn) is None:
            return False
        changed = any(isinstance(event, ev.ClockChanged) for event in events)
        return isinstance(given, Resume) or (changed and self.view.seats[turn.seat].bot is None)

    def _events_for(self, given: Input) -> list[ev.Event]:
        view = self.view
        match given:
            case Ask(player, request):
                return handle_request(view, player, request)
            case Sit():
                return seating.seat_player(view, given)
            case Watch():
                return [seating.admit_watcher(view, given)]
            case Note(event):
                return [event, *seating.sit_in_bot(view, event)]
            case Start():
                return [self._draw_for_button()]
            case Halt() if not (view.paused or view.finished):
                return [ev.PauseChanged(True)]
            case Resume(stay_paused=False) if view.paused:
                return [ev.PauseChanged(False)]
        return []

    def _draw_for_button(self) -> ev.ButtonDrawn:
        seating.check_start(self.view, len(self.view.seats))
        cards = dict(zip(sorted(self.view.seats), self._decks(0), strict=False))
        return ev.ButtonDrawn(tuple(cards.items()), max(cards, key=cards.__getitem__))

    def _act(self, seat: Seat, act: Answer, at: int) -> None:
        """An action sent just as the game was paused is accepted, and shown when it resumes."""
        turn = self.view.turn
        if act.turn > self.view.turns or act.turn < 1:
            raise RefusedError(Code.OUT_OF_TURN, f"There has been no turn {act.turn}.")
        if turn is None or act.turn != turn.turn or self._queue or self._is_late(turn, at):
            raise RefusedError(Code.STALE_TURN, "That turn is over.")
        if seat.number != turn.seat:
            raise RefusedError(Code.OUT_OF_TURN, "It is not your turn.")
        assert self._dealer
        self._queue += self._dealer.act(seat.number, act.decision)

    def _is_timed(self, seat: int) -> bool:
        return self.view.rules.clock or self.view.seats[seat].bot is not None

    def _time_up(self, turn: TurnStarted) -> int | None:
        """None if the table waits for as long as it takes."""
        view = self.view
        if view.seats[turn.seat].away:
            return view.turn_at + AWAY_MS
        return view.turn_at + turn.clock_ms + turn.bank_ms if self._is_timed(turn.seat) else None

    def _is_late(self, turn: TurnStarted, at: int) -> bool:
        return (due := self._time_up(turn)) is not None and at >= due

    def _emit_due(self, at: int) -> list[Entry]:
        """Emits every event that is due, and sets the next deadline."""
        entries: list[Entry] = []
        self.next_deadline = None
        while self.view.running:
            if self._queue and self._unpaced:
                entries += self._emit_at_once(self._queue, at)
                self._queue.clear()
            if (turn := self.view.turn) and not self._queue:
                if (due := self._time_up(turn)) is None:
                    break
                if due <= at:
                    self._act_by_default(turn)
                    continue
            elif isinstance(event := self._next_event(at), Wait):
                if event.until is None:
                    break
                due = event.until
            else:
                if (due := self._last.at + self._pause_before(event)) <= at:
                    entries.append(self._emit(event, at))
                    continue
            self.next_deadline = self._origin + due
            break
        return entries

    def _pause_before(self, event: ev.Event) -> int:
        return pause_before(event, self._last.event, self.view)

    def _emit_at_once(self, events: Iterable[ev.Event], at: int) -> list[Entry]:
        """Emits the dealer's events without pauses, and then the next turn if there is one."""
        entries = self.view.apply_new(events, at)
        if self.view.in_hand and not (self._dealer and self._dealer.to_reshuffle):
            entries += self.view.apply_new([self._next_turn()], at)
        self._last = entries[-1]
        return entries

    def _act_by_default(self, turn: TurnStarted) -> None:
        assert self._dealer
        acted, *rest = self._dealer.act(turn.seat, turn.default)
        away = self.view.seats[turn.seat].away
        self._queue += [replace(acted, timed_out=not away, away=away), *rest]

    def _next_event(self, at: int) -> ev.Event | Wait:
        view = self.view
        if view.hosted and (away := seating.sit_out_absentee(view)):
            return away
        if self._queue:
            ending = view.reveals and isinstance(self._queue[0], ev.HandEnded)
            return (next_reveal(view) if ending else None) or self._queue[0]
        if view.hand is None or not view.in_hand:
            return Wait() if view.rules.entrants else between_hands(view, at)
        if self._dealer is None:
            return ev.DeckShuffled(self._decks(view.hand.hand), self._secret())
        if cards := self._dealer.to_reshuffle:
            stub = tuple([card for card in self._decks(-view.hand.hand) if card in cards])
            return ev.StubShuffled(stub, self._secret())
        return self._next_turn()

    def _secret(self) -> bytes:
        return self._secrets() if self.view.sealed else b""

    def _next_turn(self) -> TurnStarted:
        assert self._dealer
        return self._turn_in(self._dealer.hand)

    def _turn_in(self, hand: Hand) -> TurnStarted:
        assert hand.actor is not None
        view = self.view
        seat = view.seats[hand.actor.seat]
        if seat.bot is not None or self._is_timed(seat.number):
            clock_ms, bank_ms = view.rules.action_ms, seat.bank_ms
        else:
            clock_ms, bank_ms = NO_CLOCK_MS, 0
        if hand.legal is None:
            return TurnStarted(view.turns + 1, seat.number, NO_BETTING, clock_ms, bank_ms, True)
        return TurnStarted(view.turns + 1, seat.number, hand.legal, clock_ms, bank_ms)

    def _emit(self, event: ev.Event, at: int) -> Entry:
        if self.view.sealed and self._dealer:
            event = self._dealer.with_salts(event)
        entry = Entry(self.view.n + 1, at, event)
        self._record(entry)
        return entry

    def _record(self, entry: Entry) -> None:
        event = entry.event
        self.view.apply(entry)
        if type(event) in ev.SIDE_EVENTS:
            return
        self._last = entry
        if isinstance(event, ev.HandStarted):
            self._dealer = None
        elif isinstance(event, ev.DeckShuffled):
            assert self.view.hand
            self._dealer = Dealer(self.view.hand, event.cards, event.secret)
            self._queue += self._dealer.run()
        elif isinstance(event, ev.StubShuffled):
            assert self._dealer
            self._queue += self._dealer.reshuffle(event.cards, event.secret)
        elif self._queue and not (isinstance(event, ev.Shown) and event.voluntary):
            self._queue.popleft()
