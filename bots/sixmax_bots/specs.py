"""The bots that can be asked for by name."""

from sixmax_shared.errors import InputError
from sixmax_shared.table_file import suggestion

STYLES = {
    "safe": "Plays few hands and seldom bluffs",
    "average": "Plays a steady, balanced game",
    "aggressive": "Plays many hands, and bets and bluffs often",
    "caller": "Always checks or calls",
    "random": "Acts at random, whatever it holds",
}
DEFAULT_LINEUP = ("average", "safe", "aggressive", "average", "safe")


def parse_spec(text: str) -> str:
    """The spec as it is written everywhere else."""
    spec = text.strip().lower()
    if spec not in STYLES:
        raise InputError(f"there is no bot {text.strip()!r}{suggestion(spec, STYLES)}")
    return spec
