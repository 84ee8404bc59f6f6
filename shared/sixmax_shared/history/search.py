"""Which hands a query is about, as SQL."""

import sqlite3
from decimal import Decimal
from typing import Literal, NamedTuple

from sixmax_shared.errors import InputError
from sixmax_shared.hands.amounts import Scale
from sixmax_shared.hands.parsed_hand import ZERO
from sixmax_shared.history.money import MONEY_SQL, SITE_SQL, TOURNAMENT, stake_text
from sixmax_shared.history.summaries import HandFilter
from sixmax_shared.history.writing import holding_number, storable
from sixmax_shared.odds.ranges import read_range
from sixmax_shared.rules.games import GAMES

Order = Literal["newest", "biggest", "costliest"]
ORDERS: dict[Order, str] = {
    "newest": "h.played_at DESC, h.key DESC",
    # In big blinds, since the pots may be of different money.
    "biggest": "1.0 * h.pot / max(h.big_blind, 1) DESC, h.key DESC",
    "costliest": "(SELECT loss_bb FROM grades WHERE hand = h.key) DESC, h.key DESC",
}
GRADES = ("good", "inaccuracy", "mistake", "blunder")  # A stored grade is an index.
OWNER_SQL = "(CASE WHEN g.source IS NULL THEN g.viewer ELSE g.viewer_at_site END)"
_FILTERS = {"all": "1", "won": "net > 0", "lost": "net < 0", "showdown": "showdown", "biggest": "1"}

Condition = tuple[str, list[object]]
"""SQL, and its values."""


class Search(NamedTuple):
    """Cards, position, grade and winnings are those of the hand's owner."""

    name: str | None = None  # Of the games played here, keeps only this viewer's.
    game: str | None = None  # An id, or a variant.
    players: tuple[str, ...] = ()  # Owners.
    site: str | None = None
    money: str | None = None
    stake: Decimal | None = None  # The big blind.
    cards: str | None = None  # A range.
    position: str | None = None
    opponent: str | None = None  # Part of a name.
    min_pot: float | None = None  # In big blinds, as is the next.
    max_pot: float | None = None
    grade: str | None = None  # The worst decision is at least this bad, or all are "good".
    leak: str | None = None
    since: int | None = None  # Seconds since 1970.
    until: int | None = None  # The first second that is left out.
    bookmarked: bool = False
    only: HandFilter = "all"
    text: str | None = None  # Part of an opponent's name, of a note or of the hand's number.
    imported: bool = False  # Leaves out the games played here.
    counted: bool = False  # Keeps only the hands that results and leaks count.
    played_again: bool = False  # Keeps the retries that a release stored. A game's id does too.


class Stake(NamedTuple):
    money: str
    small: Decimal
    big: Decimal

    @property
    def text(self) -> str:
        return stake_text(self.small, self.big, self.money)


class Choices(NamedTuple):
    """What a history's hands can be told apart by."""

    sites: list[str]
    moneys: list[str]
    stakes: list[Stake]


class Whose(NamedTuple):
    site: str
    name: str
    hands: int


class Owners(NamedTuple):
    games: list[int]  # The keys of the games of those who are counted.
    counted: list[Whose]
    left_out: list[Whose]


def games_where(search: Search) -> Condition:
    """On `games g`."""
    parts: list[Condition] = []
    if (game := search.game) is not None:
        parts.append(("g.variant = ?" if game in GAMES else "g.id = ?", [storable(game)]))
    if (game is None or game in GAMES) and not (search.played_again or search.bookmarked):
        parts.append(("NOT g.restaged", []))
    if search.name is not None:
        parts.append(("(g.viewer = ? OR g.viewer IS NULL)", [_folded(search.name)]))
    if search.imported:
        parts.append(("g.source NOT NULL", []))
    if players := search.players:
        marks = ", ".join("?" * len(players))
        parts.append((f"{OWNER_SQL} IN ({marks})", list(map(_folded, players))))
    for column, value in ((SITE_SQL, search.site), (MONEY_SQL, search.money)):
        if value is not None:
            parts.append((f"{column} = ? COLLATE NOCASE", [storable(value)]))
    return _all_of(parts)


