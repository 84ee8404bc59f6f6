"""The one blind clock, with its breaks and the close of registration."""

from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import blinds_at
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.field import Field

_TURBO = 3


def level_started(rules: TableRules, number: int, at: int | None) -> ev.LevelStarted:
    """It is timed from `at`, or with None, counted in hands."""
    blinds, following = (blinds_at(rules.blinds, n, rules.most_chips) for n in (number, number + 1))
    ends_at = None if at is None else at + rules.level_ms
    return ev.LevelStarted(ev.Level(number, following, ends_at), blinds)


def due_by_time(rules: TableRules, field: Field, at: int) -> ev.FieldEvent | None:
    level, ends_at = field.level, next_change(field)
    if level is None or ends_at is None:
        return level_started(rules, level.number if level else 1, at)
    if at < ends_at:
        return None
    rests = rules.break_levels and level.number % rules.break_levels == 0
    if rests and field.break_until is None and field.people_in:
        return ev.BreakStarted(ends_at + rules.break_ms)
    return level_started(rules, level.number + 1, ends_at)


def hands_a_level(rules: TableRules, field: Field) -> int:
    """A tournament that is skipped to its result is a turbo, so that the wait is short."""
    return -(-rules.level_hands // _TURBO) if field.skipped else rules.level_hands


def due_by_hands(rules: TableRules, field: Field, hands: int) -> ev.LevelStarted | None:
    """`hands` is how many each table has had at this level."""
    level = field.level
    if level and (hands >= hands_a_level(rules, field) or field.break_until is not None):
        return level_started(rules, level.number + 1, None)
    if level is None or level.ends_at is not None:
        return level_started(rules, level.number if level else 1, None)
    return None


def next_change(field: Field) -> int | None:
    """When the level or the break ends."""
    return field.break_until or (field.level.ends_at if field.level else None)


def registration_is_over(rules: TableRules, field: Field) -> bool:
    """At the set level, or as soon as nobody could enter."""
    full = len(field.players) == rules.entrants and not rules.reentries
    return full or (field.level is not None and field.level.number > rules.late_levels)
