"""The folder of unfinished games.

Each game is `ID.sqlite`. `ID.lock` is held by the copy of Sixmax that is playing it, `ID.aside`
says that a new game took its place, and `ID.over` that it only waits to be cleared away. `ID.host`
holds the address and password of a hosted game.
"""

import contextlib
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from sixmax_client.new_game import Hosting, SavedGame, Setup
from sixmax_server.journal_file import JournalFile
from sixmax_shared.errors import StoreError
from sixmax_shared.events import Entrant, HandStarted, Hired, PlayerSeated, TableOpened
from sixmax_shared.folders import data_folder, write_privately

_PARTS = (".sqlite", ".sqlite-wal", ".sqlite-shm", ".aside", ".over", ".host")


class SavedGames:
    def __init__(self) -> None:
        self.folder = data_folder() / "games"
        self.problems: dict[str, str] = {}
        """By game: why it could not be read."""
        self._held: dict[str, FileLock] = {}

    def path(self, game: str, part: str = ".sqlite") -> Path:
        return self.folder / f"{game}{part}"

    def claim(self, game: str) -> bool:
        """False if another copy of Sixmax has the game. The claim dies with this process."""
        lock = FileLock(self.path(game, ".lock"), timeout=0, thread_local=False)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            return False
        except OSError as error:
            raise StoreError(f"{self.folder}: games cannot be saved: {error.strerror}.") from None
        self._held[game] = lock
        return True

    def release(self, game: str) -> None:
        """The game's server must have stopped."""
        over = self.path(game, ".over").exists()
        if not over and self.path(game, ".sqlite-wal").exists():
            with contextlib.suppress(StoreError):
                # Closing it also leaves the whole game in the one file.
                over = self._describe(game) is None
        with contextlib.suppress(OSError):
            for part in _PARTS if over else ():
                self.path(game, part).unlink(missing_ok=True)
        self._held.pop(game).release()
        if not self.path(game).exists():
            for part in (".host", ".lock"):
                with contextlib.suppress(OSError):
                    self.path(game, part).unlink()

    def listing(self) -> list[SavedGame]:
        """Those that no other copy is playing, the latest first."""
        found = []
        for game in sorted((p.stem for p in self.folder.glob("*.sqlite")), key=self._age):
            ours = game in self._held
            try:
                if ours or self.claim(game):
                    found.append(self._describe(game))
            except StoreError as error:
                self.problems[game] = str(error)
            finally:
                if not ours and game in self._held:
                    self.release(game)
        return [saved for saved in found if saved]

    def set_aside(self, saved: SavedGame) -> None:
        """The marker holds the description, so that listing need not open the game."""
        marked = msgspec.structs.replace(saved, set_aside=True)
        with contextlib.suppress(OSError):
            write_privately(self.path(saved.id, ".aside"), msgspec.json.encode(marked))

    def keep_hosting(self, game: str, hosting: Hosting) -> None:
        with contextlib.suppress(OSError):
            write_privately(self.path(game, ".host"), msgspec.json.encode(hosting))

    def take_up(self, game: str) -> None:
        with contextlib.suppress(OSError):
            self.path(game, ".aside").unlink()

    def mark_over(self, game: str) -> None:
        with contextlib.suppress(OSError):
            self.path(game, ".over").touch()

    def _age(self, game: str) -> float:
        times = [0.0]
        for part in (".sqlite", ".sqlite-wal"):
            with contextlib.suppress(OSError):
                times.append(self.path(game, part).stat().st_mtime)
        return -max(times)

    def _describe(self, game: str) -> SavedGame | None:
        if self.path(game, ".over").exists():
            return None
        with contextlib.suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self.path(game, ".aside").read_bytes(), type=SavedGame)
        with contextlib.closing(JournalFile(self.path(game))) as file:
            events = [entry.event for entry in file.outline()]
        seated = [event for event in events if isinstance(event, PlayerSeated)]
        person = next((each for each in seated if each.bot is None), None)
        if person is None or not isinstance(opening := events[0], TableOpened):
            return None  # It was cut off before its first commit.
        specs = {event.player: event.spec for event in events if isinstance(event, Hired)}
        bots = tuple(specs.get(each.player, each.bot) for each in seated if each.bot)
        hand = next((event for event in reversed(events) if isinstance(event, HandStarted)), None)
        players: tuple[PlayerSeated | Entrant, ...] = hand.players if hand else (person,)
        stack = sum(each.stack for each in players if each.player == person.player)
        if opening.hosted and hand is None:
            return None  # A waiting room is not worth coming back to.
        hosting = self._hosting(game) if opening.hosted else None
        setup = Setup(person.name, bots, opening.rules, opening.speed, hosting)
        return SavedGame(game, setup, hand.hand if hand else 1, stack)

    def _hosting(self, game: str) -> Hosting:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self.path(game, ".host").read_bytes(), type=Hosting)
        return Hosting()
