"""A hosted table: its waiting room, its players, its rules and its ledger."""

from sixmax_client.wording.field import players_left
from sixmax_client.wording.phrases import capitalised, listed, ordinal
from sixmax_client.wording.window.dialogs import Message, Question
from sixmax_client.wording.window.rules import late_period
from sixmax_shared.plurals import counted
from sixmax_shared.rules.table_rules import MIN_SEATS
from sixmax_shared.view.table_view import Seat, TableView

_MAX_NAMED = 3

OPENING = "Opening the table…"
ON_LOOPBACK = (
    "No phone can reach a loopback address. To let friends in, connect this machine to their "
    "network, and open the table with --bind ::"
)
CLICK_TO_MOVE, CLICK_TO_SIT = "Click to move", "Click to sit"
FILL_WITH_BOTS = "Fill empty seats with bots"
EVERYONE_IS_EVEN = "Everyone is even."
START_ANOTHER, RESUME_ANOTHER = "Start another game?", "Resume another game?"
JOIN_ANOTHER, QUIT = "Join another table?", "Close Sixmax?"
END_GAME = Question(
    "End the game?",
    "Any hand in play is finished, and then the ledger is final. This cannot be undone.",
    "End the game",
)


def stop_hosting(title: str, guests: list[str]) -> Question:
    who = listed(guests) if len(guests) <= _MAX_NAMED else counted(len(guests), "other")
    here = f"{who} is at your table." if len(guests) == 1 else f"{who} are at your table."
    text = f"{here} The game stops for everyone and is saved. Host it again to go on from here."
    return Question(title, text, "Stop the game")


def leave_seat(view: TableView) -> Question:
    cost = "You fold and are out of the tournament."
    if view.rules.format == "cash":
        cost = "You fold and are cashed out when the hand ends. The ledger keeps your result."
    return Question("Leave your seat?", f"{cost} You can stay and watch.", "Leave")


def remove_player(view: TableView, seat: Seat | None, name: str, ban: bool) -> Question:
    if not (seat and view.started and not seat.out):
        text = "They are disconnected."
    elif view.rules.format == "cash":
        text = "They fold, and are cashed out."
    else:
        text = "They fold, and are out of the tournament."
    if ban:
        text += " Neither they nor anyone new from their address can come to this table again."
    elif not (seat and seat.bot):
        text += " They may come back."
    verb = "Ban" if ban else "Kick"
    return Question(f"{verb} {name}?", text, verb)


def waiting(free_seats: int, is_host: bool) -> Message:
    if not free_seats:
        text = "The game starts once all are connected, or when the host says so."
        text = "It starts once all are connected. Enter starts it now." if is_host else text
        return Message("Waiting for everyone", text)
    title = f"Waiting for {counted(free_seats, 'more player')}"
    if is_host:
        return Message(title, "It starts by itself when full. Enter starts it now.")
    return Message(title, "The game starts when the table is full, or when the host says so.")


def waiting_for_entrants(view: TableView, is_host: bool) -> Message:
    if not view.vacancies:
        return waiting(0, is_host)
    rules, late = view.rules, late_period(view.rules)
    if is_host:
        text = f"Places left open can be taken in the first {late}."
        text = text if rules.late_levels else "Nobody can register after the start."
        return Message("Start when your friends are in", text)
    title = "You are registered" if view.entrant(view.player) else "You are watching"
    return Message(title, "Seats are drawn when the field is full, or when the host says so.")


def fill_and_start(view: TableView) -> str:
    if not view.vacancies:
        return "Start the tournament"
    return f"Add {counted(view.vacancies, 'bot')} and start"


def start_now(view: TableView) -> str:
    count = len(view.entrants)
    return f"Start with {count}" if count >= MIN_SEATS else "Start as it is"


def entered(view: TableView) -> str:
    if view.field and view.started:
        return players_left(view.field)
    return f"{len(view.entrants)} of {view.rules.entrants} registered"


def is_missing(seat: Seat) -> bool:
    return not (seat.connected or seat.out or seat.leaving)


def attendance(view: TableView) -> tuple[str, bool]:
    """With whether a person who should be here is not."""
    people = [seat for seat in view.entrants if seat.bot is None]
    missing, bots = sum(map(is_missing, people)), len(view.entrants) - len(people)
    facts = (
        f"{missing} not connected" if missing else "",
        counted(bots, "bot") if bots and not (missing or view.started) else "",
        f"{len(view.watchers)} watching" if view.watchers else "",
    )
    return " · ".join(filter(None, facts)), missing > 0


def open_places(view: TableView) -> str:
    if view.vacancies:
        return f"{counted(view.vacancies, 'place')} open"
    is_open = view.field and view.field.registration_open
    return "Every place is taken" if is_open else "Registration is closed"


def about_entrant(view: TableView, player: int) -> str:
    """One fact or two, since it shares a line with the name."""
    seat, host = view.entrant(player), "host" if player == view.host else ""
    if seat is None:
        facts = [host, "watching"]
    elif seat.out:
        facts = [host, f"out, {ordinal(seat.place or 0)}"]
    elif seat.leaving or not seat.connected:
        facts = ["leaving" if seat.leaving else "not connected"]
    elif seat.table:
        state = "sitting out" if seat.away else "bot" if seat.bot else host
        facts = [state, f"table {seat.table}"]
    else:
        facts = [f"{seat.bot} bot" if seat.bot else host or "connected"]
    return capitalised(" · ".join(filter(None, facts)))


def watchers(view: TableView) -> str:
    return f"Watching ({len(view.watchers)})" if view.watchers else "Nobody is watching"


def about_seat(view: TableView, seat: Seat) -> str:
    facts = (
        "you" if seat is view.me else "",
        "host" if seat.player == view.host else "",
        f"{seat.bot} bot" if seat.bot else "",
        "" if seat.connected else "not connected",
        "leaving" if seat.leaving and not seat.out else "",
        "sitting out" if seat.away and not (seat.leaving or seat.out) else "",
        f"out, {ordinal(seat.place or 0)}" if seat.out else f"{view.chips_of(seat):,} chips",
    )
    return capitalised(" · ".join(filter(None, facts)))


def invitation(on_loopback: bool, seat_free: bool, password: bool) -> str:
    if on_loopback:
        return "Only this machine can join"
    verb = "join" if seat_free else "watch"
    return (
        f"Scan to {verb}, with the password" if password else f"Scan to {verb}, on the same Wi-Fi"
    )


def ways_to_join(link: str, address: str, table: int | None) -> dict[str, str]:
    """The link comes first. `table` is given where the server has several."""
    page = link.partition("#")[0]
    command = f"sixmax join {address}" + (f" --table-id {table}" if table else "")
    return {"Link": link, "Laptop": command, "TV": f"{page}tv"}


def ledger_note(view: TableView) -> str:
    if view.in_hand:
        return "Play chips only. The hand in play is not counted."
    return "Play chips only."
