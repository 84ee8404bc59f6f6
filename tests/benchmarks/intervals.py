"""How often the arena's 95% interval holds the right answer.

python -m tests.benchmarks.intervals [MATCHES] [copies] [learner]
"""

import sys
from statistics import mean, median

from sixmax.reports.arena.verdicts import verdicts
from tests.helpers.arena_blocks import play_match
from tests.helpers.remembering import make, one_sitting

COPIES = (  # The bot, the seats, the hands, and --block.
    ("random", 2, 600, None),
    ("random", 6, 600, None),
    ("moody", 2, 600, None),
    ("moody", 2, 2000, None),
    ("moody", 6, 600, None),
    ("moody", 2, 600, 15),
)
LEARNER = ((2, 600, None), (2, 2000, None), (6, 600, None), (2, 600, 15))
_SITTINGS = 30  # Their mean is the answer for the learner.


def measure(specs, hands, block, answer, matches):
    played = [play_match(specs, hands, seed, block=block, make=make) for seed in range(matches)]
    rates = [each.rates[0] for each in played]
    held = mean(abs(rate.bb_per_100 - answer) <= rate.ci95 for rate in rates)
    winners = mean(any(verdict.clear for verdict in verdicts(each)) for each in played)
    print(
        f"{specs[0]}, {len(specs)} seats, {hands} hands, block {block}: {held:.1%} hold "
        f"{answer:+.0f}; mean {mean(rate.bb_per_100 for rate in rates):+.0f}, "
        f"median ±{median(rate.ci95 for rate in rates):.0f}; {winners:.1%} name a winner; "
        f"sittings differ in {mean(each.sittings_differ for each in played):.1%}, "
        f"play changes in {mean(each.play_changed for each in played):.1%}",
        flush=True,
    )


if __name__ == "__main__":
    matches, parts = int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:]
    for spec, seats, hands, block in COPIES if "copies" in parts or not parts else ():
        measure([spec] * seats, hands, block, 0, matches)
    for seats, hands, block in LEARNER if "learner" in parts or not parts else ():
        specs = ["learner", *["timid"] * (seats - 1)]
        answer = mean(one_sitting(specs, hands, -1 - seed) for seed in range(_SITTINGS))
        measure(specs, hands, block, answer, matches)
