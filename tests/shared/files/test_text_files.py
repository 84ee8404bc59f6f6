import sys

import pytest

from sixmax_shared.errors import InputError
from sixmax_shared.files import text_files
from sixmax_shared.files.text_files import read_text

TEXT = "name = 'Zoë'\nstack = 1500\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    (path := tmp_path / "file").write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(path, 1000) == TEXT


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent", "no such file"), (".", "a folder"), ("big", "the limit"), ("png", "not a text")],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, name, cause):
    (tmp_path / "big").write_text("x" * 1001)
    (tmp_path / "png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    with pytest.raises(InputError, match=cause) as error:
        read_text(tmp_path / name, 1000)
    assert str(tmp_path / name) in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_an_accent_far_into_a_file_is_read_right(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(text_files, "_SAMPLE", 64)
    for plain in range(250, 260):
        text = ("# Friday at home\n" * 20)[:plain] + TEXT * 20
        (path := tmp_path / "file").write_bytes(text.encode(encoding))
        assert read_text(path, 10_000) == text


def test_plain_ascii_is_read_without_loading_the_detector(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    (path := tmp_path / "file").write_bytes(b"seats = 2\r\n\x1a")
    assert read_text(path, 1000) == "seats = 2\n"
