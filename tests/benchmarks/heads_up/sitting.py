"""Two players at the real table, for a run of hands."""

from typing import NamedTuple

import numpy as np

from sixmax_server.redaction import redact_all
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.stats.luck import winnings
from tests.benchmarks.heads_up.aivat import Aivat, Option, only
from tests.benchmarks.heads_up.showdowns import COUNT
from tests.helpers.games import Game

BIG_BLIND = 100


class HandResult(NamedTuple):
    """The first player's big blinds, and each player's CPU seconds for each decision."""

    raw: float
    all_in: float
    aivat: float
    seconds: tuple[list[float], list[float]]


class Sitting:
    """The stacks are even at the start of every hand, and the button alternates."""

    def __init__(self, players, hands, seed, stack=100):
        """`seed` is a list of whole numbers, and `stack` is in big blinds."""
        blinds = (Blinds(BIG_BLIND // 2, BIG_BLIND),)
        rules = {"match_hands": hands, "stack": stack * BIG_BLIND, "blinds": blinds}
        game = Game(f"heads-up/{seed}", people=0, seats=2, format="match", **rules)
        game.next_turn()
        self.players, self.table, self.view, self.hand = players, game.table, game.view, []
        self._hands, self._stack, self._unheard = hands, stack, game.entries
        self._play_rng, self._estimate_rng = np.random.default_rng(seed).spawn(2)

    @property
    def stakes(self):
        """What each seat has put into this hand, in big blinds."""
        return [self._stack - self.view.seats[seat].stack / BIG_BLIND for seat in (0, 1)]

    def stake_after(self, action):
        if action == FOLD:
            return None
        raised = action.to - self.view.turn.legal.high_bet if action.move == "raise" else 0
        return max(self.stakes) + raised / BIG_BLIND

    def holdings(self, seat):
        """Those that a known player can have, by the board and its play."""
        return np.flatnonzero(self.range_of(seat)).tolist()

    def range_of(self, seat):
        return self._estimate.ranges[seat]

    def results(self):
        for _ in range(self._hands):
            yield self._play_hand()

    def _play_hand(self):
        self._hear()
        held = [holding_index(self.view.seats[seat].cards) for seat in (0, 1)]
        pairs = zip(self.players, held, strict=True)
        ranges = [np.ones(COUNT) if player.known else only(real) for player, real in pairs]
        estimate = self._estimate = Aivat(ranges, self._stack, self._estimate_rng)
        estimate.deal_holes()
        board, seconds = (), ([], [])
        while type(self.hand[-1].event) is not ev.HandEnded:
            seat, stakes = self.view.turn.seat, self.stakes
            if self.view.board != board:
                board = self.view.board
                estimate.deal(board, stakes[0])
            player = self.players[seat]
            action = self._known_action(seat, held[seat]) if player.known else player.decide(self)
            seconds[seat].append(player.seconds)
            player.seconds = 0.0
            self._unheard = self.table.play(action)
            self._hear()
        events = [entry.event for entry in self.hand]
        won = winnings(events)[0]
        if action == FOLD:
            return HandResult(won.bb, won.adjusted_bb, estimate.result(stakes[seat], seat), seconds)
        dealt = tuple(card for e in events if type(e) is ev.BoardDealt for card in e.cards)
        if dealt != board:
            estimate.deal(dealt, max(stakes))
        return HandResult(won.bb, won.adjusted_bb, estimate.result(max(stakes)), seconds)

    def _hear(self):
        """Passes on the table's entries, as far as the end of this hand."""
        kinds = [type(entry.event) for entry in self._unheard]
        count = kinds.index(ev.HandEnded) + 1 if ev.HandEnded in kinds else len(kinds)
        heard, self._unheard = self._unheard[:count], self._unheard[count:]
        if ev.HandStarted in kinds[:count]:
            self.hand = heard[kinds.index(ev.HandStarted) :]
        else:
            self.hand += heard
        for seat, player in enumerate(self.players):
            player.observe(redact_all(heard, seat + 1))

    def _known_action(self, seat, real):
        holdings, rival = self.holdings(seat), self.players[1 - seat]
        actions, rows = self.players[seat].policy(self, holdings)
        rows = np.asarray(rows, float)
        frequencies = np.zeros((len(actions), COUNT))
        frequencies[:, holdings] = rows.T / rows.sum(axis=1)
        chosen = self._play_rng.choice(len(actions), p=frequencies[:, real])
        options = [
            Option(each, self.stake_after(action), rival.folds_to(self, action))
            for action, each in zip(actions, frequencies, strict=True)
        ]
        self._estimate.act(seat, self.stakes, options, chosen)
        return actions[chosen]
