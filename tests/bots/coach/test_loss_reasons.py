"""A reason for a loss names the hands behind it, and its figures add up to it."""

import random
import re
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.coach.expert_adviser import Estimate
from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.coach.solver_adviser import SolverAdviser
from sixmax_client.preferences.settings import TEXT_SIZES, Settings
from sixmax_client.scenes.review import retry_offer, summary
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.review_reasons import why
from sixmax_shared.config.names import MAX_NAME
from sixmax_shared.review.advice import HandKind
from sixmax_shared.review.judging import grade_action
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from tests.helpers.games import Game, wild_action
from tests.helpers.reviews import hands_of, last, phh, read

CHECKED = "p2 cbr 300, p1 cc, d db Kh9h4c, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db 7d"
BARRELS = "p2 cbr 300, p1 cc, d db Kh9h4c, p1 cc, p2 cbr 400, p1 cc, d db 2s, p1 cc, p2 cbr 1000"
BARRELS += ", p1 cc, d db 7d, p1 cc, p2 cbr 3400"
AMOUNT = r"([\d,.]+) BB"
WORDS = {kind: kind.name.lower().replace("_", " ") for kind in HandKind} | {
    HandKind.NO_PAIR: "high cards",
    HandKind.LOWER_PAIR: "(weak|better) pairs",
    HandKind.FOUR_OF_A_KIND: "quads",
}


def turns(seed):
    """The coach's view at each turn of a game in which most hands see the river."""
    rng, prizes = random.Random(seed), (50.0, 30.0, 20.0) if seed == 0 else (100.0,)
    game = Game(seed, 0, seats=(4, 2, 3, 2)[seed % 4], prizes=prizes, stack=6000)

    def play(turn):
        legal, chance = turn.legal, rng.random()
        if chance < 0.25 and legal.raise_range:
            return Action("raise", min(legal.raise_range[0] * 2, legal.raise_range[1]))
        return CALL if chance < 0.97 else wild_action(legal, rng)

    for _ in range(100):
        if turn := game.next_turn():
            game.act(play(turn))
    hero = HeroView()
    for hand in hands_of(game.sent_to(0), 1):
        events = [entry.event for entry in hand.entries]
        hero.start(hand.start, hand.player, events)
        for event in events:
            hero.observe(event)
            if isinstance(event, ev.TurnStarted) and event.seat == hero.seat:
                yield hero, rng


def blamed(spot, advice):
    """Each option that loses anything, however little the adviser is sure of it."""
    options = {each: replace(each, error_bb=0.0) for each in advice.options}
    sure = replace(advice, options=tuple(options.values()), best=options[advice.best])
    graded = (grade_action(spot, sure, each.action) for each in options)
    return [each for each in graded if each.loss_bb]


def solved():
    """Rivers of a pot that had three players on the turn, so that no earlier street is solved."""
    play = "p3 cbr 250, p1 cc, p2 cc, d db Kh9h4c, p1 cc, p2 cc, p3 cc, d db 2s, p1 cc, p2 cc"
    play += ", p3 cbr 500, p1 f, p2 cc, d db 7d, p2 cc, p3 cbr 1200, p2 cc"
    texts = [phh(f"? {hole} ?", play) for hole in ("Ks9s", "5s4s")]
    hands = [hand._replace(player=1) for hand in read(*texts)]
    decisions = StrategyCoach(adviser=SolverAdviser).review(hands).decisions
    return [each for each in decisions if each.advice.source == "solver"]


@cache
def losses():
    """Every option at each turn, with a fold and a size of the player's own."""
    found = [loss for each in solved() for loss in blamed(each.spot, each.advice)]
    assert found
    for seed in range(4):
        for hero, rng in turns(seed):
            spot = hero.spot()
            estimate, sizes = Estimate(spot, hero.tracker), spot.legal.raise_range
            also = Action("raise", rng.randint(*sizes)) if sizes and rng.random() < 0.8 else FOLD
            found += blamed(spot, estimate.advice(also))
    return found


def explained():
    """After the flop, but for raises that make a side pot and all-ins that ICM decides."""
    found = [each for each in losses() if each.spot.board and re.search(AMOUNT, why(each))]
    assert len(found) > max(120, 0.8 * sum(bool(each.spot.board) for each in losses()))
    return found


