import os
import sys
from pathlib import Path

import pytest

from sixmax.league.entrants import read_entrants
from sixmax.reports.league.results import named
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import InputError
from tests.helpers.bot_files import bot_text, write

FULLHOUSE = "def decide(state):\n    return {'action': 'call'}\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def entered(files, *typed):
    for name, text in files.items():
        write(Path(name), text)
    entrants, skipped = read_entrants(typed, TableFile())
    playing, refused = named(entrants)
    specs = {each.name: each.spec.replace(os.sep, "/") for each in playing}
    return specs, {each.name: each.refusal for each in refused}, [Path(p).name for p in skipped]


def test_a_class_folder_is_sorted_into_bots_refusals_and_other_files():
    files = {
        "ann.py": bot_text(top="import odds\nimport tools.cards"),
        "odds.py": "def decide(turn): pass",
        "tools/cards.py": "",
        "bo/bot.py": bot_text(),
        "bo/old.py": bot_text(),
        "cy/cy/mine.py": bot_text(),
        "cy/cy/test_mine.py": "import mine",
        "di/bot.py": FULLHOUSE,
        "ed.py": "from ann import Mine\nclass Bolder(Mine):\n    size = 3",
        "flo/a.py": bot_text(),
        "flo/b.py": bot_text(),
        "gus/essay.txt": "",
        "grade.py": "raise SystemExit",
        "data/chart.txt": "",
        "README.md": "",
        ".hidden.py": bot_text(),
        "__MACOSX/bot.py": "",
        "venv/pyvenv.cfg": "",
    }
    playing, refused, skipped = entered({f"class/{n}": text for n, text in files.items()}, "class")
    assert playing == {
        "ann.py": "class/ann.py",
        "bo": "class/bo/bot.py",
        "cy": "class/cy/cy/mine.py",
        "di": "fullhouse:class/di/bot.py",
        "ed.py": "class/ed.py",
    }
    assert list(refused) == ["flo", "grade.py", "gus"]
    assert "several bots: a.py, b.py" in refused["flo"]
    assert skipped == ["README.md", "data", "odds.py", "tools"]


def test_each_of_several_folders_with_a_main_file_is_one_entrant():
    files = dict.fromkeys(["ann/bot.py", "ann/old.py", "bo/main.py"], bot_text())
    assert entered(files, "ann", "bo")[0] == {"ann": "ann/bot.py", "bo": "bo/main.py"}


def test_entrants_never_share_a_name_and_a_bad_spec_is_only_refused():
    files = dict.fromkeys(["a/x.py", "b/x.py", "random/bot.py"], bot_text())
    playing, refused, _ = entered(files, "a/x.py", "b/x.py", "random", "RANDOM", "no.py", "cmd:")
    assert list(playing) == ["a/x.py", "b/x.py", "random #3", "random #4"]
    assert list(refused) == ["no.py", "cmd:"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems forbid these names")
def test_a_file_name_is_never_taken_for_a_command_or_sent_to_the_terminal(tmp_path):
    names = ["cmd:true x.py", "fullhouse:x.py", "~x.py", "red\x1b[31m\n.py", "caf\udce9.py"]
    playing, refused, _ = entered(dict.fromkeys(names, bot_text()), ".")
    assert playing == {
        "cmd:true x.py": f"{tmp_path}/cmd:true x.py",
        "fullhouse:x.py": f"{tmp_path}/fullhouse:x.py",
        "red\\x1b[31m\\n.py": "red\x1b[31m\n.py",
        "~x.py": f"{tmp_path}/~x.py",
    }
    assert list(refused) == ["caf\\xe9.py"]


def test_too_many_entrants_are_refused():
    with pytest.raises(InputError, match="at most 200 entrants, not 201"):
        read_entrants(["random"] * 201, TableFile())
