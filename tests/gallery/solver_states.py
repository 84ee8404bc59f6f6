"""The solver: its builder, its sheets, and its tree."""

import os
import tempfile
from pathlib import Path

from sixmax_client.reviewing.analysis import JobProgress
from sixmax_client.wording.window.solver import USUAL_RANGES
from tests.gallery import states
from tests.gallery.states import LONG
from tests.helpers.reviews import TO_THE_RIVER, phh
from tests.helpers.solver_screen import RIVER, TURN, builder, reviewing, solved

_FOLDER = tempfile.TemporaryDirectory()
_WIDE = RIVER | {
    "range 0": USUAL_RANGES["Call of a three-bet"] + ", KTo+, T9o:0.4",
    "range 1": USUAL_RANGES["Three-bet"],
    "pot": "1100",
    "stack": "4000",
    "river bets": "33, 75, 150",
    "accuracy": "2",
}


def _reviewed(options, *plays):
    os.environ["SIXMAX_HOME"] = tempfile.mkdtemp(dir=_FOLDER.name)  # With nothing solved.
    hands = (phh("? Kc8c ?", f"{TO_THE_RIVER}, {each}", players=list(LONG[:3])) for each in plays)
    return reviewing(Path(_FOLDER.name), *hands, **options)


def solver_builder(options):
    return builder(**options)


def solver_bad_range(options):
    return builder(TURN | {"range 1": "QQ+, AKx"}, **options).keys("enter")


def solver_board_picker(options):
    return builder(**options).keys("b", "t", "h")


def solver_under_way(options):
    rig = builder(_WIDE, **options).keys("enter")
    return rig.analysed(lambda news: isinstance(news, JobProgress) and news.exploitability)


def solver_strategy(options):
    rig = solved(_WIDE, **options)
    return rig.click(rig.cell("solution grid", "KQo"))


def solver_values(options):
    return solver_strategy(options).keys("3").settled().keys("a", "a")


def solver_equity(options):
    return solver_strategy(options).keys("v", "v")


def solver_opponent(options):
    return solver_strategy(options).keys("1").settled().keys("v", "v", "v")


def solver_locking(options):
    rig = solver_strategy(options).keys("l", "2")
    return rig.drag(rig.cell("solution grid", "AQs"), rig.cell("solution grid", "A9s"))


def solver_locked_spot(options):
    return solved(**options).keys("l", "enter").settled().keys("e")


def solver_extremes(options):
    """The most actions, the most holdings, and the most chips."""
    sizes = {"river bets": "100", "river raises": "10, 20, 30, 45, 60, 80, 100, 150"}
    chips = {"pot": "1234567", "stack": "99999999", "range 1": "QJo, 99", "accuracy": "20"}
    rig = builder(RIVER | sizes | chips, **options).tap("river all in").keys("enter").settled()
    rig.keys("l", "enter").settled().keys("2").settled()
    return rig.click(rig.cell("solution grid", "QJo"))


def solver_long_line(options):
    raises = {"river bets": "10", "river raises": "10", "river cap": "12", "stack": "9000"}
    rig = solved(RIVER | raises | {"accuracy": "20"}, **options).keys("2").settled()
    for _ in range(12):
        rig.keys("3").settled()
    return rig.keys(*["backspace"] * 3)


def solver_river_picker(options):
    return solved(TURN, **options).keys("1").settled().keys("1")


def solver_saving(options):
    folder = Path(_FOLDER.name) / ("a long way down " * 8).strip()
    (folder / "turns").mkdir(parents=True, exist_ok=True)
    (folder / "river.solved").touch()
    return solved(**options).keys("s").file(folder).file("river")


def solver_leaving(options):
    return builder(RIVER, **options).keys("escape")


def solver_from_a_review(options):
    return _reviewed(options, "p2 cc, p3 cbr 1200, p2 cc").keys("right", "end", "s").settled()


def solver_from_a_multiway_pot(options):
    return _reviewed(options, "p2 cc").keys("right", "down", "s").settled()


def review_being_solved(options):
    plays = "p2 cbr 9000, p3 f", "p2 cc, p3 cbr 100, p2 f", "p2 cc, p3 cbr 6000, p2 cc"
    return _reviewed(options, *plays).analysed()


def coached_being_solved(options):
    return review_being_solved(options).keys("right", "end", "enter").wait(1)


SOLVER_STATES = states.named_states(globals())
