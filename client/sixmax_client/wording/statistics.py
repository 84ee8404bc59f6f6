"""A player's statistics in words, each with its sample and its definition."""

from typing import NamedTuple

from sixmax_client.wording.phrases import counted
from sixmax_shared.history.summaries import PlayerStats
from sixmax_shared.stats.tendencies import Rate, Tendencies


def abbreviated(number: float) -> str:
    """At most four digits, such as 9,500, 12.5k or 3M."""
    sign, size = "−" if number < 0 else "", abs(number)
    for unit, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k")):
        if size >= max(unit * 0.9995, 10_000):
            return f"{sign}{size / unit:.3g}{letter}"
    return f"{sign}{size:,.0f}"


class Figure(NamedTuple):
    title: str
    value: str
    sample: str
    meaning: str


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
    return Figure(
        title, percent(rate), f"{abbreviated(rate.taken)} of {abbreviated(rate.chances)}", meaning
    )


def results(player: PlayerStats) -> list[Figure]:
    placed, pot = sum(player.places), player.biggest_pot
    whole = pot == int(pot)
    hands = f"in {abbreviated(player.hands)} hand" + "s" * (player.hands != 1)
    adjusted = f" All-in adjusted: {signed(player.adjusted_bb)} BB."
    return [
        Figure(
            "Games",
            f"{player.games:,}",
            f"{abbreviated(player.places[0])} won of {abbreviated(placed)}",
            "Games sat in, with each imported file as one; and wins, of those with a place.",
        ),
        _rate(
            "Hands won",
            Rate(player.hands_won, player.hands),
            "Hands that ended with more chips than they began with, of those dealt.",
        ),
        Figure(
            "Biggest pot",
            "–"
            if not pot
            else abbreviated(pot)
            if pot >= 10**7
            else f"{pot:,.{0 if whole else 2}f}",
            hands,
            "The most chips that were awarded to this player in one hand.",
        ),
        Figure(
            "Winnings",
            f"{signed(player.net_bb)} BB",
            hands,
            "Big blinds won, less those lost." + ("" if player.draw else adjusted),
        ),
    ]


def places(player: PlayerStats) -> Figure:
    sample = counted(sum(player.places), "game")
    return Figure("Places", "", sample, "How often each place was taken.")


def style(player: PlayerStats) -> list[Figure]:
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
