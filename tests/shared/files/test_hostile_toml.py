"""Every file of TOML that a user gives us gets a short refusal, whatever is in it."""

import pytest

from sixmax_client.preferences.settings import SettingsFile
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.config.table_file import read_table_file
from sixmax_shared.errors import InputError
from sixmax_shared.files.toml_text import MAX_KEY_PARTS, TomlError, load_toml
from sixmax_shared.formats.reading import read_hands

LONG = "x" * 20_000
UNREADABLE = {
    "one dotted key": ("a" + ".a" * 30_000 + " = 1", "more than 16 parts"),
    "many dotted keys": ("".join(f"k{n}{'.a' * 900} = 1\n" for n in range(30)), "16 parts"),
    "dotted inline key": ("a = {a" + ". 'a' . \"b\"" * 400 + " = 1}", "16 parts"),
    "dotted header": ("[a" + ".a" * 900 + "]", "16 parts"),
    # Were this scanned again from each quote, it would outlast the suite's time limit.
    "open quotes": ('"\\' * 120_000, "not valid TOML"),
    "deep lists": ("a = " + "[" * 5000, "nest too deep"),
    "long number": ("a = " + "9" * 5000, "number is too long"),
    "long key twice": (f"[a.{LONG}]\n[a.{LONG}]", "not valid TOML"),
}
VALUES = [
    f'"{LONG}"',
    "0x" + "f" * 9000,
    "[0x" + "f" * 9000 + "]",
    "{a.b.c.d = " * 300 + "1" + "}" * 300,
]


def problems(folder, text):
    (path := folder / "personas.toml").write_text(text, "utf-8")
    with pytest.raises(InputError) as caught:
        read_table_file(path)
    said = str(caught.value), SettingsFile(path).problem, SavedPersonas(folder).problem
    return [each.replace(str(path), "") for each in said]


@pytest.mark.slow
@pytest.mark.parametrize("name", UNREADABLE)
def test_text_past_a_limit_is_refused_with_its_cause(tmp_path, name):
    text, cause = UNREADABLE[name]
    (hands := tmp_path / "hands.phh").write_text(f"variant = 'NT'\n{text}\n")
    with pytest.raises(InputError) as caught:
        list(read_hands(hands))
    for said in [*problems(tmp_path, text), str(caught.value).replace(str(hands), "")]:
        assert cause in said
        assert len(said) < 250


@pytest.mark.parametrize(
    "key",
    ["game", "stack", "blinds", "name", "address", "sound", "version", "personas.Vik.bluff"],
)
def test_a_long_value_gets_a_short_message(tmp_path, key):
    for value in VALUES:
        assert max(map(len, problems(tmp_path, f"{key} = {value}"))) < 350


@pytest.mark.parametrize(
    "text", ["@ = 1", "[personas.@]", "[personas.Vik]\n@ = 1", "personas.@ = 1", "bots = ['@']"]
)
def test_a_long_word_gets_a_short_message(tmp_path, text):
    """The longest lists every key."""
    assert (
        max(map(len, problems(tmp_path, text.replace("@", LONG)))) < 400
    )  # With a list of every key.


def test_the_limit_on_keys_is_exact_and_leaves_text_alone():
    key = ".".join("a" * MAX_KEY_PARTS)
    assert load_toml(f"{key} = '{key}.{key}' # {key}.{key}")
    with pytest.raises(TomlError):
        load_toml(f"{key}.a = 1")


def test_full_width_letters_are_read_as_the_word(tmp_path):
    (path := tmp_path / "file.toml").write_text('game = "\uff44\uff52\uff41\uff57"', "utf-8")
    assert read_table_file(path).rules.game == SettingsFile(path).values.game == "draw"
