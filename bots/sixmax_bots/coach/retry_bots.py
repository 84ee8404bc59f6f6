"""Chooses the bots that take the opponents' seats when a hand is played again."""

from collections.abc import Mapping, Sequence

from sixmax_bots.roster.characters import CAST
from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.names import title_of
from sixmax_bots.roster.regulars import REGULARS
from sixmax_bots.roster.specs import STYLES, file_of, style_of
from sixmax_shared.hands.metadata import unique_names
from sixmax_shared.review.practice import PastDecision, RetryPlayer
from sixmax_shared.rules.events import Entrant

_SUBSTITUTE = "expert"


def choose_players(
    past: PastDecision,
    own_name: str,
    real_specs: Mapping[int, str] | None,
    known_specs: Sequence[str],
) -> tuple[dict[int, RetryPlayer], tuple[int, ...]]:
    """Returns who plays each seat, and the seats where the expert substitutes.

    `real_specs` are by player. Without them, a bot is looked for among `known_specs` and the cast.
    """
    opponents = [each for each in past.hand.start.players if each.seat != past.seat]
    # "You" is what the table calls the player, and a file may have an opponent of that name.
    own_name, _, *names = unique_names([own_name, "You", *(each.name for each in opponents)])
    players, substituted = {past.seat: RetryPlayer(own_name)}, []
    for opponent, name in zip(opponents, names, strict=True):
        if real_specs is None:
            spec = _recognise(opponent, [*known_specs, *CAST, *REGULARS])
        else:
            spec = real_specs.get(opponent.player)
        if spec is None or _is_gone(spec):
            spec = _SUBSTITUTE
            substituted.append(opponent.seat)
        players[opponent.seat] = RetryPlayer(name, style_of(spec), spec)
    return players, tuple(substituted)


def _is_gone(spec: str) -> bool:
    if command := command_of(spec):
        return command.problem is not None
    return (file := file_of(spec)) is not None and not file.path.is_file()


def _recognise(bot: Entrant, specs: Sequence[str]) -> str | None:
    """A history has only a bot's name and style."""
    alike = (spec for spec in specs if (title_of(spec), style_of(spec)) == (bot.name, bot.bot))
    return next(alike, bot.bot if bot.bot in STYLES else None)
