"""Tells a replayed hand as the events of a table."""

from collections.abc import Sequence

from sixmax_shared.hands.replay import Replay
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds

_POSTING_ORDER = ("small_blind", "big_blind", "straddle", "post")


def entries_of(replay: Replay, number: int, names: Sequence[str]) -> tuple[ev.Entry, ...]:
    """`replay` is over. p1 has seat 0, and the last seat has the button."""
    start = _start(replay, number, names)
    events = replay.hand.events
    first = next(at for at, event in enumerate(events) if isinstance(event, ev.HoleDealt))
    antes: list[ev.Event] = []
    blinds: list[ev.Posted] = []
    for event in events[:first]:
        if isinstance(event, ev.Posted) and event.kind != "ante":
            blinds.append(_named(event, start, late=replay.record.blinds[event.seat] < 0))
        else:
            antes.append(event)
    blinds.sort(key=lambda posted: (_POSTING_ORDER.index(posted.kind), posted.seat))
    # A hand shown after the pot is won is still shown within the hand.
    play = sorted(events[first:], key=lambda event: isinstance(event, ev.HandEnded))
    told: list[ev.Event] = [start, *antes, *blinds, *_drawn_in_turn(play)]
    return tuple([ev.Entry(n, 0, event) for n, event in enumerate(told, 1)])


def _drawn_in_turn(play: list[ev.Event]) -> list[ev.Event]:
    """At a table each player draws before the next discards. A history may deal afterwards."""
    draw = [event for event in play if isinstance(event, ev.Discarded | ev.Reshuffled | ev.Drew)]
    dealt_to = [event.seat for event in draw if isinstance(event, ev.Drew)]
    if not dealt_to or dealt_to != sorted(dealt_to):
        return play
    deals = [event for event in draw if not isinstance(event, ev.Discarded)]
    told: list[ev.Event] = []
    for event in draw:
        if isinstance(event, ev.Discarded):
            told.append(event)
            while event.cards and not isinstance(told[-1], ev.Drew):
                told.append(deals.pop(0))
    first = play.index(draw[0])
    return [*play[:first], *told, *play[first + len(told) :]]


def _start(replay: Replay, number: int, names: Sequence[str]) -> ev.HandStarted:
    record, players = replay.record, replay.hand.players
    chips, seats = record.scale.chips, len(players)
    due = [max(0, chips(blind)) for blind in record.blinds] + [0]
    if seats == 2:
        small, big = 1, 0
    elif due[0] and not due[1]:
        small, big = seats, 0  # A dead small blind: an empty seat on the button's left.
    else:
        small, big = 0, 1
    antes = [player.ante for player in players]
    blinds = Blinds(due[small], due[big] or chips(record.min_bet), max(antes))
    entrants = tuple(
        ev.Entrant(seat, seat, name, chips(stack) if stack else 0, None)
        for seat, (name, stack) in enumerate(zip(names, record.starting_stacks, strict=True))
    )
    alone = 0 < antes[big] == sum(antes)
    return ev.HandStarted(
        hand=number,
        game=record.game,
        players=entrants,
        button=seats - 1,
        small_blind_seat=small,
        big_blind_seat=big,
        blinds=blinds,
        ante="big_blind" if alone else "each",
        level=ev.Level(1, blinds),
        tiebreak=record.tiebreak,
    )


def _named(posted: ev.Posted, start: ev.HandStarted, late: bool) -> ev.Posted:
    seat, amount, all_in = posted.seat, posted.amount, posted.all_in
    if late:
        return ev.Posted(seat, "post", amount, all_in)
    if seat == start.small_blind_seat:
        return ev.Posted(seat, "small_blind", amount, all_in)
    if seat == start.big_blind_seat:
        return ev.Posted(seat, "big_blind", amount, all_in)
    return ev.Posted(seat, "straddle", amount, all_in)
