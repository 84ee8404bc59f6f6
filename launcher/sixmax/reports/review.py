"""What `sixmax review` prints."""

import textwrap
import time
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from msgspec.structs import replace

from sixmax.reports.columns import WIDTH, columns, plain
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.learning.chart import command as chart_command
from sixmax_client.wording.phrases import capitalised, percent
from sixmax_client.wording.review import (
    LEAKS,
    SKIP_REASONS,
    option_label,
    outvalued_note,
    shown_options,
    sources,
)
from sixmax_client.wording.review_reasons import why
from sixmax_shared.cards.card import Cards, class_name, hand_class
from sixmax_shared.cards.ranking import Category
from sixmax_shared.charts.played import spot_before
from sixmax_shared.errors import InputError
from sixmax_shared.hands.parsed_hand import Label
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.plurals import counted
from sixmax_shared.review.advice import Option
from sixmax_shared.review.driver import LeftOut, NoPlayer, Reviewed
from sixmax_shared.review.past_decisions import past_decision
from sixmax_shared.review.report_card import leaks_in
from sixmax_shared.review.reviews import GRADES, GradedDecision, Review, SkipReason

_SHOWN_LEAKS, _SHOWN_NAMES, _SHOWN_REASONS = 3, 15, 5
_INDENT = "   "
SEVERAL_OWNERS = "sixmax: each hand is reviewed for its own owner; --player picks one of them"


def game_title(game: GameSummary) -> str:
    return f"game {game.id[:8]} of {time.strftime('%Y-%m-%d %H:%M', time.localtime(game.started))}"


def decision_fields(decision: GradedDecision, hand: Label, player: str | None) -> dict[str, object]:
    spot, advice = decision.spot, decision.advice
    return {
        "hand": hand,
        "player": player,
        "street": spot.street,
        "played": _action(decision.played, spot.decimals),
        "best": _action(advice.best, spot.decimals),
        "loss_bb": decision.loss_bb,
        "why": why(decision),
        "grade": decision.grade,
        "source": advice.source,
        "leak": decision.leak,
        "position": spot.position,
        "currency": spot.currency or None,
        "cards": list(map(str, spot.cards)),
        "board": list(map(str, spot.board)),
        "equity": played.equity if (played := decision.played.discard) else decision.equity,
        "needed": decision.needed,
        "options": [_option_fields(each, spot.decimals) for each in advice.options],
    }


def _option_fields(option: Option, decimals: int) -> dict[str, object]:
    action = _action(option, decimals)
    fields = {"action": action, "frequency": option.frequency, "value_bb": option.value_bb}
    if (discard := option.discard) is None:
        return fields
    chances = {each.label: discard.chances[each] for each in Category}
    return fields | {"equity": discard.equity, "chances": chances}


def readable(reviewed: Reviewed, source: str, limit: int) -> str:
    review, mistakes = reviewed.review, reviewed.review.costliest
    counts = f"{counted(review.hands, 'hand')}, {counted(len(review.decisions), 'decision')}"
    parts = [_wrapped(f"{reviewed.player} in {source}: {counts}.")]
    for number, each in enumerate(mistakes[:limit], 1):
        next_steps = _chart(reviewed, each) + _again(reviewed, each, number)
        parts.append(_mistake(each, reviewed.labels[each.index]) + next_steps)
    if len(mistakes) > limit:
        parts.append(f"And {len(mistakes) - limit:,} more: --limit {len(mistakes)} shows them all.")
    if review.decisions and not mistakes:
        parts.append("The coach found nothing to fault.")
    if review.decisions:
        parts.append(_summary(review))
    if mistakes:
        parts.append(_leaks(reviewed))
    if review.practice:
        parts.append(f"This includes {counted(len(review.practice), 'practice hand')}.")
    if review.timeouts:
        taken = counted(review.timeouts, "action")
        parts.append(f"Not graded: {taken} that the table took, out of time or sitting out.")
    return "\n\n".join([*parts, sources(review)])


def left_out(reviewed: Reviewed) -> list[str]:
    """Lines for standard error."""
    notes = _by_reason([*reviewed.unusable, *reviewed.skipped])
    if len(notes) > _SHOWN_REASONS:
        notes[_SHOWN_REASONS:] = ["others too; `sixmax verify` tells of each"]
    if any(each.reason is SkipReason.DRAW for each in reviewed.unusable):
        notes[-1] += " (--game draw reviews the hands of draw)"
    return [plain(f"sixmax: left out {note}") for note in notes]


def no_hands(source: str, hands: Sequence[LeftOut], player: str | None = None) -> str:
    none = f"no hand of {player}" if player else "no hand"
    causes = "; ".join(_by_reason(hands)[:_SHOWN_REASONS])
    return plain(f"{source}: {none} can be reviewed: {causes}")


