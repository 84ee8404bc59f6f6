from collections import Counter

import pytest

from sixmax_bots.roster.characters import CAST, LINEUPS
from sixmax_bots.roster.lineup import bot_for_empty_seat, line_up
from sixmax_bots.roster.names import _NAMES, names_for, title_of
from sixmax_bots.roster.regulars import REGULARS_BY_LEVEL
from sixmax_bots.roster.specs import persona_of, style_of
from sixmax_shared.config.names import name_key
from sixmax_shared.config.table_file import TableFile

FULL = TableFile(entrants=60)
NAMED_LEVELS = "easy", "normal", "hard"


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_a_full_field_has_the_levels_styles_and_talent(level):
    def mix(specs):
        return Counter((style_of(spec), persona_of(spec).traits.talent) for spec in specs)

    assert mix(line_up(FULL, 0, level=level).bots) == mix(LINEUPS[level] * 12)


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_no_bot_of_a_full_field_needs_a_number_after_its_name(level):
    bots = line_up(FULL, 0, level=level).bots
    assert names_for(bots) == [title_of(spec) for spec in bots]


def test_a_field_of_masters_has_a_name_for_each():
    bots = line_up(FULL, 0, level="master").bots
    assert set(bots) == {"master"}
    assert len({name for name in names_for(bots) if name.isalpha()}) == 60


def test_no_name_belongs_to_two_kinds_of_bot():
    names = [*CAST, *(name for each in REGULARS_BY_LEVEL.values() for name in each)]
    names += [name for each in _NAMES.values() for name in each]
    assert [name for name, count in Counter(names).items() if count > 1] == []


def test_a_bot_that_is_asked_for_by_name_is_not_seated_twice():
    bots = line_up(FULL, 0, ["daniel", "Maya"]).bots
    assert (bots[:3], len(set(bots))) == (("Daniel", "Maya", "Edith"), 60)


def test_a_host_can_fill_every_place_at_the_level_when_people_have_the_bots_names():
    names = ["Sofia", "nikolai"]
    while len(names) < 60:
        names.append(bot_for_empty_seat(None, "hard", names, many_tables=True))
    assert min(persona_of(spec).traits.talent for spec in names[2:]) == 9
    assert len(set(map(name_key, names))) == 60
