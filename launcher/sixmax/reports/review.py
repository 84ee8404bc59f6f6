"""What `sixmax review` prints."""

import textwrap
import time
from collections.abc import Mapping
from typing import NamedTuple

from sixmax.reports.columns import WIDTH, columns, plain
from sixmax_client.wording.phrases import capitalised, counted, percent
from sixmax_shared.cards.card import Cards
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.report_card import leaks_in
from sixmax_shared.review.reviews import GRADES, OUTBID, Graded, Option, Review, amount

_LEAKS = 3
_INDENT = "   "


class Reviewed(NamedTuple):
    source: str
    player: str
    review: Review
    labels: Mapping[int, int | str]  # By `Graded.index`: what its hand is called.


def game_title(game: GameSummary) -> str:
    return f"game {game.id[:8]} of {time.strftime('%Y-%m-%d %H:%M', time.localtime(game.started))}"


def decision_fields(decision: Graded, hand: int | str) -> dict[str, object]:
    decimals = decision.decimals
    return {
        "hand": hand,
        "street": decision.street,
        "played": _action(decision.played, decimals),
        "best": _action(decision.best, decimals),
        "loss_bb": decision.loss_bb,
        "why": decision.why,
        "grade": decision.grade,
        "leak": decision.leak,
        "position": decision.position,
        "cards": list(map(str, decision.cards)),
        "board": list(map(str, decision.board)),
        "equity": decision.equity,
        "needed": decision.needed,
        "options": [
            {"action": _action(o, decimals), "frequency": o.frequency, "value_bb": o.value_bb}
            for o in decision.options
        ],
    }


def readable(done: Reviewed, limit: int) -> str:
    review, faults = done.review, done.review.costliest
    counts = f"{counted(review.hands, 'hand')}, {counted(len(review.decisions), 'decision')}"
    parts = [_wrapped(f"{done.player} in {done.source}: {counts}.")]
    parts += [_fault(each, done.labels[each.index]) for each in faults[:limit]]
    if len(faults) > limit:
        parts.append(f"And {len(faults) - limit:,} more: --limit {len(faults)} shows them all.")
    if review.decisions and not faults:
        parts.append("The coach found nothing to fault.")
    if review.decisions:
        parts.append(_summary(review))
    if faults:
        parts.append(_leaks(done))
    if review.practice:
        parts.append(f"This includes {counted(len(review.practice), 'practice hand')}.")
    if review.timeouts:
        taken = counted(review.timeouts, "action")
        parts.append(f"Not graded: {taken} that the table took, out of time or sitting out.")
    return "\n\n".join([*parts, "The figures are estimates, not a solver's exact answers."])


def _fault(decision: Graded, hand: int | str) -> str:
    board = f" on {_cards(decision.board)}" if decision.board else ""
    pot = amount(decision.pot, decision.decimals)
    rows = [("", "Expert", "Prizes, bb" if decision.by_prizes else "Value, bb", "")]
    rows += [
        (o.label, percent(o.frequency), f"{o.value_bb:+z.2f}", "played" * (o == decision.played))
        for o in decision.options
    ]
    return "\n".join(
        [
            plain(f"Hand {hand}, {decision.street}: {decision.grade}, -{decision.loss_bb:,.2f} bb"),
            f"{_INDENT}{_cards(decision.cards)}{board}, {decision.position}, pot {pot}",
            _wrapped(decision.why, _INDENT),
            textwrap.indent(columns(rows, "<>><"), _INDENT),
            *[_INDENT + OUTBID] * decision.outbid,
        ]
    )


def _summary(review: Review) -> str:
    rows = [("Grade", "Decisions", "Loss, bb")]
    for grade in GRADES:
        loss = sum(each.loss_bb for each in review.decisions if each.grade == grade)
        rows.append((capitalised(grade), f"{review.count(grade):,}", f"{loss:,.1f}"))
    total = f"{review.loss_bb:,.1f} big blinds, or {review.loss_per_100:,.1f} per 100 hands"
    return f"{columns(rows, '<>>')}\nEstimated loss: {total}."


def _leaks(done: Reviewed) -> str:
    lines = ["Largest leaks"]
    for each in leaks_in(done.review)[:_LEAKS]:
        hands = ", ".join(str(done.labels[example.decision.index]) for example in each.examples)
        where = f"hand{'s' * (len(each.examples) > 1)} {hands}"
        times = counted(each.times, "decision")
        lines.append(_wrapped(f"{each.leak.label}: {each.loss_bb:,.1f} bb in {times} ({where})"))
        lines.append(_wrapped(each.leak.advice, _INDENT))
    return "\n".join(lines)


def _action(option: Option, decimals: int) -> str:
    """As the text table reads it: a bet is a raise too."""
    move, to = option.action.move, option.action.to
    return f"raise {amount(to, decimals).replace(',', '')}" if move == "raise" else move


def _cards(cards: Cards) -> str:
    return " ".join(map(str, cards))


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        plain(text), WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
