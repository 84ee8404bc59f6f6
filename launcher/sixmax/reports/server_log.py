"""What `sixmax serve` prints as its games go on."""

import contextlib
from collections.abc import Sequence

from sixmax_server.lobby.room import Room
from sixmax_shared.config.names import plain
from sixmax_shared.plurals import ordinal
from sixmax_shared.protocol.addresses import is_on_loopback
from sixmax_shared.protocol.links import page_link
from sixmax_shared.protocol.terminal_code import print_code
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import MAX_SEATS, TableRules
from sixmax_shared.view.field import Field
from sixmax_shared.view.ledger import debts, ledger
from sixmax_shared.view.table_view import TableView

_STACKS_EVERY_MS = 30_000


class TableLog:
    """Keeps a view of its own, since the room's runs ahead of what has been saved."""

    def __init__(self, number: int, room: Room) -> None:
        self._number, self._view = number, TableView()
        self._stacks_due = self._hands = 0
        if room.resumed:
            self._view.restore(room.view)
        else:
            for entry in room.journal.after(0):
                if _is_for_all(entry):
                    self._view.apply(entry)

    def __call__(self, entries: Sequence[ev.Entry]) -> None:
        view = self._view
        for entry in entries:
            if isinstance(entry.event, ev.HandStarted) and not entry.to:
                self._hands = entry.event.hand
            if entry.n <= view.n or not _is_for_all(entry):
                continue
            view.apply(entry)
            if sentence := _sentence(view, entry.event):
                self._log(" ".join(sentence.split()))
            if isinstance(entry.event, ev.HandEnded | ev.StacksCounted) and not (
                view.open_people or view.skips_pauses
            ):
                self._log_stacks()
            if isinstance(entry.event, ev.GameEnded) and view.rules.format == "cash":
                log(_ledger(view))

    def stop(self) -> None:
        """A cash game of bots has no host to end it, so its ledger is printed on the way out."""
        view = self._view
        if view.rules.format == "cash" and view.hand and not (view.open_people or view.finished):
            self._log(f"Stopped in hand {view.hand.hand:,}.")
            log(_ledger(view))

    def _log_stacks(self) -> None:
        """Shows that a table of bots is playing, which nobody would otherwise see."""
        view = self._view
        hand = view.hand.hand if view.hand else self._hands
        if hand and view.at >= self._stacks_due:
            self._stacks_due = view.at + _STACKS_EVERY_MS
            left = [seat for seat in view.standings if not seat.out]
            stacks = ", ".join(f"{seat.name} {seat.stack:,}" for seat in left[:MAX_SEATS])
            more = f", and {len(left) - MAX_SEATS} more" if len(left) > MAX_SEATS else ""
            self._log(f"After hand {hand:,}: {stacks}{more}.")

    def _log(self, sentence: str) -> None:
        log(f"{table_title(self._number, self._view.rules)}: {sentence}")


def table_title(number: int, rules: TableRules) -> str:
    """A tournament's own tables have numbers too."""
    return f"{'Tournament' if rules.entrants else 'Table'} {number}"


def log(text: str) -> None:
    with contextlib.suppress(OSError):  # Nobody reads the output any more, but the games go on.
        print(plain(text), flush=True)


def log_page(address: str) -> None:
    link, local = page_link(address), is_on_loopback(address)
    log(f"In a browser{' on this machine' if local else ', or on a phone'}: {link}")
    log(f"On a television: {link}tv")
    if local:
        log("For phones to reach it, serve with --bind ::")
    else:
        with contextlib.suppress(OSError):
            print_code(link)


def _is_for_all(entry: ev.Entry) -> bool:
    """Of a tournament of many tables, the log follows the field and none of the tables."""
    return not (entry.table or entry.to)


def _sentence(view: TableView, event: ev.Event) -> str | None:
    """The view has just applied the event. Most events are not logged."""
    cash = view.rules.format == "cash"
    if view.field and isinstance(event, ev.FieldEvent | ev.GameEnded):
        return _field_sentence(view.field, event)
    match event:
        case ev.TableOpened(rematch=True):
            return "A rematch."
        case ev.PlayerSeated():
            who = f"{event.name} ({event.bot} bot)" if event.bot else event.name
            return f"{who} sits down with {event.stack:,}." if cash else f"{who} sits down."
        case ev.PlayerLeft() if view.started:
            return f"{event.name} leaves the table with {event.chips:,}."
        case ev.PlayerLeft():
            return f"{event.name} leaves the table."
        case ev.Kicked():
            return f"The host {'bans' if event.banned else 'removes'} {event.name}."
        case ev.ButtonDrawn():
            name, card = view.seats[event.button].name, dict(event.cards)[event.button]
            return f"{name} wins the draw for the button with the {card.name}."
        case ev.PlayerOut():
            return f"{view.seats[event.seat].name} finishes in {ordinal(event.place)} place."
        case ev.GameEnded() if event.winner is not None:
            return f"{view.seats[event.winner].name} wins the game."
        case ev.GameEnded() if cash:
            return "The game is over."
    return None


def _field_sentence(field: Field, event: ev.Event) -> str | None:
    match event:
        case ev.Registered() if field.players[event.player].rebuys:
            return f"{event.name} re-enters."
        case ev.Registered():
            who = f"{event.name} ({event.bot} bot)" if event.bot else event.name
            return f"{who} enters{' late' * field.started}."
        case ev.Unregistered():
            return f"{event.name} withdraws."
        case ev.TournamentStarted():
            return f"Play starts with {len(field.players)} entrants."
        case ev.LevelStarted(level, blinds):
            return f"Level {level.number}: blinds {blinds}."
        case ev.BreakStarted():
            return "A break starts."
        case ev.RegistrationClosed():
            return f"Registration closes with {len(field.players)} entrants."
        case ev.Eliminated(player, place):
            name, open_ = field.players[player].name, field.registration_open
            return f"{name} {'is out, for now' if open_ else 'finishes'} in {ordinal(place)} place."
        case ev.BubbleChanged("on"):
            return "The bubble: the next player out wins no prize."
        case ev.BubbleChanged("burst"):
            return "Everyone left wins a prize."
        case ev.FinalTableReached():
            return f"The final table: {', '.join(seat.name for seat in field.left)}."
        case ev.GameEnded():
            return f"{min(field.players.values(), key=field.rank_of).name} wins the game."
    return None


def _ledger(view: TableView) -> str:
    rows, lines = ledger(view), ["The ledger, in play chips."]
    for row in rows:
        result = f"{'up' if row.net > 0 else 'down'} {abs(row.net):,}" if row.net else "even"
        held = f"{'has' if row.seated else 'left with'} {row.holds:,}"
        lines.append(f"{row.name} bought {row.bought:,} and {held}: {result}.")
    owed = [f"{debt.payer} owes {debt.payee} {debt.chips:,}." for debt in debts(rows)]
    return "\n".join(lines + (owed or ["Nobody owes anything."]))
