"""A table of the server's own bots, with one watcher who sees all their cards."""

from sixmax_server.decks import fresh_decks
from sixmax_server.lobby import limits
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.events import TableOpened
from sixmax_shared.rules.table_rules import Speed, TableRules

WATCHER = "The watcher"
_CONTROLS = msg.Pause, msg.SetSpeed, msg.EndGame, msg.WatchTable, msg.SkipToResult


class OpenCardsRoom(Room):
    """No seat is ever open, and nothing is saved, so the game cannot go on under other terms.

    Only a token lets anyone in. The watcher can neither take a seat nor speak to the bots.
    """

    def __init__(self, rules: TableRules, speed: Speed) -> None:
        self._watcher: int | None = None
        # With no id for the game, its client waits for no rematch.
        opening = TableOpened(rules, speed, seeded=False, hosted=True, paced=True)
        super().__init__(opening, fresh_decks())

    def invite_watcher(self) -> str:
        """Returns the watcher's token, which no bot may be given."""
        if self._watcher or self.view.vacancies or not all(s.bot for s in self.view.entrants):
            raise RefusedError(Code.NOT_ALLOWED, "Cards are open only at a table full of bots.")
        self._watcher = self.view.players + 1
        return self.credentials.issue(Member(self._watcher, WATCHER, None))

    def shows_all_cards_to(self, player: int) -> bool:
        return player == self._watcher

    def admit(self, join: msg.Join, known: Member | None, address: str) -> tuple[Member, str]:
        welcome = known and (known.player != self._watcher or join.watch)
        if not (welcome and limits.is_local(address)):
            raise RefusedError(Code.TABLE_FULL, "This game is private.")
        admitted = super().admit(join, known, address)
        if known and known.player == self._watcher:
            self.presence.owner = self._watcher
        return admitted

    def ask(self, player: int, request: msg.Request | msg.Fault | msg.Rematch) -> None:
        if player == self._watcher and not isinstance(request, _CONTROLS):
            raise RefusedError(Code.NOT_ALLOWED, "With all cards up, you can only watch.")
        super().ask(player, request)

    def _all_here(self) -> bool:
        return self._watcher in self.viewers and super()._all_here()
