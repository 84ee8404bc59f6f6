"""What the lessons say is true: by the rules, the odds tools and the coach."""

import re
from functools import cache
from itertools import combinations
from math import comb

import pytest
from msgspec.structs import replace

from sixmax.coach import the_coach
from sixmax.hosting.practice_tables import open_set_table
from sixmax_client.learning.course.lessons import LESSONS, lesson_named
from sixmax_client.learning.lesson import Move, Question, decisions
from sixmax_client.wording.learning.glossary import GLOSSARY, is_term
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import Category, category_of, hand_name, strength
from sixmax_shared.odds import tools
from sixmax_shared.review.reviews import OFTEN
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Draw
from sixmax_shared.view.table_view import TableView
from tests.helpers.reviews import hands_of

HANDS = [(lesson.id, number) for lesson in LESSONS for number in range(len(lesson.hands))]


class Played:
    """`turns` has the player's turn and the pot at each of the hand's moves."""

    def __init__(self, hand):
        table = open_set_table(hand.deal, "instant")
        self.hand, self.view, self.entries, self.turns = hand, TableView(1), [], []
        self.moves = [step for step in hand.steps if isinstance(step, Move)]
        self._take(table.opening)
        for step in hand.steps:
            if isinstance(step, Move):
                self.turns.append((self.view.my_turn, self.view.total_pot))
                self._take(table.play(step.decision))
            for decision in decisions(step.then):
                assert not self.view.my_turn, "the lesson moves for the player"
                self._take(table.play(decision))
        self.awards = [e.event for e in self.entries if isinstance(e.event, ev.PotAwarded)]

    def _take(self, entries):
        self.entries += entries
        for entry in entries:
            self.view.apply(entry)

    @property
    def results(self):
        names = [each.name for each in self.hand.deal.players]
        return [(names[s.seat], s.amount) for award in self.awards for s in award.shares]

    def says(self, phrase):
        return any(phrase in text for step in self.hand.steps for text in texts_of(step))

    def cards(self, name):
        return next(each.cards for each in self.hand.deal.players if each.name == name)


@cache
def played(lesson, number):
    return Played(lesson_named(lesson).hands[number])


@cache
def graded(lesson, number):
    """The coach's verdicts on the moves that the hand asks for."""
    hand = played(lesson, number)
    return the_coach().review(hands_of(hand.entries, 1)).decisions[-len(hand.moves) :]


def texts_of(step):
    """In the order in which they may be read."""
    yield step.text
    if isinstance(step, Question):
        for label in sorted(step.answers, key=step.right.__eq__):
            yield from (label, step.answers[label])
    elif isinstance(step, Move):
        yield from step.wrong.values()


def right_answers(lesson, number):
    return [s.right for s in played(lesson, number).hand.steps if isinstance(s, Question)]


def test_there_are_ten_short_lessons_and_the_player_acts_in_every_hand():
    assert [lesson.id for lesson in LESSONS] == [
        *("ranks", "order", "betting", "side-pots", "position", "starting-hands", "pot-odds"),
        *("bluffs", "short-stacks", "draw"),
    ]
    assert max(len(lesson.steps) for lesson in LESSONS) <= 13
    for hand in (played(*each) for each in HANDS):
        assert hand.moves
        assert not hand.view.in_hand
        assert not isinstance(hand.hand.steps[-1], Move | Question)


def test_every_other_move_has_its_own_reason():
    for hand in (played(*each) for each in HANDS):
        for step, (turn, _) in zip(hand.moves, hand.turns, strict=True):
            kinds = {"fold", "call"} if turn.legal.to_call else {"check"}
            kinds |= {"raise"} if turn.legal.raise_range else set()
            others = {"discard"} if turn.draw else kinds - {step.decision.move}
            assert set(step.wrong) == others, step.text


def test_a_term_is_explained_once_before_it_is_used_and_is_in_the_glossary():
    texts = [text for lesson in LESSONS for step in lesson.steps for text in texts_of(step)]
    terms = [(term, at) for at, text in enumerate(texts) for term in text.split("*")[1::2]]
    assert len({term for term, _ in terms}) == len(terms) > 50
    for term, at in terms:
        assert any(is_term(term, entry) for entry in GLOSSARY), term
        word = re.compile(rf"\b{term}(s|ed|ing)?\b", re.IGNORECASE)
        assert [text for text in texts[:at] if word.search(text)] == [], term


