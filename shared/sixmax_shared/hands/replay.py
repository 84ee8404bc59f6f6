"""Plays a recorded hand through the rules."""

import re
from decimal import Decimal
from itertools import takewhile

from sixmax_shared.cards.card import Holding
from sixmax_shared.errors import Code, IllegalError, InputError
from sixmax_shared.hands.amounts import LIMIT
from sixmax_shared.hands.notation import Step, Verb
from sixmax_shared.hands.parsed_hand import ParsedHand
from sixmax_shared.hands.redeals import Redeals
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.hand import Hand, Phase
from sixmax_shared.rules.player import Player

_UNKNOWN_STACK = Decimal(100 * LIMIT)  # More than can be bet in a hand.
_DEALING = (Verb.DEAL_HOLE, Verb.DEAL_BOARD, Verb.NOTHING)


class Replay:
    """Call `play` with each action's index in turn, then `end_showdown`. p1 has seat 0."""

    def __init__(self, record: ParsedHand) -> None:
        self.record = record
        chips = record.scale.chips
        seats = zip(record.starting_stacks, record.antes, record.blinds, strict=True)
        players = [
            Player(seat, seat, chips(stack or _UNKNOWN_STACK), chips(ante), chips(abs(blind)))
            for seat, (stack, ante, blind) in enumerate(seats)
        ]
        self.hand = Hand(
            players,
            _last_blind(record.blinds),
            chips(record.min_bet),
            record.matched_antes,
            GAMES[record.game],
            record.tiebreak,
        )
        self._redeals = Redeals()
        self._part_dealt: dict[int, Holding] = {}
        self._may_check: Player | None = None
        self._after_antes = [player.stack + player.bet for player in players]

    def play(self, index: int) -> None:
        """Raises InputError for a malformed action, and IllegalError for one against the rules."""
        step = self.record.steps[index]
        if step.verb is Verb.NOTHING:
            return
        may_check, self._may_check = self._may_check, None
        match step.verb:
            case Verb.MALFORMED:
                raise InputError(step.problem)
            case Verb.DISCARD if self.record.game != "draw":
                raise InputError("hold'em has no discards")
            case Verb.DEAL_BOARD if self.record.game == "draw":
                raise InputError("five-card draw has no board")
            case Verb.DEAL_HOLE | Verb.DEAL_BOARD:
                self._deal(step, index)
            case Verb.DISCARD:
                self._discard(step)
            case Verb.SHOW | Verb.MUCK:
                self._show_or_muck(step)
            case Verb.CALL if may_check and may_check.seat == step.seat:
                pass
            case _:
                self._act(step)

    def end_showdown(self) -> None:
        """Where the history stops at the showdown, the cards that it names speak."""
        hand = self.hand
        if hand.phase is not Phase.SHOWDOWN:
            return
        # One known hand, never shown, does not beat a rival's that is merely unknown.
        known = [player for player in hand.live if None not in player.cards]
        if known == hand.live or any(player.shown for player in known):
            for player in known:
                hand.show(player.seat)
        if hand.phase is Phase.SHOWDOWN:
            hand.settle()

    def _deal(self, step: Step, index: int) -> None:
        hand = self.hand
        cards = self._part_dealt.pop(step.seat, ()) + step.cards
        if len(cards) < self._due(step) and self._is_continued(step, index):
            self._part_dealt[step.seat] = cards
        elif step.verb is Verb.DEAL_BOARD:
            hand.deal_board(cards)
        elif self.record.game != "draw" or hand.phase is Phase.HOLE_CARDS:
            hand.deal_hole(step.seat, cards)
        else:
            if hand.draw and (player := hand.by_seat[step.seat]) in hand.draw.owed:
                self._redeals.check_draw(hand.draw, player, cards)
            hand.deal_draw(step.seat, cards)

    def _due(self, step: Step) -> int:
        """How many cards this deal must come to; 0 if it is out of place."""
        hand = self.hand
        if step.verb is Verb.DEAL_BOARD:
            return hand.streets[0].board_cards if hand.phase is Phase.BOARD else 0
        if hand.draw and (player := hand.by_seat[step.seat]) in hand.draw.owed:
            return len(player.discards)
        return hand.game.hole_cards if hand.phase is Phase.HOLE_CARDS else 0

    def _discard(self, step: Step) -> None:
        hand = self.hand
        if hand.actor is (player := hand.by_seat[step.seat]):
            self._redeals.check_named(player, step.cards)
        try:
            hand.discard(step.seat, step.cards)
        except IllegalError as error:
            raise IllegalError(error.code, self._reworded(error)) from None

    def _is_continued(self, step: Step, index: int) -> bool:
        """A history may deal one card at a time."""
        run = takewhile(lambda later: later.verb in _DEALING, self.record.steps[index + 1 :])
        return any((later.verb, later.seat) == (step.verb, step.seat) for later in run)

    def _show_or_muck(self, step: Step) -> None:
        hand, player = self.hand, self.hand.by_seat[step.seat]
        over = hand.phase is Phase.OVER
        if over and player not in hand.live:
            raise IllegalError(Code.OUT_OF_TURN, "That player is out of the hand.")
        if step.verb is Verb.SHOW:
            self._redeals.check_named(player, step.cards)
            face_down = (None,) * (len(player.cards) - len(step.cards))
            hand.show(step.seat, step.cards + face_down if step.cards else None)
        elif not over or player.shown:  # Whoever wins unopposed may throw the cards away.
            hand.muck(step.seat)

    def _act(self, step: Step) -> None:
        hand = self.hand
        if step.verb is Verb.RAISE:
            action = Action("raise", self.record.scale.chips(step.amount))
        else:
            action = FOLD if step.verb is Verb.FOLD else CALL
        unasked = [p for p in hand.live if p.stack and not p.has_acted and p.seat != step.seat]
        try:
            hand.act(step.seat, action)
        except IllegalError as error:
            raise IllegalError(error.code, self._reworded(error)) from None
        if unasked and hand.phase in (Phase.BOARD, Phase.DRAW, Phase.SHOWDOWN):
            self._may_check = self._asked_by_pokerkit(unasked[0])

    def _asked_by_pokerkit(self, player: Player) -> Player | None:
        """The round closed before the last player with chips had a turn, and pokerkit gives one.

        It does not where that player's blind covered every rival from the start.
        """
        preflop = len(self.hand.streets) == len(self.hand.game.streets)
        rivals = [chips for seat, chips in enumerate(self._after_antes) if seat != player.seat]
        return None if preflop and player.blind >= max(rivals) else player

    def _reworded(self, error: IllegalError) -> str:
        """The refusal with the history's own amounts and player numbers."""
        if error.code in (Code.RAISE_TOO_SMALL, Code.RAISE_TOO_LARGE):
            amount = self.record.scale.amount
            return re.sub(
                r"\d+(,\d{3})*",
                lambda chips: f"{amount(int(chips[0].replace(',', ''))):,f}",
                error.reason,
            )
        actor = self.hand.actor
        return error.reason.replace("another player", f"p{actor.seat + 1}" if actor else "")


def _last_blind(blinds: tuple[Decimal, ...]) -> int:
    """The seat that acts last before the flop: the largest blind or straddle, never a late post."""
    if len(blinds) == 2 and blinds[0] == blinds[1] > 0:
        return 0  # Heads-up the button acts first, even with equal blinds.
    return max(range(len(blinds)), key=lambda seat: (blinds[seat], seat))
