"""Contains a child that runs a user's code, so that it leaves no process or file behind."""

import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

from sixmax.processes.children import Child, spawn_options
from sixmax_shared.errors import SixmaxError


class ProcessGroup:
    """Gives the child a temporary folder. On `close`, or however this process ends, the child and
    all that it has started are killed, and the folder is removed."""

    def __init__(self) -> None:
        try:
            self.folder = Path(tempfile.mkdtemp(prefix="sixmax-"))
        except OSError as error:
            raise SixmaxError(f"no temporary folder can be made: {error.strerror}") from None
        self._cleaner = subprocess.Popen(
            [sys.executable, "-I", "-S", Path(__file__).with_name("cleanup.py"), self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            **spawn_options(),
        )

    def start(self, module: str, stderr: int | None = None) -> Child:
        child = Child(module, stderr, TMPDIR=str(self.folder))
        self.add(child.pid)
        return child

    def add(self, pid: int) -> None:
        assert self._cleaner.stdin
        with contextlib.suppress(OSError):
            self._cleaner.stdin.write(b"%d\n" % pid)

    def close(self, wait: bool = True) -> None:
        assert self._cleaner.stdin
        self._cleaner.stdin.close()
        if wait:
            self._cleaner.wait()
