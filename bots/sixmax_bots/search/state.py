"""One hand with every card, to search in. docs/reference/state.md describes each name."""

import operator
import os
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any, Literal, NamedTuple, Self

from msgspec.structs import replace

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.turn import Turn, event_of
from sixmax_bots.search.known_cards import Deal, KnownCards, seen_by, shuffled
from sixmax_bots.search.new_hands import new_start, set_cards
from sixmax_bots.search.range_draws import RangeDraws
from sixmax_shared.cards.card import DECK, Card, Cards, face_up
from sixmax_shared.cards.typed_cards import TypedCards, read_cards
from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.odds import tools
from sixmax_shared.odds.public_range import Range
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, NO_BETTING, Action
from sixmax_shared.rules.copies import copy_of
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.hand import Hand, Phase
from sixmax_shared.rules.player import HandPlayer
from sixmax_shared.rules.table_rules import TableRules

_OVER = Phase.OVER
_MOVES = frozenset(("fold", "check", "call"))


class _Setting(NamedTuple):
    """What never changes in a hand. It holds no card."""

    start: ev.HandStarted
    posted: Hand  # With its antes and blinds, which in a file may be any.
    rules: TableRules


class _StateTurn(Turn):
    __slots__ = ("setting",)
    setting: _Setting


class State:
    """Deals and shows down by itself, so that it is always a seat's turn, or over.

    Make one with `new`, `from_phh` or `sample`. Whatever is refused raises `InputError`.
    """

    __slots__ = ("_after_reshuffle", "_deck", "_hand", "_rng", "_setting")
    _after_reshuffle: Cards
    _deck: Cards
    _hand: Hand
    _rng: random.Random
    _setting: _Setting

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("make a State with State.new(), State.from_phh() or State.sample()")

    @classmethod
    def new(
        cls,
        seats: int | None = None,
        *,
        game: Literal["holdem", "draw"] = "holdem",
        stacks: int | Iterable[int] | None = None,
        blinds: tuple[int, int] = (50, 100),
        ante: int = 0,
        big_blind_ante: bool = False,
        tiebreak: Literal["split", "suit"] = "split",
        cards: Mapping[int, TypedCards] | None = None,
        deck: TypedCards = (),
        seed: int | None = None,
    ) -> Self:
        """Six seats of 100 big blinds, by default. The last seat has the button.

        `cards` are hands by seat, and `deck` the first cards of the board or the draw.
        """
        start = new_start(seats, game, stacks, blinds, ante, big_blind_ante, tiebreak)
        given, top = set_cards(start, cards or {}, deck)
        dealer, rng = _generators(seed)
        taken, size = {*top}.union(*given.values()), GAMES[game].hole_cards
        free, holes = shuffled([card for card in DECK if card not in taken], dealer), {}
        for seat in range(len(start.players)):
            hole = given.get(seat, ())
            holes[seat], free = (*hole, *free[: size - len(hole)]), free[size - len(hole) :]
        order = tuple(shuffled(DECK, dealer)) if game == "draw" else ()
        setting = _Setting(start, Hand.from_start(start), _rules_of(start))
        return cls._dealt(setting, Deal(holes, {}, (*top, *free), order), (), rng)

    @classmethod
    def from_phh(
        cls,
        source: str | os.PathLike[str],
        at: int | None = None,
        *,
        hand: int = 1,
        seed: int | None = None,
    ) -> Self:
        """A hand of a file, or of PHH text, after `actions[:at]`.

        Its later cards are the ones to come, and those that it does not name are random.
        """
        from sixmax_bots.search.recorded_hands import recorded_hand  # The readers are slow to load.

        if not isinstance(source, str | os.PathLike):
            raise InputError(f"a hand is read from a path or PHH text, not {source!r}")
        start, posted, events, so_far = recorded_hand(source, hand, at)
        dealer, rng = _generators(seed)
        deal = KnownCards(start, events, {}).deal(dealer, {})
        try:
            return cls._dealt(_Setting(start, posted, _rules_of(start)), deal, so_far, rng)
        except IllegalError as error:
            raise InputError(f"hand {hand:,} cannot be dealt again: {error.reason}") from None

    @classmethod
    def sample(cls, turn: Turn, ranges: Mapping[int, Range | str] | None = None) -> Self:
        """The hand at this turn, with a guess for each card that the seat has not seen.

        In hold'em, a seat in `ranges` gets a hand from its range. All chance is `turn.rng`'s.
        """
        return next(cls.samples(turn, ranges))

    @classmethod
    def samples(cls, turn: Turn, ranges: Mapping[int, Range | str] | None = None) -> Iterator[Self]:
        """As `sample`, without end, and quicker for each."""
        if not isinstance(turn, Turn):
            raise InputError(f"a state is sampled from a Turn, not {turn!r}")
        start, seat = turn._start, event_of(turn).seat
        # Cut again to what the seat may see, whatever the turn was made from.
        events = seen_by(seat, [entry.event for entry in turn._hand[: turn._length]])
        known = KnownCards(start, events, {seat: turn.cards})
        if ranges and start.game != "holdem":
            raise InputError("ranges are for hold'em")
        rivals = sorted(each.seat for each in start.players if each.seat != seat)
        if ranges and not (isinstance(ranges, Mapping) and ranges.keys() <= {*rivals}):
            raise InputError(f"ranges are by the seats of the other players, which are {rivals}")
        draws, rng = RangeDraws(ranges or {}, known.unseen), turn.rng
        if isinstance(turn, _StateTurn):
            setting = turn.setting
        else:
            setting = _Setting(start, Hand.from_start(start), turn._rules)
        made = [each for each in events if isinstance(each, ev.Acted | ev.Discarded)]
        return iter(lambda: cls._dealt(setting, known.deal(rng, draws.draw(rng)), made, rng), None)

    @property
    def to_act(self) -> int:
        """The seat whose turn it is."""
        return self._actor().seat

    @property
    def is_over(self) -> bool:
        return self._hand.actor is None

    @property
    def is_draw(self) -> bool:
        """Whether the turn is to discard."""
        return self._hand.phase is Phase.DRAW

    @property
    def street(self) -> str:
        game = self._hand.game
        dealt = len(game.streets) - len(self._hand.streets)
        return (
            "draw" if self.is_draw else game.streets[dealt - 1].name if dealt else game.first_street
        )

    @property
    def board(self) -> Cards:
        return self._hand.board

    @property
    def pot(self) -> int:
        """With this street's bets."""
        hand = self._hand
        return sum([pot.amount for pot in hand.pots]) + sum([each.bet for each in hand.players])

    @property
    def raise_range(self) -> tuple[int, int] | None:
        """Every total from the first to the second is a legal raise. None if none is."""
        return legal.raise_range if (legal := self._hand.legal) else None

    @property
    def stacks(self) -> tuple[int, ...]:
        """By seat, with 0 for an empty one."""
        return self._by_seat([each.stack for each in self._hand.players])

    @property
    def payoffs(self) -> tuple[int, ...]:
        """By seat: the chips won or lost in the whole hand. They add up to 0."""
        if actor := self._hand.actor:
            raise InputError(f"there are no payoffs yet: it is seat {actor.seat}'s turn")
        pairs = zip(self._hand.players, self._setting.start.players, strict=True)
        return self._by_seat([now.stack - before.stack for now, before in pairs])

    def cards(self, seat: int) -> Cards:
        if (player := self._hand.by_seat.get(seat)) is None:
            raise InputError(f"the seats are {sorted(self._hand.by_seat)}, not {seat!r}")
        return face_up(player.cards)

    def legal_actions(self, sizes: Iterable[float] = (0.5, 1.0)) -> list[Action | Any]:
        """A fold if there is a bet to call; a check or call; and raises, the smallest first.

        Those are the minimum, all in, and each of `sizes` that lies between, in pots after the
        call. At the draw they are the 32 sets of discards. A hand that is over has none.
        """
        # With Any in the place of Cards, a typed `decide` can return one without narrowing it.
        if (actor := self._hand.actor) is None:
            return []
        if (legal := self._hand.legal) is None:
            held = face_up(actor.cards)
            return [each for count in range(len(held) + 1) for each in combinations(held, count)]
        actions = [FOLD, CALL] if legal.to_call else [CHECK]
        if legal.raise_range:
            (least, most), pot = legal.raise_range, self.pot + legal.to_call
            try:
                totals = {legal.high_bet + round(min(size * pot, most)) for size in sizes}
            except (TypeError, ValueError, OverflowError):
                raise InputError(
                    f"sizes are numbers of pots, such as [0.5, 1], not {sizes!r}"
                ) from None
            totals |= {least, most}
            actions += [Action("raise", to) for to in sorted(totals) if least <= to <= most]
        return actions

    def apply(self, action: Action | TypedCards) -> None:
        """An `Action`, or at the draw the cards to discard. If it is refused, nothing changes."""
        hand = self._hand
        player = hand.actor or self._actor()
        try:
            if isinstance(action, Action):
                if action.move not in _MOVES and (
                    action.move != "raise" or type(action.to) is not int
                ):
                    action = _as_raise(action)
                hand.act(player.seat, action)
            elif hand.legal is None and isinstance(action, Iterable):
                self._draw(player, read_cards(action))
            else:
                wanted = "an Action, such as Action.call()" if hand.legal else "cards to discard"
                raise InputError(f"seat {player.seat} needs {wanted}, not {action!r}")
        except IllegalError as error:
            raise InputError(f"seat {player.seat}: {error.reason}") from None
        if hand.actor is None:
            self._run()

    def clone(self) -> Self:
        """It has the same cards to come, until `shuffle`."""
        new = object.__new__(type(self))
        new._hand, new._setting, new._rng = copy_of(self._hand), self._setting, self._rng
        new._deck, new._after_reshuffle = self._deck, self._after_reshuffle
        return new

    __copy__ = clone

    def shuffle(self, rng: random.Random | None = None) -> None:
        """Puts the cards that are still to come in a new order."""
        rng = self._chance(rng)
        self._deck = tuple(shuffled(self._deck, rng))
        self._after_reshuffle = tuple(shuffled(self._after_reshuffle, rng))

    def turn(self, rng: random.Random | None = None) -> Turn:
        """What a bot in the seat to act would be given. It holds no other seat's cards."""
        hand, player, (start, _, rules) = self._hand, self._actor(), self._setting
        made = sum([type(each) is ev.Acted or type(each) is ev.Discarded for each in hand.events])
        legal, clock = hand.legal or NO_BETTING, rules.action_ms
        asked = ev.TurnStarted(made + 1, player.seat, legal, clock, 0, hand.legal is None)
        events = [start, *seen_by(player.seat, hand.events), asked]
        seen = [ev.Entry(n, 0, each) for n, each in enumerate(events, 1)]
        turn = _StateTurn(seen, face_up(player.cards), self.pot, rules, self._chance(rng))
        turn.setting = self._setting
        return turn

    def play_out(self, bots: Bot | Mapping[int, Bot] | Sequence[Bot]) -> tuple[int, ...]:
        """Plays to the end with one bot, or one for each seat, and returns the payoffs.

        A bot that observes is told the hand as a new game, and so can play only one seat.
        """
        by_seat = self._bots_by_seat(bots)
        told = {seat: 0 for seat, bot in by_seat.items() if _observes(bot)}
        if len({id(by_seat[seat]) for seat in told}) < len(told):
            raise InputError("a bot with observe remembers its seat, so give each seat its own")
        for seat in told:
            by_seat[seat].observe(ev.TableOpened(self._setting.rules, "instant", False))
        while player := self._hand.actor:
            bot, turn = by_seat[seat := player.seat], self.turn()
            if seat in told:
                for entry in turn._hand[told[seat] :]:
                    bot.observe(entry.event)
                told[seat] = len(turn._hand) - 1  # The turn's own event is not kept.
            self.apply(bot.discard(turn) if self.is_draw else bot.decide(turn))
        return self.payoffs

    def __repr__(self) -> str:
        board = f", board {' '.join(map(str, self.board))}" if self.board else ""
        if self.is_over:
            return f"<State: over{board}, payoffs {self.payoffs}>"
        return f"<State: {self.street}{board}, pot {self.pot}, seat {self.to_act} to act>"

    @classmethod
    def _dealt(
        cls, setting: _Setting, deal: Deal, so_far: Iterable[ev.Event], rng: random.Random
    ) -> Self:
        """The decisions among `so_far` go through the rules again."""
        state = object.__new__(cls)
        state._setting, state._rng = setting, rng
        state._deck, state._after_reshuffle = deal.deck, deal.after_reshuffle
        hand = state._hand = copy_of(setting.posted)
        laps = zip(*[deal.holes[player.seat] for player in hand.players], strict=True)
        hand.deal_holes(tuple([card for lap in laps for card in lap]))
        state._run()
        for event in so_far:
            if type(event) is ev.Acted:
                hand.act(event.seat, event.action)
            elif type(event) is ev.Discarded:
                state._draw(hand.by_seat[event.seat], deal.discards.get(event.seat, ()))
            if hand.actor is None:
                state._run()
        return state

    def _bots_by_seat(self, bots: Bot | Mapping[int, Bot] | Sequence[Bot]) -> dict[int, Bot]:
        seats = [player.seat for player in self._hand.live]
        with suppress(LookupError, TypeError):
            found = {seat: bots if isinstance(bots, Bot) else bots[seat] for seat in seats}
            if all(isinstance(each, Bot) for each in found.values()):
                return found
        raise InputError(f"give a Bot, such as MyBot(), or one for each of the seats {seats}")

    def _chance(self, rng: random.Random | None) -> random.Random:
        if rng is not None and not hasattr(rng, "random"):
            raise InputError(f"rng is a generator, such as random.Random(1), not {rng!r}")
        return rng or self._rng

    def _actor(self) -> HandPlayer:
        if (player := self._hand.actor) is None:
            raise InputError("the hand is over, so it is nobody's turn")
        return player

    def _run(self) -> None:
        hand = self._hand
        while hand.actor is None and hand.phase is not _OVER:
            if hand.betting_over and not hand.live[0].shown:
                hand.show_down()
            else:
                hand.deal_board(self._take(hand.streets[0].board_cards))

    def _draw(self, player: HandPlayer, discards: Cards) -> None:
        draw = self._hand.draw
        self._hand.discard(player.seat, discards)
        if draw and discards:
            if draw.is_short_for(player):
                stub = {*self._deck, *draw.muck}
                self._deck = tuple([card for card in self._after_reshuffle if card in stub])
            self._hand.deal_draw(player.seat, self._take(len(discards)))

    def _take(self, count: int) -> tuple[Card, ...]:
        cards, self._deck = self._deck[:count], self._deck[count:]
        return cards

    def _by_seat(self, amounts: list[int]) -> tuple[int, ...]:
        found = [0] * (max(self._hand.by_seat) + 1)
        for seat, amount in zip(self._hand.by_seat, amounts, strict=True):
            found[seat] = amount
        return tuple(found)


def _observes(bot: Bot) -> bool:
    return type(bot).observe is not Bot.observe


def _as_raise(action: Action) -> Action:
    """With a plain integer, where it has NumPy's."""
    if action.move != "raise":
        raise InputError(f"a move is fold, check, call or raise, not {action.move!r}")
    try:
        return Action("raise", operator.index(action.to))
    except TypeError:
        raise InputError(f"a raise is to whole chips, not {action.to!r}") from None


def _generators(seed: int | None) -> tuple[random.Random, random.Random]:
    """For the deal, and for the turns, whose numbers must say nothing of the cards."""
    seed = tools.seeds.getrandbits(128) if seed is None else seed
    return random.Random(f"deal/{seed}"), random.Random(f"turns/{seed}")


def _rules_of(start: ev.HandStarted) -> TableRules:
    rules = TableRules(
        game=start.game,
        format="match",
        seats=len(start.players),
        stack=max(each.stack for each in start.players),
        match_hands=1,
        ante=start.ante,
        blinds=(start.blinds,),
        tiebreak=start.tiebreak,
    )
    return replace(rules, format="tournament", prizes=start.prizes) if start.prizes else rules
