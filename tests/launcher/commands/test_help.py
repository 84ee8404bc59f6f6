"""Typer lists an argument with its Python type, so each is `hidden` and told in the docstring."""

import re

import pytest
from typer.main import get_command

from sixmax.cli import COMMANDS, build_app, run
from sixmax_bots.roster.specs import STYLES


def command(name):
    return get_command(build_app(name)).commands[name]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_no_python_type_and_explains_each_argument(name, capsys):
    assert run([name, "--help"]) == 0
    usage, _, rest = capsys.readouterr().out.partition("\n")
    assert re.findall(r"<[^|>]*>|list\[", usage + rest) == []
    for each in command(name).params:
        if each.param_type_name == "argument":
            assert each.metavar.isalpha()
            assert each.metavar in usage
            assert each.metavar in rest.partition("Options:")[0]


def test_the_help_of_bot_names_every_style():
    assert ", ".join(STYLES) in command("bot").help
