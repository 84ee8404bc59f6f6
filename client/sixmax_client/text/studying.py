"""The commands `review` and `again`, and a decision that is played again in text."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import TYPE_CHECKING, Protocol

from sixmax_client.connection.target import TableTarget
from sixmax_client.learning import retries
from sixmax_client.services import Retry, Services
from sixmax_client.text.console import Console
from sixmax_client.text.table import TextTable
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.learning import retries as words
from sixmax_client.wording.review_reasons import why
from sixmax_client.wording.text import prompts, sentences
from sixmax_client.wording.window.dialogs import OTHERS_ARE_WAITING
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.plurals import counted
from sixmax_shared.protocol.messages import Pause
from sixmax_shared.review.coach import Coach, Regrader
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules.table_rules import Speed

if TYPE_CHECKING:
    from sixmax_shared.review.driver import Reviewed

_LISTED = 5
_AGAIN, _FRESH = "again", "fresh"
_CHIPS = Amounts()


class Commands(Protocol):
    """What a table's loop offers beyond the table's own commands."""

    def takes(self, line: str) -> bool: ...

    def run(self, line: str, table: TextTable) -> None: ...

    def watch(self, table: TextTable) -> None:
        """After each event has been told."""


PlayTable = Callable[[TableTarget, Commands], TextTable]


class StudyCommands:
    """At a real game. One that the player can pause waits for them."""

    def __init__(self, console: Console, services: Services, play: PlayTable) -> None:
        self._console, self._services, self._play = console, services, play

    def takes(self, line: str) -> bool:
        words = line.lower().split()
        return words == ["review"] or words[:1] == [_AGAIN]

    def watch(self, table: TextTable) -> None: ...

    def run(self, line: str, table: TextTable) -> None:
        command, _, number = " ".join(line.lower().split()).partition(" ")
        try:
            with _paused(table):
                if command == _AGAIN:
                    self._again(table, number or "1")
                else:
                    self._console.say(_listing(self._review(table)))
        except SixmaxError as error:
            self._console.say(str(error))

    def _review(self, table: TextTable) -> "Reviewed":
        from sixmax_shared.history.history import History  # These are slow to load.
        from sixmax_shared.review.driver import Reviewed, Reviewer

        account = table.view.accounts.get(table.view.player or 0)
        reviewer = Reviewer(_coach(self._services), lambda step: nullcontext())
        with closing(History.of_user()) as history:
            for game in history.games(account.name, table.id) if account else ():
                if game.hands and isinstance(
                    found := reviewer.review_game(history, game), Reviewed
                ):
                    return found
        raise InputError(words.NO_HANDS_YET)

    def _again(self, table: TextTable, number: str) -> None:
        view = table.view
        if view.hosted and view.me in view.people_in and not view.finished:
            raise InputError(OTHERS_ARE_WAITING)
        reviewed = self._review(table)
        if not (costliest := reviewed.review.costliest):
            raise InputError(words.NOTHING_TO_FAULT)
        if not (number.isdecimal() and len(number) < 9 and 0 < int(number) <= len(costliest)):
            raise InputError(words.bad_number(number, len(costliest)))
        name, old = view.accounts[view.player or 0].name, costliest[int(number) - 1]
        retrying = TextRetry(self._console, self._services, reviewed, old)
        if retrying.play(self._play, name, view.speed) and not view.finished:
            self._console.say(f"\n{words.BACK_AT_THE_GAME}")
            if turn := table.open_turn:
                self._console.say(prompts.your_turn(view, turn))


class TextRetry:
    """At the practice table. Making one raises InputError if no table can deal the hand."""

    def __init__(
        self, console: Console, services: Services, reviewed: "Reviewed", old: GradedDecision
    ) -> None:
        from sixmax_shared.review.past_decisions import past_decision

        self._console, self._services, self._reviewed, self._old = console, services, reviewed, old
        self._past = past_decision(reviewed.hands[old.index], old.event)
        self._regrade: Regrader | None = None
        self._graded, self._next = False, ""

    def play(self, play: PlayTable, name: str, speed: Speed) -> bool:
        """Until the player leaves. False if they would rather keep their game rated."""
        tables, say = self._services.practice, self._console.say
        assert tables
        if not self._agrees():
            return False
        retry = Retry(self._past, name, speed, secrets.randbits(63))
        while True:
            say("\n" + words.RETRY_BEGINS.format(hand=self._reviewed.labels[self._old.index]))
            self._graded, self._next = False, ""
            with closing(tables):
                table = play(tables.open(retry), self)
            if table.view.finished and (me := table.view.me):
                now, then = words.outcomes(me, self._past, _CHIPS)
                say(f"{now}. {then}".strip())
                self._next = self._ask_what_next()
            if not self._next:
                return True
            if self._next == _FRESH:
                retry = retry._replace(seed=secrets.randbits(63), fresh=True)

    def takes(self, line: str) -> bool:
        return line.lower() in (_AGAIN, _FRESH)

    def run(self, line: str, table: TextTable) -> None:
        self._next, table.leaving = line.lower(), "quit"

    def watch(self, table: TextTable) -> None:
        if self._graded or (decision := retries.new_decision(table.recent_entries)) is None:
            return
        self._graded, old = True, self._old
        if (new := retries.known_grade(old, decision)) is None:
            coach = _coach(self._services)
            self._regrade = self._regrade or coach.regrader(self._reviewed.hands, old)
            new = self._regrade(decision)
        self._console.say(words.comparison(old, new, _CHIPS))

    def _agrees(self) -> bool:
        """A script is told, and not asked."""
        console, hand = self._console, self._past.hand
        if retries.would_unrate(hand):
            if not console.interactive:
                console.say(words.UNRATES)
            elif not _is_yes(console.ask(sentences.CONFIRM.format(warning=words.UNRATES))):
                console.say(words.STAYS_RATED)
                return False
            retries.unrate(hand)
        return True

    def _ask_what_next(self) -> str:
        """A script's other lines are left for its game. A person's may be late moves."""
        console = self._console
        console.say(words.AFTER_RETRY)
        while (typed := console.next_line()) is None:
            console.wait(None)
        line = (typed.line or "").lower()
        if console.interactive or self.takes(line):
            console.unread = None
        return line if self.takes(line) else ""


def _is_yes(answer: str | None) -> bool:
    return (answer or "").lower() in ("yes", "y")


def _coach(services: Services) -> Coach:
    if services.coach is None:
        raise InputError(words.NO_COACH)
    return services.coach()


@contextmanager
def _paused(table: TextTable) -> Iterator[None]:
    view = table.view
    if pauses := table.has_controls and not (view.hosted or view.paused):
        table.send(Pause(True))
    try:
        yield
    finally:
        if pauses:
            table.send(Pause(False))


def _listing(reviewed: "Reviewed") -> str:
    review, costliest = reviewed.review, reviewed.review.costliest
    counts = f"{counted(review.hands, 'hand')}, {counted(len(review.decisions), 'decision')}"
    if not costliest:
        return f"{counts}. {words.NOTHING_TO_FAULT}"
    lines = [f"{counts}, and {review.loss_bb:,.1f} big blinds lost by estimate. The costliest:"]
    for number, each in enumerate(costliest[:_LISTED], 1):
        spot = each.spot
        cards = " on ".join(" ".join(map(str, part)) for part in (spot.cards, spot.board) if part)
        where = f"Hand {reviewed.labels[each.index]}, {spot.street}, {cards}"
        lines.append(f"{number}. {where}, {words.graded_line(each, _CHIPS)}. {why(each)}")
    return "\n".join([*lines, words.HOW_TO_RETRY])
