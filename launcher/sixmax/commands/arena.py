"""`sixmax arena`."""

import json
import secrets
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace
from typer import Argument, Option

from sixmax.arena.messages import Job
from sixmax.arena.runner import ArenaRunner
from sixmax.commands import options as flag
from sixmax.commands.export import advise_on_suffix, hands_file
from sixmax.processes.bot_check import check_bots
from sixmax.reports.arena import results
from sixmax.reports.arena.page import render_page
from sixmax_bots.roster.lineup import line_up, read_bot
from sixmax_bots.roster.specs import STYLES, file_of
from sixmax_bots.user_bots.bundle import dependencies
from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.plan import MATCH_BLINDS, Plan, match, sequential_block, sit_and_gos
from sixmax_server.arena.sequential import FIRST_LOOK
from sixmax_shared.config.table_file import read_setting
from sixmax_shared.errors import ConnectionFailedError, InputError
from sixmax_shared.files.out_file import FileKind, same_file
from sixmax_shared.rules.table_rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS

DEFAULT_HANDS, DEFAULT_MOST_HANDS, DEFAULT_STACK_BB = 600, 20_000, 100
MAX_JOBS, MAX_WORST = 256, 100
SEED_BITS = 53  # Too many to guess, and still exact as a JSON number.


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
        int | None, Option(min=1, metavar="N", help="Sit-and-gos, in place of --hands.")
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
    seed: Annotated[
        int | None, Option(metavar="S", help="The same seed gives the same result.")
    ] = None,
    stack: Annotated[
        int | None,
        Option(min=1, metavar="BB", help="Stacks in big blinds: 100, or with --games the table's."),
    ] = None,
    table: Annotated[Path | None, Option(metavar="FILE", help="A table file.")] = None,
    game: flag.Game = None,
    action_seconds: Annotated[
        float | None, Option(metavar="S", help="The bots' time limit: 30, or the table's.")
    ] = None,
    out: Annotated[
        str | None, Option(metavar="FILE.phhs", help="Write every hand, with all cards, as PHH.")
    ] = None,
    report: Annotated[
        str | None, Option(metavar="FILE.html", help="Write a page with charts of the results.")
    ] = None,
    block: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Start the bots afresh every N hands, for more sittings."),
    ] = None,
    in_process: Annotated[
        bool, Option("--in-process", help="Much faster: no sockets, for bots that you trust.")
    ] = False,
    jobs: Annotated[
        int | None, Option(min=1, max=MAX_JOBS, metavar="N", help="Workers on this machine; 1.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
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
    """
    if hands and games:
        raise InputError("give --hands or --games, not both")
    if games and block:
        raise InputError("--block is for --hands: each of --games is played by fresh bots")
    refuse_clashes(out, report, jobs, scheduler)
    if (worst or leaks) and out is None:
        raise InputError("--worst and --leaks point to hands in a file: add --out hands.phhs")
    if not MIN_SEATS <= len(bots) <= MAX_SEATS:
        raise InputError(f"the arena seats {MIN_SEATS} to {MAX_SEATS} bots, not {len(bots)}")
    rules, sources = line_up(table_file := flag.read_table(table, game), 0, bots)
    specs, old = tuple(map(_called, sources, bots)), None
    if baseline is not None:
        sources = (*sources, read_bot(baseline, table_file))
        old = _called(sources[-1], baseline)
    if action_seconds is not None:
        action_ms = read_setting("action_seconds", action_seconds, "--action-seconds")
        rules = replace(rules, action_ms=action_ms)
    big_blind = (rules.blinds[0] if games else MATCH_BLINDS).big
    if stack and stack * big_blind > MAX_CHIPS:
        raise InputError(f"--stack: must be at most {MAX_CHIPS // big_blind:,} big blinds")
    if seed is None:
        seed = secrets.randbits(SEED_BITS)
    if games:
        rules = replace(rules, stack=stack * big_blind) if stack else rules
        plan = sit_and_gos(specs, rules, games, seed)
    else:
        hands = hands or (DEFAULT_MOST_HANDS if until_clear else DEFAULT_HANDS)
        if until_clear and not block:
            block = sequential_block(hands, len(specs))
        plan = match(specs, rules, hands, stack or DEFAULT_STACK_BB, seed, block)
    plan = replace(plan, until_clear=until_clear, baseline=old)
    if until_clear and plan.blocks < FIRST_LOOK:
        raise InputError(_too_short(plan, block or 1))
    check_bots(sources, in_process, rules.game)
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

            findings = FindingsReport(plan.names(0), sources[: len(specs)], out, worst or 0, leaks)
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


def _called(source: str, typed: str) -> str:
    return source if source in STYLES else typed.strip()


def _too_short(plan: Plan, block: int) -> str:
    if not plan.is_match:
        return f"--until-clear needs at least --games {FIRST_LOOK}"
    hands = FIRST_LOOK * block * len(plan.specs)
    advice = f"give at least --hands {hands}" + ", or a smaller --block" * (block > 1)
    return f"--until-clear needs {FIRST_LOOK} blocks, and this match has {plan.blocks}: {advice}"
