"""A preflop chart as text, 80 columns wide. It reads without colour."""

import textwrap
from collections.abc import Callable

from sixmax_client.wording.learning import chart as words
from sixmax_shared.cards.card import RANKS, class_name
from sixmax_shared.charts.chart import Chart, ChartMove, Play
from sixmax_shared.review.reviews import OFTEN

_WIDTH, _SIDE = 80, len(RANKS)
_LETTERS: dict[ChartMove, str] = {"check": "X", "call": "C", "raise": "R", "all-in": "A"}
_FOLDS, _UNREACHED = ".", "-"
Paint = Callable[[str, ChartMove], str]


def chart_text(chart: Chart, marked: int | None = None, paint: Paint = lambda text, _: text) -> str:
    """`marked` is a hand to point out. `paint` may give a cell the colour of its move."""
    about = [words.heading(chart), words.table(chart.spot), words.story(chart)]
    notes = [_key(chart, marked), words.LAYOUT, words.reach_note(chart)]
    parts = [
        "\n".join(map(_wrapped, about)),
        _grid(chart, marked, paint),
        _wrapped(" ".join(filter(None, notes))),
        "\n".join(_legend(chart, each, paint) for each in reversed(chart.made)),
        *([] if marked is None else [_wrapped(words.hand(chart, marked))]),
        _wrapped(words.source(chart)),
    ]
    return "\n\n".join(parts).replace("’", "'")


def _grid(chart: Chart, marked: int | None, paint: Paint) -> str:
    ranks = RANKS[::-1]
    rows = [" " + "".join(f"  {rank}   " for rank in ranks)]
    for row, rank in enumerate(ranks):
        cells = range(_SIDE * row, _SIDE * (row + 1))
        rows.append(rank + "".join(" >"[at == marked] + _cell(chart, at, paint) for at in cells))
    return "\n".join(each.rstrip() for each in rows)


def _cell(chart: Chart, cell: int, paint: Paint) -> str:
    if not chart.reaches(cell):
        return f" {_UNREACHED}   "
    playing = [each for each in chart.made if each.step.move != "fold"]
    if sum(each.frequencies[cell] for each in playing) < OFTEN:
        return f" {_FOLDS}   "
    usual = max(playing, key=lambda each: each.frequencies[cell])
    letter = _LETTERS[usual.step.move]
    letter = letter if usual.frequencies[cell] > 1 - OFTEN else letter.lower()
    return paint(f"{class_name(cell):<3} {letter}", usual.step.move)


def _key(chart: Chart, marked: int | None) -> str:
    key = "A small letter is a hand that mixes, and gives its likeliest play other than a fold."
    if not all(map(chart.reaches, range(_SIDE**2))):
        key += f" {_UNREACHED} is a hand that seldom or never gets here."
    return key if marked is None else f"{key} > marks {class_name(marked)}."


def _legend(chart: Chart, play: Play, paint: Paint) -> str:
    move, label = play.step.move, words.label(play.step, chart)
    width = max(len(words.label(each.step, chart)) for each in chart.made)
    head = f" {label:<{width}} {play.share:6.1%}  "
    hands = "" if move == "fold" else play.range
    lines = textwrap.wrap(hands, _WIDTH - 1 - len(head), break_on_hyphens=False)
    letter = paint(_LETTERS[move], move) if move in _LETTERS else _FOLDS
    return (letter + head + ("\n " + " " * len(head)).join(lines)).rstrip()


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False)
