"""A command's output file, which never replaces an input or a file of another kind."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum
from pathlib import Path
from typing import BinaryIO

from sixmax_shared.errors import InputError
from sixmax_shared.files.atomic import AtomicFile
from sixmax_shared.files.folders import data_folder, settings_folder


class FileKind(Enum):
    PHH = "a PHH file"
    POKERSTARS = "PokerStars text"
    OHH = "Open Hand History"
    REPORT = "an arena report"
    SOLUTION = "a saved solution"
    SPOT = "a spot file"
    STRATEGY = "a solver's CSV file"


# A file is of a kind if its start matches every pattern. Its name does not count.
_SIGNATURES = {
    FileKind.PHH: (
        rb"\A(?:\s|#.*)*+(?:\[.+\]|[\w'\"-]+ *=)",
        *(rb"(?m)^%s *=" % field for field in (b"variant", b"starting_stacks", b"actions")),
    ),
    FileKind.POKERSTARS: (rb"\A\s*PokerStars (?:\w+ ){0,2}(?:Hand|Game) #\d+:",),
    FileKind.OHH: (rb'\A[\s\[]*\{\s*"ohh"\s*:',),
    FileKind.REPORT: (rb"\A<!doctype html>", rb"Sixmax (?:arena|league)</title>"),
    FileKind.SOLUTION: (rb'\A{"sixmax_solution":',),
    FileKind.SPOT: tuple(rb"(?mi)^%s *=" % key for key in (b"board", b"pot", b"oop", b"ip")),
    FileKind.STRATEGY: (rb"\Ahand,reach,\w+ frequency,",),
}
_START_BYTES = 2**20  # More than the longest hand.
# What Sixmax keeps in its own folders, whether or not it is there yet.
_OWN = re.compile(
    r"(games|leagues|tables|seats|reviews|checkpoints|damaged)(/.*)?|.*\.sqlite.*|(settings|personas)\.toml"
)


@contextmanager
def out_file(
    path: Path, kind: FileKind, inputs: Collection[Path]
) -> Iterator[Callable[[str], None]]:
    """Yields a function that writes UTF-8. The file is replaced only if the block ends well.

    `inputs` are the files that the command reads. Raises InputError: on entry for a place that
    cannot or must not be written, and later for a full disk.
    """
    with ExitStack() as stack:
        with _as_input_error(path):
            if path.is_fifo() or path.is_char_device():  # Written to, never replaced.
                file = path.open("wb")
                stack.callback(_close_quietly, file)
            elif refusal := _why_not(path, kind, inputs):
                raise InputError(f"{path}: {refusal}")
            else:
                file = stack.enter_context(_replacing(Path(os.path.realpath(path)), kind, inputs))

        def write(text: str) -> None:
            with _as_input_error(path):
                file.write(text.encode(errors="replace"))

        yield write
        with _as_input_error(path):
            file.flush()
            stack.close()


def same_file(one: Path, other: Path) -> bool:
    """Through any link. Names that are not there yet may differ in case, as some disks allow."""
    one, other = Path(os.path.realpath(one)), Path(os.path.realpath(other))
    if one.exists() or other.exists():
        return one.exists() and other.exists() and one.samefile(other)
    if one.name.casefold() != other.name.casefold():
        return False
    return same_file(one.parent, other.parent) if one.name else one == other


@contextmanager
def _replacing(target: Path, kind: FileKind, inputs: Collection[Path]) -> Iterator[AtomicFile]:
    with AtomicFile(target) as file:
        yield file
        # A match can take hours, and another file may have taken the name since.
        if _why_not(target, kind, inputs):
            file.target = target.with_stem(f"{target.stem}-{secrets.token_hex(3)}")
        else:
            with suppress(OSError):
                shutil.copymode(target, file.draft)
    if file.target != target:
        raise InputError(
            f"{target}: changed meanwhile and was left alone; the output is in {file.target}"
        )


def _close_quietly(file: BinaryIO) -> None:
    with suppress(OSError):
        file.close()


def _why_not(path: Path, kind: FileKind, inputs: Collection[Path]) -> str | None:
    if path.is_dir():
        return "is a folder; name a file in it"
    # Before any reading: to close one of our stores would drop this process's locks on it.
    if _is_own(path):
        return "is where a history or saved games are kept, or settings; name another file"
    if any(same_file(path, each) for each in inputs):
        return "is read by this command; name another file"
    if not path.exists():
        return None
    if not os.access(path, os.W_OK):
        return "cannot be written: it is read-only"
    if not (path.is_file() and _is_empty_or(kind, path)):
        return f"is there already and is not {kind.value}; name another file, or delete it first"
    return None


def _is_own(path: Path) -> bool:
    # Both as named and as it resolves, since our own file may be a link to somewhere else.
    return any(
        _OWN.fullmatch(place.relative_to(parent).as_posix().casefold())
        and (same_file(parent, data_folder()) or same_file(parent, settings_folder()))
        for place in (path.absolute(), Path(os.path.realpath(path)))
        for parent in place.parents
    )


def _is_empty_or(kind: FileKind, path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(_START_BYTES).removeprefix(b"\xef\xbb\xbf")
    return not start or all(re.search(each, start) for each in _SIGNATURES[kind])


@contextmanager
def _as_input_error(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except FileNotFoundError:
        raise InputError(f"{path}: cannot be written: there is no folder {path.parent}") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
