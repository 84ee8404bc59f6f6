"""Renders every screen and hard state to PNG through the real renderer, and audits the text.

python -m tests.gallery FOLDER [--only NAME] [--save NAME] [--font NAME]
"""

import argparse
import contextlib
import math
import os
import sys
from pathlib import Path

from sixmax_client.preferences.settings import FELTS
from sixmax_client.ui import fonts
from sixmax_client.ui.typeset import text_picture
from sixmax_client.window.opening import open_window
from tests.gallery import audit
from tests.gallery.draw_states import DRAW_STATES
from tests.gallery.drill_states import DRILL_STATES
from tests.gallery.entry_states import ENTRY_STATES
from tests.gallery.hosted_states import HOSTED_STATES
from tests.gallery.lesson_states import LESSON_STATES
from tests.gallery.many_table_states import MANY_TABLE_STATES
from tests.gallery.past_states import ODD, PAST_STATES
from tests.gallery.practice_states import PRACTICE_STATES
from tests.gallery.progress_states import PROGRESS_STATES
from tests.gallery.review_states import REVIEW_STATES
from tests.gallery.solver_states import SOLVER_STATES
from tests.gallery.states import CAST, LONG, TABLE_STATES
from tests.helpers import xvfb

STATES = TABLE_STATES | PAST_STATES | HOSTED_STATES | DRAW_STATES | PRACTICE_STATES | REVIEW_STATES
STATES |= SOLVER_STATES | DRILL_STATES | LESSON_STATES
STATES |= PROGRESS_STATES | ENTRY_STATES
STATES |= MANY_TABLE_STATES
INVITING = "host-form-for-an-evening", "waiting-room", "players-sheet"
CROWDED = "replay-ten-seats", "replay-two-boards"
_PLAIN = {"text_size": "normal", "felt": FELTS[0]}
LOOKS = {
    "": (
        {"size": (1280, 720)},
        [
            *TABLE_STATES,
            *MANY_TABLE_STATES,
            *PAST_STATES,
            *HOSTED_STATES,
            *ENTRY_STATES,
            *PRACTICE_STATES,
            *PROGRESS_STATES,
            *REVIEW_STATES,
            *SOLVER_STATES,
            *DRILL_STATES,
            *LESSON_STATES,
            "draw-discarding",
        ],
    ),
    "smallest-": ({"size": (960, 600)}, [*TABLE_STATES, *INVITING, *CROWDED]),
    "larger-text-": ({"size": (960, 600), "settings": {"text_size": "larger"}}, STATES),
    "full-hd-": (
        {"size": (1920, 1080)},
        ["dragging-a-raise", "showdown", "draw-showdown", "coached-costliest", *INVITING, *CROWDED],
    ),
    "tall-": ({"size": (1024, 1024)}, ["facing-a-bet", "coached-costliest", "solver-strategy"]),
    "wide-": (
        {"size": (2560, 1080)},
        ["facing-a-bet", "coached-costliest", "review", "solver-builder"],
    ),
    **{
        f"{felt}-felt-": ({"size": (960, 600), "settings": {"felt": felt}}, ["draw-turn"])
        for felt in FELTS[1:]
    },
    "4k-": ({"size": (3840, 2160)}, ["six-way-all-in"]),
}


def floating(rig, canvas):
    gestures = rig.app.table and rig.app.table.gestures
    if not gestures or not (gestures.held or gestures.release):
        return []
    near = [each for each in canvas.texts if math.dist(each.rect.centre, gestures.pointer) < 130]
    return [each for each in near if not gestures.held or each is not canvas.texts[-1]]


def pictures(only):
    """A state is reached once, and then resized and restyled as a user would.

    One with a drag under way is reached afresh, since the drag is in pixels.
    """
    for name, reach in STATES.items():
        rig = None
        for prefix, (options, names) in LOOKS.items():
            if name not in names or only not in prefix + name:
                continue
            gestures = rig and rig.app.table and rig.app.table.gestures
            if rig is None or (gestures and (gestures.held or gestures.release)):
                rig = reach(options)
            else:
                rig.size = options["size"]
                rig.app.settings.change(**_PLAIN | options.get("settings", {}))
            yield prefix + name, rig


def render(renderer, folder, only, save):
    found = []
    for name, rig in pictures(only):
        canvas = rig.frame()
        renderer.draw([q for q in canvas.quads if q.art.draw is not text_picture], rig.size)
        faults = audit.faults(canvas, renderer.read(), CAST + LONG + ODD, floating(rig, canvas))
        found += [f"{name}: {fault}" for fault in faults]
        if save in name:
            renderer.draw(canvas.quads, rig.size)
            renderer.read().save(folder / f"{name}.png", compress_level=1)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="part of the names of the pictures to audit")
    parser.add_argument("--save", default="", help="part of the names of those to save")
    parser.add_argument("--font", default="", help="part of the name of the font")
    arguments = parser.parse_args()
    fonts._PAIRS = [pair for pair in fonts._PAIRS if arguments.font in pair[0].path]
    if arguments.font and not fonts.default_face(False).path:
        parser.error(f"no font that the window uses and is installed is named {arguments.font!r}")
    if not any(arguments.only in look + name for look in LOOKS for name in LOOKS[look][1]):
        parser.error(f"no picture has {arguments.only!r} in its name")
    if reason := xvfb.missing():
        sys.exit(reason)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with xvfb.display() as os.environ["DISPLAY"], contextlib.closing(open_window()) as window:
        found = render(window.renderer, arguments.folder, arguments.only, arguments.save)
    print("\n".join(found) or f"No faults. The pictures are in {arguments.folder}.")
    sys.exit(bool(found))


main()
