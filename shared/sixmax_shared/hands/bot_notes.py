"""What the bots of an arena noted, printed or did wrong in a hand, as a field of its PHH."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from sixmax_shared.config.names import plain
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.protocol.messages import FAULT_VERBS
from sixmax_shared.rules import events as ev

NOTES_FIELD = "_sixmax_notes"
DECISIONS = ev.Acted, ev.Discarded
_VERBS = {"note": "notes", "print": "prints", **FAULT_VERBS}
_WHILE = dict.fromkeys(("decide", "restart", "retire"), "")
_WHILE |= {"observe": " while observing", "load": " while loading"}
_NOTE = re.compile(
    rf"([0-9]{{1,6}}) p([1-9]) ({'|'.join(_WHILE)}) ({'|'.join(_VERBS)}): (.*)", re.S
)


class BotNote(NamedTuple):
    step: int  # How many decisions of the hand, by anyone, came before it.
    player: int  # An index into the hand's players.
    call: str  # It was asked to "decide", "observe" or "load"; or had to "restart" or "retire".
    kind: str  # "note", "print", or a kind of fault.
    text: str

    @property
    def is_fault(self) -> bool:
        return self.kind in FAULT_VERBS

    def as_field(self) -> str:
        return f"{self.step} p{self.player + 1} {self.call} {self.kind}: {cleaned(self.text)}"

    def lines(self, name: str) -> list[str]:
        """All but the first are indented, so that none can pass for the table's own."""
        heading = f"{name} {_VERBS[self.kind]}{_WHILE[self.call]}"
        lines = cleaned(self.text).splitlines()
        if len(lines) < 2:
            return [f"{heading}: {lines[0]}" if lines else f"{heading}."]
        return [f"{heading}:", *(f"  {line}" for line in lines)]


def cleaned(text: str) -> str:
    return text if text.isprintable() else plain(text.replace("\t", " "))


def notes_in(fields: Mapping[str, object], players: int) -> list[BotNote]:
    """An entry that is not a note is passed over, as any other user's field would be."""
    entries = fields.get(NOTES_FIELD)
    matches = (_NOTE.fullmatch(str(each)) for each in entries) if isinstance(entries, list) else ()
    notes = (BotNote(int(m[1]), int(m[2]) - 1, m[3], m[4], m[5]) for m in matches if m)
    return [note for note in notes if note.player < players]


def notes_of(hand: HandRecord) -> list[BotNote]:
    if not hand.phh or NOTES_FIELD not in hand.phh:
        return []
    return notes_in(load_toml(hand.phh, Decimal), len(hand.start.players))
