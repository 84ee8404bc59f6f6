import re
import signal
import sys
import time

import psutil
import pytest

from sixmax.cli import run
from tests.helpers.arena_command import MODES, Arena, arena, learner, untimed
from tests.helpers.bot_files import bot_file, write

FIELDS = """bot net bb_per_100 ci95 places vpip pfr three_bet cbet wtsd aggression_factor mean_ms
timeouts errors illegal"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


@pytest.mark.parametrize("length", ["--hands 60 --block 5", "--hands 30", "--games 3 --stack 10"])
def test_a_seeded_match_is_the_same_however_it_is_played(tmp_path, length):
    spec, plays = learner(tmp_path / "my bots"), []
    for mode in ("", "--in-process --jobs 2"):
        played = arena(tmp_path, [spec, spec, "random"], f"{length} --seed 5 {mode}")
        plays.append((untimed(played.result), played.hands))
        assert played.hands.count("variant") == played.result["hands"]
        assert played.faults() == played.faults(1) == {}, played.errors
    assert plays[0] == plays[1]
    assert all(player["pfr"] for player in played.result["players"])  # No bot only folds.


def test_a_match_is_whole_rotations_and_its_reported_seed_plays_it_again(tmp_path):
    bots = ["caller", "random", "safe"]
    result = arena(tmp_path, bots, "--hands 31 --in-process").result
    assert all(set(FIELDS.split()) <= set(player) for player in result["players"])
    assert sum(player["net"] for player in result["players"]) == 0
    assert (result["hands"], result["games"]) == (33, 0)
    assert [player["bot"] for player in result["players"]] == bots
    assert result["players"][0]["pfr"] == 0
    assert sum(player["bb_per_100"] for player in result["players"]) == pytest.approx(0, abs=0.01)
    again = arena(tmp_path, bots, f"--hands 31 --in-process --seed {result['seed']}").result
    assert untimed(again) == untimed(result)


def test_the_times_are_those_of_the_match_and_of_each_bots_decisions(tmp_path):
    slow = bot_file(tmp_path / "slow.py", "if turn.street == 'river': time.sleep(0.2)")
    began = time.monotonic()
    result = arena(tmp_path, [slow, "caller"], "--hands 2 --in-process").result
    sleeper, caller = result["players"]
    assert 0.2 <= result["seconds"] < time.monotonic() - began
    assert 200 <= sleeper["max_ms"] < 1000 * (time.monotonic() - began)
    assert 200 / 4 <= sleeper["mean_ms"] < sleeper["max_ms"]  # It sleeps on one street of four.
    assert caller["mean_ms"] < sleeper["mean_ms"]


def test_sit_and_gos_give_places_that_agree_with_the_chips(tmp_path):
    flags = "--games 5 --stack 10 --seed 3 --in-process"
    result = arena(tmp_path, ["caller", "random", "random"], flags).result
    assert result["games"] == sum(player["places"][0] for player in result["players"]) == 5
    for player in result["players"]:
        assert sum(player["places"]) == 5
        assert player["net"] == 600 * player["places"][0] - 5 * 200


def test_a_block_may_be_long_and_idle_workers_are_explained(tmp_path):
    played = arena(tmp_path, ["caller"] * 2, "--hands 1100 --block 1000 --jobs 3 --in-process")
    assert (played.result["sittings"], played.result["sitting_hands"]) == (2, 550)
    assert (played.result["hands"], played.hands.count("variant")) == (1100, 1100)
    assert "only 2 workers can play" in played.errors


@pytest.mark.parametrize("flag", ["--out", "--report"])
@pytest.mark.parametrize("name", ["helper.py", "data/empty.phhs"])
def test_no_output_replaces_a_bots_module_or_data(tmp_path, capsys, flag, name):
    write(path := tmp_path / name, "")
    spec = bot_file(tmp_path / "mine.py", top="if False: import helper")
    assert run(["arena", spec, "caller", "--hands", "2", flag, str(path)]) == 2
    out, error = capsys.readouterr()
    assert (out, path.read_text()) == ("", "")
    assert "is read by this command" in error


def test_without_json_the_results_are_a_table(tmp_path, capsys):
    (table := tmp_path / "short.toml").write_text("stack = 70")
    assert (
        run(["arena", "caller", "random", "--games", "1", "--table", str(table), "--seed", "1"])
        == 0
    )
    output = capsys.readouterr().out
    heading, winnings, places, play, verdict = (part.splitlines() for part in output.split("\n\n"))
    assert re.fullmatch(r"1 game, \d+ hands? in [\d.]+ s, with --seed 1", *heading)
    nets = {row.split()[0]: row.split()[1] for row in winnings[1:3]}
    loser, winner = sorted(nets, key=lambda bot: int(nets[bot]))
    assert (nets[winner], nets[loser]) == ("+70", "-70")
    assert {row.split()[0]: row.split()[1:] for row in places} == {
        "Bot": ["Prize", "%", "±95%", "1st", "2nd"],
        winner: ["100.0", "-", "1", "0"],
        loser: ["0.0", "-", "0", "1"],
    }
    assert [row.split()[:3:2] for row in play[:2]] == [["Bot", "PFR"], ["caller", "0.0"]]
    assert verdict == [
        f"{winner} against {loser} is too close to call: an interval needs two games."
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("safe", "2 to 6 bots, not 1"),
        ("safe " * 7, "2 to 6 bots, not 7"),
        ("safe " * 7 + "--hands 70", "give --games N for tournaments of many tables"),
        ("safe " * 61 + "--games 1", "up to 60 bots, not 61"),
        ("safe saef", "did you mean 'safe'"),
        ("safe safe --hands 5 --games 5", "not both"),
        ("safe safe --hands 0", "--hands"),
        ("safe safe --games -1", "--games"),
        ("safe safe --stack 99999999999", "--stack"),
        ("safe safe --action-seconds nan", "--action-seconds"),
        ("safe safe --game omaha", "--game"),
        ("safe nowhere.py", "there is no bot file"),
        ("safe safe --games 2 --block 5", "--block is for --hands"),
        ("safe safe --jobs 2 --scheduler 127.0.0.1:1", "not both"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(line, message, capsys):
    assert run(["arena", *line.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert message in error


def thinker(folder, thought):
    """In hand 3 it starts a process, says so, and never answers."""
    decide = f"""
    if turn.hand_number == 3:
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(999)"])
        print("thinking")
        {thought}
    """
    return bot_file(folder / "thinker.py", decide, "import subprocess")


@posix
@pytest.mark.parametrize("mode", MODES)
def test_ctrl_c_prints_the_results_so_far_and_leaves_nothing(tmp_path, mode):
    bots = [thinker(tmp_path, "time.sleep(999)"), "caller"]
    with Arena(tmp_path, bots, f"--hands 100000000 --jobs 2 {mode}") as played:
        played.wait_for("thinking")
        played.process.send_signal(signal.SIGINT)
        played.finish(130)
    assert played.hands.count("variant") == played.result["hands"] >= 2
    assert "Traceback" not in played.errors


@posix
@pytest.mark.parametrize("mode", MODES)
def test_killing_the_command_leaves_nothing_even_of_a_bot_stuck_in_compiled_code(tmp_path, mode):
    with Arena(tmp_path, [thinker(tmp_path, "sum(range(10**11))"), "caller"], mode) as played:
        played.wait_for("thinking")
        played.process.kill()
        played.finish(-signal.SIGKILL)
    assert played.errors == "thinking\n"


def test_a_worker_that_is_killed_loses_no_hand(tmp_path):
    bots = [learner(tmp_path / "bots", gate := tmp_path / "gate"), "random"]
    flags = "--hands 40 --block 5 --seed 1 --in-process"
    with Arena(tmp_path, bots, flags) as played:
        played.wait_for("at the gate")
        children = psutil.Process(played.process.pid).children()
        next(each for each in children if "sixmax.arena.worker" in each.cmdline()).kill()
        gate.touch()
        played.finish()
    assert "its sitting is played again" in played.errors
    whole = arena(tmp_path, bots, flags)
    assert (untimed(played.result), played.hands) == (untimed(whole.result), whole.hands)
