"""The poker terms that a player meets here, and finding one."""

from sixmax_shared.files.typed_values import word_of

GLOSSARY = {
    "All in": "To put in all of your chips. You stay in the hand, with no more to decide.",
    "Ante": "A small forced payment before the deal. It does not count towards a bet.",
    "bb/100": "Big blinds won or lost in 100 hands, on average.",
    "Bet": "To be the first to put chips in on a round. The others must call, raise or fold.",
    "Big blind": "The larger forced bet, and the seat that pays it (BB). Also a measure of stacks.",
    "Blinds": "The two forced bets that start a hand, from the players on the button's left.",
    "Bluff": "A bet with a weak hand, made so that a better hand folds.",
    "Blunder": "The grade of the costliest moves. A mistake costs less, and an inaccuracy least.",
    "Board": "The cards in the middle in hold'em, which everyone shares.",
    "Bubble": "The point in a tournament at which the next player out is the last with no prize.",
    "Button": "The disc that marks the dealer's seat (BTN). It acts last after the flop.",
    "Buy-in": "The chips that you sit down with.",
    "Call": "To match the highest bet, and stay in.",
    "Cash game": "A game with fixed blinds, which you may join and leave between hands.",
    "Check": "To stay in without betting, when there is nothing to match.",
    "Check-raise": "To check, and then raise when someone bets on the same round.",
    "Combo": "One pair of hole cards with its suits. There are 6 of AA, 4 of AKs and 12 of AKo.",
    "Continuation bet": "A bet on the flop by the last player to raise before it (c-bet).",
    "Cutoff": "The seat on the button's right (CO).",
    "Deep": "How many big blinds the stacks hold, as in 100 big blinds deep. Also called depth.",
    "Defend": "To call or raise after someone has opened, most often from the blinds.",
    "Discard": "In five-card draw, to give up cards for new ones.",
    "Dominated": "Sharing a rank with a hand whose other card is higher, as A7 does with AK.",
    "Draw": "A hand that needs another card to be strong. Also the swap in five-card draw.",
    "Effective stack": "The smaller of two players' stacks: the most that either can win or lose.",
    "Equity": "Your average share of the pot if all the cards were dealt with no more betting.",
    "Expected value": "What a move wins or loses on average (EV).",
    "Expert": "The strong bot whose play the hints, the chart and the reviews compare yours with.",
    "First in": "To act before the flop when nobody has called or raised yet.",
    "Five-card draw": "Poker with five cards each, no board, and one chance to swap cards.",
    "Flop": "The first three cards of the board, and the round of betting on them.",
    "Flush": "Five cards of one suit.",
    "Fold": "To give up your cards, and any claim on the pot.",
    "Four of a kind": "Four cards of one rank, also called quads.",
    "Full house": "Three cards of one rank, and two of another.",
    "Gutshot": "An inside straight draw, which only one rank completes, as a 7 does 5 6 8 9.",
    "Hand": "Your best five cards. Also one deal, from the blinds to the winning of the pot.",
    "Heads-up": "Between only two players. At a table of two, the button pays the small blind.",
    "High card": "A hand with no pair or better. Its highest card names it.",
    "Hijack": "The seat two to the button's right (HJ).",
    "Hold'em": "Poker with two cards each, and a board of five that everyone shares.",
    "Hole cards": "Your own cards, which the others cannot see.",
    "HUD": "The statistics shown by each seat.",
    "ICM": "The independent chip model, which turns tournament stacks into shares of the prizes.",
    "In position": "Acting after your opponent on each round. The other is out of position.",
    "Kicker": "A side card, which decides between hands that are otherwise the same.",
    "Leak": "A kind of mistake that a player keeps making.",
    "Limp": "To enter an unraised pot by calling the big blind.",
    "Main pot": "The chips that every player still in can win, when someone is all in.",
    "Mixed strategy": "Playing the same hand in more than one way, each some of the time.",
    "Muck": "The pile of folded cards. To muck is to give up your cards unseen.",
    "No-limit": "You may bet any amount from the big blind up to your whole stack.",
    "Nuts": "The best hand that is possible with the board as it is.",
    "Offsuit": "Two cards of different suits, written as in AKo.",
    "Open": "To make the first raise before the flop.",
    "Open-ended": "A straight draw of four ranks in a row, which a card at either end completes.",
    "Outs": "The unseen cards that would give you the hand that you are drawing to.",
    "Overpair": "A pocket pair that is higher than every card of the board.",
    "Pair": "Two cards of one rank.",
    "PFR": "Preflop raise: the share of hands in which a player raises before the flop.",
    "Pocket pair": "Two hole cards of one rank.",
    "Position": "Your seat, counted from the button. The later you act, the better.",
    "Pot": "The chips that have been bet in this hand, which the winner takes.",
    "Pot odds": "A call as a share of the pot after it: the equity at which it breaks even.",
    "Preflop": "The first round of betting in hold'em, before any board is dealt.",
    "Push": "To bet or raise all in, also called a shove.",
    "Raise": "To increase the bet, by at least as much as the last bet or raise did.",
    "Rake": "The share of a cash game's pot that the house keeps.",
    "Range": "All the hands that a player would have played in this way.",
    "Rank": "From the lowest: 2 to 10 (T), jack (J), queen (Q), king (K) and ace (A).",
    "Rating": "Your strength, from 1500 at the start. The ± is how far off it may still be.",
    "Re-raise": "To raise after someone else has raised on the same round.",
    "Rebuy": "To buy a new stack after losing all of your chips.",
    "River": "The fifth and last card of the board, and the round of betting on it.",
    "Royal flush": "Ten, jack, queen, king and ace of one suit: the best hand.",
    "Semi-bluff": "A bluff with a draw, which may still win if it is called.",
    "Set": "Three of a kind made with a pocket pair. With a pair on the board, it is trips.",
    "Short stack": "A stack of few big blinds. At about 10 or fewer, you mostly push or fold.",
    "Showdown": "The end of a hand, when those still in compare their cards.",
    "Side pot": "Chips bet beyond what an all-in player could match. That player cannot win them.",
    "Sit-and-go": "A tournament at one table, which starts as soon as its seats are taken.",
    "Small blind": "The smaller forced bet, and the seat that pays it (SB).",
    "Solver": "A program that works out a strategy which no opponent can exploit by much.",
    "Split pot": "A pot that equal hands share.",
    "Stack": "The chips that you have in front of you.",
    "Standing pat": "In five-card draw, keeping all five cards. The command is stand.",
    "Steal": "To open from a late seat, hoping that the blinds fold.",
    "Straight": "Five ranks in a row. An ace may be high, or low as in A 2 3 4 5.",
    "Straight flush": "A straight that is all of one suit.",
    "Street": "A round of betting: preflop, the flop, the turn or the river.",
    "Suit": "Spades, hearts, diamonds or clubs. None is worth more than another.",
    "Suited": "Two cards of one suit, written as in AKs.",
    "Three of a kind": "Three cards of one rank.",
    "Three-bet": "A raise of the first raise before the flop (3-bet). The next is a four-bet.",
    "Tilt": "Playing worse from being upset.",
    "Top pair": "A pair made with the highest card of the board.",
    "Tournament": "A game whose blinds rise until one player has all the chips.",
    "Turn": "The fourth card of the board, and the round of betting on it.",
    "Two pair": "Two cards of one rank, and two of another.",
    "Under the gun": "The first seat to act before the flop (UTG), on the big blind's left.",
    "Value bet": "A bet with a strong hand, made so that a worse hand calls.",
    "VPIP": "The share of hands in which a player puts chips in by choice before the flop.",
}


def terms_matching(typed: str) -> list[str]:
    """The term itself first, then those that hold the words, then those whose meaning does."""
    wanted = _letters(typed)

    def nearness(term: str) -> int:
        name = _letters(term)
        fits = (
            wanted.removesuffix("s") == name.removesuffix("s"),
            f"({typed.strip().lower()})" in GLOSSARY[term].lower(),
            name.startswith(wanted),
            wanted in name,
            typed.strip().lower() in GLOSSARY[term].lower(),
        )
        return next((n for n, fit in enumerate(fits) if fit), -1)

    return sorted((term for term in GLOSSARY if nearness(term) >= 0), key=nearness)


def is_term(typed: str, term: str) -> bool:
    """Whatever its case, spaces, hyphens and plural."""
    return _letters(typed).removesuffix("s") == _letters(term).removesuffix("s")


def _letters(text: str) -> str:
    return word_of(text).translate(str.maketrans("", "", "_'’"))
