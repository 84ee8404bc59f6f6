"""How often --until-clear is wrong, how soon it stops, and what --baseline saves.

python -m tests.benchmarks.until_clear [equal] [gaps] [real] [baseline] [--matches 4000]

`equal` and `gaps` resample deals from short real matches, less their mean, so that the true gap is
known. `real` plays whole matches, one for every 80 simulated ones.
"""

import argparse
from functools import cache, partial
from statistics import mean

import numpy as np
from msgspec.structs import replace

from sixmax_bots.api.bot import Bot
from sixmax_server.arena.plan import match
from sixmax_server.arena.win_rate import student_t
from sixmax_shared.rules.actions import CALL, FOLD
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.arena_blocks import play, play_block
from tests.helpers.remembering import make
from tests.helpers.sequential import block_sizes, names_a_winner, simulate, until_clear

RECORDED = {("random", "random"): 4000, ("timid", "shover"): 4000, ("average", "safe"): 1000}
"""The deals that are recorded of each table."""
SIX = ("random",) * 6
CAPS = 2000, 20_000
GAPS = 1.0, 2.0, 2.5, 3.0, 5.0, 10.0, 20.0  # In standard errors of a match that runs to its cap.
_SITTING = 500
_FIXED_BLOCKS = 100  # Of equal length, in the fixed match that runs to the cap.
rng = np.random.default_rng(1)


@cache
def recorded(specs):
    """Big blinds by deal and bot, over all the rotations."""
    plan = match(specs, TableRules(), RECORDED.get(specs, 1000) * len(specs), 100, 1, _SITTING)
    blocks = (play_block(plan, block, make) for block in range(plan.blocks))
    return np.concatenate(
        [sum(np.array([each.won for each in one.segments]) for one in block) for block in blocks]
    )


