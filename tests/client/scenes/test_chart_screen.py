import pytest

from sixmax_client.scenes.chart.screen import ChartScreen
from sixmax_client.scenes.review.coached_replayer import CoachedReplayer
from sixmax_shared.charts.chart import ChartSpot
from sixmax_shared.charts.typed_lines import write_line
from tests.gallery.review_states import _of_a_file
from tests.helpers.app import LocalRig
from tests.helpers.reviews import phh


def opened(spot=None):
    rig = LocalRig(seated=False)
    rig.app.show(ChartScreen(rig.app, spot))
    return rig


def shown(rig):
    """The position and the line, once the coach has answered."""
    rig.frame()
    while rig.analyst.jobs:
        rig.analysed()
    spot = rig.app.front.chart.spot
    return spot.position, write_line(spot.line)


@pytest.mark.slow
def test_the_mouse_builds_a_line_and_goes_back_along_it():
    rig = opened()
    assert "Loading the strategy…" in rig.texts
    assert shown(rig) == ("UTG", "")
    assert shown(rig.click("CO")) == ("CO", "")
    assert shown(rig.click("Raise to 2.25")) == ("BTN", "CO raise 2.25")
    assert shown(rig.click("Raise to 7")) == ("SB", "CO raise 2.25, BTN raise 7")
    assert shown(rig.click("CO")) == ("CO", "CO raise 2.25, BTN raise 7")
    rig.move(next(each.rect.centre for each in rig.frame().controls if each.key == "hand 163"))
    assert {"72o", "never gets here"} <= set(rig.texts)
    assert shown(rig.click("BTN")) == ("BTN", "CO raise 2.25")
    assert shown(rig.click("Start over")) == ("UTG", "")
    assert shown(rig.click("BB")) == ("BB", "BTN raise 2.25")
    assert rig.analyst.started == 1
    rig.click("Back")
    assert not rig.analyst.processes


def test_keys_change_the_table_and_a_line_that_no_longer_fits_is_cut():
    rig = opened(ChartSpot(stacks=(20,) * 3))
    shown(rig)
    assert shown(rig.keys("3")) == ("SB", "BTN raise 2")
    assert shown(rig.keys("3")) == ("BB", "BTN raise 2, SB raise 6.5")
    assert shown(rig.keys("-", "-", "-")) == ("SB", "BTN all-in")
    assert shown(rig.keys("t", "a")) == ("SB", "BTN all-in")
    assert {"10 BB stacks", "4 players", "CO"} <= set(rig.texts)
    assert rig.app.front.chart.book.ante
    assert shown(rig.keys("backspace")) == ("BTN", "")
    assert shown(rig.keys("p")) == ("CO", "")
    assert {"AKs", "100%"} <= set(rig.keys("right", "right").texts)


def test_a_coach_that_dies_is_reported():
    rig = opened()
    rig.frame()
    rig.analyst.kill(rig.analyst.processes[0])
    assert "The process ended." in rig.texts


@pytest.mark.parametrize("press", [lambda rig: rig.keys("c"), lambda rig: rig.click("Chart")])
def test_a_reviewed_decision_opens_its_chart_with_the_hand_marked(press):
    hand = phh("? KcQc ?", "p3 cbr 300, p1 f, p2 f", [4000] * 3)
    rig = press(_of_a_file({}, f"\n{hand}").keys("enter"))
    assert shown(rig) == ("BB", "BTN raise 3")
    assert {"KQs", "your hand", "40 BB stacks"} <= set(rig.texts)
    assert isinstance(rig.keys("escape").app.front, CoachedReplayer)
