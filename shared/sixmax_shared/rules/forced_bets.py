"""Antes and blinds."""

from collections.abc import Sequence

from sixmax_shared.rules.events import HandStarted, Posted
from sixmax_shared.rules.player import HandPlayer


def players_of(start: HandStarted) -> list[HandPlayer]:
    """Those dealt in, from the button's left, each with the ante and blind that is due."""
    blinds = {start.small_blind_seat: start.blinds.small, start.big_blind_seat: start.blinds.big}
    return [
        HandPlayer(
            entrant.seat,
            entrant.player,
            entrant.stack,
            start.blinds.ante
            if start.ante == "each" or entrant.seat == start.big_blind_seat
            else 0,
            blinds.get(entrant.seat, 0),
        )
        for entrant in start.players
    ]


def post_antes(players: Sequence[HandPlayer], matched: bool) -> list[Posted]:
    """`matched` antes are like a bet: what nobody can match is not put in."""
    if not (payers := [player for player in players if player.ante]):
        return []
    if len(payers) == 1:
        # A big-blind ante comes out of what the blind leaves.
        due = [max(0, min(p.ante, p.stack - p.blind)) for p in players]
    else:
        due = [min(p.ante, p.stack) for p in players]
    most = sorted(due)[-2 if matched else -1]
    return [
        Posted(player.seat, "ante", player.pay(min(ante, most)), not player.stack)
        for player, ante in zip(players, due, strict=True)
        if min(ante, most)
    ]


def post_blinds(players: Sequence[HandPlayer], big_blind: HandPlayer) -> list[Posted]:
    """The big blind posts last."""
    posted = [
        Posted(p.seat, "small_blind", p.pay(p.blind), not p.stack)
        for p in players
        if p.blind and p.stack and p is not big_blind
    ]
    if big_blind.blind and big_blind.stack:
        paid = big_blind.pay(big_blind.blind)
        posted.append(Posted(big_blind.seat, "big_blind", paid, not big_blind.stack))
    return posted
