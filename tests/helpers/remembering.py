"""Bots whose hands depend on each other, for testing and measuring the arena's intervals."""

from collections import Counter

from msgspec.structs import replace

from sixmax_bots.api.bot import Bot
from sixmax_server.arena.in_process import InProcessTable
from sixmax_server.arena.plan import match
from sixmax_server.arena.scorer import Scorer
from sixmax_shared.rules.actions import CALL, FOLD
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.arena_blocks import Factory
from tests.helpers.bot_games import bot_for


class Moody(Bot):
    """Its first hand sets how it plays the rest, so its hands are far from independent."""

    folds = None

    def decide(self, turn):
        if self.folds is None:
            self.folds = turn.rng.random()
        if turn.rng.random() < self.folds:
            return FOLD
        return CALL if turn.actions else turn.raise_to(0)


class Timid(Bot):
    """Raises when it is first in, and folds to a raise without a pair or an ace."""

    def decide(self, turn):
        if turn.street == "preflop" and turn.high_bet == turn.big_blind:
            return turn.raise_to(0)
        strong = turn.starting_hand[0] in ("A", turn.starting_hand[1])
        return CALL if strong or turn.can_check else FOLD


class Learner(Bot):
    """Folds while it watches 60 hands. Then it raises rivals who have seldom called."""

    def __init__(self):
        self.moves = Counter()

    def observe(self, event):
        if event.type == "acted":
            self.moves[event.seat, event.move] += 1

    def decide(self, turn):
        if turn.hand_number <= 60:
            return FOLD
        seats = [rival.seat for rival in turn.rivals]
        rarely_call = all(self.moves[seat, "call"] < turn.hand_number / 2 for seat in seats)
        return turn.raise_to(0) if rarely_call and turn.street == "preflop" else CALL


def make(spec):
    kind = {"moody": Moody, "timid": Timid, "learner": Learner}.get(spec)
    return kind() if kind else bot_for(spec)


def one_sitting(specs, hands, seed):
    """The first bot's bb/100 over so many hands at one table, with no rotation."""
    plan = replace(match(tuple(specs), TableRules(), hands, 100, seed), deals=hands)
    scorer = Scorer(plan, 0, None)
    InProcessTable([Factory(spec, make) for spec in specs], scorer).play(lambda: False)
    tally = scorer.finish().tallies[0]
    return 100 * tally.big_blinds / tally.hands
