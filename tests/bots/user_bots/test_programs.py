"""`cmd:` bots. Each program here calls, unless the lines that it is given do something first."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import psutil
import pytest

from sixmax import InputError, Turn
from sixmax.commands import play as commands
from sixmax.commands.debugging.watch import watch
from sixmax.commands.serve import serve
from sixmax.commands.table_commands import confirm_commands
from sixmax.processes.bot_check import check_bots
from sixmax_bots.api.notebook import Notebook
from sixmax_bots.roster.commands import command_of, split_for_windows
from sixmax_bots.roster.lineup import bot_for_empty_seat, line_up
from sixmax_bots.roster.names import names_for
from sixmax_bots.roster.specs import file_of, parse_spec, style_of
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.user_bots.programs import driver
from sixmax_shared.config.table_file import read_table_file
from sixmax_shared.errors import RefusedError
from tests.helpers.arena_command import Arena
from tests.helpers.bot_files import play, write
from tests.helpers.bot_games import open_turn
from tests.helpers.games import Game
from tests.helpers.paths import ROOT
from tests.helpers.programs import eventually, is_alive, skip_outside_ci

pytestmark = pytest.mark.slow
JOIN = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
ONCE = """
def once():
    if not os.path.exists("done"):
        open("done", "w").close()
        return True
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed(each="pass", top=""):
    body = textwrap.indent(textwrap.dedent(each), "    ")
    write(
        Path("mine.py"),
        f"import os, sys, time\n{ONCE}\n{textwrap.dedent(top)}\n"
        "def say(text): print(text, flush=True)\n"
        "for n, line in enumerate(sys.stdin):\n"
        "    with open('asked', 'a') as log: log.write(line)\n"
        f'{body}\n    say(\'{{"move": "call", "cards": []}}\')\n',
    )
    return "cmd:" + JOIN([sys.executable, "-I", "-S", "mine.py"])


def played(each="pass", top="", **options):
    return play(parse_spec(typed(each, top)), "caller", **{"deals": 1, **options})


def asked():
    return [json.loads(line) for line in Path("asked").read_text().splitlines()]


def test_it_is_sent_a_line_for_each_decision_with_all_that_a_turn_holds():
    result, lines = played(game="draw", deals=2), asked()
    assert (result.faults(), len(lines)) == ({}, result.tallies[0].decisions)
    names = {name for name in dir(Turn) if name[0] != "_" and not callable(getattr(Turn, name))}
    assert lines[0].keys() == names - {"rng"} | {"type", "turn", "seed", "events"}
    assert [line["type"] for line in lines[:3]] == ["act", "discard", "act"]
    assert [line["events"][0]["type"] for line in lines].count("table_opened") == 2
    for line in lines:
        assert line["events"][-1]["turn"] == line["turn"]
        for dealt in (each for each in line["events"] if each["type"] == "hole_dealt"):
            assert dealt["cards"] == (
                line["cards"] if dealt["seat"] == line["me"]["seat"] else [None] * 5
            )
    played(game="draw", deals=2)
    seeds = [line["seed"] for line in lines]
    assert [line["seed"] for line in asked()] == 2 * seeds
    assert len(set(seeds)) == len(seeds)


@pytest.mark.parametrize(
    ("line", "counts", "said"),
    [
        ("say('hello'); continue", {"illegal": 1}, "It answered hello. An answer is one line"),
        ("""say('{"move": "raise", "to": 1}'); continue""", {"illegal": 1}, "The minimum"),
        ("""say('{"move": "raise", "to": "9"}'); continue""", {"illegal": 1}, "whole chips"),
        ("""say('{"move": []}'); continue""", {"illegal": 1}, "fold, check, call or raise"),
        ("say('x' * 10**6)", {"illegal": 1}, "without ending the line"),
        ("say('thinking'); time.sleep(0.05); say('{}'); continue", {"illegal": 1}, "Log to"),
        ("""say('{"turn": 999, "move": "fold"}')""", {}, ""),
        ("sys.exit('no chart')", {"exits": 1}, "status 1, and is started again. Its log ends:\nno"),
        ("os.close(1); time.sleep(9)", {"exits": 1}, "closed its standard output"),
    ],
)
def test_a_fault_is_counted_once_and_the_program_plays_on(line, counts, said):
    result = played(f"if once(): {line}")
    assert result.faults() == counts
    assert said in result.told


def test_a_late_answer_is_not_taken_for_the_next_and_the_program_keeps_its_memory():
    result = played("if n == 0 and once(): time.sleep(0.7); say('{}'); continue", action_ms=500)
    assert result.faults() == {"timeouts": 1}
    assert [line["events"][0]["type"] for line in asked()].count("table_opened") == 2


def test_a_program_that_hangs_is_started_again_and_told_the_game_so_far(monkeypatch):
    monkeypatch.setattr(driver, "LATE_SECONDS", 0.01)
    result = played("if n == 1 and once(): time.sleep(99)", action_ms=500)
    assert result.faults() == {"timeouts": 1}
    assert "flush" in result.told
    assert asked()[2]["events"][0]["type"] == "table_opened"


def test_a_slow_start_is_off_the_clock():
    assert played(top="once() and time.sleep(0.8)", action_ms=500).faults() == {}


def test_a_program_that_never_reads_times_out(monkeypatch):
    monkeypatch.setattr(driver, "START_SECONDS", 0.01)
    monkeypatch.setattr(driver, "LATE_SECONDS", 0.01)
    result = played(top="time.sleep(99)", action_ms=20)
    assert result.faults() == {"timeouts": result.tallies[0].decisions}
    assert "has not read" in result.told


