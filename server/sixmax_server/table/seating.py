"""Who may sit down, watch or start the game, and who is sat out for being absent."""

from sixmax_server.table.inputs import Sit, Watch
from sixmax_shared.config.look_alikes import look_alike
from sixmax_shared.config.names import clean_name, name_key, tidy_name
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import MIN_SEATS
from sixmax_shared.view.table_view import Seat, TableView


def free_seats(view: TableView) -> list[int]:
    return [n for n in range(view.rules.seats) if n not in view.seats] if view.vacancies else []


def seats_for_bots(view: TableView) -> int:
    """A cash table with no person seated keeps one seat free, so that someone can host it."""
    kept = view.open_people and all(seat.bot for seat in view.seats.values())
    return max(0, view.vacancies - bool(kept and view.rules.format == "cash"))


def no_seat(view: TableView) -> RefusedError:
    if view.field:
        why = "The tournament is full" if view.field.registration_open else "Registration is closed"
        return RefusedError(Code.TABLE_FULL, f"{why}. You can still watch.")
    if view.started and view.rules.format != "cash":
        return RefusedError(Code.TABLE_FULL, "The game has started. You can still watch it.")
    return RefusedError(Code.TABLE_FULL, "The table is full. Ask the host for a seat, or watch.")


def seat_taken() -> RefusedError:
    return RefusedError(Code.SEAT_TAKEN, "That seat is not free: choose another.")


def names_in_use(view: TableView) -> dict[int, str]:
    """By player. A player who has left a cash game keeps the name, for the ledger."""
    return {player: account.name for player, account in view.accounts.items()} | view.watchers


def seat_player(view: TableView, sit: Sit) -> list[ev.Event]:
    style = None if sit.bot is None else tidy_name(sit.bot)
    replaced = view.entrant(sit.replaces)
    if not (replaced or view.vacancies):
        raise no_seat(view)
    stack = view.rules.stack
    if view.field:
        entered = ev.Registered(*_identity(view, sit.player, sit.name, replaced), stack, style)
        return [*vacate(view, replaced), entered] if replaced else [entered]
    number = replaced.number if replaced else _free_seat(view, sit.seat)
    player, name = _identity(view, sit.player, sit.name, replaced)
    if view.rules.format == "cash" and sit.buy_in is not None:
        least, most = view.rules.buy_in_range
        if not least <= (stack := sit.buy_in) <= most:
            raise RefusedError(Code.BAD_AMOUNT, f"Buy in for {least:,} to {most:,} chips.")
    seated = ev.PlayerSeated(number, player, name, stack, style)
    return [*vacate(view, replaced), seated] if replaced else [seated]


def move_player(view: TableView, seat: Seat, number: int) -> list[ev.Event]:
    """The player keeps their chips, and is still sitting out if they were."""
    if number == seat.number:
        return []
    if view.started:
        raise RefusedError(Code.NOT_ALLOWED, "Seats can be changed only before the start.")
    seated = ev.PlayerSeated(_free_seat(view, number), seat.player, seat.name, seat.stack, None)
    return [*vacate(view, seat), seated, *([ev.AwayChanged(number, True)] if seat.away else [])]


def _free_seat(view: TableView, wanted: int | None) -> int:
    if wanted is None:
        return free_seats(view)[0]
    if wanted not in free_seats(view):
        raise seat_taken()
    return wanted


def admit_watcher(view: TableView, watch: Watch) -> ev.WatcherJoined:
    return ev.WatcherJoined(*_identity(view, watch.player, watch.name))


def vacate(view: TableView, seat: Seat) -> list[ev.Event]:
    """Before the start a seat is given up at once; afterwards, between hands."""
    if view.started:
        return []
    if view.field:
        return [ev.Unregistered(seat.player, seat.name)]
    return [ev.PlayerLeft(seat.number, seat.player, seat.name, seat.stack)]


def check_start(view: TableView, players: int) -> None:
    if view.started:
        raise RefusedError(Code.NOT_ALLOWED, "The game has started already.")
    if players < (least := view.rules.least_to_start):
        need = f"This game needs {least} players{', one for each prize' * (least > MIN_SEATS)}"
        raise RefusedError(Code.NOT_ALLOWED, f"{need}: wait, or add bots.")


def _identity(
    view: TableView, player: int | None, typed: str, replaced: Seat | None = None
) -> tuple[int, str]:
    in_use = names_in_use(view)
    if replaced:
        del in_use[replaced.player]
    if player is not None and in_use.get(player) == typed:
        return player, typed
    name = clean_name(typed) if view.hosted else tidy_name(typed)
    for owner, used in in_use.items():
        if owner != player and look_alike(name, used):
            fault = "is taken" if name_key(name) == name_key(used) else f"looks like {used}, who is"
            raise RefusedError(Code.NAME_TAKEN, f"The name {name} {fault} here: choose another.")
    return player or view.players + 1, name


def sit_out_absentee(view: TableView) -> ev.AwayChanged | None:
    absent = (seat for seat in view.seats.values() if not seat.away and _is_absent(view, seat))
    return next((ev.AwayChanged(seat.number, True) for seat in absent), None)


def sit_in_bot(view: TableView, event: ev.Event) -> list[ev.AwayChanged]:
    """A bot that reconnects is sat back in at once. A person has to ask."""
    if not (isinstance(event, ev.PresenceChanged) and event.connected):
        return []
    seat = view.seats[event.seat]
    return (
        [ev.AwayChanged(seat.number, False)] if seat.bot and seat.away and not seat.leaving else []
    )


def _is_absent(view: TableView, seat: Seat) -> bool:
    """A disconnected player gets one full clock, so a short drop costs no pot.

    A person's lasts into the next hand, since a phone locks once its owner has folded.
    """
    if seat.out or (seat.bot is None and not view.rules.clock):
        return False
    if not seat.connected:
        return seat.timeouts > 0 or (seat.bot is not None and not view.in_hand)
    others_wait = len(view.people_in) > 1 or view.rules.entrants > 0
    return seat.bot is None and seat.timeouts > 1 and others_wait
