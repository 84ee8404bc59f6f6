"""Events as sentences, for the text table and the window's log."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from sixmax_client.wording.field import news
from sixmax_client.wording.phrases import does, listed, ordinal, pot_name
from sixmax_client.wording.practice import NOT_COUNTED, retry_sentences
from sixmax_shared.cards.card import Card, face_up
from sixmax_shared.cards.ranking import (
    category_of,
    deciding_card,
    deciding_kicker,
    hand_name,
    strength,
)
from sixmax_shared.config.names import plain
from sixmax_shared.plurals import counted
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.pots import Pot
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import TableView

Tone = Literal["heading", "deal", "move", "result", "chat", "note", "fault"]
SEEDED = "This table's deck is seeded, not freshly shuffled."
# In a tournament of many tables, the field's events say what these would.
_TOLD_BY_THE_FIELD = (
    ev.FieldEvent | ev.TableShown | ev.PlayerSeated | ev.PlayerLeft | ev.PlayerOut | ev.GameEnded
)


class Line(NamedTuple):
    text: str
    tone: Tone = "move"


class Narrator:
    """Give it each event just after the view has applied it. `spoken` names cards in words."""

    def __init__(self, view: TableView, spoken: bool) -> None:
        self._view = view
        self._spoken = spoken
        self._level = 1  # Of the blinds, as last narrated.
        self._pots: tuple[Pot, ...] = ()  # The view drops each pot as it is awarded.
        self.amounts: Callable[[int], str] = "{:,}".format

    def resume(self) -> None:
        """After the view was restored from a checkpoint."""
        clock = self._view.field or self._view.hand
        self._level = clock.level.number if clock and clock.level else 1

    def cards(self, cards: Sequence[Card]) -> str:
        if self._spoken:
            return listed([card.name for card in cards])
        return " ".join(card.symbol for card in cards)

    def narrate(self, event: ev.Event) -> list[Line]:
        """Each is one line of plain text, whatever a server put in a name or a message."""
        return [Line(plain(" ".join(text.split())), tone) for text, tone in self._lines(event)]

    def _lines(self, event: ev.Event) -> list[Line]:
        view = self._view
        if view.field and isinstance(event, _TOLD_BY_THE_FIELD):
            return self._field_news(view.field, event)
        match event:
            case ev.TableOpened(seeded=True):
                return [Line(SEEDED, "result")]
            case _ if isinstance(event, ev.SeatingEvent):
                text = self._seating(event)
                tone: Tone = "chat" if isinstance(event, ev.Said) else "move"
                return [Line(text, tone)] if text else []
            case ev.ButtonDrawn():
                card = self.cards([dict(event.cards)[event.button]])
                drew = self._does(event.button, "win")
                return [Line(f"{drew} the draw for the button with the {card}.", "deal")]
            case ev.HandStarted():
                return self._hand_started(event)
            case ev.Posted():
                what = "late blind" if event.kind == "post" else event.kind.replace("_", " ")
                posts = f"{self._does(event.seat, 'post')} the {what}, {self.amounts(event.amount)}"
                return [Line(f"{posts}, all in." if event.all_in else f"{posts}.")]
            case ev.HoleDealt() if event.player == view.player:
                return [Line(f"Your cards: {self.cards(face_up(event.cards))}.", "deal")]
            case ev.HoleDealt() if face_up(event.cards):
                cards = self.cards(face_up(event.cards))
                return [Line(f"{self._does(event.seat, 'have')} {cards}.", "deal")]
            case ev.Acted():
                return [Line(self._acted(event))]
            case ev.BetReturned():
                takes = self._does(event.seat, "take")
                return [Line(f"{takes} back {self.amounts(event.amount)} uncalled.")]
            case ev.BoardDealt():
                dealt = f"{event.street.capitalize()}: {self.cards(event.cards)}."
                return [Line(f"{dealt} Pot {self.amounts(view.total_pot)}.", "deal")]
            case ev.OtherBoardDealt():
                new = event.cards if event.street == "flop" else event.cards[-1:]
                which = f"{event.street.capitalize()} of the {_board_name(event.board)}"
                return [Line(f"{which}: {self.cards(new)}.", "deal")]
            case ev.PotAdded():
                return [Line(f"The site adds {self.amounts(event.amount)} to the pot.")]
            case ev.SideMoneyPaid():
                return [Line(self._side_money(event), "result")]
            case ev.BetsCollected():
                self._pots = event.pots
            case ev.DrawStarted():
                return [Line(f"The draw. Pot {self.amounts(view.total_pot)}.", "deal")]
            case ev.Discarded():
                return [Line(self._discarded(event))]
            case ev.Reshuffled():
                stub = f"The deck runs short, and is reshuffled with the muck: {event.count} cards."
                return [Line(stub, "deal")]
            case ev.Drew() if None not in event.cards:
                drew = f"{self._does(event.seat, 'draw')} {self.cards(face_up(event.cards))}"
                value = view.strength_of(view.seats[event.seat])
                named = f": {_in_a_sentence(hand_name(value))}" if value else ""
                return [Line(f"{drew}{named}.", "deal")]
            case ev.Revealed() if view.seats[event.seat].shown:
                pass
            case ev.Shown() | ev.Revealed():
                named = f": {_in_a_sentence(hand_name(strength(view.board + event.cards)))}"
                who = self._does(event.seat, "show")
                if isinstance(event, ev.Revealed):
                    who = f"{self._name(event.seat)} had"
                shows = f"{who} {self.cards(event.cards)}"
                one_hand = (view.board and not view.other_boards) or view.game.draws
                return [Line(f"{shows}{named if one_hand else ''}.")]
            case ev.Hinted():
                practice = "This is a practice hand."
                return [Line(f"{practice} {NOT_COUNTED}" if self._spoken else practice)]
            case ev.Restaged():
                told = retry_sentences(view, event)
                return [Line("Played again from here.", "result"), *map(Line, told)]
            case ev.Mucked():
                return [Line(f"{self._does(event.seat, 'muck')}.")]
            case ev.PotAwarded():
                who, why = self.award(event)
                won = f"{who} with {_in_a_sentence(why)}." if why else f"{who}."
                rake = f" Rake {self.amounts(event.rake)}." if event.rake else ""
                return [Line(won + rake, "result")]
            case ev.PlayerOut():
                place = ordinal(event.place)
                return [Line(f"{self._does(event.seat, 'finish')} in {place} place.", "result")]
            case ev.GameEnded() if event.winner is not None:
                return [Line(f"{self._does(event.winner, 'win')} the game.", "result")]
            case ev.GameEnded() if view.rules.format == "cash":
                return [Line("The game is over.", "result")]
            case ev.PauseChanged() if self._spoken:
                return [Line("The game is paused." if event.paused else "The game goes on.")]
            case ev.SpeedChanged():
                return [Line(f"The speed is now {event.speed}.")]
            case ev.ClockChanged():
                return [Line(f"Your clock is now {'on' if event.clock else 'off'}.")]
            case ev.AwayChanged():
                how = "out" if event.away else "back in"
                return [Line(f"{self._does(event.seat, 'sit')} {how}.")]
        return []

    def _field_news(self, field: Field, event: ev.Event) -> list[Line]:
        if isinstance(event, ev.LevelStarted):
            if event.level.number == self._level:
                return []  # The first, or one that is now counted in hands.
            self._level = event.level.number
        text = news(self._view, field, event, self.amounts)
        others_move = isinstance(event, ev.Moved) and event.player != self._view.player
        minor = others_move or isinstance(event, ev.Registered | ev.Unregistered)
        return [Line(text, "move" if minor else "result")] if text else []

    def award(self, award: ev.PotAwarded) -> tuple[str, str]:
        """Who won what, and with which hand if it was contested."""
        view = self._view
        what, pots = self.amounts(award.amount), view.awards[0].pot + 1
        if pots > 1:
            numbered = award.pot and pots > 2
            what += f" from {'' if numbered else 'the '}{pot_name(award.pot, pots)}"
        if award.board or (view.other_boards and len(view.pots) > award.pot):
            what += f" on the {_board_name(award.board)}"
        winners = [share.seat for share in award.shares]
        if len(winners) == 1:
            who = f"{self._does(winners[0], 'win')} {what}"
        else:
            # "You" comes first, where its capital letter is right.
            winners.sort(key=lambda seat: view.seats[seat] is not view.me)
            who = f"{listed([self._name(seat) for seat in winners])} split {what}"
        return who, (award.hand_name or "") + self._kicker(award)

    def _kicker(self, award: ev.PotAwarded) -> str:
        if not award.hand_name:
            return ""
        view, cards = self._view, award.shares[0].best
        best = strength(cards)
        entitled = self._pots[award.pot].seats if award.pot < len(self._pots) else view.seats
        rivals = [seat for seat in view.live if seat.shown and seat.number in entitled]
        if view.hand and view.hand.tiebreak == "suit":
            me = view.me
            if me and me.drew is not None and me.last_move != "fold" and me.number in entitled:
                rivals.append(me)  # A player who mucked an equal hand is told why it lost.
            top, hands = deciding_card(cards), (face_up(seat.cards) for seat in rivals)
            alike = (
                deciding_card(h) for h in hands if category_of(strength(h)) == category_of(best)
            )
            beaten = max((card for card in alike if card < top), default=None)
            if beaten is None or beaten.rank != top.rank:
                return ""
            return f", {self.cards([top])} over {self.cards([beaten])} by the suit rule"
        shown = (view.strength_of(seat, award.board) for seat in rivals)
        runner_up = max((value for value in shown if value and value < best), default=None)
        kicker = deciding_kicker(best, runner_up) if runner_up else None
        return f", {kicker} kicker" if kicker else ""

    def _side_money(self, paid: ev.SideMoneyPaid) -> str:
        amount = self.amounts(abs(paid.amount))
        if not paid.cashed_out:
            does = self._does(paid.seat, "pay" if paid.amount < 0 else "get")
            return f"{does} {amount} outside the pot."
        kept = f", so the site keeps the {self.amounts(paid.forfeited)}" if paid.forfeited else ""
        return f"{self._name(paid.seat)} cashed out for {amount}{kept}."

    def _seating(self, event: ev.SeatingEvent) -> str | None:
        view, amounts, cash = self._view, self.amounts, self._view.rules.format == "cash"
        match event:
            case ev.PlayerSeated():
                sits = self._does(event.seat, "sit", f" ({event.bot} bot)" if event.bot else "")
                return f"{sits} down with {amounts(event.stack)}." if cash else f"{sits} down."
            case ev.HostChanged() if name := view.name_of(event.player):
                return f"{self._player_does(event.player, name, 'are')} the host."
            case ev.PresenceChanged() if view.seats[event.seat].player != view.player:
                name = view.seats[event.seat].name
                if event.connected:
                    return f"{name} is connected again."
                return f"{name} is not connected."
            case ev.WatcherJoined():
                return f"{self._player_does(event.player, event.name, 'are')} watching."
            case ev.WatcherLeft() if event.player != view.player:
                return f"{event.name} stops watching."
            case ev.Said():
                return f"{self._player_does(event.player, event.name, 'say')}: {event.text}"
            case ev.Kicked():
                whom = "you" if event.player == view.player else event.name
                return f"The host {'bans' if event.banned else 'removes'} {whom}."
            case ev.Leaving():
                return f"{self._does(event.seat, 'are')} leaving the game."
            case ev.PlayerLeft():
                leaves = f"{self._player_does(event.player, event.name, 'leave')} the table"
                return f"{leaves} with {amounts(event.chips)}." if view.started else f"{leaves}."
            case ev.ChipsOrdered():
                return f"{self._does(event.seat, 'buy')} {amounts(event.amount)} for the next hand."
            case ev.ChipsAdded() if event.amount:
                if cash:
                    return f"{self._does(event.seat, 'add')} {amounts(event.amount)}."
                return f"{self._does(event.seat, 'rebuy')} for {amounts(event.amount)}."
            case ev.RebuyOffered():
                return f"{self._does(event.seat, 'are')} offered a rebuy."
            case ev.RebuyDeclined():
                return f"{self._does(event.seat, 'decline')} to rebuy."
            case ev.LastHandCalled():
                who = "You call" if view.has_controls(view.player) else "The host calls"
                return f"{who} the last hand."
        return None

    def _hand_started(self, start: ev.HandStarted) -> list[Line]:
        lines = [Line(f"Hand {start.hand:,}. Blinds {start.blinds}.", "heading")]
        if start.level.number != self._level and not start.table:
            self._level = start.level.number
            lines.append(Line(f"The blinds are up: level {self._level}.", "result"))
        dealt_in = {entrant.seat for entrant in start.players}
        if start.button not in dealt_in:
            lines.append(Line("The button is dead."))
        elif self._spoken:
            lines.append(Line(f"{self._does(start.button, 'have')} the button."))
        if start.small_blind_seat not in dealt_in:
            lines.append(Line("The small blind is dead."))
        return lines

    def _acted(self, acted: ev.Acted) -> str:
        amounts = {
            "call": f" {self.amounts(acted.paid)}",
            "bet": f" {self.amounts(acted.total)}",
            "raise": f" to {self.amounts(acted.total)}",
        }
        said = self._does(acted.seat, acted.move) + amounts.get(acted.move, "")
        end = ", all in." if acted.all_in else ", out of time." if acted.timed_out else "."
        return said + end

    def _discarded(self, event: ev.Discarded) -> str:
        if not event.cards:
            stands = self._does(event.seat, "stand")
            return f"{stands} pat, out of time." if event.timed_out else f"{stands} pat."
        if None in event.cards:
            return f"{self._does(event.seat, 'draw')} {counted(len(event.cards), 'card')}."
        return f"{self._does(event.seat, 'discard')} {self.cards(face_up(event.cards))}."

    def _name(self, number: int) -> str:
        seat = self._view.seats[number]
        return "You" if seat.player == self._view.player else seat.name

    def _does(self, number: int, verb: str, note: str = "") -> str:
        seat = self._view.seats[number]
        return self._player_does(seat.player, seat.name, verb, note)

    def _player_does(self, player: int | None, name: str, verb: str, note: str = "") -> str:
        """Such as "You sit" or "Ann sits"."""
        return does(None if player == self._view.player else name, verb, note)


def _board_name(board: int) -> str:
    return f"{ordinal(board + 1)} board"


def _in_a_sentence(hand: str) -> str:
    takes_article = hand.startswith(("Pair", "Straight", "Flush", "Full", "Royal"))
    return ("a " if takes_article else "") + hand[:1].lower() + hand[1:]
