"""`sixmax verify`: replays hand histories through the rules."""

import json
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sixmax.reports.columns import plain
from sixmax_shared.errors import InputError

if TYPE_CHECKING:
    from sixmax_shared.hands.verification import Verification

CHECK_FAILED = 1


def verify(
    files: Annotated[list[str], typer.Argument(metavar="FILE", hidden=True)],
    as_json: Annotated[bool, typer.Option("--json", help="A line of JSON for each hand.")] = False,
) -> None:
    """Replay hand histories through the rules, and check their finishing stacks.

    Each FILE is PHH, or PokerStars text.
    """
    from sixmax_shared.hands.verification import judge_file

    tallies: list[tuple[str, Counter[bool]]] = []
    unreadable = []
    for file in files:
        tally: Counter[bool] = Counter()
        try:
            for verdict in judge_file(Path(file)):
                tally[verdict.ok] += 1
                if as_json:
                    print(_json_line(file, verdict))
                elif not verdict.ok:
                    print(plain(_complaint(file, verdict)))
        except InputError as error:
            unreadable.append(plain(str(error)))
        else:
            tallies.append((file, tally))
    if tallies and not as_json:
        _print_table(tallies)
    if unreadable:
        raise InputError("; ".join(unreadable))
    if any(tally[False] for _, tally in tallies):
        raise typer.Exit(CHECK_FAILED)


def _complaint(file: str, verdict: "Verification") -> str:
    return f"{file}: hand {verdict.hand}: {verdict.error}"


def _json_line(file: str, verdict: "Verification") -> str:
    stacks = verdict.stacks and f"[{', '.join(map(_json_amount, verdict.stacks))}]"
    values = {
        "file": json.dumps(file),
        "hand": json.dumps(verdict.hand),
        "ok": json.dumps(verdict.ok),
        "stacks": stacks or "null",
        "error": json.dumps(None if verdict.ok else _complaint(file, verdict)),
        "action": json.dumps(verdict.action),
    }
    return "{" + ", ".join(f'"{name}": {value}' for name, value in values.items()) + "}"


def _json_amount(amount: Decimal | None) -> str:
    """Written digit for digit, which a float would not always be."""
    return "null" if amount is None else f"{amount:f}"


def _print_table(tallies: list[tuple[str, Counter[bool]]]) -> None:
    total = sum((tally for _, tally in tallies), Counter[bool]())
    if total[False]:
        print()
    print(f"{'Hands':>9} {'Ok':>9} {'Not ok':>9}  File")
    for file, tally in [*tallies, ("in all", total)] if len(tallies) > 1 else tallies:
        print(f"{tally.total():9,} {tally[True]:9,} {tally[False]:9,}  {plain(file)}")
