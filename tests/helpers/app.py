"""The whole client, without a window, at a real table whose clock the test drives."""

import tempfile
from pathlib import Path
from types import MappingProxyType

from msgspec.structs import replace

from sixmax_bots.roster.characters import LINEUPS
from sixmax_bots.roster.names import title_of
from sixmax_bots.roster.specs import CATALOG, STYLES, style_of
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.history_reader import HistoryReader
from sixmax_client.scenes.app import App
from sixmax_client.services import Services
from sixmax_server.decks import seeded_decks
from sixmax_server.redaction import redact
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action, Draw
from tests.helpers.analyst import ManualAnalyst
from tests.helpers.games import NAMES, Game, deck_starting, draw_deck
from tests.helpers.screen import ScreenDriver

_MOVES = {"fold": FOLD, "check": CHECK, "call": CALL}
_HANDS = ("AhKh", "QsQd", "9c8c", "JdTd", "5s5h", "Ac3d")


def stacked_deck(hands, board):
    """The hands are in the order of the deal."""
    order = [parse_cards(hand) for hand in hands]
    dealt = [hand[0] for hand in order] + [hand[1] for hand in order]
    shared = parse_cards(board)
    burns = [card for card in DECK if card not in dealt and card not in shared]
    dealt += [burns[0], *shared[:3], burns[1], shared[3], burns[2], shared[4]]
    return deck_starting("".join(map(str, dealt)))


def _decks(seats, button, hands, board):
    """The draw gives `button` the button, and each seat gets its hand in the first deal.

    With hands of five, `board` is the cards to be drawn.
    """
    draw = list(parse_cards("9h 4c Jd 7s Qc 2d"))
    draw[button] = DECK[-1]
    order = [hands[(button + 1 + step) % seats] for step in range(seats)]
    deal = draw_deck if len(parse_cards(order[0])) == 5 else stacked_deck
    stacked = deck_starting("".join(map(str, draw))), deal(order, board)
    return lambda hand: stacked[hand] if hand in (0, 1) else seeded_decks(0)(hand)


class LocalRig(ScreenDriver):
    """The player has seat 0, which is first to act while the button is on seat 3 of six."""

    _more_services = MappingProxyType({})  # More fields for the Services.

    def __init__(
        self,
        stacks=(1500,) * 6,
        button=3,
        hands=_HANDS,
        board="Kd 7h 2h 4s Jc",
        names=NAMES,
        size=(1280, 720),
        settings=None,
        seated=True,
        saved=(),
        history=None,
        bots=LINEUPS["normal"],
        **rules,
    ):
        self.size, self.sent, self.setups = size, [], []
        self._home = tempfile.TemporaryDirectory()
        self._stacks, self._names, self._rules, self._bots = stacks, names, rules, bots
        self._decks = _decks(len(stacks), button % len(stacks), hands, board)
        self._ms, self.table, self.analyst = 0, None, ManualAnalyst()
        stored = SettingsFile(Path(self._home.name) / "settings.toml")
        stored.change(**settings or {})
        setup = Setup(names[0] if seated else "", bots)
        services = Services(
            setup,
            self.setups.append,
            STYLES,
            None,
            lambda: list(saved),
            title_of=title_of,
            catalog=CATALOG,
            analyse=self.analyst,
            **self._more_services,
        )
        self.app = App(services, stored, lambda: self._ms / 1000, lambda: None, self._connect)
        self.app.history_reader = HistoryReader(history or Path(self._home.name) / "history.sqlite")
        self.app.begin(object() if seated else None)
        self.frame()

    def _connect(self, local_table, deliver):
        self.table = Game(
            speed="normal",
            decks=self._decks,
            names=self._names,
            seats=len(self._stacks),
            **self._rules,
        )
        for seat, stack in zip(self.table.view.seats.values(), self._stacks, strict=True):
            seat.stack = stack
            seat.bot = seat.bot and style_of(self._bots[seat.number - 1])
        self.deliver, self._delivered = deliver, 0
        deliver(msg.Welcome(msg.VERSION, 1, 1, 0, "token"))
        return self

    def send(self, request):
        self.sent.append(request)
        try:
            self.table.ask(0, request)
        except RefusedError as refusal:
            self.deliver(msg.Refusal(refusal.code, refusal.reason))

    def close(self):
        self.table = None

    def as_sent(self, entry):
        """The opening events are made to agree with the stacks and styles that the rig set."""
        event = entry.event
        if isinstance(event, ev.PlayerSeated):
            bot = self.table.view.seats[event.seat].bot
            event = replace(event, stack=self._stacks[event.seat], bot=bot)
        elif isinstance(event, ev.TableOpened):
            event = replace(event, seeded=False)
        return redact(replace(entry, event=event), 1)

    def frame(self):
        if self.table and (news := self.table.entries[self._delivered :]):
            self._delivered += len(news)
            now = self.table.table.playing_time(self.table.now)
            self.deliver(msg.Events(tuple(map(self.as_sent, news)), now, False))
        return self.app.frame(self.size)

    def analysed(self, most=None):
        """Runs the coach's job to its end, or for `most` messages."""
        self.analyst.work(most)
        self.frame()
        self.frame()
        return self

    def wait(self, seconds):
        """With a frame at each of the table's deadlines on the way."""
        left = round(1000 * seconds)
        while left:
            deadline = self.table and self.table.table.next_deadline
            step = left if deadline is None else max(1, min(left, deadline - self.table.now))
            left, self._ms = left - step, self._ms + step
            if self.table:
                self.table.wait(step)
            self.frame()
        return self

    def until(self, reached):
        for _ in range(500):
            if reached(self.table.view):
                return self
            self.wait(max(1, self.table.table.next_deadline - self.table.now) / 1000)
        raise AssertionError("the table never got there")

    def play(self, *moves):
        """Act for whoever is next, straight at the table. A number is a raise to that much."""
        for move in moves:
            turn = self.until(lambda view: view.turn).table.view.turn
            action = (
                turn.legal.all_in if move == "all in" else _MOVES.get(move) or Action("raise", move)
            )
            self.table.ask(turn.seat, msg.Act(turn.turn, action.move, action.to))
            self.frame()
            self.until(lambda view, turn=turn: view.turn != turn)
        return self

    def discard(self, *texts):
        """For whoever is next, straight at the table: cards, "all", or "" to stand pat."""
        for text in texts:
            turn = self.until(lambda view: view.turn).table.view.turn
            held = self.table.view.seats[turn.seat].cards
            draw = Draw(held if text == "all" else parse_cards(text))
            self.table.ask(turn.seat, msg.answer_to(turn.turn, draw))
            self.frame()
            self.until(lambda view, turn=turn: view.turn != turn)
        return self

    def to_my_turn(self, settle=0.5):
        """`settle` lets the guard on the buttons pass."""
        self.until(lambda view: view.turn)
        assert self.table.view.turn.seat == 0
        return self.wait(settle)


DRAW_HANDS = (
    *("Kh 2c Kd 7d 9s", "Qs Qd 3c 4d 8h", "Ac Jc 9c 4c 6h"),
    *("5s 6s 7h 8d Th", "Ad Ah Ts Td 2d", "3s 3h 3d Jh 6c"),
)


def draw_rig(**options):
    """Five-card draw. The player bets first, and draws after seats 4 and 5."""
    dealt = {"hands": DRAW_HANDS, "board": "2h 8c Js Ks 4h 4s 7c 9d Qh 5c 9h", "game": "draw"}
    return LocalRig(**dealt | options)
