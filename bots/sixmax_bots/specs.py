"""The bots that can be asked for: by name, or by the path of a file."""

from pathlib import Path
from typing import NamedTuple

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
_FULLHOUSE = "fullhouse:"


class BotFile(NamedTuple):
    path: Path
    fullhouse: bool

    @property
    def spec(self) -> str:
        return f"{_FULLHOUSE * self.fullhouse}{self.path}"

    @property
    def title(self) -> str:
        """Many bots are called bot.py, and are known by their folders."""
        plain = self.path.stem in ("bot", "main") and self.path.absolute().parent.name
        return plain or self.path.stem


def file_of(spec: str) -> BotFile | None:
    fullhouse = spec.lower().startswith(_FULLHOUSE)
    path = spec[len(_FULLHOUSE) * fullhouse :].strip()
    return BotFile(Path(path), fullhouse) if fullhouse or path.lower().endswith(".py") else None


def parse_spec(text: str, folder: Path = Path()) -> str:
    """The spec as it is written everywhere else. A file is looked for from `folder`."""
    if file := file_of(text.strip()):
        path = (folder / file.path.expanduser()).absolute()
        if file.fullhouse and path.is_dir():
            path /= "bot.py"
        if not path.is_file():
            raise InputError(f"there is no bot file {path}")
        return file._replace(path=path).spec
    if (spec := text.strip().lower()) not in STYLES:
        hint = "; a bot's file ends in .py" if {"/", "\\", "."} & set(spec) else None
        raise InputError(f"there is no bot {text.strip()!r}{hint or suggestion(spec, STYLES)}")
    return spec


def style_of(spec: str) -> str:
    """What the other players are told of it."""
    if file := file_of(spec):
        return "Fullhouse" if file.fullhouse else "Python"
    return spec
