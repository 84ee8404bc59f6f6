"""How much of a solve is done, which only its exploitability can tell."""

import math

from sixmax_bots.solver.solution import Progress
from sixmax_shared.review.solving import SolveProgress


def estimated(accuracy: float, show: SolveProgress) -> Progress:
    """The error falls about as the square of the work done. The share never goes back."""
    expected, last, share = 100.0, math.inf, 0.0

    def progress(iterations: int, exploitability: float) -> None:
        nonlocal expected, last, share
        if exploitability != last:
            expected, last = iterations * max(1, exploitability / accuracy) ** 0.6, exploitability
        share = max(share, min(0.99, iterations / expected))
        show(share, exploitability)

    return progress
