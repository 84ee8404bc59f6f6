"""The whole client, without a window, in a tournament of many tables with a driven clock."""

import tempfile
from pathlib import Path

from sixmax_bots.roster.specs import STYLES
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.history_reader import HistoryReader
from sixmax_client.scenes.app import App
from sixmax_client.services import Services
from sixmax_server.redaction import redact_all
from sixmax_server.table.inputs import Note, Sit, Start, Watch
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Draw
from tests.helpers.analyst import ManualAnalyst
from tests.helpers.games import wild_decision
from tests.helpers.screen import ScreenDriver
from tests.helpers.tournaments import Tournament, name_of


class FieldRig(ScreenDriver):
    """The window is player 1's, or with `watch`, a watcher's. A hosted game's host is player 1."""

    def __init__(
        self,
        entrants=18,
        people=1,
        entered=None,
        watch=False,
        names=name_of,
        size=(1280, 720),
        settings=None,
        **options,
    ):
        self.size, self.sent, self.setups, self.sounds = size, [], [], set()
        options = {"speed": "normal", "hosted": watch or people > 1} | options
        self.tournament = tournament = Tournament(entrants, entered=0, start=False, **options)
        for player in range(1, (entered or entrants) + 1):
            tournament.handle(Sit(names(player), None if player <= people else "average"))
        if options["hosted"]:
            tournament.handle(Note(ev.HostChanged(1)))
        if watch:
            tournament.handle(Watch("Wendy"))
        self.player = tournament.view.players if watch else 1
        tournament.handle(Start())
        self._home = tempfile.TemporaryDirectory()
        stored = SettingsFile(Path(self._home.name) / "settings.toml")
        stored.change(**{"hint": False} | (settings or {}))
        setup = Setup(names(1), ("average",), tournament.view.rules)
        services = Services(setup, self.setups.append, STYLES, None, list, analyse=ManualAnalyst())
        self.app = App(services, stored, lambda: tournament.now / 1000, lambda: None, self._connect)
        self.app.history_reader = HistoryReader(Path(self._home.name) / "history.sqlite")
        self.rejoin()

    def rejoin(self):
        """As a window that is opened again, and is sent everything from the start."""
        self.app.begin(object())
        self.frame()
        return self

    def _connect(self, target, deliver):
        self.deliver, self._delivered = deliver, 0
        self.welcome()
        return self

    def welcome(self):
        latest = self.tournament.view.n
        self.deliver(msg.Welcome(msg.VERSION, 1, self.player, 0, "token", latest=latest))

    def send(self, request):
        self.sent.append(request)
        try:
            self.tournament.ask(self.player, request)
        except RefusedError as refusal:
            self.deliver(msg.Refusal(refusal.code, refusal.reason))

    def close(self):
        pass

    @property
    def field(self):
        """The director's own."""
        return self.tournament.field

    @property
    def me(self):
        return self.field.players.get(self.player)

    def frame(self, most=None):
        """`most` is how many more of the journal's entries have arrived."""
        tournament, director = self.tournament, self.tournament.director
        if news := tournament.entries[self._delivered :][:most]:
            self._delivered += len(news)
            seen = redact_all(director.audience.page(news, self.player), self.player)
            self.deliver(msg.Events(tuple(seen), director.playing_time(tournament.now), False))
        canvas = self.app.frame(self.size)
        self.sounds |= self.app.take_sounds()
        return canvas

    @property
    def behind(self):
        return len(self.tournament.entries) - self._delivered

    def says(self, words):
        """Whether they are on the screen, however they were wrapped."""
        return words in " ".join(self.texts)

    def wait(self, seconds):
        self.tournament.wait(round(1000 * seconds))
        self.frame()
        return self

    def fold_or_shove(self, view):
        """The player folds, and the others play wildly."""
        if view.seats[view.turn.seat].player != self.player:
            return wild_decision(view, self.tournament.rng)
        return _passive(view)

    def shove(self, view):
        """The player goes all in, and is called."""
        own = view.seats[view.turn.seat].player == self.player
        return view.turn.legal.all_in if own and not view.turn.draw else _stay(view)

    def play_until(self, reached, choose=None, frame=True):
        """Only the last step is animated. Without `frame`, the window is sent none of it yet."""
        earlier = 0
        while not reached():
            assert self.tournament.view.running, "the tournament never got there"
            earlier = self.behind
            self.tournament.step(choose or self.fold_or_shove)
        if frame:
            self.game.motion.reduced = True
            self.frame(earlier)
            self.frame()
        return self

    def to_move(self, reason=None, frame=True):
        """Until the player is next moved."""
        tournament, seen = self.tournament, len(self.tournament.entries)

        def moved():
            nonlocal seen
            news, seen = tournament.entries[seen:], len(tournament.entries)
            moves = [each.event for each in news if isinstance(each.event, ev.Moved)]
            if own := [m for m in moves if m.player == self.player and reason in (None, m.reason)]:
                self.last_move = own[-1]
            return self.last_move is not None

        self.last_move = None
        return self.play_until(moved, frame=frame)

    def to_my_turn(self):
        def reached():
            turn = self.tournament.table_of(self.player).turn
            return turn and turn.seat == self.me.number

        return self.play_until(reached).wait(0.5)

    def to_street(self, cards, number=None):
        """All check and call until that table, or the one shown, has a board of so many cards."""
        table = self.tournament.table(number or self.game.view.table)
        self.play_until(lambda: table.in_hand and len(table.board) == cards and table.turn, _stay)
        return self.wait(0.5)

    def bust(self):
        return self.play_until(lambda: self.me.out, self.shove).wait(0.5)

    def to_break(self):
        """Nobody goes out on the way."""
        tables = self.tournament.director.tables.values()
        self.play_until(
            lambda: self.field.break_until and not any(each.view.in_hand for each in tables),
            _passive,
        )
        return self.wait(1)


def _passive(view):
    return Draw(()) if view.turn.draw else FOLD if view.turn.legal.to_call else CHECK


def _stay(view):
    return Draw(()) if view.turn.draw else CALL if view.turn.legal.to_call else CHECK
