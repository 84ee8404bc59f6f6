import pytest

from sixmax_bots.user_bots import bundle
from sixmax_shared.errors import InputError
from tests.helpers.bot_files import write

NEEDED = {
    "mine.py": """
        import json, sixmax, helper
        WEIGHTS, OTHERS = "weights.json", ("./lib/", "../secret.txt", ".env", "venv", "")
        def later():
            from package.inner import x
        """,
    "helper.py": "import broken",
    "broken.py": "def f(:",
    "package/inner.py": "import deep",
    "package/table.csv": "",
    "deep.py": "import helper",
    "lib/far.py": "",
    "weights.json": "",
    "data/more/ranges.bin": "",
}
UNNEEDED = (
    "other.py",
    "notes.txt",
    ".env",
    "package/__pycache__/inner.pyc",
    "package/.git/config",
    "venv/pyvenv.cfg",
    "sixmax/README.md",
    "../secret.txt",
)


def test_a_bundle_has_the_data_and_what_the_code_names_beside_it(tmp_path):
    for name, text in (NEEDED | dict.fromkeys(UNNEEDED, "")).items():
        write(tmp_path / "here" / name, text)
    packed = bundle.pack(tmp_path / "here/mine.py")
    assert set(packed) == set(NEEDED)
    bundle.unpack(packed, tmp_path / "there")
    assert bundle.pack(tmp_path / "there/mine.py") == packed


def test_a_bundle_that_is_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "MAX_BUNDLE_BYTES", 2**20)
    write(tmp_path / "data/big", "x" * 2**20)
    write(bot := tmp_path / "mine.py", "x = 1")
    with pytest.raises(InputError, match="is over 1 MB with its data"):
        bundle.pack(bot)
