"""From a spec to a bot."""

from sixmax_bots.baselines import Caller, RandomBot
from sixmax_bots.bot import Bot
from sixmax_bots.specs import parse_spec


def make_bot(spec: str) -> Bot:
    match style := parse_spec(spec):
        case "caller":
            return Caller()
        case "random":
            return RandomBot()
        case _:
            # Imported here, so that the baselines start without NumPy.
            from sixmax_bots.strategy.player import StyledBot
            from sixmax_bots.strategy.styles import PRESETS

            return StyledBot(PRESETS[style])
