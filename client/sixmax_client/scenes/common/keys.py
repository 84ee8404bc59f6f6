"""Commands that both a key and a button can give at the table."""

PAUSE, SIT_OUT, SHOW, SKIP = "p", "o", "s", " "
BUY, LEDGER, PLAYERS, CHAT = "b", "g", "w", "/"
AGAIN, FRESH, BACK = "e", "n", "b"  # For a hand that is played again.
LOBBY, END_BREAK = "g", "e"  # In a tournament of many tables, which has no ledger.
RANKS, GLOSSARY = "y", "j"
NO_REBUY, NEXT_SPEED, TO_RESULT = "no rebuy", "next speed", "to result"  # These have no key.
