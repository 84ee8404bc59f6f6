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


@pytest.mark.parametrize("typed", ['["2,5 X", "33 %", "½", "Pot"]', '"2,5x, 33%,half; pot"'])
def test_presets_are_read_as_typed_and_saved_in_their_usual_spelling(path, typed):
    path.write_text(f"presets = {typed}", encoding="utf-8")
    SettingsFile(path).change(volume=40, felt="blue", avatar="owl")
    meant = Settings(volume=40, felt="blue", avatar="owl", presets=("2.5x", "33%", "1/2", "pot"))
    assert SettingsFile(path).values == meant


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
        ('felt = "gray"', "did you mean 'grey'"),
        ('avatar = "dragon"', "avatar: 'dragon' is not offered"),
        ("volume = 101", "volume: must be a whole number from 0 to 100, not 101"),
        ("volume = 0.5", "volume: must be a whole number"),
        ("presets = [2.5, 3]", "presets: must be sizes in quotes"),
        ('presets = ["3x", "2.5"]', "presets: '2.5' needs a unit"),
        ('presets = "2x,3x,4x,5x,6x,7x,8x"', "room for 6 sizes, not 7"),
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


def test_the_last_field_and_its_rules_are_remembered(path):
    field = {"entrants": 60, "late_levels": 0, "reentries": 2, "break_levels": 4}
    SettingsFile(path).change(**field)
    stored = SettingsFile(path)
    assert (stored.values, stored.problem) == (Settings(**field), None)


@pytest.mark.parametrize("typed", ["1", "61", "true", '"many"'])
def test_a_field_that_cannot_be_played_is_reported(path, typed):
    path.write_text(f"entrants = {typed}")
    stored = SettingsFile(path)
    assert "entrants: must be a whole number from 2 to 60" in stored.problem
    assert stored.values.entrants == 6
