"""The reviews of a history's games, each worked out once.

They are kept in a folder beside the history, which may be deleted at any time.
"""

import hashlib
import secrets
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from sixmax_shared.cards import Card
from sixmax_shared.coaching.coach import Coach, Progress
from sixmax_shared.coaching.report_card import ReportCard, is_carded, report_card
from sixmax_shared.coaching.reviews import Review
from sixmax_shared.errors import StoreError
from sixmax_shared.history.archive import GameSummary, History

_MOST_BYTES = 2**28  # Unpacked.
_GROWTH = 0.002  # Of the hands, between report cards: each costs a pass over every review.


class Reviews:
    """For one thread, as the history is."""

    def __init__(self, history: History, coach: Coach) -> None:
        self._history, self._coach = history, coach
        self._folder = history.store.path.with_name("reviews")

    def kept(self, game: GameSummary) -> Review | None:
        """Quick, and None where `of_game` would have to work."""
        with suppress(OSError, zlib.error, ValueError, msgspec.MsgspecError):
            unpacker = zlib.decompressobj()
            text = unpacker.decompress(self._path(game).read_bytes(), _MOST_BYTES)
            stamp, _, review = text.partition(b"\n")
            if unpacker.eof and stamp == self._stamp(game):
                return msgspec.json.decode(review, type=Review, dec_hook=lambda _, n: Card(n))
        return None

    def of_game(self, game: GameSummary, progress: Progress | None = None) -> Review:
        """For a game that was played here. Indexes are into `history.each_hand(id, name)`."""
        if (review := self.kept(game)) is None:
            hands = list(self._history.each_hand(game.id, game.name))
            review = self._coach.review(hands, progress)
            self._keep(game._replace(hands=len(hands)), review)
        return review

    def report_card(
        self,
        name: str | None = None,
        progress: Progress = lambda share: None,
        so_far: Callable[[ReportCard], object] = lambda card: None,
    ) -> ReportCard:
        """Over this viewer's hold'em, less practice. What is reviewed before a cancel is kept.

        `so_far` is given the card of the reviews that were kept, and fuller ones as the rest are
        done, newest first. A game that cannot be read raises StoreError after the last card.
        """
        games = [each for each in self._history.games(name, "holdem") if is_carded(each)]
        done: dict[GameSummary, Review] = {}
        total, hands, damage = sum(each.hands for each in games), 0, None

        def tell(more: int, share: float) -> None:
            progress((hands + share * more) / total)

        def card() -> ReportCard:
            so_far(made := report_card((g, done[g]) for g in reversed(games) if g in done))
            return made

        for game in games:
            if review := self.kept(game):
                done[game], hands = _faults(review), hands + game.hands
                tell(0, 0)
        made, carded, missing = card(), hands, [each for each in games if each not in done]
        for game in missing:
            try:
                done[game] = _faults(self.of_game(game, partial(tell, game.hands)))
            except StoreError as error:
                damage = error
            tell(game.hands, 1)
            hands += game.hands
            if hands - carded >= _GROWTH * hands or game is missing[-1]:
                made, carded = card(), hands
        if damage:
            raise damage
        return made

    def _keep(self, game: GameSummary, review: Review) -> None:
        path = self._path(game)
        draft = path.with_suffix(f".{secrets.token_hex(4)}.tmp")
        text = self._stamp(game) + b"\n" + msgspec.json.encode(review, enc_hook=int)
        with suppress(OSError):
            try:
                self._folder.mkdir(exist_ok=True)
                draft.write_bytes(zlib.compress(text))
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _path(self, game: GameSummary) -> Path:
        whose = ascii((game.id, game.name)).encode()
        return self._folder / f"{hashlib.sha256(whose).hexdigest()[:32]}.review"

    def _stamp(self, game: GameSummary) -> bytes:
        return ascii((self._coach.version, game.id, game.name, game.started, game.hands)).encode()


def _faults(review: Review) -> Review:
    """All that a report card reads, since a long history would fill the memory."""
    real = review.without_practice
    return Review(real.hands, tuple(real.costliest))
