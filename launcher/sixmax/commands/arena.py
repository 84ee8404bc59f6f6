"""`sixmax arena`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sixmax_shared.errors import InputError
from sixmax_shared.table_rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS

DEFAULT_HANDS, DEFAULT_STACK_BB = 600, 100
_SEED_BITS = 53  # Too many to guess, and still exact as a JSON number.


def arena(
    bots: Annotated[list[str], Argument(metavar="SPEC SPEC ...", help="Two to six bots.")],
    hands: Annotated[
        int | None,
        Option(min=1, metavar="N", help=f"Hands at 50/100, {DEFAULT_HANDS} by default."),
    ] = None,
    games: Annotated[
        int | None, Option(min=1, metavar="N", help="Sit-and-gos, in place of --hands.")
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="S", help="The same seed gives the same result.")
    ] = None,
    stack: Annotated[
        int | None,
        Option(min=1, metavar="BB", help="Stacks in big blinds: 100, or with --games the table's."),
    ] = None,
    table: Annotated[Path | None, Option(metavar="FILE", help="A table file.")] = None,
    game: Annotated[str | None, Option(metavar="holdem", help="The game to play.")] = None,
    action_seconds: Annotated[
        float | None, Option(metavar="S", help="The bots' time limit: 30, or the table's.")
    ] = None,
    out: Annotated[
        str | None, Option(metavar="FILE.phhs", help="Write every hand, with all cards, as PHH.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, each in its own process, and report how they did."""
    import secrets

    from msgspec.structs import replace

    from sixmax.commands.arena_run import run_arena
    from sixmax.lineup import line_up
    from sixmax_server.arena.plan import MATCH_BLINDS, match, sit_and_gos
    from sixmax_shared.table_file import TableFile, read_setting, read_table_file

    if hands and games:
        raise InputError("give --hands or --games, not both")
    if out == "-":
        raise InputError("--out: name a file, since the results go to standard output")
    if not MIN_SEATS <= len(bots) <= MAX_SEATS:
        raise InputError(f"the arena seats {MIN_SEATS} to {MAX_SEATS} bots, not {len(bots)}")
    rules, specs = line_up(read_table_file(table) if table else TableFile(), 0, bots)
    if game is not None:
        rules = replace(rules, game=read_setting("game", game, "--game"))
    if action_seconds is not None:
        action_ms = read_setting("action_seconds", action_seconds, "--action-seconds")
        rules = replace(rules, action_ms=action_ms)
    big_blind = (rules.blinds[0] if games else MATCH_BLINDS).big
    if stack and stack * big_blind > MAX_CHIPS:
        raise InputError(f"--stack: must be at most {MAX_CHIPS // big_blind:,} big blinds")
    if seed is None:
        seed = secrets.randbits(_SEED_BITS)
    if games:
        rules = replace(rules, stack=stack * big_blind) if stack else rules
        plan = sit_and_gos(specs, rules, games, seed)
    else:
        plan = match(specs, rules, hands or DEFAULT_HANDS, stack or DEFAULT_STACK_BB, seed)
    run_arena(plan, as_json, out)
