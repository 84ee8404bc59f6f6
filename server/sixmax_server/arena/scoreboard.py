"""Folds the events of an arena's tables into each bot's results, a hand at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.win_rate import WinRate
from sixmax_shared import events as ev
from sixmax_shared.statistics import Statistics, Tendencies
from sixmax_shared.statistics.luck import winnings


@dataclass(slots=True)
class Score:
    bot: str
    places: list[int]
    tendencies: Tendencies
    win_rate: WinRate = field(default_factory=WinRate)
    net: int = 0
    decisions: int = 0
    decision_ms: int = 0
    timeouts: int = 0
    errors: int = 0
    illegal: int = 0
    # The unit in play: a rotation of the button in a match, else a game.
    unit_won: float = 0.0
    unit_hands: int = 0

    @property
    def mean_ms(self) -> float | None:
        return self.decision_ms / self.decisions if self.decisions else None


class Scoreboard:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.hands = self.games = 0
        self.seconds = 0.0
        self._statistics = Statistics()
        self.scores = [
            Score(spec, [0] * len(plan.specs), self._statistics.players[bot])
            for bot, spec in enumerate(plan.specs)
        ]
        self._seating = plan.seating(0)
        self._places: dict[int, int] = {}
        self._hand: list[ev.Event] = []
        self._turn_at = 0

    def open_table(self, seating: list[int]) -> None:
        self._seating, self._places = seating, {}

    def at_seat(self, seat: int) -> Score:
        return self.scores[self._seating[seat]]

    def observe(self, entries: Sequence[ev.Entry]) -> None:
        for entry in entries:
            match event := entry.event:
                case ev.TurnStarted():
                    self._turn_at = entry.at
                case ev.Acted():
                    score = self.at_seat(event.seat)
                    score.decisions += 1
                    score.decision_ms += entry.at - self._turn_at
                    score.timeouts += event.timed_out
                case ev.HandStarted():
                    # A player's id is one table's; the statistics follow a bot across tables.
                    bots = tuple(replace(p, player=self._seating[p.seat]) for p in event.players)
                    event, self._hand = replace(event, players=bots), []
                case ev.HandEnded():
                    self._score_hand(event)
                case ev.PlayerOut():
                    self._places[event.seat] = event.place
                case ev.GameEnded() if event.winner is not None:
                    self._score_game(event.winner)
            self._hand.append(event)
            self._statistics.apply(event)

    def close_unit(self) -> None:
        for score in self.scores:
            if score.unit_hands:
                score.win_rate.add(score.unit_won, score.unit_hands)
            score.unit_won, score.unit_hands = 0.0, 0

    def _score_hand(self, end: ev.HandEnded) -> None:
        for seat, won in winnings([*self._hand, end]).items():
            score = self.at_seat(seat)
            score.net += won.chips
            score.unit_won += won.adjusted_bb
            score.unit_hands += 1
        self.hands += 1
        if self.plan.is_match and self.hands % len(self.scores) == 0:
            self.close_unit()

    def _score_game(self, winner: int) -> None:
        for seat, place in {**self._places, winner: 1}.items():
            self.at_seat(seat).places[place - 1] += 1
        self.games += 1
        self.close_unit()
