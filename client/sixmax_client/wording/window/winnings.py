"""The sentences and figures of the history's results and leaks."""

from decimal import Decimal

from sixmax_client.wording.phrases import listed
from sixmax_client.wording.window.dialogs import Message
from sixmax_client.wording.window.importing import INVITATION
from sixmax_shared.history.grades import Leaks, StoredLeak
from sixmax_shared.history.money import amount_text
from sixmax_shared.history.results import AllResults
from sixmax_shared.plurals import counted

RESULTS_KEYS = (
    "← → table    ↑ ↓ choose    Enter its hands    M money    U unit    O owner    P next page"
)
LEAKS_KEYS = (
    "↑ ↓ choose    Enter its hands    D its drill    ← → owner    Space stop or go    P next page"
)
NO_STAKES = "A tournament’s blinds are no stake."
NO_LEAKS = Message("No leaks", "The coach has found nothing to fault.")
GRADING = Message("Grading your hands…", "The newest come first, and leaks show as they are found.")
NOT_GRADED = Message("No hand has been graded yet", "“Go on” has the coach start with the newest.")
NOTHING_TO_GRADE = Message("No imported hands of your own to grade", INVITATION)
_FEW_HANDS = 500


def money(amount: Decimal, kind: str, signed: bool = True) -> str:
    return amount_text(amount, kind, signed).replace("-", "−")


def no_results(found: AllResults | None) -> Message:
    if found and found.ownerless:
        return Message("No results yet", f"These hands are nobody’s own. {INVITATION}")
    return Message("No results yet", INVITATION)


def player_at(site: str, name: str) -> str:
    return f"{name} at {site}" if site else name


def whose(found: AllResults) -> str:
    names = [player_at(each.site, each.name) for each in found.counted]
    names[3:] = [counted(len(names) - 3, "other")] if len(names) > 4 else names[3:]
    parts = [f"The hands of {listed(names)}."]
    left_out = [f"{counted(each.hands, 'hand')} of {each.name}’s" for each in found.left_out[:2]]
    if others := sum(each.hands for each in found.left_out[2:]):
        left_out.append(f"{others:,} of others’")
    if found.ownerless:
        left_out.append(f"{counted(found.ownerless, 'hand')} with no owner")
    return " ".join(parts + [f"Left out: {listed(left_out)}."] * bool(left_out))


def how_often(leak: StoredLeak) -> str:
    times = {1: "Once", 2: "Twice"}.get(leak.times, f"{leak.times:,} times")
    return times if leak.times == leak.hands else f"{times} in {counted(leak.hands, 'hand')}"


def leak_notes(leaks: Leaks) -> str:
    notes = ["With so few hands, the order may yet change."] * (0 < leaks.graded < _FEW_HANDS)
    if leaks.skipped:
        notes.append(f"The coach cannot grade {counted(leaks.skipped, 'hand')}.")
    return " ".join([*notes, "The losses are the expert bot’s estimates."])
