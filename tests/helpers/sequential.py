"""Simulated --until-clear matches: made-up blocks, given to the arena's own test."""

from msgspec.structs import replace

from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import match, sequential_block, sit_and_gos
from sixmax_shared.rules.table_rules import TableRules


def until_clear(specs, hands=None, games=None, seed=0, baseline=None):
    """The plan that the command would make."""
    specs = tuple(specs)
    if games:
        plan = sit_and_gos(specs, TableRules(stack=200), games, seed)
    else:
        plan = match(specs, TableRules(), hands, 100, seed, sequential_block(hands, len(specs)))
    return replace(plan, until_clear=True, baseline=baseline)


def simulate(plan, won):
    """`won` is an array by block and side. Only the gaps are kept up, for speed."""
    outcome, size = Outcome(plan), plan.length // plan.blocks
    gaps = [(gap, (won[:, a] - won[:, b]).tolist()) for (a, b), gap in outcome.gaps.items()]
    for block in range(plan.blocks):
        for gap, leads in gaps:
            gap.add(leads[block], size)
        outcome.blocks += 1
        outcome.games += not plan.is_match
        outcome.hands += size
        outcome.look()
        if outcome.is_clear:
            break
    return outcome


def names_a_winner(outcome):
    return any(each.result == "clear" for each in outcome.comparisons())
