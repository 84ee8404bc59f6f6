"""docs/guide/writing-bots.md, as a newcomer would follow it."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

import sixmax
from sixmax_shared.cards.ranking import Category
from sixmax_shared.rules import events as ev
from tests.helpers.paths import ROOT
from tests.helpers.programs import SIXMAX

GUIDE = (ROOT / "docs/guide/writing-bots.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^```(?:python|text)\n# (\S+)\n(.*?)^```", GUIDE, re.M | re.S))
COMMANDS = re.findall(r"^sixmax (arena .*)", GUIDE, re.M)
PACKAGES = [ROOT / each for each in ("shared", "server", "bots", "client", "launcher")]


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def arena(command, folder, hands):
    scaled = re.sub(
        r"--games \d+", "--games 1", re.sub(r"--hands \d+", f"--hands {hands}", command)
    )
    done = subprocess.run(
        [*SIXMAX, *shlex.split(scaled), "--json"], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def rows_under(name):
    section = GUIDE.split(f"### `{name}`\n")[1].split("\n##")[0]
    return [line.split(" | ") for line in section.splitlines() if line.startswith("| `")]


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_runs_without_a_fault(command, folder):
    players = arena(command, folder, hands=20)["players"]
    assert not any(each[key] for each in players for key in ("errors", "illegal", "timeouts"))
    assert all((folder / page).stat().st_size for page in re.findall(r"\S+\.html", command))


def test_every_example_is_in_a_file_that_a_command_runs():
    python = [name for name in FILES if name.endswith(".py")]
    assert len(python) == GUIDE.count("```python")
    for name in python:
        imported = any(f"from {name[:-3]} import" in text for text in FILES.values())
        assert imported or any(name in command for command in COMMANDS)


@pytest.mark.slow
def test_the_improvement_is_one(folder):
    [verdict] = arena(COMMANDS[1], folder, hands=1000)["verdicts"]
    assert (verdict["ahead"], verdict["behind"], verdict["clear"]) == (
        "better.py",
        "mybot.py",
        True,
    )


def test_the_examples_in_the_repository_are_the_guides():
    examples = {path.name: path.read_text() for path in (ROOT / "bots/examples").glob("*.py")}
    assert "mybot.py" in examples
    assert examples.items() <= FILES.items()


@pytest.mark.slow
def test_the_examples_pass_a_strict_type_check_that_would_catch_a_slip(folder):
    pytest.importorskip("mypy")
    (folder / "slip.py").write_text(FILES["mybot.py"].replace("pot_odds", "odds"))
    # On the interpreter's path, unlike MYPYPATH, a package counts only if it has py.typed.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, PACKAGES))}
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--no-error-summary", *folder.glob("*.py")],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
    )
    [complaint] = done.stdout.splitlines()
    assert re.match(r'slip.py:\d+: error: "Turn" has no attribute "odds"', complaint)


def test_the_reference_and_the_readme_have_every_public_name():
    pages = (ROOT / f"docs/reference/{name}.md" for name in ("tools", "state"))
    tools = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    public = set(sixmax.__all__) - {"__version__", *re.findall(r"^\| `sixmax\.(\w+)", tools, re.M)}
    assert set(re.findall(r"^### `(\w+)`", GUIDE, re.M)) == public
    assert public <= set(re.findall(r"`(\w+)`", (ROOT / "README.md").read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", ["Bot", "Action", "Turn", "Player", "Play", "Card"])
def test_the_reference_has_every_attribute_and_no_other(name):
    told = {word for row in rows_under(name) for word in re.findall(r"`(?:Action\.)?(\w+)", row[0])}
    assert told == {each for each in vars(getattr(sixmax, name)) if not each.startswith("_")}


def test_the_reference_names_real_events_and_hands():
    kinds = {kind.__struct_config__.tag: kind for kind in ev.Tagged.__subclasses__()}
    for name, fields, _ in rows_under("Event"):
        assert set(re.findall(r"\w+", fields)) <= set(kinds[name.strip("|` ")].__struct_fields__)
    [[_, hands]] = [row for row in rows_under("Turn") if "best_hand" in row[0]]
    assert re.findall(r'"(.*?)"', hands) == [category.label for category in Category]


def test_importing_sixmax_loads_neither_a_window_numpy_nor_the_server():
    code = "import sys; from sixmax import *; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = {"pyglet", "PIL", "numpy", "websockets", "sixmax_server", "sixmax_client"}
    assert "sixmax_bots.api.turn" in loaded
    assert not heavy.intersection(loaded)
