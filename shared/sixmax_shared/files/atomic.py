"""Writes a file whole or not at all."""

import io
import os
import secrets
from contextlib import suppress
from pathlib import Path


class AtomicFile(io.BufferedWriter):
    """Written under another name, and renamed to `target` if the `with` block ends without error.

    If `durable`, it is on the disk before it is renamed. Raises OSError.
    """

    def __init__(self, target: Path, permissions: int = 0o666, durable: bool = True) -> None:
        self.target, self._durable = target, durable
        self.draft = target.with_name(f".sixmax-{secrets.token_hex(6)}.tmp")
        super().__init__(
            io.FileIO(self.draft, "x", opener=lambda name, flags: os.open(name, flags, permissions))
        )

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        try:
            if error is None:
                self.flush()
                if self._durable:
                    os.fsync(self.fileno())
                self.close()
                self.draft.replace(self.target)
        finally:
            with suppress(OSError):  # On a full disk, closing fails as the write did.
                self.close()
            self.draft.unlink(missing_ok=True)
