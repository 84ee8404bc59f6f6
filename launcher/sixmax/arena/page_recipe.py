"""The command, and the table file if it takes one, that would play a plan again."""

import shlex

from sixmax_server.arena.plan import MATCH_BLINDS, Plan
from sixmax_shared.rules.table_rules import TableRules

TABLE_FILE = "table.toml"


def command_for(plan: Plan) -> str:
    rules, usual = plan.rules, TableRules()
    flags: dict[str, object] = {"hands" if plan.is_match else "games": plan.length}
    if plan.is_match:
        flags["stack"] = rules.stack // MATCH_BLINDS.big
        if not plan.is_unbroken:
            flags["block"] = plan.sitting_hands
    if table_file_for(plan):
        flags["table"] = TABLE_FILE
    if rules.game != usual.game:
        flags["game"] = rules.game
    if rules.action_ms != usual.action_ms:
        flags["action-seconds"] = f"{rules.action_ms / 1000:.10g}"
    flags["seed"] = plan.seed
    given = [word for flag, value in flags.items() for word in (f"--{flag}", str(value))]
    dashed = any(spec.startswith("-") for spec in plan.specs)
    words = [*given, "--", *plan.specs] if dashed else [*plan.specs, *given]
    return shlex.join(["sixmax", "arena", *words])


def table_file_for(plan: Plan) -> str:
    """Empty if the defaults will do. A match takes only its tiebreak from a file."""
    usual = _keys(TableRules())
    changed = {key: value for key, value in _keys(plan.rules).items() if value != usual[key]}
    needed = (key for key in changed if key == "tiebreak" or not plan.is_match)
    return "\n".join(f"{key} = {changed[key]}" for key in needed)


def _keys(rules: TableRules) -> dict[str, object]:
    return {
        "stack": rules.stack,
        "level_hands": rules.level_hands,
        "prizes": list(rules.prizes),
        "ante": f'"{rules.ante}"',
        "tiebreak": f'"{rules.tiebreak}"',
        "blinds": [
            [each.small, each.big, each.ante][: 2 + bool(each.ante)] for each in rules.blinds
        ],
    }
