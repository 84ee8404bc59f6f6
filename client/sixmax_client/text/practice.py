"""The practice commands: `hint`, `hints on` and `reveal on`."""

from collections.abc import Callable

from msgspec.structs import replace

from sixmax_client.model.practice import Practice
from sixmax_client.model.table_model import TableModel
from sixmax_client.preferences.settings import Settings, SettingsFile
from sixmax_client.reviewing.analysis import Analyst
from sixmax_client.reviewing.solved_hint import SolvedHint
from sixmax_client.text.moves import read_discards
from sixmax_client.wording.practice import hint_text, switch_text
from sixmax_client.wording.text import prompts, reports, sentences
from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import InputError
from sixmax_shared.odds import tools
from sixmax_shared.protocol.messages import PracticeRequest, Reveal, TakeHint
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.practice import ONLY_ALONE
from sixmax_shared.rules.events import TurnStarted

PRACTICE_COMMANDS = ("hint", "hints", "reveal")


class PracticeCommands(Practice):
    """Its methods return what to send the table, or raise SixmaxError with the reason."""

    def __init__(
        self,
        model: TableModel,
        say: Callable[[str], None],
        coach: Callable[[], Coach] | None,
        settings: SettingsFile | None,
        analyst: Analyst | None = None,
    ) -> None:
        super().__init__(model, coach)
        self._say, self._file = say, settings
        self._settings = settings.values if settings else Settings()
        self._solved = SolvedHint(model, analyst, lambda: None)
        self._announced = self._hint_withheld = False

    def announce(self) -> Reveal | None:
        """The first time that practice is offered, says which aids are on."""
        if self._announced or self._view.finished or not self.offered:
            return None
        self.load_coach()
        self._announced, settings = True, self._settings
        switches = {"hints": self.hints_every_turn(settings), "reveal": settings.reveal}
        if commands := [command for command, on in switches.items() if on]:
            self._say(prompts.practice_is_on(commands))
        return self.reveal_request(settings)

    def at_turn(self, turn: TurnStarted) -> TakeHint | None:
        wanted = self.hints_every_turn(self._settings) or (self._settings.chances and turn.draw)
        if not wanted:
            self.read_ahead(turn)
        return self._give_hint("", turn) if wanted else None

    def say_solved_hint(self) -> None:
        """Only if the solver would make another kind of move."""
        estimate = self.hint
        if (solved := self._solved.update(estimate)) and estimate:
            self.refine(solved)
            if solved.advice.best.action.move != estimate.advice.best.action.move:
                self._say(hint_text(solved))

    def say_withheld_hint(self) -> None:
        if self._hint_withheld and self.hint:
            self._say(hint_text(self.hint))
        self._hint_withheld = False

    def run(self, line: str, turn: TurnStarted | None) -> PracticeRequest | None:
        command, _, rest = line.partition(" ")
        if (setting := self.setting_for(command == "reveal")) is None:
            raise InputError(ONLY_ALONE)
        if command == "hint":
            return self._give_hint(rest, turn)
        if rest not in ("on", "off"):
            raise InputError(sentences.BAD_SWITCH.format(command=command))
        change = {setting: rest == "on"}
        self._settings = replace(self._settings, **change)
        if self._file:
            self._file.change(**change)
        self._say(switch_text(setting, rest == "on"))
        if command == "hints":
            return self.at_turn(turn) if turn else None
        return self.reveal_request(self._settings)

    def _give_hint(self, cards: str, turn: TurnStarted | None) -> TakeHint | None:
        if self._view.game.draws:
            self._say(self._discard_hint(cards))
            return None
        if cards:
            raise InputError(sentences.HINT_TAKES_NO_CARDS)
        if turn is None:
            raise InputError(sentences.HINT_NEEDS_TURN)
        self.consult(turn)
        if self.hint:
            self._say(hint_text(self.hint))
        elif self.hint_request:
            self._hint_withheld = True
        else:
            raise InputError(sentences.NO_HINT)
        return self.hint_request

    def _discard_hint(self, cards: str) -> str:
        """For the cards that were typed, or else for the best discard."""
        view, me = self._view, self._view.me
        if not (me and view.in_hand and me.live and me.cards) or me.drew is not None or view.awards:
            raise InputError(sentences.NO_DRAW_TO_MAKE)
        hand = face_up(me.cards)
        discards = read_discards(cards, hand) if cards else tools.discard(hand)[0].discard
        return reports.discard_hint(hand, discards, best=not cards)
