"""How the game stands, in the text table's words."""

from collections.abc import Iterator

from sixmax_client.connection.found import FoundTable
from sixmax_client.model.table_model import TableModel
from sixmax_client.wording.draws import discard_chances
from sixmax_client.wording.hand_label import hand_label
from sixmax_client.wording.narration import SEEDED, Narrator
from sixmax_client.wording.phrases import (
    capitalised,
    listed,
    mood_word,
    ordinal,
    pot_name,
    whole_seconds,
)
from sixmax_client.wording.practice import retry_sentences
from sixmax_client.wording.text import lobby, seating
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.plurals import counted
from sixmax_shared.protocol.addresses import is_on_loopback
from sixmax_shared.protocol.messages import Welcome
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES
from sixmax_shared.view.field import Field
from sixmax_shared.view.ledger import debts, ledger
from sixmax_shared.view.table_view import Seat, TableView

_NOT_YET_DEALT_IN = "You are dealt in as soon as the blinds allow."


def introduction(
    model: TableModel, newcomer: bool, hand_so_far: list[str], invites: bool
) -> Iterator[str]:
    """For someone who has just connected."""
    view, me = model.view, model.view.entrant(model.view.player)
    if view.finished:
        yield f"This game is over.\n{_outcome(view)}"
        return
    if view.restaged:
        yield from (*hand_so_far, *retry_sentences(view, view.restaged))
        return
    if view.seeded:
        yield SEEDED
    if me is None:
        yield "You are watching."
    elif not view.hosted and view.started:
        yield "Resuming your unfinished game. Type new for another."
    elif newcomer and not (view.hosted and model.local and model.events_at_joining):
        registered = f"You are registered, with {me.stack:,} chips."
        yield registered if view.field else f"You sit down with {me.stack:,}."
    elif view.field and me.out:
        yield "You are back, to watch."
    elif model.local:
        yield "You are back in your seat. Type new for another game."
    else:
        yield "You are back in your seat."
    if view.hosted or not view.started:
        yield from lobby.terms(view, view.field) if view.field else [_game_format(view)]
    if view.game.draws:
        yield game_dealt(view)
    if view.hosted and (model.local or not view.started) and invites:
        yield from _invitation(model.welcome)
    if view.field:
        yield from _field_so_far(view, view.field)
    elif view.hosted and view.started:
        yield status(model, None)
    elif not view.started and (not view.hosted or len(view.seats) == view.rules.seats):
        yield seating.seated(view)
    if view.in_hand:
        yield from ("", *hand_so_far) if view.hosted else hand_so_far
    if me and view.started and view.rules.format == "cash" and not view.dealt_in(me):
        yield _NOT_YET_DEALT_IN
    if view.hosted and view.paused:
        yield "The game is paused."


def _field_so_far(view: TableView, field: Field) -> Iterator[str]:
    if field.started:
        yield from lobby.summary(view, field)
    elif view.hosted:
        yield from seating.entrants(view, bots=False)
    yield "Type lobby at any time for how the tournament stands."
    if view.table:
        yield seating.table_shown(view)


def new_table(view: TableView) -> Iterator[str]:
    """For one who has just been moved to it, or has begun to watch it."""
    yield seating.table_shown(view)
    if view.hand and view.in_hand and not view.awards:
        names = listed([seat.name for seat in view.live])
        board = f" Board: {Narrator(view, spoken=True).cards(view.board)}." if view.board else ""
        yield f"Hand {view.hand.hand:,} is under way, with {names}.{board} Pot {view.total_pot:,}."


def what_follows(model: TableModel, event: ev.Event) -> str | None:
    """What an event means for the player, said after its narration."""
    view = model.view
    match event:
        case ev.GameEnded() if not view.restaged:
            return _outcome(view)
        case ev.PlayerOut() | ev.PlayerSeated() if view.field:
            pass  # The prompts say it.
        case ev.PlayerOut() if sum(bool(seat.stack) for seat in view.seats.values()) > 1:
            if view.skips_pauses and view.seats[event.seat].bot is None:
                return "The bots play the rest out."
            if view.seats[event.seat] is view.me and model.local:
                return "The game goes on from this machine, so stay until it ends."
            if view.seats[event.seat] is view.me:
                return "You can stay to watch, or type quit."
        case ev.PlayerSeated() if event.player == view.player and view.in_hand:
            return _NOT_YET_DEALT_IN
        case ev.WatcherJoined() if event.player == view.player:
            return f"Type {'register' if view.field else 'sit'} to play again, or quit."
    return None


def mood_changes(model: TableModel) -> Iterator[str]:
    for seat, mood in model.moods.take_changes(model.view):
        word = mood_word(mood.step)
        yield f"{seat.name} looks {word}." if mood.step else f"{seat.name} looks {word} again."


def your_cards(view: TableView) -> str:
    me, words = view.me, Narrator(view, spoken=True).cards
    if me is None or view.strength_of(me) is None:
        return "You have no cards."
    board = f" Board: {words(view.board)}." if view.board else ""
    holding = f"You {'hold' if me.live else 'held'} {words(face_up(me.cards))}."
    will_draw = view.game.draws and me.live and me.drew is None
    label = hand_label(face_up(me.cards), view.board, will_draw, "; ")
    return f"{holding}{board} Best hand: {label.lower()}."


def discard_hint(hand: Cards, discards: Cards, best: bool) -> str:
    move = f"discard {' '.join(map(str, discards))}" if discards else "stand"
    ends = listed([f"{label} {percent}" for label, percent in discard_chances(hand, discards)])
    if best:
        return f"Against jacks or better, it is best to {move}. Then you end with: {ends}."
    return f"If you {move} you end with: {ends}."


