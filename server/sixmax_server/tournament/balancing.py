"""Who sits where: the draw for seats, late entries, balancing, and breaking tables."""

from collections.abc import Callable, Collection, Iterable, Mapping

from sixmax_server.tournament.lots import Lots
from sixmax_shared.rules.events import Moved, MoveReason
from sixmax_shared.rules.positions import Positions, clockwise, tournament_positions
from sixmax_shared.view.field import Field


class Seating:
    """The field's seats as they are now. It is used for one set of moves."""

    def __init__(self, field: Field, size: int, draw_lots: Callable[[], Lots]) -> None:
        self._field, self._size, self._draw_lots = field, size, draw_lots
        self.tables = {
            number: {seat.number: seat.player for seat in seats}
            for number, seats in field.tables.items()
        }
        """The players, by table and seat."""
        self._counts = [len(seats) for seats in self.tables.values()]

    def is_fit_to_deal(self, table: int) -> bool:
        """Not while the final table is due, or the table is two players from any other."""
        count = len(self.tables[table])
        balanced = max(self._counts) - 1 <= count <= min(self._counts) + 1
        return count > 1 and balanced and not self._final_table_is_due

    def first_draw(self) -> list[Moved]:
        players = list(self._field.players)
        self.tables = {number + 1: {} for number in range(self._needed(len(players)))}
        return self._seat_at_random(players, "draw")

    def late_entry(self, player: int) -> list[Moved]:
        if min(self._counts) == self._size:
            unused = set(range(1, len(self.tables) + 2)) - self.tables.keys()
            self.tables[min(unused)] = {}
        return self._seat_at_random([player], "late")

    def due_moves(
        self, idle: Collection[int], positions: Mapping[int, Positions | None]
    ) -> list[Moved]:
        """Players are taken only from `idle` tables. `positions` are of each one's last hand."""
        if self._final_table_is_due:
            return self._draw_final_table() if self.tables.keys() <= set(idle) else []
        if self._needed(sum(self._counts)) < len(self.tables):
            return self._break_table(idle) if idle else []
        longest = [table for table in idle if len(self.tables[table]) == max(self._counts)]
        if longest and max(self._counts) - min(self._counts) > 1:
            return [self._balance(max(longest), positions)]
        return []

    @property
    def _final_table_is_due(self) -> bool:
        return len(self.tables) > 1 and sum(self._counts) <= self._size

    def _needed(self, players: int) -> int:
        return -(-players // self._size)

    def _draw_final_table(self) -> list[Moved]:
        players = [player for seats in self.tables.values() for player in seats.values()]
        self.tables = {1: {}}
        return self._seat_at_random(players, "final")

    def _break_table(self, idle: Collection[int]) -> list[Moved]:
        table = min(idle, key=lambda number: (len(self.tables[number]), -number))
        return self._seat_at_random(self.tables.pop(table).values(), "break")

    def _balance(self, origin: int, positions: Mapping[int, Positions | None]) -> Moved:
        """The player due the next big blind moves to the worst free position."""
        seats, last = self.tables[origin], positions[origin]
        player = seats[clockwise(seats, last.big_blind if last else 0)[0]]
        table = self._shortest()[0]
        free = self._free(table)
        if last := positions[table]:
            free = _worst_first(free, self.tables[table], last)
        return Moved(player, table, free[0], "balance", origin)

    def _seat_at_random(self, players: Iterable[int], reason: MoveReason) -> list[Moved]:
        """Each goes to a shortest table."""
        lots, moves = self._draw_lots(), []
        for player in lots.shuffled(players):
            table = lots.pick(self._shortest())
            self.tables[table][seat := lots.pick(self._free(table))] = player
            moves.append(Moved(player, table, seat, reason, self._field.players[player].table))
        return moves

    def _shortest(self) -> list[int]:
        fewest = min(map(len, self.tables.values()))
        return [table for table, seats in self.tables.items() if len(seats) == fewest]

    def _free(self, table: int) -> list[int]:
        return [seat for seat in range(self._size) if seat not in self.tables[table]]


def _worst_first(free: list[int], taken: Collection[int], last: Positions) -> list[int]:
    """By how soon the big blind comes, with the next hand's small blind at the end."""

    def is_small_blind(seat: int) -> bool:
        return tournament_positions([*taken, seat], last)[1].small_blind == seat

    return sorted(clockwise(free, last.big_blind), key=is_small_blind)
