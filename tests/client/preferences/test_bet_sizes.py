import pytest

from sixmax_client.preferences.bet_sizes import read_preset
from sixmax_shared.errors import InputError
from sixmax_shared.rules.actions import Legal

FACING_100 = Legal(100, 100, (200, 5000))  # With 500 in the pot, so 600 after a call.


@pytest.mark.parametrize(
    ("spellings", "label", "to"),
    [
        (("2.5x", "2,5 X", "2.50×", "x2.5", "2.5 times", "\uff12.\uff15\uff58"), "2.5×", 250),
        (("33%", " 33 % ", "33% pot", "33 percent of the pot", ".33 pot"), "33%", 298),
        (("1/2", "½", "half", "Half-pot", "half the pot", "2/4", "1 / 2 pot"), "½", 400),
        (("2/3", "two-thirds", "⅔ pot"), "⅔", 500),
        (("pot", "POT", "100%", "the pot", "full pot", "1x pot"), "Pot", 700),
        (("150%", "1.5x pot", "1.5 pots"), "150%", 1000),
        (("12bb", "12 BB", "12 big blinds"), "12BB", 240),
    ],
)
def test_a_size_is_read_as_people_type_it(spellings, label, to):
    for size in map(read_preset, spellings):
        assert (size.label, size.raise_to(FACING_100, 500, 20)) == (label, to)
        assert read_preset(size.text) == size


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3", "needs a unit"),
        ("0.5", "needs a unit"),
        ("1x", "from 1.1x to 100x"),
        ("0%", "from 1% to 1000%"),
        ("1/0", "not a size"),
        ("1½", "not a size"),
        ("1,000%", "not a size"),
        ("-2x", "not a size"),
        pytest.param("9" * 5000 + "x", "not a size", id="huge"),
    ],
)
def test_anything_else_is_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_preset(typed)
