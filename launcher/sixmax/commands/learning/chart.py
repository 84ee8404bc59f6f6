"""`sixmax chart`: how the expert plays each starting hand in one spot."""

import json
import re
from typing import Annotated

from msgspec.structs import replace
from rich.console import Console
from typer import Option

from sixmax.coach import the_coach
from sixmax.reports.chart import chart_fields
from sixmax_client.text.chart import chart_text
from sixmax_shared.cards.card import RANKS, class_name, hand_class, parse_cards
from sixmax_shared.charts.chart import LEAST_STACK, MOST_STACK, SEATS, ChartMove, ChartSpot
from sixmax_shared.charts.typed_lines import read_line, read_position
from sixmax_shared.errors import InputError
from sixmax_shared.hands.typed_prizes import read_prizes
from sixmax_shared.rules.table_rules import MAX_ENTRANTS

_STYLES: dict[ChartMove, str] = {
    "check": "bright_white on dark_green",
    "call": "bright_white on dark_green",
    "raise": "bright_white on blue",
    "all-in": "bright_white on magenta",
}
_USUAL = ChartSpot()


def chart(
    position: Annotated[
        str | None,
        Option(metavar="SEAT", help="UTG, HJ, CO, BTN, SB or BB. By default, whoever acts next."),
    ] = None,
    action: Annotated[
        str,
        Option(
            metavar="LINE",
            help='The action so far, like "UTG raise, CO call, BTN raise 11". Leave out the folds.',
        ),
    ] = "",
    depth: Annotated[
        float | None, Option(metavar="BB", help="Everyone's stack, by default 100.")
    ] = None,
    seats: Annotated[
        int | None, Option(min=SEATS[0], max=SEATS[-1], metavar="N", help="Players, by default 6.")
    ] = None,
    stacks: Annotated[
        str | None,
        Option(metavar="12,30,8", help="Uneven stacks, from the first to act to the big blind."),
    ] = None,
    ante: Annotated[
        float, Option(metavar="BB", help="Each player's ante.", show_default=False)
    ] = 0,
    big_blind_ante: Annotated[
        float, Option(metavar="BB", help="An ante from the big blind alone.", show_default=False)
    ] = 0,
    small_blind: Annotated[
        float, Option(metavar="BB", help="At 0, that seat is empty.")
    ] = _USUAL.small_blind,
    prizes: Annotated[
        str | None, Option(metavar="50,30,20", help="A tournament's prizes, valued by ICM.")
    ] = None,
    field: Annotated[
        str | None,
        Option(metavar="25,14,6", help="With --prizes, the stacks at the other tables."),
    ] = None,
    hand: Annotated[
        str | None, Option(metavar="AKs", help="Mark this hand, and give its figures.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show how to play each starting hand, as a grid.

    It is the strategy of the expert bots and the coach. All amounts are in big blinds.
    """
    if ante and big_blind_ante:
        raise InputError("give --ante or --big-blind-ante, not both")
    which = "--big-blind-ante" if big_blind_ante else "--ante"
    spot = ChartSpot(
        stacks=_stacks(stacks, depth, seats),
        small_blind=small_blind and _within("--small-blind", small_blind, 1),
        ante=(ante or big_blind_ante) and _within(which, ante or big_blind_ante, MOST_STACK),
        big_blind_ante=bool(big_blind_ante),
        prizes=() if prizes is None else read_prizes(prizes),
        field=() if field is None else _read_stacks("--field", field),
    )
    if spot.field and not spot.prizes:
        raise InputError("--field: the other tables matter only with --prizes")
    if (left := len(spot.stacks) + len(spot.field)) > MAX_ENTRANTS:
        raise InputError(f"--field: a tournament has up to {MAX_ENTRANTS} players, not {left}")
    if len(spot.prizes) > left:
        raise InputError(f"--prizes: {left} players cannot win {len(spot.prizes)} prizes")
    marked = None if hand is None else _read_hand(hand)
    seat = "" if position is None else read_position(position, spot.positions)
    found = the_coach().chart(replace(spot, position=seat, line=read_line(action, spot.positions)))
    if as_json:
        print(json.dumps(chart_fields(found)))
    else:
        text = chart_text(found, marked, lambda cell, move: f"[{_STYLES[move]}]{cell}[/]")
        Console(highlight=False, emoji=False).print(text, soft_wrap=True)


def _stacks(typed: str | None, depth: float | None, seats: int | None) -> tuple[float, ...]:
    if typed is None:
        stack = _USUAL.stacks[0] if depth is None else _within("--depth", depth, MOST_STACK)
        return (stack,) * (seats or len(_USUAL.stacks))
    if depth is not None:
        raise InputError("give --depth or --stacks, not both")
    stacks = _read_stacks("--stacks", typed)
    if len(stacks) not in ([seats] if seats else SEATS):
        wanted = seats or f"{SEATS[0]} to {SEATS[-1]}"
        raise InputError(f"--stacks: give one for each of {wanted} players, not {len(stacks)}")
    return stacks


def _read_stacks(option: str, typed: str) -> tuple[float, ...]:
    try:
        stacks = [float(each) for each in re.split(r"[\s,/]+", typed.strip())]
    except ValueError:
        raise InputError(f"{option}: give big blinds, such as 12,30,8, not {typed!r}") from None
    return tuple(_within(option, each, MOST_STACK) for each in stacks)


def _within(option: str, amount: float, most: float) -> float:
    if not LEAST_STACK <= amount <= most:
        raise InputError(f"{option}: give {LEAST_STACK} to {most:,} big blinds, not {amount:g}")
    return round(amount, 2)


def _read_hand(typed: str) -> int:
    """A class such as AKs, or two cards."""
    text, names = typed.replace("10", "T").strip(), map(class_name, range(len(RANKS) ** 2))
    spellings = text.lower(), (text[1::-1] + text[2:]).lower()
    for cell, name in enumerate(names):
        if name.lower() in spellings:
            return cell
    try:
        cards = parse_cards(text)
    except InputError:
        cards = ()
    if len(set(cards)) != 2 or len(cards) != 2:
        raise InputError(f"--hand: give one such as AKs, T9o, QQ or AhKd, not {typed!r}")
    return hand_class(cards)
