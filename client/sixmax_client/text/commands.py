"""Reads a typed command, other than a move, as a request to the table."""

from collections.abc import Collection

from sixmax_client.text import aids
from sixmax_client.text.moves import is_move, read_chips
from sixmax_client.wording.phrases import listed
from sixmax_shared.config.look_alikes import look_alike
from sixmax_shared.config.names import clean_chat, name_key
from sixmax_shared.errors import InputError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.table_rules import MIN_SEATS, SPEEDS
from sixmax_shared.view.table_view import TableView

QUITS = ("quit", "exit", "q")
QUESTIONS = ("help", "h", "?", "status", "cards", "players", "ledger")
_ALONE = ("pause", "resume", "away", "back", "show", "skip", "end", "leave", "rebuy", "decline")
_WITH_MORE = ("say", "start", "speed", "bot", "kick", "ban", "add", "sit", *aids.WORDS)
_FILLS = {"with bots": True, "without bots": False}


def is_command(typed: str) -> bool:
    """Only in lower case, but for moves, so that a name such as Ban Ki is not one."""
    alone = typed in (*QUITS, *QUESTIONS, *_ALONE)
    return alone or typed.partition(" ")[0] in _WITH_MORE or is_move(typed.lower())


def read_request(typed: str, view: TableView, styles: Collection[str]) -> msg.Request:
    """Raises SixmaxError with the reason, also for what already holds: that would get no reply."""
    word, _, rest = " ".join(typed.split()).partition(" ")
    me, hand = view.me, view.hand.hand if view.hand else 0
    match word.lower(), rest.lower():
        case "say", _:
            return msg.Chat(clean_chat(rest))
        case "start", how:
            return msg.StartGame(_fills(how, view))
        case "bot", style:
            if style not in styles:
                raise InputError(f"Type bot and a style. The styles are {listed(list(styles))}.")
            return msg.SeatBot(style)
        case "kick" | "ban" as verb, _:
            return msg.Kick(_player_called(rest, view), ban=verb == "ban")
        case "speed", speed:
            return _set_speed(speed, view)
        case "pause" | "resume" as verb, "":
            if view.paused == (verb == "pause"):
                raise InputError(
                    f"The game is {'paused already' if view.paused else 'not paused'}."
                )
            return msg.Pause(verb == "pause")
        case "end", "":
            if view.last_hand_called:
                raise InputError("This is the last hand already.")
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
            if (short := view.rules.stack - view.worth(me) - me.ordered) <= 0:
                raise InputError("You have a full stack. To buy more, type add and the amount.")
            return msg.AddChips(short)
        case "rebuy" | "decline" as answer, "":
            return msg.Rebuy(answer == "rebuy")
        case "leave", "":
            if not view.hosted:
                end = "end to finish the game, or " if view.rules.format == "cash" else ""
                raise InputError(f"Type {end}quit to stop for now.")
            return msg.Leave()
        case "show", "":
            return msg.Show(hand)
        case "skip", "":
            return msg.Skip(hand)
    raise InputError(f"{typed[:40]!r} is not a command. Type help for the list.")


def _fills(how: str, view: TableView) -> bool:
    """A cash table keeps its empty seats for latecomers, once it has enough players."""
    if not how:
        return view.rules.format != "cash" or len(view.seats) < MIN_SEATS
    if how not in _FILLS:
        raise InputError("Type start, start with bots or start without bots.")
    return _FILLS[how]


def _player_called(name: str, view: TableView) -> int:
    names = {seat.player: seat.name for seat in view.seats.values()} | view.watchers
    if alike := [player for player, each in names.items() if name and look_alike(each, name)]:
        key = name_key(name)
        return min(alike, key=lambda p: (names[p] != name, name_key(names[p]) != key))
    if others := [each for player, each in names.items() if player != view.player]:
        raise InputError(f"Give the whole name of someone here. There is {listed(others)}.")
    raise InputError("Nobody else is here.")


def _set_speed(typed: str, view: TableView) -> msg.SetSpeed:
    if typed == view.speed:
        raise InputError(f"The speed is {typed} already.")
    for speed in SPEEDS:
        if speed == typed:
            return msg.SetSpeed(speed)
    raise InputError("Type speed and then slow, normal, fast or instant.")


def _sit_out(away: bool, view: TableView) -> msg.SitOut:
    if view.me and view.me.away == away:
        raise InputError("You are sitting out already." if away else "You are not sitting out.")
    return msg.SitOut(away)


def _chips(verb: str, typed: str, view: TableView) -> int:
    if (chips := read_chips(typed)) is None:
        raise InputError(f"Give the amount in whole chips, such as {verb} {view.rules.stack}.")
    return chips
