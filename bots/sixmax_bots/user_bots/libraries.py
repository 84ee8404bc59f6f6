"""Tells installed code, which is loaded once in a process, from a bot's own."""

import sys
from os.path import abspath
from pathlib import Path

import sixmax_bots
import sixmax_shared

SIXMAX_FOLDERS = (*sixmax_bots.__path__, *sixmax_shared.__path__)
# The path before any bot has added to it: it includes PYTHONPATH and what .pth files name.
_LIBRARY_FOLDERS = {abspath(each) for each in (*sys.path, *SIXMAX_FOLDERS)}  # noqa: PTH100


def is_library(path: str, bot_folder: Path) -> bool:
    """A bot's folder may be inside a library's, or the reverse, so the nearest one decides.

    A folder on the path that holds the bot is its author's project, unless pip has installed there.
    """
    bot_folder = bot_folder.resolve()
    for folder in Path(abspath(path)).parents:  # noqa: PTH100 (a library may be a link)
        if str(folder) in _LIBRARY_FOLDERS:
            holds_bot = bot_folder.is_relative_to(folder.resolve())
            return not holds_bot or any(folder.glob("*.dist-info"))
        if folder.resolve() == bot_folder:
            break
    return False
