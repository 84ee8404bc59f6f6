"""Amounts as the player has chosen to see them: in chips or in big blinds."""

from dataclasses import dataclass
from fractions import Fraction

from sixmax_shared.hands.amounts import Scale


@dataclass(frozen=True)
class Amounts:
    big_blind: int | None = None  # None counts in chips.
    decimals: int = 0  # Decimal places: at 2, a chip is a cent.

    def __call__(self, chips: int) -> str:
        if self.big_blind is None:
            return f"{Scale(self.decimals).amount(chips):,f}" if self.decimals else f"{chips:,}"
        blinds = chips / self.big_blind
        if 0 < blinds < 0.01:
            return "<0.01 BB"
        return f"{blinds:,.{2 if blinds < 10 else 1}f}".rstrip("0").rstrip(".") + " BB"

    def signed(self, chips: int) -> str:
        return ("+" if chips > 0 else "−" if chips else "") + self(abs(chips))

    def accepts(self, typed: str) -> bool:
        """Whether this can be the start of an amount."""
        digits = typed if self.big_blind is None else typed.replace(".", "", 1)
        return len(typed) <= 10 and all(each in "0123456789" for each in digits)

    def read(self, typed: str) -> int:
        return round(Fraction(f"0{typed}".rstrip(".")) * (self.big_blind or 1))
