"""A history that commit 7740404 made, and what that release printed of it.

Ann played a sit-and-go, a game of draw, a cash game and a game with a hint, through
`sixmax play --text`, and imported three hands that were written for this test.

    games.json   history --json                     holdem.json  stats --json
    hands.json   history --filter biggest --json    draw.json    stats --game draw --json
    hands.phhs   export --practice                  hands.txt    the same, --format pokerstars
"""

import shutil
from pathlib import Path

from tests.helpers.paths import DATA

RELEASED = DATA / "release_history"


def install(home):
    home.mkdir(exist_ok=True)
    return Path(shutil.copy(RELEASED / "history.sqlite", home))
