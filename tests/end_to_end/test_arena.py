import json
import signal
import subprocess
import sys

import psutil
import pytest

from sixmax.cli import run

ARENA = [sys.executable, "-m", "sixmax", "arena"]
FIELDS = """bot net bb_per_100 ci95 places vpip pfr three_bet cbet wtsd aggression_factor mean_ms
timeouts errors illegal"""


def arena(line):
    done = subprocess.run([*ARENA, *line.split()], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert all(" of " in progress for progress in done.stderr.splitlines()), done.stderr
    return done.stdout


def untimed(output):
    result = json.loads(output)
    assert result.pop("seconds") > 0
    for player in result["players"]:
        assert list(player) == FIELDS.split()
        assert player.pop("mean_ms") >= 0
        assert (player["timeouts"], player["errors"], player["illegal"]) == (0, 0, 0)
    assert sum(player["net"] for player in result["players"]) == 0
    return result


def test_a_match_is_whole_rotations_and_its_reported_seed_plays_it_again():
    result = untimed(arena("caller random safe --hands 31 --json"))
    assert (result["hands"], result["games"]) == (33, 0)
    assert [player["bot"] for player in result["players"]] == ["caller", "random", "safe"]
    assert result["players"][0]["pfr"] == 0
    assert sum(player["bb_per_100"] for player in result["players"]) == pytest.approx(0, abs=0.01)
    assert untimed(arena(f"caller random safe --hands 31 --json --seed {result['seed']}")) == result


def test_sit_and_gos_give_places_that_agree_with_the_chips():
    result = untimed(arena("caller random random --games 5 --stack 10 --seed 3 --json"))
    assert result["games"] == sum(player["places"][0] for player in result["players"]) == 5
    for player in result["players"]:
        assert sum(player["places"]) == 5
        assert player["net"] == 600 * player["places"][0] - 5 * 200


def test_without_json_the_results_are_a_table(tmp_path, capsys):
    (table := tmp_path / "short.toml").write_text("stack = 70")
    assert run(["arena", "caller", "random", "--games", "1", "--table", str(table)]) == 0
    output = capsys.readouterr().out
    assert all(text in output for text in ("1 game, ", "1st  2nd", " +70 ", "VPIP"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("safe", "2 to 6 bots, not 1"),
        ("safe " * 7, "2 to 6 bots, not 7"),
        ("safe saef", "did you mean 'safe'"),
        ("safe safe --hands 5 --games 5", "not both"),
        ("safe safe --hands 0", "--hands"),
        ("safe safe --games -1", "--games"),
        ("safe safe --stack 99999999999", "--stack"),
        ("safe safe --action-seconds nan", "--action-seconds"),
        ("safe safe --game omaha", "--game"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(line, message, capsys):
    assert run(["arena", *line.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert message in error


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_prints_the_results_so_far_and_leaves_no_process():
    with subprocess.Popen(
        [*ARENA, "caller", "random", "--hands", "100000000", "--seed", "1", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while process.stderr.readline().startswith("0 of"):
                pass
            bots = psutil.Process(process.pid).children()
            process.send_signal(signal.SIGINT)
            output, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert untimed(output)["hands"] > 0
    assert "Traceback" not in errors
    assert [bot.is_running() for bot in bots] == [False, False]
