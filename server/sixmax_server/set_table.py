"""A table that deals one set hand to one person, with no socket, journal or clock."""

from msgspec.structs import replace

from sixmax_server.decks import seeded_decks
from sixmax_server.redaction import redact_all
from sixmax_server.table.inputs import Ask, Input, Tick
from sixmax_server.table.restaging import one_hand_rules, stacked_deck
from sixmax_server.table.table import Table
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.learning.set_hand import HERO, SetHand
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.review.practice import Deal
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.table_rules import Speed


class SetHandTable:
    """A `sixmax_shared.learning.set_hand.SetTable`. Its time jumps from pause to pause."""

    def __init__(self, hand: SetHand, speed: Speed) -> None:
        start = hand.start
        deal = Deal({seat: each.cards for seat, each in enumerate(hand.players)}, hand.board)
        deck = stacked_deck(start, deal, seeded_decks(hand.seed)(0))
        rules = replace(one_hand_rules(start), clock=False, time_bank_ms=0)
        players = sorted(start.players, key=lambda each: each.player)
        seated = [ev.PlayerSeated(p.seat, p.player, p.name, p.stack, p.bot) for p in players]
        events: list[ev.Event] = [ev.TableOpened(rules, speed, False), *seated, start]
        entries = [ev.Entry(n, 0, event) for n, event in enumerate(events, 1)]
        self._table, self._now = Table.restore(entries, lambda _hand: deck, 0), 0
        self.opening = entries + self._run(Tick())
        for decision in hand.so_far:
            self.opening += self.play(decision)

    def play(self, decision: Decision) -> list[ev.Entry]:
        view = self._table.view
        if view.turn is None:
            raise RefusedError(Code.STALE_TURN, "The hand is over.")
        return self._run(Ask(view.seats[view.turn.seat].player, answer_to(view.turns, decision)))

    def _run(self, given: Input) -> list[ev.Entry]:
        table = self._table
        entries = table.handle(given, self._now)
        while table.view.in_hand and table.next_deadline is not None:
            self._now = table.next_deadline
            entries += table.handle(Tick(), self._now)
        ends = [at for at, each in enumerate(entries, 1) if isinstance(each.event, ev.HandEnded)]
        return redact_all(entries[: ends[0]] if ends else entries, HERO)
