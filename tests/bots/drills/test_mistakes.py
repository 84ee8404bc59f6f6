"""The player's own mistakes: finding them, varying them, and bringing them back."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from sixmax.coach import the_coach
from sixmax.hosting.practice_tables import open_set_table
from sixmax_bots.drills import mistakes
from sixmax_bots.drills.mistake_search import MistakeSearch
from sixmax_bots.drills.real_hands import set_hand_at
from sixmax_bots.drills.variations import Line, variations
from sixmax_client.learning.retries import known_grade
from sixmax_client.wording.learning.mistakes import none_due, where_from
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.errors import StoreError
from sixmax_shared.formats.reading import as_own
from sixmax_shared.history.grades import HandGrade
from sixmax_shared.history.history import History
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.repetition import MistakeCounts, Mistakes
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Draw
from tests.helpers.games import draw_game
from tests.helpers.past_decisions import decisions, imported
from tests.helpers.recording import record
from tests.helpers.reviews import in_field, odd_record, read

NOW = datetime(2027, 1, 1, tzinfo=UTC)
FOLDED_ACES = "? ? AhAd", "p3 f, p1 f"
SHOWDOWN = "p1 sm AsAc, p3 sm 7h2c, d db KdQd9s, d db 4c, d db 3c"
CALLED_A_SHOVE = "? ? 7h2c", f"p3 cc, p1 cbr 10000, p2 f, p3 cc, {SHOWDOWN}"


@pytest.fixture
def history():
    with closing(History.of_user()) as history:
        yield history


@pytest.fixture
def progress():
    with closing(Progress.of_user()) as progress:
        yield progress


def store(history, player, *plays, **fields):
    hands = [as_own(imported(player, *each, **fields), player - 1) for each in plays]
    first = history.count_hands()
    history.add_imported("a.phhs", [(b"%d" % n, hand) for n, hand in enumerate(hands, first)])


def due(now=NOW, seed=0, skip=()):
    return mistakes.puzzle(the_coach(), seed, now, skip)


def test_a_mistake_from_many_tables_is_kept_and_varied_with_its_field(history):
    store(history, 3, FOLDED_ACES, **in_field((50, 30, 20), [30_000, 20_000]))
    for seed in range(3):
        hand = due(seed=seed).hand
        assert [chips / hand.blinds.big for chips in hand.field_stacks] == [300, 200]


def test_the_costliest_comes_first_with_no_review_and_says_where_it_came_from(history):
    assert "Play a game, or import" in none_due(due(), NOW)
    store(history, 3, CALLED_A_SHOVE, FOLDED_ACES, venue="Home")
    first = due()
    assert (first.played, first.best.decision, first.choice_for(CALL).right) == (CALL, FOLD, False)
    assert where_from(first).endswith("at Home: you held 7♥ 2♣ and called.")
    assert due(skip=[first.mistake]).played == FOLD


def test_a_miss_is_back_in_minutes_and_each_success_puts_it_off_for_longer(history, progress):
    store(history, 3, FOLDED_ACES)
    progress.record(asked := due(), asked.choice_for(FOLD), NOW)
    assert "comes back in 10 minutes" in none_due(due(), NOW)
    now, gaps = NOW + timedelta(minutes=10), []
    for seed in range(5):
        progress.record(asked := due(now, seed), asked.best, now)
        counts = Mistakes(progress.store).counts(now)
        gaps.append(counts.next_due - now)
        now = counts.next_due
    assert (gaps == sorted(set(gaps)), counts[:3]) == (True, (0, 1, 1))


def test_an_answer_that_cannot_be_scheduled_is_not_stored(history, progress):
    store(history, 3, FOLDED_ACES)
    asked = due()
    with progress.store.writing() as db:
        db.execute("UPDATE mistakes SET card = 'spoilt'")
    with pytest.raises(StoreError, match="damaged"):
        progress.record(asked, asked.best, NOW)
    assert progress.skill(asked.drill).answers == 0


def test_each_return_has_other_details_and_the_same_answer(history):
    store(history, 1, ("KhKd ?", "p2 cbr 300, p1 cc, d db Ks8c3d, p1 cc, p2 cbr 400, p1 f"))
    asked = [due(seed=seed) for seed in range(6)]
    assert {each.choice_for(FOLD).right for each in asked} == {False}
    assert parse_cards("KhKd") not in {each.hint.spot.cards for each in asked}
    assert len({each.hand.blinds for each in asked}) > 1
    assert len({each.hint.spot.stack / each.hint.spot.big_blind for each in asked}) > 1
    assert len({tuple(card.rank for card in each.hand.board) for each in asked}) > 1


@pytest.mark.slow
def test_a_mistake_only_because_of_a_read_is_not_asked(history):
    shoves = [("7c2d ?", "p2 cbr 10000, p1 f")] * 25
    store(history, 1, *shoves, ("Ac9d ?", "p2 cbr 10000, p1 f"))
    assert the_coach().review(list(history.each_hand())).decisions[-1].grade == "blunder"
    assert due() == MistakeCounts(0, 0, 0, None)


def test_a_limp_is_not_asked_where_a_poor_fold_would_pass_as_right(history):
    store(history, 3, ("? ? Ac7h", "p3 cc, p1 f, p2 cbr 500, p3 f"), stacks=[7400] * 3)
    limp = the_coach().review(list(history.each_hand())).decisions[0]
    assert (limp.grade, known_grade(limp, FOLD).grade) == ("inaccuracy", "good")
    assert due().total == 0


def test_a_stored_grade_is_trusted_and_a_friend_s_hands_are_left_alone(history):
    store(history, 3, FOLDED_ACES, FOLDED_ACES)
    store(history, 1, ("AhAd ? ?", "p3 f, p1 f"))
    own = [each for each in history.hands() if each.position == "BTN"]
    history.save_grades("any", [HandGrade(each.key, "good", 0.0, {}) for each in own])
    assert due().total == 0
    history.save_grades("any", [HandGrade(own[0].key, "blunder", 9.0, {"tight_opens": (1, 9.0)})])
    assert due().played == FOLD


@pytest.mark.parametrize("practice", [False, True])
def test_a_discard_comes_back_unless_its_hand_was_practice(history, practice):
    game = draw_game("Kh 2c Kd Ks 9s", "3d 4d Qs 9d Jd", format="match", match_hands=1)
    moves = iter([CALL, CALL, Draw(parse_cards("Kh Kd")), Draw(), CALL, CALL])
    if practice:
        game.ask(0, msg.Reveal(True))
    game.play_out(lambda turn: next(moves))
    record(history, game)
    assert isinstance(asked := due(), MistakeCounts) == practice
    if not practice:
        assert (len(asked.choices), [c.rank for c in asked.played.discards]) == (32, [11, 11])
        assert open_set_table(asked.hand, "instant").opening[-1].event.draw


def test_a_search_stops_when_its_time_is_up_and_goes_on_from_there(history, progress, monkeypatch):
    monkeypatch.setattr("sixmax_bots.drills.mistake_search._RUN", 2)
    store(history, 3, *[FOLDED_ACES] * 3)
    found = Mistakes(progress.store)
    for searched, done in (({2, 3}, False), ({1, 2, 3}, False), ({1, 2, 3}, True)):
        assert MistakeSearch(history, found, the_coach()).run(0) == done
        assert {key for _, key in found.searched()} == searched


@pytest.mark.parametrize(
    ("seats", "blinds", "play", "names", "big"),
    [
        (
            9,
            [50, 100],
            "p3 f, p4 cbr 300, p5 f, p6 f, p7 f, p8 f, p9 cc",
            "SB BB UTG HJ CO BTN",
            100,
        ),
        (4, [0, 100], "p3 cbr 300, p4 cc", "SB BB CO BTN", 100),
        (3, [100], "p2 cbr 300, p3 f, p1 cc", "SB BB CO BTN", 100),
        (4, [50, 100, 200], "p4 cbr 600, p1 f, p2 f, p3 cc", "SB BB BTN", 200),
        (9, [50, 100], "p3 cc", None, 0),
    ],
    ids=["full ring", "no small blind", "dead small blind", "straddle", "nine still in"],
)
def test_another_kind_of_table_is_mapped_onto_ours_where_it_can_be(seats, blinds, play, names, big):
    player = int(play.rpartition(" p")[2].lstrip("p")[0])
    holes = " ".join("AhKh" if n == player else "?" for n in range(1, seats + 1))
    hand = imported(player, holes, play, blinds_or_straddles=blinds + [0] * (seats - len(blinds)))
    table = set_hand_at(hand, decisions(hand)[-1])
    assert (table and " ".join(each.name for each in table.players)) == names
    assert not table or (table.blinds.big, max(each.to for each in table.so_far)) == (big, 3 * big)


@pytest.mark.slow
def test_a_real_table_deals_every_variation_of_every_odd_hand_that_is_mapped():
    rng, dealt = Random(1), 0
    for hand in read(*(odd_record(rng, range(2, 11))[0] for _ in range(40))):
        acted = [each for each in hand.entries if isinstance(each.event, ev.Acted)]
        for entry in rng.sample(acted, min(2, len(acted))):
            table = set_hand_at(hand._replace(player=entry.event.seat), entry.n)
            for line in variations(Line(table, entry.event.action), rng) if table else ():
                real = open_set_table(line.hand, "instant")
                assert real.opening[-1].event.seat == line.hand.seat
                dealt += bool(real.play(line.played))
    assert dealt > 30
