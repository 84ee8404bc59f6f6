"""The aids at the text table: `hint`, `hints on` and `reveal on`."""

from collections.abc import Callable

from msgspec.structs import replace

from sixmax_client.model.recent_hands import RecentHands
from sixmax_client.preferences.settings import Settings, SettingsFile
from sixmax_client.text import discards
from sixmax_client.wording.practice import setting_of, tell_hint, tell_switch
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.messages import PracticeRequest, Reveal, TakeHint
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.practice import NOT_COUNTED, ONLY_ALONE
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView

WORDS = ("hint", "hints", "reveal")


class Aids:
    """In hold'em a hint waits until the table has marked the hand as practice. Draw's does not."""

    def __init__(
        self,
        view: TableView,
        say: Callable[[str], None],
        coach: Callable[[], Coach] | None,
        settings: SettingsFile | None,
    ) -> None:
        self._view, self._say, self._coach, self._file = view, say, coach, settings
        self._settings = settings.values if settings else Settings()
        self._recent = RecentHands()
        self._arrived = False
        self._held: tuple[ev.TurnStarted | None, str] | None = None

    def follow(self, entry: ev.Entry) -> None:
        """The view has just applied it."""
        if not self._view.hosted:
            self._recent.add(entry)
        if isinstance(entry.event, ev.Hinted) and self._held:
            (turn, hint), self._held = self._held, None
            if turn == self._view.turn:
                self._say(hint)

    def arrive(self) -> Reveal | None:
        """The first time, says what is on, and returns what the table has yet to be told."""
        view, reveal = self._view, self._settings.reveal
        if self._arrived or view.finished or not view.may_practise(view.player):
            return None
        self._arrived = True
        advice = self._settings.advice and not view.game.draws
        if on := [word for word, on in (("hints", advice), ("reveal", reveal)) if on]:
            offs = " and ".join(f"{word} off" for word in on)
            self._say(f"Practice is on. {NOT_COUNTED} Type {offs} to play in earnest.")
        return None if reveal == view.reveals else Reveal(reveal)

    def at_turn(self, turn: ev.TurnStarted) -> TakeHint | None:
        view, settings = self._view, self._settings
        advised = settings.advice and not view.game.draws and view.may_practise(view.player)
        return self._hint("", turn) if advised or (settings.chances and turn.draw) else None

    def obey(self, line: str, turn: ev.TurnStarted | None) -> PracticeRequest | None:
        """`turn` is the player's open one. Raises SixmaxError with a sentence."""
        view, (word, _, rest) = self._view, line.partition(" ")
        setting = setting_of(word == "reveal", view)
        if setting != "chances" and not view.may_practise(view.player):
            raise InputError(ONLY_ALONE)
        if word == "hint":
            return self._hint(rest, turn)
        if rest not in ("on", "off"):
            raise InputError(f"Type {word} on or {word} off.")
        change = {setting: rest == "on"}
        self._settings = replace(self._settings, **change)
        if self._file:
            self._file.change(**change)
        self._say(tell_switch(setting, rest == "on"))
        if word == "hints":
            return self.at_turn(turn) if turn else None
        return None if self._settings.reveal == view.reveals else Reveal(self._settings.reveal)

    def _hint(self, cards: str, turn: ev.TurnStarted | None) -> TakeHint | None:
        view = self._view
        if view.game.draws:
            self._say(discards.hint(cards, view))
            return None
        if cards:
            raise InputError("In hold'em, type just hint.")
        hint = self._advice(turn)
        if view.hinted or view.hand is None:
            self._say(hint)
            return None
        self._held = turn, hint
        return TakeHint(view.hand.hand)

    def _advice(self, turn: ev.TurnStarted | None) -> str:
        player = self._view.player
        if turn is None or player is None:
            raise InputError("A hint is for your turn.")
        entries, game = self._recent.entries, self._view.game_id
        if self._coach is None or (hint := self._coach().hint(entries, player, game)) is None:
            raise InputError("There is no hint for this turn.")
        return tell_hint(hint)
