"""Follows a game on this machine for the player's rating and the ladder."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import StoreError
from sixmax_shared.history.history import History
from sixmax_shared.history.standings import final_place
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.rated_games import RatedGames
from sixmax_shared.learning.results import GameResult, GameStakes, Unrated, why_unrated
from sixmax_shared.rules.events import Acted, Entry, Practice
from sixmax_shared.view.table_view import TableView


class RatingWriter:
    """A progress file that cannot be used never stops the game: the player is warned once."""

    def __init__(
        self,
        setup: Setup,
        deliver: Callable[[GameStakes | GameResult], None],
        warn: Callable[[str], None],
    ) -> None:
        self._setup, self._deliver, self._warn = setup, deliver, warn
        self._unrated = why_unrated(setup)
        self._begun = self._entered = self._finished = self._failed = False

    def add(self, view: TableView, entries: Sequence[Entry]) -> None:
        """The view has applied the entries, and the history has them."""
        if not (me := view.entrant(view.player)) or self._failed or self._finished:
            return
        try:
            if not self._begun:
                self._begin(view.game_id)
            if not self._unrated and any(isinstance(each.event, Practice) for each in entries):
                with closing(Progress.of_user()) as progress:  # The history has only whole hands.
                    progress.unrate(view.game_id, Unrated.PRACTICE)
            acted = any(_is_own_choice(entry, me.number) for entry in entries)
            if (acted or me.place) and not (self._entered or self._unrated):
                with _opened() as (games, _):
                    games.enter(view.game_id, self._setup)
                self._entered = True
            if final_place(view, view.player):
                self._finish(view.game_id)
        except StoreError as error:
            self._failed = True
            if not self._unrated:
                self._warn(f"This game is not being rated. {error}")

    def _begin(self, game: str) -> None:
        self._begun = True
        with _opened() as (games, history):
            abandoned = games.count_abandoned(history, game)
            rated = not (self._unrated or games.is_unrated(game))
            self._deliver(GameStakes(rated, games.rung(self._setup) if rated else None, abandoned))

    def _finish(self, game: str) -> None:
        self._finished = True
        if self._unrated:
            self._deliver(GameResult(unrated=self._unrated))
            return
        with _opened() as (games, history):
            games.count_finished(history)
            if result := games.result(game):
                self._deliver(result)


def _is_own_choice(entry: Entry, seat: int) -> bool:
    event = entry.event
    return isinstance(event, Acted) and event.seat == seat and not (event.timed_out or event.away)


@contextmanager
def _opened() -> Iterator[tuple[RatedGames, History]]:
    with closing(Progress.of_user()) as progress, closing(History.of_user()) as history:
        yield RatedGames(progress), history
