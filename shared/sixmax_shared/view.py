"""The one reducer: folds events into what the table looks like now."""

from dataclasses import dataclass
from typing import Literal

from sixmax_shared import events as ev
from sixmax_shared.cards import Card, Cards, Holding, face_up
from sixmax_shared.ranking import strength
from sixmax_shared.rules.pots import Pot
from sixmax_shared.table_rules import Speed, TableRules

SeatState = Literal[
    "waiting", "checked", "called", "bet", "raised", "folded", "all in", "away", "out"
]
_AFTER: dict[str, SeatState] = {
    "check": "checked",
    "call": "called",
    "bet": "bet",
    "raise": "raised",
}


@dataclass(slots=True)
class Seat:
    number: int
    player: int
    name: str
    stack: int
    bot: str | None
    bank_ms: int = 0
    away: bool = False
    place: int | None = None
    # The rest belongs to the current hand.
    starting_stack: int = 0
    bet: int = 0
    won: int = 0
    cards: Holding = ()
    live: bool = False  # Dealt in, and has neither folded nor mucked.
    all_in: bool = False
    shown: bool = False
    skipping: bool = False
    last_move: str = ""  # On this street.

    @property
    def out(self) -> bool:
        return self.place is not None and self.place > 1

    @property
    def state(self) -> SeatState:
        if self.out:
            return "out"
        if self.all_in:
            return "all in"
        if self.away:
            return "away"
        if self.cards and not self.live:
            return "folded"
        return _AFTER.get(self.last_move, "waiting")

    def start_hand(self, stack: int, live: bool) -> None:
        self.stack = self.starting_stack = stack
        self.bet = self.won = 0
        self.cards = ()
        self.live = live
        self.all_in = self.shown = self.skipping = False
        self.last_move = ""


