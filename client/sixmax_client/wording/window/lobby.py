"""The first screen: its forms, and the sheet that changes an opponent."""

from sixmax_client.wording.phrases import capitalised, game_name
from sixmax_client.wording.window.dialogs import Question
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol.messages import TableInfo

GAMES = {"holdem": "No-limit Texas hold’em", "draw": "No-limit five-card draw"}
FORMATS = {"tournament": "Tournament", "cash": "Cash game"}

LEARN = "Learn", "Lessons, puzzles, drills and the ladder"
NAME_HINT = "Type your name"
ENTER_STARTS = "Press Enter to start"
ENTER_HOSTS = "Press Enter to open the table to your network. You can add bots while you wait."
NO_PASSWORD = "None: anyone on your network may join"
PORT_TOO_HIGH = "A port is at most {highest}: choose another."
BUY_IN_NOTE = "Sit down with {:,} to {:,}, and add chips between hands."

ENTER_JOINS = "Press Enter to join"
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
    return f"Press Enter to resume {game} at hand {saved.hand:,}, with {saved.stack:,} chips"


def table_title(server: str, table: TableInfo | None) -> str:
    if table is None:
        return server or "The address that you last typed"
    return f"{table.host}’s table" if table.host else f"Table {table.table} on {server}"


def table_status(table: TableInfo) -> str:
    if table.started:
        return "Started · seats free" if table.free else "Started · watch only"
    return "Waiting for players" if table.free else "Full · watch only"


def replace_persona(name: str) -> Question:
    text = "You have saved a persona under that name. Its traits will be lost."
    return Question(f"Replace {name}?", text, "Replace")


def delete_persona(name: str) -> Question:
    text = "It is taken off your list. A game that is under way keeps it."
    return Question(f"Delete {name}?", text, "Delete")
