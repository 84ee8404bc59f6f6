"""Starts, resumes and stops the games of someone playing alone."""

import secrets
from functools import cache, partial

import msgspec

from sixmax.local_server import LocalServer
from sixmax.saved_games import SavedGames
from sixmax_client.new_game import SavedGame, Setup, Ticket
from sixmax_shared.errors import StoreError


class LocalGames:
    """Runs one game at a time."""

    def __init__(self) -> None:
        self.saved = SavedGames()
        self._server: LocalServer | None = None
        self._claimed: str | None = None
        self._told: set[str] = set()

    def start(self, wanted: Setup | SavedGame) -> Ticket:
        self.stop()
        setup = wanted.setup if isinstance(wanted, SavedGame) else wanted
        cautions = []
        try:
            if isinstance(wanted, SavedGame) and self.saved.claim(wanted.id):
                self._claimed = game = wanted.id
                self.saved.take_up(game)
            else:
                if isinstance(wanted, SavedGame):
                    cautions.append("That game is open in another window, so this is a new one.")
                self._set_aside(setup.name)
                self.saved.claim(game := secrets.token_hex(8))
                self._claimed = game
        except StoreError as error:
            game = secrets.token_hex(8)
            cautions.append(f"This game is not being saved. {error}")
        cautions += [text for text in self.saved.problems.values() if text not in self._told]
        self._told.update(cautions)
        journal = str(self.saved.path(game)) if self._claimed else None
        order = {"setup": msgspec.to_builtins(setup), "game": game, "journal": journal}
        self._server = LocalServer(order)
        return Ticket(self._server.seat, cache(partial(self._over, game, setup)), tuple(cautions))

    def stop(self) -> None:
        if self._server:
            self._server.stop()
        if self._claimed:
            self.saved.release(self._claimed)
        self._server = self._claimed = None

    def _set_aside(self, name: str) -> None:
        for saved in self.saved.listing():
            if not saved.set_aside and saved.setup.name.casefold() == name.casefold():
                self.saved.set_aside(saved)

    def _over(self, game: str, setup: Setup, recorded: bool) -> None:
        """A game that the history lacks is kept: resuming it later would record it."""
        if recorded:
            self.saved.mark_over(game)
        else:
            self.saved.set_aside(SavedGame(game, setup, hand=0, stack=0))
