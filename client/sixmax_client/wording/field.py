"""A tournament of many tables in words: its news, and the facts that a lobby shows."""

from collections.abc import Callable

from sixmax_client.model.situation import Wait
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.phrases import does, duration, listed, ordinal
from sixmax_shared.plurals import counted
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.prizes import paid_places, prize_for
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat, TableView

_YOUR_MOVE: dict[ev.MoveReason, str] = {
    "draw": "You start at {}.",
    "late": "You sit down at {}.",
    "balance": "You move to {}, to even the tables.",
    "break": "Your table is broken up. You move to {}.",
    "final": "One table is left, and its seats are drawn afresh. You move to {}.",
}
WAITS: dict[Wait | None, str] = {
    "the break": "The tournament is on a break",
    "players": "Waiting for players from another table",
    "other tables": "Hand for hand: waiting for the other tables",
    "re-entry": "One player is left, and wins unless someone re-enters now",
    "this hand": "You are dealt in from the next hand",
    "the button": "You are dealt in once the button has passed you",
}


def news(view: TableView, field: Field, event: ev.Event, amounts: Callable[[int], str]) -> str:
    """Empty if the event is not worth a line. The view has just applied it."""
    players, paid = counted(len(field.players), "player"), paid_places(view.rules.prizes)
    match event:
        case ev.Registered() if field.players[event.player].rebuys:
            return "" if event.bot else f"{_does(view, event, 're-enter')}."
        case ev.Registered() if field.started:
            return f"{_does(view, event, 'register')} late, which makes {players}."
        case ev.Registered(bot=None) if view.hosted:
            return f"{_does(view, event, 'register')}."
        case ev.Unregistered():
            return f"{_does(view, event, 'are')} no longer registered."
        case ev.TournamentStarted():
            return f"The tournament starts with {players}."
        case ev.PrizesChanged():
            return f"The prizes are now {prize_list(event.prizes)}."
        case ev.LevelStarted():
            return f"The blinds are up: level {event.level.number}, {event.blinds}."
        case ev.BreakStarted():
            length = duration(view.rules.break_ms)
            return f"A break of {length} begins. Any hand in progress is played out."
        case ev.RegistrationClosed() if view.at:
            me = view.entrant(view.player)
            yours = f" {finish(view, field, me)}." if me and me.out else ""
            return f"Registration is closed, with {players}.{yours}"
        case ev.Moved():
            return _move(view, field.players[event.player], event, amounts)
        case ev.TableShown() if not ((me := view.entrant(view.player)) and me.table):
            return f"You are watching table {event.table}."
        case ev.Eliminated():
            return _elimination(view, field, field.players[event.player])
        case ev.BubbleChanged("on"):
            how = " Play is hand for hand." * field.hand_for_hand
            return f"The bubble: {paid + 1} players are left, and {paid} are paid.{how}"
        case ev.BubbleChanged("burst"):
            so_far = ", so far" * field.registration_open
            return f"The bubble has burst: everyone left is in the money{so_far}."
        case ev.BubbleChanged():
            return f"The bubble is off, with {len(field.left)} players left."
        case ev.FinalTableReached():
            left = sorted(field.left, key=lambda seat: -seat.stack)
            names = ("you" if seat.player == view.player else seat.name for seat in left)
            stacks = [f"{n} with {amounts(s.stack)}" for n, s in zip(names, left, strict=True)]
            return f"The final table: {listed(stacks)}."
        case ev.SkippedToResult():
            return "Skipping to the result."
        case ev.GameEnded():
            return f"{finish(view, field, field.left[0])}."
    return ""


def _elimination(view: TableView, field: Field, seat: Seat) -> str:
    """A bot at another table is news only from the bubble on. A bot re-enters at once."""
    near_the_money = field.rank_of(seat) <= paid_places(view.rules.prizes) + 1
    if seat.bot and not (view.seat_of(seat.player) or near_the_money):
        return ""
    if seat.bot and view.may_reenter(seat.player):
        return f"{seat.name} is out, and re-enters."
    return f"{finish(view, field, seat)}."


