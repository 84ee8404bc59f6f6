"""The reason for any discard: what it makes and how often, beside the best one."""

from sixmax_client.wording.draw_hands import after_drawing, category_name, describe_draw
from sixmax_client.wording.phrases import capitalised, listed
from sixmax_client.wording.review_facts import about_percent, big_blinds, whole_percent
from sixmax_shared.cards.ranking import Category, category_of, strength
from sixmax_shared.review.advice import Deception, Discard
from sixmax_shared.review.reviews import GradedDecision, Hint, Leak, Reason
from sixmax_shared.review.spot import Spot

_WORTH_NAMING = 0.02  # The chance of a category.
_MOST_NAMED = 3


def why_discard(hint: Hint) -> str:
    """For a graded discard, or else for the best."""
    spot, best = hint.spot, hint.advice.best.discard
    assert best
    if not isinstance(hint, GradedDecision) or hint.reason is Reason.USUAL:
        return f"{_outcome(spot, best, _against(spot))}. {_why_best(hint, best)}"
    played = hint.played.discard
    assert played
    own, other = _outcome(spot, played, _against(spot)), _outcome(spot, best)
    if played.deception is Deception.BLUFF:
        return (
            f"{capitalised(describe_draw(spot.cards, ()))} is a bluff: it passes for a straight or "
            f"better, and has to be bet. The expert does it now and then. {other}."
        )
    if played.deception is Deception.DISGUISE:
        return f"{own}. {other}, but the kicker hides what you hold, which is sound."
    if hint.reason is Reason.CLOSE:
        alike = played.chances == best.chances
        return f"{own}. No draw is clearly better." if alike else f"{own}. {other}. It is close."
    if hint.reason is Reason.DEPENDS:
        return f"{own}. {other}, and is better only if it is paid off after the draw."
    cost = f"about {big_blinds(hint.loss_bb)}"
    if hint.leak is Leak.STANDING_PAT and best.equity < 0.5:
        return f"{own}, {_no_bluff(spot)}. {other}. Standing pat cost {cost}."
    if played.equity >= best.equity:
        other += ", with hands that are paid off after the draw"
    if played.best_against_random:
        return f"{own}, though it is best against a random hand. {other}. Your draw cost {cost}."
    return f"{own}. {other}. Your draw cost {cost}."


def _outcome(spot: Spot, discard: Discard, against: str = "") -> str:
    doing = capitalised(describe_draw(spot.cards, discard.cards))
    wins = f"wins {about_percent(discard.equity)}{against}"
    if makes := _makes(spot, discard):
        return f"{doing} makes {makes}, and {wins}"
    return f"{doing} {wins}"


def _makes(spot: Spot, discard: Discard) -> str:
    """The hands that are better than the cards kept. The last that is named includes the rest."""
    kept = category_of(strength(set(spot.cards) - set(discard.cards)))
    better = [each for each in Category if each > kept and discard.chances[each]]
    named = [each for each in better if discard.chances[each] >= _WORTH_NAMING][:_MOST_NAMED]
    parts: list[str] = []
    for category in named:
        name, chance = category_name(category), discard.chances[category]
        if category is named[-1] and category is not better[-1]:
            name, chance = f"{name} or better", sum(discard.chances[category:])
        parts.append(f"{name} {whole_percent(chance)}{'' if parts else ' of the time'}")
    return listed(parts)


def _against(spot: Spot) -> str:
    assert spot.draw
    if spot.contenders > 1:
        return f" against {spot.contenders} opponents"
    return f" against {spot.opponent.name}'s likely hands{after_drawing(spot.draw.opponent_drew)}"


def _why_best(hint: Hint, best: Discard) -> str:
    plain = next(o for o in hint.advice.options if o.discard and o.discard.best_against_random)
    assert plain.discard
    if plain.discard.chances != best.chances:
        other = _outcome(hint.spot, plain.discard)
        if hint.advice.best.value_bb - plain.value_bb <= plain.error_bb:
            return f"{other}. It is close."
        if plain.discard.equity >= best.equity:
            return f"{other}, but seldom with a hand that is paid off after the draw."
        return f"{other}: it is the better draw only against weaker hands."
    return "No other draw does better." if best.cards else "No draw is worth breaking it for."


def _no_bluff(spot: Spot) -> str:
    assert spot.draw
    if not spot.draw.betting_left:
        return "with no betting left to bluff in"
    if spot.contenders > 2:
        return "who are too many to bluff"
    if spot.draw.opponent_drew == 0:
        return "and a pat hand seldom folds to a bluff"
    return "so it pays only as a bluff that you go on to bet, against players who can fold"
