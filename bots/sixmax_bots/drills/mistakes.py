"""The drill of the player's own mistakes, each of which comes back with other details."""

from collections.abc import Collection
from contextlib import closing
from datetime import datetime
from random import Random

from msgspec.structs import replace

from sixmax_bots.drills.clear_answers import puzzle_of
from sixmax_bots.drills.mistake_search import MistakeSearch
from sixmax_bots.drills.variations import Line, variations
from sixmax_shared.history.history import History
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.puzzles import Puzzle
from sixmax_shared.learning.repetition import Mistake, MistakeCounts, Mistakes
from sixmax_shared.review.coach import Coach
from sixmax_shared.rules.actions import Draw

_SEARCH_SECONDS = 3.0  # While the player waits.
_SAME_EQUITY = 0.04


def puzzle(
    coach: Coach, seed: int, now: datetime, skip: Collection[str] = (), name: str | None = None
) -> Puzzle | MistakeCounts:
    """The next that is due, other than those with the keys in `skip`. Otherwise, the counts."""
    with closing(Progress.of_user()) as progress:
        mistakes, searched_all = Mistakes(progress.store), True
        if not mistakes.next_due(now, skip):
            with closing(History.of_user()) as history:
                search = MistakeSearch(history, mistakes, coach, name)
                searched_all = search.run(
                    _SEARCH_SECONDS, lambda: mistakes.next_due(now, skip) is not None
                )
        while mistake := mistakes.next_due(now, skip):
            if found := varied(mistake, seed):
                return found
            mistakes.remove(mistake.key)  # A newer coach is no longer sure of it.
        return mistakes.counts(now)._replace(more_to_search=not searched_all)


def find(coach: Coach, seconds: float, name: str | None = None) -> None:
    """Looks for more mistakes in the user's history."""
    with closing(Progress.of_user()) as progress, closing(History.of_user()) as history:
        MistakeSearch(history, Mistakes(progress.store), coach, name).run(seconds)


def varied(mistake: Mistake, seed: int) -> Puzzle | None:
    """The boldest variation whose answer is still clear, and the same."""
    if (real := puzzle_of(mistake.hand, mistake.played)) is None:
        return None
    lines = variations(Line(replace(mistake.hand, seed=seed), mistake.played), Random(seed))
    asked = (puzzle_of(*line) for line in lines)
    same = next((each for each in asked if each and _is_same(each, real)), real)
    return replace(same, mistake=mistake.key, source=mistake.source)


def _is_same(one: Puzzle, other: Puzzle) -> bool:
    gap = abs(one.hint.equity - other.hint.equity)
    return gap <= _SAME_EQUITY and _right_moves(one) == _right_moves(other)


def _right_moves(asked: Puzzle) -> set[object]:
    """A discard is told by its places in the hand."""
    cards = asked.hand.players[asked.hand.seat].cards
    right = (each.decision for each in asked.choices if each.right)
    return {
        frozenset(map(cards.index, each.discards)) if isinstance(each, Draw) else each.move
        for each in right
    }
