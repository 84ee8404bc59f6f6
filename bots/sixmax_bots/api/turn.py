"""What a bot is given to decide on. docs/guide/writing-bots.md describes each name."""

import random
from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from sixmax_bots.api.hand_facts import HandFacts, Play, Player, facts_at
from sixmax_shared.cards.card import DECK, Cards, class_name, face_up, hand_class
from sixmax_shared.cards.ranking import category_of, strength
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.events import Entry, HandStarted, TurnStarted
from sixmax_shared.rules.pots import Pot
from sixmax_shared.rules.showdown import RANKINGS
from sixmax_shared.rules.table_rules import MAX_SEATS, TableRules, Tiebreak
from sixmax_shared.view.table_view import TableView

if TYPE_CHECKING:
    from sixmax_bots.api.notebook import Notebook

__all__ = ["Play", "Player", "Turn", "event_of", "keep_notes", "view_of"]


class Turn:
    """One turn, as the bot's seat sees it. It never changes, so a bot may keep it.

    Most attributes are worked out from the hand's events on first use.
    """

    __slots__ = (
        *("_started", "_equities", "_event", "_facts", "_hand", "_length", "_rules"),
        *("_notebook", "_view", "cards", "pot", "rng"),
    )

    _view: TableView

    def __init__(
        self, hand: Sequence[Entry], cards: Cards, pot: int, rules: TableRules, rng: random.Random
    ) -> None:
        """`hand` runs from its start to this turn, and may grow afterwards."""
        self.cards = cards
        self.pot = pot
        self.rng = rng
        self._hand = hand
        self._length = len(hand)
        self._rules = rules
        self._facts: HandFacts | None = None
        self._started = perf_counter()
        self._event: TurnStarted = hand[-1].event  # type: ignore[assignment]

    @property
    def to_call(self) -> int:
        return self._event.legal.to_call

    @property
    def can_check(self) -> bool:
        return not self._event.legal.to_call

    @property
    def can_raise(self) -> bool:
        return self._event.legal.raise_range is not None

    @property
    def high_bet(self) -> int:
        return self._event.legal.high_bet

    @property
    def min_raise_to(self) -> int | None:
        return totals[0] if (totals := self._event.legal.raise_range) else None

    @property
    def max_raise_to(self) -> int | None:
        return totals[1] if (totals := self._event.legal.raise_range) else None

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
    def field_stacks(self) -> tuple[int, ...]:
        return self._start.field_stacks

    @property
    def players_left(self) -> int:
        return self._start.players_left

    @property
    def street(self) -> str:
        return (self._facts or self._find_facts()).street

    @property
    def board(self) -> Cards:
        return (self._facts or self._find_facts()).board

    @property
    def discards(self) -> Cards:
        return face_up(view_of(self).seats[self._event.seat].discards)

    @property
    def pots(self) -> tuple[Pot, ...]:
        return (self._facts or self._find_facts()).pots

    @property
    def players(self) -> tuple[Player, ...]:
        return (self._facts or self._find_facts()).players

    @property
    def me(self) -> Player:
        return (self._facts or self._find_facts()).me

    @property
    def rivals(self) -> tuple[Player, ...]:
        return (self._facts or self._find_facts()).rivals

    @property
    def actions(self) -> tuple[Play, ...]:
        return (self._facts or self._find_facts()).actions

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
        mine = self.me.bet + cost
        uncallable = sum([each.bet - mine for each in self.players if each.bet > mine])
        return cost / (self.pot + cost - uncallable)

    def equity(self, rivals: int | None = None, trials: int = 1000) -> float:
        """The share of the pot at a showdown against random hands. Asking again is free."""
        count = len(self.rivals) if rivals is None else rivals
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
        if self._event.legal.raise_range is None:
            return self._event.legal.all_in
        least, most = self._event.legal.raise_range
        return Action("raise", most if chips >= most else least if chips <= least else round(chips))

    def all_in(self) -> Action:
        """The largest raise, or a call where there is none."""
        return self._event.legal.all_in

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

    def _find_facts(self) -> HandFacts:
        self._facts = facts_at(self._hand, self._length, self._event.seat)
        return self._facts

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


def keep_notes(turn: Turn, notebook: "Notebook") -> None:
    """Without this, the turn's notes are dropped."""
    notebook.begin(turn.hand_number, turn._hand[-1].n)
    turn._notebook = notebook  # type: ignore[attr-defined]


def add_time(turn: Turn, seconds: float) -> None:
    """For the time spent at a debugger's prompt."""
    turn._started += seconds


def event_of(turn: Turn) -> TurnStarted:
    return turn._event


def view_of(turn: Turn) -> TableView:
    """This hand alone, from the bot's seat. Its `seats` run from the button's left."""
    if not hasattr(turn, "_view"):  # Not set in __init__, since most turns never ask.
        view = TableView()
        view.rules = turn._rules
        for entry in turn._hand[: turn._length]:
            view.apply(entry)
        me = view.seats[turn._event.seat]
        view.player, me.cards = me.player, face_up(turn.cards)
        turn._view = view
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
