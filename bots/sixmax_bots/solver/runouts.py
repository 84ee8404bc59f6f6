"""The boards of each street, and what each holding wins against each other on them.

Every array of a street has the shape (rows, run-outs, holdings).
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Indices, Subgame
from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, Strengths, mask_of, strengths
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS

# The shares of both ranges that are weaker than each band. Strong hands differ most in value.
BAND_EDGES = np.array([7, 15, 25, 36, 47, 56, 64, 71, 78, 84, 89, 93, 96, 98.5, 99.5]) / 100
BANDS = len(BAND_EDGES) + 1
_DECK, _HOLE_CARDS = 52, 4


class Matchups:
    """The two players' holdings that have any weight, and which pairs of them share no card."""

    def __init__(self, subgame: Subgame) -> None:
        self.board = mask_of(subgame.board)
        possible = (HOLDING_MASKS & self.board) == 0
        self.holdings = [np.flatnonzero(possible & (each > 0)) for each in subgame.ranges]
        self.weights = [subgame.ranges[p][self.holdings[p]].astype(np.float32) for p in PLAYERS]
        self.masks = [HOLDING_MASKS[each] for each in self.holdings]
        self.apart = (self.masks[OOP][:, None] & self.masks[IP]) == 0
        self._cards = [_card_columns(each) for each in self.holdings]
        signs = np.array([-1] * _DECK + [1], np.float32)
        self._less_cards = [(each * signs).T for each in self._cards]
        # Where each holding is among the rival's, and whether it is there at all.
        pairs = [(self.holdings[p], self.holdings[1 - p]) for p in PLAYERS]
        self._twins = [rival.searchsorted(own) for own, rival in pairs]
        self._has_twin = [np.isin(own, rival).astype(np.float32) for own, rival in pairs]

    def against(self, player: int, reach: Floats) -> Floats:
        """For each of the player's holdings, the rival's reach that shares no card with it.

        That is the total less each card's, plus the same holding, which was taken off twice.
        """
        flat = reach.reshape(-1, reach.shape[-1])
        total: Floats = flat @ self._cards[1 - player] @ self._less_cards[player]
        twins = flat.take(self._twins[player], axis=1, mode="clip")
        twins *= self._has_twin[player]
        total += twins
        return total.reshape(*reach.shape[:-1], -1)

    def possible(self, player: int, boards: Masks) -> Floats:
        return np.asarray((boards[..., None] & self.masks[player]) == 0, np.float32)

    def strengths(self, player: int, boards: Masks) -> Strengths:
        """On five-card boards. It is 0 for a holding that shares a card with the board."""
        hands, clash = boards[:, None] | self.masks[player], boards[:, None] & self.masks[player]
        values = strengths(np.where(clash, 0, hands).ravel()).reshape(hands.shape)
        return np.where(clash, 0, values)

    def wins(self, board: int) -> Floats:
        """OOP's holdings by IP's: the chance to win less the chance to lose, by the river."""
        left = [int(card) for card in CARD_MASKS if not card & board]
        to_come = 5 - board.bit_count()
        boards = np.array([board + sum(cards) for cards in combinations(left, to_come)], np.int64)
        oop, ip = (self.strengths(player, boards) for player in PLAYERS)
        ranks = np.unique(np.concatenate([oop, ip], axis=1), return_inverse=True)[1]
        ranks = ranks.reshape(len(boards), -1).astype(np.int16)
        total = np.zeros(self.apart.shape, np.int16)
        for own, rival in zip(ranks[:, : oop.shape[1]], ranks[:, oop.shape[1] :], strict=True):
            total += np.sign(own[:, None] - rival)
        # A blocked holding has the lowest rank, so it was counted as losing to any other.
        live_oop, live_ip = (oop > 0).astype(np.float32), (ip > 0).astype(np.float32)
        wins = total - (live_oop.sum(axis=0)[:, None] - live_ip.sum(axis=0))
        runouts = len(list(combinations(range(len(left) - _HOLE_CARDS), to_come)))
        on_board = np.outer(*(self.possible(p, np.array(board)) for p in PLAYERS))
        return np.asarray(wins * (self.apart * on_board) / runouts, np.float32)


class Runouts(ABC):
    """Some of a street's boards: for each of the previous street's `parents`, the same number."""

    parents: slice
    boards: Masks  # By parent, and then by the card that is dealt.
    widths: Sequence[int]  # Of each player's arrays.

    @abstractmethod
    def deal(self, player: int, reach: Floats) -> Floats:
        """From the player's reach on the parents to that on these boards."""

    @abstractmethod
    def collect(self, player: int, values: Floats) -> Floats:
        """From the player's values on these boards to their part of those on the parents."""

    @abstractmethod
    def showdown(self, player: int, reach: Floats) -> Floats:
        """The rival's reach that each holding beats, less that which beats it."""

    @abstractmethod
    def uncontested(self, player: int, reach: Floats) -> Floats:
        """The rival's reach that each holding can meet."""


