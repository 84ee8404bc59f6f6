import contextlib
from subprocess import PIPE

import pytest

from tests.helpers.programs import SIXMAX, Program, running


@pytest.fixture
def sixmax(tmp_path):
    """Each `user` has a home of their own. `table` is the text of a table file."""
    with contextlib.ExitStack() as stack:

        def start(user, *arguments, table=None):
            if table is not None:
                (path := tmp_path / f"{user}.toml").write_text(table)
                arguments += ("--table", path)
            pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
            return Program(
                stack.enter_context(running((*SIXMAX, *arguments), tmp_path / user, **pipes))
            )

        yield start