RESULTS = {
    "ranks": (
        ([("You", 320)], "You win 320"),
        ([("Maya", 120)], "you lose nothing more"),
        ([("Maya", 120)], "Maya had a third queen"),
        ([("You", 280)], "You win 280"),
        ([("You", 800)], "You win 800"),
    ),
    "order": (([("You", 260)], "You win 260"), ([("Maya", 20)], "she wins with no showdown")),
    "betting": (([("You", 130)], "the pot, which is 130"), ([("You", 2000)], "you win 2,000")),
    "side-pots": (
        ([("Maya", 1400), ("You", 900)], "Maya takes 1,400, and you take 900"),
        ([("You", 1200), ("Edith", 600)], "main pot is 600 and the side pot is 1,200"),
        ([("Maya", 200), ("You", 200)], "200 each"),
    ),
    "pot-odds": (
        ([("You", 280)], "You win 280"),
        ([("Maya", 200)], ""),
        ([("Maya", 400)], "missed"),
    ),
    "bluffs": (([("You", 460)], "Your bet won 130"), ([("Maya", 200)], "Her queens win")),
    "short-stacks": (([("You", 500)], "The 300 in blinds"), ([("You", 3200)], "Your ace holds")),
    "draw": (([("You", 280)], "you win 280"), ([("Maya", 40)], ""), ([("You", 320)], "beats her")),
}


@pytest.mark.parametrize("lesson", RESULTS)
def test_the_pots_go_where_the_lesson_says(lesson):
    for number, (results, phrase) in enumerate(RESULTS[lesson]):
        assert played(lesson, number).results == results
        assert played(lesson, number).says(phrase)


@pytest.mark.parametrize(
    ("lesson", "number", "own", "hers"),
    [
        ("ranks", 0, "Pair of kings", "Pair of nines"),
        ("ranks", 1, "Ace high", "Pair of aces"),
        ("ranks", 2, "Two pair, queens and fours", "Three of a kind, queens"),
        ("ranks", 3, "Straight, ten high", "Two pair, kings and sevens"),
        ("ranks", 4, "Full house, jacks over threes", "Flush, ace high"),
        ("order", 0, "Pair of queens", "Pair of queens"),
        ("betting", 1, "Three of a kind, eights", "Two pair, kings and jacks"),
        ("side-pots", 2, "Straight, ace high", "Straight, ace high"),
        ("bluffs", 0, "Pair of kings", "Pair of kings"),
        ("bluffs", 2, "Ace high", "Pair of sevens"),
    ],
)
def test_the_hands_are_what_the_lesson_calls_them(lesson, number, own, hers):
    hand = played(lesson, number)
    names = [hand_name(strength(hand.cards(who) + hand.hand.deal.board)) for who in ("You", "Maya")]
    assert names == [own, hers]


def test_the_hands_after_the_draw_are_what_the_lesson_calls_them():
    for number, own, hers in (
        (0, "Three of a kind, aces", "Two pair, kings and queens"),
        (1, "King high", "Pair of queens"),
        (2, "Straight, nine high", "Three of a kind, jacks"),
    ):
        deal = (hand := played("draw", number)).hand.deal
        discards = next(
            each.discards
            for each in deal.so_far + decisions(hand.hand.steps[0].then)
            if isinstance(each, Draw)
        )
        kept = [card for card in hand.cards("Maya") if card not in discards]
        assert hand_name(strength((*kept, *deal.board[: len(discards)]))) == hers
        assert hand_name(strength(hand.view.me.cards)) == own


