"""Where things go at a table of up to six."""

import pytest

from sixmax_client.play.layout import PLATE_SIZE, Layout
from sixmax_client.ui.geometry import Rect


@pytest.mark.parametrize("draws", [False, True])
@pytest.mark.parametrize("seats", [5, 6])
def test_a_neighbours_bet_of_any_width_lies_against_their_own_plate(seats, draws):
    layout = Layout(Rect(0, 0, 1280, 720), range(seats), 0, draws)
    for seat in (1, seats - 1):
        for width in (72, layout.bet_width):
            apart = abs(layout.places[seat].plate[0] - layout.bet_foot(seat, width)[0])
            assert 0 < apart - (PLATE_SIZE[0] + width) / 2 < 15
