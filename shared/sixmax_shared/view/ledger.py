"""A cash game's accounts, and the payments that would settle them."""

from collections.abc import Sequence
from typing import NamedTuple

from sixmax_shared.view.table_view import TableView


class LedgerLine(NamedTuple):
    player: int
    name: str
    bot: str | None
    bought: int
    holds: int  # On the table, or taken from it.
    seated: bool

    @property
    def net(self) -> int:
        return self.holds - self.bought


class Debt(NamedTuple):
    payer: str
    payee: str
    chips: int


def ledger(view: TableView) -> list[LedgerLine]:
    """The biggest winner first. A hand in play is not counted, so the nets always sum to zero."""
    lines = []
    for player, account in view.accounts.items():
        seat = view.seat_of(player)
        holds = account.cashed + (view.chips_of(seat) if seat else 0)
        lines.append(
            LedgerLine(player, account.name, account.bot, account.bought, holds, seat is not None)
        )
    return sorted(lines, key=lambda line: -line.net)


def debts(lines: Sequence[LedgerLine]) -> list[Debt]:
    """At most one fewer than the players. People settle with each other first, then with bots."""
    order = sorted(lines, key=lambda line: (line.bot is not None, -abs(line.net)))
    left = {line.name: line.net for line in order}
    payments = []
    for payer in left:
        for payee in left:
            if (chips := min(-left[payer], left[payee])) > 0:
                payments.append(Debt(payer, payee, chips))
                left[payer] += chips
                left[payee] -= chips
    return payments
