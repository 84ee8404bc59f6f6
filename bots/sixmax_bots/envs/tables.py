"""Thousands of tables of no-limit hold'em, stepped at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sixmax_bots.envs.actions import ACTIONS, ALL_IN, Mask, why_masked
from sixmax_bots.envs.arguments import ArgumentError, Stacks, checked_seed, whole_number
from sixmax_bots.envs.batch_observations import BatchObserver
from sixmax_bots.envs.batch_rules import HandBatch
from sixmax_bots.envs.deals import DealQueue, Deals, Indices
from sixmax_bots.envs.observation import Observation
from sixmax_shared.files.typed_values import shown

MAX_TABLES = 1_000_000
_LARGE_BLOCK = 30 * 2**20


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
        self._seed(seed)
        # Once glibc has freed a large block, it keeps freed memory up to twice that size. Otherwise
        # it may give each step's arrays back to the system, and fault their pages in again.
        np.empty(_LARGE_BLOCK, np.uint8)
        self._hands = HandBatch(self.count, self.seats)
        self._observer = BatchObserver(self._hands)
        self._small_blind = np.zeros(self.count, np.intp)  # Its seat.
        # By player and the small blind's seat.
        self._seats = (np.arange(self.seats)[:, None] + np.arange(self.seats)) % self.seats
        self._open: NDArray[np.uint8] | None = None  # By table, with a bit for each action.

    def __len__(self) -> int:
        return self.count

    def reset(self, seed: int | None = None) -> Step:
        """Deals a new hand at every table, with the button anywhere."""
        if seed is not None:
            self._seed(seed)
        self._small_blind = self._rng.integers(self.seats, size=self.count, dtype=np.intp)
        self._deals = Deals(self._queue.take(self.count), self.seats)
        self._start_hands(self._hands.tables)
        rewards = np.zeros((self.count, self.seats), np.float32)
        return self._offer(rewards, np.zeros(self.count, np.bool_))

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action at each table. If any is refused, none is played."""
        numbers = self._checked(actions)
        paid, done = self._hands.act(numbers)
        self._observer.acted(numbers, paid)
        rewards = np.zeros((self.count, self.seats), np.float32)
        if len(over := done.nonzero()[0]):
            strengths = self._deals.strengths(over)
            small_blind = self._small_blind.take(over)
            seats = self._seats.take(small_blind, axis=1)
            rewards.ravel()[over * self.seats + seats] = self._hands.winnings(over, strengths)
            self._small_blind[over] = seats[1]
            self._deals.put(over, self._queue.take(len(over)))
            self._start_hands(over)
        return self._offer(rewards, done)

    def _seed(self, seed: int | None) -> None:
        self._rng = np.random.default_rng(checked_seed(seed))
        self._queue = DealQueue(self.count, self.seats, self._rng)

    def _start_hands(self, tables: Indices) -> None:
        seats = self._seats.take(self._small_blind.take(tables), axis=1)
        self._hands.deal(tables, self._stacks.draw(self._rng, seats))
        self._observer.dealt(tables)

    def _offer(self, rewards: NDArray[np.float32], done: NDArray[np.bool_]) -> Step:
        self._open = self._hands.offer()
        mask = _mask_of(self._open)
        seat = self._seats.take(self._hands.actor * self.seats + self._small_blind)
        return Step(self._observer.observe(self._deals), mask, rewards, done, seat)

    def _checked(self, actions: ArrayLike) -> Indices:
        if self._open is None:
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
        if not (is_open := self._open >> given.astype(np.uint8) & 1).all():
            table = is_open.argmin()
            raise ArgumentError(
                f"table {table}: {why_masked(numbers[table], _mask_of(self._open)[table])}"
            )
        return numbers


def _mask_of(bits: NDArray[np.uint8]) -> Mask:
    return np.unpackbits(bits, bitorder="little").view(np.bool_).reshape(len(bits), len(ACTIONS))
