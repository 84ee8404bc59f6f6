"""Commands that both a key and a button can give at the table."""

PAUSE, SIT_OUT, SHOW, SKIP = "p", "o", "s", " "
BUY, LEDGER, PLAYERS, CHAT = "b", "g", "w", "/"
AGAIN, FRESH, BACK = "e", "n", "b"  # For a hand that is played again.
RANKS, GLOSSARY = "y", "j"
NO_REBUY, NEXT_SPEED = "no rebuy", "next speed"  # These two have no key.
