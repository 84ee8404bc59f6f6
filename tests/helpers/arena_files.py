"""An arena's file of hands, played in the test's own process."""

import contextlib
from pathlib import Path

from msgspec.structs import replace

from sixmax_bots.roster.specs import parse_spec
from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.plan import match, sit_and_gos
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.hands.bot_notes import notes_of
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.arena_blocks import play_sittings


def record(*specs, hands=6, games=0, seed=1, on_hand=None, **rules):
    """Writes hands.phhs in the current folder, and returns its hands."""
    rules = TableRules(**rules)
    plan = (
        sit_and_gos(specs, rules, games, seed) if games else match(specs, rules, hands, 100, seed)
    )
    plan, texts = replace(plan, keeps_hands=True), []
    log = HandLog(plan, texts.append)
    log.on_hand = on_hand or log.on_hand
    with contextlib.ExitStack() as stack:
        factories = [BotFactory(parse_spec(spec), False, True) for spec in specs]
        for factory in factories:
            stack.callback(factory.close)
        for block in range(plan.blocks):
            for result in play_sittings(plan, block, factories, lambda *fault: None):
                log.add(result)
    Path("hands.phhs").write_text("".join(texts), encoding="utf-8")
    return recorded()


def recorded(file="hands.phhs"):
    return [hand.record for hand in read_hands(Path(file))]


def noted(hands, call="decide"):
    """Each note with its hand's number and its player's name."""
    return [
        (hand.start.hand, hand.start.players[note.player].name, note)
        for hand in hands
        for note in notes_of(hand)
        if note.call == call
    ]
