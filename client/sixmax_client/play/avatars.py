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
    """A name decides the animal, unless someone seated has it.

    It changes in a game only for one who is moved to a table where it is taken.

    The player may choose one instead, and swaps with whoever has it.
    """

    def __init__(self, view: TableView) -> None:
        self.chosen = "auto"
        self._view = view
        self._kinds: dict[int, int] = {}  # By player.

    def match(self, other: "Avatars") -> None:
        """For a replay of the other's game, which has not seen who arrived first."""
        self._kinds |= other._kinds

    def seat(self, seat: Seat) -> None:
        """Animals are given out in order of arrival."""
        clash = self._kinds.get(seat.player, -1) in self._taken(seat)
        if clash and self._view.field and seat.player != self._view.player:
            del self._kinds[seat.player]
        self._by_name(seat)

    def kind(self, seat: Seat) -> int:
        kind, chosen = self._by_name(seat), KINDS.get(self.chosen)
        me = self._view.entrant(self._view.player)
        if me is None or chosen is None:
            return kind
        if seat.player == me.player:
            return chosen
        return self._by_name(me) if kind == chosen else kind

    def _by_name(self, seat: Seat) -> int:
        if seat.player not in self._kinds:
            self._kinds[seat.player] = free_kind(seat.name, self._taken(seat))
        return self._kinds[seat.player]

    def _taken(self, seat: Seat) -> set[int | None]:
        """By the others at the table, and by the player, who keeps theirs through a move."""
        others = {each.player for each in self._view.seats.values()} | {self._view.player or 0}
        return {self._kinds.get(player) for player in others - {seat.player}}
