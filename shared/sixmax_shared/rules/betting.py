"""One round of no-limit betting."""

from collections.abc import Sequence

from sixmax_shared.rules.actions import Action, Legal
from sixmax_shared.rules.events import Acted
from sixmax_shared.rules.player import STACK, HandPlayer


class BettingRound:
    """`order` holds the live players, starting with the first to act."""

    __slots__ = ("aggressor", "full_raise", "high_bet", "live", "waiting")

    def __init__(self, order: Sequence[HandPlayer], min_bet: int, high_bet: int = 0) -> None:
        self.live = list(order)
        self.high_bet = high_bet
        self.full_raise = min_bet
        self.aggressor: HandPlayer | None = None
        for player in order:
            player.has_acted = False
        self.waiting: list[HandPlayer] = [*filter(STACK, order)]
        if len(self.waiting) == 1:
            self._close_if_settled()

    def legal(self) -> Legal:
        """The choices of the first player waiting."""
        player, high = self.waiting[0], self.high_bet
        to_call = high - player.bet
        if player.stack <= to_call:
            return Legal(player.stack, high, None, "short_stack")
        # Short all-ins reopen the betting only once they add up to a full raise.
        if player.has_acted and to_call < self.full_raise:
            return Legal(to_call, high, None, "not_reopened")
        for rival in self.live:
            if rival is not player and rival.bet + rival.stack > high:
                most, least = player.bet + player.stack, high + self.full_raise
                return Legal(to_call, high, (least if least < most else most, most))
        return Legal(to_call, high, None, "no_rival")

    def act(self, action: Action) -> Acted:
        """Play the first waiting player's action, which must be legal."""
        player = self.waiting.pop(0)
        player.has_acted = True
        if action.move == "raise":
            acted = self._raise(player, action.to)
        elif action.move == "fold":
            self.live.remove(player)
            acted = Acted(player.seat, "fold", 0, player.bet, False)
        elif not (owed := self.high_bet - player.bet):
            acted = Acted(player.seat, "check", 0, player.bet, False)
        elif owed < player.stack:  # `pay`, inlined for the usual case.
            player.stack -= owed
            player.bet = self.high_bet
            acted = Acted(player.seat, "call", owed, player.bet, False)
        else:
            acted = Acted(player.seat, "call", player.pay(owed), player.bet, True)
        if len(self.waiting) == 1:
            self._close_if_settled()
        return acted

    def withdraw(self, player: HandPlayer) -> None:
        """The player folds out of turn, which only a poker site allows."""
        self.live.remove(player)
        if player in self.waiting:
            self.waiting.remove(player)
        if len(self.waiting) == 1:
            self._close_if_settled()

    def _raise(self, player: HandPlayer, to: int) -> Acted:
        opens = not self.high_bet
        paid = player.pay(to - player.bet)
        if to - self.high_bet > self.full_raise:
            self.full_raise = to - self.high_bet
        self.high_bet = to
        self.aggressor = player
        at = self.live.index(player)
        self.waiting = [*filter(STACK, self.live[at + 1 :] + self.live[:at])]
        return Acted(player.seat, "bet" if opens else "raise", paid, to, not player.stack)

    def _close_if_settled(self) -> None:
        """The last to act is not asked when no one is left to respond and nothing is owed."""
        last = self.waiting[0]
        for rival in self.live:
            if rival is not last and (rival.stack or rival.bet > last.bet):
                return
        self.waiting.clear()
