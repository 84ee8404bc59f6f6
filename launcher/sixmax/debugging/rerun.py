"""Gives a fresh bot the events and turns of its sitting, and has it make one decision again."""

import contextlib
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from sixmax.debugging.debugger import Debugger
from sixmax.debugging.recorded_sitting import RecordedSitting, RecordedTurn
from sixmax_bots.api.notebook import CUT
from sixmax_bots.api.turn import Turn, add_time
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.user_bots.fullhouse import FullhouseBot
from sixmax_bots.user_bots.guard import GuardedDriver
from sixmax_shared.cards.card import face_up
from sixmax_shared.hands.bot_notes import BotNote, cleaned
from sixmax_shared.protocol.messages import Fault
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision, Draw
from sixmax_shared.runtime.watchdog import watch
from sixmax_shared.view.table_view import TableView

_NOTE_BYTES = 200_000  # Of the one decision, which is shown and not stored.


class Answer(NamedTuple):
    turn: RecordedTurn
    decision: Decision | None  # None if it ran out of time.
    notes: list[BotNote]

    @property
    def same_action(self) -> bool:
        then = None if self.turn.timed_out else self.turn.decision
        return action_text(self.decision, self.turn) == action_text(then, self.turn)

    @property
    def same_notes(self) -> bool:
        """A traceback has paths and line numbers, so faults are compared by their kind."""
        then, now = (
            [(each.kind, "" if each.is_fault else cleaned(each.text)) for each in notes]
            for notes in (self.turn.notes, self.notes)
        )
        cut = next((at for at, (_, text) in enumerate(then) if text.endswith(CUT)), len(now))
        if cut < len(now):  # Only what was kept can be compared.
            kept = then[cut][1].removesuffix(CUT).rstrip()
            if now[cut][1].startswith(kept):
                now = [*now[:cut], then[cut], *(each for each in now[cut:] if not each[1])]
        return then == now


def action_text(decision: Decision | None, turn: RecordedTurn) -> str:
    """The same for decisions that have the same effect."""
    legal = turn.started.legal
    if decision is None:
        return f"no answer, so {action_text(turn.started.default, turn)}"
    if isinstance(decision, Draw):
        cards = " ".join(map(str, sorted(decision.discards)))
        return f"discard {cards}" if cards else "stand pat"
    if decision.move == "raise":
        return f"{'raise to' if legal.high_bet else 'bet'} {decision.to:,}"
    if decision.move == "fold":
        return "fold"
    return f"call {legal.to_call:,}" if legal.to_call else "check"


class Rerun:
    """The game follows the record, whatever the bot answers on the way.

    As in the arena, the bot runs on a watched thread. All state is here, so that a new thread can
    take over from one that hangs.
    """

    def __init__(self, sitting: RecordedSitting, target: RecordedTurn, pdb: bool) -> None:
        self.earlier: list[Answer] = []
        self.load_faults: list[BotNote] = []
        self.answer: Answer | None = None
        """None if the user left the debugger."""
        self._sitting, self._target, self._pdb = sitting, target, pdb
        self._player = player = target.player
        place = target.hand, target.step
        ends = [at for whose, at in sitting.restarts if whose == player and at < place]
        self.restarted_in = ends[-1][0] if ends else None
        """The hand in which its process last ended. The next was told the game, and no turn."""
        own = [t for t in sitting.turns if t.player == player and t.entry < target.entry]
        own = [turn for turn in own if not ends or (turn.hand, turn.step) > ends[-1]]
        # Only the table saw these time out: the bot never got the turn, or froze its process.
        self.unasked = [turn for turn in own if any(not note.text for note in turn.notes)]
        skipped = {turn.entry for turn in self.unasked}
        self._turns = deque([*(turn for turn in own if turn.entry not in skipped), target])
        self._view, self._sent = TableView(player), 0
        self._hand: list[ev.Entry] = []
        self._notes: list[BotNote] = []
        self._asking: RecordedTurn | None = None
        self._prepared = False

    def run(self, spec: str, before_target: Callable[[], None]) -> None:
        """`before_target` is called while the standard streams are still the bot's."""
        self._debugger = debugger = Debugger()
        seed = self._sitting.setup.seeds[self._player - 1]
        with (
            debugger.installed(),
            _no_interrupt_at_prompt(debugger),
            contextlib.closing(BotFactory(spec, keeps_notes=True)) as factory,
        ):
            self._driver = factory.create(seed, self._on_fault)
            while not watch(partial(self._play, before_target), self._give_up):
                if self._asking:
                    self._answered(None)
        if debugger.was_quit:
            self.answer = None

    def _give_up(self) -> bool:
        return not self._debugger.entered and self._driver.give_up_if_late()

    def _play(self, before_target: Callable[[], None]) -> None:
        driver, view = self._driver, self._view
        if not self._prepared:
            self._prepared = True
            driver.prepare()
        while self._turns:
            self._send_events(self._turns[0].entry + 1)
            if self._turns[0] is self._target:
                before_target()
                self._arm()
            self._asking, self._notes = self._turns.popleft(), []
            cards = face_up(view.seats[self._asking.started.seat].cards)
            self._answered(driver.decide(self._hand, cards, view.total_pot, view.rules))

    def _send_events(self, end: int) -> None:
        entries = self._sitting.sent_to(self._player, self._sent, end)
        self._sent = end
        for entry in entries:
            self._view.apply(entry)
            if type(entry.event) is ev.HandStarted:
                self._hand = []
            self._hand.append(entry)
        if self._driver.observes:
            self._driver.observe(entries)

    def _arm(self) -> None:
        driver, debugger = self._driver, self._debugger
        if notebook := driver.notebook:
            notebook.call_bytes = notebook.hand_bytes = _NOTE_BYTES
        if not (isinstance(driver, GuardedDriver) and (bot := driver.bot)):
            return
        debugger.armed = True
        name = "discard" if self._target.started.draw else "decide"
        if isinstance(bot, FullhouseBot):
            bot.function = debugger.around(bot.function, self._pdb)
            return
        method = debugger.around(getattr(bot, name), self._pdb)

        def off_the_clock(turn: Turn) -> Any:
            debugger.on_waited = partial(add_time, turn)
            return method(turn)

        vars(bot)[name] = off_the_clock

    def _answered(self, decision: Decision | None) -> None:
        assert self._asking
        answer, self._asking = Answer(self._asking, decision, self._notes), None
        if answer.turn is self._target:
            self.answer = answer
        else:
            self.earlier.append(answer)

    def _on_fault(self, fault: Fault) -> None:
        note = BotNote(0, 0, fault.cause, fault.kind, fault.note)
        if fault.note and note.call == "decide":
            self._notes.append(note)
        elif fault.note and note.call == "load" and note.is_fault:
            self.load_faults.append(note)


@contextlib.contextmanager
def _no_interrupt_at_prompt(debugger: Debugger) -> Iterator[None]:
    """Ending while another thread reads a line would leave the terminal without its echo."""

    def on_interrupt(*_: object) -> None:
        if not debugger.prompting:
            raise KeyboardInterrupt

    earlier = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def differing(answers: Sequence[Answer]) -> list[Answer]:
    return [each for each in answers if not (each.same_action and each.same_notes)]
