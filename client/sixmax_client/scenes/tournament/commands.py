"""What a player who is not in a hand can do in a tournament of many tables, and its prompts."""

from sixmax_client.model.situation import may_enter, next_hand_waits_for, player_must
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import BUY, END_BREAK, TO_RESULT
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.wording import field as facts
from sixmax_client.wording.window import tournament as words
from sixmax_shared.protocol.messages import EndBreak, Pause, SkipToResult, WatchTable
from sixmax_shared.view.field import Field


def is_onlooker(game: Game) -> bool:
    view, me = game.view, game.view.entrant(game.view.player)
    return bool(view.field and view.started and not game.over and (me is None or me.out))


def may_skip(game: Game) -> bool:
    return not game.over and game.view.may_skip_to_result(game.view.player)


def may_end_break(game: Game) -> bool:
    return bool(game.view.field and game.view.field.break_until and game.has_controls)


def entry_label(game: Game) -> str | None:
    """None unless the player can register or re-enter now."""
    view = game.view
    if not (is_onlooker(game) and may_enter(view)):
        return None
    return words.RE_ENTER if view.entrant(view.player) else words.REGISTER


def watch(game: Game, table: int) -> None:
    """It also ends the wait for a lone player to re-enter, which stays on offer."""
    if table != game.view.table:
        game.send(WatchTable(table))
    if player_must(game.view) == "re-enter or not":
        game.send(Pause(False))


def field_command(game: Game, name: str) -> bool:
    """Returns whether the key was one of these."""
    view, field = game.view, game.view.field
    if name == END_BREAK and may_end_break(game):
        game.send(EndBreak())
    elif name == TO_RESULT and may_skip(game):
        game.send(SkipToResult())
    elif name in ("left", "right") and field and is_onlooker(game):
        tables, by = list(field.tables), 1 if name == "right" else -1
        at = tables.index(view.table) if view.table in tables else 0
        watch(game, tables[(at + by) % len(tables)])
    else:
        return False
    return True


def field_prompt(game: Game, field: Field, now: float) -> Prompt | None:
    view, wait = game.view, next_hand_waits_for(game.view)
    if wait == "the break" and (may_end_break(game) or not is_onlooker(game)):
        title, detail = words.on_break(field, game.clock.break_left(now))
        return Prompt(title, detail, ((words.END_BREAK, END_BREAK),) * may_end_break(game))
    if is_onlooker(game):
        return _onlookers_prompt(game, field)
    if wait in ("this hand", "the button"):
        title, why = game.announcements.last_move or (words.at_table(view.table), "")
        return Prompt(title, f"{why} {facts.WAITS[wait]}.".lstrip())
    return None


def _onlookers_prompt(game: Game, field: Field) -> Prompt:
    if field.skipped:
        return Prompt(words.SKIPPING, f"{words.progress(field)}.")
    buttons = [(label, BUY)] if (label := entry_label(game)) else []
    buttons += [(words.SKIP, TO_RESULT)] * may_skip(game)
    return Prompt(words.watching(game.view, field), words.how_to_watch(field), tuple(buttons))
