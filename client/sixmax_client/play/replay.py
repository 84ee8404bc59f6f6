"""One stored hand, stepped through on a Game with no connection."""

from typing import NamedTuple

from sixmax_client.play.avatars import Avatars
from sixmax_client.play.game import Game
from sixmax_client.play.layout import Layout
from sixmax_client.preferences.settings import Settings
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.retelling import Reteller, action_of, why_no_table
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES, HOLDEM
from sixmax_shared.rules.table_rules import MAX_SEATS

_DRAWS = (ev.Discarded, ev.Drew)
_STEP_ENDS = (
    *(ev.Acted, ev.BoardDealt, ev.OtherBoardDealt, ev.DrawStarted, *_DRAWS),
    *(ev.Shown, ev.Mucked, ev.PotAwarded, ev.SideMoneyPaid),
)
_MOVE_SECONDS, _DEAL_SECONDS, _COLLECT_SECONDS = 0.9, 1.5, 0.3


class Mark(NamedTuple):
    step: int
    name: str


def steps_of(hand: HandRecord) -> list[list[ev.Entry]]:
    """The deal, and then a step for each move, street, discard, draw, show and pot."""
    steps: list[list[ev.Entry]] = [[]]
    lead_up: list[ev.Entry] = []
    for entry in action_of(hand):
        if isinstance(entry.event, _STEP_ENDS):
            steps.append([*lead_up, entry])
            lead_up = []
        else:
            (lead_up if len(steps) > 1 else steps[0]).append(entry)
    steps[-1] += lead_up
    return steps


def _marks(steps: list[list[ev.Entry]], start: ev.HandStarted) -> list[Mark]:
    marks = [Mark(0, GAMES.get(start.game, HOLDEM).first_street.capitalize())]
    for number, step in enumerate(steps):
        event = step[-1].event
        if isinstance(event, ev.DrawStarted):
            marks.append(Mark(number, "Draw"))
        elif marks[-1].name == "Draw" and not isinstance(event, _DRAWS):
            marks.append(Mark(number - 1, "Postdraw"))
        if isinstance(event, ev.BoardDealt):
            marks.append(Mark(number, event.street.capitalize()))
        elif isinstance(event, ev.PotAwarded):
            return [*marks, Mark(number, "Result")]
    return marks


class Replay:
    """One step forward is animated. Any other jump rebuilds the game up to that step."""

    def __init__(
        self, hand: HandRecord, settings: Settings, now: float, avatars: Avatars | None = None
    ) -> None:
        self.hand, self._avatars = hand, avatars
        self._steps = steps_of(hand)
        self.marks = _marks(self._steps, hand.start)
        self.last = len(self._steps) - 1
        self.at = 0
        self.playing = False
        self._settings = settings
        self._unknown_stacks = hand.unknown_stacks
        self._due = now
        self.game = self._rebuilt(now)
        if not self.fits_table:
            self.go_to(self.last, now)

    @property
    def fits_table(self) -> bool:
        return not why_no_table(self.hand)

    @property
    def event(self) -> int:
        """The number of the last entry that is on the table."""
        return self._steps[self.at][-1].n

    def step_of(self, event: int) -> int:
        """The step that brings the entry with this number."""
        steps = enumerate(self._steps)
        return next((at for at, step in steps if step[-1].n >= event), self.last)

    def layout(self, area: Rect) -> Layout:
        """Empty seats keep their places, unless the table had more seats than ours."""
        start, me = self.hand.start, self.game.view.me
        taken = sorted(each.seat for each in start.players)
        count = max(*taken, start.button, start.small_blind_seat) + 1
        seats = list(range(count)) if count <= MAX_SEATS else taken
        own = me.number if me and me.number in seats else taken[0]
        return Layout(area, seats, own, self.game.view.game.draws)

    def go_to(self, step: int, now: float) -> None:
        self.playing = False
        self._move(max(0, min(self.last, step)), now)

    def next_street(self, by: int, now: float) -> None:
        steps = [mark.step for mark in self.marks]
        if by > 0:
            self.go_to(min((step for step in steps if step > self.at), default=self.last), now)
        else:
            self.go_to(max((step for step in steps if step < self.at), default=0), now)

    def play_or_pause(self, now: float) -> None:
        """At the end, it plays from the start."""
        self.playing, self._due = not self.playing, now
        if self.playing and self.at == self.last:
            self._move(0, now)

    def update(self, now: float) -> float:
        """Returns the seconds until it next has something to do."""
        if self.playing and now >= self._due:
            self._move(min(self.last, self.at + 1), now)
            self.playing = self.at < self.last
        return max(0, self._due - now) if self.playing else 1

    def _move(self, step: int, now: float) -> None:
        before, self.at = self.at, step
        if step == before + 1:
            self._animate(self._steps[step], now)
        elif step != before:
            self.game = self._rebuilt(now)
        moved = isinstance(self._steps[step][-1].event, (ev.Acted, *_DRAWS))
        self._due = now + (_MOVE_SECONDS if moved else _DEAL_SECONDS)

    def _animate(self, step: list[ev.Entry], now: float) -> None:
        self.game.motion.reduced = self._settings.reduced_motion
        for entry in step:
            self.game.apply(entry, now)
            if isinstance(entry.event, ev.BetsCollected) and not self.game.motion.reduced:
                now += _COLLECT_SECONDS

    def _rebuilt(self, now: float) -> Game:
        game, hand = Game(lambda request: None), self.hand
        game.view.player, game.motion.reduced = hand.player, True
        game.narrator = Reteller(game.view, False, hand)
        game.unknown_stacks, game.avatars.chosen = self._unknown_stacks, self._settings.avatar
        if self._avatars:
            game.avatars.match(self._avatars)
        game.narrator.amounts = game.choices.amounts = Amounts.of(hand, self._settings.big_blinds)
        for step in self._steps[: self.at + 1]:
            for entry in step:
                game.apply(entry, now)
        game.sounds.clear()
        return game
