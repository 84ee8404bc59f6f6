"""The report's tables, with their figures drawn beside them."""

from collections.abc import Sequence

from sixmax.arena.page_markup import Markup, minus, picture, table, tag
from sixmax.arena.results import Rows, spelt
from sixmax_client.wording.phrases import counted
from sixmax_server.arena.standings import Standings
from sixmax_server.arena.win_rate import WinRate
from sixmax_shared.stats.draws import STARTS
from sixmax_shared.stats.results import POSITIONS

_WIDTH, _MARGIN = 260, 6
_BAR = 84


def figures(rows: Rows) -> Markup:
    return table(_typeset(rows))


def with_intervals(rows: Rows, heading: str, rates: Sequence[WinRate], par: float = 0) -> Markup:
    """Adds a column that draws each rate and its interval against a line at `par`."""
    reach = max(abs((rate.bb_per_100 or 0) - par) + (rate.ci95 or 0) for rate in rates) or 1
    drawn = [heading, *(_interval(rate, par, reach) for rate in rates)]
    return table([*row, last] for row, last in zip(_typeset(rows), drawn, strict=True))


def by_position(standings: Standings, names: list[str]) -> Markup:
    tallies = standings.tallies
    used = [at for at in range(len(POSITIONS)) if any(t.position_hands[at] for t in tallies)]
    rates = [
        [
            (100 * tally.position_big_blinds[at] / (hands or 1), hands)
            for at in used
            for hands in [tally.position_hands[at]]
        ]
        for tally in tallies
    ]
    reach = max(abs(rate) for row in rates for rate, _ in row) or 1
    uneven = len({hands for row in rates for _, hands in row}) > 1
    rows = (
        [name, *(_position(rate, hands, reach, uneven) for rate, hands in row)]
        for name, row in zip(names, rates, strict=True)
    )
    corner = "Bot" if uneven else f"Bot ({counted(rates[0][0][1], 'hand')} in each)"
    return tag("div", table([[corner, *(POSITIONS[at] for at in used)], *rows]), id="positions")


def by_start(standings: Standings, names: list[str]) -> Markup:
    """In five-card draw: how often each kind of starting hand was played, and raised."""
    rows = [["Played (raised)", *names]]
    for at, start in enumerate(STARTS):
        cells = (
            f"{t.played[at] / dealt:.0%} ({t.raised[at] / dealt:.0%})"
            if (dealt := t.dealt[at])
            else "-"
            for t in standings.tallies
        )
        rows.append([start.capitalize(), *cells])
    return figures(rows)


def _typeset(rows: Rows) -> Rows:
    return rows[:1] + [
        [name, *("–" if cell == "-" else minus(cell) for cell in cells)]
        for name, *cells in rows[1:]
    ]


def _interval(rate: WinRate, par: float, reach: float) -> Markup:
    middle, ahead = _WIDTH / 2, (rate.bb_per_100 or 0) - par
    scale, clear = (middle - _MARGIN) / reach, rate.ci95 is not None and abs(ahead) > rate.ci95
    kind = "open" if not clear else "loss" if ahead < 0 else "gain"
    x, spread = middle + ahead * scale, (rate.ci95 or 0) * scale
    return picture(
        _WIDTH,
        22,
        {"gain": "Clearly above", "loss": "Clearly below", "open": "Could be either side"}[kind],
        tag("line", x1=middle, x2=middle, y2=22, class_="zero"),
        tag("line", x1=x - spread, x2=x + spread, y1=11, y2=11, class_=kind),
        tag("circle", cx=x, cy=11, r=3.5, class_=kind),
    )


def _position(rate: float, hands: int, reach: float, uneven: bool) -> list[str]:
    if not hands:
        return ["–"]
    middle, kind = _BAR / 2, "loss" if rate < 0 else "gain"
    length = (middle - 1) * rate / reach
    bar = tag(
        "svg",
        tag("line", x2=_BAR, y1=5, y2=5, class_="rule"),
        tag("rect", x=middle + min(0, length), y=3, width=abs(length), height=4, class_=kind),
        tag("line", x1=middle, x2=middle, y2=10, class_="zero"),
        viewBox=f"0 0 {_BAR} 10",
        aria_hidden="true",
    )
    return [
        minus(spelt(rate, "+,.0f")),
        bar,
        tag("small", counted(hands, "hand")) if uneven else "",
    ]
