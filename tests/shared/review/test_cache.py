import shutil
from concurrent.futures import CancelledError
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

import sixmax_bots
import sixmax_shared
from sixmax_bots.coach.coach import StrategyCoach
from sixmax_shared.files.source_digest import folder_digest
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.cache import ReviewCache
from sixmax_shared.review.report_card import report_card
from sixmax_shared.review.reviews import Leak, Review
from tests.helpers.recording import record, scripted, seen
from tests.helpers.reviews import last, read, river


class CountingCoach(StrategyCoach):
    version, calls = "1", 0

    def review(self, hands, progress=None, solve=False):
        self.calls += 1
        return super().review(hands, progress, solve)


@cache
def two_hands():
    return scripted("f f f f", hands=2)


@pytest.fixture
def history(home):
    with closing(History.of_user()) as history:
        record(history, two_hands())
        yield history


def test_a_game_is_reviewed_once_until_the_coach_changes(history):
    coach, [game] = CountingCoach(), history.games()
    assert ReviewCache(history, coach).cached(game) is None
    first, again = (ReviewCache(history, coach).review(game) for _ in range(2))
    assert (again, coach.calls) == (first, 1)
    assert repr(again) == repr(first)  # Cards come back as cards.
    coach.version = "2"
    assert (ReviewCache(history, coach).review(game), coach.calls) == (first, 2)


@pytest.mark.slow
def test_a_cached_review_takes_in_what_is_solved_later(history, home):
    coach, [game] = CountingCoach(solved=lambda: home / "solved"), history.games()
    hands = [hand._replace(player=1) for hand in read(river("p2 cc"))]
    reviews = ReviewCache(history, coach)
    [waiting] = reviews.review(game, hands=hands).unsolved
    solved = coach.follow(hands).solve(waiting.place)
    for solve in (False, True):
        assert reviews.review(game, hands=hands, solve=solve).decisions[-1] == solved
    assert (solved.advice.source, coach.calls) == ("solver", 1)


def test_a_game_that_has_grown_is_reviewed_again(history):
    entries, reviews = seen(two_hands(), game_id="growing"), ReviewCache(history, CountingCoach())
    second = [entry.n for entry in entries if entry.event.type == "hand_started"][1]
    for count, known in enumerate((entries[:second], entries), 1):
        Recorder(history, 1).add(known)
        assert reviews.review(history.games()[0]).hands == count


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-3], lambda data: data[:40] + b"\0\0\0" + data[43:]],
)
def test_a_damaged_review_is_done_again(history, home, damage):
    reviews, [game] = ReviewCache(history, CountingCoach()), history.games()
    first, [path] = reviews.review(game), (home / "reviews").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert reviews.cached(game) is None
    assert reviews.review(game) == first == reviews.cached(game)


def test_a_folder_that_cannot_be_written_costs_only_time(history, home):
    (home / "reviews").write_text("in the way")
    assert ReviewCache(history, CountingCoach()).review(history.games()[0]).hands == 2
    assert (home / "reviews").read_text() == "in the way"


def test_a_cancelled_report_card_keeps_the_games_that_were_done(history):
    record(history, two_hands(), game_id="later")
    record(history, two_hands(), seat=1, game_id="somebody else's")
    coach, shares = CountingCoach(), []

    def cancel_halfway(share):
        if share > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        ReviewCache(history, coach).report_card("ann", cancel_halfway)
    card = ReviewCache(history, coach).report_card("ann", shares.append)
    assert [point.game.id for point in card.points] == ["game", "later"]
    assert (card.hands, coach.calls, shares[-1]) == (4, 3, 1)
    assert shares == sorted(shares)


def test_the_report_card_has_the_trend_and_the_largest_leaks_first():
    fault = last(2, "? AcAd", "p2 f")

    def game(name, hands, *faults):
        made = (replace(fault, index=at, loss_bb=loss, leak=leak) for at, loss, leak in faults)
        return GameSummary(name, "Ann", None, 0, hands, True, 1, ()), Review(hands, tuple(made))

    card = report_card(
        [
            game("a", 200, (0, 9, Leak.LIMPING), (1, 5, Leak.CHASING), (1, 6, Leak.CHASING)),
            game("draw", 0),
            game("b", 200, (1, 2, Leak.CHASING)),
            game("c", 100, (0, 1, Leak.LIMPING)),
        ]
    )
    assert [point[1:] for point in card.points] == [(200, 10, 10), (400, 1, 5.5), (500, 1, 1)]
    assert (card.hands, card.loss_per_100) == (500, 4.6)
    assert [each[:3] for each in card.leaks] == [(Leak.CHASING, 3, 13), (Leak.LIMPING, 2, 10)]
    assert [(e.game, e.decision.loss_bb) for e in card.leaks[0].examples] == [("a", 6), ("b", 2)]


def test_the_version_follows_the_strategy_its_books_and_the_rules(tmp_path):
    bots, shared = (
        shutil.copytree(Path(each.__file__).parent, tmp_path / each.__name__)
        for each in (sixmax_bots, sixmax_shared)
    )

    def version():
        return (folder_digest(shared) + folder_digest(bots)).hex()

    versions = [version()]
    assert versions == [StrategyCoach().version]
    names = "postflop.npz", "equities.npy", "range_tracker.py", "grading.py", "equity.py"
    for path in (next(tmp_path.rglob(name)) for name in names):
        path.write_bytes(path.read_bytes() + b"#")
        versions.append(version())
    assert len(set(versions)) == len(versions)
