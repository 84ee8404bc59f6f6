import pytest

from sixmax_client.preferences.settings import Settings, SettingsFile

VERSION_1 = """version = 1
name = "Zsófia \\"Z\\" 🎲"
speed = "fast"
four_colour = true
big_blinds = true
sound = false
reduced_motion = true
text_size = "larger"
hint = false
"""
MEANT = Settings('Zsófia "Z" 🎲', "fast", True, True, False, True, "larger", False)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_opens_however_it_was_saved(path, encoding):
    typed = VERSION_1.replace("speed", " Speed").replace("fast", " FAST ").replace("\n", "\r\n")
    path.write_bytes(typed.encode(encoding))
    stored = SettingsFile(path)
    assert (stored.values, stored.problem) == (MEANT, None)


def test_changes_are_remembered_under_sixmax_home(home):
    SettingsFile.of_user().change(name=MEANT.name, sound=False)
    assert SettingsFile(home / "settings.toml").values == Settings(MEANT.name, sound=False)


def test_two_copies_keep_each_others_changes(path):
    one, other = SettingsFile(path), SettingsFile(path)
    one.change(sound=False)
    other.change(four_colour=True)
    assert SettingsFile(path).values == Settings(sound=False, four_colour=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sond = false", "did you mean 'sound'"),
        ('sound = "loud"', "sound: must be true or false"),
        ('speed = "warp"', "speed: 'warp' is not offered"),
        ('game = "drew"', "did you mean 'draw'"),
        ("version = 2", "newer Sixmax"),
        ("name = Ann", "line 1"),
    ],
)
def test_a_file_with_a_fault_is_reported_and_never_written_over(path, text, cause):
    path.write_text(text)
    stored = SettingsFile(path)
    assert cause in stored.problem
    assert str(path) in stored.problem
    stored.change(four_colour=True)
    assert stored.values.four_colour
    assert path.read_text() == text


def test_a_folder_that_cannot_be_made_is_reported(path):
    path.write_text("")
    stored = SettingsFile(path / "settings.toml")
    stored.change(sound=False)
    assert "cannot be saved" in stored.problem
