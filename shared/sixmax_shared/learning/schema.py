"""The tables of the progress file. A released step is never edited: a change is a new step."""

from sixmax_shared.store import Format

_VERSION_1 = (
    "CREATE TABLE lessons (id TEXT PRIMARY KEY, step INTEGER NOT NULL, done INTEGER NOT NULL)",
    # `puzzle` is a digest, and `day` is that of a daily set. `rating` and `deviation` are those
    # after the answer, or NULL if it was not rated.
    """CREATE TABLE answers (
        key INTEGER PRIMARY KEY, at INTEGER NOT NULL, drill TEXT NOT NULL, puzzle BLOB NOT NULL,
        correct INTEGER NOT NULL, loss_bb REAL NOT NULL, difficulty REAL NOT NULL, day TEXT,
        rating REAL, deviation REAL, UNIQUE (puzzle, day))""",
    "CREATE INDEX answers_by_day ON answers (day) WHERE day NOT NULL",
    "CREATE INDEX answers_by_drill ON answers (drill)",
    # `opponents` has their ratings as JSON, and `unrated` a reason. A game gets `at` when it is
    # finished or abandoned, and a `turn`, `place` and `rating` if it then counts.
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, opponents TEXT NOT NULL DEFAULT '[]',
        rung TEXT, unrated TEXT, turn INTEGER UNIQUE, at INTEGER, place INTEGER,
        abandoned INTEGER NOT NULL DEFAULT 0, passed INTEGER NOT NULL DEFAULT 0,
        rating REAL, deviation REAL)""",
    # The player's own mistakes. `card` is the scheduler's, once the mistake has been asked, and
    # `days` is how long it was last put off for.
    """CREATE TABLE mistakes (
        key TEXT PRIMARY KEY, loss_bb REAL NOT NULL, mistake BLOB NOT NULL, card TEXT,
        due INTEGER NOT NULL DEFAULT 0, days INTEGER NOT NULL DEFAULT 0)""",
    # The history's hands that have been searched for them.
    "CREATE TABLE searched (game TEXT, hand INTEGER, PRIMARY KEY (game, hand)) WITHOUT ROWID",
)

PROGRESS = Format("progress file", int.from_bytes(b"6mxP"), [_VERSION_1])
