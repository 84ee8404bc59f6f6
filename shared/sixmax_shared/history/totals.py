"""Each player's running totals in each game, so that no query has to read the hands again."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from operator import add, attrgetter, itemgetter
from typing import Any, NamedTuple

from sixmax_shared.cards.card import DECK, Cards, face_up
from sixmax_shared.cards.ranking import Category, hand_name, strength
from sixmax_shared.history.charts import Point
from sixmax_shared.history.money import SITE_SQL
from sixmax_shared.history.standings import decode_standings
from sixmax_shared.history.summaries import (
    BestHandHeld,
    DrawResults,
    DrawStats,
    PlayerStats,
    PositionStats,
    TournamentResults,
)
from sixmax_shared.stats.draws import DRAW_SIZES, STARTS, known_category, start_of
from sixmax_shared.stats.results import POSITIONS, Result
from sixmax_shared.stats.tendencies import Rate, Tendencies

_RATES = ("vpip", "pfr", "three_bet", "fold_to_three_bet", "cbet", "fold_to_cbet", "wtsd")
_BY_POSITION = ("hands", "net_bb", "adjusted_bb", "opens", "opens_of")
_SUMS = (
    *("hands", "hands_won", "showdowns_won", "bets_and_raises", "calls"),
    *(rate + part for rate in _RATES for part in ("", "_of")),
    *(category.name.lower() for category in Category),
    *("of_five_cards", "of_six_cards"),
    *(f"{position.lower()}_{figure}" for position in POSITIONS for figure in _BY_POSITION),
)
_RATE_COUNTS = attrgetter(*(f"{rate}.{part}" for rate in _RATES for part in ("taken", "chances")))
_FIRST_CATEGORY = _SUMS.index(Category(0).name.lower())
_FIRST_OF_POSITION = {each: _SUMS.index(f"{each.lower()}_hands") for each in POSITIONS}
_ZEROS = (0,) * (len(_SUMS) - _FIRST_CATEGORY)
_CATEGORIES = tuple(Category)
_PLACES = range(1, 7)

_ADD = f"""
    INSERT INTO totals (game, name, you, bot, biggest_pot, best_hand, {", ".join(_SUMS)})
    VALUES ({", ".join("?" * (6 + len(_SUMS)))})
    ON CONFLICT (game, name, you, bot) DO UPDATE SET
        biggest_pot = max(biggest_pot, excluded.biggest_pot),
        best_hand = max(best_hand, excluded.best_hand),
        {", ".join(f"{column} = {column} + excluded.{column}" for column in _SUMS)}"""

_NONE = -1  # Did not reach the draw, or was dealt cards that are not known.
_DRAW_SUMS = ("hands", "won", "net_bb", "played", "played_of", "improved", "improved_of")
_ADD_DRAWS = f"""
    INSERT INTO draws (game, name, you, bot, drew, dealt, start, {", ".join(_DRAW_SUMS)})
    VALUES ({", ".join("?" * (7 + len(_DRAW_SUMS)))})
    ON CONFLICT (game, name, you, bot, drew, dealt, start) DO UPDATE SET
        {", ".join(f"{column} = {column} + excluded.{column}" for column in _DRAW_SUMS)}"""

# A name is one player only within a site. Each kind of money there is counted apart.
_WHO = (
    f"{SITE_SQL}, coalesce(g.money, ''), t.you, t.bot, "
    "CASE WHEN t.you THEN coalesce(g.viewer, g.viewer_at_site) ELSE t.name END"
)
# A game and its finishing places are not counted if most of its hands were practice.
_GAME_COUNTS = "(2 * g.practice_hands <= g.hands)"
_READ = f"""
    SELECT {_WHO}, g.variant, max(t.name), you, bot, sum({_GAME_COUNTS}),
        max(biggest_pot), max(best_hand),
        {", ".join(f"sum({_GAME_COUNTS} AND t.place IS {place})" for place in _PLACES)},
        {", ".join(f"sum(t.{column})" for column in _SUMS)}
    FROM games g JOIN totals t ON t.game = g.key
    WHERE {{games}} AND ({_GAME_COUNTS} OR t.hands)
    GROUP BY {_WHO}, g.variant
    ORDER BY you DESC, you AND max(g.source IS NULL) DESC, sum(t.hands) DESC, max(t.name)"""
# `t` is joined so that one condition serves for both queries.
_READ_DRAWS = f"""
    SELECT {_WHO}, drew, dealt, start, {", ".join(f"sum(d.{column})" for column in _DRAW_SUMS)}
    FROM games g JOIN totals t ON t.game = g.key
    JOIN draws d ON (d.game, d.name, d.you, d.bot) = (t.game, t.name, t.you, t.bot)
    WHERE g.variant = 'draw' AND {{games}} GROUP BY {_WHO}, drew, dealt, start"""
_READ_TOURNAMENTS = f"""
    SELECT {_WHO}, g.variant, g.key, t.name, t.you FROM games g JOIN totals t ON t.game = g.key
    WHERE g.standings NOT NULL AND {_GAME_COUNTS} AND {{games}} ORDER BY g.key"""

# Where several people recorded one game, each of them is counted from their own record of it, and
# everyone else from the record that has the most of their hands.
COUNTED_ONCE = """(t.you OR g.source NOT NULL OR NOT EXISTS (
    SELECT 1 FROM games other JOIN totals seen ON seen.game = other.key AND seen.name = t.name
    WHERE other.id = g.id AND other.key != g.key
    AND (seen.you OR (seen.hands, other.key) > (t.hands, g.key))))"""


class DrawRow(NamedTuple):
    """A player's hands of five-card draw that started alike and drew as many cards."""

    drew: int
    dealt: int  # A Category.
    start: int  # An index into STARTS.
    hands: int
    won: int
    net_bb: float
    played: int
    played_of: int
    improved: int
    improved_of: int


