import gc
import json
import sys
import threading

import pytest

from sixmax_bots.roster.specs import file_of
from sixmax_bots.runtime.faults import MAX_SHOWN, FaultPrinter
from sixmax_bots.user_bots.load_check import load_error
from sixmax_shared.protocol.messages import MAX_FAULT_BYTES, Fault
from tests.helpers.bot_files import bot_file, bot_text, play, write

ONCE = "if not hasattr(self, 'done'):\n    self.done = True\n    "
ODD = """
class Mute(Exception):
    def __str__(self): raise KeyError
class Odd(Exception):
    def __getattr__(self, name): raise KeyError(name)
def dive(): dive()
def stubborn():
    while True:
        try:
            while True: pass
        except: pass
"""


@pytest.fixture(autouse=True)
def without_gc():
    """In a whole run of the tests, one collection can outlast these short action clocks."""
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.py"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "counted", "said"),
    [
        ("1 / 0", "exceptions", "ZeroDivisionError"),
        ("dive()", "exceptions", "RecursionError"),
        ("raise MemoryError", "exceptions", "MemoryError"),
        ("raise KeyboardInterrupt", "exceptions", "KeyboardInterrupt"),
        ("raise Mute", "exceptions", "Mute"),
        ("raise Odd", "exceptions", "Odd"),
        ("sys.exit(3)", "exits", "SystemExit: 3"),
        ("return None", "illegal", "returned None. Return an Action"),
        ("return 'fold'", "illegal", "returned 'fold'"),
        ("return Action.fold", "illegal", "with brackets"),
        ("return Action('bet', 500)", "illegal", "Return an Action"),
        ("return Action.raise_to(1)", "illegal", "The minimum"),
        ("return Action.raise_to(10**5000)", "illegal", "The maximum"),
        ("return Action('raise', 500.0)", "illegal", "whole number"),
    ],
)
def test_a_fault_is_counted_by_its_kind_and_the_seat_checks_or_folds(path, line, counted, said):
    played = play(bot_file(path, line, ODD), "caller")
    mine = played.tallies[0]
    assert played.faults() == {counted: mine.decisions}
    assert (mine.tendencies.vpip.percent, played.faults(1)) == (0, {})
    assert said in played.told
    assert len(played.complaints) == 2  # One for each fresh bot.


def test_a_check_facing_a_bet_is_illegal(path):
    played = play(bot_file(path, "return Action.check()"), "caller")
    assert played.faults() == {"illegal": 3}  # Its small blinds.
    assert "No check: it is 50 to call." in played.told


def test_an_async_decide_is_told_so(path):
    played = play(write(path, bot_text().replace("def ", "async def ")), "caller")
    assert played.faults() == {"illegal": played.tallies[0].decisions}
    assert "without `async`" in played.told


def test_numpy_integers_and_strings_are_fine(path):
    raises = "return Action(np.str_('raise'), np.int32(turn.min_raise_to))"
    played = play(bot_file(path, raises, "import numpy as np"), "caller")
    assert (played.faults(), played.tallies[0].tendencies.pfr.percent) == ({}, 100)


def test_a_bot_that_is_false_still_plays(path):
    played = play(bot_file(path, "1 / 0", __len__="return 0", observe="1 / 0"), "caller")
    assert played.faults()["exceptions"] > played.tallies[0].decisions


def test_the_author_sees_the_hand_and_only_their_own_frames(path):
    bot_file(path, "if turn.hand_number == 2 and turn.board: turn.equity(rivals=0)")
    (_, first, one), (_, _, other) = play(str(path), "caller").complaints
    assert (one, other) == ("hand 2", "hand 5")
    assert all(text in first.text for text in ("Blinds 50/100", "Board: ", "To act: ", "rivals=0"))
    assert first.text.count("File ") == first.text.count(f'File "{path}"') == 1


def test_an_exception_in_observe_costs_no_turn_and_no_later_event(path):
    observe = "self.seen = type(event).__name__\nassert self.seen != 'HandStarted'"
    played = play(bot_file(path, "assert self.seen == 'TurnStarted'", observe=observe), "caller")
    assert played.faults() == {"exceptions": 6}
    assert played.tallies[0].decisions == played.tallies[1].decisions


