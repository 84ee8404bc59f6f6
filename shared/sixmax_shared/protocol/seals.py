"""The sealed deck: a salted hash for each position, and the check of each card against it."""

import hashlib
from collections.abc import Sequence

from msgspec.structs import replace

from sixmax_shared.cards.card import DECK, Card, Cards, Holding, face_up
from sixmax_shared.errors import IllegalError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.hand import Hand, Phase
from sixmax_shared.rules.showdown import strength_of

SALT_BYTES, HASH_BYTES = 16, 32


def salt_at(secret: bytes, position: int) -> bytes:
    """A keyed hash, so knowing one salt reveals neither the secret nor any other salt."""
    return hashlib.blake2b(bytes([position]), key=secret, digest_size=SALT_BYTES).digest()


def seal(salt: bytes, card: Card) -> bytes:
    return hashlib.sha256(salt + str(card).encode()).digest()


def seal_deck(deck: Cards, secret: bytes) -> bytes:
    return b"".join(seal(salt_at(secret, at), card) for at, card in enumerate(deck))


class _CheckError(Exception):
    """Says what is wrong, in words that follow "In hand 3,"."""


class SealCheck:
    """Follows what a client is sent, from the table's opening or from the start of any hand."""

    def __init__(self, sealed: bool = False) -> None:
        """`sealed` is for a client that knows it of the table, and is not sent its opening."""
        self._sealed = sealed
        self._game: str | None = None
        self._start: ev.HandStarted | None = None
        self._hand: _SealedHand | None = None
        self._alarmed = False

    def alarm(self, event: ev.Event) -> str | None:
        """Says what is wrong with this event, for the first such event of a hand."""
        start, fault = self._start, None
        if isinstance(event, ev.TableOpened):
            self._sealed |= event.sealed
            self._game = self._game or event.rules.game
        self._sealed |= isinstance(event, ev.DeckSealed)
        if self._sealed and not self._alarmed:
            try:
                self._follow(event)
            except _CheckError as error:
                fault = str(error)
            except IllegalError as error:
                fault = f"the rules were broken ({error.reason.rstrip('.')})"
            self._alarmed = fault is not None
        if isinstance(event, ev.HandStarted):
            self._start, self._hand, self._alarmed = event, None, False
        elif isinstance(event, ev.TableShown):
            self._start, self._hand, self._alarmed = None, None, False
        if fault is None:
            return None
        where = f"In hand {start.hand:,}" if start else "Before the first hand"
        return f"{where}, {fault}. The server is faulty or is cheating: do not trust this game."

    def _follow(self, event: ev.Event) -> None:
        start, hand = self._start, self._hand
        if isinstance(event, ev.HandStarted | ev.GameEnded | ev.ButtonDrawn):
            if start and not (hand and hand.ended):
                raise _CheckError("play was broken off")
        elif isinstance(event, ev.TableShown):
            if start and start.deals_in(event.player) and not (hand and hand.ended):
                raise _CheckError("you were moved before your hand was over")
        elif isinstance(event, ev.DeckSealed):
            if hand:
                raise _CheckError("the deck was sealed again")
            if start is None or not _can_be_dealt(start) or self._game not in (None, start.game):
                raise _CheckError("a deck was sealed for no hand that this table can deal")
            self._hand = _SealedHand(start, event.hashes)
        elif isinstance(event, ev.Dealt | ev.TurnStarted | ev.Revealed):
            if hand is None:
                raise _CheckError("cards were dealt from a deck that was not sealed")
            hand.follow(event)


