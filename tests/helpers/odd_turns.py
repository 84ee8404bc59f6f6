"""Random hands at awkward tables, stopped at each of one player's turns to bet."""

import math
from typing import NamedTuple

from sixmax_server.redaction import redact
from sixmax_server.table.dealer import Dealer
from sixmax_shared.cards.card import DECK
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, NO_BETTING, Action, Draw
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import NAMES

BIG = 100


def odd_stacks(rng, seats):
    """From a chip to 500 big blinds: all alike, one apart, or each its own."""

    def stack():
        low, high = rng.choice([(1, 110), (40, 300), (100, 3000), (2000, 50_000), (2000, 50_000)])
        chips = round(math.exp(rng.uniform(math.log(low), math.log(high))))
        return rng.choice([BIG // 2, BIG, 2 * BIG]) if rng.random() < 0.1 else chips

    alike, apart = stack(), rng.choice([0, 1, 1, seats, seats, seats])
    return rng.sample([stack() if n < apart else alike for n in range(seats)], seats)


def odd_action(legal, rng, manner):
    """`manner` has the weights of a fold, a call, a small raise and all in."""
    move = rng.choices(["fold", "call", "raise", "all in"], manner)[0]
    if move == "raise" and legal.raise_range:
        least, most = legal.raise_range
        return Action("raise", min(most, round(least * rng.choice([1, 1.25, 2, 4]))))
    return legal.all_in if move == "all in" else FOLD if move == "fold" and legal.to_call else CALL


def odd_manner(rng):
    return rng.choice([(8, 1, 1, 0.3), (2, 6, 1, 0.3), (2, 6, 3, 0.3), (3, 3, 1, 3)])


def odd_hand(rng, game):
    """The events of a hand as one player is sent them, and that player."""
    seats = rng.randint(2, 6)
    stacks = odd_stacks(rng, seats)
    players = tuple(ev.Entrant(n, n + 1, NAMES[n], stacks[n], None) for n in range(seats))
    # Heads-up the button is the small blind. Seat 6 is empty, so a small blind there is dead.
    small, big = (1, 0) if seats == 2 else rng.choice([(0, 1)] * 5 + [(6, 0)])
    blinds = Blinds(rng.choice([50] * 5 + [0, BIG]), BIG, rng.choice([0, 0, 0, 10, 25, BIG]))
    ante, level = rng.choice(["each", "big_blind"]), ev.Level(1, blinds)
    start = ev.HandStarted(1, game, players, seats - 1, small, big, blinds, ante, level)
    rules = TableRules(format="cash")
    dealer, manner = Dealer(start, tuple(rng.sample(DECK, len(DECK)))), odd_manner(rng)
    events = [ev.TableOpened(rules, "instant", seeded=False), start]
    events += dealer.run()
    asked = []
    while actor := dealer.hand.actor:
        legal = dealer.hand.legal
        events.append(ev.TurnStarted(len(events), actor.seat, legal or NO_BETTING, 0, 0, not legal))
        asked.append(actor.seat)
        draw = Draw(actor.cards[: rng.randint(0, 3)])
        events += dealer.act(actor.seat, odd_action(legal, rng, manner) if legal else draw)
    player = rng.choice(asked or [0]) + 1
    return [redact(ev.Entry(1, 0, event), player).event for event in events], player


class Stakes(NamedTuple):
    """What the table itself says of a turn, in chips."""

    cost: int  # Of a call, without what nobody can match.
    pot: int  # That can be won.
    depth: int  # The most that can be lost in this hand.
    bet: int  # The highest.
    rivals: int
    raised: bool
    last: bool  # Nothing more can be asked after a call.
    blind: bool  # Every rival is all in, and none by choice.

    @property
    def price(self):
        return self.cost / (self.pot + self.cost)


def stakes_of(view: TableView):
    me, legal = view.seats[view.turn.seat], view.turn.legal
    rivals = [seat for seat in view.seats.values() if seat.live and seat is not me]
    most = min(me.bet + me.stack, max(seat.bet + seat.stack for seat in rivals))
    total = max(me.bet, min(me.bet + legal.to_call, most))
    beyond = sum(max(0, seat.bet - total) for seat in view.seats.values())
    acted = {each.seat for _, each in view.actions}
    return Stakes(
        total - me.bet,
        view.total_pot - beyond,
        min(me.starting_stack, max(seat.starting_stack for seat in rivals)),
        legal.high_bet,
        len(rivals),
        any(each.move in ("bet", "raise") for _, each in view.actions),
        total >= most,
        not any(seat.stack or seat.number in acted for seat in rivals),
    )


def story(view):
    """For a failure's message."""
    seats = [(s.number, s.starting_stack, s.bet) for s in view.seats.values()]
    line = " ".join(f"{a.seat}:{a.move}{a.total or ''}" for _, a in view.actions)
    board = "".join(map(str, view.board))
    return f"seat {view.turn.seat} of {seats} at {view.hand.blinds}: {line} {board}"
