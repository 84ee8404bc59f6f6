"""Judges recorded hands."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.formats.phh import Section, read_sections
from sixmax_shared.hands.notation import Verb
from sixmax_shared.hands.outcome import outcome_of
from sixmax_shared.hands.parsed_hand import ParsedHand, Stacks, read_record
from sixmax_shared.hands.replay import Replay
from sixmax_shared.rules.hand import Phase

_QUOTED = 40  # Characters of an action.


class Verification(NamedTuple):
    """`stacks` are as far as the replay got. `action` is the index of the one that was refused."""

    hand: int | str
    stacks: Stacks | None
    error: str | None = None
    action: int | None = None

    @property
    def ok(self) -> bool:
        return self.error is None


def judge_file(path: Path) -> Iterator[Verification]:
    """Raises InputError for a file that cannot be read or is not PHH."""
    return map(judge, read_sections(path))


def judge(section: Section) -> Verification:
    if section.problem:
        return Verification(section.hand, None, section.problem)
    try:
        record = read_record(section.fields)
    except InputError as error:
        return Verification(section.hand, None, str(error))
    return judge_replay(section.hand, Replay(record))


def judge_replay(hand: int | str, replay: Replay) -> Verification:
    """Plays `replay` as far as it will go."""
    record = replay.record
    for index in range(len(record.steps)):
        try:
            replay.play(index)
        except (InputError, IllegalError) as error:
            why = _refusal(record, index, error)
            return Verification(hand, outcome_of(replay).stacks, why, index)
    outcome = as_it_stops = outcome_of(replay)
    if replay.hand.phase is Phase.SHOWDOWN:
        replay.end_showdown()
        outcome = outcome_of(replay)
    recorded = record.finishing_stacks
    if recorded is None or not (disagreement := outcome.disagreement(recorded)):
        return Verification(hand, outcome.stacks)
    # A history that stops before anyone has shown may give the stacks of that moment.
    nobody_showed = not any(step.verb is Verb.SHOW for step in record.steps)
    if nobody_showed and not as_it_stops.disagreement(recorded):
        return Verification(hand, as_it_stops.stacks)
    return Verification(hand, outcome.stacks, f"finishing_stacks: {disagreement}")


def _refusal(record: ParsedHand, index: int, error: InputError | IllegalError) -> str:
    text = record.actions[index].partition("#")[0].strip()
    if len(text) > _QUOTED:
        text = text[:_QUOTED] + "..."
    kind = "illegal" if isinstance(error, IllegalError) else "malformed"
    cause = str(error).rstrip(".")
    return f"action {index}, {text!r}, is {kind}: {cause[0].lower()}{cause[1:]}"
