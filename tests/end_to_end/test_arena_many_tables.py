"""`sixmax arena` with more than six bots."""

import json
import shlex
import sys
import time

import psutil
import pytest

from sixmax.cli import run
from tests.helpers.arena_command import Arena, arena, learner, untimed
from tests.helpers.bot_files import bot_file, write

PROGRAM = """
import json, sys
seen = 0
for line in sys.stdin:
    seen += len(json.loads(line)["events"])
    print(json.dumps({"move": "call", "note": seen}), flush=True)
"""


def test_fourteen_bots_get_places_chips_that_sum_to_zero_and_hands_that_verify(tmp_path, capsys):
    bots, out = ["random", "caller"] * 7, tmp_path / "hands.phhs"
    flags = ["--games", "3", "--stack", "10", "--seed", "1", "--out", str(out), "--json"]
    assert run(["arena", *bots, *flags]) == 0
    result = json.loads(capsys.readouterr().out)
    players = result["players"]
    assert [each["bot"] for each in players] == bots
    assert [(len(each["places"]), sum(each["places"])) for each in players] == [(14, 3)] * 14
    assert [each["net"] for each in players] == [2800 * p["places"][0] - 600 for p in players]
    assert sum(each["net"] for each in players) == 0
    assert not any(each["timeouts"] + each["errors"] + each["illegal"] for each in players)
    assert result["prizes"] == [42, 28, 18, 12]
    assert run(["verify", str(out), "--json"]) == 0
    hands = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [hand["ok"] for hand in hands] == [True] * result["hands"]
    for number, player in enumerate(players, 1):
        name = f"{player['bot']} #{number}"
        assert sum(hand["net"].get(name, 0) for hand in hands) == player["net"]


def test_a_seeded_tournament_is_the_same_however_it_is_played(tmp_path):
    rules = "stack = 200\nlevel_hands = 3\nreentries = 1\nprizes = [70, 30]\nentrants = 30"
    table, spec = write(tmp_path / "table.toml", rules), learner(tmp_path)
    program = "cmd:" + shlex.join([sys.executable, write(tmp_path / "program.py", PROGRAM)])
    bots, plays = [spec, program, *["random"] * 6], []
    for mode in ("", "--in-process --jobs 2"):
        played = arena(tmp_path, [*bots, "--table", table], f"--games 2 --seed 5 {mode}")
        plays.append((untimed(played.result), played.hands))
        assert played.faults(0) == played.faults(1) == {}, played.errors
    assert plays[0] == plays[1]
    assert played.result["prizes"] == [70, 30]
    assert sum(each["reentries"] for each in played.result["players"]) > 0


def test_a_bot_whose_process_keeps_ending_is_played_for_and_stops_nobody_else(tmp_path):
    crasher = bot_file(tmp_path / "crasher.py", "os._exit(3)")
    played = arena(tmp_path, [crasher, *["caller"] * 6], "--games 1 --stack 8 --seed 1")
    assert [played.faults(bot) for bot in range(7)] == [{"errors": 3, "exits": 3}, *[{}] * 6]
    assert [sum(each["places"]) for each in played.result["players"]] == [1] * 7
    assert "Its process ended with status 3" in played.errors


def test_in_the_last_game_a_bots_process_ends_once_it_is_out(tmp_path):
    gate = tmp_path / "gate"
    decide = f"""
    if len(turn.players) == 2 and not os.path.exists({str(gate)!r}):
        os.write(2, b"heads-up" + os.linesep.encode())
        while not os.path.exists({str(gate)!r}): time.sleep(0.01)
    """
    bots = [bot_file(tmp_path / "waiter.py", decide)] * 7
    with Arena(tmp_path, bots, "--games 1 --stack 8 --seed 1") as played:
        played.wait_for("heads-up")
        children = psutil.Process(played.process.pid).children(recursive=True)
        running = [each for each in children if _is_bot(each)]
        deadline = time.monotonic() + 20
        while len(running) > 2 and time.monotonic() < deadline:
            psutil.wait_procs(running, timeout=0.05)
            running = [each for each in running if _is_bot(each)]
        gate.touch()
        assert len(running) == 2
        assert not any(played.finish().faults(bot) for bot in range(7))


def _is_bot(process):
    try:
        return "sixmax.processes.bot_process" in " ".join(process.cmdline())
    except psutil.Error:
        return False


@pytest.mark.parametrize(
    ("flags", "megabytes", "message"),
    [
        ("--games 1", 500, "14 bots need about"),
        ("--games 9 --jobs 4", 1100, "enough for 2 workers: give --jobs 2, or --in-process"),
    ],
)
def test_a_field_that_does_not_fit_in_memory_is_refused(
    flags, megabytes, message, monkeypatch, capsys
):
    monkeypatch.setenv("SIXMAX_MEMORY_MB", str(megabytes))
    assert run(["arena", *["random"] * 14, *flags.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert message in error
