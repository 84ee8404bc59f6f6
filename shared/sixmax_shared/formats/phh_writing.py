"""Writes a hand as PHH. A card that the hand does not name is in no file."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import UTC, datetime, time
from decimal import Decimal

import tomli_w

from sixmax_shared.config.names import is_plain
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.formats import phh_site_fields as site
from sixmax_shared.formats.phh_notation import action_text, cards_text
from sixmax_shared.formats.phh_reading import FIELD_STACKS, PRIZES_FIELD, TIEBREAK_FIELD, VARIANTS
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import GAME_FIELD, PLACES_FIELD, PLAYER_FIELD, player_names
from sixmax_shared.hands.parsed_hand import ZERO, ParsedAction, ParsedHand, Stacks, Verb
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.forced_bets import players_of
from sixmax_shared.view.table_view import TableView

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_BARE_KEY = re.compile("[A-Za-z0-9_-]+")
_UNKNOWN = Decimal("inf")
_NUMBERS = {int, Decimal}


def phh_section(hand: HandRecord, header: int, more: Mapping[str, object] | None = None) -> str:
    """The hand as one of many. `more` are fields of our own, for a hand that was played here."""
    text = phh_of(hand) + (_toml(more) if more else "")
    if "\n[" in text:  # A user's own tables must move under the header.
        return _toml({str(header): load_toml(text, Decimal)}) + "\n"
    return f"[{header}]\n{text}\n"


def phh_of(hand: HandRecord) -> str:
    if hand.phh is not None:
        return hand.phh
    start = hand.start
    players = players_of(start)
    antes = [player.ante for player in players]
    if start.ante == "big_blind":
        # The ante as it was paid, after the blind: other programs would take it first.
        antes = [max(0, min(player.ante, player.stack - player.blind)) for player in players]
    step = -1 if len(players) == 2 else 1  # Heads-up, the forced bets are listed in reverse.
    ending = next(e.event for e in reversed(hand.entries) if isinstance(e.event, ev.HandEnded))
    fields: dict[str, object] = {
        "variant": VARIANTS[start.game],
        "ante_trimming_status": start.ante == "each",
        "antes": antes[::step],
        "blinds_or_straddles": [player.blind for player in players][::step],
        "min_bet": start.blinds.big,
        "starting_stacks": [player.stack for player in players],
        "actions": list(_actions(hand)),
        "hand": start.hand,
        "level": start.level.number,
        "seats": [player.seat + 1 for player in players],
        "players": [entrant.name for entrant in start.players],
        "finishing_stacks": ending.stacks,
    }
    if hand.cash:
        del fields["level"]
    if hand.played_at is not None:
        moment = datetime.fromtimestamp(hand.played_at, UTC)
        fields |= {"year": moment.year, "month": moment.month, "day": moment.day}
        fields |= {"time": moment.time(), "time_zone": "UTC"}
    if start.tiebreak != "split":
        fields[TIEBREAK_FIELD] = start.tiebreak
    if start.table:
        fields |= {
            "table": start.table,
            PRIZES_FIELD: start.prizes,
            FIELD_STACKS: start.field_stacks,
        }
    if hand.places:
        fields[PLACES_FIELD] = hand.places
    if hand.game:
        fields[GAME_FIELD] = hand.game
    return _toml(fields)


def phh_of_parsed(hand: ParsedHand, stacks: Stacks, calls: Collection[int] = ()) -> str:
    """With names, and with `stacks` as the finishing stacks if the file gave none.

    `calls` are the indexes of raises that nobody could answer, which other programs would refuse.
    """
    # A hand that came as PHH keeps its own fields, in their order.
    fields = dict(hand.metadata) if "variant" in hand.metadata else _fields_of(hand)
    fields["variant"] = VARIANTS[hand.game]
    fields["actions"] = actions = list(map(_with_commentary, hand.actions))
    if hand.origin and "variant" not in hand.metadata:
        for index in calls:
            actions[index] = f"p{hand.actions[index].player + 1} cc"
        for name in (*site.TIME_FIELDS, "currency", "currency_symbol"):
            fields.pop(name, None)
        fields |= site.origin_fields(hand.origin) | _settlement_fields(hand, calls)
    names = fields.get("players")
    if not (isinstance(names, list) and list(map(type, names)) == [str] * len(stacks)):
        fields["players"] = player_names(hand)
    if "finishing_stacks" not in fields:
        fields["finishing_stacks"] = _numbers(stacks)
    return _toml(fields)


def _fields_of(hand: ParsedHand) -> dict[str, object]:
    """In the order that histories have stored. A field that is None is left out."""
    players = hand.players
    step = -1 if len(players) == 2 else 1
    fields = {
        "variant": VARIANTS[hand.game],
        "ante_trimming_status": hand.matched_antes,
        "antes": _numbers(each.ante for each in players[::step]),
        "blinds_or_straddles": _numbers(each.blind or -each.late_post for each in players[::step]),
        "min_bet": _numbers([hand.min_bet])[0],
        "starting_stacks": _numbers(each.stack for each in players),
        "actions": [],
        "seats": None,
        "players": [each.name for each in players],
        "finishing_stacks": hand.finishing_stacks and _numbers(hand.finishing_stacks),
        TIEBREAK_FIELD: None if hand.tiebreak == "split" else hand.tiebreak,
        **hand.metadata,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _settlement_fields(hand: ParsedHand, calls: Collection[int]) -> dict[str, object]:
    """Each is left out where the site's file says nothing of it."""
    players = hand.players
    fields: dict[str, object] = {}
    if hand.owner is not None:
        fields[PLAYER_FIELD] = hand.owner + 1
    if any(each.collected is not None for each in players):
        fields["winnings"] = _numbers(each.collected or ZERO for each in players)
    totals = {site.RAKE: hand.rake, site.TOTAL_POT: hand.total_pot}
    for name, amount in (*totals.items(), (site.ADDED_TO_POT, hand.added_to_pot or None)):
        if amount is not None:
            fields[name] = _numbers([amount])[0]
    if hand.other_boards:
        fields[site.OTHER_BOARDS] = list(map(cards_text, hand.other_boards))
    if any(each.cashed_out for each in players):
        fields[site.CASHED_OUT] = [each.cashed_out for each in players]
    if any(each.side_money for each in players):
        fields[site.SIDE_MONEY] = _numbers(each.side_money for each in players)
    if any(each.blind and each.late_post for each in players):
        fields[site.LATE_POSTS] = _numbers(each.blind and each.late_post for each in players)
    if any(each.stack and each.stack < each.ante + each.blind + each.late_post for each in players):
        # Sites differ on what it costs to call a short blind.
        fields[site.CALLS] = _numbers(
            action.paid
            for index, action in enumerate(hand.actions)
            if action.verb is Verb.CALL or index in calls
        )
    return fields


