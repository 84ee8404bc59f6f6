"""The hand tools' answers as text. A terminal that lacks suits or bars gets plain ASCII."""

from collections.abc import Iterable, Sequence

from sixmax.reports.columns import columns, printable
from sixmax_shared.cards.card import SUIT_SYMBOLS, Card
from sixmax_shared.cards.ranking import deciding_card, deciding_kicker, strength
from sixmax_shared.cards.typed_cards import read_cards
from sixmax_shared.odds.answers import BestHand, Comparison, DrawOption, Equity, Odds
from sixmax_shared.odds.ranges import read_range
from sixmax_shared.odds.tools import Rival
from sixmax_shared.plurals import counted, ordinal

_BAR_WIDTH = 36
_LONGEST_RANGE = 40
_RIVALS = {"openers": "a rival who draws to jacks or better", "random": "a random hand"}
_SHORT_LABELS = (
    "High",
    "Pair",
    "2pair",
    "Trips",
    "Strt",
    "Flush",
    "Full",
    "Quads",
    "StrFl",
    "Royal",
)


def hand(best: BestHand, dealt: bool) -> str:
    lines = [f"Dealt {_cards(best.cards)}"] if dealt else []
    return "\n".join([*lines, f"{best.name}: {_cards(best.best)}"])


def comparison(ranked: Comparison, by_suit: bool) -> str:
    order = sorted(range(len(ranked.hands)), key=ranked.places.__getitem__)
    rows = [["Place", "Hand", "Makes", "Best five"]]
    for at in order:
        each = ranked.hands[at]
        rows.append([ordinal(ranked.places[at]), str(at + 1), each.name, _cards(each.best)])
    board = [f"Board: {_cards(ranked.board)}"] if ranked.board else []
    if len(ranked.winners) > 1:
        *others, last = (str(at + 1) for at in ranked.winners)
        verdict = f"Hands {', '.join(others)} and {last} tie."
    else:
        why = _why_it_wins(ranked.hands[order[0]], ranked.hands[order[1]], by_suit)
        verdict = f"Hand {order[0] + 1} wins{why}."
    return "\n\n".join([*board, columns(rows, "<<<<", elastic=2), verdict])


def _why_it_wins(winner: BestHand, second: BestHand, by_suit: bool) -> str:
    if by_suit and winner.category == second.category:
        high, low = (_cards([deciding_card(each.cards)]) for each in (winner, second))
        return f" by the suit rule: {high} beats {low}"
    kicker = deciding_kicker(strength(winner.cards), strength(second.cards))
    return f": the {kicker} decides" if kicker else ""


def odds(answer: Odds, cards: int) -> str:
    rows = [["Category", "Hands", "Chance", "One in"]]
    for label, count in answer.counts.items():
        chance, one_in = f"{count / answer.total:.4%}", f"{answer.total / count:,.1f}"
        rows.append([label.capitalize(), f"{count:,}", chance, one_in])
    rows.append([f"All of {cards} cards", f"{answer.total:,}", "", ""])
    table = columns(rows, "<>>>")
    return table if answer.observed is None else f"{table}\n\n{_chart(answer, answer.observed)}"


def _chart(answer: Odds, observed: dict[str, int]) -> str:
    dealt = sum(observed.values())
    tallest = max(max(observed.values()) / dealt, max(answer.counts.values()) / answer.total)
    solid, light = printable("█", "#"), printable("░", "=")
    rows = []
    for label, count in answer.counts.items():
        expected = count / answer.total
        for name, kind, hands, share, mark in (
            (label.capitalize(), "dealt", f"{observed[label]:,}", observed[label] / dealt, solid),
            ("", "exact", f"{expected * dealt:,.{1 if dealt < 10**7 else 0}f}", expected, light),
        ):
            bar = (mark * round(_BAR_WIDTH * share / tallest) or "|") if share else ""
            rows.append([name, kind, hands, f"{share:.4%}", bar])
    title = f"{counted(dealt, 'hand')} dealt, beside what the exact odds expect"
    return f"{title}\n\n{columns(rows, '<<>><', elastic=4, gap=' ')}"


def equity(shares: Equity, players: Sequence[str], board: str, dead: str) -> str:
    has_ranges = max(shares.combos) > 1
    rows = [["Hand", "Equity", "Win", "Tie", "Combos" if has_ranges else ""]]
    for at, typed in enumerate(players):
        figures = [f"{each[at]:.2%}" for each in (shares.equity, shares.win, shares.tie)]
        rows.append([_player(typed), *figures, f"{shares.combos[at]:,}" if has_ranges else ""])
    known = {"Board": read_cards(board), "Dead": read_cards(dead)}
    heading = "\n".join(f"{name}: {_cards(cards)}" for name, cards in known.items() if cards)
    if shares.exact:
        method = f"Exact, over {counted(shares.showdowns, 'deal' if has_ranges else 'board')}."
    else:
        margin = f"{printable('±', '+/-')}{max(100 * shares.margin, 0.01):.2f}"
        method = f"Sampled over {counted(shares.showdowns, 'deal')}: {margin} points, at 95%."
    return "\n\n".join(filter(None, [heading, columns(rows, "<>>>>"), method]))


def grouping(players: Sequence[str]) -> str:
    """Where each player's range was taken to start and end."""
    ends = (
        each if len(each) <= _LONGEST_RANGE else f"{each[:18]} ... {each[-17:]}" for each in players
    )
    listed = " vs ".join(_printable_range(" ".join(each.split())) for each in ends)
    return f"read as {counted(len(players), 'player')}: {listed}; `vs` can separate them"


def _player(typed: str) -> str:
    if len(holdings := read_range(typed)) == 1:
        return _cards(min(holdings))
    text = _printable_range(" ".join(typed.split()))
    return text if len(text) <= _LONGEST_RANGE else f"{text[: _LONGEST_RANGE - 3]}..."


def _printable_range(text: str) -> str:
    """A range's own text, with letters for any suits that the terminal lacks."""
    letters = text.translate(str.maketrans("♣♦♥♠♧♢♡♤–−", "cdhscdhs--", "\ufe0e\ufe0f"))
    return printable(text, letters)


def discards(options: Sequence[DrawOption], against: Rival) -> str:
    best = options[0]
    if not best.discard:
        advice = "stand pat"
    elif not best.keep:
        advice = "discard all five"
    else:
        advice = f"discard {_cards(best.discard)} and keep {_cards(best.keep)}"
    rows = [["Discard", "Value", _SHORT_LABELS[0], *(each.rjust(5) for each in _SHORT_LABELS[1:])]]
    for option in options:
        discarded = (_cards(option.discard) or "none") if option.keep else "all five"
        chances = map(_percent, reversed(option.chances.values()))
        rows.append([discarded, f"{min(100 * option.value, 99.99):.2f}", *chances])
    key = (
        f"Value is the chance of beating {_RIVALS[against]}.\n"
        "The rest are the chances of ending in each category. All are percentages."
    )
    return f"Best: {advice}.\n\n{columns(rows, '<' + '>' * 11, gap=' ')}\n\n{key}"


def _percent(chance: float) -> str:
    """Rounding never makes the possible look impossible."""
    if chance in (0, 1):
        return "100" if chance else "-"
    return "<0.1" if chance < 0.0005 else f"{100 * chance:.1f}"


def _cards(cards: Iterable[Card]) -> str:
    has_suits = printable(SUIT_SYMBOLS, "")
    return " ".join(card.symbol if has_suits else str(card) for card in cards)
