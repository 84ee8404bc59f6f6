import pytest

from sixmax_shared.errors import RefusedError
from sixmax_shared.names import clean_name


@pytest.mark.parametrize("name", ["O'Neil", "[b]Ann", "山田 太郎", "ب\u200cب", "x" * 32])
def test_a_name_in_any_script_is_kept(name):
    assert clean_name(name) == name


def test_spacing_and_accents_are_written_one_way():
    assert clean_name("  Zoe\u0308\n\t B ") == "Zoë B"


@pytest.mark.parametrize("name", ["", " ", "\u200d", "x" * 33, "\x1b[31m", "A\u202eB", "\udc80"])
def test_a_name_that_is_not_one_plain_line_is_refused(name):
    with pytest.raises(RefusedError) as caught:
        clean_name(name)
    assert caught.value.code == "bad_name"
