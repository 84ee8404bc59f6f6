"""The player's own mistakes, and when each is to be asked again, by the FSRS scheduler."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import msgspec

from sixmax_shared.cards.card import Cards
from sixmax_shared.learning.puzzles import MistakeSource
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.rules.actions import Action, Decision, Draw
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import Ante
from sixmax_shared.store import Store
from sixmax_shared.view.checkpoints import decode, encode

_AFTER_A_MISS = timedelta(minutes=10)
_LEARNT_DAYS = 7  # A mistake is learnt once it is put off for this long.

HandId = tuple[str, int]
"""A hand's game and its key in the history. The key alone may be used again in a new history."""


class Mistake(NamedTuple):
    """It is whole in itself, so it outlasts the history that it came from."""

    key: str
    hand: SetHand  # Up to the decision.
    played: Decision
    source: MistakeSource


class _Stored(msgspec.Struct):
    """A Mistake as it is in the file."""

    key: str
    players: tuple[SetPlayer, ...]
    seat: int
    blinds: Blinds
    game: str
    ante: Ante
    prizes: tuple[float, ...]
    board: Cards
    decisions: tuple[Action | Cards, ...]  # Cards are discards. The last is the mistake.
    source: MistakeSource
    field_stacks: tuple[int, ...] = ()


class MistakeCounts(NamedTuple):
    due: int
    learnt: int
    total: int
    next_due: datetime | None  # The soonest of those that are not due yet.
    more_to_search: bool = False  # A search of the history has just run out of time.


class Mistakes:
    """In the store of a `Progress`. Every failure is a StoreError."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, searched: Iterable[HandId], found: Iterable[Mistake]) -> None:
        """New ones are due at once, and one that is known keeps its schedule."""
        rows = [(each.key, each.source.loss_bb, _encode(each)) for each in found]
        with self._store.writing() as db:
            db.executemany("INSERT OR IGNORE INTO searched VALUES (?, ?)", searched)
            db.executemany(
                "INSERT OR IGNORE INTO mistakes (key, loss_bb, mistake) VALUES (?, ?, ?)", rows
            )

    def searched(self) -> set[HandId]:
        with self._store.reading() as db:
            return set(db.execute("SELECT game, hand FROM searched"))

    def next_due(self, now: datetime, skip: Collection[str] = ()) -> Mistake | None:
        """The costliest. Those that have been asked before come first, or they might never."""
        marks = ", ".join("?" * len(skip))
        with self._store.reading() as db:
            rows = db.execute(
                f"SELECT mistake FROM mistakes WHERE due <= ? AND key NOT IN ({marks}) "
                "ORDER BY card IS NULL, loss_bb DESC, key LIMIT 1",
                (now.timestamp(), *skip),
            ).fetchall()
        try:
            return _decode(rows[0][0]) if rows else None
        except (msgspec.DecodeError, TypeError, ValueError) as error:
            raise self._store.damaged(error) from error

    def remove(self, key: str) -> None:
        with self._store.writing() as db:
            db.execute("DELETE FROM mistakes WHERE key = ?", (key,))

    def counts(self, now: datetime) -> MistakeCounts:
        with self._store.reading() as db:
            [(due, learnt, total, soonest)] = db.execute(
                "SELECT total(due <= ?1), total(days >= ?2), count(*), "
                "min(CASE WHEN due > ?1 THEN due END) FROM mistakes",
                (now.timestamp(), _LEARNT_DAYS),
            )
        next_due = datetime.fromtimestamp(soonest, UTC) if soonest else None
        return MistakeCounts(int(due), int(learnt), total, next_due)


def reschedule(store: Store, key: str, right: bool, now: datetime) -> None:
    """Within the transaction that stores the answer."""
    from fsrs import Card, Rating, Scheduler  # Slow to load.

    scheduler = Scheduler(
        learning_steps=[_AFTER_A_MISS], relearning_steps=[_AFTER_A_MISS], enable_fuzzing=False
    )
    now = now.astimezone(UTC)
    with store.reading() as db:
        for (stored,) in db.execute("SELECT card FROM mistakes WHERE key = ?", (key,)).fetchall():
            try:
                card = Card.from_json(stored) if stored else Card(card_id=0, due=now)
            except (ValueError, LookupError, TypeError) as error:
                raise store.damaged(error) from error
            card, _ = scheduler.review_card(card, Rating.Good if right else Rating.Again, now)
            db.execute(
                "UPDATE mistakes SET card = ?, due = ?, days = ? WHERE key = ?",
                (card.to_json(), int(card.due.timestamp()), (card.due - now).days, key),
            )


def _encode(mistake: Mistake) -> bytes:
    key, hand, played, source = mistake
    made = tuple(d.discards if isinstance(d, Draw) else d for d in (*hand.so_far, played))
    table = hand.players, hand.seat, hand.blinds, hand.game, hand.ante, hand.prizes
    return encode(_Stored(key, *table, hand.board, made, source, hand.field_stacks))


def _decode(data: bytes) -> Mistake:
    stored = decode(data, _Stored)
    *so_far, played = (d if isinstance(d, Action) else Draw(d) for d in stored.decisions)
    fields = msgspec.structs.asdict(stored)
    del fields["key"], fields["decisions"], fields["source"]
    return Mistake(stored.key, SetHand(**fields, so_far=tuple(so_far)), played, stored.source)
