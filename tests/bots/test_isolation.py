"""The bots here assert what they find, so a leak shows as an exception."""

import importlib.machinery
import random
import sys

import pytest

from sixmax_bots.foreign.trial import objection
from sixmax_bots.specs import file_of, parse_spec
from tests.bots.bot_files import bot_file, bot_text, play, write


def assert_clean(*specs):
    played = play(*specs)
    assert played.told == ""
    assert all(tally.decisions for tally in played.tallies)


@pytest.mark.parametrize(
    ("top", "store"),
    [
        ("SEEN = {}", "SEEN"),
        ("class Shelf: seen = {}", "Shelf.seen"),
        ("import helper", "helper.SEEN"),
        ("", "__import__('helper').SEEN"),
        ("import package.inner", "package.inner.SEEN"),
        ("import loose.inner", "loose.inner.SEEN"),
        ("sys.path.insert(0, os.path.dirname(__file__) + '/../lib')", "__import__('far').SEEN"),
    ],
)
def test_what_a_bot_remembers_reaches_no_other_seat_or_rotation(tmp_path, top, store):
    for name in ("a/helper", "a/package/inner", "a/loose/inner", "lib/far"):
        write(tmp_path / f"{name}.py", "SEEN = {}")
    write(tmp_path / "a/package/__init__.py", "from . import inner")
    decide = f"assert {store}.setdefault('owner', self) is self"
    spec = bot_file(tmp_path / "a/mine.py", decide, top)
    assert_clean(spec, spec)
    assert not {"helper", "package", "loose", "far", "mine"} & sys.modules.keys()


def test_siblings_of_one_name_are_each_bots_own(tmp_path):
    for name in "ab":
        write(tmp_path / name / "helper.py", f"NAME = '{name}'")
    decide = "import helper\nassert helper.NAME == '{}'"
    assert_clean(*(bot_file(tmp_path / name / "bot.py", decide.format(name)) for name in "ab"))


def test_dataclasses_and_pickle_work(tmp_path):
    top = """
    import dataclasses, pickle
    @dataclasses.dataclass
    class Note:
        pot: "int"
    """
    decide = "assert pickle.loads(pickle.dumps(Note(turn.pot))) == Note(turn.pot)"
    names = ("mine.py", "mine.py", "random.py", "my bot 2.py")
    assert_clean(*(bot_file(tmp_path / str(n) / name, decide, top) for n, name in enumerate(names)))


@pytest.mark.parametrize(
    ("top", "twin"),
    [
        ("import random", "random.Random(7)"),
        ("from numpy import random", "random.RandomState(7)"),
    ],
)
def test_each_seat_has_its_own_global_generator(tmp_path, top, twin):
    top += f"\nrandom.seed(7)\nTWIN = {twin}"
    spec = bot_file(tmp_path / "mine.py", "assert random.random() == TWIN.random()", top)
    state = random.getstate()
    assert_clean(spec, spec)
    assert random.getstate() == state


@pytest.mark.parametrize("top", ["import random", "from numpy import random"])
def test_the_global_generator_follows_the_seed_of_the_match(tmp_path, top):
    spec = bot_file(
        tmp_path / "mine.py", "raise ValueError(FIRST)", f"{top}\nFIRST=random.random()"
    )
    told = [fault.text.splitlines()[-1] for _, fault, _ in play(spec, spec).complaints]
    assert len(set(told)) == len(told) > 1
    assert told == [fault.text.splitlines()[-1] for _, fault, _ in play(spec, spec).complaints]


def test_a_library_does_not_keep_the_generator_of_the_seat_that_imported_it(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "email.generator", raising=False)
    assert_clean(bot_file(tmp_path / "mine.py", "import email.generator"), "caller")
    assert sys.modules["email.generator"].random is random


def test_each_seat_and_rotation_starts_from_the_original_data(tmp_path):
    write(tmp_path / "data/notes.txt", "0")
    top = """
    from pathlib import Path
    DATA = Path(os.environ["BOT_DATA_DIR"])
    assert os.listdir(DATA) == ["notes.txt"] and (DATA / "notes.txt").read_text() == "0"
    (DATA / "notes.txt").write_text("1")
    """
    decide = """
    mark = Path(os.environ["BOT_DATA_DIR"], str(id(self)))
    mark.touch()
    assert set(os.listdir(DATA)) == {"notes.txt", mark.name}
    """
    spec = bot_file(tmp_path / "mine.py", decide, top)
    assert_clean(spec, spec)
    assert [each.read_text() for each in (tmp_path / "data").iterdir()] == ["0"]


def test_a_bot_that_parses_its_arguments_finds_none(tmp_path):
    top = "import argparse\nargparse.ArgumentParser().parse_args()"
    assert_clean(bot_file(tmp_path / "mine.py", top=top), "caller")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_plays_and_is_quoted_in_tracebacks(tmp_path, encoding):
    (path := tmp_path / "Zoë's bots" / "my bot.PY").parent.mkdir()
    path.write_text(bot_text("raise ValueError('café')"), encoding, newline="\r\n")
    told = play(parse_spec(str(path)), "caller").told
    assert "raise ValueError('café')\nValueError: café" in told


@pytest.mark.parametrize(
    ("top", "reason"),
    [
        ("import threading\nthreading.Timer(0.5, int).start()", "it starts a thread"),
        ("os.chdir(os.path.dirname(__file__))", "it changes the working directory"),
    ],
)
def test_a_bot_that_cannot_be_kept_apart_is_refused_only_in_process(
    tmp_path, monkeypatch, top, reason
):
    file = file_of(bot_file(tmp_path / "own/mine.py", top=top))
    monkeypatch.chdir(tmp_path)
    assert reason in objection(file, in_process=True)
    assert objection(file, in_process=False) is None


def test_a_bot_from_an_installed_library_is_refused_in_process(tmp_path):
    spec = write(tmp_path / "mine.py", "from json import dumps as decide")
    assert "defined in json, an installed" in objection(file_of(f"fullhouse:{spec}"), True)


def test_a_bot_with_a_compiled_module_of_its_own_is_refused_in_process(tmp_path):
    name = "_core" + importlib.machinery.EXTENSION_SUFFIXES[0]
    top = """
    import types
    sys.modules["_core"] = module = types.ModuleType("_core")
    module.__file__ = os.path.join(os.path.dirname(__file__), {!r})
    """
    file = file_of(bot_file(tmp_path / "mine.py", top=top.format(name)))
    assert "_core is compiled" in objection(file, in_process=True)
