import pytest

from sixmax_shared.charts.chart import SEATS, ChartSpot
from sixmax_shared.charts.typed_lines import read_line, read_position, write_line
from sixmax_shared.errors import InputError
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.stats.results import exact_positions

NINE = ChartSpot(stacks=(100,) * 9).positions


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("", ""),
        ("UTG raise, CO call", "UTG raise, CO call"),
        ("utg RAISES co calls", "UTG raise, CO call"),
        ("UTG+1 opens to 2.5bb; the button 3-bets 3x.", "UTG+1 raise 2.5, BTN raise 7.5"),
        ("cutoff limps and SB completes, then BB checks", "CO call, SB call, BB check"),
        ("btn raise 3 bb call", "BTN raise 3, BB call"),
        ("btn 3 bb, sb goes all in, bb calls all-in", "BTN raise 3, SB all-in, BB call"),
        ("hj min-raise, co minraise, btn jam", "HJ raise 2, CO raise 3, BTN all-in"),
        ("utg fold / lj r / bu 3bet / lj 4bet 22", "UTG fold, LJ raise, BTN raise, LJ raise 22"),
    ],
)
def test_a_line_is_read_as_players_type_it(typed, line):
    assert write_line(read_line(typed, NINE)) == line
    assert read_line(line, NINE) == read_line(typed, NINE)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("raise, call", "give a position"),
        ("UTG", "cannot read"),
        ("UTG 3bet", "is raise number 2"),
        ("UTG raise, CO limp", "UTG has raised already"),
        ("UTG raise, CO raise 3x", "give their sizes"),
        ("UTG raise 0", "is no raise"),
        pytest.param("UTG raise " + "9" * 400, "UTG cannot raise that much", id="endless raise"),
        ("UTG+3 raise", "there is no UTG[+]3"),
        ("UTG call, " * 200, "at most 1,000"),
    ],
)
def test_words_that_cannot_be_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_line(typed, NINE)


def test_heads_up_the_button_is_the_small_blind():
    assert read_position("btn", ("SB", "BB")) == "SB"


@pytest.mark.parametrize("seats", SEATS)
def test_positions_are_named_as_in_a_review(seats):
    hand = SetHand(players=(SetPlayer("", 10),) * seats, seat=0, blinds=Blinds(1, 2))
    named = exact_positions(hand.start)
    first = hand.start.big_blind_seat + 1
    in_order = tuple(named[(first + step) % seats] for step in range(seats))
    assert ChartSpot(stacks=(5,) * seats).positions == in_order
