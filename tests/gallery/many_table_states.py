"""A tournament of many tables: moves, waits, the lobby, going out and the result."""

from sixmax_client.play.announcements import SECONDS
from sixmax_shared.rules.blinds import Blinds
from tests.gallery.states import HIGH_BLINDS, LONG, named_states
from tests.helpers.field_app import FieldRig

_STEMS = [name[:29] for name in LONG if " " in name]


def _long_name(player):
    return f"{_STEMS[player % len(_STEMS)]} {player}"


def _crowd(entrants, options, **rules):
    blinds = tuple(Blinds(*level) for level in HIGH_BLINDS)
    return FieldRig(entrants, names=_long_name, stack=5_000_000, blinds=blinds, **rules, **options)


def field_moved(options):
    return FieldRig(seed=5, **options).to_move().wait(1)


def field_entered_during_a_hand(options):
    rig = FieldRig(people=2, entered=17, watch=True, late_levels=2, **options)
    short = min(rig.field.tables, key=lambda number: len(rig.field.tables[number]))
    return rig.to_street(3, short).keys("b").wait(1)


def field_coming_and_going(options):
    rig = FieldRig(seed=2, **options)
    return rig.play_until(lambda: len(rig.tournament.table_of(1).seats) < 6).wait(0.24)


def field_on_a_break(options):
    return FieldRig(8, people=2, level_ms=10_000, break_levels=1, **options).to_break()


def field_bubble(options):
    rig = field_final_table(options).wait(SECONDS)
    return rig.play_until(lambda: rig.field.bubble == "on", frame=False).to_my_turn()


def field_final_table(options):
    return FieldRig(seed=2, **options).to_move("final").wait(2)


def field_lobby(options):
    return FieldRig(break_levels=4, **options).to_move().to_my_turn().keys("g")


def field_lobby_of_four_tables(options):
    return _crowd(24, options).keys("g", "down")


def field_lobby_of_six_tables(options):
    return _crowd(36, options).keys("g")


def field_lobby_of_sixty(options):
    rules = {"late_levels": 3, "reentries": 1, "break_levels": 2}
    return _crowd(60, options, people=2, **rules).bust().keys("g")


def field_out_with_a_re_entry(options):
    return FieldRig(late_levels=3, reentries=2, game="draw", **options).bust()


def field_last_call(options):
    rules = {"late_levels": 3, "reentries": 1, "suggest_prizes": True}
    return FieldRig(8, people=2, entered=2, seed=1, **rules, **options).bust()


def field_watching(options):
    rig = FieldRig(late_levels=3, reentries=2, **options).bust()
    return rig.click("Watch").keys("right").to_street(3)


def field_result_of_sixty(options):
    rig = _crowd(60, options).bust().click("Skip to the result")
    return rig.play_until(lambda: rig.tournament.view.finished).wait(1)


def field_help(options):
    return FieldRig(game="draw", **options).keys("?")


MANY_TABLE_STATES = named_states(globals())
