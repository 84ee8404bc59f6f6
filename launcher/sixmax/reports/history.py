"""Stored games and hands, as JSON and as tables."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from sixmax.reports.columns import columns, ordinal
from sixmax_client.wording.practice import NOT_COUNTED
from sixmax_shared.history.history import GameSummary, HandSummary

_SHORT_ID = 8
_LEGEND = f"\n\n* {NOT_COUNTED}"


def game_fields(game: GameSummary) -> dict[str, Any]:
    return {
        "id": game.id,
        "hands": game.hands,
        "finished": game.finished,
        "place": game.place,
        "name": game.name or None,
        "source": game.source,
        "started": _timestamp(game.started),
        "players": game.players,
        "cash": game.cash,
        "net": game.net,
        "variant": game.variant,
        "practice_hands": game.practice_hands,
        "played_again": game.restaged,
    }


def hand_fields(hand: HandSummary) -> dict[str, Any]:
    def amount(chips: int) -> float:
        return float(Decimal(chips).scaleb(-hand.decimals)) if hand.decimals else chips

    return {
        "game": hand.game,
        "hand": hand.number,
        "played_at": _timestamp(hand.played_at),
        "cards": [str(card) for card in hand.cards],
        "board": [str(card) for card in hand.board],
        "pot": amount(hand.pot),
        "net": None if hand.net is None else amount(hand.net),
        "big_blind": amount(hand.big_blind),
        "showdown": hand.showdown,
        "winners": hand.winners,
        "hand_name": hand.hand_name,
        "variant": hand.variant,
        "discards": None if hand.discards is None else [str(card) for card in hand.discards],
        "draws": hand.draws,
        "practice": hand.practice,
    }


def games_table(games: Sequence[GameSummary], total: int) -> str:
    rows = [["Game", "Started", "Variant", "Hands", "Result", "Player or file"]]
    for game in games:
        started = f"{datetime.fromtimestamp(game.started):%Y-%m-%d %H:%M}"
        who = game.source or game.name
        hands = "*" * bool(game.practice_hands) + f"{game.hands:,}"
        rows.append([game.id[:_SHORT_ID], started, game.variant, hands, _result(game), who])
    legend = _LEGEND * any(game.practice_hands for game in games)
    return columns(rows, "<<<><<", elastic=5) + legend + _more(len(games), total, "games")


def hands_table(hands: Sequence[HandSummary], total: int) -> str:
    middle = " or ".join(sorted({"Draw" if hand.variant == "draw" else "Board" for hand in hands}))
    rows = [["Game", "Hand", "Cards", middle, "Pot", "Net", "Won by"]]
    for hand in hands:
        net = hand.net
        rows.append(
            [
                hand.game[:_SHORT_ID],
                "*" * hand.practice + str(hand.number),
                " ".join(map(str, hand.cards)),
                hand.the_draw if hand.variant == "draw" else " ".join(map(str, hand.board)),
                f"{Decimal(hand.pot).scaleb(-hand.decimals):,f}",
                "" if net is None else f"{Decimal(net).scaleb(-hand.decimals):+,f}" if net else "0",
                ", ".join(hand.winners),
            ]
        )
    legend = _LEGEND * any(hand.practice for hand in hands)
    return columns(rows, "<><<>><", elastic=6) + legend + _more(len(hands), total, "hands")


def _result(game: GameSummary) -> str:
    if game.source is not None:
        return "imported"
    if game.restaged:
        return "played again"
    if game.net is not None:
        net = f"{game.net:+,}" if game.net else "even"
        return f"cash, {net}{'' if game.finished else ' so far'}"
    if game.place is not None:
        return f"{ordinal(game.place)} of {len(game.players)}"
    return "finished" if game.finished else "unfinished"


def _more(shown: int, total: int, what: str) -> str:
    return f"\n\n{shown:,} of {total:,} {what}; --limit shows more." if shown < total else ""


def _timestamp(seconds: int | None) -> str | None:
    if seconds is None:
        return None
    # Counted from the epoch, since Windows refuses earlier times in `fromtimestamp`.
    return (datetime.fromtimestamp(0, UTC) + timedelta(seconds=seconds)).isoformat()
