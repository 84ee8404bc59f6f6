"""Starts, resumes and stops the games that are played or hosted from this machine."""

import contextlib
import os
import secrets
from collections.abc import Iterable
from functools import cache, partial

import msgspec
from msgspec.structs import replace

from sixmax.bot_trial import try_out
from sixmax.local_server import LocalServer
from sixmax.saved_games import SavedGames
from sixmax_bots.specs import file_of
from sixmax_client.new_game import Hosting, SavedGame, Setup, Ticket, unfinished_game
from sixmax_shared.errors import StoreError


class LocalGames:
    """Runs one game at a time."""

    def __init__(self) -> None:
        self.saved = SavedGames()
        self._server: LocalServer | None = None
        self._claimed: str | None = None
        self._told: set[str] = set()
        self._tried: set[tuple[str, str]] = set()

    def try_out(self, specs: Iterable[str], game: str) -> None:
        """Raises InputError for a bot that cannot play the game. Each is tried once."""
        for spec in specs:
            if (spec, game) not in self._tried:
                try_out([spec], game=game)
                self._tried.add((spec, game))

    def start(self, wanted: Setup | SavedGame) -> Ticket:
        if isinstance(wanted, Setup) and wanted.rules.game != "holdem":  # Every bot plays hold'em.
            self.try_out(wanted.bots, wanted.rules.game)
        self.stop()
        setup = wanted.setup if isinstance(wanted, SavedGame) else wanted
        if setup.hosting:
            setup = replace(setup, hosting=_with_its_port(setup.hosting))
        cautions = _missing_bots(setup)
        try:
            if isinstance(wanted, SavedGame) and self.saved.claim(wanted.id):
                self._claimed = game = wanted.id
                self.saved.take_up(game)
            else:
                if isinstance(wanted, SavedGame):
                    cautions.append("That game is open in another window, so this is a new one.")
                self._set_aside(setup)
                self.saved.claim(game := secrets.token_hex(8))
                self._claimed = game
            if setup.hosting:
                self.saved.keep_hosting(game, setup.hosting)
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

    def _set_aside(self, setup: Setup) -> None:
        for saved in self.saved.listing():
            if unfinished_game([saved], setup.name, setup.hosting is not None):
                self.saved.set_aside(saved)

    def _over(self, game: str, setup: Setup, recorded: bool) -> None:
        """A game that the history lacks is kept: resuming it later would record it."""
        if recorded:
            self.saved.mark_over(game)
        else:
            self.saved.set_aside(SavedGame(game, setup, hand=0, stack=0))


def _missing_bots(setup: Setup) -> list[str]:
    """A saved game can outlive a bot's file."""
    files = filter(None, map(file_of, dict.fromkeys(setup.bots)))
    return [
        f"{file.title} will only check or fold, because {file.path} is gone."
        for file in files
        if not os.path.isfile(file.path)  # noqa: PTH113 (a folder that is barred must not raise)
    ]


def _with_its_port(hosting: Hosting) -> Hosting:
    """Tries the flags. A server that is started again must be where its guests will look."""
    from sixmax.premises import Premises

    with contextlib.closing(Premises(hosting)) as premises:
        return replace(hosting, port=premises.port)
