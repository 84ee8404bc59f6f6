"""What `sixmax debug` prints."""

from collections.abc import Sequence

from sixmax.debugging.command_lines import debug_command
from sixmax.debugging.recorded_sitting import RecordedSitting, RecordedTurn
from sixmax.debugging.rerun import Answer, Rerun, action_text, differing
from sixmax_bots.user_bots.fault_report import describe_hand
from sixmax_shared.cards.card import face_up
from sixmax_shared.hands.bot_notes import BotNote
from sixmax_shared.plurals import counted
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.events import HandStarted
from sixmax_shared.view.table_view import TableView


def spot(sitting: RecordedSitting, turn: RecordedTurn, name: str) -> str:
    """What the bot could see, and what it did in the match."""
    seat, sent = turn.started.seat, sitting.sent_to(turn.player, 0, turn.entry + 1)
    begin = max(at for at, entry in enumerate(sent) if type(entry.event) is HandStarted)
    hand, view, own = sent[begin:], TableView(), sitting.turns_in_last(name)
    for entry in hand:
        view.apply(entry)
    heading = f"{name} in hand {turn.hand:,}, decision {own.index(turn) + 1} of {len(own)}"
    if len(own) > 1:
        heading += " (--decision picks another)"
    facts = describe_hand(hand, face_up(view.seats[seat].cards))
    then = _outcome("Then", None if turn.timed_out else turn.decision, turn, turn.notes)
    return f"{heading}\n{facts}\n\n{then}\n"


def history(sitting: RecordedSitting, rerun: Rerun, file: str, name: str, other: str | None) -> str:
    """Whether the bot came to this decision as it did in the match."""
    lines = [line for note in rerun.load_faults for line in note.lines("It")]
    count, changed = counted(len(rerun.earlier), "earlier decision"), differing(rerun.earlier)
    if rerun.restarted_in:
        lines.append(f"Its process ended in hand {rerun.restarted_in:,}, so it starts from there.")
    if changed:
        first = changed[0]
        turn = first.turn
        number = sum(
            t.hand == turn.hand and t.player == turn.player and t.step <= turn.step
            for t in sitting.turns
        )
        how = f"{action_text(turn.decision, turn)} then, {action_text(first.decision, turn)} now"
        lines += [
            f"{len(changed):,} of its {count} came out differently, so its memory and random "
            "state may differ too.",
            "The bot was edited, or depends on time or on chance that the arena does not seed.",
            f"The first is in hand {turn.hand:,} ({'its notes' if first.same_action else how}):",
            f"  {debug_command(file, turn.hand, name, number, other)}",
        ]
    elif rerun.earlier:
        where = "in this tournament" if sitting.audience else "at this table"
        lines.append(f"Its {count} {where} came out the same.")
    else:
        lines.append("It has no earlier decision to make again.")
    if late := len(rerun.unasked) + sum(each.turn.timed_out for each in rerun.earlier):
        lines.append(
            f"It had run out of time in {counted(late, 'decision')}, and how far it got in "
            "them cannot be repeated."
        )
    return "\n".join(lines) + "\n"


def now(answer: Answer) -> str:
    if answer.same_action and answer.same_notes:
        verdict = "The same as in the match."
    else:
        verdict = "The notes or faults differ." if answer.same_action else "The action differs."
    return f"{_outcome('Now', answer.decision, answer.turn, answer.notes)}\n\n{verdict}"


def _outcome(
    when: str, decision: Decision | None, turn: RecordedTurn, notes: Sequence[BotNote]
) -> str:
    lines = [f"  {line}" for note in notes for line in note.lines("It")]
    return "\n".join([f"{when}: {action_text(decision, turn)}", *lines])
