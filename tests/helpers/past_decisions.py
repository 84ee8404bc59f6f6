"""Practice tables whose clock the test drives."""

import time

from sixmax.coach import the_coach
from sixmax.hosting.practice_tables import open_set_table
from sixmax.hosting.staging import retry_entries
from sixmax_client.services import Retry
from sixmax_server.decks import fresh_decks, fresh_secret
from sixmax_server.redaction import redact
from sixmax_server.table.inputs import Tick
from sixmax_server.table.table import Table
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.past_decisions import past_decision
from sixmax_shared.rules import events as ev
from tests.helpers.app import LocalRig
from tests.helpers.games import Game
from tests.helpers.reviews import hands_of, phh, read
from tests.helpers.served_room import PATIENCE


def decisions(hand):
    """The `Entry.n` of each of the player's actions."""
    seat = next(each.seat for each in hand.start.players if each.player == hand.player)
    made = (each for each in hand.entries if isinstance(each.event, ev.Acted | ev.Discarded))
    return [each.n for each in made if each.event.seat == seat]


def imported(player, holes, play, **fields):
    """`player` is 1 for p1."""
    return read(phh(holes, play, **fields))[0]._replace(player=player - 1)


class Restaged(Game):
    """The table that the launcher would serve for a Retry."""

    def __init__(self, retry, specs=()):
        self.entries, self.now = retry_entries(retry, specs), 0
        self.table = Table.restore(self.entries, fresh_decks(), 0, fresh_secret)
        self.seat = retry.past.seat
        self.handle(Tick())

    def ask(self, seat, request):
        return super().ask(self.view.seats[seat].player - 1, request)

    @property
    def sent(self):
        return [redact(entry, 1) for entry in self.entries]


def again(hand, decision=-1, seed=0, fresh=False, specs=()):
    past = past_decision(hand, decisions(hand)[decision])
    return Restaged(Retry(past, "Zoe", "instant", seed, fresh), specs)


class PracticeRig(LocalRig):
    """`real` is the game's table and `table` the one in front, which may be a practice table."""

    def __init__(self, coach=the_coach, **options):
        self.retries, self.real = [], None
        services = {"coach": coach, "practice": _Tables(self), "set_table": open_set_table}
        self._more_services = services
        super().__init__(**options)

    def to_the_hint(self):
        give_up = time.monotonic() + PATIENCE
        while self.frame() and self.app.table.aids.thinking:
            assert time.monotonic() < give_up
            time.sleep(0.005)
        return self.wait(0.01).wait(0.01)  # A frame to ask the table, and one for its answer.

    def play_again(self, hand, decision=0):
        self.app.play_again([hand], the_coach().review([hand]).decisions[decision])
        return self

    @property
    def last_hand(self):
        return hands_of([self.as_sent(entry) for entry in self.table.entries], 1)[-1]

    def _connect(self, local_table, deliver):
        if not isinstance(local_table, Retry):
            super()._connect(local_table, deliver)
            self.real = self.table
            return _Line(self, self.real, 0, deliver)
        if self.table is self.real:
            self._left = self.real and (self.deliver, self._delivered)
        self.table, self.deliver, self._delivered = Restaged(local_table), deliver, 0
        deliver(msg.Welcome(msg.VERSION, 1, 1, self.table.seat, "token", len(self.table.entries)))
        return _Line(self, self.table, self.table.seat, deliver)

    def as_sent(self, entry):
        return super().as_sent(entry) if self.table is self.real else redact(entry, 1)


class _Line:
    def __init__(self, rig, table, seat, deliver):
        self.rig, self.table, self.seat, self.deliver = rig, table, seat, deliver

    def send(self, request):
        self.rig.sent.append(request)
        try:
            self.table.ask(self.seat, request)
        except RefusedError as refusal:
            self.deliver(msg.Refusal(refusal.code, refusal.reason))

    def close(self):
        self.table = None


class _Tables:
    def __init__(self, rig):
        self.rig = rig

    def open(self, retry):
        self.rig.retries.append(retry)
        return retry

    def close(self):
        rig = self.rig
        rig.table = rig.real
        if rig.real:
            rig.deliver, rig._delivered = rig._left