def _numbers(amounts: Iterable[Decimal | None]) -> list[int | Decimal]:
    """An amount without a point is an integer, which other programs will not divide."""
    known = [_UNKNOWN if amount is None else amount for amount in amounts]
    return [int(amount) if amount.same_quantum(ZERO) else amount for amount in known]


def _with_commentary(action: ParsedAction) -> str:
    if action.verb is Verb.EXPOSE:  # PHH has no action for it.
        return f"# p{action.player + 1} shows {cards_text(action.cards)}".rstrip()
    if "#" in action.text:
        return f"{action_text(action)} # {action.text.partition('#')[2].strip()}".strip()
    return action_text(action)


def _toml(fields: Mapping[str, object]) -> str:
    """In PHH's usual layout: a field to a line, with single quotes.

    Histories store this text, and a hand's number in a PokerStars export is derived from it.
    """
    if (text := _plain_toml(fields)) is not None:
        return text
    text = tomli_w.dumps(fields, indent=0)
    text = text.replace(",\n]", "]").replace("[\n", "[").replace(",\n", ", ")
    if "'" not in text and "\\" not in text and text.replace("\n", "").isprintable():
        return text.replace('"', "'")  # The usual case, in a fraction of the time.
    return _STRING.sub(_requoted, text)


def _plain_toml(fields: Mapping[str, object]) -> str | None:
    """A fast path for what a site's hand holds. It gives the same text, or None."""
    lines = []
    for name, value in fields.items():
        if type(value) is list:
            kinds = set(map(type, value))
            if kinds <= _NUMBERS and kinds:
                text = f"[{', '.join(map(_number_text, value))}]"
            elif kinds == {str} and _is_plain_string("".join(value)):
                text = "['" + "', '".join(value) + "']"
            else:
                return None
        elif type(value) is int or type(value) is Decimal:
            text = _number_text(value)
        elif type(value) is str and _is_plain_string(value):
            text = f"'{value}'"
        elif type(value) is bool or (type(value) is time and not value.tzinfo):
            text = str(value).lower()
        else:
            return None
        lines.append(f"{name} = {text}\n")
    return "".join(lines) if all(map(_BARE_KEY.fullmatch, fields)) else None


