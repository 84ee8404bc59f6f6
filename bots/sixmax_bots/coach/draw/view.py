"""A game of draw as one player knew it. An adviser sees nothing else."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixmax_bots.coach.hero_view import TrackedView, contenders
from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.draw.range_tracker import DrawRangeTracker
from sixmax_shared.cards.card import Cards, Holding, face_up
from sixmax_shared.review.spot import DrawState, Spot
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import NO_BETTING
from sixmax_shared.rules.games import DRAW
from sixmax_shared.view.table_view import TableView


class DrawView(TrackedView[DrawRangeTracker]):
    """`cards` are those that the player holds now, or none while any of them is unknown."""

    def __init__(self) -> None:
        super().__init__(DrawRangeTracker(1.0, TableView(), pooled=False))
        self._shown: Cards = ()

    def start(
        self,
        start: ev.HandStarted,
        player: int | None,
        play: Sequence[ev.Event] = (),
        decimals: int = 0,
        currency: str = "",
    ) -> None:
        super().start(start, player, play, decimals, currency)
        own = [each for each in play if getattr(each, "seat", None) == self.seat]
        self._shown = next((each.cards for each in own if isinstance(each, ev.Shown)), ())
        self.cards = _dealt(own, self._shown)

    def observe(self, event: ev.Event) -> None:
        """Of an opponent's cards, only their number is passed on."""
        if isinstance(event, ev.HoleDealt | ev.Discarded | ev.Drew):
            if event.seat == self.seat:
                self._follow_cards(event)
            if not (event.seat == self.seat and isinstance(event, ev.Discarded)):
                event = replace(event, cards=(None,) * len(event.cards))
            self.tracker.observe(event)
        elif isinstance(event, ev.DrawStarted):
            self.tracker.observe(event)
        else:
            super().observe(event)

    def open_draw_turn(self, seat: int) -> None:
        """A file has no turns to draw."""
        if not self.is_turn_of(seat):
            self.observe(ev.TurnStarted(self.tracker.view.turns, seat, NO_BETTING, 0, 0, True))

    @property
    def betting(self) -> Betting:
        """At the player's turn. At the draw, it is the round to come."""
        tracker = self.tracker
        assert self.seat is not None
        return tracker.betting or tracker.betting_at(self.seat)

    @property
    def contenders(self) -> list[int]:
        """The opponents that equity is counted against."""
        return self.betting.rivals if self.tracker.beliefs.drawn else contenders(self.betting, ())

    def spot(self) -> Spot:
        view, betting = self.tracker.view, self.betting
        assert self.seat is not None
        spot, me = self._spot_in(betting, self.contenders), view.seats[self.seat]
        state = DrawState(me.drew, view.seats[spot.opponent.seat].drew, betting.effective_stack > 0)
        if not spot.is_discard:
            return replace(spot, draw=state)
        pot = sum(each.amount for each in view.pots if self.seat in each.seats)
        waiting = sum(each.drew is None for each in view.live) - 1
        return replace(spot, draw=state, pot=pot, prizes=(), yet_to_act=waiting)

    def _follow_cards(self, event: ev.HoleDealt | ev.Discarded | ev.Drew) -> None:
        if isinstance(event, ev.HoleDealt):
            self.cards = self.cards or _whole(event.cards)
        elif isinstance(event, ev.Discarded):
            self.cards = tuple(card for card in self.cards if card not in event.cards)
        else:
            self.cards = _whole(self.cards + event.cards) or self._shown


def _dealt(own: Sequence[ev.Event], shown: Cards) -> Cards:
    """A file may name the cards only at the showdown, but their player knew them all along."""
    dealing = [each for each in own if isinstance(each, ev.HoleDealt | ev.Discarded | ev.Drew)]
    dealt, discards, drawn = (
        next((each.cards for each in dealing if isinstance(each, kind)), ())
        for kind in (ev.HoleDealt, ev.Discarded, ev.Drew)
    )
    return _whole(dealt) or _whole((*(card for card in shown if card not in drawn), *discards))


def _whole(cards: Holding) -> Cards:
    return face_up(cards) if len(cards) == DRAW.hole_cards and None not in cards else ()
