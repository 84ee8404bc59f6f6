"""The three action buttons: what each means now, pre-actions, and the guards against misclicks."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from sixmax_client.model.table_model import TableModel
from sixmax_client.play.sizing import OfferedSizes, Sizing
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.window import table as words
from sixmax_shared.errors import IllegalError
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action, Decision
from sixmax_shared.rules.events import TurnStarted

GUARD_SECONDS = 0.45
NOTICE_SECONDS = 3.0
FOLD_SLOT, CALL_SLOT, RAISE_SLOT = range(3)


class PreAction(NamedTuple):
    """Check/fold holds whatever is bet. The others lapse when the amount to call changes."""

    kind: Literal["check/fold", "check", "call"]
    hand: int
    street: str
    owed: int = 0


class Choice(NamedTuple):
    """A button. `meaning` changes whenever a click would do something else."""

    label: str
    meaning: object
    action: Action | None = None
    pre_action: PreAction | None = None


class Choices:
    """Every way of acting ends in `answer`. Call `update` after each event and before a frame."""

    def __init__(self, model: TableModel) -> None:
        self.amounts = Amounts()
        self.sizing: Sizing | None = None
        self.offered = OfferedSizes()
        self.pre_action: PreAction | None = None
        self.confirming_fold = False
        self.turn_since = 0.0
        self.seen_turn = 0
        self._model, self._view = model, model.view
        self._meanings: list[object] = [None] * 3
        self._changed_at = [-GUARD_SECONDS] * 3
        self._notice, self._notice_at = "", 0.0
        self._notice_size: int | None = None

    @property
    def turn(self) -> TurnStarted | None:
        """The turn that waits for this player."""
        return None if self._view.paused else self._model.unanswered_turn

    @property
    def slots(self) -> list[Choice | None]:
        if self._view.street == "draw":
            return [None] * 3
        if self.turn:
            return self._actions(self.turn)
        return [None] * 3 if self._model.is_set_hand else self._pre_actions()

    @property
    def why_no_turn(self) -> str:
        return words.PAUSED if self._view.paused else words.NOT_YOUR_TURN

    def set_sizes(self, totals: Mapping[str, int] | None, start: int | None = None) -> None:
        """For a drill or a lesson: the presets by label, and the total that a raise starts at.

        They hold from now on, and None is the player's own.
        """
        self.offered.totals, self.offered.start = totals, start

    def update(self, now: float) -> None:
        view, turn = self._view, self.turn
        if self.pre_action and not self._still_holds(self.pre_action):
            self.pre_action = None
        if turn and turn.turn != self.seen_turn and view.hand:
            self.seen_turn, self.turn_since, self._notice = turn.turn, now, ""
            self.confirming_fold = False
            self.sizing = Sizing(view, turn.legal, self.offered) if turn.legal.raise_range else None
        if turn and (pre := self.pre_action):
            self.pre_action = None
            if pre.kind == "check/fold":
                self.submit(turn.legal.default, now)
            elif pre.owed == turn.legal.to_call:
                self.submit(CALL if pre.owed else CHECK, now)
        if view.my_turn is None or view.turns == self._model.answered_turn:
            self.sizing, self.confirming_fold = None, False
        for slot, choice in enumerate(self.slots):
            if (meaning := choice and choice.meaning) != self._meanings[slot]:
                self._meanings[slot], self._changed_at[slot] = meaning, now

    def guarded(self, slot: int, now: float) -> bool:
        """A button whose meaning has just changed ignores clicks and keys."""
        return now - self._changed_at[slot] < GUARD_SECONDS

    def press(self, slot: int, now: float) -> None:
        choice = self.slots[slot]
        if choice is None or self.guarded(slot, now):
            return
        if choice.action:
            self.submit(choice.action, now)
        else:
            self.pre_action = None if self.pre_action == choice.pre_action else choice.pre_action

    def why_illegal(self, action: Action) -> str | None:
        if self.turn is None:
            return self.why_no_turn
        if self.turn.draw:
            return words.NO_BETTING_IN_DRAW
        try:
            self.turn.legal.check(action, self.amounts)
        except IllegalError as error:
            return str(error)
        return None

    def submit(self, action: Action, now: float, confirmed: bool = False) -> bool:
        """Returns whether it was sent. Folding when a check is free asks first."""
        if why := self.why_illegal(action):
            self.notify(why, now)
            return False
        assert self.turn
        if action == FOLD and not self.turn.legal.to_call and not confirmed:
            self.confirming_fold = True
            return False
        self.answer(action, now)
        return True

    def answer(self, decision: Decision, now: float) -> None:
        assert self.turn
        self._model.send(answer_to(self.turn.turn, decision))
        self._notice = ""
        self.update(now)

    def describe(self, action: Action) -> str:
        """Such as "Raise to 120", for an action on this turn."""
        assert self.turn
        return words.action_label(action, self.turn.legal, self.is_all_in(action), self.amounts)

    def is_all_in(self, action: Action) -> bool:
        turn, me = self.turn, self._view.me
        if turn is None or me is None or action.move == "fold":
            return False
        return me.stack == (action.to - me.bet if action.move == "raise" else turn.legal.to_call)

    def notify(self, reason: str, now: float) -> None:
        self._notice, self._notice_at = reason, now
        self._notice_size = self.sizing.to if self.sizing else None

    def notice(self, now: float) -> str:
        """Why the last attempt failed, for a few seconds or until the raise is resized."""
        resized = self.sizing is not None and self.sizing.to != self._notice_size
        return "" if resized or now - self._notice_at >= NOTICE_SECONDS else self._notice

    def _actions(self, turn: TurnStarted) -> list[Choice | None]:
        actions: list[Action | None] = [FOLD, CALL if turn.legal.to_call else CHECK, None]
        if self.is_all_in(CALL):
            actions = [FOLD, None, CALL]  # So that a click meant for Check is not all in.
        elif self.sizing:
            actions[RAISE_SLOT] = Action("raise", self.sizing.to)
        return [
            Choice(self.describe(action), (turn.turn, action.move), action) if action else None
            for action in actions
        ]

    def _owed(self) -> int | None:
        """What the player would have to call. None unless a turn is to come on this street."""
        view, me = self._view, self._view.me
        if not (view.hand and view.in_hand and me and me.live and me.cards) or me.away:
            return None
        if me.all_in or len(view.live) < 2 or any(seat.shown for seat in view.live):
            return None
        high = max(seat.bet for seat in view.seats.values())
        if view.street == view.game.first_street and not me.last_move:
            high = max(high, view.hand.blinds.big)
        return None if me.last_move and high == me.bet else min(high - me.bet, me.stack)

    def _pre_actions(self) -> list[Choice | None]:
        view, owed = self._view, self._owed()
        if owed is None or view.my_turn or view.paused or view.hand is None or view.me is None:
            return [None] * 3
        when = view.hand.hand, view.street
        fold = PreAction("check/fold", *when)
        stay = PreAction("call" if owed else "check", *when, owed)
        label = words.CALL.format(amount=self.amounts(owed)) if owed else words.CHECK
        return [
            Choice(words.FOLD if owed else words.CHECK_FOLD, fold, pre_action=fold),
            Choice(label, stay, pre_action=stay) if owed < view.me.stack else None,
            None,
        ]

    def _still_holds(self, pre: PreAction) -> bool:
        view, owed = self._view, self._owed()
        if owed is None or view.hand is None or pre[1:3] != (view.hand.hand, view.street):
            return False
        return pre.kind == "check/fold" or pre.owed == owed
