"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sixmax_shared.errors import InputError


@contextmanager
def out_file(path: Path) -> Iterator[Callable[[str], None]]:
    """Gives a way to write UTF-8 to a draft, which takes the place of `path` if all goes well.

    Raises InputError: on entry for a place that cannot be written, and later for a full disk.
    """
    with _reported(path):
        if path.is_dir():
            raise InputError(f"{path}: is a folder; name a file in it")
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(f"{path}: cannot be written: it is read-only")
        target = Path(os.path.realpath(path))
        # A pipe or a device is written to, never replaced.
        direct = path.exists() and not path.is_file()
        draft = path if direct else target.with_name(f".sixmax-{secrets.token_hex(6)}.tmp")
        file = draft.open("w" if direct else "x", encoding="utf-8", errors="replace", newline="\n")

    def write(text: str) -> None:
        with _reported(path):
            file.write(text)

    try:
        yield write
        with _reported(path):
            file.flush()
            if not direct:
                os.fsync(file.fileno())
                file.close()
                with suppress(OSError):
                    shutil.copymode(target, draft)
                draft.replace(target)
    finally:
        with suppress(OSError):
            file.close()
        if not direct:
            draft.unlink(missing_ok=True)


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except FileNotFoundError:
        raise InputError(f"{path}: cannot be written: there is no folder {path.parent}") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
