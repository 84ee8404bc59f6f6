"""Turns the lines of one hand of PokerStars text into PHH's fields. The rules judge them later."""

import re
from dataclasses import dataclass
from decimal import Decimal

from sixmax_shared.errors import InputError
from sixmax_shared.formats.pokerstars_words import SUIT_RULE
from sixmax_shared.hands.amounts import exact
from sixmax_shared.hands.parsed_hand import MAX_PLAYERS, TIEBREAK_FIELD, VARIANTS
from sixmax_shared.rules.games import GAMES

AMOUNT = r"[$€£₹]?\d[\d,]*+(?:\.\d+)?"
_AMOUNT = re.compile(AMOUNT)
_BUTTON = re.compile(r"Table .* Seat #(\d{1,2}) is the button")
_SEAT = re.compile(rf"Seat (\d{{1,2}}): (.+) \(({AMOUNT}) in chips")
_CARDS = re.compile(r"\[([^][]*)\]")
_STAGE = re.compile(r"\*\*\* ([A-Z ]+) \*\*\*")
_RETURNED = re.compile(rf"Uncalled bet \(({AMOUNT})\) returned to (.+)")
_COLLECTED = re.compile(rf"(.+) collected ({AMOUNT}) from (?:main |side )?pot(?:-\d+)?")
_POST = re.compile(r"posts (the ante|small blind|big blind|small & big blinds|straddle) ")
_DISCARD = re.compile(r"discards (\d) cards?")
_ZERO = Decimal(0)


def amount_of(text: str) -> Decimal:
    return exact(Decimal(text.lstrip("$€£₹").replace(",", "")))


@dataclass
class _Player:
    seat: int
    name: str
    stack: Decimal
    left: Decimal
    bet: Decimal = _ZERO  # On this street.
    ante: Decimal = _ZERO
    blind: Decimal = _ZERO  # Negative for a late post.
    cards: str = ""
    dealt_in: bool = False
    out: bool = False


_Action = tuple[str, _Player | None]
"""With {} for the player, whose number is known only once every line has been read."""


