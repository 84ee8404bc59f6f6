"""What `sixmax train` refuses."""

import pytest

from sixmax.cli import run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["turn"], "'three-bets'"),
        (["opening", "--daily"], "--daily takes no drill"),
        (["--daily", "--seed", "0"], "--daily takes no --seed"),
    ],
)
def test_bad_arguments_are_named(arguments, cause, capsys):
    assert run(["train", "--text", *arguments]) == 2
    assert cause in capsys.readouterr().err
