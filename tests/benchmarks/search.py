"""What a search does with a state, beside OpenSpiel's universal_poker, in CPU time.

python -m tests.benchmarks.search

Six seats of 100 big blinds, at the first decision on the flop after everyone has called. A playout
is a clone and then uniform choices among fold, call, half pot, pot and all in; ours also offers the
minimum raise.
"""

import random
import time

import pyspiel

from sixmax import Action, State
from tests.benchmarks.speed import SPIEL_RULES, compare


def rate(count, work):
    began = time.process_time()
    for _ in range(count):
        work()
    return count / (time.process_time() - began)


def main():
    rng, ours = random.Random(1), State.new(seed=1)
    theirs = pyspiel.load_game("universal_poker", SPIEL_RULES).new_initial_state()
    for _ in range(6):
        ours.apply(Action.call())
    for _ in range(12 + 6 + 3):
        theirs.apply_action(rng.choice(theirs.legal_actions()) if theirs.is_chance_node() else 1)

    def our_playout():
        state = ours.clone()
        while not state.is_over:
            state.apply(rng.choice(state.legal_actions()))
        return state.payoffs

    def their_playout():
        state = theirs.clone()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return state.returns()

    for unit, count, peer, own in [
        ("clones", 10_000, theirs.clone, ours.clone),
        ("playouts", 1500, their_playout, our_playout),
    ]:
        rates = {"OpenSpiel": peer, "State": own}
        compare(unit, {name: lambda w=work, n=count: rate(n, w) for name, work in rates.items()})
    samples = State.samples(ours.turn())
    compare("samples", {"State": lambda: rate(1500, samples.__next__)})


if __name__ == "__main__":
    main()
