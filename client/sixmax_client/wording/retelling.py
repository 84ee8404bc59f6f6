"""A stored hand in sentences, for the replayer's log and for `sixmax replay --text`."""

from collections.abc import Iterable
from statistics import multimode

from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.narration import Line, Narrator
from sixmax_client.wording.phrases import listed
from sixmax_shared.hands.bot_notes import DECISIONS, BotNote, notes_of
from sixmax_shared.hands.hand_record import MAX_STUDIED, HandRecord, play_of
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import MAX_SEATS
from sixmax_shared.view.table_view import TableView


def action_of(hand: HandRecord) -> list[ev.Entry]:
    """It stops short of HandEnded, so that the winnings stay on the table."""
    skipped = ev.TurnStarted, ev.HandEnded
    return [each for each in play_of(hand.entries) if not isinstance(each.event, skipped)]


def hand_title(hand: HandRecord) -> str:
    """A site's number is written as the site writes it."""
    return f"Hand {hand.origin.number}" if hand.origin else f"Hand {hand.start.hand:,}"


def stakes(hand: HandRecord) -> str:
    amounts, blinds = Amounts.of(hand), hand.start.blinds
    if hand.bomb_pot:
        return f"Bomb pot, {amounts(blinds.ante)} each"
    ante = f", ante {amounts(usual)}" if (usual := _usual_ante(hand)) else ""
    if not blinds.small:
        return f"Big blind {amounts(blinds.big)}{ante}"
    return f"Blinds {amounts(blinds.small)}/{amounts(blinds.big)}{ante}"


def _usual_ante(hand: HandRecord) -> int:
    """A file's antes include dead blinds, which only a few players post."""
    start, events = hand.start, (entry.event for entry in hand.entries)
    if not (hand.origin and start.blinds.ante) or start.blinds.ante >= start.blinds.big:
        return start.blinds.ante
    paid = {e.seat: e.amount for e in events if isinstance(e, ev.Posted) and e.kind == "ante"}
    if start.ante == "big_blind" and len(paid) == 1:
        return start.blinds.ante
    return min(multimode(paid.get(each.seat, 0) for each in start.players))


def why_no_table(hand: HandRecord) -> str:
    """Empty if the replayer can seat all of its players."""
    players, draw = len(hand.start.players), hand.start.game == "draw"
    if players <= (most := MAX_SEATS if draw else MAX_STUDIED):
        return ""
    table = "a table of draw" if draw else "the table"
    return f"This hand has {players} players and {table} seats {most}, so here is its log."


class Reteller(Narrator):
    """Narrates one hand by itself, with every hole card that was recorded."""

    def __init__(self, view: TableView, spoken: bool, hand: HandRecord) -> None:
        super().__init__(view, spoken)
        self._hand = hand
        self.amounts = Amounts.of(hand)
        self._notes, self._step = notes_of(hand), 0
        self._awards_left = sum(isinstance(each.event, ev.PotAwarded) for each in hand.entries)

    def narrate(self, event: ev.Event) -> list[Line]:
        """A bot's notes follow its decision. Those that it made between decisions come before."""
        lines = super().narrate(event)
        if isinstance(event, DECISIONS):
            notes, self._step = [n for n in self._notes if n.step == self._step], self._step + 1
            before = self._note_lines(note for note in notes if note.call != "decide")
            return before + lines + self._note_lines(n for n in notes if n.call == "decide")
        if isinstance(event, ev.PotAwarded):
            self._awards_left -= 1
            if not self._awards_left:
                lines += self._note_lines(note for note in self._notes if note.step >= self._step)
        return lines

    def _note_lines(self, notes: Iterable[BotNote]) -> list[Line]:
        return [
            Line(f"  {line}", "fault" if note.is_fault else "note")
            for note in notes
            for line in note.lines(self._hand.start.players[note.player].name)
        ]

    def _lines(self, event: ev.Event) -> list[Line]:
        match event:
            case ev.HandStarted():
                self._level = event.level.number
                heading = f"{hand_title(self._hand)}. {stakes(self._hand)}."
                if self._view.game.draws:
                    heading += " Five-card draw."
                    if event.tiebreak == "suit":
                        heading += " Suits break ties."
                if event.table:
                    heading += f" Table {event.table}, {event.players_left} players left."
                if self._hand.practice:
                    heading += " Practice."
                return [Line(heading, "heading"), *super()._lines(event)[1:], *self._stacks(event)]
            case ev.Posted(kind="ante") if self._hand.origin and not _usual_ante(self._hand):
                posts = (
                    f"{self._does(event.seat, 'post')} a dead blind, {self.amounts(event.amount)}"
                )
                return [Line(f"{posts}, all in." if event.all_in else f"{posts}.")]
        return super()._lines(event)

    def _stacks(self, start: ev.HandStarted) -> list[Line]:
        if not self._spoken:
            return []
        unknown = self._hand.unknown_stacks
        stacks = [
            f"{each.name} {'unknown' if each.seat in unknown else self.amounts(each.stack)}"
            for each in start.players
        ]
        return [Line(f"Stacks: {listed(stacks)}.")]


def retell(hand: HandRecord) -> list[Line]:
    view = TableView(hand.player)
    reteller, lines = Reteller(view, True, hand), []
    for entry in action_of(hand):
        view.apply(entry)
        lines += reteller.narrate(entry.event)
    return lines