def cut(plan, draw, matches):
    """The same matches twice, by match, block and bot: in the plan's blocks, and in even ones.

    `draw` gives big blinds by deal and bot.
    """
    count = -(-plan.deals // (plan.deals // _FIXED_BLOCKS))
    own = [plan.deals_before(block) for block in range(plan.blocks)]
    fixed = plan.deals * np.arange(count) // count
    deals = (draw(plan.deals) for _ in range(matches))
    pairs = [(np.add.reduceat(each, own), np.add.reduceat(each, fixed)) for each in deals]
    return tuple(map(np.array, zip(*pairs, strict=True)))


def equal_matches(specs, plan, matches):
    """Every bot's true rate is 0."""
    pool = recorded(specs) - recorded(specs).mean(axis=0)
    return cut(plan, lambda deals: pool.take(rng.integers(len(pool), size=deals), axis=0), matches)


def steals(losses, deals):
    lost = np.bincount(rng.integers(deals, size=rng.poisson(losses)), minlength=deals)
    return np.outer(losses / deals - lost, [100, -100])


def fixed_winners(leads):
    """By match and blocks played: the sign of the verdict of a fixed match of that length.

    However short it is, it gets at least the 19 degrees of freedom of the arena's 20 batches.
    """
    count = np.arange(1, leads.shape[1] + 1)
    total = leads.cumsum(axis=1)
    spread = np.maximum((leads**2).cumsum(axis=1) - total**2 / count, 0)
    limit = np.array([student_t(max(19, each - 1)) for each in count])
    clear = abs(total) > limit * np.sqrt(spread * count / np.maximum(count - 1, 1))
    return np.sign(total) * clear * (count > 4)


def report_equal(name, plan, won, fixed):
    played = (simulate(plan, each) for each in won)
    wrong, length = np.mean([(names_a_winner(each), each.played) for each in played], axis=0)
    usual = fixed_winners(fixed[..., 0] - fixed[..., 1])[:, 9:] != 0
    print(
        f"{name}, at most {plan.length:,} {plan.length_unit}: {wrong:.1%} name a winner, after "
        f"{length:,.0f}. The first pair by the fixed test: {usual[:, -1].mean():.1%} at the end, "
        f"and {usual.any(axis=1).mean():.1%} if tried after each block",
        flush=True,
    )


def equal(matches):
    for specs in (*RECORDED, SIX):
        for cap in CAPS:
            plan = until_clear("abcdef"[: len(specs)], cap)
            count = matches // 4 if specs == SIX else matches
            report_equal(" ".join(specs), plan, *equal_matches(specs, plan, count))
    plan = until_clear("ab", CAPS[-1])
    for losses in (5, 20, 100):
        won = cut(plan, partial(steals, losses), matches)
        report_equal(f"steady steals that pay for {losses} lost all-ins", plan, *won)
    moods = rng.normal(size=(matches, plan.blocks, 1)) * [1, -1]
    won = moods * block_sizes(plan)[:, None]
    report_equal("a rate that is drawn for each block", plan, won, moods[:, :_FIXED_BLOCKS])
    for seats, games in ((2, 20), (2, 200), (3, 100)):
        won = np.eye(seats)[rng.integers(seats, size=(matches, games))]
        report_equal(f"{seats} seats", until_clear("abc"[:seats], games=games), won, won)


def report_gap(name, plan, won, even, truth):
    """The fixed match is the shortest that finds the gap as often, in the same results."""
    played = [simulate(plan, each) for each in won]
    gaps = [each.gaps[0, 1] for each in played]
    power = mean(each.is_clear and each.gaps[0, 1].won > 0 for each in played)
    powers = (fixed_winners(even[..., 0] - even[..., 1]) > 0).mean(axis=0)
    enough = np.flatnonzero(powers >= power)
    fixed = (enough[0] + 1 if enough.size else len(powers)) * plan.length / len(powers)
    length = mean(each.played for each in played)
    print(
        f"{name}, at most {plan.length:,}, gap {truth:.1f}: found in {power:.1%}, after "
        f"{length:,.0f} on average; fixed {'' if enough.size else 'over '}{fixed:,.0f}; ratio "
        f"{length / fixed:.2f}; {mean(not gap.differs_from(truth) for gap in gaps):.1%} hold it",
        flush=True,
    )


def gaps(matches):
    for specs in RECORDED:
        for cap in CAPS:
            won, even = equal_matches(specs, plan := until_clear("ab", cap), matches // 2)
            for errors in GAPS:
                shift = errors * even[..., 0].std() / _FIXED_BLOCKS**0.5
                truth = 100 * 2 * shift * _FIXED_BLOCKS / plan.length
                lead = np.array([shift, -shift])
                leads = np.outer(block_sizes(plan) * _FIXED_BLOCKS / plan.length, lead)
                report_gap(" ".join(specs), plan, won + leads, even + lead, truth)
    for share in (0.55, 0.6, 0.65):
        won = np.eye(2)[(rng.random((matches // 2, 200)) > share).astype(int)]
        report_gap("sit-and-gos", until_clear("ab", games=200), won, won, 100 * (2 * share - 1))


def real(matches):
    seeds = range(matches // 80)
    for specs in (("random", "random"), ("moody", "moody"), ("timid", "random")):
        played = [play(until_clear(specs, 2000, seed=seed), make) for seed in seeds]
        print(
            f"{' '.join(specs)}, at most 2,000 hands: {sum(map(names_a_winner, played))} of "
            f"{len(played)} name a winner, after {mean(each.hands for each in played):,.0f}",
            flush=True,
        )


class Starter(Bot):
    """Plays pairs, and hands whose top card is one of `ranks`."""

    def __init__(self, ranks):
        self.ranks = ranks

    def decide(self, turn):
        high, low = turn.starting_hand[:2]
        if high != low and high not in self.ranks:
            return CALL if turn.can_check else FOLD
        return turn.raise_to(300) if turn.street == "preflop" and turn.high_bet == 100 else CALL


def baseline(_matches):
    def bot(spec):
        return Starter(spec) if spec.isupper() else make(spec)

    for new, old, field, hands in (
        ("AKQ", "AK", ("random",), 10_000),
        ("AKQ", "AK", ("random",) * 5, 6000),
        ("AKQ", "AK", ("average",), 2000),
        ("caller", "AK", ("random",), 10_000),
    ):
        plan = match((new, *field), TableRules(), hands, 100, 1, 20)
        outcome = play(replace(plan, baseline=old), bot)
        paired = outcome.baseline.difference.ci95
        apart = np.hypot(outcome.rates[0].ci95, outcome.baseline.standings.rates[0].ci95)
        print(
            f"{new} and {old} against {' '.join(field)}, {hands:,} hands each: ±{paired:.1f}, and "
            f"±{apart:.1f} from two matches, needing {(apart / paired) ** 2:.1f} times the hands",
            flush=True,
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (equal, gaps, real, baseline)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--matches", type=int, default=4000)
    options = parser.parse_args()
    for name in options.parts:
        parts[name](options.matches)
