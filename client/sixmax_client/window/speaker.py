"""Plays sounds where there is a device to play them on."""

import io
import sys
from typing import Any

import pyglet

from sixmax_client.art.sounds import Sound, synthesize


class Speaker:
    """With no device, or one that fails, it plays nothing and reports no error."""

    def __init__(self) -> None:
        self._sources: dict[Sound, Any] = {}
        self._working, self._volume = True, 100
        if sys.platform == "linux":
            # PipeWire answers as PulseAudio. OpenAL would print errors where there is no device.
            pyglet.options.audio = ("pulse", "silent")

    def play(self, sound: Sound, volume: int) -> None:
        if not (self._working and volume):
            return
        if volume != self._volume:
            self._sources, self._volume = {}, volume
        try:
            from pyglet import media

            driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
            if "silent" in type(driver).__name__.lower():
                self._working = False
                return
            if sound not in self._sources:
                wave = io.BytesIO(synthesize(sound, volume))
                self._sources[sound] = media.load("sound.wav", wave, streaming=False)
            self._sources[sound].play()
        except Exception:  # Each driver fails in a way of its own.
            self._working = False
