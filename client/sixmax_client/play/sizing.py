"""The size of the player's next bet or raise."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from sixmax_client.model.usual_size import usual_size
from sixmax_client.preferences.bet_sizes import DEFAULT_PRESETS, read_preset
from sixmax_client.wording.amounts import Amounts
from sixmax_shared.rules.actions import Legal
from sixmax_shared.view.table_view import TableView

_SLIDER_CURVE = 2.5  # Most of the slider's length goes to the smaller sizes.

_preset = cache(read_preset)


@dataclass
class OfferedSizes:
    """The player's presets, unless a drill or a lesson has set totals of its own."""

    presets: tuple[str, ...] = DEFAULT_PRESETS
    totals: Mapping[str, int] | None = None  # By label.
    start: int | None = None


class Sizing:
    """Lasts for one turn. Every amount is a "raise to", and the chosen one may be illegal."""

    def __init__(self, view: TableView, legal: Legal, offered: OfferedSizes) -> None:
        assert view.hand
        assert legal.raise_range
        self.least, self.most = legal.raise_range
        self.chosen: int | None = None
        self.typed = ""
        self._legal, self._pot, self._blinds = legal, view.total_pot, view.hand.blinds
        self._offered, self._usual = offered, usual_size(view, legal)

    @property
    def to(self) -> int:
        if self.chosen is not None:
            return self.chosen
        return self._clamped(self._offered.start or self._usual)

    @property
    def presets(self) -> dict[str, int | None]:
        """None where a preset comes to less than the minimum, or to the whole stack."""
        if (totals := self._offered.totals) is not None:
            return {name: self._clamped(to) for name, to in totals.items()}
        sizes = {"Min": self.least} | {
            size.label: size.raise_to(self._legal, self._pot, self._blinds.big)
            for size in map(_preset, self._offered.presets)
        }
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
        sizes = {to for to in self.presets.values() if to} or {self.to}
        if by > 0:
            self.choose(min((to for to in sizes if to > self.to), default=max(sizes)))
        else:
            self.choose(max((to for to in sizes if to < self.to), default=min(sizes)))

    def type(self, key: str, amounts: Amounts) -> None:
        """A digit, a decimal point, or "backspace"."""
        typed = self.typed[:-1] if key == "backspace" else self.typed + key
        if amounts.accepts(typed):
            self.chosen, self.typed = amounts.read(typed) if typed else None, typed

    def _clamped(self, to: int) -> int:
        return max(self.least, min(self.most, to))
