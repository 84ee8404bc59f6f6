"""Writes a hand as PHH, from its events. A card that is in no event is in no file."""

from collections.abc import Iterator
from datetime import UTC, datetime

from sixmax_shared.formats.toml_writing import toml_fields
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import GAME_FIELD
from sixmax_shared.hands.notation import written_cards
from sixmax_shared.hands.parsed_hand import TIEBREAK_FIELD, VARIANTS
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.forced_bets import players_of
from sixmax_shared.view.table_view import TableView


def phh_section(hand: HandRecord, header: int) -> str:
    """The hand as one of many."""
    return f"[{header}]\n{phh_of(hand)}\n"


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
    if hand.game:
        fields[GAME_FIELD] = hand.game
    return toml_fields(fields)


def _actions(hand: HandRecord) -> Iterator[str]:
    label = {entrant.seat: f"p{n}" for n, entrant in enumerate(hand.start.players, 1)}
    view = TableView()
    acted: set[int] = set()
    unasked: list[int] = []
    drawn: list[str] = []  # PHH deals the draw once everyone has discarded.
    for entry in hand.entries:
        event = entry.event
        if isinstance(event, ev.Shown | ev.DrawStarted) and not view.awards:
            preflop = view.street == view.game.first_street
            if unasked and _is_asked_by_pokerkit(unasked[0], hand, preflop):
                yield f"{label[unasked[0]]} cc"
            unasked = []
        match event:
            case ev.HoleDealt():
                yield f"d dh {label[event.seat]} {written_cards(event.cards)}"
            case ev.Acted(move="fold"):
                yield f"{label[event.seat]} f"
            case ev.Acted(move="check" | "call"):
                yield f"{label[event.seat]} cc"
            case ev.Acted():
                yield f"{label[event.seat]} cbr {event.total}"
            case ev.BoardDealt():
                yield f"d db {written_cards(event.cards)}"
                acted.clear()
            case ev.DrawStarted():
                acted.clear()
            case ev.Discarded():
                yield f"{label[event.seat]} sd {written_cards(event.cards)}".rstrip()
            case ev.Drew():
                drawn.append(f"d dh {label[event.seat]} {written_cards(event.cards)}")
            case ev.Shown(voluntary=True):
                # The hand is over, and PHH has no action for a show by a player who folded.
                yield f"# {label[event.seat]} shows {written_cards(event.cards)}"
            case ev.Shown():
                yield f"{label[event.seat]} sm {written_cards(event.cards)}"
            case ev.Mucked():
                yield f"{label[event.seat]} sm"
        view.apply(entry)
        if drawn and view.street != "draw":
            yield from drawn
            drawn = []
        if isinstance(event, ev.Acted):
            acted.add(event.seat)
            unasked = [seat.number for seat in view.live if seat.stack and seat.number not in acted]


def _is_asked_by_pokerkit(seat: int, hand: HandRecord, preflop: bool) -> bool:
    """The round closed before the last player with chips had a turn, and Sixmax does not ask.

    pokerkit needs a check there, unless that player's blind covered every rival.
    """
    players = {player.seat: player for player in players_of(hand.start)}
    for entry in hand.entries:
        if isinstance(entry.event, ev.Posted) and entry.event.kind == "ante":
            players[entry.event.seat].stack -= entry.event.amount
    blind = players.pop(seat).blind
    return not preflop or blind < max(rival.stack for rival in players.values())
