import signal
import sys
from subprocess import DEVNULL, PIPE

import pytest

from tests.helpers.programs import SIXMAX, eventually, family, is_alive, running

TEXT = (*SIXMAX, "--text", "--speed", "instant", "--new")
PIPES = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}


def read_until(process, words):
    lines = []
    for line in process.stdout:
        lines.append(line)
        if words in line:
            return "".join(lines)
    raise AssertionError(f"never said {words!r}: {lines[-10:]} {process.stderr.read()}")


def type_line(process, line):
    print(line, file=process.stdin, flush=True)


def bots_of(process):
    return [each for each in family(process) if "sixmax.processes.bot_process" in each.cmdline()]


def test_a_whole_game_against_five_bots_ends_in_the_final_standings(home):
    with running(TEXT, home, **PIPES) as game:
        out, err = game.communicate("さくら\n" + "allin\ncall\n" * 500, timeout=180)
    standings = out[out.index("Final standings.") :].splitlines()[1:7]
    assert (game.returncode, err) == (0, "")
    assert standings[0].startswith("1st: ")
    assert sum("さくら" in line for line in standings) == 1
    assert out.count("Your game rating is ") == 1


def test_with_no_display_it_says_why_and_plays_in_text(home):
    if sys.platform != "linux":
        pytest.skip("only X11 can lack a display")
    with running((*SIXMAX, "--name", "Ann", "--bot", "caller"), home, **PIPES) as game:
        out, err = game.communicate("", timeout=60)
    assert game.returncode == 0
    assert "no display" in err
    assert "libgl1" in err
    assert "Your turn." in out


@pytest.mark.parametrize(
    ("end", "status"),
    [
        (lambda game: type_line(game, "quit"), 0),
        (lambda game: game.stdin.close(), 0),
        (lambda game: game.send_signal(signal.SIGINT), 130),
        (lambda game: game.kill(), -9),
    ],
    ids=["quit", "end of input", "Ctrl-C", "kill -9"],
)
@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_no_process_is_left_behind(home, end, status):
    with running((*TEXT, "--name", "Ann"), home, **PIPES) as game:
        read_until(game, "Your turn.")
        everyone = family(game)
        assert len(everyone) == 6
        end(game)
        assert game.wait(30) == status
        eventually(lambda: not any(map(is_alive, everyone)), "the children to go")
        assert game.stderr.read() == ""


def test_a_bot_that_dies_is_back_in_its_seat(home):
    with running((*TEXT, "--name", "Ann", "--bot", "caller"), home, **PIPES) as game:
        read_until(game, "Your turn.")
        (first,) = bots_of(game)
        first.kill()
        type_line(game, "raise 100")
        assert "out of time" not in read_until(game, "Cal calls")
        assert [bot.pid != first.pid for bot in bots_of(game)] == [True]


def test_a_person_and_a_bot_join_a_served_table(home, tmp_path):
    table = tmp_path / "duel.toml"
    table.write_text("bots = []\nstack = 40")
    serve = (*SIXMAX, "serve", "--port", "0", "--open-bots", "1", "--table", table)
    with running(serve, home, stdin=DEVNULL, stdout=PIPE, stderr=PIPE) as server:
        address = server.stdout.readline().split()[-1]
        assert address.startswith("ws://127.0.0.1:")
        bot = (*SIXMAX, "bot", "caller", "--connect", address)
        person = (*SIXMAX, "join", address, "--text", "--name", "Ann")
        with running(bot, home, stdout=PIPE) as caller, running(person, home, **PIPES) as ann:
            out, _ = ann.communicate("speed instant\n" + "allin\n" * 200, timeout=120)
            assert "Final standings." in out
            assert (caller.wait(30), server.wait(30)) == (0, 0)
        assert "wins the game." in server.stdout.read()
