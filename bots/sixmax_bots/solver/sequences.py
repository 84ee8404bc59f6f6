"""One street of the tree in sequence form, so that many decisions are worked on in one array.

A sequence is one player's own actions up to a point. Each has a row in that player's arrays. The
first rows are the street's entries: one for each way in which the previous street can end.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Indices
from sixmax_bots.solver.tree import Decision, Fold, RoundEnd

_Step = tuple[Decision, int] | int  # A decision and one of its actions, or an entry.


class Group(NamedTuple):
    """Decisions of one player at one depth, with the same number of actions and distinct parents.

    `rows` has the first action of every decision, then the second of each, and so on.
    """

    rows: slice
    actions: int
    parents: Indices


class Endings(NamedTuple):
    """For each: both players' rows, and the chips that are at stake, counted from half the pot."""

    rows: tuple[Indices, Indices]
    chips: Floats


class Sequences:
    def __init__(self, entries: Sequence[Decision], pot: int) -> None:
        self.entries = len(entries)
        self.groups: tuple[list[Group], list[Group]] = [], []
        """By player. A group comes after those of its parents."""
        self.rows = [len(entries), len(entries)]
        """How many each player has."""
        self.places: dict[Decision, tuple[int, int]] = {}
        """Each decision's group, and its number within it."""
        self.paths: dict[Decision, tuple[_Step, _Step]] = {}
        self.next_entries: list[Decision] = []
        self._pot = pot
        self._waiting: dict[tuple[int, int, int, int], list[Decision]] = defaultdict(list)
        self._siblings: Counter[tuple[int, _Step, int]] = Counter()
        self._endings: dict[str, list[tuple[tuple[_Step, _Step], float]]] = defaultdict(list)
        for number, entry in enumerate(entries):
            self._walk(entry, (number, number), (0, 0))
        for (player, _, actions, _), nodes in sorted(self._waiting.items(), key=lambda e: e[0]):
            self._add_group(player, actions, nodes)
        self.folds = self._collect("fold")
        """`chips` is what OOP wins."""
        self.showdowns = self._collect("showdown")
        self.continuations = self._collect("continuation")
        """In the order of `next_entries`."""
        self.calls = self._collect("showdown", "continuation")

    def row(self, player: int, step: _Step) -> int:
        if isinstance(step, int):
            return step
        node, action = step
        number, place = self.places[node]
        group = self.groups[player][number]
        return int(group.rows.start + action * len(group.parents) + place)

    def _walk(self, node: Decision, path: tuple[_Step, _Step], depths: tuple[int, int]) -> None:
        player, actions = node.player, len(node.children)
        self.paths[node] = path
        self._siblings[sibling := (player, path[player], actions)] += 1
        self._waiting[player, depths[player], actions, self._siblings[sibling]].append(node)
        deeper = depths[OOP] + (player == OOP), depths[IP] + (player == IP)
        for action, child in enumerate(node.children.values()):
            step = node, action
            after = (step, path[IP]) if player == OOP else (path[OOP], step)
            if isinstance(child, Fold):
                chips = self._pot / 2 + child.lost
                self._endings["fold"].append((after, chips if child.player == IP else -chips))
            elif isinstance(child, RoundEnd):
                kind = "continuation" if child.next else "showdown"
                self._endings[kind].append((after, self._pot / 2 + child.each))
                self.next_entries += [child.next] if child.next else []
            else:
                self._walk(child, after, deeper)

    def _add_group(self, player: int, actions: int, nodes: list[Decision]) -> None:
        parents = np.array([self.row(player, self.paths[node][player]) for node in nodes], np.intp)
        first = self.rows[player]
        self.rows[player] += actions * len(nodes)
        for place, node in enumerate(nodes):
            self.places[node] = len(self.groups[player]), place
        self.groups[player].append(Group(slice(first, self.rows[player]), actions, parents))

    def _collect(self, *kinds: str) -> Endings:
        found = [ending for kind in kinds for ending in self._endings[kind]]
        oop, ip = (np.array([self.row(p, path[p]) for path, _ in found], np.intp) for p in PLAYERS)
        return Endings((oop, ip), np.array([chips for _, chips in found], np.float32))
