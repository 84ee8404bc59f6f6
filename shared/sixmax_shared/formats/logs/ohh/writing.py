"""Writes a hold'em hand as Open Hand History. A card that the hand does not name is in no file."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from decimal import Decimal

import msgspec

from sixmax_shared.cards.card import Holding, face_up
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.formats.logs.ohh import model
from sixmax_shared.hands.amounts import Scale
from sixmax_shared.hands.export_numbers import OwnTournament, digits, numbered, own_tournament
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import MAX_SEATS

_ENCODER = msgspec.json.Encoder(decimal_format="number")
_POSTS = {
    "ante": "Post Ante",
    "small_blind": "Post SB",
    "big_blind": "Post BB",
    "straddle": "Straddle",
    "post": "Post Extra Blind",
}
_NEW_CARDS = {"flop": 3, "turn": 1, "river": 1}


def why_not_ohh(hand: HandRecord) -> str | None:
    """What the hand has that the format has no place for."""
    if hand.start.game != "holdem":
        return "five-card draw"
    boards = (entry.event for entry in hand.entries if isinstance(entry.event, ev.BoardDealt))
    if any(len(board.cards) < _NEW_CARDS[board.street] for board in boards):
        return "unknown board cards"
    return None


def ohh_hands(hands: Iterable[HandRecord]) -> Iterator[str]:
    """A line for each, and then a blank one."""
    tournaments: dict[object, dict[str, object]] = {}
    for hand, number in numbered(hands):
        fields = load_toml(hand.phh, Decimal) if hand.phh else {}
        written, own = _HandWriter(hand, fields).hand(number), own_tournament(hand)
        if own and hand.start.table:
            written.table_name = f"{own.number} {own.table}"
        if own or (hand.origin and hand.origin.tournament):
            info = _tournament(hand, own, fields, written)
            key = written.site_name, info["tournament_number"]
            written.tournament, written.tournament_info = True, tournaments.setdefault(key, info)
        yield _ENCODER.encode({"ohh": written}).decode() + "\n\n"


def _tournament(
    hand: HandRecord, own: OwnTournament | None, fields: Mapping[str, object], written: model.Hand
) -> dict[str, object]:
    """The history keeps no buy-in, so each is a freeroll that starts with its first hand."""
    event = str(fields.get("event") or "Tournament")
    number = str(own.number) if own else "".join(filter(str.isdigit, event))
    return {
        "tournament_number": number or "0",
        "name": event,
        "start_date_utc": written.start_date_utc,
        "currency": model.PLAY_MONEY,
        "buyin_amount": 0,
        "fee_amount": 0,
        "bounty_fee_amount": 0,
        "initial_stack": int(max(player.starting_stack for player in written.players)),
        "type": "MTT" if hand.start.table else "STT",
        "flags": [],
        "speed": {"type": "Normal", "round_time": 0},
    }


class _HandWriter:
    """A player's id is their seat."""

    def __init__(self, hand: HandRecord, fields: Mapping[str, object]) -> None:
        self._hand, self._fields = hand, fields
        self._amount = Scale(hand.decimals).amount
        self._events = [entry.event for entry in hand.entries]
        self._posts = [event for event in self._events if isinstance(event, ev.Posted)]
        antes = [post.amount for post in self._posts if post.kind == "ante"]
        # An imported hand's ante holds its dead blinds too.
        self._ante = hand.start.blinds.ante
        if hand.phh and hand.start.ante == "each" and len(antes) < len(hand.start.players):
            self._ante = self._ante if len(antes) > 1 and len(set(antes)) == 1 else 0
        elif hand.origin and antes.count(self._ante) == 1 and len(antes) > 2:
            self._ante = sorted(antes)[-2]

    def hand(self, number: int) -> model.Hand:
        hand, start, origin, amount = self._hand, self._hand.start, self._hand.origin, self._amount
        seats = self._seat_numbers()
        site = origin.site if origin else model.OWN_SITE
        hero = next((each.seat for each in start.players if each.player == hand.player), None)
        table = f"Sixmax {digits(hand.game, 10)}" if hand.phh is None else "Imported"
        flags = {
            "Run_It_Twice": any(isinstance(event, ev.OtherBoardDealt) for event in self._events),
            "Observed": hero is None,
        }
        return model.Hand(
            spec_version=model.SPEC_VERSION,
            site_name=site,
            network_name=site,
            internal_version=model.SPEC_VERSION,
            game_number=origin.id if origin else str(number),
            start_date_utc=f"{datetime.fromtimestamp(hand.played_at or 0, UTC):%Y-%m-%dT%H:%M:%SZ}",
            table_name=str(self._fields.get("table") or table),
            game_type="Holdem",
            bet_limit=model.BetLimit(bet_type="NL", bet_cap=amount(0)),
            table_size=max(MAX_SEATS, *seats.values()),
            currency=(origin.currency if origin else "") or model.PLAY_MONEY,
            dealer_seat=seats.get(start.button, start.button + 1),
            small_blind_amount=amount(start.blinds.small or start.blinds.big // 2),
            big_blind_amount=amount(start.blinds.big),
            ante_amount=amount(self._ante),
            hero_player_id=hero,
            flags=[flag for flag, holds in flags.items() if holds],
            players=[
                model.Player(
                    id=each.seat,
                    seat=seats[each.seat],
                    name=each.name,
                    starting_stack=amount(each.stack),
                )
                for each in sorted(start.players, key=lambda each: seats[each.seat])
            ],
            rounds=self._rounds(),
            pots=self._pots(),
        )

    def _seat_numbers(self) -> dict[int, int]:
        """An imported hand's own, if they run round the table."""
        players, given = self._hand.start.players, self._fields.get("seats")
        if isinstance(given, list) and list(map(type, given)) == [int] * len(players):
            first = given.index(min(given))
            if min(given) > 0 and given[first:] + given[:first] == sorted(set(given)):
                return dict(enumerate(given))
        return {each.seat: each.seat + 1 for each in players}

    def _rounds(self) -> list[model.Round]:
        rounds: list[tuple[str, Holding, list[model.Action]]] = [("Preflop", (), [])]
        betting, showdown = rounds[0][2], []
        for event in self._events:
            match event:
                case ev.BoardDealt():
                    betting = []
                    rounds.append((event.street.capitalize(), event.cards, betting))
                case ev.OtherBoardDealt():
                    cards = event.cards[-_NEW_CARDS[event.street] :]
                    betting = []
                    rounds.append((event.street.capitalize(), cards, betting))
                case ev.Shown():
                    showdown.append(self._action(event.seat, "Shows Cards", cards=event.cards))
                case ev.Mucked():
                    showdown.append(self._action(event.seat, "Mucks Cards"))
                case _:
                    betting += self._actions(event)
        if showdown:
            rounds.append(("Showdown", (), showdown))
        for count, action in enumerate([each for *_, actions in rounds for each in actions], 1):
            action.action_number = count
        return [
            model.Round(id=count, street=street, cards=_texts(cards), actions=actions)
            for count, (street, cards, actions) in enumerate(rounds)
        ]

    def _actions(self, event: ev.Event) -> Iterator[model.Action]:
        match event:
            case ev.Posted(kind="ante") if event.amount > self._ante:
                if self._ante:
                    yield self._action(event.seat, "Post Ante", self._ante)
                yield self._action(event.seat, "Post Dead", event.amount - self._ante, event.all_in)
            case ev.Posted():
                yield self._action(event.seat, _POSTS[event.kind], event.amount, event.all_in)
            case ev.PotAdded():
                yield self._action(None, "Add to Pot", event.amount)
            case ev.HoleDealt() if face_up(event.cards):
                yield self._action(event.seat, "Dealt Cards", cards=event.cards)
            case ev.Acted():
                yield self._action(event.seat, event.move.capitalize(), event.paid, event.all_in)

    def _action(
        self, seat: int | None, name: str, chips: int = 0, all_in: bool = False, cards: Holding = ()
    ) -> model.Action:
        amount = self._amount(chips)
        return model.Action(
            player_id=seat, action=name, amount=amount, is_allin=all_in, cards=_texts(cards)
        )

    def _pots(self) -> list[model.Pot]:
        amount = self._amount
        awards = [event for event in self._events if isinstance(event, ev.PotAwarded)]
        pots = []
        for number in sorted({0, *(award.pot for award in awards)}):
            boards = [award for award in awards if award.pot == number]
            won: dict[int, int] = {}
            for share in (share for award in boards for share in award.shares):
                won[share.seat] = won.get(share.seat, 0) + share.amount
            rake = sum(award.rake for award in boards)
            wins = [model.Win(player_id=seat, win_amount=amount(won[seat])) for seat in won]
            total = amount(sum(won.values()) + rake)
            pots.append(model.Pot(number=number, amount=total, rake=amount(rake), player_wins=wins))
        for event in self._events:
            if isinstance(event, ev.SideMoneyPaid):
                wins = [w for pot in pots for w in pot.player_wins if w.player_id == event.seat]
                if not wins:
                    wins.append(model.Win(player_id=event.seat, win_amount=amount(0)))
                    pots[0].player_wins += wins
                if event.cashed_out:
                    wins[0].cashout_amount = amount(event.amount)
                else:
                    wins[0].bonus_amount = amount(event.amount)
        return pots


def _texts(cards: Holding) -> list[str | None] | None:
    return [str(card) for card in face_up(cards)] or None
