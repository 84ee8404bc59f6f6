"""When a league's sitting stops waiting for a bot. It depends on counts, and not on the time."""

from sixmax_server.arena.tally import Tally

MAX_MISSES = 3
SITTING_WAIT_MS = 30_000
"""How much of a sitting may go on one entrant's timeouts."""


def forfeits_sitting(tally: Tally, action_ms: int) -> bool:
    """`tally` is of the sitting so far."""
    return tally.timeouts >= MAX_MISSES and (
        not tally.answered or tally.timeouts * action_ms >= SITTING_WAIT_MS
    )
