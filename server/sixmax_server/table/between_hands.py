"""What happens between hands: places, chips, the end of the game, blinds, and the next deal."""

from typing import NamedTuple

from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import blinds_at
from sixmax_shared.rules.positions import (
    Positions,
    cash_positions,
    clockwise,
    first_positions,
    next_positions,
    places,
)
from sixmax_shared.view.table_view import Seat, TableView


class Wait(NamedTuple):
    """Nothing happens before this playing time, or with None, until a player does something."""

    until: int | None = None


def between_hands(view: TableView, at: int) -> ev.Event | Wait:
    rules = view.rules
    if view.restaged:
        return ev.GameEnded(None)
    if rules.format == "tournament":
        return _rebuys(view, at) or _tournament(view, at)
    if rules.format == "cash":
        return _cash(view)
    if (view.hand.hand if view.hand else 0) == rules.match_hands:
        return ev.GameEnded(None)
    return _start_hand(view, dict.fromkeys(view.seats, rules.stack), ev.Level(1, rules.blinds[0]))


def _rebuys(view: TableView, at: int) -> ev.Event | Wait | None:
    """A bot always rebuys. A person has the time of one decision.

    With the clock off, the table waits for everyone who is not sitting out.
    """
    rules = view.rules
    if not rules.rebuys or view.hand is None or view.hand.level.number > rules.rebuy_levels:
        return None
    waits = []
    for seat in view.seats.values():
        if seat.stack or seat.place or seat.leaving or seat.rebuys >= rules.rebuys:
            continue
        if seat.bot is not None:
            return ev.ChipsAdded(seat.number, rules.stack)
        if seat.rebuy_by is None:
            return ev.RebuyOffered(seat.number, rules.person_clock_ms)
        if seat.rebuy_by > at if rules.clock else seat.rebuy_by and not seat.away:
            waits.append(seat.rebuy_by)
    return Wait(max(waits) if rules.clock else None) if waits else None


def _tournament(view: TableView, at: int) -> ev.Event:
    stacks = {seat.number: seat.stack for seat in view.seats.values() if seat.stack}
    busted = {
        seat.number: seat.starting_stack
        for seat in view.seats.values()
        if seat.starting_stack and not seat.stack
    }
    for number, place in sorted(places(busted, len(stacks)).items(), key=lambda out: -out[1]):
        if view.seats[number].place is None:
            return ev.PlayerOut(number, place)
    if len(stacks) == 1:
        return ev.GameEnded(next(iter(stacks)))
    # The chips of one who leaves go out of play.
    if leaving := [number for number in stacks if view.seats[number].leaving]:
        return ev.PlayerOut(min(leaving, key=stacks.__getitem__), len(stacks))
    return _start_hand(view, stacks, _level(view, (view.hand.hand if view.hand else 0) + 1, at))


def _cash(view: TableView) -> ev.Event | Wait:
    rules, seats = view.rules, view.seats.values()
    for seat in seats:
        if seat.leaving:
            return ev.PlayerLeft(seat.number, seat.player, seat.name, seat.stack)
    if view.last_hand_called:
        return ev.GameEnded(None)
    for seat in seats:
        if seat.ordered:  # What the hand won counts toward the most that may be brought.
            room = max(0, rules.buy_in_range[1] - seat.stack)
            return ev.ChipsAdded(seat.number, min(seat.ordered, room))
        if seat.bot is not None and not seat.stack:
            return ev.ChipsAdded(seat.number, rules.stack)
    ready = [seat for seat in seats if seat.stack and not seat.away]
    for_people = view.open_people or view.people_in
    if len(ready) < 2 or (for_people and all(seat.bot for seat in ready)):
        return Wait()
    dealt, positions = _cash_positions(view, ready)
    stacks = {number: view.seats[number].stack for number in dealt}
    return _start_hand(view, stacks, ev.Level(1, rules.blinds[0]), positions)


def _cash_positions(view: TableView, ready: list[Seat]) -> tuple[list[int], Positions | None]:
    numbers = [seat.number for seat in ready]
    if view.hand is None:
        return numbers, None
    playing = [seat.number for seat in ready if view.dealt_in(seat) and not seat.missed_blind]
    owing = [seat.number for seat in ready if seat.missed_blind]
    return cash_positions(numbers, playing, owing, positions_of(view.hand))


def _level(view: TableView, hand: int, at: int) -> ev.Level:
    """Levels go by playing time while a person is in the game, and by hands otherwise."""
    rules = view.rules
    number = view.hand.level.number if view.hand else 1
    last_hand = view.hand.level.last_hand if view.hand else None
    ends_at = None
    if view.people_in:
        number = at // rules.level_ms + 1
        ends_at = number * rules.level_ms
    elif last_hand is None:
        last_hand = hand + rules.level_hands - 1
    elif hand > last_hand:
        number, last_hand = number + 1, last_hand + rules.level_hands
    following = blinds_at(rules.blinds, number + 1, rules.most_chips)
    return ev.Level(number, following, ends_at, last_hand)


def positions_of(hand: ev.HandStarted) -> Positions:
    return Positions(hand.button, hand.small_blind_seat, hand.big_blind_seat)


def _start_hand(
    view: TableView, stacks: dict[int, int], level: ev.Level, positions: Positions | None = None
) -> ev.HandStarted:
    last = view.hand
    if positions is None and last:
        positions = next_positions(stacks, positions_of(last))
    elif positions is None:
        # Whoever drew the button may have gone already.
        positions = first_positions(stacks, clockwise(stacks, view.button or 0)[-1])
    return hand_started(view, last.hand + 1 if last else 1, stacks, level, positions)


def hand_started(
    view: TableView, number: int, stacks: dict[int, int], level: ev.Level, positions: Positions
) -> ev.HandStarted:
    """`stacks` has those who are dealt in, by seat."""
    rules, players = view.rules, []
    for each in clockwise(stacks, positions.button):
        seat = view.seats[each]
        players.append(ev.Entrant(each, seat.player, seat.name, stacks[each], seat.bot))
    return ev.HandStarted(
        hand=number,
        game=rules.game,
        players=tuple(players),
        button=positions.button,
        small_blind_seat=positions.small_blind,
        big_blind_seat=positions.big_blind,
        blinds=blinds_at(rules.blinds, level.number, rules.most_chips),
        ante=rules.ante,
        level=level,
        tiebreak=rules.tiebreak,
        prizes=rules.prizes if rules.format == "tournament" else (),
    )
