"""Before the table: the player's name, which table to join, and what to do if refused."""

import contextlib
import time
from collections.abc import Sequence

from msgspec.structs import replace

from sixmax_client.connection.found import Finder, FoundTable, StartFinder
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import DEFAULT_NAME
from sixmax_client.text.commands import QUITS, is_command
from sixmax_client.text.console import Console, Typed
from sixmax_client.wording.learning.lessons import TEXT_OFFER
from sixmax_client.wording.text import reports, sentences
from sixmax_shared.config.names import clean_name
from sixmax_shared.errors import Code, InputError, RefusedError
from sixmax_shared.protocol.addresses import RemoteTable, server_url

LEARN = "learn"
LOOKING_SECONDS = 3.0
_MAX_PASSWORD = 200


def ask_name(console: Console, settings: SettingsFile, offers_lessons: bool = False) -> str | None:
    """None if the player quits, and LEARN if they take the lessons that are on offer."""
    if offers_lessons:
        console.say(TEXT_OFFER)
    default = settings.values.name or DEFAULT_NAME
    while True:
        typed = console.ask(sentences.ASK_NAME.format(name=default))
        if not console.interactive and (typed is None or is_command(typed)):
            console.unread = Typed(typed)  # A script need not give a name.
            return default
        if typed is None:
            return None
        if offers_lessons and typed.lower() == LEARN:
            return LEARN
        try:
            name = clean_name(typed) if typed else default
        except RefusedError as error:
            console.say(str(error))
        else:
            settings.change(name=name)
            return name


def choose_table(
    console: Console, find: StartFinder | None, target: RemoteTable
) -> RemoteTable | None:
    """None if the player quits."""
    with contextlib.ExitStack() as stack:
        finder = stack.enter_context(contextlib.closing(find(lambda: None))) if find else None
        found = _list_tables(console, finder, target)
        if not console.interactive:
            return _at_table(_only_table(found), target)
        while True:
            question = sentences.ASK_TABLE if found else sentences.ASK_ADDRESS
            typed = console.ask(
                sentences.LOOK_AGAIN.format(question=question) if finder else question
            )
            if typed is None or typed.lower() in QUITS:
                return None
            numbered = {str(number): each for number, each in enumerate(found, 1)}
            if typed in numbered:
                return _at_table(numbered[typed], target)
            if not typed:
                found = _list_tables(console, finder, target)
            elif typed.isdigit():
                console.say(sentences.NO_SUCH_NUMBER.format(number=typed[:10]))
            else:
                try:
                    return replace(target, address=server_url(typed, secure=bool(target.cert)))
                except InputError as error:
                    console.say(f"{error}.")


def retry_with(console: Console, target: RemoteTable, refusal: RefusedError) -> RemoteTable:
    """Asks for what would get the player in. Failing that, raises, and names the flag for it."""
    if console.interactive and refusal.code == Code.BAD_PASSWORD:
        console.say(refusal.reason)
        password = console.ask_password(sentences.ASK_PASSWORD)
        if password and password.isprintable() and len(password) <= _MAX_PASSWORD:
            return replace(target, password=password)
    elif console.interactive and refusal.code == Code.NAME_TAKEN:
        name = console.ask(sentences.ASK_ANOTHER_NAME.format(reason=refusal.reason))
        if name:
            return replace(target, name=clean_name(name))
    # --watch is suggested only where the server says that there is room to watch.
    no_room = refusal.code == Code.TABLE_FULL and (target.watch or "watch" not in refusal.reason)
    if no_room or refusal.code not in sentences.FLAG_FOR:
        raise refusal
    raise RefusedError(refusal.code, f"{refusal.reason} {sentences.FLAG_FOR[refusal.code]}")


def _list_tables(console: Console, finder: Finder | None, target: RemoteTable) -> list[FoundTable]:
    if finder is None:
        return []
    console.say(sentences.LOOKING)
    if not finder.problem:
        time.sleep(LOOKING_SECONDS)
    found = [f for f in finder.found if f.table is None or target.table in (None, f.table.table)]
    for number, each in enumerate(found, 1):
        console.say(" ".join(f"{number}. {reports.found_table(each)}".split()))
    if not found:
        console.say(finder.problem or sentences.NONE_FOUND)
    return found


def _only_table(found: Sequence[FoundTable]) -> FoundTable:
    if not found:
        raise InputError(sentences.NONE_TO_JOIN)
    if len(found) > 1:
        arguments, table = found[0].address, found[0].table
        if table and len({each.address for each in found}) < len(found):
            arguments += f" --table-id {table.table}"
        raise InputError(sentences.SEVERAL_FOUND.format(count=len(found), arguments=arguments))
    return found[0]


def _at_table(found: FoundTable, target: RemoteTable) -> RemoteTable:
    table = found.table.table if found.table else target.table
    return replace(target, address=found.address, table=table)
