import subprocess
import sys

import pytest

from sixmax.cli import run
from sixmax.lineup import line_up
from sixmax_shared.table_file import TableFile


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bot", "agressive"], "did you mean 'aggressive'"),
        (["--bot", "safe"] * 6, "7 players do not fit"),
        (["--speed", "warp"], "--speed"),
        (["--name", " "], "--name"),
        (["--name", "\x1b[31m"], "control character"),
        (["--game", "omaha"], "--game"),
        (["--table", "absent.toml"], "absent.toml: there is no such file"),
        (["--colour"], "--colour"),
        (["deal"], "deal"),
        (["serve", "--humans", "4", "--open-bots", "3"], "7 players do not fit"),
        (["serve", "--port", "70000"], "--port"),
        (["join", "http://"], "is not an address"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(arguments, cause, capsys):
    assert run(arguments) == 2
    out, err = capsys.readouterr()
    assert cause in err
    assert (out, err.count("\n")) == ("", 1)


@pytest.mark.parametrize(
    ("file", "others", "specs", "seats", "first"),
    [
        (TableFile(), 1, [], 6, "average"),
        (TableFile(), 1, ["Caller"], 2, "caller"),
        (TableFile(bots=("safe", "random")), 1, [], 3, "safe"),
        (TableFile(seats=4, bots=("random",)), 1, [], 4, "random"),
        (TableFile(seats=4, bots=("random",)), 1, ["safe"], 2, "safe"),
        (TableFile(), 3, [], 6, "average"),
    ],
)
def test_bots_fill_the_table_unless_they_are_listed(file, others, specs, seats, first):
    rules, bots = line_up(file, others, specs)
    assert (rules.seats, len(bots), bots[0]) == (seats, seats - others, first)


def test_importing_sixmax_loads_neither_pyglet_nor_the_server():
    code = "import sixmax, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pyglet", "sixmax_server"} & set(loaded)
