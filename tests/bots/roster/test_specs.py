import subprocess
import sys

import pytest

from sixmax_bots.roster.characters import CAST, LINEUPS
from sixmax_bots.roster.lineup import bot_for_empty_seat, line_up, read_bot
from sixmax_bots.roster.names import names_for
from sixmax_bots.roster.specs import PRESETS, STYLES, parse_spec, persona_of, style_of
from sixmax_shared.config.personas import Persona, Traits, persona_name
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import InputError


def test_a_spec_is_read_whatever_its_case_and_spacing():
    assert parse_spec("  Aggressive ") == "aggressive"


def test_an_unknown_spec_is_named_with_the_nearest_one():
    with pytest.raises(InputError, match="'agresive'; did you mean 'aggressive'"):
        parse_spec("agresive")


def test_names_never_run_out_and_no_two_styles_share_one():
    names = [name for spec in STYLES for name in names_for([spec] * 20)]
    assert len(set(names)) == 20 * len(STYLES)


def test_a_taken_name_is_avoided_whatever_its_case():
    first, second = names_for(["safe", "safe"])
    assert names_for(["safe"], taken=[first.upper()]) == [second]


def test_the_baselines_and_the_choice_of_opponents_start_without_numpy():
    program = (
        "import sys, sixmax_bots.roster.names, sixmax_bots.runtime.runner;"
        "import sixmax_bots.runtime.factory as f;"
        "f.make_bot('caller'), f.make_bot('random');"
        "import sixmax_bots.roster.lineup, sixmax_client.scenes.lobby.opponents;"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("text", "traits"),
    [
        ("custom", Traits()),
        ("custom:", Traits()),
        ("custom:aggression=8,bluff=3,modesty=2,talent=6", Traits(8, 3, 2, 6)),
        (" Custom : TALENT = 10 , bluff=0.5, ", Traits(talent=10, bluff=0.5)),
    ],
)
def test_custom_traits_come_in_any_order_and_default_to_five(text, traits):
    spec = parse_spec(text)
    assert (persona_of(spec).traits, style_of(spec)) == (traits, "custom")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("custom:agression=8", "no trait 'agression'; did you mean 'aggression'"),
        ("custom:bluff=1,Bluff=2", "bluff: is given twice"),
        ("custom:bluff=11", "bluff: must be from 0 to 10, not 11"),
        ("custom:bluff=-1", "not -1"),
        ("custom:bluff=nan", "'bluff=nan' is not a trait with a number"),
        ("custom:bluff", "write such as custom:aggression=8"),
        ("safe:bluff=3", "traits follow 'custom:'"),
        ("Edit", "did you mean 'Edith'"),
    ],
)
def test_a_spec_that_cannot_be_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_spec(text)


@pytest.mark.parametrize("name", ["Viktor", "Rex", "a@b, c=d", "W" * 32])
def test_a_personas_spec_holds_it_whole_and_comes_before_the_cast(name):
    persona = Persona(name, Traits(9, 7.5, 2, 6))
    spec = parse_spec(f" {name.upper()} ", personas=[persona])
    assert (persona_of(spec), style_of(spec)) == (persona, "custom")
    assert names_for([spec, spec]) == [name, f"{name[:28]} 2"]


def test_a_style_does_not_take_a_personas_name():
    [usual] = names_for(["safe"])
    assert names_for(["safe", Persona(usual, Traits()).spec])[1] == usual


def test_a_style_is_its_preset_and_each_of_the_cast_is_someone_else():
    assert all(persona_of(style).traits == traits for style, traits in PRESETS.items())
    assert len({each.traits for each in CAST.values()}) == len(CAST)
    assert not set(CAST) & {name for style in STYLES for name in names_for([style] * 7)}


def test_a_harder_line_up_has_more_talent_in_every_seat():
    easy, normal, hard = (
        [CAST[n].traits.talent for n in names] for names in list(LINEUPS.values())[:3]
    )
    assert max(easy) < min(normal) <= max(normal) < min(hard)
    assert style_of(LINEUPS["hard"][0]) == "expert"


@pytest.mark.parametrize("style", [*STYLES, "custom"])
def test_no_persona_can_take_a_styles_name(style):
    with pytest.raises(InputError, match="built-in style"):
        persona_name(style.title())


def test_the_top_level_fills_every_seat_with_a_master():
    assert line_up(TableFile(), 1, level="master").bots == ("master",) * 5
    assert bot_for_empty_seat(None, "master", names_for(["master"])) == "master"


def test_a_stored_persona_called_master_is_still_the_one_meant(monkeypatch, tmp_path):
    monkeypatch.setenv("SIXMAX_HOME", str(tmp_path))
    assert read_bot("Master", TableFile()) == "master"
    SavedPersonas.of_user().path.parent.mkdir(parents=True, exist_ok=True)
    SavedPersonas.of_user().path.write_text("[personas.Master]\ntalent = 1\n")
    assert persona_of(read_bot("Master", TableFile())).traits.talent == 1
