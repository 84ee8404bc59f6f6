"""Sets up single hands for the tests of the rules and of hand histories."""

import tomllib
from decimal import Decimal
from typing import NamedTuple

from sixmax_server.table.dealer import Dealer
from sixmax_shared.cards.card import DECK, parse_cards, parse_holding
from sixmax_shared.errors import InputError
from sixmax_shared.formats.phh_reading import parse_fields
from sixmax_shared.formats.reading import read_hands, replay
from sixmax_shared.hands.parsed_hand import Refused
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.events import Entrant, HandStarted, Level
from sixmax_shared.rules.forced_bets import players_of
from sixmax_shared.rules.hand import Hand

HOLES = "AcAd KcKd QcQd JcJd TcTd 6c6d 5c5d 4c4d 2c2d 3c3d"  # On BOARD, p1 is best, then p2...
BOARD = "2h7s9h 3s 8s"
ROYAL_BOARD = "AsKsQs Js Ts"  # Everyone ties.


def start_of(stacks, ante=0, kind="each", dead_small_blind=False):
    """Blinds are 5/10. p1 has seat 0, and the last player has the button."""
    seats = len(stacks)
    small, big = (1, 0) if seats == 2 else (seats, 0) if dead_small_blind else (0, 1)
    players = tuple(Entrant(seat, seat, "", stack, None) for seat, stack in enumerate(stacks))
    blinds = Blinds(5, 10, ante)
    return HandStarted(1, "holdem", players, seats - 1, small, big, blinds, kind, Level(1, blinds))


def undealt(stacks):
    start = start_of(stacks)
    return Hand(players_of(start), start.big_blind_seat, 10)


def by_hand(stacks, holes=HOLES):
    """A hand with no dealer, so the test deals the board and shows the cards."""
    hand = undealt(stacks)
    for player, cards in zip(hand.players, holes.split(), strict=False):
        hand.deal_hole(player.seat, parse_holding(cards))
    return hand


def seat_and_action(text):
    player, verb, *amount = text.split()
    action = Action("raise", int(amount[0])) if verb == "cbr" else {"f": FOLD, "cc": CALL}[verb]
    return int(player[1:]) - 1, action


class Deal:
    """A hand run by the server's dealer, and played in PHH's words."""

    def __init__(self, stacks, holes=HOLES, board=BOARD, deck=None, **forced):
        deck = deck or stacked([parse_cards(two) for two in holes.split()[: len(stacks)]], board)
        self.dealer = Dealer(start_of(stacks, **forced), deck)
        self.hand = self.dealer.hand
        self.log = self.dealer.run()

    def play(self, *actions):
        for action in actions:
            self.log += self.dealer.act(*seat_and_action(action))
        return self

    def check_down(self):
        while self.hand.actor:
            self.play(f"{self.to_act} cc")
        return self

    def events(self, *kinds):
        return [event for event in self.log if isinstance(event, kinds)]

    @property
    def turn(self):
        return self.hand.legal

    @property
    def to_act(self):
        return self.hand.actor and f"p{self.hand.actor.seat + 1}"

    @property
    def stacks(self):
        return [player.stack for player in self.hand.players]


def stacked(holes, board):
    deck = [hole[lap] for lap in (0, 1) for hole in holes]
    spare = [card for card in DECK if card not in deck and card not in parse_cards(board)]
    for street in board.split():
        deck += [spare.pop(), *parse_cards(street)]
    return (*deck, *spare)


def history(actions, stacks=(1000, 1000, 1000), holes=HOLES, **fields):
    """PHH text. `actions` follow the deal, parted by commas; `fields` are TOML, or None to omit."""
    seats = len(stacks)
    deals = [f"d dh p{n} {cards}" for n, cards in enumerate(holes.split()[:seats], 1)]
    values = {
        "variant": "'NT'",
        "antes": [0] * seats,
        "blinds_or_straddles": [5, 10] + [0] * (seats - 2),
        "min_bet": 10,
        "starting_stacks": f"[{', '.join(map(str, stacks))}]",
        "actions": deals + (actions.split(", ") if actions else []),
    } | fields
    return "".join(f"{name} = {value}\n" for name, value in values.items() if value is not None)


class Verdict(NamedTuple):
    """What `sixmax verify` says of a hand."""

    hand: int | str
    stacks: tuple | None
    error: str | None
    action: int | None

    @classmethod
    def of(cls, hand):
        if isinstance(hand, Refused):
            return cls(hand.label, hand.stacks, hand.reason, hand.action)
        return cls(hand.label, hand.stacks, hand.mismatch, None)

    @property
    def ok(self):
        return self.error is None


def judge_file(path):
    return [Verdict.of(hand) for hand in read_hands(path)]


def judge_fields(fields):
    try:
        return Verdict.of(replay(parse_fields(1, fields)))
    except InputError as error:
        return Verdict(1, None, str(error), None)


def judge_text(text):
    return judge_fields(tomllib.loads(text, parse_float=Decimal))


def verdict_on(*arguments, **fields):
    return judge_text(history(*arguments, **fields))
