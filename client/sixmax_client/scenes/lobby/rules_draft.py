"""A table's rules while they are being chosen on a form."""

from msgspec.structs import replace

from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.structures import STRUCTURES, Structure, antes_of, with_antes
from sixmax_shared.rules.table_rules import Ante, TableRules

_STAKES = (Blinds(1, 2), Blinds(5, 10), Blinds(10, 20), Blinds(25, 50), Blinds(50, 100))
_FILE, _CUSTOM = "file", "custom"


class RulesDraft:
    """It starts as `last`. Whatever that game or the table file has stays on offer."""

    def __init__(self, last: TableRules, file: TableRules) -> None:
        self.given = last, file
        self._rules = last
        self._chosen: set[str] = set()
        self.antes = antes_of(_as_played(last))
        self.stakes = _without_ante(last.blinds[0])
        self.structures = dict(STRUCTURES)
        # Antes that were written out, by the blinds that they go with and who pays them.
        self._own_antes = {
            _ante_key(each): each.blinds for each in (file, _as_played(file), _as_played(last))
        }
        self.structure = self._offer(_FILE, file)
        if last.format == "tournament":
            self.structure = self._offer(_CUSTOM, last)

    @property
    def cash(self) -> bool:
        return self._rules.format == "cash"

    @property
    def chosen_clock(self) -> bool | None:
        """None until the player has chosen a time to act, or none."""
        return self._rules.clock if "clock" in self._chosen else None

    @property
    def rules(self) -> TableRules:
        rules = replace(self._rules, ante=self.antes or self._rules.ante)
        if rules.game != "draw":
            rules = replace(rules, tiebreak="split")
        if not self.cash:
            return replace(rules, blinds=self._with_antes(self.structures[self.structure].blinds))
        least, most = rules.buy_in_range
        buy_in = rules.buy_in if least <= rules.stack <= most else None
        return replace(rules, blinds=self._with_antes((self.stakes,)), rebuys=0, buy_in=buy_in)

    @property
    def stakes_on_offer(self) -> list[Blinds]:
        given = (_without_ante(rules.blinds[0]) for rules in self.given)
        return sorted({*_STAKES, *given}, key=lambda each: (each.big, each.small))

    def set(self, rule: str, value: object) -> None:
        self._chosen.add(rule)
        self._rules = replace(self._rules, **{rule: value})

    def set_time_to_act(self, ms: int | None) -> None:
        """None turns the clock off. Bots then have the time that the table file gives them."""
        self.set("clock", ms is not None)
        self.set("action_ms", ms or self.given[1].action_ms)

    def set_structure(self, name: str) -> None:
        """It brings its stack and its minutes, except where the player has chosen those."""
        self.structure, structure = name, self.structures[name]
        usual = {rule: getattr(structure, rule) for rule in {"stack", "level_ms"} - self._chosen}
        self._rules = replace(self._rules, **usual)

    def set_levels(self, blinds: tuple[Blinds, ...]) -> None:
        rules = replace(self.rules, blinds=blinds)
        self.antes = antes_of(rules)
        self._own_antes[_ante_key(rules)] = blinds
        self.structure = self._offer(_CUSTOM, rules)

    def _offer(self, name: str, rules: TableRules) -> str:
        """The name of the structure with these blinds. If there is none, it is added as `name`."""
        bare = with_antes(rules.blinds, None)
        known = (each for each, structure in self.structures.items() if structure.blinds == bare)
        if found := next(known, None):
            return found
        self.structures[name] = Structure(bare, rules.stack, rules.level_ms)
        return name

    def _with_antes(self, bare: tuple[Blinds, ...]) -> tuple[Blinds, ...]:
        return self._own_antes.get((bare, self.antes)) or with_antes(bare, self.antes)


def _as_played(rules: TableRules) -> TableRules:
    return replace(rules, blinds=rules.blinds[:1]) if rules.format == "cash" else rules


def _without_ante(blinds: Blinds) -> Blinds:
    return Blinds(blinds.small, blinds.big)


def _ante_key(rules: TableRules) -> tuple[tuple[Blinds, ...], Ante | None]:
    return with_antes(rules.blinds, None), antes_of(rules)
