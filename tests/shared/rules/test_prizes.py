import pytest

from sixmax_shared.rules.prizes import prize_for, suggested_prizes
from sixmax_shared.rules.table_rules import MAX_ENTRANTS


def test_suggested_prizes_add_up_fall_by_place_and_leave_someone_unpaid():
    for players in range(2, MAX_ENTRANTS + 1):
        prizes = suggested_prizes(players)
        assert sum(prizes) == pytest.approx(100)
        assert list(prizes) == sorted(set(prizes), reverse=True)
        assert len(suggested_prizes(players - 1)) <= len(prizes) <= players / 2
        assert prizes[-1] > 100 / players, "the least prize is more than an even share"


def test_those_who_tie_share_the_prizes_of_the_places_that_they_fill():
    assert prize_for(2, 1, (50, 30, 20)) == 30
    assert prize_for(2, 2, (50, 30, 20)) == 25
    assert prize_for(3, 2, (50, 30, 20)) == 10
