"""A tournament of many tables in the window: announcements, prompts and the lobby."""

from typing import NamedTuple

from sixmax_client.model.situation import next_hand_waits_for, player_must
from sixmax_client.wording import field as facts
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.phrases import clock_face, ordinal
from sixmax_client.wording.window.dialogs import Message
from sixmax_shared.history.standings import final_place
from sixmax_shared.plurals import counted
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.prizes import paid_places
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat, TableView

LOBBY, LOBBY_TITLE, FINAL_TABLE = "Lobby", "Tournament lobby", "Final table"
CLICK_TO_WATCH = "Click a table to watch it"
RE_ENTER, REGISTER, WATCH, SKIP = "Re-enter", "Register", "Watch", "Skip to the result"
END_BREAK = "End break"
SKIPPING = "Playing out the rest…"

_WHY_MOVED: dict[ev.MoveReason, str] = {
    "balance": "Table {table} was short of players.",
    "break": "Table {origin} has been broken up.",
    "final": "One table is left, and its seats were drawn afresh.",
}


class Figure(NamedTuple):
    title: str
    value: str
    note: str


def moved(move: ev.Moved, seat: Seat) -> Message:
    if why := _WHY_MOVED.get(move.reason):
        text = why.format(table=move.table, origin=move.origin)
        return Message(f"You have been moved to table {move.table}", text)
    how = "re-entered" if seat.rebuys else "registered"
    return Message(at_table(move.table), f"You have {how} with {seat.stack:,} chips.")


def at_table(table: int) -> str:
    return f"You are at table {table}"


def arrival(move: ev.Moved, seat: Seat) -> str:
    if move.origin:
        return f"From table {move.origin}"
    return "Re-entry" if seat.rebuys else "Late entry"


def departure(event: ev.Moved | ev.Eliminated, field: Field) -> str:
    if isinstance(event, ev.Moved):
        return f"Moved to table {event.table}"
    return "Out" if field.registration_open else f"Out · {ordinal(event.place)}"


def bubble(view: TableView, field: Field) -> Message:
    text = f"{len(field.left)} are left and {paid_places(view.rules.prizes)} are paid"
    return Message("On the bubble", text + (": hand for hand." if field.hand_for_hand else "."))


def bubble_burst(view: TableView, field: Field) -> Message:
    me = view.entrant(view.player)
    if field.registration_open:
        return Message("The bubble has burst", "Late entries can still change the prizes.")
    if me and not me.out:
        return Message("You are in the money", f"The bubble has burst. {_least_prize(view, field)}")
    return Message("The bubble has burst", _least_prize(view, field))


def _least_prize(view: TableView, field: Field) -> str:
    prizes = facts.prizes_by_place(view.rules.prizes[: len(field.left)])
    return f"Everyone left wins at least {prizes[-1][1]}."


def final_table(view: TableView, field: Field, moved: bool) -> Message:
    me = view.entrant(view.player)
    left = f"The last {len(field.left)} of {len(field.players)}"
    if me and not me.out:
        rank = ordinal(field.rank_of(me))
        how = "Its seats were drawn afresh" if moved else left
        return Message("You have made the final table", f"{how}. You are {rank} in chips.")
    return Message("The final table", f"{left} play for the win.")


def on_break(field: Field, left_ms: int) -> Message:
    after = f"Then the blinds are {field.level.next_blinds}." if field.level else ""
    return Message(f"Break · {clock_face(left_ms)}", after)


def table_name(field: Field, table: int) -> str:
    return FINAL_TABLE if field.final_table else f"Table {table}"


def place(field: Field, seat: Seat) -> str:
    """The headline for the player, who has a place."""
    among = f"{facts.place(field, seat)} of {len(field.players)}"
    if field.registration_open:
        return f"You are out, {among} so far"
    return "You win!" if seat.place == 1 else f"You finished {among}"


