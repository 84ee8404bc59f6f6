"""`observation_of`, for the player to act in each hand of a batch.

The fields come in three runs, and each run is written at once: those that are 0 but for a few
ones; the numbers, which are worked out for each turn; and the betting so far, which is kept.
"""

import numpy as np

from sixmax_bots.envs.actions import CALL
from sixmax_bots.envs.arguments import BIG_BLIND
from sixmax_bots.envs.batch_rules import Chips, HandBatch
from sixmax_bots.envs.deals import Deals, Indices
from sixmax_bots.envs.observation import FIELDS, OBSERVATION_SIZE, POSITIONS, START, Observation

_NUMBERS, _BETTING = START["suited"], START["paid"]
_ROWS = {name: slice(at.start - _NUMBERS, at.stop - _NUMBERS) for name, at in FIELDS.items()}
_RANKS = slice(_ROWS["ranks"].start, _ROWS["best_rank"].stop)
_CHIPS = slice(_ROWS["pot"].start, _ROWS["bets"].stop)
_RAISES = START["raises"] - _BETTING
_STREET_OF_CARD = np.array([[1], [1], [1], [2], [3]], np.uint8)


class BatchObserver:
    def __init__(self, hands: HandBatch) -> None:
        self._hands, count = hands, len(hands.tables)
        self._missing = len(POSITIONS) - hands.seats  # The early positions, at a short table.
        self._positions = [0, 1, *range(2 + self._missing, len(POSITIONS))]  # By player.
        self._players = np.arange(hands.seats, dtype=np.uint8)[:, None]
        # Rows that lie a power of two apart would all compete for the same places in the cache.
        self._numbers = np.zeros((_BETTING - _NUMBERS, count + 16), np.float32)[:, :count]
        self._numbers[_ROWS["seated"]][self._positions] = 1
        self._betting = np.zeros((count, OBSERVATION_SIZE - _BETTING), np.float32)
        self._betting_rows = hands.tables * self._betting.shape[1]
        self._rows = hands.tables * OBSERVATION_SIZE

    def dealt(self, tables: Indices) -> None:
        self._betting[tables] = 0

    def acted(self, actions: Indices, paid: Chips) -> None:
        """By those who were last observed."""
        betting, tables = self._betting.ravel(), (paid > 0).nonzero()[0]
        at = self._paid_at.take(tables)
        # It is added in whole chips, so that no rounding builds up.
        betting[at] = (np.rint(betting.take(at) * BIG_BLIND) + paid.take(tables)) / BIG_BLIND
        betting[self._paid_at.compress(actions > CALL) + _RAISES] += 1

    def observe(self, deals: Deals) -> Observation:
        """A new array. It comes after the batch's `offer`."""
        hands, street, count = self._hands, self._hands.street, len(self._hands.tables)
        position = hands.actor + (hands.actor > 1) * np.uint8(self._missing)
        self._paid_at = self._betting_rows + (street * len(POSITIONS) + position)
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
        live = hands.live >> self._players & 1
        for field, values in (("live", live), ("stacks", hands.stack), ("bets", hands.bet)):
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
        seen = np.zeros((count, OBSERVATION_SIZE), np.float32)
        seen[:, _NUMBERS:_BETTING] = numbers.T
        seen[:, _BETTING:] = self._betting
        seen.ravel()[ones + self._rows] = 1
        return seen
