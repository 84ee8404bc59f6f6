"""Turns the events of a replay into those that a table would have sent."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile
from statistics import multimode

from msgspec.structs import replace

from sixmax_shared.hands.amounts import Scale
from sixmax_shared.hands.metadata import hand_number, player_names
from sixmax_shared.hands.parsed_hand import ParsedHand
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds

_POSTING_ORDER = ("small_blind", "big_blind", "straddle", "post")


def table_entries(
    parsed: ParsedHand, scale: Scale, stacks: Sequence[int], events: list[ev.Event]
) -> tuple[ev.Entry, ...]:
    """`stacks` are the starting chips. The last seat has the button."""
    start = _hand_started(parsed, scale, stacks)
    forced = list(takewhile(lambda event: type(event) is not ev.HoleDealt, events))
    kinds = {start.small_blind_seat: "small_blind", start.big_blind_seat: "big_blind"}
    antes: list[ev.Event] = []
    blinds: list[ev.Posted] = []
    for event in forced:
        if isinstance(event, ev.Posted) and event.kind != "ante":
            blind = parsed.players[event.seat].blind
            straddle = parsed.by_customs and blind > parsed.min_bet
            kind = "straddle" if straddle else kinds.get(event.seat, "straddle")
            blinds.append(replace(event, kind=kind if blind else "post"))
        else:
            antes.append(event)
    blinds.sort(key=lambda posted: (_POSTING_ORDER.index(posted.kind), posted.seat))
    # Cards that are shown after the pot is won still come before the end of the hand.
    play = sorted(events[len(forced) :], key=lambda event: type(event) is ev.HandEnded)
    if parsed.game == "draw":
        play = _drawn_in_turn(play)
    ordered: list[ev.Event] = [start, *antes, *blinds, *play]
    return tuple([ev.Entry(n, 0, event) for n, event in enumerate(ordered, 1)])


def _drawn_in_turn(play: list[ev.Event]) -> list[ev.Event]:
    """At a table each player draws before the next discards. A file may deal afterwards."""
    draw = [event for event in play if isinstance(event, ev.Discarded | ev.Reshuffled | ev.Drew)]
    dealt_to = [event.seat for event in draw if isinstance(event, ev.Drew)]
    discarded = [event.seat for event in draw if isinstance(event, ev.Discarded) and event.cards]
    if not dealt_to or dealt_to != discarded:
        return play
    deals = [event for event in draw if not isinstance(event, ev.Discarded)]
    in_turn: list[ev.Event] = []
    for event in draw:
        if isinstance(event, ev.Discarded):
            in_turn.append(event)
            while event.cards and not isinstance(in_turn[-1], ev.Drew):
                in_turn.append(deals.pop(0))
    first = play.index(draw[0])
    return [*play[:first], *in_turn, *play[first + len(in_turn) :]]


def _hand_started(parsed: ParsedHand, scale: Scale, stacks: Sequence[int]) -> ev.HandStarted:
    seats = len(parsed.players)
    due = [scale.chips(player.blind) for player in parsed.players[:2]]
    antes = [scale.chips(player.ante) for player in parsed.players]
    min_bet = scale.chips(parsed.min_bet)
    # At a site, the least bet is the table's big blind, and a blind above it is a straddle.
    straddled = parsed.by_customs and due[0] == min_bet < due[1]
    if seats == 2:
        small, big, small_blind = 1, 0, due[1]
    elif due[0] and (straddled or not due[1]):
        small, big, small_blind = seats, 0, 0  # Dead: an empty seat on the button's left.
    else:
        small, big, small_blind = 0, 1, due[0]
    if parsed.by_customs:
        ante = antes[big] if antes[big] == sum(antes) else min(multimode(antes))
        blinds = Blinds(small_blind if small_blind <= min_bet else min_bet // 2, min_bet, ante)
    else:
        blinds = Blinds(small_blind, due[big] or min_bet, max(antes))
    return ev.HandStarted(
        hand=hand_number(parsed),
        game=parsed.game,
        players=tuple(
            ev.Entrant(seat, seat, name, stacks[seat], None)
            for seat, name in enumerate(player_names(parsed))
        ),
        button=seats - 1,
        small_blind_seat=small,
        big_blind_seat=big,
        blinds=blinds,
        ante="big_blind" if 0 < antes[big] == sum(antes) else "each",
        level=ev.Level(1, blinds),
        tiebreak=parsed.tiebreak,
        prizes=parsed.field.prizes,
        table=parsed.field.table,
        field_stacks=tuple([scale.chips(Decimal(stack)) for stack in parsed.field.stacks]),
    )
