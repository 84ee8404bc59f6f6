"""Tells installed code, which is loaded once in a process, from a bot's own."""

import site
import sys
import sysconfig
from os.path import abspath, realpath
from pathlib import Path

import sixmax_bots
import sixmax_shared

SIXMAX_FOLDERS = (*sixmax_bots.__path__, *sixmax_shared.__path__)
_LIBRARY_FOLDERS = {
    spelling(folder)
    for folder in (
        *(sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")),
        *site.getsitepackages(),
        site.getusersitepackages(),
        *SIXMAX_FOLDERS,
        # From PYTHONPATH or a .pth file. Where pip has installed nothing, it is an author's source.
        *(each for each in sys.path if any(Path(each).glob("*.dist-info"))),
    )
    for spelling in (abspath, realpath)
}


def is_library(path: str, bot_folder: Path) -> bool:
    """A bot's folder may be inside a library's, or the reverse, so the nearest one decides."""
    bot_folder = bot_folder.resolve()
    for folder in Path(abspath(path)).parents:  # noqa: PTH100 (a library may be a link)
        if str(folder) in _LIBRARY_FOLDERS:
            return True
        if folder.resolve() == bot_folder:
            break
    return False
