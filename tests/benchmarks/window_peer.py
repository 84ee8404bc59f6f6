"""A table's worth of pyglet's own sprites, shapes and labels in one batch, for comparison."""

import json
import time

import pyglet

window = pyglet.window.Window(1280, 720)
batch = pyglet.graphics.Batch()
felt = pyglet.image.SolidColorImagePattern((20, 90, 60, 255)).create_image(1280, 720)
card = pyglet.image.SolidColorImagePattern((250, 250, 245, 255)).create_image(70, 98)
back, front = pyglet.graphics.Group(0), pyglet.graphics.Group(1)
ground = pyglet.sprite.Sprite(felt, batch=batch, group=back)
cards = [pyglet.sprite.Sprite(card, 24 * n, 13 * n, batch=batch, group=front) for n in range(50)]
chips = [pyglet.shapes.Circle(30 * n, 600, 14, batch=batch, group=front) for n in range(37)]
labels = [pyglet.text.Label(f"Seat {n}", 40 * n, 680, batch=batch, group=front) for n in range(30)]

times = []
for frame in range(300):
    began = time.perf_counter()
    window.dispatch_events()
    cards[frame % 50].x += 1
    batch.draw()
    window.flip()
    pyglet.gl.glFinish()
    times.append(1000 * (time.perf_counter() - began))
print(json.dumps({"frames": times}))
