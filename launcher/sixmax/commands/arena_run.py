"""Runs an arena, with its progress on standard error and its results on standard output."""

import asyncio
import json
import sys
from contextlib import nullcontext

from sixmax.bot_starter import start_bot
from sixmax.commands.arena_report import results, results_table
from sixmax.commands.export import advise_on_suffix, hands_file
from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.plan import Plan
from sixmax_server.arena.scoreboard import Scoreboard
from sixmax_server.arena.series import Series

_REDRAW_SECONDS, _LOG_SECONDS = 0.2, 2.0


def run_arena(plan: Plan, as_json: bool, out: str | None = None) -> None:
    board = Scoreboard(plan)
    stopped = False
    with nullcontext() if out is None else hands_file(out) as write:
        log = HandLog(plan, write) if write else None
        try:
            asyncio.run(_play(board, log))
        except KeyboardInterrupt:
            if log and not log.hands:
                raise  # An older file is not replaced by an empty one.
            stopped = True
            print(f"Stopped after {_progress(board)}.", file=sys.stderr)
    if out:
        advise_on_suffix(out)
    _print_results(board, as_json)
    if stopped:
        raise KeyboardInterrupt


def _print_results(board: Scoreboard, as_json: bool) -> None:
    print(json.dumps(results(board), allow_nan=False) if as_json else results_table(board))


async def _play(board: Scoreboard, log: HandLog | None) -> None:
    progress = asyncio.create_task(_show_progress(board))
    try:
        await Series(board, log).play(start_bot)
    finally:
        progress.cancel()
        if sys.stderr.isatty():
            print("\r" + " " * (len(_progress(board)) + 2), end="\r", file=sys.stderr)


async def _show_progress(board: Scoreboard) -> None:
    live = sys.stderr.isatty()
    while True:
        await asyncio.sleep(_REDRAW_SECONDS if live else _LOG_SECONDS)
        print(_progress(board), end="\r" if live else "\n", file=sys.stderr, flush=True)


def _progress(board: Scoreboard) -> str:
    done, unit = (board.hands, "hands") if board.plan.is_match else (board.games, "games")
    return f"{done:,} of {board.plan.length:,} {unit}"
