"""protocol.d.ts says what Python's structs say."""

import re
from typing import get_args

import msgspec.inspect as types

from sixmax_server.redaction import PUBLIC
from sixmax_shared.protocol.messages import ClientMessage, ServerMessage
from sixmax_shared.rules import events as ev
from tests.helpers.paths import ROOT

TEXT = (ROOT / "client/sixmax_client/web/model/protocol.d.ts").read_text()
ALIASES = dict(re.findall(r"^export type (\w+) =\s+(?:\| )?([^;]+);", TEXT, re.M))
INTERFACES = dict(re.findall(r"^export interface (\w+) \{\n(.*?)^\}", TEXT, re.M | re.S))
UNIONS = {
    "TableEvent": {*PUBLIC, ev.HoleDealt, ev.Drew, ev.Discarded, ev.Hidden},
    "ServerMessage": set(get_args(ServerMessage)),
    "ClientMessage": set(get_args(ClientMessage)),
}
SCALARS = {
    types.IntType: "number",
    types.FloatType: "number",
    types.StrType: "string",
    types.BoolType: "boolean",
    types.BytesType: "Base64",
    types.NoneType: "null",
    types.CustomType: "Card",
}


def choices(text):
    """A type of the file as the set of its alternatives."""
    if text == "Holding" or ALIASES.get(text, "").startswith('"'):
        text = ALIASES[text]
    return {text} if text.startswith("(") else set(re.split(r"\s+\| ", text))


def spelt(kind, structs):
    """Python's type in the same form. Each struct that it meets is added to `structs`."""
    match kind:
        case types.LiteralType():
            return {f'"{value}"' for value in kind.values}
        case types.UnionType() if len(kind.types) == len(get_args(ev.Event)):
            return {"TableEvent"}
        case types.UnionType():
            return set().union(*(spelt(each, structs) for each in kind.types))
        case types.VarTupleType():
            item = " | ".join(sorted(spelt(kind.item_type, structs)))
            return {f"({item})[]" if "|" in item else f"{item}[]"}
        case types.TupleType():
            return {f"[{', '.join(min(spelt(each, structs)) for each in kind.item_types)}]"}
        case types.StructType():
            structs.append(kind.cls)
            return {kind.cls.__name__}
    return {SCALARS[type(kind)]}


def test_the_unions_have_pythons_members():
    for name, members in UNIONS.items():
        assert choices(ALIASES[name]) == {each.__name__ for each in members}


def test_each_interface_has_the_fields_of_its_struct_and_says_which_may_be_left_out():
    structs = [each for members in UNIONS.values() for each in members]
    for struct in structs:
        info, optional = types.type_info(struct), struct in UNIONS["ClientMessage"]
        optional |= struct.__struct_config__.omit_defaults
        fields = {"type": {f'"{info.tag}"'}} if info.tag else {}
        for field in info.fields:
            if struct is ev.Entry and not field.required:
                continue  # Whom an entry is for stays in the journal.
            mark = "?" if optional and not field.required else ""
            fields[field.encode_name + mark] = spelt(field.type, structs)
        if struct is ev.PotAwarded:  # Only an imported hand has these, and the page sees none.
            del fields["board?"], fields["rake?"]
        written = re.findall(r"^\t(\w+\??): (.+);", INTERFACES[struct.__name__], re.M)
        assert {name: choices(text) for name, text in written} == fields, struct
    assert set(INTERFACES) == {struct.__name__ for struct in structs}
