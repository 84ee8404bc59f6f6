"""Messages to and from msgpack. No other module touches the encoding."""

import contextlib
from typing import Any, cast, get_args

import msgpack
import msgspec

from sixmax_shared.cards.card import Card, parse_card
from sixmax_shared.errors import Code, InputError, MalformedError, RefusedError
from sixmax_shared.protocol.messages import VERSION, ClientMessage, ServerMessage
from sixmax_shared.rules.events import Entry, Event

MAX_CLIENT_FRAME = 4096
_MAX_DEPTH = 8


def tags(union: object) -> frozenset[str]:
    return frozenset(kind.__struct_config__.tag for kind in get_args(union))


_EVENT_TAGS, _SERVER_TAGS = tags(Event), tags(ServerMessage)


def encode(message: ClientMessage | ServerMessage | list[Entry]) -> bytes:
    return _ENCODER.encode(message)


def decode_client(frame: bytes | str) -> ClientMessage:
    """Read a frame that nobody vouches for."""
    data = _unpack(frame, max_array_len=32, max_map_len=32)
    if not _is_shallow(data, _MAX_DEPTH):
        raise MalformedError("The message is nested too deeply.")
    # The version is judged first, since another version's fields may be anything.
    version = data.get("version")
    if data["type"] in ("join", "list_tables") and type(version) is int and version != VERSION:
        stale = "server" if version > VERSION else "client"
        raise RefusedError(
            Code.VERSION,
            f"The server speaks protocol {VERSION} and the client {version}: update the {stale}.",
        )
    return cast(ClientMessage, _convert(data, ClientMessage))


def decode_server(frame: bytes | str) -> ServerMessage | None:
    """What a later release adds is passed over: a message gives None, and an event is hidden."""
    with contextlib.suppress(msgspec.DecodeError, ValueError, TypeError, RecursionError):
        return _DECODER.decode(cast(bytes, frame))  # Several times quicker, for what is all known.
    data = _unpack(frame, max_array_len=4096, max_map_len=64)
    if data["type"] not in _SERVER_TAGS:
        return None
    try:
        for entry in data.get("entries", ()):
            if entry["event"]["type"] not in _EVENT_TAGS:
                entry["event"] = {"type": "hidden"}
    except (TypeError, KeyError):
        raise MalformedError("The message holds an entry without an event.") from None
    return cast(ServerMessage, _convert(data, ServerMessage))


def decode_entries(data: bytes) -> list[Entry]:
    """Read back what `encode` made of a list of entries."""
    return cast(list[Entry], _convert(msgpack.unpackb(data), list[Entry]))


def _unpack(frame: bytes | str, **limits: int) -> dict[str, Any]:
    if isinstance(frame, str):
        raise MalformedError("Send msgpack in a binary frame, not text.")
    try:
        data = msgpack.unpackb(frame, max_ext_len=0, **limits)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
        raise MalformedError("The frame is not one msgpack value within the limits.") from None
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise MalformedError("A message is a map with a string `type`.")
    return data


def _is_shallow(value: object, depth: int) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return True
    return depth > 0 and all(_is_shallow(item, depth - 1) for item in value)


def _convert(data: object, kind: Any) -> object:
    try:
        return msgspec.convert(data, kind, builtin_types=(bytes,), dec_hook=_to_card)
    except (msgspec.ValidationError, RecursionError) as error:
        raise MalformedError(f"The message is not valid: {str(error)[:200]}.") from None


def _to_card(_: type, value: object) -> Card:
    try:
        return parse_card(str(value))
    except InputError as error:
        raise ValueError(str(error)) from None


_ENCODER = msgspec.msgpack.Encoder(enc_hook=str)
_DECODER: "msgspec.msgpack.Decoder[ServerMessage]" = msgspec.msgpack.Decoder(
    ServerMessage, dec_hook=_to_card
)
