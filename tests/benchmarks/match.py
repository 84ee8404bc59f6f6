"""A heads-up match between two bots, with the luck taken out.

python -m tests.benchmarks.match SPEC SPEC [--hands 500] [--seed 0] [--out FILE]

A SPEC is as for the arena, such as expert or tests/benchmarks/rivals/regular.py. The result is the
first bot's. Only the built-in characters' strategies are known, so other bots leave more noise.
"""

import numpy as np

from tests.benchmarks.heads_up.command import parser_for, run
from tests.benchmarks.heads_up.players import player_for


def main(arguments=None):
    parser = parser_for(__doc__)
    parser.add_argument("specs", nargs=2, metavar="SPEC")
    options = parser.parse_args(arguments)

    def players_for(seed):
        seeds = np.random.default_rng([*seed, 1]).integers(2**32, size=2).tolist()
        pairs = zip(options.specs, seeds, strict=True)
        return [player_for(spec, each) for spec, each in pairs]

    run(parser, options, options.specs, players_for)


if __name__ == "__main__":
    main()
