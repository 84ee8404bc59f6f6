"""Tries each bot file or command in a process of its own, before anything depends on it."""

import contextlib
import os
import subprocess
from collections.abc import Iterable

from sixmax.processes.children import read_config, take_output
from sixmax.processes.process_group import ProcessGroup
from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.specs import file_of
from sixmax_shared.errors import InputError, SixmaxError

_LOAD_TIMEOUT_SECONDS = 90
_DONE = b"."


def check_bots(specs: Iterable[str], in_process: bool = False, game: str = "holdem") -> None:
    """Raises InputError, with the author's own traceback if there is one."""
    for spec in dict.fromkeys(specs):
        if (file := file_of(spec)) and (problem := _load_in_child(spec, in_process, game)):
            raise InputError(f"{file.path} {problem}")
        if command := command_of(spec):
            from sixmax_bots.user_bots.programs.driver import start_error

            if error := start_error(command):
                raise InputError(f"{command.text} {error}")


def _load_in_child(spec: str, in_process: bool, game: str) -> str:
    """Returns what is wrong with the bot, or an empty string."""
    with (
        contextlib.closing(ProcessGroup()) as group,
        group.start("sixmax.processes.bot_check", stderr=subprocess.DEVNULL) as child,
    ):
        try:
            child.send({"spec": spec, "in_process": in_process, "game": game})
            if not child.exits_within(_LOAD_TIMEOUT_SECONDS):
                return "never finishes loading"
        finally:
            group.close()  # A process that the bot has started may be holding the pipe open.
        answer = os.read(child.stdout.fileno(), 65536)
    if not answer.endswith(_DONE):
        return f"ends its process as it loads, with status {child.returncode}"
    return answer.removesuffix(_DONE).decode()


def main() -> None:
    from sixmax_bots.user_bots.load_check import load_error  # Only the child needs it.

    config, output = read_config(), take_output()
    file = file_of(config["spec"])
    assert file
    try:
        answer = load_error(file, config["in_process"], config["game"]) or ""
    except SixmaxError as error:
        answer = f"cannot be loaded: {error}"
    output.write(answer.encode(errors="replace") + _DONE)
    output.flush()
    os._exit(0)  # Without waiting for any thread of the bot's.


if __name__ == "__main__":
    main()
