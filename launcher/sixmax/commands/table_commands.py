"""A table file may come from anyone, so the commands in it are shown before they are run."""

import sys
from collections.abc import Iterable

from rich.prompt import Confirm
from rich.text import Text

from sixmax_bots.roster.commands import command_of
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import InputError


def confirm_commands(file: TableFile, specs: Iterable[str]) -> None:
    """`specs` are those that the file listed. At a terminal, the user must agree to them."""
    if not (commands := list(filter(None, map(command_of, dict.fromkeys(specs))))):
        return
    print(f"{file.source} runs these commands, which can do all that you can:", file=sys.stderr)
    for command in commands:
        # Escaped, so that no part of it can hide another from the terminal.
        text = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in command.text)
        print(f"  {text}", file=sys.stderr, flush=True)
    if sys.stdin and sys.stdin.isatty() and not _agrees():
        raise InputError(f"{file.source}: its commands were not run")


def _agrees() -> bool:
    try:
        return Confirm.ask(Text("Run them?"), default=False)
    except EOFError:
        return False