class ExactRunouts(Runouts):
    def __init__(self, matchups: Matchups, parents: slice, boards: Masks, all_ins: bool) -> None:
        self.parents, self.boards, self._matchups = parents, boards, matchups
        self.widths = [len(each) for each in matchups.holdings]
        self._possible = [matchups.possible(player, boards) for player in PLAYERS]
        # Each card that may be dealt is one of those that neither player holds.
        self._chance = np.float32(1 / (_DECK - _HOLE_CARDS + 1 - int(boards.flat[0]).bit_count()))
        flat = boards.ravel().tolist()
        self._wins = np.array([matchups.wins(board) for board in flat if all_ins], np.float32)

    def deal(self, player: int, reach: Floats) -> Floats:
        return (reach[:, :, None] * self._possible[player]).reshape(
            len(reach), self.boards.size, -1
        )

    def collect(self, player: int, values: Floats) -> Floats:
        by_parent = values.reshape(len(values), *self._possible[player].shape)
        total: Floats = np.einsum("epkh,pkh->eph", by_parent, self._possible[player])
        return total * self._chance

    def showdown(self, player: int, reach: Floats) -> Floats:
        if player == OOP:
            return _by_board(reach, self._wins.transpose(0, 2, 1))
        return _by_board(-reach, self._wins)

    def uncontested(self, player: int, reach: Floats) -> Floats:
        return self._matchups.against(player, reach)


class BandedRivers(Runouts):
    """Rivers on which the holdings fall into bands of strength, and play alike within each."""

    def __init__(self, matchups: Matchups, parents: slice, boards: Masks) -> None:
        self.parents, self.boards, self.widths = parents, boards, (BANDS, BANDS)
        oop, ip = (matchups.strengths(player, boards.ravel()) for player in PLAYERS)
        members = _members(matchups, oop, ip)
        shares = [each * matchups.weights[p][:, None] for p, each in enumerate(members)]
        shares = [each / np.maximum(each.sum(axis=1, keepdims=True), 1e-20) for each in shares]
        apart = matchups.apart.astype(np.float32)
        self._apart = shares[OOP].transpose(0, 2, 1) @ apart @ shares[IP]
        # Between two bands the stronger always wins, and within one the holdings are compared.
        self._wins = self._apart * np.sign(np.subtract.outer(*[np.arange(BANDS)] * 2), dtype="f4")
        self._members = []
        self._means = []
        for each in members:
            by_parent = each.reshape(*boards.shape, -1, BANDS).transpose(0, 2, 1, 3)
            flat = by_parent.reshape(len(boards), -1, boards.shape[1] * BANDS)
            self._members.append(flat)
            # A holding's value is the mean over the rivers that it can meet. On each, the rival's
            # reach lacks the holdings with that card, which are 2 in 46 of them.
            rivers = np.maximum(flat.sum(axis=2, keepdims=True), 1)
            self._means.append((flat / rivers * np.float32(46 / 44)).transpose(0, 2, 1))

    def deal(self, player: int, reach: Floats) -> Floats:
        return _by_board(reach, self._members[player]).reshape(len(reach), -1, BANDS)

    def collect(self, player: int, values: Floats) -> Floats:
        return _by_board(values.reshape(len(values), len(self.boards), -1), self._means[player])

    def showdown(self, player: int, reach: Floats) -> Floats:
        if player == OOP:
            return _by_board(reach, self._wins.transpose(0, 2, 1))
        return _by_board(-reach, self._wins)

    def uncontested(self, player: int, reach: Floats) -> Floats:
        return _by_board(reach, self._apart.transpose(0, 2, 1) if player == OOP else self._apart)


def next_boards(boards: Masks) -> Masks:
    """For each board, every way to add a card to it."""
    dealt = boards[:, None] | CARD_MASKS
    return np.asarray(dealt[dealt != boards[:, None]]).reshape(len(boards), -1)


def _by_board(rows: Floats, matrices: Floats) -> Floats:
    """Multiplies each board's rows by its own matrix."""
    product = np.empty((*rows.shape[:2], matrices.shape[2]), np.float32)
    np.matmul(rows.transpose(1, 0, 2), matrices, out=product.transpose(1, 0, 2))
    return product


def _card_columns(holdings: Indices) -> Floats:
    """A row for each holding: 1 for each of its cards, and 1 in a last column."""
    columns = np.zeros((len(holdings), _DECK + 1), np.float32)
    np.put_along_axis(columns, HOLDINGS[holdings], 1, axis=1)
    columns[:, _DECK] = 1
    return columns


def _members(matchups: Matchups, oop: Strengths, ip: Strengths) -> list[Floats]:
    """For each player, by board, holding and band: 1 where the holding is in the band."""
    both = np.concatenate([oop, ip], axis=1)
    weights = np.concatenate([each / each.sum() for each in matchups.weights]) * (both > 0)
    bands = np.empty(both.shape, np.intp)
    for board, (values, weight) in enumerate(zip(both, weights, strict=True)):
        ranks = np.unique(values, return_inverse=True)[1]
        mass = np.bincount(ranks, weight)
        bands[board] = BAND_EDGES.searchsorted((mass.cumsum() - mass / 2) / (mass.sum() or 1))[
            ranks
        ]
    members = (bands[..., None] == np.arange(BANDS)) & (both > 0)[..., None]
    return np.split(members.astype(np.float32), [oop.shape[1]], axis=1)
