import io
import wave

import numpy as np
import pytest

from sixmax_client.art.avatars import KINDS
from sixmax_client.art.sounds import Sound, synthesize
from sixmax_client.art.table import table
from sixmax_client.preferences.bet_sizes import DEFAULT_PRESETS
from sixmax_client.preferences.settings import AVATARS, FELTS, SettingsFile
from sixmax_client.scenes.felt.felt import FELT_TEXT
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import DrawnText
from sixmax_client.ui.geometry import Rect
from tests.gallery import audit
from tests.helpers.app import LocalRig


def saved(rig):
    return SettingsFile(rig.app.settings.path).values


def control(rig, key):
    return next(each.rect for each in rig.frame().controls if each.key == key)


@pytest.mark.slow
def test_presets_are_edited_and_put_back():
    rig = LocalRig().to_my_turn().keys("m")
    rig.click(control(rig, "preset box 0").centre).keys("4", "enter")
    assert "'4' needs a unit" in " ".join(rig.texts)
    assert saved(rig).presets == DEFAULT_PRESETS
    rig.keys("x", "tab", "backspace", "enter").wait(0.5)
    assert saved(rig).presets == ("4x", "1/3", "1/2", "3/4", "pot")
    assert "3×" not in rig.texts
    assert "Raise to 80" in rig.click("4×").texts
    assert saved(rig.keys("m").click("Defaults")).presets == DEFAULT_PRESETS


@pytest.mark.slow
def test_it_opens_from_the_first_screen_and_keys_reach_the_looks():
    rig = LocalRig(seated=False)
    first = rig.app.front
    rig.click("Settings").keys("down", "down", "right", "down", "right", "right", "escape")
    assert (saved(rig).felt, saved(rig).avatar, rig.app.front) == ("blue", "owl", first)


@pytest.mark.slow
def test_sound_that_was_off_stays_off_until_the_volume_is_set_and_then_gives_a_sample():
    rig = LocalRig(settings={"sound": False}).to_my_turn().keys("m")
    assert "Off" in rig.texts
    assert not rig.app.take_sounds()
    track = control(rig, "volume")
    assert rig.click(track.centre).app.take_sounds() == {Sound.CHIPS}
    assert (saved(rig).sound, saved(rig).volume) == (True, 50)
    assert not saved(rig.click((track.x, track.cy))).sound
    assert "50%" in rig.click("Sound").texts


def test_half_the_volume_is_a_quarter_of_the_amplitude():
    def peak(volume):
        with wave.open(io.BytesIO(synthesize(Sound.TICK, volume))) as file:
            return np.abs(np.frombuffer(file.readframes(10**6), np.int16)).max()

    assert peak(50) == pytest.approx(peak(100) / 4, abs=1)


def test_the_player_wears_the_chosen_avatar_and_nobody_else_does():
    rig = LocalRig()
    for animal in AVATARS[1:]:
        rig.app.settings.override(avatar=animal)
        rig.frame()
        kinds = [rig.game.avatars.kind(seat) for seat in rig.game.view.seats.values()]
        assert (kinds[0], len(set(kinds))) == (KINDS[animal], 6)


def test_text_can_be_read_on_the_brightest_part_of_every_felt():
    grounds = [table((200, 100), (0, 0, 200, 100), 6, 30, felt) for felt in FELTS]
    assert len({each.tobytes() for each in grounds}) == len(FELTS)
    middle, line = Rect(95, 45, 10, 10), Rect(95, 30, 10, 1)
    for ground in grounds:
        for text in (
            DrawnText("", at, ink, True) for at in (middle, line) for ink in (theme.GOLD, FELT_TEXT)
        ):
            assert audit.contrast(text, ground, 1) >= audit.LEAST_CONTRAST
