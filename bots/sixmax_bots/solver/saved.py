"""An exact solution as a file: the spot's own text, and the strategy at every decision."""

import contextlib
import zlib
from pathlib import Path

import msgspec
import numpy as np

from sixmax_bots.solver.solution import Solution
from sixmax_bots.solver.solver import Bounds
from sixmax_bots.solver.spot_file import MAX_BYTES, read_spot
from sixmax_bots.solver.tree import decisions
from sixmax_shared.errors import InputError
from sixmax_shared.files.text_files import read_text

VERSION = 1
_START = b'{"sixmax_solution":'
_STEPS = 2**16 - 1


class _Heading(msgspec.Struct):
    sixmax_solution: int


class _Saved(_Heading):
    """`strategy` has an item for each decision, in the order of `decisions`.

    Each is zlib over little-endian 16-bit frequencies, by action, run-out and holding.
    """

    spot: str
    spot_crc: int
    iterations: int
    bounds: Bounds
    strategy: list[bytes]


def is_solution(path: Path) -> bool:
    """A file that cannot be read is not, and is left for the reader of spots to report."""
    if not path.is_file():  # A pipe can be read only once.
        return False
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(len(_START)) == _START
    return False


def save_solution(solution: Solution, spot: str) -> str:
    solver, strategy = solution.solver, []
    for decision in decisions(solver.root):
        street = solver.streets[decision.street]
        group, place = street.sequences.places[decision]
        parts = [b.strategies[decision.player].frequencies(group, place) for b in street.blocks]
        steps = np.rint(np.concatenate(parts, axis=1) * _STEPS).astype("<u2")
        strategy.append(zlib.compress(steps.tobytes(), 1))
    crc = zlib.crc32(spot.encode())
    saved = _Saved(VERSION, spot, crc, solver.iterations, solution.bounds, strategy)
    return msgspec.json.encode(saved).decode()


def open_solution(data: bytes) -> tuple[Solution, str]:
    """Returns the spot's text too. Raises InputError."""
    try:
        if (version := msgspec.json.decode(data, type=_Heading).sixmax_solution) > VERSION:
            raise InputError(f"is a solution in format {version}, from a newer Sixmax")
        saved = msgspec.json.decode(data, type=_Saved)
        if zlib.crc32(saved.spot.encode()) != saved.spot_crc:
            raise ValueError("its spot has been changed")
        solution = Solution(read_spot(saved.spot))
        _restore(solution, saved)
    except (ValueError, zlib.error) as error:  # msgspec's errors are ValueErrors too.
        raise InputError(f"is a damaged solution ({str(error)[:100]}): solve it again") from None
    return solution, saved.spot


def _restore(solution: Solution, saved: _Saved) -> None:
    solver = solution.solver
    solver.iterations, solution.bounds = saved.iterations, saved.bounds
    for decision, packed in zip(decisions(solver.root), saved.strategy, strict=True):
        street, player = solver.streets[decision.street], decision.player
        shape = len(decision.children), street.boards.size, len(solver.matchups.holdings[player])
        unpacker = zlib.decompressobj()
        raw = unpacker.decompress(packed, 2 * int(np.prod(shape)) + 1)
        if not unpacker.eof:  # Only a whole stream has had its checksum checked.
            raise ValueError("a decision is cut short or too long")
        steps = np.frombuffer(raw, "<u2").reshape(shape)
        ends = np.cumsum([block.runouts.boards.size for block in street.blocks])
        for block, part in zip(street.blocks, np.split(steps, ends[:-1], axis=1), strict=True):
            block.strategies[player].restore(*street.sequences.places[decision], part / _STEPS)


def open_spot(path: Path, quick: bool) -> tuple[Solution, str]:
    """A saved solution, or a spot file's that is yet to be solved, and the spot's text."""
    text = None if is_solution(path) else read_text(path, MAX_BYTES)
    try:
        if text is None:
            return open_solution(path.read_bytes())
        return Solution(read_spot(text), quick), text
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
