"""`observation_of`, for the player to act in each hand of a batch.

The fields come in three runs, and each run is written at once: those that are 0 but for a few
ones; the numbers, which are worked out for each turn; and the rest, which are kept up to date.
"""

import numpy as np

from sixmax_bots.envs.actions import CALL, FOLD
from sixmax_bots.envs.arguments import BIG_BLIND
from sixmax_bots.envs.batch_rules import Chips, HandBatch
from sixmax_bots.envs.deals import Deals, Indices
from sixmax_bots.envs.observation import FIELDS, OBSERVATION_SIZE, POSITIONS, START, Observation

_NUMBERS, _KEPT = START["suited"], START["seated"]  # Where the second and third runs start.
_ROWS = {name: slice(at.start - _NUMBERS, at.stop - _NUMBERS) for name, at in FIELDS.items()}
_RANKS = slice(_ROWS["ranks"].start, _ROWS["best_rank"].stop)
_CHIPS = slice(_ROWS["pot"].start, _ROWS["bets"].stop)
_LIVE, _PAID, _RAISES = (START[name] - _KEPT for name in ("live", "paid", "raises"))
_STREET_OF_CARD = np.array([[1], [1], [1], [2], [3]], np.uint8)
_CACHED_TABLES = 512  # So many observations stay in the processor's cache from run to run.


class BatchObserver:
    def __init__(self, hands: HandBatch) -> None:
        self._hands, count = hands, len(hands.tables)
        self._missing = len(POSITIONS) - hands.seats  # The early positions, at a short table.
        # Rows that lie a power of two apart would all compete for the same places in the cache.
        self._numbers = np.zeros((_KEPT - _NUMBERS, count + 16), np.float32)[:, :count]
        self._kept = np.zeros((count, OBSERVATION_SIZE - _KEPT), np.float32)
        self._new_hand = np.zeros(OBSERVATION_SIZE - _KEPT, np.float32)
        seated = np.array([0, 1, *range(2 + self._missing, len(POSITIONS))])
        self._new_hand[seated] = self._new_hand[_LIVE + seated] = 1
        self._kept_rows = hands.tables * len(self._new_hand)
        self._rows = hands.tables * OBSERVATION_SIZE

    def dealt(self, tables: Indices) -> None:
        self._kept[tables] = self._new_hand

    def acted(self, actions: Indices, paid: Chips) -> None:
        """By those who were last observed."""
        kept, tables = self._kept.ravel(), (paid > 0).nonzero()[0]
        kept[self._actor_at.compress(actions == FOLD) + _LIVE] = 0
        kept[self._street_at.compress(actions > CALL) + _RAISES] += 1
        at = self._street_at.take(tables) + _PAID
        # It is added in whole chips, so that no rounding builds up.
        kept[at] = (np.rint(kept.take(at) * BIG_BLIND) + paid.take(tables)) / BIG_BLIND

    def observe(self, deals: Deals) -> Observation:
        """A new array. It comes after the batch's `offer`."""
        hands, street, count = self._hands, self._hands.street, len(self._hands.tables)
        position = hands.actor + (hands.actor > 1) * np.uint8(self._missing)
        self._actor_at = self._kept_rows + position
        self._street_at = self._actor_at + street * len(POSITIONS)
        earlier = street.astype(np.intp) * count  # In a flattened array by street.
        high, low = deals.high.take(hands.cells), deals.low.take(hands.cells)
        best = deals.hands.take(earlier * hands.seats + hands.cells)
        board_hand = deals.board_hands.take(earlier + hands.tables) >> 4
        dealt = street >= _STREET_OF_CARD

        numbers = self._numbers
        for field, values in (
            ("suited", (high ^ low) & 3 == 0),
            ("rivals", np.bitwise_count(hands.live) - 1),
            ("ranks", (np.array([high, low]) >> 2) + 1),
            ("board_ranks", ((deals.board >> 2) + 1) * dealt),
            ("best_rank", best & 15),
            ("pot", hands.pot),
            ("to_call", hands.to_call),
            ("min_raise_to", hands.min_raise_to),
            ("stack", hands.actor_stack),
        ):
            numbers[_ROWS[field]] = values
        for field, values in (("stacks", hands.stack), ("bets", hands.bet)):
            rows = numbers[_ROWS[field]]
            rows[:2], rows[2 + self._missing :] = values[:2], values[2:]
        numbers[_RANKS] /= 13
        numbers[_CHIPS] /= BIG_BLIND

        # For what is not yet dealt, the one is put again where the player's high card has it.
        ones = np.array(
            [
                high,
                low,
                *(high + (START["board"] + deals.board - high) * dealt),
                high + (START["board_hand"] + board_hand - high) * dealt[0],
                START["best_hand"] + (best >> 4),
                START["street"] + street,
                START["position"] + position,
            ]
        )
        seen = np.empty((count, OBSERVATION_SIZE), np.float32)
        for first in range(0, count, _CACHED_TABLES):
            part = slice(first, first + _CACHED_TABLES)
            seen[part].view(np.uint8).fill(0)  # As bytes, it is a memset.
            seen[part, _NUMBERS:_KEPT] = numbers[:, part].T
            seen[part, _KEPT:] = self._kept[part]
            seen.ravel()[ones[:, part] + self._rows[part]] = 1
        return seen
