"""The rules of `sixmax_shared.rules.hand`, for many hands of hold'em at once.

Players are numbered from the small blind. An array by player has a row for each, and a column for
each table. A set of players is a byte, with a bit for each.

Two things are taken as given: every stack is more than the small blind, and nobody folds when
checking is free. So every hand has a turn, and whoever has put in most is still in it.
"""

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.envs.actions import ACTIONS, ALL_IN, CALL, FOLD, MIN_RAISE, POT_QUARTERS, Mask
from sixmax_bots.envs.arguments import BIG_BLIND, SMALL_BLIND
from sixmax_bots.envs.deals import Indices

Chips = NDArray[np.int32]

RIVER = 3
_QUARTERS = np.array(POT_QUARTERS, np.int32)[:, None]
_ACTION_BITS = 1 << np.arange(len(ACTIONS), dtype=np.uint8)[:, None]


class HandBatch:
    """It holds no cards. `offer` must come before each `act`."""

    def __init__(self, tables: int, seats: int) -> None:
        self.seats, self.tables = seats, np.arange(tables)
        # `_live_start` is the starting stack, or 0 after a fold.
        self.start, self._live_start, self.stack, self.bet = np.zeros((4, seats, tables), np.int32)
        self.pot, self._high_bet, self._full_raise = np.zeros((3, tables), np.int32)
        self.street, self.actor, self.live = np.zeros((3, tables), np.uint8)
        self._with_chips, self._waiting, self._acted = np.zeros((3, tables), np.uint8)
        self._bet_after = np.zeros((len(ACTIONS), tables), np.int32)  # By action.
        self._rows = np.arange(seats)[:, None] * tables
        self._button = 0 if seats == 2 else seats - 1
        self._next = _next_players(seats)

    def deal(self, tables: Indices, stacks: Chips) -> None:
        cells, blinds = self._rows + tables, np.zeros(stacks.shape, np.int32)
        blinds[0], blinds[1] = SMALL_BLIND, np.minimum(stacks[1], BIG_BLIND)
        self.start.ravel()[cells] = self._live_start.ravel()[cells] = stacks
        self.stack.ravel()[cells], self.bet.ravel()[cells] = stacks - blinds, blinds
        self.pot[tables] = SMALL_BLIND + blinds[1]
        # A short big blind still costs the others the full blind.
        self._high_bet[tables] = self._full_raise[tables] = BIG_BLIND
        self.live[tables] = everyone = (1 << self.seats) - 1
        self._with_chips[tables] = self._waiting[tables] = everyone - 2 * (stacks[1] <= BIG_BLIND)
        self.street[tables] = self._acted[tables] = 0
        self.actor[tables] = 2 % self.seats

    def offer(self) -> NDArray[np.uint8]:
        """Works out the choices of each player to act. Returns a bit for each open action."""
        self.cells = cells = self._actor_cells()
        self.actor_stack, self._actor_bet = stack, bet = (
            self.stack.take(cells),
            self.bet.take(cells),
        )
        high, bet_after = self._high_bet, self._bet_after
        owed, most = high - bet, bet + stack
        self.to_call = np.minimum(owed, stack)
        # Short all-ins reopen the betting only once they add up to a full raise.
        reopened = (self._acted >> self.actor & 1 == 0) | (owed >= self._full_raise)
        # A raise needs a rival who began the hand with more than it has cost so far.
        cost = self.start.take(cells) - stack + owed
        has_rival = (self._live_start > cost).view(np.uint8).sum(axis=0, dtype=np.uint8) > 1
        can_raise = (stack > owed) & reopened & has_rival
        least = np.minimum(high + self._full_raise, most)
        self.min_raise_to = least * can_raise
        bet_after[FOLD], bet_after[CALL] = bet, bet + self.to_call
        bet_after[MIN_RAISE], bet_after[ALL_IN] = least, most
        sized = np.multiply(
            self.pot + self.to_call, _QUARTERS, out=bet_after[MIN_RAISE + 1 : ALL_IN]
        )
        sized >>= 2
        sized += high
        mask = np.empty(bet_after.shape, np.bool_)
        mask[FOLD], mask[CALL], mask[MIN_RAISE], mask[ALL_IN] = owed > 0, True, least < most, True
        mask[MIN_RAISE + 1 : ALL_IN] = (sized > least) & (sized < most)
        mask[MIN_RAISE:] &= can_raise
        bits: NDArray[np.uint8] = (mask.view(np.uint8) * _ACTION_BITS).sum(axis=0, dtype=np.uint8)
        return bits

    def act(self, actions: Indices) -> tuple[Chips, Mask]:
        """Plays open actions. Returns what each paid, and where the hand is over."""
        bet = self._bet_after.take(actions * len(self.tables) + self.tables)
        paid = bet - self._actor_bet
        stack = self.actor_stack - paid
        self.stack.ravel()[self.cells], self.bet.ravel()[self.cells] = stack, bet
        self.pot += paid
        np.maximum(self._full_raise, bet - self._high_bet, out=self._full_raise)
        np.maximum(self._high_bet, bet, out=self._high_bet)

        player, folded = np.uint8(1) << self.actor, actions == FOLD
        self._live_start.ravel()[self.cells.compress(folded)] = 0
        self.live -= player * folded
        self._with_chips -= player * (folded | (stack == 0))
        self._acted |= player
        self._waiting = (self._waiting | self._with_chips * (actions > CALL)) & ~player
        self.actor = self._first_after(self.actor, self._waiting)

        # The last with chips is not asked when nothing is owed.
        alone = self._with_chips & self._with_chips - 1 == 0
        settled = self.bet.take(self._actor_cells()) >= self._high_bet
        ended = (self._waiting == 0) | (alone & settled) | (self.live & self.live - 1 == 0)
        over = ended & (alone | (self.street == RIVER))
        self._next_street(ended & ~over)
        return paid, over

    def winnings(self, tables: Indices, strengths: NDArray[np.int32]) -> Chips:
        """Net, by player, at tables that are over. An uncalled bet is a pot with one claimant."""
        cells = self._rows + tables
        live, left = (
            self._live_start.take(cells) > 0,
            self.start.take(cells) - self.stack.take(cells),
        )
        net = -left
        # Each all-in level makes a pot, from the main pot up; folded money makes none.
        while (claims := live & (left > 0)).any():
            part = np.minimum(left, np.where(claims, left, left.max(axis=0)).min(axis=0))
            winners = claims & (strengths == (strengths * claims).max(axis=0))
            # The odd chips go one each from the button's left. Heads-up there are none.
            place = winners.cumsum(axis=0, dtype=np.int32)
            share, odd = np.divmod(part.sum(axis=0, dtype=np.int32), np.maximum(place[-1], 1))
            net += winners * (share + (place <= odd))
            left -= part
        return net

    def _next_street(self, begins: Mask) -> None:
        goes_on = ~begins
        kept = goes_on.astype(np.int32)
        self.street += begins
        self.bet *= kept
        self._high_bet *= kept
        self._acted *= goes_on
        np.maximum(self._full_raise * kept, BIG_BLIND, out=self._full_raise)
        self._waiting |= self._with_chips * begins
        self.actor = self.actor * goes_on + self._first_after(self._button, self._waiting) * begins

    def _actor_cells(self) -> Indices:
        """Places in a flattened array by player."""
        return self.actor.astype(np.intp) * len(self.tables) + self.tables

    def _first_after(
        self, player: NDArray[np.uint8] | int, players: NDArray[np.uint8]
    ) -> NDArray[np.uint8]:
        return self._next.take(players.astype(np.uint16) * self.seats + player)


def _next_players(seats: int) -> NDArray[np.uint8]:
    """By a set times `seats` plus a player: the set's first member on that player's left."""
    found = [
        next((p % seats for p in range(after + 1, 2 * seats) if players >> p % seats & 1), 0)
        for players in range(1 << seats)
        for after in range(seats)
    ]
    return np.array(found, np.uint8)
