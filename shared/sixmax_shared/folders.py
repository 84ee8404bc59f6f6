"""Where a user's files live: the platform's folders, or all under $SIXMAX_HOME."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("sixmax", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("sixmax", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("SIXMAX_HOME")
    return Path(home).expanduser() if home else None
