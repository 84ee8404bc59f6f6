"""The `sixmax` command. Only the module of the command that is run gets imported."""

import ast
import contextlib
import functools
import gc
import importlib
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

import typer

from sixmax import __version__
from sixmax.commands.wildcards import expand_wildcards
from sixmax.processes.pipes import OutputError, discard_standard_output, wrap_standard_output
from sixmax_shared.errors import SixmaxError

OUTPUT_CLOSED, BAD_INPUT, INTERRUPTED = 1, 2, 130

COMMANDS = {
    "play": "play.play",
    "host": "play.host",
    "serve": "serve.serve",
    "join": "play.join",
    "resume": "resume.resume",
    "learn": "learning.learn.learn",
    "train": "learning.train.train",
    "ladder": "learning.ladder.ladder",
    "progress": "learning.progress.progress",
    "bot": "bot.bot",
    "arena": "arena.arena",
    "league": "league.league",
    "debug": "debugging.debug.debug",
    "watch": "debugging.watch.watch",
    "history": "history.history",
    "stats": "stats.stats",
    "results": "study.results",
    "hands": "study.hands",
    "leaks": "study.leaks",
    "bookmark": "study.bookmark",
    "replay": "replay.replay",
    "review": "review.review",
    "verify": "verify.verify",
    "export": "export.export",
    "import": "import_.import_",
    "chart": "learning.chart.chart",
    "solve": "solve.solve",
    "hand": "tools.hand",
    "compare": "tools.compare",
    "odds": "tools.odds",
    "equity": "tools.equity",
    "discard": "tools.discard",
}
"""Each command's module in `sixmax.commands` and its function, in the order of `sixmax -h`."""


def main() -> None:
    gc.disable()  # Until the command starts: see `_with_gc`.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our matrices are too small to share out.
    wrap_standard_output()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # So that any name prints on any terminal.
    try:
        status = run(sys.argv[1:])
        print(end="", flush=True)
    except BrokenPipeError:  # The reader, such as `head`, has stopped reading.
        discard_standard_output()
        status = OUTPUT_CLOSED  # Typer's own status for a closed pipe.
    except OutputError as error:
        status = BAD_INPUT
        with contextlib.suppress(OSError):  # Standard error may be on the same full disk.
            _fail(f"the output cannot be written: {error.strerror}")
        discard_standard_output()
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Returns the exit status."""
    if arguments == ["--version"]:
        print(f"sixmax {__version__}")
        return 0
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    try:
        app = build_app(arguments[0])
        return app(expand_wildcards(app, arguments), prog_name="sixmax", standalone_mode=False) or 0
    except typer.TyperException as error:
        return _fail(error.format_message().replace("Value error, ", ""))
    except SixmaxError as error:
        return _fail(str(error))
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED


def build_app(name: str) -> typer.Typer:
    """An app that runs the named command. For any other name, one that only lists the commands."""
    app = typer.Typer(
        help="No-limit Texas hold'em and five-card draw at tables of up to six. "
        "With no command, `sixmax` plays.",
        callback=lambda: None,  # Without one, Typer drops the name of an app's only command.
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    if name in COMMANDS:
        module, function = COMMANDS[name].rsplit(".", 1)
        command = getattr(importlib.import_module(f"sixmax.commands.{module}"), function)
        app.command(name)(_with_gc(command))
    else:
        for listed, target in COMMANDS.items():
            app.command(listed, help=_docstring(*target.rsplit(".", 1)))(lambda: None)
    return app


def _with_gc(command: Callable[..., object]) -> Callable[..., object]:
    """What start-up imports is never garbage, so the collector is spared it, now and at exit."""

    @functools.wraps(command)
    def start(**options: object) -> object:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        return command(**options)

    return start


def _docstring(module: str, function: str) -> str | None:
    """Read from the source, since importing every command would load the whole program."""
    path = Path(__file__).with_name("commands").joinpath(*module.split("."))
    source = path.with_suffix(".py").read_bytes()
    functions = {n.name: n for n in ast.parse(source).body if isinstance(n, ast.FunctionDef)}
    return ast.get_docstring(functions[function])


def _fail(message: str) -> int:
    print(f"sixmax: {message}", file=sys.stderr)
    return BAD_INPUT
