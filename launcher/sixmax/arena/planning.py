"""Turns the arena's flags into a plan, or refuses them."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from sixmax_bots.roster.lineup import line_up, read_bot
from sixmax_bots.roster.specs import STYLES
from sixmax_server.arena.plan import MATCH_BLINDS, Plan, match, sit_and_gos, with_growing_blocks
from sixmax_server.arena.sequential import FIRST_LOOK
from sixmax_shared.config.table_file import MANY_TABLES_KEYS, TableFile, read_setting
from sixmax_shared.errors import InputError
from sixmax_shared.rules.table_rules import MAX_CHIPS, MAX_ENTRANTS, MAX_SEATS, MIN_SEATS

DEFAULT_HANDS, DEFAULT_MOST_HANDS, DEFAULT_STACK_BB = 600, 20_000, 100
SEED_BITS = 53  # Too many to guess, and still exact as a JSON number.


def plan_arena(
    bots: Sequence[str],
    table_file: TableFile,
    *,
    hands: int | None,
    games: int | None,
    block: int | None,
    stack: int | None,
    action_seconds: float | None,
    seed: int | None,
    until_clear: bool,
    baseline: str | None,
) -> tuple[Plan, tuple[str, ...]]:
    """Also gives the job's sources, with any baseline last."""
    if hands and games:
        raise InputError("give --hands or --games, not both")
    if games and block:
        raise InputError("--block is for --hands: each of --games is played by fresh bots")
    _check_count(len(bots), games)
    rules, sources = line_up(_file_for(table_file, len(bots)), 0, bots)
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
        plan = match(specs, rules, hands, stack or DEFAULT_STACK_BB, seed, block)
        if until_clear and not block:
            plan = with_growing_blocks(plan)
    plan = replace(plan, until_clear=until_clear, baseline=old)
    if until_clear and plan.blocks < FIRST_LOOK:
        raise InputError(_too_short(plan, block or 1))
    return plan, sources


def _check_count(bots: int, games: int | None) -> None:
    if bots < MIN_SEATS:
        raise InputError(f"the arena seats {MIN_SEATS} to {MAX_SEATS} bots, not {bots}")
    if bots > MAX_ENTRANTS:
        raise InputError(
            f"a tournament takes up to {MAX_ENTRANTS} bots, not {bots}: `sixmax league` ranks more"
        )
    if bots > MAX_SEATS and not games:
        raise InputError(
            f"a match of hands seats {MIN_SEATS} to {MAX_SEATS} bots, not {bots}: give --games N "
            "for tournaments of many tables, or rank them by hands with `sixmax league`"
        )


def _file_for(file: TableFile, bots: int) -> TableFile:
    """The SPECs are the whole field, and the flags say what is played, whatever the file does."""
    if bots > MAX_SEATS:
        rules = replace(file.rules, format="tournament")
        return file._replace(rules=rules, seats=None, entrants=bots)
    return file._replace(entrants=None, keys=file.keys.difference(MANY_TABLES_KEYS))


def _called(source: str, typed: str) -> str:
    return source if source in STYLES else typed.strip()


def _too_short(plan: Plan, block: int) -> str:
    if not plan.is_match:
        return f"--until-clear needs at least --games {FIRST_LOOK}"
    hands = FIRST_LOOK * block * len(plan.specs)
    advice = f"give at least --hands {hands}" + ", or a smaller --block" * (block > 1)
    return f"--until-clear needs {FIRST_LOOK} blocks, and this match has {plan.blocks}: {advice}"
