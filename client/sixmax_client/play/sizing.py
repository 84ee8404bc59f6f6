"""The size of the player's next bet or raise."""

from sixmax_client.wording.amounts import Amounts
from sixmax_shared.rules.actions import Legal
from sixmax_shared.rules.blinds import Blinds

_MULTIPLES = {"2.5×": 2.5, "3×": 3.0}
_POT_SHARES = {"⅓": 1 / 3, "½": 1 / 2, "¾": 3 / 4, "Pot": 1.0}
_SLIDER_CURVE = 2.5  # Most of the slider's length goes to the smaller sizes.


class Sizing:
    """Lasts for one turn. Every amount is a "raise to", and the chosen one may be illegal."""

    def __init__(self, legal: Legal, pot: int, blinds: Blinds) -> None:
        assert legal.raise_range
        self.least, self.most = legal.raise_range
        self.chosen: int | None = None
        self.typed = ""
        self._legal, self._pot, self._blinds = legal, pot, blinds

    @property
    def to(self) -> int:
        return self.least if self.chosen is None else self.chosen

    @property
    def presets(self) -> dict[str, int | None]:
        """None where a preset comes to less than the minimum, or to the whole stack."""
        high, pot = self._legal.high_bet, self._pot + self._legal.to_call
        sizes = {name: round(high * times) for name, times in _MULTIPLES.items()}
        sizes |= {name: high + round(pot * share) for name, share in _POT_SHARES.items()}
        usable = {name: to if self.least <= to < self.most else None for name, to in sizes.items()}
        return usable | {"All in": self.most}

    @property
    def slider(self) -> float:
        share = (self._clamped(self.to) - self.least) / max(1, self.most - self.least)
        return float(share ** (1 / _SLIDER_CURVE))

    def choose(self, to: int | None) -> None:
        self.chosen, self.typed = to, ""

    def slide(self, share: float) -> None:
        to = self.least + (self.most - self.least) * max(0, share) ** _SLIDER_CURVE
        step = self._blinds.small or 1
        inside = self.least < to < self.most
        self.choose(self._clamped(round(to / step) * step if inside else round(to)))

    def step(self, by: int) -> None:
        """By big blinds."""
        self.choose(self._clamped(self.to + by * self._blinds.big))

    def next_preset(self, by: int) -> None:
        sizes = {self.least, *(to for to in self.presets.values() if to)}
        if by > 0:
            self.choose(min((to for to in sizes if to > self.to), default=self.most))
        else:
            self.choose(max((to for to in sizes if to < self.to), default=self.least))

    def type(self, key: str, amounts: Amounts) -> None:
        """A digit, a decimal point, or "backspace"."""
        typed = self.typed[:-1] if key == "backspace" else self.typed + key
        if amounts.accepts(typed):
            self.chosen, self.typed = amounts.read(typed) if typed else None, typed

    def _clamped(self, to: int) -> int:
        return max(self.least, min(self.most, to))
