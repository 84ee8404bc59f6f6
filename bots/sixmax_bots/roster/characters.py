"""The named characters, and the line-up for each level."""

from sixmax_shared.config.personas import MASTER, Persona, Traits

# The traits are aggression, bluff, modesty and talent.
_BY_LEVEL = {
    "easy": (
        Persona("Leo", Traits(2, 3, 2, 1), "average", "Pays to see every flop, and hates to fold"),
        Persona("Tomas", Traits(1, 0, 9, 2), "safe", "Timid: when he bets, he has it"),
        Persona("Dolly", Traits(9, 10, 1, 1), "aggressive", "Bluffs for the fun of it"),
        Persona("Hana", Traits(4, 4, 5, 2), "average", "New to the game, and goes by feel"),
        Persona("Diego", Traits(8, 4, 2, 2), "aggressive", "Falls in love with any pair"),
    ),
    "normal": (
        Persona("Maya", Traits(6, 5, 5, 6), "average", "Plays by the book, and likes the lead"),
        Persona("Edith", Traits(4, 1, 8, 6), "safe", "Waits for a good hand, then makes you pay"),
        Persona("Rex", Traits(9, 7, 3, 5), "aggressive", "Raises first, and thinks later"),
        Persona("Otis", Traits(4, 7, 4, 4), "average", "Calls along, then tries to steal the pot"),
        Persona("Walter", Traits(2, 3, 7, 4), "safe", "Keeps pots small, and would rather call"),
    ),
    "hard": (
        Persona("Sofia", Traits(5, 5, 5, 10), "expert", "Balanced, watchful and never rattled"),
        Persona("Zara", Traits(8, 7, 4, 9), "aggressive", "Puts the pressure on where it hurts"),
        Persona("Viggo", Traits(6, 6, 4, 10), "expert", "A cool head who fights for every pot"),
        Persona("Ingrid", Traits(6, 3, 7, 9), "safe", "Picks few hands, and plays them hard"),
        Persona("Amara", Traits(5, 4, 6, 10), "expert", "Patient, and lets you make the mistakes"),
    ),
}
CAST = {each.name: each for members in _BY_LEVEL.values() for each in members}
LINEUPS = {level: tuple(each.name for each in members) for level, members in _BY_LEVEL.items()}
LINEUPS[MASTER] = (MASTER,) * 5
