"""Puts hands into the history. `prepare` does the slow work first, so transactions stay short."""

import hashlib
import json
import sqlite3
import time
import zlib
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from sixmax_shared.cards.card import face_up
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.totals import Tally, add_tallies, tally
from sixmax_shared.rules.events import HandEnded
from sixmax_shared.stats.results import results_of
from sixmax_shared.store import pack

SUMMARY_COLUMNS = (
    *("net", "net_bb", "adjusted_bb", "showdown", "size", "number", "played_at", "cards", "board"),
    *("pot", "big_blind", "places", "winners", "hand_name", "discards", "draws", "practice"),
)
_INSERT = f"""
    INSERT INTO hands (key, game, {", ".join(SUMMARY_COLUMNS)})
    VALUES (?, ?{", ?" * len(SUMMARY_COLUMNS)})"""

_LISTED_PLAYERS = 23  # Of an imported game.

as_json = json.JSONEncoder(separators=(",", ":")).encode


class PreparedHand(NamedTuple):
    record: HandRecord
    summary: tuple[object, ...]  # In the order of SUMMARY_COLUMNS.
    entries: bytes
    phh: bytes | None
    tallies: list[Tally]


def prepare(hand: HandRecord) -> PreparedHand:
    players, board, awards = results_of([entry.event for entry in hand.entries])
    mine = next((each for each in players if each.entrant.player == hand.player), None)
    pot = sum(award.amount for award in awards)
    discards = mine.draw.discards if mine and mine.draw else None
    summary = (
        *(mine.net if mine else (None, None, None)),
        mine.showdown if mine else any(each.showdown for each in players),
        pot / 10**hand.decimals,
        hand.start.hand,
        hand.played_at,
        "".join(map(str, mine.cards if mine else ())),
        "".join(map(str, board)),
        pot,
        hand.start.blinds.big,
        hand.decimals,
        as_json([each.entrant.name for each in players if each.awarded]),
        min(awards, key=lambda award: award.pot).hand_name if awards else None,
        None if discards is None else "".join(map(str, face_up(discards))),
        "".join(str(p.draw.drew) for p in players if p.draw and p.draw.drew is not None),
        practice := hand.practice,
    )
    phh = None if hand.phh is None else zlib.compress(hand.phh.encode())
    tallies = [] if practice else [tally(each, hand.player, hand.decimals) for each in players]
    return PreparedHand(hand, summary, pack(hand.entries), phh, tallies)


def insert_hands(
    db: sqlite3.Connection, game: int, hands: Sequence[PreparedHand], first_key: int | None = None
) -> None:
    for at, hand in enumerate(hands):
        key = db.execute(_INSERT, (first_key and first_key + at, game, *hand.summary)).lastrowid
        db.execute("INSERT INTO events VALUES (?, ?, ?)", (key, hand.entries, hand.phh))
    add_tallies(db, game, (each for hand in hands for each in hand.tallies))
    db.execute(
        "UPDATE games SET hands = hands + ?, practice_hands = practice_hands + ? WHERE key = ?",
        (len(hands), sum(hand.record.practice for hand in hands), game),
    )


def insert_stacks(
    db: sqlite3.Connection, game: int, after: int, stacks: Mapping[str, int], decimals: int = 0
) -> None:
    db.execute(
        "INSERT OR IGNORE INTO stacks VALUES (?, ?, ?, ?)", (game, after, decimals, as_json(stacks))
    )


def insert_imported(
    db: sqlite3.Connection, source: str, hands: Sequence[tuple[bytes, PreparedHand]]
) -> int:
    """With their fingerprints. A source has a game for each variant. Returns how many were new."""
    # A hand can come twice in a batch, or from another process meanwhile.
    claim = "INSERT OR IGNORE INTO fingerprints VALUES (?)"
    new = [hand for fingerprint, hand in hands if db.execute(claim, (fingerprint,)).rowcount]
    for variant, group in groupby(new, lambda hand: hand.record.start.game):
        run = list(group)
        game, before = _imported_game(db, source, variant)
        add_player_names(db, game, [hand.record for hand in run])
        insert_hands(db, game, run)
        for after, hand in enumerate(run, before + 1):
            insert_imported_stacks(db, game, after, hand.record)
    return len(new)


def _imported_game(db: sqlite3.Connection, source: str, variant: str) -> tuple[int, int]:
    """Inserts the game if it is new. Returns its key, and how many hands it has so far."""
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
    return key, count


def add_player_names(db: sqlite3.Connection, game: int, hands: Sequence[HandRecord]) -> None:
    [(listed,)] = db.execute("SELECT players FROM games WHERE key = ?", (game,))
    known = json.loads(listed)
    names = known + [each.name for hand in hands for each in hand.start.players]
    players = list(dict.fromkeys(names))[: max(len(known), _LISTED_PLAYERS)]
    db.execute("UPDATE games SET players = ? WHERE key = ?", (as_json(players), game))


def insert_imported_stacks(db: sqlite3.Connection, game: int, after: int, hand: HandRecord) -> None:
    """`after` is the hand's position in its game, from 1."""
    starting, finishing = stacks_by_name(hand)
    if after == 1:
        insert_stacks(db, game, 0, starting, hand.decimals)
    insert_stacks(db, game, after, finishing, hand.decimals)


def stacks_by_name(hand: HandRecord) -> tuple[dict[str, int], dict[str, int]]:
    """Those that are known, before the hand and after it."""
    end, unknown = hand.entries[-1].event, hand.unknown_stacks
    assert isinstance(end, HandEnded)
    pairs = zip(hand.start.players, end.stacks, strict=True)
    known = [(each, after) for each, after in pairs if each.seat not in unknown]
    return {each.name: each.stack for each, _ in known}, {each.name: after for each, after in known}


def storable(text: str) -> str:
    """A file name or an argument can hold bytes that are not text."""
    return text.encode(errors="replace").decode()
