"""Finds a newcomer a place at one table."""

from sixmax_server.lobby.credentials import Credentials, Member, key_of, new_token
from sixmax_server.lobby.limits import MAX_WATCHERS, MAX_WATCHERS_PER_ADDRESS
from sixmax_server.table.inputs import Input, Note, Sit, Watch
from sixmax_server.table.seating import free_seats, no_seat, seats_for_bots
from sixmax_shared.config.look_alikes import looks_like_you
from sixmax_shared.config.names import clean_name
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol.messages import Join
from sixmax_shared.rules.events import Admitted
from sixmax_shared.rules.table_rules import MAX_SEATS
from sixmax_shared.view.table_view import TableView


def seats_for(view: TableView, credentials: Credentials, bot: str | None) -> int:
    """A bot can take only a seat that is kept for bots, and a person any other."""
    if not view.hosted or view.finished:
        return 0
    free = len(free_seats(view))
    seated = sum(s.bot is not None and s.player in credentials.guests for s in view.seats.values())
    kept = min(seats_for_bots(view), view.open_bots - seated)
    return free - kept if bot is None else kept


def place_newcomer(
    view: TableView, credentials: Credentials, join: Join, known: Member | None, address: str
) -> tuple[Member, str, list[Input]]:
    """Returns the member, their token, and the inputs for the table, which may still refuse."""
    if not view.hosted:
        raise RefusedError(Code.TABLE_FULL, "This game is private. Ask its player to host one.")
    if view.finished:
        raise RefusedError(Code.TABLE_FULL, "That game is over. Ask the host to start another.")
    if known is None:
        credentials.check_address(address)
    style = None if join.bot is None else clean_name(join.bot)
    member = known or Member(view.players + 1, clean_name(join.name), style)
    if known is None and looks_like_you(member.name):
        raise RefusedError(Code.NAME_TAKEN, "That name would confuse the others: choose another.")
    if member.player not in (*view.accounts, view.host):
        first = credentials.guests.get(member.player)
        _check_room(view, credentials, first.address if first else address, join.watch)
    if join.watch:
        enter: Input = Watch(member.name, member.player)
    elif seats_for(view, credentials, member.bot):
        enter = Sit(member.name, member.bot, member.player, join.buy_in)
    elif member.bot and not view.started:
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


def _check_room(view: TableView, credentials: Credentials, address: str, watch: bool) -> None:
    """One who sits down can stand up to watch, so an address's seats count towards its share."""
    if watch and len(view.watchers.keys() - view.accounts.keys()) >= MAX_WATCHERS:
        raise RefusedError(Code.TABLE_FULL, f"{MAX_WATCHERS} are watching already. Try later.")
    here = view.watchers if watch else [*view.watchers, *(s.player for s in view.seats.values())]
    own = sum(
        player in credentials.guests and credentials.guests[player].address == address
        for player in here
    )
    if own >= MAX_WATCHERS_PER_ADDRESS + (0 if watch else MAX_SEATS):
        raise RefusedError(Code.TABLE_FULL, "Too many are watching from your address. Try later.")