def numbers(pattern, text):
    return [float(each.replace(",", "")) for each in re.findall(pattern, text)]


def counted_loss(decision, text):
    """As a reader adds it up."""
    text = text.replace("you nothing", "you 0 BB")
    amounts = re.findall(rf"(gaining you|wins|loses) {AMOUNT}", text)
    terms = [float(n.replace(",", "")) * (-1 if verb == "loses" else 1) for verb, n in amounts]
    if " in all." in text:
        return terms[1] - terms[0]
    played = decision.played.action.move
    is_about_the_play = played == "raise" or (played == "call" and "to call" in text)
    return -sum(terms) if is_about_the_play else sum(terms)


def stated_rest(decision, text):
    if after_check := numbers(f"also makes {AMOUNT}", text) or [
        -each for each in numbers(f"also gives up {AMOUNT}", text)
    ]:
        return after_check[0] * (-1 if decision.played.action.move == "check" else 1)
    added = numbers(rf"{AMOUNT} (?:of it from|lost to|above)", text)
    return sum(added) - sum(numbers(rf"{AMOUNT} (?:off for|below)", text))


def can_be_bet_again(spot, action):
    if action.move == "raise":
        return spot.bet_after(action) < spot.effective_stack
    has_chips = spot.bet + spot.to_call < spot.effective_stack
    return action.move != "fold" and bool(spot.yet_to_act or (has_chips and len(spot.board) < 5))


@pytest.mark.slow
def test_the_amounts_add_up_to_the_loss():
    for each in explained():
        text = why(each)
        rounding = sum(0.5 if n >= 10 else 0.05 for n in numbers(AMOUNT + "(?! pot)", text))
        unsaid = 0 if stated_rest(each, text) else 0.15 * each.loss_bb
        total = counted_loss(each, text) + stated_rest(each, text)
        assert total == pytest.approx(each.loss_bb, abs=rounding + unsaid + 0.02), text
    assert len({each.leak for each in explained()}) >= 8


@pytest.mark.slow
def test_no_cause_is_named_that_the_figures_contradict():
    seen = Counter()
    for each in explained():
        spot, text, actions = each.spot, why(each), (each.played.action, each.advice.best.action)
        if "later" in text:
            seen["later"] += 1
            assert any(can_be_bet_again(spot, action) for action in actions), text
            assert len(spot.board) < 5 or "streets" not in text, text
        if "a check also" in text:
            seen["a bet after a check"] += 1
            assert spot.yet_to_act > spot.to_call == 0, text
        assert spot.prizes or "prize" not in text, text
        if counted_loss(each, text) < -0.2:
            seen["the count favours the play"] += 1
            assert re.search("because of .* lost to|as a check also|by its estimate", text), text
        if found := re.search(r"needs (\d+)% folds and (?:gets only|would get) (\d+)%", text):
            seen["bluff"] += 1
            assert (int(found[1]) > int(found[2])) == (actions[0].move == "raise"), text
        if found := re.search(r"needed (\d+)% to call and had \D*(\d+)%.* that (wins|loses)", text):
            seen["price"] += 1
            gap = int(found[2]) - int(found[1])
            assert gap >= 0 if found[3] == "wins" else gap <= 0, text
    assert len(seen) == 5


@pytest.mark.slow
def test_the_hands_that_are_named_are_the_commonest_of_those_ahead():
    named = 0
    for each in losses():
        found = re.search(r"behind (\d+)% of [^(]*\((.*?)\)|(\d+)% beat you \((.*?)\)", why(each))
        if not found:
            continue
        breakdown, parts = each.advice.breakdown, [each.advice.breakdown.whole]
        if found[3]:
            raised = max(each.played.action, each.advice.best.action, key=lambda action: action.to)
            parts = [breakdown.replies_to(raised).calls, breakdown.replies_to(raised).raises]
        ahead = Counter()
        for part in parts:
            ahead.update({kind: part.share * share for kind, share in part.better})
        share = 100 * ahead.total() / sum(part.share for part in parts)
        assert int(found[1] or found[3]) == pytest.approx(share, abs=1), why(each)
        assert re.search(WORDS[ahead.most_common(1)[0][0]], found[2] or found[4]), why(each)
        named += 1
    assert named > 50


