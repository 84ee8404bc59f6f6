"""What a player may ask for besides a move: pausing, sitting out, showing and skipping."""

from sixmax_client.play.game import Game
from sixmax_shared.protocol.messages import Pause, Show, SitOut, Skip

PAUSE, SIT_OUT, SHOW, SKIP = "p", "o", "s", " "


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
        if view.me is None or view.me.leaving:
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
        may_ask = game.directs or (view.hosted and not view.finished)  # A refusal says who may.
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
