"""The whole client, without a window or sockets, at a real hosted room with a driven clock."""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from sixmax.processes.memory import LIMIT_VARIABLE, check_memory
from sixmax_bots.roster.names import title_of
from sixmax_bots.roster.regulars import REGULARS
from sixmax_bots.roster.specs import CATALOG, STYLES
from sixmax_client.connection.found import FoundTable
from sixmax_client.connection.session import NewGame
from sixmax_client.connection.target import LocalTable
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.history_reader import HistoryReader
from sixmax_client.scenes.app import App
from sixmax_client.services import Services
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.rematch import RematchOffer
from sixmax_server.lobby.room import Room
from sixmax_server.redaction import redact
from sixmax_shared.config.setup import Hosting, SavedGame, Setup
from sixmax_shared.errors import InputError, NoServerError, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Draw
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.analyst import ManualAnalyst
from tests.helpers.app import stacked_deck
from tests.helpers.screen import ScreenDriver
from tests.helpers.served_room import FakeClock

ADDRESS = "ws://192.0.2.7:4061"
TAKEN_PORT = 80
BOTS = ("Edith", "Rex", "Oscar", "Walter", "Ivy", "Hugo", "Nell")


class RoomConnection:
    """A connection to the room. One with no `deliver` is sent nothing."""

    follows_rematch, cut_off = True, False

    def __init__(self, rig, join, deliver=None):
        self._rig, self._deliver, self._sent = rig, deliver, 0
        join = replace(join, many_tables=True)
        self._room, self.member, welcome = rig.lobby.admit(join, f"192.0.2.{rig.view.players + 10}")
        self._token = welcome.token
        self._pass_on(welcome)
        self._room.attach(self.member, self)
        self.on_entries(())

    def _pass_on(self, delivery):
        if self._deliver:
            self._deliver(delivery)

    def on_entries(self, entries):
        while self._deliver and (news := self._room.journal.after(self._sent)):
            self._sent += len(news)
            if audience := self._room.audience:
                news = audience.page(news, self.member.player)
            seen = tuple(redact(entry, self.member.player) for entry in news)
            self._pass_on(msg.Events(seen, self._room.playing_time(), False))

    def on_stall(self, reason):
        self._pass_on(msg.Stalled(reason))

    def on_rematch_asked(self, asked):
        self._pass_on(asked)

    def on_rematch(self, room):
        join = msg.Join(1, token=self._token, watch=True)
        self._room, _, welcome = self._rig.lobby.admit_to(1, join, self.member, "")
        self._sent = 0
        self._pass_on(NewGame())
        self._pass_on(welcome)
        return self.member

    def disconnect(self, code, reason):
        self._pass_on(RefusedError(code, reason))

    def send(self, request):
        if not self._deliver:
            self._room.ask(self.member.player, request)
            return
        self._rig.sent.append(request)
        try:
            self._room.ask(self.member.player, request)
        except RefusedError as refusal:
            self._pass_on(msg.Refusal(refusal.code, refusal.reason))

    def close(self):
        self._room.detach(self.member, self)


class UnansweredConnection:
    def send(self, request):
        raise AssertionError("nothing may be sent to a table that has not answered")

    def close(self):
        pass


class FakeFinder:
    def __init__(self, rig):
        self._rig, self.problem, self.closed = rig, None, False

    @property
    def found(self):
        return self._rig.found

    def close(self):
        self.closed = True


