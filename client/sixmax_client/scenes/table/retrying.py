"""A hand that is being played again: its grade, dealing it once more, and the way back."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from sixmax_client.learning.retries import known_grade, new_decision, unrate, would_unrate
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.game import Game
from sixmax_client.reviewing.regrading import Regrading
from sixmax_client.scenes.common.guide import SETTINGS_AND_HELP, Buttons, Guide
from sixmax_client.scenes.common.keys import AGAIN, BACK, FRESH
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm
from sixmax_client.scenes.felt.log import LogPanel
from sixmax_client.scenes.table import retry_grades
from sixmax_client.services import DEFAULT_NAME, Retry
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.learning import retries as words
from sixmax_client.wording.window.dialogs import Question
from sixmax_shared.errors import StoreError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.practice import PastDecision
from sixmax_shared.review.reviews import GradedDecision

_LOG = "l"
_LEAST_LOG = 150


def first_try(app: AppContext, past: PastDecision) -> Retry:
    """The player takes the seat under their own name, whoever had it."""
    own = app.setup.name or app.settings.values.name or DEFAULT_NAME
    return Retry(past, own, app.setup.speed, secrets.randbits(63))


def after_unrating(app: AppContext, hand: HandRecord, begin: Callable[[], None]) -> None:
    """Asks first, if playing this hand again would cost its game its rating."""

    def agree() -> None:
        try:
            unrate(hand)
        except StoreError as error:
            app.show(Confirm(app, Question(words.NOT_UNRATED, str(error), "Try again"), agree))
        else:
            begin()

    if would_unrate(hand):
        question = Question(words.UNRATE_TITLE, words.UNRATES, "Play it again")
        app.show(Confirm(app, question, agree, theme.AMBER))
    else:
        begin()


@dataclass
class Retrying(Guide):
    """Its buttons replace the action buttons, so for a moment they ignore a late click."""

    retry: Retry
    regrading: Regrading
    open: Callable[[Retry], None]
    back: Callable[[], None]
    _over_since: float | None = None
    _buttons_enabled: bool = False
    _shows_log: bool = False
    _log: LogPanel | None = None
    _new: GradedDecision | str = words.YOUR_MOVE  # Or why there is no grade.
    _amounts: Amounts = field(default_factory=Amounts)

    set_hand = False

    @property
    def title(self) -> str:
        return "Practice"

    @property
    def buttons(self) -> Buttons:
        again = ("Again", AGAIN, 70), ("Fresh cards", FRESH, 112)
        log = "Grades" if self._shows_log else "Log", _LOG, 76
        return *again, log, *SETTINGS_AND_HELP, ("Back to the review", BACK, 164)

    def update(self, game: Game, canvas: Canvas) -> None:
        now, self._amounts = canvas.now, game.choices.amounts
        self._log = self._log or LogPanel(lambda: game.log)
        if isinstance(self._new, str):
            self._new = self._grade(game)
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
        elif name == _LOG:
            self._shows_log = not self._shows_log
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
        return Prompt(*words.outcomes(me, past, game.choices.amounts), buttons)

    def paint_side(self, canvas: Canvas, side: Rect) -> bool:
        if self._shows_log:
            return False
        rest = retry_grades.paint(canvas, side, self.regrading.old, self._new, self._amounts)
        if self._log and rest.h >= _LEAST_LOG:
            area = Rect(rest.x + 4, rest.y + 6, rest.w - 8, rest.h - 6)
            canvas.text("Log", (area.x, area.y + 12), 14, theme.MUTED, bold=True)
            self._log.paint(canvas, area)
        return True

    def close(self) -> None:
        self.regrading.stop()

    def _grade(self, game: Game) -> GradedDecision | str:
        if (decision := new_decision(game.recent_entries)) is None:
            return words.NOT_GRADED if game.view.finished else words.YOUR_MOVE
        known = known_grade(self.regrading.old, decision)
        return known or self.regrading.grade(decision) or words.GRADING
