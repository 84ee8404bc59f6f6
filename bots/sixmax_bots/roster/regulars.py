"""The rest of a large field at each level.

Each plays like one of the level's five characters, in turn, so that any field has the level's mix
of styles and its talent. Saved games hold these names: add to the end of a list, and move none.
"""

from msgspec.structs import replace

from sixmax_bots.roster.characters import CAST, LINEUPS
from sixmax_shared.config.personas import LEAST, MOST, Persona

_NAMES = {
    "easy": """
        Benny Alma Ricky Suki Paco Archie Nell Trixie Ravi Gino Daisy Elmer Lola Kofi Buck Monty
        Pearl Chico Tilly Rocco Wally Hattie Roxy Jun Dino Louie Mavis Skip Posy Enzo Bertie Cyril
        Gigi Amir Tex Maisie Doris Frankie Yara Vito Teddy Norris Kiki Pablo Hank Josie Wilbur
        Bobby Anya Sonny Alfie Enid Mimi Kwame Rudy
    """,
    "normal": """
        Daniel Ruth Marco Jonah Harold Elena Simon Tasha Mateo Joyce Arjun Helen Vince Chloe Stefan
        Naomi Arthur Carla Idris Miriam Lucas Grace Dante Bianca Edgar Aisha Martin Nico Fiona Goran
        Oscar Judith Raquel Samir Beatrix Keiko Conrad Tyrone Paula Howard Andre Sylvia Zoltan Imani
        Lars Leila Gordon Mick Renata Frida Emeka Esther Ramon Jasper Wendy
    """,
    "hard": """
        Nikolai Katya Soren Helga Anika Elias Dario Freya Osamu Nadia Henrik Simone Rohan Marta
        Tobias Yasmin Cassius Linnea Anton Chiara Mikael Xenia Farid Gudrun Isaac Camille Ronan
        Akira Petra Julian Sanjay Valeria Emil Hedda Malik Tamsin Drago Ines Werner Noemi Casper
        Zoya Matthias Sunita Adrian Eleni Ivar Thalia Bernard Jin Pavel Delphine Karim Sigrid Hugo
    """,
}
# Added to aggression, bluff and modesty, for each round of five. Neighbours cancel out.
_LEANS = (
    *((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)),
    *((1, 1, 0), (-1, -1, 0), (1, 0, -1), (-1, 0, 1), (0, 0, 0)),
)
_LEAN_SIZE = 0.5


def _regular(level: str, number: int, name: str) -> Persona:
    round_, position = divmod(number, len(LINEUPS[level]))
    model = CAST[LINEUPS[level][position]]
    traits = {
        trait: min(max(getattr(model.traits, trait) + _LEAN_SIZE * lean, LEAST), MOST)
        for trait, lean in zip(("aggression", "bluff", "modesty"), _LEANS[round_], strict=True)
    }
    return Persona(name, replace(model.traits, **traits), model.style)


REGULARS_BY_LEVEL = {level: tuple(names.split()) for level, names in _NAMES.items()}
REGULARS = {
    name: _regular(level, number, name)
    for level, names in REGULARS_BY_LEVEL.items()
    for number, name in enumerate(names)
}
