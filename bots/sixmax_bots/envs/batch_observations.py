"""`observation_of`, for the player to act in each hand of a batch."""

import numpy as np

from sixmax_bots.envs.actions import CALL, FOLD
from sixmax_bots.envs.arguments import BIG_BLIND
from sixmax_bots.envs.batch_rules import BOARD_CARDS, HandBatch, Indices
from sixmax_bots.envs.observation import FIELDS, OBSERVATION_SIZE, POSITIONS, START, Observation
from sixmax_shared.cards.batch_ranking import CARD_MASKS, strengths

_RANKS = ((np.arange(52) // 4 + 1) / 13).astype(np.float32)  # By card.
_OWN_NUMBERS = slice(START["best_rank"], FIELDS["rivals"].stop)


class BatchObserver:
    """What the whole table sees is kept up to date, since an action changes little of it.

    A player's own fields are added to a copy.
    """

    def __init__(self, hands: HandBatch) -> None:
        self._hands, count = hands, len(hands.tables)
        self._public = np.zeros((count, OBSERVATION_SIZE), np.float32)
        self._flat, self._rows = self._public.reshape(-1), hands.tables * OBSERVATION_SIZE
        # A short table lacks the early positions.
        self._slots = np.array([0, 1, *range(len(POSITIONS) + 2 - hands.seats, len(POSITIONS))])
        self._new_hand = np.zeros(OBSERVATION_SIZE, np.float32)
        self._new_hand[START["street"]] = 1
        self._new_hand[START["seated"] + self._slots] = 1
        self._new_hand[START["live"] + self._slots] = 1
        self._paid = np.zeros((hands.seats, count), np.int32)  # On this street, but for blinds.

    def dealt(self, tables: Indices) -> None:
        hands, at = self._hands, self._rows[tables] + self._slots[:, None]
        self._public[tables], self._paid[:, tables] = self._new_hand, 0
        self._flat[at + START["stacks"]] = hands.stack[:, tables] / BIG_BLIND
        self._flat[at[:2] + START["bets"]] = hands.bet[:2, tables] / BIG_BLIND

    def acted(self, actions: Indices) -> None:
        hands, flat = self._hands, self._flat
        flat[self._actor_at[actions == FOLD] + START["live"]] = 0
        tables = np.flatnonzero(hands.paid > 0)
        at, player = self._actor_at[tables], hands.at[tables]
        flat[at + START["stacks"]] = hands.actor_stack[tables] / BIG_BLIND
        flat[at + START["bets"]] = hands.actor_bet[tables] / BIG_BLIND
        self._paid.reshape(-1)[player] = paid = self._paid.take(player) + hands.paid[tables]
        at += hands.street[tables] * len(POSITIONS)
        flat[at + START["paid"]] = paid / BIG_BLIND
        flat[at[actions[tables] > CALL] + START["raises"]] += 1

    def street_dealt(self, tables: Indices) -> None:
        hands, flat, rows = self._hands, self._flat, self._rows[tables]
        street, board = hands.street[tables], hands.board[:, tables]
        dealt = np.arange(5)[:, None] < BOARD_CARDS[street]
        flat[(rows + START["board"] + board)[dealt]] = 1
        self._public[tables, FIELDS["board_ranks"]] = (_RANKS.take(board) * dealt).T
        for field in ("board_hand", "street", "bets"):
            self._public[tables, FIELDS[field]] = 0
        flat[rows + START["board_hand"] + (strengths(hands.board_mask[tables]) >> 20)] = 1
        flat[rows + START["street"] + street] = 1
        self._paid[:, tables] = 0

    def observe(self) -> Observation:
        """A new array. It comes after `offer`, and before `acted`."""
        hands, rows = self._hands, self._rows
        high, low = hands.high.take(hands.at), hands.low.take(hands.at)
        best = strengths(CARD_MASKS.take(high) | CARD_MASKS.take(low) | hands.board_mask)
        self._actor_at = rows + self._slots.take(hands.actor)
        own = (
            (best >> 16 & 15) / 13,
            _RANKS.take(high),
            _RANKS.take(low),
            (high ^ low) & 3 == 0,
            hands.pot / BIG_BLIND,
            hands.to_call / BIG_BLIND,
            hands.min_raise_to / BIG_BLIND,
            hands.actor_stack / BIG_BLIND,
            np.bitwise_count(hands.live) - 1,
        )
        seen = self._public.copy()
        seen[:, _OWN_NUMBERS] = np.array(own, np.float32).T
        flat = seen.reshape(-1)
        flat[rows + high + START["cards"]] = flat[rows + low + START["cards"]] = 1
        flat[self._actor_at + START["position"]] = 1
        flat[rows + (best >> 20) + START["best_hand"]] = 1
        return seen
