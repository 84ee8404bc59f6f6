"""Typed commands other than moves: the request for each, and the event that answers it."""

from collections.abc import Collection

from sixmax_client.model.situation import is_repeated, player_must
from sixmax_client.text.moves import is_move, read_chips
from sixmax_client.text.practice import PRACTICE_COMMANDS
from sixmax_client.text.reference import is_reference
from sixmax_client.wording.phrases import listed
from sixmax_client.wording.text import lobby, sentences
from sixmax_shared.config.look_alikes import look_alike
from sixmax_shared.config.names import clean_chat, name_key
from sixmax_shared.errors import InputError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import MIN_SEATS, SPEEDS
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import TableView

QUITS = ("quit", "exit", "q")
QUESTIONS = ("help", "h", "?", "status", "cards", "players", "ledger", *lobby.QUESTIONS)
REENTRY = ("reenter", "re-enter")
_FOR_A_FIELD = (*REENTRY, "register", "end break")
_BARE = ("pause", "resume", "away", "back", "show", "skip", "end", "leave", "rebuy", "decline")
_TAKE_ARGUMENT = (
    "say",
    "start",
    "speed",
    "clock",
    "bot",
    "kick",
    "ban",
    "add",
    "sit",
    "watch",
    *PRACTICE_COMMANDS,
)
_FILL_WITH_BOTS = {"with bots": True, "without bots": False}

_AT_MY_SEAT: dict[type, tuple[type, ...]] = {
    msg.Act: (ev.Acted,),
    msg.Discard: (ev.Discarded,),
    msg.SitOut: (ev.AwayChanged,),
    msg.Show: (ev.Shown,),
    msg.Skip: (ev.Skipped,),
    msg.Leave: (ev.Leaving,),
    msg.AddChips: (ev.ChipsOrdered, ev.ChipsAdded),
    msg.Rebuy: (ev.ChipsAdded, ev.RebuyDeclined),
    msg.TakeHint: (ev.Hinted,),
    msg.TakeSeat: (ev.PlayerSeated,),
}
_AT_THE_TABLE: dict[type, tuple[type, ...]] = {
    # A player who leaves can cancel the start.
    msg.StartGame: (ev.ButtonDrawn, ev.TournamentStarted, ev.PlayerLeft, ev.Unregistered),
    msg.Pause: (ev.PauseChanged,),
    msg.SetSpeed: (ev.SpeedChanged,),
    msg.SetClock: (ev.ClockChanged,),
    msg.SeatBot: (ev.PlayerSeated, ev.Registered),
    msg.Kick: (ev.Kicked,),
    msg.Reveal: (ev.RevealChanged,),
    msg.EndGame: (ev.LastHandCalled,),
    msg.WatchTable: (ev.TableShown,),
    msg.EndBreak: (ev.LevelStarted,),
    msg.SkipToResult: (ev.SkippedToResult,),
}
_ABOUT_ME: dict[type, tuple[type, ...]] = {
    msg.Chat: (ev.Said,),
    msg.Leave: (ev.PlayerLeft, ev.Unregistered, ev.StatusChanged),
    msg.SitOut: (ev.StatusChanged,),
    msg.TakeSeat: (ev.Registered,),
}


def is_command(typed: str) -> bool:
    """Commands other than moves must be in lower case, so that Ban Ki is taken as a name."""
    bare = typed in (*QUITS, *QUESTIONS, *_BARE, *_FOR_A_FIELD) or is_reference(typed)
    return bare or typed.partition(" ")[0] in _TAKE_ARGUMENT or is_move(typed.lower())


def read_request(typed: str, view: TableView, styles: Collection[str]) -> msg.Request:
    """Raises SixmaxError with the reason, also for a no-op, which the table would not answer."""
    word, _, rest = " ".join(typed.split()).partition(" ")
    me, hand = view.me, view.hand.hand if view.hand else 0
    if view.field and (request := _field_request(word.lower(), rest, view, view.field)):
        return request
    if word.lower() == "watch" or f"{word} {rest}".strip().lower() in _FOR_A_FIELD:
        raise InputError(sentences.ONLY_MANY_TABLES)
    match word.lower(), rest.lower():
        case "say", _:
            return msg.Chat(clean_chat(rest))
        case "start", how:
            return msg.StartGame(_fill_with_bots(how, view))
        case "bot", style:
            if style not in styles:
                raise InputError(sentences.BAD_STYLE.format(styles=listed(list(styles))))
            return msg.SeatBot(style)
        case "kick" | "ban" as verb, _:
            return msg.Kick(_player_named(rest, view), ban=verb == "ban")
        case "speed", speed:
            return _set_speed(speed, view)
        case "clock", switch:
            if switch not in ("on", "off"):
                raise InputError(sentences.BAD_SWITCH.format(command="clock"))
            if view.rules.clock == (switch == "on"):
                raise InputError(sentences.CLOCK_ALREADY.format(switch=switch))
            return msg.SetClock(switch == "on")
        case "pause" | "resume" as verb, "":
            if view.paused == (verb == "pause"):
                raise InputError(sentences.ALREADY_PAUSED if view.paused else sentences.NOT_PAUSED)
            return msg.Pause(verb == "pause")
        case "end", "":
            if view.last_hand_called:
                raise InputError(sentences.ALREADY_LAST_HAND)
            return msg.EndGame()
        case ("away", "") | ("sit", "out"):
            return _sit_out(True, view)
        case ("back", "") | ("sit", "in"):
            return _sit_out(False, view)
        case "sit", "" if me and me.away:
            return msg.SitOut(False)
        case "sit", chips:
            return msg.TakeSeat(_chips("sit", chips, view) if chips else None)
        case "add", chips:
            return msg.AddChips(_chips("add", chips, view))
        case "rebuy", "" if me and view.rules.format == "cash":
            if (short := view.rules.stack - view.chips_of(me) - me.ordered) <= 0:
                raise InputError(sentences.FULL_STACK)
            return msg.AddChips(short)
        case "rebuy" | "decline" as answer, "":
            return msg.Rebuy(answer == "rebuy")
        case "leave", "":
            if not view.hosted:
                cash = view.rules.format == "cash"
                raise InputError(sentences.END_OR_QUIT_INSTEAD if cash else sentences.QUIT_INSTEAD)
            return msg.Leave()
        case "show", "":
            return msg.Show(hand)
        case "skip", "":
            return msg.Skip(hand)
    raise InputError(sentences.NOT_A_COMMAND.format(typed=typed[:40]))


