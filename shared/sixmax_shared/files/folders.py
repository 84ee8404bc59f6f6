"""Where a user's files live: the platform's folders, or all under $SIXMAX_HOME.

They hold live cards, passwords and tokens, so only their owner may read them.
"""

import contextlib
import os
from pathlib import Path

import platformdirs

from sixmax_shared.files.atomic import AtomicFile

_GROUP_AND_OTHERS = 0o077
# $SIXMAX_HOME may hold other things too, and those keep their modes.
_OWN_FILES = (
    *("history.sqlite", "history.sqlite-wal", "history.sqlite-shm"),
    *("progress.sqlite", "progress.sqlite-wal", "progress.sqlite-shm"),
    *("settings.toml", "personas.toml"),
)
_OWN_FOLDERS = "games", "leagues", "tables", "seats", "reviews", "damaged"


def data_folder() -> Path:
    return _made_private(_home() or platformdirs.user_data_path("sixmax", appauthor=False))


def settings_folder() -> Path:
    return _made_private(_home() or platformdirs.user_config_path("sixmax", appauthor=False))


def make_private_folder(folder: Path) -> None:
    """With any missing parents. On Windows this mode gives the folder an owner-only ACL."""
    if not folder.parent.exists():
        make_private_folder(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)


def write_privately(path: Path, data: bytes, durable: bool = True) -> None:
    """Whole or not at all. If `durable`, it is on the disk when this returns. Raises OSError."""
    make_private_folder(path.parent)
    with AtomicFile(path, 0o600, durable) as file:
        file.write(data)


def make_private(path: Path) -> None:
    """What is missing, or is on a disk without modes, is left alone."""
    with contextlib.suppress(OSError):
        if (mode := path.stat().st_mode) & _GROUP_AND_OTHERS:
            path.chmod(mode & ~_GROUP_AND_OTHERS)


def _made_private(home: Path) -> Path:
    """Files that were copied in, or written by an earlier release, may be open to others."""
    for name in _OWN_FILES:
        make_private(home / name)
    for folder in (home / name for name in _OWN_FOLDERS):
        with contextlib.suppress(OSError):
            if folder.stat().st_mode & _GROUP_AND_OTHERS:
                for path in (*folder.iterdir(), folder):
                    if path is folder or not path.is_symlink():
                        make_private(path)
    return home


def _home() -> Path | None:
    home = os.environ.get("SIXMAX_HOME")
    return Path(home).expanduser() if home else None
