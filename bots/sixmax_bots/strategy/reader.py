"""Follows a game from one seat: each player's habits, and in this hand their ranges."""

from collections import defaultdict
from functools import cache, partial

from sixmax_bots.strategy import preflop_model
from sixmax_bots.strategy.betting import Betting
from sixmax_bots.strategy.board import board_of
from sixmax_bots.strategy.classes import CLASS_OF, Vector
from sixmax_bots.strategy.habits import SOUND, Habits
from sixmax_bots.strategy.icm import bubble_factor
from sixmax_bots.strategy.preflop_values import Company
from sixmax_bots.strategy.readings import read_postflop, read_preflop
from sixmax_bots.strategy.response import blur, narrowed
from sixmax_bots.strategy.shapes import share
from sixmax_shared import events as ev
from sixmax_shared.batch_ranking import mask_of
from sixmax_shared.equity import HOLDING_MASKS, holding_index
from sixmax_shared.view import TableView


class Reader:
    """`talent`, from 0 to 1, is how much of what the rivals show is taken in."""

    def __init__(self, talent: float = 1.0) -> None:
        self.view = TableView()
        self.betting: Betting | None = None
        self.pressure = 0.0
        self._talent = talent
        self._habits: dict[int, Habits] = defaultdict(lambda: Habits(talent))  # By player.
        self._seats: list[int] = []  # In the order of the betting.
        self._ranges: list[Vector] = []
        self._fits: list[tuple[int, bool, Vector]] = []
        self._aggressor: int | None = None

    @property
    def company(self) -> Company:
        """The ranges are by class before the flop, and by holding after it."""
        return self._company

    def follow(self, event: ev.Event) -> None:
        view = self.view
        view.apply(ev.Entry(view.n + 1, 0, event))
        if type(event) is ev.TurnStarted:
            self.betting = self._as_it_stands(event.seat)
        elif type(event) is ev.Acted and self.betting:
            self._acted(self.betting, event)
        elif type(event) is ev.HoleDealt and view.player is None and None not in event.cards:
            view.player = event.player  # Nobody else's are dealt face up.
            assert view.hand
            self._start(view.hand)
        elif type(event) is ev.HandStarted:
            self._start(event)
        elif type(event) is ev.BoardDealt:
            if event.street == "flop":
                self._ranges[:] = [each[CLASS_OF] for each in self._ranges]
                self.pressure = 0.5 * max(0, (self.betting.raises if self.betting else 0) - 1)
            possible = (HOLDING_MASKS & mask_of(event.cards)) == 0
            self._ranges[:] = [each * possible for each in self._ranges]
            raised = self.betting and self.betting.raises
            self._aggressor, self.betting = (
                self.betting.aggressor if self.betting and raised else None,
                None,
            )
        elif type(event) is ev.Shown:
            self._shown(event)

    def _start(self, start: ev.HandStarted) -> None:
        seats = [entrant.seat for entrant in start.players]
        first = seats.index(start.big_blind_seat) + 1
        self._seats = seats[first:] + seats[:first]
        self._ranks = tuple(seats.index(seat) for seat in self._seats)
        self._ranges = [preflop_model.ANY_HAND] * len(seats)
        self._fits, self.betting, self._aggressor = [], None, None
        players = [self.view.seats[seat] for seat in self._seats]
        habits = [
            SOUND if p.player == self.view.player else self._habits[p.player] for p in players
        ]
        self._company = Company(self._ranges, habits)
        rules = self.view.rules
        if rules.format == "tournament" and len(rules.prizes) > 1 and len(seats) > 2:
            stacks = [seat.starting_stack for seat in players]
            factor = cache(partial(bubble_factor, stacks, rules.prizes))
            self._company = self._company._replace(
                wariness=lambda player, rival: 1 + (factor(player, rival) - 1) * self._talent
            )

    def _as_it_stands(self, seat: int) -> Betting:
        """The table's own word on who acts is taken over ours."""
        view, actor = self.view, self._seats.index(seat)
        if (betting := self.betting) is None:
            assert view.hand
            big, players = view.hand.blinds.big, [view.seats[each] for each in self._seats]
            order = (
                sorted(range(len(players)), key=self._ranks.__getitem__)
                if view.board
                else range(len(players))
            )
            live = tuple(player for player in order if players[player].live)
            betting = Betting(
                bets=tuple(each.bet / big for each in players),
                caps=tuple((each.bet + each.stack) / big for each in players),
                ranks=self._ranks,
                live=live,
                waiting=tuple(player for player in live if players[player].stack),
                dead=sum(pot.amount for pot in view.pots) / big,
                high=0.0 if view.board else 1.0,
                aggressor=self._aggressor,
            )
        return (
            betting.asking(actor)
            if actor in betting.waiting
            else betting._replace(waiting=(actor,))
        )

    def _acted(self, betting: Betting, acted: ev.Acted) -> None:
        assert self.view.hand
        to = None if acted.move == "fold" else acted.total / self.view.hand.blinds.big
        self.betting, actor, postflop = betting.after(to), betting.actor, bool(self.view.board)
        habits = self._company.habits[actor]
        if to is None and habits is SOUND:
            return
        if postflop:
            reading = read_postflop(
                betting, to, board_of(self.view.board), self._company, self.pressure
            )
            if to is not None and to > betting.high:
                self.pressure += min(1.0, betting.size_of(to) / 0.4)
        else:
            reading = read_preflop(betting, to, self._company)
        if to is not None:
            unread = 0 if habits is SOUND else 0.55 * (1 - self._talent)
            noise = 1 - (1 - habits.noise(postflop)) * (1 - unread)
            fit, weights = reading.likelihood, reading.weights
            self._ranges[actor] = narrowed(self._ranges[actor], blur(fit, weights, noise))
            self._fits.append((actor, postflop, fit / (share(fit, weights) + 1e-9)))
        if habits is not SOUND and not (acted.timed_out or self.view.seats[acted.seat].away):
            for lesson in reading.lessons:
                habits.learn(*lesson)

    def _shown(self, shown: ev.Shown) -> None:
        """Each action that was read is checked against the cards."""
        player, holding = self._seats.index(shown.seat), holding_index(shown.cards)
        if (habits := self._company.habits[player]) is SOUND or shown.voluntary:
            return
        for actor, postflop, fit in self._fits:
            if actor == player:
                habits.see_cards(
                    postflop, min(8.0, float(fit[holding if postflop else CLASS_OF[holding]]))
                )
