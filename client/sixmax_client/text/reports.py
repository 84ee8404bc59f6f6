"""What the text table says when it is asked, and at a turn."""

from sixmax_client.model.moods import Moods
from sixmax_client.text.moves import open_moves
from sixmax_client.wording.narration import Narrator
from sixmax_client.wording.phrases import (
    capitalised,
    counted,
    listed,
    ordinal,
    pot_name,
    whole_seconds,
)
from sixmax_shared.cards.card import face_up
from sixmax_shared.cards.ranking import hand_name
from sixmax_shared.protocol.messages import Welcome
from sixmax_shared.rules.events import TurnStarted
from sixmax_shared.view.ledger import debts, ledger
from sixmax_shared.view.table_view import Seat, TableView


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
        f"Your turn{' to draw' * turn.draw}. {your_cards(view)}\n"
        f"The pot is {view.total_pot:,} and you have {stack:,}. {open_moves(view, turn)}"
    )


def status(view: TableView, moods: Moods, level_left: int | None) -> str:
    lines = []
    for seat in view.standings:
        name = f"{seat.name} (you)" if seat is view.me else seat.name
        if seat.place:
            lines.append(f"{name} finished {ordinal(seat.place)}.")
            continue
        bet = f", with {seat.bet:,} in front" if seat.bet else ""
        button = " On the button." if seat.number == view.button else ""
        state = seat.state if seat.connected or seat is view.me else f"{seat.state}, not connected"
        looks = f" Looks {mood.word}." if (mood := moods.of(seat)) else ""
        drew = ""
        if seat.drew is not None and view.in_hand:
            drew = f" Drew {counted(seat.drew, 'card')}." if seat.drew else " Stood pat."
        lines.append(f"{name} has {seat.stack:,}{bet}: {state}.{drew}{button}{looks}")
    for number, pot in enumerate(view.pots):
        lines.append(f"{capitalised(pot_name(number, len(view.pots)))}: {pot.amount:,}.")
    if view.rules.format == "cash":
        lines.append(f"Blinds {view.rules.blinds[0]}.")
    elif hand := view.hand:
        lines.append(f"Level {hand.level.number}, blinds {hand.blinds}.")
        if level_left is not None:
            minutes, seconds = divmod(whole_seconds(level_left), 60)
            wait = f"in {counted(minutes, 'minute')} {counted(seconds, 'second')}"
            when = wait if level_left else "from the next hand"
            lines.append(f"They rise to {hand.level.next_blinds} {when}.")
    return "\n".join(lines)


def game_dealt(view: TableView) -> str:
    suits = ", and suits break ties" if view.rules.tiebreak == "suit" else ""
    return f"The game is no-limit {view.game.title}{suits}."


def game_played(view: TableView) -> str:
    rules = view.rules
    if rules.format == "cash":
        least, most = rules.buy_in_range
        return f"This is a cash game: blinds {rules.blinds[0]}, buy-in {least:,} to {most:,}."
    rebuys = (
        f", with {counted(rules.rebuys, 'rebuy')} each to the end of level {rules.rebuy_levels}"
    )
    return f"This is a {rules.format}{rebuys if rules.rebuys else ''}."


def invitation(welcome: Welcome) -> list[str]:
    if not welcome.addresses:
        return []
    first, *others = welcome.addresses
    table = f" --table-id {welcome.table}" if welcome.table > 1 else ""
    lines = [f"Others can join with: sixmax join {first}{table}"]
    return [*lines, f"If that does not reach it, try {' or '.join(others)}"] if others else lines


def seated(view: TableView) -> str:
    names = [_introduced(view, view.seats[number]) for number in sorted(view.seats)]
    return f"Seated: {listed(names) or 'nobody'}."


def waiting_room(view: TableView) -> str:
    free = view.rules.seats - len(view.seats)
    return f"{seated(view)} Waiting for {counted(free, 'more player')}."


def players(view: TableView, welcome: Welcome | None) -> str:
    awaited = not view.started and len(view.seats) < view.rules.seats
    lines = [waiting_room(view) if awaited else seated(view)]
    if view.watchers:
        lines.append(f"Watching: {listed(list(view.watchers.values()))}.")
    return "\n".join(lines + (invitation(welcome) if welcome else []))


def _introduced(view: TableView, seat: Seat) -> str:
    notes = {
        "you": seat is view.me,
        "host": seat.player == view.host,
        f"{seat.bot} bot": seat.bot,
        "out" if seat.out else "sitting out": seat.out or seat.away,
        "not connected": not (seat.connected or seat is view.me),
    }
    said = ", ".join(note for note, holds in notes.items() if holds)
    return f"{seat.name} ({said})" if said else seat.name


def outcome(view: TableView) -> str:
    if view.rules.format == "cash":
        return ledger_report(view)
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
