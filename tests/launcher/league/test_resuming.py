"""The command in this process, with workers that play in it too and can be stopped."""

import json
from pathlib import Path

import pytest

from sixmax.cli import run
from sixmax.league import entrants, runner
from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.in_process import InProcessTable
from sixmax_server.arena.scorer import Scorer
from tests.helpers.arena_command import untimed
from tests.helpers.bot_files import bot_file, bot_text, write


class Pool:
    limit, meanwhile = None, staticmethod(lambda: None)

    def __init__(self, job, jobs):
        self.job = job

    def play(self, sittings, listener, seatings):
        Pool.meanwhile()
        for sitting in sittings[: Pool.limit]:
            seating, scorer = seatings(sitting), Scorer(self.job.plan, sitting, lambda *_: None)
            scorer.withdrawn.update(seating.withdrawn)
            factories = [BotFactory(self.job.sources[each], False) for each in seating.entrants]
            InProcessTable(factories, scorer).play(lambda: False)
            for factory in factories:
                factory.close()
            listener.result(scorer.finish())

    def close(self):
        pass


@pytest.fixture
def league(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runner, "WorkerPool", Pool)
    monkeypatch.setattr(entrants, "check_bots", lambda *_: None)
    write(Path("class/log.txt"), "")
    write(Path("class/data/chart.txt"), "1")
    write(Path("class/helper.py"), "")
    logs = "with open(os.path.dirname(__file__) + '/' + 'log.txt', 'a') as log: log.write('.')"
    bot_file(Path("class/logs.py"), logs, "import helper")

    def play(*flags, limit=None, status=0):
        monkeypatch.setattr(Pool, "limit", limit)
        words = ["league", "class", "random", "--hands", "6", "--json", *flags]
        code, (output, errors) = run(words), capsys.readouterr()
        assert code == (status if limit is None else 130), errors
        return json.loads(output) if output else errors

    return play


def test_a_stopped_league_goes_on_with_its_seed_and_a_finished_one_is_forgotten(league, home):
    assert "Stopped after 2 of 6" in league("--out", "resumed.phhs", limit=2)
    assert "Resuming after 2 of 6" in league("--out", "resumed.phhs", limit=1)
    resumed = league("--out", "resumed.phhs")
    assert list((home / "leagues").iterdir()) == []
    assert untimed(league("--seed", str(resumed["seed"]), "--out", "whole.phhs")) == untimed(
        resumed
    )
    assert Path("resumed.phhs").read_text() == Path("whole.phhs").read_text()
    assert league("--out", "resumed.phhs")["seed"] != resumed["seed"]


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("class/helper.py", "helper.py has changed"),
        ("class/data/chart.txt", "chart.txt has changed"),
        ("class/data/more.txt", "more.txt has changed"),
        ("class/late.py", "late.py is new"),
    ],
)
def test_a_changed_entrant_is_not_mixed_in(league, path, said):
    league(limit=2)
    write(Path(path), bot_text())
    assert said in league(status=2)
    assert "Stopped after 1 of" in league("--new", limit=1)


def test_what_a_bot_writes_beside_itself_does_not_stop_a_resume(league):
    writes = """
    for folder in ("class/data", "class/output"):
        os.makedirs(folder, exist_ok=True)
        open(f"{folder}/{time.time_ns()}", "w").close()
    """
    bot_file(Path("class/logs.py"), writes)
    assert "data changed during play" in league(limit=2)
    assert league()["hands_each"] == 6


def test_other_options_make_another_league_and_keep_the_first(league):
    league(limit=2)
    assert "with other options is kept" in league("--stack", "20", limit=1)
    assert "Resuming after 2 of 6" in league("--jobs", "2", limit=1)


def test_a_second_run_of_a_league_is_refused_and_spoils_nothing(league, monkeypatch):
    said = []
    monkeypatch.setattr(Pool, "meanwhile", lambda: said.append(league("--new", status=2)))
    assert league()["hands_each"] == 6
    assert "being played by another sixmax" in said[0]


def test_a_damaged_file_is_left_until_a_new_league_is_asked_for(league, home):
    league(limit=1)
    [file] = (home / "leagues").glob("*.sqlite")
    file.write_bytes(b"junk" * 999)
    assert "is damaged" in league(status=2)
    assert file.read_bytes() == b"junk" * 999
    league("--new")


def test_in_process_a_bot_that_always_hangs_is_withdrawn(league):
    bot_file(Path("class/logs.py"), "while True: time.sleep(0.01)")
    players = league("--action-seconds", "0.1", "--seed", "1")["players"]
    [hangs] = (each for each in players if each["withdrawn"])
    assert hangs["name"] == "logs.py"
    assert 3 <= hangs["timeouts"] < hangs["forfeits"]


def test_names_are_text_in_the_report_and_a_command_keeps_its_arguments_out(league):
    league("cmd:<b> --key hunter2", "--report", "league.html")
    page = Path("league.html").read_text(encoding="utf-8")
    assert "cmd:&lt;b&gt;" in page
    assert "cmd:<b>" not in page
    assert "hunter2" not in page
    league("--report", "league.html")
