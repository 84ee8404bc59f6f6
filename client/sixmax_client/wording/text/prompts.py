"""Tells the player what can be typed."""

from sixmax_client.model import situation
from sixmax_client.wording.field import WAITS
from sixmax_client.wording.phrases import listed, whole_seconds
from sixmax_client.wording.practice import NOT_COUNTED
from sixmax_client.wording.text.reports import game_dealt, your_cards
from sixmax_client.wording.text.seating import waiting_room
from sixmax_client.wording.text.sentences import LOOKING_UP
from sixmax_shared.cards.card import face_up
from sixmax_shared.plurals import counted
from sixmax_shared.rules.events import TurnStarted
from sixmax_shared.rules.table_rules import MIN_SEATS
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import TableView


def your_turn(view: TableView, turn: TurnStarted) -> str:
    stack = view.seats[turn.seat].stack
    return (
        f"{'Your turn to draw.' if turn.draw else 'Your turn.'} {your_cards(view)}\n"
        f"The pot is {view.total_pot:,} and you have {stack:,}. {legal_moves(view, turn)}"
    )


def legal_moves(view: TableView, turn: TurnStarted) -> str:
    legal, seat = turn.legal, view.seats[turn.seat]
    if turn.draw:
        cards = " ".join(map(str, face_up(seat.cards)))
        return f"Type discard and any of {cards}, or stand to keep all five."
    call = f"{legal.to_call:,} all in" if legal.to_call == seat.stack else f"{legal.to_call:,}"
    if not legal.raise_range:
        return f"You can fold or call {call}." if legal.to_call else "You can check."
    least, most = legal.raise_range
    verb = "raise to" if legal.high_bet else "bet"
    bet = f"go all in for {most:,}" if least == most else f"{verb} between {least:,} and {most:,}"
    return f"You can fold, call {call}, or {bet}." if legal.to_call else f"You can check, or {bet}."


def waiting_prompt(view: TableView, local: bool) -> str:
    """What the table is waiting for, other than a move. Empty if nothing."""
    rules = view.rules
    match situation.player_must(view):
        case "rebuy":
            wait = counted(whole_seconds(rules.action_ms), "second")
            return (
                f"You are out of chips. Type rebuy for {rules.stack:,} more, or decline to go out."
                + (f" The offer lasts {wait}." if rules.clock else "")
            )
        case "buy chips":
            least, most = rules.buy_in_range
            stop = "leave to give up your seat" if view.hosted else "end to finish the game"
            return (
                f"You are out of chips. Type rebuy for {rules.stack:,} more, add and an amount "
                f"from {least:,} to {most:,}, or {stop}."
            )
        case "sit in":
            cost = "are not dealt in" if rules.format == "cash" else "pay the blinds and fold"
            return f"You are sat out, so you {cost}. Type back to play again."
        case "sit or end":
            return "Nobody is playing. Type sit to play, or end to finish the game."
        case "re-enter or not":
            return (
                f"The game waits for you. Type reenter for a new stack of {rules.stack:,}, "
                "watch to follow the others, or skip to go to the result."
            )
    if view.field and view.started:
        return _field_wait(view) if view.me else _onlooker_choices(view, view.field, local)
    if view.field and view.hosted:
        return _how_a_field_starts(view)
    if situation.in_waiting_room(view) and situation.seat_is_free(view):
        return f"{waiting_room(view)} {_how_it_starts(view)}"
    absent = [seat.name for seat in view.seats.values() if not (seat.connected or seat is view.me)]
    if situation.in_waiting_room(view) and absent:
        controls = " Type start to play now, or kick and a name to free a seat."
        return (
            f"Waiting for {listed(absent)} to connect.{controls * view.has_controls(view.player)}"
        )
    if situation.next_hand_waits_for(view) in ("two players", "a person"):
        return "The next hand waits for another player."
    return ""


def _field_wait(view: TableView) -> str:
    if (wait := situation.next_hand_waits_for(view)) is None:
        return ""
    may_end = wait == "the break" and view.has_controls(view.player)
    return f"{WAITS[wait]}.{' Type end break to play on.' * may_end}"


def _onlooker_choices(view: TableView, field: Field, local: bool) -> str:
    if view.finished or field.skipped:
        return ""
    played, rules = view.entrant(view.player), view.rules
    enter = f"reenter for a new stack of {rules.stack:,}" if played else "register to play"
    may_skip = view.may_skip_to_result(view.player)
    last_call = situation.next_hand_waits_for(view) == "re-entry"
    until = f"{WAITS['re-entry']}:" if last_call else f"Until level {rules.late_levels} ends,"
    choices = {
        f"{until} you can type {enter}.": situation.may_enter(view),
        "Type tables for who sits where, and watch and a number to follow another table.": (
            len(field.tables) > 1
        ),
        "Type skip to go to the result.": may_skip,
        "The game goes on from this machine, so stay until it ends.": (
            played and local and not may_skip
        ),
        "You can stay to watch, or type quit.": played and not local,
    }
    return " ".join(choice for choice, applies in choices.items() if applies)


def _how_a_field_starts(view: TableView) -> str:
    """It names nobody and counts nothing that changes with each arrival, so it is seldom said."""
    controls = view.has_controls(view.player)
    if not view.vacancies:
        absent = [seat for seat in view.entrants if not (seat.connected or seat.bot)]
        names = listed([seat.name for seat in absent if seat.player != view.player])
        how = " Type start to play now, or kick and a name to free a place." * controls
        return f"Waiting for {names} to connect.{how}" if names else "The tournament is full."
    if not controls:
        or_host = ", or the host says so" if view.host else ""
        return f"The tournament starts when it is full{or_host}."
    without = ", or start without bots" * (len(view.entrants) >= view.rules.least_to_start)
    return f"Type start to play now with bots in the free places{without}."


