"""Simulated --until-clear matches: made-up blocks, given to the arena's own test."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import match, sit_and_gos, with_growing_blocks
from sixmax_shared.rules.table_rules import TableRules


def until_clear(specs, hands=None, games=None, seed=0, baseline=None):
    """The plan that the command would make."""
    specs = tuple(specs)
    if games:
        plan = sit_and_gos(specs, TableRules(stack=200), games, seed)
    else:
        plan = with_growing_blocks(match(specs, TableRules(), hands, 100, seed))
    return replace(plan, until_clear=True, baseline=baseline)


@lru_cache(maxsize=1)
def block_sizes(plan):
    """In hands or games."""
    ends = [round(plan.share(blocks) * plan.length) for blocks in range(plan.blocks + 1)]
    return np.diff(ends)


def simulate(plan, won):
    """`won` is an array by block and side. Only the gaps are kept up, for speed."""
    outcome = Outcome(plan)
    gaps = [(gap, (won[:, a] - won[:, b]).tolist()) for (a, b), gap in outcome.gaps.items()]
    for block, size in enumerate(block_sizes(plan).tolist()):
        for gap, leads in gaps:
            gap.add(leads[block], size)
        outcome.blocks += 1
        outcome.games += not plan.is_match
        outcome.hands += size
        outcome.look()
        if outcome.is_settled:
            break
    return outcome


def names_a_winner(outcome):
    return any(each.result == "clear" for each in outcome.comparisons())
