"""A bot process started by a server."""

import asyncio
import contextlib
from itertools import count

from sixmax.children import take_order
from sixmax_shared.errors import Code, ConnectionFailedError, RefusedError


async def play(spec: str, address: str, token: str, seed: int | None, stay: bool) -> None:
    from sixmax_bots.runner import run_bot

    for game in count():
        try:
            await run_bot(spec, address, token, None if seed is None else seed + game)
        except RefusedError as refusal:
            no_next_game = stay and refusal.code == Code.BAD_TOKEN
            if no_next_game or refusal.code in (Code.KICKED, Code.BANNED):
                return
            raise
        if not stay:
            return


def main() -> None:
    order = take_order()
    # A server that has gone has its own say about why.
    with contextlib.suppress(ConnectionFailedError):
        asyncio.run(play(**order))


if __name__ == "__main__":
    main()
