"""Puts hands into the history. `prepare` does the slow work first, so transactions stay short."""

import hashlib
import json
import sqlite3
import time
import zlib
from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

import msgspec

from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.money import ANONYMOUS_SITES, venue_of
from sixmax_shared.history.totals import Tally, add_tallies, tally
from sixmax_shared.protocol.codec import encode
from sixmax_shared.rules.events import HandEnded
from sixmax_shared.stats.results import results_of
from sixmax_shared.store import pack

SUMMARY_COLUMNS = (
    *("net", "net_bb", "adjusted_bb", "showdown", "size", "number", "played_at", "cards", "board"),
    *("pot", "big_blind", "places", "winners", "hand_name", "discards", "draws", "practice"),
    *("player", "site_number", "position", "holding", "rake", "small_blind", "stake", "opponents"),
)
_INSERT = f"""
    INSERT INTO hands (key, game, second, {", ".join(SUMMARY_COLUMNS)})
    VALUES (?, ?, ?{", ?" * len(SUMMARY_COLUMNS)})"""

ANONYMOUS = "Anonymous opponents"
_LISTED_PLAYERS = 23  # Of an imported game.

as_json = json.JSONEncoder(separators=(",", ":")).encode


class PreparedHand(NamedTuple):
    record: HandRecord  # Of its entries, only the first and the last are needed.
    summary: tuple[object, ...]  # In the order of SUMMARY_COLUMNS.
    events: tuple[bytes, bytes | None, bytes | None]  # The columns of that table.
    tallies: list[Tally]
    second: bool = False

    def as_second(self) -> "PreparedHand":
        """The other players are counted from the first record of the hand."""
        return self._replace(tallies=[each for each in self.tallies if each.who[1]], second=True)


class GameKind(NamedTuple):
    """What all the hands of an imported game share, besides their source."""

    variant: str
    site: str
    money: str
    owner: str | None


def kind_of(hand: HandRecord) -> GameKind:
    start = hand.start
    owner = next((each.name for each in start.players if each.player == hand.player), None)
    return GameKind(start.game, *venue_of(hand), owner)


def holding_number(cards: Cards) -> int:
    return 52 * max(cards) + min(cards)


def prepare(hand: HandRecord) -> PreparedHand:
    players, board, awards = results_of([entry.event for entry in hand.entries])
    at = next((at for at, each in enumerate(players) if each.entrant.player == hand.player), None)
    mine = None if at is None else players[at]
    pot, blinds = sum(award.amount + award.rake for award in awards), hand.start.blinds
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
        blinds.big,
        hand.decimals,
        as_json([each.entrant.name for each in players if each.awarded]),
        min(awards, key=lambda award: award.pot).hand_name if awards else None,
        None if discards is None else "".join(map(str, face_up(discards))),
        "".join(str(p.draw.drew) for p in players if p.draw and p.draw.drew is not None),
        practice := hand.practice,
        hand.player,
        hand.origin and hand.origin.number,
        mine and mine.position,
        holding_number(mine.cards) if mine and len(mine.cards) == 2 and not mine.draw else None,
        hand.rake[at] if hand.rake and at is not None else 0,
        blinds.small,
        blinds.big / 10**hand.decimals,
        "\n".join([each.entrant.name for each in players if each is not mine]).casefold(),
    )
    pooled = _is_anonymous(hand)
    tallies = [
        tally(
            p, hand.player, hand.decimals, ANONYMOUS if pooled and p is not mine else p.entrant.name
        )
        for p in (() if practice else players)
    ]
    return PreparedHand(hand, summary, packed(hand), tallies)


def packed(hand: HandRecord) -> tuple[bytes, bytes | None, bytes | None]:
    if hand.phh is None:
        return pack(hand.entries), None, None
    site = msgspec.json.encode((hand.origin, hand.rake))
    return _compressed(encode(list(hand.entries))), _compressed(hand.phh.encode()), site


