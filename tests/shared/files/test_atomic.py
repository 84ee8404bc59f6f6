import pytest

from sixmax_shared.files.atomic import AtomicFile


def test_a_file_is_replaced_only_once_it_is_whole(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    with AtomicFile(path) as file:
        file.write(b"new")
        file.flush()
        assert path.read_bytes() == b"old"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path):
    def interrupted():
        with AtomicFile(path) as file:
            file.write(b"new")
            raise KeyboardInterrupt

    (path := tmp_path / "file").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])
