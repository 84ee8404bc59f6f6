"""Puts hands into the history. The slow work is done first, so that transactions stay short."""

import json
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sixmax_shared.cards.card import face_up
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.totals import Tally, add_tallies, tally
from sixmax_shared.stats.results import results_of
from sixmax_shared.store import pack

SUMMARY_COLUMNS = (
    *("net", "net_bb", "adjusted_bb", "showdown", "size", "number", "played_at", "cards", "board"),
    *("pot", "big_blind", "places", "winners", "hand_name", "discards", "draws", "practice"),
)
_INSERT = f"""
    INSERT INTO hands (key, game, {", ".join(SUMMARY_COLUMNS)})
    VALUES (?, ?{", ?" * len(SUMMARY_COLUMNS)})"""


class Prepared(NamedTuple):
    summary: tuple[object, ...]  # In the order of SUMMARY_COLUMNS.
    entries: bytes
    phh: bytes | None
    tallies: list[Tally]
    practice: bool


def prepare(hand: HandRecord) -> Prepared:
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
    return Prepared(summary, pack(hand.entries), phh, tallies, practice)


def file_hands(
    db: sqlite3.Connection, game: int, hands: Sequence[Prepared], first_key: int | None = None
) -> None:
    for at, hand in enumerate(hands):
        key = db.execute(_INSERT, (first_key and first_key + at, game, *hand.summary)).lastrowid
        db.execute("INSERT INTO events VALUES (?, ?, ?)", (key, hand.entries, hand.phh))
    add_tallies(db, game, (each for hand in hands for each in hand.tallies))
    db.execute(
        "UPDATE games SET hands = hands + ?, practice_hands = practice_hands + ? WHERE key = ?",
        (len(hands), sum(hand.practice for hand in hands), game),
    )


def file_stacks(
    db: sqlite3.Connection, game: int, after: int, stacks: Mapping[str, int], decimals: int = 0
) -> None:
    db.execute(
        "INSERT OR IGNORE INTO stacks VALUES (?, ?, ?, ?)", (game, after, decimals, as_json(stacks))
    )


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def storable(text: str) -> str:
    """A file name or an argument can hold bytes that are not text."""
    return text.encode(errors="replace").decode()
