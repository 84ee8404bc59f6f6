import asyncio
import subprocess
import sys

from sixmax_server.lobby.bot_seats import kill_process


async def test_a_killed_process_is_left_for_asyncio_to_reap(monkeypatch):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", "input()", stdin=subprocess.PIPE
    )
    polled = []
    with monkeypatch.context() as patch:
        patch.setattr(subprocess.Popen, "poll", lambda self: polled.append(self))
        kill_process(process)
    assert await process.wait() != 0
    assert sys.platform == "win32" or not polled
    kill_process(process)
