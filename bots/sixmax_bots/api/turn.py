"""What a bot is given to decide on. docs/guide/writing-bots.md describes each name."""

import random
from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from sixmax_shared.cards.card import DECK, Cards, class_name, face_up, hand_class
from sixmax_shared.cards.ranking import category_of, strength
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.events import Entry, HandStarted, TurnStarted
from sixmax_shared.rules.pots import Pot
from sixmax_shared.rules.showdown import RANKINGS
from sixmax_shared.rules.table_rules import MAX_SEATS, TableRules, Tiebreak
from sixmax_shared.stats.results import positions
from sixmax_shared.view.table_view import TableView

if TYPE_CHECKING:
    from sixmax_bots.api.notebook import Notebook


class Player(Struct, frozen=True):
    """A player in the hand. `bet` is on this street, and has left `stack`."""

    seat: int
    name: str
    position: str
    stack: int
    bet: int
    folded: bool
    all_in: bool
    drew: int | None = None


class Play(Struct, frozen=True):
    """A decision in this hand. `total` is the seat's bet on that street after it."""

    street: str
    seat: int
    move: Literal["fold", "check", "call", "bet", "raise"]
    paid: int
    total: int
    all_in: bool


class Turn:
    """One turn, as the bot's seat sees it. It never changes, so a bot may keep it.

    Most attributes are worked out from the hand's events on first use.
    """

    __slots__ = (
        *("_started", "_equities", "_hand", "_legal", "_length", "_rules", "_view"),
        *("_notebook", "cards", "pot", "rng"),
    )

    def __init__(
        self, hand: Sequence[Entry], cards: Cards, pot: int, rules: TableRules, rng: random.Random
    ) -> None:
        """`hand` runs from its start to this turn, and may grow afterwards."""
        self.cards, self.pot, self.rng = cards, pot, rng
        self._hand, self._length, self._rules = hand, len(hand), rules
        self._view: TableView | None = None
        self._started = perf_counter()
        event = hand[-1].event
        assert type(event) is TurnStarted
        self._legal = event.legal

    @property
    def to_call(self) -> int:
        return self._legal.to_call

    @property
    def can_check(self) -> bool:
        return not self._legal.to_call

    @property
    def can_raise(self) -> bool:
        return self._legal.raise_range is not None

    @property
    def high_bet(self) -> int:
        return self._legal.high_bet

    @property
    def min_raise_to(self) -> int | None:
        return self._legal.raise_range[0] if self._legal.raise_range else None

    @property
    def max_raise_to(self) -> int | None:
        return self._legal.raise_range[1] if self._legal.raise_range else None

    @property
    def game(self) -> str:
        return self._start.game

    @property
    def tiebreak(self) -> str:
        return self._start.tiebreak

    @property
    def hand_number(self) -> int:
        return self._start.hand

    @property
    def small_blind(self) -> int:
        return self._start.blinds.small

    @property
    def big_blind(self) -> int:
        return self._start.blinds.big

    @property
    def ante(self) -> int:
        return self._start.blinds.ante

    @property
    def prizes(self) -> tuple[float, ...]:
        return self._rules.prizes if self._rules.format == "tournament" else ()

    @property
    def street(self) -> str:
        return view_of(self).street

    @property
    def board(self) -> Cards:
        return view_of(self).board

    @property
    def discards(self) -> Cards:
        return face_up(view_of(self).seats[self._event.seat].discards)

    @property
    def pots(self) -> tuple[Pot, ...]:
        return view_of(self).pots

    @property
    def players(self) -> tuple[Player, ...]:
        names, seats = positions(self._start), view_of(self).seats.values()
        return tuple(
            Player(s.number, s.name, names[s.number], s.stack, s.bet, not s.live, s.all_in, s.drew)
            for s in seats
        )

    @property
    def me(self) -> Player:
        seat = self._event.seat
        return next(player for player in self.players if player.seat == seat)

    @property
    def rivals(self) -> tuple[Player, ...]:
        seat = self._event.seat
        return tuple(each for each in self.players if not each.folded and each.seat != seat)

    @property
    def actions(self) -> tuple[Play, ...]:
        return tuple(
            Play(street, each.seat, each.move, each.paid, each.total, each.all_in)
            for street, each in view_of(self).actions
        )

    @property
    def time_left(self) -> float:
        return max(0.0, self._event.clock_ms / 1000 - (perf_counter() - self._started))

    @property
    def starting_hand(self) -> str:
        """Such as "AKs", "T9o" or "QQ"."""
        if self.game != "holdem":
            raise ValueError("starting_hand is for hold'em: in draw, see best_hand and cards")
        return class_name(hand_class(self.cards))

    @property
    def best_hand(self) -> str:
        """Such as "two pair", with the board."""
        return category_of(strength(self.cards + self.board)).label

    @property
    def pot_odds(self) -> float:
        """What a rival has bet beyond this stack cannot be won, and so is left out."""
        if not (cost := self.to_call):
            return 0.0
        seats = view_of(self).seats
        mine = seats[self._event.seat].bet + cost
        uncallable = sum(max(0, seat.bet - mine) for seat in seats.values())
        return cost / (self.pot + cost - uncallable)

    def equity(self, rivals: int | None = None, trials: int = 1000) -> float:
        """The share of the pot at a showdown against random hands. Asking again is free."""
        count = len(view_of(self).live) - 1 if rivals is None else rivals
        most = 9 if self.game == "holdem" else MAX_SEATS - 1
        if not (1 <= count <= most and trials >= 1):
            raise ValueError(f"equity needs 1 to {most} rivals, and at least 1 trial")
        cache: dict[tuple[int, int], float] = getattr(self, "_equities", {})
        self._equities = cache  # Not made in __init__, since most turns never ask.
        if (count, trials) not in cache:
            cache[count, trials] = self._sample_equity(count, trials, self.rng.getrandbits(64))
        return cache[count, trials]

    def raise_to(self, chips: float) -> Action:
        """The nearest legal raise, or a call where there is none."""
        if self._legal.raise_range is None:
            return self._legal.all_in
        least, most = self._legal.raise_range
        return Action("raise", most if chips >= most else least if chips <= least else round(chips))

    def all_in(self) -> Action:
        """The largest raise, or a call where there is none."""
        return self._legal.all_in

    def note(self, /, *values: object, sep: str = " ", **named: object) -> None:
        """Keeps a line with this decision, for the replayer. A keyword is shown as name=value."""
        if (notebook := getattr(self, "_notebook", None)) is not None:
            pairs = (f"{name}={value}" for name, value in named.items())
            notebook.add("note", sep.join([*map(str, values), *pairs]) + "\n")

    def __repr__(self) -> str:
        cards, board = (" ".join(map(str, each)) for each in (self.cards, self.board))
        facts = f"{self.me.position} with {cards}{board and f', board {board}'}"
        task = "to discard" if self._event.draw else f"{self.to_call} to call"
        return f"<Turn: {facts}, pot {self.pot}, {task}>"

    def _sample_equity(self, rivals: int, trials: int, seed: int) -> float:
        if self.game == "draw":
            tiebreak, rng = self._start.tiebreak, random.Random(seed)
            return _pat_equity(self.cards, self.discards, rivals, trials, tiebreak, rng)
        import numpy as np  # A bot that never asks starts without it.

        from sixmax_shared.odds.equity import equity

        return equity(self.cards, self.board, [None] * rivals, np.random.default_rng(seed), trials)

    @property
    def _start(self) -> HandStarted:
        start = self._hand[0].event
        assert isinstance(start, HandStarted)
        return start

    @property
    def _event(self) -> TurnStarted:
        event = self._hand[self._length - 1].event
        assert isinstance(event, TurnStarted)
        return event


