"""Heads-up spots after the flop, which are played to the end against the solver."""

import math
import pickle
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.expert_adviser import ExpertAdviser
from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.coach.solver_adviser import most_frequent, solved_options, solver_advice
from sixmax_bots.drills.postflop_answers import TOLERANCE, Answers, answers, can_ask
from sixmax_bots.drills.postflop_pots import BLINDS, Pot, random_pot
from sixmax_bots.drills.postflop_streets import (
    FLOP_BETS,
    SolvedStreet,
    Street,
    pack,
    solve,
)
from sixmax_bots.drills.set_walk import follow
from sixmax_bots.solver.resolving import RARE, Moves
from sixmax_bots.solver.subgame import STREETS, Floats
from sixmax_bots.solver.tree import Move
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle, Sequel
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS
from sixmax_shared.review.advice import Option
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import Hint
from sixmax_shared.rules.actions import FOLD, Action

_POSITIONS = "SB", "BB", "UTG", "HJ", "CO", "BTN"
_STREET_SHARES = 0.25, 0.35, 0.4
_NARROW = 40_000  # Pairs of holdings. With more, a flop is solved too roughly to ask about.
_USUAL = 0.1  # Of the highest weight. The player starts with a hand that really plays this way.
_OBVIOUS = 0.08  # A hand does not start with a decision that is missed less often.


class State(NamedTuple):
    """Where a hand stands in the solver's game. The pair has the player out of position first."""

    solved: SolvedStreet
    moves: Moves
    player: int
    holdings: tuple[int, int]


def puzzle(seed: int, street: str | None = None, quick: bool = False) -> Puzzle:
    """`street` is where the player takes over. Without it, the seed decides.

    A `quick` one is for a player who is waiting: by default a river, and between narrow ranges.
    """
    rng = np.random.default_rng(seed)
    if quick:
        return _generate(rng, street or "river", _NARROW)
    street = street or str(rng.choice(STREETS, p=_STREET_SHARES))
    return _generate(rng, street, _NARROW if street == "flop" else math.inf)


def state_of(puzzle: Puzzle) -> State:
    state: State = pickle.loads(puzzle.state)
    return state


def play_on(puzzle: Puzzle, choice: Choice) -> Sequel:
    """The hand goes on from `choice.decision`, in that very size.

    Nothing more is asked after a line that the solver hardly takes, as its ranges are a guess.
    """
    if choice.decision == FOLD:  # The tree has none where a check is free.
        return Sequel((), None)
    hand, (solved, moves, player, holdings) = puzzle.hand, state_of(puzzle)
    rng, asking = np.random.default_rng([hand.seed, len(hand.so_far)]), True
    moves += tuple(m for m in solved.decisions[moves].moves if _action(m) == choice.decision)
    played: list[Action] = []
    while True:
        if moves in solved.calls:
            asking &= bool(solved.shares(moves).min() >= RARE)
            street = solved.next_street(moves, hand.board[len(solved.street.board)])
            solved, moves = solve(street.with_holdings(holdings), rough=not asking), ()
        if (decision := solved.decisions.get(moves)) is None:
            return Sequel(tuple(played), None)
        if asking and decision.player == player and can_ask(solved, moves):
            later = replace(hand, so_far=(*hand.so_far, choice.decision, *played))
            if found := _ask(later, State(solved, moves, player, holdings)):
                return Sequel(tuple(played), found)
        move = decision.moves[_draw(rng, decision.of_holding(holdings[decision.player])[0])]
        moves += (move,)
        played.append(_action(move))


def _generate(rng: np.random.Generator, name: str, most_pairs: float) -> Puzzle:
    while True:
        pot = random_pot(rng, most_pairs)
        board = _deal(rng, (), 3)
        weights = pack(np.array(pot.ranges), board)
        street = Street(board, pot.chips, pot.stack, weights, float(rng.choice(FLOP_BETS)))
        so_far = pot.actions
        for _ in range(STREETS.index(name)):
            earlier = solve(street, rough=True)
            moves = _line_to_next_street(rng, earlier)
            street = earlier.next_street(moves, *_deal(rng, street.board, 1))
            so_far += tuple(map(_action, moves))
        if found := _first_puzzle(rng, pot, so_far, solve(street)):
            return found


def _line_to_next_street(rng: np.random.Generator, street: SolvedStreet) -> Moves:
    """Each is as likely as the solver makes it."""
    lines = list(street.calls)
    shares = np.array([street.shares(each) for each in lines])
    return lines[_draw(rng, shares.prod(axis=1) * (shares.min(axis=1) >= RARE) + 1e-12)]