def hands_where(search: Search) -> Condition:
    """On `hands h`. Raises InputError for a bad range or grade."""
    games, values = games_where(search)
    # The plus keeps SQLite off the index by game: over many games, one scan in order is faster.
    column = "+h.game" if search.game is None or search.game in GAMES else "h.game"
    parts = [(f"{column} IN (SELECT key FROM games g WHERE {games})", values)]
    parts.append((_FILTERS[search.only], []))
    opponent = search.opponent and _folded(search.opponent)
    simple = {
        "h.position = ?": search.position,
        "instr(h.opponents, ?)": opponent,
        "h.pot >= ? * h.big_blind": search.min_pot,
        "h.pot <= ? * h.big_blind": search.max_pot,
        "h.played_at >= ?": search.since,
        "h.played_at < ?": search.until,
        "h.stake = ?": None if search.stake is None else float(search.stake),
        "h.key IN (SELECT hand FROM leaks WHERE leak = ?)": search.leak,
    }
    parts += [(sql, [value]) for sql, value in simple.items() if value is not None]
    if search.cards is not None:
        numbers = ", ".join(str(holding_number(each)) for each in read_range(search.cards))
        parts.append((f"h.holding IN ({numbers})", []))
    if (grade := search.grade) is not None:
        if grade not in GRADES:
            raise InputError(f"a grade is one of {', '.join(GRADES)}, not {grade!r}")
        test = "=" if grade == "good" else ">="
        parts.append(
            (f"h.key IN (SELECT hand FROM grades WHERE grade {test} ?)", [GRADES.index(grade)])
        )
    if search.bookmarked:
        parts.append(("h.key IN (SELECT hand FROM bookmarks)", []))
    if search.text:
        anywhere = (
            "(instr(h.opponents, ?) OR instr(coalesce(h.site_number, h.number), ?) "
            "OR h.key IN (SELECT hand FROM bookmarks WHERE instr(casefold(note), ?)))"
        )
        parts.append((anywhere, [_folded(search.text)] * 3))
    return _all_of(parts)


def owners(db: sqlite3.Connection, search: Search) -> Owners:
    """Who "you" are, so that a friend's file or games are not added to yours.

    It is the owner with the most hands at each site, unless the search names the players.
    """
    picks_whose = Search(
        search.name, search.game, search.players, search.site, imported=search.imported
    )
    where, values = games_where(picks_whose)
    rows = db.execute(
        f"SELECT {SITE_SQL}, max(coalesce(g.owner, g.name)), sum(hands - practice_hands) AS total, "
        f"group_concat(key) FROM games g WHERE {where} AND {OWNER_SQL} NOT NULL "
        f"GROUP BY 1, {OWNER_SQL} HAVING total ORDER BY total DESC, 2",
        values,
    )
    found = Owners([], [], [])
    for site, name, hands, keys in rows:
        if search.players or all(each.site != site for each in found.counted):
            found.counted.append(Whose(site, name, hands))
            found.games.extend(map(int, keys.split(",")))
        else:
            found.left_out.append(Whose(site, name, hands))
    return found


def own_hands_where(db: sqlite3.Connection, search: Search) -> Condition:
    """As `hands_where`, for the hands that count as yours: no practice, and none damaged."""
    where, values = hands_where(search)
    games = ", ".join(map(str, owners(db, search).games))
    counted = "h.net NOT NULL AND NOT h.practice AND h.key NOT IN uncounted"
    return f"{where} AND +h.game IN ({games}) AND {counted}", values


def read_choices(db: sqlite3.Connection, name: str | None) -> Choices:
    where, values = games_where(Search(name))
    rows = db.execute(
        f"SELECT {SITE_SQL}, {MONEY_SQL}, places, small_blind, big_blind FROM games g JOIN "
        "(SELECT DISTINCT game, places, small_blind, big_blind FROM hands) ON game = g.key "
        f"WHERE {where}",
        values,
    ).fetchall()
    smalls: dict[tuple[str, Decimal], Decimal] = {}
    for _, money, decimals, small, big in rows:
        amount = Scale(decimals).amount
        if money != TOURNAMENT:  # The largest, since a hand may have no small blind.
            smalls[money, amount(big)] = max(amount(small), smalls.get((money, amount(big)), ZERO))
    stakes = [Stake(money, small, big) for (money, big), small in smalls.items()]
    return Choices(
        sorted({row[0] for row in rows}), sorted({row[1] for row in rows}), sorted(stakes)
    )


def _all_of(parts: list[Condition]) -> Condition:
    return " AND ".join(sql for sql, _ in parts) or "1", [v for _, values in parts for v in values]


def _folded(text: str) -> str:
    return storable(text).casefold()
