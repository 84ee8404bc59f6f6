import pytest

from sixmax_shared.stats.sound_ranges import AGGRESSION, sound_range
from sixmax_shared.stats.tendencies import Rate


@pytest.mark.parametrize(
    ("figure", "percent"),
    [("vpip", 26.3), ("pfr", 17.5), ("three_bet", 7.9), ("cbet", 52), ("wtsd", 30.1)],
)
def test_the_professionals_are_in_range_at_six_seats(figure, percent):
    assert sound_range("holdem", figure, Rate(round(100 * percent), 10_000), 6).verdict == "sound"


@pytest.mark.parametrize(
    ("rate", "verdict"),
    [
        (Rate(10, 10), "too few"),
        (Rate(13, 50), "too few"),
        (Rate(18, 50), "too few"),
        (Rate(40, 50), "high"),
        (Rate(2, 50), "low"),
        (Rate(104, 400), "sound"),
        (Rate(132, 400), "high"),
    ],
)
def test_a_figure_is_judged_only_when_its_sample_can_tell(rate, verdict):
    assert sound_range("holdem", "vpip", rate, 6) == (21, 31, verdict)


@pytest.mark.parametrize("variant", ["holdem", "draw"])
def test_sound_play_is_looser_at_a_shorter_table(variant):
    lows = [sound_range(variant, "vpip", Rate(), seats).low for seats in (2, 2.5, 3, 4, 6, 9)]
    assert lows == sorted(set(lows), reverse=True)
    assert lows[-1] > 10


def test_aggression_is_given_as_a_factor():
    assert sound_range("holdem", AGGRESSION, Rate(690, 990), 6) == (1.6, 3.6, "sound")
    assert sound_range("holdem", AGGRESSION, Rate(50, 100), 6).verdict == "low"
