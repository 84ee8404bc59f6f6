"""The installed sixmax.exe, used as on Windows. `.ci/windows` runs this under Wine."""

import contextlib
import ctypes
import json
import os
import re
import shutil
import socket
import struct
import sys
import time
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from tests.end_to_end.test_hosting import standings
from tests.helpers.programs import Program, eventually, family

assert sys.platform == "win32", "run .ci/windows"

SIXMAX = str(Path(sys.executable).with_name("sixmax.exe"))
EXAMPLES = Path(__file__).parents[1] / "bots" / "examples"
TEXT = ("--text", "--speed", "instant")
SHOVES = ("allin", "call") * 150


@pytest.fixture
def sixmax(tmp_path):
    """Each `user` has a home of their own. Text is in Windows' code page, as by default."""
    with contextlib.ExitStack() as stack:

        def start(user, *arguments, read=True):
            environment = {**os.environ, "SIXMAX_HOME": str(tmp_path / user)}
            pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
            process = Popen((SIXMAX, *arguments), cwd=tmp_path, env=environment, text=True, **pipes)
            stack.enter_context(process)
            stack.callback(process.kill)
            return Program(process) if read else process

        yield start


def output(program):
    program.process.stdin.close()
    program.process.wait()  # Under Wine a whole game can take longer than `ends` allows.
    assert program.ends() == ""
    return program.out


def test_a_whole_game_is_played_exported_and_verified(sixmax, tmp_path):
    game = sixmax("Ann", "--name", "Zoë", *TEXT).type(*SHOVES)
    assert "Final standings" in output(game)
    assert len(standings(game)) == 6
    assert "Zoë" in standings(game)

    for name in ("a.phhs", "b.phhs"):
        sixmax("Ann", "export", "--out", name).ends()
    verdicts = output(sixmax("Ann", "verify", "--json", "*.phhs")).splitlines()
    assert {json.loads(line)["file"] for line in verdicts} == {"a.phhs", "b.phhs"}

    tracked = output(sixmax("Ann", "export", "--format", "pokerstars", "--out", "-"))
    assert re.search(r" UTC \[[0-9/]+ [0-9:]+ ET\]", tracked)


def test_a_tournament_of_two_tables_is_played_without_forking(sixmax):
    bots = ("--bot", "caller") * 5
    game = sixmax("Ann", "--name", "Ann", "--entrants", "7", *bots, *TEXT).type(*SHOVES)
    result = output(game).partition("Final standings.")[2]
    assert round(sum(map(float, re.findall(r"with ([\d.]+)% of", result)))) == 100


def test_a_killed_game_leaves_no_process_and_is_resumed(sixmax):
    first = sixmax("Ann", "--name", "Ann", "--bot", "caller", *TEXT).type("fold", "fold")
    first.says(r"Hand 3\b")
    cards = first.says(r"Your cards: [^.]+\.")[0]
    assert len(family(first.process)) >= 3  # The player, the server and the bot.
    first.kill()

    second = sixmax("Ann", "--name", "Ann", "--bot", "caller", *TEXT).type(*SHOVES)
    said = output(second)
    assert re.search(r"Hand (\d+)", said)[1] == "3"
    assert cards in said
    assert len(standings(second)) == 2


def test_a_guest_is_hosted_after_other_connections_were_reset(sixmax, tmp_path):
    (tmp_path / "table.toml").write_text("seats = 2\nstack = 200")
    where = ("--bind", "127.0.0.1", "--port", "0", "--table", "table.toml")
    ann = sixmax("Ann", "host", "--name", "Ann", *TEXT, *where)
    address = ann.address()
    for number in range(200):
        with socket.create_connection(("127.0.0.1", int(address.rpartition(":")[2]))) as scan:
            scan.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("HH", 1, 0))
            if number % 10 == 0:
                time.sleep(0.05)  # These are reset after they have been accepted.
    bo = sixmax("Bo", "join", address, "--text", "--name", "Bo").type(*SHOVES)
    ann.type(*SHOVES)
    assert (bo.ends(), ann.ends()) == ("", "")
    assert standings(ann) == standings(bo)
    assert sorted(standings(ann)) == ["Ann", "Bo"]


def test_an_arena_gives_one_result_in_processes_and_without(sixmax, tmp_path):
    shutil.copy(EXAMPLES / "mybot.py", tmp_path)
    match = ("arena", "my*.py", "caller", "--hands", "60", "--seed", "1")
    for flags in (("--out", "apart.phhs"), ("--out", "together.phhs", "--in-process")):
        assert "Traceback" not in sixmax("Ann", *match, *flags).ends()
    apart, together = (
        re.findall(r"^finishing_stacks.*", (tmp_path / name).read_text(), re.M)
        for name in ("apart.phhs", "together.phhs")
    )
    assert len(apart) == 60
    assert apart == together


@pytest.mark.parametrize("command", [("odds",), ("--name", "Ann", "--bot", "caller", *TEXT)])
def test_a_closed_pipe_ends_a_command_quietly(sixmax, command):
    process = sixmax("Ann", *command, read=False)
    process.stdout.close()
    process.stdin.close()
    assert process.stderr.read() == ""
    assert process.wait() == 1


def press(*keys):
    for flags, order in ((0, keys), (2, reversed(keys))):  # Down, and then up.
        for key in order:
            ctypes.windll.user32.keybd_event(key, 0, flags | (key == RIGHT_ALT), 0)


CTRL, RIGHT_ALT, ENTER, Q = 0xA2, 0xA5, 0x0D, 0x51


def test_the_window_stays_open_on_altgr_q_and_closes_on_ctrl_q(sixmax):
    user32 = ctypes.windll.user32
    user32.GetDesktopWindow()  # Wine starts its desktop now, and not holding the game's pipes.
    game = sixmax("Ann", "--speed", "instant")
    window = eventually(lambda: user32.FindWindowW(None, "Sixmax"), "the window")
    eventually(lambda: user32.SetForegroundWindow(window), "the focus")

    def title():
        user32.GetWindowTextW(window, text := ctypes.create_unicode_buffer(200), 200)
        return text.value

    def sit_down():
        """Until the first frame there is no field for the name, so this is tried again."""
        assert game.process.poll() is None, "the window has closed"
        press(CTRL, RIGHT_ALT, Q)  # This is how Windows sends AltGr.
        press(Q)
        press(ENTER)
        time.sleep(1)
        return title() not in ("Sixmax", "")

    eventually(sit_down, "the table")
    eventually(lambda: "Your turn" in title(), "a turn")
    press(CTRL, Q)
    assert game.ends() == ""