class _SealedHand:
    """Plays the hand through the rules, with the cards that are unseen face down.

    Every event must be the one that the rules give next, so a card's position is never the
    server's to choose. The positions of a reshuffled stub follow those of the deck.
    """

    def __init__(self, start: ev.HandStarted, hashes: bytes) -> None:
        self.ended = False
        self._rules = Hand.from_start(start)
        seats = [entrant.seat for entrant in start.players]
        self._top = len(seats) * self._rules.game.hole_cards
        self._holes = {seat: range(at, self._top, len(seats)) for at, seat in enumerate(seats)}
        self._drawn: dict[int, range] = {}  # Positions, by seat.
        self._opened: dict[tuple[bool, Card], int] = {}  # Positions, by pile and card.
        self._reshuffled: set[int] = set()  # The seats whose folded hands went into the stub.
        self._revealed: set[int] = set()
        self._awarded = False
        self._hashes = b""
        self._add_seals(hashes, len(DECK))

    def follow(self, event: ev.Dealt | ev.TurnStarted | ev.Revealed) -> None:
        due = self._rules.events
        if isinstance(event, ev.Revealed) or (isinstance(event, ev.Shown) and event.voluntary):
            self._show_afterwards(event)
        elif due:
            self._match(event)
        elif isinstance(event, ev.TurnStarted):
            self._check_turn(event)
        elif isinstance(event, ev.Reshuffled):
            self._reshuffle(event)
        else:
            self._play(event)
            self._match(event)

    def _match(self, event: ev.Dealt | ev.TurnStarted) -> None:
        """The event must equal the rules' next one, apart from the fields that the table adds."""
        if isinstance(event, ev.HoleDealt | ev.BoardDealt | ev.Drew | ev.Shown):
            event = replace(event, salts=())
        elif isinstance(event, ev.Acted | ev.Discarded):
            event = replace(event, timed_out=False, away=False)
        if not self._rules.events or event != self._rules.events.pop(0):
            raise _unexpected(event)
        self._awarded |= isinstance(event, ev.PotAwarded)
        self.ended = isinstance(event, ev.HandEnded)

    def _play(self, event: ev.Dealt) -> None:
        """Feeds a deal or a decision to the rules, which then produce the events that follow."""
        rules, draw = self._rules, self._rules.draw
        undealt = [player.seat for player in rules.players if not player.cards]
        to_show = rules.show_order if rules.betting_over and rules.phase is not Phase.OVER else []
        match event:
            case ev.HoleDealt() if rules.phase is Phase.HOLE_CARDS and event.seat == undealt[0]:
                self._open(event, self._holes[event.seat])
                rules.deal_hole(event.seat, event.cards)
            case ev.Acted() if rules.actor and event.seat == rules.actor.seat:
                rules.act(event.seat, event.action)
            case ev.BoardDealt() if rules.phase is Phase.BOARD and not to_show:
                self._top += 1  # One is burnt.
                self._open(event, self._take(rules.streets[0].board_cards))
                rules.deal_board(event.cards)
            case ev.Discarded() if draw and not draw.owed and event.seat in rules.by_seat:
                if not set(face_up(event.cards)) <= set(rules.by_seat[event.seat].cards):
                    raise _CheckError("a card was discarded that was never dealt")
                rules.discard(event.seat, event.cards)
            case ev.Drew() if draw and draw.owed and event.seat == draw.owed[0].seat:
                self._draw(event, len(draw.owed[0].discards))
            case ev.Shown() if to_show and event.seat == to_show[0].seat:
                self._open(event, self._positions_of(event))
                rules.show(event.seat, event.cards)
            case ev.Mucked() if to_show and event.seat == to_show[0].seat:
                rules.muck(event.seat)
                self._check_beaten(event.seat)

    def _check_turn(self, turn: ev.TurnStarted) -> None:
        actor, legal, draw = self._rules.actor, self._rules.legal, self._rules.draw
        if actor is None or actor.seat != turn.seat or (draw and draw.owed):
            raise _unexpected(turn)
        if turn.draw != (legal is None) or legal not in (None, turn.legal):
            raise _unexpected(turn)

    def _check_beaten(self, seat: int) -> None:
        rules, mucked = self._rules, self._rules.by_seat[seat]
        shown = [strength_of(p, rules.board, rules.tiebreak) for p in rules.live if p.shown]
        known = None not in mucked.cards
        if not shown or (known and strength_of(mucked, rules.board, rules.tiebreak) >= max(shown)):
            raise _CheckError("a hand was mucked that was not beaten")

    def _draw(self, drew: ev.Drew, count: int) -> None:
        if len(drew.cards) != count:
            raise _CheckError("the cards drawn do not match the discards")
        if self._top + count > self._end:
            raise _CheckError("more cards were drawn than the deck held")
        self._drawn[drew.seat] = self._take(count)
        self._open(drew, self._drawn[drew.seat])
        self._rules.deal_draw(drew.seat, drew.cards)
        if isinstance(self._rules.events[0], ev.Reshuffled):  # It was checked when it came.
            del self._rules.events[0]

    def _reshuffle(self, reshuffled: ev.Reshuffled) -> None:
        rules = self._rules
        owed = rules.draw.owed if rules.draw else []
        if not owed or self._top + len(owed[0].discards) <= self._end:
            raise _CheckError("the deck was reshuffled before it ran short")
        if reshuffled.count != len(DECK) - rules.game.hole_cards * len(rules.live):
            raise _CheckError("the wrong number of cards were reshuffled")
        self._reshuffled = {player.seat for player in rules.players if player not in rules.live}
        self._top = self._end
        self._add_seals(reshuffled.hashes, reshuffled.count)

    def _show_afterwards(self, event: ev.Shown | ev.Revealed) -> None:
        """Cards may be shown or revealed between the first award and the end of the hand."""
        rules, player = self._rules, self._rules.by_seat.get(event.seat)
        if not self._awarded or self.ended or not player or event.seat in self._reshuffled:
            raise _unexpected(event)
        done = player.shown if isinstance(event, ev.Shown) else event.seat in self._revealed
        if done:
            raise _unexpected(event)
        self._open(event, self._positions_of(event))
        due, was_shown = len(rules.events), player.shown
        rules.show(event.seat, event.cards)
        del rules.events[due:]
        if isinstance(event, ev.Revealed):
            self._revealed.add(event.seat)
            player.shown = was_shown

    @property
    def _end(self) -> int:
        return len(self._hashes) // HASH_BYTES

    def _add_seals(self, hashes: bytes, count: int) -> None:
        if len(hashes) != count * HASH_BYTES:
            raise _CheckError("cards were dealt from a deck that was not sealed")
        self._hashes += hashes

    def _take(self, count: int) -> range:
        self._top += count
        return range(self._top - count, self._top)

    def _positions_of(self, shown: ev.Shown | ev.Revealed) -> Sequence[int]:
        """After a draw: some of the seat's hole cards, in order, and then all that it drew."""
        holes, drawn = self._holes[shown.seat], self._drawn.get(shown.seat, range(0))
        if not drawn:
            return holes
        left, kept = iter(holes), len(holes) - len(drawn)
        pairs = zip(shown.cards[:kept], shown.salts, strict=False)
        nowhere = self._end
        found = [next((at for at in left if self._opens(at, s, c)), nowhere) for c, s in pairs]
        return [*found, *drawn]

    def _opens(self, at: int, salt: bytes, card: Card) -> bool:
        sealed = self._hashes[at * HASH_BYTES : (at + 1) * HASH_BYTES]
        return len(salt) == SALT_BYTES and seal(salt, card) == sealed

    def _open(
        self,
        event: ev.HoleDealt | ev.BoardDealt | ev.Drew | ev.Shown | ev.Revealed,
        positions: Sequence[int],
    ) -> None:
        cards: Holding = event.cards
        if len(cards) != len(positions):
            raise _CheckError("the wrong number of cards were dealt or shown")
        if not (known := face_up(cards)):
            return
        if not len(known) == len(event.salts) == len(positions):
            raise _CheckError("cards came without their seals")
        for card, salt, at in zip(known, event.salts, positions, strict=True):
            if not self._opens(at, salt, card):
                raise _CheckError(f"the {card.name} is not the card that was sealed in its place")
            if self._opened.setdefault((at < len(DECK), card), at) != at:
                raise _CheckError(f"the {card.name} was dealt twice")


def _can_be_dealt(start: ev.HandStarted) -> bool:
    seats, blinds = {entrant.seat for entrant in start.players}, start.blinds
    return (
        start.game in GAMES
        and 1 < len(seats) == len(start.players) <= len(DECK) // GAMES[start.game].hole_cards
        and start.big_blind_seat in seats
        and min(blinds.big, *(entrant.stack for entrant in start.players)) > 0
        and min(blinds.small, blinds.ante) >= 0
    )


def _unexpected(event: ev.Tagged) -> _CheckError:
    return _CheckError(f"the server sent an event that the rules do not allow there ({event.type})")
