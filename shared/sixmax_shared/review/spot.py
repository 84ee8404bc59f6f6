"""One decision, as its player saw it."""

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.rules.actions import CALL, CHECK, Action, Legal
from sixmax_shared.rules.prizes import paid_places

_MOST_POTS = 4


class Opponent(Struct, frozen=True, gc=False, array_like=True):
    seat: int
    name: str
    all_in: bool


class DrawState(Struct, frozen=True, gc=False, array_like=True):
    """How many cards each has drawn: 0 for standing pat, and None before their turn."""

    drew: int | None  # The player.
    opponent_drew: int | None  # `Spot.opponent`.
    betting_left: bool  # Whether the player and an opponent both have chips.


class Spot(Struct, frozen=True, gc=False, array_like=True, kw_only=True):
    """Amounts are in chips."""

    street: str
    position: str  # From UTG to BB, as `exact_positions` names it.
    cards: Cards
    board: Cards
    legal: Legal
    big_blind: int
    largest_blind: int  # A straddle, or else the big blind.
    decimals: int  # Of the amounts: at 2, a chip is a cent.
    currency: str  # An ISO code, or empty for chips.
    prizes: tuple[float, ...]  # Empty where they make no difference to the play.

    starting_stack: int
    stack: int
    bet: int  # The player's, so far on this street.
    effective_stack: int  # The largest bet on this street that an opponent could match.
    to_call: int  # As far as an opponent can match it.
    pot: int  # With the bets on the table, as far as the player can win them.

    raises: int  # On this street. A first bet counts, and a blind does not.
    callers: int  # Of the last raise, or with none, of the big blind.
    entered: int  # Players who have put chips in by choice on this street.
    players: int  # Still in the hand, with the player.
    yet_to_act: int  # Opponents, if the player checks or calls.
    aggressor_yet_to_act: bool  # The last to bet or raise, on any street, is among them.
    contenders: int  # The opponents that equity is counted against.
    opponent: Opponent  # The last to bet or raise, or else the one with most in the pot.
    draw: DrawState | None = None  # None in hold'em. At the draw, `legal` is NO_BETTING.
    players_left: int = 0  # In a tournament of many tables, as the hand began.

    @property
    def is_bubble(self) -> bool:
        """Of a tournament of many tables: one more is left than there are prizes."""
        return bool(self.prizes) and self.players_left == paid_places(self.prizes) + 1

    @property
    def is_first_round(self) -> bool:
        return self.street == "predraw" if self.draw else not self.board

    @property
    def is_last_round(self) -> bool:
        return self.street == "postdraw" if self.draw else len(self.board) == 5

    @property
    def is_discard(self) -> bool:
        return self.street == "draw"

    @property
    def pot_odds(self) -> float:
        """The equity at which a call breaks even in chips."""
        return self.to_call / (self.pot + self.to_call)

    @property
    def check_or_call(self) -> Action:
        return CALL if self.legal.to_call else CHECK

    @property
    def is_unraised_preflop(self) -> bool:
        """Or before the draw."""
        return self.is_first_round and not self.raises

    @property
    def faces_all_in(self) -> bool:
        return bool(self.to_call) and self.opponent.all_in

    @property
    def is_last_call(self) -> bool:
        """Whether a call is all that the player can still be made to pay."""
        ends_hand = self.is_last_round and not self.yet_to_act
        return ends_hand or self.bet + self.to_call >= self.effective_stack

    def bet_after(self, action: Action) -> int:
        """The player's total on this street, as far as an opponent can match it."""
        if action.move == "raise":
            return min(action.to, self.effective_stack)
        return self.bet if action.move == "fold" else self.bet + self.to_call

    def pot_played_for(self, *actions: Action) -> int:
        """Once the largest of these is called. A huge bet into a small pot counts only so far."""
        called = self.pot + self.to_call
        raised = max(max(map(self.bet_after, actions)) - self.bet - self.to_call, 0)
        return min(called + 2 * raised, _MOST_POTS * called)

    def is_all_in(self, action: Action) -> bool:
        """For the player, or for every opponent."""
        total = self.bet_after(action)
        return total >= self.effective_stack and total > self.bet

    def bets_whole_stack(self, action: Action) -> bool:
        return action.move == "raise" and action.to == self.bet + self.stack
