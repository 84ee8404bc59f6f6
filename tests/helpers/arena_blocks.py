"""The arena's blocks, played in this process, with the tests' own bots as well as ours."""

import random

from sixmax_bots.api.driver import BotDriver
from sixmax_server.arena.in_process_field import in_process_game
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import match
from sixmax_server.arena.scorer import Scorer
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.bot_games import bot_for


class Factory:
    style = "test"

    def __init__(self, spec, make):
        self._spec, self._make = spec, make

    def create(self, seed, _report):
        driver = BotDriver(self._make(self._spec), random.Random(seed))
        driver.hand_seed = ~seed if seed < 0 else None
        return driver


def play_block(plan, block, make=bot_for):
    specs = [*plan.specs, *filter(None, [plan.baseline])]
    return play_sittings(plan, block, [Factory(spec, make) for spec in specs])


def play_sittings(plan, block, factories, on_fault=None):
    results, size = [], plan.sittings_per_block
    for sitting in range(block * size, (block + 1) * size):
        seated = [factories[-1], *factories[1:]] if plan.is_baseline(sitting) else factories
        in_process_game(seated, scorer := Scorer(plan, sitting, on_fault)).play(lambda: False)
        results.append(scorer.finish())
    return results


def play(plan, make=bot_for):
    standings = Outcome(plan)
    for block in range(plan.blocks):
        standings.add(play_block(plan, block, make))
        if standings.is_settled:
            break
    return standings


def play_match(specs, hands, seed=0, depth=100, block=None, make=bot_for):
    return play(match(tuple(specs), TableRules(), hands, depth, seed, block), make)
