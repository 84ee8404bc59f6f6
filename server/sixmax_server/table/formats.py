"""What happens between hands: places, the end of the game, blinds, and the next deal."""

from sixmax_shared import events as ev
from sixmax_shared.rules.blinds import blinds_at
from sixmax_shared.rules.places import places
from sixmax_shared.rules.positions import Positions, clockwise, first_positions, next_positions
from sixmax_shared.view import TableView


def between_hands(view: TableView, at: int) -> ev.PlayerOut | ev.GameEnded | ev.HandStarted:
    rules = view.rules
    played = view.hand.hand if view.hand else 0
    if rules.format == "match":
        if played == rules.match_hands:
            return ev.GameEnded(None)
        stacks = dict.fromkeys(view.seats, rules.stack)
        return _start_hand(view, stacks, ev.Level(1, rules.blinds[0]))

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
    return _start_hand(view, stacks, _level(view, played + 1, at))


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
    following = blinds_at(rules.blinds, number + 1, rules.stack * rules.seats)
    return ev.Level(number, following, ends_at, last_hand)


def _start_hand(view: TableView, stacks: dict[int, int], level: ev.Level) -> ev.HandStarted:
    rules, last = view.rules, view.hand
    if last:
        before = Positions(last.button, last.small_blind_seat, last.big_blind_seat)
        positions = next_positions(stacks, before)
    else:
        positions = first_positions(stacks, view.button or 0)
    seats = (view.seats[number] for number in clockwise(stacks, positions.button))
    return ev.HandStarted(
        hand=last.hand + 1 if last else 1,
        game=rules.game,
        players=tuple(
            ev.Entrant(s.number, s.player, s.name, stacks[s.number], s.bot) for s in seats
        ),
        button=positions.button,
        small_blind_seat=positions.small_blind,
        big_blind_seat=positions.big_blind,
        blinds=blinds_at(rules.blinds, level.number, rules.stack * rules.seats),
        ante=rules.ante,
        level=level,
    )
