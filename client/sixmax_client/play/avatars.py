"""Which animal each player is."""

from collections.abc import Collection

from sixmax_client.art.avatars import AVATAR_COUNT, KINDS, avatar_kind
from sixmax_shared.view.table_view import Seat, TableView


def free_kind(name: str, taken: Collection[int | None]) -> int:
    kind = avatar_kind(name)
    while kind in taken and len(taken) < AVATAR_COUNT:
        kind = (kind + 1) % AVATAR_COUNT
    return kind


class Avatars:
    """A name decides the animal, unless someone seated has it. It never changes in a game.

    The player may choose one instead, and swaps with whoever has it.
    """

    def __init__(self, view: TableView) -> None:
        self.chosen = "auto"
        self._view = view
        self._kinds: dict[int, int] = {}  # By player.

    def kind(self, seat: Seat) -> int:
        kind, me, chosen = self._by_name(seat), self._view.me, KINDS.get(self.chosen)
        if me is None or chosen is None:
            return kind
        if seat is me:
            return chosen
        return self._by_name(me) if kind == chosen else kind

    def _by_name(self, seat: Seat) -> int:
        if seat.player not in self._kinds:
            taken = {self._kinds.get(each.player) for each in self._view.seats.values()}
            self._kinds[seat.player] = free_kind(seat.name, taken)
        return self._kinds[seat.player]
