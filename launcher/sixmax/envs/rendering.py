"""The table as text, for an environment's `render`."""

from collections.abc import Container

from sixmax_bots.envs.arguments import ArgumentError
from sixmax_shared.files.typed_values import shown
from sixmax_shared.stats.results import positions
from sixmax_shared.view.table_view import TableView

RENDER_MODES = ["ansi", "human"]


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ArgumentError(f"render_mode must be 'ansi', 'human' or None, not {shown(mode)}")
    return mode


def render(mode: str | None, view: TableView, face_up: Container[int]) -> str | None:
    """`ansi` returns the text, and `human` prints it. `face_up` are seats."""
    if mode is None:
        raise ArgumentError("to render, make the environment with render_mode='ansi' or 'human'")
    text = _describe(view, face_up)
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def _describe(view: TableView, face_up: Container[int]) -> str:
    assert view.hand
    board, named = " ".join(map(str, view.board)), positions(view.hand)
    stage = f"{view.street}, pot {view.total_pot:,}" if view.in_hand else "over"
    lines = [f"Hand {view.hand.hand:,}: {stage}{board and f', board {board}'}"]
    for number, seat in view.seats.items():
        cards = " ".join(map(str, seat.cards)) if seat.shown or number in face_up else "?? ??"
        if not view.in_hand:
            state = f"{seat.stack - seat.starting_stack:+,}"
        elif view.turn and view.turn.seat == number:
            state = f"to act, {view.turn.legal.to_call:,} to call"
        else:
            state = seat.state
        chips = f"stack {seat.stack:>6,}  bet {seat.bet:>6,}"
        lines.append(f"{seat.name}  {named[number]:<3}  {cards}  {chips}  {state}")
    return "\n".join(lines)
