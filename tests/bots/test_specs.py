import subprocess
import sys

import pytest

from sixmax_bots.cast import names_for
from sixmax_bots.specs import STYLES, parse_spec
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


def test_the_baselines_start_without_numpy():
    program = (
        "import sys, sixmax_bots.cast, sixmax_bots.runner, sixmax_bots.factory as f;"
        "f.make_bot('caller'), f.make_bot('random'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
