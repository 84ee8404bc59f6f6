"""Which animal each player is."""

from sixmax_client.art.avatars import AVATAR_COUNT, avatar_kind
from sixmax_shared.view.table_view import Seat, TableView


class Avatars:
    """A name decides the animal, unless someone seated has it. It never changes in a game."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._kinds: dict[int, int] = {}  # By player.

    def kind(self, seat: Seat) -> int:
        if seat.player not in self._kinds:
            taken = {self._kinds.get(each.player) for each in self._view.seats.values()}
            kind = avatar_kind(seat.name)
            while kind in taken and len(taken) < AVATAR_COUNT:
                kind = (kind + 1) % AVATAR_COUNT
            self._kinds[seat.player] = kind
        return self._kinds[seat.player]
