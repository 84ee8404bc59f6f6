from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.review.reviews import Leak


def test_every_leak_leads_to_a_drill_of_generated_spots():
    assert Drill.MISTAKES not in {drill_for(leak) for leak in Leak}
    assert drill_for(Leak.LIMPING) is Drill.OPENING
    assert {drill_for(leak, "draw") for leak in Leak} == {Drill.DISCARDS, None}
