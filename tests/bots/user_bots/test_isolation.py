"""The bots here assert what they find, so a leak shows as an exception."""

import importlib.machinery
import json
import logging
import os
import random
import subprocess
import sys

import pytest

import sixmax
from sixmax_bots.roster.specs import file_of, parse_spec
from sixmax_bots.user_bots import libraries
from sixmax_bots.user_bots.load_check import load_error
from tests.helpers.bot_files import bot_file, bot_text, play, write


def assert_clean(*specs):
    played = play(*specs)
    assert played.told == ""
    assert all(tally.decisions for tally in played.tallies)


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize(
    "call", ["hand().cards", "odds(simulate=500).observed", "equity('AsKs', 'random', trials=999)"]
)
def test_a_hand_tool_with_no_seed_follows_the_seed_of_the_match(tmp_path, call):
    def told(seed):
        complaints = play(spec, spec, deals=1, seed=seed).complaints
        return [fault.text.splitlines()[-1] for _, fault, _ in complaints]

    decide = f"raise ValueError(sixmax.{call}, sixmax.{call})"
    spec = bot_file(tmp_path / "mine.py", decide, "import sixmax")
    assert len(set(first := told(1))) == len(first) > 1
    assert first == told(1) != told(2)
    assert len({sixmax.hand().cards for _ in range(3)}) > 1


_OWN_LOG = """
import logging, logging.config, warnings
LOGGED, ME = [], str(id(sys.stdout))
class Keep(logging.Handler):
    def emit(self, record): LOGGED.append(record.getMessage())
    def close(self): LOGGED.append("closed")
class KeepingLogger(logging.Logger):
    def handle(self, record): LOGGED.append(record.getMessage())
def keeping(*parts, **more):
    LOGGED.append(parts[4])
    return logging.LogRecord(*parts, **more)
"""
_CONFIG = "{'version': 1, 'handlers': {'h': {'()': Keep}}, 'root': {'handlers': ['h']}}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("set_up", "say"),
    [
        ("logging.basicConfig(handlers=[Keep()], level='INFO')", "logging.info"),
        ("logging.getLogger('bot').addHandler(Keep())", "logging.getLogger('bot.cards').error"),
        ("logging.getLogger('json').addHandler(Keep())", "logging.getLogger('json.a').error"),
        ("logging.root.addFilter(lambda record: LOGGED.append(record.msg))", "logging.error"),
        (f"logging.config.dictConfig({_CONFIG})", "logging.getLogger('bot').error"),
        ("logging.setLogRecordFactory(keeping)", "logging.error"),
        ("logging.setLoggerClass(KeepingLogger)", "logging.getLogger(ME).error"),
        ("logging.lastResort = Keep()", "logging.getLogger('bot').error"),
        ("warnings.showwarning = LOGGED.append", "warnings.showwarning"),
    ],
)
def test_a_seats_log_has_all_that_it_logs_and_nothing_else(tmp_path, monkeypatch, set_up, say):
    monkeypatch.setattr(logging.root, "handlers", [])
    decide = f"{say}(ME)\nassert LOGGED == [ME], LOGGED\nLOGGED.clear()"
    spec = bot_file(tmp_path / "mine.py", decide, _OWN_LOG + set_up)
    rival = bot_file(tmp_path / "rival.py", "logging.error('cards')", "import logging")
    assert_clean(spec, spec, rival)
    assert (logging.root.handlers, logging.root.level) == ([], logging.WARNING)


@pytest.mark.parametrize("hush", ["logging.disable()", "logging.root.setLevel('CRITICAL')"])
def test_a_bot_silences_only_its_own_logging(tmp_path, hush):
    loud, top = "logging.getLogger('bot').isEnabledFor(logging.ERROR)", "import logging\n"
    quiet = bot_file(tmp_path / "quiet.py", f"assert not {loud}", top + hush)
    assert_clean(quiet, bot_file(tmp_path / "loud.py", f"assert {loud}", top))


def test_each_seat_has_its_own_copy_of_a_logging_library(tmp_path, monkeypatch):
    write(tmp_path / "site/loguru/__init__.py", "SINKS = []")
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setattr(libraries, "_LIBRARY_FOLDERS", {*sys.path})
    top = "from loguru import SINKS\nSINKS.append('mine')"
    spec = bot_file(tmp_path / "bots/mine.py", "assert SINKS == ['mine']", top)
    assert_clean(spec, spec)


@pytest.mark.slow
def test_a_library_on_pythonpath_is_loaded_once_and_the_authors_project_is_not(tmp_path):
    once = "import sys\nassert not hasattr(sys, __name__)\nsetattr(sys, __name__, True)"
    write(tmp_path / "site/plain_library.py", once)
    (tmp_path / "site/plain_library-1.0.dist-info").mkdir()
    write(tmp_path / "store/linked_library.py", once)
    if sys.platform == "win32":  # A link needs a privilege there.
        write(tmp_path / "site/linked_library.py", once)
    else:
        (tmp_path / "site/linked_library.py").symlink_to(tmp_path / "store/linked_library.py")
    write(tmp_path / "project/src/notes.py", "SEEN = {}")
    decide = "assert notes.SEEN.setdefault('owner', self) is self"
    top = "import linked_library, notes, plain_library"
    spec = bot_file(tmp_path / "project/bots/mine.py", decide, top)
    path = [str(tmp_path / "site"), str(tmp_path / "project/src"), *sys.path]
    arena = ["arena", spec, "caller", "--hands", "4", "--block", "1", "--in-process", "--json"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "sixmax", *arena],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(path)},
    )
    assert json.loads(printed)["players"][0]["errors"] == 0


def test_a_bot_among_installed_packages_does_not_own_them(tmp_path, monkeypatch):
    monkeypatch.setattr(libraries, "_LIBRARY_FOLDERS", {str(tmp_path)})
    assert libraries.is_library(str(tmp_path / "numpy/__init__.py"), tmp_path / "bots")
    assert not libraries.is_library(str(tmp_path / "bots/helper.py"), tmp_path / "bots")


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
    assert reason in load_error(file, in_process=True)
    assert load_error(file, in_process=False) is None


def test_a_bot_from_an_installed_library_is_refused_in_process(tmp_path):
    spec = write(tmp_path / "mine.py", "from json import dumps as decide")
    assert "defined in json, an installed" in load_error(file_of(f"fullhouse:{spec}"), True)


def test_a_bot_with_a_compiled_module_of_its_own_is_refused_in_process(tmp_path):
    name = "_core" + importlib.machinery.EXTENSION_SUFFIXES[0]
    top = """
    import types
    sys.modules["_core"] = module = types.ModuleType("_core")
    module.__file__ = os.path.join(os.path.dirname(__file__), {!r})
    """
    file = file_of(bot_file(tmp_path / "mine.py", top=top.format(name)))
    assert "_core is compiled" in load_error(file, in_process=True)
