"""Draws a canvas with OpenGL: one texture for each picture, and one quad for each use of it."""

import ctypes
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from sixmax_client.ui.canvas import Art, Quad
from sixmax_client.window.damage import FLOATS, Box, Placed, merged, place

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
_MAX_TEXTURES = 600
_SPARE_FRAMES = 5  # Unused textures are kept until they would cover the frame this often.


class _Texture(NamedTuple):
    name: int
    size: tuple[int, int]


class Renderer:
    """Keeps the frame in a texture and redraws only what changed, for software drivers' sake.

    Needs the window's context to be current. Colours are premultiplied by their alpha.
    """

    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))
        self._textures: OrderedDict[Art, _Texture] = OrderedDict()  # Least recently used first.
        self._pixels = 0
        self._placed: dict[Quad, tuple[int, Placed]] = {}  # The last frame, with texture names.
        self._frame = _upload((1, 1), None)
        self._target, layout, buffer = gl.GLuint(), gl.GLuint(), gl.GLuint()
        gl.glGenFramebuffers(1, self._target)
        gl.glGenVertexArrays(1, layout)
        gl.glGenBuffers(1, buffer)
        self._layout, self._buffer = layout, buffer
        self._bind()
        for location, count, first in ((0, 4, 0), (1, 2, 4)):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, count, gl.GL_FLOAT, 0, 4 * FLOATS, 4 * first)

    def draw(self, quads: Sequence[Quad], size: tuple[int, int]) -> bool:
        """The first quad must cover the frame. Returns whether anything changed."""
        self._bind()
        if size != self._frame.size:
            gl.glDeleteTextures(1, gl.GLuint(self._frame.name))
            self._frame, self._placed = _upload(size, None), {}
            colour = gl.GL_COLOR_ATTACHMENT0
            gl.glFramebufferTexture2D(
                gl.GL_FRAMEBUFFER, colour, gl.GL_TEXTURE_2D, self._frame.name, 0
            )
        before, self._placed, items, changed = self._placed, {}, [], []
        for quad in quads:
            texture = self._texture(quad.art)
            if (item := before.pop(quad, None)) is None:
                item = texture.name, place(quad, texture.size, size)
                changed.append(item[1].box)
            self._placed[quad] = item
            items.append(item)
        changed += [placed.box for _, placed in before.values()]
        if changed:
            self._redraw(items, merged(changed))
            self._evict(len({name for name, _ in items}), _SPARE_FRAMES * size[0] * size[1])
        return bool(changed)

    def present(self, window: tuple[int, int]) -> None:
        """Copy the frame to the window, stretched if the window's size has changed since."""
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._target)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        how = gl.GL_NEAREST if window == self._frame.size else gl.GL_LINEAR
        gl.glBlitFramebuffer(0, 0, *self._frame.size, 0, 0, *window, gl.GL_COLOR_BUFFER_BIT, how)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)

    def read(self) -> Image.Image:
        size = self._frame.size
        pixels = ctypes.create_string_buffer(4 * size[0] * size[1])
        self._bind()
        gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", size, pixels.raw, "raw", "RGBX", 0, -1)

    def _bind(self) -> None:
        self._program.use()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)

    def _redraw(self, items: list[tuple[int, Placed]], boxes: list[Box]) -> None:
        corners = b"".join(placed.corners for _, placed in items)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(corners), corners, gl.GL_STREAM_DRAW)
        gl.glViewport(0, 0, *self._frame.size)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glEnable(gl.GL_BLEND)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for box in boxes:
            foot = self._frame.size[1] - box.bottom
            gl.glScissor(box.left, foot, box.right - box.left, box.bottom - box.top)
            for number, (name, placed) in enumerate(items):
                if placed.box.overlaps(box):
                    gl.glBindTexture(gl.GL_TEXTURE_2D, name)
                    gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 4 * number, 4)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _texture(self, art: Art) -> _Texture:
        if texture := self._textures.get(art):
            self._textures.move_to_end(art)
            return texture
        picture = art.draw(*art.args).convert("RGBa")
        self._pixels += picture.width * picture.height
        self._textures[art] = texture = _upload(picture.size, picture.tobytes())
        return texture

    def _evict(self, in_use: int, max_pixels: int) -> None:
        textures = self._textures
        while len(textures) > in_use and (
            len(textures) > _MAX_TEXTURES or self._pixels > max_pixels
        ):
            _, oldest = textures.popitem(last=False)
            self._pixels -= oldest.size[0] * oldest.size[1]
            gl.glDeleteTextures(1, gl.GLuint(oldest.name))


def _upload(size: tuple[int, int], pixels: bytes | None) -> _Texture:
    name = gl.GLuint()
    gl.glGenTextures(1, name)
    gl.glBindTexture(gl.GL_TEXTURE_2D, name)
    for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_LINEAR)
    for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_CLAMP_TO_EDGE)
    layout = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *size, 0, *layout, pixels)
    return _Texture(name.value, size)
