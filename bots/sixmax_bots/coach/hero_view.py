"""The game as one player knew it, and the spots that they met. An adviser sees nothing else."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Generic, TypeVar

from msgspec.structs import replace

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_tracker import HandTracker
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.card import Cards, Holding, face_up
from sixmax_shared.hands.hand_record import MAX_STUDIED, HandRecord
from sixmax_shared.review.practice import has_unknown_board
from sixmax_shared.review.reviews import SkipReason
from sixmax_shared.review.spot import Opponent, Spot
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.prizes import prizes_at_stake
from sixmax_shared.rules.table_rules import MAX_SEATS, TableRules
from sixmax_shared.stats.results import exact_positions
from sixmax_shared.view.seat import Seat
from sixmax_shared.view.table_view import TableView

_PUBLIC = (
    *(ev.PotAdded, ev.Posted, ev.TurnStarted, ev.BetReturned, ev.BetsCollected, ev.BoardDealt),
    *(ev.Shown, ev.Mucked, ev.PotAwarded, ev.HandEnded),
)
_SELF = 0
Tracker = TypeVar("Tracker", bound=HandTracker)


class TrackedView(Generic[Tracker]):
    """Opponents are known by name, since a file numbers its players anew in every hand."""

    def __init__(self, tracker: Tracker) -> None:
        """A tracker that is not pooled faults no play on a guess from what others have done."""
        self.tracker = tracker
        self.tracker.view.player = _SELF
        self.seat: int | None = None
        self.cards: Cards = ()
        self.big_blind = 0  # The real one. The tracker is given a straddle in its place.
        self.decimals, self.currency = 0, ""
        self.positions: dict[int, str] = {}  # By seat.
        self.opponents: dict[str, int] = {}  # Their numbers, by name.

    def start(
        self,
        start: ev.HandStarted,
        player: int | None,
        play: Sequence[ev.Event] = (),
        decimals: int = 0,
        currency: str = "",
    ) -> None:
        """A recorded hand's `play` is looked at only for straddles and the player's own cards."""
        self.big_blind, self.decimals, self.currency = start.blinds.big, decimals, currency
        self.positions = exact_positions(start)
        self.seat = next((each.seat for each in start.players if each.player == player), None)
        self.cards = _own_cards(play, self.seat)
        entrants = [replace(each, player=self._number(each)) for each in start.players]
        rules = TableRules(prizes=start.prizes) if start.prizes else TableRules(format="cash")
        self.tracker.observe(ev.TableOpened(rules, "instant", seeded=False))
        self.tracker.observe(_straddled(replace(start, players=tuple(entrants)), play))

    def observe(self, event: ev.Event) -> None:
        """No hole cards are passed on until they are shown, nor any event not named here."""
        if isinstance(event, ev.Acted) and event.move == "fold" and not self.is_turn_of(event.seat):
            self.tracker.fold_out_of_turn(event)
        elif isinstance(event, ev.Acted):
            self.tracker.observe(replace(event, timed_out=not is_chosen(event)))
        elif isinstance(event, ev.HoleDealt):
            self.cards = self.cards or _own_cards([event], self.seat)
        elif isinstance(event, _PUBLIC):
            self.tracker.observe(event)

    def is_turn_of(self, seat: int) -> bool:
        """At a poker site, a player who leaves or is away may be folded at any time."""
        turn = self.tracker.view.turn
        return turn is not None and turn.seat == seat

    def spot(self) -> Spot:
        """At the player's turn."""
        view, betting = self.tracker.view, self.tracker.betting
        assert betting
        return self._spot_in(betting, contenders(betting, view.board))

    def _spot_in(self, betting: Betting, against: Sequence[int]) -> Spot:
        view = self.tracker.view
        assert view.hand
        assert view.turn
        seats, me, legal = seats_in_order(view), view.seats[view.turn.seat], view.turn.legal
        opponent, left = seats[main_opponent(betting)], view.hand.players_left
        effective_stack = round(betting.effective_stack * view.hand.blinds.big)
        return Spot(
            street=view.street,
            position=self.positions[me.number],
            cards=self.cards,
            board=view.board,
            legal=legal,
            big_blind=self.big_blind,
            largest_blind=view.hand.blinds.big,
            decimals=self.decimals,
            currency=self.currency,
            prizes=prizes_at_stake(view.hand.prizes, left),
            starting_stack=me.starting_stack,
            stack=me.stack,
            bet=me.bet,
            effective_stack=effective_stack,
            to_call=min(legal.to_call, max(effective_stack - me.bet, 0)),
            pot=view.total_pot - sum(max(each.bet - me.bet - me.stack, 0) for each in seats),
            raises=betting.raises,
            callers=betting.callers,
            entered=len(betting.entered),
            players=len(betting.live),
            yet_to_act=len(betting.waiting) - 1,
            aggressor_yet_to_act=betting.aggressor in betting.waiting[1:],
            contenders=len(against),
            opponent=Opponent(opponent.number, opponent.name, all_in=not opponent.stack),
            players_left=left if view.hand.table or view.hand.field_stacks else 0,
        )

    def _number(self, entrant: ev.Entrant) -> int:
        if entrant.seat == self.seat:
            return _SELF
        return self.opponents.setdefault(entrant.name, len(self.opponents) + 1)


