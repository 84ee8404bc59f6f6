"""docs/guide/debugging-bots.md, with a short match."""

import contextlib
import io
import re
import shlex
import subprocess
import sys

import pytest

from sixmax.cli import run
from sixmax_shared.history.history import History
from tests.helpers.paths import ROOT
from tests.helpers.programs import PATIENCE, SIXMAX

GUIDE = (ROOT / "docs/guide/debugging-bots.md").read_text(encoding="utf-8")
[(NAME, BOT)] = re.findall(r"^```python\n# (\S+)\n(.*?)^```", GUIDE, re.M | re.S)
ARENA, REPLAY, DEBUG, PDB, WATCH = (
    shlex.split(each.replace("Maya", "caller").replace("--hands 200", "--hands 2"))
    for each in re.findall(r"^sixmax (.*)", GUIDE.replace("--hand 155", "--hand 1"), re.M)
)


@pytest.fixture(autouse=True)
def noter(folder):
    (folder / NAME).write_text(BOT)


@pytest.mark.slow
def test_from_the_match_to_the_prompt(capsys, debug, monkeypatch):
    assert run(ARENA) == 0
    out = capsys.readouterr().out
    assert "2 of its 2 hands" in out
    assert re.search("The worst hands of noter.py|noter.py lost no hand", out)
    assert run(REPLAY) == 0
    assert "  noter.py notes: high card strength=" in capsys.readouterr().out
    assert "The same as in the match." in debug(*DEBUG[3:])
    monkeypatch.setattr(sys, "stdin", io.StringIO("p turn.hand_number\nc\nc\n"))
    assert "(Pdb) 1\n" in debug(*PDB[3:])


@pytest.mark.slow
def test_watching_shows_every_hand_and_stores_none(folder, home):
    (folder / "short.toml").write_text("stack = 40\nlevel_hands = 1\n")
    command = [*SIXMAX, *WATCH, "--text", "--speed", "instant", "--table", "short.toml"]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    hands = len(re.findall(r"^Hand \d+\.", done.stdout, re.M))
    assert len(re.findall(r"^\w+ has \w+ of \w+ and \w+ of", done.stdout, re.M)) == 2 * hands > 0
    assert "strength=" not in done.stdout + done.stderr
    with contextlib.closing(History.of_user()) as history:
        assert history.games() == []
    assert not [*home.glob("games/*"), *home.glob("tables/*")]
