"""The text table's fixed sentences, and those with blanks for `str.format`."""

from sixmax_shared.errors import Code

# Arriving and leaving.
WELCOME = "Welcome to Sixmax. Type help at any time for the commands."
ASK_NAME = "What is your name? Press Enter for {name}."
ASK_ANOTHER_GAME = (
    "Type new for another game or review to go over this one, or press Enter to leave."
)
REMATCH_PROMPTS = {
    "start": "Type rematch to play again in the same seats, or quit to leave.",
    "ask": "Type rematch to ask the host for another game, or quit to leave.",
    "watch": "Stay to watch a rematch, or type quit to leave.",
}
REMATCH_OF_A_FIELD = "Type rematch to play again with seats drawn afresh, or quit to leave."
WAIT_OR_QUIT = "Wait for the host to come back, or type quit to leave."
ALREADY_ASKED = "You have asked already."
NO_REMATCH_YET = "A rematch is for when the game is over."
TYPE_QR = "Type qr for the link as a QR code."
NO_CODE = "There is no QR code to show here."
CONFIRM = "{warning} Type yes to go ahead, or no to stay."
YOU_STAY = "You stay."
NOT_YOUR_TABLE = "Only whoever runs this table can start another game."
LEFT = "You leave the table."
LEFT_SAVED = f"{LEFT} The game is saved."
LEFT_HOSTING = f"{LEFT_SAVED} Host again under this name to go on with it."
LEFT_SEAT_KEPT = f"{LEFT} Your seat is kept: join again under this name to go back to it."

# Finding a table.
LOOKING = "Looking for tables on your network."
NONE_FOUND = "No table was found."
NONE_TO_JOIN = (
    "No table was found on this network. Ask the host for the address, and run: sixmax join ADDRESS"
)
SEVERAL_FOUND = "{count} tables were found. Name one: sixmax join {arguments}"
ASK_TABLE = "Type a table's number, or an address."
ASK_ADDRESS = "Type the host's address."
LOOK_AGAIN = "{question} Press Enter to look again."
NO_SUCH_NUMBER = "There is no table {number} in the list."
ASK_PASSWORD = "Type the password, or press Enter to give up:"
ASK_ANOTHER_NAME = "{reason} Type it, or press Enter to give up."
FLAG_FOR: dict[str, str] = {
    Code.BAD_PASSWORD: "Give it with --password.",
    Code.NAME_TAKEN: "Give it with --name.",
    Code.BAD_NAME: "Give another with --name.",
    Code.NO_SUCH_TABLE: "The flag for that is --table-id.",
    Code.BAD_AMOUNT: "Give the amount with --buy-in.",
    Code.TABLE_FULL: "To look on, add --watch.",
}

# During the game.
RECONNECTED = "You are connected again."
GOES_ON = "The game goes on."
STALLED = "The table has stopped for now. Try again once it goes on."
STARTS_LATER = "{reason} It will start once enough have sat down."
TIME_LEFT = "{seconds} left to act."
ALARM = "\n*** ALARM ***\n{text}\n*** ALARM ***\n"
ALARM_REMINDER = "ALARM: a card in this game did not match its seal."
ALARM_AT_EXIT = "sixmax: ALARM: {text}"
CHAT_PREFIX = "Chat: "

# Moves.
NOT_STARTED = "The game has not started."
NOT_YOUR_TURN = "It is not your turn."
MOVE_QUEUED = "Your move is kept for your next turn: {move}."
MOVE_AFTER_PAUSE = "Your move is played when the game goes on."
BAD_TOTAL = "Give the total in whole chips, such as {verb} {total}, or a size: {verb} {size}."
NO_BET_TO_MULTIPLY = "There is no bet to multiply. Give a share of the pot, such as bet half."
NO_DRAW_IN_HOLDEM = "There is no draw in hold'em."
DRAW_IS_LATER = "The draw comes after this round of betting."
DRAW_IS_OVER = "The draw is over."
NO_BETTING_IN_DRAW = "There is no betting in the draw."
NAME_DISCARDS = "Name the cards to discard."

# Other commands.
LOOKING_UP = "ranks lists the hands, best first. glossary lists the terms, and glossary flop one."
NOT_A_COMMAND = "{typed!r} is not a command. Type help for the list."
BAD_AMOUNT = "Give the amount in whole chips, such as {command} {amount}."
BAD_NAME = "Give the whole name of someone here. There is {names}."
BAD_SPEED = "Type speed and then slow, normal, fast or instant."
BAD_START = "Type start, start with bots or start without bots."
BAD_STYLE = "Type bot and a style. The styles are {styles}."
NOBODY_ELSE = "Nobody else is here."
ALREADY_PAUSED = "The game is paused already."
NOT_PAUSED = "The game is not paused."
ALREADY_AWAY = "You are sitting out already."
NOT_AWAY = "You are not sitting out."
ALREADY_LAST_HAND = "This is the last hand already."
CLOCK_ALREADY = "The clock is {switch} already."
ALREADY_AT_SPEED = "The speed is {speed} already."
FULL_STACK = "You have a full stack. To buy more, type add and the amount."
QUIT_INSTEAD = "Type quit to stop for now."
END_OR_QUIT_INSTEAD = "Type end to finish the game, or quit to stop for now."

# A tournament of many tables.
ONLY_MANY_TABLES = "That is only for a tournament of many tables."
BAD_ENTRANT = "Give the whole name of someone here. Type players for the names."
BAD_TABLE = "Type watch and a table's number or a player's name. In play: {tables}."
WATCH_ONCE_OUT = "You can watch another table once you are out."
ALREADY_WATCHING = "You are watching table {table} already."
AT_NO_TABLE = "{name} is at no table."
STILL_IN = "You are still in the tournament."
ALREADY_LEFT = "You have left the tournament already."
ALREADY_SKIPPING = "The result is on its way."
RESEATED = "One table is left, and its seats are drawn afresh."
YOU_SIT_OUT = "You sit out."
YOU_SIT_IN = "You sit back in."
YOU_HAVE_LEFT = "You have left the tournament."
BREAK_IS_OVER = "The break is over."

# Practice.
BAD_SWITCH = "Type {command} on or {command} off."
HINT_TAKES_NO_CARDS = "In hold'em, type just hint."
HINT_NEEDS_TURN = "A hint is for your turn."
NO_HINT = "There is no hint for this turn."
NO_DRAW_TO_MAKE = "You have no draw to make."
