"""Whether to offer the lessons, which is done at the first start and never again."""

import os
import stat
from contextlib import suppress

from sixmax_shared.files.folders import data_folder, settings_folder


def is_first_start() -> bool:
    """Nothing has been played or set here before, and no script is at the keyboard."""
    with suppress(OSError):
        if stat.S_IFMT(os.fstat(0).st_mode) in (stat.S_IFIFO, stat.S_IFREG, stat.S_IFSOCK):
            return False
    data, settings = data_folder(), settings_folder()
    kept = [data / name for name in ("history.sqlite", "progress.sqlite", "games", "seats")]
    kept += [settings / "settings.toml", settings / "personas.toml"]
    return not any(map(os.path.exists, kept))


def record_offer() -> None:
    """Saves a place in the first lesson, for someone who has left no other file."""
    from sixmax_client.learning.course.lessons import LESSONS  # Only the first start needs these.
    from sixmax_client.learning.lesson_progress import LessonProgress

    progress = LessonProgress()
    progress.save(LESSONS[0], progress.step_of(LESSONS[0]), done=False)
