"""Results, found hands and leaks, as JSON and as tables."""

import textwrap
from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from sixmax.reports.columns import WIDTH, columns, plain
from sixmax.reports.history import hand_fields, timestamp
from sixmax.reports.stats import bar_chart
from sixmax_client.wording.practice import NOT_COUNTED
from sixmax_client.wording.review import LEAKS
from sixmax_shared.hands.amounts import Scale
from sixmax_shared.history.grades import Leaks
from sixmax_shared.history.money import amount_text, site_title
from sixmax_shared.history.results import AllResults, Results, Totals
from sixmax_shared.history.search import Whose
from sixmax_shared.history.summaries import HandSummary
from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.plurals import counted
from sixmax_shared.review.reviews import Leak

_MONTHS, _NAMES, _LEAKS = 12, 5, 10
_HOW_TO_GET_HANDS = "Play a game with `sixmax`, or add hands with `sixmax import`."


def results_fields(found: AllResults) -> dict[str, Any]:
    def table(rows: Mapping[str, Totals]) -> dict[str, Any]:
        return {title: _totals_fields(each) for title, each in rows.items()}

    def one(results: Results) -> dict[str, Any]:
        amounts = ("net", "adjusted", "rake") if results.total.net is None else ()
        line = [
            {"hands": point.hands, "at": timestamp(point.at)}
            | {
                name: None if name in amounts else round(value, 4)
                for name, value in zip(point._fields[2:], point[2:], strict=True)
            }
            for point in results.line
        ]
        return {
            "money": results.money,
            "site": results.site or None,
            **_totals_fields(results.total),
            "by_site": table(results.by_site),
            "by_stake": table(results.by_stake),
            "by_position": table(results.by_position),
            "by_month": table(results.by_month),
            "line": line,
        }

    return {
        "results": list(map(one, found.by_money)),
        "counted": [each._asdict() for each in found.counted],
        "left_out": [each._asdict() for each in found.left_out],
        "ownerless": found.ownerless,
    }


def _totals_fields(totals: Totals) -> dict[str, Any]:
    amounts = {"net": totals.net, "adjusted": totals.adjusted, "rake": totals.rake}
    return {
        "hands": totals.hands,
        **{name: None if each is None else float(each) for name, each in amounts.items()},
        "net_bb": round(totals.net_bb, 3),
        "adjusted_bb": round(totals.adjusted_bb, 3),
        "bb_per_100": round(totals.bb_per_100, 3),
        "adjusted_bb_per_100": round(totals.adjusted_per_100, 3),
    }


def results_text(found: AllResults) -> str:
    parts = [part for each in found.by_money for part in _results_parts(each)]
    if parts:
        notes = [
            "Net is after rake. Adjusted leaves out the luck of all-ins.",
            f"Counted: {_whose(found.counted)}.",
        ]
    else:
        some = found.counted or found.ownerless
        notes = ["None of your hands fits." if some else f"No hands of yours. {_HOW_TO_GET_HANDS}"]
    if found.left_out:
        notes.append(f"Left out: {_whose(found.left_out)}. --player names who is counted.")
    if found.ownerless:
        notes.append(
            f"Left out: {counted(found.ownerless, 'hand')} with no owner. Import their files "
            "again, with --player NAME if they do not say whose they are."
        )
    return "\n\n".join([*parts, "\n".join(textwrap.fill(plain(note), WIDTH) for note in notes)])


def _whose(owners: Sequence[Whose]) -> str:
    named = [f"{each.name} at {site_title(each.site)}" for each in owners[:_NAMES]]
    return ", ".join(named) + (f" and {len(owners) - _NAMES:,} more" if owners[_NAMES:] else "")


def _results_parts(results: Results) -> list[str]:
    money, total, line = results.money, results.total, results.line

    def cells(title: str, totals: Totals) -> list[str]:
        amounts = [(totals.net, True), (totals.adjusted, True), (totals.rake, False)]
        texts = [amount_text(each, money, sign) for each, sign in amounts if each is not None]
        rates = (totals.net_bb, totals.bb_per_100, totals.adjusted_per_100)
        return [title, f"{totals.hands:,}", *texts, *(f"{each:+z,.1f}" for each in rates)]

    titles = ["Net", "Adjusted", "Rake"] if total.net is not None else []
    title = results.title[:1].upper() + results.title[1:]
    rows = [[title, "Hands", *titles, "bb", "bb/100", "Adj/100"], cells("In all", total)]
    months = dict(list(results.by_month.items())[-_MONTHS:])
    for table in (results.by_site, results.by_stake, results.by_position, months):
        rows += [[""] * len(rows[0])] * bool(table) + [cells(*each) for each in table.items()]
    lines = {
        "Real": [each.net_bb for each in line],
        "Adjusted": [each.adjusted_bb for each in line],
    }
    charts = [bar_chart("In bb", lines, lambda bb: f"{bb:+z,.1f}")]
    if total.net is not None:
        lines = {"Real": [each.net for each in line], "Adjusted": [each.adjusted for each in line]}
        chart = bar_chart(
            "Winnings", lines, lambda n: amount_text(Decimal(f"{n:.2f}"), money, True)
        )
        charts.insert(0, chart)
    return [columns(rows, "<" + ">" * (len(rows[0]) - 1), width=2 * WIDTH), *charts]


