"""Starts, resumes and stops the games that are played or hosted from this machine."""

import contextlib
import os
import secrets
import threading
import time
from collections.abc import Iterable
from functools import cache, partial

from msgspec.structs import replace

from sixmax.hosting.game_files import ACCESS_LOST
from sixmax.hosting.local_server import LocalServer
from sixmax.hosting.saved_games import SavedGames
from sixmax.processes.bot_check import check_bots
from sixmax.processes.memory import check_lineups
from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.lineup import Lineup
from sixmax_bots.roster.specs import file_of
from sixmax_client.connection.target import LocalTable
from sixmax_shared.config.setup import (
    EVERY_ASPECT,
    Hosting,
    SavedGame,
    Setup,
    short_id,
    unfinished_game,
)
from sixmax_shared.errors import InputError, StoreError

_BOTS_EXIT_SECONDS = 0.5


class LocalGames:
    """Runs one game at a time."""

    def __init__(self) -> None:
        self.saved = SavedGames()
        self._server: LocalServer | None = None
        self._lock = threading.Lock()  # A rematch is followed on the session's thread.
        self._reported: set[str] = set()
        self._checked: set[tuple[str, str]] = set()

    def check_bots(self, specs: Iterable[str], game: str) -> None:
        """Raises InputError for a bot that cannot play the game. Each is checked once."""
        for spec in specs:
            if (spec, game) not in self._checked:
                check_bots([spec], game=game)
                self._checked.add((spec, game))

    def start(self, wanted: Setup | SavedGame) -> LocalTable:
        if isinstance(wanted, Setup) and wanted.rules.game != "holdem":  # Every bot plays hold'em.
            self.check_bots(wanted.bots, wanted.rules.game)
        was_running = self._server is not None
        self.stop()
        setup = wanted.setup if isinstance(wanted, SavedGame) else wanted
        bots = wanted.bots_left if isinstance(wanted, SavedGame) else setup.bots
        _check_memory(Lineup(setup.rules, bots), _BOTS_EXIT_SECONDS if was_running else 0)
        if setup.hosting:
            setup = replace(setup, hosting=_with_fixed_port(setup.hosting))
        warnings = _missing_bots(setup)
        game, stores_setup = secrets.token_hex(8), True
        try:
            if isinstance(wanted, Setup):
                self._set_aside(setup)
            elif self._resume(wanted, warnings):
                game, stores_setup = wanted.id, not wanted.access_lost
                warnings += [] if stores_setup else [ACCESS_LOST.format(short_id(wanted))]
            if self.saved.playing is None and self.saved.claim(game):
                self.saved.playing = game
        except StoreError as error:
            warnings.append(f"This game is not being saved. {error}")
        problems = [text for text in self.saved.problems.values() if text not in self._reported]
        self._reported.update(problems)
        config = {"setup": setup, "stores_setup": stores_setup, **self._files(game)}
        self._server = LocalServer(config)
        return self._table(self._server, game, setup, (*problems, *warnings))

    def stop(self) -> None:
        with self._lock:
            if self._server:
                self._server.stop()
            if self.saved.playing:
                self.saved.release(self.saved.playing)
            self._server = self.saved.playing = None

    def _files(self, game: str) -> dict[str, str | None]:
        return {
            "game": game,
            "journal": str(self.saved.path(game)) if self.saved.playing else None,
            "checkpoints": str(self.saved.checkpoints(game)) if self.saved.playing else None,
        }

    def _table(
        self, server: LocalServer, game: str, setup: Setup, warnings: tuple[str, ...] = ()
    ) -> LocalTable:
        return LocalTable(
            server.seat,
            cache(partial(self._game_over, game, setup)),
            warnings,
            next_setup=replace(setup, asked=EVERY_ASPECT),
            checkpoint=self.saved.checkpoints(game) / "player" if self.saved.playing else None,
            for_rematch=partial(self._follow, server, setup) if setup.hosting else None,
        )

    def _follow(self, server: LocalServer, setup: Setup, game: str) -> LocalTable:
        """The server has saved the start of `game`, so the one before it can go."""
        with self._lock:
            if server is not self._server:
                return LocalTable(server.seat)
            if (last := self.saved.playing) and last != game:
                with contextlib.suppress(StoreError):  # It is saved all the same.
                    if self.saved.claim(game, wait=True):
                        self.saved.release(last)
                        self.saved.playing = game
                server.update(self._files(game))
            return self._table(server, game, setup)

    def _resume(self, saved: SavedGame, warnings: list[str]) -> bool:
        if not self.saved.claim(saved.id):
            warnings.append("That game is open in another window, so this is a new one.")
        elif self.saved.prepare_resume(saved.id):
            self.saved.playing = saved.id
        else:
            self.saved.release(saved.id)
            warnings.append("This is a new game.")
        return self.saved.playing is not None

    def _set_aside(self, setup: Setup) -> None:
        """Sets aside the saved games that `setup` would have resumed."""
        for saved in self.saved.listing():
            if unfinished_game([saved], setup):
                self.saved.set_aside(saved)

    def _game_over(self, game: str, setup: Setup, recorded: bool) -> None:
        """A game that is not in the history is set aside, since resuming it will record it."""
        if recorded:
            self.saved.mark_over(game, may_have_rematch=setup.hosting is not None)
        else:
            self.saved.set_aside(SavedGame(game, setup, hand=0, stack=0))


def _check_memory(lineup: Lineup, wait: float) -> None:
    """The last game's bots give their memory back within `wait` seconds."""
    try:
        check_lineups([lineup])
    except InputError:
        time.sleep(wait)
        check_lineups([lineup])


def _missing_bots(setup: Setup) -> list[str]:
    """A saved game can outlive a bot's file or program."""
    commands = filter(None, map(command_of, dict.fromkeys(setup.bots)))
    files = filter(None, map(file_of, dict.fromkeys(setup.bots)))
    return [
        f"{file.title} will only check or fold, because {file.path} is gone."
        for file in files
        if not os.path.isfile(file.path)  # noqa: PTH113 (a folder that is barred must not raise)
    ] + [
        f"{command.title} will only check or fold, because {problem}."
        for command in commands
        if (problem := command.problem)
    ]


def _with_fixed_port(hosting: Hosting) -> Hosting:
    """Checks the address, and fixes the port so that guests find a restarted server again."""
    from sixmax.hosting.server_socket import ServerSocket  # Slow, and only a host needs it.

    with contextlib.closing(ServerSocket(hosting)) as server_socket:
        return replace(hosting, port=server_socket.port, last_port=None)
