"""The Call and Raise piles, and the label of a drag, by where their pictures go."""

import random

import pytest
from msgspec.structs import replace

from sixmax_client.art.chips import CHIP_ASPECT, CHIP_THICKNESS
from sixmax_client.play.layout import Layout
from sixmax_client.preferences.settings import TEXT_SIZES, Settings
from sixmax_client.scenes.table import rack
from sixmax_client.ui import pictures
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.amounts import Amounts
from sixmax_shared.rules.actions import Legal
from tests.helpers.app import LocalRig, draw_rig

BILLION = 10**9


def chip_piles(canvas):
    for quad in canvas.quads:
        if quad.art.draw is pictures.pile:
            _, count, width = quad.art.args
            tall = width * (CHIP_ASPECT + CHIP_THICKNESS * (count - 1))
            pixels = Rect(quad.at[0] - width / 2, quad.at[1] - width // 8 - tall, width, tall)
            yield pixels.scaled(1 / canvas.scale)


def corners(rect):
    return [(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]


@pytest.mark.slow
@pytest.mark.parametrize("make", [LocalRig, draw_rig])
def test_the_call_and_raise_piles_never_merge(make):
    rig, rng = make().to_my_turn(), random.Random(18)
    game, gestures = rig.game, rig.app.table.gestures
    view, sizing = game.view, game.choices.sizing
    view.me.stack = sizing.most = BILLION
    sizes = [(960, 600), (1024, 1024), (1366, 768), (2560, 1080), (3840, 2160)]
    for _ in range(150):
        owed, to = sorted(rng.randint(1, 10 ** rng.randint(1, 9)) for _ in range(2))
        view.turn = replace(view.turn, legal=Legal(owed, owed, (to, BILLION)))
        sizing.choose(to)
        game.choices.amounts = Amounts(rng.choice([None, 20]))
        canvas = Canvas(rng.choice(sizes), 0, Settings(text_size=rng.choice(TEXT_SIZES)))
        layout = gestures.layout = Layout(canvas.area, range(rng.randint(2, 6)), 0, view.game.draws)
        rack.paint_rack(canvas, game, gestures)
        piles = [each for each in chip_piles(canvas) if each.cx < layout.centre[0]]
        calls = [each for each in piles if layout.call_pile.contains(each.centre)]
        raises = [each for each in piles if each not in calls]
        for source, tray, own in (
            ("call", layout.call_pile, calls),
            ("raise", layout.raise_pile, raises),
        ):
            points = [point for each in own for point in corners(each)]
            assert all(tray.grown(-2).contains(point) for point in points)
            assert {gestures.under(point).source for point in points} == {source}
            texts = [each for each in canvas.texts if tray.contains(each.rect.centre)]
            assert [each.whole for each in texts] == [True, True]
            assert not any(text.rect.overlap(each) for text in texts for each in own)
        gap = min(each.x for each in raises) - max(each.right for each in calls)
        assert gap > piles[0].w  # A whole chip would fit between them.


@pytest.mark.slow
def test_the_label_of_a_drag_never_covers_the_board():
    rig, rng = LocalRig().to_my_turn(), random.Random(18)
    layout, gestures = rig.layout, rig.app.table.gestures
    board = [Rect.around(layout.board_card(number), 70, 96) for number in range(5)]
    for start in (layout.raise_pile.centre, layout.own_cards.centre):
        gestures.press(start, 0)
        for _ in range(100):
            gestures.move(layout.at(rng.uniform(-300, 300), rng.uniform(-140, 140)))
            canvas = Canvas(rig.size, 0, Settings(text_size=rng.choice(TEXT_SIZES)))
            rack.paint_held(canvas, rig.game, gestures)
            assert not any(map(canvas.texts[-1].rect.overlap, board))
