"""Makes a spot for the solver out of a reviewed decision."""

from collections.abc import Sequence

import numpy as np

from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.coach.solver_adviser import SolverAdviser
from sixmax_bots.solver.lines import split_line
from sixmax_bots.solver.spot_file import plain_spot
from sixmax_bots.solver.subgame import Floats, Sizes, Subgame
from sixmax_bots.solver.tree import Move
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.odds.equity import HOLDING_MASKS, holding_index
from sixmax_shared.odds.weighted_ranges import CELL_OF, CELLS
from sixmax_shared.review.solving import MAX_POTS, ReviewedSpot
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules import events as ev
from sixmax_shared.view.seat import Seat
from sixmax_shared.view.table_view import TableView

_USUAL_SIZES = Sizes((0.66,), (0.75,), most_raises=1)
_SAME_SIZE = 1.3
_LEAST_WEIGHT = 0.01  # Of the highest, in a range that was not solved for.


def reviewed_spot(hero: HeroView, acted: ev.Acted, rest: Sequence[ev.Event]) -> ReviewedSpot:
    """`hero` stands before `acted`, and may be moved on through the `rest` of the hand."""
    spot, view, adviser = hero.spot(), hero.tracker.view, SolverAdviser(hero.tracker)
    if adviser.can_solve(spot):
        subgame, line = adviser.subgame(spot)
        oop, ip = (_rounded(weights, subgame.board) for weights in subgame.ranges)
        first, move = _with_own_size(subgame, spot, acted)
        sizes = tuple(map(_within_limit, (first, *subgame.sizes[1:])))
        plain, steps = plain_spot(subgame._replace(ranges=(oop, ip), sizes=sizes)), split_line(line)
        player = [seat.number for seat in view.live].index(acted.seat)
        return ReviewedSpot(plain, player, spot.opponent.name, steps, played=(*steps, str(move)))
    opponent, flop = spot.opponent.seat, _flop_in(rest)
    if not spot.board and acted.move != "fold":
        hero.observe(acted)
        before = rest[: rest.index(flop) + 1] if flop else ()
        if not any(_is_fold_by(acted.seat, event) for event in before):
            for event in before:
                hero.observe(event)
    rivals = [seat for seat in view.live if seat.number != acted.seat]
    rival = next((seat for seat in rivals if seat.number == opponent), rivals[0])
    seats = [seat for seat in view.live if seat.number in (acted.seat, rival.number)]
    board = view.board or (face_up(flop.cards) if flop else ())
    oop, ip = (_tracked(hero, seat, board) for seat in seats)
    sizes = (_USUAL_SIZES,) * (6 - max(3, len(board)))
    subgame = Subgame(board, *_pot_and_stack(hero, seats), (oop, ip), sizes)
    folded = [view.seats[each.seat] for each in _on_this_street(view) if each.move == "fold"]
    others = tuple(seat.name for seat in (*rivals, *folded) if seat is not rival)
    player = [seat.number for seat in seats].index(acted.seat)
    return ReviewedSpot(plain_spot(subgame), player, rival.name, None, others)


def _with_own_size(subgame: Subgame, spot: Spot, acted: ev.Acted) -> tuple[Sizes, Move]:
    """The street's sizes with the player's own, which takes the place of a bet that is near it."""
    sizes, high, to = subgame.sizes[0], spot.legal.high_bet, min(acted.total, subgame.stack)
    if acted.move not in ("bet", "raise"):
        return sizes, Move(acted.move)
    if to <= high:
        return sizes, Move("call")
    share = (to - high) / (subgame.pot + 2 * high)
    if high:
        return sizes._replace(raises=(*sizes.raises, share)), Move("raise", to)
    far = (size for size in sizes.bets if not 1 / _SAME_SIZE < size / share < _SAME_SIZE)
    return sizes._replace(bets=(*far, share)), Move("bet", to)


def _flop_in(events: Sequence[ev.Event]) -> ev.BoardDealt | None:
    return next((e for e in events if isinstance(e, ev.BoardDealt) and e.street == "flop"), None)


def _is_fold_by(seat: int, event: ev.Event) -> bool:
    return isinstance(event, ev.Acted) and (event.seat, event.move) == (seat, "fold")


def _on_this_street(view: TableView) -> list[ev.Acted]:
    """None before the flop."""
    return [acted for street, acted in view.actions if view.board and street == view.street]


def _pot_and_stack(hero: HeroView, seats: Sequence[Seat]) -> tuple[int, int]:
    """As this street began. Before the flop: once both have matched the higher of their bets."""
    view = hero.tracker.view
    if view.board:
        since = _on_this_street(view)
        stacks = (s.stack + sum(a.paid for a in since if a.seat == s.number) for s in seats)
        return view.total_pot - sum(acted.paid for acted in since), min(stacks)
    most = min(seat.bet + seat.stack for seat in seats)
    high = min(most, max(seat.bet for seat in view.live))
    return view.total_pot + sum(high - seat.bet for seat in seats), most - high


def _tracked(hero: HeroView, seat: Seat, board: Cards) -> Floats:
    """The hand that was really held stays in, however unlikely."""
    tracker, number = hero.tracker, hero.tracker.number_of(seat.number)
    weights: Vector
    if tracker.view.board:
        weights = tracker.street_ranges[-1][number]
    else:
        weights = tracker.beliefs.ranges[number][CELL_OF]
    found = np.asarray(weights / weights.max(), np.float32).round(2)
    if seat.number == hero.seat:
        held = holding_index(hero.cards)
        found[held] = max(found[held], _LEAST_WEIGHT)
    return _rounded(found, board)


def _rounded(weights: Floats, board: Cards) -> Floats:
    """For short text: three figures, and a holding that the board blocks weighs as its cell."""
    scale = 10.0 ** (2 - np.floor(np.log10(np.maximum(weights, 1e-12), dtype=np.float64)))
    weights = np.asarray(np.round(weights * scale) / scale, np.float32)
    blocked = (HOLDING_MASKS & mask_of(board)) != 0
    for cell in range(CELLS):
        values, counts = np.unique(weights[(cell == CELL_OF) & ~blocked], return_counts=True)
        weights[(cell == CELL_OF) & blocked] = values[counts.argmax()] if counts.size else 0
    return weights


def _within_limit(sizes: Sizes) -> Sizes:
    """A real size may be more pots than a spot file takes, and is then nearly always all in."""
    lists = sizes.bets, sizes.raises
    bets, raises = (tuple(sorted(s for s in each if s <= MAX_POTS)) for each in lists)
    over = len(bets + raises) < len(sizes.bets + sizes.raises)
    return sizes._replace(bets=bets, raises=raises, all_in=sizes.all_in or over)
