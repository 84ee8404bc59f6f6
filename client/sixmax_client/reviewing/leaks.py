"""The job that grades the history's hands, for as long as it is left to run."""

from contextlib import closing
from pathlib import Path

from sixmax_client.reviewing.analysis import Send
from sixmax_shared.history.grades import Leaks
from sixmax_shared.history.search import Search
from sixmax_shared.review.coach import Coach

_FIRST_BATCH, _LARGEST_BATCH = 50, 400  # Each batch costs a pass over the history.


def grade_all(path: Path, search: Search, coach: Coach, send: Send[Leaks]) -> None:
    """Sends the leaks at once, and again after each batch of hands."""
    from sixmax_shared.history.history import History
    from sixmax_shared.review.grading import grade_hands

    batch = _FIRST_BATCH
    with closing(History(path)) as history:
        send(history.leaks(search))
        while grade_hands(history, coach, search, batch):
            send(history.leaks(search))
            batch = min(2 * batch, _LARGEST_BATCH)


def grade_newest(path: Path, search: Search, hands: int, coach: Coach, send: Send[Leaks]) -> None:
    """Grades so many more `hands`, newest first, and sends the leaks of all that are graded."""
    from sixmax_shared.history.history import History
    from sixmax_shared.review.grading import grade_hands

    with closing(History(path)) as history:
        grade_hands(history, coach, search, hands)
        send(history.leaks(search))
