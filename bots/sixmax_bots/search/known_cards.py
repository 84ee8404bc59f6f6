"""What is known of a hand's cards, and a random deal that agrees with it."""

import random
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from sixmax_shared.cards.card import DECK, Card, Cards, Holding, face_up
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.draw import kept
from sixmax_shared.rules.games import GAMES

_PRIVATE = ev.HoleDealt, ev.Discarded, ev.Drew


class Deal(NamedTuple):
    holes: dict[int, Cards]
    """By seat, as first dealt."""
    discards: dict[int, Cards]
    deck: Cards
    """The board or the draws, in order, and then the rest. No card is burnt."""
    after_reshuffle: Cards
    """In draw, all 52: the order in which those that are reshuffled come."""


class KnownCards:
    """`events` have None for each card that is face down. `held` are final hands, by seat."""

    def __init__(
        self, start: ev.HandStarted, events: Iterable[ev.Event], held: Mapping[int, Cards]
    ) -> None:
        game = GAMES[start.game]
        self._draws = game.draws
        self._holes: dict[int, Holding] = {p.seat: (None,) * game.hole_cards for p in start.players}
        self._discards: dict[int, Holding] = {}
        self._drawn: dict[int, Holding] = {}
        self._board: Cards = ()
        self._recycled: set[int] = set()  # Seats whose folded hands or discards are reshuffled.
        self._late: list[int] = []  # Seats that draw after the reshuffle.
        self._follow(events, dict(held))
        early = (cards for seat, cards in self._drawn.items() if seat not in self._late)
        named = {card for cards in (*self._holes.values(), *early, self._board) for card in cards}
        late = {card for seat in self._late for card in face_up(self._drawn[seat])}
        # A card that is drawn after the reshuffle was in the muck or still in the deck.
        self._to_recycle = sorted(late - named)
        self.unseen = [card for card in DECK if card not in named and card not in late]

    def deal(self, rng: random.Random, holes: Mapping[int, Cards]) -> Deal:
        """Every deal that fits is as likely. `holes` are hands out of `unseen`, by seat."""
        taken = {card for cards in holes.values() for card in cards}
        free = shuffled([c for c in self.unseen if c not in taken] if taken else self.unseen, rng)
        if self._draws:
            return self._deal_draw(free, rng)
        cards = iter(free)
        dealt = {seat: holes.get(seat) or _filled(h, cards) for seat, h in self._holes.items()}
        return Deal(dealt, {}, (*self._board, *cards), ())

    def _deal_draw(self, free: list[Card], rng: random.Random) -> Deal:
        cards, recycled = iter(free), self._recycled
        keeps = {seat: kept(h, self._discards.get(seat, ())) for seat, h in self._holes.items()}
        folded = recycled - self._discards.keys()
        # First the cards that stay out of a reshuffle, and then those that go into it.
        keeps |= {seat: _filled(h, cards) for seat, h in keeps.items() if seat not in folded}
        discards = {s: _filled(h, cards) for s, h in self._discards.items() if s not in recycled}
        early = [_filled(h, cards) for seat, h in self._drawn.items() if seat not in self._late]
        cards = iter(shuffled([*cards, *self._to_recycle], rng))
        keeps |= {seat: _filled(keeps[seat], cards) for seat in sorted(folded)}
        discards |= {s: _filled(h, cards) for s, h in self._discards.items() if s in recycled}
        undealt = tuple(cards)
        holes = {
            seat: face_up(keeps[seat] + discards.get(seat, ()) if None in hole else hole)
            for seat, hole in self._holes.items()
        }
        stub = {
            *undealt,
            *(c for s in recycled for c in (holes[s] if s in folded else discards[s])),
        }
        late = [card for seat in self._late for card in self._drawn[seat]]
        order = shuffled(DECK, rng)
        first = _filled(tuple(late), (c for c in order if c in stub and c not in late))
        deck = (*(card for drawn in early for card in drawn), *undealt)
        return Deal(holes, discards, deck, (*first, *(c for c in order if c not in first)))

    def _follow(self, events: Iterable[ev.Event], held: dict[int, Cards]) -> None:
        folded: set[int] = set()
        for event in events:
            if type(event) is ev.HoleDealt:
                self._holes[event.seat] = event.cards
            elif type(event) is ev.BoardDealt:
                self._board += event.cards
            elif type(event) is ev.Discarded and event.cards:
                self._discards[event.seat] = event.cards
                self._drawn[event.seat] = (None,) * len(event.cards)
            elif type(event) is ev.Drew:
                self._drawn[event.seat] = event.cards
            elif type(event) is ev.Shown:
                held[event.seat] = event.cards
            elif type(event) is ev.DrawStarted:
                self._recycled = set(folded)
            elif type(event) is ev.Acted and event.move == "fold":
                folded.add(event.seat)
        undealt = len(DECK) - sum(map(len, self._holes.values()))
        for seat, discards in self._discards.items():
            if (undealt := undealt - len(discards)) < 0:
                self._late.append(seat)
            else:
                self._recycled.add(seat)
        for seat in self._holes:
            self._place(seat, held.get(seat, ()))

    def _place(self, seat: int, held: Cards) -> None:
        """A card that is named only when it is discarded or shown was dealt face down."""
        hole, discards, drawn = (
            self._holes[seat],
            self._discards.get(seat, ()),
            self._drawn.get(seat),
        )
        new = [card for card in face_up(discards) if card not in hole]
        room = hole.count(None) - len(new) - discards.count(None)
        shown = [card for card in held if card not in hole and card not in (drawn or ())]
        self._holes[seat] = _named(hole, shown[:room] + new)
        if drawn:
            self._drawn[seat] = _named(drawn, shown[room:])


def seen_by(seat: int, events: Iterable[ev.Event]) -> list[ev.Event]:
    """A hand's events, with the cards of the other seats face down."""
    return [
        type(each)(each.seat, each.player, (None,) * len(each.cards))
        if isinstance(each, _PRIVATE) and each.seat != seat
        else each
        for each in events
    ]


def shuffled(cards: Iterable[Card], rng: random.Random) -> list[Card]:
    """Sorting by random keys is several times quicker than `rng.shuffle`."""
    chance = rng.random
    return sorted(cards, key=lambda _: chance())


def _filled(holding: Holding, cards: Iterator[Card]) -> Cards:
    return tuple([next(cards) if card is None else card for card in holding])


def _named(holding: Holding, cards: list[Card]) -> Holding:
    rest = iter(cards)
    return tuple([next(rest, None) if card is None else card for card in holding])
