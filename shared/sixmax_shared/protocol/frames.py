"""The commonest WebSocket frame, a whole binary message, read and written directly (RFC 6455, 5.2).

The library's parser takes as long as playing the action does. It still gets every other frame.
"""

import os

from websockets.frames import apply_mask  # type: ignore[attr-defined]

READ_BYTES = 32_768
"""For one read of a socket. With asyncio's 256 KB, every read maps and unmaps fresh memory."""
WHOLE_BINARY = 0x82
"""A frame's first byte."""
_FINAL = _MASKED = 0x80
_TWO_BYTES, _EIGHT_BYTES = 126, 127  # In place of a length: how long the length that follows is.
_MASK_BYTES = 4


def binary_frame(payload: bytes, masked: bool = False) -> bytes:
    """A client's frames are masked, and a server's are not."""
    size, flag = len(payload), _MASKED * masked
    if size < _TWO_BYTES:
        head = bytes((WHOLE_BINARY, flag | size))
    elif size < 1 << 16:
        head = bytes((WHOLE_BINARY, flag | _TWO_BYTES, size >> 8, size & 255))
    else:
        head = bytes((WHOLE_BINARY, flag | _EIGHT_BYTES)) + size.to_bytes(8)
    if not masked:
        return head + payload
    mask = os.urandom(_MASK_BYTES)
    return head + mask + apply_mask(payload, mask)


def payload_span(data: bytes, at: int = 0) -> tuple[int, int] | None:
    """Where the payload of the frame at `at` starts and ends, or None if it has not all come."""
    if (start := at + 2) > len(data):
        return None
    size = data[at + 1] & ~_MASKED
    if size >= _TWO_BYTES:
        start += 2 if size == _TWO_BYTES else 8
        size = int.from_bytes(data[at + 2 : start])
    if data[at + 1] & _MASKED:
        start += _MASK_BYTES
    return (start, start + size) if start + size <= len(data) else None


def lone_message(data: bytes) -> bytes | None:
    """The payload, if `data` is exactly one short binary message from a client."""
    size = len(data) - 2 - _MASK_BYTES
    if 0 <= size < _TWO_BYTES and data[0] == WHOLE_BINARY and data[1] == _MASKED | size:
        return apply_mask(data[6:], data[2:6])
    return None


def is_whole_messages(data: bytes) -> bool:
    """Whether it holds only whole frames, none of which leaves a message unfinished."""
    at = 0
    while (span := payload_span(data, at)) and data[at] & _FINAL:
        at = span[1]
    return at == len(data)
