"""The reviews of a history's games, each worked out once.

They are kept in a folder beside the history, which may be deleted at any time.
"""

import hashlib
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from sixmax_shared.cards.card import Card
from sixmax_shared.files.folders import write_privately
from sixmax_shared.history.history import GameSummary, History
from sixmax_shared.review.coach import Coach, Progress
from sixmax_shared.review.report_card import ReportCard, is_carded, report_card
from sixmax_shared.review.reviews import Review

_MOST_BYTES = 2**28  # Unpacked.
_GROWTH = 0.002  # Of the hands, between report cards: each costs a pass over every review.


class Reviews:
    """For one thread, as the history is."""

    def __init__(self, history: History, coach: Coach) -> None:
        self._history, self._coach = history, coach
        self._folder = history.store.path.with_name("reviews")

    def kept(self, game: GameSummary, damaged: Sequence[int] = ()) -> Review | None:
        """Quick. The review of all the game's hands but those with these keys, if there is one."""
        with suppress(OSError, zlib.error, ValueError, msgspec.MsgspecError):
            unpacker = zlib.decompressobj()
            text = unpacker.decompress(self._path(game).read_bytes(), _MOST_BYTES)
            stamp, _, review = text.partition(b"\n")
            if unpacker.eof and stamp == self._stamp(game, damaged):
                return msgspec.json.decode(review, type=Review, dec_hook=lambda _, n: Card(n))
        return None

    def of_game(self, game: GameSummary, progress: Progress | None = None) -> Review:
        """For a game that was played here. Indexes are into `history.each_hand(id, name)`."""
        history = self._history
        hands = list(history.each_hand(game.id, game.name))
        listed = history.hands(game.id, game.name, limit=-1) if history.passed_over else []
        damaged = [each.key for each in listed if each.key in history.passed_over]
        game = game._replace(hands=len(hands) + len(damaged))
        if (review := self.kept(game, damaged)) is None:
            review = self._coach.review(hands, progress)
            self._keep(game, damaged, review)
        return review

    def report_card(
        self,
        name: str | None = None,
        progress: Progress = lambda share: None,
        so_far: Callable[[ReportCard], object] = lambda card: None,
    ) -> ReportCard:
        """Over this viewer's hold'em, less practice. What is reviewed before a cancel is kept.

        `so_far` is given the card of the reviews that were kept, and fuller ones as the rest are
        done, newest first.
        """
        games = [each for each in self._history.games(name, "holdem") if is_carded(each)]
        done: dict[GameSummary, Review] = {}
        total, hands = sum(each.hands for each in games), 0

        def tell(more: int, share: float) -> None:
            progress((hands + share * more) / total)

        def card() -> ReportCard:
            made = report_card((g, done[g]) for g in reversed(games) if g in done)
            so_far(made := made._replace(damaged=len(self._history.passed_over)))
            return made

        for game in games:
            if review := self.kept(game):
                done[game], hands = _faults(review), hands + game.hands
                tell(0, 0)
        made, carded, missing = card(), hands, [each for each in games if each not in done]
        for game in missing:
            done[game] = _faults(self.of_game(game, partial(tell, game.hands)))
            tell(game.hands, 1)
            hands += game.hands
            if hands - carded >= _GROWTH * hands or game is missing[-1]:
                made, carded = card(), hands
        return made

    def _keep(self, game: GameSummary, damaged: Sequence[int], review: Review) -> None:
        text = self._stamp(game, damaged) + b"\n" + msgspec.json.encode(review, enc_hook=int)
        with suppress(OSError):
            write_privately(self._path(game), zlib.compress(text), durable=False)

    def _path(self, game: GameSummary) -> Path:
        whose = ascii((game.id, game.name)).encode()
        return self._folder / f"{hashlib.sha256(whose).hexdigest()[:32]}.review"

    def _stamp(self, game: GameSummary, damaged: Sequence[int]) -> bytes:
        """A review's indexes hold only for the very hands that it was made of."""
        hands = game.hands, self._history.rebuilds(), *damaged
        return ascii((self._coach.version, game.id, game.name, game.started, *hands)).encode()


def _faults(review: Review) -> Review:
    """All that a report card reads, since a long history would fill the memory."""
    real = review.without_practice
    return Review(real.hands, tuple(real.costliest))
