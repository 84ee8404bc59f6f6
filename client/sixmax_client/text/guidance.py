"""Tells the player what can be typed: the help, and the prompts other than a turn's."""

from typing import Literal

from sixmax_client.text.reports import game_dealt, waiting_room
from sixmax_client.wording.phrases import counted, listed, whole_seconds
from sixmax_shared.review.practice import NOT_COUNTED
from sixmax_shared.rules.table_rules import MIN_SEATS
from sixmax_shared.view.table_view import TableView

Need = Literal["rebuy", "chips", "back", "end"]


def need_of(view: TableView) -> Need | None:
    """What the player must do before being dealt another hand."""
    me, cash = view.me, view.rules.format == "cash"
    if not view.started or view.finished or view.last_hand_called:
        return None
    if me is None:
        return "end" if cash and view.directs(view.player) and not view.people_in else None
    if me.out or me.leaving:
        return None
    if me.rebuy_by:
        return "rebuy"
    if cash and not (me.stack or me.ordered or (view.in_hand and view.dealt_in(me))):
        return "chips"
    return "back" if me.away and (me.stack or cash) else None


def prompt(view: TableView) -> str:
    """What the table is waiting for, if anything but a move. It changes only as that does."""
    rules = view.rules
    match need_of(view):
        case "rebuy":
            wait = counted(whole_seconds(rules.action_ms), "second")
            return (
                f"You are out of chips. Type rebuy for {rules.stack:,} more, or decline to go "
                f"out. The offer lasts {wait}."
            )
        case "chips":
            least, most = rules.buy_in_range
            stop = "leave to give up your seat" if view.hosted else "end to finish the game"
            return (
                f"You are out of chips. Type rebuy for {rules.stack:,} more, add and an amount "
                f"from {least:,} to {most:,}, or {stop}."
            )
        case "back":
            cost = "are not dealt in" if rules.format == "cash" else "pay the blinds and fold"
            return f"You are sat out, so you {cost}. Type back to play again."
        case "end":
            return "Nobody is playing. Type sit to play, or end to finish the game."
    if view.hosted and not view.started and len(view.seats) < rules.seats:
        return f"{waiting_room(view)} {_who_starts(view)}"
    if view.started and rules.format == "cash" and not (view.in_hand or view.last_hand_called):
        ready = [s for s in view.seats.values() if s.bot or (not s.away and (s.stack or s.ordered))]
        if len(ready) < MIN_SEATS or (view.open_people and all(seat.bot for seat in ready)):
            return "The next hand waits for another player."
    return ""


def _who_starts(view: TableView) -> str:
    if not view.directs(view.player):
        return f"The game starts when the table is full{', or the host says so' * bool(view.host)}."
    if len(view.seats) < MIN_SEATS:
        return "Type start to play now, with bots in the empty seats."
    if view.rules.format == "cash":
        return "Type start to play now, or start with bots to fill the empty seats."
    return "Type start to play now with bots in the empty seats, or start without bots."


def help_text(view: TableView, own: bool) -> str:
    """`own` is whether the game is served from this program."""
    me, cash, hosted = view.me, view.rules.format == "cash", view.hosted
    playing = me is not None and not me.out
    directs, draws = view.directs(view.player), view.game.draws
    alone = playing and view.may_practise(view.player)
    open_seat = len(view.seats) < view.rules.seats and (cash or not view.started)
    lines = {
        f"{game_dealt(view)} Type one of these and press Enter.": True,
        "On your turn: fold, check, call, raise 120, or allin. "
        "A raise names your total for the round.": playing,
        "At the draw: discard 2c 7d, discard all, or stand to keep all five.": playing and draws,
        "hint gives the best discard and its chances, and hint 2c 7d those of another. "
        "hints on gives it at every draw, and hints off stops that.": playing and draws,
        "hint gives your equity, the pot odds and the expert's choice.": alone and not draws,
        "hints on gives a hint unasked, and reveal on shows the bots' cards after each hand. "
        f"Use off to stop. {NOT_COUNTED}": alone and not draws,
        "reveal on shows the bots' cards after each hand, and reveal off stops that. "
        f"{NOT_COUNTED}": alone and draws,
        "status gives the stacks, moods, pots and blinds.": view.started,
        f"cards gives your hand{' and the board' * (not draws)}.": playing and view.started,
        "players says who is here. say hello sends a message to the table.": hosted,
        "ledger says who is up or down, and who owes whom.": cash,
        "add 500 buys chips, and rebuy buys back to a full stack.": cash and playing,
        "rebuy or decline answers an offer of more chips.": playing and view.rules.rebuys,
        "away sits you out, and back returns you.": playing and view.started,
        "skip hurries a hand that you are out of. show turns your cards up as a hand ends.": playing
        and view.started,
        f"sit takes a seat{f', or sit {view.rules.stack} with that many chips' * cash}.": (
            me is None and open_seat
        ),
        "leave gives up your seat, and you stay to watch.": hosted and playing,
        "start begins the game; so do start with bots and start without bots.": (
            directs and not view.started
        ),
        "bot average seats a bot of that style.": directs and open_seat,
        "kick NAME removes someone, and ban NAME keeps them out.": directs and hosted,
        "pause and resume stop and start the clock.": directs and view.started,
        "speed slow, normal, fast or instant sets the pace.": directs,
        "end finishes the game after this hand.": directs and cash and view.started,
        "new starts another game, and quit leaves.": own,
        f"quit leaves{', and keeps your seat' * (playing and view.started)}.": not own,
    }
    return "\n".join(line for line, applies in lines.items() if applies)


def warning_before(line: str, view: TableView, own: bool) -> str | None:
    """For a line that cannot be taken back."""
    if line == "leave":
        forfeits = view.hosted and view.started and view.rules.format != "cash"
        playing = view.me and not view.me.out
        return "If you leave, you are out of the tournament." if forfeits and playing else None
    others = [seat.name for seat in view.people_in if seat.connected and seat is not view.me]
    others += (name for player, name in view.watchers.items() if player != view.player)
    if not (own and others):
        return None
    return f"The game runs on this machine, so it will stop for {listed(others)} too."
