import pytest

from sixmax.cli import run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def debug(monkeypatch, capsys):
    """Runs `sixmax debug hands.phhs`, without the process that tries the bot's file first."""
    monkeypatch.setattr("sixmax.commands.debugging.debug.check_bots", lambda *_, **__: None)

    def command(hand, *flags, status=0):
        capsys.readouterr()
        found = run(["debug", "hands.phhs", "--hand", str(hand), *map(str, flags)])
        out, err = capsys.readouterr()
        assert found == status, out + err
        return err if status else out

    return command
