"""Adds imported hands to the history: one game for each source and variant, and no hand twice."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.damage import reading_rows
from sixmax_shared.history.writing import Prepared, as_json, file_hands, file_stacks, prepare
from sixmax_shared.rules.events import HandEnded
from sixmax_shared.store import Store

if TYPE_CHECKING:
    from sixmax_shared.history.history import History

_BATCH = 200
_LISTED_PLAYERS = 23


class _Arrival(NamedTuple):
    fingerprint: bytes
    hand: HandRecord
    prepared: Prepared


def add_imported(
    history: "History", source: str, hands: Iterable[tuple[bytes, HandRecord]]
) -> tuple[int, int]:
    added = given = 0
    batch: list[_Arrival] = []
    for fingerprint, hand in hands:
        given += 1
        if not history.has_imported(fingerprint):
            prepared = prepare(hand._replace(player=None))
            batch.append(_Arrival(fingerprint, hand, prepared))
        if len(batch) == _BATCH:
            added += history.repairing(partial(_add, history.store, source, batch))
            batch = []
    if batch:
        added += history.repairing(partial(_add, history.store, source, batch))
    return added, given - added


def _add(store: Store, source: str, batch: Sequence[_Arrival]) -> int:
    with store.writing(), reading_rows(store) as db:
        # A hand can come twice in a batch, or from another process meanwhile.
        claim = "INSERT OR IGNORE INTO fingerprints VALUES (?)"
        new = [each for each in batch if db.execute(claim, (each.fingerprint,)).rowcount]
        for _, alike in groupby(new, lambda each: each.hand.start.game):
            run = list(alike)
            game, before = _list_game(db, source, [each.hand for each in run])
            file_hands(db, game, [each.prepared for each in run])
            for after, each in enumerate(run, before + 1):
                file_imported_stacks(db, game, after, each.hand)
    return len(new)


def _list_game(db: sqlite3.Connection, source: str, hands: Sequence[HandRecord]) -> tuple[int, int]:
    """Returns the game's key, and how many hands it has so far."""
    variant = hands[0].start.game
    named = source if variant == "holdem" else f"{source}\0{variant}"
    game_id = hashlib.sha256(named.encode()).hexdigest()[:16]
    db.execute(
        "INSERT OR IGNORE INTO games (id, player, name, source, started, players, variant) "
        "VALUES (?, 0, '', ?, ?, '[]', ?)",
        (game_id, source, int(time.time()), variant),
    )
    [(key, count)] = db.execute(
        "SELECT key, hands FROM games WHERE id = ? AND player = 0", (game_id,)
    )
    list_players(db, key, hands)
    return key, count


def list_players(db: sqlite3.Connection, game: int, hands: Sequence[HandRecord]) -> None:
    [(listed,)] = db.execute("SELECT players FROM games WHERE key = ?", (game,))
    known = json.loads(listed)
    names = known + [each.name for hand in hands for each in hand.start.players]
    players = list(dict.fromkeys(names))[: max(len(known), _LISTED_PLAYERS)]
    db.execute("UPDATE games SET players = ? WHERE key = ?", (as_json(players), game))


def _known_stacks(hand: HandRecord) -> dict[str, tuple[int, int]]:
    """By name, before and after."""
    end, unknown = hand.entries[-1].event, hand.unknown_stacks
    assert isinstance(end, HandEnded)
    return {
        each.name: (each.stack, after)
        for each, after in zip(hand.start.players, end.stacks, strict=True)
        if each.seat not in unknown
    }


def file_imported_stacks(db: sqlite3.Connection, game: int, after: int, hand: HandRecord) -> None:
    stacks, decimals = _known_stacks(hand).items(), hand.decimals
    if after == 1:
        file_stacks(db, game, 0, {name: stack for name, (stack, _) in stacks}, decimals)
    file_stacks(db, game, after, {name: stack for name, (_, stack) in stacks}, decimals)
