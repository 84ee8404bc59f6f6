"""Copies a hand in play, many times quicker than `copy.deepcopy`."""

from sixmax_shared.rules.betting import BettingRound
from sixmax_shared.rules.draw import DrawRound
from sixmax_shared.rules.hand import Hand
from sixmax_shared.rules.player import HandPlayer


def copy_of(hand: Hand) -> Hand:
    """The two share nothing that can change."""
    twins = {
        p: HandPlayer(
            p.seat,
            p.id,
            p.stack,
            p.ante,
            p.blind,
            p.bet,
            p.staked,
            p.cards,
            p.discards,
            p.has_acted,
            p.shown,
            p.strength,
        )
        for p in hand.players
    }
    twin, new = twins.__getitem__, Hand.__new__(Hand)
    new.__dict__ = hand.__dict__.copy()
    new.players, new.live = [*twins.values()], [*map(twin, hand.live)]
    new.by_seat = {player.seat: player for player in new.players}
    new.actor = hand.actor and twin(hand.actor)
    new.streets, new.events, new._seen = hand.streets[:], hand.events[:], hand._seen.copy()

    old, betting = hand._round, BettingRound.__new__(BettingRound)
    betting.high_bet, betting.full_raise = old.high_bet, old.full_raise
    betting.live, betting.waiting = [*map(twin, old.live)], [*map(twin, old.waiting)]
    betting.aggressor = old.aggressor and twin(old.aggressor)
    new._round = betting

    if hand.draw:
        draw = new.draw = DrawRound.__new__(DrawRound)
        draw.waiting, draw.owed = [*map(twin, hand.draw.waiting)], [*map(twin, hand.draw.owed)]
        draw.undealt, draw._muck = hand.draw.undealt, hand.draw._muck[:]
    return new
