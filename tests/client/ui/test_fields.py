import pytest

from sixmax_client.ui.text_field import SELECT_ALL, TextField


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (("x",), "x"),
        (("backspace",), ""),
        (("end", "x"), "Annx"),
        (("left", "x"), "Anxn"),
        (("home", "delete", "backspace"), "nn"),
        (("end", SELECT_ALL, "x"), "x"),
        (("end", *"abcdef"), "Annab"),
    ],
)
def test_a_field_starts_selected_and_is_edited_at_its_caret(keys, text):
    field = TextField("Ann", max_length=5)
    assert all(map(field.key, keys))
    assert field.text == text


def test_what_is_pasted_becomes_one_plain_line():
    field = TextField()
    field.paste(" two\nlines\x1b\u202e\n")
    assert field.text == "two lines"


def test_a_number_takes_only_digits():
    field = TextField(digits=True)
    field.paste("1,500² chips")
    assert field.number == 1500