@pytest.mark.parametrize("part", ["top", "__init__"])
def test_a_bot_that_fails_to_load_in_a_match_checks_or_folds(path, part):
    played = play(bot_file(path, **{part: "1 / 0"}), "caller")
    assert played.faults() == {"exceptions": 2}
    assert played.tallies[0].tendencies.vpip.percent == 0


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("def f(:", "SyntaxError"),
        (bot_text(top="import no_such_thing"), "No module named 'no_such_thing'"),
        (bot_text(top="sys.exit()"), "SystemExit"),
        (bot_text(__init__="{}['depth']"), "KeyError: 'depth'"),
        ("x = 1", "no class that derives from sixmax.Bot"),
        ("def decide(state): pass", "write fullhouse:"),
        (bot_text().replace("decide", "act"), "Mine has no method decide"),
        (bot_text() + bot_text().replace("Mine", "Yours"), "several bots (Mine, Yours)"),
    ],
)
def test_a_file_that_cannot_be_loaded_is_refused_with_the_reason(path, text, said):
    refusal = load_error(file_of(write(path, text)), in_process=False)
    assert said in refusal
    assert "sixmax_bots" not in refusal
    assert refusal.count("File ") == refusal.count(f'File "{path}"')


@pytest.mark.parametrize("base", ["Bot", "Mine"])
def test_a_class_with_a_leading_underscore_is_the_bots_helper(path, base):
    helper = f"\nclass _Rollout({base}):\n    def decide(self, turn): 1 / 0\n"
    assert play(write(path, bot_text() + helper), "caller").faults() == {}


def test_a_bot_with_a_leading_underscore_plays_if_it_is_alone(path):
    assert load_error(file_of(write(path, bot_text().replace("Mine", "_Mine"))), False) is None


@pytest.mark.slow
@pytest.mark.parametrize("hang", ["while True: pass", "time.sleep(1)", "stubborn()"])
def test_a_hang_costs_one_turn_and_shows_where_it_was(path, hang):
    played = play(bot_file(path, ONCE + hang, ODD), "caller", action_ms=150)
    assert played.faults() == {"timeouts": 2}
    assert hang in played.told
    assert played.told.count("File ") == played.told.count(f'File "{path}"')


def test_a_loop_that_catches_everything_is_stopped_all_the_same(path):
    play(bot_file(path, ONCE + "stubborn()", ODD), "caller", action_ms=50)

    def running():
        frames = sys._current_frames().values()
        return any(frame.f_code.co_filename == str(path) for frame in frames)

    assert any(threading.Event().wait(0.01) or not running() for _ in range(1000))


def test_a_hang_in_observe_is_a_timeout_and_the_bot_observes_the_next_hand(path):
    observe = """
    if type(event).__name__ == 'HandStarted': self.hand = event.hand
    while getattr(self, 'hand', 0) == 2: pass
    """
    spec = bot_file(path, "assert self.hand == turn.hand_number", observe=observe)
    assert play(spec, "caller", action_ms=150).faults() == {"timeouts": 2}


@pytest.mark.parametrize(
    "line",
    [
        "print('hello')",
        "sys.stdout.close(); print('hello')",
        "sys.stderr.close(); print('hello')",
        "print('hello\\ud800')",
    ],
)
def test_printing_is_counted_and_goes_to_standard_error(path, line, capfd):
    played = play(bot_file(path, line), "caller")
    out, error = capfd.readouterr()
    assert played.faults() == {"printed": played.tallies[0].decisions}
    assert (out, error.count("hello")) == ("", played.tallies[0].decisions)


def test_replacing_standard_output_touches_no_other_seat(path, tmp_path):
    before, quiet = sys.stdout, bot_file(path, "print('unseen')", "sys.stdout = None")
    played = play(quiet, bot_file(tmp_path / "loud.py", "print()"))
    assert (played.faults(), played.faults(1)) == ({}, {"printed": played.tallies[1].decisions})
    assert sys.stdout is before


@pytest.mark.slow
@pytest.mark.parametrize("character", ["x", "\\0", "\\ud800", "♠"])
def test_a_huge_message_is_cut_to_fit_in_a_frame(path, character):
    text = play(bot_file(path, f"raise ValueError('{character}' * 99999)"), "caller").told
    assert len(json.dumps(text, ensure_ascii=False).encode()) <= 2 * MAX_FAULT_BYTES  # Two bots.
    assert "ValueError: " in text


def test_each_cause_is_shown_once_and_only_a_few_causes_are():
    shown = []
    complain = FaultPrinter("mine.py", shown.append)
    for cause in "aabacdefgh":
        complain(Fault("error", 1, 7, cause, f"\x1b[2J{cause}"))
    assert len(shown) == MAX_SHOWN
    assert shown[1] == "mine.py raised an exception in hand 7:\n  [2Jb\n"