def test_the_answers_about_chips_are_the_tables():
    assert right_answers("betting", 0) == [str(60 - played("betting", 0).hand.deal.blinds.big)]
    assert right_answers("betting", 1) == [
        str(played("betting", 1).turns[0][0].legal.raise_range[0])
    ]
    (side_winner, _), (_, main_pot) = played("side-pots", 0).results
    assert right_answers("side-pots", 0) == [str(main_pot), side_winner]
    assert right_answers("side-pots", 1) == [f"{dict(played('side-pots', 1).results)['You']:,}"]
    push = played("short-stacks", 0).hand.deal
    assert right_answers("short-stacks", 0) == [
        str(push.players[push.seat].stack // push.blinds.big)
    ]
    bluff = played("bluffs", 2)
    risk, pot = bluff.moves[0].decision.to, bluff.turns[0][1]
    assert right_answers("bluffs", 2) == [f"1 time in {(risk + pot) / risk:g}"]


@pytest.mark.parametrize(
    ("lesson", "number", "phrase"),
    [
        ("pot-odds", 0, "the pot will be {pot}, and {call} is {odds:.0%} of that"),
        ("pot-odds", 1, "{call} out of {pot}"),
        ("pot-odds", 1, "You need to win {odds:.0%}"),
        ("pot-odds", 2, "all in for {call}, and a call makes the pot {pot}"),
        ("pot-odds", 2, "needed {odds:.0%}"),
        ("short-stacks", 1, "win only {odds:.0%}"),
    ],
)
def test_the_pot_odds_are_the_tables(lesson, number, phrase):
    turn, pot = (hand := played(lesson, number)).turns[0]
    call = turn.legal.to_call
    assert hand.says(phrase.format(call=call, pot=pot + call, odds=call / (pot + call)))


def chances(seen, kept, to_come):
    """How many unseen cards make a straight or better, and how often one comes."""
    unseen = [card for card in DECK if card not in seen]

    def makes(*cards):
        return category_of(strength((*kept, *cards))) >= Category.STRAIGHT

    outs = [card for card in unseen if makes(card)]
    runs = list(combinations(unseen, to_come))
    return len(outs), len(unseen), sum(not set(run).isdisjoint(outs) for run in runs) / len(runs)


@pytest.mark.parametrize(
    ("lesson", "number", "board", "phrase"),
    [
        ("pot-odds", 0, 4, "Divide {0} by {1}"),
        ("pot-odds", 0, 4, "You win about {2:.0%}"),
        ("pot-odds", 1, 4, "the flush about {2:.0%}"),
        ("pot-odds", 2, 3, "With {0} outs and two cards, you make it about {2:.0%}"),
        ("bluffs", 3, 3, "had {0} outs"),
    ],
)
def test_the_outs_are_counted_rightly(lesson, number, board, phrase):
    hand = played(lesson, number)
    seen = hand.cards("You") + hand.hand.deal.board[:board]
    assert hand.says(phrase.format(*chances(seen, seen, 5 - board)))


def test_the_other_chances_are_true():
    five = (hand := played("draw", 1)).cards("You")
    assert hand.says(
        "{} outs among {} unseen cards, you get one only {:.0%}".format(*chances(five, five[:4], 1))
    )
    flush = sum(comb(11, n) * comb(39, 5 - n) for n in (3, 4, 5)) / comb(50, 5)
    assert played("starting-hands", 1).says(f"about {flush:.0%} of the time")
    unpaired = (comb(13, 5) - 10) * (4**5 - 4) / comb(52, 5)
    assert (round(unpaired, 1), played("draw", 0).says("half of all hands")) == (0.5, True)


@pytest.mark.slow
def test_a_dominated_hand_wins_one_time_in_four():
    hand = played("starting-hands", 2)
    assert hand.says("one time in four")
    assert round(1 / tools.equity(hand.cards("You"), hand.cards("Walter")).equity[0]) == 4


@pytest.mark.slow
def test_the_coach_calls_each_move_good_and_no_usual_move_is_called_wrong():
    for lesson, number in HANDS:
        for step, verdict in zip(played(lesson, number).moves, graded(lesson, number), strict=True):
            assert verdict.grade == "good", step.text
            if not isinstance(step.decision, Draw):
                assert verdict.played.action == step.decision
                for move, reason in step.wrong.items():
                    usual = verdict.advice.frequency(move) >= OFTEN
                    assert not usual or reason.startswith("That is playable too"), step.text


@pytest.mark.slow
def test_the_shares_of_hands_are_the_coachs():
    first, last = (graded("position", number)[0].advice.opening_share for number in (0, 1))
    assert (round(1 / first), round(5 * last)) == (6, 2)
    assert played("position", 0).says("one hand in six")
    assert played("position", 1).says("two hands in five")
    push = played("short-stacks", 0).hand.deal
    worst_ace = replace(push.players[-1], cards=parse_cards("Ah 2d"))
    table = open_set_table(replace(push, players=(*push.players[:-1], worst_ace)), "instant")
    assert the_coach().hint(table.opening, 1).advice.best.action.to == worst_ace.stack
    assert graded("short-stacks", 1)[0].advice.opponent_range.width > 0.5
    assert graded("short-stacks", 2)[0].advice.equity > 0.5  # "You are probably ahead."
