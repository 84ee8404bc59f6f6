"""What every screen and dialog has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from sixmax_client.art.sounds import Sound
from sixmax_client.importing.importer import Importer
from sixmax_client.play.game import Game
from sixmax_client.play.table_connection import TableConnection
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.history_reader import HistoryReader
from sixmax_client.scenes.common.guide import Guide
from sixmax_client.services import Services
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.text_field import TextField
from sixmax_shared.config.setup import Hosting, SavedGame, Setup
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.protocol.messages import SetClock, SetSpeed
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules.table_rules import Speed


class Scene(ABC):
    pauses_game = False
    """Whether a game that is not hosted is paused while it is in front."""
    fills_window = False
    takes_arrows = False
    """Whether it handles up and down itself. Otherwise they move the focus."""
    first_focus: str | None = None
    has_glossary = False
    """Whether the glossary's key opens it over this scene."""

    @property
    def field(self) -> TextField | None:
        """Where typing goes when no field has the focus."""
        return None

    @property
    def expired(self) -> bool:
        """Whether it is no longer needed, and is closed automatically."""
        return False

    def on_show(self) -> None:  # noqa: B027
        """Called when it comes to the front."""

    def on_hide(self) -> None:  # noqa: B027
        """Called when it leaves the front. It may be shown again."""

    def take_sounds(self) -> set[Sound]:
        return set()

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def key(self, name: str) -> None:
        """A character, or the name of a key such as "enter"."""


class AppContext(Protocol):
    """What a scene may ask of the app. `App` extends it."""

    services: Services
    settings: SettingsFile
    setup: Setup
    now: Callable[[], float]
    full_screen: bool
    front: Scene | None
    _connection: TableConnection | None
    history_reader: HistoryReader
    importer: Importer
    to_clipboard: str | None
    wake: Callable[[], None]
    """Asks for a frame, from any thread."""

    @property
    def game(self) -> Game | None:
        """That of the table which lies behind the front scene."""

    @property
    def remote_table(self) -> RemoteTable | None:
        """Set while the table is someone else's."""
        return self._connection.remote_table if self._connection else None

    @property
    def joining(self) -> bool:
        """Whether that table has yet to answer."""
        return self._connection is not None and self.game is None

    @property
    def can_return(self) -> bool:
        """Whether there is a table to go back to."""
        return self.game is not None and not self.game.error

    @property
    def others_are_waiting(self) -> bool:
        """Whether a hosted game, which no menu pauses, waits for the player."""
        game, me = self.game, self.game.view.me if self.game else None
        return bool(game and me and game.view.hosted and (game.choices.turn or me.rebuy_by))

    def is_playing(self, saved: SavedGame) -> bool:
        return self.game is not None and self.can_return and self.game.id == saved.id

    def set_speed(self, speed: Speed) -> None:
        self.setup = replace(self.setup, speed=speed)
        self.settings.change(speed=speed)
        if self.game and self.game.has_controls:
            self.game.send(SetSpeed(speed))

    def set_clock(self, clock: bool) -> None:
        """For this game against the bots, and for the next."""
        self.setup = replace(self.setup, clock=clock)
        self.settings.change(clock=clock)
        if self.game:
            self.game.send(SetClock(clock))

    def show(self, scene: Scene | None) -> None:
        """Put a scene in front of the table; None goes back to the table."""

    def show_overlay(self, scene: Scene | None) -> None:
        """Put a sheet over everything, without hiding the front scene; None takes it away."""

    def focus(self, key: str | None) -> None:
        """Give the keys to a control, or to none."""

    def import_files(self, paths: Sequence[Path]) -> None: ...

    def show_import(self) -> None:
        """The import that is running or has just ended, or else the way to start one."""

    def start(self, setup: Setup) -> None: ...

    def resume(self, saved: SavedGame, hosting: Hosting | None = None) -> None:
        """`hosting` overrides the command line's port and password."""

    def join(self, remote_table: RemoteTable) -> None: ...

    def leave(self) -> None:
        """Leave the table, and stop the local server if there is one."""

    def retry_refusal(self, hand: HandRecord, event: int) -> str | None:
        """None if `play_again` is possible, and otherwise a sentence for the player.

        It plays the hand through, so ask once for a decision and not for each frame.
        """

    def play_again(self, hands: Sequence[HandRecord], old: GradedDecision) -> None:
        """Opens a practice table at a decision of the review of these hands.

        "Back to the review" returns to the scene that is in front now, which gets `on_hide` and
        `on_show`. A real game waits, paused.
        """

    def show_set_hand(self, game: Game, guide: Guide) -> None:
        """Goes to a practice table, or on to its next hand. A real game waits, paused."""

    def leave_practice(self) -> None:
        """Goes back to the scene that was in front, or else the game or the first screen."""

    def show_progress(self, name: str = "") -> None:
        """Opens the way to the lessons, the drills and the ladder, to be played as `name`."""

    def show_glossary(self) -> None:
        """Lays it over the front scene."""

    def quit(self) -> None: ...
