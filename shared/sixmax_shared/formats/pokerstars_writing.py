"""Writes hands in the text format of PokerStars, which trackers read."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from decimal import Decimal

from msgspec.structs import replace

from sixmax_shared.cards.card import RANK_NAMES, Cards, face_up
from sixmax_shared.cards.ranking import Category, category_of, ranks_of, strength
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.formats import pokerstars_notes as notes
from sixmax_shared.formats.site_heading import GAME_NAMES
from sixmax_shared.formats.site_lines import BOARDS
from sixmax_shared.formats.site_times import EASTERN
from sixmax_shared.hands.amounts import Scale
from sixmax_shared.hands.export_numbers import digits, numbered, own_tournament
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import MAX_NAME, one_line, unique_names
from sixmax_shared.hands.origin import SIGNS
from sixmax_shared.plurals import ordinal
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import Seat, TableView

_CURRENCY = re.compile(r"^currency_symbol = '([$€£])'$", re.M)
_POSTS = {
    "ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "straddle": "straddle",
    "post": "big blind",
}
_TABLE_SIZES = (6, 9)
_FOLDS = {"preflop": "before Flop", "predraw": "before the Draw", "postdraw": "after the Draw"}
_VERB = r"(?:folds|checks|calls|mucks|stands pat|discards \d|(?:bets|raises|posts|shows)\b)"
_LEADING_VERB = re.compile(_VERB)
_PHRASE = re.compile(
    rf": {_VERB}|Seat \d+:|Dealt to |Hand #|\*\*\* |Uncalled bet|\bcollected\b| in chips"
)
_RANKS = ("Deuce", *(name.capitalize() for name in RANK_NAMES[1:]))
_NUMERALS = (
    *((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC")),
    *((50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


def pokerstars_hands(hands: Iterable[HandRecord]) -> Iterator[str]:
    for hand, number in numbered(hands):
        writer = (_SiteHandWriter if hand.origin else _HandWriter)(hand, number)
        yield "\n".join(writer.lines()) + "\n\n\n\n"


class _HandWriter:
    def __init__(self, hand: HandRecord, number: int) -> None:
        self._hand, self._start, self._number = hand, hand.start, number
        entrants = sorted(hand.start.players, key=lambda entrant: entrant.seat)
        names = _safe_names([entrant.name for entrant in entrants], hand.origin is not None)
        self._names = {entrant.seat: name for entrant, name in zip(entrants, names, strict=True)}
        currency = _CURRENCY.search(hand.phh or "")
        self._currency = currency[1] if currency else ""
        self._events = [entry.event for entry in hand.entries]
        self._awards = [event for event in self._events if isinstance(event, ev.PotAwarded)]
        self._pots = len({award.pot for award in self._awards})
        self._boards = 1 + len({e.board for e in self._events if type(e) is ev.OtherBoardDealt})
        self._dealt_face_up = set(self._names)  # Whose cards get a line, if they are known.
        self._cash_outs: dict[int, int] = {}  # What each such seat was paid.
        self._own_tournament = own_tournament(hand)
        self._view = TableView()
        self._showdown: list[ev.Shown | ev.Mucked] = []

    def lines(self) -> Iterator[str]:
        yield from self._header()
        dealing = False
        for entry in self._hand.entries:
            if isinstance(entry.event, ev.HoleDealt) and not dealing:
                dealing = True
                yield "*** DEALING HANDS ***" if self._view.game.draws else "*** HOLE CARDS ***"
            yield from self._event_lines(entry.event)
            self._view.apply(entry)
        for number, paid in self._cash_outs.items():
            yield f"{self._names[number]} cashed out the hand for {self._amount(paid)}"
        if not self._showdown:
            for seat in self._view.live:
                if not seat.shown:
                    yield f"{self._names[seat.number]}: doesn't show hand"
        yield from self._finishes()
        yield from self._summary()

    def _header(self) -> Iterator[str]:
        start = self._start
        game, table, play_money = self._game_and_table()
        yield f"PokerStars Hand #{self._number}: {game} - {timestamp(self._hand.played_at or 0)}"
        seats = max(start.button, *self._names) + 1
        size = next((size for size in _TABLE_SIZES if size >= seats), seats)
        money = " (Play Money)" if play_money else ""
        yield f"Table '{table}' {size}-max{money} Seat #{start.button + 1} is the button"
        stacks = {entrant.seat: entrant.stack for entrant in start.players}
        for seat, name in self._names.items():
            yield f"Seat {seat + 1}: {name} ({self._amount(stacks[seat])} in chips)"
        if start.tiebreak == "suit":
            yield notes.SUIT_RULE

    def _game_and_table(self) -> tuple[str, str, bool]:
        """The game as the heading gives it, the table's name, and whether it is for play money."""
        hand, start = self._hand, self._start
        # A dead small blind in an imported hand leaves its size unsaid.
        small = start.blinds.small or (start.blinds.big // 2 if hand.phh else 0)
        blinds = f"({self._amount(small)}/{self._amount(start.blinds.big)})"
        if own := self._own_tournament:
            return self._tournament(own.number, blinds), f"{own.number} {own.table}", False
        table = f"Sixmax {digits(hand.game, 10)}" if hand.cash else "Imported"
        return f" {GAME_NAMES[start.game]} {blinds}", table, hand.cash

    def _tournament(self, number: int, blinds: str) -> str:
        own, title = self._own_tournament, GAME_NAMES[self._start.game]
        level = roman(own.level if own else self._start.level.number)
        return f"Tournament #{number}, Freeroll  {title} - Level {level} {blinds}"

    def _event_lines(self, event: ev.Event) -> Iterator[str]:
        view, names, amount = self._view, self._names, self._amount
        match event:
            case ev.Posted():
                yield from self._posts(event)
            case ev.HoleDealt() | ev.Drew() if event.seat not in self._dealt_face_up:
                pass
            case ev.HoleDealt() if None not in event.cards:
                yield f"Dealt to {names[event.seat]} {bracketed(face_up(event.cards))}"
            case ev.Acted():
                yield f"{names[event.seat]}: {self._move(event)}{_all_in(event)}"
            case ev.BetReturned():
                yield f"Uncalled bet ({amount(event.amount)}) returned to {names[event.seat]}"
            case ev.BoardDealt():
                yield self._street(0, event.street, view.board + event.cards)
            case ev.OtherBoardDealt():
                yield self._street(event.board, event.street, event.cards)
            case ev.Discarded():
                yield f"{names[event.seat]}: {self._discard(event)}"
            case ev.Drew() if None not in (rest := view.seats[event.seat].cards) + event.cards:
                parts = (bracketed(face_up(cards)) for cards in (rest, event.cards) if cards)
                yield f"Dealt to {names[event.seat]} {' '.join(parts)}"
            case ev.Shown(voluntary=True):
                yield f"{names[event.seat]}: shows {bracketed(event.cards)}"
            case ev.Shown() | ev.Mucked():
                self._showdown.append(event)  # All-in hands too are listed after the river.
            case ev.PotAwarded() if not view.awards:
                for board in range(self._boards):
                    yield from self._payout(board)

    def _posts(self, event: ev.Posted) -> Iterator[str]:
        posts = f"posts {_POSTS[event.kind]} {self._amount(event.amount)}"
        yield f"{self._names[event.seat]}: {posts}{_all_in(event)}"

    def _street(self, board: int, street: str, cards: Cards) -> str:
        """`cards` are the whole board so far. A street that all boards share has no ordinal."""
        again = any(type(e) is ev.OtherBoardDealt and e.street == street for e in self._events)
        parts = [cards] if street == "flop" else [cards[:-1], cards[-1:]]
        name = f"{self._ordinal(board) if again else ''}{street.upper()}"
        return f"*** {name} *** {' '.join(map(bracketed, parts))}"

    def _ordinal(self, board: int) -> str:
        return f"{BOARDS[board]} " if self._boards > 1 else ""

    def _payout(self, board: int) -> Iterator[str]:
        if self._showdown:
            yield f"*** {self._ordinal(board)}SHOW DOWN ***"
            yield from (self._shown(event, board) for event in self._showdown)
        for award in self._awards:
            for share in award.shares:
                if award.board == board and share.seat not in self._cash_outs:
                    name, pot = self._names[share.seat], self._pot_name(award.pot)
                    yield f"{name} collected {self._amount(share.amount)} from {pot}"

    def _move(self, acted: ev.Acted) -> str:
        if acted.move in ("fold", "check"):
            return f"{acted.move}s"
        if acted.move in ("call", "bet"):
            return f"{acted.move}s {self._amount(acted.paid)}"
        over = max(seat.bet for seat in self._view.seats.values())
        return f"raises {self._amount(acted.total - over)} to {self._amount(acted.total)}"

    def _discard(self, event: ev.Discarded) -> str:
        count = len(event.cards)
        cards = event.cards or self._view.seats[event.seat].cards
        hidden = None in cards or event.seat not in self._dealt_face_up
        seen = "" if hidden else f" {bracketed(face_up(cards))}"
        if not count:
            return f"stands pat{seen and ' on'}{seen}"
        return f"discards {count} card{'s' * (count > 1)}{seen}"

    def _shown(self, event: ev.Shown | ev.Mucked, board: int) -> str:
        if isinstance(event, ev.Mucked):
            return f"{self._names[event.seat]}: mucks hand"
        hand = hand_description(self._view.boards[board] + event.cards)
        return f"{self._names[event.seat]}: shows {bracketed(event.cards)} ({hand})"

    def _finishes(self) -> Iterator[str]:
        places = self._own_tournament.places if self._own_tournament else ()
        seats = (each.seat for each in self._start.players)
        for place, seat in sorted(zip(places, seats, strict=False), reverse=True):
            if place > 1:
                yield f"{self._names[seat]} finished the tournament in {ordinal(place)} place"
            elif place:
                yield f"{self._names[seat]} wins the tournament - congratulations!"

    def _summary(self) -> Iterator[str]:
        view = self._view
        yield "*** SUMMARY ***"
        rake = sum(award.rake for award in self._awards)
        total = f"Total pot {self._amount(rake + sum(award.amount for award in self._awards))}"
        for number in range(self._pots) if self._pots > 1 else ():
            paid = sum(award.amount for award in self._awards if award.pot == number)
            total += f" {self._pot_name(number).capitalize()} {self._amount(paid)}."
        yield f"{total} | Rake {self._amount(rake) if rake else f'{self._currency}0'}"
        if self._boards > 1:
            yield f"Hand was run {'twice' if self._boards == 2 else f'{self._boards} times'}"
        for number, board in enumerate(view.boards):
            if board:
                yield f"{self._ordinal(number)}Board {bracketed(board)}"
        seat_of = {
            "button": self._start.button,
            "small blind": self._start.small_blind_seat,
            "big blind": self._start.big_blind_seat,
        }
        for number, name in self._names.items():
            roles = "".join(f" ({role})" for role, seat in seat_of.items() if seat == number)
            yield f"Seat {number + 1}: {name}{roles} {self._ending(view.seats[number])}"

    def _ending(self, seat: Seat) -> str:
        for street, acted in self._view.actions:
            if acted.seat == seat.number and acted.move == "fold":
                idle = street == self._view.game.first_street and not acted.total
                when = _FOLDS.get(street, f"on the {street.capitalize()}")
                return f"folded {when} (didn't bet)" if idle else f"folded {when}"
        cards = face_up(seat.cards)
        won = [0] * self._boards
        for award in self._awards:
            won[award.board] += sum(s.amount for s in award.shares if s.seat == seat.number)
        if any(isinstance(e, ev.Shown) and e.seat == seat.number for e in self._showdown):
            results = [
                f"{f'won ({self._amount(chips)})' if chips else 'lost'} "
                f"with {hand_description(board + cards)}"
                for chips, board in zip(won, self._view.boards, strict=True)
            ]
            ending = f"showed {bracketed(cards)} and {', and '.join(results)}"
        elif any(won):
            ending = f"collected ({self._amount(sum(won))})"
        else:
            ending = "mucked" if None in seat.cards else f"mucked {bracketed(cards)}"
        if seat.number not in self._cash_outs:
            return ending
        return f"{ending} ({'pot not awarded as player ' if any(won) else ''}cashed out)"

    def _pot_name(self, number: int) -> str:
        if self._pots == 1:
            return "pot"
        if number == 0:
            return "main pot"
        return "side pot" if self._pots == 2 else f"side pot-{number}"

    def _amount(self, chips: int) -> str:
        decimals = self._hand.decimals
        # 1.500 could be read as fifteen hundred.
        return f"{self._currency}{Scale(decimals).amount(chips):f}{'0' if decimals == 3 else ''}"


class _SiteHandWriter(_HandWriter):
    """A hand that was imported from a site. Reading it back gives the same hand and results."""

    def __init__(self, hand: HandRecord, number: int) -> None:
        super().__init__(hand, number)
        assert hand.origin
        self._origin, self._fields = hand.origin, load_toml(hand.phh or "", Decimal)
        self._currency = SIGNS.get(hand.origin.currency, "")
        self._big_blind = Scale(hand.decimals).chips(Decimal(str(self._fields["min_bet"])))
        known = {e.seat for e in self._events if type(e) is ev.HoleDealt and None not in e.cards}
        if hand.player is not None:
            self._dealt_face_up = {hand.player}
        elif len(known) == 1:  # A lone line would name an owner.
            self._dealt_face_up = set()
        self._side_money = [event for event in self._events if type(event) is ev.SideMoneyPaid]
        for event in self._side_money:
            won = sum(s.amount for a in self._awards for s in a.shares if s.seat == event.seat)
            paid = won - event.forfeited + event.amount
            # GGPoker settles a cash-out beside the pot, which comes to the same.
            if (event.cashed_out and paid >= 0) or (hand.origin.site == "GGPoker" and paid > 0):
                self._cash_outs[event.seat] = paid

    def _header(self) -> Iterator[str]:
        yield from super()._header()
        origin, number = self._origin, str(self._number)
        if (origin.site, origin.number, origin.id) != ("PokerStars", number, number):
            yield notes.origin_note(origin)
        for added in self._events:
            if isinstance(added, ev.PotAdded):
                yield notes.added_to_pot_note(self._amount(added.amount))
        for event in self._side_money:
            if event.seat not in self._cash_outs:
                gain = event.amount - event.forfeited
                yield notes.side_money_note(event.seat + 1, self._amount(abs(gain)), gain > 0)

    def _game_and_table(self) -> tuple[str, str, bool]:
        origin, big, small = self._origin, self._big_blind, self._start.blinds.small
        small = small if 0 < small <= big else big // 2
        blinds = f"({self._amount(small)}/{self._amount(big)} {origin.currency}".rstrip() + ")"
        table = one_line(str(self._fields.get("table", "Imported")))[:MAX_NAME]
        if not origin.tournament:
            return f" {GAME_NAMES[self._start.game]} {blinds}", table, not origin.currency
        event = f"{origin.site}\n{self._fields.get('event', '')}"
        stated = re.search(r"#([0-9]{1,18})", event)
        return (
            self._tournament(int(stated[1]) if stated else digits(event, 10), blinds),
            table,
            False,
        )

    def _posts(self, event: ev.Posted) -> Iterator[str]:
        if event.kind in ("small_blind", "big_blind") and event.amount > self._big_blind:
            # The blind straddled, and a straddle's amount is the player's whole bet.
            due = self._big_blind // (2 if event.kind == "small_blind" else 1)
            yield from super()._posts(replace(event, amount=due, all_in=False))
            event = replace(event, kind="straddle")
        yield from super()._posts(event)


def _all_in(event: ev.Posted | ev.Acted) -> str:
    return " and is all-in" if event.all_in else ""


def _safe_names(names: Sequence[str], from_site: bool) -> list[str]:
    """The format has no quoting, so a name that reads as one of its phrases gets underscores.

    A tracker knows a site's players by name, so there only a whole phrase is changed.
    """
    lines = [one_line(name) for name in names]
    if from_site:
        return unique_names(n.replace(" ", "_") if _PHRASE.search(n) else n for n in lines)
    safe = []
    for name in lines:
        # In a summary "Ann (2)" would read as Ann, with a note in brackets.
        if _PHRASE.search(name) or any(name.startswith(f"{other} (") for other in lines):
            name = name.replace(" ", "_")
        # After "Seat 1: " a verb would read as an action.
        safe.append(f"_{name}" if _LEADING_VERB.match(name) or name == "collected" else name)
    return unique_names(safe)


def hand_description(cards: Cards) -> str:
    """Such as "a full house, Nines full of Fours"."""
    value = strength(cards)
    one = [_RANKS[rank] for rank in ranks_of(value)]
    many = [name + ("es" if name == "Six" else "s") for name in one]
    match category := category_of(value):
        case Category.HIGH_CARD:
            return f"high card {one[0]}"
        case Category.PAIR:
            return f"a pair of {many[0]}"
        case Category.TWO_PAIR:
            return f"two pair, {many[0]} and {many[2]}"
        case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return f"{category.label}, {many[0]}"
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH:
            return f"a {category.label}, {one[-1]} to {one[0]}"
        case Category.FLUSH:
            return f"a flush, {one[0]} high"
        case Category.FULL_HOUSE:
            return f"a full house, {many[0]} full of {many[3]}"
    return "a Royal Flush"


def bracketed(cards: Cards) -> str:
    return f"[{' '.join(map(str, cards))}]"


def roman(number: int) -> str:
    text = ""
    for value, numeral in _NUMERALS:
        count, number = divmod(number, value)
        text += numeral * count
    return text


def timestamp(seconds: int) -> str:
    """Trackers go by the Eastern time in brackets."""
    moment = datetime.fromtimestamp(seconds, UTC)
    eastern = moment.astimezone(EASTERN)
    return f"{moment:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
