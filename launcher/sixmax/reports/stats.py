"""Players' statistics, as JSON and as tables."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sixmax.reports.columns import columns, printable
from sixmax_client.wording import standings
from sixmax_client.wording.draws import draw_label
from sixmax_client.wording.sound_ranges import VERDICTS, range_text, sound_note
from sixmax_shared.cards.ranking import Category
from sixmax_shared.history.summaries import DrawResults, DrawStats, PlayerStats
from sixmax_shared.odds.frequencies import expected_frequencies
from sixmax_shared.plurals import ordinal
from sixmax_shared.stats.draws import DRAW_SIZES
from sixmax_shared.stats.tendencies import Rate

_SHOWN = 25
_CHART_WIDTH = 48
_LEVELS, _ASCII_LEVELS = "▁▂▃▄▅▆▇█", "_.-:=+*#"
_TITLES = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "three_bet": "3-bet",
    "fold_to_three_bet": "Fold to 3-bet",
    "cbet": "C-bet",
    "fold_to_cbet": "Fold to c-bet",
    "wtsd": "Went to showdown",
    "won_at_showdown": "Won at showdown",
    "aggression_factor": "Aggression",
}

_Column = tuple[str, Callable[[PlayerStats], str]]


def player_fields(player: PlayerStats) -> dict[str, Any]:
    play, best, rates = player.tendencies, player.best_hand, player.rates
    tournaments = player.many_tables
    per_100 = 100 * player.adjusted_bb / player.hands if player.hands else None
    return {
        "name": player.name,
        "you": player.is_you,
        "bot": player.bot,
        "variant": player.variant,
        "site": player.site or None,
        "money": player.money or None,
        "games": player.games,
        "places": player.places,
        "many_tables": tournaments._asdict()
        | {"prizes": _rounded(tournaments.prizes), "roi": _rounded(tournaments.roi)},
        "hands": player.hands,
        "hands_won": player.hands_won,
        "biggest_pot": player.biggest_pot,
        "best_hand": best and {"name": best.name, "cards": [str(card) for card in best.cards]},
        "net_bb": _rounded(player.net_bb),
        "adjusted_bb": _rounded(player.adjusted_bb),
        "bb_per_100": _rounded(per_100),
        **{field: _rounded(rate.percent) for field, rate in rates.items()},
        "aggression_factor": _rounded(play.aggression_factor),
        "samples": {field: rate.chances for field, rate in rates.items()}
        | {"aggression_factor": play.bets_and_raises + play.calls},
        "sound": {field: each._asdict() for field, each in player.sound_ranges.items()},
        "categories": _by_label(player.categories),
        "expected_categories": None if player.draw else _expected(player),
        "positions": {
            position: {
                "hands": there.hands,
                "net_bb": _rounded(there.net_bb),
                "adjusted_bb": _rounded(there.adjusted_bb),
                "opens": _rounded(there.opens.percent),
                "samples": {"opens": there.opens.chances},
            }
            for position, there in player.positions.items()
        },
        "draw": player.draw and _draw_fields(player.draw),
    }


def _draw_fields(draw: DrawStats) -> dict[str, Any]:
    def fields(results: DrawResults) -> dict[str, Any]:
        rates = {"vpip": results.played, "improved": results.improved}
        return {
            "hands": results.hands,
            "hands_won": results.won,
            "net_bb": _rounded(results.net_bb),
            **{field: _rounded(rate.percent) for field, rate in rates.items()},
            "samples": {field: rate.chances for field, rate in rates.items()},
        }

    return fields(draw.reached) | {
        "by_drawn": [fields(results) for results in draw.by_drawn],
        "by_start": {start: fields(results) for start, results in draw.by_start.items()},
        "dealt": _by_label(draw.dealt),
    }


def _expected(player: PlayerStats) -> dict[str, float]:
    return {category.label: round(100 * each, 6) for category, each in player.expected.items()}


def _by_label(counts: Mapping[Category, int]) -> dict[str, int]:
    return {category.label: count for category, count in counts.items()}


def overview(players: Sequence[PlayerStats]) -> list[str]:
    """The players are all of one variant."""
    shown, holdem = players[:_SHOWN], not players[0].draw
    adjusted: list[_Column] = [("Adjusted bb", lambda p: _signed(p.adjusted_bb))] if holdem else []
    results = _table(
        shown,
        ("Games", lambda p: f"{p.games:,}"),
        ("Hands", lambda p: f"{p.hands:,}"),
        ("Won", lambda p: f"{p.hands_won:,}"),
        ("Biggest pot", lambda p: f"{p.biggest_pot:,.2f}".removesuffix(".00")),
        ("Net bb", lambda p: _signed(p.net_bb)),
        *adjusted,
    )
    places = [["Places", *(ordinal(place) for place in range(1, 7))]]
    places += [[_label(p), *(f"{count:,}" for count in p.places)] for p in shown if any(p.places)]
    best = [["Best hand", "", ""]]
    best += [
        [_label(p), " ".join(map(str, p.best_hand.cards)), p.best_hand.name]
        for p in shown
        if p.best_hand
    ]
    parts = [results]
    parts += [columns(places, "<>>>>>>")] if places[1:] else []
    parts += _many_tables([player for player in shown if player.many_tables.games])
    parts += [f"{columns(best, '<<<')}\nOf the cards seen, folded or not."] if best[1:] else []
    parts += [
        _table(
            shown,
            ("VPIP", lambda p: _rate(p.tendencies.vpip)),
            ("PFR", lambda p: _rate(p.tendencies.pfr)),
            ("3-bet", lambda p: _rate(p.tendencies.three_bet)),
            ("Fold to 3-bet", lambda p: _rate(p.tendencies.fold_to_three_bet)),
        ),
        _table(
            shown,
            ("C-bet", lambda p: _rate(p.tendencies.cbet)),
            ("Fold to c-bet", lambda p: _rate(p.tendencies.fold_to_cbet)),
            ("Aggression", _aggression),
        ),
        _table(
            shown,
            ("Went to showdown", lambda p: _rate(p.tendencies.wtsd)),
            ("Won at showdown", lambda p: _rate(p.showdowns_won)),
        ),
    ]
    if holdem:
        parts += ["Sample sizes are in brackets. Adjusted winnings leave out the luck of all-ins."]
    else:
        parts += [
            _draws(shown),
            "Sample sizes are in brackets. PFR is a raise before the draw, and a c-bet is the\n"
            "last raiser's bet after it. Improved counts only hands seen throughout.",
        ]
    if len(shown) < len(players):
        parts.append(f"{len(shown)} of {len(players):,} players; --json has them all.")
    return parts


def _many_tables(players: Sequence[PlayerStats]) -> list[str]:
    if not players:
        return []
    rows = [["Many tables", *standings.figures(players[0].many_tables)]]
    rows += [[_label(each), *standings.figures(each.many_tables).values()] for each in players]
    return [f"{columns(rows, '<>>>>>>')}\n{standings.IN_BUY_INS}"]


def _draws(players: Sequence[PlayerStats]) -> str:
    rows = [["Cards drawn", "Draws", *(str(size or "Pat") for size in DRAW_SIZES), "Improved"]]
    for player in players:
        if draw := player.draw:
            total = draw.reached.hands
            shares = (f"{each.hands / total:.0%}" if total else "-" for each in draw.by_drawn)
            rows.append([_label(player), f"{total:,}", *shares, _rate(draw.reached.improved)])
    return columns(rows, "<>>>>>>>>")


def in_full(player: PlayerStats) -> list[str]:
    positions = [[f"{_label(player)} by position", "Hands", "Net bb", "Adjusted bb", "Opens"]]
    positions += [
        [name, f"{at.hands:,}", _signed(at.net_bb), _signed(at.adjusted_bb), _rate(at.opens)]
        for name, at in player.positions.items()
    ]
    if player.draw:
        unadjusted = [[*row[:3], row[4]] for row in positions]
        return [
            _beside_sound_play(player),
            columns(unadjusted, "<>>>"),
            *_draw_in_full(player, player.draw),
        ]
    categories = _categories(f"{_label(player)} by hand made", player.categories, player.expected)
    caveat = (
        "Counts every hand with a flop, folded or not, on the board as it ended."
        if player.is_you
        else "Counts only cards that were seen. Shown hands are stronger than random ones."
    )
    by_hand = f"{columns(categories, '<>>>')}\n{caveat}"
    return [_beside_sound_play(player), columns(positions, "<>>>>"), by_hand]


def _beside_sound_play(player: PlayerStats) -> str:
    rows = [[f"{_label(player)} beside sound play", "Figure", "Sound", ""]]
    for field, sound in player.sound_ranges.items():
        figure = _rate(player.rates[field]) if field in player.rates else _aggression(player)
        rows.append([_TITLES[field], figure, range_text(field, sound), VERDICTS[sound.verdict]])
    return f"{columns(rows, '<>><')}\n{sound_note(player.seats)}"


def _draw_in_full(player: PlayerStats, draw: DrawStats) -> list[str]:
    def table(title: str, groups: Mapping[str, DrawResults], with_vpip: bool) -> str:
        rows = [[f"{_label(player)} by {title}", "Hands", "VPIP", "Won", "Net bb", "Improved"]]
        for name, each in groups.items():
            vpip = "-" if each.played.percent is None else f"{each.played.percent:.0f}%"
            figures = f"{each.hands:,}", vpip, f"{each.won:,}", _signed(each.net_bb)
            rows.append([name.capitalize(), *figures, _rate(each.improved)])
        rows = rows if with_vpip else [row[:2] + row[3:] for row in rows]
        return columns(rows, "<" + ">" * (len(rows[0]) - 1))

    drawn = {draw_label(size): each for size, each in enumerate(draw.by_drawn)}
    categories = _categories(f"{_label(player)} as dealt", draw.dealt, expected_frequencies(5))
    after = ["After the draw", *(f"{count:,}" for count in player.categories.values())]
    rows = [[*row, last] for row, last in zip(categories, after, strict=True)]
    caveat = (
        "As dealt counts every hand, folded or not."
        if player.is_you
        else "Counts only cards that were seen. Shown hands are stronger than most."
    )
    parts = [table("cards drawn", drawn, with_vpip=False)]
    if any(draw.dealt.values()):
        parts.append(table("starting hand", draw.by_start, with_vpip=True))
    return [*parts, f"{columns(rows, '<>>>>')}\n{caveat}"]


def _categories(
    title: str, counts: Mapping[Category, int], shares: Mapping[Category, float]
) -> list[list[str]]:
    seen = sum(counts.values())
    rows = [[title, "Hands", "Share", "Expected"]]
    for category, expected in shares.items():
        count = counts[category]
        share = f"{count / seen:.3%}" if seen else "-"
        rare = expected < 0.00001
        rows.append([category.label.capitalize(), f"{count:,}", share, f"{expected:.{3 + rare}%}"])
    return rows


def winnings_chart(player: PlayerStats, points: Sequence[tuple[int, float, float]]) -> str:
    lines = {"Real": [point[1] for point in points], "Adjusted": [point[2] for point in points]}
    if player.draw:
        lines = {"Winnings": lines["Real"]}
    return bar_chart(f"{_label(player)} in bb", lines, _signed)


def stacks_chart(stacks: Mapping[str, Sequence[float]], decimals: int) -> str:
    return bar_chart("Stacks", stacks, lambda chips: f"{chips / 10**decimals:,.{decimals}f}")


def bar_chart(
    title: str, lines: Mapping[str, Sequence[float]], amount: Callable[[float], str]
) -> str:
    """A row of bars for each line, all on one scale."""
    low, high = min(map(min, lines.values())), max(map(max, lines.values()))
    rows = [[title, f"from {amount(low)} to {amount(high)}", "Last"]]
    levels = printable(_LEVELS, _ASCII_LEVELS)
    for name, line in lines.items():
        width = min(len(line), _CHART_WIDTH)
        picked = (line[at * (len(line) - 1) // max(1, width - 1)] for at in range(width))
        heights = (round((len(levels) - 1) * (v - low) / (high - low or 1)) for v in picked)
        rows.append([name, "".join(levels[height] for height in heights), amount(line[-1])])
    return columns(rows, "<<>")


def _table(players: Sequence[PlayerStats], *figures: _Column) -> str:
    rows = [["Player", *(title for title, _ in figures)]]
    rows += [[_label(player), *(cell(player) for _, cell in figures)] for player in players]
    return columns(rows, "<" + ">" * len(figures))


def _label(player: PlayerStats) -> str:
    return f"{player.name} (you)" if player.is_you else player.name


def _rate(rate: Rate) -> str:
    return "-" if rate.percent is None else f"{rate.percent:.1f}% ({rate.chances:,})"


def _aggression(player: PlayerStats) -> str:
    play = player.tendencies
    factor = play.aggression_factor
    return "-" if factor is None else f"{factor:.1f} ({play.bets_and_raises + play.calls:,})"


def _signed(bb: float) -> str:
    return f"{bb:+z,.1f}"


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 3)
