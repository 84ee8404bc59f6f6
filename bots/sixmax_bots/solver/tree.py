"""The betting tree of a subgame, for one run-out. docs/reference/solver.md gives its rules."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from sixmax_bots.solver.subgame import IP, OOP, Sizes, Subgame
from sixmax_shared.errors import InputError

MAX_NODES = 100_000
MAX_RAISES = 100  # On one street.


class Move(NamedTuple):
    kind: Literal["fold", "check", "call", "bet", "raise"]
    to: int = 0  # For a bet or a raise: the player's total on this street.

    def __str__(self) -> str:
        return f"{self.kind} {self.to}" if self.to else self.kind


class Fold(NamedTuple):
    player: int
    lost: int  # What the player had put in since the subgame began.


class RoundEnd(NamedTuple):
    """Both have put in `each` since the subgame began. Without a `next` street, they show down."""

    each: int
    next: "Decision | None"


@dataclass(eq=False, slots=True)
class Decision:
    street: int  # 0 is the subgame's first.
    player: int
    before: int  # What each player put in on the subgame's earlier streets.
    put_in: tuple[int, int]  # By each player, since the subgame began.
    children: dict[Move, "Decision | Fold | RoundEnd"] = field(default_factory=dict)


def build_tree(subgame: Subgame) -> Decision:
    """Raises InputError for a tree past the limits."""
    count = 0

    def decision(
        street: int,
        player: int,
        before: int,
        bets: tuple[int, int],
        raises: int,
        totals: Sequence[int] | None = None,
    ) -> Decision:
        nonlocal count
        if (count := count + 1) > MAX_NODES or raises > MAX_RAISES:
            raise InputError(
                f"the tree has over {MAX_NODES:,} decisions, or over {MAX_RAISES} raises in a row: "
                "give fewer or larger sizes"
            )
        node = Decision(street, player, before, (before + bets[OOP], before + bets[IP]))
        own, rival = bets[player], bets[1 - player]
        if rival > own:
            node.children[Move("fold")] = Fold(player, before + own)
            node.children[Move("call")] = round_end(street, before + rival)
        elif player == OOP:
            node.children[Move("check")] = decision(street, IP, before, bets, 0)
        else:
            node.children[Move("check")] = round_end(street, before)
        pot, stack = subgame.pot + 2 * (before + rival), subgame.stack - before
        sizes = subgame.sizes[street]
        if totals is None:
            capped = sizes.most_raises is not None and raises > sizes.most_raises
            totals = () if capped else _totals(sizes, pot, own, rival, stack)
        for to in totals:
            after = (to, rival) if player == OOP else (rival, to)
            child = decision(street, 1 - player, before, after, raises + 1)
            node.children[Move("raise" if rival else "bet", to)] = child
        return node

    def round_end(street: int, each: int) -> RoundEnd:
        over = each == subgame.stack or street + 1 == len(subgame.sizes)
        return RoundEnd(each, None if over else decision(street + 1, OOP, each, (0, 0), 0))

    if subgame.opening is None:
        return decision(0, OOP, 0, (0, 0), 0)
    earlier, totals = subgame.opening.before, subgame.opening.totals
    bets = [0, 0]
    for number, to in enumerate(earlier):
        bets[number % 2] = to
    return decision(0, len(earlier) % 2, 0, (bets[OOP], bets[IP]), int(any(bets)), totals)


def decisions(root: Decision) -> Iterator[Decision]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        for child in node.children.values():
            following = child.next if isinstance(child, RoundEnd) else child
            if isinstance(following, Decision):
                waiting.append(following)


def _totals(sizes: Sizes, pot: int, own: int, rival: int, stack: int) -> list[int]:
    """What the player may bet or raise to. `pot` includes a call."""
    least = max(rival + sizes.least_bet, 2 * rival - own)
    # Decimal fractions, so that a size that ends in exactly half a chip rounds up.
    shares = (Fraction(str(share)) for share in (sizes.raises if rival else sizes.bets))
    chips = (math.floor((rival + share * pot) / sizes.chip + Fraction(1, 2)) for share in shares)
    totals = {max(least, each * sizes.chip) for each in chips}
    totals |= {stack} if sizes.all_in else set()
    totals = {stack if total >= sizes.all_in_from * stack else total for total in totals}
    return sorted(totals) if stack > rival else []