def _move(view: TableView, seat: Seat, move: ev.Moved, amounts: Callable[[int], str]) -> str:
    if seat.player == view.player:
        return your_move(move)
    if move.table == view.table and move.reason != "final":
        origin = f" from table {move.origin}" if move.origin else ""
        return f"{seat.name} joins the table{origin} with {amounts(seat.stack)}."
    if move.origin == view.table and move.reason == "balance":
        return f"{seat.name} moves to table {move.table}."
    return ""


def your_move(move: ev.Moved) -> str:
    return _YOUR_MOVE[move.reason].format(f"table {move.table}, seat {move.seat + 1}")


def finish(view: TableView, field: Field, seat: Seat) -> str:
    """For one who has a place: "Ann finishes 3rd of 18, and wins 18% of the prizes"."""
    among = f"{place(field, seat)} of {len(field.players)}"
    if field.registration_open:
        return f"{_does(view, seat, 'are')} out, {among} so far"
    if seat.place == 1:
        said = f"{_does(view, seat, 'win')} the tournament"
    else:
        said = f"{_does(view, seat, 'finish')} {among}"
    won = prize(view, field, seat)
    return f"{said}, for {won} of the prizes" if won else said


def place(field: Field, seat: Seat) -> str:
    """Such as "3rd", or once it is final, "joint 3rd"."""
    joint = not field.registration_open and _tied(field, seat) > 1
    return "joint " * joint + ordinal(seat.place or 1)


def _does(view: TableView, who: Seat | ev.Registered | ev.Unregistered, verb: str) -> str:
    return does(None if who.player == view.player else who.name, verb)


def _tied(field: Field, seat: Seat) -> int:
    """It counts those who went out together even before each has been given the place."""
    own = seat.place or 1
    return sum((other.place or 0) <= own for other in field.players.values()) - own + 1


def prize(view: TableView, field: Field, seat: Seat) -> str:
    """Such as "12.5%". Empty for one who has won nothing, or whose place is not final."""
    if not seat.place or field.registration_open:
        return ""
    won = prize_for(seat.place, _tied(field, seat), view.rules.prizes)
    return _share(won) if won else ""


def prizes_by_place(prizes: tuple[float, ...]) -> list[tuple[str, str]]:
    """Such as ("1st", "42%"), for each place that is paid."""
    return [(ordinal(at), _share(each)) for at, each in enumerate(prizes, 1) if each]


def prize_list(prizes: tuple[float, ...]) -> str:
    return listed([_share(each) for each in prizes if each])


def _share(percent: float) -> str:
    return f"{percent:.4g}%"


def rank(field: Field, seat: Seat) -> str:
    """Such as "5th of 12": among those who are left, or for one who is out, among all."""
    return f"{ordinal(field.rank_of(seat))} of {len(field.players if seat.place else field.left)}"


def players_left(field: Field) -> str:
    return f"{len(field.left)} of {len(field.players)} left"


def with_big_blinds(field: Field, chips: int) -> str:
    """Such as "2,250 (45 BB)". Before the start there are no blinds."""
    return f"{chips:,} ({Amounts(field.blinds.big)(chips)})" if field.blinds else f"{chips:,}"


def average(field: Field) -> str:
    return with_big_blinds(field, field.average_stack)


def next_level(view: TableView, field: Field) -> str:
    """Such as "25/50", or "Break, then 25/50"."""
    if field.level is None:
        return str(view.rules.blinds[0])
    return f"{'Break, then ' * break_is_next(view, field)}{field.level.next_blinds}"


def break_is_next(view: TableView, field: Field) -> bool:
    every, level = view.rules.break_levels, field.level
    due = every and level and level.number % every == 0
    return bool(due and field.people_in and not field.break_until)


def money(view: TableView, field: Field) -> str:
    """How far the prizes are."""
    paid = paid_places(view.rules.prizes)
    if paid == 1:
        return "Winner takes all"
    to_go = len(field.left) - paid
    if to_go > 1 or not field.started:
        return f"{to_go} from the money" if field.started else f"{paid} places paid"
    if to_go == 1:
        return "On the bubble"
    return "Past the bubble" if (me := view.entrant(view.player)) and me.out else "In the money"
