"""Puts one player out of a `Tournament`, while the other tables only fold."""

from sixmax_shared.rules.actions import CALL, Action


def knock_out(game, player=1):
    """They bet all but a chip and fold to a shove, and are then called until the blinds do it."""

    def choose(view):
        legal, loser = view.turn.legal, view.seat_of(player)
        if loser is None or not loser.live:
            return legal.default
        least, most = legal.raise_range or (1, 0)
        if view.turn.seat == loser.number:
            raises = least < most and legal.high_bet <= view.hand.blinds.big
            return Action("raise", most - 1) if raises else legal.default
        if loser.stack == 1 and legal.high_bet == loser.bet > view.hand.blinds.big:
            return legal.all_in
        return legal.default if loser.stack else CALL

    return game.play_until(lambda: game.field.players[player].out, choose)
