"""A real Dask scheduler and workers, with every listener on loopback."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import time

import psutil
import pytest

from sixmax.arena import cluster
from sixmax.cli import run
from tests.helpers.arena_command import Arena, arena, learner, untimed
from tests.helpers.bot_files import bot_file

# Even with no dashboard, each of them serves HTTP, and by default on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def until(condition):
    assert any(condition() or time.sleep(0.05) for _ in range(1200))


class Dask:
    def __init__(self, folder, stack):
        self._stack, self.folder, self.processes = stack, folder, []
        folder.mkdir()
        file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self):
        return self._start("worker", self.address, "--nthreads", "1", "--no-nanny")

    def listeners(self):
        sockets = (each for p in self.processes for each in psutil.Process(p.pid).net_connections())
        return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}

    def leftovers(self):
        return list(self.folder.glob("sixmax-*"))

    def _start(self, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments, *LOOPBACK],
            cwd=self.folder,
            env={**os.environ, "TMPDIR": str(self.folder)},
            stderr=subprocess.DEVNULL,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        self.processes.append(process)
        return process


@pytest.fixture
def dask(tmp_path):
    with contextlib.ExitStack() as stack:
        yield Dask(tmp_path / "dask", stack)


def test_a_cluster_plays_the_same_match_from_the_clients_files_and_survives_a_worker(
    tmp_path, dask
):
    bots = [learner(tmp_path / "bots", gate := tmp_path / "gate"), "random"]
    flags = "--hands 60 --block 5 --seed 4"
    with Arena(tmp_path, bots, f"{flags} --scheduler {dask.address}") as played:
        played.wait_for("The scheduler has no workers")
        shutil.rmtree(tmp_path / "bots")
        first, _ = dask.add_worker(), dask.add_worker()
        until(lambda: len(list(dask.folder.glob("sixmax-*/*/*/data/sizes.txt"))) == 2)
        assert dask.listeners() == {"127.0.0.1"}
        first.kill()
        gate.touch()
        played.finish()
    until(lambda: not dask.leftovers())
    learner(tmp_path / "bots", gate)
    here = arena(tmp_path, bots, f"{flags} --in-process")
    assert played.faults() == {}
    assert "decide note: mood=" in played.hands
    assert (untimed(played.result), played.hands) == (untimed(here.result), here.hands)


def test_tracebacks_come_back_and_a_lost_scheduler_leaves_the_results_so_far(tmp_path, dask):
    dask.add_worker()
    bots = [bot_file(tmp_path / "mine.py", "1 / 0"), "caller"]
    flags = f"--hands 100000000 --block 500 --in-process --scheduler {dask.address}"
    with Arena(tmp_path, bots, flags) as played:
        played.wait_for(f'File "{bots[0]}"')
        dask.scheduler.kill()
        played.finish(2)
    last = played.errors.splitlines()[-1]
    assert last.startswith("sixmax: the connection to the Dask scheduler was lost, after ")
    assert played.errors.count("Traceback") == 1, played.errors
    assert played.hands.count("variant") == played.result["hands"] > 0


def refusal(address, capsys):
    assert run(["arena", "caller", "random", "--scheduler", address]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    return error


def test_with_no_scheduler_it_says_how_to_start_one(capsys, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "`dask scheduler`" in refusal(f"127.0.0.1:{deaf.getsockname()[1]}", capsys)


@pytest.mark.parametrize("address", ["", "127.0.0.1:port", "pigeon://127.0.0.1:1"])
def test_a_bad_address_is_shown_a_good_one(address, capsys):
    assert "tcp://127.0.0.1:8786" in refusal(address, capsys)


def test_without_dask_it_names_the_extra(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[cluster]" in refusal("127.0.0.1:1", capsys)
