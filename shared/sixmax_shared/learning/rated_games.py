"""The rating from games, and the ladder's results.

A game is entered when the player first acts. Its result is read from the history, so one that a
kill kept from being counted is counted later, and none twice. An unfinished game that was left for
another counts as lost there and then, until it is finished.
"""

import sqlite3
import time
from typing import NamedTuple

import msgspec

from sixmax_shared.config.setup import Setup
from sixmax_shared.history.history import History
from sixmax_shared.learning.ladder import RUNGS, STRENGTHS, Rung, current_rung, rung_of
from sixmax_shared.learning.progress import Progress, RatingPoint
from sixmax_shared.learning.ratings import Rating, RatingChange, after_game
from sixmax_shared.learning.results import GameResult, Unrated

_OPEN = "opponents != '[]' AND (at IS NULL OR abandoned)"


class RungRecord(NamedTuple):
    tries: int = 0
    wins: int = 0


class _Standing(NamedTuple):
    """What the history says of a game."""

    place: int | None = None  # Once it is finished.
    unrated: Unrated | None = None
    players_left: int = 0


class RatedGames:
    """Every failure is a StoreError."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def enter(self, game: str, setup: Setup) -> None:
        """Does nothing if it is entered already. `setup` is one that is rated."""
        opponents, rung = msgspec.json.encode([STRENGTHS[s] for s in setup.bots]), self.rung(setup)
        with self._progress.store.writing() as db:
            db.execute(
                "INSERT INTO games (id, opponents, rung) VALUES (?, ?, ?) ON CONFLICT (id) DO "
                "UPDATE SET opponents = excluded.opponents, rung = excluded.rung "
                "WHERE opponents = '[]'",
                (game, opponents.decode(), rung and rung.id),
            )

    def rung(self, setup: Setup) -> Rung | None:
        """The rung that such a game is a try at, if that is open."""
        rung = rung_of(setup)
        return rung if rung and rung.number <= self.current_rung().number else None

    def is_unrated(self, game: str) -> bool:
        """Whether it has had a hint, open cards or a retry."""
        query = "SELECT 1 FROM games WHERE id = ? AND unrated NOT NULL"
        return bool(self._progress.rows(tuple[int], query, (game,)))

    def count_finished(self, history: History) -> None:
        for (game,) in self._progress.rows(tuple[str], f"SELECT id FROM games WHERE {_OPEN}"):
            if (standing := _standing(history, game)).place:
                self.finish(game, standing.place, standing.unrated)

    def count_abandoned(self, history: History, playing: str) -> list[GameResult]:
        """Each takes the place of a player who goes out now. Returns those newly counted."""
        self.count_finished(history)
        query = f"SELECT id FROM games WHERE {_OPEN} AND unrated IS NULL AND id != ?"
        counted = []
        for (game,) in self._progress.rows(tuple[str], query, (playing,)):
            if (standing := _standing(history, game)).unrated:
                continue
            with self._progress.store.writing() as db:
                if db.execute(
                    "UPDATE games SET abandoned = 1, at = ? WHERE id = ? AND at IS NULL",
                    (int(time.time()), game),
                ).rowcount:
                    self._rate(db, game, standing.players_left or len(self._opponents(game)) + 1)
                    counted.append(game)
        return [result for game in counted if (result := self.result(game))]

    def finish(self, game: str, place: int, reason: Unrated | None = None) -> None:
        """With a `reason` it is not rated, but a place that it got when abandoned stands."""
        with self._progress.store.writing() as db:
            query = f"SELECT unrated FROM games WHERE id = ? AND {_OPEN}"
            for (earlier,) in self._progress.rows(tuple[Unrated | None], query, (game,)):
                unrated = earlier or reason
                db.execute(
                    "UPDATE games SET abandoned = 0, at = ?, unrated = ?, passed = ? WHERE id = ?",
                    (int(time.time()), unrated and unrated.value, place == 1 and not unrated, game),
                )
                if not unrated:
                    self._rate(db, game, place)

    def result(self, game: str) -> GameResult | None:
        """None until it is counted."""
        for turn, place, unrated, abandoned, rung_id, passed in self._progress.rows(
            tuple[int | None, int | None, Unrated | None, bool, str | None, bool],
            "SELECT turn, place, unrated, abandoned, rung, passed FROM games "
            "WHERE id = ? AND at NOT NULL",
            (game,),
        ):
            rung = next((each for each in RUNGS if each.id == rung_id), None)
            if unrated or turn is None:
                return GameResult(unrated=unrated, rung=rung)
            change = RatingChange(self._rating_before(turn), self._rating_before(turn + 1))
            query = "SELECT 1 FROM games WHERE rung = ? AND passed AND turn < ?"
            first_win = passed and not self._progress.rows(tuple[int], query, (rung_id, turn))
            return GameResult(change, None, place, abandoned, rung, bool(rung and first_win))
        return None

    def rating(self) -> Rating:
        return self._rating_before(2**62)

    def ratings(self) -> list[RatingPoint]:
        """After each rated game, oldest first."""
        query = "SELECT at, rating, deviation FROM games WHERE turn NOT NULL ORDER BY turn"
        return self._progress.rows(RatingPoint, query)

    def abandoned(self) -> int:
        """How many unfinished games the rating counts as lost."""
        return len(self._progress.rows(tuple[int], "SELECT 1 FROM games WHERE abandoned"))

    def records(self) -> dict[str, RungRecord]:
        """By the id of each rung that has been tried."""
        query = (
            "SELECT rung, count(*), sum(passed) FROM games WHERE rung NOT NULL AND turn NOT NULL"
        )
        rows = self._progress.rows(tuple[str, int, int], f"{query} GROUP BY rung")
        return {rung: RungRecord(tries, wins) for rung, tries, wins in rows}

    def current_rung(self) -> Rung:
        return current_rung([rung for rung, record in self.records().items() if record.wins])

    def _rating_before(self, turn: int) -> Rating:
        query = "SELECT rating, deviation FROM games WHERE turn < ? ORDER BY turn DESC LIMIT 1"
        return next(iter(self._progress.rows(Rating, query, (turn,))), Rating())

    def _opponents(self, game: str) -> list[float]:
        query = "SELECT value FROM games, json_each(opponents) WHERE games.id = ?"
        return [value for (value,) in self._progress.rows(tuple[float], query, (game,))]

    def _rate(self, db: sqlite3.Connection, game: str, place: int) -> None:
        """It becomes the latest. If it was counted before, the games since then are rated anew."""
        [(earlier, last)] = self._progress.rows(
            tuple[int | None, int],
            "SELECT turn, (SELECT coalesce(max(turn), 0) + 1 FROM games) FROM games WHERE id = ?",
            (game,),
        )
        db.execute("UPDATE games SET turn = ?, place = ? WHERE id = ?", (last, place, game))
        rating = self._rating_before(earlier or last)
        query = "SELECT id, place FROM games WHERE turn >= ? ORDER BY turn"
        for each, its_place in self._progress.rows(tuple[str, int], query, (earlier or last,)):
            rating = after_game(rating, self._opponents(each), its_place)
            db.execute("UPDATE games SET rating = ?, deviation = ? WHERE id = ?", (*rating, each))


def _standing(history: History, game: str) -> _Standing:
    """An earlier version stored a retry as a game, which does not say what it was a retry of."""
    with history.store.reading() as db:
        row = db.execute(
            "SELECT place, practice_hands, "
            "EXISTS (SELECT 1 FROM games WHERE restaged AND key > g.key), "
            "(SELECT count(*) FROM json_each((SELECT stacks FROM stacks WHERE game = g.key "
            "ORDER BY after DESC LIMIT 1)) WHERE value > 0) FROM games g WHERE id = ?",
            (game,),
        ).fetchone()
    if row is None:
        return _Standing()
    place, practice, retried, players_left = row
    reason = Unrated.PRACTICE if practice else Unrated.RETRIES if retried else None
    return _Standing(place, reason, players_left)
