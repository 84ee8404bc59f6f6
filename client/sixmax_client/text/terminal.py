"""Runs the text table on standard input and output."""

import sys
import time
from functools import partial

from msgspec.structs import replace

from sixmax_client.connection.session import Alarm, Session, SessionWarning
from sixmax_client.connection.target import LocalTable, TableTarget
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import Services
from sixmax_client.text.console import Console
from sixmax_client.text.joining import another_try, ask_name, choose_table
from sixmax_client.text.table import TextTable
from sixmax_shared.config.names import plain
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import RefusedError, SixmaxError
from sixmax_shared.protocol.remote_table import RemoteTable


def play_in_text(services: Services, settings: SettingsFile, way: TableTarget | None) -> None:
    console = Console()
    name = services.remote_table.name if services.remote_table else services.setup.name
    if not (name := name or ask_name(console, settings) or ""):
        return
    console.say("Welcome to Sixmax. Type help at any time for the commands.")
    if services.remote_table:
        _remote_table(console, services, settings, replace(services.remote_table, name=name))
    else:
        setup = replace(services.setup, name=name)
        _run_games(console, services, settings, setup, way or services.enter(setup))


def _run_games(
    console: Console, services: Services, settings: SettingsFile, setup: Setup, way: TableTarget
) -> None:
    while True:
        setup = way.next_setup if isinstance(way, LocalTable) and way.next_setup else setup
        table = _play(console, way, services, settings)
        again = table.leaving == "new"
        if table.view.finished and console.interactive:
            answer = console.ask("Type new for another game, or press Enter to leave.")
            again = (answer or "").lower() == "new"
        if not again:
            break
        way = services.start(setup)
    saved = any(
        each.id == table.view.game_id and not each.set_aside for each in services.saved_games()
    )
    back = " Host again under this name to go on with it." if setup.hosting else ""
    console.say("You leave the table." + (f" The game is saved.{back}" if saved else ""))


def _remote_table(
    console: Console, services: Services, settings: SettingsFile, asked: RemoteTable
) -> None:
    remote_table = asked if asked.address else choose_table(console, services.find, asked)
    while remote_table:
        try:
            view = _play(console, remote_table, services, settings).view
        except RefusedError as refusal:
            remote_table = another_try(console, remote_table, refusal)
            continue
        kept = view.started and view.me in view.people_in and not view.finished
        back = " Your seat is kept: join again under this name to go back to it."
        console.say("You leave the table." + back * bool(kept and view.me and not view.me.leaving))
        return


def _play(
    console: Console, way: TableTarget, services: Services, settings: SettingsFile
) -> TextTable:
    """Returns when the game is over, or the player has gone."""
    game = object()
    session = Session(way, partial(console.deliver, game))
    own, piped = isinstance(way, LocalTable), not console.interactive
    table = TextTable(
        console.say, session.send, own, piped, services.styles, services.coach, settings
    )
    try:
        while not (table.view.finished or table.leaving):
            typed = console.next_line() if table.arrived else None
            if typed and table.ready_for(typed.line):
                console.unread = None
                table.obey(typed.line, time.monotonic())
            elif isinstance(delivery := console.wait(game), SixmaxError):
                raise delivery
            elif delivery:
                waiting = table.open_turn
                table.receive(delivery, time.monotonic())
                if waiting and table.open_turn != waiting:
                    console.keyboard.discard()  # It was meant for a turn that has run out.
            table.watch_clock(time.monotonic())
    finally:
        session.close()
        # An alarm follows the events that raised it, which may have been the game's last.
        for news in console.left_over(game):
            if isinstance(news, Alarm | SessionWarning):
                table.receive(news, time.monotonic())
        if table.alarm:
            print(f"sixmax: ALARM: {plain(table.alarm)}", file=sys.stderr)
    return table