def test_a_program_that_keeps_flooding_is_given_up_for_the_game():
    result = played(top="while True: print('y')", deals=5)
    assert result.faults() == {"illegal": 2 * driver.MAX_ENDS}
    assert "nothing had asked for" in result.told


def test_its_log_and_its_note_are_kept_with_their_decision():
    each = """print(n, file=sys.stderr); say('{"move": "call", "note": "sure"}'); continue"""
    turn, kept = open_turn(Game(), 0), []
    with contextlib.closing(driver.CommandSource(command_of(parse_spec(typed(each))))) as source:
        asking = driver.CommandDriver(source, 0, kept.append, Notebook(kept.append))
        for _ in range(2):
            asking.decide(turn._hand, turn.cards, turn.pot, turn._rules)
    assert [each.note for each in kept] == ["0", "sure", "1", "sure"]


def test_a_flood_in_the_log_is_cut_and_is_no_fault(capfd):
    assert played("once() and sys.stderr.write('x' * 10**6)").faults() == {}
    log = capfd.readouterr().err
    assert "mine's log is cut" in log
    assert 2**16 <= log.count("x") < 2**18


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("cmd:no-such-program x", "no program no-such-program on the PATH"),
        ("cmd:", "needs a command"),
        ('cmd:node "x', "no closing quotation"),
        ("cmd:KEY=1 node x", "not run by a shell"),
    ],
)
def test_a_command_that_cannot_start_is_refused(spec, said):
    with pytest.raises(InputError, match=said):
        parse_spec(spec)


def test_a_program_that_ends_as_it_starts_is_refused_with_its_log():
    with pytest.raises(InputError, match="status 1 before it read anything:\nno chart"):
        check_bots([parse_spec(typed(top="sys.exit('no chart')"))])


def test_it_keeps_its_folder_and_others_see_only_its_name(tmp_path, monkeypatch):
    spec = parse_spec(typed() + " --key hunter2.py")
    assert (names_for([spec]), style_of(spec), file_of(spec)) == (["mine"], "Program", None)
    monkeypatch.chdir(ROOT)
    assert play(spec, "caller", deals=1).faults() == {}
    assert (tmp_path / "asked").exists()


def test_a_spec_from_the_network_runs_nothing():
    for spec in (typed(), parse_spec(typed())):
        with pytest.raises(RefusedError):
            bot_for_empty_seat(spec, "normal", ())
    with pytest.raises(InputError, match="there is no bot"):
        BotFactory(typed()).create(0, print)


def test_a_table_files_commands_are_shown_and_asked_about_at_a_terminal(capsys, monkeypatch):
    table = write(Path("far/table.toml"), f"bots = {json.dumps([typed() + ' a' + chr(27) + 'b'])}")
    file = read_table_file(Path(table))
    [spec] = line_up(file, 1).bots
    assert command_of(spec).folder == str(Path.cwd())
    confirm_commands(file, [spec, "caller"])
    assert "mine.py 'a\\x1bb'" in capsys.readouterr().err
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda *_: "y")
    confirm_commands(file, [spec])
    monkeypatch.setattr("builtins.input", lambda *_: "")
    with pytest.raises(InputError, match="were not run"):
        confirm_commands(file, [spec])


@pytest.mark.parametrize("command", [commands.play, commands.host, serve, watch])
def test_a_refused_table_file_runs_nothing(command, monkeypatch):
    spec = typed(top="once()")
    table = write(Path("table.toml"), f"bots = {json.dumps([spec, 'caller'])}")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda *_: "n")
    options = {"bind": "127.0.0.1"} if command in (commands.host, serve) else {}
    with pytest.raises(InputError, match="were not run"):
        command(table=[Path(table)] if command is serve else Path(table), **options)
    assert not Path("done").exists()


def test_windows_splits_as_its_programs_do():
    words = ["C:\\Program Files\\node.exe", "bots\\a.js", "", 'say "hi"', "it's", "end \\"]
    assert split_for_windows(subprocess.list2cmdline(words)) == words


def test_over_sockets_a_late_answer_costs_one_turn_and_a_kill_leaves_nothing(tmp_path):
    each = """
    if n == 0: time.sleep(1.5); say('{}'); continue
    if n == 3:
        import subprocess
        sleep = [sys.executable, "-S", "-c", "import time; time.sleep(99)"]
        pids = [subprocess.Popen(sleep, start_new_session=new).pid for new in (False, True)]
        print("pids", os.getpid(), *pids, file=sys.stderr, flush=True)
        time.sleep(99)
    """
    with Arena(tmp_path, [typed(each), "caller"], "--hands 20 --action-seconds 1") as running:
        running.wait_for("pids")
        left = [psutil.Process(int(pid)) for pid in running.errors.rpartition("pids")[2].split()]
    eventually(lambda: not any(map(is_alive, left)), "the program and its children to end")
    events = [event for line in asked() for event in line["events"]]
    assert sum(event.get("timed_out", False) for event in events) == 1
    assert "illegal" not in running.errors


@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_the_javascript_example_beats_a_caller(game):
    if not shutil.which("node"):
        skip_outside_ci("no node: install the package nodejs")
    spec = "cmd:" + JOIN(["node", os.fspath(ROOT / "bots/examples/javascript/lines.mjs")])
    result = play(parse_spec(spec), "caller", deals=30, game=game)
    assert (result.faults(), result.tallies[0].big_blinds > 0) == ({}, True)