class Tally(NamedTuple):
    """What some hands add to one player's totals."""

    who: tuple[str, bool, str]  # The name, whether it is the viewer, and the bot's style.
    biggest_pot: float
    best_hand: int
    sums: Sequence[float]  # In the order of _SUMS.
    draw: DrawRow | None = None


def tally(result: Result, viewer: int | None, decimals: int, name: str) -> Tally:
    play, net, entrant = result.tendencies, result.net, result.entrant
    sums: list[float] = [1, int(net.chips > 0), int(result.showdown and result.awarded > 0)]
    sums += play.bets_and_raises, play.calls
    sums += _RATE_COUNTS(play)
    sums += _ZEROS
    if (category := result.category) is not None:
        sums[_FIRST_CATEGORY + category] = 1
        if (cards := len(result.made)) < 7:
            sums[_FIRST_CATEGORY + len(Category) + cards - 5] = 1
    at = _FIRST_OF_POSITION[result.position]
    sums[at : at + len(_BY_POSITION)] = (
        1,
        net.bb,
        net.adjusted_bb,
        play.opens.taken,
        play.opens.chances,
    )
    best = _packed_hand(result.best) if result.made or result.draw else 0
    who = (name, entrant.player == viewer, entrant.bot or "")
    return Tally(who, result.awarded / 10**decimals, best, sums, _draw_row(result))


def add_tallies(db: sqlite3.Connection, game: int, tallies: Iterable[Tally]) -> None:
    merged: dict[tuple[str, bool, str], Tally] = {}
    draws = []
    for new in tallies:
        if new.draw:
            draws.append((game, *new.who, *new.draw))
        if old := merged.get(new.who):
            pot, best = max(old.biggest_pot, new.biggest_pot), max(old.best_hand, new.best_hand)
            new = Tally(new.who, pot, best, list(map(add, old.sums, new.sums)))
        merged[new.who] = new
    db.executemany(
        _ADD, ((game, *who, pot, best, *sums) for who, pot, best, sums, _ in merged.values())
    )
    db.executemany(_ADD_DRAWS, draws)


def clear_totals(db: sqlite3.Connection, game: int) -> None:
    """Undoes `add_tallies`. The finishing places stay."""
    zeros = ", ".join(f"{column} = 0" for column in ("biggest_pot", "best_hand", *_SUMS))
    db.execute(f"UPDATE totals SET {zeros} WHERE game = ?", (game,))
    db.execute("DELETE FROM draws WHERE game = ?", (game,))


def read_players(db: sqlite3.Connection, games: str, values: Sequence[object]) -> list[PlayerStats]:
    """`games` is a condition on `games g`."""
    rows = db.execute(_READ.format(games=games), values).fetchall()
    draws = defaultdict(list)  # By the columns of _WHO.
    for row in db.execute(_READ_DRAWS.format(games=games), values):
        draws[row[:5]].append(DrawRow(*row[5:]))
    tournaments = _read_tournaments(db, games, values)
    return [
        _player(
            row[6:],
            _draw_stats(draws[row[:5]]) if row[5] == "draw" else None,
            tournaments[row[:6]],
            *row[:2],
        )
        for row in rows
    ]


