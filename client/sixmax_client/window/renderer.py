"""Draws a canvas with OpenGL: one texture for each picture, and one quad for each use of it."""

import ctypes
import math
from array import array
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from sixmax_client.ui.canvas import Art, Quad

_VERTEX = """#version 330 core
layout(location = 0) in vec4 corner;
layout(location = 1) in vec2 tone;
out vec2 uv;
flat out vec4 tint;
void main() {
    gl_Position = vec4(corner.xy, 0.0, 1.0);
    uv = corner.zw;
    tint = tone.xxxy;
}"""
_FRAGMENT = """#version 330 core
in vec2 uv;
flat in vec4 tint;
out vec4 colour;
uniform sampler2D picture;
void main() { colour = texture(picture, uv) * tint; }"""
_FLOATS = 6  # For each corner.
_MOST_TEXTURES = 700
_SPARE_SCREENS = 5  # Unused textures are kept until they would cover the window this often.


class _Texture(NamedTuple):
    name: int
    width: int
    height: int


class Renderer:
    """Needs the window's context to be current. Colours are premultiplied by their alpha."""

    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))
        self._textures: OrderedDict[Art, _Texture] = OrderedDict()  # Least recently used first.
        self._pixels = 0
        self._layout, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, self._layout)
        gl.glBindVertexArray(self._layout)
        gl.glGenBuffers(1, self._buffer)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for location, count, first in ((0, 4, 0), (1, 2, 4)):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, count, gl.GL_FLOAT, 0, 4 * _FLOATS, 4 * first)

    def draw(self, quads: Sequence[Quad], size: tuple[int, int], window: tuple[int, int]) -> None:
        """`size` is what the quads were painted for; they are stretched to `window`."""
        textures = [self._texture(quad.art) for quad in quads]
        corners = array("f")
        for quad, texture in zip(quads, textures, strict=True):
            corners.extend(_corners(quad, texture, size))
        gl.glViewport(0, 0, *window)
        self._program.use()
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        address, count = corners.buffer_info()
        gl.glBufferData(gl.GL_ARRAY_BUFFER, 4 * count, address, gl.GL_STREAM_DRAW)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glDisable(gl.GL_BLEND)  # The background needs none, which software drivers notice.
        for number, texture in enumerate(textures):
            if number == 1:
                gl.glEnable(gl.GL_BLEND)
            gl.glBindTexture(gl.GL_TEXTURE_2D, texture.name)
            gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 4 * number, 4)
        self._forget(len(set(textures)), _SPARE_SCREENS * size[0] * size[1])

    def read(self, size: tuple[int, int]) -> Image.Image:
        """What has been drawn and not yet shown."""
        pixels = ctypes.create_string_buffer(4 * size[0] * size[1])
        gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", size, pixels.raw, "raw", "RGBX", 0, -1)

    def _texture(self, art: Art) -> _Texture:
        if texture := self._textures.get(art):
            self._textures.move_to_end(art)
            return texture
        picture = art.draw(*art.args).convert("RGBa")
        name = gl.GLuint()
        gl.glGenTextures(1, name)
        gl.glBindTexture(gl.GL_TEXTURE_2D, name)
        for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_LINEAR)
        for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_CLAMP_TO_EDGE)
        layout = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *picture.size, 0, *layout, picture.tobytes()
        )
        self._pixels += picture.width * picture.height
        self._textures[art] = texture = _Texture(name.value, *picture.size)
        return texture

    def _forget(self, in_use: int, most_pixels: int) -> None:
        textures = self._textures
        while len(textures) > in_use and (
            len(textures) > _MOST_TEXTURES or self._pixels > most_pixels
        ):
            _, oldest = textures.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
            gl.glDeleteTextures(1, gl.GLuint(oldest.name))


def _corners(quad: Quad, texture: _Texture, size: tuple[int, int]) -> list[float]:
    w, h = texture.width * quad.stretch[0], texture.height * quad.stretch[1]
    (x, y), left, top = quad.at, -w * quad.anchor[0], -h * quad.anchor[1]
    if not quad.angle:  # Whole pixels keep it crisp.
        left, top = math.floor(x + left + 0.5) - x, math.floor(y + top + 0.5) - y
    cos, sin = math.cos(math.radians(quad.angle)), math.sin(math.radians(quad.angle))
    floats: list[float] = []
    for u, v in ((0, 0), (1, 0), (0, 1), (1, 1)):
        dx, dy = left + u * w, top + v * h
        across, down = (x + dx * cos - dy * sin) / size[0], (y + dx * sin + dy * cos) / size[1]
        floats += 2 * across - 1, 1 - 2 * down, u, v, quad.light * quad.opacity, quad.opacity
    return floats