class TableView:
    """What `player` knows; with no player, an onlooker. It is read-only but for `apply`."""

    def __init__(self, player: int | None = None) -> None:
        self.player = player
        self.n = 0
        self.at = 0
        self.rules = TableRules()
        self.speed: Speed = "normal"
        self.seeded = False
        self.paused = False
        self.finished = False
        self.seats: dict[int, Seat] = {}
        self.button: int | None = None  # None until the game starts.
        self.draw: dict[int, Card] = {}  # The draw for the button, until the first hand.
        self.hand: ev.HandStarted | None = None
        self.in_hand = False
        self.street = "preflop"
        self.board: Cards = ()
        self.pots: tuple[Pot, ...] = ()  # Collected and not yet awarded.
        self.actions: list[tuple[str, ev.Acted]] = []  # This hand's, each with its street.
        self.awards: list[ev.PotAwarded] = []
        self.turn: ev.TurnStarted | None = None
        self.turn_at = 0
        self.turns = 0

    @property
    def running(self) -> bool:
        """Whether the playing time is passing."""
        return self.button is not None and not self.paused and not self.finished

    @property
    def me(self) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.player == self.player), None)

    @property
    def my_turn(self) -> ev.TurnStarted | None:
        mine = self.turn is not None and self.seats[self.turn.seat].player == self.player
        return self.turn if mine else None

    @property
    def live(self) -> list[Seat]:
        """Those still in the hand, from the button's left."""
        entrants = self.hand.players if self.hand else ()
        return [self.seats[each.seat] for each in entrants if self.seats[each.seat].live]

    @property
    def people_in(self) -> list[Seat]:
        """The people, as against bots, who are still in the game."""
        return [seat for seat in self.seats.values() if seat.bot is None and not seat.out]

    @property
    def total_pot(self) -> int:
        """The pots and the bets in front of the players."""
        return sum(pot.amount for pot in self.pots) + sum(s.bet for s in self.seats.values())

    @property
    def standings(self) -> list[Seat]:
        """Best first. Chips that are in the pot still count for the player who put them in."""
        return sorted(self.seats.values(), key=lambda seat: (seat.place or 0, -self.worth(seat)))

    def worth(self, seat: Seat) -> int:
        return seat.starting_stack if self.in_hand else seat.stack

    def strength_of(self, seat: Seat) -> int | None:
        """The seat's best hand so far, if its cards can be seen."""
        if not seat.cards or None in seat.cards:
            return None
        return strength(self.board + face_up(seat.cards))

    def may_show(self, seat: Seat) -> bool:
        """From the first award to the end of the hand, anyone dealt in may show."""
        return self.in_hand and bool(self.awards) and bool(seat.cards) and not seat.shown

    def may_skip(self, seat: Seat) -> bool:
        return self.in_hand and not seat.skipping and (not seat.live or bool(self.awards))

    def apply(self, entry: ev.Entry) -> None:
        self.n, self.at = entry.n, entry.at
        match event := entry.event:
            case ev.TurnStarted():
                self.turn, self.turn_at, self.turns = event, entry.at, event.turn
            case ev.Acted():
                self._act(event)
            case ev.HoleDealt():
                self.seats[event.seat].cards = event.cards
            case ev.Posted():
                self._pay(event.seat, event.amount, event.all_in)
            case ev.BetReturned():
                self._pay(event.seat, -event.amount, all_in=False)
            case ev.BetsCollected():
                self.pots = event.pots
                for seat in self.seats.values():
                    seat.bet = 0
            case ev.BoardDealt():
                self.street = event.street
                self.board += event.cards
                for seat in self.seats.values():
                    seat.last_move = ""
            case ev.Shown():
                self.seats[event.seat].cards = event.cards
                self.seats[event.seat].shown = True
            case ev.Mucked():
                self.seats[event.seat].live = False
            case ev.PotAwarded():
                self._award(event)
            case ev.HandStarted():
                self._start_hand(event)
            case ev.HandEnded():
                self.in_hand = False
            case _:
                self._apply_to_game(event)

    def _apply_to_game(self, event: ev.Event) -> None:
        match event:
            case ev.TableOpened():
                self.rules, self.speed, self.seeded = event.rules, event.speed, event.seeded
            case ev.PlayerSeated():
                self._seat(event)
            case ev.ButtonDrawn():
                self.draw, self.button = dict(event.cards), event.button
            case ev.PlayerOut():
                self.seats[event.seat].place = event.place
            case ev.GameEnded():
                self.finished = True
                if event.winner is not None:
                    self.seats[event.winner].place = 1
            case ev.PauseChanged():
                self.paused = event.paused
            case ev.SpeedChanged():
                self.speed = event.speed
            case ev.AwayChanged():
                self.seats[event.seat].away = event.away
            case ev.Skipped():
                self.seats[event.seat].skipping = True

    def _seat(self, who: ev.PlayerSeated | ev.Entrant) -> None:
        bank_ms = self.rules.time_bank_ms if who.bot is None else 0
        self.seats[who.seat] = Seat(who.seat, who.player, who.name, who.stack, who.bot, bank_ms)

    def _start_hand(self, start: ev.HandStarted) -> None:
        for seat in self.seats.values():
            seat.start_hand(seat.stack, live=False)
        for entrant in start.players:
            if entrant.seat not in self.seats or self.seats[entrant.seat].player != entrant.player:
                self._seat(entrant)
            self.seats[entrant.seat].start_hand(entrant.stack, live=True)
        self.hand, self.button, self.in_hand = start, start.button, True
        self.street, self.board, self.pots, self.turn = "preflop", (), (), None
        self.draw, self.actions, self.awards = {}, [], []

    def _pay(self, number: int, amount: int, all_in: bool) -> None:
        seat = self.seats[number]
        seat.stack -= amount
        seat.bet += amount
        seat.all_in = all_in

    def _act(self, acted: ev.Acted) -> None:
        seat = self.seats[acted.seat]
        if self.turn:
            overtime = max(0, self.at - self.turn_at - self.turn.clock_ms)
            seat.bank_ms = max(0, seat.bank_ms - overtime)
        self._pay(acted.seat, acted.paid, acted.all_in)
        seat.last_move = acted.move
        seat.live = acted.move != "fold"
        self.actions.append((self.street, acted))
        self.turn = None

    def _award(self, award: ev.PotAwarded) -> None:
        self.awards.append(award)
        self.pots = self.pots[: award.pot]
        for share in award.shares:
            self.seats[share.seat].stack += share.amount
            self.seats[share.seat].won += share.amount
