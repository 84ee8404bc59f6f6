"""A match at the server's own table, taken one hand at a time."""

from collections import deque
from collections.abc import Sequence
from functools import partial

import numpy as np
from msgspec.structs import replace

from sixmax_bots.envs.actions import ACTIONS, Mask, mask_of
from sixmax_bots.envs.arguments import BIG_BLIND, SMALL_BLIND, Stacks
from sixmax_server.decks import seeded_decks
from sixmax_server.table.between_hands import Wait
from sixmax_server.table.inputs import Sit, Start
from sixmax_server.table.table import Table
from sixmax_shared.cards.card import Cards
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.table_view import TableView

_ENDLESS = 2**53


class _TableWithStacks(Table):
    """A match gives every seat the same stack, and this table gives each its own."""

    stacks: Stacks
    rng: np.random.Generator

    def _next_event(self, at: int) -> ev.Event | Wait:
        event = super()._next_event(at)
        if not isinstance(event, ev.HandStarted):
            return event
        chips = self.stacks.draw(self.rng, np.arange(self.stacks.seats)).tolist()
        return replace(event, players=tuple(replace(p, stack=chips[p.seat]) for p in event.players))


class Match:
    """The table deals again as soon as a hand ends. Here that waits for `next_hand`.

    `view` and `entries` hold every card. Whoever reads `entries` may clear it.
    """

    def __init__(
        self, stacks: Stacks, styles: Sequence[str], seed: int, action_ms: int = 30_000
    ) -> None:
        rules = TableRules(
            format="match",
            seats=stacks.seats,
            stack=stacks.most,
            action_ms=action_ms,
            match_hands=_ENDLESS,
            blinds=(Blinds(SMALL_BLIND, BIG_BLIND),),
        )
        opening = ev.TableOpened(rules, "instant", seeded=True)
        self._table, entries = _TableWithStacks.open(opening, partial(_deck, seed))
        self._table.stacks, self._table.rng = stacks, np.random.default_rng(seed)
        for seat, style in enumerate(styles):
            entries += self._table.handle(Sit(agent_name(seat), style), 0)
        self._ahead = deque(entries + self._table.handle(Start(), 0))
        self.view = TableView()
        self.entries: list[ev.Entry] = []

    def next_hand(self) -> None:
        assert not self.view.in_hand
        self._catch_up()

    def play(self, action: Decision | None) -> None:
        """None is a timeout."""
        self._ahead += self._table.play(action)
        self._catch_up()

    def mask(self, seat: int) -> Mask:
        turn = self.view.turn
        if turn is None or turn.seat != seat:
            return np.zeros(len(ACTIONS), np.bool_)
        return mask_of(turn.legal, self.view.total_pot)

    def reward(self, seat: int) -> float:
        """The chips won in the hand, once it is over."""
        player = self.view.seats[seat]
        return 0.0 if self.view.in_hand else float(player.stack - player.starting_stack)

    def _catch_up(self) -> None:
        while self._ahead:
            self.entries.append(entry := self._ahead.popleft())
            self.view.apply(entry)
            if type(entry.event) is ev.HandEnded:
                return


def _deck(seed: int, hand: int) -> Cards:
    """Unlike what `seeded_decks` returns, it can be pickled with an environment."""
    return seeded_decks(seed)(hand)


def agent_name(seat: int) -> str:
    return f"player_{seat}"
