"""Tells installed code, which is loaded once in a process, from a bot's own."""

import site
import sysconfig
from pathlib import Path

import sixmax_bots
import sixmax_shared

SIXMAX_FOLDERS = tuple(Path(package.__path__[0]) for package in (sixmax_bots, sixmax_shared))
_LIBRARIES = {
    Path(folder).resolve()
    for folder in (
        *(sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")),
        *site.getsitepackages(),
        site.getusersitepackages(),
        *map(str, SIXMAX_FOLDERS),
    )
}


def is_library(path: str, bot_folder: Path | None = None) -> bool:
    """A bot's folder may be inside a library's, or the reverse, so the nearest one decides."""
    folders = Path(path).resolve().parents
    nearest = next((each for each in folders if each in _LIBRARIES or each == bot_folder), None)
    return nearest in _LIBRARIES
