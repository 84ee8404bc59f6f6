"""The rules of `sixmax_shared.rules.hand`, for many hands of hold'em at once.

Players are numbered from the small blind. An array by player has a row for each, and a column for
each table. A set of players is a number, with a bit for each.

Two things are taken as given: every stack is more than the small blind, and nobody folds when
checking is free. So every hand has a turn, and whoever has put in most is still in it.
"""

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.envs.actions import ACTIONS, ALL_IN, CALL, FOLD, MIN_RAISE, POT_QUARTERS, Mask
from sixmax_bots.envs.arguments import BIG_BLIND, SMALL_BLIND
from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, strengths

Chips = NDArray[np.int32]
Indices = NDArray[np.intp]

RIVER = 3
BOARD_CARDS = np.array([0, 3, 4, 5])  # By street.
_QUARTERS = np.array(POT_QUARTERS, np.int32)[:, None]


class HandBatch:
    """Like `Hand`, it is given its cards. `offer` must come before each `act`."""

    def __init__(self, tables: int, seats: int) -> None:
        self.seats, self.tables = seats, np.arange(tables)
        self.start, self.stack, self.bet = np.zeros((3, seats, tables), np.int32)
        self.high, self.low = np.zeros((2, seats, tables), np.intp)  # The hole cards.
        self.board = np.zeros((5, tables), np.intp)  # With the cards still to come.
        self.board_mask: Masks = np.zeros(tables, np.int64)  # Without them.
        self.pot, self.high_bet, self._full_raise = np.zeros((3, tables), np.int32)
        self.street, self.actor, self.live = np.zeros((3, tables), np.intp)
        self._with_chips, self._waiting, self._acted = np.zeros((3, tables), np.intp)
        # The most that each can have bet by the end of this round: 0 after a fold.
        self._reach = np.zeros((seats, tables), np.int32)
        self._raise_to = np.zeros((len(ACTIONS), tables), np.int32)  # By action.
        self._players = np.arange(seats)[:, None]
        self._button = 0 if seats == 2 else seats - 1
        self._next = _next_players(seats)

    def deal(self, tables: Indices, cards: Indices, stacks: Chips) -> None:
        """`cards` has a column for each table: two rounds of hole cards, and then the board."""
        seats = self.seats
        first, second = cards[:seats], cards[seats : 2 * seats]
        self.high[:, tables] = np.maximum(first, second)
        self.low[:, tables] = np.minimum(first, second)
        self.board[:, tables], self.board_mask[tables] = cards[2 * seats :], 0
        blinds = np.zeros_like(stacks)
        blinds[0], blinds[1] = SMALL_BLIND, np.minimum(stacks[1], BIG_BLIND)
        self.start[:, tables] = self._reach[:, tables] = stacks
        self.stack[:, tables], self.bet[:, tables] = stacks - blinds, blinds
        self.pot[tables] = SMALL_BLIND + blinds[1]
        # A short big blind still costs the others the full blind.
        self.high_bet[tables] = self._full_raise[tables] = BIG_BLIND
        self.live[tables] = everyone = (1 << seats) - 1
        self._with_chips[tables] = self._waiting[tables] = everyone - 2 * (stacks[1] <= BIG_BLIND)
        self.street[tables] = self._acted[tables] = 0
        self.actor[tables] = 2 % seats

    def offer(self) -> Mask:
        """Works out the choices of each player to act. The mask is by action and table."""
        self.at = self.actor * len(self.tables) + self.tables  # In a flat array by player.
        self.actor_stack, self.actor_bet = self.stack.take(self.at), self.bet.take(self.at)
        high, raise_to = self.high_bet, self._raise_to
        owed, most = high - self.actor_bet, self.actor_bet + self.actor_stack
        self.to_call = np.minimum(owed, self.actor_stack)
        # Short all-ins reopen the betting only once they add up to a full raise.
        reopened = (self._acted >> self.actor & 1 == 0) | (owed >= self._full_raise)
        has_rival = (self._reach > high).sum(axis=0, dtype=np.int8) > 1
        can_raise = (most > high) & reopened & has_rival
        least = np.minimum(high + self._full_raise, most)
        self.min_raise_to = least * can_raise
        sized = high + ((self.pot + self.to_call) * _QUARTERS >> 2)
        raise_to[CALL] = self.actor_bet + self.to_call
        raise_to[FOLD], raise_to[MIN_RAISE], raise_to[ALL_IN] = self.actor_bet, least, most
        raise_to[MIN_RAISE + 1 : ALL_IN] = sized
        mask = np.empty(raise_to.shape, np.bool_)
        mask[FOLD], mask[CALL], mask[MIN_RAISE], mask[ALL_IN] = owed > 0, True, least < most, True
        mask[MIN_RAISE + 1 : ALL_IN] = (sized > least) & (sized < most)
        mask[MIN_RAISE:] &= can_raise
        return mask

    def act(self, actions: Indices) -> tuple[Indices, Indices]:
        """Plays open actions. Returns the tables where a street begins, and those that are over."""
        to = self._raise_to.take(actions * len(self.tables) + self.tables)
        self.paid = to - self.actor_bet
        self.actor_stack, self.actor_bet = self.actor_stack - self.paid, to
        self.stack.reshape(-1)[self.at], self.bet.reshape(-1)[self.at] = self.actor_stack, to
        self.pot += self.paid
        np.maximum(self._full_raise, to - self.high_bet, out=self._full_raise)
        np.maximum(self.high_bet, to, out=self.high_bet)

        player, folded = 1 << self.actor, actions == FOLD
        self._reach.reshape(-1)[self.at[folded]] = 0
        self.live -= player * folded
        self._with_chips -= player * (folded | (self.actor_stack == 0))
        self._acted |= player
        self._waiting = (self._waiting | self._with_chips * (actions > CALL)) & ~player
        self.actor = self._next.take(self._waiting * self.seats + self.actor)

        # The last with chips is not asked when nothing is owed.
        alone = np.bitwise_count(self._with_chips) < 2
        settled = self.bet.take(self.actor * len(self.tables) + self.tables) >= self.high_bet
        ended = (self._waiting == 0) | (alone & settled) | (np.bitwise_count(self.live) == 1)
        over = ended & (alone | (self.street == RIVER))
        return np.flatnonzero(ended & ~over), np.flatnonzero(over)

    def next_street(self, tables: Indices) -> None:
        self.street[tables] = street = self.street[tables] + 1
        dealt = np.arange(5)[:, None] < BOARD_CARDS[street]
        self.board_mask[tables] = (CARD_MASKS.take(self.board[:, tables]) * dealt).sum(axis=0)
        self._reach[:, tables] = self.stack[:, tables] * (self.live[tables] >> self._players & 1)
        self.bet[:, tables] = self.high_bet[tables] = self._acted[tables] = 0
        self._full_raise[tables] = BIG_BLIND
        self._waiting[tables] = waiting = self._with_chips[tables]
        self.actor[tables] = self._next.take(waiting * self.seats + self._button)

    def winnings(self, tables: Indices) -> Chips:
        """Net, by player, at tables that are over. An uncalled bet is a pot with one claimant."""
        held = CARD_MASKS.take(self.high[:, tables]) | CARD_MASKS.take(self.low[:, tables])
        held |= CARD_MASKS.take(self.board[:, tables]).sum(axis=0)
        values = strengths(held.reshape(-1)).reshape(held.shape)
        live = self.live[tables] >> self._players & 1 == 1
        left = self.start[:, tables] - self.stack[:, tables]
        net = -left
        # Each all-in level makes a pot, from the main pot up; folded money makes none.
        while (claims := live & (left > 0)).any():
            part = np.minimum(left, np.where(claims, left, left.max(axis=0)).min(axis=0))
            winners = claims & (values == (values * claims).max(axis=0))
            # The odd chips go one each from the button's left. Heads-up there are none.
            place = winners.cumsum(axis=0)
            share, odd = np.divmod(part.sum(axis=0), np.maximum(place[-1], 1))
            net += winners * (share + (place <= odd))
            left -= part
        return net


def _next_players(seats: int) -> Indices:
    """By a set times `seats` plus a player: the set's first member on that player's left."""
    return np.array(
        [
            next((p % seats for p in range(after + 1, 2 * seats) if players >> p % seats & 1), 0)
            for players in range(1 << seats)
            for after in range(seats)
        ]
    )
