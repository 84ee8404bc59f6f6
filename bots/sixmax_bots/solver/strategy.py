"""One player's regrets and average strategy at one street's decisions, on some of its boards."""

from enum import Enum, auto

import numpy as np

from sixmax_bots.solver.sequences import Group, Sequences
from sixmax_bots.solver.subgame import Floats

_TINY = np.float32(1e-12)
_SELDOM, _GIVEN_UP = 1e-3, 4


class Goal(Enum):
    """What a walk of the tree is for."""

    LEARN = auto()  # Update the player's regrets, against the rival's current strategy.
    BEST_RESPONSE = auto()  # The player's best, against the rival's average strategy.
    VALUE = auto()  # Both players' average strategies.


class Strategy:
    """Regret matching plus: regrets never fall below zero, and give the strategy directly."""

    def __init__(self, sequences: Sequences, player: int, boards: int, width: int) -> None:
        self._groups, self._entries = sequences.groups[player], sequences.entries
        self.shape = sequences.rows[player], boards, width
        self.average = np.zeros(self.shape, np.float32)
        """The sum of the reach of each sequence, over the iterations."""
        self._regrets = np.full(self.shape, _TINY, np.float32)
        self._scales = [1 / _by_action(self._regrets, each).sum(axis=0) for each in self._groups]
        self._forced: Floats | None = None
        self._locks: dict[int, list[tuple[int, int, Floats]]] = {}

    def lock(self, place: tuple[int, int], board: int, frequencies: Floats) -> None:
        """Fixes one decision's frequencies on one board. They are by action and holding."""
        number, node = place
        self._locks.setdefault(number, []).append((node, board, frequencies))
        self._match_regrets(number)

    def force(self, action: int, share: float) -> None:
        """Every holding takes this action at the first decision at least so often."""
        self._forced = np.zeros((self._groups[0].actions, 1, 1, 1), np.float32)
        self._forced[action] = share

    def restore(self, number: int, node: int, frequencies: Floats) -> None:
        """Sets one decision's average strategy. Learning cannot go on from it."""
        _by_action(self.average, self._groups[number])[:, node] = frequencies

    def frequencies(self, number: int, nodes: int | slice = slice(None)) -> Floats:
        """A group's average strategy. A holding that never came here plays by its regrets."""
        group = self._groups[number]
        average = _by_action(self.average, group)[:, nodes]
        total = average.sum(axis=0)
        current = _by_action(self._regrets, group)[:, nodes] * self._scales[number][nodes]
        frequencies: Floats = np.divide(average, total, out=current, where=total > 1e-30)
        return frequencies

    def settle(self, least: float) -> None:
        """Ends the learning on a first street, and drops what is left of its first iterations.

        A holding that hardly comes to a decision plays by its regrets, and no action is taken
        less often than `least`. One that the regrets have given up needs several times that.
        """
        seldom = self.average[0] * np.float32(_SELDOM)
        groups = list(zip(self._groups, self._scales, strict=True))
        for group, scale in groups if self._forced is None else groups[1:]:
            average = _by_action(self.average, group)
            current = _by_action(self._regrets, group) * scale
            average += current * seldom
            average *= average >= np.where(current, least, _GIVEN_UP * least) * average.sum(axis=0)

    def reach(self, entry: Floats, goal: Goal, weight: float) -> Floats:
        """Each sequence's. While learning it is added to the average, with this weight."""
        reach = np.empty(self.shape, np.float32)
        reach[: self._entries] = entry
        for number, group in enumerate(self._groups):
            parents = reach[group.parents]
            if goal is Goal.LEARN:
                parents *= self._scales[number]
                frequencies = _by_action(self._regrets, group)
            else:
                frequencies = self.frequencies(number)
            np.multiply(frequencies, parents, out=(actions := _by_action(reach, group)))
            if goal is Goal.LEARN and not number and self._forced is not None:
                actions += self._forced * entry - self._forced.sum() * actions
        if goal is Goal.LEARN and weight:
            self.average += reach * np.float32(weight)
        return reach

    def back_up(self, values: Floats, goal: Goal) -> Floats:
        """Adds each decision's value to its parent's row, and returns the entries' values."""
        for number, group in reversed(list(enumerate(self._groups))):
            actions = _by_action(values, group)
            if goal is Goal.LEARN:
                regrets = _by_action(self._regrets, group)
                value = np.einsum("anbh,anbh->nbh", regrets, actions)
                value *= self._scales[number]
                regrets += actions
                regrets -= value
                np.maximum(regrets, 0, out=regrets)
                self._match_regrets(number)
            elif goal is Goal.VALUE:
                value = np.einsum("anbh,anbh->nbh", self.frequencies(number), actions)
            else:
                value = actions.max(axis=0)
                if not number and self._forced is not None:
                    value += (self._forced * (actions - value)).sum(axis=0)
                for node, board, frequencies in self._locks.get(number, ()):
                    value[node, board] = (frequencies * actions[:, node, board]).sum(axis=0)
            values[group.parents] += value
        return values[: self._entries]

    def _match_regrets(self, number: int) -> None:
        regrets, scale = _by_action(self._regrets, self._groups[number]), self._scales[number]
        for node, board, frequencies in self._locks.get(number, ()):
            regrets[:, node, board] = frequencies
        np.add.reduce(regrets, axis=0, out=scale)
        if scale.min() < _TINY:  # With no regret at all, take the first action.
            missing = (scale < _TINY) * _TINY
            regrets[0] += missing
            scale += missing
        np.reciprocal(scale, out=scale)


def _by_action(rows: Floats, group: Group) -> Floats:
    """A view with the shape (actions, decisions, boards, holdings)."""
    return rows[group.rows].reshape(group.actions, -1, *rows.shape[1:])
