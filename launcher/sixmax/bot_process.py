"""A bot process started by a server."""

import asyncio
import contextlib

from sixmax.children import take_order
from sixmax_shared.errors import ConnectionFailedError


def main() -> None:
    order = take_order()
    from sixmax_bots.runner import run_bot

    # A server that has gone has its own say about why.
    with contextlib.suppress(ConnectionFailedError):
        asyncio.run(
            run_bot(order["spec"], order["address"], token=order["token"], seed=order["seed"])
        )


if __name__ == "__main__":
    main()
