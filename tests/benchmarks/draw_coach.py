"""The coach in five-card draw, and the drill of discards.

python -m tests.benchmarks.draw_coach [PART...] [--scale X] [--seed S]
"""

import argparse
import time
from collections import Counter, defaultdict
from functools import cache

import numpy as np

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.coach.draw.adviser import DrawAdviser
from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.drills.discards import puzzle
from sixmax_bots.strategy.draw.hands import CATEGORY, OUTS, Outs, class_of
from sixmax_shared.cards.ranking import Category, best_five, category_of, strength
from sixmax_shared.odds.draw_odds import Draws
from sixmax_shared.review.judging import grade_action
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action, Draw
from tests.benchmarks.coach import blamed, losses
from tests.helpers.bot_games import BotGame
from tests.helpers.reviews import hands_of

TALENTS = tuple(f"custom:talent={n}" for n in (0, 5, 10))


@cache
def played(specs, hands):
    """Each seat's hands, at 100 big blinds."""
    rules = {"format": "match", "match_hands": round(hands * ASKED.scale), "stack": 2000}
    game = BotGame(specs, ASKED.seed, game="draw", **rules).played()
    return [hands_of(game.sent_to(seat), seat + 1) for seat in range(len(specs))]


def expert():
    """The expert shares the coach's model, so this shows only that its mixing is not blamed."""
    for seats in (6, 2):
        tables, began = played(("expert",) * seats, 400), time.process_time()
        reviews = [StrategyCoach().review(hands) for hands in tables]
        took = 100 * (time.process_time() - began) / sum(each.hands for each in reviews)
        print(f"{seats} experts: each {losses(*reviews)}; {took:.1f} s of CPU for 100 hands")
        decisions = [each for review in reviews for each in review.decisions]
        for street in ("predraw", "draw", "postdraw"):
            found = [each for each in decisions if each.spot.street == street]
            print(f"  {street}: {blamed(found):.1%} of {len(found):,} are mistakes or blunders")
        print_agreement([each for each in decisions if each.spot.is_discard])


def print_agreement(discards):
    """With `sixmax discard`, which draws against a random hand."""
    agreed = defaultdict(list)
    for each in discards:
        ranked = Draws(each.spot.cards).best_first()
        (first, value), best = ranked[0], each.advice.best.discard.cards
        hand = class_of(each.spot.cards)
        clear = CATEGORY[hand] >= Category.PAIR and OUTS[hand] < Outs.OPEN_ENDED
        good = grade_action(each.spot, each.advice, Draw(first)).grade == "good"
        for kind in ("all", "a pair or better with no rival draw")[: 1 + int(clear)]:
            agreed[kind].append((dict(ranked)[best] > value - 1e-9, good))
    for kind, found in agreed.items():
        best, good = np.mean(found, axis=0)
        print(f"  `discard`, {kind}: best in {best:.1%} of {len(found)}, good in {good:.1%}")


def talents():
    reviews = [StrategyCoach().review(hands) for hands in played(TALENTS * 2, 400)]
    for at, spec in enumerate(TALENTS):
        own = reviews[at :: len(TALENTS)]
        draws = sum(d.loss_bb for each in own for d in each.decisions if d.spot.is_discard)
        print(f"{spec} {losses(*own)}; {100 * draws / sum(r.hands for r in own):.1f} by discards")


def planted():
    """Blunders that the cards alone define, in place of experts' plays."""
    caught = defaultdict(list)
    for hands in played(("expert",) * 6, 400):
        hero = DrawView()
        for hand in hands:
            hero.start(hand.start, hand.player)
            for event in (entry.event for entry in hand.entries):
                hero.observe(event)
                if isinstance(event, ev.TurnStarted) and event.seat == hero.seat:
                    spot = hero.spot()
                    for name, decision in blunders_at(spot):
                        advice = DrawAdviser(hero).advise(spot, decision)
                        caught[name].append(grade_action(spot, advice, decision))
    for name, found in sorted(caught.items()):
        faulted = np.mean([each.grade != "good" for each in found])
        print(f"{name}: {blamed(found):.0%} of {len(found)} blamed, {faulted:.0%} faulted")


def blunders_at(spot):
    held, cards = category_of(strength(spot.cards)), best_five(spot.cards)
    nothing, legal = held is Category.HIGH_CARD, spot.legal
    if spot.is_discard:
        if held >= Category.TWO_PAIR:
            yield "Breaking two pair or better", Draw(cards[:2])
        else:
            yield "Standing pat on a pair or less, with no bluff", Draw()
        if held is Category.PAIR:
            yield "Throwing a pair away to keep three odd cards", Draw(cards[:2])
        return
    if spot.to_call and spot.is_first_round and held >= Category.THREE_OF_A_KIND:
        yield "Folding three of a kind or better before the draw", FOLD
    if spot.to_call and spot.is_last_round and held >= Category.FLUSH:
        yield "Folding a flush or better after it", FOLD
    if spot.is_last_round and nothing and spot.to_call >= spot.pot / 3:
        yield "Calling half the pot or more with no pair", CALL
    if nothing and legal.raise_range and spot.effective_stack > 10 * spot.pot:
        yield f"Moving in deep with no pair, {spot.street}", Action("raise", legal.raise_range[1])


def puzzles():
    puzzle(-1)
    times, kinds = [], Counter()
    for seed in range(round(200 * ASKED.scale)):
        began, found = time.process_time(), puzzle(ASKED.seed + seed)
        times.append(time.process_time() - began)
        held = category_of(strength(found.hint.spot.cards)).label
        kinds[f"{held}, drawing {len(found.best.decision.discards)}"] += 1
    median, slow, most = np.percentile(times, [50, 95, 100])
    print(f"A puzzle takes {median:.3f} s of CPU; 95% under {slow:.2f}, and at most {most:.2f}")
    print("; ".join(f"{kind}: {count}" for kind, count in kinds.most_common()))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (expert, talents, planted, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=2053)
    parser.add_argument("--scale", type=float, default=1, help="times the hands and puzzles")
    ASKED = parser.parse_args()
    for name in ASKED.parts or parts:
        parts[name]()
