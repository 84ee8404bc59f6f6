"""A player with charts and equity thresholds, whose style is drawn afresh for every sitting."""

import random

from hand_order import place
from plain_poker import give_up, pot_raise, preflop_raise, raises, share

from sixmax import Action, Bot, Turn

_OPENS = (0.5, 0.4, 0.43, 0.28, 0.21, 0.17)  # By the players still to act.
_HEADS_UP = 2.2  # Times as wide.
_TRIALS = 400


class Style:
    def __init__(self, rng: random.Random) -> None:
        between = rng.uniform
        self.width, self.open_size = between(0.65, 1.5), between(2.1, 3.4)
        self.limps = max(0.0, between(-0.8, 0.5))
        self.three_bets, self.light = between(0.03, 0.09), max(0.0, between(-0.1, 0.25))
        self.calls, self.defends = between(0.09, 0.25), between(0.05, 0.25)
        self.stacks_off = between(0.02, 0.06)
        self.reads_ranges = rng.random() < 0.5
        self.value, self.monster = between(0.56, 0.72), between(0.76, 0.9)
        self.margin, self.respect = between(0, 0.14), between(0.2, 0.9)
        self.continues, self.barrels = between(0.2, 0.85), between(0, 0.45)
        self.stabs, self.bluff_raises = between(0, 0.3), max(0.0, between(-0.05, 0.1))
        self.traps, self.size = between(0, 0.3), between(0.45, 0.8)
        self.tell = max(0.0, between(-0.6, 0.9))  # How much larger a better hand bets.


class Regular(Bot):
    style: Style | None = None

    def decide(self, turn: Turn) -> Action:
        self.style = self.style or Style(turn.rng)
        return (_before_the_flop if turn.street == "preflop" else _after_it)(turn, self.style)


def _before_the_flop(turn: Turn, style: Style) -> Action:
    rank = place(turn.cards) / (_HEADS_UP if len(turn.players) == 2 else 1)
    level, acted = len(raises(turn)), {play.seat for play in turn.actions}
    if not level:
        behind = sum(rival.seat not in acted for rival in turn.rivals)
        limpers = len(turn.rivals) - behind
        width = style.width * _OPENS[behind]
        if rank < width * (1 - style.limps) * 0.6 ** min(limpers, 2):
            return turn.raise_to((style.open_size + limpers) * turn.big_blind)
        return Action.call() if rank < width * (1 + style.limps) else give_up(turn)
    if level > 2 or turn.to_call > 0.25 * turn.me.stack:
        return turn.all_in() if rank < style.stacks_off else give_up(turn)
    if level == 2:
        if rank < 0.8 * style.stacks_off:
            return preflop_raise(turn)
        width = style.defends if turn.me.seat in acted else style.stacks_off
        return Action.call() if rank < width else give_up(turn)
    width = style.calls * (0.4 / turn.pot_odds) ** 2
    if rank < style.three_bets or (rank < 1.3 * width and turn.rng.random() < style.light):
        return preflop_raise(turn)
    return Action.call() if rank < width else give_up(turn)


def _after_it(turn: Turn, style: Style) -> Action:
    attacks = [play for play in turn.actions if play.move in ("bet", "raise")]
    if style.reads_ranges:
        chance = share(turn)
    else:
        faced = sum(p.seat != turn.me.seat and p.street != "preflop" for p in attacks)
        chance = turn.equity(trials=_TRIALS) ** (1 + style.respect * faced)
    roll, crowd = turn.rng.random(), 0.5 ** (len(turn.rivals) - 1)
    bet = pot_raise(turn, style.size + style.tell * (chance - 0.7))
    if not turn.can_check:
        if chance > style.monster + 0.05 * (len(raises(turn)) - 1):
            return bet if roll > style.traps else Action.call()
        if chance > turn.pot_odds + style.margin * turn.can_raise:
            return Action.call()
        return bet if roll < style.bluff_raises * crowd / len(raises(turn)) ** 2 else Action.fold()
    if chance > style.value - 0.06 * (len(turn.rivals) - 1):
        return bet if roll > style.traps else Action.check()
    leads = attacks and attacks[-1].seat == turn.me.seat
    bluffs = (style.continues if turn.street == "flop" else style.barrels) if leads else style.stabs
    return bet if roll < bluffs * crowd else Action.check()
