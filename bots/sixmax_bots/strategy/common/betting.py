"""A round of betting as the strategy models it: immutable, and in big blinds."""

from collections.abc import Iterable
from typing import NamedTuple, Self

_EPSILON = 1e-9


class Betting(NamedTuple):
    """Players are numbered in the order in which they act in the first round."""

    bets: tuple[float, ...]
    caps: tuple[float, ...]  # The most that each can bet on this street.
    positions: tuple[int, ...]  # The order in which they act in later rounds.
    live: tuple[int, ...]
    waiting: tuple[int, ...]  # Those who are still to act, the actor first.
    dead: float = 0.0  # In the pot from before this street.
    high: float = 0.0  # The bet to match.
    raises: int = 0
    aggressor: int | None = None  # Of this street, or failing that of the last.
    entered: tuple[int, ...] = ()  # Those who have put chips in by choice on this street.
    actions: tuple[tuple[int, float | None], ...] = ()  # Each actor and total. None is a fold.
    invested: tuple[int, ...] = ()  # Those who bet or called on earlier streets, from the flop on.
    claims: tuple[float, ...] = ()  # How much of `dead` each can win. With none, all of it.

    @classmethod
    def dealt(cls, seats: int, depth: float) -> Self:
        """The start of a hand, with even stacks and no antes."""
        everyone = tuple(range(seats))
        positions = (1, 0) if seats == 2 else tuple((player + 2) % seats for player in everyone)
        bets = (0.0,) * (seats - 2) + (0.5, 1.0)
        return cls(bets, (depth,) * seats, positions, everyone, everyone, high=1.0)

    @property
    def actor(self) -> int:
        return self.waiting[0]

    @property
    def over(self) -> bool:
        return not self.waiting or len(self.live) < 2

    @property
    def pot(self) -> float:
        return self.dead + sum(self.bets)

    @property
    def rivals(self) -> list[int]:
        return [player for player in self.live if player != self.actor]

    @property
    def to_call(self) -> float:
        """Without the part of a full blind that no rival can match, which comes back."""
        if not self.high:
            return 0.0
        return max(0.0, min(self.high, self.effective_stack) - self.bets[self.waiting[0]])

    @property
    def pot_odds(self) -> float:
        """The share of the pot at which a call breaks even."""
        cost = self.to_call
        return cost / (self.winnable(self.bets[self.actor] + cost) + cost)

    @property
    def effective_stack(self) -> float:
        """The most that the actor can bet and have matched."""
        actor, caps, deepest = self.waiting[0], self.caps, 0.0
        for rival in self.live:
            if rival != actor and caps[rival] > deepest:
                deepest = caps[rival]
        return deepest if deepest < caps[actor] else caps[actor]

    @property
    def effective_pot(self) -> float:
        """The part of the pot that the actor can win."""
        return self.winnable(self.caps[self.actor])

    @property
    def may_raise(self) -> bool:
        return self.effective_stack > self.high + _EPSILON

    @property
    def calls_all_in(self) -> bool:
        """Whether a call leaves the actor, or else every rival, with nothing more to bet."""
        return bool(self.to_call) and not self.may_raise

    @property
    def faces_raise(self) -> bool:
        """In the first round: whether the actor faces a raise or an all-in, and cannot open."""
        return bool(self.raises) or self.calls_all_in

    @property
    def callers(self) -> int:
        """How many have called the last raise or, in an unraised pot, have limped."""
        return sum(self.bets[p] == self.high and p != self.aggressor for p in self.entered)

    def is_all_in(self, player: int) -> bool:
        return self.bets[player] >= self.caps[player]

    def has_position(self, player: int, rival: int) -> bool:
        """Whether the player acts after the rival in the later rounds."""
        return self.positions[player] > self.positions[rival]

    def winnable(self, stake: float) -> float:
        """The part of the pot that a player can win whose total bet is `stake`."""
        return self.dead + sum([min(bet, stake) for bet in self.bets])

    def size_of(self, to: float) -> float:
        """A raise as a share of the pot after calling."""
        return (min(to, self.effective_stack) - self.high) / (self.pot + self.to_call)

    def pot_raise(self, share: float) -> float:
        return self.high + share * (self.pot + self.to_call)

    def after(self, to: float | None) -> Self:
        """The actor folds, or makes their bet up to `to`, or as near as the stack allows."""
        actor, waiting = self.waiting[0], self.waiting[1:]
        if to is None:
            live = tuple([player for player in self.live if player != actor])
            return self._replace(live=live, waiting=waiting, actions=(*self.actions, (actor, None)))
        to = min(to, self.caps[actor])
        bets = (*self.bets[:actor], to, *self.bets[actor + 1 :])
        pays = to > self.bets[actor] and actor not in self.entered
        entered = (*self.entered, actor) if pays else self.entered
        actions = (*self.actions, (actor, to))
        if to <= self.high + _EPSILON:
            high, raises, aggressor = self.high, self.raises, self.aggressor
        else:
            high, raises, aggressor, at = to, self.raises + 1, actor, self.live.index(actor)
            others = self.live[at + 1 :] + self.live[:at]
            waiting = tuple([player for player in others if self.caps[player] > bets[player]])
        return type(self)(
            bets,
            self.caps,
            self.positions,
            self.live,
            waiting,
            self.dead,
            high,
            raises,
            aggressor,
            entered,
            actions,
            self.invested,
            self.claims,
        )

    def raised_and_called(self, to: float, caller: int) -> Self:
        """The actor raises to this total, and this player alone calls."""
        return self.after(to)._replace(waiting=(caller,)).after(to)

    def with_actor(self, player: int) -> Self:
        """The same state with this player to act. Those who are skipped stay in the hand."""
        at = self.waiting.index(player)
        return self._replace(waiting=self.waiting[at:]) if at else self


class SidePot(NamedTuple):
    """The main pot or a side pot. If no rival contests it, the player takes it."""

    chips: float  # In it so far.
    owed: dict[int, float]  # By each rival who can win it: what their call would add.
    low: float  # The part of this street's bets that it takes.
    high: float


def side_pots(betting: Betting, player: int, rivals: Iterable[int]) -> list[SidePot]:
    """The pots that this player is in once the rivals have called, the main pot first."""
    bets, dead, stake = betting.bets, betting.dead, betting.bets[player]
    claims = betting.claims or (dead,) * len(bets)
    # What each rival can win of the earlier streets' chips, and then of this street's bets.
    levels = {rival: (claims[rival], min(stake, betting.caps[rival])) for rival in rivals}
    pots, taken, low = [], 0.0, 0.0
    for claim, high in sorted({(dead, stake), *levels.values()}):
        paid = [min(max(bet, low), high) for bet in bets]
        owed = {r: high - paid[r] for r, level in levels.items() if level >= (claim, high)}
        pots.append(SidePot(claim - taken + sum(paid) - low * len(paid), owed, low, high))
        taken, low = claim, high
    return pots
