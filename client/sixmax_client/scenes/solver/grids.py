"""What a range, a strategy and its values look like as the cells of a grid."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sixmax_client.ui import theme
from sixmax_client.ui.hand_grid import Cell
from sixmax_client.wording.window import solver as words
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.cards.card import Cards
from sixmax_shared.odds.equity import HOLDING_MASKS
from sixmax_shared.odds.weighted_ranges import CELL_OF, CELLS, Floats
from sixmax_shared.review.solving import Node, SolvedAction

_SIZES = (
    *((38, 108, 196), theme.VIOLET, (158, 92, 16), (24, 58, 132), (170, 48, 128)),
    *((14, 112, 130), (86, 84, 204), (100, 108, 22), (92, 98, 114)),
)
_NEUTRAL, _GAIN = (52, 62, 78), (16, 126, 78)
_RARE = 1e-3  # Of the highest reach. Less than that is left over from the first iterations.
_LEAST_HEIGHT = 0.1


def colours(actions: Sequence[SolvedAction]) -> list[theme.Colour]:
    """As the table's buttons, with a colour for each size."""
    sizes = iter(_SIZES)
    return [
        next(sizes) if a.to else theme.RED if a.kind == "fold" else theme.GREEN for a in actions
    ]


def unblocked(board: Cards) -> NDArray[np.bool_]:
    return np.asarray((HOLDING_MASKS & mask_of(board)) == 0)


def in_spot(node: Node) -> NDArray[np.bool_]:
    """The player's holdings, whether or not they come here."""
    return np.asarray(node.frequencies.any(axis=0))


def overall(node: Node) -> list[float]:
    """How often the whole range takes each action."""
    weights = node.reach if node.reach.any() else _weights(node)
    return list((node.frequencies @ weights / max(weights.sum(), 1e-30)).tolist())


def range_cells(weights: Floats, board: Cards) -> tuple[Cell, ...]:
    shares = _means(weights, unblocked(board))
    return tuple(Cell(max(_LEAST_HEIGHT, each) if each > _RARE else 0) for each in shares)


def strategy_cells(node: Node, by_weight: bool) -> tuple[Cell, ...]:
    weights, inks = _weights(node), colours(node.actions)
    shares = zip(*(_means(each, weights) for each in node.frequencies), strict=True)
    heights = _means(weights, unblocked(node.board))
    top = max(heights)
    return tuple(
        Cell(
            max(_LEAST_HEIGHT, height / top) if by_weight else 1, tuple(zip(mix, inks, strict=True))
        )
        if height
        else Cell()
        for height, mix in zip(heights, shares, strict=True)
    )


def value_cells(node: Node, action: int | None) -> tuple[Cell, ...]:
    """With no `action`, what each hand is worth as it is played. All share one scale of colour."""
    weights = _weights(node) * np.isfinite(node.values[0])
    values = np.nan_to_num(node.values)
    means = _means((values * node.frequencies).sum(axis=0), weights)
    scale = max(1e-9, *map(abs, means))
    means = means if action is None else _means(values[action], weights)
    return tuple(
        Cell(1, ((1, _heat(mean / scale)),), words.chips(mean, node.pot)) if weight else Cell()
        for mean, weight in zip(means, np.bincount(CELL_OF, weights, CELLS), strict=True)
    )


def equity_cells(node: Node) -> tuple[Cell, ...]:
    weights = _weights(node) * np.isfinite(node.equities)
    means = _means(np.nan_to_num(node.equities), weights)
    return tuple(
        Cell(1, ((1, _heat(2 * mean - 1)),), f"{mean:.0%}") if weight else Cell()
        for mean, weight in zip(means, np.bincount(CELL_OF, weights, CELLS), strict=True)
    )


def _weights(node: Node) -> Floats:
    """Where no hand comes, they all count alike."""
    if not node.reach.any():
        return in_spot(node).astype(np.float32)
    return np.asarray(node.reach * (node.reach > _RARE * node.reach.max()))


def _means(figures: Floats, weights: Floats | NDArray[np.bool_]) -> list[float]:
    """By cell, and 0 for one with no weight."""
    totals = np.bincount(CELL_OF, weights, CELLS)
    means = np.bincount(CELL_OF, figures * weights, CELLS) / np.maximum(totals, 1e-30)
    return list(means.tolist())


def _heat(share: float) -> theme.Colour:
    full, amount = _GAIN if share > 0 else theme.RED, min(1, abs(share)) ** 0.5
    return tuple(round(a + (b - a) * amount) for a, b in zip(_NEUTRAL, full, strict=True))