def found_fields(hand: HandSummary) -> dict[str, Any]:
    return {
        **hand_fields(hand),
        "number": hand.label,
        "player": hand.owner,
        "position": hand.position,
        "rake": float(Scale(hand.decimals).amount(hand.rake)),
        "grade": hand.grade,
        "loss_bb": None if hand.loss_bb is None else round(hand.loss_bb, 3),
        "bookmarked": hand.note is not None,
        "note": hand.note,
    }


def hands_fields(hands: Sequence[HandSummary], total: int, graded: Leaks | None) -> dict[str, Any]:
    coverage = {"graded": graded.graded, "ungraded": graded.ungraded} if graded else {}
    return {"hands": list(map(found_fields, hands)), "total": total, **coverage}


def hands_text(hands: Sequence[HandSummary], total: int, graded: Leaks | None) -> str:
    """`graded` is given if the search went by grades."""
    notes = []
    if graded and graded.ungraded:
        notes.append(
            f"{graded.graded:,} of {counted(graded.graded + graded.ungraded, 'hand')} graded so "
            "far: `sixmax leaks --review N` grades N more."
        )
    if not hands:
        return "\n".join(["No such hands.", *notes])
    rows = [["Key", "Played", "Site", "Pos", "Cards", "Board", "Pot bb", "Net", "Grade"]]
    for hand in hands:
        net = None if hand.net is None else Scale(hand.decimals).amount(hand.net)
        # Windows refuses a local time in the first day of 1970.
        played = (
            hand.played_at and f"{datetime.fromtimestamp(max(hand.played_at, 86_400)):%Y-%m-%d}"
        )
        rows.append(
            [
                f"*{hand.key}" if hand.practice else str(hand.key),
                played or "",
                hand.site,
                hand.position or "",
                "".join(map(str, hand.cards)),
                "".join(map(str, hand.board)),
                f"{hand.pot / (hand.big_blind or 1):,.1f}",
                "" if net is None else amount_text(net, hand.money, True),
                hand.grade or "",
            ]
        )
    heading, *listed = columns(rows, "><<<<<>><", elastic=2).split("\n")
    lines = [heading]
    for hand, line in zip(hands, listed, strict=True):
        lines.append(line)
        if hand.note is not None:
            indent, note = " " * heading.index("Played"), plain(" ".join(hand.note.split()))
            text = f"Bookmark: {note}" if note else "Bookmark"
            lines += textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent)
    if any(hand.practice for hand in hands):
        notes.append(f"* {NOT_COUNTED}")
    count = counted(total, "hand")
    notes.append(
        f"{len(hands):,} of {count}; --limit shows more." if len(hands) < total else f"{count}."
    )
    notes[-1] += " `sixmax replay --key KEY` opens one."
    return "\n".join([*lines, "", *notes])


def leaks_fields(found: Leaks) -> dict[str, Any]:
    return {
        "graded": found.graded,
        "ungraded": found.ungraded,
        "skipped": found.skipped,
        "loss_bb": round(found.loss_bb, 3),
        "loss_per_100": round(found.loss_per_100, 3),
        "leaks": [each._asdict() | {"loss_bb": round(each.loss_bb, 3)} for each in found.leaks],
    }


def leaks_text(found: Leaks) -> str:
    if not (total := found.hands):
        return f"No hands of yours to grade. {_HOW_TO_GET_HANDS}"
    of_draw, option = (" of draw", " --game draw") if found.variant == "draw" else ("", "")
    basis = f"These figures rest on {found.graded:,} of {counted(total, 'hand')}{of_draw}."
    if found.skipped:
        basis += f" The coach cannot grade {found.skipped:,}."
    if found.ungraded:
        basis += " --review N grades N more, newest first."
    parts = []
    if found.graded:
        loss = f"{found.loss_bb:,.1f} bb, or {found.loss_per_100:,.1f} in 100 hands"
        parts.append(f"By the coach's estimate, your mistakes cost {loss}.")
    for place, each in enumerate(found.leaks[:_LEAKS], 1):
        title, tip = LEAKS[Leak(each.leak)]
        keys = ", ".join(map(str, each.examples))
        lines = [
            f"{place}. {title}: {each.loss_bb:,.1f} bb in {counted(each.times, 'decision')}",
            *textwrap.wrap(tip, WIDTH, initial_indent="   ", subsequent_indent="   "),
            f"   Worst keys: {keys}. All: `sixmax hands --leak {each.leak}{option}`",
        ]
        if drill := drill_for(Leak(each.leak), found.variant):
            lines.append(f"   Practise it: `sixmax train {drill}`")
        parts.append("\n".join(lines))
    if found.leaks[_LEAKS:]:
        parts.append(f"{_LEAKS} of {len(found.leaks)} leaks; --json has them all.")
    return "\n\n".join([*parts, textwrap.fill(basis, WIDTH)])
