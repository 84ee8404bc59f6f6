"""One hand of poker, from the antes to the pots."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Self

from sixmax_shared.cards.card import Card, Cards, Holding, face_up
from sixmax_shared.errors import Code, IllegalError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Action, Legal
from sixmax_shared.rules.betting import BettingRound
from sixmax_shared.rules.draw import DrawRound, kept
from sixmax_shared.rules.forced_bets import players_of, post_antes, post_blinds
from sixmax_shared.rules.games import GAMES, HOLDEM, Game
from sixmax_shared.rules.player import BET, SHOWN, STACK, HandPlayer
from sixmax_shared.rules.pots import Pot, build_pots
from sixmax_shared.rules.showdown import award_pots, strength_of
from sixmax_shared.rules.table_rules import Tiebreak


class Phase(Enum):
    HOLE_CARDS = auto()
    BETTING = auto()
    BOARD = auto()
    DRAW = auto()
    SHOWDOWN = auto()
    OVER = auto()


_AWAITED = {
    Phase.HOLE_CARDS: "the hole cards are still being dealt",
    Phase.BETTING: "the betting round is not over",
    Phase.BOARD: "the board is to be dealt next",
    Phase.DRAW: "the draw is not over",
    Phase.SHOWDOWN: "the hand is at its showdown",
    Phase.OVER: "the hand is over",
}
# An enum is slow to look its members up.
_HOLE_CARDS, _BETTING, _BOARD, _DRAW, _SHOWDOWN, _OVER = Phase


class Hand:
    """Takes cards and actions, refuses what is illegal, and adds what happened to `events`.

    The hand holds no deck, so a dealer and a recorded history drive it alike. A refused call
    changes nothing. `players` run from the button's left. With `matched_antes`, a player who is
    all in for part of an ante wins only that much of each; otherwise all antes are in the main pot.
    """

    def __init__(
        self,
        players: Sequence[HandPlayer],
        big_blind_seat: int,
        min_bet: int,
        matched_antes: bool = True,
        game: Game = HOLDEM,
        tiebreak: Tiebreak = "split",
    ) -> None:
        self.players = list(players)
        self.live = list(players)
        self.by_seat = {player.seat: player for player in players}
        self.game = game
        self.tiebreak = tiebreak
        self.streets = list(game.streets)  # Those still to come.
        self.board: Cards = ()
        self.pots: tuple[Pot, ...] = ()
        self.phase = _HOLE_CARDS
        self.actor: HandPlayer | None = None
        self.legal: Legal | None = None  # None on a turn to draw, too.
        self.draw: DrawRound | None = None  # From the start of the draw.
        self.betting_over = False
        self.events: list[ev.Event] = []
        self._min_bet = min_bet
        self._dead = 0
        self._contesting = len(players)  # How many were live when the pots were last built.
        self._seen: set[Card] = set()

        self._post_antes(matched_antes)
        big_blind = self.by_seat[big_blind_seat]
        self.events += post_blinds(players, big_blind)
        first = self.players.index(big_blind) + 1
        # A short big blind still costs the others the full blind.
        high_bet = max([player.blind for player in players])
        self._round = BettingRound(self.players[first:] + self.players[:first], min_bet, high_bet)

    @classmethod
    def from_start(cls, start: ev.HandStarted) -> Self:
        """With the antes and blinds posted, and no cards dealt."""
        players, game, matched = players_of(start), GAMES[start.game], start.ante == "each"
        return cls(players, start.big_blind_seat, start.blinds.big, matched, game, start.tiebreak)

    @property
    def anyone_all_in(self) -> bool:
        return not all(map(STACK, self.live))

    @property
    def show_order(self) -> list[HandPlayer]:
        """Those yet to show: from the last round's aggressor, or else from the button's left."""
        aggressor = self._round.aggressor
        first = self.live.index(aggressor) if aggressor in self.live else 0
        return [player for player in self.live[first:] + self.live[:first] if not player.shown]

    def deal_hole(self, seat: int, cards: Holding) -> None:
        self._expect(_HOLE_CARDS, "No hole cards now")
        player = self.by_seat[seat]
        if player.cards:
            raise IllegalError(Code.OUT_OF_TURN, "That player already has cards.")
        self._take(cards, self.game.hole_cards, "A hand")
        player.cards = cards
        self.events.append(ev.HoleDealt(seat, player.id, cards))
        if all(player.cards for player in self.players):
            self._next_turn()

    def deal_holes(self, cards: Cards) -> None:
        """To everyone at once: one card at a time, round the table from the button's left."""
        self._expect(_HOLE_CARDS, "No hole cards now")
        seats = len(self.players)
        self._take(cards, seats * self.game.hole_cards, "The deal")
        for at, player in enumerate(self.players):
            player.cards = cards[at::seats]
            self.events.append(ev.HoleDealt(player.seat, player.id, player.cards))
        self._next_turn()

    def act(self, seat: int, action: Action) -> None:
        if self.actor is None or self.actor.seat != seat:
            raise self._out_of_turn(seat)
        if acted := self.bet(action):
            self.events.append(acted)

    def bet(self, action: Action) -> ev.Acted | None:
        """The actor's action. Its event is returned if the round goes on, and not kept."""
        if self.legal is None:
            raise IllegalError(Code.MUST_DRAW, "There is no betting now: discard, or stand pat.")
        betting = self._round
        if action.move != "call":
            if action.move == "fold":
                self.live.remove(betting.waiting[0])
                if len(self.live) == 1:
                    del betting.waiting[1:]
            else:
                self.legal.check(action)
        acted = betting.act(action)
        if betting.waiting:
            self.actor = betting.waiting[0]
            self.legal = betting.legal()
            return acted
        self.events.append(acted)
        self._end_round()
        return None

    def deal_board(self, cards: Holding) -> None:
        """An unknown card, which an imported hand may have, is left off the board."""
        self._expect(_BOARD, "No board cards now")
        street = self.streets[0]
        self._take(cards, street.board_cards, f"The {street.name}")
        self.lay_board(face_up(cards))

    def lay_board(self, cards: Cards) -> None:
        """`deal_board` without its checks, for a dealer that has a deck and knows the phase."""
        self.board += cards
        self.events.append(ev.BoardDealt(self.streets.pop(0).name, cards))
        self._open_betting()

    def discard(self, seat: int, cards: Holding) -> None:
        """No cards means standing pat. A discard may name a card that was dealt face down."""
        if not self.game.draws:
            raise IllegalError(Code.CANNOT_DRAW, f"There is no draw in {self.game.title}.")
        if (player := self.actor) is None or player.seat != seat:
            raise self._out_of_turn(seat)
        if self.draw is None or self.phase is not _DRAW:
            raise IllegalError(Code.CANNOT_DRAW, "No discards now: this is a turn to bet.")
        rest = kept(player.cards, cards)
        new = tuple([card for card in face_up(cards) if card not in player.cards])
        self._take(new, len(new), "A hand")
        self.draw.discard(cards, rest)
        self.events.append(ev.Discarded(seat, player.id, cards))
        self._next_draw(self.draw)

    def deal_draw(self, seat: int, cards: Holding) -> None:
        """One for each discard. If the deck is too short, the muck is shuffled into it first."""
        self._expect(_DRAW, "No cards are drawn now")
        player, draw = self.by_seat[seat], self.draw
        if draw is None or player not in draw.owed:
            raise IllegalError(Code.OUT_OF_TURN, "That player is owed no cards.")
        short = draw.is_short_for(player)
        self._take(cards, len(player.discards), "The draw", draw.muck if short else ())
        if short:
            draw.reshuffle()
            self.events.append(ev.Reshuffled(draw.undealt))
        draw.deal(player, cards)
        self.events.append(ev.Drew(seat, player.id, cards))
        self._next_draw(draw)

    def show(self, seat: int, cards: Holding | None = None) -> None:
        """Turn a hand face up. `cards` names cards that were unknown when they were dealt.

        A hand with a card still unknown counts as not shown yet. Once the hand is over, anyone may
        show, to no effect.
        """
        player = self.by_seat[seat]
        over = self.phase is _OVER
        if not over:
            self._expect_showdown(player)
        if cards is not None:
            self._identify(player, cards)
        if player.shown or None in (player.cards if cards is None else cards):
            return
        player.shown = True
        self.events.append(ev.Shown(seat, face_up(player.cards), voluntary=over))
        if not over:
            self._next_street()

    def muck(self, seat: int) -> None:
        player = self.by_seat[seat]
        self._expect_showdown(player)
        if self.anyone_all_in:
            raise IllegalError(Code.MUST_SHOW, "With a player all in, every hand must be shown.")
        if player.shown:
            raise IllegalError(Code.MUST_SHOW, "A hand that was shown cannot be mucked.")
        self.live.remove(player)
        self.events.append(ev.Mucked(seat))
        self._next_street()

    def show_down(self) -> None:
        """Everyone still to show does so in turn, but a beaten hand is mucked where it may be."""
        must_show, best = self.anyone_all_in, 0
        for player in self.show_order:
            value = 0 if must_show else strength_of(player, self.board, self.tiebreak)
            if value < best:
                self.live.remove(player)
                self.events.append(ev.Mucked(player.seat))
            else:
                best, player.shown = value, True
                self.events.append(ev.Shown(player.seat, face_up(player.cards)))
        self._next_street()

    def settle(self) -> None:
        """End the showdown now: the pots go to the hands shown so far."""
        self._expect(_SHOWDOWN, "No pots are awarded now")
        self._award_pots()

    def _post_antes(self, matched: bool) -> None:
        if antes := post_antes(self.players, matched):
            self.events += antes
            self._collect(dead=not matched)

    def _award_pots(self) -> None:
        if len(self.live) < self._contesting:
            self.pots = build_pots(self.players, self.live, self._dead)
        for award in award_pots(self.pots, self.live, self.board, self.tiebreak):
            for share in award.shares:
                self.by_seat[share.seat].stack += share.amount
            self.events.append(award)
        self.pots = ()
        self.phase = _OVER
        self.events.append(ev.HandEnded((*map(STACK, self.players),)))

    def _next_draw(self, draw: DrawRound) -> None:
        self.actor = draw.waiting[0] if draw.waiting else None
        if draw.over:
            del self.streets[0]
            self._open_betting()

    def _open_betting(self) -> None:
        if self.betting_over:
            self._next_street()
        else:
            self._round = BettingRound(self.live, self._min_bet)
            self._next_turn()

    def _next_turn(self) -> None:
        if self._round.waiting and len(self.live) > 1:
            self.phase = _BETTING
            self.actor, self.legal = self._round.waiting[0], self._round.legal()
        else:
            self._end_round()

    def _end_round(self) -> None:
        self.actor = self.legal = None
        if self._round.high_bet:
            self._return_uncalled_bet()
            self._collect()
        elif len(self.live) < self._contesting:
            self._collect()
        self.betting_over = not self.streets or len([*filter(STACK, self.live)]) < 2
        self._next_street()

    def _next_street(self) -> None:
        if len(self.live) == 1 or (not self.streets and all(map(SHOWN, self.live))):
            self._award_pots()
        elif self.streets and self.streets[0].draws:
            self.phase = _DRAW
            self.draw = DrawRound(self.players, self.live, self.game.hole_cards)
            self.events.append(ev.DrawStarted())
            self._next_draw(self.draw)
        else:
            self.phase = _BOARD if self.streets else _SHOWDOWN

    def _return_uncalled_bet(self) -> None:
        second, top = sorted(self.players, key=BET)[-2:]
        if uncalled := top.bet - second.bet:
            top.bet -= uncalled
            top.stack += uncalled
            self.events.append(ev.BetReturned(top.seat, uncalled))

    def _collect(self, dead: bool = False) -> None:
        for player in self.players:
            if dead:
                self._dead += player.bet
            else:
                player.staked += player.bet
            player.bet = 0
        pots, self._contesting = build_pots(self.players, self.live, self._dead), len(self.live)
        if pots != self.pots:
            self.pots = pots
            self.events.append(ev.BetsCollected(pots))

    def _take(self, cards: Holding, count: int, what: str, returned: Cards = ()) -> None:
        """Refuses a wrong count, or a card dealt before, unless it was `returned` to the deck."""
        if len(cards) != count:
            wanted = "1 card" if count == 1 else f"{count} cards"
            raise IllegalError(Code.BAD_CARDS, f"{what} is {wanted}, not {len(cards)}.")
        known = face_up(cards)
        new, out = {*known}, self._seen.difference(returned) if returned else self._seen
        if len(new) < len(known) or not new.isdisjoint(out):
            twice = next(card for card in known if card in out or known.count(card) > 1)
            raise IllegalError(Code.BAD_CARDS, f"The {twice.name} is dealt twice.")
        out |= new
        self._seen = out

    def _identify(self, player: HandPlayer, cards: Holding) -> None:
        held = face_up(player.cards)
        new = tuple(card for card in face_up(cards) if card not in held)
        unknown = len(player.cards) - len(held) - len(new)
        repeated = len(set(face_up(cards))) < len(face_up(cards))
        if len(cards) != len(player.cards) or unknown < 0 or repeated:
            raise IllegalError(Code.BAD_CARDS, "The cards shown are not the cards dealt.")
        self._take(new, len(new), "A hand")
        player.cards = held + new + (None,) * unknown

    def _expect(self, phase: Phase, refusal: str) -> None:
        if self.phase is not phase:
            raise IllegalError(Code.OUT_OF_TURN, f"{refusal}: {_AWAITED[self.phase]}.")

    def _expect_showdown(self, player: HandPlayer) -> None:
        if not (self.betting_over and self.phase is _BOARD):
            self._expect(_SHOWDOWN, "No showdown now")
        if player not in self.live:
            raise IllegalError(Code.OUT_OF_TURN, "That player is out of the hand.")

    def _out_of_turn(self, seat: int) -> IllegalError:
        player = self.by_seat[seat]
        if player not in self.live:
            why = "that player is out of the hand"
        elif self.phase not in (_OVER, _DRAW) and not player.stack:
            why = "that player is all in"
        else:
            why = "another player is to act" if self.actor else _AWAITED[self.phase]
        return IllegalError(Code.OUT_OF_TURN, f"Out of turn: {why}.")