def status(model: TableModel, level_left: int | None) -> str:
    view = model.view
    lines = list(_stacks_and_pots(model, view.standings))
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


def table_status(model: TableModel, field: Field, at: int) -> str:
    """The status of one table of many. `at` is the playing time."""
    view = model.view
    seats = sorted(view.seats.values(), key=lambda seat: -view.chips_of(seat))
    lines = [f"Table {view.table}.", *_stacks_and_pots(model, seats)]
    return "\n".join([*lines, *lobby.clock(view, field, at), lobby.progress(view, field)])


def _stacks_and_pots(model: TableModel, seats: list[Seat]) -> Iterator[str]:
    pots = model.view.pots
    yield from (" ".join(_seat_status(model, seat)) for seat in seats)
    for number, pot in enumerate(pots):
        yield f"{capitalised(pot_name(number, len(pots)))}: {pot.amount:,}."


def _seat_status(model: TableModel, seat: Seat) -> Iterator[str]:
    view = model.view
    name = seating.name(view, seat)
    if seat.place:
        yield f"{name} finished {ordinal(seat.place)}."
        return
    chips = f"{seat.stack:,}, with {seat.bet:,} in front" if seat.bet else f"{seat.stack:,}"
    notes = {
        seat.state: seat.state != "waiting",
        "not connected": not (seat.connected or seat is view.me),
    }
    state = ", ".join(note for note, applies in notes.items() if applies)
    yield f"{name} has {chips}: {state}." if state else f"{name} has {chips}."
    if seat.drew is not None and view.in_hand:
        yield f"Drew {counted(seat.drew, 'card')}." if seat.drew else "Stood pat."
    if seat.number == view.button:
        yield "On the button."
    if mood := model.moods.of(seat):
        yield f"Looks {mood_word(mood.step)}."


def game_dealt(view: TableView) -> str:
    if view.rules.tiebreak == "suit":
        return f"The game is no-limit {view.game.title}, and suits break ties."
    return f"The game is no-limit {view.game.title}."


def _game_format(view: TableView) -> str:
    rules = view.rules
    if rules.format == "cash":
        least, most = rules.buy_in_range
        return f"This is a cash game: blinds {rules.blinds[0]}, buy-in {least:,} to {most:,}."
    if not rules.rebuys:
        return f"This is a {rules.format}."
    rebuys = counted(rules.rebuys, "rebuy")
    return f"This is a {rules.format}, with {rebuys} each to the end of level {rules.rebuy_levels}."


def _invitation(welcome: Welcome | None) -> Iterator[str]:
    if welcome and welcome.addresses:
        first, *others = welcome.addresses
        table = f" --table-id {welcome.table}" if welcome.table > 1 else ""
        yield f"Others can join with: sixmax join {first}{table}"
        if others:
            yield f"If that does not reach it, try {' or '.join(others)}"
        if link := link_for_phones(welcome):
            yield f"On a phone, they open {link}"
        else:
            yield f"In a browser on this machine, open {_link(welcome)}"
            yield "For phones to reach it, the host needs --bind ::"


def link_for_phones(welcome: Welcome | None) -> str | None:
    if welcome and welcome.addresses and not is_on_loopback(welcome.addresses[0]):
        return _link(welcome)
    return None


def _link(welcome: Welcome) -> str:
    from sixmax_shared.protocol.links import page_link  # Only a hosted table loads the QR library.

    return page_link(welcome.addresses[0], welcome.table if welcome.table > 1 else None)


def players(model: TableModel) -> str:
    view = model.view
    if view.field:
        lines = list(seating.entrants(view))
    else:
        waiting = not view.started and view.vacancies
        lines = [seating.waiting_room(view) if waiting else seating.seated(view)]
    if view.watchers:
        lines.append(f"Watching: {listed(list(view.watchers.values()))}.")
    return "\n".join([*lines, *_invitation(model.welcome)])


def _outcome(view: TableView) -> str:
    if view.rules.format == "cash":
        return ledger_report(view)
    if view.field:
        return "\n".join(lobby.result(view, view.field))
    places = (f"{ordinal(seat.place or 1)}: {seat.name}." for seat in view.standings)
    return "\n".join(["Final standings.", *places])


def ledger_report(view: TableView) -> str:
    if view.rules.format != "cash":
        return "Only a cash game has a ledger."
    rows, lines = ledger(view), ["The ledger, in play chips."]
    for row in rows:
        result = f"{'up' if row.net > 0 else 'down'} {abs(row.net):,}" if row.net else "even"
        held = f"{'has' if row.seated else 'left with'} {row.holds:,}"
        lines.append(f"{row.name} bought {row.bought:,} and {held}: {result}.")
    owed = [f"{debt.payer} owes {debt.payee} {debt.chips:,}." for debt in debts(rows)]
    return "\n".join(lines + (owed or ["Nobody owes anything."]))


def found_table(found: FoundTable) -> str:
    locked = " It needs a password." if found.locked else ""
    if (table := found.table) is None:
        return f"{found.server}, at {found.address}.{locked}"
    whose = f"{table.host}'s table" if table.host else f"Table {table.table}"
    game = "cash game" if table.format == "cash" else table.format
    game = f"{GAMES[table.game].title} {game}" if table.game in GAMES else game
    room = f"{counted(table.free, 'seat')} free" if table.free else "no seat free"
    if table.entrants:
        closed = "" if table.free else ", closed to new players"
        room = f"{table.entered} of {table.entrants} entered{closed}"
        game += " of many tables"
    return (
        f"{whose} on {found.server}, at {found.address}: a {game}, blinds {table.blinds}, "
        f"{'under way' if table.started else 'not started'}, {room}.{locked}"
    )
