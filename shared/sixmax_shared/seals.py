"""The sealed deck: a salted hash for each position, and the check of each card against it."""

import hashlib
from collections.abc import Sequence

from sixmax_shared import events as ev
from sixmax_shared.cards import DECK, Card, Cards, Holding

SALT_BYTES, HASH_BYTES = 16, 32


def salt_at(secret: bytes, position: int) -> bytes:
    """One salt says nothing of the secret, and so nothing of another."""
    return hashlib.blake2b(bytes([position]), key=secret, digest_size=SALT_BYTES).digest()


def seal(salt: bytes, card: Card) -> bytes:
    return hashlib.sha256(salt + str(card).encode()).digest()


def seal_deck(deck: Cards, secret: bytes) -> bytes:
    return b"".join(seal(salt_at(secret, at), card) for at, card in enumerate(deck))


class SealCheck:
    """Follows what a client is sent.

    A card's position follows from the order of the deal, and is never the server's to name. The
    positions of a reshuffled stub follow those of the deck.
    """

    def __init__(self) -> None:
        self._expected = False
        self._start: ev.HandStarted | None = None
        self._hashes: bytes | None = None
        self._seen: dict[Card, int] = {}
        self._discards: dict[int, Holding] = {}  # By seat.
        self._holes: dict[int, range] = {}  # Positions, by seat.
        self._drawn: dict[int, range] = {}  # Positions, by seat.
        self._folded: set[int] = set()
        self._top, self._end = 0, len(DECK)
        self._alarmed = False

    def alarm(self, event: ev.Event) -> str | None:
        """Says what is wrong with this event, for the first such event of a hand."""
        fault = self._fault(event)
        if fault is None or self._alarmed:
            return None
        self._alarmed = True
        where = f"In hand {self._start.hand:,}" if self._start else "Before the first hand"
        return f"{where}, {fault}. The server is faulty or is cheating: do not trust this game."

    def _fault(self, event: ev.Event) -> str | None:
        if isinstance(event, ev.TableOpened):
            self._expected |= event.sealed
        if not self._expected:
            return None
        match event:
            case ev.HandStarted():
                self._start, self._hashes, self._alarmed = event, None, False
                self._seen, self._holes, self._top = {}, {}, 0
                self._discards, self._drawn, self._folded, self._end = {}, {}, set(), len(DECK)
            case ev.DeckSealed():
                if self._hashes is not None or self._holes:
                    return "the deck was sealed again"
                self._hashes = event.hashes
            case ev.HoleDealt():
                return self._deal(event)
            case ev.Shown() | ev.Revealed():
                return self._check(event.cards, event.salts, self._positions_of(event))
            case ev.Acted(move="fold"):
                self._folded.add(event.seat)
            case ev.Discarded():
                if event.seat in self._discards:
                    return "a player discarded twice"
                self._discards[event.seat] = event.cards
            case ev.Reshuffled():
                return self._reshuffle(event)
            case ev.Drew():
                return self._draw(event)
            case ev.BoardDealt():
                first = self._top + 1  # One is burnt.
                self._top = first + len(event.cards)
                return self._check(event.cards, event.salts, range(first, self._top))
            case ev.PotAwarded():
                if any(card not in self._seen for share in event.shares for card in share.best):
                    return "a pot was won with a card that was never dealt"
        return None

    def _deal(self, dealt: ev.HoleDealt) -> str | None:
        seats = [entrant.seat for entrant in self._start.players] if self._start else []
        if dealt.seat not in seats or dealt.seat in self._holes:
            return "cards were dealt out of turn"
        top = len(seats) * len(dealt.cards)
        if self._holes and top != self._top:
            return "the players were dealt different numbers of cards"
        self._top = top
        self._holes[dealt.seat] = range(seats.index(dealt.seat), top, len(seats))
        return self._check(dealt.cards, dealt.salts, self._holes[dealt.seat])

    def _draw(self, drew: ev.Drew) -> str | None:
        if drew.seat in self._drawn or len(drew.cards) != len(self._discards.get(drew.seat, ())):
            return "the cards drawn do not match the discards"
        self._drawn[drew.seat] = positions = range(self._top, self._top + len(drew.cards))
        self._top = positions.stop
        if self._top > self._end:
            return "more cards were drawn than the deck held"
        return self._check(drew.cards, drew.salts, positions)

    def _reshuffle(self, reshuffled: ev.Reshuffled) -> str | None:
        """Folded hands and the discards of those who have drawn may now be seen a second time."""
        owed = sum(len(cards) for seat, cards in self._discards.items() if seat not in self._drawn)
        if self._hashes is None or self._top + owed <= self._end:
            return "the deck was reshuffled before it ran short"
        folded = {at for seat in self._folded for at in self._holes.get(seat, ())}
        discards = [card for seat in self._drawn for card in self._discards.get(seat, ())]
        if reshuffled.count != self._end - self._top + len(folded) + len(discards):
            return "the wrong number of cards were reshuffled"
        seen = self._seen.items()
        self._seen = {card: at for card, at in seen if at not in folded and card not in discards}
        self._hashes += reshuffled.hashes
        self._top, self._end = self._end, self._end + reshuffled.count
        return None

    def _positions_of(self, shown: ev.Shown | ev.Revealed) -> Sequence[int]:
        """After a draw: any of the seat's hole cards, and then every card that it drew."""
        holes = self._holes.get(shown.seat, range(0))
        if not (drawn := self._drawn.get(shown.seat)):
            return holes
        left, found = list(holes), []
        for card, salt in zip(shown.cards[: -len(drawn)], shown.salts, strict=False):
            if len(left) > len(drawn):
                found.append(next((at for at in left if self._opens(at, salt, card)), left[0]))
                left.remove(found[-1])
        return [*found, *drawn]

    def _opens(self, at: int, salt: bytes, card: Card) -> bool:
        sealed = (self._hashes or b"")[at * HASH_BYTES : (at + 1) * HASH_BYTES]
        return len(salt) == SALT_BYTES and seal(salt, card) == sealed

    def _check(
        self, cards: Holding, salts: Sequence[bytes], positions: Sequence[int]
    ) -> str | None:
        if self._hashes is None or len(self._hashes) != self._end * HASH_BYTES:
            return "cards were dealt from a deck that was not sealed"
        if all(card is None for card in cards):
            return None
        if not len(cards) == len(salts) == len(positions):
            return "cards came without their seals"
        for card, salt, at in zip(cards, salts, positions, strict=True):
            if card is None:
                continue
            if not self._opens(at, salt, card):
                return f"the {card.name} is not the card that was sealed in its place"
            if self._seen.setdefault(card, at) != at:
                return f"the {card.name} was dealt twice"
        return None
