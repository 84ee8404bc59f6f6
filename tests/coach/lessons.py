"""Hands for the coach to review."""

import tempfile
from pathlib import Path

from sixmax_bots.coach.expert import ExpertCoach
from sixmax_shared.coaching.recorded import hands_in, with_prizes
from sixmax_shared.events import HandEnded, HandStarted
from sixmax_shared.history.stored_hand import StoredHand, play_of
from tests.support import NAMES


def phh(holes, play, stacks=None, **fields):
    """Blinds of 50/100. `holes` run from p1, and `play` is PHH's actions with commas between."""
    holes = holes.split()
    actions = [f"d dh p{n} {'????' if two == '?' else two}" for n, two in enumerate(holes, 1)]
    fields = {
        "variant": "NT",
        "antes": [0] * len(holes),
        "blinds_or_straddles": [50, 100] + [0] * (len(holes) - 2),
        "min_bet": 100,
        "starting_stacks": stacks or [10_000] * len(holes),
        "actions": actions + [each.strip() for each in play.split(",") if each],
        "players": list(NAMES[: len(holes)]),
        **fields,
    }
    return "".join(f"{name} = {value!r}\n" for name, value in fields.items())


def phhs(texts):
    return "".join(f"[{n}]\n{text}\n" for n, text in enumerate(texts, 1))


def read(*texts):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "hands.phhs"
        path.write_text(phhs(texts))
        return [hand for _, hand in hands_in(path)]


def reviewed(player, *texts, prizes=()):
    """`player` is 1 for p1."""
    hands = [with_prizes(hand._replace(player=player - 1), prizes) for hand in read(*texts)]
    return ExpertCoach().review(hands)


def last(player, holes, play, stacks=None, prizes=(), **fields):
    """The player's last decision."""
    return reviewed(player, phh(holes, play, stacks, **fields), prizes=prizes).decisions[-1]


def hands_of(entries, player):
    """The finished hands of a game, as a history keeps them."""
    starts = [at for at, entry in enumerate(entries) if isinstance(entry.event, HandStarted)]
    ends = [at for at, entry in enumerate(entries) if isinstance(entry.event, HandEnded)]
    hands = (tuple(play_of(entries[a : b + 1])) for a, b in zip(starts, ends, strict=False))
    return [
        hand
        for hand in (StoredHand(each, player) for each in hands)
        if any(entrant.player == player for entrant in hand.start.players)
    ]
