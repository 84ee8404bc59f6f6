"""The statistics screen: each figure with its sample and definition, and the charts' notes."""

from typing import NamedTuple

from sixmax_client.wording.sound_ranges import range_text
from sixmax_client.wording.standings import IN_BUY_INS
from sixmax_client.wording.window.dialogs import Message
from sixmax_shared.history.summaries import PlayerStats
from sixmax_shared.plurals import counted
from sixmax_shared.stats.sound_ranges import AGGRESSION, Verdict
from sixmax_shared.stats.tendencies import Rate, Tendencies


def abbreviated(number: float) -> str:
    """At most four digits, such as 9,500, 12.5k or 3M."""
    sign, size = "−" if number < 0 else "", abs(number)
    for unit, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k")):
        if size >= max(unit * 0.9995, 10_000):
            return f"{sign}{size / unit:.3g}{letter}"
    return f"{sign}{size:,.0f}"


MANY_TABLES = "Many tables"
MEANINGS = {
    "Best hand": "The strongest of the hands that are counted by category, folded or not.",
    "Hands made": "What known cards made from the flop on, folded or not, beside random ones.",
    "By position": "Big blinds won, the same adjusted for all-in luck, and raises when first in.",
    MANY_TABLES: f"Such tournaments, of those with a place. {IN_BUY_INS}",
}
DRAW_MEANINGS = {
    "Hands dealt": "Known hands before the draw, folded or not, beside five random cards.",
    "After the draw": "What known hands came to. An opponent’s is known only if it was shown.",
    "By position": "Big blinds won, and raises when first in.",
    "By cards drawn": "Improved: ended in a higher category, of draws with every card known.",
    "By starting hand": "Played: called or raised before the draw. Straight draws are open-ended.",
}
_STYLE = "vpip", "pfr", "three_bet", "cbet", AGGRESSION, "wtsd", "won_at_showdown"
POINT_AT_A_FIGURE = "Point at a figure to see what it counts."
NOTHING_TO_CHART = Message("Nothing to chart yet", "Play a hand to its end first.")


class Figure(NamedTuple):
    title: str
    value: str
    sample: str
    meaning: str
    sound: str = ""  # The range of sound play.
    verdict: Verdict | None = None


def aggression(play: Tendencies) -> str:
    if (factor := play.aggression_factor) is None:
        return "∞" if play.bets_and_raises else "–"
    return f"{factor:.{1 if factor < 9.95 else 0}f}"


def percent(rate: Rate) -> str:
    return "–" if rate.percent is None else f"{rate.percent:.0f}%"


def signed(number: float) -> str:
    if abs(number) < 0.05:
        return "0"
    size = f"{abs(number):.1f}" if abs(number) < 100 else abbreviated(abs(number))
    return ("+" if number > 0 else "−") + size


def _rate(title: str, rate: Rate, meaning: str) -> Figure:
    sample = f"{abbreviated(rate.taken)} of {abbreviated(rate.chances)}"
    return Figure(title, percent(rate), sample, meaning)


def results(player: PlayerStats) -> list[Figure]:
    pot, many = player.biggest_pot, player.many_tables
    wins, placed, where = player.places[0], sum(player.places), " at one table" * bool(many.games)
    if many.games and not placed:
        wins, placed, where = many.wins, many.games, ""
    biggest = abbreviated(pot) if pot >= 10**7 else f"{pot:,.{0 if pot == int(pot) else 2}f}"
    hands = "in 1 hand" if player.hands == 1 else f"in {abbreviated(player.hands)} hands"
    winnings = "Big blinds won, less those lost."
    if not player.draw:
        winnings += f" All-in adjusted: {signed(player.adjusted_bb)} BB."
    return [
        Figure(
            "Games",
            f"{player.games:,}",
            f"{abbreviated(wins)} won of {abbreviated(placed)}",
            f"Games sat in, with each imported file as one; and wins, of those placed{where}.",
        ),
        _rate(
            "Hands won",
            Rate(player.hands_won, player.hands),
            "Hands that ended with more chips than they began with, of those dealt.",
        ),
        Figure(
            "Biggest pot",
            biggest if pot else "–",
            hands,
            "The most chips that were awarded to this player in one hand.",
        ),
        Figure("Winnings", f"{signed(player.net_bb)} BB", hands, winnings),
    ]


def places(player: PlayerStats) -> Figure:
    sample = counted(sum(player.places), "game")
    return Figure("Places", "", sample, "How often each place was taken, in games at one table.")


def style(player: PlayerStats) -> list[Figure]:
    ranges = player.sound_ranges
    return [
        figure._replace(
            sound=f"sound {range_text(name, ranges[name])}".replace("-", "–"),
            verdict=ranges[name].verdict,
        )
        for name, figure in zip(_STYLE, _style(player), strict=True)
    ]


def _style(player: PlayerStats) -> list[Figure]:
    play, deal = player.tendencies, "draw" if player.draw else "flop"
    before, bet = f"before the {deal}", "after the draw" if player.draw else "the flop"
    return [
        _rate("VPIP", play.vpip, f"Called or raised {before}, of hands with a turn there."),
        _rate("PFR", play.pfr, f"Raised {before}, of hands with a turn there."),
        _rate("3-bet", play.three_bet, f"Re-raised {before}, of turns facing just one raise."),
        _rate(
            "C-bet",
            play.cbet,
            f"Bet {bet} as the last raiser before it, of the times that nobody had bet first.",
        ),
        Figure(
            "Aggression",
            aggression(play),
            f"{abbreviated(play.bets_and_raises)} to {abbreviated(play.calls)}",
            f"Bets and raises for each call, {bet if player.draw else 'from the flop on'}.",
        ),
        _rate("Showdowns", play.wtsd, f"Went to a showdown, of the {deal}s seen."),
        _rate("Won there", player.showdowns_won, "Showdowns at which some of a pot was won."),
    ]


def with_sample(rate: Rate) -> str:
    return f"{percent(rate)} of {abbreviated(rate.chances)}" if rate.chances else "–"


def frequency(share: float) -> str:
    decimals = 1 if share >= 0.001 or not share else 3 if share >= 0.00001 else 4
    return f"{100 * share:.{decimals}f}%"


def keys(both_variants: bool, coach: bool, short: bool) -> str:
    letters = ["D drill"] * coach + ["G variant"] * both_variants
    if short:
        return "    ".join(["← → page", *letters])
    return "    ".join(["← → page", "↑ ↓ choose", *letters, "Esc goes back"])


def stacks_note(hands: int, only_six: bool) -> str:
    note = f"Chips after each of {counted(hands, 'hand')}."
    return f"{note} These are the six stacks that moved the most." if only_six else note


def field_stacks_note(hands: int) -> str:
    return f"Chips after each of your {counted(hands, 'hand')}, beside those of the whole field."


def winnings_note(variant: str, hands: int, luck: float) -> str:
    if variant == "draw":
        return f"Over {counted(hands, 'hand')} of five-card draw, which has no all-in adjustment."
    return (
        "Adjusted counts each all-in at its odds, whatever came. "
        f"All-in luck over {counted(hands, 'hand')}: {signed(luck)} BB."
    )