def keep_notes(turn: Turn, notebook: "Notebook") -> None:
    """Without this, the turn's notes are dropped."""
    notebook.begin(turn.hand_number, turn._hand[-1].n)
    turn._notebook = notebook  # type: ignore[attr-defined]


def event_of(turn: Turn) -> TurnStarted:
    return turn._event


def view_of(turn: Turn) -> TableView:
    """This hand alone, from the bot's seat. Its `seats` run from the button's left."""
    if turn._view is None:
        view = turn._view = TableView()
        view.rules = turn._rules
        for entry in turn._hand[: turn._length]:
            view.apply(entry)
        me = view.seats[turn._event.seat]
        view.player, me.cards = me.player, face_up(turn.cards)
    return turn._view


def _pat_equity(
    cards: Cards, dead: Cards, rivals: int, trials: int, tiebreak: Tiebreak, rng: random.Random
) -> float:
    """A draw hand's share of the pot against random five-card hands, with nobody drawing."""
    rank, size = RANKINGS[tiebreak], len(cards)
    mine, unseen = rank(cards), [card for card in DECK if card not in cards + dead]
    won = 0.0
    for _ in range(trials):
        dealt = tuple(rng.sample(unseen, rivals * size))
        theirs = [rank(dealt[at : at + size]) for at in range(0, len(dealt), size)]
        if mine >= max(theirs):
            won += 1 / (1 + theirs.count(mine))
    return won / trials
