"""The reviews of a history's games, each worked out once.

They are kept in a folder beside the history, which may be deleted at any time.
"""

import hashlib
import secrets
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from sixmax_shared.cards import Card
from sixmax_shared.coaching.coach import Coach, Progress
from sixmax_shared.coaching.report_card import ReportCard, report_card
from sixmax_shared.coaching.reviews import Review
from sixmax_shared.history.archive import GameSummary, History

_MOST_BYTES = 2**28  # Unpacked.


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

    def report_card(self, name: str | None = None, progress: Progress | None = None) -> ReportCard:
        """Over this viewer's hold'em, less practice. What is reviewed before a cancel is kept."""
        games = [
            each
            for each in reversed(self._history.games(name, "holdem"))
            if each.hands > each.practice_hands and not each.source
        ]
        return report_card(self._each(games, progress or (lambda _: None)))

    def _each(
        self, games: Sequence[GameSummary], progress: Progress
    ) -> Iterator[tuple[GameSummary, Review]]:
        total, done = sum(each.hands for each in games), 0

        def tell(hands: int, share: float) -> None:
            progress((done + share * hands) / total)

        for game in games:
            yield game, self.of_game(game, partial(tell, game.hands)).without_practice
            tell(game.hands, 1)
            done += game.hands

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