class Reading:
    """Lines that are no part of the play, such as chat, are passed over."""

    def __init__(self, game: str, small: Decimal, big: Decimal) -> None:
        self._game, self._due = game, {"small blind": small, "big blind": big}
        self._players: dict[str, _Player] = {}
        self._blinds: dict[str, _Player] = {}
        self._button = 0
        self._stage = ""  # The last heading between stars.
        self._actions: list[_Action] = []
        self._drawn: list[_Action] = []  # PHH deals the draw once everyone has discarded.
        self._suit_rule = self._all_in = False

    def read(self, line: str) -> None:
        if stage := _STAGE.match(line):
            self._begin(stage[1], line)
        elif self._stage == "SUMMARY":
            self._sum_up(line)
        elif line == SUIT_RULE:
            self._suit_rule = True
        elif not self._stage and (button := _BUTTON.match(line)):
            self._button = int(button[1])
        elif not self._stage and (seat := _SEAT.match(line)):
            if seat[2] in self._players or len(self._players) == MAX_PLAYERS:
                raise InputError("a player is seated twice, or there are too many seats")
            stack = amount_of(seat[3])
            self._players[seat[2]] = _Player(int(seat[1]), seat[2], stack, stack)
        elif player := self._named(line, "{}: "):
            self._all_in |= line.endswith("and is all-in")
            self._act(player, line[len(player.name) + 2 :])
        elif player := self._named(line, "Dealt to {} ["):
            self._deal(player, _last_cards(line))
        elif self._named(line, '{} said, "'):
            pass
        elif returned := _RETURNED.fullmatch(line):
            self._seated(returned[2]).left += amount_of(returned[1])
        elif collected := _COLLECTED.fullmatch(line):
            self._seated(collected[1]).left += amount_of(collected[2])
        elif self._named(line, "{} cashed out"):
            raise InputError("a hand that was cashed out is not supported")

    def fields(self) -> dict[str, object]:
        if self._stage != "SUMMARY":
            raise InputError("the hand stops before its summary")
        if not self._button:
            raise InputError("no line says which seat is the button")
        players = [player for player in self._players.values() if player.dealt_in]
        if len(players) < 2:
            raise InputError("the hand was cancelled, or has fewer than two players")
        players.sort(key=lambda player: (player.seat <= self._button, player.seat))
        if len(players) == 2:
            players.sort(key=lambda player: player is not self._blinds.get("big blind"))
        for kind, player in self._blinds.items():
            player.blind = max(player.blind, self._due[kind])  # In full, if all in for less.
        label = {player.name: f"p{number}" for number, player in enumerate(players, 1)}
        unseen = "??" * GAMES[self._game].hole_cards
        antes, step = [player.ante for player in players], -1 if len(players) == 2 else 1
        fields: dict[str, object] = {
            "variant": VARIANTS[self._game],
            "ante_trimming_status": all(antes),
            "antes": antes[::step],
            "blinds_or_straddles": [player.blind for player in players][::step],
            "min_bet": self._due["big blind"],
            "starting_stacks": [player.stack for player in players],
            "actions": [f"d dh {label[each.name]} {each.cards or unseen}" for each in players]
            + [text.replace("{}", label[who.name]) if who else text for text, who in self._actions],
            "seats": [player.seat for player in players],
            "players": [player.name for player in players],
            "finishing_stacks": [player.left for player in players],
        }
        return fields | {TIEBREAK_FIELD: "suit"} if self._suit_rule else fields

    def _named(self, line: str, form: str) -> _Player | None:
        """The longest name, since one may begin with another."""
        names = [name for name in self._players if line.startswith(form.format(name))]
        return self._players[max(names, key=len)] if names else None

    def _seated(self, name: str) -> _Player:
        if name not in self._players:
            raise InputError(f"{name[:40]!r} has no seat in this hand")
        return self._players[name]

    def _begin(self, stage: str, line: str) -> None:
        self._stage = stage
        self._add()
        if stage in ("FLOP", "TURN", "RIVER"):
            self._add((f"d db {_last_cards(line)}", None))
            self._clear_bets()
        elif stage.startswith("SECOND"):
            raise InputError("a board that is run twice is not supported")

    def _clear_bets(self) -> None:
        for player in self._players.values():
            player.bet = _ZERO

    def _add(self, *actions: _Action) -> None:
        self._actions += [*self._drawn, *actions]
        self._drawn = []

    def _deal(self, player: _Player, cards: str) -> None:
        player.dealt_in = True
        if self._drawn and self._drawn[-1][1] is player:
            self._drawn[-1] = f"d dh {{}} {cards}", player
        else:
            player.cards = cards

    def _act(self, player: _Player, words: str) -> None:
        verb = words.partition(" ")[0]
        if verb == "posts":
            self._post(player, words)
        elif verb == "folds":
            player.out = True
            self._add(("{} f", player))
        elif verb == "checks":
            self._add(("{} cc", player))
        elif verb in ("calls", "bets", "raises"):
            paid = _last_amount(words) - (player.bet if verb == "raises" else 0)
            player.bet, player.left = player.bet + paid, player.left - paid
            self._add(("{} cc" if verb == "calls" else f"{{}} cbr {player.bet:f}", player))
        elif verb in ("discards", "stands"):
            self._discard(player, words)
        elif verb == "shows":
            counts = self._stage == "SHOW DOWN" and not player.out
            self._add((("{} sm " if counts else "# {} shows ") + _last_cards(words), player))
        elif verb == "mucks":
            player.out = True
            if not self._all_in:  # There the rules allow no muck, and an unshown hand loses.
                self._add(("{} sm", player))
        else:
            return
        player.dealt_in = True

    def _post(self, player: _Player, words: str) -> None:
        if not (post := _POST.match(words)):
            raise InputError("only antes, blinds and straddles can be posted")
        kind, amount = post[1], _last_amount(words)
        player.left -= amount
        if kind == "straddle":
            player.blind = player.bet = amount
        elif kind in self._due and kind not in self._blinds:
            self._blinds[kind] = player
            player.blind = player.bet = amount
        else:  # An ante, or missed blinds, of which only the big one is live.
            player.bet += (live := min(amount, self._due["big blind"]) if "big" in kind else 0)
            player.blind -= live
            player.ante += amount - live

    def _discard(self, player: _Player, words: str) -> None:
        self._clear_bets()
        if words.startswith("stands pat"):
            self._actions.append(("{} sd", player))
        elif count := _DISCARD.match(words):
            unseen = "??" * int(count[1])
            cards = _last_cards(words) if "[" in words else unseen
            self._actions.append((f"{{}} sd {cards}", player))
            self._drawn.append((f"d dh {{}} {unseen}", player))
        else:
            raise InputError("write a draw like 'discards 2 cards' or 'stands pat'")

    def _sum_up(self, line: str) -> None:
        """The summary names a blind who had nothing left to post, and may give a mucked hand."""
        for player in self._players.values():
            rest = line.removeprefix(f"Seat {player.seat}: {player.name} ")
            if rest != line and player.dealt_in:
                for kind in self._due:
                    if f"({kind})" in rest:
                        self._blinds.setdefault(kind, player)
                if "mucked [" in rest and self._game == "holdem":
                    player.cards = player.cards or _last_cards(rest)


def _last_cards(text: str) -> str:
    if not (groups := _CARDS.findall(text)):
        raise InputError("write the cards in square brackets, like [Ac Kd]")
    return "".join(groups[-1].split())


def _last_amount(words: str) -> Decimal:
    if not (amounts := _AMOUNT.findall(words)):
        raise InputError("the amount is missing")
    return amount_of(amounts[-1])
