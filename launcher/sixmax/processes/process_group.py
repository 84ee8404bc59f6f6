"""Where a child process runs someone else's code, so that it leaves nothing behind."""

import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from sixmax.processes.children import spawn_options
from sixmax_shared.errors import SixmaxError


class ProcessGroup:
    """A temporary folder. On `close`, or however this process ends, it is removed, and the child
    is ended with whatever it has started."""

    def __init__(self) -> None:
        try:
            self.folder = Path(tempfile.mkdtemp(prefix="sixmax-"))
        except OSError as error:
            raise SixmaxError(f"no temporary folder can be made: {error.strerror}") from None
        self._sweeper = subprocess.Popen(
            [sys.executable, "-I", "-S", Path(__file__).with_name("cleanup.py"), self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            **spawn_options(),
        )

    def spawn_options(self) -> dict[str, Any]:
        return spawn_options(TMPDIR=str(self.folder))

    def admit(self, pid: int) -> None:
        assert self._sweeper.stdin
        with contextlib.suppress(OSError):
            self._sweeper.stdin.write(b"%d\n" % pid)

    def close(self, wait: bool = True) -> None:
        assert self._sweeper.stdin
        self._sweeper.stdin.close()
        if wait:
            self._sweeper.wait()
