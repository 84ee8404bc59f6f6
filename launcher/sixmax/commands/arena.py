"""`sixmax arena`."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace
from typer import Argument, Option

from sixmax.arena.messages import Job
from sixmax.arena.planning import DEFAULT_HANDS, DEFAULT_MOST_HANDS, plan_arena
from sixmax.arena.runner import ArenaRunner
from sixmax.commands import options as flag
from sixmax.commands.export import advise_on_suffix, hands_file
from sixmax.processes.bot_check import check_bots
from sixmax.reports.arena import results
from sixmax.reports.arena.page import render_page
from sixmax_bots.roster.specs import file_of
from sixmax_bots.user_bots.bundle import dependencies
from sixmax_server.arena.hand_log import HandLog
from sixmax_shared.errors import ConnectionFailedError, InputError
from sixmax_shared.files.out_file import FileKind, same_file

MAX_JOBS, MAX_WORST = 256, 100

# The options that a league has too.
Seed = Annotated[int | None, Option(metavar="S", help="The same seed gives the same result.")]
HandsOut = Annotated[
    str | None, Option(metavar="FILE.phhs", help="Write every hand, with all cards, as PHH.")
]
InProcess = Annotated[
    bool, Option("--in-process", help="Much faster: no sockets, for bots that you trust.")
]
Jobs = Annotated[
    int | None, Option(min=1, max=MAX_JOBS, metavar="N", help="Workers on this machine; 1.")
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]


def refuse_clashes(
    out: str | None, report: str | None, jobs: int | None, scheduler: str | None
) -> None:
    if jobs and scheduler:
        raise InputError("give --jobs or --scheduler, not both: a cluster has its own workers")
    if "-" in (out, report):
        raise InputError("--out and --report name files, since the results go to standard output")
    if out and report and same_file(Path(out), Path(report)):
        raise InputError("--out and --report name the same file")


def arena(
    bots: Annotated[list[str], Argument(metavar="SPEC", hidden=True)],
    hands: Annotated[
        int | None,
        Option(min=1, metavar="N", help=f"Hands at 50/100, {DEFAULT_HANDS} by default."),
    ] = None,
    games: Annotated[
        int | None, Option(min=1, metavar="N", help="Tournaments, in place of --hands.")
    ] = None,
    until_clear: Annotated[
        bool,
        Option(
            "--until-clear",
            help="Stop once the ranking is clear. --games or --hands, here "
            f"{DEFAULT_MOST_HANDS:,} by default, is then the most to play.",
        ),
    ] = False,
    baseline: Annotated[
        str | None,
        Option(metavar="SPEC", help="Compare the first bot with this one, on the same deals."),
    ] = None,
    seed: Seed = None,
    stack: Annotated[
        int | None,
        Option(min=1, metavar="BB", help="Stacks in big blinds: 100, or with --games the table's."),
    ] = None,
    table: Annotated[Path | None, Option(metavar="FILE", help="A table file.")] = None,
    game: flag.Game = None,
    action_seconds: Annotated[
        float | None, Option(metavar="S", help="The bots' time limit: 30, or the table's.")
    ] = None,
    out: HandsOut = None,
    report: Annotated[
        str | None, Option(metavar="FILE.html", help="Write a page with charts of the results.")
    ] = None,
    block: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Start the bots afresh every N hands, for more sittings."),
    ] = None,
    in_process: InProcess = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    worst: Annotated[
        int | None,
        Option(
            min=1, max=MAX_WORST, metavar="N", help="With --out: list your bots' N worst hands."
        ),
    ] = None,
    leaks: Annotated[
        bool, Option("--leaks", help="With --out: have the coach find your bots' leaks.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, and say which is better.

    Give two to six SPECs: each a style, a name, custom:..., a .py file or cmd:COMMAND.
    With --games, up to 60 play tournaments of many tables.
    """
    refuse_clashes(out, report, jobs, scheduler)
    if (worst or leaks) and out is None:
        raise InputError("--worst and --leaks point to hands in a file: add --out hands.phhs")
    plan, sources = plan_arena(
        bots,
        flag.read_table(table, game),
        hands=hands,
        games=games,
        block=block,
        stack=stack,
        action_seconds=action_seconds,
        seed=seed,
        until_clear=until_clear,
        baseline=baseline,
    )
    check_bots(sources, in_process, plan.rules.game)
    plan = replace(plan, keeps_hands=out is not None, keeps_grids=report is not None)
    inputs = [table] if table else []
    for file in filter(None, map(file_of, sources)):
        inputs += dependencies(file.path)[0]
    # Both files are opened first, so that a bad path costs no match.
    with (
        nullcontext() if out is None else hands_file(out, FileKind.PHH, inputs) as write,
        nullcontext() if report is None else hands_file(report, FileKind.REPORT, inputs) as page,
    ):
        log, findings = HandLog(plan, write) if write else None, None
        if log and out and (worst or leaks):
            from sixmax.debugging.findings_report import FindingsReport  # Slow to load.

            findings = FindingsReport(plan.names(0), sources[: len(bots)], out, worst or 0, leaks)
            log.on_hand = findings.add
        runner = ArenaRunner(Job(plan, sources, in_process), log)
        standings, lost = runner.outcome, None
        try:
            runner.run(jobs or 1, scheduler)
        except ConnectionFailedError as error:
            if not standings.hands:
                raise
            lost = ConnectionFailedError(f"{error}, after {runner.progress_text}")
        if runner.interrupted:
            print(f"Stopped after {runner.progress_text}.", file=sys.stderr)
        if as_json:
            more = findings.as_json() if findings else {}
            print(json.dumps(results.as_json(standings) | more, allow_nan=False))
        else:
            print(results.as_text(standings), flush=True)
            if findings and standings.hands:
                print(f"\n{findings.as_text()}")
        if not standings.hands:
            raise KeyboardInterrupt  # An older file is not replaced by an empty one.
        if page:
            page(render_page(standings))
    if out:
        advise_on_suffix(out)
    if lost:
        raise lost
    if runner.interrupted:
        raise KeyboardInterrupt