def _how_it_starts(view: TableView) -> str:
    if not view.host:
        return "The game starts when the table is full."
    if not view.has_controls(view.player):
        return "The game starts when the table is full, or the host says so."
    if len(view.seats) < MIN_SEATS:
        return "Type start to play now, with bots in the empty seats."
    if view.rules.format == "cash":
        return "Type start to play now, or start with bots to fill the empty seats."
    return "Type start to play now with bots in the empty seats, or start without bots."


def practice_is_on(commands: list[str]) -> str:
    offs = listed([f"{command} off" for command in commands])
    return f"Practice is on. {NOT_COUNTED} Type {offs} to play in earnest."


def help_text(view: TableView, local: bool) -> str:
    me, cash, hosted = view.entrant(view.player), view.rules.format == "cash", view.hosted
    playing = me is not None and not me.out
    under_way = playing and view.started
    controls, draws = view.has_controls(view.player), view.game.draws
    alone = playing and view.may_practise(view.player)
    may_sit = me is None and situation.seat_is_free(view) and not view.field
    seats = "" if view.field else " in the same seats"
    lines = {
        f"{game_dealt(view)} Type one of these and press Enter.": True,
        "On your turn: fold, check, call, raise 120, or allin. "
        "A raise names your total for the round, or a size: raise 3x, bet half, bet 75%, "
        "raise pot or raise min.": playing,
        "At the draw: discard 2c 7d, discard all, or stand to keep all five.": playing and draws,
        "hint gives the best discard and its chances, and hint 2c 7d those of another. "
        "hints on gives it at every draw, and hints off stops that.": playing and draws,
        "hint gives your equity, the pot odds and the expert's choice.": alone and not draws,
        "hints on gives a hint unasked, and reveal on shows the bots' cards after each hand. "
        f"Use off to stop. {NOT_COUNTED}": alone and not draws,
        "reveal on shows the bots' cards after each hand, and reveal off stops that. "
        f"{NOT_COUNTED}": alone and draws,
        "review lists your costliest decisions so far, and again 1 plays the first again.": (
            view.started and view.player in view.accounts and not view.restaged
        ),
        "again starts this decision over, and fresh does so with new cards.": bool(view.restaged),
        "status gives the stacks, moods, pots and blinds.": view.started,
        "cards gives your hand." if draws else "cards gives your hand and the board.": under_way,
        **(_field_help(view, view.field) if view.field else {}),
        LOOKING_UP: True,
        "players says who is here. say hello sends a message to "
        f"{'every' if view.field else 'the'} table.": hosted,
        "qr shows the link for phones as a QR code.": hosted,
        f"rematch is for another game{seats}.": hosted and view.finished,
        "ledger says who is up or down, and who owes whom.": cash,
        "add 500 buys chips, and rebuy buys back to a full stack.": cash and playing,
        "rebuy or decline answers an offer of more chips.": playing and view.rules.rebuys,
        "away sits you out, and back returns you.": under_way,
        "skip hurries a hand that you are out of. "
        "show turns your cards up as a hand ends.": under_way,
        f"sit takes a seat, or sit {view.rules.stack} with that many chips.": may_sit and cash,
        "sit takes a seat.": may_sit and not cash,
        "leave gives up your seat, and you stay to watch.": hosted and playing,
        "start begins the game; so do start with bots and start without bots.": (
            controls and not view.started
        ),
        "bot average seats a bot of that style.": controls and situation.seat_is_free(view),
        "kick NAME removes someone, and ban NAME keeps them out.": controls and hosted,
        "pause and resume stop and start the clock.": controls and view.started,
        "clock off lets you take your time, and clock on times you again.": controls and not hosted,
        "speed slow, normal, fast or instant sets the pace.": controls,
        "end finishes the game after this hand.": controls and cash and view.started,
        "new starts another game, and quit leaves.": local and not view.restaged,
        "quit leaves the practice table.": bool(view.restaged),
        "quit leaves, and keeps your seat." if under_way else "quit leaves.": not local,
    }
    return "\n".join(line for line, applies in lines.items() if applies)


def _field_help(view: TableView, field: Field) -> dict[str, object]:
    me, rules, controls = view.entrant(view.player), view.rules, view.has_controls(view.player)
    going = not view.finished
    looks_on = going and field.started and not view.me
    return {
        "lobby gives your rank, the average stack, the next level and the prizes.": True,
        "standings lists every stack, tables who sits where, and prizes what is paid.": True,
        "watch 2 follows table 2, and watch NAME that player's table.": looks_on,
        "register enters you in the tournament.": not me and situation.seat_is_free(view),
        "reenter gives you a new stack once you are out.": (
            me and field.registration_open and me.rebuys < rules.reentries
        ),
        "skip goes to the result, once no person is left.": looks_on and controls,
        "end break starts the next level at once.": going and controls and rules.break_levels,
    }


def warning_before(command: str, view: TableView, local: bool) -> str | None:
    """For leave, new and quit, where they cannot be undone."""
    if command == "leave":
        forfeits = view.hosted and view.started and view.rules.format != "cash"
        playing = view.me and not view.me.out
        if forfeits and view.may_reenter(view.player):
            return "If you leave, you cannot re-enter."
        return "If you leave, you are out of the tournament." if forfeits and playing else None
    if local and not view.finished and (others := situation.other_people(view)):
        return f"The game runs on this machine, so it will stop for {listed(others)} too."
    return None
