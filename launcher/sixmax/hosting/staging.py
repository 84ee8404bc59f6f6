"""Joins the journal, the bots and the server, to set a table at the decision to play again."""

import secrets
from collections.abc import Iterable

from sixmax.hosting.saved_games import SavedGames
from sixmax_bots.coach.retry_bots import choose_players
from sixmax_bots.coach.retry_cards import choose_cards
from sixmax_client.services import Retry
from sixmax_server.decks import fresh_secret, seeded_decks
from sixmax_server.journal.real_hand import read_real_hand
from sixmax_server.table.restaging import restage, stacked_deck
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.rules.events import Entry, Restaged


def retry_entries(retry: Retry, specs: Iterable[str]) -> list[Entry]:
    """The practice table's events up to the decision. `specs` are bots that the player named."""
    past, hand = retry.past, retry.past.hand
    # Someone else's server may have chosen the game's id, so it may not be fit for a path.
    real = read_real_hand(SavedGames().path(hand.game), past) if hand.game.isalnum() else None
    real_deal, real_specs = real or (None, None)
    cards = choose_cards(past, real_deal, retry.fresh, retry.seed)
    specs = [*specs, *(persona.spec for persona in SavedPersonas.of_user().personas)]
    players, substituted = choose_players(past, retry.name, real_specs, specs)
    deck = stacked_deck(hand.start, cards.deal, seeded_decks(retry.seed)(0))
    notice = Restaged(cards.guessed, cards.same_cards, substituted, hand.decimals)
    return restage(past, deck, players, notice, secrets.token_hex(8), retry.speed, fresh_secret)
