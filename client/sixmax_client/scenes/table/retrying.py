"""A hand that is being played again: dealing it once more, and the way back."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.guide import SETTINGS_AND_HELP, Buttons, Guide
from sixmax_client.scenes.common.keys import AGAIN, BACK, FRESH
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.services import DEFAULT_NAME, Retry
from sixmax_client.ui.canvas import Canvas
from sixmax_client.wording.amounts import Amounts
from sixmax_shared.review.practice import PastDecision
from sixmax_shared.rules.events import HandEnded


def first_try(app: AppContext, past: PastDecision) -> Retry:
    """The player takes the seat under their own name, whoever had it."""
    own = app.setup.name or app.settings.values.name or DEFAULT_NAME
    return Retry(past, own, app.setup.speed, secrets.randbits(63))


@dataclass
class Retrying(Guide):
    """Its buttons replace the action buttons, so for a moment they ignore a late click."""

    retry: Retry
    open: Callable[[Retry], None]
    back: Callable[[], None]
    _over_since: float | None = None
    _buttons_enabled: bool = False

    set_hand = False

    @property
    def title(self) -> str:
        return "Practice"

    @property
    def buttons(self) -> Buttons:
        again = ("Again", AGAIN, 70), ("Fresh cards", FRESH, 112)
        return *again, *SETTINGS_AND_HELP, ("Back to the review", BACK, 164)

    def update(self, game: Game, canvas: Canvas) -> None:
        now = canvas.now
        if self._over_since is not None:
            self._buttons_enabled = now - self._over_since >= GUARD_SECONDS
        elif game.view.finished or game.error:
            self._over_since = now

    def key(self, name: str, game: Game) -> bool:
        """Returns whether it took the key."""
        over = self._buttons_enabled
        retry = self.retry._replace(speed=game.view.speed) if game.view.n else self.retry
        if name == AGAIN or (over and name == "enter"):
            self.open(retry)
        elif name == FRESH:
            self.open(retry._replace(seed=secrets.randbits(63), fresh=True))
        elif name == BACK or (over and name == "escape"):
            self.back()
        else:
            return False
        return True

    def prompt(self, game: Game) -> Prompt | None:
        """Once the hand is over: how it went, beside how it went the first time."""
        me, past = game.view.me, self.retry.past
        buttons = (
            ("Again", AGAIN if self._buttons_enabled else None),
            ("Back to the review", BACK if self._buttons_enabled else None),
        )
        if game.error:
            return Prompt("The hand cannot go on", game.error, buttons)
        if not (me and game.view.finished):
            return None
        amounts, detail = game.choices.amounts, ""
        if isinstance(end := past.whole[-1], HandEnded):
            stacks = zip(past.hand.start.players, end.stacks, strict=True)
            real_net = next(stack - each.stack for each, stack in stacks if each.seat == past.seat)
            detail = f"In the real hand you {_outcome(real_net, amounts)}."
        title = f"This time you {_outcome(me.stack - me.starting_stack, amounts)}"
        return Prompt(title, detail, buttons)


def _outcome(net: int, amounts: Amounts) -> str:
    return f"{'won' if net > 0 else 'lost'} {amounts(abs(net))}" if net else "broke even"
