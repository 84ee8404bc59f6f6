"""The tables and the action so far that the preflop drills ask about."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from sixmax_bots.coach.preflop.table import PreflopTable
from sixmax_bots.strategy.common.sizes import chips_for
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.set_hand import HERO, SetHand, SetPlayer
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import Ante
from sixmax_shared.stats.results import exact_positions

# Each choice has its weight.
_SEATS = {2: 1, 3: 1, 4: 1, 5: 1, 6: 10}
_DEPTHS = {20: 1, 30: 2, 40: 1, 50: 2, 75: 2, 100: 10, 150: 1, 200: 1}
_BIG_BLINDS = {100: 3, 200: 1, 400: 1}
_OPENS = {2.0: 2, 2.25: 3, 2.5: 3, 3.0: 2}
_PRIZES = {
    3: ((65, 35), (65, 35), (50, 30, 20), (50, 50)),
    4: ((50, 30, 20), (50, 30, 20), (65, 35), (34, 33, 33)),
    5: ((40, 30, 20, 10), (50, 30, 20), (65, 35)),
    6: ((40, 30, 20, 10), (50, 30, 20), (65, 35)),
}
_SHORT, _DEEP = (4, 11), (12, 40)  # Stacks in big blinds, for push or fold.
_LEAST_THREE_BET_DEPTH = 30

_T = TypeVar("_T")
_Move = Callable[[PreflopTable], Action]


class DrillSpot(NamedTuple):
    hand: SetHand  # Without the player's cards.
    table: PreflopTable  # At the player's turn.


def drill_spot(drill: Drill, rng: Random) -> DrillSpot:
    """Players are numbered in the order in which they act."""
    return _MAKERS[drill](rng)


def _opening(rng: Random) -> DrillSpot:
    seats = _pick(rng, _SEATS)
    hero = _pick(rng, dict.fromkeys(range(seats - 2), 1.0) | {seats - 2: 0.5})
    return _played(_even_table(rng, seats, hero), [])


def _defending(rng: Random) -> DrillSpot:
    seats = _pick(rng, _SEATS)
    blinds = {seats - 1: 1.2 * seats, seats - 2: 0.5 * seats}
    hero = _pick(rng, {player: blinds.get(player, 1.0) for player in range(1, seats)})
    opener = rng.randrange(hero)
    moves = [(opener, _open(rng))]
    if hero - opener > 1 and rng.random() < 0.2:
        moves.append((rng.randrange(opener + 1, hero), lambda _: CALL))
    return _played(_even_table(rng, seats, hero), moves)


def _three_bets(rng: Random) -> DrillSpot:
    seats = _pick(rng, _SEATS)
    hero, raiser = sorted(rng.sample(range(seats), 2))
    scale = rng.uniform(0.85, 1.15)

    def three_bet(table: PreflopTable) -> Action:
        big = table.hero.big_blind
        return Action("raise", chips_for(scale * table.raises()[0].to / big, big))

    moves = [(hero, lambda table: table.raises()[0]), (raiser, three_bet)]
    return _played(_even_table(rng, seats, hero, _LEAST_THREE_BET_DEPTH), moves)


def _push_fold(rng: Random) -> DrillSpot:
    """Whoever shoves is short, or has only short stacks behind."""
    seats = _pick(rng, {3: 3, 4: 4, 5: 2, 6: 2})
    stacks = [rng.randint(*rng.choice((_SHORT, _DEEP))) for _ in range(seats)]
    shover = hero = rng.randrange(seats - 1)
    if calls := rng.random() < 0.5:
        hero = rng.choice([seats - 1, rng.randrange(shover + 1, seats)])
    behind = range(shover + 1, seats)
    for player in behind if len(behind) < 3 and rng.random() < 0.4 else [shover]:
        stacks[player] = rng.randint(*_SHORT)
    prizes = tuple(map(float, rng.choice(_PRIZES[seats])))
    hand = replace(_table(rng, stacks, hero, antes=0.6), prizes=prizes)
    return _played(hand, [(shover, lambda table: table.legal.all_in)] if calls else [])


def _open(rng: Random) -> _Move:
    size = _pick(rng, _OPENS)
    return lambda table: Action("raise", chips_for(size, table.hero.big_blind))


def _even_table(rng: Random, seats: int, hero: int, least: int = 0) -> SetHand:
    depth = _pick(rng, {each: weight for each, weight in _DEPTHS.items() if each >= least})
    return _table(rng, [depth] * seats, hero, antes=0.4 if depth <= 50 else 0)


def _table(rng: Random, stacks: Sequence[int], hero: int, antes: float) -> SetHand:
    """`stacks` are in big blinds, and `antes` is the chance that there are any."""
    seats, big = len(stacks), _pick(rng, _BIG_BLINDS)
    ante, paid_by = 0, rng.choice(list[Ante](("each", "big_blind")))
    if rng.random() < antes:
        ante = big // 10 if paid_by == "each" else big
    order = [_seat(player, seats) for player in range(seats)]
    players = tuple(SetPlayer("", stacks[order.index(seat)] * big) for seat in range(seats))
    blinds, seed = Blinds(big // 2, big, ante), rng.getrandbits(32)
    hand = SetHand(
        players=players,
        seat=order[hero],
        blinds=blinds,
        ante=paid_by if ante else "each",
        seed=seed,
    )
    names = exact_positions(hand.start) | {hand.seat: "You"}
    named = (replace(each, name=names[seat]) for seat, each in enumerate(players))
    return replace(hand, players=tuple(named))


def _played(hand: SetHand, moves: Sequence[tuple[int, _Move]]) -> DrillSpot:
    """The rest fold, up to the player's next turn."""
    table, seats = PreflopTable(hand.start, HERO), len(hand.players)

    def fold_to(seat: int) -> None:
        while not table.hero.is_turn_of(seat):
            table.play(FOLD)

    for player, move in moves:
        fold_to(_seat(player, seats))
        table.play(move(table))
    fold_to(hand.seat)
    return DrillSpot(replace(hand, so_far=tuple(table.actions)), table)


def _seat(player: int, seats: int) -> int:
    return 1 - player if seats == 2 else (player + 2) % seats


def _pick(rng: Random, weights: Mapping[_T, float]) -> _T:
    return rng.choices(list(weights), list(weights.values()))[0]


_MAKERS = {
    Drill.OPENING: _opening,
    Drill.DEFENDING: _defending,
    Drill.THREE_BETS: _three_bets,
    Drill.PUSH_FOLD: _push_fold,
}
