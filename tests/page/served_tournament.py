"""A tournament of many tables that serves the page. The test decides who goes out, and when."""

import random

from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.actions import CALL, FOLD
from sixmax_shared.rules.prizes import suggested_prizes
from tests.helpers.tournaments import name_of
from tests.page.served_game import ServedGame, served_game


class ServedTournament(ServedGame):
    @property
    def field(self):
        return self.view.field

    def enter(self, count, names=(), **fields):
        free = dict.fromkeys([*names, *map(name_of, range(1, 61))])
        for name in [each for each in free if each not in self.players][:count]:
            self.join(name, many_tables=True, **fields)

    def entrant(self, name):
        return next(seat for seat in self.view.entrants if seat.name == name)

    def table_of(self, name):
        return self.room.table.tables[self.entrant(name).table].view

    def play_until(self, reached, shoves=lambda seat: False, ms=0):
        """Those who do not go all in check or fold. It acts for the pages too, each `ms`."""
        rng = random.Random(0)
        for _ in range(20_000):
            if reached():
                return
            assert self.view.running
            views = [each.view for each in self.room.table.tables.values() if each.fresh_turn()]
            if not views:
                self.wait(500)
                continue
            view = rng.choice(views)
            seat, legal = view.seats[view.turn.seat], view.turn.legal
            action = legal.all_in if shoves(seat) else FOLD if legal.to_call else CALL
            self.room.ask(seat.player, msg.answer_to(view.turn.turn, action))
            self.wait(ms)
        raise AssertionError("It was never reached.")

    def play_to_turn_of(self, name):
        def reached():
            view = self.table_of(name)
            return view.turn and view.seats[view.turn.seat].name == name

        self.play_until(reached)

    def play_down_to(self, left, spared):
        """The two shortest stacks at each table but the one spared go all in."""

        def shoves(seat):
            rivals = self.field.tables[self.field.players[seat.player].table]
            short = sorted((s for s in rivals if s.name != spared), key=lambda s: s.stack)[:2]
            return seat.player in [each.player for each in short]

        self.play_until(lambda: len(self.field.left) <= left, shoves)

    def knock_out(self, name):
        seat = self.entrant(name)

        def shoves(other):
            rivals = self.field.tables[seat.table]
            caller = max((each for each in rivals if each is not seat), key=lambda s: s.stack)
            return other.player in (seat.player, caller.player)

        self.play_until(lambda: seat.out, shoves)


def served_tournament(entrants, bots=0, **rules):
    rules = {"prizes": suggested_prizes(entrants), "seats": 6, "entrants": entrants} | rules
    return served_game(kind=ServedTournament, people=entrants - bots, bots=bots, **rules)
