"""Tries each bot file in a process of its own, before anything depends on it."""

import os
import subprocess
from collections.abc import Iterable

from sixmax.children import command, order_line, spawn_options, take_order, take_output
from sixmax_bots.specs import file_of
from sixmax_shared.errors import InputError, SixmaxError

_PATIENCE_SECONDS = 90
_DONE = b"."


def try_out(specs: Iterable[str], in_process: bool = False) -> None:
    """Raises InputError, with the author's own traceback if there is one."""
    for spec in dict.fromkeys(specs):
        if (file := file_of(spec)) and (objection := _objection(spec, in_process)):
            raise InputError(f"{file.path} {objection}")


def _objection(spec: str, in_process: bool) -> str:
    options = spawn_options() | {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        command("sixmax.bot_trial"), stderr=subprocess.DEVNULL, **options
    ) as process:
        assert process.stdin
        assert process.stdout
        process.stdin.write(order_line({"spec": spec, "in_process": in_process}))
        process.stdin.flush()
        try:
            status = process.wait(_PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            return "never finishes loading"
        # A process that the bot started may hold the pipe open, so it is not read to its end.
        answer = os.read(process.stdout.fileno(), 65536)
    if not answer.endswith(_DONE):
        return f"ends its process as it loads, with status {status}"
    return answer.removesuffix(_DONE).decode()


def main() -> None:
    from sixmax_bots.foreign.trial import objection

    order, output = take_order(), take_output()
    file = file_of(order["spec"])
    assert file
    try:
        answer = objection(file, order["in_process"]) or ""
    except SixmaxError as error:
        answer = f"cannot be loaded: {error}"
    output.write(answer.encode(errors="replace") + _DONE)
    output.flush()
    os._exit(0)  # Without waiting for any thread of the bot's.


if __name__ == "__main__":
    main()