def _compressed(data: bytes) -> bytes:
    """Small tables pack one hand as well as zlib's usual ones, in under half the time."""
    packer = zlib.compressobj(wbits=12, memLevel=4)
    return packer.compress(data) + packer.flush()


def insert_hands(
    db: sqlite3.Connection, game: int, hands: Sequence[PreparedHand], first_key: int | None = None
) -> None:
    for at, hand in enumerate(hands):
        insert_hand(db, game, hand, first_key and first_key + at)
    count_hands(db, game, hands)


def insert_hand(db: sqlite3.Connection, game: int, hand: PreparedHand, key: int | None) -> int:
    """Returns its key. It is yet to be counted."""
    key = db.execute(_INSERT, (key, game, hand.second, *hand.summary)).lastrowid
    assert key is not None
    db.execute("INSERT INTO events VALUES (?, ?, ?, ?)", (key, *hand.events))
    return key


def count_hands(db: sqlite3.Connection, game: int, hands: Sequence[PreparedHand]) -> None:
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


def insert_field_stacks(db: sqlite3.Connection, game: int, hand: HandRecord) -> None:
    """Opponents come and go at many tables, so the viewer is charted against the whole field."""
    start, end = hand.start, hand.entries[-1].event
    assert isinstance(end, HandEnded)
    players = [each.player for each in start.players]
    for after, stacks in (0, [each.stack for each in start.players]), (start.hand, end.stacks):
        left = [chips for chips in (*stacks, *start.field_stacks) if chips]
        field = {"Average stack": sum(left) // len(left), "Chip leader": max(left)}
        if name := hand.player_name:
            field.pop(name, None)
            own = {name: stacks[players.index(hand.player or 0)]}
            insert_stacks(db, game, after, own | field)


def count_imported(db: sqlite3.Connection, game: int, hands: Sequence[PreparedHand]) -> None:
    [(before,)] = db.execute("SELECT hands FROM games WHERE key = ?", (game,))
    add_player_names(db, game, [hand.record for hand in hands])
    count_hands(db, game, hands)
    for after, hand in enumerate(hands, before + 1):
        insert_imported_stacks(db, game, after, hand.record)


def imported_game(db: sqlite3.Connection, source: str, kind: GameKind) -> int:
    """Its key. It is inserted if it is new."""
    for (key,) in db.execute(
        "SELECT key FROM games WHERE source = ? AND variant = ? "
        "AND (site IS NULL OR site = ? AND money = ? AND owner IS ?) ORDER BY site IS NULL",
        (source, *kind),
    ).fetchall():
        set_kind(db, key, kind)
        return int(key)
    named = source if kind.variant == "holdem" else f"{source}\0{kind.variant}"
    for attempt in count():
        game_id = hashlib.sha256((named + "\0" * attempt).encode()).hexdigest()[:16]
        inserted = db.execute(
            "INSERT OR IGNORE INTO games (id, player, name, source, started, players) "
            "VALUES (?, 0, '', ?, ?, '[]')",
            (game_id, source, int(time.time())),
        )
        if inserted.rowcount:
            break
    assert inserted.lastrowid
    set_kind(db, inserted.lastrowid, kind)
    return inserted.lastrowid


def set_kind(db: sqlite3.Connection, game: int, kind: GameKind) -> None:
    db.execute(
        "UPDATE games SET variant = ?, site = ?, money = ?, owner = ?, viewer_at_site = ? "
        "WHERE key = ?",
        (*kind, kind.owner and kind.owner.casefold(), game),
    )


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
    if _is_anonymous(hand):
        known = [(each, after) for each, after in known if each.player == hand.player]
    return {each.name: each.stack for each, _ in known}, {each.name: after for each, after in known}


def _is_anonymous(hand: HandRecord) -> bool:
    """Whether the opponents' names mean nothing in another hand."""
    return (
        hand.origin is not None and hand.origin.site in ANONYMOUS_SITES and hand.player is not None
    )


def storable(text: str) -> str:
    """A file name or an argument can hold bytes that are not text."""
    return text.encode(errors="replace").decode()
