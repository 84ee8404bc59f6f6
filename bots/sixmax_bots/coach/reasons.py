"""A verdict or a hint in a sentence or two."""

from sixmax_bots.coach.choices import Certainty, Choices
from sixmax_bots.coach.facts import Facts, big_blinds, percent
from sixmax_bots.coach.grading import OFTEN, Grading, Ground
from sixmax_bots.coach.spot import Spot
from sixmax_shared.review.reviews import marked
from sixmax_shared.rules.actions import Action

_ALWAYS = 1 - OFTEN


def reason_for_hint(choices: Choices) -> str:
    best = choices.best.action
    return f"{Facts(choices, past=False).for_choice(best)} The expert {_habit(choices, best)}."


def reason_for(choices: Choices, verdict: Grading) -> str:
    spot, facts = choices.spot, Facts(choices, past=True)
    played, best = verdict.played.action, choices.best.action
    cost = f"about {big_blinds(verdict.loss_bb)}"
    if spot.prizes and any(
        spot.is_all_in(each) or each in choices.priced for each in (played, best)
    ):
        cost += " in prize value"
    match verdict.ground:
        case Ground.ACES_IN:
            return (
                "No hand is ahead of aces before the flop, so getting the chips in is right "
                "whatever comes."
            )
        case Ground.FOLDED_NUTS:
            return f"{_nuts(spot, facts)} That gave up {cost}."
        case Ground.HOPELESS_CALL:
            return (
                f"You could not beat any hand, not even a bluff, and a call needed "
                f"{percent(spot.needed)}. It cost {cost}."
            )
        case Ground.FREE_FOLD:
            return f"There was nothing to call, so a check was free. Folding gave up {cost}."
        case Ground.USUAL:
            if choices.certainty is Certainty.HOPELESS and played.move == "fold":
                return "You could not beat any hand, so there was nothing to call with."
            if choices.frequency(played.move) < _ALWAYS:
                return f"{facts.for_choice(played)} The expert {_habit(choices, best)}."
            return facts.for_choice(played)
        case Ground.MIXED:
            often, most = (percent(choices.frequency(each.move)) for each in (played, best))
            return (
                f"{facts.neutral()} The expert mixes here: it {_verb(spot, played)} {often} of "
                f"the time, and {_verb(spot, best)} {most}."
            )
        case Ground.CLOSE:
            if verdict.played.value_bb >= choices.best.value_bb:
                margin = "your play is estimated to be worth at least as much"
            else:
                margin = "the difference is too small for the estimate to be sure of"
            fact = facts.for_choice(played) if played.move == best.move else facts.neutral()
            return f"{fact} The expert would {_wish(spot, best)}, but {margin}."
        case Ground.COSTLY_SIZE:
            return f"{_size(choices, played)} The size cost {cost}."
        case Ground.COSTLY:
            return (
                f"{facts.for_choice(best, played)} The expert would {_wish(spot, best)}, and "
                f"{_doing(spot, played)} cost {cost}."
            )


def _nuts(spot: Spot, facts: Facts) -> str:
    if len(spot.board) < 5:
        return f"You folded {facts.hand} when no hand was ahead of you."
    if not spot.standing[1]:
        return "You folded your share of the pot: no hand could beat the board."
    return f"You folded {facts.hand}, and no hand could beat you."


def _size(choices: Choices, played: Action) -> str:
    spot = choices.spot
    raises = (each for each in choices.options if each.action.move == "raise")
    usual = max(raises, key=lambda each: each.frequency).action
    total, best, wish = spot.total_of(played), choices.best.action, _wish(spot, usual)
    too = "much" if total > spot.total_of(usual) else "little"
    fault = f"{marked(total)} was too {too} with {marked(spot.pot)} in the pot"
    if best.move != "raise":
        return f"The expert mostly {_verb(spot, best)} here, and would otherwise {wish}: {fault}."
    doing = "Raising" if spot.legal.high_bet else "Betting"
    return f"{doing} was fine, but {fault}, where the expert would {wish}."


def _habit(choices: Choices, best: Action) -> str:
    spot, often = choices.spot, choices.frequency(best.move)
    if often >= _ALWAYS:
        return f"would {_wish(spot, best)}"
    moves = {each.action.move: each.action for each in choices.options}
    other = max((move for move in moves if move != best.move), key=choices.frequency)
    return (
        f"{_verb(spot, best)} {percent(often)} of the time here, and "
        f"{_verb(spot, moves[other])} {percent(choices.frequency(other))}"
    )


def _verb(spot: Spot, action: Action) -> str:
    return "bets" if action.move == "raise" and not spot.legal.high_bet else f"{action.move}s"


def _wish(spot: Spot, action: Action) -> str:
    if action.move != "raise":
        return action.move
    if spot.is_all_in(action):
        return "go all in"
    return f"{'raise to' if spot.legal.high_bet else 'bet'} {marked(action.to)}"


def _doing(spot: Spot, action: Action) -> str:
    if action.move == "raise":
        shoves = action.to == spot.me.bet + spot.me.stack
        return "going all in" if shoves else "raising" if spot.legal.high_bet else "betting"
    limps = action.move == "call" and not spot.board and not spot.betting.raises
    return "limping" if limps else f"{action.move}ing"