def no_player(found: NoPlayer, source: str, typed: str | None) -> str:
    """Lists the names that are most like the typed one first."""
    if not (names := found.names):
        return no_hands(source, found.unusable)
    near = [each for each in names if typed and typed.casefold() in each.casefold()]
    near += get_close_matches(typed or "", names, cutoff=0.7)
    listed = ", ".join(list(dict.fromkeys(near + names))[:_SHOWN_NAMES])
    if len(names) > _SHOWN_NAMES:
        listed += f" and {len(names) - _SHOWN_NAMES:,} more"
    if typed is None:
        return plain(f"{source}: say whose decisions to review, with --player; it has {listed}")
    return plain(f"--player: {source} has no player {typed!r}; it has {listed}")


def _by_reason(hands: Sequence[LeftOut]) -> list[str]:
    """A note for each reason, the commonest first."""
    first_with = {reason: label for label, reason in reversed(hands)}
    notes = []
    for reason, times in Counter(each.reason for each in hands).most_common():
        which = f"hand {first_with[reason]}"
        if times > 1:
            which += f" and {times - 1:,} more like it"
        text = SKIP_REASONS[reason] if isinstance(reason, SkipReason) else reason
        notes.append(f"{which}: {text}")
    return notes


def _mistake(decision: GradedDecision, hand: Label) -> str:
    spot, advice = decision.spot, decision.advice
    amounts = Amounts(None, spot.decimals, spot.currency)
    cards = f"{_cards(spot.cards)} on {_cards(spot.board)}" if spot.board else _cards(spot.cards)
    as_paid = replace(spot, to_call=spot.legal.to_call)  # With any part that nobody can match.
    rows = [("", capitalised(advice.source), "Prizes, bb" if spot.prizes else "Value, bb", "")]
    if spot.is_discard:
        rows = [("", "Wins", "Value, bb", "")]
    for option in shown_options(decision):
        label = option_label(as_paid, option, amounts, str)
        share = option.discard.equity if option.discard else option.frequency
        mark = "played" if option == decision.played else ""
        rows.append((label, percent(share), f"{option.value_bb:+z.2f}", mark))
    lines = [
        plain(f"Hand {hand}, {spot.street}: {decision.grade}, -{decision.loss_bb:,.2f} bb"),
        f"{_INDENT}{cards}, {spot.position}, pot {amounts(spot.pot)}",
        _wrapped(why(decision), _INDENT),
        textwrap.indent(columns(rows, "<>><"), _INDENT),
    ]
    if decision.best_is_outvalued:
        lines.append(_INDENT + outvalued_note(advice))
    return "\n".join(lines)


def _chart(reviewed: Reviewed, decision: GradedDecision) -> str:
    """The command is not wrapped, so that it can be copied."""
    if (spot := spot_before(reviewed.hands[decision.index], decision.event)) is None:
        return ""
    return (
        f"\n{_INDENT}Its chart: {chart_command(spot, class_name(hand_class(decision.spot.cards)))}"
    )


def _again(reviewed: Reviewed, decision: GradedDecision, number: int) -> str:
    try:
        past_decision(reviewed.hands[decision.index], decision.event)
    except InputError:
        return ""
    return f"\n{_INDENT}To play it again, add --again {number}, and --text to stay in the terminal."


def _summary(review: Review) -> str:
    rows = [("Grade", "Decisions", "Loss, bb")]
    for grade in GRADES:
        losses = review.losses(grade)
        rows.append((capitalised(grade), f"{len(losses):,}", f"{sum(losses):,.1f}"))
    total = f"{review.loss_bb:,.1f} big blinds, or {review.loss_per_100:,.1f} per 100 hands"
    return f"{columns(rows, '<>>')}\nEstimated loss: {total}."


def _leaks(reviewed: Reviewed) -> str:
    lines = ["Largest leaks"]
    for each in leaks_in(reviewed.review)[:_SHOWN_LEAKS]:
        hands = ", ".join(str(reviewed.labels[example.decision.index]) for example in each.examples)
        where = f"hands {hands}" if len(each.examples) > 1 else f"hand {hands}"
        times, (title, tip) = counted(each.times, "decision"), LEAKS[each.leak]
        lines.append(_wrapped(f"{title}: {each.loss_bb:,.1f} bb in {times} ({where})"))
        lines.append(_wrapped(tip, _INDENT))
        if drill := drill_for(each.leak, reviewed.hands[0].start.game):
            lines.append(_wrapped(f"Practise it: `sixmax train {drill}`", _INDENT))
    return "\n".join(lines)


def _action(option: Option, decimals: int) -> str:
    """As the text table reads it: a bet is a raise too."""
    if discard := option.discard:
        return f"discard {_cards(discard.cards)}" if discard.cards else "stand pat"
    move, to = option.action.move, option.action.to
    return f"raise {Amounts(None, decimals)(to).replace(',', '')}" if move == "raise" else move


def _cards(cards: Cards) -> str:
    return " ".join(map(str, cards))


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        plain(text), WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
