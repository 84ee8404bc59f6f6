"""What a player does besides moves: pausing, sitting out, showing, skipping and rebuying."""

from sixmax_client.model.situation import seat_is_free
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import BUY, NO_REBUY, PAUSE, SHOW, SIT_OUT, SKIP
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.tournament.commands import field_prompt
from sixmax_client.wording.phrases import whole_seconds
from sixmax_client.wording.window import table as words
from sixmax_shared.protocol.messages import Pause, Show, SitOut, Skip
from sixmax_shared.view.table_view import Seat


class BetweenTurns:
    """Cards are mucked unless the player asks to show them, which can be asked ahead of time."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._show_in_hand = 0
        self._shown_in_hand = 0
        self._out_after_hand: int | None = None

    @property
    def _hand(self) -> int:
        return self._game.view.hand.hand if self._game.view.hand else 0

    @property
    def will_show(self) -> bool:
        return self._show_in_hand == self._hand

    @property
    def may_show(self) -> bool:
        view, me = self._game.view, self._game.view.me
        if me is None or not view.in_hand or not me.cards or me.shown:
            return False
        return not me.live or len(view.live) == 1 or bool(view.awards)

    @property
    def may_skip(self) -> bool:
        view = self._game.view
        return view.me is not None and not view.me.out and view.may_skip(view.me)

    @property
    def sitting_out(self) -> bool:
        me = self._game.view.me
        return self._out_after_hand is not None or (me is not None and me.away)

    def update(self) -> None:
        view = self._game.view
        me = view.entrant(view.player)  # Who has no seat for a moment during a move.
        if me is None or me.leaving or (view.field and me.out):
            self._out_after_hand = None
        # Sitting out never throws away a hand that is being played.
        playing = view.in_hand and view.me is not None and view.me.live and not view.awards
        if self._out_after_hand is not None and not (
            playing and self._out_after_hand == self._hand
        ):
            self._out_after_hand = None
            self._game.send(SitOut(True))
        if (
            view.me
            and view.may_show(view.me)
            and self.will_show
            and self._shown_in_hand != self._hand
        ):
            self._shown_in_hand = self._hand
            self._game.send(Show(self._hand))

    def key(self, name: str) -> None:
        game, view, me = self._game, self._game.view, self._game.view.me
        # A guest's request is sent too, since the server's refusal says who may pause.
        may_ask = game.has_controls or (view.hosted and not view.finished)
        if may_ask and (name == PAUSE or (name == SKIP and view.paused)):
            game.send(Pause(not view.paused))
        elif me is None or me.leaving or view.finished:
            return
        elif name == SIT_OUT and me.away:
            game.send(SitOut(False))
        elif name == SIT_OUT and not me.out:
            self._out_after_hand = None if self.sitting_out else self._hand
            self.update()
        elif name == SHOW and self.may_show:
            self._show_in_hand = 0 if self.will_show else self._hand
            self.update()
        elif name == SKIP and self.may_skip:
            game.send(Skip(self._hand))


def prompt_for(game: Game, now: float) -> Prompt | None:
    """Why the player is not in the hand, and what to do about it."""
    view, me = game.view, game.view.me
    if view.finished or not view.started or (me and me.out):
        return None
    if view.field and not (me and (me.leaving or me.away)):
        return field_prompt(game, view.field, now)
    if me is None:
        if seat_is_free(view):
            return Prompt(*words.SEAT_IS_FREE, (("Take a seat", BUY),))
        return Prompt(*words.WATCHING)
    if me.leaving:
        return Prompt(*words.LEAVING)
    if me.rebuy_by:
        return _rebuy(game, me, game.clock.rebuy_left(me, now))
    cash, playing = view.rules.format == "cash", view.in_hand and view.dealt_in(me)
    if cash and not (playing or me.stack or me.ordered):
        return Prompt(*words.NO_CHIPS, (("Add chips", BUY),))
    if me.away:
        away = words.AWAY_IN_CASH if cash else words.AWAY_IN_TOURNAMENT
        return Prompt(*away, (("I’m back", SIT_OUT),))
    if cash and view.in_hand and not playing:
        return Prompt(*(words.MISSED_BLIND if me.missed_blind else words.NOT_DEALT_IN))
    return None


def _rebuy(game: Game, me: Seat, left_ms: int) -> Prompt:
    """Declining is off for a moment, since its button appears where All in was."""
    rules = game.view.rules
    decline = NO_REBUY if rules.person_clock_ms - left_ms >= 1000 * GUARD_SECONDS else None
    buttons = (f"Rebuy {rules.stack:,}", BUY), ("No, I’m out", decline)
    seconds = whole_seconds(left_ms) if game.clock.counts_down else None
    return Prompt(*words.rebuy(seconds, rules.rebuys - me.rebuys - 1), buttons)
