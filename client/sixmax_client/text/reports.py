"""What the text table says when it is asked, and at a turn."""

from sixmax_client.narration import Narrator
from sixmax_client.phrases import capitalised, counted, ordinal, pot_name, whole_seconds
from sixmax_client.text.moves import open_moves
from sixmax_shared.cards import face_up
from sixmax_shared.events import TurnStarted
from sixmax_shared.ledger import debts, ledger
from sixmax_shared.ranking import hand_name
from sixmax_shared.view import TableView

HELP = """\
Type one of these and press Enter.
On your turn: fold, check, call, raise 120, or allin. A raise names your total for the round.
At any time: status for the stacks, pots and blinds; cards for your hand and the board.
pause and resume stop and start the clock. away sits you out, and back returns you.
skip hurries a hand that you are out of. show turns your cards up as a hand ends.
speed slow, normal, fast or instant sets the pace. new starts another game, and quit leaves."""


def your_cards(view: TableView) -> str:
    me, words = view.me, Narrator(view, spoken=True).cards
    if me is None or (value := view.strength_of(me)) is None:
        return "You have no cards."
    board = f" Board: {words(view.board)}." if view.board else ""
    holding = f"You {'hold' if me.live else 'held'} {words(face_up(me.cards))}."
    return f"{holding}{board} Best hand: {hand_name(value).lower()}."


def your_turn(view: TableView, turn: TurnStarted) -> str:
    stack = view.seats[turn.seat].stack
    return (
        f"Your turn. {your_cards(view)}\n"
        f"The pot is {view.total_pot:,} and you have {stack:,}. {open_moves(turn.legal, stack)}"
    )


def status(view: TableView, level_left: int | None) -> str:
    lines = []
    for seat in view.standings:
        name = f"{seat.name} (you)" if seat is view.me else seat.name
        if seat.place:
            lines.append(f"{name} finished {ordinal(seat.place)}.")
            continue
        bet = f", with {seat.bet:,} in front" if seat.bet else ""
        button = " On the button." if seat.number == view.button else ""
        lines.append(f"{name} has {seat.stack:,}{bet}: {seat.state}.{button}")
    for number, pot in enumerate(view.pots):
        lines.append(f"{capitalised(pot_name(number, len(view.pots)))}: {pot.amount:,}.")
    if hand := view.hand:
        lines.append(f"Level {hand.level.number}, blinds {hand.blinds}.")
        if level_left is not None:
            minutes, seconds = divmod(whole_seconds(level_left), 60)
            wait = f"in {counted(minutes, 'minute')} {counted(seconds, 'second')}"
            when = wait if level_left else "from the next hand"
            lines.append(f"They rise to {hand.level.next_blinds} {when}.")
    return "\n".join(lines)


def final_standings(view: TableView) -> str:
    places = (f"{ordinal(seat.place or 1)}: {seat.name}." for seat in view.standings)
    return "\n".join(["Final standings.", *places])


def ledger_report(view: TableView) -> str:
    lines = ledger(view)
    said = ["The ledger, in play chips."]
    for line in lines:
        result = f"{'up' if line.net > 0 else 'down'} {abs(line.net):,}" if line.net else "even"
        held = f"{'has' if line.seated else 'left with'} {line.holds:,}"
        said.append(f"{line.name} bought {line.bought:,} and {held}: {result}.")
    owed = [f"{debt.payer} owes {debt.payee} {debt.chips:,}." for debt in debts(lines)]
    return "\n".join(said + (owed or ["Nobody owes anything."]))
