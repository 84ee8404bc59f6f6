import io
import itertools
import wave

import numpy as np
import pytest
from PIL import Image, ImageDraw

from sixmax_client.art.avatars import AVATAR_COUNT, avatar, avatar_kind
from sixmax_client.art.cards import CARD_ASPECT, card_back, card_face, suit_colour
from sixmax_client.art.chips import CHIP_ASPECT, DENOMINATIONS, chip, dealer_button
from sixmax_client.art.emblem import emblem, wordmark
from sixmax_client.art.pen import Pen
from sixmax_client.art.pips import PIPS
from sixmax_client.art.sounds import Sound, synthesize
from sixmax_client.art.table import room, table
from sixmax_shared.cards.card import DECK, parse_card

GOLD_TEXT = (255, 214, 120)


def suit_pip(suit, size, colour):
    pen = Pen((size, size), 1.06, (0.53, 0.53))
    pen.fill(colour, PIPS[suit])
    return pen.image()


def luminance(colours):
    shares = np.asarray(colours)[..., :3] / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def count_distinct(images):
    return len({image.tobytes() for image in images})


def count_blots(image):
    """The number of separate dark or strongly coloured areas."""
    mask = image.convert("L").point(lambda level: 255 * (level < 150))
    count = 0
    while (at := mask.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(mask, (at % mask.width, at // mask.width), 0)
        count += 1
    return count


@pytest.mark.parametrize("width", [30, 43, 86, 260])
def test_pieces_have_the_size_asked_and_clear_corners(width):
    pieces = [
        (card_face(parse_card("Qh"), width), CARD_ASPECT),
        (card_back(width), CARD_ASPECT),
        (chip(25, width), CHIP_ASPECT),
        (dealer_button(width), CHIP_ASPECT),
        (suit_pip(0, width, (0, 0, 0)), 1),
        (avatar("Ada", width), 1),
        (emblem(width), 1),
    ]
    for image, aspect in pieces:
        assert (image.mode, image.size) == ("RGBA", (width, round(width * aspect)))
        alpha = np.asarray(image)[..., 3]
        assert max(alpha[0, 0], alpha[-1, -1]) < 64
        assert alpha[image.height // 2, width // 2] == 255
        assert ((alpha > 0) & (alpha < 255)).any()


@pytest.mark.parametrize("four_colour", [False, True])
def test_the_top_left_corner_tells_all_cards_apart(four_colour):
    corners = (card_face(card, 42, four_colour).crop((0, 0, 17, 32)) for card in DECK)
    assert count_distinct(corners) == 52


@pytest.mark.parametrize("card", DECK[:36], ids=str)
def test_number_cards_show_that_many_separate_pips(card):
    panel = card_face(card, 100).crop((43, 6, 94, 134))
    assert count_blots(panel) == card.rank + 2


def test_lower_pips_are_inverted():
    face = np.asarray(card_face(parse_card("2h"), 100).convert("L")) < 150
    upper, lower = face[6:70, 43:94], face[70:134, 43:94]
    assert (upper != lower[::-1]).sum() < upper.sum() / 10


@pytest.mark.parametrize(("four_colour", "colours"), [(False, 2), (True, 4)])
def test_suit_colours_are_legible_on_the_face(four_colour, colours):
    inks = {suit_colour(suit, four_colour) for suit in range(4)}
    assert len(inks) == colours
    face = card_face(parse_card("3s"), 100)
    for ink, place in itertools.product(inks, [(20, 130), (48, 128)]):
        assert contrast(face.getpixel(place), ink) >= 4.5


def test_soft_edges_keep_their_colour():
    pixels = np.asarray(suit_pip(3, 40, (255, 255, 255)))
    assert pixels[pixels[..., 3] > 0][:, :3].min() >= 250


def test_every_chip_and_turn_looks_different():
    chips = [chip(value, 36, turn) for value in DENOMINATIONS for turn in range(4)]
    assert count_distinct(chips) == len(chips)


@pytest.mark.slow
@pytest.mark.parametrize("line_inset", [50, 100, 200])
def test_text_is_legible_everywhere_on_the_felt(line_inset):
    pixels = np.asarray(table((1280, 720), (62, 104, 948, 544), 26, line_inset))
    y, x = np.indices(pixels.shape[:2])
    felt = pixels[np.hypot(x - np.clip(x, 282, 728), y - 324) < 220 - 37]
    assert (felt[:, 1] > felt[:, 0]).all()
    assert contrast(GOLD_TEXT, felt).min() >= 4.5


def test_the_table_fills_its_box_and_shows_its_betting_line():
    column = np.asarray(table((640, 360), (31, 52, 474, 272), 13, 50))[:, 250].astype(int)
    assert column[54, 0] > column[50, 0] + 10
    assert column[269, 0] > column[273, 0] + 10
    assert column[102, 0] > column[98, 0] + 25


@pytest.mark.parametrize("size", [(961, 601), (300, 700)])
def test_backgrounds_are_opaque_and_dark_in_the_corners(size):
    width, height = size
    box = (width * 0.1, height * 0.2, width * 0.7, height * 0.7)
    for image in (room(size), table(size, box, 12.5, 40)):
        assert (image.mode, image.size) == ("RGBA", size)
        pixels = np.asarray(image)
        assert pixels[..., 3].min() == 255
        assert np.abs(pixels[-1, -1, :3] - np.array((14, 18, 24))).max() <= 4


def test_an_avatar_follows_from_the_name_unless_its_kind_is_forced():
    assert avatar("Zoë", 44) == avatar("Zoë", 44, avatar_kind("Zoë"))
    assert count_distinct(avatar("", 44, kind) for kind in range(AVATAR_COUNT)) == AVATAR_COUNT
    assert count_distinct(avatar(f"player {n}", 44, 0) for n in range(20)) > 15
    assert {avatar_kind(f"player {n}") for n in range(200)} == set(range(AVATAR_COUNT))


@pytest.mark.parametrize("height", [20, 90])
def test_the_wordmark_has_six_separate_letters(height):
    image = wordmark(height)
    assert (image.mode, image.height) == ("RGBA", height)
    assert count_blots(Image.eval(image.getchannel("A"), lambda alpha: 255 - alpha)) == 6


@pytest.mark.parametrize("sound", Sound)
def test_sounds_are_short_soft_and_free_of_clicks(sound):
    data = synthesize(sound)
    assert data == synthesize(sound)
    with wave.open(io.BytesIO(data)) as reader:
        assert (reader.getnchannels(), reader.getsampwidth()) == (1, 2)
        assert 0.05 < reader.getnframes() / reader.getframerate() < 1.5
        levels = np.abs(np.frombuffer(reader.readframes(reader.getnframes()), "<i2") / 32768)
    assert 0.1 < levels.max() < 0.6
    assert max(levels[:2].max(), levels[-20:].max()) < 0.005
