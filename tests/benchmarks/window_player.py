"""The real game for so many hands, with a player who checks and calls small bets.

Prints a line for each hand, and at the end the time of each frame in which something moved.
"""

import json
import sys
import time

from sixmax.cli import run
from sixmax_client.window import opening
from sixmax_shared.rules.actions import CALL, FOLD

HANDS = int(sys.argv[1])
real_open = opening.open_window


def open_and_play():
    from pyglet import gl

    window, times, seen = real_open(), [], [0]
    real_draw = window.draw

    def draw(dt):
        began, before = time.perf_counter(), window.app.canvas
        real_draw(dt)
        gl.glFinish()
        canvas, game = window.app.canvas, window.app.table.game
        if HANDS < 100 and canvas.animating and canvas.quads != before.quads:
            times.append(1000 * (time.perf_counter() - began))
        if turn := game.choices.turn:
            game.choices.submit(CALL if turn.legal.to_call <= 60 else FOLD, canvas.now)
        while game.view.hand and seen[0] < game.view.hand.hand:
            seen[0] += 1
            print(json.dumps({"hand": seen[0]}), flush=True)
        window.app.quitting = seen[0] > HANDS + 20 * (HANDS > 100)

    window.draw = draw
    open_and_play.times = times
    return window


opening.open_window = open_and_play
run(sys.argv[2:])
print(json.dumps({"frames": open_and_play.times}))
