"""What each viewer may see. An event that is not listed here is hidden from everyone."""

from collections.abc import Sequence

from sixmax_shared.rules import events as ev

PUBLIC = frozenset(
    {
        ev.TableOpened,
        ev.PlayerSeated,
        ev.ButtonDrawn,
        ev.HandStarted,
        ev.Posted,
        ev.TurnStarted,
        ev.Acted,
        ev.BetReturned,
        ev.BetsCollected,
        ev.BoardDealt,
        ev.DrawStarted,
        ev.Reshuffled,
        ev.Shown,
        ev.Mucked,
        ev.PotAwarded,
        ev.HandEnded,
        ev.PlayerOut,
        ev.GameEnded,
        ev.PauseChanged,
        ev.SpeedChanged,
        ev.ClockChanged,
        ev.AwayChanged,
        ev.Skipped,
        ev.DeckSealed,
        ev.HostChanged,
        ev.PresenceChanged,
        ev.WatcherJoined,
        ev.WatcherLeft,
        ev.Said,
        ev.Kicked,
        ev.Leaving,
        ev.PlayerLeft,
        ev.ChipsOrdered,
        ev.ChipsAdded,
        ev.RebuyOffered,
        ev.RebuyDeclined,
        ev.LastHandCalled,
        ev.RevealChanged,
        ev.Revealed,
        ev.Hinted,
        ev.Restaged,
        ev.Registered,
        ev.Unregistered,
        ev.StatusChanged,
        ev.TournamentStarted,
        ev.PrizesChanged,
        ev.LevelStarted,
        ev.BreakStarted,
        ev.RegistrationClosed,
        ev.Moved,
        ev.StacksCounted,
        ev.Eliminated,
        ev.BubbleChanged,
        ev.FinalTableReached,
        ev.SkippedToResult,
        ev.TableShown,
    }
)
_OWN = ev.HoleDealt, ev.Drew, ev.Discarded


def redact(entry: ev.Entry, player: int | None, all_cards: bool = False) -> ev.Entry:
    """The entry as `player` may see it; None is an onlooker.

    `all_cards` turns up those that were dealt to a player, and nothing else.
    """
    event = entry.event
    if type(event) in PUBLIC:
        return entry
    if isinstance(event, _OWN):
        if event.player == player or all_cards:
            return entry
        return ev.Entry(entry.n, entry.at, _face_down(event))
    return ev.Entry(entry.n, entry.at, ev.Hidden())


def _face_down(event: ev.HoleDealt | ev.Drew | ev.Discarded) -> ev.Event:
    """Made anew, so that no field is passed on unless it is named here."""
    backs = (None,) * len(event.cards)
    if isinstance(event, ev.HoleDealt):
        return ev.HoleDealt(event.seat, event.player, backs)
    if isinstance(event, ev.Drew):
        return ev.Drew(event.seat, event.player, backs)
    return ev.Discarded(event.seat, event.player, backs, event.timed_out, event.away)


def redact_all(
    entries: Sequence[ev.Entry], player: int | None, all_cards: bool = False
) -> list[ev.Entry]:
    return [
        each if type(each.event) in PUBLIC else redact(each, player, all_cards) for each in entries
    ]
