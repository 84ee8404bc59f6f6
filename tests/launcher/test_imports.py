"""What each program loads."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import sixmax

RUN = "from sixmax.cli import run; run({!r})"


def modules_loaded_by(code):
    script = f"{code}\nimport sys; print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    return set(printed.splitlines()[-1].split())


def test_importing_sixmax_loads_none_of_its_exports():
    assert {m for m in modules_loaded_by("import sixmax") if "sixmax" in m} == {"sixmax"}


def test_the_exports_load_neither_pyglet_nor_the_server():
    assert not {"pyglet", "sixmax_server"} & modules_loaded_by("from sixmax import *")


def test_the_exports_are_those_that_type_checkers_see():
    nodes = ast.walk(ast.parse(Path(sixmax.__file__).read_text("utf-8")))
    imports = [n for n in nodes if isinstance(n, ast.ImportFrom) and n.module != "typing"]
    typed = {alias.name: n.module for n in imports for alias in n.names}
    assert {*typed, "__version__"} == set(sixmax.__all__) <= set(dir(sixmax))
    for name, module in typed.items():
        assert getattr(sixmax, name) is getattr(sys.modules[module], name)
    assert not hasattr(sixmax, "Table")


@pytest.mark.parametrize(
    ("arguments", "commands"), [(["hand", "As Ks"], {"tools"}), (["-h"], set())]
)
def test_a_quick_command_loads_no_other_command(arguments, commands):
    loaded = modules_loaded_by(RUN.format(arguments))
    names = {m.rpartition(".")[2] for m in loaded if m.startswith("sixmax.commands.")}
    assert names == {"wildcards", *commands}
    assert not {"numpy", "asyncio", "sixmax_bots", "sixmax_client", "sixmax_server"} & loaded


def test_a_command_runs_with_the_garbage_collector_on():
    script = """
import gc
from sixmax.cli import main
from sixmax.commands import tools
tools.odds = lambda: print(gc.isenabled())
main()"""
    assert subprocess.check_output([sys.executable, "-c", script, "odds"]).strip() == b"True"


def test_no_server_loads_the_client():
    """With what a hosted game, and a served one that is resumed, import later."""
    modules = "hosting.server_process", "hosting.server_socket", "commands.serve", "commands.resume"
    loaded = modules_loaded_by("\n".join(f"import sixmax.{name}" for name in modules))
    assert "sixmax.reports.server_log" in loaded
    assert "sixmax_client" not in loaded
