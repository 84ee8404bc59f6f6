"""The reader of PokerStars text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import time
from decimal import Decimal

from sixmax_shared.cards.card import Holding, parse_holding
from sixmax_shared.errors import InputError
from sixmax_shared.formats.reader import MAX_HAND_CHARACTERS, lines_of, too_long
from sixmax_shared.hands.amounts import exact
from sixmax_shared.hands.parsed_hand import (
    MAX_PLAYERS,
    ZERO,
    ParsedAction,
    ParsedHand,
    ParsedPlayer,
    Refused,
    Verb,
)
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.table_rules import Tiebreak

GAME_NAMES = {"holdem": "Hold'em No Limit", "draw": "5 Card Draw No Limit"}
SUIT_RULE = 'Dealer said, "House rule: suits break ties"'
"""The format has no place for a house rule, and trackers skip chat."""

_AMOUNT = r"[$€£₹]?\d[\d,]*+(?:\.\d+)?"
_HEADING = re.compile(
    r"^[ \t\xa0\ufeff]*+PokerStars (?:\w+ ){0,2}(?:Hand|Game) #(\d{1,18}):", re.M | re.I
)
_GAME = re.compile(rf"(?<!\+ )({'|'.join(GAME_NAMES.values())})(?!\w)", re.I)
_GAMES = {title.lower(): game for game, title in GAME_NAMES.items()}
_BLINDS = re.compile(rf"\(({_AMOUNT})/({_AMOUNT})")
_WHEN = re.compile(r"(\d{4})/(\d\d?)/(\d\d?) (\d\d?):(\d\d):(\d\d)(?: ([A-Z]+))?")
_TOURNAMENT = re.compile(r"Tournament #\d+")
_BUTTON = re.compile(r"Table .* Seat #(\d{1,2}) is the button")
_SEAT = re.compile(rf"Seat (\d{{1,2}}): (.+) \(({_AMOUNT}) in chips")
_CARDS = re.compile(r"\[([^][]*)\]")
_STAGE = re.compile(r"\*\*\* ([A-Z ]+) \*\*\*")
_RETURNED = re.compile(rf"Uncalled bet \(({_AMOUNT})\) returned to (.+)")
_COLLECTED = re.compile(rf"(.+) collected ({_AMOUNT}) from (?:main |side )?pot(?:-\d+)?")
_POST = re.compile(r"posts (the ante|small blind|big blind|small & big blinds|straddle) ")
_DISCARD = re.compile(r"discards (\d) cards?")


def recognises(start: str) -> bool:
    return bool(_HEADING.search(start))


def read(pieces: Iterator[str]) -> Iterator[ParsedHand | Refused]:
    number, first_line, size = None, 0, 0
    lines: list[str] = []
    for line_number, line in enumerate(lines_of(pieces), 1):
        if heading := _HEADING.match(line):
            if number is not None:
                yield _parse(number, lines, first_line, size)
            number, first_line, size, lines = int(heading[1]), line_number, 0, []
        size += len(line) + 1
        if size <= MAX_HAND_CHARACTERS:
            lines.append(" ".join(line.split()))
    if number is not None:
        yield _parse(number, lines, first_line, size)


def _parse(number: int, lines: list[str], first_line: int, size: int) -> ParsedHand | Refused:
    """`lines` start with the heading. `size` is in characters."""
    if size > MAX_HAND_CHARACTERS:
        return Refused(number, too_long(first_line))
    at = 0
    try:
        parser = _HandParser(number, lines[0].replace("’", "'"))
        for at in range(1, len(lines)):
            parser.read(lines[at])
        at = 0
        return parser.hand()
    except InputError as error:
        return Refused(number, f"line {first_line + at}: {error}")


@dataclass
class _Seat:
    """What the lines so far say of one seat."""

    number: int
    name: str
    starting_stack: Decimal
    stack: Decimal
    bet: Decimal = ZERO  # On this street.
    ante: Decimal = ZERO
    blind: Decimal = ZERO  # Negative for a late post.
    cards: Holding = ()
    dealt_in: bool = False
    out: bool = False

    def player(self) -> ParsedPlayer:
        blind, late_post = max(ZERO, self.blind), max(ZERO, -self.blind)
        return ParsedPlayer(self.name, self.starting_stack, self.ante, blind, late_post)


class _HandParser:
    """Takes one hand's lines in turn, and skips those that are not play, such as chat."""

    def __init__(self, number: int, heading: str) -> None:
        if not (game := _GAME.search(heading)):
            raise InputError("only no-limit hold'em and no-limit five-card draw are supported")
        if not (blinds := _BLINDS.search(heading, game.end())):
            raise InputError("the heading has no blinds, like (10/20)")
        self._number, self._game = number, _GAMES[game[1].lower()]
        self._metadata = _metadata(number, heading, currency=blinds[2][0])
        self._stakes = {"small blind": _amount(blinds[1]), "big blind": _amount(blinds[2])}
        self._seats: dict[str, _Seat] = {}  # By name.
        self._blinds: dict[str, _Seat] = {}  # By the keys of `_stakes`.
        self._button = 0
        self._stage = ""  # The last heading between stars.
        self._tiebreak: Tiebreak = "split"
        self._all_in = False
        # A player's index is known only at the end, so each action waits with its seat.
        self._actions: list[tuple[_Seat | None, ParsedAction]] = []
        self._drawn: list[tuple[_Seat, ParsedAction]] = []  # Dealt once everyone has discarded.

    def read(self, line: str) -> None:
        if stage := _STAGE.match(line):
            self._begin(stage[1], line)
        elif self._stage == "SUMMARY":
            self._read_summary(line)
        elif line == SUIT_RULE:
            self._tiebreak = "suit"
        elif not self._stage and (button := _BUTTON.match(line)):
            self._button = int(button[1])
        elif not self._stage and (listed := _SEAT.match(line)):
            if listed[2] in self._seats or len(self._seats) == MAX_PLAYERS:
                raise InputError("a player is seated twice, or there are too many seats")
            stack = _amount(listed[3])
            self._seats[listed[2]] = _Seat(int(listed[1]), listed[2], stack, stack)
        elif seat := self._seat_in(line, "{}: "):
            self._all_in |= line.endswith("and is all-in")
            self._act(seat, line[len(seat.name) + 2 :])
        elif seat := self._seat_in(line, "Dealt to {} ["):
            self._deal(seat, _last_cards(line))
        elif self._seat_in(line, '{} said, "'):
            pass
        elif returned := _RETURNED.fullmatch(line):
            self._seat_of(returned[2]).stack += _amount(returned[1])
        elif collected := _COLLECTED.fullmatch(line):
            self._seat_of(collected[1]).stack += _amount(collected[2])
        elif self._seat_in(line, "{} cashed out"):
            raise InputError("a hand that was cashed out is not supported")

    def hand(self) -> ParsedHand:
        if self._stage != "SUMMARY":
            raise InputError("the hand stops before its summary")
        if not self._button:
            raise InputError("no line says which seat is the button")
        seats = [seat for seat in self._seats.values() if seat.dealt_in]
        if len(seats) < 2:
            raise InputError("the hand was cancelled, or has fewer than two players")
        seats.sort(key=lambda seat: (seat.number <= self._button, seat.number))
        if len(seats) == 2:
            seats.sort(key=lambda seat: seat is not self._blinds.get("big blind"))
        for kind, seat in self._blinds.items():
            seat.blind = max(seat.blind, self._stakes[kind])  # In full, if all in for less.
        index = {seat.name: at for at, seat in enumerate(seats)}
        unseen = (None,) * GAMES[self._game].hole_cards
        actions = [ParsedAction(Verb.DEAL_HOLE, index[s.name], s.cards or unseen) for s in seats]
        for actor, action in self._actions:
            actions.append(action._replace(player=index[actor.name]) if actor else action)
        return ParsedHand(
            label=self._number,
            game=self._game,
            players=tuple(seat.player() for seat in seats),
            min_bet=self._stakes["big blind"],
            actions=tuple(actions),
            metadata={"seats": [seat.number for seat in seats], **self._metadata},
            finishing_stacks=tuple(seat.stack for seat in seats),
            matched_antes=all(seat.ante for seat in seats),
            tiebreak=self._tiebreak,
        )

    def _seat_in(self, line: str, prefix: str) -> _Seat | None:
        """The one whose name fills the {} of the line's `prefix`: the longest, if several do."""
        names = [name for name in self._seats if line.startswith(prefix.format(name))]
        return self._seats[max(names, key=len)] if names else None

    def _seat_of(self, name: str) -> _Seat:
        if name not in self._seats:
            raise InputError(f"{name[:40]!r} has no seat in this hand")
        return self._seats[name]

    def _begin(self, stage: str, line: str) -> None:
        self._stage = stage
        self._end_draw()
        if stage in ("FLOP", "TURN", "RIVER"):
            self._add(None, Verb.DEAL_BOARD, _last_cards(line))
            self._clear_bets()
        elif stage.startswith("SECOND"):
            raise InputError("a board that is run twice is not supported")

    def _clear_bets(self) -> None:
        for seat in self._seats.values():
            seat.bet = ZERO

    def _add(
        self, seat: _Seat | None, verb: Verb, cards: Holding = (), amount: Decimal = ZERO
    ) -> None:
        if verb is not Verb.DISCARD:
            self._end_draw()
        self._actions.append((seat, ParsedAction(verb, cards=cards, amount=amount)))

    def _end_draw(self) -> None:
        self._actions += self._drawn
        self._drawn = []

    def _deal(self, seat: _Seat, cards: Holding) -> None:
        seat.dealt_in = True
        if self._drawn and self._drawn[-1][0] is seat:
            self._drawn[-1] = seat, ParsedAction(Verb.DEAL_HOLE, cards=cards)
        else:
            seat.cards = cards

    def _act(self, seat: _Seat, words: str) -> None:
        match verb := words.partition(" ")[0]:
            case "posts":
                self._post(seat, words)
            case "folds":
                seat.out = True
                self._add(seat, Verb.FOLD)
            case "checks":
                self._add(seat, Verb.CALL)
            case "calls" | "bets" | "raises":
                paid = _last_amount(words) - (seat.bet if verb == "raises" else 0)
                seat.bet, seat.stack = seat.bet + paid, seat.stack - paid
                if verb == "calls":
                    self._add(seat, Verb.CALL)
                else:
                    self._add(seat, Verb.RAISE, amount=exact(seat.bet))
            case "discards" | "stands":
                self._discard(seat, words)
            case "shows":
                at_showdown = self._stage == "SHOW DOWN" and not seat.out
                self._add(seat, Verb.SHOW if at_showdown else Verb.EXPOSE, _last_cards(words))
            case "mucks":
                seat.out = True
                if not self._all_in:  # There the rules allow no muck, and an unshown hand loses.
                    self._add(seat, Verb.MUCK)
            case _:
                return
        seat.dealt_in = True

    def _post(self, seat: _Seat, words: str) -> None:
        if not (post := _POST.match(words)):
            raise InputError("only antes, blinds and straddles can be posted")
        kind, amount = post[1], _last_amount(words)
        seat.stack -= amount
        if kind == "straddle":
            seat.blind = seat.bet = amount
        elif kind in self._stakes and kind not in self._blinds:
            self._blinds[kind] = seat
            seat.blind = seat.bet = amount
        else:  # An ante, or missed blinds, of which only the big one is live.
            seat.bet += (live := min(amount, self._stakes["big blind"]) if "big" in kind else 0)
            seat.blind -= live
            seat.ante += amount - live

    def _discard(self, seat: _Seat, words: str) -> None:
        self._clear_bets()
        if words.startswith("stands pat"):
            self._add(seat, Verb.DISCARD)
        elif count := _DISCARD.match(words):
            unseen = (None,) * int(count[1])
            self._add(seat, Verb.DISCARD, _last_cards(words) if "[" in words else unseen)
            self._drawn.append((seat, ParsedAction(Verb.DEAL_HOLE, cards=unseen)))
        else:
            raise InputError("write a draw like 'discards 2 cards' or 'stands pat'")

    def _read_summary(self, line: str) -> None:
        """It names a blind who had nothing left to post, and may give a mucked hand."""
        for seat in self._seats.values():
            rest = line.removeprefix(f"Seat {seat.number}: {seat.name} ")
            if rest != line and seat.dealt_in:
                for kind in self._stakes:
                    if f"({kind})" in rest:
                        self._blinds.setdefault(kind, seat)
                if "mucked [" in rest and self._game == "holdem":
                    seat.cards = seat.cards or _last_cards(rest)


def _metadata(number: int, heading: str, currency: str) -> dict[str, object]:
    """`currency` is the first character of the big blind."""
    fields: dict[str, object] = {"hand": number, "venue": "PokerStars"}
    if not currency.isdigit():
        fields["currency_symbol"] = currency
    if tournament := _TOURNAMENT.search(heading):
        fields["event"] = tournament[0]
    if when := _WHEN.search(heading):
        year, month, day, hour, minute, second = map(int, when.groups()[:6])
        fields |= {"year": year, "month": month, "day": day}
        with suppress(ValueError):
            fields["time"] = time(hour, minute, second)
        if when[7]:
            fields["time_zone_abbreviation"] = when[7]
    return fields


def _last_cards(text: str) -> Holding:
    if not (groups := _CARDS.findall(text)):
        raise InputError("write the cards in square brackets, like [Ac Kd]")
    return parse_holding(groups[-1].replace("10", "T"))


def _last_amount(words: str) -> Decimal:
    if not (amounts := re.findall(_AMOUNT, words)):
        raise InputError("the amount is missing")
    return _amount(amounts[-1])


def _amount(text: str) -> Decimal:
    return exact(Decimal(text.lstrip("$€£₹").replace(",", "")))
