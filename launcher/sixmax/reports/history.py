"""Stored games and hands, as JSON and as tables."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import PurePath
from typing import Any

from sixmax.reports.columns import columns
from sixmax_client.wording import standings as words
from sixmax_client.wording.draws import draw_summary
from sixmax_client.wording.practice import NOT_COUNTED
from sixmax_shared.hands.amounts import Scale
from sixmax_shared.history.money import PLAY, amount_text, is_currency
from sixmax_shared.history.standings import Standings
from sixmax_shared.history.summaries import Damage, GameSummary, HandSummary
from sixmax_shared.plurals import counted
from sixmax_shared.rules.games import GAMES

_SHORT_ID = 8
_DAMAGED_LISTED = 3
_LEGEND = f"\n\n* {NOT_COUNTED}"


def game_fields(game: GameSummary) -> dict[str, Any]:
    return {
        "id": game.id,
        "hands": game.hands,
        "finished": game.finished,
        "place": game.place,
        "name": game.name or None,
        "source": game.source,
        "started": timestamp(game.started),
        "players": game.players,
        "cash": game.cash,
        "net": game.net,
        "variant": game.variant,
        "practice_hands": game.practice_hands,
        "played_again": game.restaged,
        "site": game.site or None,
        "money": game.money,
        "owner": game.owner,
        "entrants": game.entrants,
        "prize": game.prize,
        "standings": game.standings and _standings_fields(game.standings),
    }


def _standings_fields(standings: Standings) -> list[dict[str, Any]]:
    return [
        {
            "name": each.name,
            "bot": each.bot,
            "place": each.place,
            "final": each.final,
            "reentries": each.reentries,
            "prize": standings.prize(each),
        }
        for each in standings.entrants
    ]


def hand_fields(hand: HandSummary) -> dict[str, Any]:
    def amount(chips: int) -> float:
        return float(Scale(hand.decimals).amount(chips)) if hand.decimals else chips

    return {
        "game": hand.game,
        "hand": int(hand.site_number or hand.number),
        "played_at": timestamp(hand.played_at),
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
        "key": hand.key,
        "site": hand.site or None,
        "money": hand.money,
    }


def games_table(games: Sequence[GameSummary], total: int) -> str:
    rows = [["Game", "Started", "Variant", "Hands", "Result", "Player or file"]]
    for game in games:
        started = f"{datetime.fromtimestamp(game.started):%Y-%m-%d %H:%M}"
        who = game.source or game.name
        if game.source and (game.site or game.owner):  # One source can be several games.
            money = game.money if game.money != PLAY else ""
            who = ", ".join(filter(None, [game.site, game.owner, money, PurePath(who).name]))
        hands = f"*{game.hands:,}" if game.practice_hands else f"{game.hands:,}"
        rows.append([game.id[:_SHORT_ID], started, game.variant, hands, _result(game), who])
    legend = _LEGEND if any(game.practice_hands for game in games) else ""
    return columns(rows, "<<<><<", elastic=5) + legend + _more(len(games), total, "games")


def standings_table(standings: Standings, viewer: str) -> str:
    reentries = standings.entries > len(standings.entrants)
    rows = [["Place", "Player", "Prize", "Entries" * reentries]]
    for each in standings.entrants:
        name = f"{each.name} (you)" if each.name == viewer else each.name
        prize, entries = words.prize(standings.prize(each)), str(each.reentries + 1) * reentries
        rows.append([words.place(standings, each), name, prize, entries])
    return f"{columns(rows, '><>>')}\n{words.note(standings)}"


def hands_table(hands: Sequence[HandSummary], total: int) -> str:
    middle = " or ".join(sorted({"Draw" if hand.variant == "draw" else "Board" for hand in hands}))
    rows = [["Game", "Hand", "Cards", middle, "Pot", "Net", "Won by"]]
    for hand in hands:
        net, amount = hand.net, Scale(hand.decimals).amount
        pot, won = f"{amount(hand.pot):,f}", f"{amount(net):+,f}" if net else "0"
        if is_currency(hand.money):
            pot = amount_text(amount(hand.pot), hand.money)
            won = amount_text(amount(net or 0), hand.money, signed=True)
        rows.append(
            [
                hand.game[:_SHORT_ID],
                f"*{hand.label}" if hand.practice else hand.label,
                " ".join(map(str, hand.cards)),
                draw_summary(hand) if hand.variant == "draw" else " ".join(map(str, hand.board)),
                pot,
                "" if net is None else won,
                ", ".join(hand.winners),
            ]
        )
    legend = _LEGEND if any(hand.practice for hand in hands) else ""
    return columns(rows, "<><<>><", elastic=6) + legend + _more(len(hands), total, "hands")


def no_games(name: str | None, game: str | None = None) -> str:
    whose = "" if name is None else f" for {name!r}"
    kind, flag = (f" of {GAMES[game].title}", f" --game {game}") if game in GAMES else ("", "")
    how = f"Play one with `sixmax{flag}`, or add hands with `sixmax import`."
    return f"No games{kind}{whose} yet. {how}"


def damage_notes(damage: Damage) -> list[str]:
    notes = [
        f"The history was damaged and has been rebuilt, with {counted(each.lost, 'hand')} lost. "
        f"The old file is kept as {each.old_file}"
        for each in damage.rebuilds
    ]
    if damage.uncounted:
        notes.append(f"The statistics leave out {counted(damage.uncounted, 'damaged hand')}.")
    if skipped := damage.skipped:
        which = ", ".join(
            f"hand {each.number} of game {each.game[:_SHORT_ID]}"
            for each in skipped[:_DAMAGED_LISTED]
        )
        if len(skipped) > _DAMAGED_LISTED:
            which += " and others"
        notes.append(f"Left out {counted(len(skipped), 'damaged hand')}: {which}.")
    return notes


def _result(game: GameSummary) -> str:
    if game.source is not None:
        return "imported"
    if game.restaged:
        return "played again"
    if game.net is not None:
        net = f"{game.net:+,}" if game.net else "even"
        return f"cash, {net}" if game.finished else f"cash, {net} so far"
    if game.place is not None:
        return ", ".join(filter(None, [words.finish(game), words.prize(game.prize)]))
    return "finished" if game.finished else "unfinished"


def _more(shown: int, total: int, what: str) -> str:
    return f"\n\n{shown:,} of {total:,} {what}; --limit shows more." if shown < total else ""


def timestamp(seconds: int | None) -> str | None:
    if seconds is None:
        return None
    # Counted from the epoch, since Windows refuses earlier times in `fromtimestamp`.
    return (datetime.fromtimestamp(0, UTC) + timedelta(seconds=seconds)).isoformat()
