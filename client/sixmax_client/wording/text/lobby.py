"""How a tournament of many tables stands, in the text table's words."""

from collections.abc import Iterator

from sixmax_client.wording import field as words
from sixmax_client.wording.phrases import capitalised, duration, listed, ordinal
from sixmax_client.wording.text import seating
from sixmax_shared.plurals import counted
from sixmax_shared.rules.prizes import paid_places
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat, TableView

QUESTIONS = ("lobby", "standings", "tables", "prizes")
_LEADERS = 6


def report(question: str, view: TableView, field: Field, at: int) -> Iterator[str]:
    """The answer to one of QUESTIONS. `at` is the playing time."""
    if question == "prizes":
        yield prizes(view, field)
    elif not field.started:
        yield from seating.entrants(view)
        yield from terms(view, field) if question == "lobby" else ["Seats are drawn at the start."]
    elif view.finished:
        yield from result(view, field)
    elif question == "standings":
        yield from (_standing(view, field, seat) for seat in view.standings)
    elif question == "tables":
        yield from seating.tables(view, field)
    else:
        yield from _lobby(view, field, at)


def _lobby(view: TableView, field: Field, at: int) -> Iterator[str]:
    yield from summary(view, field)
    yield f"The average stack is {_chips(field, field.average_stack)}."
    yield from clock(view, field, at)
    yield prizes(view, field)
    yield from _registration(view, field)
    leaders = seating.with_stacks(view, view.standings[: min(_LEADERS, len(field.left))])
    if len(field.left) > _LEADERS:
        yield f"The chip leaders: {leaders}. Type standings for everyone."
    else:
        yield f"The stacks: {leaders}."


def terms(view: TableView, field: Field) -> Iterator[str]:
    rules = view.rules
    yield (
        f"This is a tournament for up to {rules.entrants} players, {rules.seats} to a table. "
        "Hands are numbered across all tables."
    )
    yield prizes(view, field)
    yield from _registration(view, field)
    if rules.break_levels:
        every = counted(rules.break_levels, "level") if rules.break_levels > 1 else "level"
        yield f"There is a break of {duration(rules.break_ms)} after every {every}."


def summary(view: TableView, field: Field) -> Iterator[str]:
    tables = "the final table" if field.final_table else counted(len(field.tables), "table")
    yield f"{_players_left(field)}, at {tables}. {words.money(view, field)}."
    if (me := view.entrant(view.player)) and me.out:
        yield f"{words.finish(view, field, me)}."
    elif me:
        yield f"You are {_rank(field, me)} in chips, with {_chips(field, me.stack)}."


def progress(view: TableView, field: Field) -> str:
    """One line in place of the news from other tables."""
    me = view.entrant(view.player)
    rank = f" You are {_rank(field, me)} in chips." if me and not me.out else ""
    return f"{_players_left(field)}.{rank}"


def _rank(field: Field, seat: Seat) -> str:
    joint = any(other.stack == seat.stack and other is not seat for other in field.left)
    return "joint " * joint + ordinal(field.rank_of(seat))


def _players_left(field: Field) -> str:
    return f"{len(field.left)} of {len(field.players)} players are left"


def clock(view: TableView, field: Field, at: int) -> Iterator[str]:
    if (level := field.level) is None:
        return
    if field.break_until:
        wait = duration(field.break_until - at)
        yield f"The break ends in {wait}. Then the blinds are {level.next_blinds}."
        return
    yield f"Level {level.number}, blinds {field.blinds}."
    if level.ends_at is None:
        yield f"They rise to {level.next_blinds} next."
    elif words.break_is_next(view, field):
        wait = duration(level.ends_at - at)
        yield f"A break begins in {wait}. Then they rise to {level.next_blinds}."
    else:
        yield f"They rise to {level.next_blinds} in {duration(level.ends_at - at)}."


def prizes(view: TableView, field: Field) -> str:
    if paid_places(view.rules.prizes) == 1:
        said = "The winner takes all."
    else:
        shares = [f"{share} for {at}" for at, share in words.prizes_by_place(view.rules.prizes)]
        said = f"The prizes: {listed(shares)}."
    may_change = view.rules.suggest_prizes and view.vacancies
    return f"{said} That depends on how many enter." if may_change else said


def _registration(view: TableView, field: Field) -> Iterator[str]:
    rules = view.rules
    if not (field.registration_open and rules.late_levels):
        return
    if view.hosted and view.vacancies:
        yield f"Late registration is open to the end of level {rules.late_levels}."
    if rules.reentries:
        times = {1: "once", 2: "twice"}.get(rules.reentries, f"{rules.reentries} times")
        yield f"Each player may re-enter {times}, to the end of level {rules.late_levels}."


def _standing(view: TableView, field: Field, seat: Seat) -> str:
    name = seating.name(view, seat)
    if not seat.place:
        return f"{ordinal(field.rank_of(seat))}: {name} has {seat.stack:,}, at table {seat.table}."
    won = words.prize(view, field, seat)
    return f"{_place(field, seat)}: {name} is out{f', and wins {won}' if won else ''}."


def result(view: TableView, field: Field) -> Iterator[str]:
    """A line for each prize, one for all the other places, and last the player's own."""
    yield "Final standings."
    unpaid = []
    for seat in view.standings:
        name = seating.name(view, seat)
        if won := words.prize(view, field, seat):
            yield f"{_place(field, seat)}: {name}, with {won} of the prizes."
        else:
            unpaid.append(f"{name} in {words.place(field, seat)}")
    if unpaid:
        yield f"Without a prize: {listed(unpaid)}."
    if me := view.entrant(view.player):
        yield f"{words.finish(view, field, me)}."


def _place(field: Field, seat: Seat) -> str:
    return capitalised(words.place(field, seat))


def _chips(field: Field, chips: int) -> str:
    """Big blinds are spelled out for a screen reader, and rounded down."""
    if field.blinds is None:
        return f"{chips:,}"
    blinds = chips // field.blinds.big
    return f"{chips:,} ({counted(blinds, 'big blind') if blinds else 'under a big blind'})"
