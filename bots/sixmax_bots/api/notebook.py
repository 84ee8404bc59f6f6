"""Collects a bot's notes, prints and faults, for an arena that keeps its hands."""

import re
from collections.abc import Callable

from sixmax_shared.protocol.messages import Fault, FaultKind

CALL_BYTES, HAND_BYTES = 2000, 8000
"""Of notes and prints. A hand has as much room again for faults."""
_LINE_BYTES = 20  # What a note takes in the file besides its text.
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f]")  # With a terminal's colours.
_CARETS = re.compile(r"^ *[~^]+\n", re.M)
CUT = "[cut: over the limit for notes]"


class Notebook:
    """What is added between `begin` and `flush` is reported as belonging to that event."""

    def __init__(self, report: Callable[[Fault], None]) -> None:
        self.call_bytes, self.hand_bytes = CALL_BYTES, HAND_BYTES
        self._report = report
        self._hand, self._event, self._call = 0, 0, "load"
        self._parts: list[tuple[FaultKind, str]] = []
        self._in_call = self._in_hand = self._in_faults = 0  # Bytes.

    def begin(self, hand: int, event: int, call: str = "decide") -> None:
        """`event` is the number of the turn's entry, or of the one to "observe"."""
        self.flush()
        if hand != self._hand:
            self._in_hand = self._in_faults = 0
        self._hand, self._event, self._call, self._in_call = hand, event, call, 0

    def add(self, kind: FaultKind, text: str) -> None:
        """`kind` is "note" or "print". A line may come in pieces."""
        room = min(self.call_bytes - self._in_call, self.hand_bytes - self._in_hand)
        if room < 0 or not text:
            return
        parts = self._parts
        earlier = parts.pop()[1] if parts and parts[-1][0] == kind else ""
        data = text[: room + 1].encode(errors="replace")
        cost = len(data) + (0 if earlier else _LINE_BYTES)
        self._in_call, self._in_hand = self._in_call + cost, self._in_hand + cost
        cut = f" {CUT}" if cost > room else ""
        parts.append((kind, earlier + data[:room].decode(errors="ignore") + cut))

    def flush(self) -> None:
        if self._parts:
            parts, self._parts = self._parts, []
            for kind, text in parts:
                self._send(kind, text)

    def fault(self, kind: FaultKind, text: str) -> None:
        """Of a long text the end is kept, since a traceback ends with its cause."""
        self.flush()
        room = min(self.call_bytes, self.hand_bytes - self._in_faults)
        if room > 0:
            data = _CARETS.sub("", text).encode(errors="replace")[-room:]
            self._in_faults += len(data) + _LINE_BYTES
            self._send(kind, data.decode(errors="ignore"))

    def _send(self, kind: FaultKind, text: str) -> None:
        if text := _CONTROLS.sub("", text).rstrip():
            self._report(Fault(kind, 0, self._hand, self._call, event=self._event, note=text))
