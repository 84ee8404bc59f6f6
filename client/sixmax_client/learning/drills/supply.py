"""Puzzles that are made ahead, so that the next one is there when it is wanted."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Protocol

from sixmax_client.learning.drills import jobs
from sixmax_client.learning.drills.jobs import Made, Order
from sixmax_client.learning.drills.makers import Makers
from sixmax_client.learning.drills.plan import Plan
from sixmax_shared.learning.puzzles import Drill, Puzzle
from sixmax_shared.learning.repetition import MistakeCounts

_AHEAD, _SPARES = 4, 3


class Supply(Protocol):
    def take(self) -> Made | MistakeCounts | None:
        """None while the next is being made. The counts say that no mistake is due."""

    def order_ahead(self) -> None: ...

    def forget_orders(self) -> None:
        """The makers were stopped. The puzzles that they had made are kept."""


@dataclass(eq=False)
class _Slot:
    order: Order
    made: Made | None = None


class Stock:
    """The endless `Supply` of a drill or the mix.

    A slow puzzle that is not ready is passed over, unless the plan is fixed.
    """

    def __init__(self, plan: Plan, makers: Makers, mistakes: "DueMistakes") -> None:
        self._plan, self._makers, self._mistakes = plan, makers, mistakes
        self._slots: list[_Slot] = []
        self._spares: list[_Slot] = []
        self._started = self._dealt = False

    def take(self) -> Made | None:
        """A place for a mistake is given up if none is ready."""
        for slot in self._slots[:1] if self._plan.is_fixed else self._slots + self._spares:
            is_mistake = slot.order.drill is Drill.MISTAKES
            if slot.made or is_mistake:
                (self._slots if slot in self._slots else self._spares).remove(slot)
            if made := self._mistakes.take_ready() if is_mistake else slot.made:
                self._dealt = True
                return made
        return None

    def forget_orders(self) -> None:
        self._mistakes.forget_orders()
        for slot in self._slots + self._spares:
            if slot.made is None:
                self._send(slot)

    def order_ahead(self) -> None:
        """The first puzzle is a quick one, since the player is waiting for it."""
        plan, first = self._plan, not self._started
        self._started = True
        while len(self._slots) < _AHEAD:
            order = plan.order()
            self._add(self._slots, order._replace(quick=first and not self._slots))
        while len(self._spares) < self._spares_wanted:
            self._add(self._spares, plan.spare())
        if first and plan.drill is None and not plan.is_fixed:
            self._mistakes.search()

    @property
    def _spares_wanted(self) -> int:
        """None while a quick first puzzle is being made, since its sequels would wait for them."""
        slow = [slot.order.is_slow for slot in self._slots]
        return _SPARES * (any(slow) and (self._dealt or all(slow)) and not self._plan.is_fixed)

    def _add(self, slots: list[_Slot], order: Order) -> None:
        slots.append(_Slot(order))
        self._send(slots[-1])

    def _send(self, slot: _Slot) -> None:
        if slot.order.drill is Drill.MISTAKES:
            self._mistakes.order_ahead()
        else:
            made = partial(setattr, slot, "made")
            self._makers.ask(partial(jobs.make, slot.order), made, slot.order.is_slow)


class DueMistakes:
    """The `Supply` of the player's own mistakes. Each order must know what came before it."""

    def __init__(self, plan: Plan, makers: Makers, name: str | None) -> None:
        self._plan, self._makers, self._name = plan, makers, name
        self._ready: list[Puzzle] = []
        self._in_play: Puzzle | None = None
        self._none_due: MistakeCounts | None = None
        self._asking = self._searched = False

    def take(self) -> Made | MistakeCounts | None:
        return self.take_ready() or self._none_due

    def take_ready(self) -> Made | None:
        self._in_play = self._ready.pop(0) if self._ready else None
        return Made(self._in_play, {}) if self._in_play else None

    def order_ahead(self) -> None:
        if not self._asking and len(self._ready) < _SPARES:
            self._asking = True
            skip = tuple(each.mistake for each in (*self._ready, self._in_play) if each)
            job = partial(jobs.make_mistake, self._plan.seed(), skip, self._name)
            in_the_mix = self._plan.drill is None  # It goes on without, if the history is damaged.
            self._makers.ask(job, partial(self._made, skip), slow=in_the_mix, optional=in_the_mix)

    def search(self) -> None:
        """Once, for mistakes in the hands that have not been looked through."""
        if not self._searched:
            self._searched = True
            job = partial(jobs.find_mistakes, self._name)
            self._makers.ask(job, lambda _: None, slow=True, optional=True)

    def forget_orders(self) -> None:
        self._asking = False

    def _made(self, skipped: tuple[str, ...], made: Puzzle | MistakeCounts) -> None:
        """Counts that left out a mistake are stale by the time that it has been answered."""
        self._asking = False
        if isinstance(made, Puzzle):
            self._ready.append(made)
            self._none_due = None
            self.order_ahead()
            self.search()
        elif not skipped:
            self._none_due = made


class DailySet:
    """The `Supply` of a day's puzzles, but for those of the drills that are `done`."""

    def __init__(self, day: date, done: Collection[Drill], makers: Makers) -> None:
        self._day, self._done, self._makers = day, done, makers
        self._left: list[Puzzle] = []
        self._asked = False

    def take(self) -> Made | None:
        return Made(self._left.pop(0), {}) if self._left else None

    def order_ahead(self) -> None:
        if not self._asked:
            self._asked = True
            self._makers.ask(partial(jobs.make_daily, self._day), self._made)

    def forget_orders(self) -> None:
        self._asked = bool(self._left)

    def _made(self, puzzles: list[Puzzle]) -> None:
        self._left = [each for each in puzzles if each.drill not in self._done]