class HeroView(TrackedView[RangeTracker]):
    """Of hold'em."""

    def __init__(self) -> None:
        super().__init__(RangeTracker(pooled=False))


def seats_in_order(view: TableView) -> list[Seat]:
    """As they act before the flop, which is how `Betting` numbers the players."""
    assert view.hand
    seats = [each.seat for each in view.hand.players]
    first = seats.index(view.hand.big_blind_seat) + 1
    return [view.seats[seat] for seat in seats[first:] + seats[:first]]


def main_opponent(betting: Betting) -> int:
    """The last to bet or raise, or else the one with most in the pot who acts latest."""
    if betting.aggressor is not None and betting.aggressor in betting.rivals:
        return betting.aggressor
    return max(betting.rivals, key=lambda p: (betting.bets[p], p in betting.entered, p))


def contenders(betting: Betting, board: Cards) -> list[int]:
    """Before the flop, those who have yet to match the bet will mostly fold, and are left out."""
    if board:
        return betting.rivals
    matched = [player for player in betting.rivals if player not in betting.waiting]
    return sorted({*matched, main_opponent(betting)})


def is_chosen(acted: ev.Acted | ev.Discarded) -> bool:
    return not (acted.timed_out or acted.away)


def skip_reason(hand: HandRecord) -> SkipReason | None:
    """Why the strategy cannot follow this hand."""
    start, play = hand.start, [entry.event for entry in hand.entries]
    if all(each.player != hand.player for each in start.players):
        return SkipReason.NOT_DEALT_IN
    if start.game == "draw" and len(start.players) > MAX_SEATS:
        return SkipReason.TOO_MANY_FOR_DRAW
    if len(start.players) > MAX_STUDIED:
        return SkipReason.TOO_MANY_PLAYERS
    if _bets_on_several_boards(play):
        return SkipReason.SEVERAL_BOARDS
    if hand.bomb_pot and any(isinstance(each, ev.Acted) for each in play):
        return SkipReason.BOMB_POT
    if not any(isinstance(each, ev.Posted) and each.kind != "ante" for each in play):
        return SkipReason.NO_BLINDS if any(isinstance(each, ev.Acted) for each in play) else None
    return SkipReason.UNKNOWN_BOARD if has_unknown_board(play) else None


def _bets_on_several_boards(play: Sequence[ev.Event]) -> bool:
    """A board that is run again after the betting changes no decision."""
    later = dropwhile(lambda event: not isinstance(event, ev.OtherBoardDealt), play)
    return any(isinstance(event, ev.Acted) for event in later)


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
    if first is None or first.draw or first.legal.high_bet == start.blinds.big:
        return start
    blinds = [e for e in play if isinstance(e, ev.Posted) and e.kind not in ("ante", "post")]
    last = max(blinds, key=lambda posted: (posted.amount, posted.seat), default=None)
    return replace(
        start,
        blinds=replace(start.blinds, big=first.legal.high_bet),
        big_blind_seat=last.seat if last else start.big_blind_seat,
    )
