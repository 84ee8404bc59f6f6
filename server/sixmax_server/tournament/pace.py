"""Keeps the tables of bots at the pace of the people's tables, since all share one clock."""

from collections import defaultdict
from fractions import Fraction

from sixmax_shared.view.field import Field

_MOST_BEHIND = Fraction(10)  # Hands. A table that a stuck bot held up does not make up more.


class FairPace:
    """A table of bots is owed as many hands as the people's tables have had, on average."""

    def __init__(self) -> None:
        self._owed: dict[int, Fraction] = defaultdict(Fraction)  # By table.

    def count_hand(self, table: int, field: Field) -> None:
        if not (with_people := {seat.table for seat in field.people_in}):
            self._owed.clear()
        elif table not in with_people:
            self._owed[table] = max(self._owed[table] - 1, Fraction(-1))
        else:
            share, of_bots = Fraction(1, len(with_people)), field.tables.keys() - with_people
            owed = {each: min(self._owed[each] + share, _MOST_BEHIND) for each in of_bots}
            self._owed = defaultdict(Fraction, owed)

    def may_deal(self, table: int) -> bool:
        return self._owed[table] > 0

    def is_behind(self, table: int) -> bool:
        return self._owed[table] > 1