def what_next(view: TableView, field: Field, seat: Seat) -> str:
    """For the player, who has a place: the prize, or why it is not settled."""
    if view.may_reenter(seat.player):
        if next_hand_waits_for(view) == "re-entry":
            return f"{facts.WAITS['re-entry']}."
        left = view.rules.reentries - seat.rebuys
        entries = "1 re-entry" if left == 1 else f"{left} re-entries"
        return f"You have {entries}, until the end of level {view.rules.late_levels}."
    if not final_place(view, seat.player):
        return "Registration is open, so each later entry moves you down a place."
    if won := facts.prize(view, field, seat):
        return f"You win {won} of the prizes."
    paid = paid_places(view.rules.prizes)
    return "The winner takes all." if paid == 1 else f"The first {paid} places are paid."


def watching(view: TableView, field: Field) -> str:
    if len(field.tables) < 2:
        return f"You are watching the {'final' if field.final_table else 'only'} table"
    return f"You are watching table {view.table}"


def how_to_watch(field: Field) -> str:
    if len(field.tables) < 2:
        return "You see only the cards that are face up."
    return "← and → go to the other tables."


def headline(view: TableView, field: Field) -> str:
    if view.finished:
        return "The tournament is over"
    state = "Paused" if view.paused else "Hand for hand" if field.hand_for_hand else ""
    return " · ".join(filter(None, (facts.money(view, field), state)))


def figures(view: TableView, field: Field, left_ms: int | None) -> list[Figure]:
    """`left_ms` is of the break or else the level, or None where levels are counted in hands."""
    me, big = view.entrant(view.player), field.blinds.big if field.blinds else None
    tables, mean = counted(len(field.tables), "table"), field.average_stack
    listed = [
        Figure("Players left", f"{len(field.left)} of {len(field.players)}", f"at {tables}"),
        Figure("Average stack", f"{mean:,}", Amounts(big)(mean)),
    ]
    if me and me.place:
        note = "so far" if field.registration_open else facts.prize(view, field, me)
        listed.insert(0, Figure("Your place", facts.rank(field, me), note))
    elif me:
        stack = facts.with_big_blinds(field, me.stack)
        listed.insert(0, Figure("Your rank", facts.rank(field, me), stack))
    if field.level and not view.finished:
        when = "" if left_ms is None else f"in {clock_face(left_ms)}"
        listed += [
            Figure(f"Level {field.level.number}", *_blinds(field.blinds, "")),
            Figure("Next level", *_blinds(field.level.next_blinds, when)),
            *_next_break(view, field, field.level.number, left_ms),
        ]
    return [*listed, _registration(view, field)]


def _blinds(blinds: Blinds | None, when: str) -> tuple[str, str]:
    if blinds is None:
        return "", when
    ante = f"ante {blinds.ante:,}" if blinds.ante else ""
    return f"{blinds.small:,}/{blinds.big:,}", ", ".join(filter(None, (ante, when)))


def _next_break(view: TableView, field: Field, level: int, left_ms: int | None) -> list[Figure]:
    """Only people take breaks."""
    every = view.rules.break_levels
    if not (every and field.people_in) or left_ms is None:
        return []
    if field.break_until:
        return [Figure("Break", clock_face(left_ms), "left")]
    ahead = -level % every
    until = clock_face(left_ms + ahead * view.rules.level_ms)
    return [Figure("Next break", until, f"after level {level + ahead}")]


def _registration(view: TableView, field: Field) -> Figure:
    entries = len(field.players) + sum(seat.rebuys for seat in field.players.values())
    if not field.registration_open:
        return Figure("Registration", "Closed", f"{entries} entries")
    state = "Open" if view.vacancies else "Re-entry only"
    return Figure("Registration", state, f"through level {view.rules.late_levels}")


def result(view: TableView, field: Field) -> Message:
    """The head of the sheet for one who is out, and for everyone at the end."""
    if (me := view.entrant(view.player)) and me.place:
        return Message(place(field, me), what_next(view, field, me))
    if not view.finished:
        return Message("Skipping to the result", "No person is left in the tournament.")
    return Message(f"{view.standings[0].name} wins", f"{len(field.players)} players took part.")


def goes_on(view: TableView) -> str:
    if player_must(view) == "re-enter or not":
        return "The tournament waits for you"
    if next_hand_waits_for(view) == "re-entry":
        return "Last call for re-entries"
    return "The tournament goes on"


def progress(field: Field) -> str:
    return f"{facts.players_left(field)}, at {counted(len(field.tables), 'table')}"
