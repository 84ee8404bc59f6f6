"""The reviews of a history's games, each worked out once.

They are cached in a folder beside the history. The folder may be deleted at any time.
"""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sixmax_shared.files.stamped import read_stamped, write_stamped
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.history import History
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.coach import Coach, Progress
from sixmax_shared.review.report_card import ReportCard, is_on_report_card, report_card
from sixmax_shared.review.reviews import Review
from sixmax_shared.view.checkpoints import decode, encode

_CARD_EVERY = 0.002  # A share of the hands so far, since each card is a pass over every review.


class ReviewCache:
    """For one thread, as the history is."""

    def __init__(self, history: History, coach: Coach) -> None:
        self._history, self._coach = history, coach
        self._folder = history.store.path.with_name("reviews")

    def cached(self, game: GameSummary, damaged: Sequence[int] = ()) -> Review | None:
        """Of the game without the `damaged` hands, with whatever has been solved since."""
        stamp = self._stamp(game, damaged)
        if (review := read_stamped(self._path(game), stamp, partial(decode, kind=Review))) is None:
            return None
        if (latest := self._coach.with_solved(review)) != review:
            self._save(game, damaged, latest)
        return latest

    def review(
        self,
        game: GameSummary,
        progress: Progress | None = None,
        hands: Sequence[HandRecord] | None = None,
        solve: bool = False,
    ) -> Review:
        """For a game that was played here. `hands` are its hands, if they have been read."""
        history = self._history
        hands = list(history.each_hand(game.id, game.name)) if hands is None else hands
        listed = history.hands(game.id, game.name, limit=-1) if history.damaged_hands else []
        damaged = [each.key for each in listed if each.key in history.damaged_hands]
        game = game._replace(hands=len(hands) + len(damaged))
        review = self.cached(game, damaged)
        if review is None or (solve and review.unsolved):
            review = self._coach.review(hands, progress, solve)
            self._save(game, damaged, review)
        return review

    def report_card(
        self,
        name: str | None = None,
        progress: Progress = lambda share: None,
        on_card: Callable[[ReportCard], object] = lambda card: None,
        variant: str = "holdem",
    ) -> ReportCard:
        """Over this viewer's games of one variant, without practice. Each is cached when done.

        `on_card` gets the card of the cached reviews, then fuller ones as the other games are
        reviewed, newest first.
        """
        games = [each for each in self._history.games(name, variant) if is_on_report_card(each)]
        done: dict[GameSummary, Review] = {}
        total, hands = sum(each.hands for each in games), 0

        def report(more: int, share: float) -> None:
            progress((hands + share * more) / total)

        def card() -> ReportCard:
            latest = report_card((g, done[g]) for g in reversed(games) if g in done)
            on_card(latest := latest._replace(damaged=len(self._history.damaged_hands)))
            return latest

        for game in games:
            if review := self.cached(game):
                done[game], hands = _mistakes_only(review), hands + game.hands
                report(0, 0)
        latest, last_card_at, missing = card(), hands, [each for each in games if each not in done]
        for game in missing:
            done[game] = _mistakes_only(self.review(game, partial(report, game.hands)))
            report(game.hands, 1)
            hands += game.hands
            if hands - last_card_at >= _CARD_EVERY * hands or game is missing[-1]:
                latest, last_card_at = card(), hands
        return latest

    def _save(self, game: GameSummary, damaged: Sequence[int], review: Review) -> None:
        write_stamped(self._path(game), self._stamp(game, damaged), encode(review))

    def _path(self, game: GameSummary) -> Path:
        key = ascii((game.id, game.name)).encode()
        return self._folder / f"{hashlib.sha256(key).hexdigest()[:32]}.review"

    def _stamp(self, game: GameSummary, damaged: Sequence[int]) -> bytes:
        """A review's indexes hold only for the very hands that it was made of."""
        hands = game.hands, self._history.rebuild_count(), *damaged
        return ascii((self._coach.version, game.id, game.name, game.started, *hands)).encode()


def _mistakes_only(review: Review) -> Review:
    """A report card needs no more, and a long history's whole reviews would fill the memory."""
    real = review.without_practice
    return Review(real.hands, tuple(real.costliest))
