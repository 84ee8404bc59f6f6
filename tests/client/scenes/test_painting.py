import random
import subprocess
import sys

import pytest
from PIL import Image

from sixmax_client.preferences.settings import Settings
from sixmax_client.ui import fonts, typeset
from sixmax_client.ui.canvas import Canvas, DrawnText
from sixmax_client.ui.geometry import Rect
from sixmax_client.window.damage import Box, merged
from sixmax_client.window.opening import explain
from sixmax_shared.protocol.messages import Act
from tests.gallery import audit
from tests.helpers.app import LocalRig
from tests.helpers.games import wild_action
from tests.helpers.paths import ROOT


@pytest.mark.slow
def test_no_screen_has_text_that_overlaps_clips_or_is_faint(needs_window, tmp_path):
    gallery = [sys.executable, "-m", "tests.gallery", tmp_path, "--save", "4k"]
    if "dejavusans-bold.ttf" in fonts._installed():  # The widest, whatever else is installed.
        gallery += ["--font", "dejavu"]
    done = subprocess.run(gallery, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert Image.open(tmp_path / "4k-six-way-all-in.png").size == (3840, 2160)


def test_the_audit_finds_each_kind_of_fault():
    canvas = Canvas((1200, 720), 0, Settings())
    canvas.texts = [
        DrawnText("faint", Rect(10, 10, 50, 14), (90, 90, 90), True),
        DrawnText("over", Rect(40, 12, 50, 14), (255, 255, 255), False),
        DrawnText("gone", Rect(1190, 10, 50, 14), (255, 255, 255), True),
    ]
    assert audit.faults(canvas, Image.new("RGB", canvas.size), names=()) == [
        "'faint' has a contrast of 3.04",
        "'over' is cut short",
        "'gone' runs off the screen",
        "'faint' overlaps 'over'",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_wild_game_paints_at_every_step_to_its_end(seats):
    rig, rng = LocalRig((300,) * seats), random.Random(seats)
    while not rig.table.view.finished:
        if turn := rig.table.view.turn:
            action = wild_action(turn.legal, rng)
            rig.table.ask(turn.seat, Act(turn.turn, action.move, action.to))
            rig.frame()
            rig.until(lambda view, turn=turn: view.turn != turn)
        rig.wait(0.17)
    assert any(text.startswith("Final standings") for text in rig.texts)


@pytest.mark.parametrize("name", ["W" * 32, "Zsófia Székelyhidi-Nagy", "さくら" * 10])
def test_a_long_name_is_made_to_fit(name):
    text, pixels = typeset.fit(name, 15, False, 100, 15)
    assert text.endswith("…")
    assert typeset.measure(text, pixels, False) <= 100


def test_larger_text_is_cut_no_shorter_than_normal_text():
    for width in range(30, 130, 5):
        larger, normal = (typeset.fit("Five-card draw", n, True, width, 16)[0] for n in (20, 16))
        assert larger == normal


def test_each_character_gets_a_font_that_has_it():
    if not any("cjk" in name for name in fonts._installed()):
        pytest.skip("no Japanese font: install fonts-noto-cjk")
    pictures = {typeset.text_picture(each, 20, False, (0, 0, 0)).tobytes() for each in "さくらó"}
    assert len(pictures) == 4


def test_with_no_system_font_text_is_still_drawn(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", dict)
    assert fonts.font(fonts.default_face.__wrapped__(False), 20).getlength("Fold") > 20


def test_damaged_boxes_are_covered_once():
    boxes = [Box(0, 0, 10, 10), Box(20, 0, 30, 10), Box(5, 5, 25, 8), Box(50, 50, 60, 60)]
    assert merged(boxes) == [Box(0, 0, 30, 10), Box(50, 50, 60, 60)]


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (ImportError('Library "GL" not found.'), ("OpenGL library is missing", "libgl1")),
        (
            AttributeError("no attribute 'XRenderFindVisualFormat'"),
            ("Xrender library", "libxrender1"),
        ),
        (RuntimeError("glCreateShader is not exported"), ("OpenGL 3.3", "driver")),
    ],
)
def test_a_window_that_cannot_open_says_what_to_install(error, words):
    assert all(word in explain(error) for word in words)
