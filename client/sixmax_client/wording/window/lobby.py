"""The first screen: its forms, and the sheet that changes an opponent."""

from sixmax_client.wording.phrases import capitalised, game_name, ordinal
from sixmax_client.wording.window.dialogs import Question
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol.messages import TableInfo
from sixmax_shared.rules.table_rules import MAX_ENTRANTS

GAMES = {"holdem": "No-limit Texas hold’em", "draw": "No-limit five-card draw"}
FORMATS = {"tournament": "Tournament", "cash": "Cash game"}
MANY_TABLES = "Many tables"
MANY_TABLES_NOTE = f"Many tables take up to {MAX_ENTRANTS} players."

LEARN = "Learn", "Lessons, puzzles, drills and the ladder"
NAME_HINT = "Type your name"
ENTER_STARTS = "Press Enter to start"
ENTER_HOSTS = "Press Enter to open the table to your network. You can add bots while you wait."
NO_PASSWORD = "None: anyone on your network may join"
PORT_TOO_HIGH = "A port is at most {highest}: choose another."
TOO_MANY_OPEN_BOTS = "--open-bots keeps {} seats for bots, so this needs many tables."
BUY_IN_NOTE = "Sit down with {:,} to {:,}, and add chips between hands."

ENTER_JOINS = "Press Enter to join"
ENTER_WATCHES = "Nobody else can register. Press Enter to watch, or to go back to your seat."
JOINING = "Asking {address} to let you in. Press Esc to stop."
ADDRESS_HINT = "From the host, such as 192.168.1.20"
PASSWORD_NEEDED, PASSWORD_OPTIONAL = "This table needs one", "If the host set one"
SEARCHING = "Looking for tables on your network… If none appears, type the host’s address."
TYPE_ADDRESS = "Type the host’s address below."
NONE_FOUND = "No table has been found yet. Wait, or type the host’s address."

LINEUP_HINT = "Click an opponent to change it, or to set its traits."
CAST_HEADING = "The cast, from easy to hard"
NO_PERSONAS = "The personas that you save appear here."
NO_TRAITS = "It has no traits to set."
PERSONA_NAME_HINT = "A name to save it under"
PERSONA_NAME_MISSING = "Type a name for it first."
NAME_TAKEN = "{name} is one of the cast; choose another name"
PERSONA_SAVED, PERSONA_DELETED = "{name} is saved.", "{name} is deleted."


def error_sentence(error: SixmaxError) -> str:
    """The window has a field for the port, so advice to use the flag is left off."""
    return capitalised(str(error).removesuffix(" with --port").rstrip(".")) + "."


def enter_resumes(saved: SavedGame) -> str:
    if not saved.hand:
        return "Press Enter to go back to the table that you opened"
    game = game_name(saved.setup.rules.game).lower()
    if saved.entered:
        field = f"Press Enter to resume {game} with {saved.left} of {saved.entered} players left"
        if not saved.place:
            return field
        if saved.out:
            return f"{field}. You went out {ordinal(saved.place)}"
        return f"{field}. You are {ordinal(saved.place)}, with {saved.stack:,} chips"
    return f"Press Enter to resume {game} at hand {saved.hand:,}, with {saved.stack:,} chips"


def see_opponents(count: int) -> str:
    return f"The {count} opponents…"


def table_title(server: str, table: TableInfo | None) -> str:
    if table is None:
        return server or "The address that you last typed"
    noun = "tournament" if table.entrants else "table"
    if table.host:
        return f"{table.host}’s {noun}"
    return f"{noun.capitalize()} {table.table} on {server}"


def table_stakes(table: TableInfo) -> str:
    kind = MANY_TABLES if table.entrants else FORMATS.get(table.format, "Match")
    return f"{kind} · {table.blinds.small:,}/{table.blinds.big:,}"


def table_count(table: TableInfo) -> str:
    if table.entrants:
        return f"{table.entered} of {table.entrants} entered"
    return f"{table.taken} of {table.seats} seated"


def table_status(table: TableInfo) -> str:
    if table.entrants and table.free:
        return "Late registration open" if table.started else "Registration open"
    if table.entrants and table.started:
        return "Registration closed"
    if table.started:
        return "Started · seats free" if table.free else "Started · watch only"
    return "Waiting for players" if table.free else "Full · watch only"


def replace_persona(name: str) -> Question:
    text = "You have saved a persona under that name. Its traits will be lost."
    return Question(f"Replace {name}?", text, "Replace")


def delete_persona(name: str) -> Question:
    text = "It is taken off your list. A game that is under way keeps it."
    return Question(f"Delete {name}?", text, "Delete")
