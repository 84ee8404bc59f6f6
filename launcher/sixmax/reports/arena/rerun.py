"""The command, and the table file if it takes one, that would play a plan again."""

import re
import shlex

import tomli_w

from sixmax_server.arena.plan import Plan
from sixmax_shared.rules.prizes import suggested_prizes
from sixmax_shared.rules.table_rules import TableRules

TABLE_FILE = "table.toml"
_ONE_TABLE = "stack", "level_hands", "prizes", "ante", "tiebreak", "blinds"


def command_for(plan: Plan) -> str:
    rules, default = plan.rules, TableRules()
    flags: dict[str, object] = {"hands" if plan.is_match else "games": plan.length}
    if plan.is_match:
        flags["stack"] = plan.stack_bb
        if not (plan.is_single_block or plan.early_blocks):
            flags["block"] = plan.sitting_hands
    if plan.baseline:
        flags["baseline"] = plan.baseline
    if table_file_for(plan):
        flags["table"] = TABLE_FILE
    if rules.game != default.game:
        flags["game"] = rules.game
    if rules.action_ms != default.action_ms:
        flags["action-seconds"] = f"{rules.action_ms / 1000:.10g}"
    flags["seed"] = plan.seed
    given = [word for flag, value in flags.items() for word in (f"--{flag}", str(value))]
    given += ["--until-clear"] * plan.until_clear
    dashed = any(spec.startswith("-") for spec in plan.specs)
    words = [*given, "--", *plan.specs] if dashed else [*plan.specs, *given]
    return shlex.join(["sixmax", "arena", *words])


def table_file_for(plan: Plan) -> str:
    """Empty if the defaults will do. A match takes only its tiebreak from a file."""
    default, settings = _settings(TableRules()), _settings(plan.rules)
    keys = ["tiebreak"] if plan.is_match else list(_ONE_TABLE)
    if plan.has_many_tables:  # Its default prizes are those suggested for the field.
        default["prizes"] = suggested_prizes(plan.rules.entrants)
        keys += ["reentries", "late_levels"]
    text = tomli_w.dumps({key: settings[key] for key in keys if settings[key] != default[key]})
    # tomli-w gives each item of an array its own line, which would make the blinds very long.
    return re.sub(r"\n +", " ", re.sub(r"(?<=\[)\n +|,\n *(?=\])", "", text)).rstrip()


def _settings(rules: TableRules) -> dict[str, object]:
    return {
        "stack": rules.stack,
        "level_hands": rules.level_hands,
        "prizes": rules.prizes,
        "ante": rules.ante,
        "reentries": rules.reentries,
        "late_levels": rules.late_levels,
        "tiebreak": rules.tiebreak,
        "blinds": [(b.small, b.big, b.ante) if b.ante else (b.small, b.big) for b in rules.blinds],
    }
