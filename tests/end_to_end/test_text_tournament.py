import re

SHORT = "stack = 40\nreentries = 1\nlevel_hands = 1\n"
CALLERS = ("--bot", "caller") * 6


def test_a_script_plays_a_tournament_of_two_tables_through_a_resume_to_its_prizes(sixmax):
    def play(*flags, **table):
        return sixmax("Ann", "play", "--text", "--name", "Ann", *flags, **table)

    first = play("--entrants", "7", "--speed", "instant", *CALLERS, table=SHORT).type("tables")
    assert first.ends() == ""
    assert re.search(r"^Table [12], yours: .*Ann \(you\)", first.out, re.M)
    assert first.out.endswith("The game is saved.\n")

    second = play("--speed", "instant").type(*["allin"] * 200)
    assert second.ends() == ""
    assert "Resuming your unfinished game." in second.out
    result = second.out.partition("Final standings.")[2]
    assert round(sum(map(float, re.findall(r"with ([\d.]+)% of", result)))) == 100
