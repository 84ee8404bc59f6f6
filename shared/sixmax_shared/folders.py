"""Where a user's files live: the platform's folders, or all under $SIXMAX_HOME."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("sixmax", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("sixmax", appauthor=False)


def write_privately(path: Path, data: bytes) -> None:
    """For a secret: only this user can read it, and it is on the disk, whole, or not at all."""
    draft = path.with_name(f"{path.name}.new")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _home() -> Path | None:
    home = os.environ.get("SIXMAX_HOME")
    return Path(home).expanduser() if home else None