def _read_tournaments(
    db: sqlite3.Connection, games: str, values: Sequence[object]
) -> defaultdict[tuple[object, ...], TournamentResults]:
    """By the columns of _WHO, and the variant.

    An opponent's count only if the viewer saw the end, or else only their early exits would.
    """
    results = defaultdict[tuple[object, ...], TournamentResults](TournamentResults)
    rows = db.execute(_READ_TOURNAMENTS.format(games=games), values).fetchall()
    for game, players in groupby(rows, itemgetter(6)):
        [(text,)] = db.execute("SELECT standings FROM games WHERE key = ?", (game,))
        if standings := decode_standings(text):
            for row in players:
                who, name, you = row[:6], row[7], row[8]
                if you or standings.complete:
                    results[who] = results[who].plus(standings, name)
    return results


def read_winnings(db: sqlite3.Connection, games: str, values: Sequence[object]) -> list[Point]:
    """The viewer's, for each game from the oldest."""
    real, adjusted = (
        " + ".join(f"{position.lower()}_{figure}" for position in POSITIONS)
        for figure in ("net_bb", "adjusted_bb")
    )
    return db.execute(
        f"SELECT t.hands, {real}, {adjusted} FROM games g JOIN totals t ON t.game = g.key "
        f"WHERE {games} AND you AND t.hands ORDER BY g.key",
        values,
    ).fetchall()


def _player(
    row: Sequence[Any],
    draw: DrawStats | None,
    many_tables: TournamentResults,
    site: str,
    money: str,
) -> PlayerStats:
    columns = iter(row)  # In the order of _READ, from the name on.
    name, you, bot, games, biggest_pot, best_hand = islice(columns, 6)
    places = tuple(islice(columns, len(_PLACES)))
    hands, hands_won, showdowns_won, bets_and_raises, calls = islice(columns, 5)
    rates = {rate: Rate(next(columns), next(columns)) for rate in _RATES}
    categories = dict(zip(_CATEGORIES, columns, strict=False))
    five, six = islice(columns, 2)
    positions, opens, net_bb, adjusted_bb = {}, Rate(), 0.0, 0.0
    for position in POSITIONS:
        played, net, adjusted, *opened = islice(columns, len(_BY_POSITION))
        positions[position] = PositionStats(played, float(net), float(adjusted), Rate(*opened))
        opens += Rate(*opened)
        net_bb += net
        adjusted_bb += adjusted
    return PlayerStats(
        name=name,
        is_you=bool(you),
        bot=bot or None,
        games=games,
        places=places,
        hands=hands,
        hands_won=hands_won,
        biggest_pot=biggest_pot,
        best_hand=_unpacked_hand(best_hand),
        categories=categories,
        made_of={5: five, 6: six, 7: sum(categories.values()) - five - six},
        tendencies=Tendencies(
            hands, opens=opens, bets_and_raises=bets_and_raises, calls=calls, **rates
        ),
        showdowns_won=Rate(showdowns_won, rates["wtsd"].taken),
        net_bb=net_bb,
        adjusted_bb=adjusted_bb,
        positions=positions,
        draw=draw,
        site=site,
        money=money,
        many_tables=many_tables,
    )


def _draw_row(result: Result) -> DrawRow | None:
    if (draw := result.draw) is None:
        return None
    dealt, vpip, improved = known_category(draw.dealt), result.tendencies.vpip, draw.improved
    return DrawRow(
        _NONE if draw.drew is None else draw.drew,
        _NONE if dealt is None else int(dealt),
        _NONE if dealt is None else start_of(face_up(draw.dealt)),
        1,
        result.net.chips > 0,
        result.net.bb,
        vpip.taken,
        vpip.chances,
        bool(improved),
        improved is not None,
    )


def _draw_stats(rows: Sequence[DrawRow]) -> DrawStats:
    return DrawStats(
        _draw_results([row for row in rows if row.drew != _NONE]),
        tuple(_draw_results([row for row in rows if row.drew == size]) for size in DRAW_SIZES),
        {name: _draw_results([r for r in rows if r.start == at]) for at, name in enumerate(STARTS)},
        {each: sum(row.hands for row in rows if row.dealt == each) for each in Category},
    )


def _draw_results(rows: Sequence[DrawRow]) -> DrawResults:
    hands, won, net_bb, played, played_of, improved, improved_of = (
        sum(getattr(row, column) for row in rows) for column in _DRAW_SUMS
    )
    return DrawResults(
        hands, won, float(net_bb), Rate(played, played_of), Rate(improved, improved_of)
    )


def _packed_hand(five: Cards) -> int:
    """The strength and then six bits a card, so that the largest number is the best hand."""
    number = strength(five) if five else 0
    for card in five:
        number = number << 6 | card
    return number


def _unpacked_hand(number: int) -> BestHandHeld | None:
    if not number:
        return None
    five = tuple(DECK[number >> shift & 63] for shift in (24, 18, 12, 6, 0))
    return BestHandHeld(hand_name(strength(five)), five)
