"""`sixmax solve`."""

import contextlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
from typer import Argument, Option

from sixmax.reports import solution as report
from sixmax_bots.solver import saved
from sixmax_bots.solver.figures import as_csv
from sixmax_shared.errors import InputError
from sixmax_shared.files.out_file import FileKind, out_file
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.odds.ranges import read_range
from sixmax_shared.review.solving import LEAST_ACCURACY, USUAL_ACCURACY


def solve(
    spot: Annotated[Path, Argument(metavar="SPOT", hidden=True)],
    exact: Annotated[
        bool, Option("--exact", help="Keep every holding apart on the river too. Slower.")
    ] = False,
    accuracy: Annotated[
        float,
        Option(metavar="PERCENT", help="Stop at this exploitability, in percent of the pot."),
    ] = USUAL_ACCURACY,
    line: Annotated[
        str, Option(metavar="ACTIONS", help='The decision to show, such as "check, bet 275".')
    ] = "",
    hands: Annotated[
        str | None, Option(metavar="RANGE", help="List these hands, in place of the grids.")
    ] = None,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="Keep the exact solution, to open as SPOT.")
    ] = None,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write the decision's hands for a spreadsheet.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Solve a heads-up hold'em spot after the flop, range against range.

    SPOT is a spot file, or a solution that was saved.
    """
    if not LEAST_ACCURACY <= accuracy <= 100:
        raise InputError(f"--accuracy: give a percentage from 0.01 to 100, not {accuracy:g}")
    with _explained("--hands"):
        listed = None if hands is None else [holding_index(hole) for hole in read_range(hands)]
    with contextlib.ExitStack() as outputs:
        keep = save and outputs.enter_context(out_file(save, FileKind.SOLUTION, [spot]))
        inputs = [spot, *filter(None, [save])]
        export = csv and outputs.enter_context(out_file(csv, FileKind.STRATEGY, inputs))
        solution, text = saved.open_spot(spot, quick=not (exact or save))
        with _explained("--line"):
            path = solution.line(line)
        if not solution.solver.iterations:
            with report.progress(accuracy) as progress:
                solution.solve(accuracy, progress)
        if solution.exploitability > accuracy:
            print(f"sixmax: {report.short_of(solution, accuracy)}", file=sys.stderr)
        if keep:
            keep(saved.save_solution(solution, text))
        decision = solution.decision(path)
        if listed is not None:
            decision = decision.only(np.isin(decision.holdings, listed))
        if export:
            export(as_csv(decision))
    if as_json:
        print(json.dumps(report.fields(solution, path, decision)))
    else:
        print(report.as_text(solution, path, decision, listed is not None))


@contextlib.contextmanager
def _explained(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
