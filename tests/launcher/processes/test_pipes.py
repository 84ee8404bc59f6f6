"""Output that cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FULL = Path("/dev/full")
COMMAND = [sys.executable, "-c", "from sixmax.cli import main; main()", "--version"]


@pytest.mark.skipif(not FULL.exists(), reason="It needs a device that is full.")
def test_a_full_disk_is_named_in_one_line():
    with FULL.open("w") as full:
        done = subprocess.run(COMMAND, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    [line] = done.stderr.splitlines()
    assert line.startswith("sixmax: the output cannot be written: ")
    assert done.returncode == 2


def test_a_reader_that_has_gone_is_not_complained_of():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        done = subprocess.run(COMMAND, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (1, b"")