def _first_puzzle(
    rng: np.random.Generator, pot: Pot, so_far: tuple[Action, ...], street: SolvedStreet
) -> Puzzle | None:
    """Of the street's decisions and holdings, those that are often missed are the likeliest."""
    found = {moves: answers(street, moves) for moves in street.decisions if can_ask(street, moves)}
    # A square root gives the later decisions of a street, which are rarer, their turn.
    weights = {
        moves: _interest(each) * math.sqrt(street.shares(moves).prod())
        for moves, each in found.items()
    }
    totals = np.array([each.sum() for each in weights.values()])
    if not totals.any():
        return None
    moves = list(found)[_draw(rng, totals)]
    decision, board = found[moves].decision, street.street.board
    own = int(decision.holdings[_draw(rng, weights[moves])])
    rival = _draw(rng, decision.rival_range * ((HOLDING_MASKS & mask_of(_cards(own))) == 0))
    holdings = (rival, own) if decision.player else (own, rival)
    cards = dict(zip(pot.seats, map(_cards, holdings), strict=True))
    own_seat = pot.seats[decision.player]
    hand = SetHand(
        players=tuple(
            SetPlayer("You" if seat == own_seat else name, pot.starting_stack, cards.get(seat, ()))
            for seat, name in enumerate(_POSITIONS)
        ),
        seat=own_seat,
        blinds=BLINDS,
        board=board + _deal(rng, board + _cards(own) + _cards(rival), 5 - len(board)),
        so_far=(*so_far, *map(_action, moves)),
        seed=int(rng.integers(2**31)),
    )
    return _ask(hand, State(street, moves, decision.player, holdings))


def _interest(found: Answers) -> Floats:
    reach = found.decision.reach
    fit = found.clear & (reach >= _USUAL * reach.max()) & (found.missed >= _OBVIOUS)
    if found.decision.to_call:  # If a fold and a call are both right, there is little to decide.
        fit &= ~found.right[:2].all(axis=0)
    return np.asarray(fit * found.missed * reach / reach.sum())


def _ask(hand: SetHand, state: State) -> Puzzle | None:
    """None unless the answer is clear, and the coach's grades, which word the reasons, agree."""
    street, found = state.solved, answers(state.solved, state.moves)
    decision = found.decision
    at = int(decision.holdings.searchsorted(state.holdings[state.player]))
    if not found.clear[at]:
        return None
    follow(hand, hero := HeroView())
    spot = hero.spot()
    error = TOLERANCE * (spot.pot + spot.to_call) / spot.big_blind
    own = {FOLD: Option(FOLD, 0.0, 0.0)} | solved_options(spot, decision)
    options = [replace(each, error_bb=error) for each in own.values()]
    advice = solver_advice(
        Hint(spot, ExpertAdviser(hero.tracker).advise(spot)),
        hero.tracker,
        options,
        decision.rival_range,
        lambda move: street.frequencies((*state.moves, move)),
        most_frequent(options).action,
    )
    right = dict(zip(map(_action, decision.moves), found.right[:, at].tolist(), strict=True))
    choices = []
    for option in advice.options:
        graded = grade_action(spot, advice, option.action)
        is_right = right.get(option.action, False)
        if is_right != (graded.grade == "good"):
            return None
        choices.append(Choice(option.action, option.frequency, graded.loss_bb, is_right))
    return Puzzle(
        drill=Drill.POSTFLOP,
        hand=hand,
        choices=tuple(choices),
        hint=Hint(spot, advice),
        difficulty=round(0.15 + 0.8 * float(found.missed[at]), 2),
        state=pickle.dumps(state._replace(solved=street.from_here(state.moves))),
    )


def _action(move: Move) -> Action:
    if move.kind in ("bet", "raise"):
        return Action("raise", move.to)
    return Action(move.kind)


def _draw(rng: np.random.Generator, weights: Floats) -> int:
    chances = weights.astype(float)
    return int(rng.choice(len(chances), p=chances / chances.sum()))


def _deal(rng: np.random.Generator, seen: Cards, count: int) -> Cards:
    left = [card for card in DECK if card not in seen]
    return tuple(left[at] for at in rng.permutation(len(left))[:count])


def _cards(holding: int) -> Cards:
    return tuple(sorted((DECK[card] for card in HOLDINGS[holding]), reverse=True))
