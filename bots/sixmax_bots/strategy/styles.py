"""The habits that make one strategy play like three people."""

from typing import NamedTuple


class Style(NamedTuple):
    opens: float  # Scales the range that raises first in.
    limps: float  # Scales the range that plays at all; what is not raised is limped.
    three_bets: float  # The share of the opener's range that it re-raises with.
    looseness: float  # Equity that it is willing to be short of when calling before the flop.
    caution: float  # Equity that it wants to spare before risking a deep stack.
    value: float  # Equity against the hands that would call, above which it bets.
    c_bets: float  # The chances of each kind of bet without a made hand.
    semi_bluffs: float
    bluffs: float
    bet_size: float  # As a share of the pot.


PRESETS = {
    "safe": Style(
        opens=0.65,
        limps=0.7,
        three_bets=0.15,
        looseness=-0.065,
        caution=0.08,
        value=0.6,
        c_bets=0.35,
        semi_bluffs=0.3,
        bluffs=0.08,
        bet_size=0.55,
    ),
    "average": Style(
        opens=1.0,
        limps=1.05,
        three_bets=0.27,
        looseness=-0.025,
        caution=0.06,
        value=0.56,
        c_bets=0.5,
        semi_bluffs=0.5,
        bluffs=0.2,
        bet_size=0.6,
    ),
    "aggressive": Style(
        opens=1.75,
        limps=1.75,
        three_bets=0.5,
        looseness=0.005,
        caution=0.04,
        value=0.52,
        c_bets=0.7,
        semi_bluffs=0.75,
        bluffs=0.35,
        bet_size=0.7,
    ),
}
