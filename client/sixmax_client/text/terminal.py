"""Runs the text table on standard input and output."""

import sys
import time
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sixmax_client.connection.session import Alarm, NewGame, Session, SessionWarning
from sixmax_client.connection.target import LocalTable, TableTarget
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import DEFAULT_NAME, Services
from sixmax_client.text.console import Console
from sixmax_client.text.joining import LEARN, ask_name, choose_table, retry_with
from sixmax_client.text.studying import Commands, StudyCommands, TextRetry
from sixmax_client.text.table import TextTable
from sixmax_client.wording.learning.ratings import ASK_NEXT_RUNG
from sixmax_client.wording.rematch import BEGINS
from sixmax_client.wording.text import sentences
from sixmax_shared.config.names import plain
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import RefusedError, SixmaxError
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.review.reviews import GradedDecision

if TYPE_CHECKING:
    from sixmax_shared.review.driver import Reviewed


def play_in_text(services: Services, settings: SettingsFile, target: TableTarget | None) -> None:
    console = Console()
    name = services.remote_table.name if services.remote_table else services.setup.name
    offer = services.offers_lessons and console.interactive
    name = name or ask_name(console, settings, offer) or ""
    if offer and name == LEARN:
        from sixmax_client.text.lessons import learn_in_text  # A game needs none of it.

        assert services.set_table
        learn_in_text(console, services.set_table, None)
        return
    if not name:
        return
    console.say(sentences.WELCOME)
    if services.remote_table:
        _join(console, services, settings, replace(services.remote_table, name=name))
    else:
        setup = replace(services.setup, name=name)
        _run_games(console, services, settings, setup, target or services.resume_or_start(setup))


def play_again_in_text(
    reviewed: "Reviewed", old: GradedDecision, services: Services, settings: SettingsFile
) -> None:
    console, name = Console(), services.setup.name or settings.values.name or DEFAULT_NAME
    play = partial(_play, console, services, settings)
    TextRetry(console, services, reviewed, old).play(play, name, services.setup.speed)


def _study(console: Console, services: Services, settings: SettingsFile) -> StudyCommands:
    return StudyCommands(console, services, partial(_play, console, services, settings))


def _run_games(
    console: Console, services: Services, settings: SettingsFile, setup: Setup, target: TableTarget
) -> None:
    while True:
        setup = target.next_setup if isinstance(target, LocalTable) and target.next_setup else setup
        table = _play(console, services, settings, target)
        if table.view.n and table.view.rules.clock != setup.rules_played.clock:
            setup = replace(setup, clock=table.view.rules.clock)
        again = table.leaving == "new"
        next_rung = table.rated_result.next_rung(setup) if table.rated_result else None
        if table.view.finished and console.interactive and not table.leaving:
            study = _study(console, services, settings)
            question = ASK_NEXT_RUNG if next_rung else sentences.ASK_ANOTHER_GAME
            while (answer := console.ask(question)) and study.takes(answer):
                study.run(answer, table)
            again = (answer or "").lower() == "new"
        if not again:
            break
        target = services.start(next_rung or setup)
    if any(g.id == table.view.game_id and not g.set_aside for g in services.saved_games()):
        console.say(sentences.LEFT_HOSTING if setup.hosting else sentences.LEFT_SAVED)
    else:
        console.say(sentences.LEFT)


def _join(console: Console, services: Services, settings: SettingsFile, asked: RemoteTable) -> None:
    remote_table = asked if asked.address else choose_table(console, services.find, asked)
    while remote_table:
        try:
            view = _play(console, services, settings, remote_table).view
        except RefusedError as refusal:
            remote_table = retry_with(console, remote_table, refusal)
            continue
        me, under_way = view.me, view.started and not view.finished
        seat_kept = under_way and me in view.people_in and me and not me.leaving
        console.say(sentences.LEFT_SEAT_KEPT if seat_kept else sentences.LEFT)
        return


def _play(
    console: Console,
    services: Services,
    settings: SettingsFile,
    target: TableTarget,
    commands: Commands | None = None,
) -> TextTable:
    """Returns when the last game is over, or the player has gone."""
    console.hold(game := object())
    commands = commands or _study(console, services, settings)
    local, piped = isinstance(target, LocalTable), not console.interactive
    session = Session(target, partial(console.deliver, game), rematch=not piped)
    new_table = partial(
        TextTable,
        console.say,
        session.send,
        local,
        piped,
        services.styles,
        services.coach,
        settings,
        None if piped else services.analyse,  # A script does not wait for the solver.
    )
    table, earlier_alarms = new_table(), list[str]()
    table.after_event = partial(commands.watch, table)
    try:
        while not table.is_done:
            typed = console.next_line() if table.introduced else None
            extra = typed.line if typed and typed.line and commands.takes(typed.line) else None
            if typed and table.ready_for(None if extra else typed.line):
                console.unread = None
                if extra:
                    commands.run(extra, table)
                else:
                    table.run_line(typed.line, time.monotonic())
            elif isinstance(delivery := console.wait(game), SixmaxError):
                raise delivery
            elif isinstance(delivery, NewGame):
                console.say(f"\n{BEGINS}")
                table, earlier_alarms = new_table(), earlier_alarms + table.alarms
            elif delivery:
                waiting = table.open_turn
                table.receive(delivery, time.monotonic())
                if waiting and table.open_turn != waiting:
                    console.discard_typing()  # It was meant for a turn that has run out.
            table.watch_clock(time.monotonic())
    finally:
        session.close()
        # An alarm follows the events that raised it, which may have been the game's last.
        for late in console.drain(game):
            if isinstance(late, Alarm | SessionWarning):
                table.receive(late, time.monotonic())
        if alarms := earlier_alarms + table.alarms:
            print(sentences.ALARM_AT_EXIT.format(text=plain(alarms[-1])), file=sys.stderr)
    return table
