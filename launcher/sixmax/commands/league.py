"""`sixmax league`."""

import json
import os
import secrets
from collections.abc import Collection, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace
from typer import Argument, Option

from sixmax.arena.messages import Job
from sixmax.arena.planning import DEFAULT_HANDS, DEFAULT_STACK_BB, SEED_BITS
from sixmax.commands import options as flag
from sixmax.commands.arena import (
    HandsOut,
    InProcess,
    Jobs,
    Scheduler,
    Seed,
    refuse_clashes,
)
from sixmax.commands.export import advise_on_suffix, hands_file
from sixmax.league.entrant_files import files_of
from sixmax.league.entrants import check_entrants, read_entrants
from sixmax.league.resuming import new_setup, refuse_if_changed
from sixmax.league.runner import LeagueRunner
from sixmax.league.saved_league import SavedLeague
from sixmax.reports.league import results
from sixmax.reports.league.page import render_page
from sixmax.reports.league.results import Outcome
from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.plan import MATCH_BLINDS
from sixmax_server.league.entrant import Entrant
from sixmax_server.league.schedule import make_schedule
from sixmax_server.league.standings import standings
from sixmax_shared.config.table_file import read_setting
from sixmax_shared.errors import InputError
from sixmax_shared.files.out_file import FileKind
from sixmax_shared.rules.table_rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS

DEFAULT_ACTION_MS = 10_000


def league(
    bots: Annotated[list[str], Argument(metavar="SPEC", hidden=True)],
    hands: Annotated[
        int, Option(min=1, max=10**9, metavar="N", help="Hands at 50/100 for each entrant.")
    ] = DEFAULT_HANDS,
    seats: Annotated[
        int | None,
        Option(
            min=MIN_SEATS, max=MAX_SEATS, metavar="N", help="Seats at a table: 6, or the table's."
        ),
    ] = None,
    seed: Seed = None,
    stack: Annotated[
        int,
        Option(
            min=1, max=MAX_CHIPS // MATCH_BLINDS.big, metavar="BB", help="Stacks in big blinds."
        ),
    ] = DEFAULT_STACK_BB,
    table: flag.TablePath = None,
    game: flag.Game = None,
    action_seconds: Annotated[
        float | None, Option(metavar="S", help="The bots' time limit: 10, or the table's.")
    ] = None,
    out: HandsOut = None,
    report: Annotated[
        str | None, Option(metavar="FILE.html", help="Write a page with the whole cross-table.")
    ] = None,
    in_process: InProcess = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    new: Annotated[
        bool, Option("--new", help="Start again, and discard this league's saved progress.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Rank many bots, such as a class's, at balanced tables.

    Give 2 to 200 entrants: each a SPEC as for the arena, or a folder of bots. If it is stopped,
    the same command goes on from there.
    """
    refuse_clashes(out, report, jobs, scheduler)
    file = flag.read_table(table, game)
    rules = file.rules if table else replace(file.rules, action_ms=DEFAULT_ACTION_MS)
    if action_seconds is not None:
        action_ms = read_setting("action_seconds", action_seconds, "--action-seconds")
        rules = replace(rules, action_ms=action_ms)
    seats = seats or file.seats or MAX_SEATS
    entrants, skipped = read_entrants(bots, file)
    _refuse_too_few(entrants)

    inputs = [path for each in entrants for files in files_of(each.source) for path in files]
    inputs += [table] if table else []
    _try_output(out, FileKind.PHH, inputs)
    _try_output(report, FileKind.REPORT, inputs)
    options = hands, seats, seed, stack, rules, in_process, out is None
    with closing(SavedLeague([str(Path.cwd()), *bots], options, new)) as saved:
        setup, resumed = saved.setup(), bool(saved.sittings())
        if not (setup and resumed):
            entrants = check_entrants(entrants, in_process, rules.game, scheduler is not None)
            _refuse_too_few(entrants)
            if seed is None:
                seed = setup.seed if setup else secrets.randbits(SEED_BITS)
            saved.start(setup := new_setup(entrants, seed))
        playing, refused = results.named(setup.entrants)
        schedule = make_schedule(len(playing), seats, rules, hands, stack, setup.seed)
        if resumed:
            refuse_if_changed(saved, setup, entrants, schedule)
        plan = replace(schedule.plan, keeps_hands=out is not None)
        job = Job(plan, tuple(each.source for each in playing), in_process)
        runner = LeagueRunner(job, schedule, [each.name for each in playing], saved)
        for text in results.opening(schedule, refused, skipped):
            runner.notice(text)
        runner.run(jobs or 1, scheduler)
        places, withdrawn = standings(schedule, saved.results()), runner.withdrawals.withdrawn
        outcome = Outcome(schedule, places, playing, refused, skipped, withdrawn, saved.seconds())
        if as_json:
            print(json.dumps(results.as_json(outcome), allow_nan=False), flush=True)
        else:
            print(results.as_text(outcome), flush=True)
        if out is not None:
            _write_hands(out, inputs, outcome, saved)
        if report is not None:
            with hands_file(report, FileKind.REPORT, inputs) as write:
                write(render_page(outcome))
        saved.discard()  # Only now is nothing lost. The same command then plays a new league.


class _TriedError(Exception):
    pass


def _try_output(path: str | None, kind: FileKind, inputs: Collection[Path]) -> None:
    """So that a bad path costs no league. It is not held open, since a kill would leave a draft."""
    if path is not None and not (os.path.exists(path) and Path(path).is_fifo()):  # noqa: PTH110
        with suppress(_TriedError), hands_file(path, kind, inputs):
            raise _TriedError


def _refuse_too_few(entrants: Sequence[Entrant]) -> None:
    if (count := sum(not each.refusal for each in entrants)) < MIN_SEATS:
        causes = results.opening_refusals(results.named(entrants)[1])
        needs = f"a league needs {MIN_SEATS} entrants that can start, and this has {count}"
        raise InputError("\n".join([needs, *causes]))


def _write_hands(out: str, inputs: Collection[Path], outcome: Outcome, saved: SavedLeague) -> None:
    with hands_file(out, FileKind.PHH, inputs) as write:
        log = HandLog(outcome.schedule.plan, write)
        for result in saved.results():
            lineup = outcome.schedule.lineup(result.sitting)
            log.add(result, [outcome.entrants[each].name for each in lineup])
    advise_on_suffix(out)