class HostedRig(ScreenDriver):
    """It opens on the first screen, or as a command line with `setup` or `remote_table` does."""

    def __init__(self, setup=None, remote_table=None, size=(1280, 720), settings=None, saved=()):
        self.size, self.clock = size, FakeClock()
        self.sent, self.started, self.visits, self.finders, self.found = [], [], [], [], []
        self.others, self.stops, self.answers = {}, 0, True
        self.addresses = (ADDRESS,)
        self.lobby = self.room = self.free_mb = None
        self.analyst = ManualAnalyst()
        self._decks = seeded_decks(1)
        self._home = tempfile.TemporaryDirectory()
        stored = SettingsFile(Path(self._home.name) / "settings.toml")
        stored.change(**{"hint": False} | (settings or {}))
        setup = setup or Setup(remote_table.name if remote_table else "", ("average",) * 5)
        services = Services(
            setup,
            self._start,
            STYLES,
            remote_table,
            lambda: list(saved),
            True,
            self._stop,
            self._find,
            title_of,
            CATALOG,
            analyse=self.analyst,
        )
        self.app = App(services, stored, lambda: self.clock.ms / 1000, lambda: None, self._connect)
        self.app.history_reader = HistoryReader(Path(self._home.name) / "history.sqlite")

    @classmethod
    def hosting(cls, *guests, name="Ann", rules=None, **options):
        rig = cls(Setup(name, (), TableRules(**rules or {}), hosting=Hosting()), **options)
        return rig.begin().arrive(*guests)

    @classmethod
    def visiting(cls, *others, name="Ann", watch=False, rules=None, **options):
        """The first of the others is the host."""
        rig = cls(remote_table=RemoteTable(ADDRESS, name, watch=watch), **options)
        return rig.serve(TableRules(**rules or {})).arrive(*others).begin()

    def begin(self):
        self.app.begin(self.app.services.first_table())
        self.frame()
        return self

    def serve(self, rules=None, password=None, hosted=True):
        rules = rules or TableRules()
        people = rules.capacity * hosted
        opening = ev.TableOpened(rules, "normal", False, "test", True, hosted, people)
        self.lobby, self.others = Lobby(password, self.clock), {}
        if self.room:
            self.room.close()
        self.room = Room(opening, lambda hand: self._decks(hand), self.clock)
        self.room.seat_own_bot, self.room.waits_for_bots = self._seat_own_bot, False
        self.lobby.add(self.room)
        self.lobby.addresses, self._password = self.addresses, password
        return self

    def offer_rematch(self):
        """Once the game is over."""

        def open_room(opening):
            self.room = Room(opening, seeded_decks(2), self.clock)
            self.room.waits_for_bots = False
            return self.room

        RematchOffer(self.lobby, 1, open_room, lambda room: None)
        return self.wait(0.5)

    def announce(self):
        listing = self.lobby.listing()
        self.found += [
            FoundTable(ADDRESS, "den", listing.locked, table) for table in listing.tables
        ]
        return self

    def arrive(self, *names, **join):
        for name in names:
            self.others[name] = RoomConnection(
                self, msg.Join(1, name, password=self._password, games=tuple(GAMES), **join)
            )
        self.frame()
        return self

    def ask(self, name, request):
        self.others[name].send(request)
        self.frame()
        return self

    def drop(self, name):
        self.others[name].close()
        self.frame()
        return self

    def _seat_own_bot(self, style):
        used = {account.name for account in self.view.accounts.values()}
        names = (name for name in (*BOTS, *REGULARS) if name not in used)
        self.room.reserve(next(names), style or "average")

    def _start(self, wanted):
        setup = wanted.setup if isinstance(wanted, SavedGame) else wanted
        if setup.hosting and setup.hosting.port == TAKEN_PORT:
            raise InputError(f"port {TAKEN_PORT} is taken: choose another with --port")
        if self.free_mb:
            with patch.dict(os.environ, {LIMIT_VARIABLE: str(self.free_mb)}):
                check_memory(setup.bots)
        self.started.append(wanted)
        self.serve(setup.rules, setup.hosting and setup.hosting.password, bool(setup.hosting))
        self.room.presence.owner, token = 1, self.room.reserve(setup.name)
        for style in setup.bots:
            self._seat_own_bot(style)
        return LocalTable(lambda: ("", msg.Join(1, token=token, games=tuple(GAMES))))

    def _stop(self):
        self.stops += 1

    def _find(self, wake):
        self.finders.append(FakeFinder(self))
        return self.finders[-1]

    def _connect(self, target, deliver):
        self.deliver = deliver
        if isinstance(target, LocalTable):
            return RoomConnection(self, target.seat()[1], deliver)
        self.visits.append(target)
        join = msg.Join(
            1,
            target.name,
            None,
            target.table,
            password=target.password,
            watch=target.watch,
            games=target.games,
        )
        try:
            if target.address != ADDRESS or self.lobby is None:
                raise NoServerError(f"No server answers at {target.address}. Check the address.")
            return (
                RoomConnection(self, replace(join, buy_in=target.buy_in), deliver)
                if self.answers
                else UnansweredConnection()
            )
        except (RefusedError, NoServerError) as error:
            deliver(error)
            return UnansweredConnection()

    @property
    def view(self):
        """The room's own."""
        return self.room.view

    def seat(self, name):
        return next((seat for seat in self.view.entrants if seat.name == name), None)

    def says(self, words):
        """Whether they are on the screen, however they were wrapped."""
        return words in " ".join(self.texts)

    def frame(self):
        return self.app.frame(self.size)

    def wait(self, seconds):
        self.clock.advance(round(1000 * seconds))
        self.frame()
        return self

    def play_until(self, reached, move=lambda seat, legal: CALL):
        """Everyone is played straight at the table, with a frame at each turn, and draws two."""
        answered = None
        for _ in range(5000):
            view = self.view
            if reached(view):
                self.frame()
                return self
            if view.turn and view.turn != answered and not view.seats[view.turn.seat].away:
                answered, seat = view.turn, view.seats[view.turn.seat]
                action = Draw(seat.cards[:2]) if answered.draw else move(seat, answered.legal)
                self.frame()
                self.room.ask(seat.player, msg.answer_to(answered.turn, action))
            else:
                self.clock.advance(50)
        raise AssertionError("the table never got there")

    def to_turn_of(self, name):
        self.play_until(lambda view: view.turn and view.seats[view.turn.seat].name == name)
        return self.wait(0.5)

    def to_next_hand(self):
        """Everyone folds."""
        last = self.view.hand
        return self.play_until(lambda view: view.hand != last and view.turn, lambda *_: FOLD)

    def bust(self, name, against):
        """In the next hand the two go all in, and `name` loses."""

        def rigged(_hand):
            order = [entrant.name for entrant in self.view.hand.players]
            spare = iter(("9c8c", "JdTd", "5s5h", "Qc3d"))
            hands = [{name: "7c2d", against: "AsAh"}.get(each) or next(spare) for each in order]
            return stacked_deck(hands, "Kd Ad 8h 4s Jc")

        self._decks = rigged
        hand = self.to_next_hand().view.hand
        self._decks = seeded_decks(1)
        self.play_until(
            lambda view: not view.in_hand or view.hand != hand,
            lambda seat, legal: legal.all_in if seat.name in (name, against) else FOLD,
        )
        return self.wait(0.5)
