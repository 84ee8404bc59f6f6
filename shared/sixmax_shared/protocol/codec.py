"""Messages to and from msgpack, or JSON for a browser. No other module touches the encoding."""

from typing import Any, cast, get_args

import msgpack
import msgspec

from sixmax_shared.cards.card import Card, parse_card
from sixmax_shared.errors import Code, InputError, MalformedError, RefusedError
from sixmax_shared.protocol.messages import VERSION, Act, ClientMessage, ServerMessage
from sixmax_shared.rules.events import Entry, Event

JSON_SUBPROTOCOL = "sixmax.json"
MAX_CLIENT_FRAME = 4096
_MAX_DEPTH, _MAX_ITEMS = 8, 32
_NOT_DECODED = msgspec.DecodeError, ValueError, TypeError, RecursionError


def tags(union: object) -> frozenset[str]:
    return frozenset(kind.__struct_config__.tag for kind in get_args(union))


_EVENT_TAGS, _SERVER_TAGS = tags(Event), tags(ServerMessage)


def encode(message: ClientMessage | ServerMessage | list[Entry]) -> bytes:
    return _ENCODER.encode(message)


def encode_json(message: ServerMessage | list[Entry]) -> str:
    """Bytes are written in base64."""
    return _JSON_ENCODER.encode(message).decode()


def decode_client(frame: bytes | str) -> ClientMessage:
    """Read a frame that nobody vouches for."""
    try:  # An action that is written just as `encode` writes it is within every limit.
        if _ENCODER.encode(act := _ACT_DECODER.decode(cast(bytes, frame))) == frame:
            return act
    except _NOT_DECODED:
        pass
    return _client_message(_unpack(frame, max_array_len=_MAX_ITEMS, max_map_len=_MAX_ITEMS))


def decode_client_json(frame: bytes | str) -> ClientMessage:
    if not isinstance(frame, str):
        raise MalformedError("Send JSON in a text frame, not a binary one.")
    try:
        data = msgspec.json.decode(frame)
    except (msgspec.DecodeError, RecursionError):
        raise MalformedError("The frame is not one JSON value within the limits.") from None
    return _client_message(_typed_map(data))


def _client_message(data: dict[str, Any]) -> ClientMessage:
    _check_size(data, _MAX_DEPTH)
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
    try:
        return _DECODER.decode(cast(bytes, frame))  # Several times quicker, for what is all known.
    except _NOT_DECODED:
        pass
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
    return _typed_map(data)


def _typed_map(data: object) -> dict[str, Any]:
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise MalformedError("A message is a map with a string `type`.")
    return data


def _check_size(value: object, depth: int) -> None:
    if not isinstance(value, dict | list):
        return
    if not depth:
        raise MalformedError("The message is nested too deeply.")
    if len(value) > _MAX_ITEMS:
        raise MalformedError(f"A list or a map can have at most {_MAX_ITEMS} items.")
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, int) and not -(2**63) <= item < 2**64:  # As much as msgpack holds.
            raise MalformedError("A number in the message is too large.")
        _check_size(item, depth - 1)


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
_ACT_DECODER = msgspec.msgpack.Decoder(Act)
_JSON_ENCODER = msgspec.json.Encoder(enc_hook=str)
_DECODER: "msgspec.msgpack.Decoder[ServerMessage]" = msgspec.msgpack.Decoder(
    ServerMessage, dec_hook=_to_card
)