def _field_request(word: str, rest: str, view: TableView, field: Field) -> msg.Request | None:
    """None for a line that means the same as at a single table."""
    me, deciding = view.entrant(view.player), player_must(view) == "re-enter or not"
    match word, rest.lower():
        case "watch" | "decline", "" if deciding:
            return msg.Pause(False)
        case "watch", _:
            return msg.WatchTable(_table_to_watch(rest, view, field))
        case "register" | "reenter" | "re-enter" | "rebuy", "":
            if me and not me.out:
                raise InputError(sentences.STILL_IN)
            return msg.TakeSeat()
        case "end", "break":
            return msg.EndBreak()
        case "resume", "" if field.break_until and not view.paused:
            return msg.EndBreak()
        case "skip", "" if not view.me:
            if field.skipped:
                raise InputError(sentences.ALREADY_SKIPPING)
            return msg.SkipToResult()
        case "leave", "" if me and me.leaving:
            raise InputError(sentences.ALREADY_LEFT)
    return None


def _table_to_watch(typed: str, view: TableView, field: Field) -> int:
    if not field.started or view.me:
        raise InputError(sentences.WATCH_ONCE_OUT if view.me else sentences.NOT_STARTED)
    numbers = {str(number): number for number in field.tables}
    number = typed.lower().removeprefix("table ")
    if number in numbers:
        table = numbers[number]
    elif (player := _find_player(typed, view)) is None:
        tables = listed([f"table {each}" for each in numbers])
        raise InputError(sentences.BAD_TABLE.format(tables=tables))
    elif (seat := view.entrant(player)) and seat.table:
        table = seat.table
    else:
        raise InputError(sentences.AT_NO_TABLE.format(name=view.name_of(player)))
    if table == view.table and not player_must(view):
        raise InputError(sentences.ALREADY_WATCHING.format(table=table))
    return table


def _fill_with_bots(how: str, view: TableView) -> bool:
    """A cash table keeps its empty seats for latecomers, once it has enough players."""
    if not how:
        return view.rules.format != "cash" or len(view.seats) < MIN_SEATS
    if how not in _FILL_WITH_BOTS:
        raise InputError(sentences.BAD_START)
    return _FILL_WITH_BOTS[how]


def _names(view: TableView) -> dict[int, str]:
    return {seat.player: seat.name for seat in view.entrants} | view.watchers


def _find_player(name: str, view: TableView) -> int | None:
    names, key = _names(view), name_key(name)
    alike = [player for player, each in names.items() if name and look_alike(each, name)]
    return min(alike, key=lambda p: (names[p] != name, name_key(names[p]) != key), default=None)


def _player_named(name: str, view: TableView) -> int:
    if (found := _find_player(name, view)) is not None:
        return found
    if others := [each for player, each in _names(view).items() if player != view.player]:
        bad_name = sentences.BAD_ENTRANT if view.field else sentences.BAD_NAME
        raise InputError(bad_name.format(names=listed(others)))
    raise InputError(sentences.NOBODY_ELSE)


def _set_speed(typed: str, view: TableView) -> msg.SetSpeed:
    if typed == view.speed:
        raise InputError(sentences.ALREADY_AT_SPEED.format(speed=typed))
    for speed in SPEEDS:
        if speed == typed:
            return msg.SetSpeed(speed)
    raise InputError(sentences.BAD_SPEED)


def _sit_out(away: bool, view: TableView) -> msg.SitOut:
    if (me := view.entrant(view.player)) and (view.me or not me.out) and me.away == away:
        raise InputError(sentences.ALREADY_AWAY if away else sentences.NOT_AWAY)
    return msg.SitOut(away)


def _chips(verb: str, typed: str, view: TableView) -> int:
    if (chips := read_chips(typed)) is None:
        raise InputError(sentences.BAD_AMOUNT.format(command=verb, amount=view.rules.stack))
    return chips


def answers(event: ev.Event, request: msg.Request, view: TableView) -> bool:
    """A script's next line waits for this. The view has just applied the event."""
    if is_repeated(view, event):
        return False
    if isinstance(event, _ABOUT_ME.get(type(request), ())):
        return getattr(event, "player", None) == view.player
    if isinstance(event, _AT_MY_SEAT.get(type(request), ())):
        return view.me is not None and getattr(event, "seat", None) == view.me.number
    return isinstance(event, _AT_THE_TABLE.get(type(request), ()))
