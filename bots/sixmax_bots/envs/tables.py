"""Thousands of tables of no-limit hold'em, stepped at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sixmax_bots.envs.actions import ALL_IN, Mask, why_masked
from sixmax_bots.envs.arguments import ArgumentError, Stacks, checked_seed, whole_number
from sixmax_bots.envs.batch_observations import BatchObserver
from sixmax_bots.envs.batch_rules import HandBatch, Indices
from sixmax_bots.envs.observation import Observation
from sixmax_shared.files.typed_values import shown

MAX_TABLES = 1_000_000


@dataclass(frozen=True, eq=False)
class Step:
    """New arrays, with a row for each table.

    Where a hand is `done`, `rewards` has the chips that each seat won in it, and the rest is of
    the next hand. `observations` and `mask` are those of `seat`, which is to act.
    """

    observations: Observation
    mask: Mask
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]
    seat: Indices


class Tables:
    """Blinds are 50 and 100. After each hand the button moves on and the stacks are reset.

    `stack` is in big blinds, 100 by default: one number, or one for each seat. With `stack_range`,
    each seat's stack is drawn for each hand.
    """

    def __init__(
        self,
        count: int,
        seats: int = 6,
        seed: int | None = None,
        *,
        stack: float | Sequence[float] | None = None,
        stack_range: tuple[float, float] | None = None,
    ) -> None:
        self.count = whole_number("the number of tables", count, 1, MAX_TABLES)
        self._stacks = Stacks(seats, stack, stack_range)
        self.seats = self._stacks.seats
        self._rng = np.random.default_rng(checked_seed(seed))
        self._hands = HandBatch(self.count, self.seats)
        self._observer = BatchObserver(self._hands)
        self._small_blind = np.zeros(self.count, np.intp)  # Its seat.
        self._seat_at = np.arange(2 * self.seats) % self.seats  # Quicker than a remainder.
        self._mask: Mask | None = None  # By action and table.

    def __len__(self) -> int:
        return self.count

    def reset(self, seed: int | None = None) -> Step:
        """Deals a new hand at every table, with the button anywhere."""
        if seed is not None:
            self._rng = np.random.default_rng(checked_seed(seed))
        self._small_blind = self._rng.integers(self.seats, size=self.count, dtype=np.intp)
        self._deal(self._hands.tables)
        return self._offer(np.zeros((self.count, self.seats), np.float32), self._hands.tables[:0])

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action at each table. If any is refused, none is played."""
        numbers, hands = self._checked(actions), self._hands
        going_on, over = hands.act(numbers)
        self._observer.acted(numbers)
        rewards = np.zeros((self.count, self.seats), np.float32)
        if len(going_on):
            hands.next_street(going_on)
            self._observer.street_dealt(going_on)
        if len(over):
            rewards[over, self._seats_of(over)] = hands.winnings(over)
            self._small_blind[over] = self._seat_at.take(self._small_blind[over] + 1)
            self._deal(over)
        return self._offer(rewards, over)

    def _seats_of(self, tables: Indices) -> Indices:
        """By player and table."""
        return self._seat_at.take(self._small_blind[tables] + np.arange(self.seats)[:, None])

    def _deal(self, tables: Indices) -> None:
        count = len(tables)
        decks = np.tile(np.arange(52), (count, 1))
        self._rng.permuted(decks, axis=1, out=decks)
        stacks = self._stacks.draw(self._rng, count)[np.arange(count), self._seats_of(tables)]
        self._hands.deal(tables, decks.T[: 2 * self.seats + 5], stacks)
        self._observer.dealt(tables)

    def _offer(self, rewards: NDArray[np.float32], over: Indices) -> Step:
        self._mask = self._hands.offer()
        done = np.zeros(self.count, np.bool_)
        done[over] = True
        seat = self._seat_at.take(self._small_blind + self._hands.actor)
        return Step(self._observer.observe(), self._mask.T.copy(), rewards, done, seat)

    def _checked(self, actions: ArrayLike) -> Indices:
        if self._mask is None:
            raise ArgumentError("call reset() before step()")
        wanted = f"actions must have the shape ({self.count},), with one for each table"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise ArgumentError(f"{wanted}, not {shown(actions)}") from None
        if given.shape != (self.count,):
            raise ArgumentError(f"{wanted}, not {given.shape}")
        if given.dtype.kind not in "iu":
            raise ArgumentError(f"actions must be integers, not {given.dtype}")
        if given.min() < 0 or given.max() > ALL_IN:
            table = np.flatnonzero((given < 0) | (given > ALL_IN))[0]
            raise ArgumentError(
                f"table {table}: an action is from 0 to {ALL_IN}, not {given[table]}"
            )
        numbers = given.astype(np.intp, copy=False)
        if not (is_open := self._mask.take(numbers * self.count + self._hands.tables)).all():
            table = is_open.argmin()
            raise ArgumentError(
                f"table {table}: {why_masked(numbers[table], self._mask[:, table])}"
            )
        return numbers
