"""Weighs the actions before the flop: the book's values, moved by what is different here."""

import numpy as np

from sixmax_bots.strategy import book
from sixmax_bots.strategy.betting import Betting
from sixmax_bots.strategy.book_lines import COMMITTING, PUSH_OR_FOLD, usual_raise
from sixmax_bots.strategy.classes import CLASSES, HIGH, LOW, PAIRED, SUITED, Vector
from sixmax_bots.strategy.menu import Menu
from sixmax_bots.strategy.preflop_model import opening_order
from sixmax_bots.strategy.preflop_values import Company, corrections, value_of
from sixmax_bots.strategy.temper import Temper

_SHORT = PUSH_OR_FOLD + 1.5
_JAMS_UP_TO = (25, 45, 120)  # The stacks at which a first, second and third raise may be all in.
_DOUBT = 0.06  # Of the chips in a raise that no book vouches for.
_LOOKS: Vector = 0.5 * SUITED + 0.7 * (HIGH == 14) + 0.6 * PAIRED + 0.5 * (LOW >= 10) - 0.4
_LOOKS += 0.3 * (HIGH - LOW == 1)
"""How much better than it is a hand looks to a weak player."""


def preflop_totals(betting: Betting, company: Company) -> list[float]:
    if not betting.may_raise:
        return []
    usual, reach, everything = usual_raise(betting), betting.reach, 2 * betting.caps[betting.actor]
    if reach <= _SHORT or usual >= COMMITTING * reach:
        return [everything]
    if reach <= _JAMS_UP_TO[min(betting.raises, 2)]:
        return [usual, everything]
    # Those who will not fold are charged more.
    spot = min(betting.raises + 1, 2)
    sticky = any(company.habits[rival].lean("enter", spot) > 1 for rival in betting.rivals)
    return [usual, 1.8 * usual] if sticky and 1.8 * usual < COMMITTING * reach else [usual]


def preflop_menu(betting: Betting, company: Company, totals: list[float], temper: Temper) -> Menu:
    page, pot = book.look_up(betting), betting.winnable(betting.caps[betting.actor])
    fixes = corrections(page.seats, page.depth, page.line) if page else {}
    heat = 0.03 * pot**0.75 * (1 + 1.5 * temper.folly)
    values, leanings = [], []
    for to in totals:
        letter = "c" if to <= betting.high else "j" if to >= COMMITTING * betting.reach else "r"
        cost = min(to, betting.reach) - betting.bets[betting.actor]
        stake = (pot * min(max(cost, 1), 2 * pot) / 3) ** 0.5
        leaning = stake * _inclination(betting, letter != "c", temper)
        open_limp = letter == "c" and cost > 0 and not (betting.entered or betting.raises)
        open_limp = open_limp and page is not None and "c" not in page.chances
        if open_limp and not temper.folly:
            value = np.full(CLASSES, -cost)  # Not worth working out.
        else:
            value = value_of(betting, to, company)
        if page and letter in fixes:
            value = value + fixes[letter]
            if letter != "j":
                booked = (page.chances[letter] + 0.04) / (page.chances.get("f", 1) + 0.04)
                leaning = leaning + 0.6 * heat * np.log(booked)
        elif letter != "c":
            value = value - _DOUBT * cost
        elif open_limp:  # It gives up the lead, which costs more than one look ahead can see.
            leaning = (
                leaning - heat * (14 if betting.reach <= _SHORT else 6) * (1 - temper.folly) ** 2
            )
        values.append(value)
        leanings.append(leaning)
    return Menu(np.array(values).T, np.array(leanings).T, heat)


def _inclination(betting: Betting, raising: bool, temper: Temper) -> Vector:
    felt = 0.22 * temper.folly * _LOOKS - 0.2 * temper.modesty
    weakness = np.argsort(opening_order(False)) / CLASSES
    if len(betting.live) == 2 and betting.to_call:
        felt = felt - 0.9 * temper.folly * weakness**2  # A weak player does not loosen up heads-up.
    if raising:
        felt = felt + 0.06 * temper.aggression + 0.04 * temper.bluff * weakness
        return felt - 0.1 * temper.folly * bool(betting.raises) * (weakness > 0.03)
    felt = felt + 0.25 * temper.folly * bool(betting.raises) * _LOOKS
    return felt + (0.08 * temper.folly - 0.03 * temper.aggression) * bool(betting.to_call)
