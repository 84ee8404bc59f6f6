"""Applies events, one by one, to give the table as it is now. Every program uses this."""

import copy
import dataclasses
from collections.abc import Callable, Collection, Iterable
from typing import Any, get_args

from msgspec import structs

from sixmax_shared.cards.card import Card, Cards, face_up
from sixmax_shared.cards.ranking import strength
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.draw import kept
from sixmax_shared.rules.events import Entry
from sixmax_shared.rules.games import GAMES, HOLDEM, Game
from sixmax_shared.rules.positions import between
from sixmax_shared.rules.pots import Pot
from sixmax_shared.rules.table_rules import Speed, TableRules
from sixmax_shared.view.field import Field
from sixmax_shared.view.seat import Account, Seat

__all__ = ["Seat", "TableView"]


@dataclasses.dataclass(eq=False, slots=True)
class TableView:
    """What `player` knows; with no player, an onlooker. It is read-only but for `apply`.

    In a tournament of many tables, the seats and the hand are those of the one that is shown.
    """

    player: int | None = None
    n: int = 0
    at: int = 0
    game_id: str = ""
    rules: TableRules = dataclasses.field(default_factory=TableRules)
    speed: Speed = "normal"
    seeded: bool = False
    sealed: bool = False
    hosted: bool = False  # Others may connect, as they may not to the arena or a game alone.
    paced: bool = False
    open_people: int = 0
    open_bots: int = 0
    host: int | None = None  # A player.
    watchers: dict[int, str] = dataclasses.field(default_factory=dict)  # Names, by player.
    accounts: dict[int, Account] = dataclasses.field(default_factory=dict)  # By player.
    players: int = 0  # The highest player id so far.
    last_hand_called: bool = False
    reveals: bool = False  # The bots' cards, after each hand.
    hinted: bool = False  # In this hand.
    restaged: ev.Restaged | None = None
    paused: bool = False
    finished: bool = False
    seats: dict[int, Seat] = dataclasses.field(default_factory=dict)
    button: int | None = None  # None until the game starts.
    draw: dict[int, Card] = dataclasses.field(
        default_factory=dict
    )  # For the button, until the first hand.
    hand: ev.HandStarted | None = None
    in_hand: bool = False
    street: str = "preflop"  # A round of betting, or "draw" while players discard.
    reshuffled: bool = False  # In this hand.
    board: Cards = ()
    other_boards: tuple[Cards, ...] = ()  # Only a hand from a poker site has any.
    pots: tuple[Pot, ...] = ()  # Collected and not yet awarded.
    total_pot: int = 0  # The pots and the bets in front of the players.
    actions: list[tuple[str, ev.Acted]] = dataclasses.field(
        default_factory=list
    )  # This hand's, with streets.
    awards: list[ev.PotAwarded] = dataclasses.field(default_factory=list)
    turn: ev.TurnStarted | None = None
    turn_at: int = 0
    turns: int = 0
    field: Field | None = None  # Only a tournament of many tables has one.
    table: int = 0  # The one of many that is shown, or 0.
    shown_until: int = 0  # The events up to this number came before that table was shown.

    def restore(self, saved: "TableView") -> None:
        """Becomes a copy of `saved`, as if it had applied the same events."""
        copied = copy.deepcopy(saved)
        for each in dataclasses.fields(self):
            setattr(self, each.name, getattr(copied, each.name))

    @property
    def game(self) -> Game:
        return GAMES.get(self.hand.game if self.hand else self.rules.game, HOLDEM)

    @property
    def running(self) -> bool:
        """Whether the playing time is passing."""
        return self.started and not self.paused and not self.finished

    @property
    def started(self) -> bool:
        """A table that a director runs has no `field`, and is used only after the start."""
        if self.field:
            return self.field.started
        return self.button is not None or self.rules.entrants > 0

    @property
    def skips_pauses(self) -> bool:
        """Whether the game is played without pauses, because no person is following it."""
        if field := self.field:
            people = [seat for seat in field.players.values() if seat.bot is None]
            present = self.watchers or any(seat.connected for seat in people)
            followed = present or (self.paced and not people)
            return all(seat.out for seat in people) and (field.skipped or not followed)
        if self.people_in or self.rules.format == "cash":
            return False
        people_are_out = any(seat.bot is None for seat in self.seats.values())
        return people_are_out or not (self.watchers or self.paced)

    @property
    def me(self) -> Seat | None:
        return self.seat_of(self.player)

    def seat_of(self, player: int | None) -> Seat | None:
        for seat in self.seats.values():
            if seat.player == player:
                return seat
        return None

    @property
    def entrants(self) -> Collection[Seat]:
        """Everyone in the game, at whichever table, with those who are out."""
        return self.field.players.values() if self.field else self.seats.values()

    def entrant(self, player: int | None) -> Seat | None:
        return self.field.players.get(player or 0) if self.field else self.seat_of(player)

    @property
    def vacancies(self) -> int:
        """How many more may join. After the start, only a cash game or late registration can."""
        if self.field:
            closed = not self.field.registration_open
        else:
            closed = self.started and (self.rules.format != "cash" or self.last_hand_called)
        return 0 if closed else self.rules.capacity - len(self.entrants)

    def may_reenter(self, player: int | None) -> bool:
        seat = self.entrant(player)
        return seat is not None and seat.out and self.has_reentry(seat)

    def has_reentry(self, seat: Seat) -> bool:
        """Whether this entrant could re-enter if they were out."""
        if not ((field := self.field) and field.registration_open) or field.skipped or seat.leaving:
            return False
        return seat.rebuys < self.rules.reentries

    @property
    def people_to_reenter(self) -> list[Seat]:
        """Those who may, and are connected."""
        people = (seat for seat in self.entrants if seat.bot is None and seat.connected)
        return [seat for seat in people if self.may_reenter(seat.player)]

    def may_skip_to_result(self, player: int | None) -> bool:
        """It gives up that player's own re-entry, but never another's."""
        field, others = self.field, any(s.player != player for s in self.people_to_reenter)
        if not (field and field.started and self.has_controls(player)):
            return False
        return not (others or field.people_in or field.skipped or self.finished)

    def name_of(self, player: int | None) -> str | None:
        seat = self.entrant(player)
        return seat.name if seat else self.watchers.get(player or 0)

    def has_controls(self, player: int | None) -> bool:
        """Whether that player has the controls: the host, or the one person at a table of bots."""
        if self.hosted:
            return player is not None and player == self.host
        people = [seat.player for seat in self.entrants if seat.bot is None]
        return people == [player] and (self.started or not self.vacancies)

    def may_practise(self, player: int | None) -> bool:
        """Hints and revealed cards are only for someone who plays the server's bots alone."""
        return not self.hosted and self.has_controls(player)

    @property
    def is_practice(self) -> bool:
        """Whether the hand in play, or between hands the last one, is out of the statistics."""
        revealed = any(seat.revealed for seat in self.seats.values())
        return self.hinted or revealed or self.restaged is not None

    def dealt_in(self, seat: Seat) -> bool:
        """Whether the seat is in the hand being played or, between hands, was in the last one."""
        return self.hand is not None and self.hand.deals_in(seat.player)

    def room_to_add(self, seat: Seat) -> tuple[int, int] | None:
        """The least and the most chips that a cash player may add now."""
        least, most = self.rules.buy_in_range
        held = self.chips_of(seat) + seat.ordered
        if self.rules.format != "cash" or seat.leaving or self.finished or held >= most:
            return None
        return 1 if held else least, most - held

    @property
    def my_turn(self) -> ev.TurnStarted | None:
        mine = self.turn is not None and self.seats[self.turn.seat].player == self.player
        return self.turn if mine else None

    @property
    def live(self) -> list[Seat]:
        """Those still in the hand, from the button's left."""
        entrants = self.hand.players if self.hand else ()
        return [seat for each in entrants if (seat := self.seats.get(each.seat)) and seat.live]

    @property
    def people_in(self) -> list[Seat]:
        """The people, as against bots, who are still in the game at this table."""
        return [seat for seat in self.seats.values() if seat.bot is None and not seat.out]

    @property
    def standings(self) -> list[Seat]:
        """Best first. Chips that are in the pot still count for the player who put them in."""
        return sorted(self.entrants, key=lambda seat: (seat.place or 0, -self.chips_of(seat)))

    def chips_of(self, seat: Seat) -> int:
        """The seat's chips, counting those that it has in the pot."""
        return seat.starting_stack if self.in_hand else seat.stack

    @property
    def boards(self) -> tuple[Cards, ...]:
        return self.board, *self.other_boards

    def strength_of(self, seat: Seat, board: int = 0) -> int | None:
        """The seat's best hand so far, if its cards can be seen."""
        if not seat.cards or None in seat.cards:
            return None
        return strength((self.boards[board] if board else self.board) + face_up(seat.cards))

    def may_show(self, seat: Seat) -> bool:
        """From the first award to the end of the hand, anyone who still has cards may show."""
        if self.reshuffled and seat.drew is None:
            return False  # The hand was folded, and shuffled into the deck.
        return self.in_hand and bool(self.awards) and bool(seat.cards) and not seat.shown

    def may_skip(self, seat: Seat) -> bool:
        return self.in_hand and not seat.skipping and (not seat.live or bool(self.awards))

    def apply(self, entry: ev.Entry) -> None:
        self.n = entry.n
        self.at = entry.at
        _APPLY[type(entry.event)](self, entry.event)

    def apply_all(self, entries: Iterable[ev.Entry]) -> None:
        for entry in entries:
            self.n = entry.n
            self.at = entry.at
            _APPLY[type(entry.event)](self, entry.event)

    def apply_new(self, events: Iterable[ev.Event], at: int) -> list[ev.Entry]:
        """For the table: numbers the events as it applies them."""
        self.at = at
        entries, n = [], self.n
        for event in events:
            _APPLY[type(event)](self, event)
            entries.append(Entry(n := n + 1, at, event))
        self.n = n
        return entries

    def apply_action(self, acted: ev.Acted, turn: ev.TurnStarted) -> list[ev.Entry]:
        """`apply_new` at the same time, for its commonest events: an action and the next turn."""
        self._act(acted)
        self._start_turn(turn)
        self.n = n = self.n + 2
        return [Entry(n - 1, self.at, acted), Entry(n, self.at, turn)]

    def _apply_to_game(self, event: ev.Event) -> None:
        match event:
            case ev.TableOpened():
                self.rules, self.speed, self.seeded = event.rules, event.speed, event.seeded
                self.sealed, self.hosted, self.paced = event.sealed, event.hosted, event.paced
                self.open_people, self.open_bots = event.open_people, event.open_bots
                self.game_id = event.game_id
                self.field = Field() if event.rules.entrants else None
            case ev.ButtonDrawn():
                self.draw, self.button = dict(event.cards), event.button
            case ev.PlayerOut():
                seat = self.seats[event.seat]
                seat.place, seat.stack, seat.rebuy_by = event.place, 0, None
                seat.out_in_hand = self.hand.hand if self.hand else None
            case ev.GameEnded():
                self.finished = True
                if self.field:
                    self.field.left[0].place = 1
                if event.winner is not None and (not self.field or event.winner in self.seats):
                    self.seats[event.winner].place = 1
            case ev.PauseChanged():
                self.paused = event.paused
            case ev.SpeedChanged():
                self.speed = event.speed
            case ev.ClockChanged():
                self.rules = structs.replace(self.rules, clock=event.clock)
            case ev.AwayChanged():
                self.seats[event.seat].away, self.seats[event.seat].timeouts = event.away, 0
            case ev.Skipped():
                self.seats[event.seat].skipping = True
            case ev.RevealChanged():
                self.reveals = event.reveal
            case ev.Revealed():
                self._reveal(event)
            case ev.Hinted():
                self.hinted = True
            case ev.Restaged():
                self.restaged = event
            case ev.PotAdded():
                self.total_pot += event.amount
            case ev.OtherBoardDealt():
                boards = self.other_boards
                self.other_boards = (
                    *boards[: event.board - 1],
                    event.cards,
                    *boards[event.board :],
                )
            case ev.SideMoneyPaid():
                self.seats[event.seat].stack += event.amount - event.forfeited
                self.seats[event.seat].won += event.amount - event.forfeited
            case _ if isinstance(event, ev.SeatingEvent):
                self._apply_seating(event)
            case _ if isinstance(event, ev.FieldEvent):
                self._apply_to_field(event)
            case ev.TableShown():
                self._show_table(event)

    def _apply_to_field(self, event: ev.FieldEvent) -> None:
        if self.field:
            self.field.apply(event)
        match event:
            case ev.Registered():
                account = self.accounts.setdefault(event.player, Account(event.name, event.bot))
                account.bought += event.stack
                self.watchers.pop(event.player, None)
                self.players = max(self.players, event.player)
            case ev.Unregistered():
                del self.accounts[event.player]
            case ev.PrizesChanged():
                self.rules = structs.replace(self.rules, prizes=event.prizes)

    def _show_table(self, shown: ev.TableShown) -> None:
        self.table, self.shown_until = shown.table, shown.latest
        self.seats, self.hand, self.button, self.in_hand = {}, None, None, False
        self._clear_felt()

    def _apply_seating(self, event: ev.SeatingEvent) -> None:
        match event:
            case ev.PlayerSeated():
                self._sit(event)
            case ev.PlayerLeft():
                del self.seats[event.seat]
                self.draw.pop(event.seat, None)
                if not self.rules.entrants:
                    self._cash_out(event)
            case ev.WatcherJoined():
                self.watchers[event.player] = event.name
                self.players = max(self.players, event.player)
            case ev.Admitted():  # A rematch knows guests who are not here, and keeps their ids.
                self.players = max(self.players, event.player)
            case ev.WatcherLeft():
                del self.watchers[event.player]
            case ev.Kicked():
                self.watchers.pop(event.player, None)
                for seat in filter(None, (self.seat_of(event.player), self.entrant(event.player))):
                    seat.leaving = seat.away = True
            case ev.Leaving():
                self.seats[event.seat].leaving = self.seats[event.seat].away = True
            case ev.HostChanged():
                self.host = event.player
            case ev.PresenceChanged():
                self.seats[event.seat].connected = event.connected
            case ev.ChipsOrdered():
                self.seats[event.seat].ordered += event.amount
            case ev.ChipsAdded():
                self._add_chips(self.seats[event.seat], event.amount)
            case ev.RebuyOffered():
                self.seats[event.seat].rebuy_by = self.at + event.clock_ms
            case ev.RebuyDeclined():
                self.seats[event.seat].rebuy_by = 0
            case ev.LastHandCalled():
                self.last_hand_called = True

    def _sit(self, who: ev.PlayerSeated) -> None:
        self.seats[who.seat] = seat = self._new_seat(who)
        if self.in_hand:
            seat.starting_stack = who.stack
        if self.rules.entrants:  # The field keeps the accounts.
            seat.away, seat.connected = who.away, who.connected
            seat.bank_ms = seat.bank_ms if who.bank_ms is None else who.bank_ms
            return
        seat.missed_blind = who.player in self.accounts  # Changing seats must not dodge the blind.
        self.accounts.setdefault(who.player, Account(who.name, who.bot)).bought += who.stack
        self.watchers.pop(who.player, None)
        self.players = max(self.players, who.player)

    def _cash_out(self, left: ev.PlayerLeft) -> None:
        self.accounts[left.player].cashed += left.chips
        if not self.started:
            del self.accounts[left.player]

    def _add_chips(self, seat: Seat, amount: int) -> None:
        seat.stack += amount
        if self.in_hand:
            seat.starting_stack += amount
        seat.rebuys += self.rules.format == "tournament"
        seat.ordered, seat.rebuy_by, seat.all_in = 0, None, False
        self.accounts[seat.player].bought += amount

    def _new_seat(self, who: ev.PlayerSeated | ev.Entrant) -> Seat:
        bank_ms = self.rules.time_bank_ms if who.bot is None else 0
        return Seat(who.seat, who.player, who.name, who.stack, who.bot, bank_ms)

    def _reveal(self, revealed: ev.Revealed) -> None:
        """Cancels any skip, since the player asked to see these cards."""
        self.seats[revealed.seat].cards, self.seats[revealed.seat].revealed = revealed.cards, True
        for seat in self.seats.values():
            seat.skipping = False

    def _start_hand(self, start: ev.HandStarted) -> None:
        left_out = self.seats.copy()
        for entrant in start.players:
            seat = left_out.pop(entrant.seat, None)
            if seat is None or seat.player != entrant.player:
                seat = self.seats[entrant.seat] = self._new_seat(entrant)
            seat.start_hand(entrant.stack, True)
            seat.missed_blind = False
        for seat in left_out.values():
            seat.start_hand(seat.stack, False)
            if self.hand and self.rules.format == "cash":
                passed = between(self.hand.big_blind_seat, seat.number, start.big_blind_seat)
                seat.missed_blind |= passed
        self.hand, self.button, self.in_hand = start, start.button, True
        self._clear_felt()

    def _clear_felt(self) -> None:
        self.street, self.board, self.pots, self.turn = self.game.first_street, (), (), None
        self.reshuffled = self.hinted = False
        self.other_boards = ()
        self.draw, self.actions, self.awards, self.total_pot = {}, [], [], 0

    def _start_street(self, street: str) -> None:
        self.street = street
        for seat in self.seats.values():
            seat.last_move = ""

    def _pay(self, number: int, amount: int, all_in: bool) -> None:
        seat = self.seats[number]
        seat.stack -= amount
        seat.bet += amount
        self.total_pot += amount
        seat.all_in = all_in

    def _start_turn(self, turn: ev.TurnStarted) -> None:
        self.turn = turn
        self.turn_at = self.at
        self.turns = turn.turn

    def _act(self, acted: ev.Acted) -> None:
        seat = self.seats[acted.seat]
        if seat.bank_ms or seat.timeouts or acted.timed_out:
            self._charge_time(seat, acted.timed_out)
        if paid := acted.paid:  # `_pay`, inlined for speed.
            seat.stack -= paid
            seat.bet += paid
            seat.all_in = acted.all_in
            self.total_pot += paid
        seat.last_move = move = acted.move
        seat.live = move != "fold"
        self.actions.append((self.street, acted))
        self.turn = None

    def _post(self, posted: ev.Posted) -> None:
        self._pay(posted.seat, posted.amount, posted.all_in)

    def _return_bet(self, returned: ev.BetReturned) -> None:
        self._pay(returned.seat, -returned.amount, all_in=False)

    def _collect(self, collected: ev.BetsCollected) -> None:
        self.pots = collected.pots
        for seat in self.seats.values():
            seat.bet = 0

    def _deal_hole(self, dealt: ev.HoleDealt) -> None:
        self.seats[dealt.seat].cards = dealt.cards

    def _deal_board(self, dealt: ev.BoardDealt) -> None:
        self.board += dealt.cards
        self._start_street(dealt.street)

    def _show(self, shown: ev.Shown) -> None:
        seat = self.seats[shown.seat]
        seat.cards, seat.shown = shown.cards, True

    def _muck(self, mucked: ev.Mucked) -> None:
        self.seats[mucked.seat].live = False

    def _end_hand(self, _: ev.HandEnded) -> None:
        self.in_hand = False

    def _start_draw(self, _: ev.DrawStarted) -> None:
        self._start_street("draw")

    def _reshuffle(self, _: ev.Reshuffled) -> None:
        self.reshuffled = True

    def _deal_draw(self, drew: ev.Drew) -> None:
        self.seats[drew.seat].cards += drew.cards
        self._end_draw_if_over()

    def _ignore(self, _: ev.Event) -> None:
        pass

    def _discard(self, discarded: ev.Discarded) -> None:
        seat, cards = self.seats[discarded.seat], discarded.cards
        self._charge_time(seat, discarded.timed_out)
        self.turn = None
        seat.cards, seat.discards, seat.drew = kept(seat.cards, cards), cards, len(cards)
        self._end_draw_if_over()

    def _end_draw_if_over(self) -> None:
        game = self.game
        if all(seat.drew is not None and len(seat.cards) == game.hole_cards for seat in self.live):
            self._start_street(game.streets[0].name)

    def _charge_time(self, seat: Seat, timed_out: bool) -> None:
        if seat.bank_ms and self.turn:
            overtime = max(0, self.at - self.turn_at - self.turn.clock_ms)
            seat.bank_ms = max(0, seat.bank_ms - overtime)
        seat.timeouts = seat.timeouts + 1 if timed_out else 0

    def _award(self, award: ev.PotAwarded) -> None:
        self.awards.append(award)
        awarded, self.pots = self.pots[award.pot :], self.pots[: award.pot]
        chips = sum([pot.amount for pot in awarded])
        if self.other_boards and (left := chips - award.amount - award.rake) > 0:
            self.pots += (Pot(left, awarded[0].seats),)  # For the boards to come.
            chips -= left
        self.total_pot -= chips
        for share in award.shares:
            self.seats[share.seat].stack += share.amount
            self.seats[share.seat].won += share.amount


# A hand's events are a hot path, where a look-up is quicker than `match`.
_APPLY: dict[type, Callable[[TableView, Any], None]] = {
    **dict.fromkeys(get_args(ev.Event), TableView._apply_to_game),
    **dict.fromkeys((ev.Hidden, ev.DeckShuffled), TableView._ignore),
    ev.HandStarted: TableView._start_hand,
    ev.Posted: TableView._post,
    ev.HoleDealt: TableView._deal_hole,
    ev.TurnStarted: TableView._start_turn,
    ev.Acted: TableView._act,
    ev.BetReturned: TableView._return_bet,
    ev.BetsCollected: TableView._collect,
    ev.BoardDealt: TableView._deal_board,
    ev.DrawStarted: TableView._start_draw,
    ev.Discarded: TableView._discard,
    ev.Reshuffled: TableView._reshuffle,
    ev.Drew: TableView._deal_draw,
    ev.Shown: TableView._show,
    ev.Mucked: TableView._muck,
    ev.PotAwarded: TableView._award,
    ev.HandEnded: TableView._end_hand,
}
