"""Follows a game from one seat: the betting, the opponent models and the prizes."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import Prizes
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import (
    NEUTRAL,
    Observation,
    OpponentModel,
    SavedModel,
)
from sixmax_bots.strategy.common.style_bias import HALF_TALENT
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.prizes import prizes_at_stake
from sixmax_shared.view.seat import Seat
from sixmax_shared.view.table_view import TableView


class TrackerState(NamedTuple):
    """What a tracker carries from one hand to the next."""

    view: TableView
    models: dict[int, SavedModel]  # By player.


class HandTracker(ABC):
    """`talent`, from 0 to 1, scales how much is learnt from the rivals' play.

    If `pooled`, what one rival does also counts as evidence about the others.
    """

    def __init__(self, talent: float = 1.0, pooled: bool = True) -> None:
        self.view = TableView()
        self.betting: Betting | None = None
        self._talent = talent
        self._prizes: Prizes | None = None  # Where they make chips unequal in worth.
        self._last_turn: Betting | None = None
        new_model = partial(OpponentModel, talent, OpponentModel(talent) if pooled else None)
        self._models: dict[int, OpponentModel] = defaultdict(new_model)  # By player.
        self._seats: list[int] = []  # In the order of the betting.
        self._aggressor: int | None = None
        self._invested: tuple[int, ...] = ()
        # For each action: the actor, whether after the first round, and the likelihood ratios.
        self._ratios: list[tuple[int, bool, Vector]] = []
        self._watching = True  # A weak player loses interest in a hand on folding it.

    def state(self) -> TrackerState:
        """Between hands."""
        models = {player: each.saved() for player, each in self._models.items()}
        return TrackerState(self.view, models)

    def restore(self, state: TrackerState) -> None:
        self.view.restore(state.view)
        for player, saved in state.models.items():
            self._models[player].restore(saved)

    @property
    def hurried(self) -> bool:
        """Someone waits for the result of a skipped tournament. Prizes take most of the thought."""
        return bool(self.view.field and self.view.field.skipped)

    def number_of(self, seat: int) -> int:
        """The player's number in the betting."""
        return self._seats.index(seat)

    def observe(self, event: ev.Event) -> None:
        view = self.view
        view.apply(ev.Entry(view.n + 1, 0, event))
        if type(event) is ev.HandStarted:
            self._watching = True
            self._start(event)
        elif not self._watching:
            return
        elif type(event) is ev.TurnStarted and not event.draw:
            self.betting = self._last_turn = self.betting_at(event.seat)
        elif type(event) is ev.Acted and (betting := self.betting):
            assert view.hand
            to = None if event.move == "fold" else event.total / view.hand.blinds.big
            self.betting = betting.after(to)
            if to is None and view.seats[event.seat].player == view.player:
                self._watching = self._talent > HALF_TALENT and not self.hurried
            else:
                self._acted(betting, to, event)
        elif type(event) is ev.HoleDealt and view.player is None and None not in event.cards:
            view.player = event.player  # Nobody else's are dealt face up.
            assert view.hand
            self._start(view.hand)
        elif type(event) is ev.Shown and not event.voluntary:
            self._shown(event)
        else:
            self._other_event(event)

    def fold_out_of_turn(self, fold: ev.Acted) -> None:
        """Only a hand from a poker site has one. Nothing is learnt from it."""
        self.view.apply(ev.Entry(self.view.n + 1, 0, fold))
        player = self.number_of(fold.seat)
        if betting := self.betting:
            self.betting = betting._replace(
                live=tuple(each for each in betting.live if each != player),
                waiting=tuple(each for each in betting.waiting if each != player),
            )

    @abstractmethod
    def _start(self, start: ev.HandStarted) -> None: ...

    @abstractmethod
    def _acted(self, betting: Betting, to: float | None, acted: ev.Acted) -> None:
        """`betting` is as it was before."""

    @abstractmethod
    def _shown(self, shown: ev.Shown) -> None: ...

    @abstractmethod
    def _other_event(self, event: ev.Event) -> None:
        """Given the events that `observe` does not handle, such as the game's dealing."""

    def _seat_players(
        self, start: ev.HandStarted
    ) -> tuple[list[OpponentModel], Callable[[int, int], float]]:
        """Returns the players' models and bubble factors, by their numbers in the betting."""
        seats = [entrant.seat for entrant in start.players]
        first = seats.index(start.big_blind_seat) + 1
        self._seats = seats[first:] + seats[:first]
        self._positions = tuple(seats.index(seat) for seat in self._seats)
        self.betting, self._aggressor, self._invested, self._ratios = None, None, (), []
        players, rules = [self.view.seats[seat] for seat in self._seats], self.view.rules
        models = [
            NEUTRAL if p.player == self.view.player else self._models[p.player] for p in players
        ]
        self._prizes = self._last_turn = None
        amounts = prizes_at_stake(rules.prizes, start.players_left)
        if rules.format == "tournament" and amounts and not self.hurried:
            stacks = tuple(seat.starting_stack / start.blinds.big for seat in players)
            field = tuple(chips / start.blinds.big for chips in start.field_stacks)
            self._prizes = Prizes(tuple(amounts), stacks, self._talent, field)
        return models, self._bubble_factor

    def _bubble_factor(self, player: int, rival: int) -> float:
        if not (self._prizes and self._last_turn):
            return 1.0
        return self._prizes.bubble_factor(player, rival, self._last_turn)

    def _is_chosen(self, event: ev.Acted | ev.Discarded) -> bool:
        return not (event.timed_out or event.away or self.view.seats[event.seat].away)

    def _learn(
        self, model: OpponentModel, event: ev.Acted | ev.Discarded, observed: list[Observation]
    ) -> None:
        if model is not NEUTRAL and self._is_chosen(event):
            for observation in observed:
                model.observe(*observation)

    def _end_round(self) -> None:
        betting, self.betting = self.betting, None
        self._aggressor = betting.aggressor if betting and betting.raises else None
        if betting and len(self.view.board) > 3:
            self._invested += betting.entered

    def _claim(self, seat: Seat) -> int:
        """Only one who is already all in can be left out of a pot."""
        has_chips = seat.stack or seat.bet
        return sum(pot.amount for pot in self.view.pots if has_chips or seat.number in pot.seats)

    def betting_at(self, seat: int) -> Betting:
        """The betting with this seat to act, even if the model expected another."""
        view, actor = self.view, self._seats.index(seat)
        if (betting := self.betting) is None:
            assert view.hand
            big, players = view.hand.blinds.big, [view.seats[each] for each in self._seats]
            first = view.street == view.game.first_street
            order = sorted(range(len(players)), key=None if first else self._positions.__getitem__)
            live = tuple(player for player in order if players[player].live)
            betting = Betting(
                bets=tuple(each.bet / big for each in players),
                caps=tuple((each.bet + each.stack) / big for each in players),
                positions=self._positions,
                live=live,
                waiting=tuple(player for player in live if players[player].stack),
                dead=sum(pot.amount for pot in view.pots) / big,
                high=1.0 if first else 0.0,
                aggressor=self._aggressor,
                invested=self._invested,
                claims=tuple(self._claim(each) / big for each in players),
            )
        if actor in betting.waiting:
            return betting.with_actor(actor)
        return betting._replace(waiting=(actor,))
