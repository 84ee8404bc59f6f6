"""Each player's morale, from public events alone, so that a bot and the screen agree on it."""

import math
from dataclasses import dataclass, field

from sixmax_shared.rules import events as ev

STEADY = 5.0
_FADE = 0.85  # With each hand, so about the last seven count.
_MOST_FROM_STACK = 2.0


@dataclass
class Morale:
    """From 0 to 10. It changes only as a hand ends, so it says nothing of the cards."""

    form: dict[int, float] = field(default_factory=dict)  # By player.
    standing: dict[int, float] = field(default_factory=dict)
    start: ev.HandStarted | None = None
    played: set[int] = field(default_factory=set)  # The seats that put chips in by choice.

    def of(self, player: int) -> float:
        level = STEADY + self.form.get(player, 0) + self.standing.get(player, 0)
        return min(10.0, max(0.0, level))

    def apply(self, event: ev.Event) -> None:
        if type(event) is ev.Acted:
            if event.paid:
                self.played.add(event.seat)
        elif type(event) is ev.HandStarted:
            self.start, self.played = event, set()
        elif type(event) is ev.HandEnded and self.start:
            self._settle(self.start, event)

    def _settle(self, start: ev.HandStarted, end: ev.HandEnded) -> None:
        average = sum(end.stacks) / len(end.stacks) or 1
        for entrant, stack in zip(start.players, end.stacks, strict=True):
            won = stack - entrant.stack
            # Any pot that was played for is felt, and one for much of the stack far more.
            felt = 0.55 * (won > 0 or entrant.seat in self.played)
            felt += 2 * min(1.0, abs(won) / max(entrant.stack, 1))
            form = _FADE * self.form.get(entrant.player, 0)
            self.form[entrant.player] = form + math.copysign(felt, won) * (won != 0)
            standing = math.log2(max(stack / average, 0.01))
            self.standing[entrant.player] = max(-_MOST_FROM_STACK, min(_MOST_FROM_STACK, standing))
