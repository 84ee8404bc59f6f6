"""The game behind the window: which table and scene are in front, and where input goes."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_client.art.sounds import Sound
from sixmax_client.connection.session import Session
from sixmax_client.connection.target import LocalTable, TableTarget
from sixmax_client.importing.importer import Importer
from sixmax_client.importing.upgrade import Upgrade
from sixmax_client.play.game import Game
from sixmax_client.play.table_connection import Connect, TableConnection
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.history_reader import HistoryReader
from sixmax_client.reviewing.regrading import Regrading
from sixmax_client.scenes.common.guide import Guide
from sixmax_client.scenes.common.keys import GLOSSARY
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.dialogs.dialog import Confirm
from sixmax_client.scenes.dialogs.glossary import GlossaryOverlay
from sixmax_client.scenes.history.import_sheet import ImportSheet, paint_status
from sixmax_client.scenes.input import InputRouter
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.scenes.table.retrying import Retrying, after_unrating, first_try
from sixmax_client.scenes.table.screen import TableScreen
from sixmax_client.services import Retry, Services
from sixmax_client.ui.canvas import Canvas
from sixmax_client.wording.phrases import game_name
from sixmax_client.wording.window import dialogs
from sixmax_client.wording.window import hosting as words
from sixmax_client.wording.window.table import title_status
from sixmax_shared.config.setup import Hosting, SavedGame, Setup, resumed_as
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.review.reviews import GradedDecision


class _Suspended(NamedTuple):
    """Where the player was before going to a practice table."""

    connection: TableConnection | None
    table: TableScreen | None
    front: Scene | None


class _StopHosting(Confirm):
    """Its own class, so that asking again replaces the question that is up."""


class App(InputRouter, AppContext):
    """It runs without a window.

    Only `frame` reads messages, so input always acts on the game as it is on the screen.
    """

    def __init__(
        self,
        services: Services,
        settings: SettingsFile,
        now: Callable[[], float],
        wake: Callable[[], None],
        connect: Connect = Session,
    ) -> None:
        super().__init__(settings, now)
        self.services, self.wake = services, wake
        self.setup = services.setup
        self.history_reader = HistoryReader()
        self.importer = Importer(services.analyse, wake)
        self.full_screen = self.quitting = False
        self.to_clipboard: str | None = None
        """For the window to put on the clipboard and clear."""
        self._connect = connect
        self._upgrade = Upgrade(services.analyse, wake)
        self._import_to_show = False
        self._connection: TableConnection | None = None
        self._suspended: _Suspended | None = None

    @property
    def game(self) -> Game | None:
        return self.table.game if self.table else None

    @property
    def title(self) -> str:
        if (game := self.game) is None:
            return "Sixmax"
        named = game_name(game.view.rules.game) if game.view.game.draws else ""
        return " – ".join(filter(None, (title_status(game), named, "Sixmax")))

    @property
    def fast_forwarding(self) -> bool:
        """Whether the game is going by faster than anyone can watch."""
        return self.game is not None and self.game.view.skips_pauses

    def begin(self, target: TableTarget | None) -> None:
        """With no target, it opens the first screen."""
        if isinstance(target, RemoteTable):
            self.join(target)
        elif target:
            self._open_table(target)
        else:
            self.show(NewGameScreen(self, self.services.remote_table))

    def start(self, setup: Setup) -> None:
        self._confirm(words.START_ANOTHER, partial(self._start_local, setup))

    def resume(self, saved: SavedGame, hosting: Hosting | None = None) -> None:
        if self.is_playing(saved):
            self.show(None)
            return
        # The form sets only the port and password. The rest is from the flags or the saved game.
        flags = self.services.setup.hosting or Hosting()
        if hosting:
            flags = replace(flags, port=hosting.port, password=hosting.password)
        asked = replace(self.setup, hosting=flags)
        self._confirm(words.RESUME_ANOTHER, partial(self._start_local, resumed_as(saved, asked)))

    def join(self, remote_table: RemoteTable) -> None:
        self._confirm(words.JOIN_ANOTHER, partial(self._connect_remote, remote_table))

    def leave(self) -> None:
        self._close_table()
        self.services.stop()

    def retry_refusal(self, hand: HandRecord, event: int) -> str | None:
        # The readers of hand files load slowly.
        from sixmax_shared.review.past_decisions import past_decision

        if self.services.practice is None:
            return dialogs.NO_PRACTICE_TABLES
        if self._suspended:
            return dialogs.ALREADY_PRACTISING
        if self._connection and self._connection.plays_with_others:
            return dialogs.OTHERS_ARE_WAITING
        try:
            past_decision(hand, event)
        except InputError as error:
            return str(error)
        return None

    def play_again(self, hands: Sequence[HandRecord], old: GradedDecision) -> None:
        from sixmax_shared.review.past_decisions import past_decision

        def begin() -> None:
            self._suspend()
            regrading = Regrading(self.services.analyse, self.wake, hands, old)
            self._retry(regrading, first_try(self, past_decision(hand, old.event)))

        if self.retry_refusal(hand := hands[old.index], old.event) is None:
            after_unrating(self, hand, begin)

    def show_set_hand(self, game: Game, guide: Guide) -> None:
        self._suspend()
        if self.table and self.table.guide and self.table.guide is not guide:
            self.table.guide.close()
        self.table = TableScreen(self, game, guide)
        self.show(None)

    def leave_practice(self) -> None:
        if suspended := self._suspended:
            self._end_practice()
            self.show(suspended.front or (None if self.table else NewGameScreen(self)))

    def show_progress(self, name: str = "") -> None:
        from sixmax_client.scenes.progress.screen import ProgressScreen  # It loads the drills.

        self.show(ProgressScreen(self, name))

    def show_glossary(self) -> None:
        self.show_overlay(GlossaryOverlay(self))

    def key(self, name: str, held_down: bool = False) -> None:
        looks_up = name.lower() == GLOSSARY and not (held_down or self._field)
        if looks_up and self._top and self._top.has_glossary:
            self.show_glossary()
        else:
            super().key(name, held_down)

    def import_files(self, paths: Sequence[Path]) -> None:
        """A hosted table is not covered, and a note that is being written is waited for."""
        self.importer.add(self.history_reader, paths)
        hosted = self._bare_table and self._bare_table.game.view.hosted
        self._import_to_show = not (hosted or isinstance(self.overlay, ImportSheet))

    def show_import(self) -> None:
        self._import_to_show = False
        self.show_overlay(ImportSheet(self))

    def quit(self) -> None:
        self.show_overlay(None)
        self._confirm(words.QUIT, partial(setattr, self, "quitting", True))

    def close(self) -> None:
        self.importer.cancel()
        self._upgrade.stop()
        self.show(None)
        self._close_table()

    def frame(self, size: tuple[int, int]) -> Canvas:
        canvas = Canvas(size, self.now(), self.settings.values)
        self.importer.poll()
        self._upgrade.update(self.history_reader)
        if self._import_to_show and not self.overlay:
            self.show_import()
        if self._suspended and self._suspended.connection:
            self._suspended.connection.poll(canvas.now)
            self._suspended.connection.pause_for_menu(True)
            if self._suspended.table and self._suspended.table.game.has_rematch:
                self.leave_practice()  # Others are waiting.
        if connection := self._connection:
            connection.poll(canvas.now)
            if self.joining and connection.admitted:
                self._show_table(connection)
            elif self.joining and connection.error:
                self._show_failure(connection.error)
            elif self.table and self.table.game.has_rematch:
                self._show_rematch(connection)
        if self.table and self.table.guide:
            self.table.guide.update(self.table.game, canvas)  # It may open another table.
        if self.table:
            self.table.update(canvas, self.front)
            if self.overlay and not self.front and self.others_are_waiting:
                self.show_overlay(None)
            if self._connection:
                self._connection.pause_for_menu(self._top is not None and self._top.pauses_game)
        return self._paint(canvas)

    def take_sounds(self) -> set[Sound]:
        scenes: tuple[Scene | None, ...] = self.table, self.front
        sounds = {each for scene in scenes if scene for each in scene.take_sounds()}
        return sounds if self.settings.values.sound else set()

    def _paint_over_table(self, canvas: Canvas) -> None:
        paint_status(canvas, self)

    def _confirm(self, question: str, proceed: Callable[[], None]) -> None:
        """Asks first if going on would stop a hosted game that has guests."""
        connection = self._suspended.connection if self._suspended else self._connection
        if not (guests := connection.guests if connection else []):
            proceed()
            return
        if isinstance(self.front, _StopHosting):
            self.front.close()
        self.show(_StopHosting(self, words.stop_hosting(question, guests), proceed))

    def _start_local(self, wanted: Setup | SavedGame) -> None:
        self._close_table()
        self.setup = wanted.setup if isinstance(wanted, SavedGame) else wanted
        try:
            self._open_table(self.services.start(wanted))
        except InputError as error:
            self._show_failure(error)

    def _connect_remote(self, remote_table: RemoteTable) -> None:
        """The join screen stays in front until the table has answered."""
        self.leave()
        self.setup = replace(self.setup, name=remote_table.name)
        if not isinstance(self.front, NewGameScreen):
            self.show(NewGameScreen(self, remote_table))
        self._connection = TableConnection(remote_table, self._connect, self.wake)

    def _show_failure(self, error: SixmaxError) -> None:
        self._close_table()
        screen = self.front if isinstance(self.front, NewGameScreen) else NewGameScreen(self)
        screen.show_error(error)
        self.show(screen)

    def _open_table(self, target: TableTarget, retrying: Retrying | None = None) -> None:
        if isinstance(target, LocalTable) and target.next_setup:
            self.setup = target.next_setup
        self._connection = TableConnection(target, self._connect, self.wake)
        self._show_table(self._connection, retrying)

    def _show_table(self, connection: TableConnection, retrying: Retrying | None = None) -> None:
        self.table = TableScreen(self, connection.game, retrying)
        self.show(None)

    def _show_rematch(self, connection: TableConnection) -> None:
        """A screen such as a review stays in front. The last game's sheets do not."""
        self.table = TableScreen(self, connection.game)
        if self.front and not self.front.fills_window:
            self.show(None)

    def _retry(self, regrading: Regrading, retry: Retry) -> None:
        assert self.services.practice
        if self._connection:
            self._connection.close()
        retrying = Retrying(retry, regrading, partial(self._retry, regrading), self.leave_practice)
        self._open_table(self.services.practice.open(retry), retrying)

    def _suspend(self) -> None:
        if self._suspended is None:
            self._suspended = _Suspended(self._connection, self.table, self.front)
            self._connection = self.table = None

    def _end_practice(self) -> None:
        if self._suspended:
            if self.table and self.table.guide:
                self.table.guide.close()
            if self._connection and self.services.practice:
                self._connection.close()
                self.services.practice.close()
            (self._connection, self.table, _), self._suspended = self._suspended, None
            if self.table:
                self.table.take_sounds()  # Drop those that built up meanwhile.

    def _close_table(self) -> None:
        self._end_practice()
        if self._connection:
            self._connection.close()
        self._connection = self.table = None