@pytest.mark.slow
@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_the_longest_reasons_fit_a_row_of_the_smallest_window(text_size):
    assert all(why(each).count(". ") < 3 for each in losses())
    for each in sorted(losses(), key=lambda each: len(why(each)))[-10:]:
        opponent = replace(each.spot.opponent, name="n" * MAX_NAME)
        decision = replace(each, spot=replace(each.spot, opponent=opponent))
        canvas = Canvas((960, 600), 0, Settings(text_size=text_size))
        row = Rect(0, 0, 800, summary.DECISION_ROW - 8)
        summary.paint_decision(
            canvas, decision, row, "Hand 1", "You", retry_offer.WIDTH + 10, False
        )
        lines = [drawn for drawn in canvas.texts if drawn.rect.cy > 62]
        assert " ".join(drawn.text for drawn in lines) == why(decision)
        assert len(lines) <= 3, why(decision)
        assert lines[-1].rect.bottom <= row.bottom


@pytest.mark.parametrize(
    ("player", "holes", "play", "words"),
    [
        (1, "5s4s ?", f"{BARRELS}, p1 cc", r"behind .*top pair.* ahead of .*missed draws.* loses"),
        (1, "Ks9s ?", f"{BARRELS}, p1 f", r"% are worse .* wins|ahead of .* wins"),
        (2, "? Ks9s", f"{CHECKED}, p1 cc, p2 cc", r"% are worse \(.*weak pairs.* wins"),
        (2, "? Ac3d", f"{CHECKED}, p1 cc, p2 cbr 9700", r"needs \d+% folds .* beat you .* loses"),
        (2, "? Ks9s", f"{CHECKED}, p1 cc, p2 cbr 100", r"^Betting 100 keeps in .*[.] Betting"),
        (1, "KsKd ?", f"{BARRELS}, p1 f", r"had 100%: .* wins 68 BB.* of it from not raising"),
        (4, "? ? ? As9d ? ?", "p3 cbr 300, p4 cc", r"dominated by .*AK, AQ,? and AJ"),
        (3, "? ? KsJd ? ? ?", "p3 cbr 10000", r"of those hands dominate you \(such as .*AK"),
    ],
)
def test_each_kind_of_fault_names_its_hands(player, holes, play, words):
    graded = last(player, holes, play)
    faults = blamed(graded.spot, graded.advice)
    (decision,) = (each for each in faults if each.played.action == graded.played.action)
    assert re.search(words, why(decision)), why(decision)


def test_a_last_call_loses_the_gap_in_equity_times_the_pot():
    called = last(1, "5s4s ?", f"{BARRELS}, p1 cc")
    assert "You needed 33% to call" in why(called)
    pot, lost = numbers(AMOUNT, why(called))
    assert pot == 102
    assert lost == pytest.approx((1 / 3 - called.equity) * pot, abs=0.5)
    assert why(called).endswith(f"calling cost about {lost:g} big blinds.")


def test_a_pot_has_the_article_of_its_number():
    called = last(1, "5s4s ?", f"{CHECKED}, p1 cc, p2 cbr 3700, p1 cc")
    assert "in an 80 BB pot" in why(called)


def test_a_bet_that_folds_out_worse_hands_is_not_called_a_bluff():
    bet = last(2, "? 5s4s", f"{CHECKED}, p1 cc, p2 cbr 1200")
    (fault,) = (each for each in blamed(bet.spot, bet.advice) if each.played.action.to == 1200)
    assert "mostly hands you beat" in why(fault)


def test_a_check_that_ends_the_hand_keeps_nothing_in_the_pot():
    checked = last(2, "? 5s4s", f"{CHECKED}, p1 cc, p2 cc")
    assert "too few worse hands would call" in why(checked)


def test_a_call_with_the_best_hand_says_why_it_does_not_raise():
    def reason(holes, play):
        called = last(1, holes, f"{play}, p1 cc")
        calls = replace(called.played, probability=1.0)
        advice = replace(called.advice, options=(calls,), best=calls)
        return why(grade_action(called.spot, advice, CALL))

    assert "A raise would drive out" in reason("Ks5s ?", f"{CHECKED}, p1 cc, p2 cbr 600")
    assert "A raise" not in reason("5s4s ?", BARRELS)
