"""Shows an author what their bot did wrong, once for each cause."""

import sys
import textwrap
from collections.abc import Callable

from sixmax_shared.config.names import plain
from sixmax_shared.protocol.messages import Fault

MOST_SHOWN = 5
_WHAT = {
    "error": "raised an exception",
    "exit": "exited",
    "illegal": "made an illegal move",
    "timeout": "ran out of time",
}


def to_standard_error(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class FaultPrinter:
    def __init__(self, name: str, show: Callable[[str], None] = to_standard_error) -> None:
        self._name, self._show = name, show
        self._shown: set[str] = set()

    def __call__(self, fault: Fault, hand: str | None = None) -> None:
        """`hand` names the hand, where its number at the table is not enough."""
        if not fault.text or fault.cause in self._shown or len(self._shown) == MOST_SHOWN:
            return
        self._shown.add(fault.cause)
        when = f"in {hand or f'hand {fault.hand:,}'}" if fault.hand else "before the first hand"
        account = textwrap.indent(plain(fault.text), "  ")
        self._show(f"{self._name} {_WHAT[fault.kind]} {when}:\n{account}\n")
