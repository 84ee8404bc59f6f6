"""Plain-text tables of names and figures, 80 columns wide."""

import sys
from collections import defaultdict
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from sixmax_shared.config.names import is_plain

WIDTH = 80
_NARROWEST = 8
_FILE_ROWS, _ERRORS = 20, 5


def columns(
    rows: Sequence[Sequence[str]], sides: str, elastic: int = 0, gap: str = "  ", width: int = WIDTH
) -> str:
    """`sides` has a < or > for each column. The `elastic` column is cut short to fit."""
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    room = width - len(gap) * (len(widths) - 1) - sum(widths) + widths[elastic]
    widths[elastic] = min(widths[elastic], max(room, _NARROWEST))
    return "\n".join(gap.join(map(_fitted, row, widths, sides)).rstrip() for row in cells)


def print_file_counts(titles: Sequence[str], files: Sequence[tuple[str, Sequence[int]]]) -> None:
    """A row for each file, and their totals. The last count is of errors, listed above.

    Of many files, only the totals are given.
    """
    totals = [sum(column) for column in zip(*(counts for _, counts in files), strict=True)]
    widths = [max(9, len(title) + 1) for title in titles]
    if totals[-1]:
        print()
    print(*map(str.rjust, titles, widths), " File")
    if len(files) > _FILE_ROWS:
        files = [(f"in {len(files):,} files", totals)]
    for file, counts in [*files, ("in all", totals)] if len(files) > 1 else files:
        print(*map(str.rjust, (f"{count:,}" for count in counts), widths), f" {plain(file)}")


def some_errors(errors: Sequence[str]) -> str:
    """Of many files that could not be read: one error of each kind, with how many are alike."""
    if len(errors) <= _ERRORS:
        return plain("; ".join(errors))
    kinds = defaultdict(list)
    for error in errors:
        kinds[error.rpartition(": ")[2]].append(error)
    commonest = sorted(kinds.values(), key=len, reverse=True)
    lines = [
        plain(first) + (f" (and {len(rest):,} more like it)" if rest else "")
        for first, *rest in commonest[: 2 * _ERRORS]
    ]
    return "\n  ".join([f"{len(errors):,} files could not be read, such as:", *lines])


def plain(text: str) -> str:
    """Escapes control characters, so that no name can send commands to the terminal."""
    return "".join(
        c if is_plain(c) and c not in "\u2028\u2029" else c.encode("unicode_escape").decode()
        for c in text
    )


def printable(text: str, otherwise: str) -> str:
    """`otherwise` is for a terminal whose encoding lacks some of `text`."""
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return otherwise
    return text


def _fitted(text: str, width: int, side: str) -> str:
    spare = width - cell_len(text)
    if spare < 0:
        return set_cell_size(text, width - 1) + printable("…", "~")
    return text + " " * spare if side == "<" else " " * spare + text
