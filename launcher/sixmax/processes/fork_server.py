"""The process that `BotForks` starts. It forks a bot for each input and output that it is sent."""

import contextlib
import gc
import os
import signal
import socket
import sys


def _load(game: str) -> None:
    import sixmax_bots.strategy.master

    if game == "draw":
        import sixmax_bots.strategy.draw.policy  # noqa: F401


def _fork_on_request() -> bool:
    """Returns True in each fork, and False in this process once its input has closed."""
    assert sys.platform == "linux"
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that those that end need no reaping.
    with socket.socket(fileno=os.dup(0)) as requests:
        while pipes := socket.recv_fds(requests, 1, 2)[1]:
            if in_fork := os.fork() == 0:
                for standard, pipe in enumerate(pipes):
                    os.dup2(pipe, standard)
            for pipe in pipes:
                os.close(pipe)
            if in_fork:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return True
    return False


def main() -> None:
    gc.disable()
    _load(sys.argv[1])
    gc.freeze()  # A collection would write to every shared page, and so copy it.
    if _fork_on_request():
        from sixmax.processes import bot_process

        gc.enable()
        with contextlib.suppress(BrokenPipeError):  # The server has gone.
            os.write(1, b"%d" % os.getpid())
            bot_process.main()


if __name__ == "__main__":
    main()
