from types import SimpleNamespace

import psutil
import pytest

from sixmax.processes import memory
from sixmax.processes.memory import LIMIT_VARIABLE, bot_megabytes, check_memory, free_megabytes
from sixmax_bots.roster.commands import BotCommand
from sixmax_shared.errors import InputError


def test_a_field_that_does_not_fit_is_refused_with_the_number_that_would(monkeypatch):
    monkeypatch.setenv(LIMIT_VARIABLE, "1000")
    check_memory(["Maya"] * 14)
    with pytest.raises(InputError) as refusal:
        check_memory(["Maya"] * 59)
    assert str(refusal.value).startswith(
        "59 bots need about 3,250 MB of memory, and 1,000 MB is free, which is enough for 14:"
    )


def test_each_kind_of_bot_has_its_own_size():
    kinds = "caller", "Daniel", "my.py", BotCommand(("node",), ".", "node").spec, "master"
    assert [bot_megabytes(spec) for spec in kinds] == [25, 50, 55, 80, 210]
    assert bot_megabytes("master", "draw") == bot_megabytes("expert")


@pytest.mark.parametrize("typed", ["4 GB", "-1", "9" * 5000])
def test_a_bad_figure_names_the_variable(monkeypatch, typed):
    monkeypatch.setenv(LIMIT_VARIABLE, typed)
    with pytest.raises(InputError, match="SIXMAX_MEMORY_MB: must be a number of megabytes"):
        free_megabytes()


V2 = {"memory.max": 900e6, "memory.current": 400e6, "memory.stat": "inactive_file 100000000"}
V1 = {
    "memory.limit_in_bytes": 700e6,
    "memory.usage_in_bytes": 400e6,
    "memory.stat": "cache 7\ntotal_inactive_file 50000000",
}


@pytest.mark.parametrize(
    ("own", "folders", "free"),
    [
        (None, {}, 8000),
        ("0::/", {"": V2}, 600),
        ("0::/", {"": V2 | {"memory.max": "max"}}, 8000),
        ("0::/user/game", {"user": V2, "user/game": V2 | {"memory.max": "max"}}, 600),
        ("5:cpu:/docker/a\n4:memory:/docker/a", {"memory": V1}, 350),
    ],
)
def test_a_container_s_limit_counts(monkeypatch, tmp_path, own, folders, free):
    monkeypatch.delenv(LIMIT_VARIABLE, raising=False)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=8 * 10**9))
    monkeypatch.setattr(memory, "_OWN_CGROUPS", tmp_path / "own")
    monkeypatch.setattr(memory, "_CGROUPS", tmp_path)
    if own:
        (tmp_path / "own").write_text(own)
    for folder, files in folders.items():
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        for name, value in files.items():
            text = value if isinstance(value, str) else f"{value:.0f}"
            (tmp_path / folder / name).write_text(f"{text}\n")
    assert free_megabytes() == free
