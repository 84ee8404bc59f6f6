import statistics
from contextlib import closing

import pytest
from msgspec.structs import replace

from sixmax_bots.roster.characters import CAST
from sixmax_bots.roster.names import names_for
from sixmax_shared.config.setup import Hosting, SavedGame, Setup
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.learning.ladder import RULES, RUNGS, STRENGTHS, rung_of, unfinished_tries
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.rated_games import RatedGames
from sixmax_shared.learning.ratings import Rating, after_game
from sixmax_shared.learning.results import Unrated, why_unrated
from sixmax_shared.rules import events as ev
from tests.helpers import release_history
from tests.helpers.recording import record, seen, sit_and_go

FIRST, SECOND = (rung.setup("Ann", "normal") for rung in RUNGS[:2])
FOUR = Setup("Ann", ("Leo", "Maya", "Sofia"))
RIVALS = [STRENGTHS[spec] for spec in FOUR.bots]


@pytest.fixture
def progress():
    with closing(Progress.of_user()) as opened:
        yield opened


@pytest.fixture
def games(progress):
    return RatedGames(progress)


@pytest.fixture
def history():
    with closing(History.of_user()) as opened:
        yield opened


@pytest.fixture(scope="module")
def played():
    return sit_and_go(3)


def seat_in(game, place):
    return next(number for number, seat in game.view.seats.items() if seat.place == place)


def play(games, game, setup, place, reason=None):
    games.enter(game, setup)
    games.finish(game, place, reason)
    return games.result(game)


def test_the_ladder_rises_through_the_whole_cast_to_the_master():
    strengths = [rung.strength for rung in RUNGS]
    assert strengths == sorted(set(strengths))
    assert {spec for rung in RUNGS for spec in rung.bots} == {*CAST, "master"}
    assert all(list(rung.names) == names_for(rung.bots) for rung in RUNGS)


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_game_takes_from_the_uncertainty_as_much_as_it_moves_the_rating(seats):
    """The law of total variance, among equals. It fails if each rival counts as a match."""
    before = Rating(1500, 250)
    after = [after_game(before, [1500] * (seats - 1), place + 1) for place in range(seats)]
    values = [each.value for each in after]
    assert values == sorted(set(values), reverse=True)
    assert statistics.mean(values) == pytest.approx(1500)
    learnt = before.deviation**2 - after[0].deviation ** 2
    assert statistics.pvariance(values) == pytest.approx(learnt, rel=0.1)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (FOUR, None),
        (replace(FOUR, hosting=Hosting()), Unrated.PEOPLE),
        (replace(FOUR, bots=("Leo", "caller")), Unrated.UNKNOWN_BOTS),
        (replace(FOUR, bots=("custom:talent=0@Sofia",)), Unrated.UNKNOWN_BOTS),
        (replace(FOUR, rules=replace(RULES, format="cash")), Unrated.FORMAT),
        (replace(FOUR, rules=replace(RULES, rebuys=1)), Unrated.FORMAT),
        (replace(FOUR, rules=replace(RULES, game="draw")), Unrated.FORMAT),
        (replace(FOUR, rules=replace(RULES, stack=100)), Unrated.SHORT_STACKS),
    ],
)
def test_only_games_like_those_that_measured_the_cast_are_rated(setup, reason):
    assert why_unrated(setup) is reason


def test_a_game_that_ended_just_before_a_kill_is_rated_once(games, history, played):
    games.enter("game", FOUR)
    record(history, played, seat_in(played, 2))
    for _ in range(2):
        games.count_finished(history)
        games.enter("game", FOUR)
        assert games.count_abandoned(history, "another") == []
    assert [point[1:] for point in games.ratings()] == [after_game(Rating(), RIVALS, 2)]


def test_an_abandoned_game_counts_as_lost_until_it_is_finished(games, history, played):
    winner = seat_in(played, 1)
    entries = seen(played, winner)
    first_out = next(at for at, each in enumerate(entries) if isinstance(each.event, ev.PlayerOut))
    games.enter("game", FOUR)
    Recorder(history, winner + 1).add(entries[: first_out + 1])
    assert games.count_abandoned(history, "game") == []
    [result] = games.count_abandoned(history, "next")
    assert (result.place, result.abandoned, games.abandoned()) == (3, True, 1)
    assert games.rating() == after_game(Rating(), RIVALS, 3)
    assert games.count_abandoned(history, "next") == []

    play(games, "next", FOUR, 4)
    record(history, played, winner)
    games.count_finished(history)
    assert games.rating() == after_game(after_game(Rating(), RIVALS, 4), RIVALS, 1)
    assert (len(games.ratings()), games.abandoned()) == (2, 0)


def test_hints_cannot_take_back_the_loss_of_an_abandoned_game(games, history):
    games.enter("game", FOUR)
    games.count_abandoned(history, "next")
    games.finish("game", 1, Unrated.PRACTICE)
    assert games.result("game").unrated is Unrated.PRACTICE
    assert games.rating() == after_game(Rating(), RIVALS, 4)


def test_hints_or_a_retry_keep_a_game_from_the_rating_and_the_ladder(games, progress):
    assert play(games, "hinted", FIRST, 1, Unrated.PRACTICE).unrated is Unrated.PRACTICE
    progress.unrate("retried")
    assert play(games, "retried", FIRST, 1).unrated is Unrated.RETRIES
    assert (games.ratings(), games.current_rung()) == ([], RUNGS[0])


@pytest.mark.parametrize("during", [False, True])
def test_a_retry_that_an_earlier_version_stored_keeps_its_game_unrated(
    games, history, played, during
):
    for game in ("game", "retry") if during else ("retry", "game"):
        Recorder(history, seat_in(played, 1) + 1).add(seen(played, seat_in(played, 1), game))
    with history.store.writing() as db:
        db.execute("UPDATE games SET restaged = 1 WHERE id = 'retry'")
    games.enter("game", FOUR)
    games.count_finished(history)
    assert games.result("game").unrated is (Unrated.RETRIES if during else None)


def test_a_retry_after_the_end_changes_nothing(games, progress):
    result = play(games, "game", FIRST, 6)
    progress.unrate("game")
    assert games.result("game") == result


def test_only_a_win_on_an_open_rung_opens_the_next(games):
    assert play(games, "early", SECOND, 1).rung is None
    assert not play(games, "second", FIRST, 2).first_win
    assert games.current_rung() == RUNGS[0]
    won = play(games, "won", FIRST, 1)
    assert (won.first_win, won.next_rung(FIRST), games.current_rung()) == (True, SECOND, RUNGS[1])
    assert not play(games, "again", FIRST, 1).first_win
    assert games.records() == {RUNGS[0].id: (3, 2)}


def test_a_saved_game_is_a_try_at_the_rung_whose_rules_it_has():
    no_clock = replace(FIRST, rules=replace(RULES, clock=False))
    assert rung_of(replace(FIRST, rules=replace(RULES, stack=9000))) is None
    setups = replace(SECOND, name="Bo"), no_clock, FIRST, FOUR
    saved = [SavedGame(str(n), setup, 1, 1) for n, setup in enumerate(setups)]
    assert unfinished_tries(saved, "ann") == {RUNGS[0]: saved[1]}


def test_the_games_of_a_released_history_open_and_are_not_rated(home, games):
    release_history.install(home)
    with closing(History.of_user()) as history:
        assert games.count_abandoned(history, "new") == []
        assert any(game.place for game in history.games())
    assert games.ratings() == []
