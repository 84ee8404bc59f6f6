"""The events of a table that stands at an earlier hand's decision, for `Table.restore`."""

from collections.abc import Mapping

from msgspec.structs import replace

from sixmax_server.table.inputs import Ask, Tick
from sixmax_server.table.table import Secrets, Table
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.review.practice import Deal, PastDecision, RetryPlayer
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision, Draw
from sixmax_shared.rules.games import GAMES, HOLDEM
from sixmax_shared.rules.table_rules import Speed, TableRules

OWNER = 1
"""The player of a game on their own machine, who is the first to be seated."""
_BANK_MS = 600_000  # There is nobody to keep waiting.


def stacked_deck(start: ev.HandStarted, deal: Deal, shuffled: Cards) -> Cards:
    """Deals the cards of `deal`, and any others in the order of `shuffled`."""
    game, seats = GAMES[start.game], len(start.players)
    top = seats * game.hole_cards
    placed = {
        at + lap * seats: card
        for at, entrant in enumerate(start.players)
        for lap, card in enumerate(deal.holes.get(entrant.seat, ()))
    }
    to_come = range(top, len(shuffled)) if game.draws else _board_positions(top)
    placed |= zip(to_come, deal.board, strict=False)
    rest = (card for card in shuffled if card not in placed.values())
    return tuple([placed[at] if at in placed else next(rest) for at in range(len(shuffled))])


def dealt_from(start: ev.HandStarted, deck: Cards) -> Deal:
    """With the whole board, or all that could be drawn, however much of it came."""
    game, seats = GAMES[start.game], len(start.players)
    top = seats * game.hole_cards
    holes = {entrant.seat: deck[at:top:seats] for at, entrant in enumerate(start.players)}
    return Deal(
        holes, deck[top:] if game.draws else tuple(deck[at] for at in _board_positions(top))
    )


def restage(
    past: PastDecision,
    deck: Cards,
    cast: Mapping[int, RetryPlayer],
    notice: ev.Restaged,
    game_id: str,
    speed: Speed,
    secrets: Secrets,
) -> list[ev.Entry]:
    """`cast` is by seat. The actions so far go through the rules again, in no time."""
    start = _with_new_players(past, cast)
    opening = ev.TableOpened(one_hand_rules(start), "instant", False, game_id, sealed=True)
    events: list[ev.Event] = [opening]
    for each in sorted(start.players, key=lambda each: each.player):
        events.append(ev.PlayerSeated(each.seat, each.player, each.name, each.stack, each.bot))
        if spec := cast[each.seat].spec:
            events.append(ev.Hired(each.player, spec))
    entries = [ev.Entry(n, 0, event) for n, event in enumerate([*events, start], 1)]
    table = Table.restore(entries, lambda _hand: deck, 0, secrets)
    entries += table.handle(Tick(), 0)
    for made in past.so_far:
        if isinstance(made, ev.Acted | ev.Discarded):
            seat = table.view.seats[made.seat]
            if isinstance(made, ev.Acted):
                decision: Decision = made.action
            else:
                named = made.cards if made.seat == past.seat else seat.cards[: len(made.cards)]
                decision = Draw(face_up(named))
            entries += table.handle(Ask(seat.player, answer_to(table.view.turns, decision)), 0)
    first = ev.Entry(1, 0, replace(opening, speed=speed))
    return [first, *entries[1:], ev.Entry(len(entries) + 1, 0, notice)]


def _with_new_players(past: PastDecision, cast: Mapping[int, RetryPlayer]) -> ev.HandStarted:
    start = past.hand.start
    order = sorted(cast, key=lambda seat: (seat != past.seat, seat))
    players = tuple(
        replace(
            each,
            player=OWNER + order.index(each.seat),
            name=cast[each.seat].name,
            bot=cast[each.seat].style,
        )
        for each in start.players
    )
    return replace(start, players=players, level=ev.Level(start.level.number, start.blinds))


def one_hand_rules(start: ev.HandStarted) -> TableRules:
    """Prizes change how the bots play."""
    rules = TableRules(
        game=start.game,
        format="match",
        seats=max(each.seat for each in start.players) + 1,
        stack=max(each.stack for each in start.players),
        time_bank_ms=_BANK_MS,
        match_hands=1,
        ante=start.ante,
        blinds=(start.blinds,),
    )
    return replace(rules, format="tournament", prizes=start.prizes) if start.prizes else rules


def _board_positions(top: int) -> list[int]:
    positions: list[int] = []
    for street in HOLDEM.streets:
        positions += range(top + 1, top := top + 1 + street.board_cards)  # One is burnt.
    return positions
