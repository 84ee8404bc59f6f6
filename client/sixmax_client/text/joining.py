"""Before the table: the player's name, which table to join, and what to do if turned away."""

import contextlib
import time
from collections.abc import Sequence

from msgspec.structs import replace

from sixmax_client.connection.found import Finder, FoundTable, StartFinder
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import DEFAULT_NAME
from sixmax_client.text.commands import QUITS, is_command
from sixmax_client.text.console import Console
from sixmax_client.text.keyboard import Typed
from sixmax_client.wording.phrases import counted
from sixmax_shared.config.names import clean_name
from sixmax_shared.errors import Code, InputError, RefusedError
from sixmax_shared.protocol.addresses import server_url
from sixmax_shared.protocol.remote_table import RemoteTable
from sixmax_shared.rules.games import GAMES

LOOKING_SECONDS = 3.0
_MAX_PASSWORD = 200
_GIVE_ADDRESS = "Ask the host for the address, and run: sixmax join ADDRESS"
_FLAGS: dict[str, str] = {
    Code.BAD_PASSWORD: "Give it with --password.",
    Code.NAME_TAKEN: "Give it with --name.",
    Code.BAD_NAME: "Give another with --name.",
    Code.NO_SUCH_TABLE: "The flag for that is --table-id.",
    Code.BAD_AMOUNT: "Give the amount with --buy-in.",
    Code.TABLE_FULL: "To look on, add --watch.",
}


def ask_name(console: Console, settings: SettingsFile) -> str | None:
    """None if the player would rather go."""
    usual = settings.values.name or DEFAULT_NAME
    while True:
        typed = console.ask(f"What is your name? Press Enter for {usual}.")
        if not console.interactive and (typed is None or is_command(typed)):
            console.unread = Typed(typed)  # A script need not give a name.
            return usual
        if typed is None:
            return None
        try:
            name = clean_name(typed) if typed else usual
        except RefusedError as error:
            console.say(str(error))
        else:
            settings.change(name=name)
            return name


def choose_table(
    console: Console, find: StartFinder | None, remote_table: RemoteTable
) -> RemoteTable | None:
    """None if the player would rather go."""
    with contextlib.ExitStack() as stack:
        finder = stack.enter_context(contextlib.closing(find(lambda: None))) if find else None
        found = _look(console, finder, remote_table)
        if not console.interactive:
            return _to(_the_only(found), remote_table)
        while True:
            pick = "Type a table's number, or an address" if found else "Type the host's address"
            typed = console.ask(f"{pick}{'. Press Enter to look again' * bool(finder)}.")
            if typed is None or typed.lower() in QUITS:
                return None
            numbered = {str(number): each for number, each in enumerate(found, 1)}
            if typed in numbered:
                return _to(numbered[typed], remote_table)
            if not typed:
                found = _look(console, finder, remote_table)
            elif typed.isdigit():
                console.say(f"There is no table {typed[:10]} in the list.")
            else:
                try:
                    return replace(
                        remote_table, address=server_url(typed, secure=bool(remote_table.cert))
                    )
                except InputError as error:
                    console.say(f"{error}.")


def another_try(console: Console, remote_table: RemoteTable, refusal: RefusedError) -> RemoteTable:
    """Asks for what would get the player in. Failing that, raises, and names the flag for it."""
    if console.interactive and refusal.code == Code.BAD_PASSWORD:
        console.say(refusal.reason)
        password = console.ask_secretly("Type the password, or press Enter to give up:")
        if password and password.isprintable() and len(password) <= _MAX_PASSWORD:
            return replace(remote_table, password=password)
    elif console.interactive and refusal.code == Code.NAME_TAKEN:
        name = console.ask(f"{refusal.reason} Type it, or press Enter to give up.")
        if name:
            return replace(remote_table, name=clean_name(name))
    # A private game, one that is over and a full gallery have no room to watch either.
    hopeless = refusal.code == Code.TABLE_FULL and (
        remote_table.watch or "watch" not in refusal.reason
    )
    if hopeless or refusal.code not in _FLAGS:
        raise refusal
    raise RefusedError(refusal.code, f"{refusal.reason} {_FLAGS[refusal.code]}")


def _look(console: Console, finder: Finder | None, remote_table: RemoteTable) -> list[FoundTable]:
    if finder is None:
        return []
    console.say("Looking for tables on your network.")
    if not finder.problem:
        time.sleep(LOOKING_SECONDS)
    found = [
        f for f in finder.found if f.table is None or remote_table.table in (None, f.table.table)
    ]
    for number, each in enumerate(found, 1):
        console.say(" ".join(f"{number}. {_described(each)}".split()))
    if not found:
        console.say(finder.problem or "No table was found.")
    return found


def _described(found: FoundTable) -> str:
    locked = " It needs a password." if found.locked else ""
    if (table := found.table) is None:
        return f"{found.server}, at {found.address}.{locked}"
    whose = f"{table.host}'s table" if table.host else f"Table {table.table}"
    game = "cash game" if table.format == "cash" else table.format
    game = f"{GAMES[table.game].title} {game}" if table.game in GAMES else game
    room = f"{counted(table.free, 'seat')} free" if table.free else "no seat free"
    return (
        f"{whose} on {found.server}, at {found.address}: a {game}, blinds {table.blinds}, "
        f"{'under way' if table.started else 'not started'}, {room}.{locked}"
    )


def _the_only(found: Sequence[FoundTable]) -> FoundTable:
    if not found:
        raise InputError(f"No table was found on this network. {_GIVE_ADDRESS}")
    if len(found) > 1:
        shared = len({each.address for each in found}) < len(found)
        raise InputError(
            f"{len(found)} tables were found. Name one: sixmax join {found[0].address}"
            + (f" --table-id {found[0].table.table}" if shared and found[0].table else "")
        )
    return found[0]


def _to(found: FoundTable, remote_table: RemoteTable) -> RemoteTable:
    table = found.table.table if found.table else remote_table.table
    return replace(remote_table, address=found.address, table=table)
