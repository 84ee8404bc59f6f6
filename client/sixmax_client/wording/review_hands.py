"""The hands in a range, in a player's words."""

from collections import defaultdict

from sixmax_client.wording.phrases import listed
from sixmax_client.wording.review_facts import whole_percent
from sixmax_shared.review.advice import HandKind, KindShares, PreflopBreakdown, RangePart
from sixmax_shared.review.reviews import GradedDecision

_NAMES = {
    HandKind.NO_PAIR: "high cards",
    HandKind.MISSED_DRAW: "missed draws",
    HandKind.STRAIGHT_DRAW: "straight draws",
    HandKind.FLUSH_DRAW: "flush draws",
    HandKind.LOWER_PAIR: "weak pairs",
    HandKind.TOP_PAIR: "top pair",
    HandKind.OVERPAIR: "overpairs",
    HandKind.TWO_PAIR: "two pair",
    HandKind.TRIPS: "trips",
    HandKind.SET: "sets",
    HandKind.STRAIGHT: "straights",
    HandKind.FLUSH: "flushes",
    HandKind.FULL_HOUSE: "full houses",
    HandKind.FOUR_OF_A_KIND: "quads",
    HandKind.STRAIGHT_FLUSH: "straight flushes",
}
_MANY = 0.2  # Of a range, to be dominated by.
_MINOR, _HALF, _NEARLY_ALL = 0.15, 0.5, 0.97


def total(kinds: KindShares) -> float:
    """Without the error that comes of adding up rounded shares."""
    return min(1.0, round(sum(share for _, share in kinds), 3))


def better_hands(part: RangePart, own: HandKind) -> str:
    """Such as "mostly sets and better two pair"."""
    better = "better pairs" if own is HandKind.LOWER_PAIR else f"better {_NAMES[own]}"
    return _main_kinds(part.better, _NAMES | {own: better})


def worse_hands(part: RangePart, own: HandKind) -> str:
    worse = {own: f"worse {_NAMES[own]}"} if own > HandKind.LOWER_PAIR else {}
    return _main_kinds(part.worse, _NAMES | worse)


def all_hands(part: RangePart) -> str:
    ties = total(part.better + part.worse) < _HALF
    return "mostly ties" if ties else _main_kinds(part.better + part.worse, _NAMES)


def preflop_hands(decision: GradedDecision, breakdown: PreflopBreakdown) -> str | None:
    """A sentence on the hands that call or dominate, where they bear out the grade."""
    spot, name, whole = decision.spot, decision.spot.opponent.name, breakdown.whole
    played, best = decision.played.action, decision.advice.best.action
    too_loose = spot.bet_after(played) > spot.bet_after(best)
    stays = dict(breakdown.staying).get(played if too_loose else best)
    if stays and stays.share:
        share = whole_percent(stays.share)
        if too_loose and stays.dominating >= _MANY:
            return (
                f"{name} stays in {share} of the time, and {whole_percent(stays.dominating)} of "
                f"those hands dominate you (such as {listed(stays.likeliest_dominating)})."
            )
        if spot.is_all_in(played if too_loose else best):
            return (
                f"{name} calls an all-in {share} of the time (with such hands as "
                f"{listed(stays.likeliest)}), leaving you {whole_percent(stays.equity)}."
            )
    share, hands = whole_percent(whole.dominating), listed(whole.likeliest_dominating)
    if spot.raises and too_loose and whole.dominating >= _MANY:
        return f"You were dominated by {share} of {name}'s range (such as {hands})."
    if spot.raises and not too_loose and 0 < whole.dominating < _MINOR:
        return f"You were dominated by only {share} of {name}'s range (such as {hands})."
    return None


def _main_kinds(kinds: KindShares, names: dict[HandKind, str]) -> str:
    """The commonest, and the next unless it is minor."""
    shares: dict[HandKind, float] = defaultdict(float)
    whole = sum(share for _, share in kinds)
    for kind, share in kinds:
        shares[kind] += share and share / whole
    main = sorted(shares, key=lambda kind: -shares[kind])[:2]
    main[1:] = [kind for kind in main[1:] if shares[kind] >= _MINOR]
    covered = sum(shares[kind] for kind in main)
    hedge = "" if covered >= _NEARLY_ALL else "mostly " if covered > _HALF else "such as "
    return hedge + " and ".join(names[kind] for kind in main)
