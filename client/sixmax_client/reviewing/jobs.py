"""What the window asks of the coach. The history's code loads only in the process that does it."""

import pickle
from collections.abc import Iterable, Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple

from sixmax_client.reviewing.analysis import Send, progress_sender
from sixmax_shared.errors import InputError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.coach import Coach, FollowedGame
from sixmax_shared.review.driver import NoPlayer, Reviewed, Reviewer
from sixmax_shared.review.report_card import ReportCard
from sixmax_shared.review.reviews import GradedDecision, Place

_STEPS = {"reading": "Reading the file", "grading": "Grading each decision"}


class StoredGame(NamedTuple):
    path: Path  # Of the history.
    game: GameSummary


class RecentHands(NamedTuple):
    """The player's own hands: a few of an import's, or of a game that the history does not have."""

    hands: tuple[HandRecord, ...]
    title: str = "This game"


Source = StoredGame | RecentHands | Path


class _PickledHands(Sequence[HandRecord]):
    """Unpickled one at a time, since thousands at once would stall the window."""

    def __init__(self, hands: Iterable[HandRecord]) -> None:
        self._pickles = [pickle.dumps(hand) for hand in hands]

    def __len__(self) -> int:
        return len(self._pickles)

    def __getitem__(self, index: int) -> HandRecord:  # type: ignore[override]
        hand: HandRecord = pickle.loads(self._pickles[index])
        return hand


def review(
    source: Source,
    player: str | None,
    variant: str | None,
    coach: Coach,
    send: Send[Reviewed | NoPlayer],
) -> None:
    """Sends NoPlayer only if there are candidates to choose from."""
    from sixmax_shared.history.history import History

    reviewer = Reviewer(
        coach,
        lambda step: nullcontext(progress_sender(_STEPS[step], send)),
        player,
        variant=variant,
    )
    found: Reviewed | NoPlayer
    if isinstance(source, RecentHands):
        found = reviewer.review_own(source.hands)
    elif isinstance(source, Path):
        found = reviewer.review_file(source)
    else:
        with closing(History(source.path)) as history:
            found = reviewer.review_game(history, source.game)
    if isinstance(found, Reviewed):
        send(found._replace(hands=_PickledHands(found.hands)))
    elif found.candidates:
        send(found)
    elif found.names:
        raise InputError("These hands name nobody’s cards, so no decision can be judged.")
    else:
        raise InputError("None of these hands can be replayed.")


def follow(hands: Sequence[HandRecord], coach: Coach, send: Send[None]) -> FollowedGame:
    return coach.follow(hands)


def solve(place: Place, game: FollowedGame, send: Send[GradedDecision]) -> None:
    send(game.solve(place))


def report_card(
    path: Path, name: str | None, variant: str, coach: Coach, send: Send[ReportCard]
) -> None:
    from sixmax_shared.history.history import History
    from sixmax_shared.review.cache import ReviewCache

    with closing(History(path)) as history:
        progress = progress_sender("Reviewing games", send)
        ReviewCache(history, coach).report_card(name, progress, send, variant)
