from itertools import islice

from sixmax import Action, Bot, State, Turn


class Searcher(Bot):
    """Tries each action on the same guesses at the hidden cards, with everyone calling after it."""

    def decide(self, turn: Turn) -> Action:
        guesses = list(islice(State.samples(turn), 40))
        actions = guesses[0].legal_actions()
        modest = [each for each in actions if each.to <= turn.high_bet + 2 * turn.pot]
        return max(modest, key=lambda action: sum(payoff(state, action) for state in guesses))


def payoff(state: State, action: Action) -> int:
    seat, state = state.to_act, state.clone()
    state.apply(action)
    while not state.is_over:
        state.apply(Action.call())
    return state.payoffs[seat]
