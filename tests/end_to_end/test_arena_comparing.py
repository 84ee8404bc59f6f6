import pytest

from sixmax.commands.arena import arena as command
from sixmax_shared.errors import InputError
from tests.helpers.arena_command import arena, untimed
from tests.helpers.bot_files import bot_file


@pytest.mark.slow
def test_it_stops_at_the_same_hand_over_sockets_and_on_two_workers(tmp_path):
    old = bot_file(tmp_path / "old.py", "return Action.fold()")
    flags = f"--baseline {old} --until-clear --hands 60 --stack 2 --seed 1"
    one, two = (
        arena(tmp_path, ["random", old], f"{flags} {mode}")
        for mode in ("", "--in-process --jobs 2")
    )
    timed = {"mean_ms": 0, "max_ms": 0}
    found, other = (untimed(each.result) for each in (one, two))
    assert found | {"baseline": found["baseline"] | timed} == other | {
        "baseline": other["baseline"] | timed
    }
    assert (found["stopped"], found["verdicts"][0]["ahead"]) == ("clear", "random")
    assert one.hands.count("\nhand = ") == two.hands.count("\nhand = ") == 2 * found["hands"] < 120
    assert one.hands.count("old.py (baseline)") >= found["hands"]


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ({"until_clear": True, "games": 9}, "needs at least --games 10"),
        ({"until_clear": True, "hands": 18}, "this match has 9: give at least --hands 20$"),
        ({"until_clear": True, "hands": 900, "block": 50}, "--hands 1000, or a smaller --block"),
        ({"baseline": "missing.py"}, r"missing\.py"),
    ],
)
def test_what_cannot_be_compared_is_refused(flags, error):
    with pytest.raises(InputError, match=error):
        command(["random", "caller"], **flags)
