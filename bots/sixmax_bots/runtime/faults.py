"""Shows an author what their bot did wrong, once for each cause."""

import sys
import textwrap
from collections.abc import Callable

from sixmax_shared.config.names import plain
from sixmax_shared.protocol.messages import FAULT_VERBS, Fault

MAX_SHOWN = 5


def _to_stderr(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class FaultPrinter:
    def __init__(self, name: str, show: Callable[[str], None] = _to_stderr) -> None:
        self._name, self._show = name, show
        self._shown: set[str] = set()

    def __call__(self, fault: Fault, hand: str | None = None) -> None:
        """`hand` names the hand, where its number at the table is not enough."""
        if not fault.text or fault.cause in self._shown or len(self._shown) == MAX_SHOWN:
            return
        self._shown.add(fault.cause)
        when = f"in {hand or f'hand {fault.hand:,}'}" if fault.hand else "before the first hand"
        details = textwrap.indent(plain(fault.text), "  ")
        self._show(f"{self._name} {FAULT_VERBS[fault.kind]} {when}:\n{details}\n")
