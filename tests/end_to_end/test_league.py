import json
import shlex
import subprocess
import sys

from tests.helpers.arena_command import untimed
from tests.helpers.bot_files import bot_file, write


def test_a_league_with_bad_entrants_gives_the_same_result_after_a_kill(tmp_path):
    bot_file(tmp_path / "class/hangs.py", "time.sleep(99)")
    write(tmp_path / "class/broken.py", "def (")
    write(
        tmp_path / "calls.py",
        'import sys\nfor _ in sys.stdin: print(\'{"move": "call"}\', flush=True)',
    )
    program = f"cmd:{shlex.quote(sys.executable)} -S calls.py"
    flags = ["--hands", "8", "--seats", "2", "--action-seconds", "1", "--seed", "1", "--json"]

    def start(*more):
        words = [
            sys.executable,
            "-m",
            "sixmax",
            "league",
            "class",
            program,
            "random",
            *flags,
            *more,
        ]
        pipe = subprocess.PIPE
        return subprocess.Popen(words, cwd=tmp_path, stdout=pipe, stderr=pipe, text=True)

    with start() as killed:
        assert any("is withdrawn" in line for line in killed.stderr)
        killed.kill()
    with start() as resumed:
        output, errors = resumed.communicate(timeout=120)
    with start("--in-process", "--jobs", "2") as unbroken:
        whole = json.loads(unbroken.communicate(timeout=120)[0])
    assert (resumed.returncode, "Resuming after" in errors) == (0, True)
    assert untimed(json.loads(output)) == untimed(whole)
    assert [each["name"] for each in whole["refused"]] == ["broken.py"]
    assert "SyntaxError" in whole["refused"][0]["reason"]
    timeouts = {each["name"]: each["timeouts"] for each in whole["players"]}
    # Its third comes in the middle of a sitting, which is played out.
    assert timeouts == {"hangs.py": 4, "cmd:calls": 0, "random": 0}
    assert sum(each["net"] for each in whole["players"]) == 0
