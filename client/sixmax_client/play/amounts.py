"""Amounts as the player has chosen to see them: in chips or in big blinds."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Amounts:
    big_blind: int | None = None  # None counts in chips.

    def __call__(self, chips: int) -> str:
        if self.big_blind is None:
            return f"{chips:,}"
        blinds = chips / self.big_blind
        if 0 < blinds < 0.01:
            return "<0.01 BB"
        return f"{blinds:,.{2 if blinds < 10 else 1}f}".rstrip("0").rstrip(".") + " BB"

    def accepts(self, typed: str) -> bool:
        """Whether this can be the start of an amount."""
        digits = typed if self.big_blind is None else typed.replace(".", "", 1)
        return len(typed) <= 10 and all(each in "0123456789" for each in digits)

    def read(self, typed: str) -> int:
        return round(Fraction(f"0{typed}".rstrip(".")) * (self.big_blind or 1))
