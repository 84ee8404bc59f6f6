"""Finds a newcomer a place at one table."""

from collections.abc import Sequence

from sixmax_server.lobby.credentials import Credentials, Member, key_of, new_token
from sixmax_server.lobby.limits import MAX_WATCHERS, MAX_WATCHERS_PER_ADDRESS
from sixmax_server.table.inputs import Ask, Input, Note, Sit, Watch
from sixmax_server.table.seating import no_seat, seat_taken, seats_for_bots
from sixmax_shared.config.look_alikes import look_alike, looks_like_you
from sixmax_shared.config.names import clean_name
from sixmax_shared.errors import GAME_OVER, Code, RefusedError
from sixmax_shared.protocol.messages import Join, TakeSeat
from sixmax_shared.rules.events import Admitted
from sixmax_shared.rules.table_rules import MAX_SEATS
from sixmax_shared.view.table_view import Seat, TableView


def seats_for(view: TableView, credentials: Credentials, bot: str | None) -> int:
    """A bot can take only a seat that is kept for bots, and a person any other."""
    if not view.hosted or view.finished:
        return 0
    seated = sum(s.bot is not None and s.player in credentials.guests for s in view.entrants)
    kept = min(seats_for_bots(view), view.open_bots - seated)
    return view.vacancies - kept if bot is None else kept


def place_newcomer(
    view: TableView,
    credentials: Credentials,
    absentees: Sequence[Seat],
    join: Join,
    known: Member | None,
    address: str,
) -> tuple[Member, str, list[Input]]:
    """Returns the member, their token, and the inputs for the table, which may still refuse."""
    if not view.hosted:
        raise RefusedError(Code.TABLE_FULL, "This game is private. Ask its player to host one.")
    if view.finished:
        raise RefusedError(Code.TABLE_FULL, GAME_OVER)
    if known is None:
        credentials.check_address(address)
    style = None if join.bot is None else clean_name(join.bot)
    member = known or Member(view.players + 1, clean_name(join.name), style)
    if known is None and looks_like_you(member.name):
        raise RefusedError(Code.NAME_TAKEN, "That name would confuse the others: choose another.")
    if member.player not in (*view.accounts, view.host):
        first = credentials.guests.get(member.player)
        _check_room(view, credentials, first.address if first else address, join.watch)
    sit = Sit(member.name, member.bot, member.player, join.buy_in)
    if join.watch:
        enter: Input = Watch(member.name, member.player)
    elif not member.bot:
        enter = _seat_person(view, credentials, absentees, sit)
    elif seats_for(view, credentials, member.bot):
        enter = sit
    elif not view.started or (view.field and view.vacancies):
        raise RefusedError(
            Code.TABLE_FULL,
            "No seat is free for a bot. The host keeps some with --open-bots.",
        )
    else:
        raise no_seat(view)
    if known:
        return known, join.token or "", [enter]
    token = new_token()
    return member, token, [enter, Note(Admitted(*member, key_of(token), address))]


def take_seat(
    view: TableView,
    credentials: Credentials,
    absentees: Sequence[Seat],
    player: int,
    request: TakeSeat,
) -> Input:
    """The input for the table, which may still refuse."""
    if (guest := credentials.guests.get(player)) and guest.bot:
        raise no_seat(view)
    if (name := view.watchers.get(player)) is None:
        return Ask(player, request)
    sit = Sit(name, None, player, request.buy_in, request.seat)
    return _seat_person(view, credentials, absentees, sit)


def _seat_person(
    view: TableView, credentials: Credentials, absentees: Sequence[Seat], sit: Sit
) -> Sit:
    """An absentee's seat goes to one who has no other, or who is back without their token."""
    has_room = seats_for(view, credentials, None)
    namesakes = [seat for seat in absentees if look_alike(seat.name, sit.name)]
    wanted = [seat for seat in absentees if not has_room and sit.seat in (None, seat.number)]
    if given_up := namesakes or wanted:
        return sit._replace(replaces=given_up[0].player)
    if has_room:
        return sit
    if sit.seat in view.seats and not view.finished:
        raise seat_taken()
    raise no_seat(view)


def _check_room(view: TableView, credentials: Credentials, address: str, watch: bool) -> None:
    """One who sits down can stand up to watch, so an address's seats count towards its share."""
    if watch and len(view.watchers.keys() - view.accounts.keys()) >= MAX_WATCHERS:
        raise RefusedError(Code.TABLE_FULL, f"{MAX_WATCHERS} are watching already. Try later.")
    here = view.watchers if watch else [*view.watchers, *(s.player for s in view.entrants)]
    own = sum(
        player in credentials.guests and credentials.guests[player].address == address
        for player in here
    )
    if own >= MAX_WATCHERS_PER_ADDRESS + (0 if watch else max(MAX_SEATS, view.rules.entrants)):
        raise RefusedError(Code.TABLE_FULL, "Too many are watching from your address. Try later.")
