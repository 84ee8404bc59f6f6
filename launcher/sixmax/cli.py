"""The `sixmax` command."""

import io
import sys

import typer

from sixmax import __version__
from sixmax.commands.arena import arena
from sixmax.commands.bot import bot
from sixmax.commands.export import export
from sixmax.commands.history import history
from sixmax.commands.import_ import import_
from sixmax.commands.play import host, join, play
from sixmax.commands.replay import replay
from sixmax.commands.resume import resume
from sixmax.commands.review import review
from sixmax.commands.serve import serve
from sixmax.commands.stats import stats
from sixmax.commands.tools import compare, discard, equity, hand, odds
from sixmax.commands.verify import verify
from sixmax.commands.wildcards import expand_wildcards
from sixmax.processes.pipes import discard_standard_output, wrap_standard_output
from sixmax_shared.errors import SixmaxError

OUTPUT_CLOSED, BAD_INPUT, INTERRUPTED = 1, 2, 130

app = typer.Typer(
    help="No-limit Texas hold'em and five-card draw for up to six seats. "
    "With no command, `sixmax` plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for each in (play, host, serve, join, resume, bot, arena):
    app.command()(each)
for study in (history, stats, replay, review, verify, export):
    app.command()(study)
app.command("import")(import_)
for tool in (hand, compare, odds, equity, discard):
    app.command()(tool)


def main() -> None:
    wrap_standard_output()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Any name, on any terminal.
    try:
        status = run(sys.argv[1:])
        print(end="", flush=True)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        discard_standard_output()
        status = OUTPUT_CLOSED  # As Typer ends a command that meets it.
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Returns the exit status."""
    if arguments == ["--version"]:
        print(f"sixmax {__version__}")
        return 0
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    arguments = expand_wildcards(app, arguments)
    try:
        return app(arguments, prog_name="sixmax", standalone_mode=False) or 0
    except typer.TyperException as error:
        return _fail(error.format_message().replace("Value error, ", ""))
    except SixmaxError as error:
        return _fail(str(error))
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED


def _fail(message: str) -> int:
    print(f"sixmax: {message}", file=sys.stderr)
    return BAD_INPUT
