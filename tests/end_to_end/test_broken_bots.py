"""What takes real processes. tests/bots/test_guard.py has the many kinds of fault."""

import json
import tomllib

import pytest

from sixmax.arena import worker_pool
from sixmax.cli import run
from tests.helpers.arena_command import MODES, arena, untimed
from tests.helpers.bot_files import bot_file

CLUMSY = """
first, self.hand = self.hand != turn.hand_number, turn.hand_number
match first and turn.hand_number:
    case 1: input()
    case 2: sys.exit()
    case 3: return "fold"
    case 4: print("flood\\n" * 20_000, end=""); os.write(1, b"{"); sys.stdout.close()
    case 5:
        while True:
            try:
                while True: pass
            except: pass
"""


def test_faults_are_counted_the_same_with_sockets_and_without(tmp_path):
    observe = "assert type(event).__name__ != 'HandEnded' or self.hand != 6"
    bots = [bot_file(tmp_path / "mine.py", CLUMSY, __init__="self.hand = 0", observe=observe)]
    flags, plays = "--hands 28 --block 7 --jobs 2 --seed 1 --action-seconds 0.7", []
    for mode in MODES:
        plays.append(played := arena(tmp_path, [*bots, "caller"], f"{flags} {mode}"))
        assert played.faults() == {"errors": 12, "exits": 4, "illegal": 4, "timeouts": 4}
        assert (played.faults(1), played.result["players"][0]["printed"]) == ({}, 80_000)
        for said in ("exception in hand 1:", "exited in hand 2:", "move in hand 3:", "EOFError"):
            assert played.errors.count(said) == 1
        assert played.errors.count("out of time in hand 5:") == 1
    assert (untimed(plays[0].result), plays[0].hands) == (untimed(plays[1].result), plays[1].hands)


def test_a_hang_in_observe_is_one_timeout_over_sockets_too(tmp_path):
    observe = "while type(event).__name__ == 'HandStarted' and event.hand == 2: pass"
    bots = [bot_file(tmp_path / "mine.py", observe=observe), "caller"]
    played = arena(tmp_path, bots, "--hands 8 --block 4 --action-seconds 0.3")
    assert played.faults() == {"timeouts": 2}
    assert "in observe" in played.errors


def test_a_bot_that_ends_its_process_is_moved_to_sockets_and_loses_only_that_turn(tmp_path):
    decide = """
    if turn.hand_number == 2 and not turn.board:
        multiprocessing.Process(target=time.sleep, args=[999]).start()
        os._exit(7)
    """
    dies = bot_file(tmp_path / "dies.py", decide, "import multiprocessing")
    played = arena(tmp_path, [dies, "caller"], "--hands 8 --block 4 --seed 1 --in-process")
    assert (played.result["hands"], played.faults()) == (8, {"errors": 2, "exits": 2})
    assert played.errors.count("exited in hand 2:\n  Its process ended with status 7.") == 1
    assert "the rest is played over sockets" in played.errors
    assert played.hands.count(" f'") + played.hands.count(' f"') == 1  # Once it could check.


def test_a_bot_that_dies_on_every_turn_is_not_started_for_ever(tmp_path):
    bots = [bot_file(tmp_path / "dies.py", "os._exit(1)"), "caller"]
    played = arena(tmp_path, bots, "--hands 40 --block 20")
    assert (played.result["hands"], played.faults()) == (40, {"errors": 6, "exits": 6})
    assert played.errors.count("It checks or folds until") == 1


def test_a_bot_stuck_in_compiled_code_loses_only_that_turn(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(worker_pool, "SILENCE_SECONDS", 0.5)
    stuck = "if turn.hand_number == 2 and turn.to_call: sum(range(10**11))"
    flags = "caller --hands 12 --block 6 --action-seconds 0.3 --in-process --json"
    assert run(["arena", bot_file(tmp_path / "stuck.py", stuck), *flags.split()]) == 0
    out, errors = capsys.readouterr()
    mine, other = json.loads(out)["players"]
    assert (mine["timeouts"], mine["errors"], other["timeouts"]) == (1, 0, 0)
    assert "stuck in compiled code" in errors


def test_a_fault_in_a_sit_and_go_has_the_number_of_its_hand_in_the_file(tmp_path):
    decide = "assert str(turn.cards[0])[0] != 'A'"
    bots = [bot_file(tmp_path / "mine.py", decide + "\nreturn turn.all_in()"), "caller"]
    played = arena(tmp_path, bots, "--games 40 --seed 2 --in-process --jobs 2")
    number = played.errors.split("exception in hand ")[1].split()[0]
    cards = played.errors.split(" with ")[1].split(";")[0].replace(" ", "")
    assert "(game 1," not in played.errors
    assert any(cards in each for each in tomllib.loads(played.hands)[number]["actions"])


@pytest.mark.parametrize(
    ("top", "said"),
    [
        ("os._exit(3)", "ends its process as it loads, with status 3"),
        ("print('hello'); 1 / 0", "cannot be loaded:\nTraceback"),
    ],
)
def test_a_bot_that_cannot_load_is_refused_before_any_hand(tmp_path, top, said):
    played = arena(tmp_path, [bot_file(tmp_path / "mine.py", top=top), "caller"], status=2)
    assert (played.output, said in played.errors) == (b"", True)


def test_a_bot_that_writes_to_its_original_data_is_warned(tmp_path):
    (tmp_path / "data").mkdir()
    writes = "open(os.path.dirname(__file__) + '/data/seen', 'a').close()"
    bots = [bot_file(tmp_path / "mine.py", writes), "caller"]
    assert "changed during play" in arena(tmp_path, bots, "--hands 2 --in-process").errors
