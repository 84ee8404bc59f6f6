"""How often the arena's 95% interval holds zero between copies of one bot.

python -m tests.benchmarks.intervals [MATCHES]
"""

import sys

from sixmax_bots.bot import Bot
from sixmax_server.arena.verdict import verdicts
from sixmax_shared.rules.actions import CALL, FOLD
from tests.bots.arenas import play_match
from tests.bots.matches import bot_for

CASES = (  # The bot, the seats, the hands, and the hands in a block.
    ("random", 2, 600, None),
    ("random", 6, 600, None),
    ("random", 2, 600, 100),
    ("moody", 2, 2000, None),
    ("moody", 2, 2000, 250),
)


class Moody(Bot):
    """Its first hand sets how it plays the rest, so its hands are far from independent."""

    folds = None

    def decide(self, turn):
        if self.folds is None:
            self.folds = turn.rng.random()
        return (
            FOLD
            if turn.rng.random() < self.folds
            else turn.raise_to(0)
            if not turn.actions
            else CALL
        )


def make(spec):
    return Moody() if spec == "moody" else bot_for(spec)


if __name__ == "__main__":
    matches = int(sys.argv[1]) if sys.argv[1:] else 200
    for spec, seats, hands, block in CASES:
        held = claims = 0
        for seed in range(matches):
            standings = play_match([spec] * seats, hands, seed, block=block, make=make)
            held += abs(standings.rates[0].bb_per_100) <= standings.rates[0].ci95
            claims += any(verdict.clear for verdict in verdicts(standings))
        shares = f"{held / matches:.1%} hold zero, {claims / matches:.1%} name a winner"
        print(f"{seats} {spec}, {hands} hands, {standings.blocks} blocks: {shares}", flush=True)
