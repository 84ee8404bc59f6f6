"""Which control the keys go to."""

from collections.abc import Sequence

from sixmax_client.ui.canvas import Control
from sixmax_client.ui.field import Field


class Focus:
    def __init__(self) -> None:
        self.key: str | None = None

    def field(self, controls: Sequence[Control]) -> Field | None:
        return next((each.field for each in controls if each.key == self.key), None)

    def work(self, name: str, controls: Sequence[Control], menu: bool) -> bool:
        """Tab reaches every control, as do the arrows in a menu. Returns whether it took it."""
        stops = [control for control in controls if control.tab_stop]
        keys = [control.key for control in stops]
        at = keys.index(self.key) if self.key in keys else None
        steps = {"tab": 1, "back tab": -1} | ({"down": 1, "up": -1} if menu else {})
        if name in steps and keys:
            before = min(0, -steps[name]) if at is None else at
            self.key = keys[(before + steps[name]) % len(keys)]
            return True
        if at is None:
            return False
        control = stops[at]
        if control.field:
            return control.field.key(name)
        if name in ("left", "right") and control.step:
            control.step(1 if name == "right" else -1)
        elif name in ("enter", " ") and control.click:
            control.click()
        else:
            if not menu:
                self.key = None  # Otherwise Enter after a typed amount would press it.
            return False
        return True
