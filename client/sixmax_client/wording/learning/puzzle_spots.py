"""What a puzzle's spot is, and the action that led to it. Nothing here hints at the answer."""

from collections.abc import Callable, Collection

from sixmax_client.wording.phrases import capitalised, listed
from sixmax_client.wording.review_facts import figure, left_and_paid
from sixmax_shared.cards.card import Cards
from sixmax_shared.learning.set_hand import SetHand
from sixmax_shared.plurals import counted
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.events import Acted
from sixmax_shared.stats.results import positions
from sixmax_shared.view.table_view import TableView

Chips = Callable[[int], str]

_POSITIONS = {
    "UTG": "under the gun (UTG)",
    "HJ": "in the hijack (HJ)",
    "CO": "in the cutoff (CO)",
    "BTN": "on the button (BTN)",
    "SB": "in the small blind (SB)",
    "BB": "in the big blind (BB)",
}
_BOARD = {"flop": slice(3), "turn": slice(3, 4), "river": slice(4, 5)}


def symbols(cards: Cards) -> str:
    return " ".join(card.symbol for card in cards)


def position(hand: SetHand) -> str:
    named = positions(hand.start)[hand.seat]
    return _POSITIONS[named] + " and on the button" * (named == "SB" and len(hand.players) == 2)


def depth(hand: SetHand, view: TableView) -> str:
    """The most that the player can lose, to those who were still in when the puzzle came."""
    asked = view.actions[: sum(isinstance(each, Action) for each in hand.so_far)]
    out = {hand.seat, *(acted.seat for _, acted in asked if acted.move == "fold")}
    rival = max(each.stack for seat, each in enumerate(hand.players) if seat not in out)
    deep = figure(min(hand.players[hand.seat].stack, rival) / hand.blinds.big)
    ante = ", with antes" * bool(hand.blinds.ante)
    return f"{counted(len(hand.players), 'player')}, {deep} big blinds deep{ante}"


def prizes(hand: SetHand) -> str:
    """Empty where only chips count."""
    if len(hand.prizes) < 2:
        return ""
    if field := hand.field_stacks:
        stage = left_and_paid(len(hand.players) + len(field), hand.prizes)
        shortest = figure(min(field) / hand.blinds.big)
        return f"{capitalised(stage)}, and the shortest stack at another table is {shortest} BB"
    shares = listed([f"{each / sum(hand.prizes):.0%}" for each in hand.prizes])
    return f"Prizes of {shares}"


def stacks(hand: SetHand) -> str:
    """As the hand began, in big blinds and in the order of acting."""
    seats = [*range(2, len(hand.players)), 0, 1] if len(hand.players) > 2 else [1, 0]
    names = {seat: "you" if seat == hand.seat else hand.players[seat].name for seat in seats}
    each = (f"{names[n]} {figure(hand.players[n].stack / hand.blinds.big)}" for n in seats)
    return f"Stacks in big blinds: {', '.join(each)}"


def story(view: TableView, chips: Chips, unasked: Collection[int] = ()) -> list[tuple[str, str]]:
    """For each street so far, its heading and its action.

    `unasked` are the places among `view.actions` of moves that were made for the player.
    """
    dealt = [street for street, cards in _BOARD.items() if view.board[cards]]
    first, lines = view.game.first_street, []
    for street in (first, *dealt):
        moves = [
            (acted, at in unasked) for at, (on, acted) in enumerate(view.actions) if on == street
        ]
        heading = "Before the draw" if view.game.draws else "Preflop"
        if street != first:
            heading = f"{capitalised(street)} {symbols(view.board[_BOARD[street]])}"
        lines.append((heading, _moves(view, moves, chips, street == first)))
    if view.game.draws:
        lines.append(("Draw", _draws(view)))
    return [(heading, text or _nothing_yet(view)) for heading, text in lines]


def _nothing_yet(view: TableView) -> str:
    return "you are first to act" if view.my_turn else ""


def _moves(view: TableView, moves: list[tuple[Acted, bool]], chips: Chips, first: bool) -> str:
    """Of the first street's folds, only those that leave a player first in are worth telling."""
    me = view.me.number if view.me else None
    if first:
        told = [each for each in moves if each[0].move != "fold" or each[0].seat == me]
        folded_to = bool(moves) and moves[0][0].move == "fold" and moves[0][0].seat != me
        lead = ["folded to you"] if folded_to and (not told or told[0][0].seat == me) else []
        return ", ".join(lead + [_move(view, acted, chips, unasked) for acted, unasked in told])
    return ", ".join(_move(view, acted, chips, unasked) for acted, unasked in moves)


def _move(view: TableView, acted: Acted, chips: Chips, unasked: bool) -> str:
    seat = view.seats[acted.seat]
    who, s = ("you", "") if seat is view.me else (seat.name, "s")
    did = f"{acted.move}{s}"
    if acted.move in ("bet", "raise"):
        how = (
            f"go{'es' * bool(s)} all in for"
            if acted.all_in
            else did + " to" * (acted.move == "raise")
        )
        did = f"{how} {chips(acted.total)}"
    elif acted.all_in:
        did += " all in"
    return f"{who} {did}{' (played for you)' * unasked}"


def _draws(view: TableView) -> str:
    told = []
    for seat in sorted(view.live, key=lambda each: each.number):
        who, s = ("you", "") if seat is view.me else (seat.name, "s")
        if seat.drew is not None:
            told.append(f"{who} draw{s} {seat.drew}" if seat.drew else f"{who} stand{s} pat")
    return ", ".join(told)
