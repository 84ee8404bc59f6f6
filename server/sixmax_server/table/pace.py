"""The pauses that let a person follow the game. All times are in milliseconds."""

from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TEMPO
from sixmax_shared.view.table_view import TableView

AWAY_MS = 300
"""How long the table waits for a player who is sitting out, at any speed."""
_DECIDED = ev.Acted, ev.Discarded


def pause_before(event: ev.Event, previous: ev.Event, view: TableView) -> int:
    """With no person left in the game, or all of them skipping the hand, nothing waits."""
    tempo = TEMPO[view.speed]
    if not tempo or view.skips_pauses:
        return 0
    following = [seat for seat in view.people_in if not seat.away] or view.people_in
    if following and all(seat.skipping for seat in following):
        return 0
    pause = round(tempo * _normal_pause(event, previous, view))
    # A bot's pause must stay well within a short action clock.
    return min(pause, view.rules.action_ms // 2) if isinstance(event, _DECIDED) else pause


def _normal_pause(event: ev.Event, previous: ev.Event, view: TableView) -> int:
    match event:
        case ev.HandStarted():
            return 900 if view.hand is None else 250
        case ev.HoleDealt():
            return 60
        case ev.TurnStarted():
            return 100 if isinstance(previous, _DECIDED) else 350
        case ev.Acted() | ev.Discarded() if view.seats[event.seat].bot is not None:
            return _thinking_time(view)
        case ev.BetReturned() | ev.BetsCollected():
            return 450
        case ev.BoardDealt():
            all_in = any(seat.shown for seat in view.seats.values())
            return 1600 if all_in else 400
        case ev.DrawStarted() | ev.Drew():
            return 400
        case ev.Reshuffled():
            return 700
        case ev.Shown() | ev.Mucked():
            return 550
        case ev.PotAwarded():
            return 1500 if view.awards else 1100 if event.hand_name else 450
        case ev.HandEnded():
            if any(seat.revealed for seat in view.seats.values()):
                return 5000
            if any(award.hand_name for award in view.awards):
                return 3000
            # A person who won unseen needs time to choose whether to show.
            return 2000 if any(seat.live for seat in view.people_in) else 1100
    return 0


def _thinking_time(view: TableView) -> int:
    """Depends only on the turn's number, the street and the chips, so it is no timing tell.

    It also has to cover the bot's real thinking time, which is longer after the flop.
    """
    scatter = pow(view.turns + 1000, 5, 9973) / 9973  # From 0 to 1, with no rhythm.
    if view.turns <= view.rules.seats:
        return round(120 + 160 * scatter)  # The first turns are quick, to start the game.
    least = 300 if view.street == view.game.first_street else 600
    usual = least * (1 + scatter**2)  # Mostly brisk, and now and then slow.
    return round(usual + _pressure(view) * (900 + 900 * scatter))


def _pressure(view: TableView) -> float:
    """From 0 to 1, by the size of the bet to call against the pot and against the stack."""
    turn, hand = view.turn, view.hand
    if turn is None or hand is None or turn.legal.to_call <= hand.blinds.big:
        return 0
    owed = turn.legal.to_call
    of_pot = owed / max(view.total_pot - owed, owed)
    of_stack = owed / max(view.seats[turn.seat].stack, owed)
    return (0.1 if view.street == view.game.first_street else 0.4) * of_pot + 0.6 * of_stack
