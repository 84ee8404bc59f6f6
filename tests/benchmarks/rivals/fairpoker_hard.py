"""fairpoker 1.2.0's hard bot. Its own game never feeds its opponent model, so neither do we."""

from game.bot import BotDifficulty, create_bot, hard
from game.cards import Card as TheirCard
from game.constants import BIG_BLIND
from game.player import Player as TheirPlayer
from game.player import PlayerAction
from game.poker import GamePhase, PokerGame

from sixmax import Action, Bot, Card, Turn
from sixmax_shared.cards.card import SUIT_NAMES

_PHASES = {
    "preflop": GamePhase.PRE_FLOP,
    "flop": GamePhase.FLOP,
    "turn": GamePhase.TURN,
    "river": GamePhase.RIVER,
}


class FairpokerHard(Bot):
    def __init__(self) -> None:
        self._bot = create_bot(BotDifficulty.HARD)
        self._hand: int | None = None
        # The constructor takes at most four players; the state that it builds takes any number.
        self._game = PokerGame([self._bot, TheirPlayer("")])

    def decide(self, turn: Turn) -> Action:
        if turn.hand_number != self._hand:
            self._hand = turn.hand_number
            self._bot.reset_hand()
            self._bot.receive_cards([_card(card) for card in turn.cards])
        self._lay_out(turn)
        hard.random = turn.rng  # All seats share the module, and each must draw from its own.
        action, amount = self._bot.get_action(self._game.get_game_state())
        match action:
            case PlayerAction.FOLD:
                return Action.fold()
            case PlayerAction.CHECK:
                return Action.check()
            case PlayerAction.CALL:
                return Action.call()
            case PlayerAction.RAISE if self._bot.current_bet + self._bot.chips > (
                self._game.current_bet + amount
            ):  # The amount is on top of a call.
                return turn.raise_to(turn.high_bet + amount * turn.big_blind / BIG_BLIND)
        return turn.all_in()

    def _lay_out(self, turn: Turn) -> None:
        """Sets its own engine to this spot, so that the engine builds the state."""

        def scaled(chips: int) -> int:
            return chips and max(1, round(chips * BIG_BLIND / turn.big_blind))

        game, players, me = self._game, turn.players, turn.me
        game.players = []
        for ours in sorted(players, key=lambda player: player.seat):
            theirs = self._bot if ours == me else TheirPlayer(ours.name)
            theirs.chips, theirs.current_bet = scaled(ours.stack), scaled(ours.bet)
            theirs.folded, theirs.is_all_in = ours.folded, ours.all_in
            theirs.is_sb, theirs.is_bb = ours.position == "SB", ours.position == "BB"
            theirs.is_dealer = ours == players[-1]
            game.players.append(theirs)
        game.current_player_idx = game.players.index(self._bot)
        game.phase = _PHASES[turn.street]
        game.community_cards = [_card(card) for card in turn.board]
        game.pot, game.current_bet = scaled(turn.pot), scaled(turn.high_bet)
        game.min_raise = scaled(_last_raise(turn))


def _card(card: Card) -> TheirCard:
    return TheirCard(card.rank + 2, SUIT_NAMES[card.suit])


def _last_raise(turn: Turn) -> int:
    """Its engine carries the size of the last bet or raise over to later streets."""
    size, high = turn.big_blind, {"preflop": turn.big_blind}
    for play in turn.actions:
        if play.move in ("bet", "raise"):
            size, high[play.street] = play.total - high.get(play.street, 0), play.total
    return size
