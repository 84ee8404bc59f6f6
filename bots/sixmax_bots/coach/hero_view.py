"""The game as one player knew it. Nothing else reaches the strategy."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.card import Cards, Holding, face_up
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.recorded import ONLY_HOLDEM
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import HOLDEM
from sixmax_shared.rules.table_rules import MAX_SEATS, TableRules
from sixmax_shared.stats.results import positions

_PUBLIC = (
    *(ev.Posted, ev.TurnStarted, ev.BetReturned, ev.BetsCollected, ev.BoardDealt),
    *(ev.Shown, ev.Mucked, ev.PotAwarded, ev.HandEnded),
)
_SELF = 0


class HeroView:
    """Rivals are known by name, since a file numbers its players anew in every hand."""

    def __init__(self) -> None:
        self.tracker = RangeTracker()
        self.tracker.view.player = _SELF
        self.seat: int | None = None
        self.cards: Cards = ()
        self.big_blind = 0  # The real one. The reader takes a straddle for it.
        self.decimals = 0
        self.positions: dict[int, str] = {}  # By seat.
        self.rivals: dict[str, int] = {}  # Their numbers, by name.

    def start(
        self,
        start: ev.HandStarted,
        player: int | None,
        play: Sequence[ev.Event] = (),
        decimals: int = 0,
    ) -> None:
        """A recorded hand's `play` is looked at only for straddles and the player's own cards."""
        self.big_blind, self.decimals, self.positions = start.blinds.big, decimals, positions(start)
        self.seat = next((each.seat for each in start.players if each.player == player), None)
        self.cards = _own_cards(play, self.seat)
        entrants = [replace(each, player=self._number(each)) for each in start.players]
        rules = TableRules(prizes=start.prizes) if start.prizes else TableRules(format="cash")
        self.tracker.observe(ev.TableOpened(rules, "instant", seeded=False))
        self.tracker.observe(_straddled(replace(start, players=tuple(entrants)), play))

    def see(self, event: ev.Event) -> None:
        """No hole cards are passed on until they are shown, nor any event not named here."""
        if isinstance(event, ev.Acted):
            self.tracker.observe(replace(event, timed_out=not is_chosen(event)))
        elif isinstance(event, ev.HoleDealt):
            self.cards = self.cards or _own_cards([event], self.seat)
        elif isinstance(event, _PUBLIC):
            self.tracker.observe(event)

    def _number(self, entrant: ev.Entrant) -> int:
        if entrant.seat == self.seat:
            return _SELF
        return self.rivals.setdefault(entrant.name, len(self.rivals) + 1)


def is_chosen(acted: ev.Acted) -> bool:
    return not (acted.timed_out or acted.away)


def obstacle(hand: HandRecord) -> str | None:
    """Why the strategy cannot follow this hand."""
    start, play = hand.start, [entry.event for entry in hand.entries]
    if start.game != "holdem":
        return ONLY_HOLDEM
    if all(each.player != hand.player for each in start.players):
        return "the player was not dealt in"
    if len(start.players) > MAX_SEATS:
        return f"it has more than {MAX_SEATS} players"
    if not any(isinstance(each, ev.Posted) and each.kind != "ante" for each in play):
        return "it has no blinds" if any(isinstance(each, ev.Acted) for each in play) else None
    boards = [event for event in play if isinstance(event, ev.BoardDealt)]
    if any(len(b.cards) < s.board_cards for b, s in zip(boards, HOLDEM.streets, strict=False)):
        return "a card of the board is unknown"
    return None


def _own_cards(play: Sequence[ev.Event], seat: int | None) -> Cards:
    """A file may name them only at the showdown, but their player knew them all along."""
    seen: list[Holding] = [
        event.cards
        for event in play
        if isinstance(event, ev.HoleDealt | ev.Shown) and event.seat == seat
    ]
    return next((face_up(cards) for cards in seen if None not in cards), ())


def _straddled(start: ev.HandStarted, play: Sequence[ev.Event]) -> ev.HandStarted:
    """The strategy knows one big blind: the bet to match, by the last to act."""
    first = next((event for event in play if isinstance(event, ev.TurnStarted)), None)
    if first is None or first.legal.high_bet == start.blinds.big:
        return start
    blinds = [e for e in play if isinstance(e, ev.Posted) and e.kind not in ("ante", "post")]
    last = max(blinds, key=lambda posted: (posted.amount, posted.seat), default=None)
    return replace(
        start,
        blinds=replace(start.blinds, big=first.legal.high_bet),
        big_blind_seat=last.seat if last else start.big_blind_seat,
    )
