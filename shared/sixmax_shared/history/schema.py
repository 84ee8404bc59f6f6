"""The history's tables. A released step is never edited: a change is a new step.

salvage.py knows a row by its columns, so a step adds columns only at the end of a table.
"""

from sixmax_shared.store import Format

_COUNTS_3 = (
    "hands hands_won showdowns_won bets_and_raises calls "
    "vpip vpip_of pfr pfr_of three_bet three_bet_of fold_to_three_bet fold_to_three_bet_of "
    "cbet cbet_of fold_to_cbet fold_to_cbet_of wtsd wtsd_of "
    "high_card pair two_pair three_of_a_kind straight flush full_house four_of_a_kind "
    "straight_flush royal_flush"
)
_BY_POSITION_3 = [
    f"{position}_{figure}"
    for position in ("utg", "hj", "co", "btn", "sb", "bb")
    for figure in ("hands", "net_bb", "adjusted_bb", "opens", "opens_of")
]
_SUMS_3 = ", ".join(f"{c} NUMERIC NOT NULL DEFAULT 0" for c in _COUNTS_3.split() + _BY_POSITION_3)

_VERSION_3 = (
    # A game as one viewer saw it. An import has player 0 and no viewer. A game is `restaged` if it
    # is one hand played again.
    """CREATE TABLE games (
        key INTEGER PRIMARY KEY, id TEXT NOT NULL, player INTEGER NOT NULL,
        name TEXT NOT NULL, viewer TEXT, source TEXT, started INTEGER NOT NULL,
        players TEXT NOT NULL, hands INTEGER NOT NULL DEFAULT 0,
        finished INTEGER NOT NULL DEFAULT 0, place INTEGER, cash INTEGER NOT NULL DEFAULT 0,
        variant TEXT NOT NULL DEFAULT 'holdem', practice_hands INTEGER NOT NULL DEFAULT 0,
        restaged INTEGER NOT NULL DEFAULT 0, UNIQUE (id, player))""",
    # Narrow, since lists and charts scan it. `size` is the pot in whole units, and `places` the
    # amounts' decimals. `discards` are the viewer's; `draws` has a digit for each player's draw.
    """CREATE TABLE hands (
        key INTEGER PRIMARY KEY, game INTEGER NOT NULL, net INTEGER, showdown INTEGER NOT NULL,
        net_bb REAL, adjusted_bb REAL, size REAL NOT NULL, number INTEGER NOT NULL,
        played_at INTEGER, cards TEXT NOT NULL, board TEXT NOT NULL, pot INTEGER NOT NULL,
        big_blind INTEGER NOT NULL, places INTEGER NOT NULL, winners TEXT NOT NULL,
        hand_name TEXT, discards TEXT, draws TEXT NOT NULL DEFAULT '',
        practice INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX hands_by_game ON hands (game, number)",
    "CREATE INDEX hands_by_size ON hands (size, key, game)",
    "CREATE TABLE events (hand INTEGER PRIMARY KEY, entries BLOB NOT NULL, phh BLOB)",
    "CREATE TABLE fingerprints (fingerprint BLOB PRIMARY KEY) WITHOUT ROWID",
    # Stacks by name after each hand of the game, from 1; row 0 is before the first.
    """CREATE TABLE stacks (
        game INTEGER, after INTEGER, places INTEGER NOT NULL, stacks TEXT NOT NULL,
        PRIMARY KEY (game, after)) WITHOUT ROWID""",
    # A player's running totals in one game, without practice hands. `bot` is '' for a person.
    f"""CREATE TABLE totals (
        game INTEGER, name TEXT, you INTEGER, bot TEXT, place INTEGER,
        biggest_pot NUMERIC NOT NULL DEFAULT 0, best_hand INTEGER NOT NULL DEFAULT 0, {_SUMS_3},
        PRIMARY KEY (game, name, you, bot)) WITHOUT ROWID""",
    # More of `totals`, for five-card draw.
    """CREATE TABLE draws (
        game INTEGER, name TEXT, you INTEGER, bot TEXT, drew INTEGER, dealt INTEGER, start INTEGER,
        hands INTEGER NOT NULL, won INTEGER NOT NULL, net_bb REAL NOT NULL,
        played INTEGER NOT NULL, played_of INTEGER NOT NULL,
        improved INTEGER NOT NULL, improved_of INTEGER NOT NULL,
        PRIMARY KEY (game, name, you, bot, drew, dealt, start)) WITHOUT ROWID""",
    # Games whose summaries and totals are to be counted again from their events.
    "CREATE TABLE recounts (game INTEGER PRIMARY KEY)",
)

_VERSION_4 = (
    # Of the hands counted by category, those that had fewer than seven cards.
    "ALTER TABLE totals ADD COLUMN of_five_cards NUMERIC NOT NULL DEFAULT 0",
    "ALTER TABLE totals ADD COLUMN of_six_cards NUMERIC NOT NULL DEFAULT 0",
    # Hands that were damaged when their game was last counted, and so are in no totals.
    "CREATE TABLE uncounted (hand INTEGER PRIMARY KEY)",
    # Each time that the file was rebuilt: the name of the damaged copy, and the hands lost.
    "CREATE TABLE rebuilds (file TEXT NOT NULL, hands INTEGER NOT NULL)",
    # Version 3 took the best hand and the categories from different hands.
    "INSERT OR IGNORE INTO recounts SELECT key FROM games",
)

_VERSION_5 = (
    # An imported game has one site, one kind of money and one owner, whose name `viewer_at_site`
    # has in lower case. `site` is NULL until the game's hands have been upgraded.
    *(
        f"ALTER TABLE games ADD COLUMN {c} TEXT"
        for c in ("site", "money", "owner", "viewer_at_site")
    ),
    # `player` is the owner or viewer, whose `position`, `holding` and `rake` these are. `stake` is
    # the big blind in whole units, and `opponents` has a name in lower case on each line. A
    # `second` hand is another owner's record of a stored one, and counts only for that owner.
    *(
        f"ALTER TABLE hands ADD COLUMN {column}"
        for column in (
            *("player INTEGER", "site_number TEXT", "position TEXT", "holding INTEGER"),
            *("rake INTEGER NOT NULL DEFAULT 0", "small_blind INTEGER NOT NULL DEFAULT 0"),
            *("stake REAL", "opponents TEXT", "second INTEGER NOT NULL DEFAULT 0"),
        )
    ),
    # An imported hand's origin and rake, as JSON.
    "ALTER TABLE events ADD COLUMN site BLOB",
    # What a hand from a site is known by: see copies.py. Other hands have `fingerprints`.
    """CREATE TABLE copies (
        identity BLOB, play BLOB, hand INTEGER,
        PRIMARY KEY (identity, play, hand)) WITHOUT ROWID""",
    "CREATE TABLE bookmarks (hand INTEGER PRIMARY KEY, note TEXT NOT NULL, made INTEGER NOT NULL)",
    # `coach` is its version. `loss_bb` is NULL if the hand was skipped.
    """CREATE TABLE grades (
        hand INTEGER PRIMARY KEY, coach TEXT NOT NULL, grade INTEGER, loss_bb REAL,
        skipped INTEGER NOT NULL)""",
    """CREATE TABLE leaks (
        hand INTEGER, leak TEXT, times INTEGER NOT NULL, loss_bb REAL NOT NULL,
        PRIMARY KEY (hand, leak)) WITHOUT ROWID""",
    # Imported hands that are yet to be read again from their stored text.
    "CREATE TABLE outdated (hand INTEGER PRIMARY KEY)",
    "INSERT INTO outdated SELECT key FROM hands WHERE game IN "
    "(SELECT key FROM games WHERE source NOT NULL)",
    "INSERT OR IGNORE INTO recounts SELECT key FROM games",
)

_VERSION_6 = (
    # Of a tournament of many tables, as JSON: see standings.py. Its `totals` have no places, and
    # its `stacks` have a row for each of the viewer's hands: see `insert_field_stacks`.
    "ALTER TABLE games ADD COLUMN standings TEXT",
)

_STEPS = [_VERSION_3, _VERSION_4, _VERSION_5, _VERSION_6]
HISTORY = Format("history", int.from_bytes(b"6mxH"), _STEPS, oldest=3)
