"""Runs the text table on standard input and output."""

import sys
import time
from functools import partial

from msgspec.structs import replace

from sixmax_client.new_game import Setup, Ticket, Venue, Way
from sixmax_client.session import Alarm, Caution, Session
from sixmax_client.settings import SettingsFile
from sixmax_client.text.console import Console
from sixmax_client.text.joining import another_try, ask_name, choose_table
from sixmax_client.text.table import TextTable
from sixmax_shared.errors import RefusedError, SixmaxError
from sixmax_shared.names import plain
from sixmax_shared.protocol.visit import Visit


def play_in_text(venue: Venue, settings: SettingsFile, way: Way | None) -> None:
    console = Console()
    name = venue.visit.name if venue.visit else venue.setup.name
    if not (name := name or ask_name(console, settings) or ""):
        return
    console.say("Welcome to Sixmax. Type help at any time for the commands.")
    if venue.visit:
        _visit(console, venue, settings, replace(venue.visit, name=name))
    else:
        setup = replace(venue.setup, name=name)
        _run_games(console, venue, settings, setup, way or venue.enter(setup))


def _run_games(
    console: Console, venue: Venue, settings: SettingsFile, setup: Setup, way: Way
) -> None:
    while True:
        setup = way.again if isinstance(way, Ticket) and way.again else setup
        table = _play(console, way, venue, settings)
        again = table.leaving == "new"
        if table.view.finished and console.interactive:
            answer = console.ask("Type new for another game, or press Enter to leave.")
            again = (answer or "").lower() == "new"
        if not again:
            break
        way = venue.start(setup)
    saved = any(
        each.id == table.view.game_id and not each.set_aside for each in venue.saved_games()
    )
    back = " Host again under this name to go on with it." if setup.hosting else ""
    console.say("You leave the table." + (f" The game is saved.{back}" if saved else ""))


def _visit(console: Console, venue: Venue, settings: SettingsFile, asked: Visit) -> None:
    visit = asked if asked.address else choose_table(console, venue.find, asked)
    while visit:
        try:
            view = _play(console, visit, venue, settings).view
        except RefusedError as refusal:
            visit = another_try(console, visit, refusal)
            continue
        kept = view.started and view.me in view.people_in and not view.finished
        back = " Your seat is kept: join again under this name to go back to it."
        console.say("You leave the table." + back * bool(kept and view.me and not view.me.leaving))
        return


def _play(console: Console, way: Way, venue: Venue, settings: SettingsFile) -> TextTable:
    """Returns when the game is over, or the player has gone."""
    game = object()
    session = Session(way, partial(console.deliver, game))
    own, piped = isinstance(way, Ticket), not console.interactive
    table = TextTable(console.say, session.send, own, piped, venue.styles, venue.coach, settings)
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
            if isinstance(news, Alarm | Caution):
                table.receive(news, time.monotonic())
        if table.alarm:
            print(f"sixmax: ALARM: {plain(table.alarm)}", file=sys.stderr)
    return table
