"""What a Windows shell, pipe and installation give the command."""

import json
import os
import re
import select
import shutil
import subprocess
import zoneinfo
from pathlib import Path

import pytest

from sixmax.cli import build_app, run
from sixmax.commands.wildcards import expand_wildcards
from sixmax_shared.formats.pokerstars_writing import timestamp
from tests.helpers.paths import ROOT
from tests.helpers.programs import SIXMAX

HAND = min((ROOT / "tests/data/cases/legal").glob("*.phh"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("[old]").mkdir()
    for name in ("b.phh", "a.phh", "[old]/c.phh", "bot.py", "table.toml"):
        shutil.copy(HAND, name)


@pytest.mark.usefixtures("folder")
def test_a_pattern_is_verified_file_by_file_and_one_without_a_match_is_named(capsys):
    assert run(["verify", "--json", "*.phh"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["file"] for line in lines] == ["a.phh", "b.phh"]
    assert run(["verify", "*.txt"]) == 2
    assert capsys.readouterr().err.startswith("sixmax: *.txt: ")


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("import ?.phh --json", "import a.phh b.phh --json"),
        ("import [old]/*.phh", f"import [old]{os.sep}c.phh"),
        ("replay --text a*", "replay --text a.phh"),
        ("review --player a* a*", "review --player a* a.phh"),
        ("arena *.py caller --table *.toml", "arena bot.py caller --table table.toml"),
        ("bot *.py --password a*", "bot bot.py --password a*"),
        ("play --bot *.py --name a*", "play --bot bot.py --name a*"),
        ("serve --table t* --password --key a*", "serve --table table.toml --password --key a*"),
        ("arena caller caller --out a* --report b*", None),
        ("export --out a*", None),
        ("equity a* b*", None),
        ("deal a*", None),
    ],
)
def test_only_the_names_of_input_files_are_expanded(typed, meant):
    assert expand_wildcards(build_app(typed.split()[0]), typed.split()) == (meant or typed).split()


def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    return os.fdopen(writing)


def closed_windows_pipe():
    """Every write to it fails with EINVAL."""
    if not hasattr(select, "epoll"):
        pytest.skip("needs Linux")
    return select.epoll()


@pytest.mark.slow
@pytest.mark.parametrize("pipe", [closed_pipe, closed_windows_pipe])
@pytest.mark.parametrize("hands", [1, 200], ids=["at exit", "midway"])
def test_a_closed_pipe_ends_a_command_quietly(pipe, hands, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [*SIXMAX, "verify", "--json", *[HAND] * hands]
    with pipe() as output:
        ended = subprocess.run(command, stdout=output.fileno(), stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_eastern_time_is_known_where_the_system_has_no_time_zones():
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert timestamp(1_720_000_000) == "2024/07/03 09:46:40 UTC [2024/07/03 05:46:40 ET]"
    finally:
        zoneinfo.reset_tzpath()


def test_the_docs_commands_suit_windows_powershell():
    """It has no `&&`, and no `NAME=value command`. A line with `.venv/bin` is not for Windows."""
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("bots/**/README.md")]
    lines = [line for page in pages for line in page.read_text("utf-8").splitlines()]
    unfit = re.compile(r" && |^(\$ )?[A-Z_]+=\S+ \w")
    assert [line for line in lines if unfit.search(line) and ".venv/bin/" not in line] == []