def _is_plain_string(text: str) -> bool:
    return text.isprintable() and not ("'" in text or '"' in text or "\\" in text)


def _number_text(number: int | Decimal) -> str:
    text = str(number)
    if type(number) is int or ("." in text and "E" not in text):
        return text
    return tomli_w.dumps({"n": number})[4:-1]


def _requoted(string: re.Match[str]) -> str:
    value: str = json.loads(string[0], strict=False)  # tomli-w's escapes are JSON's too.
    if value.isprintable() and "'" not in value:
        return f"'{value}'"
    # tomli-w leaves invisible characters as they are, and some of them command a terminal.
    return "".join(each if is_plain(each) else f"\\U{ord(each):08X}" for each in string[0])


def _actions(hand: HandRecord) -> Iterator[str]:
    label = {entrant.seat: f"p{n}" for n, entrant in enumerate(hand.start.players, 1)}
    view = TableView()
    yet_to_act: list[int] = []
    drawn: list[str] = []  # PHH deals the draw once everyone has discarded.
    for entry in hand.entries:
        event = entry.event
        if isinstance(event, ev.Shown | ev.DrawStarted) and not view.awards:
            preflop = view.street == view.game.first_street
            if yet_to_act and _pokerkit_gives_a_turn(yet_to_act[0], hand, preflop):
                yield f"{label[yet_to_act[0]]} cc"
            yet_to_act = []
        match event:
            case ev.HoleDealt():
                yield f"d dh {label[event.seat]} {cards_text(event.cards)}"
            case ev.Acted(move="fold"):
                yield f"{label[event.seat]} f"
            case ev.Acted(move="check" | "call"):
                yield f"{label[event.seat]} cc"
            case ev.Acted():
                yield f"{label[event.seat]} cbr {event.total}"
            case ev.BoardDealt():
                yield f"d db {cards_text(event.cards)}"
            case ev.Discarded():
                yield f"{label[event.seat]} sd {cards_text(event.cards)}".rstrip()
            case ev.Drew():
                drawn.append(f"d dh {label[event.seat]} {cards_text(event.cards)}")
            case ev.Shown(voluntary=True):
                # The hand is over, and PHH has no action for a show by a player who folded.
                yield f"# {label[event.seat]} shows {cards_text(event.cards)}"
            case ev.Shown():
                yield f"{label[event.seat]} sm {cards_text(event.cards)}"
            case ev.Mucked():
                yield f"{label[event.seat]} sm"
        view.apply(entry)
        if drawn and view.street != "draw":
            yield from drawn
            drawn = []
        if isinstance(event, ev.Acted):
            yet_to_act = [seat.number for seat in view.live if seat.stack and not seat.last_move]


def _pokerkit_gives_a_turn(seat: int, hand: HandRecord, preflop: bool) -> bool:
    """To the last player with chips, though the round closed before they had acted.

    It needs a check there, unless that player's blind covered every rival.
    """
    players = {player.seat: player for player in players_of(hand.start)}
    for entry in hand.entries:
        if isinstance(entry.event, ev.Posted) and entry.event.kind == "ante":
            players[entry.event.seat].stack -= entry.event.amount
    blind = players.pop(seat).blind
    return not preflop or blind < max(rival.stack for rival in players.values())
